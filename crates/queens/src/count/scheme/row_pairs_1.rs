//! The scheme `row-pairs-1`: a tile is one set of even columns, with a few blocks of each colour's rows.
//!
//! White's even columns rank lowest, so that the row sets which remain can be covered with full blocks.

use std::cmp::Reverse;

use super::cover::{Block, Coverer};
use super::quarters::{COLUMNS, EVEN, ODD, Quarters, ROWS, Set};
use super::ranks::{Lower, Ranks, Symmetries, before};
use super::reduction::reduced;
use super::tile::{Piece, Tile, Tiling, Weights};
use crate::Problem;

/// The blocks in a run: one side of a tile. Their stems begin alike, and so share their first lists.
const BLOCKS_IN_A_RUN: usize = 4;

/// On an even board, the rows are covered afresh this many times for the column sets of each size.
///
/// The largest board has half as many, or it would take a second to start.
const COVERS: usize = 16;

/// On an odd board, the even rows are ranked by the cost of their blocks, in this many tiers.
const TIERS: usize = 6;

/// The members of a few blocks, as white's rows.
type Run = Vec<Set>;

pub(crate) struct RowPairs1 {
    quarters: Quarters,
    ranks: Ranks,
    /// By set of even lines. On an odd board it is the set's place in its cover.
    even_ranks: Vec<Set>,
    /// The runs of even rows and of odd rows, each in order of its highest rank.
    covers: Vec<[Vec<Run>; 2]>,
    bands: Vec<Band>,
    tiles: u64,
}

/// The tiles that share their even columns.
struct Band {
    first_tile: u64,
    even_columns: Set,
    cover: usize,
    /// For each parity of rows, the first run that has a set with weight.
    first_runs: [usize; 2],
}

impl RowPairs1 {
    /// Takes a problem that [`Quarters`] can hold.
    pub(crate) fn new(problem: &Problem) -> Self {
        let quarters = reduced(problem);
        // The terms with no weight then lie on central columns of black, whose search is the longer.
        let ranks = Ranks::new(&quarters, problem.is_constrained(), Lower::WithoutTheLine);
        let even_ranks = (0..=quarters.all(EVEN)).map(|set| ranks.rank(set, EVEN)).collect();
        let mut coverers = [EVEN, ODD].map(|parity| Coverer::new(&quarters, parity));
        let (evens, odds) = (ranks.by_size(EVEN), ranks.by_size(ODD));
        let mut scheme =
            Self { quarters, ranks, even_ranks, covers: Vec::new(), bands: Vec::new(), tiles: 0 };
        // Black's odd rows must be as many as its even columns, so on an odd board white has one fewer.
        for (evens, odds) in evens.iter().skip(problem.size() % 2).zip(&odds) {
            scheme.add_size(&mut coverers, [evens, odds]);
        }
        scheme
    }

    /// Adds the tiles in which white has so many lines as these sets, which are in order of rank.
    fn add_size(&mut self, coverers: &mut [Coverer; 2], sets: [&[Set]; 2]) {
        let can_divide = self.quarters.can_divide(COLUMNS, EVEN);
        let columns = sets[EVEN]
            .iter()
            .copied()
            .filter(|&set| can_divide(set) && self.ranks.mirror_weight(set) > 0);
        let columns = Vec::from_iter(columns);
        let covers = match (self.ranks.symmetries, self.quarters.n) {
            (Symmetries::EvenBoard, 32) => COVERS / 2,
            (Symmetries::EvenBoard, _) => COVERS,
            _ => 1,
        };
        for columns in columns.chunks(columns.len().div_ceil(covers).max(1)) {
            let cover = [EVEN, ODD]
                .map(|parity| self.runs(&mut coverers[parity], sets[parity], parity, columns[0]));
            for &even_columns in columns {
                let first_runs = [EVEN, ODD].map(|parity| {
                    let has_weight = |&set: &Set| self.row_weight(even_columns, set, parity) > 0;
                    cover[parity].partition_point(|run| !run.iter().any(has_weight))
                });
                self.bands.push(Band {
                    first_tile: self.tiles,
                    even_columns,
                    cover: self.covers.len(),
                    first_runs,
                });
                self.tiles += [EVEN, ODD]
                    .map(|parity| (cover[parity].len() - first_runs[parity]) as u64)
                    .iter()
                    .product::<u64>();
            }
            self.covers.push(cover);
        }
    }

    /// Covers those of white's row sets that go with some even columns from `lowest` on.
    fn runs(
        &mut self,
        coverer: &mut Coverer,
        sets: &[Set],
        parity: usize,
        lowest: Set,
    ) -> Vec<Run> {
        let (ranks, can_divide) = (&self.ranks, self.quarters.can_divide(ROWS, parity));
        // The odd columns meet white's odd rows, and the even rows that white leaves to black.
        let flip = if parity == EVEN { self.quarters.all(EVEN) } else { 0 };
        let is_ranked_here = ranks.symmetries == Symmetries::OddBoard && parity == EVEN;
        let is_needed = |&&set: &&Set| {
            is_ranked_here || (can_divide(set) && self.row_weight(lowest, set, parity) > 0)
        };
        let searched = Vec::from_iter(sets.iter().filter(is_needed).map(|set| set ^ flip));
        let mut blocks =
            coverer.cover(&searched, |set| if is_ranked_here { ranks.reversed(set) } else { set });
        // The dearest blocks rank lowest, where few column sets need them.
        blocks.reverse();
        let tier = blocks
            .len()
            .div_ceil(if is_ranked_here { TIERS } else { 1 })
            .max(1)
            .next_multiple_of(BLOCKS_IN_A_RUN);
        blocks
            .chunks_mut(tier)
            .for_each(|tier| tier.sort_by_key(|block| Reverse(ranks.key(block.stem, parity))));
        let run = |blocks: &[Block]| {
            blocks.iter().flat_map(|block| &block.members).map(|set| set ^ flip).collect()
        };
        let mut runs: Vec<Run> = blocks.chunks(BLOCKS_IN_A_RUN).map(run).collect();
        if is_ranked_here {
            for (rank, &set) in (0..).zip(runs.iter().flatten()) {
                self.even_ranks[usize::from(set)] = rank;
                self.even_ranks[usize::from(ranks.reversed(set))] = rank;
            }
        }
        runs.sort_by_cached_key(|run| run.iter().map(|&set| self.rank_of(set, parity)).max());
        runs
    }

    fn rank_of(&self, set: Set, parity: usize) -> Set {
        if parity == EVEN { self.even_ranks[usize::from(set)] } else { self.ranks.rank(set, ODD) }
    }

    /// The weight for transposition is the smaller of this for the even rows and for the odd.
    fn row_weight(&self, even_columns: Set, rows: Set, parity: usize) -> u32 {
        match (self.ranks.symmetries, parity) {
            (Symmetries::None, _) => 1,
            (Symmetries::OddBoard, ODD) => 2,
            _ => before(self.rank_of(even_columns, EVEN), self.rank_of(rows, parity)),
        }
    }
}

impl Tiling for RowPairs1 {
    fn quarters(&self) -> &Quarters {
        &self.quarters
    }

    fn tiles(&self) -> u64 {
        self.tiles
    }

    fn tile(&self, number: u64) -> Tile {
        let band = &self.bands[self.bands.partition_point(|band| band.first_tile <= number) - 1];
        let runs =
            [EVEN, ODD].map(|parity| &self.covers[band.cover][parity][band.first_runs[parity]..]);
        let (within, across) = ((number - band.first_tile) as usize, runs[ODD].len());
        let [even_rows, odd_rows] =
            [(EVEN, within / across), (ODD, within % across)].map(|(parity, run)| {
                let sets = runs[parity][run].iter().copied();
                sets.filter(|&set| self.row_weight(band.even_columns, set, parity) > 0).collect()
            });
        Tile { even_rows, odd_rows, even_columns: vec![band.even_columns] }
    }

    fn weights(&self, Piece { even_rows, odd_rows, even_columns }: Piece) -> Weights {
        let transposition = self.row_weight(even_columns, even_rows, EVEN).min(self.row_weight(
            even_columns,
            odd_rows,
            ODD,
        ));
        let weight = self.ranks.mirror_weight(even_columns) * transposition;
        match self.ranks.symmetries {
            Symmetries::None => Weights::flat(weight),
            // A set of even rows stands for its reversal too, which is in no block.
            Symmetries::OddBoard => {
                Weights::flat(weight << u32::from(even_rows != self.ranks.reversed(even_rows)))
            }
            Symmetries::EvenBoard => {
                Weights { tie: self.rank_of(even_columns, EVEN), tied: weight, above: 2 * weight }
            }
        }
    }

    fn rank(&self, odd_columns: Set) -> Set {
        self.rank_of(odd_columns, ODD)
    }
}
