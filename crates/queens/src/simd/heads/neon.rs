//! Heads on 64-bit Arm: two 128-bit registers a vector, and eight heads a byte.

use std::arch::aarch64::*;

use super::{Both, HeadLanes, MEMBERS, STEPS, padded_len};
use crate::simd::features::Neon;

type Vector = [uint8x16_t; 2];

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
    const WIDTH: usize = 8;
    const STEP: usize = 8;
    const HEADS_IN_A_BYTE: usize = 8;

    type Holders = Both<Vector>;
    /// The members' first rows, then their second.
    type Bytes = Vector;

    /// In this order, bit m of each byte of a head belongs in the 32-bit lane m of its holders.
    #[inline(always)]
    fn bit(diagonal: usize) -> u32 {
        1 << (diagonal % 4 * 8 + diagonal / 4)
    }

    #[inline(always)]
    fn extend(self, heads: Both<&[u32]>, square: &Both<u32>, to: Both<&mut [u32]>) -> usize {
        let (len, mut at, mut count) = (padded_len(heads, &to, 4), 0, 0);
        // SAFETY: `self` proves NEON. All four slices have `len` lanes, a multiple of 4, and each
        // access covers 4 from `at` or from `count`, which is never the larger. An order is 16 bytes.
        unsafe {
            let (square, lane_bits) =
                (square.map(|bit| vdupq_n_u32(bit)), vld1q_u32([1, 2, 4, 8].as_ptr()));
            while at < len {
                let heads = heads.map(|heads| vld1q_u32(heads.as_ptr().add(at)));
                let held =
                    vorrq_u32(vtstq_u32(heads[0], square[0]), vtstq_u32(heads[1], square[1]));
                let dropped = vaddvq_u32(vandq_u32(held, lane_bits)) as usize % 16;
                let order = vld1q_u8(ORDERS[dropped].as_ptr().cast());
                for way in 0..2 {
                    let packed =
                        vqtbl1q_u8(vreinterpretq_u8_u32(vorrq_u32(heads[way], square[way])), order);
                    vst1q_u32(to[way].as_mut_ptr().add(count), vreinterpretq_u32_u8(packed));
                }
                (at, count) = (at + 4, count + 4 - dropped.count_ones() as usize);
            }
        }
        count
    }

    #[inline(always)]
    fn no_holders(self) -> Both<Vector> {
        // SAFETY: `self` proves NEON.
        [[unsafe { vdupq_n_u8(0) }; 2]; 2]
    }

    #[inline(always)]
    fn transpose<const N: usize>(self, heads: Both<&[u32]>, to: &mut [Both<Vector>; STEPS]) {
        // SAFETY: `self` proves NEON, and each load covers an array of 4 lanes.
        unsafe {
            let bits = [[1, 2, 4, 8], [16, 32, 64, 128]].map(|bits| {
                vreinterpretq_u8_u32(vld1q_u32(bits.map(|bit| bit * 0x0101_0101).as_ptr()))
            });
            for (step, to) in to[..N].iter_mut().enumerate() {
                *to = heads.map(|heads| {
                    bits.map(|bits| {
                        heads[8 * step..][..8].iter().fold(vdupq_n_u8(0), |holders, &head| {
                            let holds = vtstq_u8(vreinterpretq_u8_u32(vdupq_n_u32(head)), bits);
                            vsliq_n_u8::<1>(holds, holders)
                        })
                    })
                });
            }
        }
    }

    #[inline(always)]
    fn bytes(self, members: &[[u8; 2]; MEMBERS]) -> Vector {
        // SAFETY: `self` proves NEON, and the members are 32 readable bytes.
        let rows = unsafe { vld2q_u8(members.as_ptr().cast()) };
        [rows.0, rows.1]
    }

    #[inline(always)]
    fn attackers(self, holders: &Both<Vector>, first: Both<u8>, rows: Vector) -> Vector {
        // SAFETY: `self` proves NEON. Each load takes 16 of a vector's 32 bytes, from the 16th at most.
        unsafe {
            let window = |way: usize| {
                vld1q_u8(holders[way].as_ptr().cast::<u8>().add(first[way].min(16).into()))
            };
            let either = vorrq_u8(window(0), window(1));
            rows.map(|rows| vqtbl1q_u8(either, rows))
        }
    }

    #[inline(always)]
    fn swap_rows(self, [first, second]: Vector) -> Vector {
        [second, first]
    }

    #[inline(always)]
    fn and(self, a: Vector, b: Vector) -> Vector {
        // SAFETY: `self` proves NEON.
        unsafe { [0, 1].map(|i| vandq_u8(a[i], b[i])) }
    }

    #[inline(always)]
    fn count_neither(self, counts: Vector, a: Vector, b: Vector) -> Vector {
        // SAFETY: `self` proves NEON.
        unsafe { [0, 1].map(|i| vaddq_u8(counts[i], vcntq_u8(vbicq_u8(vmvnq_u8(a[i]), b[i])))) }
    }

    #[inline(always)]
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: Vector, factors: Vector) {
        // SAFETY: `self` proves NEON, and each load and store covers 4 of the 16 totals.
        unsafe {
            let [first, second] = [0, 1].map(|i| vmulq_u8(counts[i], factors[i]));
            let halves =
                [vaddl_u8(vget_low_u8(first), vget_low_u8(second)), vaddl_high_u8(first, second)];
            for (half, sums) in halves.into_iter().enumerate() {
                let to = totals.as_mut_ptr().add(8 * half);
                vst1q_u32(to, vaddw_u16(vld1q_u32(to), vget_low_u16(sums)));
                vst1q_u32(to.add(4), vaddw_high_u16(vld1q_u32(to.add(4)), sums));
            }
        }
    }
}
