//! Heads in 512-bit registers. A step is two groups of eight heads.

use std::arch::x86_64::*;

use super::{Both, HeadLanes, MEMBERS, STEPS, padded_len};
use crate::simd::features::Avx512;

/// Gathers the same byte of eight heads in each 64-bit lane: four lanes for each half.
const BY_BYTE: [u8; 64] = {
    let (mut order, mut at) = ([0; 64], 0);
    while at < 64 {
        order[at] = (at / 32 * 32 + at % 8 * 4 + at / 8 % 4) as u8;
        at += 1;
    }
    order
};

/// As the bytes of an affine transformation, this turns a 64-bit lane's 8 × 8 bits on their side.
const ONE_BIT_A_BYTE: i64 = 0x8040_2010_0804_0201_u64 as i64;

/// The truth table of "none of the three".
const NEITHER: i32 = 0x01;

impl HeadLanes for Avx512 {
    const WIDTH: usize = 16;
    const STEP: usize = 16;
    const HEADS_IN_A_BYTE: usize = 8;

    type Holders = Both<__m512i>;
    /// Member m has the 32-bit lane m: both its rows for one group, and then for the other.
    type Bytes = __m512i;

    #[inline(always)]
    fn extend(self, heads: Both<&[u32]>, square: &Both<u32>, to: Both<&mut [u32]>) -> usize {
        let (len, mut at, mut count) = (padded_len(heads, &to, 16), 0, 0);
        // SAFETY: `self` proves AVX-512 F. All four slices have `len` lanes, a multiple of 16, and
        // each access covers 16 from `at` or from `count`, which is never the larger.
        unsafe {
            let up = _mm512_set1_epi32(square[0] as i32);
            let down = _mm512_set1_epi32(square[1] as i32);
            while at < len {
                let rising = _mm512_loadu_si512(heads[0].as_ptr().add(at).cast());
                let falling = _mm512_loadu_si512(heads[1].as_ptr().add(at).cast());
                let kept = _mm512_mask_testn_epi32_mask(
                    _mm512_testn_epi32_mask(rising, up),
                    falling,
                    down,
                );
                // Compressing straight to memory is very slow on Zen 4.
                let (rising, falling) =
                    (_mm512_or_si512(rising, up), _mm512_or_si512(falling, down));
                let rising = _mm512_mask_compress_epi32(rising, kept, rising);
                let falling = _mm512_mask_compress_epi32(falling, kept, falling);
                _mm512_storeu_si512(to[0].as_mut_ptr().add(count).cast(), rising);
                _mm512_storeu_si512(to[1].as_mut_ptr().add(count).cast(), falling);
                (at, count) = (at + 16, count + kept.count_ones() as usize);
            }
        }
        count
    }

    #[inline(always)]
    fn no_holders(self) -> Both<__m512i> {
        // SAFETY: `self` proves AVX-512 F.
        [unsafe { _mm512_setzero_si512() }; 2]
    }

    #[inline(always)]
    fn transpose<const N: usize>(self, heads: Both<&[u32]>, to: &mut [Both<__m512i>; STEPS]) {
        // SAFETY: `self` proves VBMI and GFNI, and each load covers an array or a slice of 64 bytes.
        unsafe {
            let order = _mm512_loadu_si512(BY_BYTE.as_ptr().cast());
            let bits = _mm512_set1_epi64(ONE_BIT_A_BYTE);
            for (step, to) in to[..N].iter_mut().enumerate() {
                for way in 0..2 {
                    let heads = _mm512_loadu_si512(heads[way][16 * step..][..16].as_ptr().cast());
                    to[way] = _mm512_gf2p8affine_epi64_epi8::<0>(
                        bits,
                        _mm512_permutexvar_epi8(order, heads),
                    );
                }
            }
        }
    }

    #[inline(always)]
    fn bytes(self, members: &[[u8; 2]; MEMBERS]) -> __m512i {
        let lanes = members.map(|rows| [rows; 2]);
        // SAFETY: `self` proves AVX-512 F, and the lanes are 64 readable bytes.
        unsafe { _mm512_loadu_si512(lanes.as_ptr().cast()) }
    }

    #[inline(always)]
    fn attackers(self, holders: &Both<__m512i>, first: Both<u8>, rows: __m512i) -> __m512i {
        // SAFETY: `self` proves BW and VBMI.
        unsafe {
            // The second group has its holders in the upper 32 bytes.
            let rows = _mm512_add_epi8(rows, _mm512_set1_epi32(0x2020_0000));
            let up = _mm512_add_epi8(rows, _mm512_set1_epi8(first[0] as i8));
            let down = _mm512_add_epi8(rows, _mm512_set1_epi8(first[1] as i8));
            _mm512_or_si512(
                _mm512_permutexvar_epi8(up, holders[0]),
                _mm512_permutexvar_epi8(down, holders[1]),
            )
        }
    }

    #[inline(always)]
    fn swap_rows(self, bytes: __m512i) -> __m512i {
        // SAFETY: `self` proves BW.
        unsafe {
            let order = _mm_setr_epi8(1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14);
            _mm512_shuffle_epi8(bytes, _mm512_broadcast_i32x4(order))
        }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 F.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn count_neither(self, counts: __m512i, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves BW and BITALG.
        unsafe {
            _mm512_add_epi8(
                counts,
                _mm512_popcnt_epi8(_mm512_ternarylogic_epi64::<NEITHER>(b, a, a)),
            )
        }
    }

    #[inline(always)]
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: __m512i, factors: __m512i) {
        // SAFETY: `self` proves VNNI, and the totals are one vector to read and write.
        unsafe {
            let to = totals.as_mut_ptr().cast();
            _mm512_storeu_si512(to, _mm512_dpbusd_epi32(_mm512_loadu_si512(to), counts, factors));
        }
    }
}
