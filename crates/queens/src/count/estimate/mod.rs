//! Estimates of a count and of its cost, and the choice of the method.

mod anneal;
mod chain;
mod pieces;
#[cfg(test)]
mod tests;
mod thinned;
mod wording;

use std::f64::consts::LN_10;
use std::time::Duration;

use web_time::Instant;

use self::pieces::sample_sums;
use super::job::FEWEST_FIRST;
use super::kernel::fewest_first;
use super::projection::{Cost, QUICK_LOOK, projected_core_seconds};
use super::{Job, MAX_SIZE};
use crate::error::within_limit;
use crate::search::{self, Remainder, cover_of, with_forced_queens};
use crate::{Control, Error, GaveUp, Problem, Quantity, Result, solve};

/// With up to this many free rows a count takes no longer than a few samples.
const ALWAYS_EXACT_UP_TO: usize = 15;
/// With [`Budget::Samples`] no choice may follow the clock, so these bound work, in nodes of the exact
/// search. A count gets the first, some tenths of a second, before any annealing.
const QUICK_WORK: u32 = 1 << 24;
/// For a proof that there is no solution, and for a count where annealing fails: some seconds.
const PATIENT_WORK: u32 = 1 << 28;

/// How much work an [`estimate`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// About this long. If the exact count fits in it, that is given.
    Time(Duration),
    /// This many samples, and at least 2. The same seed then gives the same interval on every machine.
    Samples(u64),
}

impl Budget {
    /// The time for size `n`, unless the user gives one. A large board needs longer runs before they agree.
    #[doc(hidden)]
    pub fn usual(n: usize) -> Self {
        Self::Time(Duration::from_millis(10 * n.max(300) as u64))
    }
}

/// What [`estimate`] found.
///
/// From about n = 208 a double cannot hold the count. The plain figures are then infinite, and
/// their logarithms are the answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// An unbiased estimate of the number of solutions.
    pub solutions: f64,
    /// The lower end of a 95% interval.
    pub low: f64,
    /// The upper end of that interval.
    pub high: f64,
    /// The logarithm of `solutions` to base 10.
    pub log10_solutions: f64,
    /// The logarithm of `low`.
    pub log10_low: f64,
    /// The logarithm of `high`.
    pub log10_high: f64,
    /// The seconds that the exact count takes on one core like this machine's. A projection, unless
    /// exact. It is NaN where there is none, as for a problem that [`count`](crate::count) refuses.
    pub core_seconds: f64,
    /// The number of samples taken.
    pub samples: u64,
    /// The exact count, where it was quick enough to make.
    pub exact: Option<u128>,
}

impl Estimate {
    /// Takes the estimate and the two ends of its interval.
    fn new(figures @ [solutions, low, high]: [f64; 3], samples: u64, core_seconds: f64) -> Self {
        let [log10_solutions, log10_low, log10_high] = figures.map(f64::log10);
        Self {
            solutions,
            low,
            high,
            log10_solutions,
            log10_low,
            log10_high,
            core_seconds,
            samples,
            exact: None,
        }
    }

    /// A projection of 0 comes from descents that all failed, and says nothing.
    fn with_projection(self, core_seconds: f64) -> Self {
        Self { core_seconds: if core_seconds > 0.0 { core_seconds } else { f64::NAN }, ..self }
    }

    fn exact(count: u128, core_seconds: f64) -> Self {
        Self { exact: Some(count), ..Self::new([count as f64; 3], 0, core_seconds) }
    }
}

/// Estimates the number of solutions of the empty board, for `n` up to 1000, and up to 32 the cost
/// of counting them.
///
/// It fails with [`GaveUp::NoInterval`] if the samples cannot support an interval.
///
/// ```
/// use queens::{Budget, Control};
///
/// let estimate = queens::estimate(20, Budget::Samples(200), 1, &Control::new())?;
/// assert!(estimate.low < 39_029_188_884.0 && 39_029_188_884.0 < estimate.high);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn estimate(n: usize, budget: Budget, seed: u64, control: &Control) -> Result<Estimate> {
    check_size(n)?;
    estimate_problem(&Problem::new(n)?, budget, seed, control)
}

/// Like [`estimate`], with any given queens, blocked squares and excluded diagonals.
///
/// A board past n = 1000 is taken only if so few rows are left that it can be counted.
///
/// ```
/// use queens::{Budget, Control, Problem, Square};
///
/// let mut problem = Problem::new(40)?;
/// problem.place(Square::new(0, 0))?;
/// let estimate = queens::estimate_problem(&problem, Budget::Samples(20), 1, &Control::new())?;
/// assert!((29.0..31.0).contains(&estimate.log10_solutions));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn estimate_problem(
    problem: &Problem,
    budget: Budget,
    seed: u64,
    control: &Control,
) -> Result<Estimate> {
    control.begin(search::METHOD, 0);
    let Some(problem) = &with_forced_queens(problem)? else { return Ok(Estimate::exact(0, 0.0)) };
    // A larger board cannot be annealed, but may have few enough rows left to be counted.
    if problem.check_free_rows().is_err() {
        check_size(problem.size())?;
    }
    if problem.free_rows() <= ALWAYS_EXACT_UP_TO {
        exactly(problem, &control.clone().with_threads(1))
    } else if problem.is_constrained() {
        match budget {
            Budget::Time(time) => constrained_in_time(problem, time, seed, control),
            Budget::Samples(_) => constrained_by_samples(problem, budget, seed, control),
        }
    } else if problem.size() <= MAX_SIZE {
        by_pieces(problem, budget, seed, control)
    } else {
        estimate_by_annealing(problem, budget, seed, control)
    }
}

/// Like [`estimate_problem`], but it anneals even where another method is better, and projects no cost.
///
/// That checks the method against counts that are known.
pub fn estimate_by_annealing(
    problem: &Problem,
    budget: Budget,
    seed: u64,
    control: &Control,
) -> Result<Estimate> {
    check_size(problem.size())?;
    let Some(remainder) = Remainder::new(problem)? else { return Ok(Estimate::exact(0, 0.0)) };
    let runs = anneal::runs(&chain::Board::new(remainder)?, budget, seed, control)?;
    let logarithms = runs.interval().ok_or(GaveUp::NoInterval)?;
    let [log10_solutions, log10_low, log10_high] = logarithms.map(|natural| natural / LN_10);
    let plain = Estimate::new(logarithms.map(f64::exp), runs.0.len() as u64, f64::NAN);
    Ok(Estimate { log10_solutions, log10_low, log10_high, ..plain })
}

fn check_size(n: usize) -> Result<()> {
    within_limit(Quantity::EstimateSize, n, chain::MAX_SIZE)
}

/// Samples the pieces of an empty board's count, unless the whole fits in the time.
fn by_pieces(problem: &Problem, budget: Budget, seed: u64, control: &Control) -> Result<Estimate> {
    let (started, job) = (Instant::now(), Job::new(problem, false)?);
    control.begin("sampling", 0);
    let (time, samples) = match budget {
        Budget::Time(time) => (time, u64::MAX),
        Budget::Samples(samples) => (Duration::MAX, samples),
    };
    let left = || time.saturating_sub(started.elapsed());
    let mut cost = Cost::new(&job, seed);
    cost.sample((time / 10).min(QUICK_LOOK), control)?;
    if let Budget::Time(_) = budget {
        if let Some(exact) = exactly_within(left(), cost.core_seconds(), problem, control)? {
            return Ok(exact);
        }
        cost.sample(left() / 2, control)?;
    }
    let mean = sample_sums(&job, seed, samples, left(), control)?;
    let (low, high) = mean.interval();
    if low <= 0.0 {
        return Err(GaveUp::NoInterval.into());
    }
    Ok(Estimate::new([mean.value(), low, high], mean.count(), cost.core_seconds()))
}

/// Anneals, unless the problem is refuted or counted in the time.
fn constrained_in_time(
    problem: &Problem,
    time: Duration,
    seed: u64,
    control: &Control,
) -> Result<Estimate> {
    let started = Instant::now();
    if let Some(none) = refuted(problem, &control.clone().with_earlier_timeout(time / 3), control)?
    {
        return Ok(none);
    }
    let core_seconds = core_seconds(problem, control)?;
    let left = || time.saturating_sub(started.elapsed()).max(time / 4);
    if let Some(exact) = exactly_within(left(), core_seconds, problem, control)? {
        return Ok(exact);
    }
    let found = estimate_by_annealing(problem, Budget::Time(left()), seed, control)?;
    Ok(found.with_projection(core_seconds))
}

/// Anneals, unless the problem is refuted or counted in a fixed amount of work.
fn constrained_by_samples(
    problem: &Problem,
    budget: Budget,
    seed: u64,
    control: &Control,
) -> Result<Estimate> {
    if let Some(exact) = exactly_with_work(QUICK_WORK, problem, control)? {
        return Ok(exact);
    }
    if let Some(none) = refuted(problem, &control.clone().with_work_limit(PATIENT_WORK), control)? {
        return Ok(none);
    }
    // Annealing takes long to fail where solutions are very few, and those are often quick to count.
    let are_few = problem.check_free_rows().is_ok() && has_few_solutions(problem, control)?;
    if are_few && let Some(exact) = exactly_with_work(PATIENT_WORK, problem, control)? {
        return Ok(exact);
    }
    let core_seconds = core_seconds(problem, control)?;
    match estimate_by_annealing(problem, budget, seed, control) {
        Err(error @ Error::GaveUp(GaveUp::NoInterval)) if !are_few => {
            exactly_with_work(PATIENT_WORK, problem, control)?.ok_or(error)
        }
        found => Ok(found?.with_projection(core_seconds)),
    }
}

fn has_few_solutions(problem: &Problem, control: &Control) -> Result<bool> {
    let Some(remainder) = Remainder::new(problem)? else { return Ok(true) };
    anneal::mostly_fails(&chain::Board::new(remainder)?, control)
}

/// Exactly 0, if the search proves it under `limited`. No number of samples can show that.
fn refuted(problem: &Problem, limited: &Control, control: &Control) -> Result<Option<Estimate>> {
    let started = Instant::now();
    let is_refuted = unless_stopped(solve(problem, limited), control)? == Some(None);
    Ok(is_refuted.then(|| Estimate::exact(0, started.elapsed().as_secs_f64())))
}

/// NaN for a problem that a count refuses.
fn core_seconds(problem: &Problem, control: &Control) -> Result<f64> {
    problem.check_free_rows().map_or(Ok(f64::NAN), |()| projected_core_seconds(problem, control))
}

/// The exact count, if the fewest-first search makes it with this much work.
fn exactly_with_work(work: u32, problem: &Problem, control: &Control) -> Result<Option<Estimate>> {
    if problem.check_free_rows().is_err() {
        return Ok(None);
    }
    control.begin(FEWEST_FIRST, 0);
    let (started, limited) = (Instant::now(), control.clone().with_work_limit(work));
    let count = unless_stopped(fewest_first::count(cover_of(problem)?, &limited), control)?;
    Ok(count.map(|count| Estimate::exact(count, started.elapsed().as_secs_f64())))
}

/// The exact count, if its projected `core_seconds` fit in `time` and prove true.
fn exactly_within(
    time: Duration,
    core_seconds: f64,
    problem: &Problem,
    control: &Control,
) -> Result<Option<Estimate>> {
    let fits = core_seconds / control.cores() as f64 <= 0.75 * time.as_secs_f64();
    // If the count is slower than it looked, there is still time for samples.
    if fits {
        unless_stopped(
            exactly(problem, &control.clone().with_earlier_timeout(time / 10 * 9)),
            control,
        )
    } else {
        Ok(None)
    }
}

/// The result of work under a limit of its own, or `None` if it met that and `control` goes on.
fn unless_stopped<T>(result: Result<T>, control: &Control) -> Result<Option<T>> {
    match result {
        Err(Error::GaveUp(_)) => control.check_stop().map(|()| None),
        done => done.map(Some),
    }
}

fn exactly(problem: &Problem, control: &Control) -> Result<Estimate> {
    let started = Instant::now();
    let count = Job::new(problem, false)?.run(&[], control)?;
    Ok(Estimate::exact(count, started.elapsed().as_secs_f64() * control.cores() as f64))
}
