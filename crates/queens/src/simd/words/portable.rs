//! Words on every processor: plain arrays, which the compiler vectorises as it can.

use std::array;

use super::{Bits, LANES, Sources, WordLanes, Words};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

#[inline(always)]
fn each(a: Words, b: Words, combine: impl Fn(u16, u16) -> u16) -> Words {
    array::from_fn(|lane| combine(a[lane], b[lane]))
}

impl WordLanes for Portable {
    type Vector = Words;
    /// Where each lane is written. One that is not chosen is overwritten by the next.
    type Choice = [u8; LANES];
    type Gap = u32;

    #[inline(always)]
    fn splat(self, value: u16) -> Words {
        [value; LANES]
    }

    #[inline(always)]
    fn load(self, from: &Words) -> Words {
        *from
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
    fn load_bits(self, from: &Bits) -> Words {
        array::from_fn(|lane| (from[lane / 4] >> (lane % 4 * 16)) as u16)
    }

    #[inline(always)]
    fn and(self, a: Words, b: Words) -> Words {
        each(a, b, |a, b| a & b)
    }

    #[inline(always)]
    fn count_bits(self, value: Words) -> Words {
        each(value, value, |bits, _| {
            let pairs = bits - (bits >> 1 & 0x5555);
            let nibbles = (pairs & 0x3333) + (pairs >> 2 & 0x3333);
            (nibbles + (nibbles >> 4)) & 0x0f0f
        })
    }

    #[inline(always)]
    fn add(self, a: Words, b: Words) -> Words {
        each(a, b, u16::wrapping_add)
    }

    #[inline(always)]
    fn add_counts(self, counts: Words, sources: &Sources, totals: &mut [u32; LANES]) {
        // Position 255 is taken as 31, which stays zero.
        let mut halves = [[0; 2 * LANES]; 2];
        for (lane, count) in counts.into_iter().enumerate() {
            halves[lane / 8][lane % 8 * 2..][..2].copy_from_slice(&count.to_le_bytes());
        }
        for (lane, total) in totals.iter_mut().enumerate() {
            let byte = |array: usize, i: usize| {
                u32::from(halves[lane / 8][usize::from(sources[array][2 * lane + i]) % (2 * LANES)])
            };
            *total += byte(0, 0) + byte(0, 1) + byte(1, 0) + byte(1, 1);
        }
    }
}
