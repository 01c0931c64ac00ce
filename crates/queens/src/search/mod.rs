//! The exact search, which solving, listing and counting share.
//!
//! [`with_forced_queens`] comes first. A [`Remainder`] is what the givens leave of a board of any size, and a [`Cover`] lists its open
//! squares. [`complete`] decides a cover, [`Ordered`] walks one in order, and [`count_in_lanes`] and
//! [`list_in_lanes`] exhaust a small one. A [`RestartSearch`] looks for a few lines that cannot be filled.

mod belief;
mod bits;
mod blocked;
mod cover;
mod exact;
mod forced;
mod lanes;
mod matching;
mod ordered;
mod pigeonhole;
mod remainder;
mod restarts;
mod second;
mod strand;
#[cfg(test)]
mod tests;
mod weights;

pub(crate) use self::bits::Bits;
pub(crate) use self::cover::{Cell, Cover, Queen};
pub(crate) use self::exact::{METHOD, complete};
pub(crate) use self::forced::{reduced_to_walk, with_forced_queens};
pub(crate) use self::lanes::{Packed, count_in_lanes, list_in_lanes};
pub(crate) use self::matching::{rooks_fit, rooks_fit_on};
pub(crate) use self::ordered::Ordered;
pub(crate) use self::remainder::{Remainder, columns_with, cover_of};
pub(crate) use self::restarts::{Finding, RestartSearch};
pub(crate) use self::second::Accept;
