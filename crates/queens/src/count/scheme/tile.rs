//! What a scheme of the colour split tells a kernel: tiles of pieces, and their weights.

use std::cmp::Ordering;

use super::quarters::{Quarters, Set};
use crate::random::Random;

/// White's even rows, odd rows and even columns. Black has the others.
///
/// Its sum is over white's odd columns: the weight, times white's placements, times black's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub(crate) even_rows: Set,
    pub(crate) odd_rows: Set,
    pub(crate) even_columns: Set,
}

/// The pieces with one set from each list. No list is empty, and neighbours have most lines in common.
#[derive(Clone, Debug)]
pub(crate) struct Tile {
    pub(crate) even_rows: Vec<Set>,
    pub(crate) odd_rows: Vec<Set>,
    pub(crate) even_columns: Vec<Set>,
}

/// The weights in a piece, by the rank of the odd columns. Those below the tie have none.
#[derive(Clone, Copy)]
pub struct Weights {
    /// The lowest rank with weight.
    pub tie: Set,
    /// The weight at that rank.
    pub tied: u32,
    /// The weight above it.
    pub above: u32,
}

/// A cut of the colour split into numbered tiles, which are never listed: n = 32 has billions.
pub(crate) trait Tiling: Sync {
    fn quarters(&self) -> &Quarters;
    fn tiles(&self) -> u64;
    /// Takes a number below [`Self::tiles`].
    fn tile(&self, number: u64) -> Tile;
    fn weights(&self, piece: Piece) -> Weights;
    fn rank(&self, odd_columns: Set) -> Set;
}

impl Tile {
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.even_columns.iter().flat_map(move |&even_columns| {
            self.even_rows.iter().flat_map(move |&even_rows| {
                self.odd_rows.iter().map(move |&odd_rows| Piece {
                    even_rows,
                    odd_rows,
                    even_columns,
                })
            })
        })
    }

    /// One of the pieces, and their number.
    pub(crate) fn random_piece(&self, random: &mut Random) -> (Piece, usize) {
        let lists = [&self.even_rows, &self.odd_rows, &self.even_columns];
        let [even_rows, odd_rows, even_columns] = lists.map(|sets| sets[random.below(sets.len())]);
        (Piece { even_rows, odd_rows, even_columns }, lists.iter().map(|sets| sets.len()).product())
    }

    /// A smaller tile: at most so many sets from the end of each of its lists.
    pub(crate) fn corner(&self, [down, across, deep]: [usize; 3]) -> Self {
        let last = |sets: &[Set], count| sets[sets.len().saturating_sub(count)..].to_vec();
        Self {
            even_rows: last(&self.even_rows, down),
            odd_rows: last(&self.odd_rows, across),
            even_columns: last(&self.even_columns, deep),
        }
    }
}

impl Weights {
    /// The same weight on every set of odd columns.
    pub(super) fn flat(weight: u32) -> Self {
        Self { tie: 0, tied: weight, above: weight }
    }

    pub(crate) fn at(self, rank: Set) -> u32 {
        match rank.cmp(&self.tie) {
            Ordering::Less => 0,
            Ordering::Equal => self.tied,
            Ordering::Greater => self.above,
        }
    }
}
