//! The Play view: what follows from a position, and puzzles.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use queens::{Control, Problem, Square};
use serde::Deserialize;
use serde_json::json;

use crate::refusal::{Answer, View, check_size};
use crate::replay::pair;

pub const MAX_SIZE: usize = 32;
/// With more rows to fill, the solutions are too many to list between two clicks.
const MAX_COUNTED_ROWS: usize = 14;

#[derive(Deserialize)]
pub struct Position {
    n: usize,
    /// In the order in which they were placed.
    #[serde(default)]
    pub queens: Vec<[usize; 2]>,
    #[serde(default)]
    blocked: Vec<[usize; 2]>,
}

impl Position {
    pub fn problem(&self) -> Answer<Problem> {
        check_size(self.n, MAX_SIZE, View::Play)?;
        let mut problem = Problem::new(self.n)?;
        self.queens
            .iter()
            .try_for_each(|&[row, column]| problem.place(Square::new(row, column)))?;
        self.blocked
            .iter()
            .try_for_each(|&[row, column]| problem.block(Square::new(row, column)))?;
        Ok(problem)
    }
}

/// The number of solutions, and how many of them pass through each square.
pub fn counts(position: Position, control: &Control) -> Answer {
    let (problem, n) = (position.problem()?, position.n);
    let filled: BTreeSet<_> = problem.queens().map(|queen| queen.row).collect();
    if n - filled.len() > MAX_COUNTED_ROWS {
        return Ok(json!({"total": null, "rows": MAX_COUNTED_ROWS}));
    }
    let (mut total, mut through) = (0_u64, vec![vec![0_u64; n]; n]);
    queens::list(&problem, control, |solution| {
        total += 1;
        for (counts, column) in through.iter_mut().zip(solution.columns().flatten()) {
            counts[column] += 1;
        }
        Continue(())
    })?;
    Ok(json!({"total": total, "through": through}))
}

#[derive(Deserialize)]
pub struct PuzzleQuestion {
    n: usize,
    seed: u64,
}

/// Given queens with one completion, or null for a size that has no solution.
pub fn puzzle(asked: PuzzleQuestion, control: &Control) -> Answer {
    check_size(asked.n, MAX_SIZE, View::Play)?;
    let puzzle = queens::puzzles(asked.n, 1, asked.seed, control)?.pop();
    Ok(json!({"queens": puzzle.map(|puzzle| Vec::from_iter(puzzle.problem.queens().map(pair)))}))
}
