//! Heads on 64-bit Arm: a byte of eight heads for each member.

use std::arch::aarch64::*;

use super::{APART, Both, HeadLanes, MEMBERS, MOST_STEPS, Part, interleaved};
use crate::simd::features::Neon;

/// For each set of four lanes to drop, the byte shuffle that moves the others to the front.
static ORDERS: [[u32; 4]; 16] = {
    let (mut orders, mut dropped) = ([[0; 4]; 16], 0);
    while dropped < 16 {
        let (mut rest, mut lane) = (dropped as u32 ^ 15, 0);
        while rest != 0 {
            orders[dropped][lane] = 0x0302_0100 + 0x0404_0404 * rest.trailing_zeros();
            (rest, lane) = (rest & (rest - 1), lane + 1);
        }
        dropped += 1;
    }
    orders
};

impl HeadLanes for Neon {
    const GROUP: usize = 16;
    const STEP: usize = 8;
    const STEPS: usize = 7;
    const BATCHES: usize = 255 / (2 * Self::STEPS * 8);

    type Part = u32;
    type Group = Both<uint32x4x4_t>;
    type Planes = Both<[uint8x16_t; 2]>;
    type Rows = uint8x16_t;
    type Members = uint8x16_t;
    type Vector = uint8x16_t;

    fn bits(diagonals: Both<usize>) -> Both<u32> {
        diagonals.map(interleaved)
    }

    #[inline(always)]
    fn group(self, heads: &[u32], _: usize) -> Self::Group {
        // SAFETY: `self` proves NEON, and each load covers a slice of 16 lanes.
        [0, APART].map(|part| unsafe { vld1q_u32_x4(heads[part..][..16].as_ptr()) })
    }

    #[inline(always)]
    fn keep(self, [a, b]: &Self::Group, _: usize, square: &[u32; 4], to: &mut [u32]) -> usize {
        let (to, mut count) = (to[..u32::SPAN].as_mut_ptr(), 0);
        // SAFETY: `self` proves NEON. Each store covers 4 of a part's 64 entries in the span.
        // An order is 16 bytes.
        unsafe {
            let (square, lane_bits) =
                ([0, 1].map(|way| vdupq_n_u32(square[way])), vld1q_u32([1, 2, 4, 8].as_ptr()));
            for heads in [[a.0, b.0], [a.1, b.1], [a.2, b.2], [a.3, b.3]] {
                let safe =
                    vandq_u32(vtstq_u32(heads[0], square[0]), vtstq_u32(heads[1], square[1]));
                let dropped = vaddvq_u32(vbicq_u32(lane_bits, safe)) as usize % 16;
                let order = vld1q_u8(ORDERS[dropped].as_ptr().cast());
                for (way, heads) in heads.into_iter().enumerate() {
                    let packed = vqtbl1q_u8(vreinterpretq_u8_u32(heads), order);
                    vst1q_u32(to.add(way * APART + count), vreinterpretq_u32_u8(packed));
                }
                count += 4 - dropped.count_ones() as usize;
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
        // SAFETY: `self` proves NEON, and each load covers an array of 4 lanes.
        unsafe {
            let bits = [[1, 2, 4, 8], [16, 32, 64, 128]].map(|bits| {
                vreinterpretq_u8_u32(vld1q_u32(bits.map(|bit| bit * 0x0101_0101).as_ptr()))
            });
            for (step, to) in to[..N].iter_mut().enumerate() {
                *to = [heads, &heads[APART..]].map(|heads| {
                    bits.map(|bits| {
                        heads[8 * step..][..8].iter().fold(vdupq_n_u8(0), |planes, &head| {
                            let frees = vtstq_u8(vreinterpretq_u8_u32(vdupq_n_u32(head)), bits);
                            vsliq_n_u8::<1>(frees, planes)
                        })
                    })
                });
            }
        }
    }

    #[inline(always)]
    fn rows(self, rows: [Option<u8>; MEMBERS]) -> uint8x16_t {
        // A look-up gives zero for an index past its table.
        let bytes = rows.map(|row| row.unwrap_or(u8::MAX));
        // SAFETY: `self` proves NEON, and the bytes are one readable vector.
        unsafe { vld1q_u8(bytes.as_ptr()) }
    }

    #[inline(always)]
    fn safe(self, planes: &Self::Planes, column: usize, rows: &[uint8x16_t; 2]) -> [uint8x16_t; 2] {
        let first = [column % 16, 15 - column % 16];
        // SAFETY: `self` proves NEON. Each load takes 16 of a plane's 32 bytes, from the 16th at most.
        unsafe {
            let window = |way: usize| vld1q_u8(planes[way].as_ptr().cast::<u8>().add(first[way]));
            let by_row = vandq_u8(window(0), window(1));
            rows.map(|rows| vqtbl1q_u8(by_row, rows))
        }
    }

    #[inline(always)]
    fn zero(self) -> uint8x16_t {
        // SAFETY: `self` proves NEON.
        unsafe { vdupq_n_u8(0) }
    }

    #[inline(always)]
    fn count_both(self, counts: uint8x16_t, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves NEON.
        unsafe { vaddq_u8(counts, vcntq_u8(vandq_u8(a, b))) }
    }

    #[inline(always)]
    fn members(self, chosen: [bool; MEMBERS]) -> uint8x16_t {
        let masks = chosen.map(|is_chosen| u8::MAX * u8::from(is_chosen));
        // SAFETY: `self` proves NEON, and the masks are one readable vector.
        unsafe { vld1q_u8(masks.as_ptr()) }
    }

    #[inline(always)]
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: uint8x16_t, chosen: uint8x16_t) {
        // SAFETY: `self` proves NEON, and each load and store covers 4 of the 16 totals.
        unsafe {
            let counts = vandq_u8(counts, chosen);
            let halves = [vmovl_u8(vget_low_u8(counts)), vmovl_high_u8(counts)];
            for (half, sums) in halves.into_iter().enumerate() {
                let to = totals.as_mut_ptr().add(8 * half);
                vst1q_u32(to, vaddw_u16(vld1q_u32(to), vget_low_u16(sums)));
                vst1q_u32(to.add(4), vaddw_high_u16(vld1q_u32(to.add(4)), sums));
            }
        }
    }
}
