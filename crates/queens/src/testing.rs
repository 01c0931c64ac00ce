//! What the property tests share: seeded problems, and the plainest search as their oracle.

use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::random::Random;
use crate::textbook::Algorithm;
use crate::{Control, Diagonal, Placement, Problem, Square, solve_random};

/// The same `cases` on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(92),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Boards with a few given queens, which may clash, and some blocked squares and excluded diagonals.
pub(crate) fn problems(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Problem> {
    (sizes, 0..3usize, 0..30usize, 0..3usize, any::<u64>()).prop_map(
        |(n, queens, percent, diagonals, seed)| {
            let (mut problem, mut random) = (Problem::new(n).unwrap(), Random::new(seed));
            let mut square = || Square::new(random.below(n), random.below(n));
            for _ in 0..queens.min(n) {
                problem.place(square()).unwrap();
            }
            for _ in 0..n * n * percent / 100 {
                problem.block(square()).unwrap();
            }
            for family in 0..diagonals.min(n) {
                let diagonal: Diagonal = square().diagonals(n)[family];
                problem.exclude(diagonal).unwrap();
            }
            problem
        },
    )
}

/// Every solution in lexicographic order, straight from the rules.
pub(crate) fn all_solutions(problem: &Problem) -> Vec<Placement> {
    fn extend(open: &[Vec<Square>], queens: &mut Vec<Square>, found: &mut Vec<Placement>) {
        let Some(row) = open.get(queens.len()) else {
            return found.push(Placement::from_squares(open.len(), queens.clone()).unwrap());
        };
        for &square in row {
            if !queens.iter().any(|queen| queen.attacks(square)) {
                queens.push(square);
                extend(open, queens, found);
                queens.pop();
            }
        }
    }
    let is_open = |&square: &Square| {
        !problem.forbids(square) && !problem.queens().any(|queen| queen.attacks(square))
    };
    let n = problem.size();
    let open_in = |row| (0..n).map(|column| Square::new(row, column)).filter(is_open).collect();
    let mut found = Vec::new();
    extend(&Vec::from_iter((0..n).map(open_in)), &mut Vec::new(), &mut found);
    found
}

pub(crate) fn empty(n: usize) -> Problem {
    Problem::new(n).unwrap()
}

/// A random solution with all but `free` of its queens given.
pub(crate) fn planted(n: usize, free: usize, seed: u64) -> Problem {
    let solution = solve_random(&empty(n), seed, &Control::new()).unwrap().unwrap();
    let (mut queens, mut problem) = (Vec::from_iter(solution.queens()), empty(n));
    Random::new(seed).shuffle(&mut queens);
    queens[free..].iter().for_each(|&queen| problem.place(queen).unwrap());
    problem
}

/// The same solutions with no given queen: every other square of her row is blocked instead.
pub(crate) fn as_blocks(given: &Problem) -> Problem {
    let mut problem = empty(given.size());
    for queen in given.queens() {
        let others = (0..given.size()).filter(|&column| column != queen.column);
        others.for_each(|column| problem.block(Square::new(queen.row, column)).unwrap());
    }
    problem
}

/// A board with about `open` squares left in each row.
pub(crate) fn blocked(n: usize, open: usize, seed: u64) -> Problem {
    let (mut problem, mut random) = (empty(n), Random::new(seed));
    let squares = (0..n * n).map(|index| Square::new(index / n, index % n));
    squares.filter(|_| random.below(n) >= open).for_each(|square| problem.block(square).unwrap());
    problem
}

/// Problems with 13 to 20 free rows and few solutions, or none.
pub(crate) fn tight_problems() -> impl Strategy<Value = Problem> {
    (13..=20usize, any::<u64>(), 0..3).prop_map(|(free, seed, kind)| match kind {
        0 => planted(70 + free, free, seed),
        _ => blocked(free, 5, seed),
    })
}

pub(crate) fn listed_plainly(problem: &Problem) -> Vec<Placement> {
    let mut solutions = Vec::new();
    let keep = |solution: &Placement| {
        solutions.push(solution.clone());
        ControlFlow::Continue(())
    };
    let small = problem.size() <= 12;
    let algorithm = if small { Algorithm::Recursive } else { Algorithm::FewestFirst };
    algorithm.list(problem, &Control::new(), keep).unwrap();
    solutions.sort();
    solutions
}

/// A large sparse board in which `rows` neighbouring rows cannot be filled, or in only one way.
///
/// A fifth of the other rows have fewer open squares than those, and so draw a search to them.
pub(crate) fn with_core(n: usize, rows: usize, is_fillable: bool, seed: u64) -> Problem {
    let mut random = Random::new(seed);
    let (top, left) = (random.below(n - rows), random.below(n - rows));
    let mut core = empty(rows);
    let mut fillings = all_solutions(&core);
    let kept = fillings.pop_if(|_| is_fillable);
    while let Some(filling) = fillings.last() {
        let square = filling.queens().nth(random.below(rows)).unwrap();
        if kept.as_ref().is_none_or(|kept| kept.column(square.row) != Some(square.column)) {
            core.block(square).unwrap();
            fillings.retain(|filling| filling.column(square.row) != Some(square.column));
        }
    }
    let mut problem = empty(n);
    for row in 0..n {
        let mut columns = Vec::from_iter(0..n);
        if (top..top + rows).contains(&row) {
            columns
                .retain(|column| core.forbids(Square::new(row - top, column.wrapping_sub(left))));
        } else {
            random.shuffle(&mut columns);
            columns.truncate(n - if row % 5 == 0 { 4 } else { n.min(n * n / 600 + 8) });
        }
        columns.into_iter().for_each(|column| problem.block(Square::new(row, column)).unwrap());
    }
    problem
}
