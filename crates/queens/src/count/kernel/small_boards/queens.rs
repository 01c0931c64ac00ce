//! The placements of a few rows in the odd columns.

use crate::count::half_row::{Diagonals, HalfRow};
use crate::count::scheme::quarters::{Set, bits};

/// The most rows in a stem or a tail.
pub(super) const MOST_QUEENS: usize = 5;

/// A placement of some rows in the odd columns: a stem or a tail.
#[derive(Clone, Copy, Default)]
pub(super) struct Queens {
    pub(super) columns: Set,
    pub(super) held: Diagonals,
    order: [u8; MOST_QUEENS],
}

impl Queens {
    pub(super) fn column(&self, depth: usize) -> usize {
        self.order[depth].into()
    }
}

/// Every placement of these rows, sorted by its columns.
pub(super) fn placements(rows: &[HalfRow]) -> Vec<Queens> {
    let mut placements = vec![Queens::default()];
    for (depth, row) in rows.iter().enumerate() {
        let mut longer = Vec::with_capacity(placements.len() * 8);
        for placement in placements {
            for column in bits(row.clear_of(placement.held) & !placement.columns) {
                let mut order = placement.order;
                order[depth] = column as u8;
                longer.push(Queens {
                    columns: placement.columns | 1 << column,
                    held: placement.held | row.diagonals(column),
                    order,
                });
            }
        }
        placements = longer;
    }
    placements.sort_unstable_by_key(|placement| placement.columns);
    placements
}
