//! The named parts of a problem, which JSON, Essence and ASP each spell in their own way.

use super::board::squares;
use super::*;
use crate::Diagonal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    Queens,
    Blocked,
    /// Pairs of a number and a family, as in CSPLib.
    Diagonals,
    /// The excluded values of row + column, with both from 0.
    Sums,
    /// The excluded values of column − row.
    Differences,
    DiagonalsLength,
    SumsLength,
    DifferencesLength,
    Size,
}

impl Fact {
    pub fn named(name: &str) -> Option<Self> {
        Some(match &*name.to_ascii_lowercase() {
            "init" => Self::Queens,
            "blocks" | "blocked" => Self::Blocked,
            "diags" => Self::Diagonals,
            "sumdiags" => Self::Sums,
            "diffdiags" => Self::Differences,
            "numdiags" => Self::DiagonalsLength,
            "numsum" => Self::SumsLength,
            "numdiff" => Self::DifferencesLength,
            _ if names::key(name) == Some(Name::Size) => Self::Size,
            _ => return None,
        })
    }

    pub fn has_pairs(self) -> bool {
        matches!(self, Self::Queens | Self::Blocked | Self::Diagonals)
    }

    pub fn bad_value(self, name: &str, line: u64) -> ReadError {
        let name = excerpt(name);
        ReadError::at(
            line,
            if self.has_pairs() { Kind::NotPairs { name } } else { Kind::BadValue { name } },
        )
    }
}

#[derive(Default)]
pub struct Facts {
    /// The values of each fact. A single number is the first of its pair.
    values: [Vec<Pair>; 9],
    /// Whether it has more than a size, be it only an empty list.
    pub has_lists: bool,
}

impl Facts {
    pub fn of(&self, fact: Fact) -> &[Pair] {
        &self.values[fact as usize]
    }

    /// Adds one value of the fact called `name`.
    pub fn add(&mut self, fact: Fact, name: &str, line: u64, numbers: &[i64]) -> Reading {
        let is_size = |n| n >= 0 && self.of(fact).first().is_none_or(|&(_, [size, _])| size == n);
        let pair = match *numbers {
            [first, second] if fact.has_pairs() => [first, second],
            [only] if !fact.has_pairs() && (fact != Fact::Size || is_size(only)) => [only, 1],
            _ => return Err(fact.bad_value(name, line)),
        };
        self.has_lists |= fact != Fact::Size;
        push_listed(&mut self.values[fact as usize], (line, pair), line)
    }

    /// Declares the size, if there is one.
    pub fn declare(&self, sequence: &mut Sequence) -> Reading {
        let Some(&(line, [n, _])) = self.of(Fact::Size).first() else { return Ok(()) };
        sequence.declare_size(Span::new(line, line, &format!("n = {n}")), n as u128)
    }

    /// Passes on the size and the board.
    pub fn finish(&self, mut span: Span, bases: [usize; 2], sequence: &mut Sequence) -> Reading {
        // With no board to span them, the lines above the size need an entry of their own.
        if let Some(&(line, _)) = self.of(Fact::Size).first()
            && !self.has_lists
            && span.line < line
        {
            sequence.note(Span::new(span.line, line - 1, ""), EntryKind::Header)?;
            span.line = line;
        }
        self.declare(sequence)?;
        match self.has_lists.then(|| self.board(span.line, bases, sequence.size())) {
            Some(board) => sequence.board_or_fault(span, board),
            None => sequence.note(span, EntryKind::Header),
        }
    }

    /// The board, with its queens and then its blocked squares numbered from these bases.
    pub fn board(&self, line: u64, bases: [usize; 2], size: Option<usize>) -> Reading<Board> {
        let n = size.ok_or_else(|| ReadError::at(line, Kind::NoSize).wanting_size())?;
        let mut diagonals = Vec::new();
        for (fact, length) in [
            (Fact::Diagonals, Fact::DiagonalsLength),
            (Fact::Sums, Fact::SumsLength),
            (Fact::Differences, Fact::DifferencesLength),
        ] {
            let count = self.of(fact).len();
            if let Some(&(line, [stated, _])) =
                self.of(length).iter().find(|length| length.1[0] != count as i64)
            {
                return refuse(line, Kind::OtherLength { stated, count });
            }
            for &(line, [number, family]) in self.of(fact) {
                let difference = [(n as i64 - 1).saturating_sub(number), 0];
                let [index, family] =
                    if fact == Fact::Differences { difference } else { [number, family] };
                diagonals.push(match (usize::try_from(index), family) {
                    (Ok(index), 0) if index + 1 < 2 * n => Diagonal::Falling(index),
                    (Ok(index), 1) if index + 1 < 2 * n => Diagonal::Rising(index),
                    _ => return refuse(line, Kind::NoSuchDiagonal { number, n }),
                });
            }
        }
        let blocked = squares(self.of(Fact::Blocked), [bases[1]; 2], n, "blocks")?;
        let queens = squares(self.of(Fact::Queens), [bases[0]; 2], n, "this list")?;
        let forbidden = Some(Box::new(Forbidden { blocked, diagonals: Some(diagonals) }));
        Ok(Board { forbidden, ..Board::of_squares(n, Shape::Named, queens) })
    }
}
