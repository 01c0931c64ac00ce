//! The solvers against the rules.

use std::collections::BTreeSet;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::testing::{
    all_solutions, blocked, empty, listed_plainly, planted, problems, seeded, tight_problems,
    with_core,
};
use crate::{Diagonal, GaveUp, Square};

fn agrees(problem: &Problem, solutions: &[Placement]) {
    let control = Control::new();
    assert_eq!(solve_first(problem, &control).unwrap().as_ref(), solutions.first());
    for found in [
        solve(problem, &control),
        solve_random(problem, 1, &control),
        find(problem, Some(2), 0, &control),
    ] {
        assert!(found.unwrap().map_or(solutions.is_empty(), |found| solutions.contains(&found)));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn small_problems_agree_with_recursive(problem in problems(0..=10)) {
        agrees(&problem, &listed_plainly(&problem));
    }

    #[test]
    fn tight_problems_agree_with_the_textbook(problem in tight_problems()) {
        agrees(&problem, &listed_plainly(&problem));
    }
}

#[test]
fn the_construction_holds_in_every_case() {
    for n in (4..=300).chain(100_000..100_006) {
        let columns = (0..n).map(|row| construction::column(n, row) as u32).collect();
        verified(&empty(n), columns, &Control::new()).unwrap();
    }
    let largest = solve(&empty(1_000_000_000), &Control::new()).unwrap().unwrap();
    assert_eq!(largest.column(999_999_999), Some(999_999_998));
}

#[test]
fn the_first_solution_of_30_is_the_published_one() {
    let first = solve_first(&empty(30), &Control::new()).unwrap().unwrap();
    let published = [
        1, 3, 5, 2, 4, 9, 11, 13, 15, 7, 23, 26, 28, 25, 22, 24, 30, 27, 29, 16, 12, 10, 8, 6, 18,
        20, 17, 14, 21, 19,
    ];
    assert_eq!(first, Placement::from_columns(published.map(|column| column - 1)).unwrap());
}

#[test]
fn seeds_reach_every_solution_of_a_small_board() {
    let control = Control::new();
    for n in 0..=8 {
        let mut unseen = BTreeSet::from_iter(all_solutions(&empty(n)));
        assert_eq!(solve_random(&empty(n), 0, &control).unwrap().is_none(), unseen.is_empty());
        let mut seeds = 0..3000;
        while !unseen.is_empty() {
            let seed = seeds.next().expect("some solution never came");
            unseen.remove(&solve_random(&empty(n), seed, &control).unwrap().unwrap());
        }
    }
}

#[test]
fn a_seed_gives_the_same_board_everywhere() {
    let ends = |n| {
        let solution = solve_random(&empty(n), 1, &Control::new()).unwrap().unwrap();
        [0, n / 2, n - 1].map(|row| solution.column(row).unwrap())
    };
    assert_eq!([ends(20), ends(10_000)], [[12, 3, 7], [7212, 959, 7186]]);
}

#[test]
fn a_hard_search_does_not_depend_on_threads() {
    let mut longest = 0;
    for seed in 0..6 {
        let controls = [1, 3].map(|threads| Control::new().with_threads(threads));
        let found =
            controls.each_ref().map(|control| solve(&blocked(54, 8, seed), control).unwrap());
        assert_eq!(found[0], found[1]);
        longest = longest.max(controls[0].progress().nodes * u64::from(found[0].is_some()));
    }
    assert!(longest > 500_000, "no search had several strands: {longest}");
}

#[test]
fn large_boards_are_completed_however_many_rows_are_free() {
    for free in [0, 1, 70, 150, 400, 3000, 19_999] {
        assert!(solve(&planted(20_000, free, 5), &Control::new()).unwrap().is_some(), "{free}");
    }
}

#[test]
fn sparse_boards_past_64_rows_are_solved() {
    for (n, open) in [(65, 10), (130, 12)] {
        assert!(solve(&blocked(n, open, 1), &Control::new()).unwrap().is_some());
    }
}

/// A large board where these lines (0 for a row, 1 for a column) have only these places open.
fn narrowed(lines: &[(usize, usize, &[usize])]) -> Problem {
    let mut problem = empty(3000);
    for &(family, line, open) in lines {
        for along in (0..3000).filter(|along| !open.contains(along)) {
            let square =
                if family == 0 { Square::new(line, along) } else { Square::new(along, line) };
            problem.block(square).unwrap();
        }
    }
    problem
}

#[test]
fn large_boards_with_narrow_lines_are_decided() {
    let solvable = |problem: Problem| solve(&problem, &Control::new()).unwrap().is_some();
    assert!(!solvable(narrowed(&[(0, 1500, &[])])));
    assert!(!solvable(narrowed(&[(1, 7, &[])])));
    assert!(!solvable(narrowed(&[(0, 10, &[10]), (1, 90, &[90])])));
    assert!(!solvable(narrowed(&[(0, 1, &[1, 2, 3]), (0, 2, &[1, 2, 3]), (0, 3, &[1, 2, 3])])));
    let crowded = Vec::from_iter(0..40);
    assert!(!solvable(narrowed(&Vec::from_iter((0..41).map(|row| (0, 70 * row, &crowded[..]))))));
    // These rows hold one of the two solutions of a 4 × 4 board, which takes backtracking.
    let corner = Vec::from_iter((0..4).map(|row| (0, 1500 + row, &[1500, 1501, 1502, 1503][..])));
    assert!(solvable(narrowed(&corner)));
    let mut problem = empty(3000);
    (0..3000).for_each(|number| problem.exclude(Diagonal::Rising(2 * number)).unwrap());
    assert!(!solvable(problem));
}

#[test]
fn limits_and_timeouts_are_errors() {
    let control = Control::new();
    assert!(matches!(solve_first(&empty(65), &control), Err(Error::Limit { limit: 64, .. })));
    let mut huge = empty(MAX_CONSTRAINED_SIZE + 1);
    huge.block(Square::new(0, 0)).unwrap();
    for refused in [solve(&huge, &control), solve_random(&huge, 0, &control)] {
        assert!(matches!(refused, Err(Error::Limit { limit: MAX_CONSTRAINED_SIZE, .. })));
    }
    let brief = control.with_timeout(Duration::from_millis(20));
    assert_eq!(solve_first(&empty(62), &brief), Err(GaveUp::TimedOut.into()));
    assert_eq!(solve_random(&empty(1000), 0, &brief), Err(GaveUp::TimedOut.into()));
}

#[test]
fn small_dead_cores_are_refuted_with_little_work() {
    for seed in 0..50 {
        let (n, rows) = ([60, 80, 100, 150, 700][seed % 5], 5 + seed % 6);
        let (problem, control) = (with_core(n, rows, false, seed as u64), Control::new());
        let found = match seed % 2 {
            0 => solve(&problem, &control),
            _ => solve_random(&problem, 1, &control),
        };
        assert_eq!(found, Ok(None));
        assert!(control.progress().nodes < 5_000_000, "{seed}: {:?}", control.progress());
    }
}

#[test]
fn a_core_with_one_filling_is_solved_alike_on_any_threads() {
    for (n, rows, seed) in [(100, 9, 0), (100, 10, 1), (120, 8, 2), (700, 10, 3)] {
        let problem = with_core(n, rows, true, seed);
        let [one, three] =
            [1, 3].map(|threads| solve(&problem, &Control::new().with_threads(threads)).unwrap());
        assert!(one.is_some() && one == three);
    }
}

#[test]
fn rows_that_share_too_few_diagonals_are_refuted() {
    for n in [100, 400] {
        let mut problem = empty(n);
        for row in (0..12).map(|index| 3 * index + index * index / 7) {
            let is_open =
                |column: usize| (0..11).any(|index| column == row + 2 * index + index * index / 4);
            let closed = (0..n).filter(|&column| !is_open(column));
            closed.for_each(|column| problem.block(Square::new(row, column)).unwrap());
        }
        assert_eq!(solve(&problem, &Control::new()), Ok(None));
    }
}
