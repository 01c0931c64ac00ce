//! Heads: a seed joined with a stem, which places the central rows in the odd columns.

use std::ops::Range;

use super::byte_shares::{BYTE, Batch, ROUNDS};
use super::planes::{Planes, both};
use super::queens::{MOST_QUEENS, Queens};
use super::seeds::{Seeds, lane_of};
use crate::count::half_row::{Diagonals, HalfRow};
use crate::simd::{BYTES, Bits, LANES};

/// The heads of one lane that are gathered before they must be counted.
const SLOTS: usize = 1024;

/// The words of 64 seeds in a vector.
const WORDS: usize = BYTES / 8;

/// The heads that one byte holds in the most rounds.
const DEEPEST_BYTE: usize = BYTE * ROUNDS;

/// An empty slot holds every diagonal, so that no tail fits it.
const NO_HEADS: [Diagonals; DEEPEST_BYTE] = [Diagonals::MAX; _];

/// Heads are written in bursts of this many, needed or not, which spares most branches.
const BURST: usize = 4;

/// Joins seeds with the stems of one set of columns.
pub(super) struct Heads {
    /// The seeds in words of 64, each of one lane, with a spare entry for a burst to read.
    seeds: Vec<[Diagonals; 65]>,
    lane_ends: [usize; LANES],
    /// A bit for each seed: first that it is there, then that it leaves each square of the stem's rows safe.
    masks: Vec<Bits>,
    vectors: usize,
    /// For each stem, a bit for each seed that goes with it.
    joined: Vec<Bits>,
    /// The words of `joined` that are not zero, as the word's number and the stem's.
    matches: Vec<[u16; 2]>,
    ungathered: [Range<usize>; LANES],
    /// The heads of each lane.
    slots: [Vec<Diagonals>; LANES],
}

impl Heads {
    pub(super) fn new() -> Self {
        Self {
            seeds: Vec::new(),
            lane_ends: [0; LANES],
            masks: Vec::new(),
            vectors: 0,
            joined: Vec::new(),
            matches: Vec::new(),
            ungathered: Default::default(),
            slots: std::array::from_fn(|_| vec![0; SLOTS + 64 + DEEPEST_BYTE]),
        }
    }

    /// Takes the seeds, for stems in these rows of so many columns.
    #[inline(always)]
    pub(super) fn prepare(&mut self, seeds: &Seeds, rows: &[HalfRow], columns: usize) {
        self.seeds.clear();
        let mut present = Vec::new();
        let mut later = seeds.all();
        for (lane, end) in self.lane_ends.iter_mut().enumerate() {
            let own = later.partition_point(|&seed| lane_of(seed) == lane);
            for held in later.split_off(..own).unwrap_or_default().chunks(64) {
                self.seeds.push([0; 65]);
                self.seeds[present.len()][..held.len()].copy_from_slice(held);
                present.push(u64::MAX >> (64 - held.len()));
            }
            *end = present.len();
        }
        self.vectors = present.len().div_ceil(WORDS);
        self.masks.clear();
        self.masks.resize((1 + rows.len() * columns) * self.vectors, [0; _]);
        self.masks.as_flattened_mut()[..present.len()].copy_from_slice(&present);
        for (vector, words) in self.seeds.chunks(WORDS).enumerate().filter(|_| !rows.is_empty()) {
            let mut planes = Planes::EMPTY;
            for (word, seeds) in words.iter().enumerate() {
                planes.0.iter_mut().zip(seeds).for_each(|(row, &held)| row[word] = held);
            }
            planes.transpose();
            for square in 0..rows.len() * columns {
                let safe = both(
                    self.masks[vector],
                    planes.safe(&rows[square / columns], square % columns),
                );
                self.masks[(1 + square) * self.vectors + vector] = safe;
            }
        }
    }

    /// Finds the seeds that go with each of `stems`, whose rows have so many columns.
    #[inline(always)]
    pub(super) fn join(&mut self, stems: &[Queens], columns: usize) {
        let (vectors, rows) = (self.vectors, stems[0].columns.count_ones() as usize);
        if self.joined.len() < stems.len() * vectors {
            self.joined.resize(stems.len() * vectors, [0; _]);
            self.matches.resize(WORDS * self.joined.len(), [0; 2]);
        }
        for (index, stem) in stems.iter().enumerate() {
            // A short stem repeats its last row, so that the loop has one shape.
            let (mut masks, mut square) = ([&self.masks[..vectors]; MOST_QUEENS], 0);
            for (depth, mask) in masks.iter_mut().enumerate() {
                if depth < rows {
                    square = 1 + depth * columns + stem.column(depth);
                }
                *mask = &self.masks[square * vectors..][..vectors];
            }
            let ([a, b, c, d, e], joined) = (masks, &mut self.joined[index * vectors..][..vectors]);
            for i in 0..vectors {
                joined[i] = both(both(both(a[i], b[i]), both(c[i], d[i])), e[i]);
            }
        }
        let (joined, matches) = (self.joined.as_flattened(), &mut self.matches[..]);
        let (mut first_word, mut found) = (0, 0);
        for (ungathered, end) in self.ungathered.iter_mut().zip(self.lane_ends) {
            ungathered.start = found;
            for stem in 0..stems.len() {
                let words = &joined[stem * WORDS * vectors..][first_word..end];
                for (word, &seeds) in (first_word..).zip(words) {
                    matches[found] = [word as u16, stem as u16];
                    found += usize::from(seeds != 0);
                }
            }
            (ungathered.end, first_word) = (found, end);
        }
    }

    /// Gathers the next of the joined heads in place of the last, and gives each lane's number.
    #[inline(always)]
    pub(super) fn gather(&mut self, stems: &[Queens]) -> [usize; LANES] {
        let (joined, mut gathered) = (self.joined.as_flattened(), [0; LANES]);
        for (lane, ungathered) in self.ungathered.iter_mut().enumerate() {
            let (slots, mut filled) = (&mut self.slots[lane][..], 0);
            for &[word, stem] in &self.matches[ungathered.clone()] {
                if filled >= SLOTS {
                    break;
                }
                ungathered.start += 1;
                let (word, stem) = (usize::from(word), usize::from(stem));
                let (seeds, held) = (&self.seeds[word], stems[stem].held);
                let (mut rest, mut next) = (joined[stem * WORDS * self.vectors + word], filled);
                filled += rest.count_ones() as usize;
                loop {
                    for slot in &mut slots[next..next + BURST] {
                        *slot = held | seeds[rest.trailing_zeros() as usize];
                        rest &= rest.wrapping_sub(1);
                    }
                    next += BURST;
                    if rest == 0 {
                        break;
                    }
                }
            }
            slots[filled..][..DEEPEST_BYTE].copy_from_slice(&NO_HEADS);
            gathered[lane] = filled;
        }
        gathered
    }

    pub(super) fn all_gathered(&self) -> bool {
        self.ungathered.iter().all(Range::is_empty)
    }

    /// The diagonals of one round of a batch.
    #[inline(always)]
    pub(super) fn round(&self, batch: &Batch, round: usize, planes: &mut Planes) {
        for (byte, owner) in batch.heads.iter().enumerate() {
            let heads = owner.map_or(&NO_HEADS[..], |(lane, first)| &self.slots[lane][first..]);
            let rows = &mut planes.0[byte % 8 * BYTE..][..BYTE];
            for (row, &held) in rows.iter_mut().zip(&heads[round * BYTE..][..BYTE]) {
                row[byte / 8] = held;
            }
        }
        planes.transpose();
    }
}
