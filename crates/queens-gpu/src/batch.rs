//! A batch: the searches of some tiles, whose tables are on the device together, and their products.

use std::ops::Range;

use queens::device::{BLACK, Block, Board, EVEN, MEMBERS, ODD, Set, Tile, WHITE, bits};

use crate::lookup::Lookup;
use crate::opencl::records::{Member, NO_PAIRS, Product, Weights};

/// This bounds the host's memory, and the time until it looks at the next batch.
const MOST_SEARCHES: usize = 1 << 15;

/// The rows of a board, and so the most that a search can place.
pub(crate) const ROWS: usize = 32;

#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) sides: Vec<Side>,
    /// Those of a side are in order of their rows, so that neighbours share their first lists.
    pub(crate) searches: Vec<Search>,
    pub(crate) members: Vec<Member>,
    pub(crate) products: Vec<Product>,
    /// For each product, the place of its tile among those of the call.
    pub(crate) tiles: Vec<usize>,
    pub(crate) weights: Vec<Weights>,
    /// The counts in all the tables.
    pub(crate) counts: usize,
}

/// What the searches of one colour in one tile have in common. The pairs are by parity of columns.
pub(crate) struct Side {
    pub(crate) columns: [Set; 2],
    /// The rows of a seed, and of a stem.
    pub(crate) rows: [usize; 2],
    /// As in a step.
    pub(crate) first_cells: u32,
    pub(crate) cells: u16,
    /// A guess at the room that one search needs, in heads.
    pub(crate) guess: f64,
    /// A guess at the share of its tile's work in one search.
    pub(crate) share: f64,
}

/// One block, from the seeds of one set of rows.
pub(crate) struct Search {
    pub(crate) side: usize,
    /// The seed's rows and then the stem's, in the order of search.
    pub(crate) rows: [u8; ROWS],
    pub(crate) table: u32,
    /// As in a step.
    pub(crate) last_member: u32,
}

/// Some of a tile's blocks of each colour, with the cells that have weight.
pub(crate) struct Portion<'a> {
    tile: &'a Tile,
    blocks: [Range<usize>; 2],
    cells: usize,
}

impl<'a> Portion<'a> {
    /// Cuts a tile until the tables of each portion have at most so many counts, or it has one block a side.
    pub(crate) fn all(tile: &'a Tile, lookup: &Lookup, counts: usize) -> Vec<Self> {
        let lowest = tile.weights.iter().map(|weights| weights.tie).min().unwrap_or(0);
        let cells = lookup.cells_from(lookup.cells(white_columns(tile)), lowest);
        let blocks = [WHITE, BLACK].map(|colour| 0..tile.blocks[colour].len());
        let (mut uncut, mut portions) = (vec![Self { tile, blocks, cells }], Vec::new());
        while let Some(mut portion) = uncut.pop().filter(|_| cells > 0) {
            let longer = usize::from(portion.blocks[BLACK].len() > portion.blocks[WHITE].len());
            let Range { start, end } = portion.blocks[longer];
            if portion.counts() <= counts || end - start == 1 {
                portions.push(portion);
                continue;
            }
            let (mut blocks, middle) = (portion.blocks.clone(), start.midpoint(end));
            (portion.blocks[longer].end, blocks[longer].start) = (middle, middle);
            uncut.extend([portion, Self { tile, blocks, cells }]);
        }
        portions
    }

    fn blocks(&self, colour: usize) -> &'a [Block] {
        &self.tile.blocks[colour][self.blocks[colour].clone()]
    }

    /// Of the tile's pairs of blocks.
    fn share(&self) -> f64 {
        let share = |colour: usize| {
            self.blocks[colour].len() as f64 / self.tile.blocks[colour].len() as f64
        };
        share(WHITE) * share(BLACK)
    }

    /// The counts from the seeds of one of the other colour's members: a table for each block.
    fn stride(&self, colour: usize) -> usize {
        self.blocks[colour].len() * self.cells * MEMBERS
    }

    fn counts(&self) -> usize {
        [WHITE, BLACK]
            .map(|colour| members(self.blocks(1 - colour)) * self.stride(colour))
            .iter()
            .sum()
    }
}

impl Batch {
    /// Whether the tables would still have at most so many counts. An empty batch takes any portion.
    pub(crate) fn can_take(&self, portion: &Portion, counts: usize) -> bool {
        self.searches.is_empty()
            || (self.counts + portion.counts() <= counts && self.searches.len() < MOST_SEARCHES)
    }

    pub(crate) fn add(&mut self, place: usize, portion: &Portion, board: &Board, lookup: &Lookup) {
        let Portion { tile, cells, .. } = *portion;
        let (first_side, first_search) = (self.sides.len(), self.searches.len());
        let tables = [WHITE, BLACK].map(|colour| self.add_side(portion, colour, board, lookup));
        let strides = [WHITE, BLACK].map(|colour| portion.stride(colour));

        let searches = self.searches[first_search..].iter();
        let work: f64 = searches.map(|search| self.sides[search.side].guess).sum();
        for side in &mut self.sides[first_side..] {
            side.share = portion.share() * side.guess / work;
        }

        let [skipped_whites, skipped_blacks] = [WHITE, BLACK]
            .map(|colour| members(&tile.blocks[colour][..portion.blocks[colour].start]));
        let (first_weights, whites) = (self.weights.len(), members(portion.blocks(WHITE)));
        let by_black = tile.weights.chunks(members(&tile.blocks[WHITE]));
        for weights in by_black.skip(skipped_blacks).take(members(portion.blocks(BLACK))) {
            self.weights.extend(weights[skipped_whites..][..whites].iter().map(|weights| {
                Weights { tie: weights.tie, tied: weights.tied as u8, above: weights.above as u8 }
            }));
        }

        for white in 0..portion.blocks[WHITE].len() {
            for black in 0..portion.blocks[BLACK].len() {
                let blocks = [white, black];
                let before =
                    [WHITE, BLACK].map(|colour| members(&portion.blocks(colour)[..blocks[colour]]));
                let table = |colour: usize| {
                    tables[colour]
                        + before[1 - colour] * strides[colour]
                        + blocks[colour] * cells * MEMBERS
                };
                self.tiles.push(place);
                self.products.push(Product {
                    tables: [WHITE, BLACK].map(|colour| table(colour) as u32),
                    strides: strides.map(|stride| stride as u32),
                    members: [WHITE, BLACK]
                        .map(|colour| portion.blocks(colour)[blocks[colour]].members.len() as u32),
                    weights: (first_weights + before[BLACK] * whites + before[WHITE]) as u32,
                    weights_stride: whites as u32,
                    ranks: lookup.cells(white_columns(tile)).ranks(),
                    cells: cells as u32,
                });
            }
        }
    }

    /// Adds one colour's searches, and gives the place of its first table.
    fn add_side(
        &mut self,
        portion: &Portion,
        colour: usize,
        board: &Board,
        lookup: &Lookup,
    ) -> usize {
        let (blocks, tables) = (portion.blocks(colour), self.counts);
        let others = portion.blocks(1 - colour).iter().flat_map(|block| &block.members);
        let seed_rows = others.map(|set| ordered(board, colour, EVEN, set ^ board.all(colour)));
        let mut seeds = Vec::from_iter(seed_rows.zip(0..));
        seeds.sort_unstable();
        let stem = |(index, block): (usize, &Block)| {
            (
                ordered(board, colour, ODD, block.stem),
                index,
                self.add_members(block, 1 - colour, board),
            )
        };
        let mut stems = Vec::from_iter(blocks.iter().enumerate().map(stem));
        stems.sort_unstable();

        let even_columns =
            portion.tile.even_columns ^ if colour == BLACK { board.all(EVEN) } else { 0 };
        let lengths = [even_columns, blocks[0].stem].map(|set| set.count_ones() as usize);
        for &(mut rows, seed) in &seeds {
            for (stem, block, last_member) in &stems {
                rows[lengths[EVEN]..][..lengths[ODD]].copy_from_slice(&stem[..lengths[ODD]]);
                let table =
                    tables + seed * portion.stride(colour) + block * portion.cells * MEMBERS;
                self.searches.push(Search {
                    side: self.sides.len(),
                    rows,
                    table: table as u32,
                    last_member: *last_member,
                });
            }
        }
        self.counts += seeds.len() * portion.stride(colour);

        let mut side = Side {
            columns: [even_columns, board.all(ODD)],
            rows: lengths,
            first_cells: lookup.cells(white_columns(portion.tile)).first_cells[colour],
            cells: portion.cells as u16,
            guess: 0.0,
            share: 0.0,
        };
        side.guess = side.guess_room(&self.searches[self.searches.len() - 1], board);
        self.sides.push(side);
        tables
    }

    /// Gives the place of the last.
    fn add_members(&mut self, block: &Block, row_parity: usize, board: &Board) -> u32 {
        if block.members[0] == block.stem {
            return NO_PAIRS;
        }
        let first = self.members.len();
        self.members.resize(first + MEMBERS, Member::default());
        for (member, set) in self.members[first..].iter_mut().zip(&block.members) {
            for (index, row) in bits(set ^ block.stem).map(|bit| 2 * bit + row_parity).enumerate() {
                [member.rising[index], member.falling[index]] = board.diagonals(row, ODD);
                member.open[index] = board.open[row][ODD];
            }
        }
        (first + block.members.len() - 1) as u32
    }
}

impl Side {
    pub(crate) fn depth(&self) -> usize {
        self.rows[EVEN] + self.rows[ODD]
    }

    /// The parity of the columns in which the row at this depth is placed, and the rows placed there before.
    pub(crate) fn at(&self, depth: usize) -> (usize, usize) {
        depth.checked_sub(self.rows[EVEN]).map_or((EVEN, depth), |placed| (ODD, placed))
    }

    /// The largest level, if each queen attacks the same share of the squares. Counts of heads at n = 20 to 30 gave that share.
    fn guess_room(&self, search: &Search, board: &Board) -> f64 {
        let left_by_a_queen = (-3.9 / board.size as f64).exp();
        let (mut heads, mut safe, mut most) = (1.0, 1.0, 32f64);
        for (depth, &row) in search.rows[..self.depth()].iter().enumerate() {
            let (parity, placed) = self.at(depth);
            let [columns, open] = [Set::MAX, board.open[usize::from(row)][parity]]
                .map(|open| f64::from((self.columns[parity] & open).count_ones()));
            let tests = heads * (columns - placed as f64);
            most = most.max(tests);
            heads = tests * safe * open / columns;
            safe *= left_by_a_queen;
        }
        most
    }
}

/// The number of odd columns that white takes in a tile.
fn white_columns(tile: &Tile) -> usize {
    tile.blocks[WHITE][0].members[0].count_ones() as usize
}

fn members(blocks: &[Block]) -> usize {
    blocks.iter().map(|block| block.members.len()).sum()
}

/// A colour's rows in the columns of one parity, in the order of search.
fn ordered(board: &Board, colour: usize, parity: usize, set: Set) -> [u8; ROWS] {
    let mut rows = [0; ROWS];
    let in_set = board.row_orders[colour][parity].iter().filter(|&&row| set >> (row / 2) & 1 == 1);
    rows.iter_mut().zip(in_set).for_each(|(place, &row)| *place = row as u8);
    rows
}
