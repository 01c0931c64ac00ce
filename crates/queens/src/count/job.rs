//! A count as a sum over numbered parts: a scheme, and the kernels that sum its tasks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::choice::cheapest_scheme;
use super::kernel::reference::{self, Rest};
use super::kernel::{self, Kernel, Shared};
use super::scheme::{GoldenRatioOrder, Rotations, Scheme, Tasks};
use crate::{Control, Error, Problem, Result, Square};

/// From so many tasks on, a count is long enough to begin with a check of its kernel.
const CHECKED_FROM: u64 = 16_000;

pub(crate) struct Job {
    pub(super) scheme: Scheme,
    /// For a count of classes: the solutions that a rotation leaves unchanged.
    rotations: Option<Rotations>,
    shared: Shared,
}

/// One thread's means of counting parts.
pub(crate) struct Worker<'a> {
    job: &'a Job,
    control: Control,
    kernel: Option<Kernel<'a>>,
}

impl Job {
    /// In the best scheme for the problem. With `unique`, counts classes under rotation and reflection.
    pub(crate) fn new(problem: &Problem, unique: bool) -> Result<Self> {
        let rotations = rotations(problem, unique)?;
        Ok(Self { scheme: cheapest_scheme(problem)?, rotations, shared: Shared::default() })
    }

    /// `None` if no scheme of this name takes the problem.
    pub(crate) fn in_scheme(name: &str, problem: &Problem, unique: bool) -> Result<Option<Self>> {
        let rotations = rotations(problem, unique)?;
        Ok(Scheme::named(name, problem)?.map(|scheme| Self {
            scheme,
            rotations,
            shared: Shared::default(),
        }))
    }

    pub(crate) fn in_every_scheme(
        problem: &Problem,
        unique: bool,
    ) -> impl Iterator<Item = Result<Self>> {
        Scheme::NAMES
            .into_iter()
            .filter_map(move |name| Self::in_scheme(name, problem, unique).transpose())
    }

    /// Names the cut into parts.
    pub(crate) fn scheme(&self) -> &'static str {
        self.scheme.name()
    }

    /// The name of the method, for [`Control::begin`].
    pub(crate) fn method(&self) -> &'static str {
        match self.scheme.tasks() {
            Tasks::Tiles(_) => "colour split",
            Tasks::Placements(_) => "fewest-first search",
        }
    }

    /// What a record names as having counted its part.
    pub(crate) fn counted_by(&self, control: &Control) -> &'static str {
        control.backend().name()
    }

    /// At least one. They are of similar cost in the colour split, and in a mixed order.
    pub(crate) fn parts(&self) -> u64 {
        self.scheme.parts()
    }

    pub(super) fn kernel(&self, control: &Control) -> Kernel<'_> {
        Kernel::new(&self.scheme, &self.shared, control)
    }

    /// Before a long count, fails if the control's back end gives a wrong sum.
    pub(crate) fn check_backend_if_long(&self, control: &Control) -> Result<()> {
        if self.scheme.order().len() < CHECKED_FROM {
            Ok(())
        } else {
            self.kernel(control).check(control)
        }
    }

    pub(crate) fn worker(&self, control: &Control) -> Worker<'_> {
        Worker { job: self, control: control.clone(), kernel: None }
    }

    /// The sum of a part by the reference kernel. Takes the job's own problem.
    pub(crate) fn recount(&self, problem: &Problem, part: u64, control: &Control) -> Result<u128> {
        self.sum_slice((part, self.parts()), control, reference::rotations_sum, |task| {
            match self.scheme.tasks() {
                Tasks::Tiles(tiling) => reference::tile_sum(tiling, &tiling.tile(task), control),
                Tasks::Placements(scheme) => scheme
                    .part(task)
                    .map_or(Ok(0), |part| Rest::new(problem, &part).solutions(control)),
            }
        })
    }

    /// The count, from the sum of all its parts.
    pub(crate) fn total(&self, sum: u128) -> Result<u128> {
        match self.rotations {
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
        let tasks = self.scheme.order().len().max(1);
        control.begin(self.method(), tasks);
        self.check_backend_if_long(control)?;
        let next = AtomicU64::new(0);
        let sums = control.on_threads(usize::try_from(tasks).unwrap_or(usize::MAX), || {
            let (mut worker, mut sum) = (self.worker(control), 0);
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

    /// One of `slices` equal stretches of the scheme's tasks, and of the rotations'.
    fn sum_slice(
        &self,
        (slice, slices): (u64, u64),
        control: &Control,
        sum_rotations: fn(usize, &[Square], &Control) -> Result<u128>,
        mut sum_task: impl FnMut(u64) -> Result<u128>,
    ) -> Result<u128> {
        let mut sum = 0;
        for task in self.scheme.order().slice(slice, slices) {
            control.check_stop()?;
            sum += sum_task(task)?;
        }
        if let Some(rotations) = &self.rotations {
            for task in GoldenRatioOrder::new(rotations.tasks()).slice(slice, slices) {
                sum += sum_rotations(rotations.n, &rotations.queens(task), control)?;
            }
        }
        Ok(sum)
    }
}

impl Worker<'_> {
    /// The share of the sum in this part, which is below [`Job::parts`]. It is below 2^100.
    pub(crate) fn count_part(&mut self, part: u64) -> Result<u128> {
        // An unfinished tile leaves counts in the tables.
        self.count_slice(part, self.job.parts()).inspect_err(|_| self.kernel = None)
    }

    fn count_slice(&mut self, slice: u64, slices: u64) -> Result<u128> {
        let Self { job, control, kernel } = self;
        job.sum_slice((slice, slices), control, kernel::rotations::sum, |task| {
            kernel.get_or_insert_with(|| job.kernel(control)).sum(task)
        })
    }
}

fn rotations(problem: &Problem, unique: bool) -> Result<Option<Rotations>> {
    if unique && problem.is_constrained() {
        let reason =
            "given queens and blocked squares break the symmetry that makes solutions alike";
        return Err(Error::Unsupported(format!("unique solutions need an empty board: {reason}")));
    }
    // Below n = 2 the mirrors fix the one solution too, and it is the one class.
    Ok((unique && problem.size() >= 2).then(|| Rotations { n: problem.size() }))
}
