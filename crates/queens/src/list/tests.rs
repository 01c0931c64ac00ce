use proptest::prelude::*;

use super::*;
use crate::random::Random;
use crate::testing::{
    all_solutions, blocked, empty, listed_plainly, planted, problems, seeded, tight_problems,
};
use crate::{Error, GaveUp, Square, Symmetry};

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

#[test]
fn skipping_lands_where_the_whole_list_does() {
    let mut given = Problem::new(16).unwrap();
    given.place(Square::new(5, 2)).unwrap();
    given.place(Square::new(1, 9)).unwrap();
    let mut random = Random::new(1);
    for problem in [empty(8), empty(13), empty(14), given, blocked(20, 8, 1), planted(60, 20, 1)] {
        let all = listed(&problem, 2, usize::MAX);
        let by_first_row = all.chunk_by(|a, b| a.column(0) == b.column(0)).map(<[_]>::len);
        let edges = by_first_row.scan(0, |end, length| {
            *end += length;
            Some([*end - 1, *end, *end + 1])
        });
        let inner = Vec::from_iter((0..10).map(|_| random.below(all.len())));
        for skip in edges.flatten().chain(inner).chain([0, usize::MAX]) {
            let (mut rest, control) = (Vec::new(), Control::new());
            let skipped =
                list_from(&problem, skip as u128, &control, keep(&mut rest, 300)).unwrap();
            assert_eq!(skipped, skip.min(all.len()) as u128);
            assert!(rest.iter().eq(all.iter().skip(skip).take(300)), "{problem:?}: {skip}");
        }
    }
}

#[test]
fn a_short_skip_on_a_large_board_counts_no_large_subtree() {
    let (problem, mut rest) = (empty(27), Vec::new());
    list_from(&problem, 30_000, &Control::new(), keep(&mut rest, 10)).unwrap();
    assert_eq!(rest, listed(&problem, 2, 30_010)[30_000..]);
}
