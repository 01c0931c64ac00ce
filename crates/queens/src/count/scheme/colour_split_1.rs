//! The scheme `colour-split-1`: tiles of neighbours in rank, with white's even rows ranking lowest.
//!
//! `colour-split-2` is the same cut of the reduced board.

use super::quarters::{COLUMNS, EVEN, ODD, Quarters, ROWS, Set};
use super::ranks::{Lower, Ranks, Symmetries, before};
use super::reduction::reduced;
use super::tile::{Piece, Tile, Tiling, Weights};
use crate::Problem;

/// The most sets of even columns in a tile.
const COLUMN_SETS: usize = 16;

pub(crate) struct ColourSplit1 {
    pub(super) is_reduced: bool,
    quarters: Quarters,
    ranks: Ranks,
    /// Sets that go together, in order of rank.
    families: Vec<Tile>,
    bands: Vec<Band>,
    tiles: u64,
}

/// The tiles that share their even rows. The last three fields are where they start in the family.
struct Band {
    first_tile: u64,
    family: usize,
    even_rows: usize,
    odd_rows: usize,
    even_columns: usize,
}

impl ColourSplit1 {
    /// Takes a problem that [`Quarters`] can hold.
    pub(crate) fn new(problem: &Problem) -> Self {
        Self::of(Quarters::of(problem), problem)
    }

    /// `colour-split-2`.
    pub(crate) fn of_reduced(problem: &Problem) -> Self {
        Self { is_reduced: true, ..Self::of(reduced(problem), problem) }
    }

    fn of(quarters: Quarters, problem: &Problem) -> Self {
        let ranks = Ranks::new(&quarters, problem.is_constrained(), Lower::WithTheLine);
        let mut scheme = Self {
            is_reduced: false,
            quarters,
            ranks,
            families: Vec::new(),
            bands: Vec::new(),
            tiles: 0,
        };
        let (families, side) = (scheme.families(), scheme.side());
        for (family, sets) in families.iter().enumerate() {
            for even_rows in (0..sets.even_rows.len()).step_by(side) {
                let lowest = sets.even_rows[even_rows];
                let odd_rows =
                    sets.odd_rows.partition_point(|&set| scheme.odd_rows(lowest, set) == 0);
                let even_columns =
                    sets.even_columns.partition_point(|&set| scheme.even_columns(lowest, set) == 0);
                scheme.bands.push(Band {
                    first_tile: scheme.tiles,
                    family,
                    even_rows,
                    odd_rows,
                    even_columns,
                });
                let down = (sets.odd_rows.len() - odd_rows).div_ceil(side);
                let across = (sets.even_columns.len() - even_columns).div_ceil(COLUMN_SETS);
                scheme.tiles += down as u64 * across as u64;
            }
        }
        Self { families, ..scheme }
    }

    /// The most row sets of each parity in a tile.
    pub(crate) fn side(&self) -> usize {
        match self.quarters.n {
            ..=23 => 16,
            24..=29 => 12,
            30..=31 => 7,
            _ => 5,
        }
    }

    /// Every set of a parity in order of rank, by size.
    pub(crate) fn by_size(&self, parity: usize) -> Vec<Vec<Set>> {
        self.ranks.by_size(parity)
    }

    fn families(&self) -> Vec<Tile> {
        let (quarters, ranks) = (&self.quarters, &self.ranks);
        let [even_rows, odd_rows, even_columns] = [(ROWS, EVEN), (ROWS, ODD), (COLUMNS, EVEN)]
            .map(|(lines, parity)| quarters.can_divide(lines, parity));
        // Sets that are ranked by their complement share no central rows with their neighbours in rank.
        let flipped = |set| ranks.rank(set, ODD) != ranks.key(set, ODD);
        let select = |sets: &[Set], keep: &dyn Fn(Set) -> bool| {
            sets.iter().copied().filter(|&set| keep(set)).collect()
        };
        let mut families = Vec::new();
        // Black's odd rows must be as many as its even columns, so on an odd board white has one fewer.
        for (evens, odds) in self.by_size(EVEN).iter().skip(quarters.n % 2).zip(&self.by_size(ODD))
        {
            for odd_flipped in [false, true] {
                families.push(Tile {
                    even_rows: select(evens, &|set| ranks.mirror_weight(set) > 0 && even_rows(set)),
                    odd_rows: select(odds, &|set| flipped(set) == odd_flipped && odd_rows(set)),
                    even_columns: select(evens, &|set| {
                        self.even_columns(set, set) > 0 && even_columns(set)
                    }),
                });
            }
        }
        families
    }

    /// It never falls as the rank of `set` rises.
    fn odd_rows(&self, even_rows: Set, set: Set) -> u32 {
        match self.ranks.symmetries {
            Symmetries::EvenBoard => {
                before(self.ranks.rank(even_rows, EVEN), self.ranks.rank(set, ODD))
            }
            _ => 1,
        }
    }

    /// The weight of a term is that of its rows times that of its columns.
    pub(crate) fn rows(&self, even_rows: Set, odd_rows: Set) -> u32 {
        self.ranks.mirror_weight(even_rows) * self.odd_rows(even_rows, odd_rows)
    }

    /// The weight of a term's columns is the smaller of this and [`Self::odd_columns`].
    pub(crate) fn even_columns(&self, even_rows: Set, set: Set) -> u32 {
        let transposition = before(self.ranks.rank(even_rows, EVEN), self.ranks.rank(set, EVEN));
        match self.ranks.symmetries {
            Symmetries::None => 1,
            Symmetries::OddBoard => self.ranks.mirror_weight(set) * transposition,
            Symmetries::EvenBoard => transposition,
        }
    }

    /// It never falls as the rank of `set` rises.
    pub(crate) fn odd_columns(&self, even_rows: Set, set: Set) -> u32 {
        match self.ranks.symmetries {
            Symmetries::EvenBoard => self.odd_rows(even_rows, set),
            _ => 4,
        }
    }
}

impl Tiling for ColourSplit1 {
    fn quarters(&self) -> &Quarters {
        &self.quarters
    }

    fn tiles(&self) -> u64 {
        self.tiles
    }

    fn tile(&self, number: u64) -> Tile {
        let band = &self.bands[self.bands.partition_point(|band| band.first_tile <= number) - 1];
        let family = &self.families[band.family];
        let across = (family.even_columns.len() - band.even_columns).div_ceil(COLUMN_SETS);
        let within = (number - band.first_tile) as usize;
        let chunk = |sets: &[Set], index: usize, side: usize| {
            sets[index * side..sets.len().min((index + 1) * side)].to_vec()
        };
        Tile {
            even_rows: chunk(&family.even_rows[band.even_rows..], 0, self.side()),
            odd_rows: chunk(&family.odd_rows[band.odd_rows..], within / across, self.side()),
            even_columns: chunk(
                &family.even_columns[band.even_columns..],
                within % across,
                COLUMN_SETS,
            ),
        }
    }

    fn weights(&self, Piece { even_rows, odd_rows, even_columns }: Piece) -> Weights {
        let (rows, columns) =
            (self.rows(even_rows, odd_rows), self.even_columns(even_rows, even_columns));
        match self.ranks.symmetries {
            Symmetries::EvenBoard => Weights {
                tie: self.ranks.rank(even_rows, EVEN),
                tied: rows * columns.min(1),
                above: rows * columns,
            },
            _ => Weights::flat(rows * columns),
        }
    }

    fn rank(&self, odd_columns: Set) -> Set {
        self.ranks.rank(odd_columns, ODD)
    }
}
