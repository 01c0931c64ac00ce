//! Projects the time of a count or an audit, by timing some of its own work.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::job::Job;
use super::kernel::reference::{self, Rest};
use super::kernel::{Kernel, fewest_first};
use super::scheme::{FewestFirst1, Tasks};
use crate::random::Random;
use crate::{Control, Problem, Result};

/// The time spent on judging a count's cost, where no budget gives one.
pub(super) const QUICK_LOOK: Duration = Duration::from_millis(250);

/// A descent into a fewest-first search stops at so many free rows, and times what is left.
const TIMED_ROWS: usize = 12;
const DESCENTS: u64 = 100;

/// A rough projection of the seconds that [`count`](crate::count) needs on one core like this machine's.
///
/// It takes a fraction of a second.
pub fn projected_core_seconds(problem: &Problem, control: &Control) -> Result<f64> {
    let job = Job::new(problem, false)?;
    let mut cost = Cost::new(&job, 0);
    cost.sample(QUICK_LOOK, control)?;
    Ok(cost.core_seconds())
}

/// The cost of a job, from a stretch of its mixed order.
pub(super) struct Cost<'a> {
    job: &'a Job,
    start: u64,
    taken: AtomicU64,
    totals: Totals,
}

/// The work of tasks can be guessed at far sooner than it can be timed, so only some is timed.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// The guessed seconds of all the tasks that were sampled.
    guessed: f64,
    /// The guessed seconds of the work that was timed, and its real seconds.
    timed: [f64; 2],
}

impl<'a> Cost<'a> {
    pub(super) fn new(job: &'a Job, seed: u64) -> Self {
        Self {
            job,
            start: Random::new(seed).bits() / 2,
            taken: AtomicU64::new(0),
            totals: Totals::default(),
        }
    }

    /// Samples at least one more task, unless there are enough.
    pub(super) fn sample(&mut self, time: Duration, control: &Control) -> Result<()> {
        let (started, order) = (Instant::now(), self.job.scheme.order());
        let most =
            if let Tasks::Tiles(_) = self.job.scheme.tasks() { order.len() } else { DESCENTS };
        let next = || {
            self.taken.fetch_update(Relaxed, Relaxed, |taken| (taken < most).then_some(taken + 1))
        };
        let by_thread = control.on_threads(control.cores(), || {
            let (mut kernel, mut totals) = (self.job.kernel(control), Totals::default());
            while let Ok(index) = next() {
                let position = self.start + index;
                // Half of the time goes to timing, and no one search may take much longer than was asked.
                let elapsed = started.elapsed().as_secs_f64();
                let longest = if 2.0 * totals.timed[1] <= elapsed {
                    elapsed.max(time.as_secs_f64() / 2.0)
                } else {
                    0.0
                };
                totals.add(sample_task(
                    &mut kernel,
                    order.at(position),
                    Random::new(position),
                    longest,
                )?);
                if started.elapsed() >= time && totals.timed[0] > 0.0 {
                    break;
                }
            }
            Ok(totals)
        });
        by_thread
            .into_iter()
            .try_for_each(|totals: Result<_>| totals.map(|totals| self.totals.add(totals)))
    }

    pub(super) fn core_seconds(&self) -> f64 {
        let Totals { guessed, timed: [timed_guess, seconds] } = self.totals;
        let tasks = self.job.scheme.order().len() as f64 / self.taken.load(Relaxed).max(1) as f64;
        guessed * tasks * if timed_guess > 0.0 { seconds / timed_guess } else { 1.0 }
    }
}

impl Totals {
    fn add(&mut self, other: Self) {
        self.guessed += other.guessed;
        self.timed = [0, 1].map(|i| self.timed[i] + other.timed[i]);
    }

    /// Of a task whose seconds come straight from the clock.
    fn measured(seconds: f64) -> Self {
        Self { guessed: seconds, timed: [1.0; 2] }
    }
}

/// Times a search of the row-pair kernel only if it is guessed to take under `longest` seconds.
fn sample_task(kernel: &mut Kernel, task: u64, mut random: Random, longest: f64) -> Result<Totals> {
    Ok(match kernel {
        Kernel::RowPairs(tiling, kernel) => {
            let tile = tiling.tile(task);
            let guess = kernel.sample_work(&tile, true, &mut random.clone())?;
            let (searches, mut timed) = (guess.searches_work / 1e9, [0.0; 2]);
            if 0.0 < searches && searches < longest {
                timed = [
                    searches,
                    kernel.sample_work(&tile, false, &mut random)?.searches_time.as_secs_f64(),
                ];
            }
            Totals { guessed: guess.tile_work / 1e9, timed }
        }
        Kernel::SmallBoards(..) => {
            // The first run makes lists of tails, which a whole count makes only once.
            kernel.sum(task)?;
            Totals::measured(timed(|| kernel.sum(task))?)
        }
        Kernel::FewestFirst(scheme, control) => {
            Totals::measured(descend(scheme, task, &mut random, control)?)
        }
    })
}

/// Knuth's estimate of a part's seconds: a random descent, weighted by the choices that it had on the way.
fn descend(
    scheme: &FewestFirst1,
    part: u64,
    random: &mut Random,
    control: &Control,
) -> Result<f64> {
    let (mut node, mut weight) = (scheme.part(part), 1.0);
    while let Some(cover) = node.as_ref().filter(|cover| cover.free() > TIMED_ROWS) {
        let cells = Vec::from_iter(cover.tightest_cells());
        weight *= cells.len() as f64;
        node = cells.get(random.below(cells.len())).and_then(|&cell| cover.place(cell));
    }
    if node.is_none() {
        Ok(0.0)
    } else {
        Ok(weight * timed(|| fewest_first::count(node, control))?)
    }
}

/// The seconds that the reference kernel needs for one part of a job, whose problem this is.
pub(crate) fn projected_recount_seconds(
    job: &Job,
    problem: &Problem,
    control: &Control,
) -> Result<f64> {
    let (started, order, random) = (Instant::now(), job.scheme.order(), &mut Random::new(0));
    let (mut samples, mut seconds) = (0, 0.0);
    while samples < order.len() && (samples == 0 || started.elapsed() < QUICK_LOOK) {
        samples += 1;
        seconds += match job.scheme.tasks() {
            Tasks::Tiles(tiling) => {
                let (piece, pieces) = tiling.tile(order.at(samples)).random_piece(random);
                pieces as f64 * timed(|| reference::sum(tiling, piece, control))?
            }
            Tasks::Placements(scheme) => {
                let mut node = scheme.part(order.at(samples)).map(|part| Rest::new(problem, &part));
                let (mut weight, mut seconds) = (1.0, 0.0);
                while let Some(rest) = node {
                    let mut choices = Vec::new();
                    seconds += weight
                        * timed(|| control.check_stop().map(|()| choices.extend(rest.choices())))?;
                    weight *= choices.len() as f64;
                    node = (!choices.is_empty())
                        .then(|| choices.swap_remove(random.below(choices.len())));
                }
                seconds
            }
        };
    }
    Ok(seconds / samples.max(1) as f64 * order.len() as f64 / job.parts() as f64)
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let started = Instant::now();
    std::hint::black_box(work()?);
    Ok(started.elapsed().as_secs_f64())
}
