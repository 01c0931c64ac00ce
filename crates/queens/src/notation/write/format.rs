//! The formats in which placements are written.

use crate::error::within_limit;
use crate::{Quantity, Result};

/// The largest board that is written or read square by square.
pub const MAX_GRID_SIZE: usize = 10_000;

/// A way to write placements. The examples show the first solution for n = 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `2 4 1 3`: the column of each row's queen, one placement a line.
    Columns,
    /// A grid of `Q` and `.`.
    Board,
    /// A grid of `o` and `*`.
    Stars,
    /// A grid of `1` and `0`.
    Matrix,
    /// The header `row1,row2,row3,row4`, then `2,4,1,3`.
    Csv,
    /// `[2,4,1,3]`, one placement a line.
    Jsonl,
    /// `{"n":4,"base":1,"solutions":[[2,4,1,3]]}`.
    Json,
    /// `[[".Q..","...Q","Q...","..Q."]]`.
    Leetcode,
    /// `1Q2/3Q/Q3/2Q1`, as in chess programs.
    Fen,
    /// `b4 d3 a2 c1`, with rank 1 at the bottom.
    Squares,
    /// A sheet of boards. [`draw::board`](crate::draw::board) draws a single large one.
    Svg,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[
        Self::Columns,
        Self::Board,
        Self::Stars,
        Self::Matrix,
        Self::Csv,
        Self::Jsonl,
        Self::Json,
        Self::Leetcode,
        Self::Fen,
        Self::Squares,
        Self::Svg,
    ];

    /// The name in lower case, as `--format` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Columns => "columns",
            Self::Board => "board",
            Self::Stars => "stars",
            Self::Matrix => "matrix",
            Self::Csv => "csv",
            Self::Jsonl => "jsonl",
            Self::Json => "json",
            Self::Leetcode => "leetcode",
            Self::Fen => "fen",
            Self::Squares => "squares",
            Self::Svg => "svg",
        }
    }

    /// Whether it takes a line for each row, with a blank line between boards.
    pub fn is_grid(self) -> bool {
        matches!(self, Self::Board | Self::Stars | Self::Matrix)
    }

    pub(super) fn check_size(self, n: usize) -> Result<()> {
        match self {
            Self::Board | Self::Stars | Self::Matrix | Self::Leetcode => {
                within_limit(Quantity::GridFormatSize, n, MAX_GRID_SIZE)
            }
            Self::Squares => within_limit(Quantity::SquaresFormatSize, n, 26),
            Self::Svg => crate::draw::check_size(n),
            Self::Columns | Self::Csv | Self::Jsonl | Self::Json | Self::Fen => Ok(()),
        }
    }
}
