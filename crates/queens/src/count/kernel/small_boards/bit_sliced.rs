//! The bit-sliced search, for a colour with many placements.
//!
//! Heads whose stems took the same columns fall in the same cells with every tail. So they are
//! gathered, and counted 512 at a time by population counts: no leaf is visited alone. Row sets
//! that differ only in their tails share their heads.

use std::collections::HashMap;

use super::byte_shares::{Batch, ByteShares};
use super::fits::{CountTails, Picked};
use super::heads::Heads;
use super::pass::{Member, Pass};
use super::planes::Planes;
use super::queens::{Queens, placements};
use super::safe::Safe;
use super::seeds::Seeds;
use super::table::Target;
use crate::Result;
use crate::count::half_row::HalfRow;
use crate::count::scheme::quarters::{ODD, Set, bits};
use crate::simd::{WordLanes, WordRoutine, accelerated};

pub(super) struct BitSliced {
    heads: Heads,
    /// By their colour and rows.
    stems: HashMap<(usize, Set), Vec<Queens>>,
    planes: Box<Planes>,
    safe: Box<Safe>,
    picked: Box<Picked>,
}

/// Whether the batched search is the faster for so many seed rows and searched rows. Found by measuring.
pub(super) fn is_crowded(n: usize, [seed_rows, searched_rows]: [usize; 2]) -> bool {
    // Past half of the queens, few tails fit.
    let queens = seed_rows + searched_rows;
    queens > 10.max(n.div_ceil(2))
}

/// The rows to put in a tail. Found by measuring.
fn tail_len(n: usize, [seed_rows, searched_rows]: [usize; 2]) -> usize {
    // Few seeds would leave the vectors empty if they were divided among many sets of stem columns.
    searched_rows.min(if n <= 20 && seed_rows + searched_rows <= 10 { 5 } else { 4 })
}

impl BitSliced {
    pub(super) fn new() -> Self {
        Self {
            heads: Heads::new(),
            stems: HashMap::new(),
            planes: Box::new(Planes::EMPTY),
            safe: Safe::new(),
            picked: Box::new([Default::default(); _]),
        }
    }

    /// Adds to each target the placements that extend `seeds`, given the numbers of their rows and of its.
    pub(super) fn search(
        &mut self,
        pass: &Pass,
        seeds: &Seeds,
        targets: &mut [Target],
        sizes: [usize; 2],
    ) -> Result<()> {
        let tail_len = tail_len(pass.quarters.n, sizes);
        for group in pass.members(targets, tail_len).chunk_by_mut(Member::shares_stem) {
            let (key, rows) =
                ((pass.seed_parity, group[0].stem), Vec::from_iter(pass.rows(group[0].stem)));
            let stems = self.stems.remove(&key).unwrap_or_else(|| placements(&rows));
            accelerated!(
                pass.control.backend(),
                self.heads.prepare(seeds, &rows, pass.quarters.lines(ODD))
            );
            pass.control.check_stop()?;
            pass.control.backend().run(Group { search: self, pass, stems: &stems, members: group });
            self.stems.insert(key, stems);
        }
        Ok(())
    }
}

/// The search of the row sets that have one stem, whose placements these are.
struct Group<'a, 'b, 'c> {
    search: &'a mut BitSliced,
    pass: &'a Pass<'a>,
    stems: &'a [Queens],
    members: &'a mut [Member<'b, 'c>],
}

impl WordRoutine for Group<'_, '_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<L: WordLanes>(mut self, lanes: L) {
        let (pass, mut nodes) = (self.pass, 0);
        let any_tail = self.members.iter().fold(0, |rows, member| rows | member.tail);
        let tail_rows = Vec::from_iter(pass.rows(any_tail));
        for stems in self.stems.chunk_by(|a, b| a.columns == b.columns) {
            accelerated!(lanes, self.search.heads.join(stems, pass.quarters.lines(ODD)));
            while !self.search.heads.all_gathered() {
                let heads = accelerated!(lanes, self.search.heads.gather(stems));
                nodes += heads.iter().sum::<usize>();
                let shares = ByteShares::new(heads, L::SHARING);
                for batch in 0..shares.batches {
                    let batch = shares.batch(batch);
                    self.count_tails(lanes, &batch, shares.rounds, stems[0].columns, &tail_rows);
                }
            }
        }
        pass.control.add_nodes((nodes * self.members.len()) as u64);
    }
}

impl Group<'_, '_, '_> {
    #[inline(always)]
    fn count_tails<L: WordLanes>(
        &mut self,
        lanes: L,
        batch: &Batch,
        rounds: usize,
        taken: Set,
        tail_rows: &[HalfRow],
    ) {
        let (BitSliced { heads, planes, safe, picked, .. }, pass) = (&mut *self.search, self.pass);
        for round in 0..rounds {
            heads.round(batch, round, planes);
            safe.set(Safe::ANYWHERE, round, planes.present());
            for row in tail_rows {
                for column in bits(pass.quarters.all(ODD) ^ taken) {
                    safe.set(Safe::square(row, column), round, planes.safe(row, column));
                }
            }
        }
        let halves = &mut [0; 2];
        for Member { tail, target, .. } in &mut *self.members {
            let (tails, sources, places) = (pass.tails(*tail), &batch.sources, pass.places);
            let count =
                CountTails { tails, safe, halves, rounds, sources, taken, places, picked, target };
            accelerated!(lanes, count.run(lanes));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::queens::MOST_QUEENS;
    use super::super::{MAX_SIZE, tails};
    use super::*;

    /// This search adds without checking, so its counts need a bound: a! × b! for a + b rows.
    #[test]
    fn no_count_and_no_list_can_overflow() {
        let factorial = |k: usize| (1..=k as u128).product::<u128>();
        for n in 0..=MAX_SIZE {
            for sizes in (0..=n / 2).flat_map(|rows| [[rows, rows], [rows + 1, rows]]) {
                let ([seed_rows, rows], tail) = (sizes, tail_len(n, sizes));
                if is_crowded(n, sizes) {
                    assert!(2 * (seed_rows + rows) > n, "the first colour is never crowded");
                    continue;
                }
                // Times a weight of 8 it fits a cell. A search's products of 16 + 20 + 18 bits fit 64.
                assert!(factorial(seed_rows) * factorial(rows) < 1 << 20, "n = {n}");
                assert!(tail <= MOST_QUEENS && rows - tail <= MOST_QUEENS, "n = {n}");
                let column_sets = factorial(n / 2) / factorial(tail) / factorial(n / 2 - tail);
                assert!(column_sets <= tails::MOST_SETS as u128, "n = {n}");
            }
        }
    }
}
