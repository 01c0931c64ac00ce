//! Words with AVX-512: the vectors of AVX2, with a compress and a bit count of one instruction each.

use std::arch::x86_64::*;

use super::{Bits, LANES, Sources, WordLanes, Words};
use crate::simd::features::{Avx2, Avx512};

/// Defines operations as those of AVX2.
macro_rules! as_in_avx2 {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $output:ty)?;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) $(-> $output)? {
            self.avx2.$name($($argument),*)
        }
    )*};
}

impl WordLanes for Avx512 {
    type Vector = __m256i;
    type Choice = __mmask16;
    type Gap = <Avx2 as WordLanes>::Gap;

    as_in_avx2! {
        fn splat(value: u16) -> __m256i;
        fn load(from: &Words) -> __m256i;
        fn xor(a: __m256i, b: __m256i) -> __m256i;
        fn without(a: __m256i, b: __m256i) -> __m256i;
        fn min(a: __m256i, b: __m256i) -> __m256i;
        fn lowest_bit(value: __m256i) -> __m256i;
        fn gap(distance: u32) -> Self::Gap;
        fn spread(bit: __m256i, gap: Self::Gap) -> __m256i;
        fn load_bits(from: &Bits) -> __m256i;
        fn and(a: __m256i, b: __m256i) -> __m256i;
        fn add(a: __m256i, b: __m256i) -> __m256i;
        fn add_counts(counts: __m256i, sources: &Sources, totals: &mut [u32; LANES]);
    }

    #[inline(always)]
    fn prefetch<T>(self, address: *const T) {
        self.avx2.prefetch(address)
    }

    #[inline(always)]
    fn nonzero(self, value: __m256i) -> (__mmask16, usize) {
        // SAFETY: `self` proves BW and VL.
        let chosen = unsafe { _mm256_test_epi16_mask(value, value) };
        (chosen, chosen.count_ones() as usize)
    }

    #[inline(always)]
    fn pack(self, value: __m256i, chosen: __mmask16, to: &mut Words) {
        // SAFETY: `self` proves VBMI2 and VL, and the words are 32 writable bytes.
        unsafe {
            let packed = _mm256_mask_compress_epi16(value, chosen, value);
            _mm256_storeu_si256(to.as_mut_ptr().cast(), packed);
        }
    }

    #[inline(always)]
    fn count_bits(self, value: __m256i) -> __m256i {
        // SAFETY: `self` proves BITALG and VL.
        unsafe { _mm256_popcnt_epi8(value) }
    }
}
