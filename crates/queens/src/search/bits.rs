//! A set of small numbers, one bit each.

use crate::Result;
use crate::error::try_filled;

pub(crate) struct Bits(Vec<u64>);

impl Bits {
    /// The empty set, with room for the numbers below `bound`.
    pub(crate) fn new(bound: usize) -> Result<Self> {
        Ok(Self(try_filled(0, bound.div_ceil(64))?))
    }

    #[inline]
    pub(crate) fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 != 0
    }

    /// Adds `number`, and says whether it was new.
    #[inline]
    pub(crate) fn insert(&mut self, number: usize) -> bool {
        let new = !self.contains(number);
        self.0[number / 64] |= 1 << (number % 64);
        new
    }

    /// Adds or removes `number` if `wanted`, without a branch.
    #[inline]
    pub(crate) fn toggle(&mut self, number: usize, wanted: bool) {
        self.0[number / 64] ^= u64::from(wanted) << (number % 64);
    }

    /// The numbers that are not in the set, in order, up to the bound and perhaps a few past it.
    pub(super) fn absent(&self) -> impl Iterator<Item = usize> + '_ {
        let (mut words, mut base, mut bits) = (self.0.iter().enumerate(), 0, 0u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                let (index, word) = words.next()?;
                (base, bits) = (64 * index, !word);
            }
            let number = base + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(number)
        })
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}
