//! What the reader has to say: entries, errors, and remarks on the choices that it made.

use std::fmt;

use super::{MAX_LISTED, Star};
use crate::messages::Language;
pub use crate::messages::ReadErrorKind as Kind;
use crate::{Error, Placement, Quantity};

pub type Reading<T = ()> = Result<T, ReadError>;

/// One or more lines of input, and what they were taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The first line, from 1.
    pub line: u64,
    /// The last line.
    pub last_line: u64,
    /// The label beside an answer, or else the start of the line. It may be empty.
    pub text: String,
    /// What the lines hold.
    pub kind: EntryKind,
}

/// The kinds of [`Entry`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EntryKind {
    /// Queens on a board.
    Placement(Placement),
    /// An answer that does not fit its board, and so is wrong.
    Invalid(ReadError),
    /// Lines that could not be understood. They may hold an answer.
    Unread(ReadError),
    /// A stated board size.
    Size(usize),
    /// A stated number of solutions.
    Total(u128),
    /// A stated number of solutions that no rotation or reflection makes alike.
    UniqueTotal(u128),
    /// Something that says how to read the boards: a base, or the header of a table.
    Header,
    /// Words that hold no answer.
    Title,
    /// A comment, or a key that cannot bear on the answer.
    Comment,
    /// Punctuation alone, such as `-----`.
    Separator,
}

impl EntryKind {
    /// Whether it is a title, a comment or a separator, which no verdict depends on.
    pub fn is_passed_over(&self) -> bool {
        matches!(self, Self::Title | Self::Comment | Self::Separator)
    }
}

/// The lines and the text of an entry.
#[derive(Clone, Default)]
pub struct Span {
    pub line: u64,
    pub last_line: u64,
    pub text: String,
}

impl Span {
    pub fn new(line: u64, last_line: u64, text: &str) -> Self {
        Self { line, last_line, text: excerpt(text) }
    }
}

/// Why input could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1, unless the fault is in the input as a whole.
    pub line: Option<u64>,
    /// The cause, in English.
    pub cause: String,
    /// The cause, with its particulars.
    pub kind: Kind,
    /// Whether [`Reader::with_size`](crate::notation::Reader::with_size) could settle the matter.
    pub wants_size: bool,
    /// Whether the only fault is that the input holds no board.
    pub is_boardless: bool,
}

impl ReadError {
    /// The line and the cause, in words.
    pub fn in_language(&self, language: Language) -> String {
        let cause = self.kind.in_language(language);
        self.line.map_or(cause.clone(), |line| language.at_line(line, cause))
    }

    pub(crate) fn at(line: u64, kind: impl Into<Kind>) -> Self {
        Self { line: Some(line), ..Self::whole(kind) }
    }

    pub(crate) fn whole(kind: impl Into<Kind>) -> Self {
        let kind = kind.into();
        let (cause, is_boardless) = (kind.in_language(Language::English), kind == Kind::NoBoard);
        Self { line: None, cause, kind, wants_size: false, is_boardless }
    }

    pub(crate) fn wanting_size(self) -> Self {
        Self { wants_size: true, ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.in_language(Language::English))
    }
}

impl std::error::Error for ReadError {}

pub fn refuse<T>(line: u64, kind: impl Into<Kind>) -> Reading<T> {
    Err(ReadError::at(line, kind))
}

pub fn limit(line: u64, what: Quantity, value: usize, most: usize) -> Reading {
    crate::error::within_limit(what, value, most).or_else(|error| refuse(line, error))
}

/// A piece of the input for a message: short, and safe to print.
pub fn excerpt(text: &str) -> String {
    const SHOWN: usize = 48;
    let printable = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
    let mut symbols = text.trim().chars().map(printable);
    let mut shown: String = symbols.by_ref().take(SHOWN).collect();
    shown.extend(symbols.next().map(|_| '…'));
    shown
}

/// A label without the punctuation that sets it off.
pub fn label(text: &str) -> String {
    let text = text.trim_start_matches([' ', '\t', ',', ';', '|']);
    excerpt(
        text.trim_end_matches([' ', '\t', ',', ';', '|', ':', '=', '>', '-', '(', '[', '{', '"']),
    )
}

/// Makes room in `items`, whose length the input decides.
pub fn reserve<T>(items: &mut Vec<T>, more: usize, line: u64) -> Reading {
    let bytes = (items.len() as u64 + more as u64) * size_of::<T>() as u64;
    // Doubling may ask for far more than is needed.
    items
        .try_reserve(more)
        .or_else(|_| items.try_reserve_exact(more.max(items.len() / 16)))
        .map_err(|_| ReadError::at(line, Error::Memory { bytes }))
}

/// Adds to a list of squares, of which there is a limited number.
pub fn push_listed<T>(items: &mut Vec<T>, item: T, line: u64) -> Reading {
    limit(line, Quantity::Squares, items.len() + 1, MAX_LISTED)?;
    reserve(items, 1, line).map(|()| items.push(item))
}

/// A choice that the reader made where the input allowed another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The first line where it made this choice, from 1.
    pub line: u64,
    /// The choice.
    pub kind: RemarkKind,
}

/// The kinds of [`Remark`]. Each displays as a sentence in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RemarkKind {
    /// A 0 in a list was read as an empty row.
    ZeroIsEmpty,
    /// A `*` in a grid was read as this.
    Star(Star),
    /// A grid has no queen, but has `x` or `#`, which block a square.
    OnlyBlocked,
    /// Squares were named without a board size, so the smallest board that holds them was taken.
    SmallestBoard,
    /// A list that counts up, above a grid without row numbers, was read as its column numbers.
    ColumnNumbers,
    /// A number was read as a title or a total.
    LoneNumber,
    /// A comment that looks like a placement was left out.
    CommentedOut,
    /// A grid has no usual symbol for a queen, so another was taken.
    OtherQueen,
    /// The first number of a list was read as its index.
    Index,
    /// A problem has a title, which was not used.
    Title,
    /// An answer that bears a name was judged at its own size, which is not that of the one above.
    OtherSize,
    /// Two numbers were read as the columns of the first two rows, and not as a square.
    FirstRows,
    /// A list with −1 for its empty rows was taken to be numbered from 1.
    FromOne,
}

impl RemarkKind {
    /// The choice, in words.
    pub fn in_language(self, language: Language) -> String {
        match self {
            Self::ZeroIsEmpty => language.zero_is_empty(),
            Self::Star(Star::Queen) => language.star_is_queen(),
            Self::Star(Star::Blocked) => language.star_is_blocked(),
            Self::Star(Star::Empty) => language.star_is_empty(),
            Self::OnlyBlocked => language.only_blocked(),
            Self::SmallestBoard => language.smallest_board(),
            Self::ColumnNumbers => language.column_numbers(),
            Self::LoneNumber => language.lone_number(),
            Self::CommentedOut => language.commented_out(),
            Self::OtherQueen => language.other_queen(),
            Self::Index => language.leading_index(),
            Self::Title => language.unused_title(),
            Self::OtherSize => language.judged_at_own_size(),
            Self::FirstRows => language.first_two_rows(),
            Self::FromOne => language.numbered_from_one(),
        }
    }
}

impl fmt::Display for RemarkKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.in_language(Language::English))
    }
}
