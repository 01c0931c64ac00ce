//! A quick proof that there is no solution: not even rooks can be placed on the open squares.

use super::remainder::Remainder;
use crate::error::try_filled;
use crate::{Control, Problem, Result};

/// Whether rooks fit a problem of few free rows.
pub(crate) fn rooks_fit(problem: &Problem) -> Result<bool> {
    let Some(board) = Remainder::new(problem)? else { return Ok(false) };
    rooks_fit_on(&board, &board.free_lines(0)?, &board.free_lines(1)?, &Control::new())
}

/// Whether each of `rows` can have an open square in a different one of `columns`.
///
/// Squares are asked for one at a time, so on a mostly open board this takes about linear time.
pub(crate) fn rooks_fit_on(
    board: &Remainder,
    rows: &[u32],
    columns: &[u32],
    control: &Control,
) -> Result<bool> {
    // Rows and columns at one index are matched, up to `new`.
    let (mut rows, mut columns) = (rows.to_vec(), columns.to_vec());
    // The search from the new row moves the pairs that it reaches to the front, and notes from where.
    let mut sources = try_filled(0, rows.len())?;
    let mut unchecked = 0;
    for new in 0..rows.len() {
        let (mut reached, mut tried, mut expanded) = (0, 0, 0);
        let in_turn = |turn: usize| turn.checked_sub(1).unwrap_or(new);
        let (mut index, mut column) = loop {
            if unchecked > 1 << 16 {
                unchecked = 0;
                control.check_stop()?;
            }
            if tried <= reached {
                let index = in_turn(tried);
                tried += 1;
                let spare =
                    columns[new..].iter().position(|&column| board.allows((rows[index], column)));
                unchecked += 1 + spare.unwrap_or(rows.len() - new);
                if let Some(spare) = spare {
                    columns.swap(new, new + spare);
                    break (index, columns[new]);
                }
            } else if expanded <= reached {
                let (index, unreached) = (in_turn(expanded), reached..new);
                expanded += 1;
                unchecked += unreached.len();
                for other in unreached {
                    if board.allows((rows[index], columns[other])) {
                        rows.swap(reached, other);
                        columns.swap(reached, other);
                        sources[reached] = index as u32;
                        reached += 1;
                    }
                }
            } else {
                return Ok(false);
            }
        };
        // Each row on the way back hands its column to the row that reached it.
        while index != new {
            std::mem::swap(&mut columns[index], &mut column);
            index = sources[index] as usize;
        }
        columns[new] = column;
    }
    Ok(true)
}
