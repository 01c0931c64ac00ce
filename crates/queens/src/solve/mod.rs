//! Finding one solution: by formula, by repair, or by the exact search.

mod construction;
mod narrow;
mod repair;
#[cfg(test)]
mod tests;
mod verify;
mod wide;

use self::verify::verified;
use crate::board::MAX_FREE_ROWS;
use crate::error::within_limit;
use crate::random::Random;
use crate::search::{self, Accept, Ordered, Remainder, columns_with, cover_of, reduced_to_walk};
use crate::{Control, Error, Placement, Problem, Quantity, Result};

/// Up to this size [`solve`] gives the first solution, as textbooks do.
const TEXTBOOK_SIZE: usize = 20;
const MAX_CONSTRAINED_SIZE: usize = 10_000_000;
/// A small board gets fresh starts of the repair until they add up to this many rows.
const RESTART_ROWS: usize = 256;

/// One solution, or `None` if it is proven that there is none.
///
/// Up to n = 20 it is the first. A larger empty board gets a formula, which takes no memory. A
/// problem with givens may be as large as n = 10,000,000.
///
/// ```
/// use queens::{Control, Problem, Square};
///
/// let mut problem = Problem::new(1000)?;
/// problem.place(Square::new(0, 500))?;
/// let solution = queens::solve(&problem, &Control::new())?.expect("there is a solution");
/// assert_eq!(solution.column(0), Some(500));
///
/// assert_eq!(queens::solve(&Problem::new(3)?, &Control::new())?, None);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solve(problem: &Problem, control: &Control) -> Result<Option<Placement>> {
    if problem.size() <= TEXTBOOK_SIZE {
        solve_first(problem, control)
    } else if problem.is_constrained() {
        find(problem, None, usize::from(problem.free_rows() > MAX_FREE_ROWS), control)
    } else {
        control.begin("construction", 0);
        Ok(Some(Placement::from_formula(problem.size(), construction::column)))
    }
}

/// The lexicographically first solution, or `None` if it is proven that there is none.
///
/// At most 64 rows may lack a given queen, not counting those where only one square is open.
/// Past about 40 it can take very long.
///
/// ```
/// use queens::{Control, Placement, Problem};
///
/// let first = queens::solve_first(&Problem::new(6)?, &Control::new())?;
/// assert_eq!(first, Some(Placement::from_columns([1, 3, 5, 0, 2, 4])?));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solve_first(problem: &Problem, control: &Control) -> Result<Option<Placement>> {
    check_size(problem)?;
    control.begin(search::METHOD, 0);
    let Some(reduced) = reduced_to_walk(problem)? else { return Ok(None) };
    let mut walk = Ordered::new(cover_of(&reduced)?, 0);
    while let Some(cover) = walk.pop() {
        if cover.free() == 0 {
            return verified(problem, columns_with(&reduced, &cover.placed)?, control).map(Some);
        }
        walk.split(cover, control)?;
    }
    Ok(None)
}

/// A random solution, or `None` if it is proven that there is none.
///
/// A seed gives the same board on every machine and number of threads. Solutions are not equally
/// likely. An empty board takes linear time and 5 bytes a row.
///
/// ```
/// use queens::{Control, Problem};
///
/// let (problem, control) = (Problem::new(1000)?, Control::new());
/// let solution = queens::solve_random(&problem, 7, &control)?;
/// assert_eq!(solution, queens::solve_random(&problem, 7, &control)?);
/// assert_ne!(solution, queens::solve_random(&problem, 8, &control)?);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solve_random(problem: &Problem, seed: u64, control: &Control) -> Result<Option<Placement>> {
    find(problem, Some(seed), RESTART_ROWS.div_ceil(problem.free_rows().max(1)), control)
}

fn check_size(problem: &Problem) -> Result<()> {
    let size = if problem.is_constrained() { problem.size() } else { 0 };
    within_limit(Quantity::ConstrainedSize, size, MAX_CONSTRAINED_SIZE)
}

/// Tries the repair `repairs` times and then the exact search, and checks the answer.
fn find(
    problem: &Problem,
    seed: Option<u64>,
    repairs: usize,
    control: &Control,
) -> Result<Option<Placement>> {
    check_size(problem)?;
    let bytes_per_row = if problem.is_constrained() { 32 } else { 5 };
    let need = problem.size() as u64 * bytes_per_row + 4 * problem.blocked().len() as u64;
    let columns = find_columns(problem, seed, repairs, control);
    let solution = columns
        .and_then(|columns| columns.map(|columns| verified(problem, columns, control)).transpose());
    // A failed allocation knows only its own size.
    solution.map_err(|error| match error {
        Error::Memory { bytes } => Error::Memory { bytes: bytes.max(need) },
        other => other,
    })
}

fn find_columns(
    problem: &Problem,
    seed: Option<u64>,
    repairs: usize,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    control.begin(search::METHOD, 0);
    // Ask for the largest block first, so that a refusal comes before any work.
    let mut trial = Vec::<u32>::new();
    trial.try_reserve_exact(problem.size()).map_err(|_| Error::Memory { bytes: 0 })?;
    drop(std::hint::black_box(trial));
    let Some(mut board) = Remainder::new(problem)? else { return Ok(None) };
    let random = &mut Random::new(seed.unwrap_or(0));
    let accept = if seed.is_some() { Accept::Seeded } else { Accept::Any };
    let repaired =
        (0..repairs).find_map(|_| repair::complete(&mut board, random, control).transpose());
    let completion = match repaired.transpose()? {
        Some(rest) => Some((Vec::new(), rest)),
        None => wide::complete(&mut board, random, accept, control)?,
    };
    let Some((queens, rest)) = completion else { return Ok(None) };
    if rest.len() == problem.size() {
        return Ok(Some(rest));
    }
    let mut columns = columns_with(problem, &queens)?;
    let empty = columns.iter_mut().filter(|column| **column == Placement::EMPTY);
    empty.zip(rest).for_each(|(slot, column)| *slot = column);
    Ok(Some(columns))
}
