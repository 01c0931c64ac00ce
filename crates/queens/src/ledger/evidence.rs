//! How much of a ledger is confirmed, and what that proves.

use std::collections::{BTreeMap, BTreeSet};

use super::Ledger;
use super::error::Damage;
use super::sample::Pool;

/// What speaks for the recorded sums: see [`Ledger::evidence`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evidence {
    /// The number of parts for which an audit got the recorded sum.
    pub audited: u64,
    /// The number of parts for which two separate runs of the count got the same sum.
    pub counted_twice: u64,
    /// The number of audited parts that form a random sample of the ledger as it is now.
    pub sampled: u64,
    /// The least probability that such a sample holds a wrong part, if 1% of the parts are wrong.
    pub detection: f64,
    /// The number of parts in which an audit has ever found a difference.
    pub differed: u64,
    /// The number of parts whose record has another sum than an audit. While there is one, no sample counts.
    pub disputed: u64,
    /// Each host and build of which no part is audited, in order.
    pub never_audited: Vec<(String, String)>,
    /// The bad lines of audit files. They confirm nothing, and take nothing from the count.
    pub damage: Damage,
}

impl Ledger {
    /// What the recorded audits and the repeated parts confirm. Copies of a record confirm nothing.
    pub fn evidence(&self) -> Evidence {
        let audited = self.table.audited();
        let disputed = self.table.disputed.len() as u64;
        let sampled = if disputed == 0 { self.sampled(&audited) } else { 0 };
        let differed = self.table.audits.iter().filter(|audit| audit.differed);
        let never_audited = self.table.authors_without(&audited).into_iter();
        Evidence {
            audited: audited.len() as u64,
            counted_twice: self.table.counted_twice(),
            sampled,
            disputed,
            detection: detection(self.done(), sampled),
            differed: BTreeSet::from_iter(differed.map(|audit| audit.part)).len() as u64,
            never_audited: never_audited.map(|(host, build)| (host.into(), build.into())).collect(),
            damage: self.table.audit_damage.clone(),
        }
    }

    /// A draw counts only if it was from the present parts and sums, as others had no chance then.
    /// All before it in its seed's order must be audited too: what a killed audit left out, or a
    /// damaged line held, may be the very part that is wrong.
    fn sampled(&self, audited: &BTreeSet<u64>) -> u64 {
        let (pool, mut by_seed) = (Pool::of(&self.table), BTreeMap::<_, BTreeSet<_>>::new());
        for audit in self.table.audits.iter().filter(|audit| audit.pool == Some(pool.checksum)) {
            by_seed.entry(audit.seed).or_default().insert(audit.part);
        }
        let mut sampled = BTreeSet::new();
        for (seed, mut drawn) in by_seed {
            for part in pool.order(seed).take_while(|part| audited.contains(part)) {
                sampled.extend(drawn.take(&part));
                if drawn.is_empty() {
                    break;
                }
            }
        }
        sampled.len() as u64
    }
}

/// For draws without replacement, with a hundredth of the parts wrong, rounded up.
pub(super) fn detection(parts: u64, draws: u64) -> f64 {
    let right = parts - parts.div_ceil(100);
    let passes = |draw| right.saturating_sub(draw) as f64 / (parts - draw) as f64;
    1.0 - (0..draws).map(passes).product::<f64>()
}
