//! One line of an audit file: `PART SUM MICROSECONDS HOST BUILD VERDICT SEED POOL CHECKSUM`.

use std::path::Path;

use super::error::{Damage, Result, cannot};
use super::folder;
use super::lines::Lines;
use super::record::{BadLine, Record, RecordCodec, parse_checksum};
use crate::messages::Action;

/// A part that an audit has counted again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct AuditRecord {
    pub part: u64,
    pub sum: u128,
    pub microseconds: u64,
    /// Of the audit, and not of the record that it checked. So is the build.
    pub host: String,
    pub build: String,
    /// Whether the ledger had another sum at the time.
    pub differed: bool,
    pub seed: u64,
    /// For a part drawn at random from all that were recorded: the checksum of those and their sums.
    pub pool: Option<u32>,
}

impl AuditRecord {
    pub(super) fn recount(&self) -> Record<'_> {
        let Self { part, sum, microseconds, .. } = *self;
        Record { part, sum, microseconds, host: &self.host, build: &self.build }
    }

    /// With its line end.
    pub(super) fn line(&self, codec: RecordCodec) -> String {
        let verdict = if self.differed { "differed" } else { "agreed" };
        let pool = self.pool.map_or("-".to_owned(), |pool| format!("{pool:08x}"));
        codec.with_checksum(&format!("{} {verdict} {} {pool}", self.recount().fields(), self.seed))
    }

    fn parse(text: &str, codec: RecordCodec) -> Option<Self> {
        let mut words = codec.checked(text)?.rsplitn(4, ' ');
        let pool = match words.next()? {
            "-" => None,
            word => Some(parse_checksum(word)?),
        };
        let seed = words.next()?.parse().ok()?;
        let verdict = words.next().filter(|word| ["agreed", "differed"].contains(word))?;
        let Record { part, sum, microseconds, host, build } =
            Record::parse(words.next()?).filter(|&record| codec.is_in_range(record))?;
        let (host, build, differed) = (host.to_owned(), build.to_owned(), verdict == "differed");
        Some(Self { part, sum, microseconds, host, build, differed, seed, pool })
    }
}

/// Visits the sound lines of an audit file with their numbers, and adds the rest to `damage`.
///
/// A torn last line is no damage, and nor is a file that a repair has just moved.
pub(super) fn read(
    path: &Path,
    codec: RecordCodec,
    damage: &mut Damage,
    mut visit: impl FnMut(u64, AuditRecord),
) -> Result<()> {
    let Some(file) = folder::open(path)? else { return Ok(()) };
    let mut lines = Lines::new(file);
    while let Some(line) = lines.next().map_err(cannot(Action::Read, path))? {
        match line.text.and_then(|text| AuditRecord::parse(text, codec)) {
            Some(audit) => visit(line.number, audit),
            None if line.is_torn => {}
            None => damage.add(path, line.number, BadLine::Malformed.kind()),
        }
        // Its writer may be at work, and the rest of the line must not pass for a new one.
        if line.is_torn {
            break;
        }
    }
    Ok(())
}
