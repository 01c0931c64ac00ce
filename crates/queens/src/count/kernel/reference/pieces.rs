//! A plain search, piece by piece, for the tiles of the colour split.

use crate::count::quarters::{BLACK, EVEN, ODD, Quarters, WHITE, bits, holds, size};
use crate::count::scheme::{Piece, Tile, Tiling};
use crate::random::Random;
use crate::{Control, Result};

/// By a colour's number of rows in the even columns, a step that leaves a few dozen of its seeds.
const SEED_STEPS: [usize; 12] = [1, 1, 1, 1, 1, 1, 4, 16, 64, 128, 256, 512];

/// The seeds of a colour to follow. A count follows them all, and an estimate one in `step`.
#[derive(Clone, Copy)]
pub(crate) struct Seeds {
    skip: usize,
    pub(crate) step: usize,
}

impl Seeds {
    pub(crate) const ALL: Self = Self { skip: 0, step: 1 };

    /// A random few of white's seeds, and of black's.
    pub(crate) fn thinned(quarters: &Quarters, piece: Piece, random: &mut Random) -> [Self; 2] {
        [piece.even_columns, piece.even_columns ^ quarters.all(EVEN)].map(|columns| {
            let step = SEED_STEPS[size(columns).min(SEED_STEPS.len() - 1)];
            Self { skip: random.below(step), step }
        })
    }
}

pub(crate) fn tile_sum(tiling: &dyn Tiling, tile: &Tile, control: &Control) -> Result<u128> {
    tile.pieces().map(|piece| sum(tiling, piece, [Seeds::ALL; 2], control)).sum()
}

pub(crate) fn sum(
    tiling: &dyn Tiling,
    piece: Piece,
    seeds: [Seeds; 2],
    control: &Control,
) -> Result<u128> {
    let (quarters, weights) = (tiling.quarters(), tiling.weights(piece));
    if weights.above == 0 {
        return Ok(0);
    }
    let white = table(quarters, piece, WHITE, seeds[WHITE], control)?;
    let black = table(quarters, piece, BLACK, seeds[BLACK], control)?;
    // Backwards, a table is in the order of the complements.
    let terms = (0..=quarters.all(ODD)).zip(white.into_iter().zip(black.into_iter().rev()));
    let term = |(columns, (white, black)): (_, (u64, u64))| {
        u128::from(weights.at(tiling.rank(columns))) * u128::from(white) * u128::from(black)
    };
    Ok(terms.filter(|(_, (white, _))| *white > 0).map(term).sum())
}

/// One colour's placements in a piece, by the odd columns that they take.
fn table(
    quarters: &Quarters,
    piece: Piece,
    colour: usize,
    seeds: Seeds,
    control: &Control,
) -> Result<Vec<u64>> {
    let is_own = |set, line| holds(set, line) == (colour == WHITE);
    let columns = |row: usize| {
        let of_colour = ((row + colour) % 2..quarters.n).step_by(2);
        let in_piece =
            of_colour.filter(|&column| column % 2 == ODD || is_own(piece.even_columns, column));
        in_piece.filter(|&column| quarters.is_open(row, column)).map(|column| 1 << column).sum()
    };
    // Any order gives the same table. The even columns first, and the centre first, is the quickest.
    let rows = [colour, 1 - colour].into_iter().flat_map(|parity| quarters.centre_out(parity));
    let rows = rows.filter(|&&row| is_own([piece.even_rows, piece.odd_rows][row % 2], row));
    let rows = Vec::from_iter(rows.map(|&row| (row, columns(row))));
    let after_seed = rows.iter().filter(|(row, _)| row % 2 != colour).count();
    let table = vec![0; 1 << quarters.lines(ODD)];
    let mut search = Search { after_seed, seeds, table, nodes: 0, control };
    search.extend(&rows, [0; 3], 0)?;
    Ok(search.table)
}

struct Search<'a> {
    /// The rows that are left when a seed is complete.
    after_seed: usize,
    seeds: Seeds,
    table: Vec<u64>,
    nodes: u64,
    control: &'a Control,
}

impl Search<'_> {
    /// Takes each row that is left with its open columns, and the columns and diagonals that are held.
    fn extend(&mut self, rows: &[(usize, u64)], held: [u64; 3], odd_columns: usize) -> Result<()> {
        if rows.len() == self.after_seed {
            let is_skipped = self.seeds.skip > 0;
            self.seeds.skip = if is_skipped { self.seeds.skip } else { self.seeds.step } - 1;
            if is_skipped {
                return Ok(());
            }
        }
        let Some((&(row, open), later)) = rows.split_first() else {
            self.table[odd_columns] += 1;
            return Ok(());
        };
        if self.nodes.is_multiple_of(1 << 16) {
            self.control.proceed()?;
        }
        self.nodes += 1;
        let [columns, rising, falling] = held;
        for column in bits(open & !(columns | rising >> row | falling >> (31 - row))) {
            let queen = 1 << column;
            let held = [columns | queen, rising | queen << row, falling | queen << (31 - row)];
            self.extend(later, held, odd_columns | (column % 2) << (column / 2))?;
        }
        Ok(())
    }
}
