//! The last two rows, for all the members of a block and every two free columns at once.
//!
//! Transposed, a list gives for each square the heads that leave it safe, with a bit for each. A
//! member gains a placement for every head that leaves two squares safe. No leaf is visited alone.

use std::array;

use super::blocks::Block;
use super::colour::{Goals, Quarter};
use crate::count::kernel::counts::Counts;
use crate::count::scheme::quarters::{HALF, Set, bits};
use crate::simd::{HeadLanes, MEMBERS, MOST_STEPS, accelerated};

/// The two rows that each member of a block adds to its stem.
pub(super) struct Pairs<L: HeadLanes> {
    /// By column, the members' first rows and their second, where those squares are open.
    rows: [[L::Rows; 2]; HALF],
    /// For two columns, the members whose squares in them share no diagonal.
    apart: [[L::Members; HALF]; HALF],
    /// A block that is at most half full has each member twice, the second time with its rows
    /// exchanged. One order of the rows then does for both.
    is_doubled: bool,
}

impl<L: HeadLanes> Pairs<L> {
    #[inline(always)]
    pub(super) fn new(lanes: L, quarter: &Quarter<L>, block: &Block) -> Self {
        let mut rows = [[0; 2]; MEMBERS];
        for (rows, member) in rows.iter_mut().zip(&block.members) {
            rows.iter_mut().zip(bits(member ^ block.stem)).for_each(|(row, bit)| *row = bit as u8);
        }
        let is_doubled = 2 * block.members.len() <= MEMBERS;
        if is_doubled {
            rows.copy_within(..MEMBERS / 2, MEMBERS / 2);
            rows[MEMBERS / 2..].iter_mut().for_each(|rows| rows.reverse());
        }
        let open = |column: usize, which: usize| {
            let is_open = |&row: &u8| quarter.rows[usize::from(row)].open >> column & 1 == 1;
            lanes.rows(rows.map(|rows| Some(rows[which]).filter(is_open)))
        };
        // Squares share a diagonal if their columns are as far apart as their rows.
        let apart: [_; HALF] = array::from_fn(|gap| {
            lanes.members(rows.map(|[a, b]| usize::from(a.abs_diff(b)) != gap))
        });
        Self {
            rows: array::from_fn(|column| [open(column, 0), open(column, 1)]),
            apart: array::from_fn(|a| array::from_fn(|b| apart[a.abs_diff(b)])),
            is_doubled,
        }
    }

    /// Once a table is filled, brings each member's placements into its own lane.
    #[inline(always)]
    pub(super) fn finish(&self, table: &mut [Counts]) {
        for Counts(counts) in table.iter_mut().filter(|_| self.is_doubled) {
            for member in 0..MEMBERS / 2 {
                counts[member] += counts[member + MEMBERS / 2];
            }
        }
    }
}

/// A list of heads, and where its placements go.
pub(super) struct Target<'a, L: HeadLanes> {
    pub(super) taken: Set,
    pub(super) goals: &'a Goals,
    pub(super) pairs: &'a Pairs<L>,
    pub(super) table: &'a mut [Counts],
}

/// The working memory.
pub(super) struct LastRows<L: HeadLanes> {
    lanes: L,
    planes: [L::Planes; MOST_STEPS],
    /// For each column and step, the heads that leave the column safe in each member's rows.
    safe: [[[L::Vector; 2]; MOST_STEPS]; HALF],
    /// For columns a > b, the placements that are not yet in the table.
    counts: [[L::Vector; HALF]; HALF],
}

impl<L: HeadLanes> LastRows<L> {
    /// The heads that are counted together.
    const BATCH: usize = L::STEPS * L::STEP;

    pub(super) fn new(lanes: L) -> Box<Self> {
        let (zero, planes) = (lanes.zero(), [lanes.no_planes(); _]);
        Box::new(Self { lanes, planes, safe: [[[zero; _]; _]; _], counts: [[zero; _]; _] })
    }

    /// Adds to the table every way to finish the first `len` of `heads`, which are padded after those.
    pub(super) fn place(&mut self, heads: &[L::Part], len: usize, target: &mut Target<L>) {
        if target.pairs.is_doubled {
            accelerated!(self.lanes, self.in_batches::<1>(heads, len, target));
        } else {
            accelerated!(self.lanes, self.in_batches::<2>(heads, len, target));
        }
    }

    #[inline(always)]
    fn in_batches<const ORDERS: usize>(
        &mut self,
        mut heads: &[L::Part],
        mut len: usize,
        target: &mut Target<L>,
    ) {
        // The batches whose counts are not yet in the table.
        let mut batches = 0;
        while len > 0 {
            batches += 1;
            let (steps, is_last) = (len.div_ceil(L::STEP), len <= Self::BATCH);
            match (batches == 1, is_last || batches == L::BATCHES) {
                (true, true) => self.batch::<ORDERS, true, true>(heads, steps, target),
                (true, false) => self.batch::<ORDERS, true, false>(heads, L::STEPS, target),
                (false, false) => self.batch::<ORDERS, false, false>(heads, L::STEPS, target),
                (false, true) => self.batch::<ORDERS, false, true>(heads, steps, target),
            }
            if is_last {
                break;
            }
            batches %= L::BATCHES;
            (heads, len) = (&heads[Self::BATCH..], len - Self::BATCH);
        }
    }

    #[inline(always)]
    fn batch<const ORDERS: usize, const FIRST: bool, const LAST: bool>(
        &mut self,
        heads: &[L::Part],
        steps: usize,
        target: &mut Target<L>,
    ) {
        match steps.min(L::STEPS) {
            1 => self.count::<1, ORDERS, FIRST, LAST>(heads, target),
            2 => self.count::<2, ORDERS, FIRST, LAST>(heads, target),
            3 => self.count::<3, ORDERS, FIRST, LAST>(heads, target),
            4 => self.count::<4, ORDERS, FIRST, LAST>(heads, target),
            5 => self.count::<5, ORDERS, FIRST, LAST>(heads, target),
            6 => self.count::<6, ORDERS, FIRST, LAST>(heads, target),
            7 => self.count::<7, ORDERS, FIRST, LAST>(heads, target),
            8 => self.count::<8, ORDERS, FIRST, LAST>(heads, target),
            _ => {}
        }
    }

    /// Counts `N` steps of heads. The `FIRST` batch starts the counts, and the `LAST` adds them to the table.
    #[inline(always)]
    fn count<const N: usize, const ORDERS: usize, const FIRST: bool, const LAST: bool>(
        &mut self,
        heads: &[L::Part],
        target: &mut Target<L>,
    ) {
        let (lanes, pairs) = (self.lanes, target.pairs);
        let (taken, table) = (target.taken, &mut *target.table);
        let (next_columns, cells) = (&*target.goals.next_columns, &*target.goals.cells);
        lanes.transpose::<N>(heads, &mut self.planes);
        for a in bits(next_columns[usize::from(taken)]) {
            let a = a % HALF;
            let (mut own, rows) = ([[lanes.zero(); 2]; N], pairs.rows[a]);
            for (step, own) in own.iter_mut().enumerate() {
                *own = lanes.safe(&self.planes[step], a, &rows);
                self.safe[a][step][2 - ORDERS..].copy_from_slice(&own[2 - ORDERS..]);
            }
            let (taken, all_counts) = (taken | 1 << a, &mut self.counts[a]);
            for b in bits(next_columns[usize::from(taken)] & ((1 << a) - 1)) {
                let other = &self.safe[b % HALF];
                let mut counts = if FIRST { lanes.zero() } else { all_counts[b % HALF] };
                for (own, other) in own.iter().zip(other) {
                    for order in 0..ORDERS {
                        counts = lanes.count_both(counts, own[order], other[1 - order]);
                    }
                }
                if LAST {
                    let cell = &mut table[usize::from(cells[usize::from(taken | 1 << b)])];
                    lanes.add_to(&mut cell.0, counts, pairs.apart[a][b % HALF]);
                } else {
                    all_counts[b % HALF] = counts;
                }
            }
        }
    }
}
