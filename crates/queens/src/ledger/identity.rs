//! Making sure that a folder is the ledger of the right count, and making it one.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::error::{LedgerError, Result, cannot};
use super::folder::{self, Draft, HEADER};
use super::header::Header;
use super::record::RecordCodec;
use crate::count::Job;
use crate::count::device::Purpose;
use crate::messages::{Action, Unsuitable};
use crate::{Problem, Unsupported};

/// Enough of a record file to tell which ledger it belongs to.
const SAMPLE_BYTES: u64 = 4096;

/// The folders without repeats, however they are spelled.
pub(super) fn distinct(folders: impl IntoIterator<Item = impl AsRef<Path>>) -> Vec<PathBuf> {
    let mut seen = HashSet::new();
    (folders.into_iter().map(|folder| folder.as_ref().to_owned()))
        .filter(|folder| seen.insert(folder.canonicalize().unwrap_or_else(|_| folder.clone())))
        .collect()
}

/// The header that all the folders have. There must be at least one.
pub(super) fn common_header(folders: &[PathBuf]) -> Result<Header> {
    let read = |folder: &Path| {
        std::fs::read_dir(folder).map_err(cannot(Action::ReadLedger, folder))?;
        Header::read(folder)?.ok_or_else(|| {
            match folder::record_files(folder).is_ok_and(|files| !files.is_empty()) {
                true => LedgerError::unsuitable(folder, Unsuitable::NoHeader { header: HEADER }),
                false => LedgerError::unsuitable(folder, Unsuitable::NoLedger { header: HEADER }),
            }
        })
    };
    let (first, others) = (folders.split_first())
        .ok_or(crate::Error::Unsupported(Unsupported::LedgerWithoutFolder))?;
    let header = read(first)?;
    others.iter().try_for_each(|folder| read(folder)?.check_is(&header, folder))?;
    Ok(header)
}

/// Gives the folder a header for this count unless it has one, and gives that header with its work.
pub(super) fn begin_or_resume(
    folder: &Path,
    problem: &Problem,
    purpose: Purpose,
) -> Result<(Header, Job)> {
    let unique = purpose.unique;
    let with_header = |job: Job| (Header::new(problem, unique, &job), job);
    if let Some(found) = Header::read(folder)? {
        found.check_counts(problem, unique, folder)?;
        let job = found.job(folder)?;
        if purpose.scheme.is_some_and(|name| name != found.scheme) {
            found.check_is(&with_header(Job::new(problem, purpose)?).0, folder)?;
        }
        return Ok(with_header(job));
    }
    let mut best = with_header(Job::new(problem, purpose)?);
    // Records whose header was lost tell its scheme by their checksums.
    if purpose.scheme.is_none() && fits_records(folder, best.0.codec())? == Some(false) {
        for job in Job::in_every_scheme(problem, unique) {
            let other = with_header(job?);
            if fits_records(folder, other.0.codec())? == Some(true) {
                best = other;
            }
        }
    }
    match write_header(folder, &best.0) {
        // A build that prefers another scheme may have got there first.
        Err(_) if Header::read(folder)?.is_some() => begin_or_resume(folder, problem, purpose),
        written => written.map(|()| best),
    }
}

/// Whether the folder has this header already. One that belongs to another count is refused.
pub(super) fn has_header(folder: &Path, header: &Header) -> Result<bool> {
    // Records first: one that another process writes just now comes after its header.
    let fits = fits_records(folder, header.codec())?;
    match Header::read(folder)? {
        Some(found) => found.check_is(header, folder).map(|()| true),
        None if fits == Some(false) => {
            Err(LedgerError::unsuitable(folder, Unsuitable::OtherRecords { header: HEADER }))
        }
        None => Ok(false),
    }
}

/// Gives the folder this header. Of processes that race to do so one wins, and the others check it.
pub(super) fn write_header(folder: &Path, header: &Header) -> Result<()> {
    if !has_header(folder, header)? {
        folder::create(folder)?;
        let mut draft = Draft::new(folder.join(HEADER))?;
        draft.add(&header.text());
        draft.publish()?;
        has_header(folder, header)?;
    }
    Ok(())
}

/// Whether any file starts with records of this ledger. `None` if no file has a whole line.
pub(super) fn fits_records(folder: &Path, codec: RecordCodec) -> Result<Option<bool>> {
    let mut fits = None;
    for path in folder::record_files(folder)? {
        let Some(file) = folder::open(&path)? else { continue };
        codec
            .read(file.take(SAMPLE_BYTES), |_, parsed| fits = fits.max(Some(parsed.is_ok())))
            .map_err(cannot(Action::Read, &path))?;
        if fits == Some(true) {
            break;
        }
    }
    Ok(fits)
}
