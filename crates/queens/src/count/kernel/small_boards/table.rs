//! Tables of one colour's placements, their weights, and the product of the two colours' tables.

use std::array;
use std::ops::Range;

use crate::Result;
use crate::count::kernel::counts::too_many_for_a_cell;
use crate::count::scheme::quarters::Set;
use crate::count::scheme::{ColourSplit1, Tile};
use crate::simd::{LANES, prefetch};

/// The most odd columns.
pub(super) const COLUMNS: usize = super::MAX_SIZE / 2;

/// The sets of seed rows that are searched together. Each has a lane for each set of even columns.
pub(super) const SIDES: usize = 2;
pub(super) const SIDE_LANES: usize = LANES / SIDES;

/// A pass over a table calls for the cache line so many bytes on.
const AHEAD: usize = 1536;

/// For each set of odd columns that a colour takes, its cell.
pub(super) type Places = [u16; 1 << COLUMNS];

/// For each lane, one colour's placements on one set of odd columns.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Cell(pub(super) [u32; LANES]);

/// For each lane, the first colour's placements on one set of odd columns, times their weight.
///
/// In 16 bits, a tile's factors stay near the second cache. Ten queens have at most 5! × 5! placements,
/// which fit a constrained board's weight of 1. The empty boards have far fewer.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Factors([u16; LANES]);

/// One search of a colour: its rows in the odd columns, and its table.
pub(super) struct Target<'a, T = Cell> {
    pub(super) rows: Set,
    pub(super) table: &'a mut [T],
    /// Cells before this one have no weight, and need not be filled.
    pub(super) first_cell: usize,
}

/// The weights in a side of a table: none before the tied cells, then those of `tied`, then `above`.
pub(super) struct Weights {
    pub(super) tied_cells: Range<usize>,
    tied: [u32; SIDE_LANES],
    above: [u32; SIDE_LANES],
}

impl Weights {
    /// Those of the columns, which the weight of the rows multiplies.
    pub(super) fn new(scheme: &ColourSplit1, tile: &Tile, cells: &[Set], even_rows: Set) -> Self {
        let first_of =
            |weight| cells.partition_point(|&set| scheme.odd_columns(even_rows, set) < weight);
        let above = array::from_fn(|lane| {
            tile.even_columns.get(lane).map_or(0, |&set| scheme.even_columns(even_rows, set))
        });
        let tied = above.map(|weight| weight.min(1));
        Self { tied_cells: first_of(1)..first_of(2), tied, above }
    }

    /// The lanes before this one have no weight.
    pub(super) fn first_lane(&self) -> usize {
        self.above.iter().take_while(|&&weight| weight == 0).count()
    }

    /// Moves a side of one table to a side of another, times these weights and `factor`.
    #[inline(always)]
    pub(super) fn transfer(
        &self,
        factor: u32,
        (from, from_side): (&mut [Cell], usize),
        (to, to_side): (&mut [Factors], usize),
    ) -> Result<()> {
        let (Range { start, end }, mut all_bits) = (self.tied_cells.clone(), [0; SIDE_LANES]);
        let stretches = [(0..start, [0; _]), (start..end, self.tied), (end..to.len(), self.above)];
        for (cells, weights) in stretches {
            let weights = weights.map(|weight| weight * factor);
            for (from, to) in from[cells.clone()].iter_mut().zip(&mut to[cells]) {
                prefetch(to, AHEAD);
                prefetch(side(&mut from.0, from_side), AHEAD);
                let counts = std::mem::take(side(&mut from.0, from_side));
                let mut factors = [0; SIDE_LANES];
                for lane in 0..SIDE_LANES {
                    all_bits[lane] |= counts[lane] * weights[lane];
                    factors[lane] = (counts[lane] * weights[lane]) as u16;
                }
                *side(&mut to.0, to_side) = factors;
            }
        }
        if all_bits.iter().all(|&bits| bits < 1 << 16) {
            Ok(())
        } else {
            Err(too_many_for_a_cell())
        }
    }
}

#[inline(always)]
fn side<T>(lanes: &mut [T; LANES], side: usize) -> &mut [T; SIDE_LANES] {
    &mut lanes.as_chunks_mut().0[side % SIDES]
}

/// The sum over all entries of a count times its factor. It leaves the counts empty.
#[inline(always)]
pub(super) fn take_product(counts: &mut [Cell], factors: &[Factors]) -> u64 {
    let mut sums = [0; LANES];
    for (counts, factors) in counts.iter_mut().zip(factors) {
        prefetch(factors, AHEAD);
        let Cell(counts) = std::mem::take(counts);
        for lane in 0..LANES {
            sums[lane] += u64::from(counts[lane]) * u64::from(factors.0[lane]);
        }
    }
    sums.iter().sum()
}

/// A table of factors by the odd columns themselves, where a leaf finds its own with one load.
pub(super) struct LeafFactors(Box<[Factors; 1 << COLUMNS]>);

impl LeafFactors {
    pub(super) fn new() -> Self {
        Self(Box::new([Factors::default(); _]))
    }

    /// Takes a table, and the columns of each of its cells.
    #[inline(always)]
    pub(super) fn set(&mut self, table: &[Factors], columns: impl Iterator<Item = Set>) {
        for (factors, columns) in table.iter().zip(columns) {
            prefetch(factors, AHEAD);
            self.0[usize::from(columns) % (1 << COLUMNS)] = *factors;
        }
    }

    /// Each leaf has its lane above the odd columns that it took.
    pub(super) fn sum(&self, leaves: &[u16]) -> u64 {
        let mut sum = 0;
        for leaf in leaves {
            let entry = usize::from(leaf.rotate_right(COLUMNS as u32));
            sum += u64::from(self.0[entry / LANES].0[entry % LANES]);
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_factor_past_16_bits_is_an_error_and_never_wraps() {
        let weights = Weights { tied_cells: 0..0, tied: [1; _], above: [2; _] };
        let transfer = |count| {
            let (from, to) = (&mut [Cell([count; _])], &mut [Factors::default()]);
            weights.transfer(4, (from, 0), (to, 1)).map(|()| to[0].0[LANES - 1])
        };
        assert_eq!([8191, 8192].map(transfer), [Ok(65_528), Err(too_many_for_a_cell())]);
    }
}
