//! The threads of a count: each sums parts on the processor, or feeds them to a device.

use std::borrow::Borrow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::job::Job;
use super::kernel::device::{Device, Feeder, TILES_IN_A_CALL};
use super::kernel::{self, Kernel};
use crate::{Control, Error, Result};

/// What counts. A [`Control`] alone stands for the processor.
#[derive(Clone, Copy)]
pub struct Hardware<'a> {
    /// None stands for the processor.
    pub devices: &'a [Box<dyn Device>],
    /// Its threads feed the devices.
    pub control: &'a Control,
}

impl<'a, C: Borrow<Control>> From<&'a C> for Hardware<'a> {
    fn from(control: &'a C) -> Self {
        Self { devices: &[], control: control.borrow() }
    }
}

/// One thread's means of counting parts.
pub(crate) struct Worker<'a> {
    job: &'a Job,
    control: &'a Control,
    engine: Engine<'a>,
    /// The first error of any of the count's workers.
    failure: &'a OnceLock<Error>,
}

enum Engine<'a> {
    /// The kernel is made when there is a first task for it.
    Processor(Option<Kernel<'a>>),
    Device(Feeder<'a>),
}

/// The threads that count on these devices, or on the processor if there are none.
pub fn threads(devices: &[Box<dyn Device>], control: &Control) -> usize {
    let wanted = devices.iter().map(|device| device.workers()).sum();
    if wanted == 0 { control.threads() } else { control.threads().clamp(devices.len(), wanted) }
}

/// Runs `work` on up to `most` of those threads. It must draw its tasks from a shared queue.
pub(crate) fn on_workers<T: Send, E: Send + From<Error>>(
    job: &Job,
    devices: &[Box<dyn Device>],
    most: usize,
    control: &Control,
    work: impl Fn(&mut Worker) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let (started, failure) = (AtomicUsize::new(0), &OnceLock::new());
    let results = control.clone().with_threads(threads(devices, control)).on_threads(most, || {
        let engine = match in_turn(devices).nth(started.fetch_add(1, Relaxed)) {
            None => Engine::Processor(None),
            Some(device) => {
                let feeder = job.tiling().and_then(|tiling| Feeder::new(device, tiling, control));
                Engine::Device(feeder.map_err(|error| failure.get_or_init(|| error).clone())?)
            }
        };
        work(&mut Worker { job, control, engine, failure })
    });
    results.into_iter().collect()
}

impl Job {
    /// Counts everything, on the processor if there are no devices.
    ///
    /// It goes task by task, as that is finer than by parts. A device takes many at once.
    pub(super) fn run(&self, devices: &[Box<dyn Device>], control: &Control) -> Result<u128> {
        let in_a_slice = if devices.is_empty() { 1 } else { TILES_IN_A_CALL };
        let slices = self.scheme.order().len().div_ceil(in_a_slice).max(1);
        control.begin(self.method(), slices);
        self.check_backend_if_long(control)?;
        let (next, most) = (AtomicU64::new(0), usize::try_from(slices).unwrap_or(usize::MAX));
        let sums: Result<Vec<u128>> = on_workers(self, devices, most, control, |worker| {
            let mut sum = 0;
            loop {
                let slice = next.fetch_add(1, Relaxed);
                if slice >= slices {
                    return Ok(sum);
                }
                sum += worker.count_slice(slice, slices)?;
                control.advance(1);
            }
        });
        self.total(sums?.into_iter().sum())
    }
}

/// A device for each worker. Every device has one before any has a second.
fn in_turn(devices: &[Box<dyn Device>]) -> impl Iterator<Item = &dyn Device> {
    let rounds = devices.iter().map(|device| device.workers()).max().unwrap_or(0);
    let round = move |round| devices.iter().filter(move |device| round < device.workers());
    (0..rounds).flat_map(round).map(|device| &**device)
}

impl<'a> Worker<'a> {
    /// What a record names as having counted its part.
    pub(crate) fn counted_by(&self) -> &str {
        match &self.engine {
            Engine::Processor(_) => self.control.backend().name(),
            Engine::Device(feeder) => feeder.device.name(),
        }
    }

    /// The share of the sum in this part, which is below [`Job::parts`]. It is below 2^100.
    pub(crate) fn count_part(&mut self, part: u64) -> Result<u128> {
        self.count_slice(part, self.job.parts())
    }

    /// Once any worker has failed, so does this: a part from a device that errs is in doubt.
    pub(super) fn count_slice(&mut self, slice: u64, slices: u64) -> Result<u128> {
        let Self { job, control, engine, failure } = self;
        let check_others = || failure.get().cloned().map_or(Ok(()), Err);
        let sum_tasks = |tasks: &mut dyn Iterator<Item = u64>| match engine {
            Engine::Processor(kernel) => {
                let sum_task = |task| {
                    control.check_stop()?;
                    kernel.get_or_insert_with(|| job.kernel(control)).sum(task)
                };
                tasks.map(sum_task).sum()
            }
            Engine::Device(feeder) => feeder.sum(tasks, &mut |_| check_others()),
        };
        check_others()?;
        let sum = job.sum_slice((slice, slices), control, kernel::rotations::sum, sum_tasks);
        let sum = sum.map_err(|error| failure.get_or_init(|| error).clone())?;
        match engine {
            Engine::Processor(_) => Ok(sum),
            Engine::Device(_) => check_others().map(|()| sum),
        }
    }

    /// `None` on the processor.
    pub(super) fn feeder(&mut self) -> Option<&mut Feeder<'a>> {
        match &mut self.engine {
            Engine::Processor(_) => None,
            Engine::Device(feeder) => Some(feeder),
        }
    }
}
