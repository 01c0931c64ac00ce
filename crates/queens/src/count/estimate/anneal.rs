//! Estimates any count from independent runs of annealing.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::Budget;
use super::chain::Board;
use crate::count::interval::Logarithms;
use crate::random::Random;
use crate::{Control, Result};

/// With this many swaps for each free square, a run on an empty board is off by a factor of about 1.5.
const SWAPS_PER_SQUARE: u64 = 200;
const FEWEST_SWAPS: u64 = 1 << 15;
/// Closed squares slow the chain. Trial runs lengthen a sample until they agree, up to this.
const MOST_SWAPS: u64 = 1 << 25;
const TRIAL_RUNS: u64 = 8;
const TRIAL_VARIANCE: f64 = 0.5;
/// A time is shared among this many runs: the fewer if those would be short.
const RUNS: [u64; 2] = [12, 32];

/// The logarithms of the runs' estimates.
pub(super) fn runs(
    board: &Board,
    budget: Budget,
    seed: u64,
    control: &Control,
) -> Result<Logarithms> {
    let usual = usual_swaps(board);
    let mut streams = Random::new(seed);
    control.begin("annealing", 0);
    match budget {
        Budget::Samples(samples) => {
            let mut swaps = usual;
            while board.has_closed_squares() && swaps < MOST_SWAPS {
                let trial =
                    repeat(board, swaps, streams.bits(), |index| index < TRIAL_RUNS, control)?;
                if trial.variance() <= TRIAL_VARIANCE {
                    break;
                }
                swaps *= 4;
            }
            control.begin("annealing", samples);
            repeat(board, swaps, streams.bits(), |index| index < samples.max(2), control)
        }
        Budget::Time(time) => {
            let (started, cores) = (Instant::now(), control.cores() as u64);
            let speed = swaps_per_second(board, time, control)?;
            let left = time.saturating_sub(started.elapsed());
            let swaps = (speed * left.as_secs_f64() * cores as f64) as u64;
            let runs = (swaps / usual).clamp(RUNS[0], RUNS[1]).next_multiple_of(cores);
            // A run is begun if it will be half done in time.
            let last_start = time.saturating_sub(left / (2 * runs / cores) as u32);
            control.begin("annealing", runs);
            let wanted = |index| index < 2 || started.elapsed() < last_start;
            repeat(board, (swaps / runs).max(FEWEST_SWAPS), streams.bits(), wanted, control)
        }
    }
}

/// Whether most of a few runs of the usual length end on no solution. It depends on the board alone.
pub(super) fn mostly_fails(board: &Board, control: &Control) -> Result<bool> {
    let trial = repeat(board, usual_swaps(board), 0, |index| index < TRIAL_RUNS, control)?;
    Ok(2 * trial.0.iter().filter(|logarithm| logarithm.is_infinite()).count() > trial.0.len())
}

fn usual_swaps(board: &Board) -> u64 {
    (SWAPS_PER_SQUARE * (board.free() as u64).pow(2)).max(FEWEST_SWAPS)
}

/// The speed of one core, from a few short runs.
fn swaps_per_second(board: &Board, time: Duration, control: &Control) -> Result<f64> {
    let (started, mut swaps) = (Instant::now(), 0);
    while swaps == 0 || started.elapsed() < (time / 50).min(Duration::from_millis(50)) {
        board.run(FEWEST_SWAPS, Random::new(swaps), control)?;
        swaps += FEWEST_SWAPS;
    }
    Ok(swaps as f64 / started.elapsed().as_secs_f64().max(1e-6))
}

/// Makes the runs with the numbers that are `wanted`, and keeps them in that order.
fn repeat(
    board: &Board,
    swaps: u64,
    stream: u64,
    wanted: impl Fn(u64) -> bool + Sync,
    control: &Control,
) -> Result<Logarithms> {
    let next = AtomicU64::new(0);
    let found = control.on_threads(control.cores(), || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let run = |index: u64| {
            let logarithm = board.run(swaps, Random::new(stream.wrapping_add(index)), control)?;
            control.advance(1);
            Ok((index, logarithm))
        };
        indices.take_while(|&index| wanted(index)).map(run).collect::<Result<Vec<_>>>()
    });
    let mut found = found.into_iter().collect::<Result<Vec<_>>>()?.concat();
    found.sort_unstable_by_key(|&(index, _)| index);
    Ok(Logarithms(found.into_iter().map(|(_, logarithm)| logarithm).collect()))
}
