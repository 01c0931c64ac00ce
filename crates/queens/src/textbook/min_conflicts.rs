//! Local search: fill the board, then move attacked queens to their least attacked squares.

use super::Event;
use super::search::{Flow, Listener, Search};
use super::setup::Setup;
use crate::error::try_filled;
use crate::random::Random;
use crate::{Error, GaveUp, Square};

pub(super) fn run(n: usize, seed: u64, setup: &Setup, search: &mut Search<impl Listener>) -> Flow {
    let (mut random, rows) = (Random::new(seed), setup.rows.len().max(1));
    // Small boards trap the search often, and are cheap to start again.
    let rounds = (4 * rows).saturating_mul(rows).min(20_000_000 / rows / rows).max(3);
    for _ in 0..rounds {
        let mut lines = Lines { n, queens: try_filled(0, 5 * n)? };
        let mut queens = Vec::new();
        for &row in &setup.rows {
            // A row with no open square is the one proof of "no solution" that it can find.
            let Some(square) = lines.least_attacked(row, setup, &mut random) else { return Ok(()) };
            search.count_tests(rows);
            lines.add(square, 1);
            queens.push(square);
            search.place(square)?;
        }
        for moves_left in (0..=20 + 4 * rows).rev() {
            // A queen counts itself once on each of its three lines.
            let attacked = queens.iter_mut().filter(|queen| lines.through(**queen) > 3);
            let mut attacked: Vec<_> = attacked.collect();
            if attacked.is_empty() {
                return search.solution();
            }
            if moves_left == 0 {
                break;
            }
            let queen = attacked.swap_remove(random.below(attacked.len()));
            let from = queen.column;
            lines.add(*queen, -1);
            *queen = lines.least_attacked(queen.row, setup, &mut random).unwrap_or(*queen);
            search.count_tests(2 * rows);
            search.report(Event::Move {
                square: *queen,
                from,
                conflicts: lines.through(*queen),
            })?;
            lines.add(*queen, 1);
        }
        search.restart(&setup.rows)?;
    }
    Err(Error::from(GaveUp::Stuck).into())
}

/// The number of queens on each column and diagonal.
struct Lines {
    n: usize,
    queens: Vec<i32>,
}

impl Lines {
    fn of(&self, Square { row, column }: Square) -> [usize; 3] {
        [column, self.n + row + column, 4 * self.n + row - column]
    }

    fn add(&mut self, square: Square, change: i32) {
        self.of(square).into_iter().for_each(|line| self.queens[line] += change);
    }

    fn through(&self, square: Square) -> usize {
        self.of(square).into_iter().map(|line| self.queens[line] as usize).sum()
    }

    /// Ties are broken at random, which is what keeps the search from going round in circles.
    fn least_attacked(&self, row: usize, setup: &Setup, random: &mut Random) -> Option<Square> {
        let (mut fewest, mut best) = (usize::MAX, Vec::new());
        for square in setup.open_columns(row).map(|column| Square::new(row, column)) {
            let attacks = self.through(square);
            if attacks < fewest {
                fewest = attacks;
                best.clear();
            }
            if attacks == fewest {
                best.push(square);
            }
        }
        best.get(random.below(best.len())).copied()
    }
}
