//! Backtracking on an n × n array of 0 and 1.

use super::search::{Flow, Listener, Search};
use super::setup::Setup;
use crate::error::{try_filled, within_limit};
use crate::{Quantity, Result, Square};

pub(super) fn run(n: usize, setup: &Setup, search: &mut Search<impl Listener>) -> Flow {
    within_limit(Quantity::MatrixSize, n, 10_000)?;
    let mut board = (0..n).map(|_| try_filled(0, n)).collect::<Result<Vec<_>>>()?;
    for queen in setup.problem.queens() {
        board[queen.row][queen.column] = 1;
    }
    fill(n, setup.first_row(), &mut board, setup, search)
}

/// Tries each square of `row`, and below each safe one fills the rest of the board.
fn fill(
    n: usize,
    row: usize,
    board: &mut [Vec<u8>],
    setup: &Setup,
    search: &mut Search<impl Listener>,
) -> Flow {
    if row == n {
        return search.solution();
    }
    for &column in &setup.columns {
        let square = Square::new(row, column);
        search.count_tests(1);
        if setup.is_blocked(square) {
            search.reject_blocked(square)?;
        } else if let Some(queen) = scan(n, board, square) {
            search.reject(square, queen)?;
        } else {
            board[row][column] = 1;
            search.place(square)?;
            fill(n, setup.row_after(row), board, setup, search)?;
            board[row][column] = 0;
            search.backtrack(square)?;
        }
    }
    Ok(())
}

/// Looks for a 1 along the column and both diagonals: upwards, then down for given queens.
fn scan(n: usize, board: &[Vec<u8>], from: Square) -> Option<Square> {
    for (down, right) in [(-1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)] {
        let Square { mut row, mut column } = from;
        while row < n && column < n {
            if board[row][column] == 1 {
                return Some(Square::new(row, column));
            }
            // A step back from 0 wraps to a huge number, which is off the board too.
            row = row.wrapping_add_signed(down);
            column = column.wrapping_add_signed(right);
        }
    }
    None
}
