//! The operations of the kernel for small boards: on vectors of 16-bit words, and on sets of 512 bits.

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

/// The pieces that are counted at once. No back end has more [`WordLanes::WORDS`].
pub(crate) const LANES: usize = 32;

/// The bytes of a set of bits.
pub(crate) const BYTES: usize = 64;

/// A set of 512 bits in memory. Byte 8w + i is bits 8i to 8i + 7 of word w.
pub(crate) type Bits = [u64; BYTES / 8];

/// Four bytes for each lane: entries 2 × lane and the next, of both arrays. Each is a position
/// among the bytes that the lane [shares](WordLanes::SHARING), or 255 for none.
pub(crate) type Sources = [[u8; BYTES]; 2];

/// Holding a value proves that the processor has these operations.
pub(crate) trait WordLanes: Instructions {
    /// The 16-bit words in a vector.
    const WORDS: usize;
    /// So many neighbouring lanes share twice as many bytes: those that one shuffle can reach.
    const SHARING: usize;
    /// Whether [`count_bits`](Self::count_bits) is as cheap as an AND.
    const COUNTS_CHEAPLY: bool;

    type Vector: Copy;
    /// A choice of words, ready for [`pack`](Self::pack).
    type Choice: Copy;
    /// A distance, ready for [`spread`](Self::spread).
    type Gap: Copy;
    /// [`Bits`] in registers.
    type Set: Copy;

    /// Takes the first [`Self::WORDS`].
    fn load(self, from: &[u16]) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The bits of `a` that are not in `b`.
    fn without(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn lowest_bit(self, value: Self::Vector) -> Self::Vector;
    /// Prepares a distance from 1 to 15.
    fn gap(self, distance: u32) -> Self::Gap;
    /// `bit | bit << gap | bit >> gap`, for words of at most one bit: what a queen attacks in a row.
    fn spread(self, bit: Self::Vector, gap: Self::Gap) -> Self::Vector;
    /// Chooses the words that are not zero, and counts them.
    fn nonzero(self, value: Self::Vector) -> (Self::Choice, usize);
    /// Writes the chosen words in order at the start of `to`, and anything in the rest of it.
    fn pack(self, value: Self::Vector, choice: Self::Choice, to: &mut [u16; LANES]);

    /// Writes `word | other` for each of `others` that has no bit of `word`, and counts them.
    ///
    /// The last two of `others` must have such a bit. The rest of `to` is spoiled.
    #[inline(always)]
    fn join_disjoint(self, word: u64, others: &Bits, to: &mut Bits) -> usize {
        let mut count = 0;
        for &other in &others[..6] {
            to[count] = word | other;
            count += usize::from(word & other == 0);
        }
        count
    }

    fn load_bits(self, from: &Bits) -> Self::Set;
    fn both(self, a: Self::Set, b: Self::Set) -> Self::Set;
    /// The bits that are in just one of them.
    fn either(self, a: Self::Set, b: Self::Set) -> Self::Set;
    /// In each byte, the number of its bits that are set.
    fn count_bits(self, value: Self::Set) -> Self::Set;
    /// Adds bytes, which stop at 255.
    fn add(self, a: Self::Set, b: Self::Set) -> Self::Set;
    /// Whether any byte is 255.
    fn has_full_byte(self, value: Self::Set) -> bool;
    /// Adds to each lane's total its bytes of `counts`.
    fn add_counts(self, counts: Self::Set, sources: &Sources, totals: &mut [u32; LANES]);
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
