//! Many files at once: a line, a row or a document for each.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use queens::marking::{Fault, Mark, Report, Totals};
use queens::notation::Entry;
use serde_json::json;

use super::explain::Explanation;
use super::json::JsonReport;
use super::marker::Marker;
use crate::failure::{Failure, Outcome};
use crate::input::{SizeOption, Source};
use crate::output::Output;
use crate::run::Run;

const MAX_FILES: usize = 100_000;

/// A file to mark, and why it cannot be read if that is known.
pub type Listed = (PathBuf, Option<String>);

/// The files that are named, and those anywhere in the folders that are, in order of their names.
pub fn files(paths: &[PathBuf], run: &Run) -> Outcome<Vec<Listed>> {
    let (language, mut files) = (run.language, Vec::new());
    let mut waiting: Vec<(PathBuf, bool)> =
        paths.iter().rev().map(|path| (path.clone(), true)).collect();
    while let Some((path, is_named)) = waiting.pop() {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if !is_named && is_hidden {
            run.remark(&language.left_out(Source::new(&path, SizeOption::Flag, run).name));
        } else if path.is_dir() && (is_named || !path.is_symlink()) {
            match children(&path) {
                Ok(children) if children.is_empty() => {
                    files.push((path, Some(language.no_files())))
                }
                Ok(children) => {
                    waiting.extend(children.into_iter().rev().map(|child| (child, false)))
                }
                Err(error) => files.push((path, Some(language.reason(&error)))),
            }
        } else {
            // A pipe in a folder would wait for ever.
            let is_odd = !is_named && path.exists() && !path.is_file();
            files.push((path, is_odd.then(|| language.not_a_file())));
        }
        if files.len() + waiting.len() > MAX_FILES {
            return Err(Failure::Refused(language.too_many_files(MAX_FILES)));
        }
    }
    Ok(files)
}

fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.take(MAX_FILES + 1);
    let mut children = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    children.sort();
    Ok(children)
}

/// How many files have each mark, and how many lines were passed over in them all.
#[derive(Default)]
struct Summary {
    marks: [u64; 3],
    passed_over: u64,
}

impl Summary {
    fn mark(
        &mut self,
        marker: &Marker,
        source: &Source,
        cause: &Option<String>,
        report: &mut impl Report<Failure>,
        mark: &mut Mark,
    ) -> Outcome<Totals> {
        let mut totals = Totals::default();
        if let Some(text) = cause.clone() {
            totals.add_error(text);
            *mark = Mark::Unread.max(*mark);
            report.finish(&totals)?;
        } else {
            totals = marker.mark(source, report, mark)?;
        }
        self.marks[totals.mark as usize] += 1;
        self.passed_over += totals.passed_over;
        Ok(totals)
    }
}

/// Writes nothing but what `--explain` asks for.
struct Quiet<'a>(Option<(Explanation, &'a Run, &'a mut Output)>);

impl Report<Failure> for Quiet<'_> {
    fn entry(&mut self, entry: &Entry) -> Outcome {
        let Some((explanation, run, out)) = &mut self.0 else { return Ok(()) };
        Ok(explanation.write(entry, run.wording(), out)?)
    }
}

pub fn text(files: &[Listed], marker: &Marker, out: &mut Output, mark: &mut Mark) -> Outcome {
    let (run, language, mut summary) = (marker.run, marker.run.language, Summary::default());
    for (path, cause) in files {
        let source = Source::new(path, SizeOption::Flag, run);
        let mut report = Quiet(marker.explain.then_some((Explanation::default(), run, &mut *out)));
        let totals = summary.mark(marker, &source, cause, &mut report, mark)?;
        let verdict = match totals.mark {
            Mark::Valid => language.file_passes(),
            Mark::Unread => language.file_is_unread(),
            Mark::Invalid => language.file_fails(),
        };
        let row = language.file_row(&source.name, verdict, totals.placements);
        let row =
            if totals.sizes.is_empty() { row } else { language.with_sizes(row, sizes(&totals)) };
        let fault =
            totals.first_fault.map(|fault| run.wording().labelled(fault.text, &fault.label));
        writeln!(out, "{}", fault.map_or(row.clone(), |fault| language.with_advice(row, fault)))?;
        if out.is_terminal() {
            out.flush()?;
        }
    }
    let [valid, unread, invalid] = summary.marks;
    Ok(writeln!(
        out,
        "{}",
        language.class_summary(files.len(), valid, invalid, unread, summary.passed_over)
    )?)
}

pub fn json(files: &[Listed], marker: &Marker, out: &mut Output, mark: &mut Mark) -> Outcome {
    let (mut summary, mut outcome) = (Summary::default(), Ok(()));
    write!(out, r#"{{"files":["#)?;
    for (at, (path, cause)) in files.iter().enumerate() {
        let source = Source::new(path, SizeOption::Flag, marker.run);
        write!(out, "{}", if at > 0 { "," } else { "" })?;
        outcome = summary
            .mark(marker, &source, cause, &mut JsonReport::new(marker, &source, out), mark)
            .map(drop);
        if outcome.is_err() {
            break;
        }
    }
    let ([valid, unread, invalid], is_valid) =
        (summary.marks.map(|count| count.to_string()), *mark == Mark::Valid && outcome.is_ok());
    let totals = json!({
        "valid": is_valid,
        "valid_files": valid,
        "invalid_files": invalid,
        "unread_files": unread,
        "passed_over": summary.passed_over.to_string(),
    });
    writeln!(out, "],{}", &totals.to_string()[1..])?;
    outcome
}

pub fn csv(files: &[Listed], marker: &Marker, out: &mut Output, mark: &mut Mark) -> Outcome {
    let (mut summary, mut rows) = (Summary::default(), Vec::new());
    for (path, cause) in files {
        let source = Source::new(path, SizeOption::Flag, marker.run);
        let totals = summary.mark(marker, &source, cause, &mut Quiet(None), mark)?;
        let missing = marker
            .rules
            .all
            .then(|| totals.missing.iter().map(|(_, count, _)| count).sum::<u128>());
        let sizes = sizes(&totals);
        let fault = totals.first_fault.unwrap_or(Fault {
            line: None,
            label: totals.first_label,
            text: String::new(),
        });
        let counts = [
            totals.placements,
            totals.valid,
            totals.distinct,
            totals.unread_lines,
            totals.passed_over,
        ];
        let optional = [missing, fault.line.map(u128::from)]
            .map(|number| number.map_or(String::new(), |number| number.to_string()));
        let row = [as_text(&source.name), totals.mark.name().into(), sizes]
            .into_iter()
            .chain(counts.map(|count| count.to_string()));
        rows.push(
            row.chain(optional)
                .chain([as_text(&fault.label), as_text(&fault.text)])
                .collect::<Vec<_>>(),
        );
    }
    // Without the byte-order mark, Excel takes the sheet to be in the system's own encoding.
    if !rows.iter().flatten().all(|field| field.is_ascii()) {
        write!(out, "\u{feff}")?;
    }
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let header = [
        "file",
        "verdict",
        "n",
        "boards",
        "valid",
        "distinct",
        "unread",
        "passed_over",
        "missing",
        "line",
        "label",
        "fault",
    ];
    sheet
        .write_record(header)
        .and_then(|()| rows.iter().try_for_each(|row| sheet.write_record(row)))
        .map_err(io::Error::from)?;
    Ok(out.write_all(&sheet.into_inner().map_err(csv::IntoInnerError::into_error)?)?)
}

/// A file of the wrong size may be valid in itself, so its row shows the size.
fn sizes(totals: &Totals) -> String {
    totals.sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(" & ")
}

/// An apostrophe keeps a spreadsheet from taking a field for a formula, a number or a date.
fn as_text(field: &str) -> String {
    let is_formula = field.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_figure = field.contains(char::is_numeric)
        && !field.contains(|symbol: char| symbol.is_alphabetic() && !matches!(symbol, 'e' | 'E'));
    if is_formula || is_figure { format!("'{field}") } else { field.to_owned() }
}
