//! Tiles with known sums, to try a device on.

use super::{Board, Tile, check_size};
use crate::count::kernel::reference;
use crate::count::scheme::{GoldenRatioOrder, RowPairs1, Tiling};
use crate::{Control, Problem, Result};

/// On a crowded board most tiles have no solution, and the search for others must end.
const MOST_TRIES: u64 = 500;

/// Tiles of `row-pairs-1` that have solutions, with their sums by the reference kernel.
pub struct Samples {
    /// Their board.
    pub board: Board,
    /// The tiles.
    pub tiles: Vec<Tile>,
    /// The sum of each.
    pub sums: Vec<u128>,
}

impl Samples {
    /// Up to `count` tiles, each cut down to at most so many sets of even rows and of odd rows.
    pub fn new(
        problem: &Problem,
        count: usize,
        [down, across]: [usize; 2],
        control: &Control,
    ) -> Result<Self> {
        check_size(problem)?;
        let tiling = RowPairs1::new(problem);
        let order = GoldenRatioOrder::new(tiling.tiles());
        let mut samples = Self { board: Board::new(&tiling), tiles: Vec::new(), sums: Vec::new() };
        for position in 1..=order.len().min(MOST_TRIES) {
            if samples.sums.len() == count {
                break;
            }
            let tile = tiling.tile(order.at(position)).corner([down, across, 1]);
            let sum = reference::tile_sum(&tiling, &tile, control)?;
            if sum > 0 {
                samples.tiles.extend(Tile::all(&tiling, &tile));
                samples.sums.push(sum);
            }
        }
        Ok(samples)
    }
}
