//! Why a ledger could not be used.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::Language;
use crate::messages::{Action, FaultKind, Unsuitable};

/// A file may hold any amount of damage, and its description must fit in memory.
const MOST_FAULTS: usize = 1000;

pub(super) type Result<T> = std::result::Result<T, LedgerError>;

/// Why a ledger could not be read, written or added to.
#[derive(Debug)]
#[non_exhaustive]
pub enum LedgerError {
    /// The count itself was refused or stopped. What it had finished is recorded.
    Count(crate::Error),
    /// The file system failed, as when a disk is full.
    #[non_exhaustive]
    Io {
        /// What was tried.
        action: Action,
        /// The file or folder.
        path: PathBuf,
        /// The system's error.
        source: io::Error,
    },
    /// The folder holds no ledger, or one of another problem, scheme or version. It is untouched.
    #[non_exhaustive]
    Unsuitable {
        /// The folder.
        folder: PathBuf,
        /// What it holds instead.
        reason: Unsuitable,
    },
    /// Lines are damaged, or records disagree. [`repair`](super::repair) sets them aside.
    Damaged(Damage),
}

impl LedgerError {
    pub(super) fn unsuitable(folder: &Path, reason: Unsuitable) -> Self {
        Self::Unsuitable { folder: folder.to_owned(), reason }
    }

    /// The cause, in words. In English it is what the error displays.
    pub fn in_language(&self, language: Language) -> String {
        match self {
            Self::Count(error) => error.in_language(language),
            Self::Io { action, path, source } => language.cannot_act_on(
                action.in_language(language),
                path.display(),
                language.reason(source),
            ),
            Self::Unsuitable { folder, reason } => {
                language.in_file(folder.display(), reason.in_language(language))
            }
            Self::Damaged(damage) => language.ledger_is_damaged(damage.in_language(language)),
        }
    }
}

impl fmt::Display for LedgerError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.in_language(Language::English))
    }
}

impl std::error::Error for LedgerError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Self::Io { source, .. } = self { Some(source) } else { None }
    }
}

impl From<crate::Error> for LedgerError {
    fn from(error: crate::Error) -> Self {
        Self::Count(error)
    }
}

/// For `map_err`: names the action and the path in an I/O error.
pub(super) fn cannot(action: Action, path: &Path) -> impl Fn(io::Error) -> LedgerError {
    move |source| LedgerError::Io { action, path: path.to_owned(), source }
}

/// Everything that is wrong in a ledger. It displays as one indented line for each fault.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The first thousand faults.
    pub faults: Vec<Fault>,
    /// The number of bad lines beyond those.
    pub unlisted: u64,
}

/// Adjacent lines of one file that are bad for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The file.
    pub file: PathBuf,
    /// Its lines, from 1.
    pub lines: RangeInclusive<u64>,
    /// What is wrong.
    pub cause: FaultKind,
}

impl Damage {
    pub(super) fn add(&mut self, file: &Path, line: u64, cause: FaultKind) {
        let is_full = self.faults.len() >= MOST_FAULTS;
        match self.faults.last_mut() {
            Some(last)
                if last.lines.end() + 1 == line && last.cause == cause && last.file == file =>
            {
                last.lines = *last.lines.start()..=line;
            }
            _ if is_full => self.unlisted += 1,
            _ => self.faults.push(Fault { file: file.to_owned(), lines: line..=line, cause }),
        }
    }

    /// In words. In English it is what this displays.
    pub fn in_language(&self, language: Language) -> String {
        let faults = self.faults.iter().map(|Fault { file, lines, cause }| {
            let cause = cause.in_language(language);
            match (file.display(), lines.start(), lines.end()) {
                (file, first, last) if first == last => language.fault_in_line(file, first, cause),
                (file, first, last) => language.fault_in_lines(file, first, last, cause),
            }
        });
        let more = (self.unlisted > 0).then(|| language.more_bad_lines(self.unlisted));
        faults.chain(more).fold(String::new(), |text, line| text + "\n  " + &line)
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.in_language(Language::English))
    }
}
