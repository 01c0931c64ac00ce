//! A plain search, piece by piece, for the tiles of the colour split.

use crate::count::scheme::quarters::{BLACK, ODD, Quarters, WHITE, bits, holds};
use crate::count::scheme::{Piece, Tile, Tiling};
use crate::{Control, Result};

/// A search of fewer rows than this ends within milliseconds, and need not look for a stop.
const MANY_ROWS: usize = 10;

const ODD_COLUMNS: u64 = 0xaaaa_aaaa;

pub(crate) fn tile_sum(tiling: &dyn Tiling, tile: &Tile, control: &Control) -> Result<u128> {
    tile.pieces().map(|piece| sum(tiling, piece, control)).sum()
}

pub(crate) fn sum(tiling: &dyn Tiling, piece: Piece, control: &Control) -> Result<u128> {
    let (quarters, weights) = (tiling.quarters(), tiling.weights(piece));
    let [white, black] = [WHITE, BLACK].map(|colour| table(quarters, piece, colour, control));
    // A search that was stopped left its table short.
    control.check_stop()?;
    let term = |odd_columns| {
        let pairs = u128::from(white[usize::from(odd_columns)])
            * u128::from(black[usize::from(odd_columns ^ quarters.all(ODD))]);
        if pairs == 0 { 0 } else { pairs * u128::from(weights.at(tiling.rank(odd_columns))) }
    };
    Ok((0..=quarters.all(ODD)).map(term).sum())
}

/// One colour's placements in a piece, by the odd columns that they take.
fn table(quarters: &Quarters, piece: Piece, colour: usize, control: &Control) -> Vec<u64> {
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
    let mut search = Search { table: vec![0; 1 << quarters.lines(ODD)], control };
    search.extend(&Vec::from_iter(rows.map(|&row| (row, columns(row)))), 0, 0, 0);
    search.table
}

struct Search<'a> {
    table: Vec<u64>,
    control: &'a Control,
}

impl Search<'_> {
    /// Takes each row that is left with its open columns, then the columns and diagonals that are held.
    fn extend(&mut self, rows: &[(usize, u64)], columns: u64, rising: u64, falling: u64) {
        let Some((&(row, open), later)) = rows.split_first() else {
            let odd_columns: usize =
                bits(columns & ODD_COLUMNS).map(|column| 1 << (column / 2)).sum();
            return self.table[odd_columns] += 1;
        };
        if rows.len() >= MANY_ROWS && self.control.check_stop().is_err() {
            return;
        }
        for column in bits(open & !(columns | rising >> row | falling >> (31 - row))) {
            let queen = 1 << column;
            self.extend(
                later,
                columns | queen,
                rising | queen << row,
                falling | queen << (31 - row),
            );
        }
    }
}
