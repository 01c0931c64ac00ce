//! The one rule for "this will take long": more than an hour, by a rough projection.

use std::time::Duration;

use queens::Problem;
use queens::textbook::Algorithm;

use crate::device::Devices;
use crate::failure::Outcome;
use crate::run::Run;

const HOUR: f64 = 3600.0;
/// With fewer free rows no count takes an hour, so none is held up by timing a sample of it.
const SAMPLED_FROM: usize = 22;
/// A scheme that does not suit its board may be far slower.
const SAMPLED_IN_ANY_SCHEME_FROM: usize = 19;
/// A device's sample takes a second, which is worth it only on larger boards.
const SAMPLED_ON_DEVICES_FROM: usize = 25;
/// The searches refuse a larger board, and say so themselves.
const LARGEST_SEARCH: usize = 64;
/// About the best that one core does, so that a remark is seldom a false alarm.
const STEPS_A_SECOND: f64 = 1e8;
const TRACED_STEPS_A_SECOND: f64 = 1e6;
/// In the plain search tree of n = 16.
const NODES_FOR_A_SOLUTION: f64 = 77.0;

/// What a command is about to do, by a textbook algorithm or, for `None`, by the fast engine.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    Count(Option<Algorithm>),
    List(Option<Algorithm>),
    FirstSolution(Option<Algorithm>),
    Trace { algorithm: Algorithm, to_first: bool },
}

impl Work {
    /// The projected seconds, if they are worth a remark.
    pub fn seconds_if_long(self, problem: &Problem, run: &Run) -> Option<f64> {
        let seconds = match self {
            _ if run.options.quiet => return None,
            Self::Count(None) => sampled_seconds(problem, run)?,
            _ if problem.is_constrained() => return None,
            _ => self.modelled_seconds(problem.size()),
        };
        (seconds > HOUR).then_some(seconds)
    }

    /// On an empty board.
    fn modelled_seconds(self, n: usize) -> f64 {
        match self {
            _ if n > LARGEST_SEARCH => 0.0,
            Self::Count(algorithm) | Self::List(algorithm) => {
                steps_to_end(algorithm, n) / STEPS_A_SECOND
            }
            Self::FirstSolution(algorithm) => steps_to_first(algorithm, n) / STEPS_A_SECOND,
            Self::Trace { algorithm, to_first } => {
                let steps = if to_first { steps_to_first } else { steps_to_end };
                steps(Some(algorithm), n) / TRACED_STEPS_A_SECOND
            }
        }
    }
}

/// As [`Work::seconds_if_long`], for a count on devices or in a named scheme. A fault of a device may
/// not recur, so it is passed on.
pub fn seconds_as_chosen_if_long(
    problem: &Problem,
    scheme: Option<&'static str>,
    devices: &Devices,
    run: &Run,
) -> Outcome<Option<f64>> {
    let (from, time) = match devices {
        [] => (SAMPLED_IN_ANY_SCHEME_FROM, Duration::from_millis(250)),
        _ => (SAMPLED_ON_DEVICES_FROM, Duration::from_secs(1)),
    };
    if run.options.quiet || free_rows(problem) < from {
        return Ok(None);
    }
    let seconds = queens::device::projected_seconds(problem, scheme, devices, time, &run.control)?;
    Ok((seconds > HOUR).then_some(seconds))
}

fn free_rows(problem: &Problem) -> usize {
    problem.size().saturating_sub(problem.queens().len())
}

fn sampled_seconds(problem: &Problem, run: &Run) -> Option<f64> {
    if free_rows(problem) < SAMPLED_FROM {
        return None;
    }
    // Whatever stops the projection also stops the count, which reports it.
    let core_seconds = queens::projected_core_seconds(problem, &run.control).ok()?;
    Some(core_seconds / run.control.cores() as f64)
}

fn steps_to_end(algorithm: Option<Algorithm>, n: usize) -> f64 {
    let solutions = queens::published_count(n).map_or(f64::INFINITY, |count| count as f64);
    match algorithm {
        None => solutions,
        Some(Algorithm::MinConflicts) => 0.0,
        Some(Algorithm::BruteForce) => factorial(n),
        Some(_) => NODES_FOR_A_SOLUTION * solutions,
    }
}

/// The way to the first solution is erratic, but about doubles with each row.
fn steps_to_first(algorithm: Option<Algorithm>, n: usize) -> f64 {
    match algorithm {
        None => (n as f64 - 13.0).exp2(),
        Some(Algorithm::FewestFirst | Algorithm::MinConflicts) => 0.0,
        Some(Algorithm::BruteForce) => factorial(n.saturating_sub(2)),
        Some(_) => (n as f64 - 3.0).exp2(),
    }
}

fn factorial(n: usize) -> f64 {
    (1..=n).map(|factor| factor as f64).product()
}

#[cfg(test)]
mod tests {
    use super::Algorithm::{BruteForce, FewestFirst, MinConflicts, Recursive};
    use super::*;

    #[test]
    fn each_kind_of_work_is_long_from_some_size_to_the_limit() {
        for (work, from) in [
            (Work::Count(Some(BruteForce)), 15),
            (Work::Count(Some(Recursive)), 19),
            (Work::List(None), 22),
            (Work::FirstSolution(None), 52),
            (Work::FirstSolution(Some(Recursive)), 42),
            (Work::FirstSolution(Some(FewestFirst)), 65),
            (Work::Trace { algorithm: Recursive, to_first: false }, 17),
            (Work::Trace { algorithm: Recursive, to_first: true }, 35),
            (Work::Trace { algorithm: MinConflicts, to_first: false }, 65),
        ] {
            assert!((0..100).filter(|&n| work.modelled_seconds(n) > HOUR).eq(from..65), "{work:?}");
        }
    }
}
