//! The options that say what was asked of an answer.

use clap::Args;
use queens::Problem;
use queens::marking::Task;

use super::GivenOptions;
use crate::failure::Outcome;
use crate::options::positive;
use crate::run::Run;

#[derive(Args)]
#[command(
    next_help_heading = "The task [default: each board is a solution, and any total is right]"
)]
pub struct TaskOptions {
    /// Every solution must be there, once
    #[arg(long)]
    all: bool,
    /// The true total must be stated; also marks a table of sizes and totals
    #[arg(long)]
    total: bool,
    /// The boards must be the first K solutions in lexicographic order, in that order
    #[arg(long, value_name = "K", value_parser = positive::<usize>, allow_negative_numbers = true)]
    first: Option<usize>,
    /// There must be one board of each class under rotation and reflection
    #[arg(long)]
    unique: bool,
    /// Accept empty rows
    #[arg(long, conflicts_with_all = ["all", "first", "unique"])]
    partial: bool,
}

impl TaskOptions {
    /// The task, with the squares of `--place` and `--block`.
    pub fn task(
        &self,
        problem: Option<Problem>,
        givens: &GivenOptions,
        run: &Run,
    ) -> Outcome<Task> {
        let mut task = Task::new();
        [task.place, task.block] = givens.squares(problem.as_ref().map(Problem::size), run)?;
        (task.problem, task.first, task.partial) = (problem, self.first, self.partial);
        (task.all, task.total, task.unique) = (self.all, self.total, self.unique);
        Ok(task)
    }
}
