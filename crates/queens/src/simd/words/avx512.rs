//! Words with AVX-512: one 512-bit register for a vector or a set.

use std::arch::x86_64::*;

use super::{Bits, LANES, Sources, WordLanes};
use crate::simd::features::Avx512;

impl WordLanes for Avx512 {
    const WORDS: usize = 32;
    const SHARING: usize = 32;
    const COUNTS_CHEAPLY: bool = true;

    type Vector = __m512i;
    type Choice = __mmask32;
    /// 1 + 2^gap and 2^(16 − gap): the low half of one product and the high half of the other do the shifts.
    type Gap = [__m512i; 2];
    type Set = __m512i;

    #[inline(always)]
    fn load(self, from: &[u16]) -> __m512i {
        // SAFETY: `self` proves AVX-512 F, and the words are 64 readable bytes.
        unsafe { _mm512_loadu_si512(from[..32].as_ptr().cast()) }
    }

    #[inline(always)]
    fn xor(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 F and BW.
        unsafe { _mm512_xor_si512(a, b) }
    }

    #[inline(always)]
    fn without(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 F and BW.
        unsafe { _mm512_andnot_si512(b, a) }
    }

    #[inline(always)]
    fn min(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 F and BW.
        unsafe { _mm512_min_epu16(a, b) }
    }

    #[inline(always)]
    fn lowest_bit(self, value: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 F and BW.
        unsafe { _mm512_and_si512(value, _mm512_sub_epi16(_mm512_setzero_si512(), value)) }
    }

    #[inline(always)]
    fn gap(self, distance: u32) -> Self::Gap {
        // SAFETY: `self` proves AVX-512 F and BW.
        unsafe {
            [
                _mm512_set1_epi16((1 + (1 << distance)) as i16),
                _mm512_set1_epi16((1 << (16 - distance)) as i16),
            ]
        }
    }

    #[inline(always)]
    fn spread(self, bit: __m512i, [up, down]: Self::Gap) -> __m512i {
        // SAFETY: `self` proves AVX-512 F and BW.
        unsafe { _mm512_or_si512(_mm512_mullo_epi16(bit, up), _mm512_mulhi_epu16(bit, down)) }
    }

    #[inline(always)]
    fn nonzero(self, value: __m512i) -> (__mmask32, usize) {
        // SAFETY: `self` proves BW.
        let chosen = unsafe { _mm512_test_epi16_mask(value, value) };
        (chosen, chosen.count_ones() as usize)
    }

    /// Compressing straight to memory is very slow on Zen 4.
    #[inline(always)]
    fn pack(self, value: __m512i, chosen: __mmask32, to: &mut [u16; LANES]) {
        // SAFETY: `self` proves VBMI2, and the words are 64 writable bytes.
        unsafe {
            let packed = _mm512_mask_compress_epi16(value, chosen, value);
            _mm512_storeu_si512(to.as_mut_ptr().cast(), packed);
        }
    }

    #[inline(always)]
    fn join_disjoint(self, word: u64, others: &Bits, to: &mut Bits) -> usize {
        // SAFETY: `self` proves AVX-512 F, and `to` is 64 writable bytes.
        unsafe {
            let (word, others) = (_mm512_set1_epi64(word as i64), self.load_bits(others));
            let (kept, joined) =
                (_mm512_testn_epi64_mask(word, others), _mm512_or_si512(word, others));
            _mm512_storeu_si512(
                to.as_mut_ptr().cast(),
                _mm512_mask_compress_epi64(joined, kept, joined),
            );
            kept.count_ones() as usize
        }
    }

    #[inline(always)]
    fn load_bits(self, from: &Bits) -> __m512i {
        // SAFETY: `self` proves AVX-512 F, and the words are 64 readable bytes.
        unsafe { _mm512_loadu_si512(from.as_ptr().cast()) }
    }

    #[inline(always)]
    fn both(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 F and BW.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn either(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 F and BW.
        unsafe { _mm512_xor_si512(a, b) }
    }

    #[inline(always)]
    fn count_bits(self, value: __m512i) -> __m512i {
        // SAFETY: `self` proves BITALG.
        unsafe { _mm512_popcnt_epi8(value) }
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 F and BW.
        unsafe { _mm512_adds_epu8(a, b) }
    }

    #[inline(always)]
    fn has_full_byte(self, value: __m512i) -> bool {
        // SAFETY: `self` proves BW.
        unsafe { _mm512_cmpeq_epi8_mask(value, _mm512_set1_epi8(-1)) != 0 }
    }

    #[inline(always)]
    fn add_counts(self, counts: __m512i, sources: &Sources, totals: &mut [u32; LANES]) {
        // SAFETY: `self` proves VBMI, the sources are two vectors to read and the totals two to write.
        unsafe {
            let (one, mut sums) = (_mm512_set1_epi8(1), _mm512_setzero_si512());
            for sources in sources {
                let sources = _mm512_loadu_si512(sources.as_ptr().cast());
                let bytes =
                    _mm512_maskz_permutexvar_epi8(!_mm512_movepi8_mask(sources), sources, counts);
                sums = _mm512_add_epi16(sums, _mm512_maddubs_epi16(bytes, one));
            }
            let low = _mm512_cvtepu16_epi32(_mm512_castsi512_si256(sums));
            let high = _mm512_cvtepu16_epi32(_mm512_extracti64x4_epi64::<1>(sums));
            for (half, sums) in [low, high].into_iter().enumerate() {
                let to = totals[16 * half..].as_mut_ptr().cast();
                _mm512_storeu_si512(to, _mm512_add_epi32(_mm512_loadu_si512(to), sums));
            }
        }
    }
}
