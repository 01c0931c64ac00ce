//! For a count of classes in any scheme: the tasks that count the solutions which a rotation fixes.
//!
//! A task's sum is H + 2T over the solutions that have its queens, where the half turn fixes H of them
//! and each quarter turn T. Only those whose first queen is in the left half count, and they count twice.

use crate::{Square, Symmetry};

/// The rotations that fix a solution together, and the weight of such a solution.
pub(crate) const TURNS: [(&[Symmetry], u128); 2] = [
    (&[Symmetry::Identity, Symmetry::HalfTurn], 2),
    (
        &[
            Symmetry::Identity,
            Symmetry::QuarterTurn,
            Symmetry::HalfTurn,
            Symmetry::ThreeQuarterTurn,
        ],
        4,
    ),
];

/// A task fixes the columns of at most this many rows.
const TASK_ROWS: usize = 3;

pub(crate) struct Rotations {
    /// From 2 to 32.
    pub(crate) n: usize,
}

impl Rotations {
    pub(crate) fn tasks(&self) -> u64 {
        (self.n as u64).pow(self.task_rows() as u32)
    }

    /// The queens of a task: in the rows above the centre, from the nearest, which has the first queen.
    pub(crate) fn queens(&self, task: u64) -> Vec<Square> {
        let n = self.n as u64;
        let rows = (0..self.n / 2).rev().take(self.task_rows());
        rows.zip(0..)
            .map(|(row, digit)| Square::new(row, (task / n.pow(digit) % n) as usize))
            .collect()
    }

    fn task_rows(&self) -> usize {
        TASK_ROWS.min(self.n / 8)
    }
}
