//! Puzzles: given queens with exactly one completion, none of which can be left out.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::error::within_limit;
use crate::random::Random;
use crate::search::{self, Accept, Cover, Queen, Remainder};
use crate::{Control, Placement, Problem, Quantity, Result, Square, list, solve_random};

const MAX_SIZE: usize = 1000;
/// Fewer than n = 12 has solutions, so that drawing them at random always ends.
const MAX_COUNT: usize = 10_000;
/// Up to this size all puzzles of a solution are listed, as there may be fewer than are wanted.
const LISTED_SIZE: usize = 11;

/// Given queens that have exactly one completion, and that have more if any is taken away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The board with its given queens.
    pub problem: Problem,
    /// Its one solution.
    pub solution: Placement,
}

/// Up to 10,000 different puzzles of size `n`, for `n` up to 1000.
///
/// There are fewer than `count` only if no more exist, and so none for n = 2 and 3. Their solutions
/// differ too, as far as the size has enough. A seed gives the same puzzles on every machine, and a
/// larger `count` only adds to them.
///
/// ```
/// let control = queens::Control::new();
/// let puzzle = queens::puzzles(20, 1, 7, &control)?.remove(0);
/// assert_eq!(queens::count(&puzzle.problem, &control)?, 1);
/// assert_eq!(queens::solve(&puzzle.problem, &control)?, Some(puzzle.solution));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn puzzles(n: usize, count: usize, seed: u64, control: &Control) -> Result<Vec<Puzzle>> {
    within_limit(Quantity::PuzzleSize, n, MAX_SIZE)?;
    within_limit(Quantity::Puzzles, count, MAX_COUNT)?;
    let (empty, mut random) = (Problem::new(n)?, Random::new(seed));
    if n <= LISTED_SIZE {
        return dealt(&empty, count, &mut random, control);
    }
    let (mut puzzles, mut used) = (Vec::new(), BTreeSet::new());
    while puzzles.len() < count
        && let Some(solution) = solve_random(&empty, random.bits(), control)?
    {
        if used.insert(solution.clone()) {
            control.begin(search::METHOD, count as u64);
            control.advance(puzzles.len() as u64);
            let givens = thinned(&solution, &mut random, control)?;
            puzzles.push(Puzzle { problem: with_queens(n, givens)?, solution });
        }
    }
    Ok(puzzles)
}

fn with_queens(n: usize, queens: impl IntoIterator<Item = Square>) -> Result<Problem> {
    let mut problem = Problem::new(n)?;
    queens.into_iter().try_for_each(|queen| problem.place(queen))?;
    Ok(problem)
}

/// Takes away, in random order, each queen that the others imply.
///
/// One pass is enough: a queen that is needed stays so when others go.
fn thinned(solution: &Placement, random: &mut Random, control: &Control) -> Result<Vec<Square>> {
    let (mut queens, mut givens) = (Vec::from_iter(solution.queens()), Vec::new());
    let full = with_queens(solution.size(), queens.clone())?;
    let mut board = Remainder::new(&full)?.expect("the queens of a solution fit together");
    random.shuffle(&mut queens);
    for square in queens {
        let queen = (square.row as u32, square.column as u32);
        board.lift(queen);
        if has_solution_without(&board, queen, control)? {
            board.place(queen);
            givens.push(square);
        }
    }
    Ok(givens)
}

fn has_solution_without(board: &Remainder, queen: Queen, control: &Control) -> Result<bool> {
    let mut squares = board.open_squares(usize::MAX)?.unwrap_or_default();
    squares.retain(|&square| square != queen);
    let Some(cover) = Cover::new(board.size(), board.free(), &squares) else { return Ok(false) };
    Ok(search::complete(cover, Accept::Any, control)?.is_some())
}

/// Takes one puzzle from each solution of a small board in turn, and goes round until it has enough.
fn dealt(
    empty: &Problem,
    count: usize,
    random: &mut Random,
    control: &Control,
) -> Result<Vec<Puzzle>> {
    let mut solutions = Vec::new();
    list(empty, control, |solution| {
        solutions.push(solution.clone());
        ControlFlow::Continue(())
    })?;
    random.shuffle(&mut solutions);
    let mut turns = Vec::new();
    for (index, solution) in solutions.iter().enumerate().take(count) {
        control.check_stop()?;
        let mut sets = least_sets(solution, &solutions);
        random.shuffle(&mut sets);
        turns.extend(sets.into_iter().enumerate().map(|(round, rows)| (round, index, rows)));
    }
    turns.sort_unstable();
    let puzzle = |(_, index, rows): (usize, usize, usize)| {
        let solution = solutions[index].clone();
        let givens = solution.queens().filter(|queen| rows >> queen.row & 1 == 1);
        Ok(Puzzle { problem: with_queens(empty.size(), givens)?, solution })
    };
    turns.into_iter().take(count).map(puzzle).collect()
}

/// Each set of rows, as bits, that tells `solution` from all others and has no row to spare.
fn least_sets(solution: &Placement, all: &[Placement]) -> Vec<usize> {
    let bits = (0..solution.size()).map(|row| 1 << row);
    let mut is_shared = vec![false; 1 << solution.size()];
    for other in all.iter().filter(|&other| other != solution) {
        let rows = solution.columns().zip(other.columns()).zip(bits.clone());
        is_shared
            [rows.filter(|((own, other), _)| own == other).map(|(_, bit)| bit).sum::<usize>()] =
            true;
    }
    for rows in (0..is_shared.len()).rev() {
        is_shared[rows] |= bits.clone().any(|bit| is_shared[rows | bit]);
    }
    let is_least = |rows: usize| bits.clone().all(|bit| rows & bit == 0 || is_shared[rows ^ bit]);
    (0..is_shared.len()).filter(|&rows| !is_shared[rows] && is_least(rows)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;
    use crate::textbook::Algorithm;

    /// The first two completions, by the textbook search.
    fn completions(n: usize, givens: impl IntoIterator<Item = Square>) -> Vec<Placement> {
        let (problem, mut found) = (with_queens(n, givens).unwrap(), Vec::new());
        let keep = |solution: &Placement| {
            found.push(solution.clone());
            if found.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        Algorithm::Bitmask.list(&problem, &Control::new(), keep).unwrap();
        found
    }

    fn is_puzzle(n: usize, givens: &[Square]) -> bool {
        let without = |spare| givens.iter().copied().filter(move |&queen| queen != spare);
        completions(n, givens.to_vec()).len() == 1
            && givens.iter().all(|&spare| completions(n, without(spare)).len() == 2)
    }

    fn made(n: usize, count: usize, seed: u64) -> Vec<Puzzle> {
        puzzles(n, count, seed, &Control::new()).unwrap()
    }

    #[test]
    fn a_hundred_puzzles_are_unique_and_minimal() {
        for seed in 0..100 {
            let n = 8 + seed % 23;
            let Puzzle { problem, solution } = made(n, 1, seed as u64).remove(0);
            assert!(is_puzzle(n, &Vec::from_iter(problem.queens())), "n = {n}, seed {seed}");
            assert_eq!(completions(n, problem.queens()), [solution]);
        }
    }

    #[test]
    fn a_small_board_gives_every_puzzle_once() {
        for n in 0..=7 {
            let mut all = BTreeSet::new();
            for solution in crate::testing::all_solutions(&Problem::new(n).unwrap()) {
                let some = |rows: usize| {
                    Vec::from_iter(solution.queens().filter(|queen| rows >> queen.row & 1 == 1))
                };
                all.extend((0..1 << n).map(some).filter(|givens| is_puzzle(n, givens)));
            }
            let mut givens = Vec::from_iter(
                made(n, MAX_COUNT, 1).iter().map(|puzzle| Vec::from_iter(puzzle.problem.queens())),
            );
            givens.sort();
            assert_eq!(givens, Vec::from_iter(all), "n = {n}");
        }
    }

    #[test]
    fn a_class_gets_different_answers_and_a_seed_the_same_puzzles() {
        for n in [8, 12] {
            let class = made(n, 92, 3);
            assert_eq!(BTreeSet::from_iter(class.iter().map(|puzzle| &puzzle.solution)).len(), 92);
            assert_eq!(puzzles(n, 5, 3, &Control::new().with_threads(1)).unwrap(), class[..5]);
            assert_ne!(made(n, 5, 4), class[..5]);
        }
    }

    #[test]
    fn limits_are_errors() {
        for (n, count) in [(MAX_SIZE + 1, 1), (8, MAX_COUNT + 1)] {
            assert!(matches!(puzzles(n, count, 0, &Control::new()), Err(Error::Limit { .. })));
        }
    }
}
