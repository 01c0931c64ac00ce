//! A proof that some rows or columns reach fewer diagonals, or fewer lines across, than they number.
//!
//! A search would try every order of such lines. A matching finds them at once.

use std::ops::Range;

use super::cover::Cell;

/// Whether the lines of `needy` cannot each have a square on a different line of `family`.
///
/// `on_line` holds the indices of each line's cells.
pub(super) fn is_overfull(
    needy: Range<usize>,
    family: usize,
    cells: &[Cell],
    on_line: &[Vec<u32>],
) -> bool {
    // For each line its partner, and the last search that reached it with the line that it came from.
    let mut partners = vec![None; on_line.len()];
    let mut reached = vec![(usize::MAX, 0); on_line.len()];
    for new in needy {
        let (mut queue, mut spare) = (std::collections::VecDeque::from([new]), None);
        while spare.is_none() {
            let Some(line) = queue.pop_front() else { return true };
            for other in on_line[line].iter().map(|&cell| cells[cell as usize][family] as usize) {
                if reached[other].0 != new {
                    reached[other] = (new, line);
                    match partners[other] {
                        Some(partner) => queue.push_back(partner),
                        None => spare = Some(other),
                    }
                }
            }
        }
        // Each line on the way back takes the one that it reached, and frees its own.
        while let Some(other) = spare {
            let line = reached[other].1;
            partners[other] = Some(line);
            spare = partners[line].replace(other);
        }
    }
    false
}
