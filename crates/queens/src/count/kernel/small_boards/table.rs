//! Tables of one colour's placements, and the product of the two colours' tables.

use std::ops::Range;

use crate::count::kernel::counts::{Counts, Products};
use crate::count::quarters::Set;
use crate::count::scheme::{ColourSplit1, Tile};
use crate::simd::LANES;

/// For each set of odd columns that a colour takes, its cell.
pub(super) type Places = [u16; 1 << 16];

/// One search of a colour: its rows in the odd columns, and the table that receives the placements.
pub(super) struct Target<'a> {
    pub(super) rows: Set,
    pub(super) table: &'a mut [Counts],
    /// Cells before this one have no weight, and need not be filled.
    pub(super) first_cell: usize,
    /// Nor have lanes before this one.
    pub(super) first_lane: usize,
}

impl<'a> Target<'a> {
    pub(super) fn new(rows: Set, table: &'a mut [Counts], weights: &ColumnWeights) -> Self {
        let first_lane = weights.lanes.iter().take_while(|&&weight| weight == 0).count();
        Self { rows, table, first_cell: weights.tied_cells.start, first_lane }
    }
}

/// The weights of a table's entries: none before the tied cells, at most 1 in them, the lane's after.
pub(super) struct ColumnWeights {
    pub(super) lanes: [u32; LANES],
    pub(super) tied_cells: Range<usize>,
}

impl ColumnWeights {
    pub(super) fn new(scheme: &ColourSplit1, tile: &Tile, cells: &[Set], even_rows: Set) -> Self {
        let first_of =
            |weight| cells.partition_point(|&set| scheme.odd_columns(even_rows, set) < weight);
        let lane = |lane| {
            tile.even_columns.get(lane).map_or(0, |&set| scheme.even_columns(even_rows, set))
        };
        Self { lanes: std::array::from_fn(lane), tied_cells: first_of(1)..first_of(2) }
    }
}

/// The weighted sum over all entries of white's count times black's. Leaves both tables empty.
#[inline(always)]
pub(super) fn take_products(
    white: &mut [Counts],
    black: &mut [Counts],
    weights: &ColumnWeights,
) -> u128 {
    let (tied, mut total) = (weights.tied_cells.clone(), 0);
    for (cells, most) in [(tied.clone(), 1), (tied.end..white.len(), u32::MAX)] {
        let mut products = Products::default();
        for (white, black) in white[cells.clone()].iter_mut().zip(&mut black[cells]) {
            products.add(&std::mem::take(white), &std::mem::take(black));
        }
        total += products.weighted(weights.lanes.map(|weight| weight.min(most)));
    }
    white[..tied.start].fill(Counts::default());
    black[..tied.start].fill(Counts::default());
    total
}
