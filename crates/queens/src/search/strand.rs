//! One strand of the exact search: weights prune and steer near the root, and the lanes finish.

use super::cover::{Cell, Cover, Queen};
use super::lanes::{self, Outcome, Wanted};
use crate::{Control, Result};

/// Work is counted in nodes of the lanes. A turn takes a few milliseconds.
const TURN: u64 = 200_000;
/// A strand sizes the covers that it gives to the lanes so that they take about this many nodes.
const LANE_NODES: u64 = 20_000;
const FIRST_REACH: usize = 200;
const BALANCING_ROUNDS: usize = 5;
/// A tree with more rows than this is too large to exhaust, unless it fails near the root.
pub(super) const PROVABLE_ROWS: usize = 64;
/// Guessing stops with this many rows left.
const LAST_GUESS: usize = 40;

/// A depth-first search that can pause.
pub(super) struct Strand {
    pending: Vec<Cover>,
    /// Covers with at most this many open squares go to the lanes.
    reach: usize,
    /// Whether to aim at finding a solution soon, rather than at a small tree.
    guessing: bool,
}

impl Strand {
    pub(super) fn new(cover: Cover) -> Self {
        let guessing = cover.free() > PROVABLE_ROWS;
        Self { pending: vec![cover], reach: FIRST_REACH, guessing }
    }

    /// About how many turns it takes to fill a cover with no wrong guess.
    pub(super) fn turns_to_a_leaf(cover: &Cover) -> usize {
        1 + 2 * cover.cells.len() * cover.free() / TURN as usize
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.pending.is_empty()
    }

    /// The open squares of the largest subtree that is waiting, if one can be spared.
    pub(super) fn spare_cells(&self) -> Option<usize> {
        (self.pending.len() > 1).then(|| self.pending[0].cells.len())
    }

    /// Gives that subtree to a new strand.
    pub(super) fn split_off(&mut self) -> Self {
        Self { pending: vec![self.pending.remove(0)], ..*self }
    }

    pub(super) fn take_turn(&mut self, control: &Control) -> Result<Option<Vec<Queen>>> {
        let mut work = 0;
        while work < TURN
            && let Some(cover) = self.pending.pop()
        {
            control.check_stop()?;
            if let Some(queens) = self.visit(cover, &mut work, control)? {
                return Ok(Some(queens));
            }
        }
        Ok(None)
    }

    /// Solves a cover, refutes it, or splits it in two.
    fn visit(
        &mut self,
        cover: Cover,
        work: &mut u64,
        control: &Control,
    ) -> Result<Option<Vec<Queen>>> {
        control.add_nodes(1);
        let own = 4 * cover.cells.len() as u64;
        *work += own;
        control.add_work(own);
        let Some(cover) = simplified(cover) else { return Ok(None) };
        if cover.free() == 0 {
            return Ok(Some(cover.placed));
        }
        if cover.cells.len() <= self.reach {
            let (outcome, nodes) = lanes::search(&cover, Wanted::One(8 * LANE_NODES), control)?;
            *work += nodes;
            if nodes > 2 * LANE_NODES {
                self.reach -= self.reach / 32;
            } else if (1..LANE_NODES).contains(&nodes) && 4 * cover.cells.len() > 3 * self.reach {
                self.reach += self.reach / 64 + 1;
            }
            match outcome {
                Outcome::Found(queens) => return Ok(Some([cover.placed, queens].concat())),
                Outcome::Exhausted { .. } | Outcome::Listed(_) => return Ok(None),
                Outcome::Undecided => {}
            }
        }
        let guess = self.guessing && cover.free() > LAST_GUESS;
        let cell = if guess { cover.likeliest_cell() } else { branching_cell(&cover) };
        self.pending.extend(cover.without(cell));
        self.pending.extend(cover.place(cell));
        Ok(None)
    }
}

/// Places the queens that have no choice, and drops the squares that the weights rule out.
fn simplified(mut cover: Cover) -> Option<Cover> {
    while let Some(line) = (0..2 * cover.free()).find(|&line| cover.lines[line].open == 1) {
        let forced = cover.cells_on(line).next()?;
        cover = cover.place(forced)?;
    }
    cover.balance(BALANCING_ROUNDS);
    cover.pruned()
}

/// The likeliest square of the line that has few squares, each of which rules out many others.
fn branching_cell(cover: &Cover) -> Cell {
    let mut costs = vec![0.0; 2 * cover.free()];
    for &cell in &cover.cells {
        for line in [cell[0] as usize, cell[1] as usize] {
            costs[line] += f64::from(cover.crowding(cell) - cover.lines[line].open).recip();
        }
    }
    let line = (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b]));
    let likeliest = cover
        .cells_on(line.unwrap_or(0))
        .max_by(|&a, &b| cover.share(a).total_cmp(&cover.share(b)));
    likeliest.expect("every line of a cover has an open square")
}
