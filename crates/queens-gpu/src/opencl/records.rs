//! The records that the host and the kernels exchange. `records.cl` declares the same.

use bytemuck::{Pod, Zeroable};

/// The lookup table begins with each set's place among those of its size. Here follow all the sets by size.
pub(crate) const SETS: usize = 1 << 16;

/// For [`Step::last_member`], where the stem is a block's one member.
pub(crate) const NO_PAIRS: u32 = u32::MAX;

/// Work on a family of lists, one for each set of columns of one size: to place a row, or the last two.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Step {
    /// The first list in the level above. List 0 holds the empty head.
    pub(crate) from: u32,
    /// The first list to fill, or for the last rows the table.
    pub(crate) to: u32,
    /// In the lookup table: by set, the first cell that it leads to.
    pub(crate) first_cells: u32,
    /// For the last rows, the last of the block's members. Each block has room for 16.
    pub(crate) last_member: u32,
    /// Where the sets of the lists begin among [`SETS`].
    pub(crate) from_sets: u16,
    pub(crate) to_sets: u16,
    pub(crate) from_lists: u16,
    pub(crate) to_lists: u16,
    /// The columns that the search may take. Bit i of a list's set stands for the i-th of them.
    pub(crate) columns: u16,
    /// The row's open columns.
    pub(crate) open: u16,
    /// The cells before this one have weight.
    pub(crate) cells: u16,
    /// The rising and the falling diagonal through the row's first column.
    pub(crate) diagonals: [u8; 2],
}

/// The two rows that a member adds to its stem, the upper one first. An unused member has no open column.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Member {
    pub(crate) rising: [u8; 2],
    pub(crate) falling: [u8; 2],
    pub(crate) open: [u16; 2],
}

/// The pieces of one block of each colour. The pairs are by colour.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Product {
    /// The block's table from the seeds of the other block's first member.
    pub(crate) tables: [u32; 2],
    /// From there to that of the next member.
    pub(crate) strides: [u32; 2],
    pub(crate) members: [u32; 2],
    /// The first piece's weights. White's members follow each other, and black's are a stride apart.
    pub(crate) weights: u32,
    pub(crate) weights_stride: u32,
    /// In the lookup table: by cell, its rank.
    pub(crate) ranks: u32,
    pub(crate) cells: u32,
}

/// A piece's weights, by the rank of a cell. Those below the tie have none.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Weights {
    pub(crate) tie: u16,
    pub(crate) tied: u8,
    pub(crate) above: u8,
}

/// The counters of one level, which start at 0.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Level {
    /// Not 0 if this level or one above it had too little room. Nothing has then reached the tables.
    pub(crate) is_full: u32,
    /// The room that its lists were given, in fours of heads.
    pub(crate) quads: u32,
    /// For a row, its words come first. For the last rows, the segments of one to four words.
    pub(crate) spans: [u32; 4],
    pub(crate) next_chunk: u32,
    /// For the last rows: the heads that reached them, and the length of the longest list.
    pub(crate) heads: u32,
    pub(crate) longest: u32,
}
