//! Kernels that run on a device such as a GPU: what they must do, and the checks on them.

mod feeder;
mod samples;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use self::feeder::{Feeder, TILES_IN_A_CALL};
pub use self::samples::Samples;
pub use self::tiles::{Board, Tile};
use crate::count::scheme::quarters::MAX_SIZE;
use crate::error::within_limit;
use crate::{Problem, Quantity, Result};

/// A device that is ready to count.
pub trait Device: Sync {
    /// As the user chose it, such as `gpu:0`, and then its own name.
    fn name(&self) -> &str;

    /// The threads that keep it busy, each with a kernel of its own. At least one.
    fn workers(&self) -> usize;

    /// Takes one thread's memory on the device, for the tiles of a board.
    fn kernel(&self, board: Board) -> Result<Box<dyn Kernel + '_>>;
}

/// One thread's row-pair kernel on a device. After an error it must not be used again.
pub trait Kernel {
    /// The sum of each tile.
    fn sums(&mut self, tiles: &[Tile], report: Report) -> Result<Vec<u128>>;
}

/// What a kernel calls between launches. An error ends its work.
pub type Report<'a> = &'a mut dyn FnMut(Advance) -> Result<()>;

/// What a kernel has done since its last report.
#[derive(Clone, Copy, Default)]
pub struct Advance {
    /// The heads that reached the last rows.
    pub heads: u64,
    /// The tiles, with a guess at the share of any that is under way.
    pub tiles: f64,
}

pub(crate) fn check_size(problem: &Problem) -> Result<()> {
    within_limit(Quantity::DeviceCountSize, problem.size(), MAX_SIZE)
}
