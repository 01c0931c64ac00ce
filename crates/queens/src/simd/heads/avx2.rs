//! Heads in 256-bit registers. A byte holds four heads, which one shuffle can count.

use std::arch::x86_64::*;
use std::{array, ptr};

use super::{APART, Both, HeadLanes, MEMBERS, MOST_STEPS, Part, interleaved};
use crate::simd::features::Avx2;

#[repr(align(32))]
struct Orders([[u32; 8]; 256]);

/// For each set of lanes to keep, the order that moves them to the front.
static ORDERS: Orders = {
    let (mut orders, mut kept) = ([[0; 8]; 256], 0);
    while kept < 256 {
        let (mut rest, mut lane) = (kept as u32, 0);
        while rest != 0 {
            orders[kept][lane] = rest.trailing_zeros();
            (rest, lane) = (rest & (rest - 1), lane + 1);
        }
        kept += 1;
    }
    Orders(orders)
};

impl HeadLanes for Avx2 {
    const GROUP: usize = 32;
    const STEP: usize = 8;
    const STEPS: usize = 4;
    const BATCHES: usize = 255 / (2 * Self::STEPS * 4);

    type Part = u32;
    type Group = Both<[__m256i; 4]>;
    /// For each four heads.
    type Planes = [Both<__m256i>; 2];
    type Rows = __m256i;
    /// A factor of 0 or 1 for each byte, in the order of [`Self::add_to`].
    type Members = __m256i;
    /// Each half has a byte for each member.
    type Vector = __m256i;

    fn bits(diagonals: Both<usize>) -> Both<u32> {
        diagonals.map(interleaved)
    }

    #[inline(always)]
    fn group(self, heads: &[u32], _: usize) -> Self::Group {
        let from = heads[..u32::SPAN].as_ptr();
        // SAFETY: each read covers 32 of a part's 64 entries in the span, and any bits make a vector.
        unsafe { [ptr::read_unaligned(from.cast()), ptr::read_unaligned(from.add(APART).cast())] }
    }

    #[inline(always)]
    fn keep(
        self,
        [rising, falling]: &Self::Group,
        _: usize,
        square: &[u32; 4],
        to: &mut [u32],
    ) -> usize {
        let (to, mut count) = (to[..u32::SPAN].as_mut_ptr(), 0);
        // SAFETY: `self` proves AVX2. Each store covers 8 of a part's 64 entries in the span.
        unsafe {
            let up = _mm256_set1_epi32(square[0] as i32);
            let down = _mm256_set1_epi32(square[1] as i32);
            for (&rising, &falling) in rising.iter().zip(falling) {
                let held = _mm256_or_si256(
                    _mm256_andnot_si256(rising, up),
                    _mm256_andnot_si256(falling, down),
                );
                let safe = _mm256_cmpeq_epi32(held, self.zero());
                let kept = _mm256_movemask_ps(_mm256_castsi256_ps(safe)) as usize;
                let order = _mm256_loadu_si256(ORDERS.0[kept].as_ptr().cast());
                let rising = _mm256_permutevar8x32_epi32(rising, order);
                let falling = _mm256_permutevar8x32_epi32(falling, order);
                _mm256_storeu_si256(to.add(count).cast(), rising);
                _mm256_storeu_si256(to.add(APART + count).cast(), falling);
                count += kept.count_ones() as usize;
            }
        }
        count
    }

    #[inline(always)]
    fn no_planes(self) -> Self::Planes {
        [[self.zero(); 2]; 2]
    }

    #[inline(always)]
    fn transpose<const N: usize>(self, heads: &[u32], to: &mut [Self::Planes; MOST_STEPS]) {
        let to = to[..N].as_flattened_mut();
        for way in 0..2 {
            if N == 1 {
                for (four, to) in to.iter_mut().enumerate() {
                    to[way] = self.transpose_one(&heads[way * APART + 4 * four..][..4]);
                }
            } else {
                for (to, planes) in
                    to.iter_mut().zip(self.transpose_eight(&heads[way * APART..], 2 * N))
                {
                    to[way] = planes;
                }
            }
        }
    }

    #[inline(always)]
    fn rows(self, rows: [Option<u8>; MEMBERS]) -> __m256i {
        // A shuffle gives zero for an index whose top bit is set.
        let bytes: [u8; 32] = array::from_fn(|at| rows[member_at(at % 16)].unwrap_or(u8::MAX));
        // SAFETY: `self` proves AVX2, and the bytes are one readable vector.
        unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) }
    }

    #[inline(always)]
    fn safe(self, planes: &Self::Planes, column: usize, rows: &[__m256i; 2]) -> [__m256i; 2] {
        let (up, down) = (column % 16, 15 - column % 16);
        let [[a, b], [c, d]] = planes;
        let [a, b, c, d] = [a, b, c, d].map(|plane| ptr::from_ref(plane).cast::<__m128i>());
        // SAFETY: `self` proves AVX2. Each read takes 16 of a vector's 32 bytes, from the 16th at most.
        unsafe {
            let rising = _mm256_loadu2_m128i(a.byte_add(up), c.byte_add(up));
            let falling = _mm256_loadu2_m128i(b.byte_add(down), d.byte_add(down));
            let by_row = _mm256_and_si256(rising, falling);
            [_mm256_shuffle_epi8(by_row, rows[0]), _mm256_shuffle_epi8(by_row, rows[1])]
        }
    }

    #[inline(always)]
    fn zero(self) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_setzero_si256() }
    }

    #[inline(always)]
    fn count_both(self, counts: __m256i, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let ones = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let ones = _mm256_broadcastsi128_si256(ones);
            _mm256_add_epi8(counts, _mm256_shuffle_epi8(ones, _mm256_and_si256(a, b)))
        }
    }

    #[inline(always)]
    fn members(self, chosen: [bool; MEMBERS]) -> __m256i {
        let factors: [u8; 32] = array::from_fn(|at| chosen[member_at(at / 2)].into());
        // SAFETY: `self` proves AVX2, and the factors are one readable vector.
        unsafe { _mm256_loadu_si256(factors.as_ptr().cast()) }
    }

    #[inline(always)]
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: __m256i, factors: __m256i) {
        // SAFETY: `self` proves AVX2, and the totals are two vectors to read and write.
        unsafe {
            // A member's two bytes go side by side.
            let order = _mm_setr_epi8(0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15);
            let counts = _mm256_permute4x64_epi64::<0b11_01_10_00>(counts);
            let counts = _mm256_shuffle_epi8(counts, _mm256_broadcastsi128_si256(order));
            let sums = _mm256_maddubs_epi16(counts, factors);
            let low = _mm256_and_si256(sums, _mm256_set1_epi32(0xffff));
            let high = _mm256_srli_epi32::<16>(sums);
            let to = totals.as_mut_ptr().cast::<__m256i>();
            _mm256_storeu_si256(to, _mm256_add_epi32(_mm256_loadu_si256(to), low));
            _mm256_storeu_si256(to.add(1), _mm256_add_epi32(_mm256_loadu_si256(to.add(1)), high));
        }
    }
}

/// The member that has a byte of a half. In this order, m and m + 8 come to share the 32-bit lane m.
fn member_at(byte: usize) -> usize {
    byte % 2 * 8 + byte / 2
}

impl Avx2 {
    /// The planes of four heads: each is copied to every lane, and shifted by the lane's number.
    #[inline(always)]
    fn transpose_one(self, heads: &[u32]) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
            let mut planes = _mm256_setzero_si256();
            for &head in heads {
                let shifted = _mm256_srlv_epi32(_mm256_set1_epi32(head as i32), lanes);
                let bits = _mm256_and_si256(shifted, _mm256_set1_epi8(1));
                planes = _mm256_add_epi8(_mm256_add_epi8(planes, planes), bits);
            }
            planes
        }
    }

    /// The planes of eight fours, for the cost of three. Four s has heads s, s + `apart`, and so on.
    #[inline(always)]
    fn transpose_eight(self, heads: &[u32], apart: usize) -> [__m256i; 8] {
        // SAFETY: `self` proves AVX2, and each load covers a slice of 8 lanes.
        unsafe {
            let mut v = [_mm256_setzero_si256(); 4];
            for (i, v) in v.iter_mut().enumerate() {
                *v = _mm256_loadu_si256(heads[i * apart..][..8].as_ptr().cast());
            }
            // Within each nibble, exchange the number of the vector with the number of the bit.
            for (a, b, by, mask) in
                [(0, 1, 1, 0x55), (2, 3, 1, 0x55), (0, 2, 2, 0x33), (1, 3, 2, 0x33)]
            {
                let by = _mm_cvtsi32_si128(by);
                let differing = _mm256_xor_si256(_mm256_srl_epi32(v[a], by), v[b]);
                let moved = _mm256_and_si256(differing, _mm256_set1_epi8(mask));
                v[a] = _mm256_xor_si256(v[a], _mm256_sll_epi32(moved, by));
                v[b] = _mm256_xor_si256(v[b], moved);
            }
            // Then bring the lanes of each four together, and give each nibble a byte.
            let (a, b) = (_mm256_unpacklo_epi32(v[0], v[1]), _mm256_unpacklo_epi32(v[2], v[3]));
            let (c, d) = (_mm256_unpackhi_epi32(v[0], v[1]), _mm256_unpackhi_epi32(v[2], v[3]));
            (v[0], v[1]) = (_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
            (v[2], v[3]) = (_mm256_unpacklo_epi64(c, d), _mm256_unpackhi_epi64(c, d));
            let mut fours = [_mm256_setzero_si256(); 8];
            for four in 0..4 {
                let low = _mm256_and_si256(v[four], _mm256_set1_epi8(15));
                let high = _mm256_and_si256(_mm256_srli_epi32::<4>(v[four]), _mm256_set1_epi8(15));
                fours[four] = _mm256_permute2x128_si256::<0x20>(low, high);
                fours[four + 4] = _mm256_permute2x128_si256::<0x31>(low, high);
            }
            fours
        }
    }
}
