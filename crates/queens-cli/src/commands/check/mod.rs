//! `queens check`.

mod class;
mod explain;
mod json;
mod submissions;
mod text;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use queens::Problem;
use queens::marking::{Event, Mark, Marker, Report, Task};
use queens::notation::{ReadErrorKind, Reader};

use self::json::JsonReport;
use self::text::TextReport;
use crate::failure::{self, Ending, Failure, Outcome};
use crate::files::Files;
use crate::input::{self, GivenOptions, SizeOption, Source, TaskOptions};
use crate::long_work::Work;
use crate::options::whole_number;
use crate::output::Verdicts;
use crate::print::table::TableFormat;
use crate::run::Run;

/// Mark answers against the task that was set, and say what is wrong
///
/// Examples:
///   echo 2 4 1 3 | queens check
///   queens check --all answers.txt              every solution, exactly once?
///   queens check --first 3 --total out.txt      a judge's usual task
///   queens check --size 8 count.txt             is that number the total?
///   queens check --all submissions/             a whole class, one line for each file
///   queens check --board puzzles/ answers/      each answer against the puzzle of its name
///   queens check --explain answers.txt          what was each line taken for?
///
/// It reads column lists, grids, coordinates, JSON, CSV, FEN and the output of solvers.
/// Exits 1 if it finds a fault, and else 2 if a line could not be read.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Check {
    /// The answers: files, or folders of them; - is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The size that was asked for [default: each board's own; in a class, that of most files]
    #[arg(long, value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: Option<usize>,
    #[command(flatten)]
    givens: GivenOptions,
    /// Show what each line was taken for
    #[arg(long)]
    explain: bool,
    /// Show every wrong board and every unread line, and not only the first few
    #[arg(long)]
    every_fault: bool,
    /// How to write the verdicts; csv has a row for each file
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: TableFormat,
    #[command(flatten)]
    task: TaskOptions,
}

impl Check {
    pub fn files(&self) -> Files {
        Files::default().reads(&self.files).reads(self.givens.board_path())
    }

    pub fn execute(self, run: &Run) -> Outcome<Ending> {
        self.refuse_misuse(run)?;
        let puzzles = self.givens.board_path().filter(|path| path.is_dir());
        let task = self.task_for(self.givens.board_path().filter(|_| puzzles.is_none()), run)?;
        if self.files.iter().any(|file| input::is_stdin(file)) && io::stdin().is_terminal() {
            run.remark(&run.language.check_prompt());
        }
        let is_class = self.files.len() > 1
            || self.files[0].is_dir()
            || puzzles.is_some()
            || self.format == TableFormat::Csv;
        let class = is_class.then(|| submissions::list(&self.files, puzzles, run)).transpose()?;
        run.with_output(|out| {
            let mut out = Verdicts::new(out);
            let mark = match &class {
                Some(class) => class::mark(&self, class, &task, &mut out, run)?,
                None => self.mark_one(&task, &mut out, run)?,
            };
            out.flush()?;
            Ok(mark.into())
        })
    }

    fn refuse_misuse(&self, run: &Run) -> Outcome {
        let language = run.language;
        let from_stdin = self.files.iter().any(|file| input::is_stdin(file));
        let is_board = |file: &PathBuf| input::is_list(file) && !file.exists();
        Err(Failure::Refused(
            if from_stdin && self.givens.board_path().is_some_and(input::is_stdin) {
                language.stdin_twice()
            } else if self.explain && self.format == TableFormat::Csv {
                language.explain_needs_text()
            } else if self.files.len() > 1 && self.files.iter().all(is_board) {
                let reason = language
                    .reason(&io::Error::new(io::ErrorKind::NotFound, "No such file or directory"));
                let text = language.cannot_read(self.files[0].display(), reason);
                format!("{text}\n  {}", language.tip(language.pipe_advice()))
            } else {
                return Ok(());
            },
        ))
    }

    /// The task, for the problem in this file if there is one.
    fn task_for(&self, board: Option<&Path>, run: &Run) -> Outcome<Task> {
        let problem = match board {
            Some(path) => Some(self.givens.board_at(path, self.size, run)?),
            None => self.size.map(Problem::new).transpose()?,
        };
        self.task.task(problem, &self.givens, run)
    }

    fn reader(&self, run: &Run) -> Reader {
        self.givens.reader(run, None)
    }

    fn mark_one(&self, task: &Task, out: &mut Verdicts, run: &Run) -> Outcome<Mark> {
        let source = Source::new(&self.files[0], SizeOption::Flag, run);
        let problem =
            task.problem.as_ref().map(|problem| task.problem_of(problem.size())).transpose()?;
        let counted =
            problem.filter(|problem| problem.is_constrained() && (task.all || task.total));
        if counted
            .as_ref()
            .is_some_and(|problem| Work::Count(None).seconds_if_long(problem, run).is_some())
        {
            run.remark(&run.language.all_takes_hours());
        }
        let mut marker = Marker::new(task, &run.control).with_reader(self.reader(run));
        let mut unopened = None;
        let mut mark = |visit: &mut dyn FnMut(Event)| match source.open() {
            Ok(input) if counted.is_some() && task.all => {
                run.with_progress(|| marker.mark_each(input, visit))
            }
            Ok(input) => marker.mark_each(input, visit),
            Err(error) => {
                unopened = Some(source.unopened(&error));
                Report::of_error(ReadErrorKind::Unreadable { reason: (&error).into() })
            }
        };
        let report = if self.format == TableFormat::Json {
            let mut json = JsonReport::new(self, &source, false, out, run);
            let report = mark(&mut |event| json.event(event));
            json.finish(&report)?;
            writeln!(out)?;
            report
        } else {
            let mut text = TextReport::new(self, task, &source, out, run);
            let report = mark(&mut |event| text.event(event));
            text.finish(&report)?;
            report
        };
        source.pass_on_remarks(&report.remarks, run);
        let Some(error) = &report.error else { return Ok(report.mark) };
        out.flush()?;
        failure::check_finished(&report)?;
        failure::say(&unopened.unwrap_or_else(|| source.named(&source.error(error))));
        // A fault that was found stands, whatever kept the rest from being read.
        if report.mark == Mark::Invalid {
            Ok(report.mark)
        } else {
            Err(Failure::Reported(Ending::BadInput))
        }
    }
}
