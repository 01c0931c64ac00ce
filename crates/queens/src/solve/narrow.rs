//! The narrow lines of a large board, as a problem of their own.
//!
//! If they cannot be filled, neither can the board.

use crate::random::Random;
use crate::search::{Remainder, RestartSearch};
use crate::{Control, Result};

/// A line with more open squares is left out.
const NARROW: usize = 48;

/// Takes the free rows and columns in random order.
pub(super) fn search(
    board: &Remainder,
    free: &[Vec<u32>; 2],
    control: &Control,
) -> Result<RestartSearch> {
    let (mut narrow, mut squares) = ([Vec::new(), Vec::new()], Vec::new());
    for family in 0..2 {
        for &line in &free[family] {
            control.check_stop()?;
            let open: Vec<_> =
                board.open_on(family, line, &free[1 - family]).take(NARROW + 1).collect();
            if open.len() <= NARROW {
                narrow[family].push(line);
                squares.extend(open);
            }
        }
    }
    squares.sort_unstable();
    squares.dedup();
    Random::new(0).shuffle(&mut squares);
    Ok(RestartSearch::new([&narrow[0], &narrow[1]], squares))
}
