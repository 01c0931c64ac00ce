//! Lists a small empty board from an eighth of its solutions, which are kept in memory.
//!
//! Each solution is an image of the smallest of its class, whose first column is no larger than its
//! own. So the solutions that start in a column are known once the classes up to that column are.

use std::ops::ControlFlow;

use super::unique::Classes;
use crate::search::Packed;
use crate::{Control, Placement, Result};

/// Smaller boards take no time anyway. The classes of the largest take 15 MB.
pub(super) const SIZES: std::ops::RangeInclusive<usize> = 11..=Packed::ROWS;

const DIGITS: u64 = u64::MAX / 15;

pub(super) fn list(n: usize, control: &Control, visit: &mut super::Visit) -> Result<()> {
    let (mut classes, mut smallest, mut solutions) = (Classes::new(n)?, Vec::new(), Vec::new());
    let mut placement = Placement::from_stored(vec![0; n]);
    for first in 0..n {
        _ = classes.next_column(control, &mut |solution| {
            let columns = solution.stored().unwrap_or_default().iter().rev();
            smallest.push(columns.fold(0, |digits, &column| digits >> 4 | u64::from(column) << 60));
            ControlFlow::Continue(())
        })?;
        solutions.clear();
        smallest.iter().for_each(|&class| push_images(n, class, first, &mut solutions));
        solutions.sort_unstable();
        solutions.dedup();
        for some in solutions.chunks(256) {
            control.check_stop()?;
            for &solution in some {
                let columns = placement.stored_mut().iter_mut().zip(Packed(solution).columns());
                columns.for_each(|(slot, column)| *slot = column as u32);
                if visit(&placement).is_break() {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}

/// Adds the images of a solution that start in column `first`. All are in the digits of [`Packed`].
fn push_images(n: usize, solution: u64, first: usize, images: &mut Vec<u64>) {
    let (last, unused) = (n as u64 - 1, 64 - 4 * n);
    let mirrored = |digits: u64| ((last * DIGITS) << unused) - digits;
    let upside_down = |digits: u64| {
        let bytes = digits.swap_bytes();
        (bytes >> 4 & (u64::MAX / 17) | (bytes & (u64::MAX / 17)) << 4) << unused
    };
    let mut push_flips = |digits: u64| {
        for flipped in [digits, upside_down(digits)] {
            images.extend(
                [flipped, mirrored(flipped)]
                    .into_iter()
                    .filter(|image| image >> 60 == first as u64),
            );
        }
    };
    push_flips(solution);
    // Transposing is slow, and of use only if a queen on the left or right edge is in the right row.
    let column = |row: usize| solution >> (60 - 4 * row) & 15;
    if [first, n - 1 - first].into_iter().any(|row| column(row) == 0 || column(row) == last) {
        push_flips((0..n).map(|row| (row as u64) << (60 - 4 * column(row))).sum());
    }
}
