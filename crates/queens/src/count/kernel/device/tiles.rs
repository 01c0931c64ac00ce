//! A scheme's tiles as plain data, so that a device needs to know no scheme.

use crate::count::kernel::row_pairs::{Block, RowOrder, blocks};
use crate::count::scheme::quarters::{BLACK, COLUMNS, EVEN, ODD, Set, WHITE};
use crate::count::scheme::{self, Piece, Tiling, Weights};

/// What all the tiles of a problem have in common.
#[derive(Clone)]
pub struct Board {
    /// At most 32.
    pub size: usize,
    /// By row, its open even columns and its open odd columns.
    pub open: Vec<[Set; 2]>,
    /// By colour and parity of columns, the rows in the order of search.
    pub row_orders: [[Vec<usize>; 2]; 2],
    /// By set of white's odd columns, its rank, unless the colours cannot divide them so.
    pub ranks: Vec<Option<Set>>,
}

/// The pieces with one set of even columns, and one member of each colour.
pub struct Tile {
    /// White's.
    pub even_columns: Set,
    /// By colour, its rows in the odd columns. Each has at least one block.
    pub blocks: [Vec<Block>; 2],
    /// For each of black's members in turn, its pieces with each of white's.
    pub weights: Vec<Weights>,
}

impl Board {
    pub(super) fn new(tiling: &dyn Tiling) -> Self {
        let (quarters, both) = (tiling.quarters(), [EVEN, ODD]);
        let can_divide = quarters.can_divide(COLUMNS, ODD);
        let rank = |set| can_divide(set).then(|| tiling.rank(set));
        let open = |row| both.map(|parity| quarters.open(row, parity));
        let order = |colour: usize, parity| RowOrder::new(quarters, parity ^ colour, parity).0;
        Self {
            size: quarters.n,
            open: (0..quarters.n).map(open).collect(),
            row_orders: [WHITE, BLACK].map(|colour| both.map(|parity| order(colour, parity))),
            ranks: (0..=quarters.all(ODD)).map(rank).collect(),
        }
    }

    /// Every line of one parity.
    pub fn all(&self, parity: usize) -> Set {
        ((1u32 << ((self.size + 1 - parity) / 2)) - 1) as Set
    }

    /// The rising and the falling diagonal through a row's first column of this parity, as numbered
    /// within their colour. Both count up with the columns.
    pub fn diagonals(&self, row: usize, parity: usize) -> [u8; 2] {
        [row, self.size - 1 - row].map(|down| ((down + parity) / 2) as u8)
    }
}

impl Tile {
    /// One for each set of even columns in a scheme's tile.
    pub(super) fn all(tiling: &dyn Tiling, tile: &scheme::Tile) -> Vec<Self> {
        let (quarters, all) = (tiling.quarters(), tiling.quarters().all(EVEN));
        let blocks = [
            blocks(tile.odd_rows.iter().copied(), &RowOrder::new(quarters, ODD, ODD)),
            blocks(tile.even_rows.iter().map(|set| set ^ all), &RowOrder::new(quarters, EVEN, ODD)),
        ];
        let members = |colour: usize| blocks[colour].iter().flat_map(|block| &block.members);
        let with_columns = |&even_columns| {
            let mut weights = Vec::with_capacity(tile.even_rows.len() * tile.odd_rows.len());
            for even_rows in members(BLACK).map(|set| set ^ all) {
                let piece = |&odd_rows| Piece { even_rows, odd_rows, even_columns };
                weights.extend(members(WHITE).map(|set| tiling.weights(piece(set))));
            }
            Self { even_columns, blocks: blocks.clone(), weights }
        };
        tile.even_columns.iter().map(with_columns).collect()
    }
}
