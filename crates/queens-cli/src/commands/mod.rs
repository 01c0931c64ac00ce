//! One file per command.

mod algorithm;
mod check;
mod cnf;
mod compare;
mod completions;
mod count;
mod draw;
mod estimate;
#[cfg(feature = "explorer")]
mod explore;
mod ledger;
mod list;
mod man;
mod puzzle;
mod slurm;
mod solve;
mod trace;

use clap::Subcommand;

use crate::failure::Outcome;
use crate::run::{Manner, Run};

#[derive(Subcommand)]
pub enum Command {
    Count(count::Count),
    Solve(solve::Solve),
    List(list::List),
    Check(check::Check),
    Draw(draw::Draw),
    Puzzle(puzzle::Puzzle),
    Trace(trace::Trace),
    Compare(compare::Compare),
    Estimate(estimate::Estimate),
    #[cfg(feature = "explorer")]
    Explore(explore::Explore),
    Ledger(ledger::LedgerCommand),
    Slurm(slurm::Slurm),
    Cnf(cnf::Cnf),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn manner(&self) -> Manner {
        match self {
            Self::Compare(_) => Manner::OwnTimeout,
            Self::Count(command) if command.ledger.is_given() => Manner::Saving,
            _ => Manner::Ordinary,
        }
    }

    /// The shared options that mean nothing here. A script may pass them to every command alike,
    /// so they get a remark and no refusal.
    fn idle_options(&self) -> &'static [&'static str] {
        match self {
            Self::Trace(_) | Self::Draw(_) => &["--threads"],
            Self::Cnf(_) => &["--threads"],
            #[cfg(feature = "explorer")]
            Self::Explore(_) => &["--threads", "--base", "--stats"],
            Self::Ledger(_) => &["--base"],
            Self::Completions(_) | Self::Man(_) => &["--threads", "--base", "--lang"],
            _ => &[],
        }
    }

    pub fn execute(self, run: &Run) -> Outcome {
        for option in run.options.given().filter(|option| self.idle_options().contains(option)) {
            run.remark(&run.language.idle_option(option));
        }
        match self {
            Self::Count(command) => command.execute(run),
            Self::Solve(command) => command.execute(run),
            Self::List(command) => command.execute(run),
            Self::Check(command) => command.execute(run),
            Self::Draw(command) => command.execute(run),
            Self::Puzzle(command) => command.execute(run),
            Self::Trace(command) => command.execute(run),
            Self::Compare(command) => command.execute(run),
            Self::Estimate(command) => command.execute(run),
            #[cfg(feature = "explorer")]
            Self::Explore(command) => command.execute(run),
            Self::Ledger(command) => command.execute(run),
            Self::Slurm(command) => command.execute(run),
            Self::Cnf(command) => command.execute(run),
            Self::Completions(command) => command.execute(run),
            Self::Man(command) => command.execute(run),
        }
    }
}
