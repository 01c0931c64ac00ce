//! `queens cnf`.

use crate::failure::Outcome;
use crate::files::Files;
use crate::input::ProblemOptions;
use crate::run::Run;

/// Print the problem in DIMACS, for a SAT solver
///
/// Examples:
///   queens cnf 8 | cadical
///   queens cnf --board puzzle.txt -o puzzle.cnf
///
/// Variable N * row + column + 1 is a queen on that square, with both counted from 0.
/// The formula has exactly one model for each solution.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Cnf {
    #[command(flatten)]
    problem: ProblemOptions,
}

impl Cnf {
    pub fn files(&self) -> Files {
        self.problem.files()
    }

    pub fn execute(self, run: &Run) -> Outcome {
        let formula = queens::Cnf::new(&self.problem.load(run)?)?;
        run.with_output(|output| Ok(formula.write(output)?))
    }
}
