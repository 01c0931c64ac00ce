//! Setting bad records aside. Nothing is deleted, and every step leaves a ledger that is safe to read.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::audit_record::{self, AuditRecord};
use super::error::{Damage, LedgerError, Result, cannot};
use super::folder::{self, Draft, FileKind, HEADER};
use super::header::Header;
use super::identity::{common_header, distinct, fits_records, write_header};
use super::record::{ParsedLine, Record, RecordCodec};
use super::record_file;
use super::table::RecordTable;
use crate::Problem;
use crate::count::{self, Job};
use crate::messages::Action;

/// Sound records that [`repair`] sets aside too, with the audits by these hosts and builds, or of these parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspects {
    /// Every record from these hosts.
    pub hosts: Vec<String>,
    /// Every record from these builds.
    pub builds: Vec<String>,
    /// Every record of these parts.
    pub parts: Vec<u64>,
}

impl Suspects {
    fn include(&self, record: Record) -> bool {
        self.hosts.iter().any(|host| host == record.host)
            || self.builds.iter().any(|build| build == record.build)
            || self.parts.contains(&record.part)
    }
}

/// What [`repair`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The damage that it found.
    pub damage: Damage,
    /// The number of lines of record files that it set aside.
    pub lines: u64,
    /// The number of lines of audit files that it set aside.
    pub audit_lines: u64,
    /// The number of lines of either kind that were suspects.
    pub suspects: u64,
    /// The files that it moved, whole, into `set-aside`, by their old paths.
    pub files: Vec<PathBuf>,
    /// Folders whose header is lost. [`Ledger::start`](super::Ledger::start) writes it again, given
    /// the same problem. Until then no records are repaired.
    pub headless: Vec<PathBuf>,
}

/// Sets aside damaged lines, all records of a disputed part, and `suspects`, to be counted again.
///
/// A file with any such line moves into the subfolder `set-aside`, and a new file takes its good
/// lines. Sound audits stay, and confirm a part again once it is counted to their sum. It is safe to interrupt, and to run beside a count.
///
/// ```
/// use queens::ledger::{self, Ledger, LedgerError, Suspects};
///
/// let folder = tempfile::tempdir()?;
/// Ledger::start(&folder, &queens::Problem::new(8)?, false)?;
/// std::fs::write(folder.path().join("stray.records"), "no record\n")?;
/// assert!(matches!(Ledger::open([&folder]), Err(LedgerError::Damaged(_))));
/// assert_eq!(ledger::repair([&folder], &Suspects::default())?.lines, 1);
/// assert!(Ledger::open([&folder]).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn repair(
    folders: impl IntoIterator<Item = impl AsRef<Path>>,
    suspects: &Suspects,
) -> Result<Repair> {
    let (folders, mut repair) = (distinct(folders), Repair::default());
    for folder in &folders {
        repair.repair_header(folder)?;
    }
    if !repair.headless.is_empty() {
        return Ok(repair);
    }
    let header = common_header(&folders)?;
    header.job(&folders[0])?;
    let codec = header.codec();
    let RecordTable { files, disputed, damage, conflicts, .. } =
        RecordTable::read(&folders, codec)?;
    repair.damage.faults.extend(damage.faults.into_iter().chain(conflicts.faults));
    repair.damage.unlisted = damage.unlisted + conflicts.unlisted;

    let is_disputed = |record: Record| disputed.contains(&record.part);
    let is_good = |record: Record| !is_disputed(record) && !suspects.include(record);
    let mut bad_files = Vec::new();
    for (path, _) in &files {
        let before = repair.lines;
        read(path, codec, |parsed| {
            repair.lines += u64::from(!parsed.is_ok_and(is_good));
            repair.suspects += u64::from(parsed.is_ok_and(|record| suspects.include(record)));
        })?;
        if repair.lines > before {
            bad_files.push(path.as_path());
        }
    }
    // With one side of a dispute moved, the other would pass for sound, though it may be the wrong
    // one. So a copy of both sides comes first and goes last.
    let disputes = copy(&bad_files, codec, is_disputed, &folders[0], "disputed")?;
    for path in bad_files {
        copy(&[path], codec, is_good, folder::parent(path), "kept")?;
        folder::set_aside(path)?;
        repair.files.push(path.to_owned());
    }
    disputes.as_deref().map_or(Ok(()), folder::set_aside)?;
    // Last, as an audit may be all that speaks against a record.
    for folder in &folders {
        for path in folder::files(folder, FileKind::Audits)? {
            repair.repair_audits(&path, codec, suspects)?;
        }
    }
    Ok(repair)
}

impl Repair {
    fn repair_audits(
        &mut self,
        path: &Path,
        codec: RecordCodec,
        suspects: &Suspects,
    ) -> Result<()> {
        let (mut damage, mut kept, mut suspected) = (Damage::default(), Vec::new(), 0);
        audit_record::read(path, codec, &mut damage, |_, audit: AuditRecord| {
            match suspects.include(audit.recount()) {
                true => suspected += 1,
                false => kept.push(audit.line(codec)),
            }
        })?;
        let listed = damage.faults.iter().map(|fault| fault.lines.end() - fault.lines.start() + 1);
        let bad_lines = suspected + damage.unlisted + listed.sum::<u64>();
        if bad_lines == 0 {
            return Ok(());
        }
        let mut draft =
            Draft::new(folder::fresh_path(folder::parent(path), "kept", FileKind::Audits))?;
        kept.iter().for_each(|line| draft.add(line));
        draft.publish_unless_empty()?;
        folder::set_aside(path)?;
        self.audit_lines += bad_lines;
        self.suspects += suspected;
        self.damage.faults.extend(damage.faults);
        self.damage.unlisted += damage.unlisted;
        self.files.push(path.to_owned());
        Ok(())
    }

    fn repair_header(&mut self, folder: &Path) -> Result<()> {
        match Header::read(folder) {
            Ok(Some(_)) => return Ok(()),
            Ok(None) if folder::record_files(folder)?.is_empty() => return Ok(()),
            Ok(None) => {}
            Err(LedgerError::Damaged(damage)) => {
                self.damage.faults.extend(damage.faults);
                folder::set_aside(&folder.join(HEADER))?;
                self.files.push(folder.join(HEADER));
            }
            Err(error) => return Err(error),
        }
        match header_of_empty_board(folder)? {
            Some(header) => write_header(folder, &header),
            None => {
                self.headless.push(folder.to_owned());
                Ok(())
            }
        }
    }
}

/// The records' checksums tell which header they belong to, and empty boards are few enough to try.
fn header_of_empty_board(folder: &Path) -> Result<Option<Header>> {
    for n in 0..=count::MAX_SIZE {
        let problem = Problem::new(n)?;
        for job in Job::in_every_scheme(&problem, false) {
            // A count of classes has the same parts.
            let header = Header::new(&problem, false, &job?);
            for header in [Header { unique: true, ..header.clone() }, header] {
                if fits_records(folder, header.codec())? == Some(true) {
                    return Ok(Some(header));
                }
            }
        }
    }
    Ok(None)
}

fn read(path: &Path, codec: RecordCodec, mut visit: impl FnMut(ParsedLine)) -> Result<()> {
    record_file::read(codec, || File::open(path), |_, parsed| visit(parsed))
        .map_err(cannot(Action::Read, path))
}

/// Copies the wanted records into a new file, if there are any.
fn copy(
    paths: &[&Path],
    codec: RecordCodec,
    is_wanted: impl Fn(Record) -> bool,
    folder: &Path,
    label: &str,
) -> Result<Option<PathBuf>> {
    if paths.is_empty() {
        return Ok(None);
    }
    let mut draft = Draft::new(folder::fresh_path(folder, label, FileKind::Records))?;
    for path in paths {
        read(path, codec, |parsed| {
            if let Some(record) = parsed.ok().filter(|&record| is_wanted(record)) {
                draft.add(&codec.line(record));
            }
        })?;
    }
    draft.publish_unless_empty()
}
