//! `queens trace`.

mod lines;

use std::io::Write;
use std::ops::ControlFlow::{Break, Continue};

use clap::ValueEnum;
use queens::draw::{Tree, TreeLabels};
use queens::textbook::{Algorithm, Event, Step};
use queens::{Error, Problem};

use super::algorithm;
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::input::{ProblemOptions, contradiction};
use crate::long_work::Work;
use crate::options::whole_number;
use crate::output::Output;
use crate::print::flushing_promptly;
use crate::run::Run;
use lines::Narrator;

/// Print a textbook search step by step
///
/// Examples:
///   queens trace 4 --first
///   queens trace 8 --algorithm bitmask --limit 20
///   queens trace 4 --format svg -o tree.svg
///   queens trace 4 --format svg --rejected -o whole-tree.svg
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Trace {
    #[command(flatten)]
    problem: ProblemOptions,
    /// The algorithm to follow
    #[arg(long, value_name = "A", value_parser = algorithm::parser(), default_value = "recursive")]
    algorithm: Algorithm,
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    /// Stop after K steps
    #[arg(long, value_name = "K", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    limit: Option<u64>,
    /// The seed of min-conflicts [default: 0]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// One line a step (text, jsonl), or the search tree (dot, svg)
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// In the tree, also draw each square that was tried and ruled out
    #[arg(long)]
    rejected: bool,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Jsonl,
    Dot,
    Svg,
}

impl Trace {
    pub fn files(&self) -> Files {
        self.problem.files()
    }

    pub fn execute(self, run: &Run) -> Outcome {
        algorithm::remark_on_idle_seed(self.algorithm, self.seed, run);
        if self.rejected && matches!(self.format, Format::Text | Format::Jsonl) {
            return Err(Failure::Refused(run.language.rejected_needs_tree()));
        }
        let problem = self.problem.load(run)?;
        run.with_output(|output| match self.format {
            Format::Text | Format::Jsonl => self.narrate(&problem, run, output),
            Format::Dot | Format::Svg => self.draw(&problem, run, output),
        })
    }

    fn narrate(&self, problem: &Problem, run: &Run, output: &mut Output) -> Outcome {
        let mut narrator = Narrator::new(self.algorithm, run);
        flushing_promptly(run, output, self.warning(problem, run).as_deref(), |output| {
            self.follow(problem, run, |number, step| {
                let line = match self.format {
                    Format::Jsonl => narrator.json(number, step),
                    _ => narrator.text(step),
                };
                Ok(writeln!(output.lock(), "{line}")?)
            })
        })??;
        Ok(())
    }

    fn warning(&self, problem: &Problem, run: &Run) -> Option<String> {
        let work = Work::Trace { algorithm: self.algorithm, to_first: self.first };
        let seconds = work.seconds_if_long(problem, run);
        seconds.filter(|_| self.limit.is_none()).map(|_| run.language.trace_is_long())
    }

    fn draw(&self, problem: &Problem, run: &Run, output: &mut Output) -> Outcome {
        if !self.algorithm.is_exhaustive() {
            return Err(Failure::Refused(run.language.no_tree(self.algorithm)));
        }
        let explain = |error| match error {
            Error::Limit { limit, .. } => Failure::Refused(run.language.tree_too_large(limit)),
            _ => error.into(),
        };
        let mut tree = Tree::new(problem);
        let is_finished =
            self.follow(problem, run, |_, step| tree.record(step.event).map_err(explain))?;
        if self.rejected {
            tree = tree.with_rejected(is_finished).map_err(explain)?;
        }
        let mut labels = TreeLabels::default();
        labels.title = run.language.tree_title(self.algorithm, problem.size());
        labels.row = run.language.tree_row();
        labels.solution = run.language.tree_solution();
        labels.dead_end = run.language.tree_dead_end();
        labels.rejected = run.language.tree_rejected();
        labels.base = run.base();
        let drawn = if self.format == Format::Svg { Tree::to_svg } else { Tree::to_dot };
        Ok(output.write_all(drawn(&tree, &labels).as_bytes())?)
    }

    /// Passes on each step with its number from 1, as far as `--first` and `--limit` allow, and says
    /// whether the search came to its end.
    fn follow(
        &self,
        problem: &Problem,
        run: &Run,
        mut show: impl FnMut(u64, Step) -> Outcome,
    ) -> Outcome<bool> {
        let (mut steps, mut solved, mut stopped) = (0, false, None);
        self.algorithm.trace(problem, self.seed.unwrap_or(0), &run.control, |step| {
            if self.limit == Some(steps) {
                stopped = Some(Ok(()));
                return Break(());
            }
            steps += 1;
            solved |= step.event == Event::Solution;
            let shown = show(steps, step);
            if shown.is_ok() && !(solved && self.first) {
                return Continue(());
            }
            stopped = Some(shown);
            Break(())
        })?;
        if stopped.is_none() && !solved {
            let cause = contradiction(problem, run)?;
            run.remark(&cause.unwrap_or_else(|| run.language.trace_without_solution()));
        }
        stopped.map_or(Ok(true), |shown| shown.map(|()| false))
    }
}
