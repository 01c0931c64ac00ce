//! Estimates the count of an empty board from random pieces of the colour split.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::thinned;
use crate::count::Job;
use crate::count::interval::Mean;
use crate::count::scheme::{ColourSplit1, Tasks, Tiling};
use crate::random::Random;
use crate::{Control, Problem, Result};

/// A sample takes one piece from each of this many equal stretches of the plan, which evens it out.
const STRATA: u64 = 8;

/// Samples are added up in their order after this many, so that threads cannot change the rounding.
const ROUND: u64 = 1024;

/// Takes samples until there are enough or the time is up, but always two.
pub(super) fn sample_sums(
    job: &Job,
    seed: u64,
    samples: u64,
    time: Duration,
    control: &Control,
) -> Result<Mean> {
    let Tasks::Tiles(tiling) = job.scheme.tasks() else { unreachable!("an empty board is split") };
    // Always this scheme, so that a seed keeps its interval when counts move to another.
    let tiling = &ColourSplit1::new(&Problem::new(tiling.quarters().n)?);
    let (started, stream, mut mean) = (Instant::now(), Random::new(seed).bits(), Mean::default());
    let wanted = |index: u64| index < 2 || (index < samples && started.elapsed() < time);
    while wanted(mean.count()) {
        let (next, end) = (AtomicU64::new(mean.count()), mean.count() + ROUND);
        let rounds = control.on_threads(control.cores(), || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let indices = indices.take_while(|&index| index < end && wanted(index));
            let sample = |index: u64| {
                Ok((index, sample_sum(tiling, Random::new(stream.wrapping_add(index)), control)?))
            };
            indices.map(sample).collect::<Result<Vec<_>>>()
        });
        let mut values = rounds.into_iter().collect::<Result<Vec<_>>>()?.concat();
        values.sort_unstable_by_key(|&(index, _)| index);
        values.into_iter().for_each(|(_, value)| mean.add(value));
    }
    Ok(mean)
}

fn sample_sum(tiling: &dyn Tiling, mut random: Random, control: &Control) -> Result<f64> {
    let (tiles, mut sum) = (tiling.tiles(), 0.0);
    for stratum in 0..STRATA {
        let within = ((u128::from(random.bits()) * u128::from(tiles)) >> 64) as u64;
        let (piece, pieces) =
            tiling.tile((stratum * tiles + within) / STRATA).random_piece(&mut random);
        let (found, scale) = thinned::sum(tiling, piece, &mut random, control)?;
        sum += found as f64 * (pieces * scale) as f64;
    }
    Ok(sum * tiles as f64 / STRATA as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::published_count;

    fn sums(n: usize, seed: u64, samples: u64, threads: usize) -> Mean {
        let job = Job::new(&Problem::new(n).unwrap(), false).unwrap();
        sample_sums(&job, seed, samples, Duration::MAX, &Control::new().with_threads(threads))
            .unwrap()
    }

    #[test]
    fn about_95_intervals_in_100_hold_the_count() {
        for n in [21, 24] {
            let holds = |(low, high)| (low..high).contains(&(published_count(n).unwrap() as f64));
            let held = (0..100).filter(|&seed| holds(sums(n, seed, 20, 1).interval())).count();
            assert!((89..=99).contains(&held), "n = {n}: {held}");
        }
    }

    #[test]
    fn a_seed_gives_the_estimate_that_it_gave_in_release_0_1_0() {
        for (n, released) in [
            (18, 683888170.6666666),
            (24, 307317166248960.0),
            (27, 2.3608741355118797e17),
            (30, 4.125285205419297e20),
        ] {
            assert_eq!(sums(n, 1, 6, 2).value(), released);
        }
    }

    #[test]
    fn thinned_seeds_leave_no_bias_and_threads_change_nothing() {
        let [one, two] = [1, 2].map(|threads| sums(27, 5, 300, threads));
        assert_eq!((one.value(), one.interval()), (two.value(), two.interval()));
        assert!((one.value() / published_count(27).unwrap() as f64 - 1.0).abs() < 0.1);
    }
}
