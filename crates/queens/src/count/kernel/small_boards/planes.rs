//! Sets of diagonals turned on their side, so that one vector speaks of 512 boards.

use crate::count::half_row::HalfRow;
use crate::simd::Bits;

/// 64 rows of eight words. Each word starts as one board's diagonals. Once transposed, row d says
/// which boards hold diagonal d: bit r of word w is the board that was word w of row r.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Planes(pub(super) [Bits; 64]);

impl Planes {
    pub(super) const EMPTY: Self = Self([[0; _]; 64]);

    #[inline(always)]
    pub(super) fn transpose(&mut self) {
        // Eight rows fit in registers, so three of the six steps take one pass.
        for first in 0..8 {
            self.transpose_eight::<8>(
                first,
                [0x0000_0000_ffff_ffff, 0x0000_ffff_0000_ffff, 0x00ff_00ff_00ff_00ff],
            );
        }
        for first in (0..64).step_by(8) {
            self.transpose_eight::<1>(
                first,
                [0x0f0f_0f0f_0f0f_0f0f, 0x3333_3333_3333_3333, 0x5555_5555_5555_5555],
            );
        }
    }

    /// Each step exchanges the upper right and lower left quarters of ever smaller squares.
    #[inline(always)]
    fn transpose_eight<const APART: usize>(&mut self, first: usize, left_halves: [u64; 3]) {
        let mut rows = [Bits::default(); 8];
        for (i, row) in rows.iter_mut().enumerate() {
            *row = self.0[first + i * APART];
        }
        for (half, left) in [(4, left_halves[0]), (2, left_halves[1]), (1, left_halves[2])] {
            for pair in 0..4 {
                let upper = pair / half * 2 * half + pair % half;
                let (mut above, mut below) = (rows[upper], rows[upper + half]);
                for (above, below) in above.iter_mut().zip(&mut below) {
                    let differing = (*above >> (half * APART) ^ *below) & left;
                    *above ^= differing << (half * APART);
                    *below ^= differing;
                }
                (rows[upper], rows[upper + half]) = (above, below);
            }
        }
        for (i, row) in rows.into_iter().enumerate() {
            self.0[first + i * APART] = row;
        }
    }

    /// The boards that are there. An empty slot holds every diagonal, and a small board has no 32nd.
    #[inline(always)]
    pub(super) fn present(&self) -> Bits {
        self.0[31].map(|word| !word)
    }

    /// The boards on which this square is open and attacked along no diagonal.
    #[inline(always)]
    pub(super) fn safe(&self, row: &HalfRow, column: usize) -> Bits {
        let rising = self.0[(row.sum as usize + column) % 32];
        let falling = self.0[32 + (row.difference as usize + column) % 32];
        let mut safe: Bits = [0u64.wrapping_sub(u64::from(row.open >> column & 1)); _];
        for word in 0..safe.len() {
            safe[word] &= !(rising[word] | falling[word]);
        }
        safe
    }
}

#[inline(always)]
pub(super) fn both(mut a: Bits, b: Bits) -> Bits {
    a.iter_mut().zip(b).for_each(|(a, b)| *a &= b);
    a
}
