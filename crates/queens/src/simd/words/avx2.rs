//! Words on x86-64: one 256-bit register for a vector, and two for a set.

use std::arch::x86_64::*;

use super::{Bits, LANES, PACK_SHUFFLES, Sources, WordLanes};
use crate::simd::features::Avx2;

/// A byte shuffle reads only its own half of a register, so each half of the source has its own.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    from_low: __m256i,
    from_high: __m256i,
}

impl WordLanes for Avx2 {
    const WORDS: usize = 16;
    const SHARING: usize = 8;
    const COUNTS_CHEAPLY: bool = false;

    type Vector = __m256i;
    type Choice = Choice;
    /// 1 + 2^gap, a multiplier that does a shift and an or, and the gap as a shift count.
    type Gap = (__m256i, __m128i);
    type Set = [__m256i; 2];

    #[inline(always)]
    fn load(self, from: &[u16]) -> __m256i {
        // SAFETY: `self` proves AVX2, and the words are 32 readable bytes.
        unsafe { _mm256_loadu_si256(from[..16].as_ptr().cast()) }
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
        unsafe {
            (_mm256_set1_epi16((1 + (1 << distance)) as i16), _mm_cvtsi32_si128(distance as i32))
        }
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
    fn pack(self, value: __m256i, choice: Choice, to: &mut [u16; LANES]) {
        // SAFETY: `self` proves AVX2, and the words are over 32 writable bytes.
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
    fn load_bits(self, from: &Bits) -> Self::Set {
        // SAFETY: `self` proves AVX2, and each load reads 4 of the 8 words.
        unsafe {
            [
                _mm256_loadu_si256(from.as_ptr().cast()),
                _mm256_loadu_si256(from[4..].as_ptr().cast()),
            ]
        }
    }

    #[inline(always)]
    fn both(self, a: Self::Set, b: Self::Set) -> Self::Set {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_and_si256(a[0], b[0]), _mm256_and_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn either(self, a: Self::Set, b: Self::Set) -> Self::Set {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_xor_si256(a[0], b[0]), _mm256_xor_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn count_bits(self, mut value: Self::Set) -> Self::Set {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let ones = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let (ones, nibble) = (_mm256_broadcastsi128_si256(ones), _mm256_set1_epi8(15));
            for half in &mut value {
                let low = _mm256_shuffle_epi8(ones, _mm256_and_si256(*half, nibble));
                let high = _mm256_and_si256(_mm256_srli_epi16::<4>(*half), nibble);
                *half = _mm256_add_epi8(low, _mm256_shuffle_epi8(ones, high));
            }
        }
        value
    }

    #[inline(always)]
    fn add(self, a: Self::Set, b: Self::Set) -> Self::Set {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_adds_epu8(a[0], b[0]), _mm256_adds_epu8(a[1], b[1])] }
    }

    #[inline(always)]
    fn has_full_byte(self, [low, high]: Self::Set) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let full = _mm256_cmpeq_epi8(_mm256_max_epu8(low, high), _mm256_set1_epi8(-1));
            _mm256_movemask_epi8(full) != 0
        }
    }

    #[inline(always)]
    fn add_counts(self, counts: Self::Set, sources: &Sources, totals: &mut [u32; LANES]) {
        for (half, counts) in counts.into_iter().enumerate() {
            // SAFETY: `self` proves AVX2. A half has 32 bytes of each array of sources, and 16 totals.
            unsafe {
                let (one, mut sums) = (_mm256_set1_epi8(1), _mm256_setzero_si256());
                for sources in sources {
                    let sources = _mm256_loadu_si256(sources[32 * half..].as_ptr().cast());
                    let bytes = _mm256_shuffle_epi8(counts, sources);
                    sums = _mm256_add_epi16(sums, _mm256_maddubs_epi16(bytes, one));
                }
                let low = _mm256_cvtepu16_epi32(_mm256_castsi256_si128(sums));
                let high = _mm256_cvtepu16_epi32(_mm256_extracti128_si256::<1>(sums));
                for (quarter, sums) in [low, high].into_iter().enumerate() {
                    let to = totals[16 * half + 8 * quarter..].as_mut_ptr().cast();
                    _mm256_storeu_si256(to, _mm256_add_epi32(_mm256_loadu_si256(to), sums));
                }
            }
        }
    }
}
