//! Counting by colour split. `docs/counting.md` explains the method.
//!
//! A diagonal keeps to one square colour, so the queens on white and the queens on black meet only
//! in rows and columns. Each colour is searched alone, and the two are joined by their columns.

mod board;
mod heads;
mod levels;
mod nodes;
mod pass;
mod plan;
mod planes;
mod sample;
mod seating;
mod seeds;
mod sliced;
mod stage;
mod sweep;
mod symmetry;
mod table;
mod tails;
mod tally;
#[cfg(test)]
mod tests;
mod tile;

pub(crate) use board::{Board, MAX_SIZE};
pub(crate) use plan::Plan;
pub(crate) use tile::Counter;

#[cfg(test)]
pub(super) type PieceVisitor<'a> = dyn FnMut([u16; 3], &dyn Fn(u16) -> u32) + 'a;

#[cfg(test)]
impl Plan {
    pub(super) fn each_piece(&self, tile: u64, visit: &mut PieceVisitor) {
        let (tile, weights) = (self.tile(tile), &self.weights);
        for &rows in tile.even_rows {
            for &odd_rows in tile.odd_rows {
                for &columns in tile.even_columns {
                    visit([rows, odd_rows, columns], &|odd_columns| {
                        weights
                            .even_columns(rows, columns)
                            .min(weights.odd_columns(rows, odd_columns))
                            * weights.rows(rows, odd_rows)
                    });
                }
            }
        }
    }
}
