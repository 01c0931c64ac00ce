//! The Play view's hint: a solution, or else a smallest set of queens to take back.

use std::time::Duration;

use queens::{Control, Error, GaveUp, Placement, Problem, Result, Square};
use serde::Deserialize;
use serde_json::{Value, json};

use super::play::Position;
use crate::refusal::Answer;
use crate::replay::pair;

/// After this long, the smallest set found so far must do.
const BUDGET: Duration = Duration::from_secs(3);

#[derive(Deserialize)]
pub struct Question {
    #[serde(flatten)]
    position: Position,
    /// How many of the queens, from the first, are a puzzle's and must stay.
    #[serde(default)]
    given: usize,
}

pub fn advise(asked: Question, control: &Control) -> Answer {
    let Question { mut position, given } = asked;
    if let Some(solution) = queens::solve(&position.problem()?, control)? {
        let solution: Value = solution.columns().collect();
        return Ok(json!({"solution": solution, "remove": [], "smallest": true}));
    }
    let own = position.queens.split_off(given.min(position.queens.len()));
    let own: Vec<_> = own.into_iter().map(|[row, column]| Square::new(row, column)).collect();
    let fixed = position.problem()?;
    let Some(solution) = queens::solve(&fixed, control)? else {
        return Ok(json!({"solution": null, "remove": [], "smallest": true}));
    };
    let control = &control.clone().with_threads(1).with_timeout(BUDGET);
    let mut search = Search { queens: &own, best: solution.clone(), control };
    let smallest = match search.extend(&fixed, 0, &own, &solution) {
        Err(Error::GaveUp(GaveUp::TimedOut)) => false,
        ended => ended.map(|()| true)?,
    };
    let remove = own.iter().filter(|&&queen| !holds(&search.best, queen));
    let remove: Vec<_> = remove.copied().map(pair).collect();
    Ok(json!({"solution": null, "remove": remove, "smallest": smallest}))
}

/// Branch and bound for the solution that holds the most of these queens, the earlier ones first.
struct Search<'a> {
    queens: &'a [Square],
    best: Placement,
    control: &'a Control,
}

impl Search<'_> {
    /// `problem` has `kept` of the queens, and `solution` solves it. None of them attacks a candidate.
    fn extend(
        &mut self,
        problem: &Problem,
        kept: usize,
        mut candidates: &[Square],
        solution: &Placement,
    ) -> Result<()> {
        if self.held_by(solution) > self.held_by(&self.best) {
            self.best = solution.clone();
        }
        while let [queen, rest @ ..] = candidates
            && kept + most_that_fit(candidates) > self.held_by(&self.best)
        {
            let mut narrower = problem.clone();
            narrower.place(*queen)?;
            if let Some(solution) = queens::solve(&narrower, self.control)? {
                let safe = rest.iter().filter(|&other| other != queen && !other.attacks(*queen));
                self.extend(&narrower, kept + 1, &Vec::from_iter(safe.copied()), &solution)?;
            }
            candidates = rest;
        }
        Ok(())
    }

    fn held_by(&self, solution: &Placement) -> usize {
        self.queens.iter().filter(|&&queen| holds(solution, queen)).count()
    }
}

fn holds(solution: &Placement, queen: Square) -> bool {
    solution.column(queen.row) == Some(queen.column)
}

/// An upper bound: each line of any one direction takes one queen.
fn most_that_fit(queens: &[Square]) -> usize {
    let mut lines = [0_u64; 4];
    for &Square { row, column } in queens {
        let numbers = [row, column, row + column, row + super::play::MAX_SIZE - column];
        lines.iter_mut().zip(numbers).for_each(|(lines, number)| *lines |= 1 << number);
    }
    lines.iter().map(|lines| lines.count_ones() as usize).min().unwrap_or(0)
}
