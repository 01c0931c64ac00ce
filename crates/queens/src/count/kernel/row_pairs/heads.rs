//! Heads: partial placements, reduced to the diagonals that they hold, and grown a row at a time.
//!
//! There is one list for each set of columns taken. All the heads of a list are offered the same
//! square, so a head needs no state but its diagonals.

use std::ops::Range;

use super::colour::Row;
use crate::count::quarters::{HALF, Set, bits, size};
use crate::simd::{Both, HeadLanes, MOST_HEADS};

/// Lists are padded with heads that hold every diagonal, and so pass no test.
const PADDING: u32 = u32::MAX;

/// What a level keeps free: for the padding of its last list, and for a vector to read past that.
const SPARE: usize = 2 * MOST_HEADS;

/// One level of lists for each number of rows placed, in a fixed amount of memory.
pub(super) struct Levels {
    diagonals: Both<Vec<u32>>,
    /// Where level 0 starts in each array, at a cache line.
    starts: Both<usize>,
    /// The heads that a level has room for.
    room: usize,
    /// By the columns taken, whose number is the level: where the list is in that level.
    lists: Vec<Range<u32>>,
}

/// What [`Levels::fill`] did.
pub(super) struct Filled {
    /// The sets before this one have had their turn.
    pub(super) next: usize,
    pub(super) heads: usize,
    /// The heads that were offered a square.
    pub(super) tests: usize,
}

/// As `next_multiple_of`, which the compiler does not reduce to this.
#[inline(always)]
fn padded<L: HeadLanes>(len: usize) -> usize {
    (len + L::WIDTH - 1) & !(L::WIDTH - 1)
}

impl Levels {
    pub(super) fn new(heads: usize, columns: usize) -> Self {
        let diagonals = [(); 2].map(|()| vec![0; heads]);
        let starts = [0, 1].map(|way| diagonals[way].as_ptr().align_offset(64) % MOST_HEADS);
        Self { diagonals, starts, room: 0, lists: vec![0..0; 1 << columns] }
    }

    /// Shares the memory among levels 0 to `depth`, and gives the longest list that one can hold.
    pub(super) fn divide(&mut self, depth: usize) -> usize {
        self.room = (self.diagonals[0].len() / MOST_HEADS - 1) / (depth + 1) * MOST_HEADS;
        self.room - SPARE
    }

    /// Makes these heads the one list of level 0.
    pub(super) fn start(&mut self, heads: Both<&[u32]>) {
        for ((to, start), heads) in self.diagonals.iter_mut().zip(self.starts).zip(heads) {
            to[start..][..heads.len()].copy_from_slice(heads);
            to[start + heads.len()..][..MOST_HEADS].fill(PADDING);
        }
        self.lists[0] = 0..heads[0].len() as u32;
    }

    /// The heads that took these columns, with all that follows them, and their number.
    #[inline(always)]
    pub(super) fn list(&self, taken: Set) -> (Both<&[u32]>, usize) {
        let list = &self.lists[usize::from(taken)];
        let start = size(taken) * self.room + list.start as usize;
        let ([rising, falling], [up, down]) = (&self.diagonals, self.starts);
        ([&rising[up + start..], &falling[down + start..]], (list.end - list.start) as usize)
    }

    /// Places `row` to make the lists of `sets`, which are of one size, from the level above.
    ///
    /// It starts at `first` and stops when the level is full; the other lists are then empty. No list
    /// is longer than the level above, so the first always fits.
    #[inline(always)]
    pub(super) fn fill<L: HeadLanes>(
        &mut self,
        lanes: L,
        row: &Row,
        sets: &[Set],
        first: usize,
    ) -> Filled {
        let (room, above) = (self.room, (size(sets[first]) - 1) * self.room);
        let ([rising, falling], [up, down]) = (&mut self.diagonals, self.starts);
        let (from_rising, to_rising) = rising[up + above..][..2 * room].split_at_mut(room);
        let (from_falling, to_falling) = falling[down + above..][..2 * room].split_at_mut(room);
        let (lists, mut start) = (&mut self.lists[..], 0);
        let (to_rising, to_falling) = (&mut to_rising[..room], &mut to_falling[..room]);
        let mut filled = Filled { next: first, heads: 0, tests: 0 };
        'sets: for &taken in &sets[first..] {
            let mut end = start;
            for column in bits(taken & row.open) {
                let list = &lists[usize::from(taken ^ 1 << column)];
                let (from, len) = (list.start as usize, (list.end - list.start) as usize);
                let padded = padded::<L>(len);
                if end + padded + SPARE > room {
                    break 'sets;
                }
                let heads = [&from_rising[from..from + padded], &from_falling[from..from + padded]];
                let to = [&mut to_rising[end..end + padded], &mut to_falling[end..end + padded]];
                end += lanes.extend(heads, &row.squares[column % HALF], to);
                filled.tests += len;
            }
            to_rising[end..end + L::WIDTH].fill(PADDING);
            to_falling[end..end + L::WIDTH].fill(PADDING);
            lists[usize::from(taken)] = start as u32..end as u32;
            (filled.next, filled.heads) = (filled.next + 1, filled.heads + end - start);
            start = padded::<L>(end);
        }
        sets[..first]
            .iter()
            .chain(&sets[filled.next..])
            .for_each(|&set| lists[usize::from(set)] = 0..0);
        filled
    }
}
