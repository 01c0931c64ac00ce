//! `queens puzzle`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use queens::draw::Diagram;
use queens::notation::Format;
use queens::{Placement, Problem};

use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::options::{positive, whole_number};
use crate::output::Outputs;
use crate::print::{DiagramPrinter, format_parser};
use crate::run::Run;

/// Print given queens that have exactly one completion, none of which can be left out
///
/// Examples:
///   queens puzzle 8
///   queens puzzle 12 --seed 1 | queens solve --board -
///   queens puzzle 10 --count 30 -o class.txt --answers key.txt
///   queens puzzle 8 --count 12 --format svg -o sheet.svg --answers key.svg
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
    /// Write their solutions to FILE, in the same order and format
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// How to write the boards [default: board]
    #[arg(long, value_name = "F", value_parser = format_parser(), ignore_case = true)]
    format: Option<Format>,
}

impl Puzzle {
    pub fn files(&self) -> Files {
        Files::default().writes("--answers", &self.answers)
    }

    pub fn execute(self, run: &Run) -> Outcome {
        run.with_outputs(|outputs| self.write(run, outputs))
    }

    fn write(&self, run: &Run, outputs: &mut Outputs) -> Outcome {
        let out = outputs.open(run.options.output.as_deref())?;
        let key = self.answers.as_deref().map(|path| outputs.open(Some(path))).transpose()?;
        let (n, say) = (self.size, run.language);
        let printer_for = |file| DiagramPrinter::new(run, file, self.format, "--count");
        let mut printer = printer_for(run.options.output.as_deref());
        printer.check(n, self.count)?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let puzzles = run.with_progress(|| queens::puzzles(n, self.count, seed, &run.control))?;
        match puzzles.len() {
            0 => return Err(Failure::No(say.no_solution_for_size(n))),
            found if found < self.count => {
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
        outputs.fill(out, |out| {
            for (number, puzzle) in (1..).zip(&puzzles) {
                let givens = Placement::from_squares(n, puzzle.problem.queens())?;
                let diagram = Diagram::new(givens, empty.clone());
                printer.admit(&diagram, number)?;
                printer.print(out, diagram)?;
            }
            printer.finish(out)
        })
    }
}
