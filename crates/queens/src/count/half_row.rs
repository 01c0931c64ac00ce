//! A row within the even or the odd columns, and the diagonals through its squares.

use crate::count::scheme::quarters::{Quarters, Set, holds, size};
use crate::{Control, Error};

/// Nodes are grown this many at a time, which bounds the memory.
const BATCH: usize = 128;

/// A set of one colour's diagonals: the rising ones in the low half, the falling ones in the high.
pub(crate) type Diagonals = u64;

/// Some rows' queens: the diagonals that they hold, and the columns that they leave.
pub(crate) type Node = (Diagonals, Set);

/// A row within the columns of one parity. Column i lies on diagonals i + `sum` and i + `difference`.
#[derive(Clone, Copy)]
pub(crate) struct HalfRow {
    pub(crate) row: usize,
    pub(crate) open: Set,
    pub(crate) sum: u32,
    pub(crate) difference: u32,
}

impl HalfRow {
    /// The rows of `set` in the order of search: central rows first, as they have the fewest choices.
    pub(crate) fn each(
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
    pub(crate) fn diagonals(&self, column: usize) -> Diagonals {
        (1 << self.sum | 1 << (32 + self.difference)) << column
    }

    /// The open columns that lie on none of the `held` diagonals.
    #[inline(always)]
    pub(crate) fn clear_of(&self, held: Diagonals) -> Set {
        self.open & !((held as u32 >> self.sum | (held >> 32) as u32 >> self.difference) as Set)
    }

    /// Writes every way to add this row to nodes of one depth, in order, and counts them.
    ///
    /// No branch depends on a square.
    #[inline(always)]
    pub(crate) fn add_to_each(&self, nodes: &[Node], children: &mut Vec<Node>) -> usize {
        let (choices, diagonals) =
            (nodes.first().map_or(0, |&(_, left)| size(left)), self.diagonals(0));
        children.resize(children.len().max(nodes.len() * choices), (0, 0));
        let (children, mut found) = (&mut children[..], 0);
        for &(held, left) in nodes {
            let (safe, mut untried) = (self.clear_of(held), left);
            for _ in 0..choices {
                let bit = untried & untried.wrapping_neg();
                untried ^= bit;
                children[found] = (held | (diagonals * u64::from(bit)), left ^ bit);
                found += usize::from(safe & bit != 0);
            }
        }
        found
    }
}

/// Gives `take` every way to add `rows` to the nodes, in the order of a depth-first search.
pub(crate) fn each_placement<E: From<Error>>(
    rows: &[HalfRow],
    nodes: &[Node],
    control: &Control,
    take: &mut dyn FnMut(&[Node]) -> Result<(), E>,
) -> Result<(), E> {
    let Some((row, later)) = rows.split_first() else { return take(nodes) };
    let mut children = Vec::new();
    for nodes in nodes.chunks(BATCH) {
        control.check_stop()?;
        let count = row.add_to_each(nodes, &mut children);
        each_placement(later, &children[..count], control, take)?;
    }
    Ok(())
}
