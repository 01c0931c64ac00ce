//! The parts that this process has yet to start, less those that others finish meanwhile.

use std::collections::{HashMap, HashSet};
use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::folder;
use super::lines::MAX_LINE;
use super::record::{ParsedLine, RecordCodec};
use crate::random::Random;

/// The next part is the last.
pub(super) struct Queue(Mutex<Vec<u64>>);

impl Queue {
    pub(super) fn new(mut parts: Vec<u64>) -> Self {
        parts.reverse();
        Self(Mutex::new(parts))
    }

    pub(super) fn take(&self) -> Option<u64> {
        self.parts().pop()
    }

    /// Drops parts that another process has finished, and says how many were still here.
    ///
    /// The rest go in a random order from now on, or the two would stay in step and do all twice.
    pub(super) fn drop_finished(&self, finished: &HashSet<u64>) -> u64 {
        let mut parts = self.parts();
        let before = parts.len();
        parts.retain(|part| !finished.contains(part));
        Random::new(folder::fresh_number()).shuffle(&mut parts);
        (before - parts.len()) as u64
    }

    fn parts(&self) -> MutexGuard<'_, Vec<u64>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Follows the ends of the other processes' files.
///
/// It only saves work: totals come from a full reading. So it passes over whatever it cannot read.
pub(super) struct OtherWriters<'a> {
    folders: &'a [PathBuf],
    codec: RecordCodec,
    lengths: HashMap<PathBuf, u64>,
}

impl<'a> OtherWriters<'a> {
    pub(super) fn new(folders: &'a [PathBuf], codec: RecordCodec, read: &[(PathBuf, u64)]) -> Self {
        Self { folders, codec, lengths: read.iter().cloned().collect() }
    }

    pub(super) fn files(&self) -> usize {
        self.lengths.len()
    }

    /// Visits the parts recorded since the last scan, and a few from before it.
    pub(super) fn scan(&mut self, own: &Path, mut visit: impl FnMut(u64)) {
        let listed = self.folders.iter().flat_map(|folder| folder::record_files(folder));
        for path in listed.flatten().filter(|path| path != own) {
            self.read_end(path, &mut visit);
        }
    }

    fn read_end(&mut self, path: PathBuf, visit: &mut impl FnMut(u64)) -> Option<()> {
        // NFS brings a file's length up to date when it is opened.
        let mut file = folder::open(&path).ok()??;
        let length = file.metadata().ok()?.len();
        let known = self.lengths.insert(path, length).unwrap_or(0);
        if length > known {
            // The last scan may have ended inside a line.
            file.seek(SeekFrom::Start(known.saturating_sub(MAX_LINE as u64))).ok()?;
            let each = |_, parsed: ParsedLine| {
                parsed.into_iter().for_each(|record| visit(record.part));
            };
            self.codec.read(file, each).ok()?;
        }
        Some(())
    }
}
