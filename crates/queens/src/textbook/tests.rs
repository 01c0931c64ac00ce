use std::ops::ControlFlow::Continue;
use std::time::Duration;

use proptest::prelude::*;

use super::{Algorithm, Event, Stepwise};
use crate::testing::{all_solutions, problems, seeded};
use crate::{Control, Error, GaveUp, Placement, Problem, Square};

const ROW_BY_ROW: [Algorithm; 5] = {
    use Algorithm::*;
    [Matrix, Recursive, Iterative, Stepwise, Bitmask]
};

fn exhaustive() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.is_exhaustive())
}

fn empty(n: usize) -> Problem {
    Problem::new(n).unwrap()
}

fn listed(algorithm: Algorithm, problem: &Problem) -> Vec<Placement> {
    let mut found = Vec::new();
    let keep = |solution: &Placement| {
        found.push(solution.clone());
        Continue(())
    };
    algorithm.list(problem, &Control::new(), keep).unwrap();
    if !algorithm.is_lexicographic() {
        found.sort();
    }
    found
}

fn events(algorithm: Algorithm, problem: &Problem) -> Vec<Event> {
    let mut events = Vec::new();
    let traced = algorithm.trace(problem, 0, &Control::new(), |step| {
        events.push(step.event);
        Continue(())
    });
    traced.unwrap();
    events
}

/// The solution with column 2 × row mod n, for n coprime to 6, less `free` scattered queens.
fn nearly_full(n: usize, free: usize) -> Problem {
    let mut problem = empty(n);
    for row in (0..n).filter(|row| row * 11 % n >= free) {
        problem.place(Square::new(row, 2 * row % n)).unwrap();
    }
    problem
}

#[test]
fn all_agree_with_the_rules_on_empty_boards() {
    for problem in (0..=9).map(empty) {
        let expected = all_solutions(&problem);
        for algorithm in exhaustive() {
            assert_eq!(listed(algorithm, &problem), expected, "{algorithm}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn all_agree_with_the_rules_under_constraints(problem in problems(1..=8), seed: u64) {
        let expected = all_solutions(&problem);
        for algorithm in exhaustive() {
            prop_assert_eq!(&listed(algorithm, &problem), &expected, "{}", algorithm);
        }
        match Algorithm::MinConflicts.solve(&problem, seed, &Control::new()) {
            Ok(Some(found)) => prop_assert!(expected.contains(&found)),
            Ok(None) => prop_assert!(expected.is_empty()),
            Err(error) => prop_assert_eq!(error, GaveUp::Stuck.into()),
        }
    }

    #[test]
    fn the_loop_and_the_machine_make_the_moves_of_the_recursion(problem in problems(1..=7)) {
        let expected = events(Algorithm::Recursive, &problem);
        prop_assert_eq!(&events(Algorithm::Iterative, &problem), &expected);
        let mut machine = Stepwise::new(&problem).unwrap();
        prop_assert_eq!(machine.by_ref().collect::<Vec<_>>(), expected);
        prop_assert_eq!(machine.next(), None);
    }

    #[test]
    fn each_rejection_names_its_cause(problem in problems(1..=6)) {
        for algorithm in exhaustive() {
            algorithm.trace(&problem, 0, &Control::new(), |step| {
                match step.event {
                    Event::Reject { square, attacker: Some(queen) } => {
                        assert!(queen.attacks(square));
                        assert_eq!(step.placement.column(queen.row), Some(queen.column));
                    }
                    Event::Reject { square, attacker: None } => assert!(problem.forbids(square)),
                    _ => {}
                }
                Continue(())
            }).unwrap();
        }
    }
}

#[test]
fn nodes_per_level_are_those_of_oeis_a319284() {
    let published: [&[u64]; 6] = [
        &[1],
        &[1, 2, 0],
        &[1, 3, 2, 0],
        &[1, 4, 6, 4, 2],
        &[1, 8, 42, 140, 344, 568, 550, 312, 92],
        &[1, 10, 72, 364, 1400, 3916, 7552, 9632, 7828, 4040, 724],
    ];
    for (levels, algorithm) in published.iter().flat_map(|levels| ROW_BY_ROW.map(|a| (levels, a))) {
        let (problem, control) = (empty(levels.len() - 1), Control::new());
        let mut counted = vec![0; levels.len()];
        counted[0] = 1;
        for event in events(algorithm, &problem) {
            if let Event::Place(square) = event {
                counted[square.row + 1] += 1;
            }
        }
        assert_eq!(counted, *levels, "{algorithm}");
        let nodes = levels.iter().sum();
        assert_eq!(algorithm.measure_all(&problem, &control).unwrap().nodes, Some(nodes));
        assert_eq!(control.progress().nodes, nodes);
    }
}

#[test]
fn the_first_solution_for_twenty_takes_millions_of_moves_and_no_stack() {
    let columns = [0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10];
    for algorithm in ROW_BY_ROW {
        let first = algorithm.solve_first(&empty(20), &Control::new()).unwrap();
        assert_eq!(first, Placement::from_columns(columns).ok(), "{algorithm}");
    }
}

#[test]
fn wide_boards_are_searched_where_few_rows_are_free() {
    for problem in [nearly_full(61, 12), nearly_full(65, 14), nearly_full(101, 15)] {
        let expected = all_solutions(&problem);
        for algorithm in exhaustive() {
            assert_eq!(listed(algorithm, &problem), expected, "{algorithm}");
        }
        let found = Algorithm::MinConflicts.solve(&problem, 0, &Control::new()).unwrap();
        assert!(expected.contains(&found.unwrap()));
    }
    let huge = nearly_full(200_003, 5);
    for algorithm in Algorithm::ALL {
        match algorithm.solve(&huge, 0, &Control::new()) {
            Err(Error::Limit { .. }) => assert_eq!(*algorithm, Algorithm::Matrix),
            found => assert_eq!(found.unwrap().unwrap().queens().count(), huge.size()),
        }
    }
}

#[test]
fn the_largest_searches_stop_on_time_and_larger_ones_are_refused() {
    for algorithm in exhaustive() {
        for problem in [empty(64), nearly_full(65, 64)] {
            let control = Control::new().with_timeout(Duration::from_millis(10));
            assert_eq!(algorithm.count(&problem, &control), Err(GaveUp::TimedOut.into()));
        }
        let refused = algorithm.count(&empty(65), &Control::new());
        assert!(matches!(refused, Err(Error::Limit { limit: 64, .. })));
    }
    let refused = Algorithm::MinConflicts.solve(&empty(1_000_000_000), 0, &Control::new());
    assert!(matches!(refused, Err(Error::Limit { .. })));
}

#[test]
fn min_conflicts_repeats_with_its_seed_and_is_stuck_only_without_a_solution() {
    let solve = |n, seed| Algorithm::MinConflicts.solve(&empty(n), seed, &Control::new());
    for (n, seed) in (0..=30).flat_map(|n| (0..20).map(move |seed| (n, seed))) {
        if n == 2 || n == 3 {
            assert_eq!(solve(n, seed), Err(GaveUp::Stuck.into()));
        } else {
            let found = solve(n, seed).unwrap().unwrap();
            assert_eq!(found.queens().count(), n);
            assert!(found.queens().all(|one| found.queens().all(|other| !one.attacks(other))));
        }
    }
    assert_eq!(solve(500, 7), solve(500, 7));
    assert_ne!(solve(500, 7), solve(500, 8));
}

#[test]
fn what_an_algorithm_cannot_do_is_refused() {
    let (problem, control) = (empty(6), Control::new());
    for refused in [
        Algorithm::FewestFirst.solve_first(&problem, &control).map(drop),
        Algorithm::MinConflicts.solve_first(&problem, &control).map(drop),
        Algorithm::MinConflicts.count(&problem, &control).map(drop),
        Algorithm::MinConflicts.list(&problem, &control, |_| Continue(())),
    ] {
        assert!(matches!(refused, Err(Error::Unsupported(_))));
    }
}

#[test]
fn min_conflicts_never_restarts_from_a_solution() {
    for seed in 0..300 {
        let mut is_solved = false;
        let watch = |step: super::Step<'_>| {
            assert!(!is_solved || step.event == Event::Solution, "seed {seed}");
            is_solved = crate::check(step.placement).unwrap().is_solution();
            Continue(())
        };
        Algorithm::MinConflicts.trace(&empty(6), seed, &Control::new(), watch).unwrap();
    }
}
