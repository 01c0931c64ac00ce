//! The value of `--array`.

use std::ops::RangeInclusive;

use crate::commands::ledger::{range_text, ranges};

/// Slurm refuses a longer value.
const MAX_BYTES: usize = 4096;

/// The tasks of an array: the wanted ones, and as few others as will make the list short enough.
pub struct Array(Vec<RangeInclusive<u64>>);

impl Array {
    pub fn covering(ascending: &[u64]) -> Self {
        let runs = Vec::from_iter(ranges(ascending.iter().copied()));
        // Each run but the first, by the width of the gap before it.
        let mut order = Vec::from_iter(1..runs.len());
        order.sort_by_key(|&run| runs[run].start() - runs[run - 1].end());
        let closing = |gaps: usize| {
            let mut starts = [&[0], &order[gaps..], &[runs.len()]].concat();
            starts.sort_unstable();
            starts.dedup();
            let joined = |pair: &[usize]| *runs[pair[0]].start()..=*runs[pair[1] - 1].end();
            Self(starts.windows(2).map(joined).collect())
        };
        let is_too_long = |&gaps: &usize| closing(gaps).text().len() > MAX_BYTES;
        closing(Vec::from_iter(0..order.len()).partition_point(is_too_long))
    }

    pub fn tasks(&self) -> u64 {
        self.0.iter().map(|run| run.end() - run.start() + 1).sum()
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.0.iter().cloned().map(range_text)).join(",")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_set_of_gaps_is_covered_within_the_limit() {
        let mut random = fastrand::Rng::with_seed(4096);
        for _ in 0..100 {
            let (shards, share) = (10f64.powf(5.0 * random.f64()) as u64, random.f64());
            let wanted = Vec::from_iter((1..=shards).filter(|_| random.f64() < share));
            let array = Array::covering(&wanted);
            let tasks = Vec::from_iter(array.0.iter().cloned().flatten());
            assert!(wanted.iter().all(|shard| tasks.binary_search(shard).is_ok()));
            assert!(tasks.is_sorted_by(|one, next| one < next));
            let bytes = array.text().len();
            assert!(bytes <= MAX_BYTES && (tasks == wanted || bytes > MAX_BYTES - 14), "{bytes}");
        }
    }

    #[test]
    fn the_narrowest_gaps_are_closed() {
        let wanted = Vec::from_iter([1].into_iter().chain((1000..5000).step_by(2)).chain([9999]));
        let text = Array::covering(&wanted).text();
        assert!(text.starts_with("1,1000-") && text.ends_with(",4998,9999"), "{text}");
    }
}
