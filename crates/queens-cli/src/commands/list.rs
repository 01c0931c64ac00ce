//! `queens list`.

use std::ops::ControlFlow::{self, Break, Continue};

use queens::notation::Format;
use queens::textbook::Algorithm;
use queens::{Control, Placement, Problem, Symmetry};

use super::algorithm;
use crate::failure::{Ending, Outcome};
use crate::files::Files;
use crate::input::{self, ProblemOptions};
use crate::long_work::Work;
use crate::options::whole_number;
use crate::output::Output;
use crate::print::{PrintOptions, Printer, check_sheet, flushing_promptly};
use crate::run::Run;

/// Print every solution, in lexicographic order
///
/// Examples:
///   queens list 8                         all 92
///   queens list 8 --unique --format svg -o twelve.svg
///   queens list 10 --numbered --format stars -o answers.txt
///   queens list 20 --skip 100 --limit 5
///
/// Exits 1 if no solution exists.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct List {
    #[command(flatten)]
    problem: ProblemOptions,
    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = whole_number::<u128>, allow_negative_numbers = true)]
    limit: Option<u128>,
    /// Leave out the first K solutions
    #[arg(long, value_name = "K", default_value_t = 0, hide_default_value = true)]
    #[arg(value_parser = whole_number::<u128>, allow_negative_numbers = true)]
    skip: u128,
    /// Only the smallest of each class under rotation and reflection
    #[arg(long)]
    unique: bool,
    /// Run a textbook algorithm in place of the fast engine
    #[arg(long, value_name = "A", value_parser = algorithm::parser())]
    algorithm: Option<Algorithm>,
    #[command(flatten)]
    print: PrintOptions,
}

impl List {
    pub fn files(&self) -> Files {
        self.problem.files()
    }

    pub fn execute(self, run: &Run) -> Outcome<Ending> {
        let problem = self.problem.load(run)?;
        if self.unique {
            input::require_symmetry(&problem)?;
        }
        run.with_output(|out| {
            let mut printer = self.print.printer(run, &problem, out, self.skip)?;
            if let Some(reason) = input::contradiction(&problem, run)? {
                return printer.none_exists(out, Some(reason)).map(Ending::no);
            }
            if self.limit == Some(0) {
                return printer.finish(out, false).map(|()| Ending::Done);
            }
            // A progress bar would tear the boards on a terminal.
            let found = if out.is_terminal() {
                self.stream(&problem, run, &mut printer, out)?
            } else {
                run.with_progress(|| self.stream(&problem, run, &mut printer, out))?
            };
            if found == 0 {
                return printer.none_exists(out, None).map(Ending::no);
            }
            if found <= self.skip {
                run.remark(&run.language.skip_leaves_nothing(found));
            }
            printer.finish(out, self.skip == 0 && found < self.last()).map(|()| Ending::Done)
        })
    }

    /// The number of the last solution that is wanted.
    fn last(&self) -> u128 {
        self.limit.map_or(u128::MAX, |limit| limit.saturating_add(self.skip))
    }

    /// Prints the wanted solutions, and gives the number found, skipped ones included.
    fn stream(
        &self,
        problem: &Problem,
        run: &Run,
        printer: &mut Printer,
        out: &mut Output,
    ) -> Outcome<u128> {
        let (mut printed, mut written) = (0, Ok(()));
        let skipped = flushing_promptly(run, out, self.warning(problem, run).as_deref(), |out| {
            self.search(problem, &run.control, |solution| {
                printed += 1;
                if let Err(error) = printer.print(&mut out.lock(), solution) {
                    written = Err(error);
                    return Break(());
                }
                if Some(printed) == self.limit { Break(()) } else { Continue(()) }
            })
        });
        if printer.format() == Format::Svg {
            check_sheet(problem.size(), printed, "--limit", run)?;
        }
        written?;
        Ok(skipped?? + printed)
    }

    fn warning(&self, problem: &Problem, run: &Run) -> Option<String> {
        let seconds = Work::List(self.algorithm).seconds_if_long(problem, run);
        seconds.filter(|_| self.limit.is_none()).map(|_| run.language.list_is_long())
    }

    /// Visits the solutions after the skipped ones, and gives the number of those.
    fn search(
        &self,
        problem: &Problem,
        control: &Control,
        mut visit: impl FnMut(&Placement) -> ControlFlow<()>,
    ) -> queens::Result<u128> {
        if self.algorithm.is_none() && !self.unique {
            return queens::list_from(problem, self.skip, control, visit);
        }
        let mut skipped = 0;
        let mut visit_rest = |solution: &Placement| {
            if skipped == self.skip {
                return visit(solution);
            }
            skipped += 1;
            Continue(())
        };
        match self.algorithm {
            Some(algorithm) => algorithm.list(problem, control, |solution| {
                if self.unique && has_smaller_image(solution) {
                    Continue(())
                } else {
                    visit_rest(solution)
                }
            })?,
            None => queens::list_unique(problem.size(), control, visit_rest)?,
        }
        Ok(skipped)
    }
}

fn has_smaller_image(solution: &Placement) -> bool {
    Symmetry::ALL
        .iter()
        .any(|symmetry| symmetry.apply(solution).is_ok_and(|image| image < *solution))
}
