//! Projects the time of a count, by timing some of its own work.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::count::job::{Job, Method, Route};
use crate::count::order::MixedOrder;
use crate::count::split::{Counter, Plan};
use crate::random::Random;
use crate::{Control, Problem, Result};

/// The time spent on judging a count's cost, where no budget gives one.
pub(super) const QUICK_LOOK: Duration = Duration::from_millis(250);

/// A rough projection of the seconds that [`count`](crate::count) needs on one core like this machine's.
///
/// It takes a fraction of a second.
pub fn projected_core_seconds(problem: &Problem, control: &Control) -> Result<f64> {
    let job = Job::new(problem, false)?;
    match &job.method {
        Method::Plain(plain) => plain.projected_seconds(control),
        Method::Split(_) => {
            let mut cost = Cost::new(&job, 0);
            cost.sample(QUICK_LOOK, control)?;
            Ok(cost.core_seconds())
        }
    }
}

/// The threads that can really run at once. More would only stretch each other's clocks.
pub(super) fn cores(control: &Control) -> usize {
    control.threads().min(Control::new().threads())
}

/// The cost of a plan, from a stretch of its mixed order.
pub(super) struct Cost<'a> {
    plan: &'a Plan,
    start: u64,
    timed: AtomicU64,
    seconds: f64,
}

impl<'a> Cost<'a> {
    pub(super) fn new(job: &'a Job, seed: u64) -> Self {
        let Method::Split(plan) = &job.method else {
            unreachable!("only a split is timed by tiles")
        };
        Self { plan, start: Random::new(seed).bits() / 2, timed: AtomicU64::new(0), seconds: 0.0 }
    }

    /// Times at least one more tile, unless all have been.
    pub(super) fn sample(&mut self, time: Duration, control: &Control) -> Result<()> {
        let (started, order) = (Instant::now(), MixedOrder::new(self.plan.tiles()));
        let next = || {
            self.timed
                .fetch_update(Relaxed, Relaxed, |timed| (timed < order.len()).then_some(timed + 1))
        };
        let seconds = control.on_threads(cores(control), || {
            let (mut counter, mut seconds) =
                (Counter::new(self.plan, control, Route::Fastest), 0.0);
            while let Ok(index) = next() {
                let position = self.start + index;
                seconds += counter.sample_seconds(
                    self.plan.tile(order.at(position)),
                    &mut Random::new(position),
                )?;
                if started.elapsed() >= time {
                    break;
                }
            }
            Ok(seconds)
        });
        self.seconds += seconds.into_iter().sum::<Result<f64>>()?;
        Ok(())
    }

    pub(super) fn core_seconds(&self) -> f64 {
        self.seconds * self.plan.tiles() as f64 / self.timed.load(Relaxed).max(1) as f64
    }
}
