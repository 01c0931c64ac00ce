//! The vector operations of the row-pair kernel.
//!
//! A head is a partial placement, reduced to the diagonals that it holds: 32 bits each way.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(test)]
mod tests;

use super::Instructions;
pub(super) use portable::Portable;
#[cfg(test)]
pub(super) use tests::Model;

/// The row sets that a vector serves at once.
pub(crate) const MEMBERS: usize = 16;

/// The most steps that are transposed together. A vector for each must fit the registers.
pub(crate) const STEPS: usize = 8;

/// No back end has a larger [`HeadLanes::WIDTH`].
pub(crate) const MOST_HEADS: usize = 16;

/// One value for the rising diagonals and one for the falling.
pub(crate) type Both<T> = [T; 2];

pub(crate) trait HeadLanes: Instructions + 'static {
    /// Lists are padded to a multiple of this, which is a multiple of [`Self::STEP`].
    const WIDTH: usize;
    /// The heads in one step of a count: those that one [`Self::Bytes`] speaks of.
    const STEP: usize;
    /// How many of those share a byte, with a bit each.
    const HEADS_IN_A_BYTE: usize;

    /// For each diagonal, the heads of a step that hold it.
    type Holders: Copy;
    /// Bytes for the first and the second row of each member, as many as a step needs.
    type Bytes: Copy;

    /// The bit of a head that stands for a diagonal below 32.
    #[inline(always)]
    fn bit(diagonal: usize) -> u32 {
        1 << diagonal
    }

    /// Adds a square to those heads of a padded list that hold neither of its diagonals, and counts them.
    ///
    /// They go in order to the start of `to`, which is as long as the list. The rest of it is spoiled.
    fn extend(self, heads: Both<&[u32]>, square: &Both<u32>, to: Both<&mut [u32]>) -> usize;

    fn no_holders(self) -> Self::Holders;

    /// Deals the first `N` steps' worth of heads to `N` steps, in any order.
    ///
    /// [`MOST_HEADS`] more must follow them, which it may read.
    fn transpose<const N: usize>(self, heads: Both<&[u32]>, to: &mut [Self::Holders; STEPS]);

    /// The given two values of each member, in all of its bytes.
    fn bytes(self, members: &[[u8; 2]; MEMBERS]) -> Self::Bytes;

    /// In each byte, the heads that hold either diagonal `first + row`: `first` ≤ 16 and `row` ≤ 15.
    fn attackers(self, holders: &Self::Holders, first: Both<u8>, rows: Self::Bytes) -> Self::Bytes;

    /// Exchanges the first and the second row of each member.
    fn swap_rows(self, bytes: Self::Bytes) -> Self::Bytes;

    fn and(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;

    /// Adds to each byte of `counts` the heads that are in neither `a` nor `b`. None may pass 255.
    fn count_neither(self, counts: Self::Bytes, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;

    /// Adds to each member's total its bytes of `counts`, each times its factor, 0 or 1. Totals wrap.
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: Self::Bytes, factors: Self::Bytes);
}

/// Code that is written once for every back end's [`HeadLanes`].
pub(crate) trait HeadRoutine {
    type Output;
    fn run<L: HeadLanes>(self, lanes: L) -> Self::Output;
}

/// The length of a list for [`HeadLanes::extend`]. It panics unless `width` heads at a time stay in bounds.
#[inline(always)]
fn padded_len(heads: Both<&[u32]>, to: &Both<&mut [u32]>, width: usize) -> usize {
    let len = heads[0].len();
    assert!(
        len.is_multiple_of(width)
            && heads[1].len() == len
            && to[0].len() == len
            && to[1].len() == len
    );
    len
}
