//! A result that is written beside its file, and takes that file's place once it is whole.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use queens::durable::{sync_file, sync_folder};
use tempfile::{NamedTempFile, TempPath};

use crate::address_space;
use crate::failure::{Failure, Outcome, reason};
use crate::language;

const PREFIX: &str = ".queens-";

pub struct Draft {
    pub file: File,
    /// `None` under a memory cap, where a failed allocation ends the process with no chance to
    /// remove a file.
    name: Option<TempPath>,
    target: PathBuf,
}

impl Draft {
    pub fn new(target: PathBuf) -> io::Result<Self> {
        let (file, name) = create_for(&target)?.into_parts();
        Ok(Self { file, name: Some(name).filter(|_| !address_space::is_capped()), target })
    }

    pub fn name(&self) -> Option<&Path> {
        self.name.as_deref()
    }

    /// Gives the target this content. Failing that, the draft stays, and the message names it.
    pub fn publish(self) -> Outcome {
        let Self { mut file, name, target } = self;
        let mut draft = match name.filter(|name| name.exists()) {
            Some(name) => NamedTempFile::from_parts(file, name),
            None => {
                let mut fill =
                    |mut named: NamedTempFile| copy(&mut file, named.as_file_mut()).map(|_| named);
                // The folder may have gone meanwhile, or have no room for a second copy.
                (create_for(&target).and_then(&mut fill))
                    .or_else(|_| NamedTempFile::with_prefix(PREFIX).and_then(fill))?
            }
        };
        let Err(error) = put_in_place(&mut draft, &target) else { return Ok(()) };
        draft.disable_cleanup(true);
        let (target, kept) = (target.display(), draft.path().display());
        Err(Failure::Unwritten(language::chosen().result_is_kept(target, reason(&error), kept)))
    }
}

/// A new file, no more open to others than the target. That may be writable where its folder is not.
fn create_for(target: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX);
    let create =
        |path: &Path| OpenOptions::new().read(true).write(true).create_new(true).open(path);
    match (builder.make_in(folder_of(target), create), target.metadata()) {
        (Ok(draft), Ok(old)) => {
            // Where modes are refused, as on FAT, all files have the same.
            let _ = draft.as_file().set_permissions(old.permissions());
            Ok(draft)
        }
        (Err(error), Ok(_)) if error.kind() == io::ErrorKind::PermissionDenied => {
            builder.tempfile()
        }
        (draft, _) => draft,
    }
}

/// A rename shows no reader half a file. Where it is refused, or would lose something of the old
/// file, the content is copied in.
fn put_in_place(draft: &mut NamedTempFile, target: &Path) -> io::Result<()> {
    let can_replace = target.metadata().map_or(true, |old| take_after(draft, target, &old));
    sync_file(draft.as_file())?;
    if can_replace && fs::rename(draft.path(), target).is_ok() {
        draft.disable_cleanup(true);
    } else {
        let mut file = OpenOptions::new().write(true).create(true).truncate(false).open(target)?;
        let length = copy(draft.as_file_mut(), &mut file)?;
        file.set_len(length)?;
        sync_file(&file)?;
    }
    sync_folder(folder_of(target));
    Ok(())
}

/// Gives the draft the owner and mode of the old file, and says whether that is all it has.
#[cfg(unix)]
fn take_after(draft: &NamedTempFile, target: &Path, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};

    // Access control lists are among the attributes, and the draft may have its folder's.
    let attributes = |path| {
        let names = xattr::list(path).into_iter().flatten();
        Vec::from_iter(names.map(|name| (xattr::get(path, &name).ok(), name)))
    };
    old.nlink() == 1
        && attributes(target) == attributes(draft.path())
        && fchown(draft.as_file(), Some(old.uid()), Some(old.gid())).is_ok()
        && draft.as_file().set_permissions(old.permissions()).is_ok()
}

/// Elsewhere the standard library shows neither owners nor links.
#[cfg(not(unix))]
fn take_after(_: &NamedTempFile, _: &Path, _: &Metadata) -> bool {
    false
}

fn copy(from: &mut File, to: &mut File) -> io::Result<u64> {
    from.rewind()?;
    io::copy(from, to)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new("."))
}
