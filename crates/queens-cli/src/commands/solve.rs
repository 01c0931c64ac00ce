//! `queens solve`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use queens::notation::Format;
use queens::textbook::Algorithm;
use queens::{Placement, Problem};

use super::algorithm;
use crate::failure::{Ending, Failure, Outcome};
use crate::files::Files;
use crate::input::{self, ProblemOptions};
use crate::long_work::Work;
use crate::options::whole_number;
use crate::output::Output;
use crate::print::{PrintOptions, Printer};
use crate::run::Run;

/// Print one solution
///
/// Examples:
///   queens 8                              the first solution, as in textbooks
///   queens solve 1000000 --random         a random one, on a huge board
///   queens solve 8 --place 1,4 --block 2,1
///   queens solve --board puzzle.txt --format svg -o answer.svg
///
/// Exits 1 if no solution exists, and 3 if it gives up.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Solve {
    #[command(flatten)]
    problem: ProblemOptions,
    /// The lexicographically first solution
    #[arg(long, conflicts_with = "random")]
    first: bool,
    /// A random solution; not every one is equally likely
    #[arg(long)]
    random: bool,
    /// With --random or min-conflicts: the same seed gives the same board
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Run a textbook algorithm in place of the fast engine
    #[arg(long, value_name = "A", value_parser = algorithm::parser())]
    algorithm: Option<Algorithm>,
    #[command(flatten)]
    print: PrintOptions,
}

impl Solve {
    pub fn files(&self) -> Files {
        self.problem.files()
    }

    pub fn execute(self, run: &Run) -> Outcome<Ending> {
        self.check_options(run)?;
        if let Some(chosen) = self.algorithm {
            algorithm::remark_on_idle_seed(chosen, self.seed, run);
        }
        let problems = self.problem.load_all(run)?;
        run.with_output(|out| match &problems[..] {
            [problem] => self.solve_one(problem, run, out),
            _ => self.solve_each(&problems, run, out),
        })
    }

    fn solve_one(&self, problem: &Problem, run: &Run, out: &mut Output) -> Outcome<Ending> {
        let printer = self.print.printer(run, problem, out, 0)?;
        let is_json = printer.is_json();
        let Some(reason) = self.solve(problem, printer, run, out)? else { return Ok(Ending::Done) };
        if !is_json {
            out.has_no_answer();
        }
        Ok(Ending::no(reason))
    }

    /// Prints a solution, or gives the reason why there is none.
    fn solve(
        &self,
        problem: &Problem,
        printer: Printer,
        run: &Run,
        out: &mut Output,
    ) -> Outcome<Option<String>> {
        if let Some(reason) = input::contradiction(problem, run)? {
            return printer.none_exists(out, Some(reason)).map(Some);
        }
        if (self.first || self.algorithm.is_some())
            && Work::FirstSolution(self.algorithm).seconds_if_long(problem, run).is_some()
        {
            run.remark(&run.language.search_is_long());
        }
        match run.with_progress(|| self.search(problem, run))? {
            Some(solution) => printer.print_only(out, &solution).map(|()| None),
            None => printer.none_exists(out, None).map(Some),
        }
    }

    /// Each problem gets an answer on stdout, even one without a solution, so that they stay in step.
    fn solve_each(&self, problems: &[Problem], run: &Run, out: &mut Output) -> Outcome<Ending> {
        let format = self.print.printer(run, &problems[0], out, 0)?.format();
        if format == Format::Svg {
            return Err(Failure::Refused(run.language.one_problem_only("--format svg")));
        }
        run.answer_each(problems, |index, problem| {
            if index > 0 && format.is_grid() {
                writeln!(out)?;
            }
            let printer = self.print.printer(run, problem, out, 0)?;
            let Some(reason) = self.solve(problem, printer, run, out)? else {
                out.flush()?;
                return Ok(Ending::Done);
            };
            let written = match format {
                Format::Json | Format::Leetcode => Ok(()),
                Format::Jsonl => writeln!(out, "null"),
                _ => writeln!(out, "{}", reason.replace("\n ", "")),
            };
            Ending::No.after(written.and_then(|()| out.flush()))
        })
    }

    fn check_options(&self, run: &Run) -> Outcome {
        let is_local_search = self.algorithm == Some(Algorithm::MinConflicts);
        if self.random && self.algorithm.is_some() && !is_local_search {
            return Err(Failure::Refused(run.language.random_needs_local_search()));
        }
        if self.seed.is_some() && !self.random && self.algorithm.is_none() {
            return Err(Failure::Refused(run.language.seed_needs_random()));
        }
        Ok(())
    }

    fn search(&self, problem: &Problem, run: &Run) -> queens::Result<Option<Placement>> {
        let control = &run.control;
        let unseeded = || if self.random { RandomState::new().hash_one(()) } else { 0 };
        let seed = self.seed.unwrap_or_else(unseeded);
        match self.algorithm {
            Some(algorithm) if self.first => algorithm.solve_first(problem, control),
            Some(algorithm) => algorithm.solve(problem, seed, control),
            None if self.first => queens::solve_first(problem, control),
            None if self.random => queens::solve_random(problem, seed, control),
            None => queens::solve(problem, control),
        }
    }
}
