//! Words on every processor: plain arrays as wide as AVX-512, which the compiler vectorises as it can.

use super::{BYTES, Bits, LANES, Sources, WordLanes};
use crate::simd::Instructions;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Instructions for Portable {}

type Words = [u16; LANES];
type Bytes = [u8; BYTES];

#[inline(always)]
fn each<T: Copy, const N: usize>(mut a: [T; N], b: [T; N], combine: impl Fn(T, T) -> T) -> [T; N] {
    a.iter_mut().zip(b).for_each(|(a, b)| *a = combine(*a, b));
    a
}

impl WordLanes for Portable {
    const WORDS: usize = LANES;
    const SHARING: usize = LANES;
    const COUNTS_CHEAPLY: bool = false;

    type Vector = Words;
    /// Where each word is written. One that is not chosen is overwritten by the next.
    type Choice = [u8; LANES];
    type Gap = u32;
    type Set = Bytes;

    #[inline(always)]
    fn load(self, from: &[u16]) -> Words {
        *from.first_chunk().expect("there is a whole vector")
    }

    #[inline(always)]
    fn xor(self, a: Words, b: Words) -> Words {
        each(a, b, |a, b| a ^ b)
    }

    #[inline(always)]
    fn without(self, a: Words, b: Words) -> Words {
        each(a, b, |a, b| a & !b)
    }

    #[inline(always)]
    fn min(self, a: Words, b: Words) -> Words {
        each(a, b, u16::min)
    }

    #[inline(always)]
    fn lowest_bit(self, value: Words) -> Words {
        each(value, value, |a, b| a & b.wrapping_neg())
    }

    #[inline(always)]
    fn gap(self, distance: u32) -> u32 {
        distance
    }

    #[inline(always)]
    fn spread(self, bit: Words, gap: u32) -> Words {
        each(bit, bit, |a, b| a | b << gap | b >> gap)
    }

    #[inline(always)]
    fn nonzero(self, value: Words) -> (Self::Choice, usize) {
        let (mut places, mut count) = ([0; LANES], 0);
        for lane in 0..LANES {
            places[lane] = count;
            count += u8::from(value[lane] != 0);
        }
        (places, count.into())
    }

    #[inline(always)]
    fn pack(self, value: Words, places: Self::Choice, to: &mut Words) {
        for lane in 0..LANES {
            to[usize::from(places[lane]) % LANES] = value[lane];
        }
    }

    #[inline(always)]
    fn load_bits(self, from: &Bits) -> Bytes {
        let mut bytes = [0; BYTES];
        bytes.copy_from_slice(from.map(u64::to_le_bytes).as_flattened());
        bytes
    }

    #[inline(always)]
    fn both(self, a: Bytes, b: Bytes) -> Bytes {
        each(a, b, |a, b| a & b)
    }

    #[inline(always)]
    fn either(self, a: Bytes, b: Bytes) -> Bytes {
        each(a, b, |a, b| a ^ b)
    }

    #[inline(always)]
    fn count_bits(self, value: Bytes) -> Bytes {
        each(value, value, |bits, _| bits.count_ones() as u8)
    }

    #[inline(always)]
    fn add(self, a: Bytes, b: Bytes) -> Bytes {
        each(a, b, u8::saturating_add)
    }

    #[inline(always)]
    fn has_full_byte(self, value: Bytes) -> bool {
        value.iter().fold(0, |most, &byte| byte.max(most)) == u8::MAX
    }

    #[inline(always)]
    fn add_counts(self, counts: Bytes, sources: &Sources, totals: &mut [u32; LANES]) {
        // Position 255 is taken as 127, which stays zero.
        let mut bytes = [0; 2 * BYTES];
        bytes[..BYTES].copy_from_slice(&counts);
        for (lane, total) in totals.iter_mut().enumerate() {
            let byte = |array: usize, i: usize| {
                u32::from(bytes[usize::from(sources[array][2 * lane + i]) % (2 * BYTES)])
            };
            *total += byte(0, 0) + byte(0, 1) + byte(1, 0) + byte(1, 1);
        }
    }
}
