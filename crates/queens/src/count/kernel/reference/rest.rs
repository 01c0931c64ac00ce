//! A plain search on a list of open squares, for the parts of a fewest-first count.

use std::collections::HashSet;

use crate::board::MAX_FREE_ROWS;
use crate::search::Cover;
use crate::{Control, Problem, Result, Square};

/// What the queens of a part leave of a problem of any size.
pub(crate) struct Rest {
    /// Each open square, with the places of its row and its column among the free ones.
    squares: Vec<(Square, [usize; 2])>,
    /// The queens still to place.
    free: usize,
}

impl Rest {
    /// It takes from `part` only the queens that were placed, and works the squares out afresh.
    pub(crate) fn new(problem: &Problem, part: &Cover) -> Self {
        let n = problem.size();
        let placed =
            part.placed.iter().map(|&(row, column)| Square::new(row as usize, column as usize));
        let lines = |Square { row, column }| {
            [(0, row), (1, column), (2, row + column), (3, n + row - column)]
        };
        let held: HashSet<_> = problem.queens().chain(placed).flat_map(lines).collect();
        let [rows, columns] =
            [0, 1].map(|way| Vec::from_iter((0..n).filter(|&line| !held.contains(&(way, line)))));
        let mut squares = Vec::new();
        for (down, &row) in rows.iter().enumerate() {
            for (across, &column) in columns.iter().enumerate() {
                let square = Square::new(row, column);
                if !problem.forbids(square) && !lines(square).iter().any(|line| held.contains(line))
                {
                    squares.push((square, [down, MAX_FREE_ROWS + across]));
                }
            }
        }
        Self { squares, free: rows.len() }
    }

    /// What is left after each queen on the row or column that has the fewest open squares.
    pub(crate) fn choices(&self) -> impl Iterator<Item = Self> {
        let mut open = [0u8; 2 * MAX_FREE_ROWS];
        self.squares.iter().flat_map(|(_, lines)| lines).for_each(|&line| open[line] += 1);
        let is_alive = open.iter().filter(|&&open| open > 0).count() == 2 * self.free;
        let lines = self.squares.iter().flat_map(|(_, lines)| lines).filter(|_| is_alive);
        let tightest = lines.min_by_key(|&&line| open[line]);
        let queens = self
            .squares
            .iter()
            .filter(move |(_, lines)| tightest.is_some_and(|line| lines.contains(line)));
        queens.map(|&(queen, _)| {
            let is_apart = |(square, _): &(Square, _)| *square != queen && !queen.attacks(*square);
            Self {
                squares: self.squares.iter().copied().filter(is_apart).collect(),
                free: self.free - 1,
            }
        })
    }

    pub(crate) fn solutions(&self, control: &Control) -> Result<u128> {
        control.check_stop()?;
        if self.free == 0 {
            Ok(1)
        } else {
            self.choices().map(|rest| rest.solutions(control)).sum()
        }
    }
}
