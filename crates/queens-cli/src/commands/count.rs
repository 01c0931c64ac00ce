//! `queens count`.

use std::io::Write;

use queens::Problem;
use queens::textbook::Algorithm;
use serde_json::json;

use super::algorithm;
use super::ledger::LedgerOptions;
use crate::failure::{Failure, Outcome};
use crate::input::{self, ProblemOptions};
use crate::options::ReportFormat;
use crate::output::Output;
use crate::progress::span;
use crate::published;
use crate::run::Run;

/// With fewer free rows no count takes an hour, so none is held up by a projection.
const MAY_BE_LONG_FROM: usize = 22;

/// Print the exact number of solutions
///
/// Examples:
///   queens count 18
///   queens count 18 --unique              classes under rotation and reflection
///   queens count 8 --place 1,1 --block 2,5
///   queens count 24 --ledger run          the same command resumes it
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Count {
    #[command(flatten)]
    problem: ProblemOptions,
    /// Count solutions that a rotation or reflection makes alike as one
    #[arg(long, conflicts_with = "algorithm")]
    unique: bool,
    /// Run a textbook algorithm in place of the fast engine
    #[arg(long, value_name = "A", value_parser = algorithm::parser())]
    algorithm: Option<Algorithm>,
    #[command(flatten)]
    pub ledger: LedgerOptions,
    /// The bare number, or a JSON document
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
}

impl Count {
    pub fn execute(self, run: &Run) -> Outcome {
        let problems = self.problem.load_all(run)?;
        if problems.len() > 1 && self.ledger.is_given() {
            return Err(Failure::Refused(run.language.one_problem_only("--ledger")));
        }
        if self.unique {
            problems.iter().try_for_each(input::require_symmetry)?;
        }
        run.with_output(|out| {
            problems.iter().try_for_each(|problem| self.answer(problem, run, out))
        })
    }

    fn answer(&self, problem: &Problem, run: &Run, out: &mut Output) -> Outcome {
        if let Some(reason) = input::contradiction(problem, run)? {
            run.remark(&reason);
        }
        self.warn_if_long(problem, run);
        let solutions = self.ledger.count_or(problem, self.unique, run, || {
            Ok(run.with_progress(|| self.count(problem, run))?)
        })?;
        match self.format {
            ReportFormat::Text => {
                solutions.iter().try_for_each(|number| writeln!(out, "{number}"))?
            }
            ReportFormat::Json => writeln!(out, "{}", self.document(problem, solutions, run))?,
        }
        out.flush()?;
        if run.is_watched() {
            run.remark(&run.language.counted_in(span(run.seconds())));
        }
        solutions.map_or(Ok(()), |total| published::compare(problem, self.unique, total, run))
    }

    fn warn_if_long(&self, problem: &Problem, run: &Run) {
        let free_rows = problem.size().saturating_sub(problem.queens().len());
        if let Some(algorithm) = self.algorithm {
            let slow_from = if algorithm == Algorithm::BruteForce { 15 } else { 20 };
            if algorithm.is_exhaustive()
                && !problem.is_constrained()
                && (slow_from..=64).contains(&free_rows)
            {
                run.remark(&run.language.algorithm_takes_hours());
            }
        } else if free_rows >= MAY_BE_LONG_FROM && !run.options.quiet {
            // Whatever stops the projection also stops the count, which reports it.
            let core_seconds = queens::projected_core_seconds(problem, &run.control);
            let seconds = core_seconds.unwrap_or(0.0) / run.cores() as f64;
            if seconds > 3600.0 {
                let (language, text) =
                    (run.language, run.language.count_takes_hours(span(seconds)));
                run.remark(&if self.ledger.is_given() {
                    text
                } else {
                    language.with_advice(text, language.ledger_advice())
                });
            }
        }
    }

    fn count(&self, problem: &Problem, run: &Run) -> queens::Result<u128> {
        match self.algorithm {
            Some(algorithm) => algorithm.count(problem, &run.control),
            None if self.unique => queens::count_unique(problem.size(), &run.control),
            None => queens::count(problem, &run.control),
        }
    }

    fn document(&self, problem: &Problem, solutions: Option<u128>, run: &Run) -> serde_json::Value {
        json!({
            "n": problem.size(),
            "solutions": solutions.map(|number| number.to_string()),
            "unique": self.unique,
            "seconds": run.seconds(),
            "method": run.control.progress().method,
            "backend": run.control.backend().name(),
            "threads": run.control.threads(),
        })
    }
}
