//! From the leaves of the batched search to a table.

use std::ops::Range;

use super::pass::Pass;
use super::table::Target;
use crate::Result;
use crate::count::kernel::counts::too_many_for_a_cell;
use crate::count::quarters::ODD;
use crate::simd::LANES;

/// Leaves by what they have taken, less the lowest column, which follows from the others.
///
/// It is emptied after fewer than 2^16 heads, of at most 16³ leaves each, so no entry overflows.
pub(super) struct LeafCounts(Box<[u32; 1 << 15]>);

impl LeafCounts {
    pub(super) fn new() -> Self {
        Self(Box::new([0; _]))
    }

    /// Whether so many heads have leaves enough to repay emptying these counts.
    pub(super) fn pays(heads: usize, lanes: &Range<usize>, pass: &Pass) -> bool {
        heads > 3 * lanes.len() * pass.cells.len()
    }

    /// Takes the odd columns of each leaf, below the low bits of its lane.
    pub(super) fn add(&mut self, leaves: &[u16]) {
        let (counts, (fours, rest)) = (&mut *self.0, leaves.as_chunks::<4>());
        let mut add = |leaf: u16| counts[usize::from(leaf / 2)] += 1;
        fours.iter().for_each(|four| four.iter().copied().for_each(&mut add));
        rest.iter().copied().for_each(add);
    }

    /// Moves the counts of these lanes to the target's table.
    pub(super) fn empty(
        &mut self,
        pass: &Pass,
        lanes: Range<usize>,
        target: &mut Target,
    ) -> Result<()> {
        for lane in lanes {
            let lane_bits = (lane << pass.quarters.lines(ODD)) as u16;
            for (cell, taken) in target.table.iter_mut().zip(pass.taken_columns()) {
                let leaves = std::mem::take(&mut self.0[usize::from((lane_bits | taken) / 2)]);
                add_checked(&mut cell.0[lane % LANES], leaves)?;
            }
        }
        Ok(())
    }
}

pub(super) fn add_directly(leaves: &[u16], pass: &Pass, target: &mut Target) -> Result<()> {
    let (odds, all, places, table) =
        (pass.quarters.lines(ODD), pass.quarters.all(ODD), pass.places, &mut *target.table);
    for &leaf in leaves {
        let cell = &mut table[usize::from(places[usize::from(leaf & all)])];
        add_checked(&mut cell.0[(usize::from(leaf) >> odds) % LANES], 1)?;
    }
    Ok(())
}

/// A colour of many queens has no simple bound that fits a cell.
#[inline(always)]
fn add_checked(total: &mut u32, leaves: u32) -> Result<()> {
    *total = total.checked_add(leaves).ok_or_else(too_many_for_a_cell)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cell_is_an_error_and_never_wraps() {
        let mut total = u32::MAX - 1;
        assert_eq!(add_checked(&mut total, 1), Ok(()));
        assert!(matches!(add_checked(&mut total, 1), Err(crate::Error::SelfCheck(_))));
    }
}
