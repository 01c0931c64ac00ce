//! Marks a file of answers, for `queens check` and the explorer alike.
//!
//! This is no part of the public API, and may change in any release.

#![allow(missing_docs, reason = "outside the public API")]

mod claims;
mod marker;
mod report;
mod wording;

use std::io::Read;

pub use self::report::{Fault, Judged, Mark, Report, Totals};
pub use self::wording::Wording;
use crate::notation::{ReadError, Reader};
use crate::{Control, Error, Problem};

/// How every file is marked.
pub struct Rules<'a> {
    pub reader: Reader,
    /// Without one, each placement is judged on a board of its own size.
    pub problem: Option<Problem>,
    /// Accept empty rows.
    pub partial: bool,
    /// Require every solution exactly once.
    pub all: bool,
    /// From this size, only say how many solutions are missing, by the published count.
    pub slow_from_size: Option<usize>,
    pub wording: Wording,
    pub control: &'a Control,
}

/// What the command and the page each do in their own way.
pub trait Caller {
    type Error: From<Error>;

    /// The error for a file that cannot be marked, for this cause.
    fn refuse(&self, cause: String) -> Self::Error;

    /// The line and the cause, and the setting that would settle it.
    fn describe(&self, error: &ReadError) -> String;

    /// Hears of the reader's choices, once the file is read.
    fn remarks(&self, reader: &Reader);

    /// The problem for a size that the rules do not fix.
    fn problem(&self, n: usize) -> Result<Problem, Self::Error> {
        Ok(Problem::new(n)?)
    }

    /// Runs the search for missing solutions, which may be long.
    fn search<T>(&self, _: &Problem, find: impl FnOnce() -> T) -> T {
        find()
    }
}

impl Rules<'_> {
    /// Marks one file. The totals cover the part of it that came before any error.
    pub fn mark<C: Caller>(
        &self,
        input: impl Read,
        caller: &C,
        report: &mut impl Report<C::Error>,
    ) -> (Totals, Result<(), C::Error>) {
        let mut marker = marker::Marker::new(self, caller);
        let outcome = marker.read(input, report).and_then(|()| marker.conclude());
        (marker.totals, outcome)
    }
}
