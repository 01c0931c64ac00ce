//! Solutions and verdicts on the output: formats, titles and terminal boards.

pub mod diagnosis;
mod diagrams;
mod prompt_flush;
pub mod table;
mod terminal;

use std::io::{self, Write};
use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::notation::{Format, Writer};
use queens::{Placement, Problem};

pub use self::diagrams::{DiagramPrinter, check_sheet};
pub use self::prompt_flush::flushing_promptly;
pub use self::terminal::Chequers;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::run::Run;

#[derive(Args)]
pub struct PrintOptions {
    /// How to write solutions [default: columns; on a terminal, a numbered board while it fits]
    #[arg(long, value_name = "F", value_parser = format_parser(), ignore_case = true)]
    format: Option<Format>,
    /// With board, stars or matrix: a title and the columns above each board, and the total
    #[arg(long)]
    numbered: bool,
}

pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| format_named(&name).ok_or("unknown format"))
}

fn format_named(name: &str) -> Option<Format> {
    Format::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name))
}

/// `-o board.svg` alone writes what a pipe would get, which may come as a surprise.
fn remark_on_extension(run: &Run, file: Option<&Path>, written: Format) {
    let extension = file.and_then(|path| path.extension()?.to_str());
    if let Some(meant) = extension.and_then(format_named).filter(|&meant| meant != written) {
        run.remark(&run.language.format_ignores_name(written.name(), meant.name()));
    }
}

/// Prints the solutions of one problem.
pub struct Printer<'a> {
    run: &'a Run,
    problem: &'a Problem,
    format: Format,
    body: Body<'a>,
    /// Writes the column list under each title, if there are titles.
    columns: Option<Writer<'a>>,
    skipped: u128,
    printed: u128,
}

enum Body<'a> {
    Document(Box<Writer<'a>>),
    Chequered(Chequers),
}

impl PrintOptions {
    /// Refuses, before any work, a format that cannot hold the board.
    pub fn printer<'a>(
        &self,
        run: &'a Run,
        problem: &'a Problem,
        out: &Output,
        skipped: u128,
    ) -> Outcome<Printer<'a>> {
        let n = problem.size();
        let chequers = Chequers::fitting(out, n, run.base());
        let numbered = self.numbered || self.format.is_none() && chequers.is_some();
        let format = self.format.unwrap_or(if numbered { Format::Board } else { Format::Columns });
        if numbered && !format.is_grid() {
            return Err(Failure::Refused(run.language.numbered_needs_grid()));
        }
        if self.format.is_none() {
            remark_on_extension(run, run.options.output.as_deref(), format);
        }
        let writer = |format| Writer::new(format, n).map(|writer| writer.with_base(run.base()));
        let body = match chequers.filter(|_| format == Format::Board) {
            Some(chequers) => Body::Chequered(chequers),
            None => {
                let first_number = skipped.saturating_add(1);
                Body::Document(Box::new(writer(format)?.with_captions(problem, first_number)))
            }
        };
        let columns = numbered.then(|| writer(Format::Columns)).transpose()?;
        Ok(Printer { run, problem, format, body, columns, skipped, printed: 0 })
    }
}

impl Printer<'_> {
    /// Prints the next of many solutions.
    #[inline]
    pub fn print(&mut self, out: &mut Output, solution: &Placement) -> io::Result<()> {
        self.printed += 1;
        match &mut self.body {
            Body::Document(writer) if self.columns.is_none() => writer.write(out, solution),
            _ => self.print_board(out, solution),
        }
    }

    fn print_board(&mut self, out: &mut Output, solution: &Placement) -> io::Result<()> {
        if self.printed > 1 {
            writeln!(out)?;
        }
        if let Some(columns) = &mut self.columns {
            writeln!(out, "{}", self.run.language.solution_title(self.skipped + self.printed))?;
            columns.write(out, solution)?;
        }
        match &self.body {
            Body::Chequered(chequers) => chequers.draw(out, solution, self.problem, false),
            // Each board is a document of its own, as its title has taken the blank line.
            Body::Document(_) => Writer::new(self.format, solution.size())
                .map_err(io::Error::other)?
                .write(out, solution),
        }
    }

    /// Ends the output. `complete` says that every solution has been printed.
    pub fn finish(self, out: &mut Output, complete: bool) -> Outcome {
        let language = self.run.language;
        if self.columns.is_some() {
            let total = if complete {
                language.total(self.printed)
            } else {
                language.total_shown(self.printed)
            };
            writeln!(out, "{}{total}", if self.printed > 0 { "\n" } else { "" })?;
        } else if let Body::Document(writer) = self.body {
            writer.finish(out)?;
        }
        Ok(())
    }

    /// Prints a single solution as the whole output.
    pub fn print_only(mut self, out: &mut Output, solution: &Placement) -> Outcome {
        if self.format == Format::Svg {
            let picture = queens::draw::board(solution, Some(self.problem), self.run.base())?;
            return Ok(out.write_all(picture.as_bytes())?);
        }
        self.print(out, solution)?;
        self.finish(out, false)
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether it writes a list even when that is empty.
    pub fn is_json(&self) -> bool {
        matches!(self.format, Format::Json | Format::Leetcode)
    }

    /// Ends an output with no solution, and gives the words for that: `reason`, if there is one.
    pub fn none_exists(self, out: &mut Output, reason: Option<String>) -> Outcome<String> {
        let (language, problem) = (self.run.language, self.problem);
        if self.is_json() {
            // A closed pipe does not undo the proof.
            match self.finish(out, true).and_then(|()| Ok(out.flush()?)) {
                Ok(()) | Err(Failure::ClosedPipe) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(reason.unwrap_or_else(|| {
            if problem.is_constrained() {
                language.no_solution_for_problem()
            } else {
                language.no_solution_for_size(problem.size())
            }
        }))
    }
}
