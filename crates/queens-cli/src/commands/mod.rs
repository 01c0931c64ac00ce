//! One file per command.

mod algorithm;
mod check;
mod cnf;
mod compare;
mod completions;
mod count;
mod devices;
mod draw;
mod estimate;
#[cfg(feature = "explorer")]
mod explore;
mod ledger;
mod list;
mod man;
mod puzzle;
mod scheme;
mod slurm;
mod solve;
mod test;
mod trace;

use clap::Subcommand;

use crate::failure::{Ending, Outcome};
use crate::files::Files;
use crate::run::{Manner, Run};

#[derive(Subcommand)]
pub enum Command {
    Count(count::Count),
    Solve(solve::Solve),
    List(list::List),
    Check(check::Check),
    Test(test::Test),
    Draw(draw::Draw),
    Puzzle(puzzle::Puzzle),
    Trace(trace::Trace),
    Compare(compare::Compare),
    Estimate(estimate::Estimate),
    #[cfg(feature = "explorer")]
    Explore(explore::Explore),
    Ledger(ledger::LedgerCommand),
    Slurm(slurm::Slurm),
    Devices(devices::Devices),
    Cnf(cnf::Cnf),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn manner(&self) -> Manner {
        match self {
            Self::Compare(_) | Self::Test(_) => Manner::OwnTimeout,
            Self::Count(command) if command.ledger.is_given() => Manner::Saving,
            _ => Manner::Ordinary,
        }
    }

    /// What the command reads and writes, apart from its output.
    pub fn files(&self) -> Files {
        match self {
            Self::Count(command) => command.files(),
            Self::Solve(command) => command.files(),
            Self::List(command) => command.files(),
            Self::Check(command) => command.files(),
            Self::Test(command) => command.files(),
            Self::Draw(command) => command.files(),
            Self::Puzzle(command) => command.files(),
            Self::Trace(command) => command.files(),
            Self::Compare(command) => command.files(),
            Self::Estimate(command) => command.files(),
            Self::Ledger(command) => command.files(),
            Self::Slurm(command) => command.files(),
            Self::Cnf(command) => command.files(),
            #[cfg(feature = "explorer")]
            Self::Explore(_) => Files::default(),
            Self::Devices(_) | Self::Completions(_) | Self::Man(_) => Files::default(),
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
            Self::Devices(_) => &["--threads", "--base"],
            Self::Completions(_) | Self::Man(_) => &["--threads", "--base", "--lang"],
            _ => &[],
        }
    }

    /// `definition` gives the whole command line, which the man page and completions describe.
    pub fn execute(self, run: &Run, definition: fn() -> clap::Command) -> Outcome<Ending> {
        for option in run.options.given().filter(|option| self.idle_options().contains(option)) {
            run.remark(&run.language.idle_option(option));
        }
        let done = |()| Ending::Done;
        match self {
            Self::Count(command) => command.execute(run),
            Self::Solve(command) => command.execute(run),
            Self::List(command) => command.execute(run),
            Self::Check(command) => command.execute(run),
            Self::Test(command) => command.execute(run),
            Self::Draw(command) => command.execute(run).map(done),
            Self::Puzzle(command) => command.execute(run).map(done),
            Self::Trace(command) => command.execute(run).map(done),
            Self::Compare(command) => command.execute(run).map(done),
            Self::Estimate(command) => command.execute(run),
            #[cfg(feature = "explorer")]
            Self::Explore(command) => command.execute(run).map(done),
            Self::Ledger(command) => command.execute(run),
            Self::Slurm(command) => command.execute(run).map(done),
            Self::Devices(command) => command.execute(run).map(done),
            Self::Cnf(command) => command.execute(run).map(done),
            Self::Completions(command) => command.execute(run, definition()).map(done),
            Self::Man(command) => command.execute(run, definition()).map(done),
        }
    }
}
