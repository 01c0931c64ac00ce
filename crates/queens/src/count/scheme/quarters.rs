//! The board as four quarters: even or odd rows by even or odd columns.
//!
//! A diagonal keeps to one square colour, so the queens on white and the queens on black meet only
//! in rows and columns. `docs/counting.md` explains how that splits a count.

use std::array;

use crate::{Problem, Square};

/// The largest board whose half-rows fit 16 bits, and whose diagonals of one colour fit 32.
pub(crate) const MAX_SIZE: usize = 32;

/// The most lines of one parity.
pub(crate) const HALF: usize = MAX_SIZE / 2;

/// A set of even lines or of odd lines. Bit i stands for line 2i, or for line 2i + 1.
pub type Set = u16;

/// The parity of even lines.
pub const EVEN: usize = 0;
/// That of odd lines.
pub const ODD: usize = 1;

/// The colour of a square whose row plus column is even.
pub const WHITE: usize = 0;
/// The other colour.
pub const BLACK: usize = 1;

pub(crate) const ROWS: usize = 0;
pub(crate) const COLUMNS: usize = 1;

/// The squares that may hold a queen.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Quarters {
    pub(crate) n: usize,
    /// For each row, its open even columns and its open odd columns.
    open: [[Set; 2]; MAX_SIZE],
    centre_out: [Vec<usize>; 2],
}

impl Quarters {
    /// Takes a size of at most [`MAX_SIZE`], and whether a row and a column meet in an open square.
    pub(crate) fn new(n: usize, is_open: impl Fn(usize, usize) -> bool) -> Self {
        let open = array::from_fn(|row| {
            [EVEN, ODD].map(|parity| {
                let columns = (parity..n).step_by(2);
                columns
                    .filter(|&column| row < n && is_open(row, column))
                    .map(|column| 1 << (column / 2))
                    .sum()
            })
        });
        let centre_out = [EVEN, ODD].map(|parity| {
            let mut lines: Vec<usize> = (parity..n).step_by(2).collect();
            lines.sort_by_key(|line| (2 * line + 1).abs_diff(n));
            lines
        });
        Self { n, open, centre_out }
    }

    /// The squares of a problem that are neither forbidden nor attacked. Given queens stay open.
    pub(crate) fn of(problem: &Problem) -> Self {
        Self::new(problem.size(), |row, column| {
            let square = Square::new(row, column);
            !problem.forbids(square) && !problem.queens().any(|queen| queen.attacks(square))
        })
    }

    /// The number of lines of this parity.
    pub(crate) fn lines(&self, parity: usize) -> usize {
        self.centre_out[parity].len()
    }

    pub(crate) fn all(&self, parity: usize) -> Set {
        ((1u32 << self.lines(parity)) - 1) as Set
    }

    /// The open columns of one parity in a row.
    pub(crate) fn open(&self, row: usize, column_parity: usize) -> Set {
        self.open[row][column_parity]
    }

    pub(crate) fn is_open(&self, row: usize, column: usize) -> bool {
        holds(self.open(row, column % 2), column)
    }

    /// The lines of one parity that have an open square of a colour: its rows, then its columns.
    fn usable(&self, colour: usize, parity: usize) -> [Set; 2] {
        let rows =
            (0..HALF).map(|i| Set::from(self.open(2 * i + parity, parity ^ colour) != 0) << i);
        let columns = (0..HALF).map(|i| self.open(2 * i + (parity ^ colour), parity));
        [rows.sum(), columns.fold(0, |all, open| all | open)]
    }

    /// A test of whether white can take a set of [`ROWS`] or [`COLUMNS`], and black the others.
    pub(crate) fn can_divide(&self, lines: usize, parity: usize) -> impl Fn(Set) -> bool + use<> {
        let [white, black] = [WHITE, BLACK].map(|colour| self.usable(colour, parity)[lines]);
        let all = self.all(parity);
        move |set| set & !white == 0 && (set ^ all) & !black == 0
    }

    /// The lines of one parity, from the centre outward.
    pub(crate) fn centre_out(&self, parity: usize) -> &[usize] {
        &self.centre_out[parity]
    }
}

/// Whether a set holds a line of its parity.
#[inline(always)]
pub(crate) fn holds(set: Set, line: usize) -> bool {
    set >> (line / 2) & 1 == 1
}

pub(crate) fn size(set: Set) -> usize {
    set.count_ones() as usize
}

/// The positions of a set's bits, lowest first.
#[inline(always)]
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        lowest
    })
}
