//! Blocks: row sets that share a stem, which is all their rows but two.

use crate::count::scheme::quarters::{Quarters, Set, holds, size};
use crate::simd::MEMBERS;

/// Up to 16 of a colour's sets of rows in the odd columns.
#[derive(Clone)]
pub struct Block {
    /// The rows that they are searched on together.
    pub stem: Set,
    /// At least one.
    pub members: Vec<Set>,
}

/// Puts each of a colour's sets of rows in the odd columns into the first block that can take it.
///
/// A set of fewer than two rows is a block by itself, and all stem.
pub(crate) fn blocks(sets: impl Iterator<Item = Set>, order: &RowOrder) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for set in sets {
        let takes = |block: &&mut Block| {
            size(set) >= 2 && size(set & !block.stem) <= 2 && block.members.len() < MEMBERS
        };
        match blocks.iter_mut().find(takes) {
            Some(block) => {
                block.stem &= set;
                block.members.push(set);
            }
            None => blocks.push(Block { stem: set, members: vec![set] }),
        }
    }
    for block in &mut blocks {
        if let Some(rows) = size(block.members[0]).checked_sub(2) {
            block.stem = order.of(block.stem)[..rows].iter().map(|row| 1 << row).sum();
        }
    }
    blocks
}

/// The order in which a quarter's rows are placed: those with the fewest choices first.
pub(crate) struct RowOrder(pub(crate) Vec<usize>);

impl RowOrder {
    pub(crate) fn new(quarters: &Quarters, row_parity: usize, column_parity: usize) -> Self {
        // Central rows meet the longest diagonals.
        let mut rows = quarters.centre_out(row_parity).to_vec();
        rows.sort_by_key(|&row| size(quarters.open(row, column_parity)));
        Self(rows)
    }

    /// The bits of a set of rows, in this order.
    pub(super) fn of(&self, set: Set) -> Vec<usize> {
        self.0.iter().filter(|&&row| holds(set, row)).map(|row| row / 2).collect()
    }
}
