//! The work of a search, from what it did and not from a clock, so that it is the same on every run.

/// Each cost is in nanoseconds on a core with AVX2, as fitted at n = 23 to 30.
const CELL: f64 = 8.0;
const LIST_READ: f64 = 7.0;
const TEST: f64 = 0.29;
const LAST_LIST: f64 = 60.0;
const OPERATION: f64 = 0.08;

#[derive(Clone, Copy)]
pub(super) struct Work {
    pub(super) nanoseconds: f64,
    /// The heads that reached the last rows.
    pub(super) heads: f64,
}

impl Work {
    /// Each cell is emptied, transposed and multiplied.
    pub(super) fn of_tables(cells: usize) -> Self {
        Self { nanoseconds: CELL * cells as f64, heads: 0.0 }
    }

    pub(super) fn add_level(&mut self, lists_read: usize, tests: f64) {
        self.nanoseconds += LIST_READ * lists_read as f64 + TEST * tests;
    }

    /// Takes the heads of so many lists, which have `free` columns and serve so many blocks.
    pub(super) fn add_last_rows(&mut self, blocks: usize, lists: usize, heads: f64, free: usize) {
        let operations = (free * (free + 2) / 2 + 4) as f64;
        self.nanoseconds +=
            blocks as f64 * (LAST_LIST * heads.min(lists as f64) + OPERATION * operations * heads);
        self.heads += blocks as f64 * heads;
    }
}
