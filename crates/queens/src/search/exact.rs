//! The exact search of a cover.
//!
//! The tree is searched in strands that take turns. That spreads it over threads, keeps one bad
//! early choice from holding up the rest, and gives the same answer on any number of threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::cover::{Cover, Queen};
use super::restarts::Finding;
use super::second::{Accept, SecondSearch};
use super::strand::Strand;
use crate::{Control, Result};

pub(crate) const METHOD: &str = "exact search";

const MAX_STRANDS: usize = 256;
/// The open squares that all strands together may hold.
const MAX_CELLS: usize = 1 << 23;

/// The queens that complete `cover`, with those that it has placed.
pub(crate) fn complete(
    cover: Cover,
    accept: Accept,
    control: &Control,
) -> Result<Option<Vec<Queen>>> {
    let most = (MAX_CELLS / (cover.cells.len() * cover.free() / 2 + 1)).clamp(2, MAX_STRANDS);
    let mut second = SecondSearch::new(&cover, accept);
    let (mut strands, mut turns) = (vec![Strand::new(cover.clone())], 0);
    while !strands.is_empty() {
        match take_turns(&mut strands, || second.keep_up(turns, control), control)? {
            Some(Finding::Filled(queens)) => return Ok(Some(queens)),
            Some(Finding::Refuted) => return Ok(None),
            None => turns += strands.len(),
        }
        strands.retain(|strand| !strand.is_exhausted());
        // Each new strand takes the largest subtree that is waiting.
        while strands.len() < most.min(turns.isqrt() + 1) {
            let donors = strands.iter_mut().filter(|strand| strand.spare_cells().is_some());
            let Some(donor) = donors.max_by_key(|strand| strand.spare_cells()) else { break };
            let strand = donor.split_off();
            strands.push(strand);
        }
    }
    Ok(None)
}

/// Gives each strand one turn while `second` runs. The first strand with a solution wins, and
/// `second` counts as the last.
fn take_turns(
    strands: &mut [Strand],
    second: impl FnOnce() -> Result<Option<Finding>> + Send,
    control: &Control,
) -> Result<Option<Finding>> {
    let (count, winner) = (strands.len(), AtomicUsize::new(usize::MAX));
    let queue = Mutex::new((Some(second), strands.iter_mut().enumerate()));
    let waiting = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let found = control.on_threads(count, || {
        let second = waiting().0.take();
        let finding = second.map_or(Ok(None), |second| second())?;
        let next = || waiting().1.next().filter(|&(index, _)| index < winner.load(Relaxed));
        while let Some((index, strand)) = next() {
            if let Some(queens) = strand.take_turn(control)? {
                winner.fetch_min(index, Relaxed);
                return Ok(Some((index, Finding::Filled(queens))));
            }
        }
        Ok(finding.map(|finding| (count, finding)))
    });
    let found: Vec<_> = found.into_iter().collect::<Result<_>>()?;
    Ok(found.into_iter().flatten().min_by_key(|&(index, _)| index).map(|(_, finding)| finding))
}
