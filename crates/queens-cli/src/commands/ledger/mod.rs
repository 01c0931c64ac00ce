//! `queens ledger`, and the options that give `count` a ledger.

mod audit;
mod count;
mod merge;
mod repair;
mod status;

use std::fmt::Display;

use queens::ledger::LedgerError;

pub use self::count::LedgerOptions;
use crate::failure::{Ending, Failure, Outcome};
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
        match error {
            LedgerError::Count(error) => error.into(),
            LedgerError::Damaged(_) => Self::Refused(format!(
                "{error}\n`queens ledger repair DIR...` sets this aside, to be counted again"
            )),
            _ => Self::Refused(error.to_string()),
        }
    }
}

/// Runs of consecutive numbers, as in `3` and `7-9`.
pub fn ranges(ascending: impl Iterator<Item = u64>) -> impl Iterator<Item = String> {
    let mut numbers = ascending.peekable();
    std::iter::from_fn(move || {
        let first = numbers.next()?;
        let mut last = first;
        while let Some(next) = numbers.next_if_eq(&(last + 1)) {
            last = next;
        }
        Some(if first == last { first.to_string() } else { format!("{first}-{last}") })
    })
}

/// A value parser for numbers from 1.
pub fn positive(text: &str) -> Result<u64, String> {
    let number = crate::options::whole_number(text).ok().filter(|&number| number > 0);
    number.ok_or_else(|| "expected a whole number, 1 or more".to_owned())
}

/// "1 part" or "2 parts".
fn amount(count: u64, thing: impl Display) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
