//! What the rules and the formats find, as it was written: before a base, a size or a queen is chosen.

use std::ops::RangeInclusive;

use super::entry::EntryKind;
use super::error::{Kind, Reading};
use crate::{Diagonal, Placement, Square};

/// In a list, a row without a queen.
pub const EMPTY: u32 = Placement::EMPTY;

/// Takes the lines, the text and the shape of each find, in the order of the input.
pub type Sink<'a> = &'a mut dyn FnMut(RangeInclusive<u64>, &str, Shape) -> Reading;

pub struct Found {
    pub line: u64,
    pub last_line: u64,
    /// The label of a board, or else the text itself.
    pub text: String,
    pub shape: Shape,
}

pub enum Shape {
    Grid(Grid),
    /// The column of each row's queen.
    List(Vec<u32>),
    Squares(Squares),
    /// A size and its queens, which leave nothing to choose.
    Board(usize, Vec<Square>),
    Diagonals(Vec<Diagonal>),
    /// The base that a format declares for what follows.
    Base(Option<usize>),
    /// A line that holds none of these.
    Text,
    /// What stands beside a board on its line.
    Beside,
    Unread(Kind),
    /// Something whose meaning is settled.
    Entry(EntryKind),
}

impl Shape {
    pub fn is_board(&self) -> bool {
        matches!(self, Self::Grid(_) | Self::List(_) | Self::Squares(_) | Self::Board(..))
    }
}

/// n × n marks, row by row, as runs of one symbol.
pub struct Grid {
    pub n: usize,
    pub runs: Vec<(char, usize)>,
}

#[derive(Default)]
pub struct Squares {
    /// Rows and columns.
    pub pairs: Vec<[u32; 2]>,
    pub are_blocked: bool,
    /// Whether they are ranks and files, from 1 and from the bottom.
    pub is_chess: bool,
    /// What stood between a row and its column.
    pub within: Option<String>,
}

impl Squares {
    pub fn of(pairs: Vec<[u32; 2]>) -> Self {
        Self { pairs, ..Self::default() }
    }

    /// Its rows and its columns count from `bases`.
    pub fn on_board(&self, n: usize, bases: [usize; 2]) -> Result<Vec<Square>, Kind> {
        let [row_base, base] = if self.is_chess { [1, 1] } else { bases };
        let index = |number: u32, base| (number as usize).checked_sub(base).filter(|&at| at < n);
        let from_top = |row| if self.is_chess { n - 1 - row } else { row };
        let square = |&[row, column]: &[u32; 2]| {
            let place = index(row, row_base).map(from_top).zip(index(column, base));
            let (row, column) = place.ok_or(Kind::SquareOffBoard { row, column, n, base })?;
            Ok(Square::new(row, column))
        };
        self.pairs.iter().map(square).collect()
    }
}

/// The entries of a list that are columns.
pub fn columns(list: &[u32]) -> impl Iterator<Item = u32> + Clone {
    list.iter().copied().filter(|&column| column != EMPTY)
}

/// Digits that run together, as a list.
pub fn digits(run: &str) -> Vec<u32> {
    run.chars().map(|digit| digit.to_digit(10).unwrap_or(EMPTY - 1)).collect()
}

/// Whether a list has no column beyond its own length.
pub fn fits(list: &[u32]) -> bool {
    columns(list).max().unwrap_or(0) as usize <= list.len()
}

/// A column `n` shows that a list counts from 1, and a single 0 that it counts from 0.
pub fn shown_base(list: &[u32], n: usize) -> Option<usize> {
    let has_one_zero = || list.iter().filter(|&&column| column == 0).count() == 1;
    list.contains(&(n as u32)).then_some(1).or_else(|| has_one_zero().then_some(0))
}

/// Whether these are 0, 1, 2 … or 1, 2, 3 ….
pub fn counts_up(numbers: impl IntoIterator<Item = u32>) -> bool {
    let mut numbers = numbers.into_iter();
    numbers.next().is_some_and(|first| first <= 1 && numbers.zip(first + 1..).all(|(a, b)| a == b))
}

pub fn is_permutation(numbers: impl IntoIterator<Item = u32>) -> bool {
    let mut sorted = Vec::from_iter(numbers);
    sorted.sort_unstable();
    counts_up(sorted)
}
