//! The kernel for boards of up to 22 rows, whose lists of heads would be too short for row pairs.
//!
//! Each of a tile's sets of even columns takes a vector lane, for two sets of seed rows at a time.
//! The colour with fewer queens goes first, to the bit-sliced search. Its counts times their weights
//! are the factors of the other colour's placements, which a crowded colour finds by the batched search.

mod batched;
mod bit_sliced;
mod byte_shares;
mod fits;
mod heads;
mod levels;
mod nodes;
mod pass;
mod planes;
mod queens;
mod safe;
mod seeds;
mod stage;
mod table;
mod tails;
mod task;

use std::ops::Range;
use std::sync::OnceLock;

use self::batched::Batched;
pub(crate) use self::batched::each_leaf;
use self::bit_sliced::BitSliced;
use self::pass::Pass;
use self::seeds::Seeds;
use self::table::{Cell, Factors, Places, SIDES, take_product};
use self::tails::KnownTails;
use self::task::Task;
use crate::count::scheme::quarters::{BLACK, EVEN, ODD, Set, WHITE, size};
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
    scheme: &'a ColourSplit1,
    shared: &'a Shared,
    control: Control,
    seeds: Seeds,
    batched: Batched,
    bit_sliced: BitSliced,
    /// A table for each row set of one search. All are empty between searches.
    counts: Vec<Cell>,
    /// For each search of the second colour, a table for each of its row sets.
    factors: Vec<Factors>,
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

    fn pass<'a>(&'a self, task: &Task<'a>, control: &'a Control, colour: usize) -> Pass<'a> {
        let (places, known_tails) = (&self.places[colour], &self.known_tails[colour]);
        let (quarters, cells) = (task.scheme.quarters(), task.cells);
        Pass { quarters, control, seed_parity: colour, places, cells, known_tails }
    }
}

impl<'a> SmallBoards<'a> {
    pub(crate) fn new(scheme: &'a ColourSplit1, shared: &'a Shared, control: &Control) -> Self {
        // Reserved once, as growing would leave the smaller tables behind in the allocator.
        let most = scheme.side() * shared.odd_columns.iter().map(Vec::len).max().unwrap_or(0);
        Self {
            scheme,
            shared,
            control: control.clone(),
            seeds: Seeds::default(),
            batched: Batched::new(),
            bit_sliced: BitSliced::new(),
            counts: Vec::with_capacity(most),
            factors: Vec::with_capacity(most * scheme.side() / SIDES),
        }
    }

    pub(crate) fn sum(&mut self, tile: &Tile) -> Result<u128> {
        let cells = &self.shared.odd_columns[size(tile.odd_rows[0])];
        let task = Task::new(self.scheme, tile, cells);
        let white_queens = size(tile.even_rows[0]) + size(tile.odd_rows[0]);
        let first = if 2 * white_queens <= self.scheme.quarters().n { WHITE } else { BLACK };
        let [seed_sets, searched] = [first, 1 - first].map(|colour| task.rows(colour).len());
        let [counts, factors] = [seed_sets.max(searched), seed_sets * searched.div_ceil(SIDES)];
        self.counts.resize(self.counts.len().max(counts * cells.len()), Cell::default());
        self.factors.resize(self.factors.len().max(factors * cells.len()), Factors::default());
        for sides in (0..seed_sets).step_by(SIDES) {
            self.find_factors(&task, first, sides..seed_sets.min(sides + SIDES))?;
        }
        let mut total = 0;
        for sides in (0..searched).step_by(SIDES) {
            total += self.multiply(&task, 1 - first, sides..searched.min(sides + SIDES))?;
        }
        Ok(total)
    }

    /// Searches the first colour from these of its sets of seed rows.
    fn find_factors(&mut self, task: &Task, colour: usize, sides: Range<usize>) -> Result<()> {
        let Self { shared, control, seeds, bit_sliced, counts, factors, .. } = self;
        let pass = shared.pass(task, control, colour);
        let (cells, seed_sets) = (task.cells.len(), task.rows(colour).len());
        let targets = &mut task.targets(colour, sides.clone(), counts);
        if !targets.is_empty() {
            task.find_seeds(seeds, colour, sides.clone(), control.backend());
            bit_sliced.search(&pass, seeds, targets, task.sizes(colour))?;
        }
        // The second colour has its seeds in the rows that this one searched, and the other way round.
        for (searched, counts) in
            counts.chunks_mut(cells).take(task.rows(1 - colour).len()).enumerate()
        {
            for own in sides.clone() {
                let (factor, weights) = task.weights(colour, own, searched);
                let to = &mut factors[(searched / SIDES * seed_sets + own) * cells..][..cells];
                accelerated!(
                    control.backend(),
                    weights.transfer(factor, (counts, own % SIDES), (to, searched % SIDES))
                )?;
            }
        }
        Ok(())
    }

    /// Searches the second colour from these of its sets of seed rows, and adds up its placements' factors.
    fn multiply(&mut self, task: &Task, colour: usize, sides: Range<usize>) -> Result<u128> {
        let Self { shared, control, seeds, bit_sliced, batched, counts, factors, .. } = self;
        let pass = shared.pass(task, control, colour);
        let len = task.rows(1 - colour).len() * task.cells.len();
        let factors = &mut factors[sides.start / SIDES * len..][..len];
        let rows = task.sizes(colour);
        task.find_seeds(seeds, colour, sides.clone(), control.backend());
        if bit_sliced::is_crowded(pass.quarters.n, rows) {
            return batched.search(&pass, seeds, &mut task.targets(colour, sides, factors));
        }
        let targets = &mut task.targets(colour, sides, counts);
        bit_sliced.search(&pass, seeds, targets, rows)?;
        Ok(accelerated!(control.backend(), take_product(counts, factors)).into())
    }
}
