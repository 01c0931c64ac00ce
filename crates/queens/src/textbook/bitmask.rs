//! Backtracking on three masks, which give all the safe squares of a row at once.

use super::mask::{self, Mask, Sparse};
use super::search::{Flow, Listener, Search};
use super::setup::Setup;
use crate::Square;

pub(super) fn run(n: usize, setup: &Setup, search: &mut Search<impl Listener>) -> Flow {
    if n <= 64 {
        fill(&mask::open_rows(setup), 0_u64, 0, 0, search)
    } else {
        fill(&mask::open_rows(setup), Sparse::EMPTY, Sparse::EMPTY, Sparse::EMPTY, search)
    }
}

/// Bit c stands for column c. A mask holds the squares of this row attacked in one direction.
fn fill<M: Mask>(
    rows: &[mask::Row<M>],
    columns: M,
    falling: M,
    rising: M,
    search: &mut Search<impl Listener>,
) -> Flow {
    let [row, below @ ..] = rows else {
        return search.solution();
    };
    let mut free = row.open & !(columns | falling | rising);
    mask::report(search, row.number, [columns, falling, rising, free])?;
    while let Some(column) = free.lowest() {
        let bit = M::bit(column);
        free = free & !bit;
        let square = Square::new(row.number, column);
        search.place(square)?;
        // One row down, a diagonal attack lies one column further out.
        let next_falling = (falling | bit) << row.gap;
        let next_rising = (rising | bit) >> row.gap;
        fill(below, columns | bit, next_falling, next_rising, search)?;
        search.backtrack(square)?;
    }
    Ok(())
}
