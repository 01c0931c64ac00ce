//! A count as a sum over numbered parts: a scheme, and the kernels that sum its tasks.

use super::choice::{cheapest_scheme, ledger_scheme_for_devices};
use super::kernel::reference::{self, Rest};
use super::kernel::{Kernel, Shared};
use super::scheme::quarters::MAX_SIZE;
use super::scheme::{GoldenRatioOrder, Rotations, Scheme, Tasks, Tiling};
use crate::error::within_limit;
use crate::{Control, Error, Problem, Quantity, Result, SelfCheck, Square, Unsupported};

/// From so many tasks on, a count is long enough to begin with a check of its kernel.
const CHECKED_FROM: u64 = 16_000;

pub(super) const FEWEST_FIRST: &str = "fewest-first search";

/// What a new count is for. A `bool` stands for `unique`, on the processor.
#[derive(Clone, Copy)]
pub struct Purpose {
    /// Whether it counts classes under rotation and reflection.
    pub unique: bool,
    /// Whether its scheme must be one that devices can count.
    pub for_devices: bool,
    /// The name of its scheme, if that is not left to be chosen.
    pub scheme: Option<&'static str>,
}

impl Purpose {
    /// The names of the schemes.
    pub const SCHEMES: [&str; 4] = Scheme::NAMES;
}

impl From<bool> for Purpose {
    fn from(unique: bool) -> Self {
        Self { unique, for_devices: false, scheme: None }
    }
}

pub(crate) struct Job {
    pub(super) scheme: Scheme,
    /// For a count of classes: the solutions that a rotation leaves unchanged.
    rotations: Option<Rotations>,
    shared: Shared,
}

impl Job {
    /// In the scheme that the purpose names, or else the best for the problem and the purpose.
    pub(crate) fn new(problem: &Problem, purpose: impl Into<Purpose>) -> Result<Self> {
        let purpose = purpose.into();
        let choose = if purpose.for_devices { ledger_scheme_for_devices } else { cheapest_scheme };
        Self::with_scheme(problem, purpose, choose)
    }

    /// In the scheme that the purpose names, or else the one that `choose` gives.
    pub(super) fn with_scheme(
        problem: &Problem,
        purpose: Purpose,
        choose: fn(&Problem) -> Result<Scheme>,
    ) -> Result<Self> {
        let rotations = rotations(problem, purpose.unique)?;
        let scheme = purpose.scheme.map_or_else(|| choose(problem), |name| named(name, problem))?;
        let job = Self { scheme, rotations, shared: Shared::default() };
        if purpose.for_devices {
            job.tiling()?;
        }
        Ok(job)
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
            Tasks::Placements(_) => FEWEST_FIRST,
        }
    }

    /// The tiles that a device counts. It fails in a scheme that has none.
    pub(crate) fn tiling(&self) -> Result<&dyn Tiling> {
        match self.scheme.tasks() {
            Tasks::Tiles(tiling) => Ok(tiling),
            Tasks::Placements(_) => {
                Err(Error::Unsupported(Unsupported::SchemeOnDevice { scheme: self.scheme() }))
            }
        }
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

    /// The sum of a part by the reference kernel. Takes the job's own problem.
    pub(crate) fn recount(&self, problem: &Problem, part: u64, control: &Control) -> Result<u128> {
        let sum_task = |task| {
            control.check_stop()?;
            match self.scheme.tasks() {
                Tasks::Tiles(tiling) => reference::tile_sum(tiling, &tiling.tile(task), control),
                Tasks::Placements(scheme) => scheme
                    .part(task)
                    .map_or(Ok(0), |part| Rest::new(problem, &part).solutions(control)),
            }
        };
        self.sum_slice((part, self.parts()), control, reference::rotations_sum, |tasks| {
            tasks.map(sum_task).sum()
        })
    }

    /// The count, from the sum of all its parts.
    pub(crate) fn total(&self, sum: u128) -> Result<u128> {
        match self.rotations {
            None => Ok(sum),
            // Burnside's lemma. No mirror fixes a solution.
            Some(_) if sum.is_multiple_of(8) => Ok(sum / 8),
            Some(_) => Err(Error::SelfCheck(SelfCheck::SymmetrySum { sum })),
        }
    }

    /// One of `slices` equal stretches of the scheme's tasks, and of the rotations'.
    pub(super) fn sum_slice(
        &self,
        (slice, slices): (u64, u64),
        control: &Control,
        sum_rotations: fn(usize, &[Square], &Control) -> Result<u128>,
        sum_tasks: impl FnOnce(&mut dyn Iterator<Item = u64>) -> Result<u128>,
    ) -> Result<u128> {
        let mut sum = sum_tasks(&mut self.scheme.order().slice(slice, slices))?;
        if let Some(rotations) = &self.rotations {
            for task in GoldenRatioOrder::new(rotations.tasks()).slice(slice, slices) {
                sum += sum_rotations(rotations.n, &rotations.queens(task), control)?;
            }
        }
        Ok(sum)
    }
}

fn named(name: &'static str, problem: &Problem) -> Result<Scheme> {
    if !problem.is_constrained() {
        within_limit(Quantity::CountSize, problem.size(), MAX_SIZE)?;
    }
    let refusal = Unsupported::SchemeForSize { scheme: name, limit: MAX_SIZE };
    Scheme::named(name, problem)?.ok_or(Error::Unsupported(refusal))
}

fn rotations(problem: &Problem, unique: bool) -> Result<Option<Rotations>> {
    if unique && problem.is_constrained() {
        return Err(Error::Unsupported(Unsupported::UniqueWithConstraints));
    }
    // Below n = 2 the mirrors fix the one solution too, and it is the one class.
    Ok((unique && problem.size() >= 2).then(|| Rotations { n: problem.size() }))
}
