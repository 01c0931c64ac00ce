//! Schemes: which pieces and weights, or which placements, make part i of a count.
//!
//! Ledgers record sums by part, so everything here is frozen. Another cut needs another name.

mod colour_split_1;
mod cover;
mod fewest_first_1;
pub(super) mod open_columns;
mod order;
pub(super) mod quarters;
mod ranks;
mod reduction;
mod rotations;
mod row_pairs_1;
mod tile;

pub(crate) use self::colour_split_1::ColourSplit1;
pub(crate) use self::fewest_first_1::FewestFirst1;
pub(crate) use self::order::GoldenRatioOrder;
use self::quarters::MAX_SIZE;
pub(crate) use self::reduction::reduced;
pub(crate) use self::rotations::{Rotations, TURNS};
pub(crate) use self::row_pairs_1::RowPairs1;
pub use self::tile::Weights;
pub(crate) use self::tile::{Piece, Tile, Tiling};
use crate::{Problem, Result};

/// A part holds at least this many tiles, so that their different costs even out, unless that
/// would leave too few parts to keep many cores busy.
const TILES_IN_A_PART: u64 = 16;
const FEW_PARTS: u64 = 1000;
const MOST_PARTS: u64 = 1_000_000;

pub(crate) enum Scheme {
    RowPairs1(Box<RowPairs1>),
    ColourSplit1(Box<ColourSplit1>),
    FewestFirst1(FewestFirst1),
}

impl Scheme {
    pub(crate) const ROW_PAIRS_1: &str = "row-pairs-1";
    pub(crate) const COLOUR_SPLIT_1: &str = "colour-split-1";
    pub(crate) const COLOUR_SPLIT_2: &str = "colour-split-2";
    pub(crate) const FEWEST_FIRST_1: &str = "fewest-first-1";
    pub(crate) const NAMES: [&str; 4] =
        [Self::ROW_PAIRS_1, Self::COLOUR_SPLIT_1, Self::COLOUR_SPLIT_2, Self::FEWEST_FIRST_1];

    /// `None` if no scheme of this name takes the problem.
    pub(crate) fn named(name: &str, problem: &Problem) -> Result<Option<Self>> {
        Ok(match (name, problem.size()) {
            (Self::ROW_PAIRS_1, ..=MAX_SIZE) => Some(RowPairs1::new(problem).into()),
            (Self::COLOUR_SPLIT_1, ..=MAX_SIZE) => Some(ColourSplit1::new(problem).into()),
            (Self::COLOUR_SPLIT_2, ..=MAX_SIZE) => Some(ColourSplit1::of_reduced(problem).into()),
            (Self::FEWEST_FIRST_1, _) => Some(Self::FewestFirst1(FewestFirst1::new(problem)?)),
            _ => None,
        })
    }

    /// Numbers from schemes of different names must never be added.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::RowPairs1(_) => Self::ROW_PAIRS_1,
            Self::ColourSplit1(scheme) if scheme.is_reduced => Self::COLOUR_SPLIT_2,
            Self::ColourSplit1(_) => Self::COLOUR_SPLIT_1,
            Self::FewestFirst1(_) => Self::FEWEST_FIRST_1,
        }
    }

    pub(crate) fn tasks(&self) -> Tasks<'_> {
        match self {
            Self::RowPairs1(scheme) => Tasks::Tiles(&**scheme),
            Self::ColourSplit1(scheme) => Tasks::Tiles(&**scheme),
            Self::FewestFirst1(scheme) => Tasks::Placements(scheme),
        }
    }

    /// The order of the tasks. A part is one of [`Self::parts`] equal stretches of it.
    pub(crate) fn order(&self) -> GoldenRatioOrder {
        GoldenRatioOrder::new(match self.tasks() {
            Tasks::Tiles(tiling) => tiling.tiles(),
            Tasks::Placements(scheme) => scheme.parts(),
        })
    }

    /// At least one.
    pub(crate) fn parts(&self) -> u64 {
        match self.tasks() {
            Tasks::Tiles(tiling) => {
                round_down((tiling.tiles() / TILES_IN_A_PART).max(tiling.tiles().min(FEW_PARTS)))
            }
            Tasks::Placements(scheme) => scheme.parts(),
        }
    }
}

/// The units of work that a scheme numbers.
pub(crate) enum Tasks<'a> {
    Tiles(&'a dyn Tiling),
    Placements(&'a FewestFirst1),
}

impl From<RowPairs1> for Scheme {
    fn from(scheme: RowPairs1) -> Self {
        Self::RowPairs1(Box::new(scheme))
    }
}

impl From<ColourSplit1> for Scheme {
    fn from(scheme: ColourSplit1) -> Self {
        Self::ColourSplit1(Box::new(scheme))
    }
}

/// The largest of 1, 2, 5, 10, 20, ... up to `limit`, so that round numbers of shards are equal.
fn round_down(limit: u64) -> u64 {
    let limit = limit.clamp(1, MOST_PARTS);
    let power = 10u64.pow(limit.ilog10());
    [5 * power, 2 * power].into_iter().find(|&round| round <= limit).unwrap_or(power)
}
