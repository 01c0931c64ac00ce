//! An unbiased guess at the sum of a piece, from one seed in several of each colour.

use crate::count::half_row::{HalfRow, each_placement};
use crate::count::kernel::small_boards::each_leaf;
use crate::count::scheme::quarters::{BLACK, EVEN, ODD, Quarters, Set, WHITE, size};
use crate::count::scheme::{Piece, Tiling};
use crate::random::Random;
use crate::{Control, Error, Result};

/// By a colour's number of rows in the even columns, a step that leaves a few dozen of its seeds.
const SEED_STEPS: [usize; 12] = [1, 1, 1, 1, 1, 1, 4, 16, 64, 128, 256, 512];

/// Gives the sum for those seeds, and the factor to scale it by.
///
/// The colours are thinned independently, so their product is fair.
pub(super) fn sum(
    tiling: &dyn Tiling,
    piece: Piece,
    random: &mut Random,
    control: &Control,
) -> Result<(u128, usize)> {
    let (quarters, weights) = (tiling.quarters(), tiling.weights(piece));
    let Piece { even_rows, odd_rows, even_columns } = piece;
    let (evens, odds) = (quarters.all(EVEN), quarters.all(ODD));
    let [white, black] = [
        (WHITE, [even_rows, odd_rows], even_columns),
        (BLACK, [odd_rows ^ odds, even_rows ^ evens], even_columns ^ evens),
    ]
    .map(|(colour, rows, columns)| {
        let step = SEED_STEPS[size(columns).min(SEED_STEPS.len() - 1)];
        Colour { colour, rows, columns, first: random.below(step), step }
    });
    let mut sum = 0;
    if weights.above > 0 {
        let (whites, blacks) = (white.table(quarters, control)?, black.table(quarters, control)?);
        // Backwards, a table is in the order of the complements.
        for (set, (&white, &black)) in (0..=odds).zip(whites.iter().zip(blacks.iter().rev())) {
            if u64::from(white) * u64::from(black) > 0 {
                sum += u128::from(weights.at(tiling.rank(set)))
                    * u128::from(white)
                    * u128::from(black);
            }
        }
    }
    Ok((sum, white.step * black.step))
}

struct Colour {
    colour: usize,
    /// Its rows in the even columns, and in the odd.
    rows: [Set; 2],
    columns: Set,
    /// The seeds to follow, by their place in order.
    first: usize,
    step: usize,
}

impl Colour {
    fn table(&self, quarters: &Quarters, control: &Control) -> Result<Vec<u32>> {
        let [even, odd] = [EVEN, ODD].map(|parity| {
            Vec::from_iter(HalfRow::each(quarters, self.rows[parity], parity ^ self.colour, parity))
        });
        let (mut seeds, mut skip) = (Vec::new(), self.first);
        each_placement(&even, &[(0, self.columns)], control, &mut |found| {
            seeds.extend(found.iter().skip(skip).step_by(self.step).map(|&(held, _)| held));
            skip = (skip + self.step - found.len() % self.step) % self.step;
            Ok::<(), Error>(())
        })?;
        let mut table = vec![0; 1 << quarters.lines(ODD)];
        each_leaf(&odd, &seeds, control, |taken| table[usize::from(taken)] += 1)?;
        Ok(table)
    }
}
