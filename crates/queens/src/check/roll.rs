//! Which placements have been seen, and which solutions have not.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

use super::{Faults, NAMED};
use crate::{Control, Error, Placement, Problem, Result};

/// A register of placements, to tell whether a list holds every solution exactly once.
///
/// It keeps 16 bytes of each placement: up to n = 24 its very columns, and beyond that a hash.
///
/// ```
/// use queens::{Control, Placement, Problem, Roll};
///
/// let (mut roll, solution) = (Roll::new(), Placement::from_columns([1, 3, 0, 2])?);
/// assert_eq!(roll.enter(&solution, 1)?, None);
/// assert_eq!(roll.enter(&solution, 2)?, Some(1));
/// let missing = roll.missing(&Problem::new(4)?, &Control::new())?;
/// assert_eq!(missing.first, [Placement::from_columns([2, 0, 3, 1])?]);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Roll {
    entries: HashMap<Key, u64, foldhash::fast::RandomState>,
}

type Key = [u64; 2];

impl Roll {
    /// An empty roll.
    pub fn new() -> Self {
        Self::default()
    }

    /// Enters a placement under `label`, such as its line. A repeat gives the label of the first.
    pub fn enter(&mut self, placement: &Placement, label: u64) -> Result<Option<u64>> {
        let bytes = 3 * (self.entries.capacity() * size_of::<(Key, u64)>()) as u64;
        self.entries.try_reserve(1).map_err(|_| Error::Memory { bytes })?;
        let before = self.entries.len();
        let first = *self.entries.entry(key(placement)).or_insert(label);
        Ok((self.entries.len() == before).then_some(first))
    }

    pub(crate) fn contains(&self, placement: &Placement) -> bool {
        self.entries.contains_key(&key(placement))
    }

    /// The solutions of `problem` that were never entered, in lexicographic order.
    ///
    /// Only solutions of `problem` may have been entered. This lists the solutions until it has named
    /// enough missing ones, and [counts](crate::count) the rest.
    pub fn missing(&self, problem: &Problem, control: &Control) -> Result<Faults<Placement>> {
        let mut missing = Faults::among([]);
        crate::list(problem, control, |solution| {
            if !self.contains(solution) {
                missing.count += 1;
                missing.first.push(solution.clone());
            }
            if missing.first.len() < NAMED {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        if missing.first.len() == NAMED {
            let absent = crate::count(problem, control)?.saturating_sub(self.entries.len() as u128);
            missing.count = absent.try_into().unwrap_or(u64::MAX);
        }
        Ok(missing)
    }
}

fn key(placement: &Placement) -> Key {
    const EXACT_SIZE: usize = 24;
    const HASHED: u64 = 1 << 63;
    let n = placement.size();
    if n <= EXACT_SIZE && placement.is_list() {
        let digits = placement.columns().map(|column| column.unwrap_or(n) as u128);
        let packed = digits.fold(1, |packed, digit| packed << 5 | digit);
        return [packed as u64, (packed >> 64) as u64];
    }
    let mut hasher = DefaultHasher::new();
    placement.hash(&mut hasher);
    let low = hasher.finish();
    hasher.write_u8(0);
    [low, hasher.finish() | HASHED]
}
