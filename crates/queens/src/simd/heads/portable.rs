//! Heads on every processor: plain arrays, which the compiler vectorises as it can.

use std::array;
use std::marker::PhantomData;

use super::{APART, Both, HeadLanes, MEMBERS, MOST_STEPS, Part};
use crate::simd::Instructions;

/// A step is `BYTES` bytes of eight heads. The tests use `<u16, 4>`, which is the shape of AVX-512.
#[derive(Clone, Copy)]
pub(crate) struct Portable<P, const BYTES: usize>(PhantomData<P>);

impl<P, const BYTES: usize> Portable<P, BYTES> {
    pub(crate) const NEW: Self = Self(PhantomData);
}

impl<P: Part, const BYTES: usize> Instructions for Portable<P, BYTES> {}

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
fn bits_in_each_byte(bits: u64) -> u64 {
    const EACH_BYTE: u64 = u64::MAX / 255;
    let pairs = bits - (bits >> 1 & (0x55 * EACH_BYTE));
    let nibbles = (pairs & (0x33 * EACH_BYTE)) + (pairs >> 2 & (0x33 * EACH_BYTE));
    (nibbles + (nibbles >> 4)) & (0x0f * EACH_BYTE)
}

impl<P: Part + 'static, const BYTES: usize> HeadLanes for Portable<P, BYTES> {
    const GROUP: usize = 16 * BYTES;
    const STEP: usize = 8 * BYTES;
    const STEPS: usize = if BYTES == 1 { 4 } else { MOST_STEPS };
    const BATCHES: usize = 255 / (2 * Self::STEPS * 8);

    type Part = P;
    type Group = [[[P; 16]; BYTES]; 4];
    type Planes = [Both<[u8; 32]>; BYTES];
    /// 16 stands for none.
    type Rows = [u8; MEMBERS];
    type Members = [u64; 2];
    /// For each eight heads, a byte for each member.
    type Vector = [[u64; 2]; BYTES];

    fn bits(diagonals: Both<usize>) -> Both<u32> {
        diagonals.map(|diagonal| 1 << diagonal)
    }

    #[inline(always)]
    fn group(self, heads: &[P], _: usize) -> Self::Group {
        let mut group = [[[P::default(); _]; _]; _];
        for (part, to) in group[..P::IN_A_HEAD].iter_mut().enumerate() {
            to.as_flattened_mut().copy_from_slice(&heads[part * APART..][..Self::GROUP]);
        }
        group
    }

    #[inline(always)]
    fn keep(self, group: &Self::Group, _: usize, square: &[P; 4], to: &mut [P]) -> usize {
        let (to, mut count) = (&mut to[..P::SPAN], 0);
        for head in 0..Self::GROUP {
            let mut held = 0;
            for (part, heads) in group[..P::IN_A_HEAD].iter().enumerate() {
                let free = heads.as_flattened()[head];
                to[part * APART + count] = free;
                held |= (!free & square[part]).into();
            }
            count += usize::from(held == 0);
        }
        count
    }

    fn no_planes(self) -> Self::Planes {
        [[[0; 32]; 2]; BYTES]
    }

    #[inline(always)]
    fn transpose<const N: usize>(self, heads: &[P], to: &mut [Self::Planes; MOST_STEPS]) {
        for (eight, to) in to[..N].as_flattened_mut().iter_mut().enumerate() {
            for (byte, to) in to.as_flattened_mut().as_chunks_mut().0.iter_mut().enumerate() {
                let (part, shift) = (byte / size_of::<P>(), byte % size_of::<P>() * 8);
                let heads = &heads[part * APART + 8 * eight..][..8];
                let bits = array::from_fn(|head| (heads[head].into() >> shift) as u8);
                *to = transposed(u64::from_le_bytes(bits)).to_le_bytes();
            }
        }
    }

    fn rows(self, rows: [Option<u8>; MEMBERS]) -> Self::Rows {
        rows.map(|row| row.unwrap_or(16))
    }

    #[inline(always)]
    fn safe(
        self,
        planes: &Self::Planes,
        column: usize,
        rows: &[Self::Rows; 2],
    ) -> [Self::Vector; 2] {
        let mut safe = [self.zero(); 2];
        for (byte, [rising, falling]) in planes.iter().enumerate() {
            let (rising, falling) =
                (&rising[column % 16..][..16], &falling[15 - column % 16..][..16]);
            let mut by_row = [0; 32];
            for row in 0..16 {
                by_row[row] = rising[row] & falling[row];
            }
            for (safe, rows) in safe.iter_mut().zip(rows) {
                for (word, rows) in safe[byte].iter_mut().zip(rows.as_chunks::<8>().0) {
                    let heads = |&row| u64::from(by_row[usize::from(row) % 32]);
                    *word = rows.iter().rev().fold(0, |word, row| word << 8 | heads(row));
                }
            }
        }
        safe
    }

    #[inline(always)]
    fn zero(self) -> Self::Vector {
        [[0; 2]; BYTES]
    }

    #[inline(always)]
    fn count_both(
        self,
        mut counts: Self::Vector,
        a: Self::Vector,
        b: Self::Vector,
    ) -> Self::Vector {
        let both = a.as_flattened().iter().zip(b.as_flattened());
        for (count, (a, b)) in counts.as_flattened_mut().iter_mut().zip(both) {
            *count += bits_in_each_byte(a & b);
        }
        counts
    }

    fn members(self, chosen: [bool; MEMBERS]) -> Self::Members {
        let masks = chosen.map(|is_chosen| u8::MAX * u8::from(is_chosen));
        [0, 1].map(|word| u64::from_le_bytes(masks.as_chunks().0[word]))
    }

    #[inline(always)]
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: Self::Vector, chosen: Self::Members) {
        for counts in counts {
            let counts = [0, 1].map(|word| (counts[word] & chosen[word]).to_le_bytes());
            for (total, &count) in totals.iter_mut().zip(counts.as_flattened()) {
                *total = total.wrapping_add(count.into());
            }
        }
    }
}
