//! The levels of the batched search, and the vector steps that move nodes down them.
//!
//! A step takes the newest [`BATCH`] nodes of a level. Each tries the lowest open column of its
//! next row. Children that leave every later row a square are packed into the level below, and
//! nodes with columns left are packed back in place. No branch depends on a node.

use std::ops::Range;

use crate::count::half_row::HalfRow;
use crate::count::scheme::quarters::HALF;
use crate::simd::{LANES, WordLanes, WordRoutine};

pub(super) const BATCH: usize = 512;

/// A level is given at most a batch at a time, and only while it holds less than one.
const CAPACITY: usize = 2 * BATCH;

/// One 16-bit value of each node, and room for a vector to run over the end.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Field(pub(super) [u16; CAPACITY + LANES]);

impl Field {
    #[inline(always)]
    fn at(&mut self, node: usize) -> &mut [u16; LANES] {
        debug_assert!(node < CAPACITY);
        // The remainder changes nothing, but spares the hot loops a bounds check.
        self.0[node % CAPACITY..].first_chunk_mut().expect("the field is padded")
    }
}

/// The nodes that have the same rows left, as parallel arrays.
#[derive(Clone)]
pub(super) struct Level {
    /// The odd columns taken, and above them the node's lane.
    pub(super) taken: Field,
    /// For each row left, its open columns. In the first row, those that are still untried.
    pub(super) open: [Field; HALF],
    pub(super) count: usize,
}

impl Level {
    pub(super) fn new() -> Self {
        Self { taken: Field([0; _]), open: std::array::repeat(Field([0; _])), count: 0 }
    }

    /// The nodes of the next step. Spare words of a short batch get nothing to try.
    #[inline(always)]
    fn batch(&mut self) -> Range<usize> {
        if self.count < BATCH {
            *self.open[0].at(self.count) = [0; LANES];
        }
        self.count.saturating_sub(BATCH)..self.count
    }
}

/// One step of a level with `rows` left. A `ROWS` other than 0 is their number, which unrolls the loops.
pub(super) struct Step<'a, const ROWS: usize> {
    pub(super) here: &'a mut Level,
    pub(super) below: &'a mut Level,
    pub(super) rows: &'a [HalfRow],
    /// A child lives if it leaves a square in each of this many of the rows. The rest are only carried.
    pub(super) needed: usize,
}

impl<const ROWS: usize> WordRoutine for Step<'_, ROWS> {
    type Output = ();

    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "one row number indexes three arrays")]
    fn run<L: WordLanes>(self, lanes: L) {
        let Self { here, below, rows, needed } = self;
        let left = if ROWS == 0 { rows.len().min(HALF) } else { ROWS };
        let mut gaps = [lanes.gap(1); HALF];
        for i in 1..left {
            gaps[i] = lanes.gap(rows[0].row.abs_diff(rows[i].row) as u32 / 2);
        }
        let nodes = here.batch();
        let (mut stay, mut down) = (nodes.start, below.count);
        for node in nodes.step_by(L::WORDS) {
            let (taken, first) =
                (lanes.load(here.taken.at(node)), lanes.load(here.open[0].at(node)));
            let bit = lanes.lowest_bit(first);
            let mut least = bit;
            for i in (1..left).take_while(|&i| i < needed) {
                let open = lanes.load(here.open[i].at(node));
                least = lanes.min(least, lanes.without(open, lanes.spread(bit, gaps[i])));
            }
            let untried = lanes.xor(first, bit);
            let (live, children) = lanes.nonzero(least);
            let (more, parents) = lanes.nonzero(untried);
            for i in 1..left {
                let open = lanes.load(here.open[i].at(node));
                lanes.pack(open, more, here.open[i].at(stay));
                lanes.pack(
                    lanes.without(open, lanes.spread(bit, gaps[i])),
                    live,
                    below.open[i - 1].at(down),
                );
            }
            lanes.pack(taken, more, here.taken.at(stay));
            lanes.pack(untried, more, here.open[0].at(stay));
            lanes.pack(lanes.xor(taken, bit), live, below.taken.at(down));
            stay += parents;
            down += children;
        }
        (here.count, below.count) = (stay, down);
    }
}

/// Adds to a level those of at most a batch of nodes that have a square in each of three rows.
pub(super) struct AddRoots<'a> {
    pub(super) level: &'a mut Level,
    /// Whole vectors of what the nodes have taken, then of their open columns in each row.
    pub(super) fields: [&'a [u16]; 4],
}

impl WordRoutine for AddRoots<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: WordLanes>(self, lanes: L) {
        let (level, [taken, first, second, third]) =
            (self.level, self.fields.map(|field| field.chunks_exact(L::WORDS)));
        let mut count = level.count;
        for (((taken, first), second), third) in taken.zip(first).zip(second).zip(third) {
            let open = [lanes.load(first), lanes.load(second), lanes.load(third)];
            let (live, nodes) = lanes.nonzero(lanes.min(lanes.min(open[0], open[1]), open[2]));
            lanes.pack(lanes.load(taken), live, level.taken.at(count));
            for (open, field) in open.into_iter().zip(&mut level.open) {
                lanes.pack(open, live, field.at(count));
            }
            count += nodes;
        }
        level.count = count;
    }
}
