//! The Compare view: one point of its plots.

use std::time::Duration;

use queens::textbook::Algorithm;
use queens::{Control, Error, Problem};
use serde::Deserialize;
use serde_json::json;
use web_time::Instant;

use crate::refusal::{Answer, View, check_size};

pub const MAX_SIZE: usize = 32;
const BUDGET: Duration = Duration::from_millis(500);
/// A shorter run is timed again, as a browser compiles the code during the first.
const REPEATED_BELOW: Duration = Duration::from_millis(100);
/// Shorter runs are timed in batches, as a browser's clock may tick only once a millisecond.
const LEAST_TIME: Duration = Duration::from_millis(5);

#[derive(Deserialize)]
pub struct Question {
    /// A textbook algorithm, or `fast`.
    algorithm: String,
    n: usize,
    #[serde(default)]
    first: bool,
}

pub fn measure(asked: Question, control: &Control) -> Answer {
    check_size(asked.n, MAX_SIZE, View::Compare)?;
    let problem = &Problem::new(asked.n)?;
    let algorithm = (asked.algorithm != "fast").then(|| asked.algorithm.parse()).transpose()?;
    let timed = |runs: u32| -> Answer<_> {
        // One thread for every runner makes the times comparable.
        let control = &control.clone().with_threads(1).with_timeout(BUDGET);
        let (started, once) = (Instant::now(), || run(algorithm, problem, asked.first, control));
        (1..runs).try_for_each(|_| once().map(drop))?;
        Ok((once()?, started.elapsed()))
    };
    let ((finished, nodes, tests), mut time) = timed(1)?;
    let mut runs = 1;
    if time < REPEATED_BELOW {
        // One pause of the machine must not decide the ranking.
        let best_of_two = |runs| -> Answer<_> { Ok(timed(runs)?.1.min(timed(runs)?.1)) };
        time = best_of_two(runs)?;
        while time < LEAST_TIME {
            runs *= 4;
            time = best_of_two(runs)?;
        }
    }
    let seconds = time.as_secs_f64() / f64::from(runs);
    Ok(json!({"finished": finished, "nodes": nodes, "tests": tests, "seconds": seconds}))
}

/// Whether the run finished, and its nodes and conflict tests. No algorithm means the fast engines.
fn run(
    algorithm: Option<Algorithm>,
    problem: &Problem,
    first: bool,
    control: &Control,
) -> Answer<(bool, Option<u64>, Option<u64>)> {
    let ran = match algorithm {
        Some(algorithm) => {
            let effort = if first {
                algorithm.measure_one(problem, 0, control)?
            } else {
                algorithm.measure_all(problem, control)?
            };
            return Ok((effort.gave_up.is_none(), effort.nodes, effort.conflict_tests));
        }
        None if first => queens::solve(problem, control).map(drop),
        None => queens::count(problem, control).map(drop),
    };
    match ran {
        Ok(()) | Err(Error::GaveUp(_)) => Ok((ran.is_ok(), None, None)),
        Err(error) => Err(error.into()),
    }
}
