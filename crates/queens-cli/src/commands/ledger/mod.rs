//! `queens ledger`, and the options that give `count` a ledger.

mod audit;
mod count;
mod evidence;
mod merge;
mod repair;
mod status;

use std::fmt::Display;
use std::ops::RangeInclusive;

use queens::ledger::LedgerError;

pub use self::count::LedgerOptions;
use crate::failure::{Ending, Failure, Outcome};
use crate::files::Files;
use crate::language;
use crate::run::Run;

/// Inspect, join, audit and repair the ledgers of long counts
///
/// Examples:
///   queens count 24 --ledger run          start a long count, or resume it
///   queens ledger status run
///   queens ledger merge laptop server --into all
///   queens ledger audit run --parts 100
///   queens ledger repair run --host node17
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct LedgerCommand {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    Status(status::Status),
    Merge(merge::Merge),
    Audit(audit::Audit),
    Repair(repair::Repair),
}

impl LedgerCommand {
    pub fn files(&self) -> Files {
        match &self.action {
            Action::Status(action) => action.files(),
            Action::Merge(action) => action.files(),
            Action::Audit(action) => action.files(),
            Action::Repair(action) => action.files(),
        }
    }

    pub fn execute(self, run: &Run) -> Outcome<Ending> {
        match self.action {
            Action::Status(action) => action.execute(run),
            Action::Merge(action) => action.execute(run).map(|()| Ending::Done),
            Action::Audit(action) => action.execute(run),
            Action::Repair(action) => action.execute(run).map(|()| Ending::Done),
        }
    }
}

impl From<LedgerError> for Failure {
    fn from(error: LedgerError) -> Self {
        let say = language::chosen();
        let cause = error.in_language(say);
        match error {
            LedgerError::Count(error) => error.into(),
            LedgerError::Damaged(_) => Self::Refused(format!("{cause}\n{}", say.repair_advice())),
            _ => Self::Refused(cause),
        }
    }
}

/// A text names this many ranges of parts, and as many hosts. JSON has them all.
const SHOWN: usize = 12;

/// Runs of consecutive numbers.
pub fn ranges(ascending: impl Iterator<Item = u64>) -> impl Iterator<Item = RangeInclusive<u64>> {
    let mut numbers = ascending.peekable();
    std::iter::from_fn(move || {
        let first = numbers.next()?;
        let mut last = first;
        while let Some(next) = numbers.next_if_eq(&(last + 1)) {
            last = next;
        }
        Some(first..=last)
    })
}

/// As in `3` and `7-9`.
pub fn range_text(range: RangeInclusive<u64>) -> String {
    let (first, last) = range.into_inner();
    if first == last { first.to_string() } else { format!("{first}-{last}") }
}

/// "1 part" or "2 parts".
fn amount(count: u64, thing: impl Display) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
