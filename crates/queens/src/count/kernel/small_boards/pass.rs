//! One pass over one colour: its seeds, and the row sets that are searched from them.

use super::table::{Cell, Places, Target};
use super::tails::{KnownTails, Tails};
use crate::Control;
use crate::count::half_row::HalfRow;
use crate::count::scheme::quarters::{ODD, Quarters, Set};

/// What both searches need to know of the colour.
pub(super) struct Pass<'a> {
    pub(super) quarters: &'a Quarters,
    pub(super) control: &'a Control,
    /// The parity of the rows that take the even columns: even for white, odd for black.
    pub(super) seed_parity: usize,
    pub(super) places: &'a Places,
    /// White's odd columns in each cell of a table.
    pub(super) cells: &'a [Set],
    pub(super) known_tails: &'a KnownTails,
}

impl Pass<'_> {
    /// This colour's odd columns in each cell of a table.
    pub(super) fn taken_columns(&self) -> impl Iterator<Item = Set> {
        let flip = if self.seed_parity == ODD { self.quarters.all(ODD) } else { 0 };
        self.cells.iter().map(move |set| set ^ flip)
    }

    /// These searched rows within the odd columns, in the order of search.
    pub(super) fn rows(&self, set: Set) -> impl DoubleEndedIterator<Item = HalfRow> {
        HalfRow::each(self.quarters, set, 1 - self.seed_parity, ODD)
    }

    pub(super) fn tails(&self, rows: Set) -> &Tails {
        let new = || Box::new(Tails::new(&Vec::from_iter(self.rows(rows))));
        self.known_tails[usize::from(rows)].get_or_init(new)
    }

    /// Divides each target's rows, with up to `tail_len` in the tail.
    pub(super) fn members<'a, 'b, T>(
        &self,
        targets: &'a mut [Target<'b, T>],
        tail_len: usize,
    ) -> Vec<Member<'a, 'b, T>> {
        let member = |target: &'a mut Target<'b, T>| {
            let tail: Set =
                self.rows(target.rows).rev().take(tail_len).map(|row| 1 << (row.row / 2)).sum();
            Member { stem: target.rows ^ tail, tail, target }
        };
        targets.iter_mut().map(member).collect()
    }
}

/// A target with its rows divided: the central ones, which its neighbours often share, and the rest.
pub(super) struct Member<'a, 'b, T = Cell> {
    pub(super) stem: Set,
    pub(super) tail: Set,
    pub(super) target: &'a mut Target<'b, T>,
}

impl<T> Member<'_, '_, T> {
    pub(super) fn shares_stem(&self, other: &Self) -> bool {
        self.stem == other.stem
    }
}
