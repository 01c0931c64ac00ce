//! `queens check`.

mod class;
mod explain;
mod json;
mod marker;
mod text;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::ValueEnum;
use queens::Problem;
use queens::marking::{Mark, Rules};

use self::json::JsonReport;
use self::marker::Marker;
use self::text::TextReport;
use crate::failure::{Ending, Failure, Outcome};
use crate::files::Files;
use crate::input::{self, GivenOptions, SizeOption, Source};
use crate::options::whole_number;
use crate::run::Run;

/// From this size, the search for what one file lacks would hold up a whole class.
const SLOW_FROM_SIZE: usize = 18;

/// Say whether each placement is a solution, and if not, why
///
/// Examples:
///   echo 2 4 1 3 | queens check
///   queens check --all answers.txt        every solution, exactly once?
///   queens check --all submissions/       a whole class, one line for each file
///   queens check --explain answers.txt    what was each line taken for?
///   queens check --partial --size 8 start.txt
///   queens check --board puzzle.txt answer.txt
///
/// It reads column lists, grids, coordinates, JSON, CSV, FEN and the output of solvers.
/// Exits 1 if it finds a fault, and else 2 if a line could not be read.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Check {
    /// The placements: files, or folders of them; - is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Accept empty rows
    #[arg(long, conflicts_with = "all")]
    partial: bool,
    /// The size of the board, of which a shorter list gives the first rows
    #[arg(long, value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: Option<usize>,
    /// Also require every solution exactly once, and name repeats and missing ones
    #[arg(long)]
    all: bool,
    /// Show what each line was taken for
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    givens: GivenOptions,
    /// How to write the verdicts; csv has a row for each file
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: VerdictFormat,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum VerdictFormat {
    #[default]
    Text,
    Json,
    Csv,
}

impl Check {
    pub fn files(&self) -> Files {
        Files::default().reads(&self.files).reads(self.givens.board_path())
    }

    pub fn execute(self, run: &Run) -> Outcome<Ending> {
        let language = run.language;
        let from_stdin = self.files.iter().any(|file| input::is_stdin(file));
        if from_stdin && self.givens.board_path().is_some_and(input::is_stdin) {
            return Err(Failure::Refused(language.stdin_twice()));
        } else if self.explain && self.format == VerdictFormat::Csv {
            return Err(Failure::Refused(language.explain_needs_text()));
        } else if self.files.len() > 1
            && self.files.iter().all(|file| input::is_list(file) && !file.exists())
        {
            let text = language.cannot_read(
                self.files[0].display(),
                language
                    .reason(&io::Error::new(io::ErrorKind::NotFound, "No such file or directory")),
            );
            return Err(Failure::Refused(format!(
                "{text}\n  {}",
                language.tip(language.pipe_advice())
            )));
        }
        let is_class =
            self.files.len() > 1 || self.files[0].is_dir() || self.format == VerdictFormat::Csv;
        let files = if is_class { class::files(&self.files, run)? } else { Vec::new() };
        let marker = self.marker(run, is_class)?;
        if from_stdin && io::stdin().is_terminal() {
            run.remark(&language.check_prompt());
        }
        let mut mark = Mark::Valid;
        let outcome = run.with_output(|out| {
            let source = Source::new(&self.files[0], SizeOption::Flag, run);
            match self.format {
                VerdictFormat::Text if is_class => class::text(&files, &marker, out, &mut mark)?,
                VerdictFormat::Json if is_class => class::json(&files, &marker, out, &mut mark)?,
                VerdictFormat::Csv => class::csv(&files, &marker, out, &mut mark)?,
                VerdictFormat::Text => marker
                    .mark(&source, &mut TextReport::new(&marker, &source, out), &mut mark)
                    .map(drop)?,
                VerdictFormat::Json => {
                    let marked = marker.mark(
                        &source,
                        &mut JsonReport::new(&marker, &source, out),
                        &mut mark,
                    );
                    writeln!(out)?;
                    marked?;
                }
            }
            Ok(marker::ending(mark))
        });
        // Nobody reads the rest, but what has been found stands.
        if matches!(outcome, Err(Failure::ClosedPipe)) { Ok(marker::ending(mark)) } else { outcome }
    }

    fn marker<'a>(&'a self, run: &'a Run, is_class: bool) -> Outcome<Marker<'a>> {
        let mut problem = self.givens.board_beside_answers(run, self.size)?;
        if let (None, Some(size)) = (&problem, self.size) {
            problem = Some(Problem::new(size)?);
        }
        if let Some(problem) = &mut problem {
            self.givens.add_squares(problem, run)?;
        }
        // A whole answer of the wrong size is a wrong answer, but a partial one may stop short.
        let size = self.size.or(problem.as_ref().map(Problem::size).filter(|_| self.partial));
        let rules = Rules {
            reader: self.givens.reader(run, size),
            problem,
            partial: self.partial,
            all: self.all,
            slow_from_size: is_class.then_some(SLOW_FROM_SIZE),
            wording: run.wording(),
            control: &run.control,
        };
        Ok(Marker { run, givens: &self.givens, rules, explain: self.explain, is_class })
    }
}
