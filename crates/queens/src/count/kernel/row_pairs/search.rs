//! One search: a colour's seeds in the even columns, then the stems and pairs of some blocks in the odd.

use super::Room;
use super::blocks::Block;
use super::colour::{Goals, Quarter};
use super::last_rows::{LastRows, Pairs, Target};
use super::queues::{Full, Queues};
use super::work::{Tally, Work};
use crate::count::half_row::each_placement;
use crate::count::kernel::counts::{Counts, too_many_for_a_cell};
use crate::count::scheme::quarters::{HALF, Quarters, Set, size};
use crate::simd::{Head, HeadLanes, accelerated};
use crate::{Control, Error, Result};

/// The sets of columns between two looks at the clock.
const SETS_AT_ONCE: usize = 256;

/// A block, ready to be searched.
struct Stem<L: HeadLanes> {
    /// In the order of search.
    rows: Vec<usize>,
    /// `None` if the stem is the block's one member.
    pairs: Option<Pairs<L>>,
    /// The block's place among the tables.
    table: usize,
}

/// What one colour's searches of some blocks have in common.
pub(super) struct Plan<'a, L: HeadLanes> {
    quarters: &'a Quarters,
    quarter: &'a Quarter<L>,
    even_columns: Set,
    goals: &'a Goals,
    /// In order of their rows, so that those which are alike share their lists.
    stems: Vec<Stem<L>>,
}

impl<'a, L: HeadLanes> Plan<'a, L> {
    pub(super) fn new(
        lanes: L,
        quarters: &'a Quarters,
        quarter: &'a Quarter<L>,
        even_columns: Set,
        goals: &'a Goals,
        blocks: &[Block],
    ) -> Self {
        let stem = |(table, block): (usize, &Block)| Stem {
            rows: quarter.order.of(block.stem),
            pairs: (block.stem != block.members[0])
                .then(|| accelerated!(lanes, Pairs::new(lanes, quarter, block))),
            table,
        };
        let mut stems = Vec::from_iter(blocks.iter().enumerate().map(stem));
        stems.sort_by(|a, b| a.rows.cmp(&b.rows));
        Self { quarters, quarter, even_columns, goals, stems }
    }
}

/// One thread's lists.
pub(super) struct Searcher<L: HeadLanes> {
    lanes: L,
    seeds: Vec<Head<L>>,
    /// By their number of rows, the most seeds that are searched together.
    seeds_at_once: [usize; HALF + 1],
    queues: Queues<L>,
    last_rows: Box<LastRows<L>>,
}

/// A search under way.
struct Search<'a, L: HeadLanes> {
    searcher: &'a mut Searcher<L>,
    plan: &'a Plan<'a, L>,
    control: &'a Control,
    tables: &'a mut [Counts],
    /// If given, only about this many seeds are followed and nothing is counted: it is for the work alone.
    thinned_to: Option<usize>,
    /// The seeds that each one which is followed stands for.
    scale: f64,
    work: Work,
    /// No count in the tables is above this.
    most: u64,
}

/// Why a search stopped early.
enum Stop {
    /// So many seeds have too many heads.
    Full(usize),
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl<L: HeadLanes> Searcher<L> {
    pub(super) fn new(lanes: L, room: Room) -> Self {
        Self {
            lanes,
            seeds: Vec::new(),
            seeds_at_once: [room.seeds; _],
            queues: Queues::new(lanes, room.pages),
            last_rows: LastRows::new(lanes),
        }
    }

    /// Fills a table for each block of the plan, from the seeds in these rows.
    pub(super) fn search(
        &mut self,
        plan: &Plan<L>,
        seed_rows: Set,
        tables: &mut [Counts],
        thinned_to: Option<usize>,
        control: &Control,
    ) -> Result<Work> {
        loop {
            tables.fill(Counts::default());
            let work = Work::of_tables(tables.len());
            let mut search = Search {
                searcher: self,
                plan,
                control,
                tables,
                thinned_to,
                scale: 1.0,
                work,
                most: 0,
            };
            match search.run(seed_rows) {
                Ok(()) => return Ok(search.work),
                Err(Stop::Failed(error)) => return Err(error),
                Err(Stop::Full(1)) => {
                    return Err(Error::Memory { bytes: 2 * self.queues.bytes() as u64 });
                }
                Err(Stop::Full(seeds)) => self.seeds_at_once[size(seed_rows)] = seeds.div_ceil(2),
            }
        }
    }
}

impl<L: HeadLanes> Search<'_, L> {
    fn run(&mut self, seed_rows: Set) -> Result<(), Stop> {
        let (plan, control) = (self.plan, self.control);
        let (rows, at_once) = (
            plan.quarter.seed_rows(plan.quarters, seed_rows),
            self.searcher.seeds_at_once[size(seed_rows)],
        );
        self.searcher.seeds.clear();
        each_placement(&rows, &[(0, plan.even_columns)], control, &mut |found| {
            for &(held, _) in found {
                self.searcher.seeds.push(plan.quarter.head(held));
                if self.searcher.seeds.len() == at_once {
                    self.follow_seeds()?;
                }
            }
            Ok::<(), Stop>(())
        })?;
        self.follow_seeds()?;
        for stem in &plan.stems {
            let table = &mut self.tables[stem.table * plan.goals.len..][..plan.goals.len];
            if let Some(pairs) = &stem.pairs {
                accelerated!(self.searcher.lanes, pairs.finish(table));
            }
        }
        Ok(())
    }

    /// Searches from the seeds that have been found, and forgets them.
    fn follow_seeds(&mut self) -> Result<(), Stop> {
        let (plan, seeds) = (self.plan, &mut self.searcher.seeds);
        let len = seeds.len();
        if len == 0 {
            return Ok(());
        }
        if let Some(wanted) = self.thinned_to {
            *seeds = seeds.iter().copied().step_by(len.div_ceil(wanted)).collect();
            self.scale = len as f64 / seeds.len() as f64;
        }
        for stems in plan.stems.chunk_by(|a, b| a.rows == b.rows) {
            let longest = accelerated!(self.searcher.lanes, self.follow_stem(stems))?;
            // A cell of k columns draws on k(k − 1)/2 of the last lists, and on each head at most twice.
            let columns = plan.goals.size;
            self.most += (longest * (columns * columns.saturating_sub(1)).max(1)) as u64;
        }
        self.searcher.seeds.clear();
        if self.most > u64::from(u32::MAX) { Err(too_many_for_a_cell().into()) } else { Ok(()) }
    }

    /// Makes every list of blocks that have one stem, and gives the length of the longest last one.
    #[inline(always)]
    fn follow_stem(&mut self, stems: &[Stem<L>]) -> Result<usize, Stop> {
        let Searcher { queues, last_rows, seeds, .. } = &mut *self.searcher;
        let (Plan { quarter, goals, .. }, depth) = (self.plan, stems[0].rows.len());
        let mut rows = [&quarter.rows[0]; HALF + 1];
        rows[1..].iter_mut().zip(&stems[0].rows).for_each(|(to, &row)| *to = &quarter.rows[row]);
        let (mut tally, mut longest) = (Tally::default(), 0);
        queues.clear();
        for (index, &(taken, free)) in goals.lists.iter().enumerate() {
            if index % SETS_AT_ONCE == 0 {
                self.control.check_stop()?;
            }
            let (placed, mut len) = (size(taken), 0);
            let mut waiting = taken & rows[placed].open;
            loop {
                let goes_on = if taken == 0 {
                    queues.take(&seeds[len..])
                } else {
                    queues.join(rows[placed], &mut waiting)
                };
                let (heads, stretch) = queues.list();
                len += stretch;
                if placed < depth {
                    let (row, columns) = (rows[placed + 1], free & rows[placed + 1].open);
                    queues.split(row, columns, goes_on).map_err(|Full| Stop::Full(seeds.len()))?;
                    tally.add_split(size(columns), stretch);
                } else {
                    for stem in stems.iter().filter(|_| self.thinned_to.is_none() && stretch > 0) {
                        let table = &mut self.tables[stem.table * goals.len..][..goals.len];
                        stem.count(last_rows, (heads, stretch), taken, goals, table);
                    }
                    tally.add_last_rows(size(free), stretch);
                    longest = longest.max(len);
                }
                if !goes_on {
                    break;
                }
            }
        }
        self.work.add(&tally, stems.len(), self.scale);
        Ok(longest)
    }
}

impl<L: HeadLanes> Stem<L> {
    /// Adds to the block's table the placements that finish some heads of a last list.
    #[inline(always)]
    fn count(
        &self,
        last_rows: &mut LastRows<L>,
        (heads, len): (&[L::Part], usize),
        taken: Set,
        goals: &Goals,
        table: &mut [Counts],
    ) {
        match &self.pairs {
            Some(pairs) => last_rows.place(heads, len, &mut Target { taken, goals, pairs, table }),
            None => table[usize::from(goals.cells[usize::from(taken)])].0[0] += len as u32,
        }
    }
}
