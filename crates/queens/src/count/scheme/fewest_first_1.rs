//! The scheme `fewest-first-1`: the parts are the placements at one depth of a fewest-first search.
//!
//! The cut goes in rounds, from the given queens alone.
//! A round replaces each placement, in order, by one for each open square of its
//! tightest line, in board order. That line is the free row or column with the fewest open squares:
//! a row before a column, and then the lowest. Before a round, a placement is dropped if fewer rows,
//! columns, rising or falling diagonals have an open square than it lacks queens. The parts are the
//! placements of the first round that makes at least 2048, or that leaves at most 12 rows free. A
//! problem with at most 12 free rows, where every placement is dropped, or that not even rooks can
//! solve, is one part.
//!
//! With more than 64 free rows, each line with one open square first gets its queen, until no such
//! line is left. Those queens then count as given.

use std::collections::BTreeSet;

use crate::search::{Cell, Cover, cover_of, reduced_to_walk, rooks_fit};
use crate::{Problem, Result};

const ENOUGH_PARTS: usize = 2048;
const SMALL_ROWS: usize = 12;
const MOST_UNREDUCED_ROWS: usize = 64;

pub(crate) struct FewestFirst1 {
    /// The placements before the last round.
    parents: Vec<Cover>,
    /// Each part's parent and its last queen. Empty where the problem is not split.
    parts: Vec<(usize, Cell)>,
}

impl FewestFirst1 {
    /// Refuses a problem with more than 64 rows that have neither a given nor a forced queen.
    pub(crate) fn new(problem: &Problem) -> Result<Self> {
        let mut parents = Vec::from_iter(root(problem)?);
        while let Some(free) = parents.first().map(Cover::free).filter(|&free| free > SMALL_ROWS) {
            let choices = parents
                .iter()
                .enumerate()
                .flat_map(|(index, cover)| cover.tightest_cells().map(move |cell| (index, cell)));
            let parts: Vec<_> = choices.collect();
            if parts.len() >= ENOUGH_PARTS || free - 1 == SMALL_ROWS {
                return Ok(Self { parents, parts });
            }
            parents =
                parts.iter().filter_map(|&(index, cell)| parents[index].place(cell)).collect();
        }
        Ok(Self { parents, parts: Vec::new() })
    }

    /// Whether it is already plain that there is no solution.
    pub(crate) fn is_refuted(&self) -> bool {
        self.parents.is_empty()
    }

    pub(crate) fn parts(&self) -> u64 {
        self.parts.len().max(1) as u64
    }

    /// The placement that starts a part, or `None` if it is plain that the part has no solution.
    pub(crate) fn part(&self, index: u64) -> Option<Cover> {
        match self.parts.get(index as usize) {
            Some(&(parent, cell)) => self.parents[parent].place(cell),
            None => self.parents.first().cloned(),
        }
    }
}

/// The placement before the first round, unless it is plain that there is no solution.
fn root(problem: &Problem) -> Result<Option<Cover>> {
    if problem.free_rows() <= MOST_UNREDUCED_ROWS {
        return if rooks_fit(problem)? { cover_of(problem) } else { Ok(None) };
    }
    let Some(reduced) = reduced_to_walk(problem)? else { return Ok(None) };
    let Some(mut cover) = root(&reduced)? else { return Ok(None) };
    // An audit takes the queens of a part from here.
    let given = BTreeSet::from_iter(problem.queens());
    let forced = reduced.queens().filter(|queen| !given.contains(queen));
    cover.placed.extend(forced.map(|queen| (queen.row as u32, queen.column as u32)));
    Ok(Some(cover))
}
