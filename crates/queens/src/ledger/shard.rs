//! A slice of a count's parts.

use std::fmt;
use std::ops::Range;

/// One of some equal slices of a count. Slices of different cuts may share a ledger.
///
/// ```
/// use queens::ledger::Shard;
///
/// assert_eq!(Shard::new(3, 8).unwrap().to_string(), "3/8");
/// assert_eq!(Shard::new(0, 8), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u64,
    of: u64,
}

impl Shard {
    /// The whole count.
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// The slice with this number, which runs from 1 to `of`.
    pub fn new(number: u64, of: u64) -> Option<Self> {
        (1..=of).contains(&number).then_some(Self { number, of })
    }

    /// Its parts, of a count that has so many.
    #[doc(hidden)]
    pub fn range(self, parts: u64) -> Range<u64> {
        let end = |number| (u128::from(parts) * u128::from(number) / u128::from(self.of)) as u64;
        end(self.number - 1)..end(self.number)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.number, self.of)
    }
}
