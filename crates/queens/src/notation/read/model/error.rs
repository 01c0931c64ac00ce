//! Why input could not be read, and remarks on the choices that the reader made.

use std::fmt;

pub use crate::messages::{ReadErrorKind as Kind, RemarkKind};
use crate::{Error, Language, Quantity};

pub type Reading<T = ()> = Result<T, ReadError>;

/// Why input could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1, unless the fault is in the input as a whole.
    pub line: Option<u64>,
    /// The cause, with its particulars.
    pub kind: Kind,
}

impl ReadError {
    /// The line and the cause, in words.
    pub fn in_language(&self, language: Language) -> String {
        let cause = self.kind.in_language(language);
        self.line.map_or(cause.clone(), |line| language.at_line(line, cause))
    }

    pub(crate) fn at(line: u64, kind: impl Into<Kind>) -> Self {
        Self { line: Some(line), kind: kind.into() }
    }

    pub(crate) fn whole(kind: impl Into<Kind>) -> Self {
        Self { line: None, kind: kind.into() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.in_language(Language::English))
    }
}

impl std::error::Error for ReadError {}

/// A choice that the reader made where the input allowed another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The first line where it made this choice, from 1.
    pub line: u64,
    /// The choice.
    pub kind: RemarkKind,
}

pub type Remarks = Vec<Remark>;

/// Adds a remark, unless there is one of its kind.
pub fn remark(remarks: &mut Vec<Remark>, line: u64, kind: Option<RemarkKind>) {
    let kind = kind.filter(|&kind| remarks.iter().all(|remark| remark.kind != kind));
    remarks.extend(kind.map(|kind| Remark { line, kind }));
}

pub fn refuse<T>(line: u64, kind: impl Into<Kind>) -> Reading<T> {
    Err(ReadError::at(line, kind))
}

pub fn limit(line: u64, what: Quantity, value: usize, most: usize) -> Reading {
    crate::error::within_limit(what, value, most).or_else(|error| refuse(line, error))
}

/// Makes room in `items`, whose length the input decides.
pub fn reserve<T>(items: &mut Vec<T>, more: usize, line: u64) -> Reading {
    let bytes = (items.len() as u64 + more as u64) * size_of::<T>() as u64;
    // Doubling may ask for far more than is needed.
    let reserved = items.try_reserve(more);
    let reserved = reserved.or_else(|_| items.try_reserve_exact(more.max(items.len() / 16)));
    reserved.map_err(|_| ReadError::at(line, Error::Memory { bytes }))
}

pub fn not_understood(text: &str) -> Kind {
    Kind::NotUnderstood { text: excerpt(text) }
}

/// A piece of the input for a message.
pub fn excerpt(text: &str) -> String {
    const SHOWN: usize = 48;
    let (text, end) = (text.trim(), text.trim().char_indices().nth(SHOWN));
    let shown = end.map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]));
    if shown.contains(char::is_control) { shown.replace(char::is_control, " ") } else { shown }
}
