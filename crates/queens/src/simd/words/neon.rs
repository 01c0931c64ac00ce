//! Words on 64-bit Arm: two 128-bit registers for a vector, and four for a set.

use std::arch::aarch64::*;

use super::{Bits, LANES, PACK_SHUFFLES, Sources, WordLanes};
use crate::simd::features::Neon;

type Vector = [uint16x8_t; 2];

/// Each register is packed apart.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    shuffles: [uint8x16_t; 2],
    /// The lanes chosen in the first register: at most 8.
    low_count: usize,
}

impl WordLanes for Neon {
    const WORDS: usize = 16;
    const SHARING: usize = 8;
    const COUNTS_CHEAPLY: bool = true;

    type Vector = Vector;
    type Choice = Choice;
    /// A shift to the left, and its negative, which shifts to the right.
    type Gap = [int16x8_t; 2];
    type Set = [uint8x16_t; 4];

    #[inline(always)]
    fn load(self, from: &[u16]) -> Vector {
        // SAFETY: `self` proves NEON, and each load covers a slice of 8 words.
        unsafe { [vld1q_u16(from[..8].as_ptr()), vld1q_u16(from[8..16].as_ptr())] }
    }

    #[inline(always)]
    fn xor(self, a: Vector, b: Vector) -> Vector {
        // SAFETY: `self` proves NEON.
        unsafe { [0, 1].map(|i| veorq_u16(a[i], b[i])) }
    }

    #[inline(always)]
    fn without(self, a: Vector, b: Vector) -> Vector {
        // SAFETY: `self` proves NEON.
        unsafe { [0, 1].map(|i| vbicq_u16(a[i], b[i])) }
    }

    #[inline(always)]
    fn min(self, a: Vector, b: Vector) -> Vector {
        // SAFETY: `self` proves NEON.
        unsafe { [0, 1].map(|i| vminq_u16(a[i], b[i])) }
    }

    #[inline(always)]
    fn lowest_bit(self, value: Vector) -> Vector {
        // SAFETY: `self` proves NEON.
        unsafe { value.map(|half| vbicq_u16(half, vsubq_u16(half, vdupq_n_u16(1)))) }
    }

    #[inline(always)]
    fn gap(self, distance: u32) -> Self::Gap {
        // SAFETY: `self` proves NEON.
        unsafe { [vdupq_n_s16(distance as i16), vdupq_n_s16(-(distance as i16))] }
    }

    #[inline(always)]
    fn spread(self, bit: Vector, [left, right]: Self::Gap) -> Vector {
        // SAFETY: `self` proves NEON.
        unsafe {
            bit.map(|half| {
                vorrq_u16(vorrq_u16(half, vshlq_u16(half, left)), vshlq_u16(half, right))
            })
        }
    }

    #[inline(always)]
    fn nonzero(self, value: Vector) -> (Choice, usize) {
        const LANE_BITS: [u16; 8] = [1, 2, 4, 8, 16, 32, 64, 128];
        // SAFETY: `self` proves NEON, and the lane bits and each shuffle are 16 readable bytes.
        unsafe {
            let bits = vld1q_u16(LANE_BITS.as_ptr());
            let dropped = value.map(|half| vaddvq_u16(vandq_u16(vceqzq_u16(half), bits)) as u8);
            let shuffles = dropped.map(|lanes| {
                vld1q_u8((&raw const PACK_SHUFFLES[2 * usize::from(lanes) + 1]).cast())
            });
            let [low_count, high_count] = dropped.map(|lanes| lanes.count_zeros() as usize);
            (Choice { shuffles, low_count }, low_count + high_count)
        }
    }

    #[inline(always)]
    fn pack(self, value: Vector, choice: Choice, to: &mut [u16; LANES]) {
        // SAFETY: `self` proves NEON. Each store writes 8 of the 32 lanes, from lane 0 and
        // from `low_count`, which `nonzero` counted in one byte.
        unsafe {
            for (i, start) in [(0, 0), (1, choice.low_count)] {
                let packed = vqtbl1q_u8(vreinterpretq_u8_u16(value[i]), choice.shuffles[i]);
                vst1q_u16(to.as_mut_ptr().add(start), vreinterpretq_u16_u8(packed));
            }
        }
    }

    #[inline(always)]
    fn load_bits(self, from: &Bits) -> Self::Set {
        // SAFETY: `self` proves NEON, and each load reads 2 of the 8 words.
        unsafe { [0, 2, 4, 6].map(|word| vreinterpretq_u8_u64(vld1q_u64(from.as_ptr().add(word)))) }
    }

    #[inline(always)]
    fn both(self, a: Self::Set, b: Self::Set) -> Self::Set {
        // SAFETY: `self` proves NEON.
        unsafe { [0, 1, 2, 3].map(|i| vandq_u8(a[i], b[i])) }
    }

    #[inline(always)]
    fn either(self, a: Self::Set, b: Self::Set) -> Self::Set {
        // SAFETY: `self` proves NEON.
        unsafe { [0, 1, 2, 3].map(|i| veorq_u8(a[i], b[i])) }
    }

    #[inline(always)]
    fn count_bits(self, value: Self::Set) -> Self::Set {
        // SAFETY: `self` proves NEON.
        unsafe { value.map(|quarter| vcntq_u8(quarter)) }
    }

    #[inline(always)]
    fn add(self, a: Self::Set, b: Self::Set) -> Self::Set {
        // SAFETY: `self` proves NEON.
        unsafe { [0, 1, 2, 3].map(|i| vqaddq_u8(a[i], b[i])) }
    }

    #[inline(always)]
    fn has_full_byte(self, [a, b, c, d]: Self::Set) -> bool {
        // SAFETY: `self` proves NEON.
        unsafe { vmaxvq_u8(vmaxq_u8(vmaxq_u8(a, b), vmaxq_u8(c, d))) == u8::MAX }
    }

    #[inline(always)]
    fn add_counts(self, counts: Self::Set, sources: &Sources, totals: &mut [u32; LANES]) {
        // SAFETY: `self` proves NEON, and each load and store covers 16 of 64 sources or 4 of 32 totals.
        unsafe {
            for (i, quarter) in counts.into_iter().enumerate() {
                let gather = |sources: &[u8; 2 * LANES]| {
                    vqtbl1q_u8(quarter, vld1q_u8(sources.as_ptr().add(16 * i)))
                };
                let sums = vpadalq_u8(vpaddlq_u8(gather(&sources[0])), gather(&sources[1]));
                let to = totals.as_mut_ptr().add(8 * i);
                vst1q_u32(to, vaddw_u16(vld1q_u32(to), vget_low_u16(sums)));
                vst1q_u32(to.add(4), vaddw_high_u16(vld1q_u32(to.add(4)), sums));
            }
        }
    }
}
