//! A problem as a list of open squares: cover each row and column once, and no diagonal twice.

use std::ops::Range;

/// An open square: the numbers of its row, its column and its two diagonals among a cover's lines.
pub(crate) type Cell = [u32; 4];

/// A queen's row and column on the board.
pub(crate) type Queen = (u32, u32);

#[derive(Clone)]
pub(crate) struct Cover {
    /// The open squares, in the order in which they were given.
    pub(crate) cells: Vec<Cell>,
    /// The lines with an open square: rows, columns, rising and falling diagonals, each in board order.
    pub(crate) lines: Vec<Line>,
    /// Where each of those four families ends.
    ends: [usize; 4],
    /// The queens that were placed to get here.
    pub(crate) placed: Vec<Queen>,
}

#[derive(Clone, Copy)]
pub(crate) struct Line {
    /// The line's number on the board.
    pub(crate) position: u32,
    /// How many open squares it has.
    pub(super) open: u32,
    /// See [`super::weights`]. Smaller covers inherit it as their first guess.
    pub(super) weight: f64,
}

impl Cover {
    /// Takes the open squares that `free` rows have on the `n` × `n` board.
    ///
    /// This and every step from it give `None` where too few lines are left for the queens.
    pub(crate) fn new(n: usize, free: usize, squares: &[Queen]) -> Option<Self> {
        let last = n.saturating_sub(1) as u32;
        let mut cells: Vec<Cell> = squares
            .iter()
            .map(|&(row, column)| [row, column, row + column, row + last - column])
            .collect();
        let (mut lines, mut ends) = (Vec::new(), [0; 4]);
        for family in 0..4 {
            let mut positions: Vec<u32> = cells.iter().map(|cell| cell[family]).collect();
            positions.sort_unstable();
            positions.dedup();
            for cell in &mut cells {
                let rank = positions.partition_point(|&position| position < cell[family]);
                cell[family] = (lines.len() + rank) as u32;
            }
            lines.extend(positions.iter().map(|&position| Line { position, open: 0, weight: 1.0 }));
            ends[family] = lines.len();
        }
        Self { cells, lines, ends, placed: Vec::new() }.retain(|_| true, free)
    }

    /// The number of queens still to place.
    pub(crate) fn free(&self) -> usize {
        self.ends[0]
    }

    /// The numbers of the rows (0), the columns (1) or one kind of diagonal (2 and 3).
    pub(super) fn family(&self, family: usize) -> Range<usize> {
        family.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[family]
    }

    pub(super) fn queen(&self, cell: Cell) -> Queen {
        (self.lines[cell[0] as usize].position, self.lines[cell[1] as usize].position)
    }

    /// The open squares of the first of the rows and columns that have the fewest.
    pub(crate) fn tightest_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells_on((0..2 * self.free()).min_by_key(|&line| self.lines[line].open).unwrap_or(0))
    }

    /// The open squares of a row or a column.
    pub(crate) fn cells_on(&self, line: usize) -> impl Iterator<Item = Cell> + '_ {
        let family = usize::from(line >= self.free());
        self.cells.iter().copied().filter(move |cell| cell[family] as usize == line)
    }

    /// What is left with a queen on `cell`.
    pub(crate) fn place(&self, cell: Cell) -> Option<Self> {
        let apart =
            |other: Cell| (0..4).fold(true, |all, family| all & (other[family] != cell[family]));
        let mut rest = self.retain(apart, self.free() - 1)?;
        rest.placed.push(self.queen(cell));
        Some(rest)
    }

    /// What is left with no queen on `cell`.
    pub(super) fn without(&self, cell: Cell) -> Option<Self> {
        self.retain(|other| other != cell, self.free())
    }

    /// The open squares on a cell's four lines: a measure of what a queen there rules out.
    pub(super) fn crowding(&self, cell: Cell) -> u32 {
        cell.iter().map(|&line| self.lines[line as usize].open).sum()
    }

    /// What is left with only the squares that `keep` accepts, for `free` more queens.
    pub(super) fn retain(&self, keep: impl Fn(Cell) -> bool, free: usize) -> Option<Self> {
        let (mut cells, mut kept) = (self.cells.clone(), 0);
        for &cell in &self.cells {
            cells[kept] = cell;
            kept += usize::from(keep(cell));
        }
        cells.truncate(kept);
        // First each line's open squares, then its new number.
        let mut numbers = vec![0; self.lines.len()];
        cells.as_flattened().iter().for_each(|&line| numbers[line as usize] += 1);
        let (mut lines, mut ends, mut end) = (self.lines.clone(), [0; 4], 0);
        for (family, family_end) in ends.iter_mut().enumerate() {
            let start = end;
            for line in self.family(family) {
                let open = std::mem::replace(&mut numbers[line], end as u32);
                lines[end] = Line { open, ..self.lines[line] };
                end += usize::from(open > 0);
            }
            if end - start < free {
                return None;
            }
            *family_end = end;
        }
        lines.truncate(end);
        cells.as_flattened_mut().iter_mut().for_each(|line| *line = numbers[*line as usize]);
        Some(Self { cells, lines, ends, placed: self.placed.clone() })
    }
}
