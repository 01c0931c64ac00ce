//! Vectors of sixteen 16-bit words: the operations of the kernel for small boards.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;

pub(super) use portable::Portable;

/// The 16-bit lanes in a vector.
pub(crate) const LANES: usize = 16;

/// A vector's place in memory.
pub(crate) type Words = [u16; LANES];

/// A vector as 256 bits. Byte 8w + i is bits 8i to 8i + 7 of word w.
pub(crate) type Bits = [u64; 4];

/// Four bytes for each lane: entries 2 × lane and the next, of both arrays. Each is a position within
/// the lane's half of the vector, or 255 for none.
pub(crate) type Sources = [[u8; 2 * LANES]; 2];

/// Operations on [`LANES`] lanes of 16 bits. Holding a value proves that the processor has them.
pub(crate) trait WordLanes: Copy {
    type Vector: Copy;
    /// A choice of lanes, ready for [`pack`](Self::pack).
    type Choice: Copy;
    /// A distance, ready for [`spread`](Self::spread).
    type Gap: Copy;

    fn splat(self, value: u16) -> Self::Vector;
    fn load(self, from: &Words) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The bits of `a` that are not in `b`.
    fn without(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn lowest_bit(self, value: Self::Vector) -> Self::Vector;
    /// Prepares a distance from 1 to 15.
    fn gap(self, distance: u32) -> Self::Gap;
    /// `bit | bit << gap | bit >> gap`, for lanes of at most one bit: what a queen attacks in a row.
    fn spread(self, bit: Self::Vector, gap: Self::Gap) -> Self::Vector;
    /// Chooses the lanes that are not zero, and counts them.
    fn nonzero(self, value: Self::Vector) -> (Self::Choice, usize);
    /// Writes the chosen lanes in order at the start of `to`, and anything in the rest of it.
    fn pack(self, value: Self::Vector, choice: Self::Choice, to: &mut Words);
    /// Starts to bring memory into the cache, if the back end can. It never faults.
    #[inline(always)]
    fn prefetch<T>(self, _address: *const T) {}
    fn load_bits(self, from: &Bits) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// In each byte, the number of its bits that are set.
    fn count_bits(self, value: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Adds to each lane's total its bytes of `counts`.
    fn add_counts(self, counts: Self::Vector, sources: &Sources, totals: &mut [u32; LANES]);
}

/// An algorithm that is written once for every back end. Mark `run` and its callees `#[inline(always)]`.
pub(crate) trait WordRoutine {
    type Output;
    fn run<L: WordLanes>(self, lanes: L) -> Self::Output;
}

/// For each set of lanes to drop among eight, the byte shuffle that moves the others to the front.
///
/// It is entry 2 × set + 1. Every other byte is 0xff, which makes a shuffle give zero.
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little")))]
static PACK_SHUFFLES: [u128; 513] = {
    let mut shuffles = [u128::MAX; 513];
    let mut dropped = 255;
    while dropped > 0 {
        dropped -= 1;
        let lane = (dropped as u32).trailing_ones() as u128;
        let later = shuffles[2 * (dropped | (dropped + 1)) + 1];
        shuffles[2 * dropped + 1] = later << 16 | (2 * lane + 1) << 8 | (2 * lane);
    }
    shuffles
};
