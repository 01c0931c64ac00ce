//! The right answers to a task, each worked out once.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

use super::task::Task;
use crate::{
    Control, Placement, Problem, Result, Roll, Symmetry, published_count, published_unique_count,
};

pub struct Truth<'a> {
    pub task: &'a Task,
    pub control: &'a Control,
    /// The problem of the size that was asked for last.
    problem: Option<Rc<Problem>>,
    /// By the size, and whether classes were counted.
    counts: BTreeMap<(usize, bool), u128>,
}

impl<'a> Truth<'a> {
    pub fn new(task: &'a Task, control: &'a Control) -> Self {
        Self { task, control, problem: None, counts: BTreeMap::new() }
    }

    pub fn problem(&mut self, n: usize) -> Result<Rc<Problem>> {
        let problem = self.problem.take().filter(|problem| problem.size() == n);
        let problem = problem.map_or_else(|| self.task.problem_of(n).map(Rc::new), Ok)?;
        Ok(Rc::clone(self.problem.insert(problem)))
    }

    /// The number of solutions, or of their classes. An empty board is never counted here: its count is
    /// published, or else out of reach.
    pub fn count(&mut self, n: usize, classes: bool) -> Result<Option<u128>> {
        let problem = self.problem(n)?;
        if !problem.is_constrained() {
            return Ok(if classes { published_unique_count(n) } else { published_count(n) });
        } else if let Some(&count) = self.counts.get(&(n, classes)) {
            return Ok(Some(count));
        }
        let mut count = 0;
        if classes {
            self.list(n, true, |_| {
                count += 1;
                Continue(())
            })?;
        } else {
            count = crate::count(&problem, self.control)?;
        }
        self.counts.insert((n, classes), count);
        Ok(Some(count))
    }

    pub fn is_solvable(&mut self, n: usize) -> Result<bool> {
        Ok(crate::solve(&*self.problem(n)?, self.control)?.is_some())
    }

    /// Visits the solutions in order, or with `classes` the first of each class.
    pub fn list(
        &mut self,
        n: usize,
        classes: bool,
        mut visit: impl FnMut(&Placement) -> ControlFlow<()>,
    ) -> Result<()> {
        let problem = self.problem(n)?;
        if !classes {
            return crate::list(&problem, self.control, visit);
        } else if !problem.is_constrained() {
            return crate::list_unique(n, self.control, visit);
        }
        let (mut seen, mut outcome) = (Roll::new(), Ok(()));
        crate::list(&problem, self.control, |solution| {
            match smallest_image(solution).and_then(|class| seen.enter(&class, 0)) {
                Ok(None) => visit(solution),
                Ok(Some(_)) => Continue(()),
                Err(error) => {
                    outcome = Err(error);
                    Break(())
                }
            }
        })?;
        outcome
    }
}

/// The board that stands for a whole class under rotation and reflection.
pub fn smallest_image(placement: &Placement) -> Result<Placement> {
    let mut images = Symmetry::ALL[1..].iter().map(|symmetry| symmetry.apply(placement));
    images.try_fold(placement.clone(), |smallest, image| Ok(smallest.min(image?)))
}
