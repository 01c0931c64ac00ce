//! Counts the tails that fit some heads, each tail against 512 heads at once.

use super::byte_shares::{BYTE, ROUNDS};
use super::planes::both;
use super::safe::Safe;
use super::table::{COLUMNS, Cell, Places, Target};
use super::tails::{ColumnSet, MOST_SETS, Tails};
use crate::count::scheme::quarters::{Set, bits};
use crate::simd::{Sources, WordLanes, prefetch};

/// Room for the sets that are to be counted.
pub(super) type Picked = [ColumnSet; MOST_SETS];

/// Adds to a table the tails that fit some heads, whose stems all took the same columns.
pub(super) struct CountTails<'a, 'b> {
    pub(super) tails: &'a Tails,
    pub(super) safe: &'a mut Safe,
    /// The rows of the halves whose parts are in `safe` already.
    pub(super) halves: &'a mut [Set; 2],
    pub(super) rounds: usize,
    pub(super) sources: &'a Sources,
    pub(super) taken: Set,
    pub(super) places: &'a Places,
    pub(super) picked: &'a mut Picked,
    pub(super) target: &'a mut Target<'b>,
}

impl CountTails<'_, '_> {
    #[inline(always)]
    pub(super) fn run<L: WordLanes>(mut self, lanes: L) {
        let picked = self.pick();
        match self.rounds {
            1 => self.count::<L, 1>(lanes, picked),
            2 => self.count::<L, 2>(lanes, picked),
            3 => self.count::<L, 3>(lanes, picked),
            4 => self.count::<L, 4>(lanes, picked),
            _ => self.count::<L, ROUNDS>(lanes, picked),
        }
    }

    /// Lists the sets of free columns whose cells have weight, and calls their cells into the cache.
    #[inline(always)]
    fn pick(&mut self) -> usize {
        let (first_cell, table) = (self.target.first_cell, &*self.target.table);
        let (places, taken, picked, mut count) = (self.places, self.taken, &mut *self.picked, 0);
        for (sets, without) in self.tails.sets.chunks(64).zip(&self.tails.without) {
            let free = bits(taken).fold(without[COLUMNS], |free, column| free & without[column]);
            for set in bits(free).map(|bit| sets[bit]) {
                let cell = places[usize::from(taken | set.columns)];
                let counts = usize::from(cell).max(first_cell) * size_of::<Cell>();
                [0, 64].into_iter().for_each(|line| prefetch(table, counts + line));
                picked[count % MOST_SETS] = ColumnSet { columns: cell, ..set };
                count += usize::from(usize::from(cell) >= first_cell);
            }
        }
        count
    }

    #[inline(always)]
    fn count<L: WordLanes, const USED: usize>(self, lanes: L, picked: usize) {
        let (safe, all_tails, table) = (self.safe, &self.tails.tails[..], &mut *self.target.table);
        for (half, in_hand) in self.tails.halves.iter().flatten().zip(self.halves) {
            if std::mem::replace(in_hand, half.rows) == half.rows {
                continue;
            }
            for &(_, [part, a, b]) in half.parts.iter().filter(|part| part.0 & self.taken == 0) {
                for round in 0..USED {
                    safe.set(part, round, both(*safe.get(a, round), *safe.get(b, round)));
                }
            }
        }
        let (sets, sources) = (self.picked[..picked].iter(), *self.sources);
        let sets = sets.map(|set| {
            (usize::from(set.columns), &all_tails[set.first as usize..][..set.count.into()])
        });
        if self.tails.halves.is_none() {
            for (cell, tails) in sets {
                let fits = short_fits::<L, USED>(lanes, safe, tails);
                lanes.add_counts(fits, &sources, &mut table[cell].0);
            }
        } else {
            for (cell, tails) in sets {
                (8..11).for_each(|line| prefetch(tails, 64 * line));
                add_long_fits::<L, USED>(lanes, safe, tails, &sources, &mut table[cell]);
            }
        }
    }
}

// Three rows have six tails on any three columns, so a byte can count them all.
const _: () = assert!(6 * ROUNDS * BYTE <= 255);

/// Few tails fit, so a byte can nearly always count them all. If not, they go one by one.
#[inline(always)]
fn add_long_fits<L: WordLanes, const USED: usize>(
    lanes: L,
    safe: &Safe,
    tails: &[[u16; 3]],
    sources: &Sources,
    cell: &mut Cell,
) {
    let fits = long_fits::<L, USED>(lanes, safe, tails);
    if !lanes.has_full_byte(fits) {
        return lanes.add_counts(fits, sources, &mut cell.0);
    }
    for &tail in tails {
        lanes.add_counts(long_fits::<L, USED>(lanes, safe, &[tail]), sources, &mut cell.0);
    }
}

/// For each byte of heads, the fits of these tails of three rows.
#[inline(always)]
fn short_fits<L: WordLanes, const USED: usize>(
    lanes: L,
    safe: &Safe,
    tails: &[[u16; 3]],
) -> L::Set {
    let mut counts = lanes.load_bits(&[0; _]);
    for &[a, b, c] in tails {
        for round in 0..USED {
            let fits = lanes
                .both(fitting(lanes, safe, [a, b], round), lanes.load_bits(safe.get(c, round)));
            counts = lanes.add(counts, lanes.count_bits(fits));
        }
    }
    counts
}

/// The same for longer tails. Where counting is dear, a carry-save adder first halves the bits to count.
#[inline(always)]
fn long_fits<L: WordLanes, const USED: usize>(lanes: L, safe: &Safe, tails: &[[u16; 3]]) -> L::Set {
    let (mut ones, mut twos, mut counts) =
        (lanes.load_bits(&[0; _]), lanes.load_bits(&[0; _]), lanes.load_bits(&[0; _]));
    let (pairs, odd_one) = tails.as_chunks();
    for &[[a, b, _], [c, d, _]] in pairs {
        for round in 0..USED {
            let (first, second) =
                (fitting(lanes, safe, [a, b], round), fitting(lanes, safe, [c, d], round));
            if L::COUNTS_CHEAPLY {
                counts =
                    lanes.add(counts, lanes.add(lanes.count_bits(first), lanes.count_bits(second)));
                continue;
            }
            let either = lanes.either(first, second);
            twos = lanes.add(
                twos,
                lanes.count_bits(lanes.either(lanes.both(first, second), lanes.both(ones, either))),
            );
            ones = lanes.either(ones, either);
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
fn fitting<L: WordLanes>(lanes: L, safe: &Safe, [a, b]: [u16; 2], round: usize) -> L::Set {
    lanes.both(lanes.load_bits(safe.get(a, round)), lanes.load_bits(safe.get(b, round)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Backend;
    use crate::simd::{BYTES, LANES, WordRoutine};

    #[test]
    fn tails_that_fill_a_byte_are_all_counted() {
        struct Trials;
        impl WordRoutine for Trials {
            type Output = ();
            fn run<L: WordLanes>(self, lanes: L) {
                let (mut safe, mut sources) = (Safe::new(), [[u8::MAX; BYTES]; 2]);
                (0..3).for_each(|round| safe.set(Safe::ANYWHERE, round, [u64::MAX; _]));
                (0..LANES).for_each(|lane| sources[0][2 * lane] = 0);
                for count in [1, 10, 11, 120] {
                    let (tails, mut cell) = (vec![[Safe::ANYWHERE; 3]; count], Cell::default());
                    add_long_fits::<L, 3>(lanes, &safe, &tails, &sources, &mut cell);
                    assert_eq!(cell.0, [(3 * BYTE * count) as u32; _]);
                }
            }
        }
        Backend::available().for_each(|backend| backend.run(Trials));
    }
}
