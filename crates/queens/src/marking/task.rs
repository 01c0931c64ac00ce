//! What was asked.

use crate::{Problem, Result, Square};

/// What was asked of an answer. By default each board must be a solution, and any total must be right.
///
/// The demands combine, as "the first three and the total" does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// The problem. Without one, each board is judged at its own size, or at the size stated above it.
    pub problem: Option<Problem>,
    /// Queens that are given besides those of the problem, at whatever size.
    pub place: Vec<Square>,
    /// Squares that are blocked besides those of the problem, at whatever size.
    pub block: Vec<Square>,
    /// Every solution must be there, once.
    pub all: bool,
    /// The true total must be stated. The number of boards listed will not do.
    pub total: bool,
    /// The boards must be the first so many in lexicographic order, in that order.
    pub first: Option<usize>,
    /// There must be exactly one board of each class under rotation and reflection.
    pub unique: bool,
    /// A board may have empty rows.
    pub partial: bool,
    /// Input with neither a board nor a total says that there is no solution. Otherwise it is unread.
    pub may_be_empty: bool,
}

impl Task {
    /// Any solutions, of any size.
    pub fn new() -> Self {
        Self::default()
    }

    /// Any solutions of `problem`.
    pub fn of(problem: Problem) -> Self {
        Self { problem: Some(problem), ..Self::default() }
    }

    /// Whether particular boards were asked for, so that a repeat or a gap is a fault.
    pub fn wants_list(&self) -> bool {
        self.all || self.unique || self.first.is_some()
    }

    /// The problem that a board of size `n` answers.
    pub fn problem_of(&self, n: usize) -> Result<Problem> {
        let mut problem = self.problem.clone().map_or_else(|| Problem::new(n), Ok)?;
        self.place.iter().try_for_each(|&queen| problem.place(queen))?;
        self.block.iter().try_for_each(|&square| problem.block(square))?;
        Ok(problem)
    }

    pub(super) fn size(&self) -> Option<usize> {
        self.problem.as_ref().map(Problem::size)
    }
}
