//! A board of up to 32 rows as one mask a row, on which a queen is cheap to try.

use super::quarters::{MAX_SIZE, Quarters};

/// A queen keeps her own square open, as the only one of her row and her column.
#[derive(Clone, Copy)]
pub(crate) struct OpenColumns {
    pub(crate) n: usize,
    pub(crate) rows: [u32; MAX_SIZE],
}

impl OpenColumns {
    pub(crate) fn of(quarters: &Quarters) -> Self {
        let open = |row| {
            (0..quarters.n)
                .filter(|&column| quarters.is_open(row, column))
                .map(|column| 1 << column)
                .sum()
        };
        Self { n: quarters.n, rows: std::array::from_fn(open) }
    }

    pub(crate) fn with_queen(mut self, row: usize, column: usize) -> Self {
        let queen = 1 << column;
        for (other, open) in self.rows.iter_mut().enumerate() {
            let gap = row.abs_diff(other);
            *open &= if gap == 0 { queen } else { !(queen | queen << gap | queen >> gap) };
        }
        self
    }

    /// Whether every row and every column has an open square.
    pub(crate) fn meets_every_line(&self) -> bool {
        let rows = &self.rows[..self.n];
        !rows.contains(&0)
            && rows.iter().fold(0, |all, open| all | open).count_ones() as usize == self.n
    }
}
