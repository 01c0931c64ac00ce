//! What the given queens leave of a board, in a few bits for each line and never square by square.

use super::bits::Bits;
use super::blocked::Blocked;
use super::cover::{Cover, Queen};
use crate::error::try_filled;
use crate::random::Random;
use crate::{Control, Diagonal, Placement, Problem, Result};

const PILE: usize = 1 << 16;
const MAX_PILES: usize = 256;

pub(crate) struct Remainder {
    n: usize,
    free: usize,
    /// The rows, then the columns, that hold a queen.
    taken: [Bits; 2],
    /// The diagonals that hold a queen or are excluded.
    rising: Bits,
    falling: Bits,
    blocked: Blocked,
}

impl Remainder {
    /// Gives `None` if the givens contradict each other, or leave too few diagonals.
    pub(crate) fn new(problem: &Problem) -> Result<Option<Self>> {
        let n = problem.size();
        let mut board = Self {
            n,
            free: n,
            taken: [Bits::new(n)?, Bits::new(n)?],
            rising: Bits::new(2 * n)?,
            falling: Bits::new(2 * n)?,
            blocked: Blocked::new(problem)?,
        };
        for diagonal in problem.excluded() {
            match diagonal {
                Diagonal::Rising(number) => board.rising.insert(number),
                Diagonal::Falling(number) => board.falling.insert(number),
            };
        }
        for square in problem.queens() {
            let queen = (square.row as u32, square.column as u32);
            if !board.is_open(queen) {
                return Ok(None);
            }
            board.place(queen);
        }
        let closed = board.rising.len().max(board.falling.len());
        Ok((closed + board.free <= (2 * n).saturating_sub(1)).then_some(board))
    }

    /// The number of rows without a queen.
    pub(crate) fn free(&self) -> usize {
        self.free
    }

    pub(crate) fn size(&self) -> usize {
        self.n
    }

    /// The rows (0) or columns (1) without a queen, in order.
    pub(crate) fn free_lines(&self, family: usize) -> Result<Vec<u32>> {
        let mut lines = try_filled(0, self.free)?;
        lines
            .iter_mut()
            .zip(self.taken[family].absent())
            .for_each(|(slot, line)| *slot = line as u32);
        Ok(lines)
    }

    /// The same in random order. They are dealt into piles first, each of which is shuffled in the cache.
    pub(crate) fn shuffled_lines(
        &self,
        family: usize,
        random: &mut Random,
        control: &Control,
    ) -> Result<Vec<u32>> {
        let mut lines = try_filled(0, self.free)?;
        let piles = self.free.div_ceil(PILE).clamp(1, MAX_PILES);
        let (mut ends, mut preview) = (vec![0; piles + 1], random.clone());
        (0..self.free).for_each(|_| ends[1 + preview.below(piles)] += 1);
        (0..piles).for_each(|pile| ends[pile + 1] += ends[pile]);
        for (dealt, line) in self.taken[family].absent().take(self.free).enumerate() {
            if dealt % PILE == 0 {
                control.check_stop()?;
            }
            let end = &mut ends[random.below(piles)];
            lines[*end] = line as u32;
            *end += 1;
        }
        let mut start = 0;
        for &end in &ends[..piles] {
            control.check_stop()?;
            random.shuffle(&mut lines[std::mem::replace(&mut start, end)..end]);
        }
        Ok(lines)
    }

    /// Whether a row (0) or a column (1) holds a queen.
    pub(super) fn is_taken(&self, family: usize, line: u32) -> bool {
        self.taken[family].contains(line as usize)
    }

    pub(crate) fn is_open(&self, queen @ (row, column): Queen) -> bool {
        !self.taken[0].contains(row as usize)
            && !self.taken[1].contains(column as usize)
            && self.allows(queen)
    }

    /// Whether a square is open, given that its row and column are free.
    #[inline]
    pub(crate) fn allows(&self, queen: Queen) -> bool {
        let (rising, falling) = self.diagonals(queen);
        !(self.rising.contains(rising)
            | self.falling.contains(falling)
            | self.blocked.contains(queen))
    }

    /// The open squares of a free row (0) or column (1), where it meets the free lines `across`.
    pub(crate) fn open_on(
        &self,
        family: usize,
        line: u32,
        across: &[u32],
    ) -> impl Iterator<Item = Queen> {
        let square = move |&along: &u32| if family == 0 { (line, along) } else { (along, line) };
        across.iter().map(square).filter(|&square| self.allows(square))
    }

    /// Takes or frees the diagonals of a square if `wanted`, without a branch.
    #[inline]
    pub(crate) fn toggle_diagonals(&mut self, queen: Queen, wanted: bool) {
        let (rising, falling) = self.diagonals(queen);
        self.rising.toggle(rising, wanted);
        self.falling.toggle(falling, wanted);
    }

    pub(crate) fn place(&mut self, queen: Queen) {
        self.toggle(queen);
        self.free -= 1;
    }

    pub(crate) fn lift(&mut self, queen: Queen) {
        self.toggle(queen);
        self.free += 1;
    }

    /// The open squares row by row, or `None` if there are more than `most`.
    pub(crate) fn open_squares(&self, most: usize) -> Result<Option<Vec<Queen>>> {
        let (mut squares, columns) = (Vec::new(), self.free_lines(1)?);
        for row in self.free_lines(0)? {
            squares.extend(
                columns.iter().map(|&column| (row, column)).filter(|&square| self.allows(square)),
            );
            if squares.len() > most {
                return Ok(None);
            }
        }
        Ok(Some(squares))
    }

    fn toggle(&mut self, queen @ (row, column): Queen) {
        self.taken[0].toggle(row as usize, true);
        self.taken[1].toggle(column as usize, true);
        self.toggle_diagonals(queen, true);
    }

    #[inline]
    fn diagonals(&self, (row, column): Queen) -> (usize, usize) {
        let (row, column) = (row as usize, column as usize);
        (row + column, row + (self.n - 1 - column))
    }
}

/// The cover of a problem that is small enough to walk, with its squares row by row.
pub(crate) fn cover_of(problem: &Problem) -> Result<Option<Cover>> {
    problem.check_free_rows()?;
    let Some(board) = Remainder::new(problem)? else { return Ok(None) };
    Ok(board
        .open_squares(usize::MAX)?
        .and_then(|squares| Cover::new(board.n, board.free, &squares)))
}

/// The columns of the given queens and of `queens`, with the other rows empty.
pub(crate) fn columns_with(problem: &Problem, queens: &[Queen]) -> Result<Vec<u32>> {
    let mut columns = try_filled(Placement::EMPTY, problem.size())?;
    problem.queens().for_each(|queen| columns[queen.row] = queen.column as u32);
    queens.iter().for_each(|&(row, column)| columns[row as usize] = column);
    Ok(columns)
}
