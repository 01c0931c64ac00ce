//! Finding the place of solution number k, by counting the subtrees before it.
//!
//! Counting a subtree far larger than k would take longer than the walk that it saves. So a subtree
//! is counted whole only if the last of its height was small enough, and is otherwise entered.

use std::collections::VecDeque;

use crate::board::MAX_FREE_ROWS;
use crate::search::{self, Accept, Cover, Packed, Queen, cover_of};
use crate::{Control, Problem, Result, Square, count};

/// Fewer solutions than this are walked.
const FEW: u128 = 1000;
/// Subtrees with no more rows than this are always counted whole.
const SMALL_ROWS: usize = 12;
/// With no more open squares than this, setting up a count would take longer than the search.
const SMALL_CELLS: usize = 150;
/// A subtree is counted if it is expected to hold up to this many times the solutions left to skip.
const OVERSHOOT: f64 = 16.0;
/// That pays only up to this size. On a larger board a count is not much faster than a walk.
const DENSE_SIZE: usize = 20;

/// Where a walk goes on: at the first solution that does not come before these queens of the first
/// free rows. `None` is past the end.
type Start = Option<Vec<Queen>>;

/// Passes all but a few of the first `skip` solutions, and gives the number still to skip.
pub(super) fn seek(problem: &Problem, skip: u128, control: &Control) -> Result<(Start, u128)> {
    // Until one is counted, a subtree holds about as many as an empty board of its height.
    let sizes = (1..=MAX_FREE_ROWS + 1)
        .scan(1.0, |size, rows| Some(std::mem::replace(size, *size * rows as f64 / 2.4)));
    let mut skipper = Skipper { problem, control, left: skip, sizes: sizes.collect() };
    let start = cover_of(problem)?.map_or(Ok(None), |root| skipper.pass(&root))?;
    Ok((start, skipper.left))
}

struct Skipper<'a> {
    problem: &'a Problem,
    control: &'a Control,
    /// The solutions still to skip.
    left: u128,
    /// For each number of free rows, the solutions in the last such subtree that had any.
    sizes: Vec<f64>,
}

impl Skipper<'_> {
    /// Skips within a subtree of unknown size, or skips all of it.
    fn pass(&mut self, cover: &Cover) -> Result<Start> {
        let (before, rows) = (self.left, cover.free());
        if before < FEW {
            return Ok(Some(cover.placed.clone()));
        }
        let overshoot = if self.problem.size() <= DENSE_SIZE { OVERSHOOT } else { 1.0 };
        if rows <= SMALL_ROWS || self.sizes[rows] <= overshoot * before as f64 {
            let total = self.count(cover)?;
            if total > before {
                return self.locate(cover, total);
            }
            self.left -= total;
        } else if !self.is_refuted(cover)? {
            for child in cover.cells_on(0).filter_map(|cell| cover.place(cell)) {
                if let Some(start) = self.pass(&child)? {
                    return Ok(Some(start));
                }
            }
        }
        if before > self.left {
            self.sizes[rows] = (before - self.left) as f64;
        }
        Ok(None)
    }

    /// Skips within a subtree of `total` solutions, which are more than are left to skip.
    fn locate(&mut self, cover: &Cover, mut total: u128) -> Result<Start> {
        if self.left < FEW || cover.free() <= SMALL_ROWS {
            return Ok(Some(cover.placed.clone()));
        }
        let mut children =
            VecDeque::from_iter(cover.cells_on(0).filter_map(|cell| cover.place(cell)));
        // The two sides of an empty board hold equally many.
        if !self.problem.is_constrained() && cover.placed.is_empty() {
            let half = children.len() / 2;
            let middle = if children.len() % 2 == 1 { self.count(&children[half])? } else { 0 };
            let side = (total - middle) / 2;
            if self.left < side {
                (children, total) = (children.drain(..half).collect(), side);
            } else {
                (children, total) = (children.split_off(half), total - side);
                self.left -= side;
            }
        }
        // Children are counted from whichever end is nearer.
        loop {
            let from_front = self.left < total / 2;
            let child = if from_front { children.pop_front() } else { children.pop_back() };
            let child = child.expect("the last child holds all that is left");
            let own = if children.is_empty() { total } else { self.count(&child)? };
            total -= own;
            let before = if from_front { 0 } else { total };
            if (before..before + own).contains(&self.left) {
                self.left -= before;
                return self.locate(&child, own);
            }
            self.left -= if from_front { own } else { 0 };
        }
    }

    /// The search refutes a large subtree far sooner than a count would.
    fn is_refuted(&self, cover: &Cover) -> Result<bool> {
        Ok(cover.free() > Packed::ROWS
            && search::complete(cover.clone(), Accept::Any, self.control)?.is_none())
    }

    fn count(&self, cover: &Cover) -> Result<u128> {
        self.control.check_stop()?;
        if self.is_refuted(cover)? {
            return Ok(0);
        }
        if cover.cells.len() <= SMALL_CELLS
            && let Some(count) = search::count_in_lanes(cover, self.control)?
        {
            return Ok(count.into());
        }
        let mut subtree = self.problem.clone();
        for &(row, column) in &cover.placed {
            subtree.place(Square::new(row as usize, column as usize))?;
        }
        count(&subtree, self.control)
    }
}
