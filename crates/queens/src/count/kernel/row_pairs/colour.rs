//! What the searches of one colour need to know: its squares, and the lists that are worth making.

use std::array;

use super::blocks::RowOrder;
use crate::count::half_row::{Diagonals, HalfRow};
use crate::count::scheme::quarters::{EVEN, HALF, ODD, Quarters, Set, bits, size};
use crate::simd::{Head, HeadLanes, Part};

/// A row within the odd columns.
pub(super) struct Row<L: HeadLanes> {
    /// Among the rows of its parity.
    pub(super) number: usize,
    pub(super) open: Set,
    pub(super) squares: [Head<L>; HALF],
}

/// One colour's squares in the odd columns.
pub(super) struct Quarter<L: HeadLanes> {
    colour: usize,
    pub(super) rows: [Row<L>; HALF],
    pub(super) order: RowOrder,
    /// For each byte of a set of [`Diagonals`] and its value, the same diagonals as bits of a head.
    head_bits: Box<[[u32; 256]; 8]>,
}

impl<L: HeadLanes> Quarter<L> {
    pub(super) fn new(quarters: &Quarters, colour: usize) -> Self {
        let parity = ODD ^ colour;
        let rows = array::from_fn(|number| Row {
            number,
            open: quarters.open(2 * number + parity, ODD),
            squares: array::from_fn(|column| L::square(number, column)),
        });
        let mut head_bits = Box::new([[0; 256]; 8]);
        for (byte, table) in head_bits.iter_mut().enumerate() {
            for value in 1..256usize {
                let (way, bit) = (byte / 4, byte % 4 * 8 + value.trailing_zeros() as usize);
                // A half-row numbers the diagonals of the whole board, and the falling ones backwards.
                let last_falling = quarters.n.saturating_sub(parity) / 2 + 15;
                let diagonal = [bit.wrapping_sub(parity), last_falling.wrapping_sub(bit)][way];
                let own = if diagonal < 31 { L::bits([diagonal; 2])[way] } else { 0 };
                table[value] = table[value & (value - 1)] | own;
            }
        }
        Self { colour, rows, order: RowOrder::new(quarters, parity, ODD), head_bits }
    }

    /// These of the colour's rows in the even columns, with the fewest choices first.
    pub(super) fn seed_rows(&self, quarters: &Quarters, set: Set) -> Vec<HalfRow> {
        let mut rows = Vec::from_iter(HalfRow::each(quarters, set, self.colour, EVEN));
        rows.sort_by_key(|row| size(row.open));
        rows
    }

    /// The head of a seed that holds these diagonals.
    pub(super) fn head(&self, held: Diagonals) -> Head<L> {
        let mut head = [u32::MAX; 2];
        for (byte, value) in held.to_le_bytes().into_iter().enumerate() {
            head[byte / 4] &= !self.head_bits[byte][usize::from(value)];
        }
        Part::cut(head)
    }
}

/// It has an entry for every set of any board, so that the hot loops have no checks.
type BySet = Box<[u16; 1 << HALF]>;

fn by_set() -> BySet {
    vec![0; 1 << HALF].try_into().expect("the length is the array's")
}

/// The sets of odd columns that a search must end on, and those that lead to them.
pub(super) struct Goals {
    /// The goals, and so the cells of a table.
    pub(super) len: usize,
    /// The columns in a goal.
    pub(super) size: usize,
    /// The sets that have lists, in rising order, each with its next columns.
    pub(super) lists: Vec<(Set, Set)>,
    /// By set, the columns that lead on from it.
    pub(super) next_columns: BySet,
    /// By goal, its cell in a table.
    pub(super) cells: BySet,
}

impl Goals {
    /// Takes at least one set, all of one size, in the order of their cells.
    pub(super) fn new(goals: Vec<Set>, quarters: &Quarters) -> Self {
        let (sets, len) = (1 << quarters.lines(ODD), size(goals[0]));
        let (mut next_columns, mut cells) = (by_set(), by_set());
        (0..).zip(&goals).for_each(|(cell, &goal)| cells[usize::from(goal)] = cell);
        let mut lists = Vec::new();
        for set in (0..sets).rev() {
            let is_goal = usize::from(goals[usize::from(cells[set])]) == set;
            if !is_goal && next_columns[set] == 0 {
                continue;
            }
            bits(set as Set).for_each(|column| next_columns[set ^ 1 << column] |= 1 << column);
            // The last two rows need no lists, and a single row has no pair.
            if size(set as Set) + 2 <= len || len < 2 {
                lists.push((set as Set, next_columns[set]));
            }
        }
        lists.reverse();
        Self { len: goals.len(), size: len, lists, next_columns, cells }
    }
}
