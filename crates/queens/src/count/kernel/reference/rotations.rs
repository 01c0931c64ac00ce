//! A plain search on a list of queens, for the solutions that a rotation fixes.

use crate::count::scheme::TURNS;
use crate::{Control, Result, Square, Symmetry};

/// The sum of the task that has these queens.
pub(crate) fn rotations_sum(n: usize, fixed: &[Square], control: &Control) -> Result<u128> {
    let found = |turns| Search { n, turns, fixed, control }.extend(&mut Vec::new());
    TURNS.into_iter().map(|(turns, weight)| Ok(weight * found(turns)?)).sum()
}

struct Search<'a> {
    n: usize,
    turns: &'a [Symmetry],
    fixed: &'a [Square],
    control: &'a Control,
}

impl Search<'_> {
    /// Adds a queen, with her images, to the first free row: upward from the centre, and then the rest.
    fn extend(&self, queens: &mut Vec<Square>) -> Result<u128> {
        self.control.check_stop()?;
        let (n, placed, mut found) = (self.n, queens.len(), 0);
        let mut rows = (0..n / 2).rev().chain(n / 2..n);
        let Some(row) = rows.find(|&row| queens.iter().all(|queen| queen.row != row)) else {
            return Ok(1);
        };
        for column in 0..if placed == 0 { n / 2 } else { n } {
            let fits = self.turns.iter().map(|turn| turn.image(n, Square::new(row, column))).all(
                |queen| {
                    let is_safe =
                        !queens.iter().chain(self.fixed).any(|other| other.attacks(queen));
                    queens.push(queen);
                    is_safe
                },
            );
            if fits {
                found += self.extend(queens)?;
            }
            queens.truncate(placed);
        }
        Ok(found)
    }
}
