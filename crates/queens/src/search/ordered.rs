//! A walk over the rows in order, which enters a large subtree only if it holds a solution.

use super::cover::{Cover, Queen};
use super::exact;
use super::second::Accept;
use crate::{Control, Result};

pub(crate) struct Ordered {
    pending: Vec<Cover>,
    /// Subtrees with at most this many rows are entered without asking.
    few_rows: usize,
    /// The solution found last, row by row. It vouches for each of its beginnings.
    witness: Option<Vec<Queen>>,
}

impl Ordered {
    /// The squares of `cover` must lie row by row.
    pub(crate) fn new(cover: Option<Cover>, few_rows: usize) -> Self {
        Self { pending: cover.into_iter().collect(), few_rows, witness: None }
    }

    /// Drops all that comes before `start`, the queens of the first rows, which must fit together.
    pub(crate) fn starting_at(mut self, start: &[Queen]) -> Self {
        for &queen in start {
            let Some(cover) = self.pending.pop() else { break };
            let Some(&cell) = cover.cells.iter().find(|&&cell| cover.queen(cell) == queen) else {
                break;
            };
            self.pending.extend(cover.retain(|other| cover.queen(other) > queen, cover.free()));
            self.pending.extend(cover.place(cell));
        }
        self
    }

    /// Takes the subtree that comes next in lexicographic order.
    pub(crate) fn pop(&mut self) -> Option<Cover> {
        self.pending.pop()
    }

    /// Puts back the subtree just taken, in two: with a queen on its first square, and without.
    pub(crate) fn split(&mut self, cover: Cover, control: &Control) -> Result<()> {
        control.check_stop()?;
        control.add_nodes(1);
        let vouched =
            self.witness.as_ref().is_some_and(|witness| witness.starts_with(&cover.placed));
        if cover.free() > self.few_rows && !vouched {
            let Some(mut queens) = exact::complete(cover.clone(), Accept::Any, control)? else {
                return Ok(());
            };
            queens.sort_unstable();
            self.witness = Some(queens);
        }
        self.pending.extend(cover.without(cover.cells[0]));
        self.pending.extend(cover.place(cover.cells[0]));
        Ok(())
    }
}
