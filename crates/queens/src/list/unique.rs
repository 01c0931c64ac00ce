//! The smallest solution of each class under rotation and reflection.

use std::ops::ControlFlow;

use super::{Visit, walk};
use crate::board::MAX_FREE_ROWS;
use crate::{Control, Problem, Result, Square, Symmetry};

/// The classes of an empty board with at least one row, by their first column.
pub(super) struct Classes {
    /// The board, without the squares that would give an image an earlier first column.
    problem: Problem,
    column: usize,
}

impl Classes {
    pub(super) fn new(n: usize) -> Result<Self> {
        let problem = Problem::new(n)?;
        problem.check_free_rows()?;
        Ok(Self { problem, column: 0 })
    }

    /// Lists the classes that start in the next column. Past the middle there are none.
    pub(super) fn next_column(
        &mut self,
        control: &Control,
        visit: &mut Visit,
    ) -> Result<ControlFlow<()>> {
        let (mut started, first) = (self.problem.clone(), Square::new(0, self.column));
        started.place(first)?;
        let n = started.size();
        Symmetry::ALL
            .iter()
            .try_for_each(|symmetry| self.problem.block(symmetry.image(n, first)))?;
        self.column += 1;
        walk(&started, &[], control, &mut |solution| match solution.stored() {
            Some(columns) if is_smallest(columns) => visit(solution),
            _ => ControlFlow::Continue(()),
        })
    }
}

/// Whether a solution is the smallest of its class, given that no image has a smaller first column.
fn is_smallest(columns: &[u32]) -> bool {
    let (n, others) = (columns.len(), &Symmetry::ALL[1..]);
    let image = |symmetry: &Symmetry, row: usize| {
        symmetry.image(n, Square::new(row, columns[row] as usize))
    };
    // Most solutions have no image that starts on the same square.
    let mut starts = others.iter().map(|symmetry| image(symmetry, 0));
    let tied = starts.any(|square| columns[square.row] as usize == square.column);
    !tied
        || others.iter().all(|symmetry| {
            let mut turned = [0; MAX_FREE_ROWS];
            (0..n)
                .map(|row| image(symmetry, row))
                .for_each(|square| turned[square.row] = square.column as u32);
            columns <= &turned[..n]
        })
}
