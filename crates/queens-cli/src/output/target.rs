//! What the name of an output stands for.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const MAX_LINKS: usize = 40;

#[derive(PartialEq)]
pub enum Target {
    /// `-`.
    Stdout,
    /// One of this process, as in `/dev/stderr` and `/dev/fd/3`.
    Descriptor(i32),
    /// One of another process, which can only be opened anew.
    ForeignDescriptor,
    /// Where any links lead. It need not exist yet.
    File(PathBuf),
}

impl Target {
    pub fn of(path: &Path) -> Self {
        if path == "-" {
            return Self::Stdout;
        }
        let mut last = PathBuf::new();
        for name in names_behind(path) {
            let folder =
                name.parent().and_then(|folder| Path::new(".").join(folder).canonicalize().ok());
            if let Some(folder) = folder.filter(|folder| holds_descriptors(folder)) {
                let is_own = Path::new("/dev/fd").canonicalize().is_ok_and(|own| own == folder);
                let number = name.file_name().and_then(|number| number.to_str()?.parse().ok());
                return number.filter(|_| is_own).map_or(Self::ForeignDescriptor, Self::Descriptor);
            }
            last = name;
        }
        Self::File(last)
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self, Self::Stdout | Self::Descriptor(1))
    }
}

/// The path, and then where each link leads. The last need not exist yet.
pub fn names_behind(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS)
}

fn holds_descriptors(folder: &Path) -> bool {
    folder == "/dev/fd" || folder.starts_with("/proc") && folder.ends_with("fd")
}

/// A copy of a descriptor that can be written. Opened anew, its file would have a position of its
/// own, and the next writer would overwrite the result.
#[cfg(unix)]
pub fn duplicate(descriptor: i32) -> io::Result<File> {
    use rustix::fs::{OFlags, fcntl_getfl};

    let copy = filedescriptor::FileDescriptor::dup(&descriptor).and_then(|copy| copy.as_file());
    let file = copy.map_err(io::Error::other)?;
    if !fcntl_getfl(&file)?.intersects(OFlags::WRONLY | OFlags::RDWR) {
        return Err(rustix::io::Errno::BADF.into());
    }
    Ok(file)
}

#[cfg(not(unix))]
pub fn duplicate(_: i32) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}
