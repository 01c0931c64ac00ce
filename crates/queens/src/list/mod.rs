//! Every solution, in lexicographic order.

// A browser has no threads.
#[cfg(not(target_family = "wasm"))]
mod iterator;
mod mirrored;
mod pipeline;
mod skip;
mod unique;

use std::ops::ControlFlow;

#[cfg(not(target_family = "wasm"))]
pub use self::iterator::{Solutions, solutions, unique_solutions};
use self::pipeline::Pipeline;
use self::unique::Classes;
use crate::search::{Cover, Ordered, Packed, Queen, columns_with, cover_of, reduced_to_walk};
use crate::{Control, Placement, Problem, Result};

const METHOD: &str = "ordered search";

/// A part with at most this many open squares takes about a millisecond.
const PART_CELLS: usize = 120;
/// With more rows left than this, deciding whether a subtree has a solution can take long.
const SLOW_ROWS: usize = 20;
/// With more threads than this, searching for every solution beats sorting images on one.
const FEW_THREADS: usize = 2;

type Visit<'a> = dyn FnMut(&Placement) -> ControlFlow<()> + 'a;

/// Calls `visit` with every solution in lexicographic order, until it breaks.
///
/// Memory is bounded, and `visit` runs on the calling thread. At most 64 rows may lack a given queen,
/// not counting those where only one square is open.
///
/// ```
/// use std::ops::ControlFlow;
/// use queens::{Control, Placement, Problem};
///
/// let mut solutions = Vec::new();
/// queens::list(&Problem::new(4)?, &Control::new(), |solution| {
///     solutions.push(solution.clone());
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(solutions, [Placement::from_columns([1, 3, 0, 2])?, Placement::from_columns([2, 0, 3, 1])?]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn list(
    problem: &Problem,
    control: &Control,
    mut visit: impl FnMut(&Placement) -> ControlFlow<()>,
) -> Result<()> {
    if !problem.is_constrained()
        && mirrored::SIZES.contains(&problem.size())
        && control.threads() <= FEW_THREADS
    {
        return mirrored::list(problem.size(), control, &mut visit);
    }
    control.begin(METHOD, 0);
    let Some(problem) = reduced_to_walk(problem)? else { return Ok(()) };
    walk(&problem, &[], control, &mut visit).map(drop)
}

/// Like [`list`] without the first `skip` solutions, which are counted and not visited.
///
/// It gives the number left out, which is less than `skip` only if there are no more.
///
/// ```
/// use std::ops::ControlFlow;
/// use queens::{Control, Problem};
///
/// let mut rest = 0;
/// queens::list_from(&Problem::new(14)?, 365_590, &Control::new(), |_| {
///     rest += 1;
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(rest, 6);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn list_from(
    problem: &Problem,
    skip: u128,
    control: &Control,
    mut visit: impl FnMut(&Placement) -> ControlFlow<()>,
) -> Result<u128> {
    control.begin(METHOD, 0);
    let Some(problem) = &reduced_to_walk(problem)? else { return Ok(0) };
    let (start, mut left) = skip::seek(problem, skip, control)?;
    let mut visit_rest = |solution: &Placement| {
        if left == 0 {
            return visit(solution);
        }
        left -= 1;
        ControlFlow::Continue(())
    };
    match start {
        Some(start) if start.is_empty() => list(problem, control, visit_rest)?,
        Some(start) => _ = walk(problem, &start, control, &mut visit_rest)?,
        None => {}
    }
    Ok(skip - left)
}

/// Like [`list`] on the empty board, with only the smallest solution of each class under
/// rotation and reflection.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let mut classes = 0;
/// queens::list_unique(8, &queens::Control::new(), |_| {
///     classes += 1;
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(classes, 12);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn list_unique(
    n: usize,
    control: &Control,
    mut visit: impl FnMut(&Placement) -> ControlFlow<()>,
) -> Result<()> {
    if n == 0 {
        return list(&Problem::new(0)?, control, visit);
    }
    let mut classes = Classes::new(n)?;
    for _ in 0..n.div_ceil(2) {
        if classes.next_column(control, &mut visit)?.is_break() {
            break;
        }
    }
    Ok(())
}

/// Visits the solutions from `start` on: see [`Ordered::starting_at`].
fn walk(
    problem: &Problem,
    start: &[Queen],
    control: &Control,
    visit: &mut Visit,
) -> Result<ControlFlow<()>> {
    let is_part = |cover: &Cover| cover.free() <= Packed::ROWS && cover.cells.len() <= PART_CELLS;
    let root = cover_of(problem)?;
    control.begin(METHOD, 0);
    let threads = if root.as_ref().is_none_or(is_part) { 1 } else { control.threads() };
    let mut solution = Placement::from_stored(columns_with(problem, &[])?);
    let mut deliver = |part: &Cover, found: &[Packed]| {
        part.placed.iter().for_each(|&(row, column)| solution.stored_mut()[row as usize] = column);
        let (rows, columns) = part.lines.split_at(part.free());
        found.iter().try_for_each(|packed| {
            let stored = solution.stored_mut();
            for (row, column) in rows.iter().zip(packed.columns()) {
                stored[row.position as usize] = columns[column].position;
            }
            visit(&solution)
        })
    };
    Pipeline::run(control, threads, &mut deliver, |pipeline| {
        let mut parts = Ordered::new(root, Packed::ROWS).starting_at(start);
        while let Some(cover) = parts.pop() {
            // Solutions that are ready must not wait for a slow search.
            if cover.free() > SLOW_ROWS && pipeline.flush()?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            if !is_part(&cover) {
                parts.split(cover, control)?;
            } else if pipeline.push(cover)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        pipeline.flush()
    })
}

#[cfg(test)]
mod tests;
