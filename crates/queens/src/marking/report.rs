//! What marking finds, and the interface of those that write it down.

use std::collections::BTreeSet;

use crate::notation::{Entry, ReadError};
use crate::{Faults, Placement, Problem, Verdict};

/// The verdict on a file, or on them all. The worst one counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    #[default]
    Valid,
    Unread,
    Invalid,
}

impl Mark {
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

impl Fault {
    pub(super) fn of_file(text: String) -> Self {
        Self { line: None, label: String::new(), text }
    }
}

#[derive(Default)]
pub struct Totals {
    pub mark: Mark,
    pub placements: u64,
    /// The sizes of the placements.
    pub sizes: BTreeSet<usize>,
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
    /// Records why the input was not read or judged to its end.
    pub fn add_error(&mut self, text: String) {
        self.error = Some(text.clone());
        self.add_fault(Mark::Unread, || Fault::of_file(text));
    }

    pub(super) fn add_fault(&mut self, mark: Mark, fault: impl FnOnce() -> Fault) {
        if mark > self.mark {
            (self.mark, self.first_fault) = (mark, Some(fault()));
        }
    }
}

/// The methods that do nothing serve a report that needs only the totals.
pub trait Report<E> {
    /// Each entry comes here before any verdict on it.
    fn entry(&mut self, _: &Entry) -> Result<(), E> {
        Ok(())
    }

    fn placement(&mut self, _: &Judged) -> Result<(), E> {
        Ok(())
    }

    /// An answer that does not fit its board.
    fn misfit(&mut self, _: &Entry, _: &ReadError) -> Result<(), E> {
        Ok(())
    }

    fn unread(&mut self, _: &Entry, _: &ReadError) -> Result<(), E> {
        Ok(())
    }

    /// For the caller of [`Rules::mark`](super::Rules::mark), once it has added any error.
    fn finish(&mut self, _: &Totals) -> Result<(), E> {
        Ok(())
    }
}
