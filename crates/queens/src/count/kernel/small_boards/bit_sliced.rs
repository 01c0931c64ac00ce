//! The bit-sliced search, for a colour with many placements.
//!
//! Heads whose stems took the same columns fall in the same cells with every tail. So they are
//! gathered, and counted 256 at a time by population counts: no leaf is visited alone. Row sets
//! that differ only in their tails share their heads.

use std::collections::HashMap;

use super::byte_shares::{Batch, ByteShares};
use super::heads::Heads;
use super::pass::{Member, Pass};
use super::planes::Planes;
use super::queens::{Queens, placements};
use super::seeds::Seeds;
use super::table::Target;
use super::tails::{CountTails, Picked, Safe};
use crate::Result;
use crate::count::half_row::HalfRow;
use crate::count::quarters::{ODD, Set, bits};
use crate::simd::accelerated;

pub(super) struct BitSliced {
    heads: Heads,
    /// By their colour and rows.
    stems: HashMap<(usize, Set), Vec<Queens>>,
    planes: Box<Planes>,
    safe: Box<Safe>,
    picked: Box<Picked>,
}

/// The rows to put in a tail, or `None` where the batched search is the faster. Found by measuring.
pub(super) fn tail_len(n: usize, seed_rows: usize, searched_rows: usize) -> Option<usize> {
    let queens = seed_rows + searched_rows;
    // Past half of the queens, few tails fit.
    if searched_rows < 3 || 2 * queens > n + 1 {
        return None;
    }
    // Few seeds would leave the vectors empty if they were divided among many sets of stem columns.
    Some(match n {
        ..=21 if queens <= 10 => searched_rows,
        _ if queens <= 10 => searched_rows.min(4),
        _ => 3,
    })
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

    /// Adds to each target the placements that extend `seeds`. Its last `tail_len` rows are its tail.
    pub(super) fn search(
        &mut self,
        pass: &Pass,
        seeds: &Seeds,
        targets: &mut [Target],
        tail_len: usize,
    ) -> Result<()> {
        for group in pass.members(targets, tail_len).chunk_by_mut(Member::shares_stem) {
            let (key, rows) =
                ((pass.seed_parity, group[0].stem), Vec::from_iter(pass.rows(group[0].stem)));
            let stems = self.stems.remove(&key).unwrap_or_else(|| placements(&rows));
            accelerated!(
                pass.control.backend(),
                self.heads.prepare(seeds, &rows, pass.quarters.lines(ODD))
            );
            self.search_group(pass, &stems, group)?;
            self.stems.insert(key, stems);
        }
        Ok(())
    }

    fn search_group(&mut self, pass: &Pass, stems: &[Queens], group: &mut [Member]) -> Result<()> {
        let (control, columns) = (pass.control, pass.quarters.lines(ODD));
        let tail_rows =
            Vec::from_iter(pass.rows(group.iter().fold(0, |rows, member| rows | member.tail)));
        let mut nodes = 0;
        control.check_stop()?;
        for stems in stems.chunk_by(|a, b| a.columns == b.columns) {
            accelerated!(control.backend(), self.heads.join(stems, columns));
            while !self.heads.all_gathered() {
                let heads = accelerated!(control.backend(), self.heads.gather(stems));
                nodes += heads.iter().sum::<usize>();
                self.count_tails(pass, ByteShares::new(heads), stems[0].columns, &tail_rows, group);
            }
        }
        control.add_nodes((nodes * group.len()) as u64);
        Ok(())
    }

    fn count_tails(
        &mut self,
        pass: &Pass,
        shares: ByteShares,
        taken: Set,
        tail_rows: &[HalfRow],
        group: &mut [Member],
    ) {
        for batch in (0..shares.batches).map(|number| shares.batch(number)) {
            let free = pass.quarters.all(ODD) ^ taken;
            accelerated!(
                pass.control.backend(),
                self.mark_safe(&batch, shares.rounds, tail_rows, free)
            );
            for member in &mut *group {
                pass.control.backend().run(CountTails {
                    tails: pass.tails(member.tail),
                    safe: &mut self.safe,
                    rounds: shares.rounds,
                    sources: &batch.sources,
                    taken,
                    places: pass.places,
                    picked: &mut self.picked,
                    target: member.target,
                });
            }
        }
    }

    #[inline(always)]
    fn mark_safe(&mut self, batch: &Batch, rounds: usize, rows: &[HalfRow], columns: Set) {
        for round in 0..rounds {
            self.heads.round(batch, round, &mut self.planes);
            for row in rows {
                for column in bits(columns) {
                    self.safe.set(Safe::square(row, column), round, self.planes.safe(row, column));
                }
            }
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
            for (seed_rows, rows) in (0..=16).flat_map(|rows| [(rows, rows), (rows + 1, rows)]) {
                if let Some(tail) = tail_len(n, seed_rows, rows) {
                    assert!(factorial(seed_rows) * factorial(rows) <= u32::MAX.into(), "n = {n}");
                    assert!(tail <= MOST_QUEENS && rows - tail <= MOST_QUEENS, "n = {n}");
                    let column_sets = factorial(n / 2)
                        / factorial(tail)
                        / factorial((n / 2).saturating_sub(tail));
                    assert!(column_sets <= tails::MOST_SETS as u128, "n = {n}");
                }
            }
        }
    }
}
