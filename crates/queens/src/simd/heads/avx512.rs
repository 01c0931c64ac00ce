//! Heads in 512-bit registers. They are cut into 16-bit parts, so that two registers hold 64.

use std::arch::x86_64::*;

use super::{APART, Both, HeadLanes, MEMBERS, MOST_STEPS, Part};
use crate::simd::features::Avx512;

/// A vector whose byte `$at` is `$byte`.
macro_rules! bytes {
    (|$at:ident| $byte:expr) => {{
        let (mut bytes, mut $at) = ([0u8; 64], 0);
        while $at < 64 {
            bytes[$at] = $byte as u8;
            $at += 1;
        }
        // SAFETY: both types are 64 bytes, of which any values are valid.
        unsafe { std::mem::transmute::<[u8; 64], __m512i>(bytes) }
    }};
}

const NUMBERS: __m512i = bytes!(|at| at);
/// Of a part of 32 heads, the same byte of eight in each 64-bit lane.
const BY_BYTE: __m512i = bytes!(|at| at % 32 * 2 + at / 32);
/// As the input of an affine transformation, this turns the 8 × 8 bits of its matrix on their side.
const ONE_BIT_A_BYTE: __m512i = bytes!(|at| 1 << (at % 8));
/// After that, the four bytes of each bit in a 32-bit lane: from the lowest bit, and from the highest.
const BY_BIT: Both<__m512i> = [
    bytes!(|at| at / 32 * 32 + at % 4 * 8 + at / 4 % 8),
    bytes!(|at| (1 - at / 32) * 32 + at % 4 * 8 + 7 - at / 4 % 8),
];

/// Each column's bit in two 16-bit lanes, as a load can copy only 32 bits to every lane.
static COLUMNS: [u32; 16] = {
    let (mut bits, mut column) = ([0; 16], 0);
    while column < 16 {
        bits[column] = 0x0001_0001 << column;
        column += 1;
    }
    bits
};

pub(crate) struct Group {
    parts: [[__m512i; 2]; 4],
    /// In each 16-bit lane, the columns that a head leaves safe.
    safe: [__m512i; 2],
}

impl HeadLanes for Avx512 {
    const GROUP: usize = 64;
    const STEP: usize = 32;
    const STEPS: usize = 8;
    const BATCHES: usize = 1 << 16;

    type Part = u16;
    type Group = Group;
    /// In the order of the diagonals, the falling ones after a spare lane.
    type Planes = Both<[__m512i; 2]>;
    type Rows = (__m512i, __mmask16);
    type Members = __mmask16;
    /// A 32-bit lane for each member.
    type Vector = __m512i;

    /// Both ways then count up with the columns, so a shift gives a whole row.
    fn bits([rising, falling]: Both<usize>) -> Both<u32> {
        [1 << rising, 1 << (30 - falling)]
    }

    #[inline(always)]
    fn group(self, heads: &[u16], row: usize) -> Group {
        let from = heads[..u16::SPAN].as_ptr();
        let mut group = Group { parts: [[self.zero(); 2]; 4], safe: [self.zero(); 2] };
        // SAFETY: `self` proves VBMI2, and each load covers 32 of a part's 64 entries in the span.
        unsafe {
            let (up, down) = (_mm512_set1_epi16(row as i16), _mm512_set1_epi16(15 - row as i16));
            for half in 0..2 {
                for (part, to) in group.parts.iter_mut().enumerate() {
                    to[half] = _mm512_loadu_si512(from.add(part * APART + 32 * half).cast());
                }
                let [a, b, c, d] = &group.parts;
                let rising = _mm512_shrdv_epi16(a[half], b[half], up);
                group.safe[half] =
                    _mm512_and_si512(rising, _mm512_shrdv_epi16(c[half], d[half], down));
            }
        }
        group
    }

    /// One compress of the heads' numbers serves all the parts, and seldom are over half of them kept.
    #[inline(always)]
    fn keep(self, group: &Group, column: usize, _: &[u16; 4], to: &mut [u16]) -> usize {
        let to = to[..u16::SPAN].as_mut_ptr();
        // SAFETY: `self` proves BW and VBMI2, and each store covers 32 of a part's 64 entries in the span.
        unsafe {
            let bit = _mm512_set1_epi32(COLUMNS[column % 16] as i32);
            let low = _mm512_test_epi16_mask(group.safe[0], bit);
            let high = _mm512_test_epi16_mask(group.safe[1], bit);
            let kept = _mm512_kunpackd(high.into(), low.into());
            let numbers = _mm512_mask_compress_epi8(NUMBERS, kept, NUMBERS);
            let order = _mm512_cvtepu8_epi16(_mm512_castsi512_si256(numbers));
            for (part, &[a, b]) in group.parts.iter().enumerate() {
                _mm512_storeu_si512(
                    to.add(part * APART).cast(),
                    _mm512_permutex2var_epi16(a, order, b),
                );
            }
            if kept.count_ones() > 32 {
                let order = _mm512_cvtepu8_epi16(_mm512_extracti64x4_epi64::<1>(numbers));
                for (part, &[a, b]) in group.parts.iter().enumerate() {
                    let to = to.add(part * APART + 32);
                    _mm512_storeu_si512(to.cast(), _mm512_permutex2var_epi16(a, order, b));
                }
            }
            kept.count_ones() as usize
        }
    }

    #[inline(always)]
    fn no_planes(self) -> Self::Planes {
        [[self.zero(); 2]; 2]
    }

    #[inline(always)]
    fn transpose<const N: usize>(self, heads: &[u16], to: &mut [Self::Planes; MOST_STEPS]) {
        let from = heads[..3 * APART + 32 * N].as_ptr();
        for (step, to) in to[..N].iter_mut().enumerate() {
            for (part, [way, half]) in [[0, 0], [0, 1], [1, 1], [1, 0]].into_iter().enumerate() {
                // SAFETY: `self` proves VBMI and GFNI, and the load is within the slice above.
                to[way][half] = unsafe {
                    let words = _mm512_loadu_si512(from.add(part * APART + 32 * step).cast());
                    let bytes = _mm512_permutexvar_epi8(BY_BYTE, words);
                    let turned = _mm512_gf2p8affine_epi64_epi8::<0>(ONE_BIT_A_BYTE, bytes);
                    _mm512_permutexvar_epi8(BY_BIT[way], turned)
                };
            }
        }
    }

    #[inline(always)]
    fn rows(self, rows: [Option<u8>; MEMBERS]) -> Self::Rows {
        let lanes = rows.map(|row| u32::from(row.unwrap_or(0)));
        // SAFETY: `self` proves AVX-512 F, and the lanes are 64 readable bytes.
        let lanes = unsafe { _mm512_loadu_si512(lanes.as_ptr().cast()) };
        (lanes, self.members(rows.map(|row| row.is_some())))
    }

    #[inline(always)]
    fn safe(self, planes: &Self::Planes, column: usize, rows: &[Self::Rows; 2]) -> [__m512i; 2] {
        let (up, down) = (column % 16, 16 - column % 16);
        // SAFETY: `self` proves AVX-512 F. Each load takes 16 of 32 lanes, from the 16th at most.
        unsafe {
            let rising = _mm512_loadu_si512(planes[0].as_ptr().byte_add(4 * up));
            let falling = _mm512_loadu_si512(planes[1].as_ptr().byte_add(4 * down));
            let by_row = _mm512_and_si512(rising, falling);
            [
                _mm512_maskz_permutexvar_epi32(rows[0].1, rows[0].0, by_row),
                _mm512_maskz_permutexvar_epi32(rows[1].1, rows[1].0, by_row),
            ]
        }
    }

    #[inline(always)]
    fn zero(self) -> __m512i {
        // SAFETY: `self` proves AVX-512 F.
        unsafe { _mm512_setzero_si512() }
    }

    #[inline(always)]
    fn count_both(self, counts: __m512i, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves VPOPCNTDQ.
        unsafe { _mm512_add_epi32(counts, _mm512_popcnt_epi32(_mm512_and_si512(a, b))) }
    }

    #[inline(always)]
    fn members(self, chosen: [bool; MEMBERS]) -> __mmask16 {
        chosen.iter().rev().fold(0, |mask, &is_chosen| mask << 1 | u16::from(is_chosen))
    }

    #[inline(always)]
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: __m512i, chosen: __mmask16) {
        // SAFETY: `self` proves AVX-512 F, and the totals are one vector to read and write.
        unsafe {
            let to = totals.as_mut_ptr().cast();
            let old = _mm512_loadu_si512(to);
            _mm512_storeu_si512(to, _mm512_mask_add_epi32(old, chosen, old, counts));
        }
    }
}
