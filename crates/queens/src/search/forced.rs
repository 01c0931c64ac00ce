//! The first step of counting, listing and estimating: the only open square of a line gets its queen.
//!
//! The order of the steps makes no difference to the queens. The scheme `fewest-first-1` relies on them.

use std::borrow::Cow;

use super::cover::Queen;
use super::remainder::Remainder;
use crate::board::MAX_FREE_ROWS;
use crate::error::within_limit;
use crate::{Problem, Quantity, Result, Square};

/// With more free rows none is looked at, as that can take the square of their number. It is the
/// size of the largest grid.
const MOST_ROWS: usize = 10_000;

/// A problem with the same solutions, in which the forced queens are given.
///
/// It is `None` if that leaves a line with no open square.
pub(crate) fn with_forced_queens(problem: &Problem) -> Result<Option<Cow<'_, Problem>>> {
    if !problem.is_constrained() || problem.free_rows() > MOST_ROWS {
        return Ok(Some(Cow::Borrowed(problem)));
    }
    let Some(mut board) = Remainder::new(problem)? else { return Ok(None) };
    let Some(forced) = board.place_forced_queens()? else { return Ok(None) };
    let mut reduced = Cow::Borrowed(problem);
    for (row, column) in forced {
        reduced.to_mut().place(Square::new(row as usize, column as usize))?;
    }
    Ok(Some(reduced))
}

/// The same, for a walk through all solutions: it refuses a problem that still has too many free rows.
pub(crate) fn reduced_to_walk(problem: &Problem) -> Result<Option<Cow<'_, Problem>>> {
    let reduced = with_forced_queens(problem)?;
    match &reduced {
        Some(Cow::Borrowed(same)) => same.check_free_rows()?,
        Some(Cow::Owned(fuller)) => {
            within_limit(Quantity::UnforcedRows, fuller.free_rows(), MAX_FREE_ROWS)?
        }
        None => {}
    }
    Ok(reduced)
}

/// A free row (0) or column (1), and the first two places along it that may still be open.
struct Watched {
    family: usize,
    line: u32,
    places: [usize; 2],
}

impl Remainder {
    /// Fills each line that has one open square, until none is left, and gives those queens.
    ///
    /// It stops with `None` at a line that has no open square.
    pub(crate) fn place_forced_queens(&mut self) -> Result<Option<Vec<Queen>>> {
        let free = [self.free_lines(0)?, self.free_lines(1)?];
        let watch = |family: usize| {
            free[family].iter().map(move |&line| Watched { family, line, places: [0, 1] })
        };
        let (mut lines, mut forced) = (Vec::from_iter(watch(0).chain(watch(1))), Vec::new());
        loop {
            let before = forced.len();
            for Watched { family, line, places } in &mut lines {
                if self.is_taken(*family, *line) {
                    continue;
                }
                let across = &free[1 - *family];
                let square = |at: usize| {
                    if *family == 0 { (*line, across[at]) } else { (across[at], *line) }
                };
                // Squares only ever close, so no scan goes back.
                let next = |from: usize| (from..across.len()).find(|&at| self.is_open(square(at)));
                let Some(first) = next(places[0]) else { return Ok(None) };
                match next(places[1].max(first + 1)) {
                    Some(second) => *places = [first, second],
                    None => {
                        self.place(square(first));
                        forced.push(square(first));
                    }
                }
            }
            if forced.len() == before {
                return Ok(Some(forced));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow::Continue;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::{all_solutions, as_blocks, blocked, planted, problems, seeded};
    use crate::{Control, Error, count, list_from, solve_first};

    /// The rule as it is stated, one queen at a time.
    fn forced_plainly(mut problem: Problem) -> Option<Problem> {
        let n = problem.size();
        loop {
            let is_open = |&square: &Square| {
                !problem.forbids(square) && !problem.queens().any(|queen| queen.attacks(square))
            };
            let line = |at: usize| {
                let square = |along| match at.checked_sub(n) {
                    None => Square::new(at, along),
                    Some(column) => Square::new(along, column),
                };
                Vec::from_iter((0..n).map(square).filter(is_open))
            };
            let lines = Vec::from_iter((0..2 * n).map(line));
            if lines.iter().any(Vec::is_empty) {
                return None;
            }
            let only = lines.iter().filter(|open| open.len() == 1).map(|open| open[0]);
            match only.into_iter().find(|&square| problem.queens().all(|queen| queen != square)) {
                Some(square) => problem.place(square).unwrap(),
                None => return Some(problem),
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn forcing_follows_the_rule_and_keeps_the_solutions(
            problem in prop_oneof![problems(2..=8), any::<u64>().prop_map(|seed| blocked(9, 4, seed))],
        ) {
            let reduced = with_forced_queens(&problem).unwrap().map(Cow::into_owned);
            prop_assert_eq!(reduced.as_ref().map_or(Vec::new(), all_solutions), all_solutions(&problem));
            // Too few diagonals also refute a problem.
            if reduced.is_some() || problem.excluded().len() == 0 {
                prop_assert_eq!(reduced, forced_plainly(problem));
            }
        }
    }

    #[test]
    fn rows_that_blocks_force_are_as_good_as_given() {
        let control = Control::new();
        let answers = |problem: &Problem| {
            let (total, mut last) = (count(problem, &control).unwrap(), Vec::new());
            let keep = |solution: &crate::Placement| {
                last.push(solution.clone());
                Continue(())
            };
            list_from(problem, total - 1, &control, keep).unwrap();
            (total, last, solve_first(problem, &control).unwrap())
        };
        for given in [0, 8, 24].map(|free| planted(100, free, 1)) {
            assert_eq!(answers(&as_blocks(&given)), answers(&given));
        }
    }

    #[test]
    fn the_limit_is_on_the_rows_that_are_left() {
        let refused = count(&as_blocks(&planted(100, 65, 1)), &Control::new());
        assert!(matches!(
            refused,
            Err(Error::Limit { what: Quantity::UnforcedRows, asked: 65, .. })
        ));
        let mut dead = Problem::new(100).unwrap();
        (0..100).for_each(|row| dead.block(Square::new(row, 7)).unwrap());
        assert_eq!(count(&dead, &Control::new()), Ok(0));
    }
}
