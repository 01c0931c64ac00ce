//! The boards of one size in one file, held against the solutions that were asked for.

use std::ops::ControlFlow::{Break, Continue};

use super::report::{Fault, FaultKind, Missing};
use super::task::Task;
use super::truth::{Truth, smallest_image};
use crate::{Placement, Result, Roll};

/// So many missing solutions are named.
const NAMED: usize = 20;
/// A larger board may well be the only one, so it waits for a second before it enters the roll.
const HUGE: usize = 1000;

#[derive(Default)]
pub struct Boards {
    pub listed: u64,
    pub distinct: u64,
    /// The valid boards, each under twice its line, plus one if it is a grid.
    pub roll: Roll,
    /// The smallest image of each valid board, where classes were asked for.
    classes: Roll,
    distinct_classes: u64,
    /// The line of the last board that has come again in another shape.
    last_twin: u64,
    /// Where the first few were asked for: as many boards, each with its line.
    first: Vec<(Placement, u64)>,
}

/// How a valid board stands to those before it.
pub enum Standing {
    New,
    /// It is an earlier grid again as a list, or the reverse, in the same order. That counts once.
    Twin,
    Repeat(u64),
    SameClass(u64),
}

impl Boards {
    pub fn enter(
        &mut self,
        board: &Placement,
        line: u64,
        is_grid: bool,
        task: &Task,
    ) -> Result<Standing> {
        let label = 2 * line + u64::from(is_grid);
        let is_alone = self.distinct == 0 && board.size() > HUGE && !task.wants_list();
        match (!is_alone).then(|| self.roll.enter(board, label)).transpose()?.flatten() {
            Some(first) if first % 2 != label % 2 && first / 2 >= self.last_twin => {
                self.last_twin = first / 2;
                return Ok(Standing::Twin);
            }
            Some(first) => return Ok(Standing::Repeat(first / 2)),
            None => self.distinct += 1,
        }
        let first = task.unique.then(|| self.classes.enter(&smallest_image(board)?, line));
        let first = first.transpose()?.flatten();
        self.distinct_classes += u64::from(first.is_none());
        Ok(first.map_or(Standing::New, Standing::SameClass))
    }

    /// Takes the board that [`Self::enter`] left out of the roll, now that another comes.
    pub fn enter_first(&mut self, board: &Placement, line: u64, is_grid: bool) -> Result<()> {
        if self.distinct == 1 && board.size() > HUGE {
            self.roll.enter(board, 2 * line + u64::from(is_grid))?;
        }
        Ok(())
    }

    pub fn list(&mut self, board: &Placement, line: u64, task: &Task) {
        self.listed += 1;
        if task.first.is_some_and(|wanted| self.first.len() < wanted) {
            self.first.push((board.clone(), line));
        }
    }

    /// The solutions or the classes that are not there.
    pub fn missing(&self, n: usize, truth: &mut Truth) -> Result<Missing> {
        let classes = truth.task.unique;
        let given = if classes { self.distinct_classes } else { self.distinct };
        let count = truth.count(n, classes)?.map(|all| all.saturating_sub(given.into()));
        let (wanted, mut first) = (count.unwrap_or(0).min(NAMED as u128) as usize, Vec::new());
        if wanted > 0 {
            truth.list(n, classes, |solution| {
                let is_given = match classes {
                    true => {
                        smallest_image(solution).is_ok_and(|class| self.classes.contains(&class))
                    }
                    false => self.roll.contains(solution),
                };
                first.extend((!is_given).then(|| solution.clone()));
                if first.len() < wanted { Continue(()) } else { Break(()) }
            })?;
        }
        Ok(Missing { n, count, first })
    }

    /// Why these are not the first `wanted` solutions or classes, in order.
    pub fn order_fault(&self, n: usize, wanted: usize, truth: &mut Truth) -> Result<Option<Fault>> {
        let (classes, mut number, mut fault) = (truth.task.unique, 0, None);
        let class = |board: &Placement| smallest_image(board).ok();
        truth.list(n, classes, |solution| {
            if number == wanted {
                return Break(());
            }
            let is_same =
                |found: &Placement| found == solution || classes && class(found) == class(solution);
            let other = self.first.get(number).filter(|(found, _)| !is_same(found));
            number += 1;
            fault = other.map(|(found, line)| {
                let kind =
                    FaultKind::Order { number, wanted: solution.clone(), found: found.clone() };
                Fault::new(Some(*line), kind)
            });
            if fault.is_some() || number == wanted { Break(()) } else { Continue(()) }
        })?;
        let kind = FaultKind::Number { n, wanted: number as u64, found: self.listed };
        Ok(fault.or_else(|| (number as u64 != self.listed).then(|| Fault::new(None, kind))))
    }
}
