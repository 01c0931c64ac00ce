//! Kernels: the code that sums a scheme's tasks. They may change freely, as no ledger depends on them.

mod counts;
pub(super) mod device;
pub(super) mod fewest_first;
pub(super) mod reference;
pub(super) mod rotations;
pub(super) mod row_pairs;
pub(super) mod small_boards;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use self::row_pairs::{Room, RowPairs};
use self::small_boards::SmallBoards;
use super::scheme::{ColourSplit1, FewestFirst1, RowPairs1, Scheme, Tasks, Tile, Tiling};
use crate::{Backend, Control, Error, Problem, Result, SelfCheck};

/// What the threads of one count share.
#[derive(Default)]
pub(super) struct Shared(OnceLock<small_boards::Shared>);

/// The fastest kernel for a scheme, with one thread's memory. After an error it must not be used again.
pub(super) enum Kernel<'a> {
    RowPairs(&'a dyn Tiling, Box<dyn RowPairs + 'a>),
    SmallBoards(&'a ColourSplit1, Box<SmallBoards<'a>>),
    FewestFirst(&'a FewestFirst1, Control),
}

impl<'a> Kernel<'a> {
    pub(super) fn new(scheme: &'a Scheme, shared: &'a Shared, control: &Control) -> Self {
        match (scheme, scheme.tasks()) {
            (Scheme::ColourSplit1(scheme), _) if scheme.quarters().n <= small_boards::MAX_SIZE => {
                let shared = shared.0.get_or_init(|| small_boards::Shared::new(scheme));
                Self::SmallBoards(scheme, Box::new(SmallBoards::new(scheme, shared, control)))
            }
            (_, Tasks::Tiles(tiling)) => {
                Self::RowPairs(tiling, row_pairs::new(tiling, Room::FULL, control))
            }
            (_, Tasks::Placements(scheme)) => Self::FewestFirst(scheme, control.clone()),
        }
    }

    pub(super) fn sum(&mut self, task: u64) -> Result<u128> {
        match self {
            Self::RowPairs(tiling, kernel) => kernel.sum(&tiling.tile(task)),
            Self::SmallBoards(scheme, kernel) => kernel.sum(&scheme.tile(task)),
            Self::FewestFirst(scheme, control) => fewest_first::count(scheme.part(task), control),
        }
    }

    /// Sums a small tile as this kernel would, and fails unless the reference agrees.
    pub(super) fn check(&self, control: &Control) -> Result<()> {
        // The middle tiles have long lists and every kind of search, yet take a few hundredths of a second.
        let sample = |tiling: &dyn Tiling, shape| -> Tile {
            tiling.tile(tiling.tiles() * 7 / 10).corner(shape)
        };
        let (found, expected) = match self {
            _ if control.backend() == Backend::PORTABLE => return Ok(()),
            // It has no code of its own for any back end.
            Self::FewestFirst(..) => return Ok(()),
            Self::RowPairs(..) => {
                let scheme = RowPairs1::new(&Problem::new(24)?);
                let tile = sample(&scheme, [2, 24, 1]);
                (
                    row_pairs::new(&scheme, Room::FULL, control).sum(&tile)?,
                    reference::tile_sum(&scheme, &tile, control)?,
                )
            }
            Self::SmallBoards(..) => {
                let scheme = ColourSplit1::new(&Problem::new(20)?);
                let (tile, shared) =
                    (sample(&scheme, [2, 4, 16]), small_boards::Shared::new(&scheme));
                (
                    SmallBoards::new(&scheme, &shared, control).sum(&tile)?,
                    reference::tile_sum(&scheme, &tile, control)?,
                )
            }
        };
        if found == expected {
            return Ok(());
        }
        let backend = control.backend().name();
        Err(Error::SelfCheck(SelfCheck::BackendSum { backend, found, expected }))
    }
}
