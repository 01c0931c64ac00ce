//! What runs beside the strands once they take long, in case a few hard lines are the cause.
//!
//! The [`RestartSearch`] refutes such lines if they cannot be filled. If they can, its queens for
//! them are the start of a trial: a strand that lives for a few turns. The other strands never
//! notice either, so the solution that they would find stays the same.

use super::cover::{Cover, Queen};
use super::restarts::{Finding, RestartSearch};
use super::strand::{PROVABLE_ROWS, Strand};
use crate::{Control, Result};

/// The turns of the strands before it starts, where they can exhaust the tree and where not.
const FIRST_TURNS: [usize; 2] = [24, 8];
/// Likewise, their turns for each of its own, once it may give a solution.
const INTERVALS: [usize; 2] = [24, 6];
/// Their turns before it may give a solution.
const FIRST_TRIAL: usize = 64;
/// The steps of the restart search in a turn.
const STEPS: u64 = 1_500_000;
/// The first turn is this many times as long, which is enough for most cores of ten lines.
const HEAD_START: u64 = 3;
const TRIAL_QUEENS: usize = 14;

/// Which solution a search may give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Accept {
    Any,
    /// Only the one that a seed has always led to, however long that takes.
    Seeded,
}

pub(super) struct SecondSearch<'a> {
    root: &'a Cover,
    accept: Accept,
    restarts: Option<RestartSearch>,
    /// A solution that it has found, and may not give yet.
    solution: Option<Vec<Queen>>,
    /// The strand on trial, and the turns that it has left.
    trial: Option<(Strand, usize)>,
    trials: usize,
    /// The turn of the strands after which its next is due.
    due: usize,
}

impl<'a> SecondSearch<'a> {
    pub(super) fn new(root: &'a Cover, accept: Accept) -> Self {
        Self {
            root,
            accept,
            restarts: None,
            solution: None,
            trial: None,
            trials: 0,
            due: FIRST_TURNS[usize::from(root.free() > PROVABLE_ROWS)],
        }
    }

    /// Does its share of the work, given that the strands have had `turns`.
    pub(super) fn keep_up(&mut self, turns: usize, control: &Control) -> Result<Option<Finding>> {
        let may_solve = self.accept == Accept::Any && turns >= FIRST_TRIAL;
        while self.due <= turns && self.solution.is_none() {
            self.due += INTERVALS[usize::from(may_solve && self.root.free() > PROVABLE_ROWS)];
            if let Some((mut strand, left)) = self.trial.take() {
                self.solution = strand.take_turn(control)?;
                self.trial = (left > 1 && !strand.is_exhausted()).then_some((strand, left - 1));
                continue;
            }
            let steps = if self.restarts.is_none() { HEAD_START * STEPS } else { STEPS };
            let restarts = self.restarts.get_or_insert_with(|| restart_search(self.root));
            match restarts.advance(steps, control)? {
                Some(Finding::Refuted) => return Ok(Some(Finding::Refuted)),
                Some(Finding::Filled(queens)) => {
                    self.solution = Some([&self.root.placed[..], &queens].concat());
                }
                None if may_solve => {
                    let start = restarts.take_deepest();
                    self.start_trial(&start);
                }
                None => {}
            }
        }
        Ok(self.solution.take_if(|_| may_solve).map(Finding::Filled))
    }

    fn start_trial(&mut self, queens: &[Queen]) {
        let place = |cover: Cover, &queen: &Queen| {
            cover.place(*cover.cells.iter().find(|&&cell| cover.queen(cell) == queen)?)
        };
        let rest = queens.iter().take(TRIAL_QUEENS).try_fold(self.root.clone(), place);
        self.trials += 1;
        let turns = self.trials * Strand::turns_to_a_leaf(self.root);
        self.trial = rest.map(|rest| (Strand::new(rest), turns));
    }
}

/// The search of all lines of a cover, which tries the squares with the largest shares first.
pub(super) fn restart_search(cover: &Cover) -> RestartSearch {
    let mut cover = cover.clone();
    cover.balance(5);
    let mut cells = cover.cells.clone();
    cells.sort_by(|&a, &b| cover.share(b).total_cmp(&cover.share(a)));
    let positions =
        |family| Vec::from_iter(cover.lines[cover.family(family)].iter().map(|line| line.position));
    let squares = cells.into_iter().map(|cell| cover.queen(cell)).collect();
    RestartSearch::new([&positions(0), &positions(1)], squares)
}
