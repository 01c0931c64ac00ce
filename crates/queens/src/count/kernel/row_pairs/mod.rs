//! The row-pair kernel: one search serves up to 16 row sets that differ in only two rows.
//!
//! White's blocks are searched from the seeds of each set of even rows, and black's from those of
//! each set of odd rows. `docs/counting.md` explains the method.

mod blocks;
mod cells;
mod colour;
mod last_rows;
mod queues;
mod search;
mod work;

use std::time::Duration;

use web_time::Instant;

pub use self::blocks::Block;
pub(crate) use self::blocks::{RowOrder, blocks};
use self::cells::Cells;
use self::colour::Quarter;
#[cfg(test)]
pub(super) use self::queues::PAGE_BYTES;
use self::search::{Plan, Searcher};
use super::counts::Counts;
use crate::count::scheme::quarters::{BLACK, EVEN, ODD, Set, WHITE};
use crate::count::scheme::{Piece, Tile, Tiling};
use crate::random::Random;
use crate::simd::{HeadLanes, HeadRoutine, MEMBERS, accelerated};
use crate::{Control, Result};

/// The memory of one thread. A search or a tile that would need more is done in several goes.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// The seeds that are searched together, until that proves too many.
    pub(crate) seeds: usize,
    /// The pages of heads that wait in queues.
    pub(crate) pages: usize,
    /// The cells in all of white's tables, unless one block a side needs more. Each takes 64 bytes.
    pub(crate) cells: usize,
}

impl Room {
    pub(crate) const FULL: Self = Self { seeds: 1 << 17, pages: 700, cells: 880_000 };
}

/// A sample of the work follows about this many of a search's seeds.
const THINNED_SEEDS: usize = 24;

/// What [`RowPairs::sample_work`] found. Work is in nanoseconds, by a model that reads no clock.
#[derive(Default)]
pub(crate) struct Sample {
    pub(crate) searches_work: f64,
    pub(crate) tile_work: f64,
    /// The time of the searches alone: a count prepares a tile once for a hundred of them.
    pub(crate) searches_time: Duration,
}

/// One thread's lists and tables, for any back end. After an error it must not be used again.
pub(crate) trait RowPairs {
    fn sum(&mut self, tile: &Tile) -> Result<u128>;

    /// Runs one random search of each colour.
    ///
    /// If it is `thinned`, it only follows a few seeds. The work then comes far sooner.
    fn sample_work(&mut self, tile: &Tile, thinned: bool, random: &mut Random) -> Result<Sample>;
}

pub(crate) fn new<'a>(
    tiling: &'a dyn Tiling,
    room: Room,
    control: &Control,
) -> Box<dyn RowPairs + 'a> {
    struct New<'a>(&'a dyn Tiling, Room, Control);
    impl<'a> HeadRoutine for New<'a> {
        type Output = Box<dyn RowPairs + 'a>;
        fn run<L: HeadLanes>(self, lanes: L) -> Self::Output {
            let Self(tiling, room, control) = self;
            let quarters = [WHITE, BLACK].map(|colour| Quarter::new(tiling.quarters(), colour));
            let searcher = Searcher::new(lanes, room);
            // Reserved once, as growing would leave the smaller tables behind in the allocator.
            let tables = [Vec::with_capacity(room.cells), Vec::new()];
            Box::new(Kernel { lanes, tiling, room, control, quarters, searcher, tables })
        }
    }
    control.backend().run_on_heads(New(tiling, room, control.clone()))
}

struct Kernel<'a, L: HeadLanes> {
    lanes: L,
    tiling: &'a dyn Tiling,
    room: Room,
    control: Control,
    /// By colour, as are the other pairs here.
    quarters: [Quarter<L>; 2],
    searcher: Searcher<L>,
    /// White has a table for each of its blocks and each of black's members, and black one a block.
    tables: [Vec<Counts>; 2],
}

/// One set of even columns, with as many blocks of each colour as have room for their tables.
struct Batch<'a> {
    even_columns: Set,
    blocks: [&'a [Block]; 2],
    cells: &'a Cells,
}

impl<L: HeadLanes> RowPairs for Kernel<'_, L> {
    fn sum(&mut self, tile: &Tile) -> Result<u128> {
        let mut total = 0;
        self.each_batch(tile, |kernel, batch| {
            total += kernel.sum_batch(batch)?;
            Ok(())
        })?;
        Ok(total)
    }

    fn sample_work(&mut self, tile: &Tile, thinned: bool, random: &mut Random) -> Result<Sample> {
        let mut batches = 0;
        self.each_batch(tile, |_, _| {
            batches += 1;
            Ok(())
        })?;
        let (chosen, mut index, mut sample) = (random.below(batches), 0, Sample::default());
        self.each_batch(tile, |kernel, batch| {
            index += 1;
            for colour in [WHITE, BLACK].into_iter().filter(|_| index - 1 == chosen) {
                let Self { lanes, tiling, control, quarters, searcher, tables, .. } = kernel;
                let seed_rows =
                    Vec::from_iter(seed_rows(*tiling, batch.blocks[1 - colour], colour));
                let tables =
                    resized(&mut tables[BLACK], batch.blocks[colour].len() * batch.cells.len);
                let (plan, rows) = (
                    batch.plan(*lanes, *tiling, quarters, colour),
                    seed_rows[random.below(seed_rows.len())],
                );
                let started = Instant::now();
                let work = searcher.search(
                    &plan,
                    rows,
                    tables,
                    thinned.then_some(THINNED_SEEDS),
                    control,
                )?;
                sample.searches_time += started.elapsed();
                sample.searches_work += work.nanoseconds;
                sample.tile_work += work.nanoseconds * (seed_rows.len() * batches) as f64;
            }
            Ok(())
        })?;
        Ok(sample)
    }
}

impl<L: HeadLanes> Kernel<'_, L> {
    fn each_batch(
        &mut self,
        tile: &Tile,
        mut visit: impl FnMut(&mut Self, &Batch) -> Result<()>,
    ) -> Result<()> {
        let Some(cells) = &Cells::new(self.tiling, tile) else { return Ok(()) };
        let all = self.tiling.quarters().all(EVEN);
        let white = blocks(tile.odd_rows.iter().copied(), &self.quarters[WHITE].order);
        let black = blocks(tile.even_rows.iter().map(|set| set ^ all), &self.quarters[BLACK].order);
        let pairs_of_blocks = (self.room.cells / (MEMBERS * cells.len)).max(1);
        let down = pairs_of_blocks.isqrt().min(white.len());
        for &even_columns in &tile.even_columns {
            for white in white.chunks(down) {
                for black in black.chunks(pairs_of_blocks / down) {
                    visit(self, &Batch { even_columns, blocks: [white, black], cells })?;
                }
            }
        }
        Ok(())
    }

    fn sum_batch(&mut self, batch: &Batch) -> Result<u128> {
        let Self { lanes, tiling, control, quarters, searcher, tables: [whites, blacks], .. } =
            self;
        let ([white, black], cells, mut heads) = (batch.blocks, batch.cells.len, 0.0);
        let one_search = white.len() * cells;
        let (whites, blacks) = (
            resized(whites, black.len() * MEMBERS * one_search),
            resized(blacks, black.len() * cells),
        );

        let plan = batch.plan(*lanes, *tiling, quarters, WHITE);
        for (block, tables) in black.chunks(1).zip(whites.chunks_mut(MEMBERS * one_search)) {
            for (rows, tables) in
                seed_rows(*tiling, block, WHITE).zip(tables.chunks_mut(one_search))
            {
                heads += searcher.search(&plan, rows, tables, None, control)?.heads;
            }
            accelerated!(*lanes, transpose(tables));
        }

        let (plan, all, mut total) =
            (batch.plan(*lanes, *tiling, quarters, BLACK), tiling.quarters().all(EVEN), 0);
        for (index, block) in white.iter().enumerate() {
            for (member, &odd_rows) in block.members.iter().enumerate() {
                heads += searcher
                    .search(&plan, odd_rows ^ tiling.quarters().all(ODD), blacks, None, control)?
                    .heads;
                let whites = whites.chunks(one_search).skip(member).step_by(MEMBERS);
                for (block, (white, black)) in black.iter().zip(whites.zip(blacks.chunks(cells))) {
                    let piece = |set: &Set| Piece {
                        even_rows: set ^ all,
                        odd_rows,
                        even_columns: batch.even_columns,
                    };
                    let weights =
                        Vec::from_iter(block.members.iter().map(|set| tiling.weights(piece(set))));
                    total += accelerated!(
                        *lanes,
                        batch.cells.product(&white[index * cells..][..cells], black, &weights)
                    );
                }
            }
        }
        control.add_nodes(heads as u64);
        Ok(total)
    }
}

impl Batch<'_> {
    fn plan<'a, L: HeadLanes>(
        &'a self,
        lanes: L,
        tiling: &'a dyn Tiling,
        quarters: &'a [Quarter<L>; 2],
        colour: usize,
    ) -> Plan<'a, L> {
        let flip = if colour == BLACK { tiling.quarters().all(EVEN) } else { 0 };
        Plan::new(
            lanes,
            tiling.quarters(),
            &quarters[colour],
            self.even_columns ^ flip,
            &self.cells.goals[colour],
            self.blocks[colour],
        )
    }
}

/// A colour's rows in the even columns: those that the other colour's members leave.
fn seed_rows(tiling: &dyn Tiling, others: &[Block], colour: usize) -> impl Iterator<Item = Set> {
    let all = tiling.quarters().all(colour);
    others.iter().flat_map(|block| &block.members).map(move |set| set ^ all)
}

fn resized(tables: &mut Vec<Counts>, len: usize) -> &mut [Counts] {
    tables.resize(tables.len().max(len), Counts::default());
    &mut tables[..len]
}

/// Exchanges the number of a table among 16 with that of a count in its cell.
#[inline(always)]
fn transpose(tables: &mut [Counts]) {
    let len = tables.len() / MEMBERS;
    let mut square = [Counts::default(); MEMBERS];
    for cell in 0..len {
        for (table, counts) in square.iter_mut().enumerate() {
            *counts = tables[table * len + cell];
        }
        for table in 0..MEMBERS {
            for (count, from) in tables[table * len + cell].0.iter_mut().zip(&square) {
                *count = from.0[table];
            }
        }
    }
}
