//! Whole counts against published ones and against the rules.

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::testing::{all_solutions, as_blocks, planted, problems, seeded};
use crate::{Backend, Error, GaveUp, Square};

fn empty(n: usize) -> Problem {
    Problem::new(n).unwrap()
}

pub(super) fn count_part(job: &Job, part: u64) -> Result<u128> {
    on_workers(job, &[], 1, &Control::new(), |worker| worker.count_part(part)).map(|sums| sums[0])
}

#[test]
fn every_back_end_gives_the_published_counts() {
    for backend in Backend::available() {
        let control = Control::new().with_backend(backend);
        for n in 0..=if backend == Backend::default() { 18 } else { 16 } {
            assert_eq!(count(&empty(n), &control).ok(), published_count(n), "n = {n}, {backend:?}");
        }
        for n in 1..=16 {
            assert_eq!(
                count_unique(n, &control).ok(),
                published_unique_count(n),
                "n = {n}, {backend:?}"
            );
        }
    }
}

#[test]
fn every_scheme_gives_each_part_the_sum_of_the_reference_and_the_parts_add_up() {
    let mut constrained = empty(14);
    constrained.place(Square::new(2, 5)).unwrap();
    constrained.block(Square::new(0, 0)).unwrap();
    let control = Control::new();
    for (problem, unique) in [
        (empty(0), true),
        (empty(3), false),
        (empty(8), true),
        (empty(13), true),
        (empty(12), true),
        (constrained, false),
    ] {
        let expected = Job::new(&problem, unique).unwrap().run(&[], &control);
        for job in Job::in_every_scheme(&problem, unique).map(Result::unwrap) {
            // One worker takes them all, as its kernel's memory costs far more than a small part.
            let sums = on_workers(&job, &[], 1, &control, |worker| {
                (0..job.parts()).map(|part| worker.count_part(part)).collect::<Result<Vec<_>>>()
            });
            let sums = sums.unwrap().concat();
            let recounts =
                (0..job.parts()).map(|part| job.recount(&problem, part, &control).unwrap());
            assert_eq!(sums, Vec::from_iter(recounts), "{}", job.scheme());
            assert_eq!(job.total(sums.iter().sum()), expected, "{}", job.scheme());
        }
    }
}

#[test]
fn row_pairs_give_the_published_counts_of_middling_boards() {
    for n in 15..=17 {
        let job = Job::in_scheme("row-pairs-1", &empty(n), n % 3 == 0).unwrap().unwrap();
        let published = if n % 3 == 0 { published_unique_count(n) } else { published_count(n) };
        assert_eq!(job.run(&[], &Control::new()).ok(), published, "n = {n}");
    }
}

/// The same queens as givens, and as the only squares that their rows have left.
fn spellings(n: usize, queens: usize) -> [Problem; 2] {
    let solution = crate::solve(&empty(n), &Control::new()).unwrap().unwrap();
    let (mut given, mut forced) = (empty(n), empty(n));
    for row in (0..queens).map(|queen| queen * n / queens) {
        let queen = solution.column(row).unwrap();
        given.place(Square::new(row, queen)).unwrap();
        (0..n)
            .filter(|&column| column != queen)
            .for_each(|column| forced.block(Square::new(row, column)).unwrap());
    }
    [given, forced]
}

#[test]
fn the_method_follows_from_the_problem_and_not_from_its_spelling() {
    let (split, search) = ("colour split", "fewest-first search");
    for (n, queens, method) in
        [(20, 1, split), (20, 7, search), (24, 1, split), (24, 8, search), (32, 14, search)]
    {
        let methods =
            spellings(n, queens).map(|problem| Job::new(&problem, false).unwrap().method());
        assert_eq!(methods, [method; 2], "n = {n} with {queens}");
    }
    let jobs = spellings(17, 1).map(|problem| Job::new(&problem, false).unwrap());
    assert_eq!(jobs.each_ref().map(Job::scheme), ["colour-split-1", "colour-split-2"]);
    let [given, forced] = jobs.map(|job| count_part(&job, 3));
    assert!(given == forced && given != Ok(0), "{given:?}, {forced:?}");
}

#[test]
fn past_64_free_rows_forced_queens_give_the_parts_that_given_ones_do() {
    let given = planted(90, 20, 1);
    let [sums, forced_sums] = [&given, &as_blocks(&given)].map(|problem| {
        let job = Job::new(problem, false).unwrap();
        let sums = Vec::from_iter((0..job.parts()).map(|part| count_part(&job, part).unwrap()));
        let part = sums.iter().position(|&sum| sum > 0).unwrap();
        assert_eq!(job.recount(problem, part as u64, &Control::new()), Ok(sums[part]));
        sums
    });
    assert!(sums.len() > 1 && sums == forced_sums);
}

#[test]
fn a_sum_that_is_no_multiple_of_eight_shows_a_wrong_unique_count() {
    assert!(matches!(Job::new(&empty(8), true).unwrap().total(97), Err(Error::SelfCheck(_))));
}

#[test]
fn the_published_turns_are_those_counted_and_fit_the_published_totals() {
    for n in 1..=17 {
        assert_eq!(Turns::count(n, &Control::new()).ok(), published_turns(n), "n = {n}");
    }
    for n in 2..=29 {
        let (turns, total) = (published_turns(n).unwrap(), published_count(n).unwrap());
        assert!(turns.allow(total) && !turns.allow(total + 4), "n = {n}");
        let classes = (total + turns.half + 2 * turns.quarter) / 8;
        assert_eq!(published_unique_count(n).unwrap_or(classes), classes, "n = {n}");
    }
}

#[test]
fn limits_are_refused() {
    let control = Control::new();
    assert!(matches!(count(&empty(33), &control), Err(Error::Limit { limit: 32, .. })));
    let mut problem = empty(66);
    problem.place(Square::new(0, 0)).unwrap();
    assert!(matches!(count(&problem, &control), Err(Error::Limit { limit: 64, .. })));
    assert!(matches!(Job::new(&problem, true), Err(Error::Unsupported(_))));
}

#[test]
fn a_stopped_count_gives_no_number() {
    let control = Control::new().with_timeout(Duration::from_millis(100));
    assert_eq!(count(&empty(32), &control), Err(GaveUp::TimedOut.into()));
    control.cancel();
    assert_eq!(count_unique(8, &control), Err(GaveUp::Cancelled.into()));
}

#[test]
fn boards_that_a_few_lines_rule_out_are_counted_at_once() {
    let thirteen_rows_in_twelve_columns = |row, column| row < 13 && column >= 12;
    let two_rows_on_one_diagonal = |row, column| row < 2 && column != row;
    for is_blocked in [thirteen_rows_in_twelve_columns, two_rows_on_one_diagonal] {
        let mut problem = empty(28);
        for square in (0..28 * 28).filter(|square| is_blocked(square / 28, square % 28)) {
            problem.block(Square::new(square / 28, square % 28)).unwrap();
        }
        let job = Job::new(&problem, false).unwrap();
        assert_eq!((job.scheme(), job.parts()), ("fewest-first-1", 1));
        assert_eq!(count(&problem, &Control::new()), Ok(0));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn constrained_counts_follow_the_rules(problem in problems(0..=9), threads in 1..4usize) {
        let counted = count(&problem, &Control::new().with_threads(threads));
        prop_assert_eq!(counted, Ok(all_solutions(&problem).len() as u128));
    }
}
