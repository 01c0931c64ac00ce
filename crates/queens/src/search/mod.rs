//! The exact search, which solving, listing and counting share.
//!
//! A [`Remainder`] is what the givens leave of a board of any size, and a [`Cover`] lists its open
//! squares. [`complete`] decides a cover, [`Ordered`] walks one in order, and [`count_in_lanes`] and
//! [`list_in_lanes`] exhaust a small one.

mod belief;
mod bits;
mod cover;
mod exact;
mod lanes;
mod matching;
mod ordered;
mod remainder;
#[cfg(test)]
mod tests;
mod weights;

pub(crate) use self::bits::Bits;
pub(crate) use self::cover::{Cell, Cover, Queen};
pub(crate) use self::exact::{METHOD, complete};
pub(crate) use self::lanes::{Packed, count_in_lanes, list_in_lanes};
pub(crate) use self::matching::{rooks_fit, rooks_fit_on};
pub(crate) use self::ordered::Ordered;
pub(crate) use self::remainder::{Remainder, columns_with, cover_of};
