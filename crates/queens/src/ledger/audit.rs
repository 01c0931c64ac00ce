//! Counting recorded parts again by a plain search.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::Ledger;
use super::appender::Appender;
use super::audit_record::AuditRecord;
use super::error::{LedgerError, Result};
use super::folder::{self, FileKind};
use super::record::{Author, Record};
use super::sample::{self, Draw};
use crate::Control;
use crate::count::projected_recount_seconds;

/// A recount that took longer than this goes to the disk at once, and the others at the end.
const WORTH_A_SYNC: Duration = Duration::from_secs(1);

/// What [`Ledger::audit`] found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Audit {
    /// The number of parts that were counted again.
    pub parts: u64,
    /// The records that came out otherwise, in order of part.
    pub differences: Vec<Difference>,
    /// Why the audit could not be entered in the ledger, as when it is read-only.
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
    /// It takes parts that have had no audit, at random, and one of each host and build that has had
    /// none; or only parts of `host`. The sample follows from `seed` and from what the ledger holds.
    /// Each recount is recorded as it ends: open the ledger again to see its [evidence](Self::evidence).
    /// After a sum that differs, the ledger gives no total until it is repaired.
    /// An audit that is stopped after it has found a difference still reports it.
    pub fn audit(
        &self,
        parts: u64,
        seed: u64,
        host: Option<&str>,
        control: &Control,
    ) -> Result<Audit> {
        let sample = sample::draw(&self.table, parts, seed, host);
        let (author, next) = (Author::new("audit"), AtomicUsize::new(0));
        let findings = Mutex::new(Findings::new(self, seed));
        control.begin(self.job.method(), sample.len() as u64);
        let endings = control.on_threads(sample.len(), || {
            while let Some(&draw) = sample.get(next.fetch_add(1, Relaxed)) {
                let started = Instant::now();
                let sum = self.job.recount(self.problem(), draw.part, control)?;
                let recount = author.record(draw.part, sum, started.elapsed());
                findings.lock().unwrap_or_else(PoisonError::into_inner).add(draw, recount);
                control.advance(1);
            }
            Ok(())
        });
        let audit = findings.into_inner().unwrap_or_else(PoisonError::into_inner).close();
        if audit.differences.is_empty() {
            endings.into_iter().collect::<crate::Result<()>>()?;
        }
        Ok(audit)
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
        let rounds = sample::draw(&self.table, parts, 0, host).len().div_ceil(control.cores());
        Ok(rounds as f64 * projected_recount_seconds(&self.job, self.problem(), control)?)
    }
}

/// An audit under way. Each recount is written into the folder of the record that it checks.
struct Findings<'a> {
    ledger: &'a Ledger,
    seed: u64,
    audit: Audit,
    files: BTreeMap<(&'a Path, FileKind), Appender<'a>>,
}

impl<'a> Findings<'a> {
    fn new(ledger: &'a Ledger, seed: u64) -> Self {
        let audit = Audit { parts: 0, differences: Vec::new(), not_entered: None };
        Self { ledger, seed, audit, files: BTreeMap::new() }
    }

    fn add(&mut self, Draw { part, pool }: Draw, recount: Record) {
        let Ledger { table, codec, .. } = self.ledger;
        let Some((old, (file, line))) = table.record(part).zip(table.place_of(part)) else {
            return;
        };
        let Record { sum, microseconds, .. } = recount;
        let (folder, differed) = (folder::parent(file), old.sum != sum);
        let is_urgent = differed || Duration::from_micros(microseconds) > WORTH_A_SYNC;
        self.audit.parts += 1;
        if differed {
            let (host, file) = (old.host.to_owned(), file.to_owned());
            let difference =
                Difference { part, recorded: old.sum, recounted: sum, host, file, line };
            self.audit.differences.push(difference);
            // As a record too, so that no release gives a total, even if the audit file is lost.
            self.append(folder, FileKind::Records, &codec.line(recount), is_urgent);
        }
        let (host, build, seed) = (recount.host.to_owned(), recount.build.to_owned(), self.seed);
        let audit = AuditRecord { part, sum, microseconds, host, build, differed, seed, pool };
        self.append(folder, FileKind::Audits, &audit.line(*codec), is_urgent);
    }

    fn append(&mut self, folder: &'a Path, kind: FileKind, line: &str, is_urgent: bool) {
        let file = match self.files.entry((folder, kind)) {
            Entry::Occupied(file) => file.into_mut(),
            Entry::Vacant(place) => match Appender::create(folder, "audit", kind) {
                Ok(file) => place.insert(file),
                Err(error) => {
                    self.audit.not_entered.get_or_insert(error);
                    return;
                }
            },
        };
        file.replace_if_gone();
        file.append(line);
        if is_urgent {
            file.sync();
        }
    }

    fn close(mut self) -> Audit {
        for error in self.files.into_values().filter_map(|file| file.close().err()) {
            self.audit.not_entered.get_or_insert(error);
        }
        self.audit.differences.sort_by_key(|difference| difference.part);
        self.audit
    }
}
