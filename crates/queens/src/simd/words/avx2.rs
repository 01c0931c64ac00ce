//! Words on x86-64: one 256-bit register a vector.

use std::arch::x86_64::*;

use super::{Bits, LANES, PACK_SHUFFLES, Sources, WordLanes, Words};
use crate::simd::features::Avx2;

/// A byte shuffle reads only its own half of a register, so each half of the source has its own.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    from_low: __m256i,
    from_high: __m256i,
}

impl WordLanes for Avx2 {
    type Vector = __m256i;
    type Choice = Choice;
    /// 1 + 2^gap, a multiplier that does a shift and an or, and the gap as a shift count.
    type Gap = (__m256i, __m128i);

    #[inline(always)]
    fn splat(self, value: u16) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_set1_epi16(value as i16) }
    }

    #[inline(always)]
    fn load(self, from: &Words) -> __m256i {
        // SAFETY: `self` proves AVX2, and the words are 32 readable bytes.
        unsafe { _mm256_loadu_si256(from.as_ptr().cast()) }
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    fn without(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_andnot_si256(b, a) }
    }

    #[inline(always)]
    fn min(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_min_epu16(a, b) }
    }

    #[inline(always)]
    fn lowest_bit(self, value: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_and_si256(value, _mm256_sub_epi16(_mm256_setzero_si256(), value)) }
    }

    #[inline(always)]
    fn gap(self, distance: u32) -> Self::Gap {
        // SAFETY: `self` proves AVX2.
        (self.splat(1 + (1 << distance)), unsafe { _mm_cvtsi32_si128(distance as i32) })
    }

    #[inline(always)]
    fn spread(self, bit: __m256i, (up, gap): Self::Gap) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_or_si256(_mm256_mullo_epi16(bit, up), _mm256_srl_epi16(bit, gap)) }
    }

    #[inline(always)]
    fn nonzero(self, value: __m256i) -> (Choice, usize) {
        // SAFETY: `self` proves AVX2. A load starts at an odd entry of the 513, or up to 8 lanes
        // before it, and so stays within the entries on either side.
        unsafe {
            let zero = _mm256_cmpeq_epi16(value, _mm256_setzero_si256());
            let dropped = _mm256_movemask_epi8(_mm256_packs_epi16(zero, zero)) as u32;
            let (low, high) = (dropped as u8, (dropped >> 24) as u8);
            let shuffle = |dropped: u8| PACK_SHUFFLES.as_ptr().add(2 * usize::from(dropped) + 1);
            let after_low = shuffle(high).cast::<u16>().sub(low.count_zeros() as usize);
            let from_low = _mm256_loadu_si256(shuffle(low).cast());
            (
                Choice { from_low, from_high: _mm256_loadu_si256(after_low.cast()) },
                dropped.count_zeros() as usize / 2,
            )
        }
    }

    #[inline(always)]
    fn pack(self, value: __m256i, choice: Choice, to: &mut Words) {
        // SAFETY: `self` proves AVX2, and the words are 32 writable bytes.
        unsafe {
            let low = _mm256_shuffle_epi8(value, choice.from_low);
            let high = _mm256_shuffle_epi8(
                _mm256_permute2x128_si256::<0x11>(value, value),
                choice.from_high,
            );
            _mm256_storeu_si256(to.as_mut_ptr().cast(), _mm256_or_si256(low, high));
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, address: *const T) {
        // SAFETY: `self` proves SSE, and a prefetch neither reads nor faults, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }

    #[inline(always)]
    fn load_bits(self, from: &Bits) -> __m256i {
        // SAFETY: `self` proves AVX2, and the words are 32 readable bytes.
        unsafe { _mm256_loadu_si256(from.as_ptr().cast()) }
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn count_bits(self, value: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let ones = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let nibble = _mm256_set1_epi8(15);
            let low = _mm256_shuffle_epi8(ones, _mm256_and_si256(value, nibble));
            let high =
                _mm256_shuffle_epi8(ones, _mm256_and_si256(_mm256_srli_epi16::<4>(value), nibble));
            _mm256_add_epi16(low, high)
        }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi16(a, b) }
    }

    #[inline(always)]
    fn add_counts(self, counts: __m256i, sources: &Sources, totals: &mut [u32; LANES]) {
        // SAFETY: `self` proves AVX2, the sources are two vectors to read and the totals two to write.
        unsafe {
            let first = _mm256_shuffle_epi8(counts, _mm256_loadu_si256(sources[0].as_ptr().cast()));
            let second =
                _mm256_shuffle_epi8(counts, _mm256_loadu_si256(sources[1].as_ptr().cast()));
            let one = _mm256_set1_epi8(1);
            let sums = _mm256_add_epi16(
                _mm256_maddubs_epi16(first, one),
                _mm256_maddubs_epi16(second, one),
            );
            let low = _mm256_cvtepu16_epi32(_mm256_castsi256_si128(sums));
            let high = _mm256_cvtepu16_epi32(_mm256_extracti128_si256::<1>(sums));
            let to = totals.as_mut_ptr().cast::<__m256i>();
            _mm256_storeu_si256(to, _mm256_add_epi32(_mm256_loadu_si256(to), low));
            _mm256_storeu_si256(to.add(1), _mm256_add_epi32(_mm256_loadu_si256(to.add(1)), high));
        }
    }
}
