//! A tile as each colour sees it: its row sets, their seeds, and their weights.

use std::ops::Range;

use super::seeds::{FindSeeds, Seeds};
use super::table::{SIDE_LANES, Target, Weights};
use crate::Backend;
use crate::count::half_row::HalfRow;
use crate::count::scheme::quarters::{BLACK, EVEN, ODD, Set, WHITE, size};
use crate::count::scheme::{ColourSplit1, Tile, Tiling};

/// Row sets go by their numbers in the tile.
pub(super) struct Task<'a> {
    pub(super) scheme: &'a ColourSplit1,
    tile: &'a Tile,
    /// White's odd columns in each cell of a table.
    pub(super) cells: &'a [Set],
    /// By set of even rows.
    weights: Vec<Weights>,
}

impl<'a> Task<'a> {
    pub(super) fn new(scheme: &'a ColourSplit1, tile: &'a Tile, cells: &'a [Set]) -> Self {
        let weights = tile.even_rows.iter().map(|&rows| Weights::new(scheme, tile, cells, rows));
        Self { scheme, tile, cells, weights: weights.collect() }
    }

    /// White's sets of the rows in which a colour has its seeds. The other colour searches those rows.
    pub(super) fn rows(&self, colour: usize) -> &'a [Set] {
        if colour == WHITE { &self.tile.even_rows } else { &self.tile.odd_rows }
    }

    /// A colour's lines, given white's of this parity.
    fn own(&self, colour: usize, set: Set, parity: usize) -> Set {
        if colour == BLACK { set ^ self.scheme.quarters().all(parity) } else { set }
    }

    /// A colour's number of seed rows, and of searched rows.
    pub(super) fn sizes(&self, colour: usize) -> [usize; 2] {
        [colour, 1 - colour].map(|parity| size(self.own(colour, self.rows(parity)[0], parity)))
    }

    /// The weight of a colour's seed rows and searched rows, and the weights of their columns.
    pub(super) fn weights(&self, colour: usize, seeds: usize, searched: usize) -> (u32, &Weights) {
        let [even, odd] = if colour == WHITE { [seeds, searched] } else { [searched, seeds] };
        let [even_rows, odd_rows] = [self.rows(EVEN)[even], self.rows(ODD)[odd]];
        (self.scheme.rows(even_rows, odd_rows), &self.weights[even])
    }

    /// Finds the seeds in these sets of a colour's rows, for the lanes that can have weight.
    pub(super) fn find_seeds(
        &self,
        seeds: &mut Seeds,
        colour: usize,
        sides: Range<usize>,
        backend: Backend,
    ) {
        seeds.clear();
        for (side, number) in sides.enumerate() {
            let weights =
                if colour == WHITE { &self.weights[number..=number] } else { &self.weights };
            let first_lane = weights.iter().map(Weights::first_lane).min().unwrap_or(0);
            let columns = self.tile.even_columns.iter().map(|&set| self.own(colour, set, EVEN));
            let set = self.own(colour, self.rows(colour)[number], colour);
            let rows = Vec::from_iter(HalfRow::each(self.scheme.quarters(), set, colour, EVEN));
            let columns = (side * SIDE_LANES..).zip(columns).skip(first_lane);
            backend.run(FindSeeds { seeds, rows: &rows, columns });
        }
    }

    /// Gives each of a colour's searched row sets a table, and leaves out those with no weight on any side.
    pub(super) fn targets<'b, T>(
        &self,
        colour: usize,
        sides: Range<usize>,
        tables: &'b mut [T],
    ) -> Vec<Target<'b, T>> {
        let target = |(searched, (&rows, table))| {
            let weights = sides.clone().map(|side| self.weights(colour, side, searched));
            let weighty = weights.filter(|&(factor, _)| factor > 0);
            let first_cell = weighty.map(|(_, weights)| weights.tied_cells.start).min()?;
            Some(Target { rows: self.own(colour, rows, 1 - colour), table, first_cell })
        };
        let all = self.rows(1 - colour).iter().zip(tables.chunks_mut(self.cells.len()));
        all.enumerate().filter_map(target).collect()
    }
}
