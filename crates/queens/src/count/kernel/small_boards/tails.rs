//! Tails: the placements of a colour's last few rows, each tested against 256 heads at once.

use std::ops::Range;
use std::sync::OnceLock;

use super::byte_shares::ROUNDS;
use super::planes::both;
use super::queens::{Queens, placements};
use super::table::{Places, Target};
use crate::count::half_row::HalfRow;
use crate::count::quarters::{HALF, Set, bits};
use crate::simd::{Bits, Sources, WordLanes, WordRoutine};

/// The most column sets of a tail: there are 330 of 4 columns among 11.
pub(super) const MOST_SETS: usize = 1024;

/// The room for one round. It is no multiple of a page, so that rounds fall in different cache sets.
const ROUND_WORDS: usize = 4 * 1304;

/// For each square or part of a tail, and each round, the heads that leave it safe.
///
/// It is longer than that, so that any offset is in bounds and the hot loop has no checks.
#[repr(align(64))]
pub(super) struct Safe([u64; (1 << 16) + ROUNDS * ROUND_WORDS]);

impl Safe {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self([0; _]))
    }

    #[inline(always)]
    pub(super) fn square(row: &HalfRow, column: usize) -> u16 {
        ((row.row / 2 * HALF + column) * 4) as u16
    }

    /// The offset of a part of several squares. They come after the 256 single squares.
    fn part(index: usize) -> u16 {
        assert!((HALF * HALF + index) * 4 < ROUND_WORDS, "long tails are for small boards");
        ((HALF * HALF + index) * 4) as u16
    }

    #[inline(always)]
    pub(super) fn set(&mut self, offset: u16, round: usize, safe: Bits) {
        self.0[usize::from(offset) + ROUND_WORDS * round..][..4].copy_from_slice(&safe);
    }

    #[inline(always)]
    fn get(&self, offset: u16, round: usize) -> &Bits {
        self.0[usize::from(offset) + ROUND_WORDS * round..]
            .first_chunk()
            .expect("the array is padded")
    }
}

/// The tails that take the same columns.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct ColumnSet {
    /// The columns, or once picked, their cell.
    columns: Set,
    count: u16,
    first: u32,
}

/// The tails of some rows.
pub(super) struct Tails {
    /// Sorted by their number of tails, so that the loop over those seldom changes its length.
    sets: Vec<ColumnSet>,
    /// Each tail as offsets in [`Safe`]: its three squares, or if it is longer, its two halves.
    tails: Vec<[u16; 3]>,
    /// The parts that lead up to those halves: the columns, then the offset and those of two pieces.
    parts: Vec<(Set, [u16; 3])>,
    /// For each 64 sets and each column, those that do not hold it. The last entry has them all.
    without: Vec<[u64; HALF + 1]>,
}

/// One colour's tails by their rows. Each is made by the first thread that needs it.
pub(super) type KnownTails = Vec<OnceLock<Box<Tails>>>;

impl Tails {
    pub(super) fn new(rows: &[HalfRow]) -> Self {
        let (mut parts, mut known) = (Vec::new(), vec![0; 4 * HALF.pow(3)]);
        let mut half = |tail: &Queens, depths: Range<usize>| {
            let square = |depth: usize| Safe::square(&rows[depth], tail.column(depth));
            let (mut offset, mut columns) = (square(depths.start), 1 << tail.column(depths.start));
            // A digit for the half, then one for each column.
            let mut name = (1 + usize::from(depths.start > 0)) * HALF + tail.column(depths.start);
            for depth in depths.skip(1) {
                (name, columns) =
                    (name * HALF + tail.column(depth), columns | 1 << tail.column(depth));
                if known[name] == 0 {
                    known[name] = Safe::part(parts.len());
                    parts.push((columns, [known[name], offset, square(depth)]));
                }
                offset = known[name];
            }
            offset
        };
        let placements = placements(rows);
        let mut groups: Vec<_> = placements.chunk_by(|a, b| a.columns == b.columns).collect();
        groups.sort_by_key(|group| group.len());
        assert!(
            groups.len() <= MOST_SETS,
            "a tail of {} rows is too long for this board",
            rows.len()
        );
        let (mut sets, mut tails) = (Vec::new(), Vec::with_capacity(placements.len()));
        for group in groups {
            let first = tails.len();
            for tail in group {
                tails.push(match rows.len() {
                    3 => {
                        std::array::from_fn(|depth| Safe::square(&rows[depth], tail.column(depth)))
                    }
                    len => [half(tail, 0..len - 2), half(tail, len - 2..len), 0],
                });
            }
            sets.push(ColumnSet {
                columns: group[0].columns,
                count: group.len() as u16,
                first: first as u32,
            });
        }
        let without = |sets: &[ColumnSet], column: usize| {
            let lacks = |set: &ColumnSet| u32::from(set.columns) >> column & 1 == 0;
            sets.iter().rev().fold(0, |bits, set| bits << 1 | u64::from(lacks(set)))
        };
        let without = sets
            .chunks(64)
            .map(|sets| std::array::from_fn(|column| without(sets, column)))
            .collect();
        Self { sets, tails, parts, without }
    }
}

/// Room for the sets that are to be counted.
pub(super) type Picked = [ColumnSet; MOST_SETS];

/// Adds to a table the tails that fit some heads, whose stems all took the same columns.
pub(super) struct CountTails<'a, 'b> {
    pub(super) tails: &'a Tails,
    pub(super) safe: &'a mut Safe,
    pub(super) rounds: usize,
    pub(super) sources: &'a Sources,
    pub(super) taken: Set,
    pub(super) places: &'a Places,
    pub(super) picked: &'a mut Picked,
    pub(super) target: &'a mut Target<'b>,
}

impl WordRoutine for CountTails<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<L: WordLanes>(mut self, lanes: L) {
        let picked = self.pick(lanes);
        match self.rounds {
            1 => self.count::<L, 1>(lanes, picked),
            2 => self.count::<L, 2>(lanes, picked),
            3 => self.count::<L, 3>(lanes, picked),
            4 => self.count::<L, 4>(lanes, picked),
            _ => self.count::<L, ROUNDS>(lanes, picked),
        }
    }
}

impl CountTails<'_, '_> {
    /// Lists the sets of free columns whose cells have weight, and calls their cells into the cache.
    #[inline(always)]
    fn pick<L: WordLanes>(&mut self, lanes: L) -> usize {
        let (first_cell, table) = (self.target.first_cell, self.target.table.as_ptr());
        let (places, taken, picked, mut count) = (self.places, self.taken, &mut *self.picked, 0);
        for (sets, without) in self.tails.sets.chunks(64).zip(&self.tails.without) {
            let free = bits(taken).fold(without[HALF], |free, column| free & without[column]);
            for set in bits(free).map(|bit| sets[bit]) {
                let cell = places[usize::from(taken | set.columns)];
                lanes.prefetch(table.wrapping_add(usize::from(cell).max(first_cell)));
                picked[count % MOST_SETS] = ColumnSet { columns: cell, ..set };
                count += usize::from(usize::from(cell) >= first_cell);
            }
        }
        count
    }

    #[inline(always)]
    fn count<L: WordLanes, const USED: usize>(self, lanes: L, picked: usize) {
        let (safe, all_tails, table) = (self.safe, &self.tails.tails[..], &mut *self.target.table);
        for &(_, [part, a, b]) in
            self.tails.parts.iter().filter(|(columns, _)| columns & self.taken == 0)
        {
            for round in 0..USED {
                safe.set(part, round, both(*safe.get(a, round), *safe.get(b, round)));
            }
        }
        let sets = self.picked[..picked].iter();
        let sets = sets.map(|set| {
            (usize::from(set.columns), &all_tails[set.first as usize..][..set.count.into()])
        });
        if self.tails.parts.is_empty() {
            for (cell, tails) in sets {
                lanes.add_counts(
                    short_fits::<L, USED>(lanes, safe, tails),
                    self.sources,
                    &mut table[cell].0,
                );
            }
        } else {
            for (cell, mut later) in sets {
                while !later.is_empty() {
                    let tails;
                    (tails, later) = later.split_at(later.len().min(MOST_VECTORS / USED / 2 * 2));
                    lanes.add_counts(
                        long_fits::<L, USED>(lanes, safe, tails),
                        self.sources,
                        &mut table[cell].0,
                    );
                }
            }
        }
    }
}

/// A byte can count the bits of this many vectors. Three rows have six tails on any three columns.
const MOST_VECTORS: usize = 255 / 8;
const _: () = assert!(6 * ROUNDS <= MOST_VECTORS);

/// For each byte of heads, the fits of these tails of three rows.
#[inline(always)]
fn short_fits<L: WordLanes, const USED: usize>(
    lanes: L,
    safe: &Safe,
    tails: &[[u16; 3]],
) -> L::Vector {
    let mut counts = lanes.splat(0);
    for &[a, b, c] in tails {
        for round in 0..USED {
            let fits =
                lanes.and(fitting(lanes, safe, [a, b], round), lanes.load_bits(safe.get(c, round)));
            counts = lanes.add(counts, lanes.count_bits(fits));
        }
    }
    counts
}

/// The same for longer tails. They are many, so a carry-save adder first halves the bits to count.
#[inline(always)]
fn long_fits<L: WordLanes, const USED: usize>(
    lanes: L,
    safe: &Safe,
    tails: &[[u16; 3]],
) -> L::Vector {
    let (mut ones, mut twos, mut counts) = (lanes.splat(0), lanes.splat(0), lanes.splat(0));
    let (pairs, odd_one) = tails.as_chunks();
    for &[[a, b, _], [c, d, _]] in pairs {
        for round in 0..USED {
            let (first, second) =
                (fitting(lanes, safe, [a, b], round), fitting(lanes, safe, [c, d], round));
            let either = lanes.xor(first, second);
            twos = lanes.add(
                twos,
                lanes.count_bits(lanes.xor(lanes.and(first, second), lanes.and(ones, either))),
            );
            ones = lanes.xor(ones, either);
        }
    }
    for &[a, b, _] in odd_one {
        for round in 0..USED {
            counts = lanes.add(counts, lanes.count_bits(fitting(lanes, safe, [a, b], round)));
        }
    }
    lanes.add(lanes.add(twos, twos), lanes.add(counts, lanes.count_bits(ones)))
}

#[inline(always)]
fn fitting<L: WordLanes>(lanes: L, safe: &Safe, [a, b]: [u16; 2], round: usize) -> L::Vector {
    lanes.and(lanes.load_bits(safe.get(a, round)), lanes.load_bits(safe.get(b, round)))
}
