//! A board with its given queens and forbidden squares.

use std::collections::BTreeSet;

use super::{Diagonal, MAX_FREE_ROWS, Square, check_size};
use crate::error::within_limit;
use crate::{Constraint, Error, Quantity, Result};

/// What is to be solved: a board size, and any given queens, blocked squares and excluded diagonals.
///
/// Givens may contradict each other. That is a problem with no solution, not an error.
///
/// ```
/// use queens::{Problem, Square};
///
/// let mut problem = Problem::new(8)?;
/// problem.place(Square::new(0, 0))?;
/// problem.block(Square::new(1, 4))?;
/// assert!(problem.forbids(Square::new(1, 4)));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    n: usize,
    queens: BTreeSet<Packed>,
    blocked: BTreeSet<Packed>,
    excluded: BTreeSet<Diagonal>,
}

/// A square in half the space, as a problem can hold millions.
type Packed = (u32, u32);

fn unpack(&(row, column): &Packed) -> Square {
    Square::new(row as usize, column as usize)
}

impl Problem {
    /// The empty `n` × `n` board, for `n` up to 1,000,000,000.
    pub fn new(n: usize) -> Result<Self> {
        check_size(n)?;
        Ok(Self { n, queens: BTreeSet::new(), blocked: BTreeSet::new(), excluded: BTreeSet::new() })
    }

    /// Puts a queen on `square`. Every solution keeps it.
    pub fn place(&mut self, square: Square) -> Result<()> {
        self.queens.insert(self.pack(square).ok_or(self.off_board(Constraint::Queen))?);
        Ok(())
    }

    /// Keeps queens off `square`. Attacks still pass through it.
    pub fn block(&mut self, square: Square) -> Result<()> {
        self.blocked.insert(self.pack(square).ok_or(self.off_board(Constraint::BlockedSquare))?);
        Ok(())
    }

    /// Keeps queens off every square of `diagonal`.
    pub fn exclude(&mut self, diagonal: Diagonal) -> Result<()> {
        let (Diagonal::Rising(number) | Diagonal::Falling(number)) = diagonal;
        if number >= (2 * self.n).saturating_sub(1) {
            return Err(self.off_board(Constraint::Diagonal));
        }
        self.excluded.insert(diagonal);
        Ok(())
    }

    /// The number of rows and of columns.
    pub fn size(&self) -> usize {
        self.n
    }

    /// The given queens, row by row.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + Clone + '_ {
        self.queens.iter().map(unpack)
    }

    /// The blocked squares, row by row.
    pub fn blocked(&self) -> impl ExactSizeIterator<Item = Square> + Clone + '_ {
        self.blocked.iter().map(unpack)
    }

    /// The excluded diagonals, in order.
    pub fn excluded(&self) -> impl ExactSizeIterator<Item = Diagonal> + Clone + '_ {
        self.excluded.iter().copied()
    }

    /// Whether anything is given, blocked or excluded.
    pub fn is_constrained(&self) -> bool {
        !(self.queens.is_empty() && self.blocked.is_empty() && self.excluded.is_empty())
    }

    /// Whether `square` is blocked, on an excluded diagonal or off the board. Attacks do not count.
    pub fn forbids(&self, square: Square) -> bool {
        self.pack(square).is_none_or(|packed| self.blocked.contains(&packed))
            || square.diagonals(self.n).iter().any(|diagonal| self.excluded.contains(diagonal))
    }

    /// The number of rows without a given queen.
    pub(crate) fn free_rows(&self) -> usize {
        let mut last = None;
        self.n - self.queens.iter().filter(|(row, _)| last.replace(*row) != Some(*row)).count()
    }

    /// Refuses a problem that is too open to walk exhaustively.
    pub(crate) fn check_free_rows(&self) -> Result<()> {
        within_limit(Quantity::FreeRows, self.free_rows(), MAX_FREE_ROWS)
    }

    fn pack(&self, square: Square) -> Option<Packed> {
        square.is_on_board(self.n).then_some((square.row as u32, square.column as u32))
    }

    fn off_board(&self, what: Constraint) -> Error {
        Error::OffBoard { what, n: self.n }
    }
}
