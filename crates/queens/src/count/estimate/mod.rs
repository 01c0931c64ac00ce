//! Estimates of a count and of its cost, from random samples of the count's own work.

mod cost;
mod pieces;

use std::time::{Duration, Instant};

pub use self::cost::projected_core_seconds;
use self::cost::{Cost, QUICK_LOOK, cores};
use self::pieces::sample_sums;
use super::{Job, MAX_SIZE};
use crate::error::within_limit;
use crate::{Control, Error, Problem, Result};

/// Up to this size a count takes no longer than a few samples.
const ALWAYS_EXACT_UP_TO: usize = 15;

/// How much work an [`estimate`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// About this long. If the exact count fits in it, that is given.
    Time(Duration),
    /// This many samples, and at least 2. The same seed then gives the same interval on every machine.
    Samples(u64),
}

/// What [`estimate`] found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// An unbiased estimate of the number of solutions.
    pub solutions: f64,
    /// The lower end of a 95% interval.
    pub low: f64,
    /// The upper end of that interval.
    pub high: f64,
    /// The seconds that the exact count takes on one core like this machine's. A projection, unless exact.
    pub core_seconds: f64,
    /// The number of samples taken.
    pub samples: u64,
    /// The exact count, where it was quick enough to make.
    pub exact: Option<u128>,
}

/// Estimates the number of solutions of the empty board, for `n` up to 32, and the cost of counting them.
///
/// ```
/// use queens::{Budget, Control};
///
/// let estimate = queens::estimate(20, Budget::Samples(200), 1, &Control::new())?;
/// assert!(estimate.low < 39_029_188_884.0 && 39_029_188_884.0 < estimate.high);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn estimate(n: usize, budget: Budget, seed: u64, control: &Control) -> Result<Estimate> {
    within_limit("the size of a board to estimate", n, MAX_SIZE)?;
    let (started, job) = (Instant::now(), Job::new(&Problem::new(n)?, false)?);
    if n <= ALWAYS_EXACT_UP_TO {
        return exactly(&job, &control.clone().with_threads(1));
    }
    control.begin("sampling", 0);
    let (time, samples) = match budget {
        Budget::Time(time) => (time, u64::MAX),
        Budget::Samples(samples) => (Duration::MAX, samples),
    };
    let left = || time.saturating_sub(started.elapsed());
    let mut cost = Cost::new(&job, seed);
    cost.sample((time / 10).min(QUICK_LOOK), control)?;
    if let Budget::Time(_) = budget {
        if cost.core_seconds() / cores(control) as f64 <= 0.75 * left().as_secs_f64() {
            // If the count is slower than it looked, there is still time for samples.
            match exactly(&job, &control.clone().with_earlier_timeout(left() / 10 * 9)) {
                Err(Error::GaveUp(_)) => control.proceed()?,
                done => return done,
            }
        }
        cost.sample(left() / 2, control)?;
    }
    let mean = sample_sums(&job, seed, samples, left(), control)?;
    let (low, high) = mean.interval();
    Ok(Estimate {
        solutions: mean.value(),
        low,
        high,
        core_seconds: cost.core_seconds(),
        samples: mean.count(),
        exact: None,
    })
}

fn exactly(job: &Job, control: &Control) -> Result<Estimate> {
    let started = Instant::now();
    let count = job.run(control)?;
    let (solutions, core_seconds) =
        (count as f64, started.elapsed().as_secs_f64() * cores(control) as f64);
    Ok(Estimate {
        solutions,
        low: solutions,
        high: solutions,
        core_seconds,
        samples: 0,
        exact: Some(count),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Square;

    #[test]
    fn a_count_that_fits_the_budget_is_exact() {
        let found =
            estimate(16, Budget::Time(Duration::from_secs(600)), 0, &Control::new()).unwrap();
        assert_eq!(
            (found.exact, found.low, found.high),
            (Some(14_772_512), 14_772_512.0, 14_772_512.0)
        );
    }

    #[test]
    fn a_hopeless_constrained_count_is_seen_to_be() {
        let mut problem = Problem::new(50).unwrap();
        problem.place(Square::new(0, 0)).unwrap();
        assert!(projected_core_seconds(&problem, &Control::new()).unwrap() > 1e20);
    }
}
