//! Heads in 256-bit registers. A byte holds four heads, which one shuffle can count.

use std::arch::x86_64::*;
use std::array;

use super::{Both, HeadLanes, MEMBERS, STEPS, padded_len};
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
    const WIDTH: usize = 8;
    const STEP: usize = 4;
    const HEADS_IN_A_BYTE: usize = 4;

    type Holders = Both<__m256i>;
    /// Members m and m + 8 share the 32-bit lane m.
    type Bytes = __m256i;

    /// In this order, bit m of each byte of a head belongs in the 32-bit lane m of its holders.
    #[inline(always)]
    fn bit(diagonal: usize) -> u32 {
        1 << (diagonal % 4 * 8 + diagonal / 4)
    }

    #[inline(always)]
    fn extend(self, heads: Both<&[u32]>, square: &Both<u32>, to: Both<&mut [u32]>) -> usize {
        let (len, mut at, mut count) = (padded_len(heads, &to, 8), 0, 0);
        // SAFETY: `self` proves AVX2. All four slices have `len` lanes, a multiple of 8, and each
        // access covers 8 from `at` or from `count`, which is never the larger.
        unsafe {
            let up = _mm256_set1_epi32(square[0] as i32);
            let down = _mm256_set1_epi32(square[1] as i32);
            while at < len {
                let rising = _mm256_loadu_si256(heads[0].as_ptr().add(at).cast());
                let falling = _mm256_loadu_si256(heads[1].as_ptr().add(at).cast());
                let held =
                    _mm256_or_si256(_mm256_and_si256(rising, up), _mm256_and_si256(falling, down));
                let safe = _mm256_cmpeq_epi32(held, _mm256_setzero_si256());
                let kept = _mm256_movemask_ps(_mm256_castsi256_ps(safe)) as usize;
                let order = _mm256_loadu_si256(ORDERS.0[kept].as_ptr().cast());
                let rising = _mm256_permutevar8x32_epi32(_mm256_or_si256(rising, up), order);
                let falling = _mm256_permutevar8x32_epi32(_mm256_or_si256(falling, down), order);
                _mm256_storeu_si256(to[0].as_mut_ptr().add(count).cast(), rising);
                _mm256_storeu_si256(to[1].as_mut_ptr().add(count).cast(), falling);
                (at, count) = (at + 8, count + kept.count_ones() as usize);
            }
        }
        count
    }

    #[inline(always)]
    fn no_holders(self) -> Both<__m256i> {
        // SAFETY: `self` proves AVX2.
        [unsafe { _mm256_setzero_si256() }; 2]
    }

    #[inline(always)]
    fn transpose<const N: usize>(self, heads: Both<&[u32]>, to: &mut [Both<__m256i>; STEPS]) {
        for way in 0..2 {
            if N <= 3 {
                for (step, to) in to[..N].iter_mut().enumerate() {
                    to[way] = self.transpose_one(&heads[way][4 * step..][..4]);
                }
            } else {
                for (to, holders) in to[..N].iter_mut().zip(self.transpose_eight(heads[way], N)) {
                    to[way] = holders;
                }
            }
        }
    }

    #[inline(always)]
    fn bytes(self, members: &[[u8; 2]; MEMBERS]) -> __m256i {
        let words: [_; MEMBERS] = array::from_fn(|word| members[word % 2 * 8 + word / 2]);
        // SAFETY: `self` proves AVX2, and the words are 32 readable bytes.
        unsafe { _mm256_loadu_si256(words.as_ptr().cast()) }
    }

    #[inline(always)]
    fn attackers(self, holders: &Both<__m256i>, first: Both<u8>, rows: __m256i) -> __m256i {
        let (up, down) = (usize::from(first[0].min(16)), usize::from(first[1].min(16)));
        // SAFETY: `self` proves AVX2. Each read takes 16 of a vector's 32 bytes, from the 16th at most.
        unsafe {
            let rising = _mm_loadu_si128((&raw const holders[0]).byte_add(up).cast());
            let falling = _mm_loadu_si128((&raw const holders[1]).byte_add(down).cast());
            _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_or_si128(rising, falling)), rows)
        }
    }

    #[inline(always)]
    fn swap_rows(self, bytes: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let order = _mm_setr_epi8(1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14);
            _mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(order))
        }
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn count_neither(self, counts: __m256i, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let zeros = _mm_setr_epi8(4, 3, 3, 2, 3, 2, 2, 1, 3, 2, 2, 1, 2, 1, 1, 0);
            let zeros = _mm256_broadcastsi128_si256(zeros);
            _mm256_add_epi8(counts, _mm256_shuffle_epi8(zeros, _mm256_or_si256(a, b)))
        }
    }

    #[inline(always)]
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: __m256i, factors: __m256i) {
        // SAFETY: `self` proves AVX2, and the totals are two vectors to read and write.
        unsafe {
            let sums = _mm256_maddubs_epi16(counts, factors);
            let low = _mm256_and_si256(sums, _mm256_set1_epi32(0xffff));
            let high = _mm256_srli_epi32::<16>(sums);
            let to = totals.as_mut_ptr().cast::<__m256i>();
            _mm256_storeu_si256(to, _mm256_add_epi32(_mm256_loadu_si256(to), low));
            _mm256_storeu_si256(to.add(1), _mm256_add_epi32(_mm256_loadu_si256(to.add(1)), high));
        }
    }
}

impl Avx2 {
    /// The holders among four heads: each is copied to every lane, and shifted by the lane's number.
    #[inline(always)]
    fn transpose_one(self, heads: &[u32]) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
            let mut holders = _mm256_setzero_si256();
            for &head in heads {
                let shifted = _mm256_srlv_epi32(_mm256_set1_epi32(head as i32), lanes);
                let bits = _mm256_and_si256(shifted, _mm256_set1_epi8(1));
                holders = _mm256_add_epi8(_mm256_add_epi8(holders, holders), bits);
            }
            holders
        }
    }

    /// The holders of eight steps, for the cost of three. Step s takes heads s, s + `apart`, and so on.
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
            // Then bring each step's four lanes together, and give each nibble a byte.
            let (a, b) = (_mm256_unpacklo_epi32(v[0], v[1]), _mm256_unpacklo_epi32(v[2], v[3]));
            let (c, d) = (_mm256_unpackhi_epi32(v[0], v[1]), _mm256_unpackhi_epi32(v[2], v[3]));
            (v[0], v[1]) = (_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
            (v[2], v[3]) = (_mm256_unpacklo_epi64(c, d), _mm256_unpackhi_epi64(c, d));
            let mut steps = [_mm256_setzero_si256(); 8];
            for step in 0..4 {
                let low = _mm256_and_si256(v[step], _mm256_set1_epi8(15));
                let high = _mm256_and_si256(_mm256_srli_epi32::<4>(v[step]), _mm256_set1_epi8(15));
                steps[step] = _mm256_permute2x128_si256::<0x20>(low, high);
                steps[step + 4] = _mm256_permute2x128_si256::<0x31>(low, high);
            }
            steps
        }
    }
}
