//! What the kernels look up about sets of columns: one table for a whole count.

use std::cmp::Reverse;
use std::ops::Range;

use queens::device::{Board, ODD, Set, bits};

use crate::opencl::records::SETS;

/// The first cell of a set that leads to none.
const NO_CELL: u16 = u16::MAX;

pub(crate) struct Lookup {
    pub(crate) table: Vec<u16>,
    /// By size, where its sets begin among all. They rise, so those of the first few columns come first.
    first_sets: [u16; 17],
    /// By the number of columns and a size, the sets of that size.
    binomials: [[u16; 17]; 17],
    /// First cells by which every set is worth a list, as among the even columns.
    pub(crate) unpruned: u32,
    /// By the number of white's odd columns.
    cells: Vec<Cells>,
}

/// The cells of the tables in which white has so many odd columns, from the highest rank down.
///
/// So those with weight in a tile always come first.
pub(crate) struct Cells {
    ranks: Range<usize>,
    /// By colour, where its first cells are: for each set of its columns, the first cell that it leads to.
    pub(crate) first_cells: [u32; 2],
}

impl Lookup {
    pub(crate) fn new(board: &Board) -> Self {
        let mut binomials = [[0; 17]; 17];
        for columns in 0..=16 {
            binomials[columns][0] = 1;
            for size in 1..=columns {
                binomials[columns][size] =
                    binomials[columns - 1][size - 1] + binomials[columns - 1][size];
            }
        }
        let mut first_sets = [0; 17];
        for size in 1..=16 {
            first_sets[size] = first_sets[size - 1] + binomials[16][size - 1];
        }
        let (mut table, mut places) = (vec![0; 2 * SETS], [0; 17]);
        for set in 0..=Set::MAX {
            let size = set.count_ones() as usize;
            table[usize::from(set)] = places[size];
            table[SETS + usize::from(first_sets[size] + places[size])] = set;
            places[size] += 1;
        }
        let unpruned = table.len() as u32;
        table.resize(table.len() + (1 << board.size.div_ceil(2)), 0);
        let cells = (0..=board.size / 2).map(|size| Cells::new(board, size, &mut table)).collect();
        Self { table, first_sets, binomials, unpruned, cells }
    }

    /// The lists for every `size` of so many columns: where their sets begin, and their number.
    pub(crate) fn lists(&self, columns: Set, size: usize) -> (u16, u16) {
        (self.first_sets[size], self.binomials[columns.count_ones() as usize][size])
    }

    pub(crate) fn cells(&self, white_columns: usize) -> &Cells {
        &self.cells[white_columns]
    }

    /// The number of cells that rank no lower than this.
    pub(crate) fn cells_from(&self, cells: &Cells, lowest: Set) -> usize {
        self.table[cells.ranks.clone()].partition_point(|&rank| rank >= lowest)
    }
}

impl Cells {
    fn new(board: &Board, size: usize, table: &mut Vec<u16>) -> Self {
        let all = board.all(ODD);
        let of_size = (0..=all).filter(|set| set.count_ones() as usize == size);
        let mut cells =
            Vec::from_iter(of_size.filter_map(|set| Some((board.ranks[usize::from(set)]?, set))));
        cells.sort_by_key(|&(rank, _)| Reverse(rank));
        let ranks = table.len()..table.len() + cells.len();
        table.extend(cells.iter().map(|&(rank, _)| rank));

        let first_cells = [0, all].map(|flip| {
            let mut first = vec![NO_CELL; usize::from(all) + 1];
            (0..).zip(&cells).for_each(|(cell, &(_, set))| first[usize::from(set ^ flip)] = cell);
            for set in (0..=all).rev() {
                let cell = first[usize::from(set)];
                for column in bits(set).filter(|_| cell != NO_CELL) {
                    let shorter = &mut first[usize::from(set ^ 1 << column)];
                    *shorter = cell.min(*shorter);
                }
            }
            table.extend(&first);
            (table.len() - first.len()) as u32
        });
        Self { ranks, first_cells }
    }

    /// Where the rank of each cell is.
    pub(crate) fn ranks(&self) -> u32 {
        self.ranks.start as u32
    }
}
