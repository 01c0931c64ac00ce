//! A count as a sum over numbered parts, which depend on the problem alone.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::order::MixedOrder;
use super::plain::PlainCount;
use super::split::{self, Board, Counter, Plan};
use super::turns::Turns;
use crate::error::within_limit;
use crate::{Backend, Control, Error, Problem, Result};

/// A part holds at least this many tiles, so that their different costs even out, unless that
/// would leave too few parts to keep many cores busy.
const TILES_IN_A_PART: u64 = 16;
const FEW_PARTS: u64 = 1000;
const MOST_PARTS: u64 = 1_000_000;

pub(crate) struct Job {
    pub(super) method: Method,
    /// For a count of classes: the solutions that a turn leaves unchanged.
    turns: Option<Turns>,
    tasks: MixedOrder,
    parts: u64,
}

pub(super) enum Method {
    Split(Box<Plan>),
    Plain(PlainCount),
}

/// Two ways to the same number for each part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Fastest,
    /// The portable back end. In the colour split, also the batched search for both colours,
    /// with its stages divided at another row.
    Audit,
}

/// One thread's tables and buffers.
pub(crate) struct Worker<'a> {
    job: &'a Job,
    control: Control,
    route: Route,
    counter: Option<Counter<'a>>,
}

impl Job {
    /// With `unique`, counts classes under rotation and reflection.
    pub(crate) fn new(problem: &Problem, unique: bool) -> Result<Self> {
        let n = problem.size();
        if !problem.is_constrained() {
            within_limit("the size of an empty board to count", n, split::MAX_SIZE)?;
        } else if unique {
            let reason =
                "given queens and blocked squares break the symmetry that makes solutions alike";
            return Err(Error::Unsupported(format!(
                "unique solutions need an empty board: {reason}"
            )));
        }
        let plain = problem.is_constrained().then(|| PlainCount::new(problem)).transpose()?;
        // The colour split cannot see that a few crowded lines rule out every solution.
        let is_refuted = plain.as_ref().is_some_and(PlainCount::is_refuted);
        let (method, tasks, parts) = match Board::suited_to(problem).filter(|_| !is_refuted) {
            Some(board) => {
                let plan = Plan::new(board);
                let tiles = plan.tiles();
                (
                    Method::Split(Box::new(plan)),
                    tiles,
                    round_down((tiles / TILES_IN_A_PART).max(tiles.min(FEW_PARTS))),
                )
            }
            None => {
                let plain = plain.map_or_else(|| PlainCount::new(problem), Ok)?;
                let parts = plain.parts();
                (Method::Plain(plain), parts, parts)
            }
        };
        // Below n = 2 the mirrors fix the one solution too, and it is the one class.
        let turns = (unique && n >= 2).then(|| Turns::new(n));
        Ok(Self { method, turns, tasks: MixedOrder::new(tasks), parts })
    }

    /// Names the cut into parts. Numbers from different schemes must never be added.
    pub(crate) fn scheme(&self) -> &'static str {
        match self.method {
            Method::Split(_) => "colour-split-1",
            Method::Plain(_) => "fewest-first-1",
        }
    }

    /// The name of the method, for [`Control::begin`].
    pub(crate) fn method(&self) -> &'static str {
        match self.method {
            Method::Split(_) => "colour split",
            Method::Plain(_) => "fewest-first search",
        }
    }

    /// At least one. They are of similar cost in the colour split, and in a mixed order.
    pub(crate) fn parts(&self) -> u64 {
        self.parts
    }

    pub(crate) fn worker(&self, control: &Control, route: Route) -> Worker<'_> {
        let backend = if route == Route::Audit { Backend::PORTABLE } else { control.backend() };
        Worker { job: self, control: control.clone().with_backend(backend), route, counter: None }
    }

    /// The count, from the sum of all its parts.
    pub(crate) fn total(&self, sum: u128) -> Result<u128> {
        match self.turns {
            None => Ok(sum),
            // Burnside's lemma. No mirror fixes a solution.
            Some(_) if sum.is_multiple_of(8) => Ok(sum / 8),
            Some(_) => Err(Error::SelfCheck(format!(
                "the sum over the 8 symmetries is {sum}, not a multiple of 8"
            ))),
        }
    }

    /// Counts everything. It goes task by task, as that is finer than by parts.
    pub(super) fn run(&self, control: &Control) -> Result<u128> {
        let tasks = self.tasks.len().max(1);
        control.begin(self.method(), tasks);
        let next = AtomicU64::new(0);
        let sums = control.on_threads(usize::try_from(tasks).unwrap_or(usize::MAX), || {
            let (mut worker, mut sum) = (self.worker(control, Route::Fastest), 0);
            loop {
                let task = next.fetch_add(1, Relaxed);
                if task >= tasks {
                    return Ok(sum);
                }
                let counted = worker.count_slice(task, tasks);
                sum += counted.inspect_err(|_| next.store(tasks, Relaxed))?;
                control.advance(1);
            }
        });
        self.total(sums.into_iter().sum::<Result<u128>>()?)
    }
}

#[cfg(test)]
impl Job {
    /// Visits the pieces of a part, each with the weight that it gives to a set of odd columns.
    pub(super) fn each_piece(&self, part: u64, visit: &mut split::PieceVisitor) {
        let Method::Split(plan) = &self.method else { panic!("only a colour split has pieces") };
        let start =
            |part| (u128::from(plan.tiles()) * u128::from(part) / u128::from(self.parts)) as u64;
        (start(part)..start(part + 1)).for_each(|at| plan.each_piece(self.tasks.at(at), visit));
    }
}

impl Worker<'_> {
    /// The share of the sum in this part, which is below [`Job::parts`]. It is below 2^100.
    pub(crate) fn count_part(&mut self, part: u64) -> Result<u128> {
        // An unfinished tile leaves counts in the tables.
        self.count_slice(part, self.job.parts).inspect_err(|_| self.counter = None)
    }

    /// One of `slices` equal stretches of the tasks.
    fn count_slice(&mut self, slice: u64, slices: u64) -> Result<u128> {
        let Self { job, control, route, counter } = self;
        let stretch = |tasks: MixedOrder| {
            let start =
                |slice| (u128::from(tasks.len()) * u128::from(slice) / u128::from(slices)) as u64;
            (start(slice)..start(slice + 1)).map(move |position| tasks.at(position))
        };
        let mut sum = 0;
        for task in stretch(job.tasks) {
            control.proceed()?;
            sum += match &job.method {
                Method::Plain(plain) => plain.count_part(task, control)?,
                Method::Split(plan) => {
                    let counter =
                        counter.get_or_insert_with(|| Counter::new(plan, control, *route));
                    counter.count(plan.tile(task))?
                }
            };
        }
        if let Some(turns) = &job.turns {
            for task in stretch(MixedOrder::new(turns.tasks())) {
                sum += turns.count(task, control)?;
            }
        }
        Ok(sum)
    }
}

/// The largest of 1, 2, 5, 10, 20, ... up to `limit`, so that round numbers of shards are equal.
fn round_down(limit: u64) -> u64 {
    let limit = limit.clamp(1, MOST_PARTS);
    let power = 10u64.pow(limit.ilog10());
    [5 * power, 2 * power].into_iter().find(|&round| round <= limit).unwrap_or(power)
}
