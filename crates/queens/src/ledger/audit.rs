//! Counting recorded parts again by a plain search.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use super::Ledger;
use super::error::{LedgerError, Result};
use super::folder::{self, Draft};
use super::record::{Author, Record};
use crate::Control;
use crate::count::projected_recount_seconds;
use crate::random::Random;

/// What [`Ledger::audit`] found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Audit {
    /// The number of parts that were counted again.
    pub parts: u64,
    /// The records that came out otherwise, in order of part.
    pub differences: Vec<Difference>,
    /// Why the differences could not be entered in the ledger, as when it is read-only.
    pub not_entered: Option<LedgerError>,
}

/// A record whose part came out otherwise in an audit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The part, from 0.
    pub part: u64,
    /// The sum in the record.
    pub recorded: u128,
    /// The sum that the audit got.
    pub recounted: u128,
    /// The host that wrote the record.
    pub host: String,
    /// The record's file.
    pub file: PathBuf,
    /// Its line, from 1.
    pub line: u64,
}

impl Ledger {
    /// Counts up to `parts` recorded parts again, by a plain search that shares only the scheme.
    ///
    /// The sample follows from `seed`, and takes each host and build in turn, or only `host`. A sum
    /// that differs is entered beside the record, so the ledger gives no total until it is repaired.
    /// An audit that is stopped after it has found a difference still reports it.
    pub fn audit(
        &self,
        parts: u64,
        seed: u64,
        host: Option<&str>,
        control: &Control,
    ) -> Result<Audit> {
        let sample = self.sample(parts, seed, host);
        let (author, next) = (Author::new("audit"), AtomicUsize::new(0));
        control.begin(self.job.method(), sample.len() as u64);
        let by_thread = control.on_threads(sample.len(), || {
            let mut recounts = Vec::new();
            while let Some(&old) = sample.get(next.fetch_add(1, Relaxed)) {
                let started = Instant::now();
                match self.job.recount(self.problem(), old.part, control) {
                    Ok(sum) => {
                        recounts.push((old, author.record(old.part, sum, started.elapsed())))
                    }
                    Err(error) => return (recounts, Err(error)),
                }
                control.advance(1);
            }
            (recounts, Ok(()))
        });
        let (recounts, endings): (Vec<_>, Vec<_>) = by_thread.into_iter().unzip();
        let mut recounts = recounts.concat();
        let parts = recounts.len() as u64;
        recounts.retain(|(old, new)| old.sum != new.sum);
        recounts.sort_by_key(|(old, _)| old.part);
        if recounts.is_empty() {
            endings.into_iter().collect::<crate::Result<()>>()?;
        }
        let differences = recounts.iter().filter_map(|(old, new)| {
            let (file, line) = self.table.place_of(old.part)?;
            let (host, file) = (old.host.to_owned(), file.to_owned());
            Some(Difference {
                part: old.part,
                recorded: old.sum,
                recounted: new.sum,
                host,
                file,
                line,
            })
        });
        let not_entered = self.enter(recounts.iter().map(|&(_, new)| new)).err();
        Ok(Audit { parts, differences: differences.collect(), not_entered })
    }

    /// A rough projection of the seconds that [`audit`](Self::audit) needs here, on the control's threads.
    ///
    /// It takes a fraction of a second.
    pub fn projected_audit_seconds(
        &self,
        parts: u64,
        host: Option<&str>,
        control: &Control,
    ) -> Result<f64> {
        let rounds = self.sample(parts, 0, host).len().div_ceil(control.cores());
        Ok(rounds as f64 * projected_recount_seconds(&self.job, self.problem(), control)?)
    }

    fn sample(&self, size: u64, seed: u64, host: Option<&str>) -> Vec<Record<'_>> {
        let wanted = |record: &Record| host.is_none_or(|host| record.host == host);
        let mut records: Vec<_> = self.table.records().filter(wanted).collect();
        Random::new(seed).shuffle(&mut records);
        // Each host and build has a turn before any has a second, so a small host or a GPU is not missed.
        let mut taken = BTreeMap::new();
        let mut turns: Vec<(u64, usize)> = (records.iter().enumerate())
            .map(|(index, record)| {
                let author = (record.host, record.build);
                (*taken.entry(author).and_modify(|turn| *turn += 1).or_insert(0), index)
            })
            .collect();
        turns.sort_unstable();
        turns.into_iter().zip(0..size).map(|((_, index), _)| records[index]).collect()
    }

    /// Writes each recount into the folder of the record that it contradicts.
    fn enter<'a>(&self, recounts: impl Iterator<Item = Record<'a>>) -> Result<()> {
        let mut by_folder = BTreeMap::<_, String>::new();
        for recount in recounts {
            if let Some((file, _)) = self.table.place_of(recount.part) {
                *by_folder.entry(folder::parent(file)).or_default() += &self.codec.line(recount);
            }
        }
        by_folder.into_iter().try_for_each(|(folder, lines)| {
            let mut draft = Draft::new(folder::fresh_path(folder, "audit"))?;
            draft.add(&lines);
            draft.publish().map(drop)
        })
    }
}
