//! What marking finds.

use std::collections::BTreeSet;

use crate::notation::{Entry, ReadError, ReadErrorKind, Remark};
use crate::{Line, Placement, Problem, Square, Verdict};

/// The verdict on an answer, or on several. The worst one counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// It does all that the task asks.
    #[default]
    Valid,
    /// No fault was found, but some of it could not be read or judged.
    Unread,
    /// It has a fault.
    Invalid,
}

impl Mark {
    /// `valid`, `unread` or `invalid`.
    pub fn name(self) -> &'static str {
        ["valid", "unread", "invalid"][self as usize]
    }
}

/// All that is known of one file of answers. [`Wording`](super::Wording) puts it into words.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The verdict.
    pub mark: Mark,
    /// The number of boards. One that is given both as a grid and as a list counts once.
    pub boards: u64,
    /// How many of them are solutions, or under [`Task::partial`](super::Task::partial) break no rule.
    pub valid: u64,
    /// How many of the valid ones differ.
    pub distinct: u64,
    /// The sizes of the boards, or without any, of the totals.
    pub sizes: BTreeSet<usize>,
    /// The label of the first board.
    pub label: String,
    /// The lines that could not be read.
    pub unread_lines: u64,
    /// The lines that are titles, comments or separators.
    pub passed_over: u64,
    /// The first of the faults that decide the mark.
    pub first_fault: Option<Fault>,
    /// The faults of the answer as a whole: its totals, its order and its size.
    pub faults: Vec<Fault>,
    /// For each size, where every solution or every class was asked for.
    pub missing: Vec<Missing>,
    /// At most three likely mistakes, the likeliest first.
    pub diagnosis: Vec<Finding>,
    /// The choices that the reader made.
    pub remarks: Vec<Remark>,
    /// Why the input was not read or judged to its end.
    pub error: Option<ReadError>,
}

impl Report {
    /// The report on input that could not be marked at all.
    pub fn of_error(kind: ReadErrorKind) -> Self {
        let mut report = Self::default();
        report.stop(ReadError::whole(kind));
        report
    }

    pub(super) fn stop(&mut self, error: ReadError) {
        self.note(|| Fault::new(error.line, FaultKind::Unread(error.kind.clone())), Mark::Unread);
        self.error = Some(error);
    }

    pub(super) fn note(&mut self, fault: impl FnOnce() -> Fault, mark: Mark) {
        if mark > self.mark {
            (self.mark, self.first_fault) = (mark, Some(fault()));
        }
    }

    pub(super) fn add_fault(&mut self, fault: Fault) {
        self.note(|| fault.clone(), Mark::Invalid);
        self.faults.push(fault);
    }
}

/// The solutions of one size that an answer lacks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Missing {
    /// The size.
    pub n: usize,
    /// How many. From n = 30 the number of solutions is unknown, and far more than any file holds.
    pub count: Option<u128>,
    /// The first 20 of them, or where classes were asked for, one board of each.
    pub first: Vec<Placement>,
}

/// Something that keeps an answer from passing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault {
    /// Its line, from 1, if it has one.
    pub line: Option<u64>,
    /// The label of its board, if that has one.
    pub label: String,
    /// What is wrong.
    pub kind: FaultKind,
}

impl Fault {
    pub(super) fn new(line: Option<u64>, kind: FaultKind) -> Self {
        Self { line, label: String::new(), kind }
    }
}

/// The kinds of [`Fault`].
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum FaultKind {
    /// A board is no solution. A `placement` of more than 64 rows is not kept.
    Board { placement: Option<Placement>, verdict: Box<Verdict> },
    /// An answer does not fit its board.
    Misfit(ReadErrorKind),
    /// Something could not be read or judged.
    Unread(ReadErrorKind),
    /// A board is that of the line `first` again.
    Repeat { first: u64 },
    /// A board is a rotation or a reflection of that of the line `first`.
    SameClass { first: u64 },
    /// So many solutions, or so many of their `classes`, are missing.
    Missing { n: usize, count: Option<u128>, classes: bool },
    /// The board of this `number`, from 1, is not the solution of that number.
    Order { number: usize, wanted: Placement, found: Placement },
    /// The first few solutions were asked for, and another number of boards was given.
    Number { n: usize, wanted: u64, found: u64 },
    /// A stated total is wrong.
    Total { n: usize, wanted: u128, found: u128 },
    /// The total was asked for, and none is stated.
    NoTotal { n: usize, wanted: Option<u128> },
    /// There is no board, though a solution exists.
    NoBoard { n: usize },
    /// The answer is of size `found`, and its class of size `wanted`.
    ClassSize { wanted: usize, found: usize },
}

/// What a [`Marker`](super::Marker) meets, in the order of the input.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// What some lines were taken for. It comes before any verdict on them.
    Entry(&'a Entry),
    /// The verdict on a board.
    Board(&'a Judged<'a>),
    /// An answer that does not fit its board.
    Misfit(&'a Entry, &'a ReadError),
    /// Lines that could not be read.
    Unread(&'a ReadError),
}

/// One board and all that is known of it.
#[non_exhaustive]
pub struct Judged<'a> {
    /// Where it stands, and its label.
    pub entry: &'a Entry,
    /// Its queens.
    pub placement: &'a Placement,
    /// The problem that it answers.
    pub problem: &'a Problem,
    /// Its attacks and other faults.
    pub verdict: Verdict,
    /// Whether it breaks no rule.
    pub is_valid: bool,
    /// The line of an earlier board that is the same.
    pub repeats: Option<u64>,
    /// Why the task does not allow it, though it breaks no rule.
    pub objection: Option<FaultKind>,
}

impl Judged<'_> {
    /// Whether it counts against the answer.
    pub fn is_fault(&self) -> bool {
        !self.is_valid || self.objection.is_some()
    }
}

/// A pattern in the faults of a whole answer, which points to a mistake in the program that printed it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What was seen.
    pub pattern: Pattern,
    /// How many boards show it, be they wrong, repeated or missing.
    pub boards: u64,
    /// One of them.
    pub example: Option<Placement>,
    /// The line of the example or of the total, if it stands in the answer.
    pub line: Option<u64>,
}

/// The kinds of [`Finding`]. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Pattern {
    /// All attacks lie on diagonals of this direction.
    OneDirection(Line),
    /// No attack is between rows that are less than this far apart.
    DistantRows(usize),
    /// Every attack involves this row.
    OneRow(usize),
    /// Every attack involves the queen of this column, in a program that fills column after column.
    OneColumn(usize),
    /// All attacks lie along columns.
    SharedColumns,
    /// All attacks lie along rows.
    SharedRows,
    /// Every order of the columns is listed.
    NoDiagonals,
    /// Every wrong board has no queen in this row, and no other fault.
    EmptyRow(usize),
    /// Every wrong board has more queens than rows.
    ExtraQueens,
    /// The missing solutions are exactly those with a queen on the squares from `first` to `last` of one line.
    MissingSquare { first: Square, last: Square },
    /// The same boards come again and again.
    Repeats,
    /// The boards are the first so many solutions, and the rest are missing.
    StopsEarly(u64),
    /// No board is wrong, and the total is twice, half, or one off the true one, or the number of `classes`.
    WrongTotal { wanted: u128, found: u128, classes: bool },
    /// Every board is of size `found`.
    WrongSize { wanted: usize, found: usize },
}

impl Pattern {
    /// Its name in JSON, such as `one-direction`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::OneDirection(_) => "one-direction",
            Self::DistantRows(_) => "distant-rows",
            Self::OneRow(_) => "one-row",
            Self::OneColumn(_) => "one-column",
            Self::SharedColumns => "shared-columns",
            Self::SharedRows => "shared-rows",
            Self::NoDiagonals => "no-diagonals",
            Self::EmptyRow(_) => "empty-row",
            Self::ExtraQueens => "extra-queens",
            Self::MissingSquare { .. } => "missing-square",
            Self::Repeats => "repeats",
            Self::StopsEarly(_) => "stops-early",
            Self::WrongTotal { .. } => "wrong-total",
            Self::WrongSize { .. } => "wrong-size",
        }
    }
}
