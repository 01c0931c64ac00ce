//! Durable records of a long count, to resume it, share it among machines and audit it.
//!
//! A ledger is a folder. Its header names the problem and how it is cut into parts, and each process
//! appends the parts that it finishes to a file of its own. It gives the exact total, or says why not.
//!
//! ```
//! use queens::ledger::{Ledger, Shard};
//! use queens::{Control, Problem};
//!
//! let folder = tempfile::tempdir()?;
//! let mut ledger = Ledger::start(&folder, &Problem::new(12)?, false)?;
//! ledger.count(Shard::WHOLE, &Control::new())?;
//! assert_eq!(Ledger::open([&folder])?.total()?, Some(14_200));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod appender;
mod audit;
mod audit_record;
mod count;
mod error;
mod evidence;
mod folder;
mod header;
mod identity;
mod lines;
mod merge;
mod queue;
mod record;
mod record_file;
mod repair;
mod repeats;
mod sample;
mod shard;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

pub use self::audit::{Audit, Difference};
use self::error::Result;
pub use self::error::{Damage, Fault, LedgerError};
pub use self::evidence::Evidence;
#[doc(hidden)]
pub use self::folder::is_own_file;
use self::header::Header;
use self::record::RecordCodec;
pub use self::repair::{Repair, Suspects, repair};
pub use self::shard::Shard;
use self::table::RecordTable;
use crate::Problem;
use crate::count::Job;
use crate::count::device::Purpose;
pub use crate::messages::{Action, FaultKind, Subject, Unsuitable};

/// The sound records of one count, as they were when last read. It displays as the problem in words.
pub struct Ledger {
    /// At least one.
    folders: Vec<PathBuf>,
    header: Header,
    codec: RecordCodec,
    job: Job,
    table: RecordTable,
}

/// The work of one build on one host.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contribution {
    /// The name of the machine.
    pub host: String,
    /// The version, the processor family, and the back end or the device.
    pub build: String,
    /// The number of parts. One that was recorded twice is credited once.
    pub parts: u64,
    /// The time that threads spent on those parts.
    pub core_seconds: f64,
}

impl Ledger {
    /// Opens the ledger of this count in `folder`, and creates it if there is none.
    ///
    /// A new ledger takes the best scheme for its problem, and an old one keeps its own.
    /// `unique` is a `bool`: with `true` it counts as [`count_unique`](crate::count_unique) does.
    pub fn start(
        folder: impl AsRef<Path>,
        problem: &Problem,
        unique: impl Into<Purpose>,
    ) -> Result<Self> {
        let purpose = unique.into();
        let (header, job) = identity::begin_or_resume(folder.as_ref(), problem, purpose)?;
        if purpose.for_devices {
            job.tiling()?;
        }
        Self::read(vec![folder.as_ref().to_owned()], header, job)
    }

    /// Reads one or more ledgers of the same count as one. It writes nothing.
    pub fn open(folders: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self> {
        let folders = identity::distinct(folders);
        let header = identity::common_header(&folders)?;
        let job = header.job(&folders[0])?;
        Self::read(folders, header, job)
    }

    fn read(folders: Vec<PathBuf>, header: Header, job: Job) -> Result<Self> {
        let codec = header.codec();
        let table = RecordTable::read_sound(&folders, codec)?;
        Ok(Self { folders, header, codec, job, table })
    }

    /// What is being counted.
    pub fn problem(&self) -> &Problem {
        &self.header.problem
    }

    /// Whether it counts classes under rotation and reflection.
    pub fn is_unique(&self) -> bool {
        self.header.unique
    }

    /// The name of the way in which the count is cut into parts.
    pub fn scheme(&self) -> &str {
        &self.header.scheme
    }

    /// The number of parts: at least one, and the same on every machine.
    pub fn parts(&self) -> u64 {
        self.header.parts
    }

    /// The number of parts that are recorded.
    pub fn done(&self) -> u64 {
        self.parts() - self.missing(Shard::WHOLE).count() as u64
    }

    /// The parts of `shard` that have no record, in order. Parts are numbered from 0.
    pub fn missing(&self, shard: Shard) -> impl Iterator<Item = u64> + '_ {
        shard.range(self.parts()).filter(|&part| !self.table.has(part))
    }

    /// Who counted the recorded parts, in order of host and build.
    pub fn contributions(&self) -> Vec<Contribution> {
        let mut shares = BTreeMap::<_, (u64, u128)>::new();
        for record in self.table.records() {
            let (parts, microseconds) = shares.entry((record.host, record.build)).or_default();
            *parts += 1;
            *microseconds += u128::from(record.microseconds);
        }
        (shares.into_iter())
            .map(|((host, build), (parts, microseconds))| Contribution {
                host: host.to_owned(),
                build: build.to_owned(),
                parts,
                core_seconds: microseconds as f64 / 1e6,
            })
            .collect()
    }

    /// The count, or `None` while any part is missing. It fails if an audit speaks against a record.
    pub fn total(&self) -> Result<Option<u128>> {
        self.table.check_audits()?;
        self.recorded_total()
    }

    /// As [`Self::total`], whatever the audits say.
    #[doc(hidden)]
    pub fn recorded_total(&self) -> Result<Option<u128>> {
        if self.missing(Shard::WHOLE).next().is_some() {
            return Ok(None);
        }
        Ok(Some(self.job.total(self.table.records().map(|record| record.sum).sum())?))
    }
}

impl fmt::Display for Ledger {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        header::subject(self.problem(), self.is_unique()).fmt(out)
    }
}

impl fmt::Debug for Ledger {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = out.debug_struct("Ledger");
        fields.field("folders", &self.folders).field("header", &self.header).finish_non_exhaustive()
    }
}
