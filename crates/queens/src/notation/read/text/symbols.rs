//! What the symbols of a whole grid stand for.

use super::row::{BLANK, Class, Row, class, tally};
use crate::Square;
use crate::notation::read::board::{Board, Forbidden, Shape};
use crate::notation::read::report::{Reading, RemarkKind, push_listed};
use crate::notation::read::settings::{Settings, Star};

/// The meaning of a grid's symbols. The rest are empty squares.
#[derive(Default)]
pub struct Legend {
    queens: Vec<char>,
    blocked: Vec<char>,
    pub remarks: Vec<RemarkKind>,
}

/// The `n` squares of a row after `left` labels.
pub fn squares(row: &Row, left: usize, n: usize) -> impl Iterator<Item = char> {
    row.cells.chars().skip(left).take(n)
}

impl Legend {
    /// The legend of these rows, or a symbol that it cannot explain.
    pub fn of(rows: &[&Row], left: usize, settings: &Settings) -> Result<Self, char> {
        let (n, wants_problem) = (rows.len(), settings.wants_problem);
        let counts = tally(rows.iter().flat_map(|row| squares(row, left, n)));
        let those = |is_wanted: &dyn Fn(char, usize) -> bool| -> Vec<char> {
            counts
                .iter()
                .filter(|&&(symbol, count)| is_wanted(symbol, count))
                .map(|&(symbol, _)| symbol)
                .collect()
        };
        let of_class = |wanted| those(&|symbol, _| class(symbol) == wanted);
        let fills_board = |count: usize| n > 2 && 2 * count > n * n;
        let queens = match settings.queen {
            Some(queen) => vec![queen],
            None => those(&|symbol, count| {
                class(symbol) == Class::Queen
                    || class(symbol) == Class::Token && !fills_board(count)
            }),
        };
        let mut legend = Self { queens, ..Self::default() };
        legend.queens.extend((settings.star == Some(Star::Queen)).then_some('*'));
        let is_free = |symbol| symbol != BLANK && (symbol != '*' || settings.star.is_none());
        if legend.queens.is_empty() {
            let once_a_row =
                those(&|symbol, count| n > 2 && count.abs_diff(n) <= n / 4 + 1 && is_free(symbol));
            legend.queens = match once_a_row[..] {
                [only] if !wants_problem && (counts.len() == 2 || class(only) != Class::Empty) => {
                    vec![only]
                }
                _ => those(&|symbol, _| {
                    class(symbol) == Class::Solid
                        || symbol == '*' && is_free(symbol) && !wants_problem
                }),
            };
            let choice = |&queen: &char| {
                if queen == '*' { RemarkKind::Star(Star::Queen) } else { RemarkKind::OtherQueen }
            };
            legend.remarks.extend(legend.queens.iter().map(choice));
        }

        legend.blocked = of_class(Class::Blocked);
        if !of_class(Class::Star).is_empty() && !legend.queens.contains(&'*') {
            let is_ground = of_class(Class::Empty).is_empty()
                && (legend.queens.contains(&'o') || legend.queens.contains(&'O'));
            let star = settings.star.unwrap_or(if is_ground { Star::Empty } else { Star::Blocked });
            legend.blocked.extend((star == Star::Blocked).then_some('*'));
            legend.remarks.extend(
                (star == Star::Blocked && settings.star.is_none())
                    .then_some(RemarkKind::Star(star)),
            );
        }
        if !wants_problem {
            legend.remarks.extend(
                (legend.queens.is_empty() && !of_class(Class::Blocked).is_empty())
                    .then_some(RemarkKind::OnlyBlocked),
            );
            legend.blocked.clear();
        }

        // Any other symbol must be the ground that the queens stand on. In a problem it might be a block.
        let has_queens = counts.iter().any(|(symbol, _)| legend.queens.contains(symbol));
        let is_ground =
            |count| has_queens && if wants_problem { fills_board(count) } else { count > n };
        let empties = those(&|symbol, _| class(symbol) == Class::Empty && symbol != BLANK);
        let strays = those(&|symbol, count| match class(symbol) {
            _ if legend.queens.contains(&symbol) => false,
            Class::Other if symbol.is_ascii_digit() => true,
            Class::Other | Class::Token | Class::Queen => !is_ground(count),
            Class::Solid => wants_problem && 4 * count < n * n,
            Class::Empty => {
                wants_problem
                    && 4 * count < n * n
                    && symbol != BLANK
                    && empties.first() != Some(&symbol)
            }
            _ => false,
        });
        strays.last().map_or(Ok(legend), |&stray| Err(stray))
    }

    pub fn board(&self, rows: &[&Row], left: usize, line: u64) -> Reading<Board> {
        let (mut queens, mut blocked) = (Vec::new(), Vec::new());
        for (row, cells) in rows.iter().enumerate() {
            for (column, symbol) in squares(cells, left, rows.len()).enumerate() {
                if self.queens.contains(&symbol) {
                    push_listed(&mut queens, Square::new(row, column), line)?;
                } else if self.blocked.contains(&symbol) {
                    push_listed(&mut blocked, Square::new(row, column), line)?;
                }
            }
        }
        let forbidden =
            (!blocked.is_empty()).then(|| Box::new(Forbidden { blocked, diagonals: None }));
        Ok(Board { forbidden, ..Board::of_squares(rows.len(), Shape::Grid, queens) })
    }
}
