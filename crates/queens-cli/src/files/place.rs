//! Which file a name stands for, whether or not it exists yet.

use std::fs::FileType;
use std::path::{Component, Path, PathBuf};

use self::system::Identity;
use crate::output::names_behind;

#[derive(Clone, Copy)]
pub enum Stream {
    Stdin,
    Stdout,
    Stderr,
}

pub struct Place {
    /// `None` if there is no file yet.
    file: Option<(Identity, FileType)>,
    /// Absolute, and without links or `..`.
    path: Option<PathBuf>,
}

impl Place {
    pub fn of(path: &Path) -> Self {
        Self { file: system::identify(path), path: resolved(path) }
    }

    pub fn of_stream(stream: Stream) -> Self {
        let path = Path::new("/dev/fd").join((stream as u8).to_string()).canonicalize().ok();
        Self { file: system::identify_stream(stream), path }
    }

    pub fn is(&self, other: &Self) -> bool {
        match (&self.file, &other.file) {
            (Some((one, _)), Some((other, _))) => one == other,
            _ => self.path.is_some() && self.path == other.path,
        }
    }

    /// Its path from `folder`, if it lies there at any depth.
    pub fn within(&self, folder: &Self) -> Option<PathBuf> {
        let path = self.path.as_ref().filter(|_| !self.is_device())?;
        let may_hold = folder.is_folder() || !folder.exists();
        let top = path.ancestors().skip(1).find(|above| may_hold && Self::of(above).is(folder))?;
        path.strip_prefix(top).ok().map(Path::to_owned)
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn exists(&self) -> bool {
        self.file.is_some()
    }

    pub fn is_plain_file(&self) -> bool {
        self.has_type(FileType::is_file)
    }

    pub fn is_folder(&self) -> bool {
        self.has_type(FileType::is_dir)
    }

    /// Such as a terminal, or `/dev/null`.
    pub fn is_device(&self) -> bool {
        self.has_type(system::is_device)
    }

    pub fn is_socket(&self) -> bool {
        self.has_type(system::is_socket)
    }

    fn has_type(&self, test: fn(&FileType) -> bool) -> bool {
        self.file.as_ref().is_some_and(|(_, kind)| test(kind))
    }
}

/// Like [`Path::canonicalize`], where the end of the path may be missing.
fn resolved(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(names_behind(path).last()?).ok()?;
    let (mut found, existing) =
        path.ancestors().find_map(|above| Some((above.canonicalize().ok()?, above)))?;
    for part in path.strip_prefix(existing).ok()?.components() {
        match part {
            Component::ParentDir => _ = found.pop(),
            _ => found.push(part),
        }
    }
    Some(found)
}

/// `same_file` opens a file to identify it, which on a named pipe would wait for a writer.
#[cfg(unix)]
mod system {
    use std::fs::{File, FileType, Metadata};
    use std::io;
    use std::os::fd::AsFd;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};
    use std::path::Path;

    use super::Stream;

    pub type Identity = (u64, u64);

    pub fn identify(path: &Path) -> Option<(Identity, FileType)> {
        path.metadata().ok().map(identity)
    }

    pub fn identify_stream(stream: Stream) -> Option<(Identity, FileType)> {
        let copy = match stream {
            Stream::Stdin => io::stdin().as_fd().try_clone_to_owned(),
            Stream::Stdout => io::stdout().as_fd().try_clone_to_owned(),
            Stream::Stderr => io::stderr().as_fd().try_clone_to_owned(),
        };
        File::from(copy.ok()?).metadata().ok().map(identity)
    }

    fn identity(file: Metadata) -> (Identity, FileType) {
        ((file.dev(), file.ino()), file.file_type())
    }

    pub fn is_device(kind: &FileType) -> bool {
        kind.is_char_device()
    }

    pub fn is_socket(kind: &FileType) -> bool {
        kind.is_socket()
    }
}

/// Here only files and folders have an identity.
#[cfg(windows)]
mod system {
    use std::fs::FileType;
    use std::path::Path;

    pub use same_file::Handle as Identity;

    use super::Stream;

    pub fn identify(path: &Path) -> Option<(Identity, FileType)> {
        with_type(Identity::from_path(path).ok()?)
    }

    pub fn identify_stream(stream: Stream) -> Option<(Identity, FileType)> {
        let handle = match stream {
            Stream::Stdin => Identity::stdin(),
            Stream::Stdout => Identity::stdout(),
            Stream::Stderr => Identity::stderr(),
        };
        with_type(handle.ok()?)
    }

    fn with_type(handle: Identity) -> Option<(Identity, FileType)> {
        let kind = handle.as_file().metadata().ok()?.file_type();
        // Two pipes or consoles could pass for one file.
        winapi_util::file::typ(handle.as_file()).ok()?.is_disk().then_some((handle, kind))
    }

    pub fn is_device(_: &FileType) -> bool {
        false
    }

    pub fn is_socket(_: &FileType) -> bool {
        false
    }
}
