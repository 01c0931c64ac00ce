//! The vector operations of the row-pair kernel.
//!
//! A head is a partial placement, reduced to the diagonals that it leaves free: 32 bits each way.
//! Row r and column c, both below 16, meet on the diagonals r + c and r + 15 − c.
//!
//! In memory a head is cut into parts, which are [`APART`] entries apart. So a vector holds the same
//! part of neighbouring heads. Lists are padded with zeros: heads that leave nothing free.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(test)]
mod tests;

use std::ops::{BitAnd, Not};

use super::Instructions;
pub(super) use portable::Portable;
#[cfg(test)]
pub(super) use tests::Model;

/// The row sets that a vector serves at once.
pub(crate) const MEMBERS: usize = 16;

/// No back end has more [`HeadLanes::STEPS`].
pub(crate) const MOST_STEPS: usize = 8;

/// No back end reads or writes more heads at once.
pub(crate) const MOST_HEADS: usize = 64;

/// From one part of a head to the next. It is short of a power of two, so that they fall in different cache sets.
pub(crate) const APART: usize = 8192 - 544;

/// One value for the rising diagonals and one for the falling.
pub(crate) type Both<T> = [T; 2];

/// A head in parts. Any past [`Part::IN_A_HEAD`] are spare.
pub(crate) type Head<L> = [<L as HeadLanes>::Part; 4];

/// A piece of a head's 64 bits: the rising diagonals first, and the low bits before the high.
pub(crate) trait Part:
    Copy + Default + From<u16> + Into<u32> + BitAnd<Output = Self> + Not<Output = Self>
{
    const IN_A_HEAD: usize = 8 / size_of::<Self>();
    /// The entries that [`MOST_HEADS`] heads span.
    const SPAN: usize = (Self::IN_A_HEAD - 1) * APART + MOST_HEADS;

    fn cut(head: Both<u32>) -> [Self; 4];
}

impl Part for u16 {
    fn cut([rising, falling]: Both<u32>) -> [u16; 4] {
        [rising, rising >> 16, falling, falling >> 16].map(|part| part as u16)
    }
}

impl Part for u32 {
    fn cut([rising, falling]: Both<u32>) -> [u32; 4] {
        [rising, falling, 0, 0]
    }
}

pub(crate) trait HeadLanes: Instructions + 'static {
    /// The heads that are offered a row together.
    const GROUP: usize;
    /// The heads in one step of a count: those that one [`Self::Vector`] speaks of.
    const STEP: usize;
    /// The steps in a batch. Two vectors for each must fit the registers.
    const STEPS: usize;
    /// The batches that a vector can count, at two calls of [`Self::count_both`] for each step.
    const BATCHES: usize;

    type Part: Part;
    type Group;
    /// For each diagonal, the heads of a step that leave it free.
    type Planes: Copy;
    /// A row for each member, or none.
    type Rows: Copy;
    /// A choice of members.
    type Members: Copy;
    /// For each member, a bit for each head of a step, or a count.
    type Vector: Copy;

    /// The bits of a head that stand for a rising and a falling diagonal, both below 31.
    fn bits(diagonals: Both<usize>) -> Both<u32>;

    /// The head that leaves only the diagonals through a square free.
    fn square(row: usize, column: usize) -> Head<Self> {
        Part::cut(Self::bits([row + column, row + 15 - column]))
    }

    /// The first heads of a list, ready for a row.
    fn group(self, heads: &[Self::Part], row: usize) -> Self::Group;

    /// Counts the heads that leave a column of that row safe, given its [`square`](Self::square).
    ///
    /// They go in order to the start of `to`, and the rest of [`MOST_HEADS`] heads are spoiled.
    fn keep(
        self,
        group: &Self::Group,
        column: usize,
        square: &Head<Self>,
        to: &mut [Self::Part],
    ) -> usize;

    fn no_planes(self) -> Self::Planes;

    /// Deals the first `N` steps' worth of heads to `N` steps, in any order.
    ///
    /// [`MOST_HEADS`] more must follow them, which it may read.
    fn transpose<const N: usize>(self, heads: &[Self::Part], to: &mut [Self::Planes; MOST_STEPS]);

    /// Takes rows below 16.
    fn rows(self, rows: [Option<u8>; MEMBERS]) -> Self::Rows;

    /// In each of a member's two rows, the heads that leave a column safe.
    fn safe(
        self,
        planes: &Self::Planes,
        column: usize,
        rows: &[Self::Rows; 2],
    ) -> [Self::Vector; 2];

    fn zero(self) -> Self::Vector;

    /// Adds to each member's count the heads that are in both `a` and `b`.
    fn count_both(self, counts: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn members(self, chosen: [bool; MEMBERS]) -> Self::Members;

    /// Adds the counts of the chosen members to their totals, which wrap.
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: Self::Vector, chosen: Self::Members);
}

/// Code that is written once for every back end's [`HeadLanes`].
pub(crate) trait HeadRoutine {
    type Output;
    fn run<L: HeadLanes>(self, lanes: L) -> Self::Output;
}

/// The order of bits in which bit m of each byte belongs in the 32-bit lane m of a plane of bytes.
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little")))]
fn interleaved(diagonal: usize) -> u32 {
    1 << (diagonal % 4 * 8 + diagonal / 4)
}
