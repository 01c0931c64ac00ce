//! The sizes of one worker's buffers, which all follow from one number.

use crate::Limits;

/// The lists of one step: 16 columns, 8 of them taken.
const MOST_LISTS_OF_A_STEP: usize = 12_870;

/// The workers of a device leave it this share of its memory, for the display or another count.
const MEMORY_LEFT: f64 = 0.55;

/// For each head of room: two levels of heads and of lists, the spans and the tables.
const BYTES: u64 = 2 * 8 + 1 + 2 + 2;

/// Room for so many heads in a level.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Room(usize);

impl Room {
    /// A search that has one column for each row fits in this.
    pub(crate) const LEAST: Self = Self(256);
    /// Where a worker starts, so that a small count is quick and a slow device's launches are short.
    pub(crate) const FIRST: Self = Self(1 << 20);
    /// A step asks for at most 16 times the level above, which in fours must stay below 2^32.
    const MOST: Self = Self(1_000_000_000);

    /// `None` if the device has too little memory.
    pub(crate) fn largest(limits: &Limits, workers: usize) -> Option<Self> {
        let bytes = (limits.memory as f64 * (1.0 - MEMORY_LEFT)) as u64 / workers as u64;
        let heads = (bytes / BYTES).min(limits.largest_buffer.min(isize::MAX as u64) / 8);
        Some(Self(heads.min(Self::MOST.0 as u64) as usize)).filter(|&room| room >= Self::LEAST)
    }

    pub(crate) fn doubled(self) -> Self {
        Self(2 * self.0)
    }

    pub(crate) fn heads(self) -> usize {
        self.0
    }

    /// The fours of heads that lists can have. The first is for the empty head.
    pub(crate) fn quads(self) -> usize {
        self.0 / 4 - 1
    }

    /// While a level has no more lists than this, it can take any step.
    pub(crate) fn lists_before_a_step(self) -> usize {
        self.0 / 16
    }

    pub(crate) fn lists(self) -> usize {
        self.lists_before_a_step() + MOST_LISTS_OF_A_STEP
    }

    pub(crate) fn spans(self) -> usize {
        self.0 / 8
    }

    /// The last rows have a queue for each length of segment.
    pub(crate) fn spans_of_a_queue(self) -> usize {
        self.spans() / 4
    }

    /// The counts in a batch's tables, unless one block of each colour needs more: at most 26 MB.
    pub(crate) fn counts(self) -> usize {
        self.0 / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buffers_stay_within_the_limits() {
        for (memory, largest_buffer) in
            [(1 << 29, 1 << 27), (80 << 30, 1 << 27), (1 << 40, 1 << 38)]
        {
            let limits =
                Limits { memory, largest_buffer, local_memory: 0, group_size: 0, units: 0 };
            let room = Room::largest(&limits, 3).unwrap();
            let bytes = [8 * room.heads(), 8 * room.lists(), 16 * room.spans(), 4 * room.counts()];
            assert!(bytes.iter().all(|&bytes| bytes as u64 <= largest_buffer));
            assert!(3 * (2 * bytes[0] + 2 * bytes[1] + bytes[2] + bytes[3]) as u64 <= memory / 2);
            assert!(u32::try_from(4 * room.heads() + MOST_LISTS_OF_A_STEP).is_ok());
        }
    }
}
