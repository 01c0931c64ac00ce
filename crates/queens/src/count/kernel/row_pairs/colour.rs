//! What the searches of one colour need to know: its squares, and the lists that are worth making.

use super::blocks::RowOrder;
use crate::count::quarters::{EVEN, HALF, ODD, Quarters, Set, bits, size};
use crate::simd::{Both, HeadLanes};

/// A row within the columns of one parity.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub(super) open: Set,
    /// For each column, a head that holds only that square.
    pub(super) squares: [Both<u32>; HALF],
}

/// One colour's squares in the even or the odd columns.
pub(super) struct Quarter {
    pub(super) rows: [Row; HALF],
    pub(super) order: RowOrder,
    /// For each column, the diagonals through its square in the first row. They count up with the rows.
    pub(super) first_diagonals: [Both<u8>; HALF],
    pub(super) columns: usize,
}

impl Quarter {
    /// A colour's quarters in the even columns and in the odd.
    pub(super) fn both<L: HeadLanes>(quarters: &Quarters, colour: usize) -> [Self; 2] {
        [EVEN, ODD].map(|parity| {
            let (row_parity, columns) = (parity ^ colour, quarters.lines(parity));
            let (mut rows, mut first_diagonals) = ([Row::default(); HALF], [[0; 2]; HALF]);
            for (index, first) in first_diagonals[..columns].iter_mut().enumerate() {
                let column = 2 * index + parity;
                *first = [column, quarters.n - 1 - column]
                    .map(|across| ((across + row_parity) / 2) as u8);
                for (i, row) in rows[..quarters.lines(row_parity)].iter_mut().enumerate() {
                    row.open = quarters.open(2 * i + row_parity, parity);
                    row.squares[index] = first.map(|first| L::bit(usize::from(first) + i));
                }
            }
            Self {
                rows,
                order: RowOrder::new(quarters, row_parity, parity),
                first_diagonals,
                columns,
            }
        })
    }
}

/// The sets of columns that a search must end on, and those that lead to them.
pub(super) struct Goals {
    /// By size, in rising order.
    pub(super) sets: Vec<Vec<Set>>,
    /// By set, the columns that lead on from it.
    pub(super) next_columns: Vec<Set>,
    /// By goal, its cell in a table.
    pub(super) cells: Vec<u16>,
}

impl Goals {
    /// Takes at least one set of so many columns, all of one size, in the order of their cells.
    pub(super) fn new(goals: Vec<Set>, columns: usize) -> Self {
        let (mut next_columns, mut cells) = (vec![0; 1 << columns], vec![0; 1 << columns]);
        (0..).zip(&goals).for_each(|(cell, &goal)| cells[usize::from(goal)] = cell);
        let mut sets = vec![Vec::new(); size(goals[0])];
        sets.push(goals);
        for len in (1..sets.len()).rev() {
            let (shorter, longer) = sets.split_at_mut(len);
            for &set in &longer[0] {
                for column in bits(set) {
                    let next = &mut next_columns[usize::from(set ^ 1 << column)];
                    if std::mem::replace(next, *next | 1 << column) == 0 {
                        shorter[len - 1].push(set ^ 1 << column);
                    }
                }
            }
            // Neighbours then share most of the lists that they are made from.
            shorter[len - 1].sort_unstable();
        }
        Self { sets, next_columns, cells }
    }
}
