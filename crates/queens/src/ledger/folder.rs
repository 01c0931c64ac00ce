//! A ledger's files. Each is written by one process alone, so nothing needs a lock.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::error::{Result, cannot};
use crate::durable::{sync_file, sync_folder};
use crate::messages::{Action, IoCause};

pub(super) const HEADER: &str = "queens-ledger.txt";
pub(super) const SET_ASIDE: &str = "set-aside";

/// The files that a ledger has besides its header.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FileKind {
    Records,
    /// Release 0.1.0 passes over these.
    Audits,
}

impl FileKind {
    fn extension(self) -> &'static str {
        match self {
            Self::Records => "records",
            Self::Audits => "audits",
        }
    }

    /// Hidden files are drafts, or what rsync and macOS keep beside a file.
    fn fits(self, name: &Path) -> bool {
        !name.as_os_str().as_encoded_bytes().starts_with(b".")
            && name.extension().is_some_and(|end| end == self.extension())
    }
}

/// A number that no other process is likely to draw.
pub(super) fn fresh_number() -> u64 {
    RandomState::new().hash_one((std::process::id(), std::time::SystemTime::now()))
}

/// A name for a new file, safe on every file system.
pub(super) fn fresh_path(folder: &Path, label: &str, kind: FileKind) -> PathBuf {
    folder.join(format!("{}-{:016x}.{}", safe(label), fresh_number(), kind.extension()))
}

fn safe(label: &str) -> String {
    label.replace(|symbol: char| !symbol.is_ascii_alphanumeric(), "-")
}

/// The number in a file's name, if that is the name which a run on `host` gives to its own file.
pub(super) fn run_of(file: &Path, host: &str) -> Option<u64> {
    let (label, number) = file.file_stem()?.to_str()?.rsplit_once('-')?;
    u64::from_str_radix(number, 16).ok().filter(|_| number.len() == 16 && label == safe(host))
}

/// Whether a ledger keeps, or would read, a file at this path from its folder.
pub fn is_own_file(path: &Path) -> bool {
    // Some file systems ignore case.
    let top = path.iter().next().unwrap_or_default().to_ascii_lowercase();
    let is_read = [FileKind::Records, FileKind::Audits].iter().any(|kind| kind.fits(top.as_ref()));
    top == HEADER || top == SET_ASIDE || is_read
}

pub(super) fn record_files(folder: &Path) -> Result<Vec<PathBuf>> {
    files(folder, FileKind::Records)
}

/// In order of name. A folder that does not exist has none.
pub(super) fn files(folder: &Path, kind: FileKind) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(cannot(Action::Read, folder))?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry.map_err(cannot(Action::Read, folder))?;
        let path = entry.path();
        let is_file = || entry.file_type().is_ok_and(|kind| kind.is_file()) || path.is_file();
        if kind.fits(entry.file_name().as_ref()) && is_file() {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// `None` if there is no such file. A pipe or a device is refused, as it may never end.
pub(super) fn open(path: &Path) -> Result<Option<File>> {
    let opened = fs::metadata(path).and_then(|metadata| match metadata.is_file() {
        true => File::open(path),
        false => Err(io::Error::other(IoCause::NotAPlainFile)),
    });
    match opened {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        opened => opened.map(Some).map_err(cannot(Action::Read, path)),
    }
}

pub(super) fn create(folder: &Path) -> Result<()> {
    let new_folders = folder.ancestors().take_while(|path| !path.exists()).count();
    fs::create_dir_all(folder).map_err(cannot(Action::Create, folder))?;
    folder.ancestors().skip(1).take(new_folders).for_each(sync_folder);
    Ok(())
}

/// Moves a file into the folder of what is set aside, beside it. Nothing there is replaced.
pub(super) fn set_aside(file: &Path) -> Result<()> {
    let folder = parent(file);
    let aside = folder.join(SET_ASIDE);
    create(&aside)?;
    let name = file.file_name().unwrap_or_default();
    let mut target = aside.join(name);
    if target.exists() {
        target = aside.join(format!("{:016x}-{}", fresh_number(), name.display()));
    }
    fs::rename(file, target).map_err(cannot(Action::SetAside, file))?;
    sync_folder(&aside);
    sync_folder(folder);
    Ok(())
}

pub(super) fn parent(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new("."))
}

/// A file that appears whole or not at all.
pub(super) struct Draft {
    target: PathBuf,
    writer: BufWriter<File>,
    path: TempPath,
    /// The first failure, kept for the end so that callers can write from any callback.
    written: io::Result<()>,
    is_empty: bool,
}

impl Draft {
    pub(super) fn new(target: PathBuf) -> Result<Self> {
        // Unlike a private temporary file, this one follows the umask, so a group can share it.
        let (file, path) = tempfile::Builder::new()
            .prefix(".queens-")
            .make_in(parent(&target), |path| File::create_new(path))
            .map_err(cannot(Action::Write, &target))?
            .into_parts();
        Ok(Self { target, writer: BufWriter::new(file), path, written: Ok(()), is_empty: true })
    }

    pub(super) fn add(&mut self, text: &str) {
        self.is_empty = false;
        if self.written.is_ok() {
            self.written = self.writer.write_all(text.as_bytes());
        }
    }

    pub(super) fn publish_unless_empty(self) -> Result<Option<PathBuf>> {
        (!self.is_empty).then(|| self.publish()).transpose()
    }

    /// Puts the file in its place, unless another process has put one there first.
    pub(super) fn publish(self) -> Result<PathBuf> {
        let Self { target, writer, path, written, .. } = self;
        let published = written.and_then(|()| {
            sync_file(&writer.into_inner()?)?;
            match path.persist_noclobber(&target) {
                Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => {}
                // Some file systems have neither hard links nor a rename that refuses to replace.
                Err(failure) if !target.exists() => failure.path.persist(&target)?,
                _ => {}
            }
            Ok(())
        });
        published.map_err(cannot(Action::Write, &target))?;
        sync_folder(parent(&target));
        Ok(target)
    }
}
