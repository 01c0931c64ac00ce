//! The blocked squares of a problem, in whichever form takes less memory.

use super::bits::Bits;
use super::cover::Queen;
use crate::error::try_filled;
use crate::{Problem, Result};

pub(super) enum Blocked {
    None,
    /// Their columns row by row, and where each row's start.
    Listed {
        columns: Vec<u32>,
        starts: Vec<usize>,
    },
    /// A bit for each square.
    Mapped {
        n: usize,
        squares: Bits,
    },
}

impl Blocked {
    pub(super) fn new(problem: &Problem) -> Result<Self> {
        let (n, count) = (problem.size(), problem.blocked().len());
        if count == 0 {
            return Ok(Self::None);
        }
        if n.checked_mul(n).is_some_and(|squares| squares / 32 <= count) {
            let mut squares = Bits::new(n * n)?;
            problem.blocked().for_each(|square| _ = squares.insert(square.row * n + square.column));
            return Ok(Self::Mapped { n, squares });
        }
        let (mut columns, mut starts) = (try_filled(0, count)?, try_filled(0, n + 1)?);
        for (square, column) in problem.blocked().zip(&mut columns) {
            *column = square.column as u32;
            starts[square.row + 1] += 1;
        }
        (0..n).for_each(|row| starts[row + 1] += starts[row]);
        Ok(Self::Listed { columns, starts })
    }

    #[inline]
    pub(super) fn contains(&self, (row, column): Queen) -> bool {
        let row = row as usize;
        match self {
            Self::None => false,
            Self::Listed { columns, starts } => {
                columns[starts[row]..starts[row + 1]].binary_search(&column).is_ok()
            }
            Self::Mapped { n, squares } => squares.contains(row * n + column as usize),
        }
    }
}
