//! The exact search of a cover: weights prune and steer near the root, and the lanes finish.
//!
//! The tree is searched in strands that take turns. That spreads it over threads, keeps one bad
//! early choice from holding up the rest, and gives the same answer on any number of threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::cover::{Cell, Cover, Queen};
use super::lanes::{self, Outcome, Wanted};
use crate::{Control, Result};

pub(crate) const METHOD: &str = "exact search";

/// Work is counted in nodes of the lanes. A turn takes a few milliseconds.
const TURN: u64 = 200_000;
/// A strand sizes the covers that it gives to the lanes so that they take about this many nodes.
const LANE_NODES: u64 = 20_000;
const FIRST_REACH: usize = 200;
const BALANCING_ROUNDS: usize = 5;
/// A tree with more rows than this is too large to exhaust, unless it fails near the root.
const PROVABLE_ROWS: usize = 64;
/// Guessing stops with this many rows left.
const LAST_GUESS: usize = 40;
const MAX_STRANDS: usize = 256;
/// The open squares that all strands together may hold.
const MAX_CELLS: usize = 1 << 23;

/// The queens that complete `cover`, with those that it has placed.
pub(crate) fn complete(cover: Cover, control: &Control) -> Result<Option<Vec<Queen>>> {
    let most = (MAX_CELLS / (cover.cells.len() * cover.free() / 2 + 1)).clamp(2, MAX_STRANDS);
    let guessing = cover.free() > PROVABLE_ROWS;
    let mut strands = vec![Strand { pending: vec![cover], reach: FIRST_REACH, guessing }];
    let mut turns = 0;
    while !strands.is_empty() {
        if let Some(queens) = take_turns(&mut strands, control)? {
            return Ok(Some(queens));
        }
        turns += strands.len();
        strands.retain(|strand| !strand.pending.is_empty());
        // Each new strand takes the largest subtree that is waiting.
        while strands.len() < most.min(turns.isqrt() + 1) {
            let donors = strands.iter_mut().filter(|strand| strand.pending.len() > 1);
            let Some(donor) = donors.max_by_key(|strand| strand.pending[0].cells.len()) else {
                break;
            };
            let strand = Strand { pending: vec![donor.pending.remove(0)], ..*donor };
            strands.push(strand);
        }
    }
    Ok(None)
}

/// Gives each strand one turn, and returns the solution of the first strand that finds one.
fn take_turns(strands: &mut [Strand], control: &Control) -> Result<Option<Vec<Queen>>> {
    let (count, winner) = (strands.len(), AtomicUsize::new(usize::MAX));
    let queue = Mutex::new(strands.iter_mut().enumerate());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let found = control.on_threads(count, || {
        while let Some((index, strand)) = next().filter(|&(index, _)| index < winner.load(Relaxed))
        {
            if let Some(queens) = strand.take_turn(control)? {
                winner.fetch_min(index, Relaxed);
                return Ok(Some((index, queens)));
            }
        }
        Ok(None)
    });
    let found: Vec<_> = found.into_iter().collect::<Result<_>>()?;
    Ok(found.into_iter().flatten().min().map(|(_, queens)| queens))
}

/// A depth-first search that can pause.
struct Strand {
    pending: Vec<Cover>,
    /// Covers with at most this many open squares go to the lanes.
    reach: usize,
    /// Whether to aim at finding a solution soon, rather than at a small tree.
    guessing: bool,
}

impl Strand {
    fn take_turn(&mut self, control: &Control) -> Result<Option<Vec<Queen>>> {
        let mut work = 0;
        while work < TURN
            && let Some(cover) = self.pending.pop()
        {
            control.proceed()?;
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
        *work += 4 * cover.cells.len() as u64;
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
