//! Estimates the count of an empty board from random pieces of the colour split.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::cost::cores;
use crate::count::interval::Mean;
use crate::count::job::{Job, Method, Route};
use crate::count::split::{Counter, Plan};
use crate::random::Random;
use crate::{Control, Result};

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
    let Method::Split(plan) = &job.method else { unreachable!("an empty board is split") };
    let (started, stream, mut mean) = (Instant::now(), Random::new(seed).bits(), Mean::default());
    let wanted = |index: u64| index < 2 || (index < samples && started.elapsed() < time);
    while wanted(mean.count()) {
        let (next, end) = (AtomicU64::new(mean.count()), mean.count() + ROUND);
        let rounds = control.on_threads(cores(control), || {
            let mut counter = Counter::new(plan, control, Route::Audit);
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let indices = indices.take_while(|&index| index < end && wanted(index));
            let sample = |index: u64| {
                Ok((
                    index,
                    sample_sum(plan, &mut counter, Random::new(stream.wrapping_add(index)))?,
                ))
            };
            indices.map(sample).collect::<Result<Vec<_>>>()
        });
        let mut values = rounds.into_iter().collect::<Result<Vec<_>>>()?.concat();
        values.sort_unstable_by_key(|&(index, _)| index);
        values.into_iter().for_each(|(_, value)| mean.add(value));
    }
    Ok(mean)
}

fn sample_sum(plan: &Plan, counter: &mut Counter, mut random: Random) -> Result<f64> {
    let (tiles, mut sum) = (plan.tiles(), 0.0);
    for stratum in 0..STRATA {
        let within = ((u128::from(random.bits()) * u128::from(tiles)) >> 64) as u64;
        sum += counter.sample_sum(plan.tile((stratum * tiles + within) / STRATA), &mut random)?;
    }
    Ok(sum * tiles as f64 / STRATA as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Problem, published_count};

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
    fn thinned_seeds_leave_no_bias_and_threads_change_nothing() {
        let [one, two] = [1, 2].map(|threads| sums(27, 5, 300, threads));
        assert_eq!((one.value(), one.interval()), (two.value(), two.interval()));
        assert!((one.value() / published_count(27).unwrap() as f64 - 1.0).abs() < 0.1);
    }
}
