//! `queens puzzle`.

mod roster;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use queens::draw::Diagram;
use queens::notation::Format;
use queens::{Placement, Problem};

use self::roster::NewFiles;
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::options::{positive, whole_number};
use crate::output::{Output, Outputs};
use crate::print::{DiagramPrinter, format_parser};
use crate::run::Run;

/// Print given queens that have exactly one completion, none of which can be left out
///
/// Examples:
///   queens puzzle 8
///   queens puzzle 12 --seed 1 | queens solve --board -
///   queens puzzle 10 --count 30 -o class.txt --answers key.txt
///   queens puzzle 8 --count 12 --format svg -o sheet.svg --answers key.svg
///   queens puzzle 10 --names class.txt --into puzzles/
///
/// Exits 1 for a size with no solution.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Puzzle {
    /// The size of the board
    #[arg(value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: usize,
    /// The same seed gives the same puzzles [default: at random]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Make K different puzzles
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = positive::<usize>, allow_negative_numbers = true)]
    count: usize,
    /// Make a puzzle for each line of FILE, which is a student's name
    #[arg(long, value_name = "FILE", requires = "into", conflicts_with = "count")]
    names: Option<PathBuf>,
    /// Write each to a new file of that name in DIR
    #[arg(long, value_name = "DIR", requires = "names")]
    into: Option<PathBuf>,
    /// Write their solutions to FILE, in the same order and format
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// How to write the boards [default: board]
    #[arg(long, value_name = "F", value_parser = format_parser(), ignore_case = true)]
    format: Option<Format>,
}

impl Puzzle {
    pub fn files(&self) -> Files {
        Files::default()
            .reads(&self.names)
            .writes("--answers", &self.answers)
            .writes("--into", &self.into)
    }

    pub fn execute(self, run: &Run) -> Outcome {
        if self.into.is_some() && run.options.output.is_some() {
            return Err(Failure::Refused(run.language.conflicting_arguments("--into", "--output")));
        }
        let mut files = NewFiles::default();
        run.with_outputs(|outputs| self.write(run, outputs, &mut files)).map(|()| files.keep())
    }

    fn write(&self, run: &Run, outputs: &mut Outputs, files: &mut NewFiles) -> Outcome {
        let roster = self.names.as_deref().zip(self.into.as_deref());
        let paths = roster
            .map(|(names, folder)| roster::paths(names, folder, self.format, run))
            .transpose()?;
        let count = paths.as_ref().map_or(self.count, Vec::len);
        let out = outputs.open(run.options.output.as_deref())?;
        let key = self.answers.as_deref().map(|path| outputs.open(Some(path))).transpose()?;
        let (n, say) = (self.size, run.language);
        let printer_for = |file| DiagramPrinter::new(run, file, self.format, "--count");
        let mut printer = printer_for(run.options.output.as_deref());
        printer.check(n, if paths.is_some() && key.is_none() { 1 } else { count })?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let puzzles = run.with_progress(|| queens::puzzles(n, count, seed, &run.control))?;
        match puzzles.len() {
            0 => return Err(Failure::No(say.no_solution_for_size(n))),
            found if found < count => {
                return Err(Failure::Refused(say.too_few_puzzles(n, found)));
            }
            _ => {}
        }
        let empty = Problem::new(n)?;
        // The key comes first, as puzzles that have gone into a pipe cannot be taken back.
        if let Some(key) = key {
            outputs.fill(key, |key| {
                let mut printer = printer_for(self.answers.as_deref());
                for puzzle in &puzzles {
                    printer.print(key, Diagram::new(puzzle.solution.clone(), empty.clone()))?;
                }
                printer.finish(key)
            })?;
        }
        let diagram = |puzzle: &queens::Puzzle| -> Outcome<Diagram> {
            Ok(Diagram::new(Placement::from_squares(n, puzzle.problem.queens())?, empty.clone()))
        };
        let Some(paths) = paths else {
            return outputs.fill(out, |out| {
                for (number, puzzle) in (1..).zip(&puzzles) {
                    let diagram = diagram(puzzle)?;
                    printer.admit(&diagram, number)?;
                    printer.print(out, diagram)?;
                }
                printer.finish(out)
            });
        };
        let solutions = BTreeSet::from_iter(puzzles.iter().map(|puzzle| &puzzle.solution)).len();
        if solutions < count {
            run.remark(&say.puzzles_share_solutions(n, solutions));
        }
        paths.iter().zip(&puzzles).try_for_each(|(path, puzzle)| {
            let (mut printer, mut text) = (printer_for(None), Output::in_memory());
            printer.admit(&diagram(puzzle)?, 1)?;
            printer.print(&mut text, diagram(puzzle)?)?;
            printer.finish(&mut text)?;
            files.write(path, &text.into_bytes(), run)
        })
    }
}
