use proptest::prelude::*;

use super::*;
use crate::testing::{all_solutions, listed_plainly, problems, seeded, tight_problems};
use crate::{Error, GaveUp, Symmetry};

/// A visitor that keeps solutions until it has `limit`.
fn keep(solutions: &mut Vec<Placement>, limit: usize) -> impl FnMut(&Placement) -> ControlFlow<()> {
    move |solution| {
        solutions.push(solution.clone());
        if solutions.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

fn listed(problem: &Problem, threads: usize, limit: usize) -> Vec<Placement> {
    let mut solutions = Vec::new();
    list(problem, &Control::new().with_threads(threads), keep(&mut solutions, limit)).unwrap();
    solutions
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn small_problems_agree_with_the_rules(problem in problems(0..=9)) {
        prop_assert_eq!(listed(&problem, 2, usize::MAX), all_solutions(&problem));
    }

    #[test]
    fn tight_problems_agree_with_the_textbook(problem in tight_problems(), threads in 1..4usize) {
        prop_assert_eq!(listed(&problem, threads, usize::MAX), listed_plainly(&problem));
    }
}

#[test]
fn threads_and_limits_keep_the_order() {
    for problem in [11, 12].map(|n| Problem::new(n).unwrap()) {
        let all = listed_plainly(&problem);
        for (threads, limit) in [(1, usize::MAX), (3, usize::MAX), (1, 700), (3, 700), (40, 1)] {
            assert!(listed(&problem, threads, limit) == all[..limit.min(all.len())]);
        }
    }
}

#[test]
fn a_large_board_starts_with_its_first_solution() {
    let problem = Problem::new(27).unwrap();
    let solutions = listed(&problem, 2, 500);
    assert_eq!(solutions.first(), crate::solve_first(&problem, &Control::new()).unwrap().as_ref());
    assert!(solutions.len() == 500 && solutions.is_sorted_by(|a, b| a < b));
}

#[test]
fn unique_solutions_are_the_smallest_of_their_classes() {
    for n in 0..=11 {
        let mut smallest = listed_plainly(&Problem::new(n).unwrap());
        smallest.retain(|solution| {
            Symmetry::ALL.iter().all(|symmetry| *solution <= symmetry.apply(solution).unwrap())
        });
        for limit in [usize::MAX, 3] {
            let mut unique = Vec::new();
            list_unique(n, &Control::new(), keep(&mut unique, limit)).unwrap();
            assert_eq!(unique, smallest[..limit.min(smallest.len())]);
        }
    }
}

#[test]
fn cancelling_and_limits_are_errors() {
    for threads in [1, 2] {
        let control = Control::new().with_threads(threads);
        let cancel = |_: &Placement| {
            control.cancel();
            ControlFlow::Continue(())
        };
        assert_eq!(
            list(&Problem::new(20).unwrap(), &control, cancel),
            Err(GaveUp::Cancelled.into())
        );
    }
    let refused = list_unique(65, &Control::new(), |_| ControlFlow::Break(()));
    assert!(matches!(refused, Err(Error::Limit { limit: 64, .. })));
}
