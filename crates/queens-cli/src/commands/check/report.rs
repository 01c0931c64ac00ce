//! What marking finds, and the interface of those that write it down.

use queens::notation::{Entry, ReadError};
use queens::{Faults, Placement, Problem, Verdict};

use crate::failure::{Failure, Outcome};

/// The verdict on a file, or on them all. The worst one counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    #[default]
    Valid,
    Unread,
    Invalid,
}

impl Mark {
    /// The exit code. The report has said why.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Valid => Ok(()),
            Self::Unread => Err(Failure::Refused(String::new())),
            Self::Invalid => Err(Failure::No(String::new())),
        }
    }

    pub fn name(self) -> &'static str {
        ["valid", "unread", "invalid"][self as usize]
    }
}

/// One placement and all that is known of it.
pub struct Judged<'a> {
    pub entry: &'a Entry,
    pub placement: &'a Placement,
    pub problem: &'a Problem,
    pub verdict: Verdict,
    pub is_valid: bool,
    /// The line of an earlier placement that is the same.
    pub repeats: Option<u64>,
}

/// A fault in words, which name its line if it has one.
#[derive(Clone)]
pub struct Fault {
    pub line: Option<u64>,
    pub label: String,
    pub text: String,
}

#[derive(Default)]
pub struct Totals {
    pub mark: Mark,
    pub placements: u64,
    pub valid: u64,
    /// Different placements among the valid ones.
    pub distinct: u64,
    pub unread_lines: u64,
    pub passed_over: u64,
    /// The stated sizes and totals that are wrong.
    pub false_claims: Vec<Fault>,
    /// With `--all`: each board size, and the solutions that were not given.
    pub missing: Vec<(usize, u128, Option<Faults<Placement>>)>,
    /// The first of the faults that decide the mark.
    pub first_fault: Option<Fault>,
    pub first_label: String,
    /// Why the input was not read or judged to its end.
    pub error: Option<String>,
}

impl Totals {
    pub fn add_fault(&mut self, mark: Mark, fault: impl FnOnce() -> Fault) {
        if mark > self.mark {
            (self.mark, self.first_fault) = (mark, Some(fault()));
        }
    }
}

/// The methods that do nothing serve a report that needs only the totals.
pub trait Report {
    /// Each entry comes here before any verdict on it.
    fn entry(&mut self, _: &Entry) -> Outcome {
        Ok(())
    }

    fn placement(&mut self, _: &Judged) -> Outcome {
        Ok(())
    }

    /// An answer that does not fit its board.
    fn misfit(&mut self, _: &Entry, _: &ReadError) -> Outcome {
        Ok(())
    }

    fn unread(&mut self, _: &Entry, _: &ReadError) -> Outcome {
        Ok(())
    }

    fn finish(&mut self, _: &Totals) -> Outcome {
        Ok(())
    }
}
