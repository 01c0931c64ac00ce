//! The work of a search, from what it did and not from a clock, so that it is the same on every run.

/// Each cost is in nanoseconds on a core with AVX2, as fitted at n = 23 to 30.
const CELL: f64 = 8.0;
const SEGMENT: f64 = 7.0;
const TEST: f64 = 0.29;
const LAST_LIST: f64 = 60.0;
const OPERATION: f64 = 0.08;

#[derive(Clone, Copy)]
pub(super) struct Work {
    pub(super) nanoseconds: f64,
    /// The heads that reached the last rows.
    pub(super) heads: f64,
}

/// What the lists of one stem came to.
#[derive(Default)]
pub(super) struct Tally {
    segments: u64,
    /// A head was offered a square.
    tests: u64,
    last_lists: u64,
    last_heads: u64,
    operations: u64,
}

impl Tally {
    #[inline(always)]
    pub(super) fn add_split(&mut self, columns: usize, heads: usize) {
        self.segments += columns as u64;
        self.tests += (columns * heads) as u64;
    }

    #[inline(always)]
    pub(super) fn add_last_rows(&mut self, columns: usize, heads: usize) {
        self.last_lists += 1;
        self.last_heads += heads as u64;
        self.operations += ((columns * (columns + 2) / 2 + 4) * heads) as u64;
    }
}

impl Work {
    /// Each cell is emptied, transposed and multiplied.
    pub(super) fn of_tables(cells: usize) -> Self {
        Self { nanoseconds: CELL * cells as f64, heads: 0.0 }
    }

    /// The stem served so many blocks, and each of its heads stood for `scale`.
    pub(super) fn add(&mut self, tally: &Tally, blocks: usize, scale: f64) {
        let [tests, heads, operations] =
            [tally.tests, tally.last_heads, tally.operations].map(|count| count as f64 * scale);
        let last_rows = LAST_LIST * heads.min(tally.last_lists as f64) + OPERATION * operations;
        self.nanoseconds +=
            SEGMENT * tally.segments as f64 + TEST * tests + blocks as f64 * last_rows;
        self.heads += blocks as f64 * heads;
    }
}
