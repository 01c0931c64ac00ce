//! The board: squares, placements of queens, problems and symmetries. All numbering is from 0.

mod placement;
mod problem;
mod square;
mod symmetry;

pub use placement::Placement;
pub use problem::Problem;
pub use square::{Diagonal, Square};
pub use symmetry::Symmetry;

use crate::error::within_limit;
use crate::{Quantity, Result};

/// The largest board. Its columns and diagonals can be numbered in 32 bits.
pub(crate) const MAX_SIZE: usize = 1_000_000_000;

/// The most rows without a given queen that an exhaustive walk takes.
pub(crate) const MAX_FREE_ROWS: usize = 64;

fn check_size(n: usize) -> Result<()> {
    within_limit(Quantity::BoardSize, n, MAX_SIZE)
}
