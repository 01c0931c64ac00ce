//! The last two rows, for all the members of a block and every two free columns at once.
//!
//! Transposed, a list gives for each square the heads that attack it, with a bit for each. A member
//! gains a placement for every head that attacks neither of two squares. No leaf is visited alone.

use super::blocks::Block;
use super::colour::{Goals, Quarter};
use crate::count::kernel::counts::Counts;
use crate::count::quarters::{HALF, Set, bits};
use crate::simd::{Both, HeadLanes, MEMBERS, STEPS};

/// The two rows that each member of a block adds to its stem.
pub(super) struct Pairs<L: HeadLanes> {
    rows: L::Bytes,
    /// For columns a > b: 1 where a row can have b while the member's other row has a.
    allowed: Box<[[L::Bytes; HALF]; HALF]>,
}

impl<L: HeadLanes> Pairs<L> {
    #[inline(always)]
    pub(super) fn new(lanes: L, quarter: &Quarter, block: &Block) -> Self {
        let mut rows = [[0; 2]; MEMBERS];
        for (rows, member) in rows.iter_mut().zip(&block.members) {
            rows.iter_mut().zip(bits(member ^ block.stem)).for_each(|(row, bit)| *row = bit as u8);
        }
        let zero = lanes.bytes(&[[0; 2]; MEMBERS]);
        let (mut open, mut apart) = ([zero; HALF], [zero; HALF]);
        let mut allowed = Box::new([[zero; HALF]; HALF]);
        for a in 0..quarter.columns {
            let is_open = |row: u8| (quarter.rows[usize::from(row)].open >> a & 1) as u8;
            open[a] = lanes.bytes(&rows.map(|rows| rows.map(is_open)));
            // Squares share a diagonal if their columns are as far apart as their rows.
            apart[a] =
                lanes.bytes(&rows.map(|[first, second]| [u8::from(second - first != a as u8); 2]));
            for b in 0..a {
                allowed[a][b] =
                    lanes.and(lanes.and(lanes.swap_rows(open[a]), open[b]), apart[a - b]);
            }
        }
        Self { rows: lanes.bytes(&rows), allowed }
    }
}

/// A list of heads, and where its placements go.
pub(super) struct Target<'a, L: HeadLanes> {
    pub(super) taken: Set,
    pub(super) quarter: &'a Quarter,
    pub(super) goals: &'a Goals,
    pub(super) pairs: &'a Pairs<L>,
    pub(super) table: &'a mut [Counts],
}

/// The working memory.
pub(super) struct LastRows<L: HeadLanes> {
    lanes: L,
    holders: [L::Holders; STEPS],
    /// For each column and step, the heads that attack the column in each member's rows.
    attackers: [[L::Bytes; STEPS]; HALF],
    /// For columns a > b, the placements that are not yet in the table.
    counts: [[L::Bytes; HALF]; HALF],
}

impl<L: HeadLanes> LastRows<L> {
    /// The heads that are counted together.
    const BATCH: usize = STEPS * L::STEP;
    /// The batches that a byte can count.
    const BATCHES_IN_A_BYTE: usize = 255 / (STEPS * L::HEADS_IN_A_BYTE);

    pub(super) fn new(lanes: L) -> Box<Self> {
        let (zero, holders) = (lanes.bytes(&[[0; 2]; MEMBERS]), [lanes.no_holders(); STEPS]);
        Box::new(Self { lanes, holders, attackers: [[zero; _]; _], counts: [[zero; _]; _] })
    }

    /// Adds to the table every way to finish the first `len` of `heads`, which are padded after those.
    #[inline(always)]
    pub(super) fn place(
        &mut self,
        mut heads: Both<&[u32]>,
        mut len: usize,
        target: &mut Target<L>,
    ) {
        // The batches whose counts are not yet in the table.
        let mut batches = 0;
        while len > Self::BATCH {
            batches += 1;
            if batches == 1 {
                self.count::<STEPS, true, false>(heads, target);
            } else if batches < Self::BATCHES_IN_A_BYTE {
                self.count::<STEPS, false, false>(heads, target);
            } else {
                self.count::<STEPS, false, true>(heads, target);
                batches = 0;
            }
            (heads, len) =
                ([&heads[0][Self::BATCH..], &heads[1][Self::BATCH..]], len - Self::BATCH);
        }
        if batches == 0 {
            self.last_batch::<true>(heads, len, target);
        } else {
            self.last_batch::<false>(heads, len, target);
        }
    }

    #[inline(always)]
    fn last_batch<const FIRST: bool>(
        &mut self,
        heads: Both<&[u32]>,
        len: usize,
        target: &mut Target<L>,
    ) {
        match len.div_ceil(L::STEP) {
            0 => {}
            1 => self.count::<1, FIRST, true>(heads, target),
            2 => self.count::<2, FIRST, true>(heads, target),
            3 => self.count::<3, FIRST, true>(heads, target),
            4 => self.count::<4, FIRST, true>(heads, target),
            5 => self.count::<5, FIRST, true>(heads, target),
            6 => self.count::<6, FIRST, true>(heads, target),
            7 => self.count::<7, FIRST, true>(heads, target),
            _ => self.count::<STEPS, FIRST, true>(heads, target),
        }
    }

    /// Counts `N` steps of heads. The `FIRST` batch starts the counts, and the `LAST` adds them to the table.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "one step indexes several arrays")]
    fn count<const N: usize, const FIRST: bool, const LAST: bool>(
        &mut self,
        heads: Both<&[u32]>,
        target: &mut Target<L>,
    ) {
        let (lanes, zero) = (self.lanes, self.lanes.bytes(&[[0; 2]; MEMBERS]));
        let (taken, rows, table) =
            (usize::from(target.taken), target.pairs.rows, &mut *target.table);
        let (next_columns, cells) = (&target.goals.next_columns[..], &target.goals.cells[..]);
        lanes.transpose::<N>(heads, &mut self.holders);
        for a in bits(next_columns[taken]) {
            let a = a % HALF;
            let (mut swapped, first) = ([zero; N], target.quarter.first_diagonals[a]);
            for step in 0..N {
                let attackers = lanes.attackers(&self.holders[step], first, rows);
                (self.attackers[a][step], swapped[step]) = (attackers, lanes.swap_rows(attackers));
            }
            let (taken, allowed, all_counts) =
                (taken | 1 << a, &target.pairs.allowed[a], &mut self.counts[a]);
            for b in bits(next_columns[taken] & ((1 << a) - 1)) {
                let mut counts = if FIRST { zero } else { all_counts[b % HALF] };
                for step in 0..N {
                    counts =
                        lanes.count_neither(counts, swapped[step], self.attackers[b % HALF][step]);
                }
                if LAST {
                    lanes.add_to(
                        &mut table[usize::from(cells[taken | 1 << b])].0,
                        counts,
                        allowed[b % HALF],
                    );
                } else {
                    all_counts[b % HALF] = counts;
                }
            }
        }
    }
}
