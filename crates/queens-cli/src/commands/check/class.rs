//! Many files at once: a line, a row or a document for each.

use std::fs::File;
use std::io::{self, Read, Seek, Write};

use queens::marking::sheet::{self, Tally};
use queens::marking::{self, Event, Mark, Marker, Report, Task};
use queens::notation::ReadErrorKind;
use serde_json::json;

use super::Check;
use super::explain::Explanation;
use super::json::JsonReport;
use super::submissions::Submission;
use crate::failure::{self, Failure, Outcome};
use crate::input::{self, SizeOption, Source};
use crate::output::Verdicts;
use crate::print::table::TableFormat;
use crate::run::Run;

struct Class<'a> {
    check: &'a Check,
    run: &'a Run,
    /// For the files that have no puzzle of their own.
    marker: Marker<'a>,
    tally: Tally,
    rows: Vec<Vec<String>>,
}

/// Marks each file, and gives the worst mark.
pub fn mark(
    check: &Check,
    files: &[Submission],
    task: &Task,
    out: &mut Verdicts,
    run: &Run,
) -> Outcome<Mark> {
    let (language, reader) = (run.language, check.reader(run));
    let needs_size =
        task.problem.is_none() && files.len() > 1 && check.givens.board_path().is_none();
    let copies = Vec::from_iter(
        files.iter().map(|file| needs_size.then(|| copy_of_stream(file, run)).flatten()),
    );
    let sizes = files.iter().zip(&copies).filter(|(file, _)| needs_size && file.obstacle.is_none());
    let size = marking::class_size(
        sizes.filter_map(|(file, copy)| marking::first_size(&reader, open(file, copy, run).ok()?)),
    );
    let marker = Marker::new(task, &run.control).with_reader(reader).with_class_size(size);
    let mut class = Class { check, run, marker, tally: Tally::default(), rows: Vec::new() };
    let is_json = check.format == TableFormat::Json;
    out.put(if is_json { r#"{"files":["# } else { "" });
    let outcome = files.iter().zip(&copies).enumerate().try_for_each(|(at, (file, copy))| {
        out.put(if is_json && at > 0 { "," } else { "" });
        class.file(file, copy, out)
    });
    let Tally { valid, unread, invalid, passed_over } = class.tally;
    match check.format {
        TableFormat::Json => {
            let totals = json!({
                "valid": valid == files.len() as u64,
                "n": size,
                "valid_files": valid.to_string(),
                "invalid_files": invalid.to_string(),
                "unread_files": unread.to_string(),
                "passed_over": passed_over.to_string(),
            });
            writeln!(out, "],{}", &totals.to_string()[1..])?;
        }
        _ if outcome.is_err() => {}
        TableFormat::Text => {
            size.into_iter().try_for_each(|n| writeln!(out, "{}", language.class_size_is(n)))?;
            writeln!(out, "{}", class.tally.in_language(language))?;
        }
        TableFormat::Csv => {
            size.into_iter().for_each(|n| run.remark(&language.class_size_is(n)));
            sheet::write(out, &sheet::COLUMNS, &class.rows)?;
        }
    }
    outcome.map(|()| class.tally.worst())
}

/// Each answer is read twice, first for its size, so one that comes through a pipe is kept in a file.
fn copy_of_stream(file: &Submission, run: &Run) -> Option<io::Result<File>> {
    let is_stream =
        input::is_stdin(&file.path) || file.path.metadata().is_ok_and(|about| !about.is_file());
    (is_stream && file.obstacle.is_none()).then(|| {
        let (mut copy, input) =
            (tempfile::tempfile()?, Source::new(&file.path, SizeOption::Flag, run).open()?);
        match io::copy(&mut input.take(MAX_STREAM_BYTES), &mut copy)? {
            MAX_STREAM_BYTES => Err(io::ErrorKind::FileTooLarge.into()),
            _ => Ok(copy),
        }
    })
}

const MAX_STREAM_BYTES: u64 = 1 << 30;

fn open<'a>(
    file: &Submission,
    copy: &'a Option<io::Result<File>>,
    run: &Run,
) -> io::Result<Box<dyn Read + 'a>> {
    match copy.as_ref().map(Result::as_ref) {
        Some(Ok(mut copy)) => copy.rewind().map(|()| Box::new(copy) as _),
        Some(Err(error)) => Err(io::Error::new(error.kind(), error.to_string())),
        None => Source::new(&file.path, SizeOption::Flag, run).open().map(|input| input as _),
    }
}

impl Class<'_> {
    fn file(
        &mut self,
        file: &Submission,
        copy: &Option<io::Result<File>>,
        out: &mut Verdicts,
    ) -> Outcome {
        let (check, run) = (self.check, self.run);
        let source = Source::new(&file.path, SizeOption::Flag, run);
        let report = if check.format == TableFormat::Json {
            let mut json = JsonReport::new(check, &source, true, out, run);
            let report = self.mark(file, copy, &mut |event| json.event(event))?;
            json.finish(&report).map(|()| report)?
        } else {
            let mut explanation = Explanation::default();
            self.mark(file, copy, &mut |event| match event {
                Event::Entry(entry) if check.explain => {
                    out.put(explanation.of(entry, run.wording()))
                }
                _ => {}
            })?
        };
        source.pass_on_remarks(&report.remarks, run);
        failure::check_finished(&report)?;
        self.tally.add(report.mark, report.passed_over);
        match check.format {
            TableFormat::Text => writeln!(out, "{}", self.line(&source, &report))?,
            TableFormat::Csv => {
                let fault = report.first_fault.as_ref().map(|fault| source.unlabelled_fault(fault));
                self.rows.push(sheet::row(&source.name, &report, &fault.unwrap_or_default()));
            }
            TableFormat::Json => {}
        }
        Ok(if out.output.is_terminal() { out.flush() } else { Ok(()) }?)
    }

    fn mark(
        &mut self,
        file: &Submission,
        copy: &Option<io::Result<File>>,
        visit: &mut dyn FnMut(Event),
    ) -> Outcome<Report> {
        let (check, run) = (self.check, self.run);
        let unmarked = |cause| Ok(Report::of_error(ReadErrorKind::Unmarked { cause }));
        let input = match file.obstacle.clone().map(Err).unwrap_or_else(|| {
            open(file, copy, run)
                .map_err(|error| Source::new(&file.path, SizeOption::Flag, run).unopened(&error))
        }) {
            Ok(input) => input,
            Err(cause) => return unmarked(cause),
        };
        match file.puzzle.as_deref().map(|puzzle| check.task_for(Some(puzzle), run)) {
            None => Ok(self.marker.mark_each(input, visit)),
            Some(Ok(task)) => Ok(Marker::new(&task, &run.control)
                .with_reader(check.reader(run))
                .mark_each(input, visit)),
            Some(Err(Failure::Refused(cause))) => unmarked(cause),
            Some(Err(failure)) => Err(failure),
        }
    }

    fn line(&self, source: &Source, report: &Report) -> String {
        let (language, wording) = (self.run.language, self.run.wording());
        let row = language.file_row(&source.name, wording.mark(report.mark), report.boards);
        let row = if report.sizes.is_empty() {
            row
        } else {
            language.with_sizes(row, sheet::sizes(report))
        };
        let fault = report.first_fault.as_ref().map(|fault| source.fault(fault));
        let finding =
            sheet::likely_cause(report, wording).map(|(name, cause)| language.in_file(name, cause));
        fault.into_iter().chain(finding).fold(row, |row, more| language.with_advice(row, more))
    }
}
