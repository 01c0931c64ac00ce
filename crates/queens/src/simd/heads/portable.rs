//! Heads on every processor: plain arrays, which the compiler vectorises as it can.

use std::array;

use super::{Both, HeadLanes, MEMBERS, STEPS, padded_len};
use crate::simd::Instructions;

/// A step is `GROUPS` bytes of eight heads. The tests use two, which is the shape of AVX-512.
#[derive(Clone, Copy)]
pub(crate) struct Portable<const GROUPS: usize>;

/// For each group of heads, the members' first rows and then their second.
type Bytes<const GROUPS: usize> = [[[u8; MEMBERS]; 2]; GROUPS];

impl<const GROUPS: usize> Instructions for Portable<GROUPS> {}

/// Turns 8 × 8 bits on their side, by exchanging the corners of ever larger squares.
#[inline(always)]
fn transposed(mut bits: u64) -> u64 {
    for (by, corner) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)]
    {
        let moved = (bits ^ bits >> by) & corner;
        bits ^= moved ^ moved << by;
    }
    bits
}

#[inline(always)]
fn each<const GROUPS: usize>(byte: impl Fn(usize, usize, usize) -> u8) -> Bytes<GROUPS> {
    let mut bytes = [[[0; MEMBERS]; 2]; GROUPS];
    for (group, bytes) in bytes.iter_mut().enumerate() {
        for (row, bytes) in bytes.iter_mut().enumerate() {
            bytes.iter_mut().enumerate().for_each(|(member, to)| *to = byte(group, row, member));
        }
    }
    bytes
}

impl<const GROUPS: usize> HeadLanes for Portable<GROUPS> {
    const WIDTH: usize = 8 * GROUPS;
    const STEP: usize = 8 * GROUPS;
    const HEADS_IN_A_BYTE: usize = 8;

    type Holders = [Both<[u8; 32]>; GROUPS];
    type Bytes = Bytes<GROUPS>;

    #[inline(always)]
    fn extend(self, heads: Both<&[u32]>, square: &Both<u32>, to: Both<&mut [u32]>) -> usize {
        let (len, mut count) = (padded_len(heads, &to, Self::WIDTH), 0);
        for (&rising, &falling) in heads[0][..len].iter().zip(heads[1]) {
            (to[0][count], to[1][count]) = (rising | square[0], falling | square[1]);
            count += usize::from(rising & square[0] | falling & square[1] == 0);
        }
        count
    }

    fn no_holders(self) -> Self::Holders {
        [[[0; 32]; 2]; GROUPS]
    }

    #[inline(always)]
    fn transpose<const N: usize>(self, heads: Both<&[u32]>, to: &mut [Self::Holders; STEPS]) {
        for (group, to) in to[..N].as_flattened_mut().iter_mut().enumerate() {
            for (heads, to) in heads.into_iter().zip(to) {
                let heads = &heads[8 * group..][..8];
                for (byte, to) in to.as_chunks_mut().0.iter_mut().enumerate() {
                    let bits = array::from_fn(|head| heads[head].to_le_bytes()[byte]);
                    *to = transposed(u64::from_le_bytes(bits)).to_le_bytes();
                }
            }
        }
    }

    #[inline(always)]
    fn bytes(self, members: &[[u8; 2]; MEMBERS]) -> Self::Bytes {
        each(|_, row, member| members[member][row])
    }

    #[inline(always)]
    fn attackers(self, holders: &Self::Holders, first: Both<u8>, rows: Self::Bytes) -> Self::Bytes {
        let either = holders.map(|[rising, falling]| -> [u8; 16] {
            let (rising, falling) =
                (&rising[first[0].into()..][..16], &falling[first[1].into()..][..16]);
            array::from_fn(|row| rising[row] | falling[row])
        });
        each(|group, row, member| either[group][usize::from(rows[group][row][member]) % 16])
    }

    #[inline(always)]
    fn swap_rows(self, bytes: Self::Bytes) -> Self::Bytes {
        bytes.map(|[first, second]| [second, first])
    }

    #[inline(always)]
    fn and(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
        each(|group, row, member| a[group][row][member] & b[group][row][member])
    }

    #[inline(always)]
    fn count_neither(self, counts: Self::Bytes, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
        each(|group, row, member| {
            let either = a[group][row][member] | b[group][row][member];
            counts[group][row][member] + either.count_zeros() as u8
        })
    }

    #[inline(always)]
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: Self::Bytes, factors: Self::Bytes) {
        for (counts, factors) in counts.as_flattened().iter().zip(factors.as_flattened()) {
            for (member, total) in totals.iter_mut().enumerate() {
                *total = total.wrapping_add((counts[member] * factors[member]).into());
            }
        }
    }
}
