//! The same open squares for a problem, however it is spelled.

use super::open_columns::OpenColumns;
use super::quarters::{Quarters, bits};
use crate::Problem;

/// Closes each square where a queen would leave a row or a column with none, until no more close.
///
/// So the last open square of a line acts as a given queen, and closes all that it attacks.
/// An empty board stays as it is.
pub(crate) fn reduced(problem: &Problem) -> Quarters {
    if !problem.is_constrained() {
        return Quarters::of(problem);
    }
    let (n, mut open) = (problem.size(), OpenColumns::of(&Quarters::of(problem)));
    loop {
        let before = open;
        for row in 0..n {
            for column in bits(open.rows[row]) {
                if !open.with_queen(row, column).meets_every_line() {
                    open.rows[row] ^= 1 << column;
                }
            }
        }
        if open.rows == before.rows {
            return Quarters::new(n, |row, column| open.rows[row] >> column & 1 == 1);
        }
    }
}
