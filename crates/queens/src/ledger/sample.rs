//! Which parts an audit takes.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::table::RecordTable;
use crate::random::Random;

/// The recorded parts, as an audit draws from them.
pub(super) struct Pool {
    parts: Vec<u64>,
    /// Of the parts and their sums.
    pub checksum: u32,
}

/// A part to count again.
#[derive(Clone, Copy)]
pub(super) struct Draw {
    pub part: u64,
    /// The pool's checksum, if every part that had no audit was as likely to be drawn.
    pub pool: Option<u32>,
}

impl Pool {
    pub(super) fn of(table: &RecordTable) -> Self {
        let (mut parts, mut hasher) = (Vec::new(), crc32fast::Hasher::new());
        for record in table.records() {
            parts.push(record.part);
            hasher.update(&record.part.to_le_bytes());
            hasher.update(&record.sum.to_le_bytes());
        }
        Self { parts, checksum: hasher.finalize() }
    }

    /// The parts in a random order: a Fisher–Yates shuffle that goes only as far as it is read.
    ///
    /// Audits are checked against the order of their seed, so a change would void those on record.
    pub(super) fn order(&self, seed: u64) -> impl Iterator<Item = u64> + '_ {
        let (mut random, mut moved) = (Random::new(seed), HashMap::new());
        (0..self.parts.len()).map(move |next| {
            let drawn = next + random.below(self.parts.len() - next);
            let replacement = moved.get(&next).copied().unwrap_or(next);
            self.parts[moved.insert(drawn, replacement).unwrap_or(drawn)]
        })
    }
}

/// Up to `size` different parts, in the order in which to count them.
///
/// Random draws come first, and leave room for one part of each host and build that has had no audit.
/// Whether a draw is made never depends on what it would be, so each is fair.
pub(super) fn draw(table: &RecordTable, size: u64, seed: u64, host: Option<&str>) -> Vec<Draw> {
    let (size, audited) = (usize::try_from(size).unwrap_or(usize::MAX), table.audited());
    let mut unchecked: BTreeSet<_> = table.authors_without(&audited);
    let mut sample = Vec::new();
    if host.is_none() {
        let pool = Pool::of(table);
        for part in pool.order(seed).filter(|part| !audited.contains(part)).take(size) {
            // The first draw of all is sure to check some host.
            let is_first = sample.is_empty() && audited.is_empty();
            if sample.len() + unchecked.len() >= size && !is_first {
                break;
            }
            sample.push(Draw { part, pool: Some(pool.checksum) });
            table.records_of(part).for_each(|record| _ = unchecked.remove(&record.author()));
        }
    }

    let mut records = Vec::from_iter(table.every_record());
    records.retain(|record| host.is_none_or(|host| record.host == host));
    Random::new(!seed).shuffle(&mut records);
    let of_unchecked = records.iter().filter(|record| unchecked.remove(&record.author()));
    let unaudited = records.iter().filter(|record| !audited.contains(&record.part));
    let mut taken: HashSet<u64> = sample.iter().map(|draw| draw.part).collect();
    let rest = of_unchecked.chain(unaudited).chain(&records).map(|record| record.part);
    let rest = rest.filter(|&part| taken.insert(part)).take(size - sample.len());
    sample.extend(rest.map(|part| Draw { part, pool: None }));
    sample
}
