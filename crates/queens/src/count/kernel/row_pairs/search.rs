//! One search: a colour's seeds in the even columns, then the stems and pairs of some blocks in the odd.

use super::blocks::Block;
use super::colour::{Goals, Quarter};
use super::heads::{Filled, Levels};
use super::last_rows::{LastRows, Pairs, Target};
use super::work::Work;
use crate::count::kernel::counts::{Counts, too_many_for_a_cell};
use crate::count::quarters::{EVEN, ODD, Quarters, Set, size};
use crate::simd::{HeadLanes, accelerated};
use crate::{Control, Result};

/// The last lists are made this many at a time, and finished while they are in the cache.
const LISTS_AT_ONCE: usize = 16;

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
    quarters: &'a [Quarter; 2],
    goals: [&'a Goals; 2],
    /// In order of their rows, so that those which begin alike share their first lists.
    stems: Vec<Stem<L>>,
}

impl<'a, L: HeadLanes> Plan<'a, L> {
    /// Takes the quarters and the goals of the even columns, then of the odd.
    pub(super) fn new(
        lanes: L,
        quarters: &'a [Quarter; 2],
        goals: [&'a Goals; 2],
        blocks: &[Block],
    ) -> Self {
        let stem = |(table, block): (usize, &Block)| Stem {
            rows: quarters[ODD].order.of(block.stem),
            pairs: (block.stem != block.members[0])
                .then(|| accelerated!(lanes, Pairs::new(lanes, &quarters[ODD], block))),
            table,
        };
        let mut stems = Vec::from_iter(blocks.iter().enumerate().map(stem));
        stems.sort_by(|a, b| a.rows.cmp(&b.rows));
        Self { quarters, goals, stems }
    }
}

/// One thread's lists.
pub(super) struct Searcher<L: HeadLanes> {
    lanes: L,
    /// For the even columns and for the odd.
    levels: [Levels; 2],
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

impl<L: HeadLanes> Searcher<L> {
    /// Takes the number of heads to have room for, in the even columns and in the odd.
    pub(super) fn new(lanes: L, quarters: &Quarters, room: [usize; 2]) -> Self {
        let levels = [EVEN, ODD].map(|parity| Levels::new(room[parity], quarters.lines(parity)));
        Self { lanes, levels, last_rows: LastRows::new(lanes) }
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
        tables.fill(Counts::default());
        self.levels[EVEN].divide(size(seed_rows));
        self.levels[EVEN].start([&[0], &[0]]);
        let work = Work::of_tables(tables.len());
        let mut search =
            Search { searcher: self, plan, control, tables, thinned_to, scale: 1.0, work, most: 0 };
        search.find_seeds(&plan.quarters[EVEN].order.of(seed_rows), 0)?;
        Ok(search.work)
    }
}

impl<L: HeadLanes> Search<'_, L> {
    /// Places a row on the lists of `sets`, and calls `then` on as many at a time as there is room for.
    fn place(
        &mut self,
        parity: usize,
        row: usize,
        sets: &[Set],
        mut then: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let (lanes, row, mut first) =
            (self.searcher.lanes, &self.plan.quarters[parity].rows[row], 0);
        while first < sets.len() {
            self.control.check_stop()?;
            let levels = &mut self.searcher.levels[parity];
            let Filled { next, heads, tests } =
                accelerated!(lanes, levels.fill(lanes, row, sets, first));
            let scale = if parity == ODD { self.scale } else { 1.0 };
            self.work
                .add_level((next - first) * size(sets[0] & row.open).max(1), tests as f64 * scale);
            first = next;
            if heads > 0 {
                then(self)?;
            }
        }
        Ok(())
    }

    fn find_seeds(&mut self, rows: &[usize], depth: usize) -> Result<()> {
        let (plan, sets) = (self.plan, &self.plan.goals[EVEN].sets);
        if let Some(&row) = rows.get(depth) {
            return self
                .place(EVEN, row, &sets[depth + 1], |search| search.find_seeds(rows, depth + 1));
        }
        let [even, odd] = &mut self.searcher.levels;
        let (room, (seeds, len)) =
            (odd.divide(plan.stems[0].rows.len()), even.list(sets[depth][0]));
        assert!(len <= room, "a level of the odd columns has the more room");
        if let Some(wanted) = self.thinned_to {
            let step = len.div_ceil(wanted);
            let [rising, falling] =
                seeds.map(|seeds| Vec::from_iter(seeds[..len].iter().copied().step_by(step)));
            self.scale = len as f64 / rising.len() as f64;
            odd.start([&rising, &falling]);
        } else {
            odd.start(seeds.map(|seeds| &seeds[..len]));
        }
        self.grow(&plan.stems, 0)
    }

    /// Goes on with stems that have the same first `depth` rows, which are placed.
    fn grow(&mut self, stems: &[Stem<L>], depth: usize) -> Result<()> {
        let (sets, len) = (&self.plan.goals[ODD].sets, stems[0].rows.len());
        if len == 0 {
            let longest = self.finish(stems, &sets[0]);
            return self.allow_for(longest);
        }
        for stems in stems.chunk_by(|a, b| a.rows[depth] == b.rows[depth]) {
            let (row, sets) = (stems[0].rows[depth], &sets[depth + 1]);
            if depth + 1 < len {
                self.place(ODD, row, sets, |search| search.grow(stems, depth + 1))?;
                continue;
            }
            let mut longest = 0;
            for sets in sets.chunks(LISTS_AT_ONCE) {
                self.place(ODD, row, sets, |search| {
                    longest = longest.max(search.finish(stems, sets));
                    Ok(())
                })?;
            }
            self.allow_for(longest)?;
        }
        Ok(())
    }

    /// Counts the last lists of blocks that have one stem, and gives the length of the longest.
    fn finish(&mut self, stems: &[Stem<L>], sets: &[Set]) -> usize {
        let Searcher { lanes, levels: [_, levels], last_rows } = &mut *self.searcher;
        let (quarter, goals) = (&self.plan.quarters[ODD], self.plan.goals[ODD]);
        let (longest, heads) = sets
            .iter()
            .map(|&set| levels.list(set).1)
            .fold((0, 0), |(most, all), len| (len.max(most), all + len));
        let free = size(goals.next_columns[usize::from(sets[0])]);
        self.work.add_last_rows(stems.len(), sets.len(), heads as f64 * self.scale, free);
        let cells = self.tables.len() / self.plan.stems.len();
        for stem in stems.iter().filter(|_| self.thinned_to.is_none()) {
            let table = &mut self.tables[stem.table * cells..][..cells];
            let Some(pairs) = &stem.pairs else {
                for &set in sets {
                    table[usize::from(goals.cells[usize::from(set)])].0[0] +=
                        levels.list(set).1 as u32;
                }
                continue;
            };
            let mut target = Target { taken: 0, quarter, goals, pairs, table };
            accelerated!(
                *lanes,
                for &taken in sets {
                    let (heads, len) = levels.list(taken);
                    target.taken = taken;
                    last_rows.place(heads, len, &mut target);
                }
            );
        }
        longest
    }

    /// A cell of k columns draws on k(k − 1)/2 of the last lists, and on each head at most twice.
    fn allow_for(&mut self, longest_list: usize) -> Result<()> {
        let columns = self.plan.goals[ODD].sets.len() - 1;
        self.most += (longest_list * (columns * columns.saturating_sub(1)).max(1)) as u64;
        if self.most > u64::from(u32::MAX) { Err(too_many_for_a_cell()) } else { Ok(()) }
    }
}
