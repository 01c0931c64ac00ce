use super::*;
use crate::testing::{as_blocks, blocked, empty, planted, with_core};
use crate::{Diagonal, Square, count, published_count};

const LONG: Budget = Budget::Time(Duration::from_secs(600));

#[test]
fn a_count_that_fits_the_budget_is_exact() {
    let found = estimate(16, LONG, 0, &Control::new()).unwrap();
    assert_eq!(
        (found.exact, found.low, found.high),
        (Some(14_772_512), 14_772_512.0, 14_772_512.0)
    );
    let problem = planted(200, 25, 1);
    let found = estimate_problem(&problem, LONG, 0, &Control::new()).unwrap();
    assert_eq!(found.exact, count(&problem, &Control::new()).ok());
}

#[test]
fn a_hopeless_constrained_count_is_seen_to_be() {
    let mut problem = Problem::new(50).unwrap();
    problem.place(Square::new(0, 0)).unwrap();
    assert!(projected_core_seconds(&problem, &Control::new()).unwrap() > 1e20);
}

#[test]
fn at_least_90_intervals_in_100_of_annealing_hold_the_count() {
    let mut mixed = blocked(14, 13, 1);
    mixed.place(Square::new(3, 5)).unwrap();
    mixed.exclude(Diagonal::Rising(4)).unwrap();
    let control = Control::new();
    let known = [(empty(20), published_count(20)), (mixed.clone(), count(&mixed, &control).ok())];
    for (problem, count) in known {
        let holds = |&seed: &u64| {
            let found = estimate_by_annealing(&problem, Budget::Samples(12), seed, &control);
            found.is_ok_and(|found| (found.low..found.high).contains(&(count.unwrap() as f64)))
        };
        let held = (0..100).filter(holds).count();
        assert!((90..100).contains(&held), "n = {}: {held}", problem.size());
    }
}

#[test]
fn even_short_runs_have_no_bias() {
    let mut forced = blocked(9, 8, 2);
    (1..9).for_each(|column| forced.block(Square::new(4, column)).unwrap());
    for problem in [empty(1), empty(6), empty(9), blocked(9, 7, 1), planted(16, 11, 1), forced] {
        let (board, control) = (
            chain::Board::new(Remainder::new(&problem).unwrap().unwrap()).unwrap(),
            Control::new(),
        );
        let run =
            |seed| board.run(30_000, crate::random::Random::new(seed), &control).unwrap().exp();
        let ratio =
            (0..1000).map(run).sum::<f64>() / 1000.0 / count(&problem, &control).unwrap() as f64;
        assert!((ratio - 1.0).abs() < 0.1, "{problem:?}: {ratio}");
    }
}

#[test]
fn forty_queens_agree_with_zhang_and_ma_on_any_threads() {
    let [one, two] = [1, 2].map(|threads| {
        estimate(40, Budget::Samples(200), 1, &Control::new().with_threads(threads)).unwrap()
    });
    assert_eq!([one.solutions, one.low, one.high], [two.solutions, two.low, two.high]);
    assert!((one.solutions / 8.27e31 - 1.0).abs() < 0.1 && one.core_seconds.is_nan(), "{one:?}");
}

#[test]
fn a_count_beyond_a_double_keeps_its_logarithm() {
    let found = estimate(220, Budget::Samples(4), 1, &Control::new()).unwrap();
    assert!(
        found.solutions.is_infinite() && (330.0..335.0).contains(&found.log10_solutions),
        "{found:?}"
    );
    assert!(matches!(
        estimate(1001, LONG, 0, &Control::new()),
        Err(Error::Limit { limit: 1000, .. })
    ));
}

#[test]
fn a_board_with_few_rows_left_is_counted_however_it_is_written() {
    let control = Control::new();
    let sparse = blocked(28, 6, 3);
    for problem in [
        as_blocks(&planted(100, 8, 1)),
        as_blocks(&planted(28, 17, 1)),
        planted(1500, 20, 1),
        sparse,
    ] {
        let found = estimate_problem(&problem, Budget::Samples(20), 1, &control).unwrap();
        assert_eq!(found.exact, Some(count(&problem, &control).unwrap()), "n = {}", problem.size());
    }
}

#[test]
fn very_few_solutions_get_a_longer_count_and_no_annealing() {
    let (problem, control) = (blocked(50, 8, 4), Control::new());
    assert_eq!(exactly_with_work(QUICK_WORK, &problem, &control), Ok(None));
    let before = control.progress().nodes;
    let found = estimate_problem(&problem, Budget::Samples(20), 1, &control).unwrap();
    // Annealing alone would take more steps than this to fail.
    assert!(control.progress().nodes - before < PATIENT_WORK.into());
    assert_eq!(found.exact, Some(count(&problem, &control).unwrap()));
}

#[test]
fn a_limit_on_work_stops_at_one_place_on_any_threads_and_back_end() {
    let (hard, dead) = (planted(40, 38, 1), with_core(100, 9, false, 1));
    let mut endings = Vec::new();
    for (backend, threads) in
        crate::Backend::available().flat_map(|backend| [(backend, 1), (backend, 3)])
    {
        let control = Control::new().with_backend(backend).with_threads(threads);
        assert_eq!(exactly_with_work(300_000, &hard, &control), Ok(None));
        assert_eq!(refuted(&dead, &control.clone().with_work_limit(1000), &control), Ok(None));
        endings.push(control.progress().nodes);
    }
    assert!(
        endings[0] > 100_000 && endings.iter().all(|&nodes| nodes == endings[0]),
        "{endings:?}"
    );
    let proof = estimate_problem(&dead, Budget::Samples(2), 0, &Control::new());
    assert_eq!(proof.unwrap().exact, Some(0));
}

#[test]
fn only_a_proof_gives_0() {
    let dead = estimate_problem(&with_core(100, 7, false, 1), LONG, 0, &Control::new());
    assert_eq!(dead.unwrap().exact, Some(0));
    let unproven = estimate_by_annealing(&empty(3), Budget::Samples(50), 0, &Control::new());
    assert_eq!(unproven, Err(GaveUp::NoInterval.into()));
}
