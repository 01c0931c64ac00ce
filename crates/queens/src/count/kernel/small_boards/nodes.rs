//! Lists of nodes that wait to enter a stage of the batched search.

use std::ops::Range;

use super::levels::{AddRoots, Level};
use crate::Backend;
use crate::count::half_row::{Diagonals, HalfRow};
use crate::count::scheme::quarters::{HALF, Set};
use crate::simd::LANES;

/// The rows that the nodes of a level carry. The counts are from the first of them.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub(super) carried: &'a [HalfRow],
    pub(super) to_place: usize,
    /// A node dies when one of these has no square left.
    pub(super) needed: usize,
}

impl Rows<'_> {
    pub(super) fn after(self, placed: usize) -> Self {
        Self {
            carried: &self.carried[placed..],
            to_place: self.to_place - placed,
            needed: self.needed - placed,
        }
    }
}

/// Nodes as parallel arrays, like a [`Level`] of any length.
#[derive(Default)]
pub(super) struct Nodes {
    taken: Vec<u16>,
    /// By half the row's number. Only the rows in use are filled.
    open: [Vec<Set>; HALF],
}

impl Nodes {
    pub(super) fn len(&self) -> usize {
        self.taken.len()
    }

    pub(super) fn clear(&mut self) {
        self.open.iter_mut().chain([&mut self.taken]).for_each(Vec::clear);
    }

    /// Makes a node of each seed, which has taken no column but may carry the number of its lane.
    #[inline(always)]
    pub(super) fn set_to_seeds(
        &mut self,
        rows: impl Iterator<Item = HalfRow>,
        seeds: &[Diagonals],
        taken: impl Fn(Diagonals) -> u16,
    ) {
        let rising: Vec<u32> = seeds.iter().map(|&held| held as u32).collect();
        let falling: Vec<u32> = seeds.iter().map(|&held| (held >> 32) as u32).collect();
        self.taken.clear();
        self.taken.extend(seeds.iter().map(|&seed| taken(seed)));
        for row in rows {
            let open = &mut self.open[row.row / 2];
            open.resize(seeds.len(), 0);
            for ((open, rising), falling) in open.iter_mut().zip(&rising).zip(&falling) {
                *open = row.open & !((rising >> row.sum | falling >> row.difference) as Set);
            }
        }
    }

    pub(super) fn add_level(&mut self, level: &Level, rows: &[HalfRow]) {
        self.taken.extend_from_slice(&level.taken.0[..level.count]);
        for (field, row) in level.open.iter().zip(rows) {
            self.open[row.row / 2].extend_from_slice(&field.0[..level.count]);
        }
    }

    /// Adds at most a batch of the nodes to `level`, with these of their rows.
    pub(super) fn add_roots(
        &self,
        nodes: Range<usize>,
        rows: Rows,
        level: &mut Level,
        backend: Backend,
    ) {
        let mut copied = nodes.clone();
        if let ([a, b, c], 3) = (rows.carried, rows.needed) {
            // Most heads have no square left in one of a tail's rows, so they are sifted.
            let fields =
                [&self.taken, &self.open[a.row / 2], &self.open[b.row / 2], &self.open[c.row / 2]];
            copied.start += nodes.len() / LANES * LANES;
            let fields = fields.map(|field| &field[nodes.start..copied.start]);
            backend.run(AddRoots { level, fields });
            if copied.is_empty() {
                return;
            }
        }
        let places = level.count..level.count + copied.len();
        level.count = places.end;
        level.taken.0[places.clone()].copy_from_slice(&self.taken[copied.clone()]);
        for (field, row) in level.open.iter_mut().zip(rows.carried) {
            field.0[places.clone()].copy_from_slice(&self.open[row.row / 2][copied.clone()]);
        }
    }
}
