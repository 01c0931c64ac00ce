//! The records of some folders, by part.

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::path::{Path, PathBuf};

use super::error::{Damage, LedgerError, Result, cannot};
use super::record::{ParsedLine, Record, RecordCodec};
use super::{folder, record_file};
use crate::messages::{Action, FaultKind};

/// How often reading starts again because a repair has moved a file in the meantime.
const ATTEMPTS: usize = 5;

pub(super) struct RecordTable {
    /// The first record of each part.
    entries: Vec<Option<Entry>>,
    names: Names,
    /// Each file with a length up to which it has been read.
    pub files: Vec<(PathBuf, u64)>,
    /// The parts whose records disagree.
    pub disputed: BTreeSet<u64>,
    pub damage: Damage,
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
                names: Names::default(),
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
        match &mut self.entries[part as usize] {
            vacant @ None => {
                let (host, build) = (self.names.number(host), self.names.number(build));
                let file = self.files.len() as u32 - 1;
                *vacant = Some(Entry { sum, microseconds, host, build, file, line });
            }
            Some(first) if first.sum == sum => {}
            Some(first) => {
                let cause = FaultKind::Disagreement {
                    part,
                    sum,
                    host: host.to_owned(),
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

    pub(super) fn has(&self, part: u64) -> bool {
        self.entries[part as usize].is_some()
    }

    /// One record for each finished part, in order.
    pub(super) fn records(&self) -> impl Iterator<Item = Record<'_>> {
        (0..).zip(&self.entries).filter_map(|(part, entry)| {
            let Entry { sum, microseconds, host, build, .. } = (*entry)?;
            let [host, build] = [host, build].map(|name| self.names.names[name].as_str());
            Some(Record { part, sum, microseconds, host, build })
        })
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
