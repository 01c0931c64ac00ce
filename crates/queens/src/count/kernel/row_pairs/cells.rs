//! The cells of a tile's tables, and their weighted product.

use std::array;

use super::colour::Goals;
use crate::count::kernel::counts::{Counts, Products};
use crate::count::scheme::quarters::{COLUMNS, ODD, Set, size};
use crate::count::scheme::{Tile, Tiling, Weights};
use crate::simd::prefetch;

/// The sets of white's odd columns that can have weight in a tile: the cells of its tables.
pub(super) struct Cells {
    pub(super) len: usize,
    /// The ranks of the first cells, whose weight depends on them. The rest are above every tie.
    low_ranks: Vec<Set>,
    /// By colour.
    pub(super) goals: [Goals; 2],
}

impl Cells {
    /// `None` if there is none.
    pub(super) fn new(tiling: &dyn Tiling, tile: &Tile) -> Option<Self> {
        let (quarters, len) = (tiling.quarters(), size(tile.odd_rows[0]));
        let ties = tile.pieces().map(|piece| tiling.weights(piece).tie);
        let (lowest, highest) =
            ties.fold((Set::MAX, 0), |(lowest, highest), tie| (lowest.min(tie), highest.max(tie)));
        let (all, can_divide) = (quarters.all(ODD), quarters.can_divide(COLUMNS, ODD));
        let sets = (0..=all)
            .filter(|&set| size(set) == len && can_divide(set) && tiling.rank(set) >= lowest);
        let (mut sets, high): (Vec<_>, Vec<_>) = sets.partition(|&set| tiling.rank(set) <= highest);
        let low_ranks = sets.iter().map(|&set| tiling.rank(set)).collect();
        sets.extend(high);
        let goals = |flip: Set| Goals::new(sets.iter().map(|set| set ^ flip).collect(), quarters);
        (!sets.is_empty()).then(|| Self { len: sets.len(), low_ranks, goals: [0, all].map(goals) })
    }

    /// The weighted sum of white's counts times black's, for the pieces that have these weights.
    #[inline(always)]
    pub(super) fn product(&self, white: &[Counts], black: &[Counts], weights: &[Weights]) -> u128 {
        let (mut cells, mut total) = (white.iter().zip(black), 0);
        for (&rank, (white, black)) in self.low_ranks.iter().zip(&mut cells) {
            for (member, weights) in weights.iter().enumerate() {
                total += u128::from(weights.at(rank))
                    * u128::from(white.0[member])
                    * u128::from(black.0[member]);
            }
        }
        let mut products = Products::default();
        for (white, black) in cells {
            // White's tables are too many for the caches.
            prefetch(white, 3072);
            products.add(white, black);
        }
        total
            + products.weighted(array::from_fn(|member| {
                weights.get(member).map_or(0, |weights| weights.above)
            }))
    }
}
