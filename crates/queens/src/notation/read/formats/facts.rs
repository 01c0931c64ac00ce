//! The named parts of a problem, which JSON, Essence, ASP and CSV each spell in their own way.

use crate::Diagonal;
use crate::notation::read::board::{self, Board, Forbidden, Pair, Shape};
use crate::notation::read::names::{self, Name};
use crate::notation::read::report::{
    EntryKind, Kind, ReadError, Reading, Span, excerpt, push_listed, refuse,
};
use crate::notation::read::sequence::Sequence;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    Size,
    Queens,
    Blocked,
    /// Pairs of a number and a family, as in CSPLib.
    Diagonals,
    /// The excluded values of row + column, with both from 0.
    Sums,
    /// The excluded values of column − row.
    Differences,
    /// The length of one of the three lists above, in their order.
    Length(usize),
}

impl Fact {
    pub fn named(name: &str) -> Option<Self> {
        Some(match &*name.to_ascii_lowercase() {
            "init" => Self::Queens,
            "blocks" | "blocked" => Self::Blocked,
            "diags" => Self::Diagonals,
            "sumdiags" => Self::Sums,
            "diffdiags" => Self::Differences,
            "numdiags" => Self::Length(0),
            "numsum" => Self::Length(1),
            "numdiff" => Self::Length(2),
            _ if names::key(name) == Some(Name::Size) => Self::Size,
            _ => return None,
        })
    }

    /// How many numbers each of its values has.
    pub fn arity(self) -> usize {
        if matches!(self, Self::Queens | Self::Blocked | Self::Diagonals) { 2 } else { 1 }
    }
}

#[derive(Default)]
pub struct Facts {
    pub size: Option<(u64, i64)>,
    pub queens: Vec<Pair>,
    pub blocked: Vec<Pair>,
    diagonals: Vec<(Fact, Pair)>,
    lengths: Vec<(u64, usize, i64)>,
    pub has_lists: bool,
}

impl Facts {
    /// Adds one value of the fact called `name`.
    pub fn add(&mut self, fact: Fact, name: &str, line: u64, numbers: &[i64]) -> Reading {
        match (fact, numbers) {
            (Fact::Size, &[n]) if n >= 0 && self.size.is_none_or(|(_, size)| size == n) => {
                self.size = Some((line, n))
            }
            (Fact::Queens, &[row, column]) => {
                push_listed(&mut self.queens, (line, [row, column]), line)?
            }
            (Fact::Blocked, &[row, column]) => {
                push_listed(&mut self.blocked, (line, [row, column]), line)?
            }
            (Fact::Diagonals, &[number, family]) => {
                push_listed(&mut self.diagonals, (fact, (line, [number, family])), line)?
            }
            (Fact::Sums | Fact::Differences, &[number]) => {
                push_listed(&mut self.diagonals, (fact, (line, [number, 1])), line)?
            }
            (Fact::Length(list), &[length]) => {
                push_listed(&mut self.lengths, (line, list, length), line)?
            }
            _ => return Err(bad_value(fact, name, line)),
        }
        self.has_lists |= fact != Fact::Size;
        Ok(())
    }

    /// Declares the size, if there is one.
    pub fn declare(&self, sequence: &mut Sequence) -> Reading {
        let declare = |(line, n): (u64, i64)| {
            sequence.declare_size(Span::new(line, line, &format!("n = {n}")), n as u128)
        };
        self.size.map_or(Ok(()), declare)
    }

    /// The board, with its queens and then its blocked squares numbered from these bases.
    pub fn board(&self, line: u64, bases: [usize; 2], sequence: &Sequence) -> Reading<Board> {
        let n = sequence.size().ok_or_else(|| ReadError::at(line, Kind::NoSize).wanting_size())?;
        for &(line, list, stated) in &self.lengths {
            let fact = [Fact::Diagonals, Fact::Sums, Fact::Differences][list];
            let count = self.diagonals.iter().filter(|(other, _)| *other == fact).count();
            if count as i64 != stated {
                return refuse(line, Kind::OtherLength { stated, count });
            }
        }
        let diagonal = |&(fact, (line, [number, family])): &(Fact, Pair)| {
            let index = if fact == Fact::Differences {
                (n as i64 - 1).saturating_sub(number)
            } else {
                number
            };
            match usize::try_from(index).ok().filter(|index| index + 1 < 2 * n) {
                Some(index) if fact == Fact::Differences || family == 0 => {
                    Ok(Diagonal::Falling(index))
                }
                Some(index) if family == 1 => Ok(Diagonal::Rising(index)),
                _ => refuse(line, Kind::NoSuchDiagonal { number, n }),
            }
        };
        let blocked = board::squares(&self.blocked, [bases[1]; 2], n, "blocks")?;
        let diagonals = Some(self.diagonals.iter().map(diagonal).collect::<Reading<_>>()?);
        let board = Board::of_squares(
            n,
            Shape::Named,
            board::squares(&self.queens, [bases[0]; 2], n, "this list")?,
        );
        Ok(Board { forbidden: Some(Box::new(Forbidden { blocked, diagonals })), ..board })
    }

    /// Passes on the size and the board.
    pub fn finish(&self, span: Span, bases: [usize; 2], sequence: &mut Sequence) -> Reading {
        self.declare(sequence)?;
        match self.has_lists.then(|| self.board(span.line, bases, sequence)) {
            Some(Ok(board)) => sequence.board(span, board),
            Some(Err(error)) if matches!(error.kind, Kind::SquareOffBoard { .. }) => {
                sequence.note(span, EntryKind::Invalid(error))
            }
            Some(Err(error)) => sequence.note(span, EntryKind::Unread(error)),
            None => sequence.note(span, EntryKind::Header),
        }
    }
}

pub fn bad_value(fact: Fact, name: &str, line: u64) -> ReadError {
    let name = excerpt(name);
    ReadError::at(
        line,
        if fact.arity() == 2 { Kind::NotPairs { name } } else { Kind::BadValue { name } },
    )
}

/// Whether a name that is no fact may be passed over.
pub fn is_idle(name: &str) -> bool {
    matches!(names::key(name), Some(Name::Label | Name::Measure | Name::Idle))
}
