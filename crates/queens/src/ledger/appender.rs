//! A file that this process appends to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::error::{Result, cannot};
use super::folder::{self, FileKind};
use crate::durable::{sync_file, sync_folder};
use crate::messages::Action;

pub(super) struct Appender<'a> {
    folder: &'a Path,
    host: &'a str,
    kind: FileKind,
    state: Mutex<State>,
}

struct State {
    path: PathBuf,
    file: Arc<File>,
    is_empty: bool,
    is_synced: bool,
    /// After a failed write the last line may be torn, and it must stay the last.
    failure: Option<io::Error>,
}

impl<'a> Appender<'a> {
    /// Creates the file at once, so that a folder that cannot be written costs no work.
    pub(super) fn create(folder: &'a Path, host: &'a str, kind: FileKind) -> Result<Self> {
        Ok(Self { folder, host, kind, state: Mutex::new(State::create(folder, host, kind)?) })
    }

    /// Hands the line to the system, where it outlives a kill. It outlives a power cut once synced.
    pub(super) fn append(&self, line: &str) {
        let mut state = self.state();
        if state.failure.is_none() {
            state.failure = state.file.write_all(line.as_bytes()).err();
            (state.is_empty, state.is_synced) = (false, false);
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.state().failure.is_some()
    }

    pub(super) fn path(&self) -> PathBuf {
        self.state().path.clone()
    }

    /// Puts what was appended on the disk. Appending goes on meanwhile.
    pub(super) fn sync(&self) {
        let file = {
            let mut state = self.state();
            if std::mem::replace(&mut state.is_synced, true) {
                return;
            }
            Arc::clone(&state.file)
        };
        if let Err(error) = sync_file(&file) {
            self.state().failure.get_or_insert(error);
        }
    }

    /// Starts another file if a repair has taken this one away.
    pub(super) fn replace_if_gone(&self) {
        if self.path().try_exists().unwrap_or(true) || self.has_failed() {
            return;
        }
        match State::create(self.folder, self.host, self.kind) {
            Ok(state) => *self.state() = state,
            Err(error) => self.state().failure = Some(io::Error::other(error)),
        }
    }

    pub(super) fn close(self) -> Result<()> {
        self.sync();
        let State { path, file, is_empty, failure, .. } =
            self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        drop(file);
        if is_empty {
            let _ = fs::remove_file(&path);
        }
        failure.map_or(Ok(()), Err).map_err(cannot(Action::Write, &path))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn create(folder: &Path, host: &str, kind: FileKind) -> Result<Self> {
        let path = folder::fresh_path(folder, host, kind);
        let file = Arc::new(File::create_new(&path).map_err(cannot(Action::Write, &path))?);
        sync_folder(folder);
        Ok(Self { path, file, is_empty: true, is_synced: true, failure: None })
    }
}
