//! A row within the even or the odd columns, and the diagonals through its squares.

use crate::count::quarters::{Quarters, Set, holds};

/// A set of one colour's diagonals: the rising ones in the low half, the falling ones in the high.
pub(super) type Diagonals = u64;

/// A row within the columns of one parity. Column i lies on diagonals i + `sum` and i + `difference`.
#[derive(Clone, Copy)]
pub(super) struct HalfRow {
    pub(super) row: usize,
    pub(super) open: Set,
    pub(super) sum: u32,
    pub(super) difference: u32,
}

impl HalfRow {
    /// The rows of `set` in the order of search: central rows first, as they have the fewest choices.
    pub(super) fn each(
        quarters: &Quarters,
        set: Set,
        row_parity: usize,
        column_parity: usize,
    ) -> impl DoubleEndedIterator<Item = Self> {
        let rows = quarters.centre_out(row_parity).iter().filter(move |&&row| holds(set, row));
        rows.map(move |&row| Self {
            row,
            open: quarters.open(row, column_parity),
            sum: ((row + column_parity) / 2) as u32,
            difference: ((quarters.n - 1 - row + column_parity) / 2) as u32,
        })
    }

    /// The two diagonals through a column.
    #[inline(always)]
    pub(super) fn diagonals(&self, column: usize) -> Diagonals {
        (1 << self.sum | 1 << (32 + self.difference)) << column
    }

    /// The open columns that lie on none of the `held` diagonals.
    #[inline(always)]
    pub(super) fn clear_of(&self, held: Diagonals) -> Set {
        self.open & !((held as u32 >> self.sum | (held >> 32) as u32 >> self.difference) as Set)
    }
}
