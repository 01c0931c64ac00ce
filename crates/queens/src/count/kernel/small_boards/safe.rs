//! The heads that leave a square safe, or several squares: the vectors that tails are tested with.

use super::byte_shares::ROUNDS;
use super::table::COLUMNS;
use crate::count::half_row::HalfRow;
use crate::simd::{BYTES, Bits};

/// The words of a vector.
const WORDS: usize = BYTES / 8;

/// The vectors for single squares: one for each, then one with every head, for a row that a tail lacks.
const SQUARES: usize = COLUMNS * COLUMNS + 1;

/// The vectors for parts: the placements of two rows and of three, then those of two more rows.
pub(super) const PARTS: [usize; 2] =
    [COLUMNS * (COLUMNS - 1) * (COLUMNS - 1), COLUMNS * (COLUMNS - 1)];

/// The room for one round. It is no multiple of a page, so that rounds fall in different cache sets.
const ROUND_WORDS: usize = WORDS * ((SQUARES + PARTS[0] + PARTS[1]) | 1);

/// For each square or part of a tail, and each round, the heads that leave it safe.
///
/// It is longer than that, so that any offset is in bounds and the hot loop has no checks.
#[repr(align(64))]
pub(super) struct Safe([u64; (1 << 16) + (ROUNDS - 1) * ROUND_WORDS + WORDS]);

impl Safe {
    pub(super) const ANYWHERE: u16 = ((SQUARES - 1) * WORDS) as u16;

    pub(super) fn new() -> Box<Self> {
        Box::new(Self([0; _]))
    }

    #[inline(always)]
    pub(super) fn square(row: &HalfRow, column: usize) -> u16 {
        ((row.row / 2 * COLUMNS + column) * WORDS) as u16
    }

    pub(super) fn part(number: usize) -> u16 {
        ((SQUARES + number) * WORDS) as u16
    }

    #[inline(always)]
    pub(super) fn set(&mut self, offset: u16, round: usize, safe: Bits) {
        self.0[usize::from(offset) + ROUND_WORDS * round..][..WORDS].copy_from_slice(&safe);
    }

    #[inline(always)]
    pub(super) fn get(&self, offset: u16, round: usize) -> &Bits {
        self.0[usize::from(offset) + ROUND_WORDS * round..]
            .first_chunk()
            .expect("the array is padded")
    }
}
