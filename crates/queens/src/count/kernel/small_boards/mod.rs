//! The kernel for boards of up to 22 rows, whose lists of heads would be too short for row pairs.
//!
//! Each of a tile's sets of even columns takes a vector lane. A colour with up to half of the queens
//! goes to the bit-sliced search, and a more crowded one to the batched search.

mod batched;
mod bit_sliced;
mod byte_shares;
mod heads;
mod leaves;
mod levels;
mod nodes;
mod pass;
mod planes;
mod queens;
mod seeds;
mod stage;
mod table;
mod tails;

use std::sync::OnceLock;

use self::batched::Batched;
pub(crate) use self::batched::each_leaf;
use self::bit_sliced::BitSliced;
use self::pass::Pass;
use self::seeds::SeedFinder;
use self::table::{ColumnWeights, Places, Target, take_products};
use self::tails::KnownTails;
use super::counts::Counts;
use crate::count::half_row::HalfRow;
use crate::count::quarters::{BLACK, EVEN, ODD, Set, WHITE, size};
use crate::count::scheme::{ColourSplit1, Tile, Tiling};
use crate::simd::accelerated;
use crate::{Control, Result};

/// Above this size the row-pair kernel is the faster.
pub(crate) const MAX_SIZE: usize = 22;

/// What the threads of a count share.
pub(crate) struct Shared {
    /// Every set of odd columns in order of rank, by size: the cells of a table.
    odd_columns: Vec<Vec<Set>>,
    /// By colour. Black's cell is that of the columns left for white.
    places: [Box<Places>; 2],
    known_tails: [KnownTails; 2],
}

/// One thread's tables and buffers. After an error it must not be used again.
pub(crate) struct SmallBoards<'a> {
    searches: Searches<'a>,
    /// A table for each pair of a tile's row sets. All are empty between tiles.
    white: Vec<Counts>,
    /// A table for each of a tile's sets of even rows.
    black: Vec<Counts>,
}

struct Searches<'a> {
    scheme: &'a ColourSplit1,
    shared: &'a Shared,
    control: Control,
    finder: SeedFinder,
    batched: Batched,
    bit_sliced: Option<BitSliced>,
}

impl Shared {
    pub(crate) fn new(scheme: &ColourSplit1) -> Self {
        let (quarters, odd_columns) = (scheme.quarters(), scheme.by_size(ODD));
        let places = [0, quarters.all(ODD)].map(|flip| {
            let mut places: Box<Places> = Box::new([0; _]);
            for (place, &set) in odd_columns.iter().flat_map(|sets| sets.iter().enumerate()) {
                places[usize::from(set ^ flip)] = place as u16;
            }
            places
        });
        let known_tails =
            [ODD, EVEN].map(|parity| (0..=quarters.all(parity)).map(|_| OnceLock::new()).collect());
        Self { odd_columns, places, known_tails }
    }
}

impl<'a> SmallBoards<'a> {
    pub(crate) fn new(scheme: &'a ColourSplit1, shared: &'a Shared, control: &Control) -> Self {
        let (control, finder, batched) = (control.clone(), SeedFinder::default(), Batched::new());
        let searches = Searches { scheme, shared, control, finder, batched, bit_sliced: None };
        // Reserved once, as growing would leave the smaller tables behind in the allocator.
        let most = scheme.side() * shared.odd_columns.iter().map(Vec::len).max().unwrap_or(0);
        let (white, black) = (Vec::with_capacity(most * scheme.side()), Vec::with_capacity(most));
        Self { searches, white, black }
    }

    pub(crate) fn sum(&mut self, tile: &Tile) -> Result<u128> {
        let Self { searches, white, black } = self;
        let (scheme, quarters, backend) =
            (searches.scheme, searches.scheme.quarters(), searches.control.backend());
        let (cells, across) = (searches.cells(tile), tile.odd_rows.len());
        let len = tile.even_rows.len() * cells.len();
        white.resize(white.len().max(len * across), Counts::default());
        black.resize(black.len().max(len), Counts::default());
        let even_rows = tile
            .even_rows
            .iter()
            .map(|&rows| (rows, ColumnWeights::new(scheme, tile, cells, rows)));
        let even_rows = Vec::from_iter(even_rows);

        for ((rows, columns), tables) in
            even_rows.iter().zip(white.chunks_mut(cells.len() * across))
        {
            let targets = (tile.odd_rows.iter().zip(tables.chunks_mut(cells.len())))
                .filter(|&(&odd_rows, _)| scheme.rows(*rows, odd_rows) > 0)
                .map(|(&odd_rows, table)| Target::new(odd_rows, table, columns));
            searches.fill(tile, WHITE, *rows, &mut Vec::from_iter(targets))?;
        }
        let mut total = 0;
        for (index, &odd_rows) in tile.odd_rows.iter().enumerate() {
            let targets = (even_rows.iter().zip(black.chunks_mut(cells.len())))
                .filter(|((rows, _), _)| scheme.rows(*rows, odd_rows) > 0)
                .map(|((rows, columns), table)| {
                    Target::new(rows ^ quarters.all(EVEN), table, columns)
                });
            searches.fill(
                tile,
                BLACK,
                odd_rows ^ quarters.all(ODD),
                &mut Vec::from_iter(targets),
            )?;
            let whites = white.chunks_mut(cells.len()).skip(index).step_by(across);
            for ((rows, columns), (white, black)) in
                even_rows.iter().zip(whites.zip(black.chunks_mut(cells.len())))
            {
                let weight = scheme.rows(*rows, odd_rows);
                if weight > 0 {
                    total += u128::from(weight)
                        * accelerated!(backend, take_products(white, black, columns));
                }
            }
        }
        Ok(total)
    }
}

impl<'a> Searches<'a> {
    /// White's odd columns for each cell of the tile's tables.
    fn cells(&self, tile: &Tile) -> &'a [Set] {
        &self.shared.odd_columns[size(tile.odd_rows[0])]
    }

    /// Fills the targets' tables with one colour's placements.
    fn fill(
        &mut self,
        tile: &Tile,
        colour: usize,
        seed_rows: Set,
        targets: &mut [Target],
    ) -> Result<()> {
        let Some(first_lane) = targets.iter().map(|target| target.first_lane).min() else {
            return Ok(());
        };
        let quarters = self.scheme.quarters();
        let pass = Pass {
            quarters,
            control: &self.control,
            seed_parity: colour,
            places: &self.shared.places[colour],
            cells: self.cells(tile),
            known_tails: &self.shared.known_tails[colour],
        };
        let flip = if colour == BLACK { quarters.all(EVEN) } else { 0 };
        let lanes = tile.even_columns.iter().map(|set| set ^ flip).enumerate().skip(first_lane);
        let rows = Vec::from_iter(HalfRow::each(quarters, seed_rows, colour, EVEN));
        let seeds = self.finder.find(&rows, lanes);
        match bit_sliced::tail_len(quarters.n, rows.len(), size(targets[0].rows)) {
            Some(len) => self
                .bit_sliced
                .get_or_insert_with(BitSliced::new)
                .search(&pass, seeds, targets, len),
            None => self.batched.search(&pass, seeds, targets),
        }
    }
}
