//! The records and audits of some folders, by part.

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::path::{Path, PathBuf};

use super::audit_record::{self, AuditRecord};
use super::error::{Damage, LedgerError, Result, cannot};
use super::folder::FileKind;
use super::record::{ParsedLine, Record, RecordCodec};
use super::repeats::Repeats;
use super::{folder, record_file};
use crate::messages::{Action, FaultKind};

/// How often reading starts again because a repair has moved a file in the meantime.
const ATTEMPTS: usize = 5;

pub(super) struct RecordTable {
    /// The first record of each part.
    entries: Vec<Option<Entry>>,
    repeats: Repeats,
    names: Names,
    /// Each file with a length up to which it has been read.
    pub files: Vec<(PathBuf, u64)>,
    /// The parts whose records disagree, with each other or with an audit.
    pub disputed: BTreeSet<u64>,
    pub damage: Damage,
    pub audits: Vec<AuditRecord>,
    /// The audits that have another sum than the records, which agree among themselves.
    pub conflicts: Damage,
    /// It is kept apart, as it puts no sum in doubt.
    pub audit_damage: Damage,
}

#[derive(Clone, Copy)]
struct Entry {
    sum: u128,
    microseconds: u64,
    host: usize,
    build: usize,
    file: u32,
    line: u64,
}

impl RecordTable {
    /// Reads every record, and notes the damage.
    pub(super) fn read(folders: &[PathBuf], codec: RecordCodec) -> Result<Self> {
        let mut attempt = 0;
        'again: loop {
            attempt += 1;
            let mut table = Self {
                entries: crate::error::try_filled(None, codec.parts as usize)?,
                repeats: Repeats::default(),
                names: Names::default(),
                audits: Vec::new(),
                conflicts: Damage::default(),
                audit_damage: Damage::default(),
                files: Vec::new(),
                disputed: BTreeSet::new(),
                damage: Damage::default(),
            };
            for folder in folders {
                for path in folder::record_files(folder)? {
                    match table.add_file(&path, codec) {
                        Err(_) if attempt < ATTEMPTS && !path.exists() => continue 'again,
                        added => added?,
                    }
                }
            }
            table.repeats.settle(&table.files, &table.names.names);
            for folder in folders {
                for path in folder::files(folder, FileKind::Audits)? {
                    table.add_audits(&path, codec);
                }
            }
            return Ok(table);
        }
    }

    /// Reads every record, and refuses any damage.
    pub(super) fn read_sound(folders: &[PathBuf], codec: RecordCodec) -> Result<Self> {
        let table = Self::read(folders, codec)?;
        if table.damage.faults.is_empty() {
            Ok(table)
        } else {
            Err(LedgerError::Damaged(table.damage))
        }
    }

    /// Refuses a table in which an audit speaks against a record.
    pub(super) fn check_audits(&self) -> Result<()> {
        match self.conflicts.faults.is_empty() {
            true => Ok(()),
            false => Err(LedgerError::Damaged(self.conflicts.clone())),
        }
    }

    fn add_file(&mut self, path: &Path, codec: RecordCodec) -> Result<()> {
        let length = path.metadata().map_err(cannot(Action::Read, path))?.len();
        self.files.push((path.to_owned(), length));
        let visit = |line, parsed: ParsedLine| match parsed {
            Ok(record) => self.add_record(record, path, line),
            Err(cause) => self.damage.add(path, line, cause.kind()),
        };
        let read = record_file::read(codec, || File::open(path), visit);
        read.map_err(cannot(Action::Read, path))
    }

    fn add_record(&mut self, record: Record, path: &Path, line: u64) {
        let Record { part, sum, microseconds, host, build } = record;
        let (host, build) = (self.names.number(host), self.names.number(build));
        let file = self.files.len() as u32 - 1;
        match &mut self.entries[part as usize] {
            vacant @ None => *vacant = Some(Entry { sum, microseconds, host, build, file, line }),
            Some(first) if first.sum == sum => self.repeats.add(
                (part, first.microseconds, first.host, first.build),
                (part, microseconds, host, build),
                [first.file, file],
            ),
            Some(first) => {
                let cause = FaultKind::Disagreement {
                    part,
                    sum,
                    host: record.host.to_owned(),
                    other_sum: first.sum,
                    other_file: self.files[first.file as usize].0.clone(),
                    other_line: first.line,
                    other_host: self.names.names[first.host].clone(),
                };
                self.damage.add(path, line, cause);
                self.disputed.insert(part);
            }
        }
    }

    fn add_audits(&mut self, path: &Path, codec: RecordCodec) {
        let (mut audits, damage) = (Vec::new(), &mut self.audit_damage);
        let add = |line, audit| audits.push((line, audit));
        if audit_record::read(path, codec, damage, add).is_err() {
            damage.add(path, audits.last().map_or(1, |(line, _)| line + 1), FaultKind::Unreadable);
        }
        for (line, audit) in audits {
            let AuditRecord { part, sum, .. } = audit;
            if let Some(first) = self.entries[part as usize].filter(|first| first.sum != sum)
                && self.disputed.insert(part)
            {
                let (host, recorded_host) =
                    (audit.host.clone(), self.names.names[first.host].clone());
                let cause = FaultKind::AuditDisagrees {
                    part,
                    sum,
                    host,
                    recorded: first.sum,
                    recorded_host,
                };
                self.conflicts.add(path, line, cause);
            }
            self.audits.push(audit);
        }
    }

    pub(super) fn has(&self, part: u64) -> bool {
        self.entries[part as usize].is_some()
    }

    /// One record for each finished part, in order.
    pub(super) fn records(&self) -> impl Iterator<Item = Record<'_>> {
        (0..self.entries.len() as u64).filter_map(|part| self.record(part))
    }

    /// The first record of a part.
    pub(super) fn record(&self, part: u64) -> Option<Record<'_>> {
        let Entry { sum, microseconds, host, build, .. } = self.entries[part as usize]?;
        let [host, build] = [host, build].map(|name| self.names.names[name].as_str());
        Some(Record { part, sum, microseconds, host, build })
    }

    /// One record for each separate run that has counted the part.
    pub(super) fn records_of(&self, part: u64) -> impl Iterator<Item = Record<'_>> {
        self.record(part).into_iter().flat_map(move |first| {
            let repeats = self.repeats.separate.range((part, 0, 0, 0)..(part + 1, 0, 0, 0));
            std::iter::once(first).chain(repeats.map(move |&(_, microseconds, host, build)| {
                let [host, build] = [host, build].map(|name| self.names.names[name].as_str());
                Record { microseconds, host, build, ..first }
            }))
        })
    }

    /// As [`Self::records_of`], for each part in order.
    pub(super) fn every_record(&self) -> impl Iterator<Item = Record<'_>> {
        (0..self.entries.len() as u64).flat_map(|part| self.records_of(part))
    }

    pub(super) fn counted_twice(&self) -> u64 {
        let parts = BTreeSet::from_iter(self.repeats.separate.iter().map(|repeat| repeat.0));
        parts.difference(&self.disputed).count() as u64
    }

    /// The parts that an audit confirms. One that differed left a record, which it cannot confirm.
    pub(super) fn audited(&self) -> BTreeSet<u64> {
        let confirms = |audit: &&AuditRecord| {
            let recount = audit.recount();
            self.records_of(audit.part).any(|record| record.sum == audit.sum && record != recount)
        };
        let parts = self.audits.iter().filter(confirms).map(|audit| audit.part);
        parts.filter(|part| !self.disputed.contains(part)).collect()
    }

    /// The hosts and builds that have counted some part, but none of these.
    pub(super) fn authors_without(&self, parts: &BTreeSet<u64>) -> BTreeSet<(&str, &str)> {
        let mut authors = BTreeSet::new();
        authors.extend(self.every_record().map(Record::author));
        for record in parts.iter().flat_map(|&part| self.records_of(part)) {
            authors.remove(&record.author());
        }
        authors
    }

    /// The file and the line of the record of a finished part.
    pub(super) fn place_of(&self, part: u64) -> Option<(&Path, u64)> {
        self.entries[part as usize].map(|entry| (&*self.files[entry.file as usize].0, entry.line))
    }
}

/// Hosts and builds by number, as a million records share a few of them.
#[derive(Default)]
struct Names {
    names: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Names {
    fn number(&mut self, name: &str) -> usize {
        self.numbers.get(name).copied().unwrap_or_else(|| {
            self.numbers.insert(name.to_owned(), self.names.len());
            self.names.push(name.to_owned());
            self.names.len() - 1
        })
    }
}
