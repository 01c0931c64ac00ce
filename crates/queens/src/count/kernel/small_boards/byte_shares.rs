//! Shares the 64 bytes of a vector among the lanes, in proportion to their heads.
//!
//! Lanes differ widely in their numbers of heads, so equal shares would leave many bits idle.

use crate::simd::{BYTES, LANES, Sources};

/// Rounds of heads that are counted together.
pub(super) const ROUNDS: usize = 5;

/// The heads in one byte of one round.
pub(super) const BYTE: usize = 8;

/// The most bytes that a lane has in a batch.
const MOST_BYTES: usize = 4;

/// Heads in batches of equal depth. A lane's byte is the same one in all the rounds of a batch.
pub(super) struct ByteShares {
    pub(super) batches: usize,
    pub(super) rounds: usize,
    /// So many neighbouring lanes share twice as many bytes.
    sharing: usize,
    /// The number of bytes of each lane.
    bytes: [u32; LANES],
}

/// The bytes of one batch.
pub(super) struct Batch {
    /// For each byte, a lane and the first of its heads that it holds.
    pub(super) heads: [Option<(usize, usize)>; BYTES],
    pub(super) sources: Sources,
}

impl ByteShares {
    /// The cheapest batches that hold so many heads of each lane.
    #[inline(always)]
    pub(super) fn new(heads: [usize; LANES], sharing: usize) -> Self {
        let mut best = Self { batches: usize::MAX, rounds: 0, sharing, bytes: [0; LANES] };
        for rounds in (1..=ROUNDS).rev() {
            let mut bytes = [0; LANES];
            for (bytes, heads) in bytes.iter_mut().zip(heads) {
                *bytes = (heads as u32).div_ceil((BYTE * rounds) as u32);
            }
            let shared = bytes.chunks(sharing).map(|bytes| bytes.iter().sum::<u32>()).max();
            let [shared, own] =
                [shared, bytes.into_iter().max()].map(|it| it.unwrap_or(0) as usize);
            let batches = shared.div_ceil(2 * sharing).max(own.div_ceil(MOST_BYTES));
            // Each batch costs about a round more than its rounds.
            if best.rounds == 0 || batches * (rounds + 1) <= best.batches * (best.rounds + 1) {
                best = Self { batches, rounds, sharing, bytes };
            } else if rounds + 2 <= best.rounds {
                break;
            }
        }
        best
    }

    /// Bytes are dealt to the batches in turn, so that each lane is spread evenly.
    #[inline(always)]
    pub(super) fn batch(&self, number: usize) -> Batch {
        let mut batch = Batch { heads: [None; _], sources: [[u8::MAX; _]; 2] };
        for first in (0..LANES).step_by(self.sharing) {
            let (mut nth, mut byte) = (number, 0);
            for lane in first..first + self.sharing {
                let (bytes, mut own) = (self.bytes[lane] as usize, 0);
                while nth < bytes {
                    batch.heads[2 * first + byte] = Some((lane, nth * BYTE * self.rounds));
                    batch.sources[own / 2][2 * lane + own % 2] = byte as u8;
                    (nth, byte, own) = (nth + self.batches, byte + 1, own + 1);
                }
                nth -= bytes;
            }
        }
        batch
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn every_head_gets_one_place_in_its_lane(heads in prop::array::uniform32(0..300usize), sharing in prop_oneof![Just(8), Just(LANES)]) {
            let shares = ByteShares::new(heads, sharing);
            let mut placed = vec![Vec::new(); LANES];
            for batch in (0..shares.batches).map(|number| shares.batch(number)) {
                for (byte, (lane, first)) in batch.heads.iter().enumerate().filter_map(|(byte, owner)| Some((byte, (*owner)?))) {
                    let sources = batch.sources.iter().flat_map(|sources| &sources[2 * lane..][..2]);
                    prop_assert_eq!(sources.filter(|&&source| usize::from(source) + lane / sharing * 2 * sharing == byte).count(), 1);
                    placed[lane].extend((first..heads[lane]).take(BYTE * shares.rounds));
                }
            }
            for (mut placed, heads) in placed.into_iter().zip(heads) {
                placed.sort_unstable();
                prop_assert!(placed.into_iter().eq(0..heads));
            }
        }
    }
}
