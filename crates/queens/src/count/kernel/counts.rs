//! The cells of the row-pair kernel's tables, and sums of their products that cannot overflow.

use crate::{Error, SelfCheck};

/// One cell of 16 tables: one colour's placements on one set of odd columns, for 16 pieces.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Counts(pub(super) [u32; 16]);

/// For each of the 16, a sum of up to 2^16 products. Their halves stay below 2^48 apart.
#[derive(Default)]
pub(super) struct Products {
    low: [u64; 16],
    high: [u64; 16],
}

impl Products {
    #[inline(always)]
    pub(super) fn add(&mut self, white: &Counts, black: &Counts) {
        for lane in 0..16 {
            let product = u64::from(white.0[lane]) * u64::from(black.0[lane]);
            self.low[lane] += product & u64::from(u32::MAX);
            self.high[lane] += product >> 32;
        }
    }

    /// Takes weights of at most 8.
    #[inline(always)]
    pub(super) fn weighted(&self, weights: [u32; 16]) -> u128 {
        let (mut low, mut high) = (0, 0);
        for (lane, weight) in weights.into_iter().enumerate() {
            low += self.low[lane] * u64::from(weight);
            high += self.high[lane] * u64::from(weight);
        }
        (u128::from(high) << 32) + u128::from(low)
    }
}

#[cold]
pub(super) fn too_many_for_a_cell() -> Error {
    Error::SelfCheck(SelfCheck::FullCell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_table_of_the_largest_counts_does_not_overflow() {
        let (mut products, most) = (Products::default(), Counts([u32::MAX; 16]));
        (0..12_870).for_each(|_| products.add(&most, &most));
        assert_eq!(products.weighted([8; 16]), 8 * 16 * 12_870 * u128::from(u32::MAX).pow(2));
    }
}
