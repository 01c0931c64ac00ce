//! Exact counts, and estimates of those that would take too long.

mod choice;
pub mod device;
mod estimate;
mod half_row;
mod interval;
mod job;
mod kernel;
mod projection;
mod published;
#[cfg(test)]
mod released;
mod scheme;
#[cfg(test)]
mod tests;
mod turns;
mod workers;

pub use estimate::{Budget, Estimate, estimate, estimate_by_annealing, estimate_problem};
pub(crate) use job::Job;
pub use projection::projected_core_seconds;
pub(crate) use projection::projected_recount_seconds;
pub use published::{published_count, published_turns, published_unique_count};
pub(crate) use scheme::quarters::MAX_SIZE;
pub use turns::Turns;
pub(crate) use workers::{Worker, on_workers};

use crate::{Control, Problem, Result};

/// The exact number of solutions.
///
/// An empty board may be up to 32 × 32. Any other may have up to 64 rows without a given queen,
/// not counting those where only one square is open.
///
/// ```
/// use queens::{Control, Problem, Square};
///
/// let mut problem = Problem::new(8)?;
/// assert_eq!(queens::count(&problem, &Control::new())?, 92);
/// problem.place(Square::new(0, 0))?;
/// assert_eq!(queens::count(&problem, &Control::new())?, 4);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn count(problem: &Problem, control: &Control) -> Result<u128> {
    Job::new(problem, false)?.run(&[], control)
}

/// The number of solutions of the empty board that differ under rotation and reflection.
///
/// ```
/// assert_eq!(queens::count_unique(8, &queens::Control::new())?, 12);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn count_unique(n: usize, control: &Control) -> Result<u128> {
    Job::new(&Problem::new(n)?, true)?.run(&[], control)
}
