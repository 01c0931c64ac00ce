//! Tails: the placements of a colour's last few rows, as the vectors of [`Safe`] that test them.

use std::array;
use std::sync::OnceLock;

use super::queens::{Queens, placements};
use super::safe::{PARTS, Safe};
use super::table::COLUMNS;
use crate::count::half_row::{Diagonals, HalfRow};
use crate::count::scheme::quarters::{Set, bits};

/// The most column sets of a tail: there are 462 of 5 columns among 11.
pub(super) const MOST_SETS: usize = 512;

/// The tails that take the same columns.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct ColumnSet {
    /// The columns, or once picked, their cell.
    pub(super) columns: Set,
    pub(super) count: u16,
    pub(super) first: u32,
}

/// The tails of some rows.
pub(super) struct Tails {
    /// Sorted by their number of tails, so that the loop over those seldom changes its length.
    pub(super) sets: Vec<ColumnSet>,
    /// Each tail as offsets: its three squares, or if it is longer, its two halves.
    pub(super) tails: Vec<[u16; 3]>,
    /// For a longer tail, all its rows but two, and those two.
    pub(super) halves: Option<[Half; 2]>,
    /// For each 64 sets and each column, those that do not hold it. The last entry has them all.
    pub(super) without: Vec<[u64; COLUMNS + 1]>,
}

/// Some rows of a tail. Their offsets depend on no other row, so tails with a half in common share it.
pub(super) struct Half {
    pub(super) rows: Set,
    /// The placements of two rows and more: the columns, then the offset and those of two pieces.
    pub(super) parts: Vec<(Set, [u16; 3])>,
}

/// One colour's tails by their rows. Each is made by the first thread that needs it.
pub(super) type KnownTails = Vec<OnceLock<Box<Tails>>>;

impl Half {
    /// Numbers its parts from `first`. It gives each whole placement's columns, diagonals and offset too.
    fn new(rows: &[HalfRow], first: usize) -> (Self, Vec<(Set, Diagonals, u16)>) {
        let (mut parts, mut placed) = (Vec::new(), vec![(0, 0, Safe::ANYWHERE)]);
        for row in rows {
            for (columns, held, above) in std::mem::take(&mut placed) {
                for column in bits(row.clear_of(held) & !columns) {
                    let (longer, mut offset) = (columns | 1 << column, Safe::square(row, column));
                    if columns != 0 {
                        parts.push((longer, [Safe::part(first + parts.len()), above, offset]));
                        offset = Safe::part(first + parts.len() - 1);
                    }
                    placed.push((longer, held | row.diagonals(column), offset));
                }
            }
        }
        (Self { rows: rows.iter().map(|row| 1 << (row.row / 2)).sum(), parts }, placed)
    }
}

impl Tails {
    pub(super) fn new(rows: &[HalfRow]) -> Self {
        let (all, halves) = if rows.len() <= 3 { (short(rows), None) } else { long(rows) };
        let mut counts = vec![0; 1 << COLUMNS];
        all.iter().for_each(|&(columns, _)| counts[usize::from(columns)] += 1);
        let sets = (0..).zip(counts).map(|(columns, count)| ColumnSet { columns, count, first: 0 });
        let mut sets = Vec::from_iter(sets.filter(|set| set.count > 0));
        sets.sort_by_key(|set| set.count);
        let (mut next, mut end) = (vec![0; 1 << COLUMNS], 0);
        for set in &mut sets {
            (set.first, next[usize::from(set.columns)]) = (end, end as usize);
            end += u32::from(set.count);
        }
        let mut tails = vec![[0; 3]; all.len()];
        for (columns, tail) in all {
            tails[next[usize::from(columns)]] = tail;
            next[usize::from(columns)] += 1;
        }
        let without = |sets: &[ColumnSet], column: usize| {
            let lacks = |set: &ColumnSet| set.columns >> column & 1 == 0;
            sets.iter().rev().fold(0, |bits, set| bits << 1 | u64::from(lacks(set)))
        };
        let without =
            sets.chunks(64).map(|sets| array::from_fn(|column| without(sets, column))).collect();
        Self { sets, tails, halves, without }
    }
}

/// Each tail's columns and offsets.
type Unsorted = Vec<(Set, [u16; 3])>;

fn short(rows: &[HalfRow]) -> Unsorted {
    let square = |tail: &Queens, depth| {
        rows.get(depth).map_or(Safe::ANYWHERE, |row| Safe::square(row, tail.column(depth)))
    };
    let tail = |tail: &Queens| (tail.columns, array::from_fn(|depth| square(tail, depth)));
    placements(rows).iter().map(tail).collect()
}

fn long(rows: &[HalfRow]) -> (Unsorted, Option<[Half; 2]>) {
    let (upper, lower) = rows.split_at(rows.len() - 2);
    let ((upper, above), (lower, below)) = (Half::new(upper, 0), Half::new(lower, PARTS[0]));
    let (mut all, mut some) = (Vec::new(), vec![(0, [0; 3]); below.len()]);
    for (columns, held, offset) in above {
        let mut found = 0;
        for &(more_columns, more_held, other) in &below {
            some[found] = (columns | more_columns, [offset, other, 0]);
            found += usize::from((columns & more_columns == 0) & (held & more_held == 0));
        }
        all.extend_from_slice(&some[..found]);
    }
    (all, Some([upper, lower]))
}
