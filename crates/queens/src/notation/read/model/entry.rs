//! What each line of answers was taken for.

use super::error::ReadError;
use crate::Placement;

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
    /// For a placement, whether it was drawn as a grid.
    pub(crate) is_grid: bool,
    /// For a title, its whole numbers that are no measures.
    pub(crate) numbers: Vec<u128>,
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
    /// A lone number: the size, the number of the next board, or the total.
    Number(u128),
    /// Something that says how to read the boards, such as the header of a table.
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
