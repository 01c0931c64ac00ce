//! A result that is written beside its file, and takes that file's place once it is whole.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use queens::durable::{sync_file, sync_folder};
use tempfile::{NamedTempFile, TempPath};

use crate::address_space;
use crate::failure::{self, Failure, Outcome, reason};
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

    /// Puts the draft on the disk, and closes it. Failing that, it stays, and the message names it.
    pub fn finish(self) -> Outcome<Finished> {
        let Self { mut file, name, target } = self;
        let draft = match name.filter(|name| name.exists()) {
            Some(name) => NamedTempFile::from_parts(file, name),
            None => {
                let mut fill =
                    |mut named: NamedTempFile| copy(&mut file, named.as_file_mut()).map(|_| named);
                // The folder may have gone meanwhile, or have no room for a second copy.
                (create_for(&target).and_then(&mut fill))
                    .or_else(|_| NamedTempFile::with_prefix(PREFIX).and_then(fill))?
            }
        };
        let can_rename = target.metadata().map_or(true, |old| take_after(&draft, &target, &old));
        let synced = sync_file(draft.as_file());
        let mut finished = Finished { name: draft.into_temp_path(), target, can_rename };
        synced.map_err(|error| finished.keep(&error))?;
        Ok(finished)
    }
}

/// A whole draft, which holds no descriptor. Dropping it leaves the old file.
pub struct Finished {
    name: TempPath,
    target: PathBuf,
    /// Whether a rename would lose nothing of the old file.
    can_rename: bool,
}

impl Finished {
    pub fn name(&self) -> &Path {
        &self.name
    }

    /// A rename shows no reader half a file. Where it is refused, or would lose something of the old
    /// file, the content is copied in.
    fn put_in_place(&mut self) -> io::Result<()> {
        if self.can_rename && fs::rename(&self.name, &self.target).is_ok() {
            self.name.disable_cleanup(true);
        } else {
            let mut draft = File::open(&self.name)?;
            let mut file =
                OpenOptions::new().write(true).create(true).truncate(false).open(&self.target)?;
            let length = copy(&mut draft, &mut file)?;
            file.set_len(length)?;
            sync_file(&file)?;
        }
        sync_folder(folder_of(&self.target));
        Ok(())
    }

    /// Leaves the draft on the disk, and names it.
    fn keep(&mut self, error: &io::Error) -> Failure {
        self.name.disable_cleanup(true);
        let (target, kept) = (self.target.display(), self.name.display());
        Failure::Unwritten(language::chosen().result_is_kept(target, reason(error), kept))
    }

    /// A draft of what the target holds now, or `None` if there is no such file.
    fn old_content(&self) -> Outcome<Option<Self>> {
        if !self.target.exists() {
            return Ok(None);
        }
        let copied = Draft::new(self.target.clone()).and_then(|mut draft| {
            copy(&mut File::open(&self.target)?, &mut draft.file).map(|_| draft)
        });
        let unwritten = |error| {
            Failure::Unwritten(
                language::chosen().cannot_write(self.target.display(), reason(&error)),
            )
        };
        copied.map_err(unwritten)?.finish().map(Some)
    }
}

/// Gives each target its content. If one of several fails, all get back what they had.
pub fn publish_together(mut drafts: Vec<Finished>) -> Outcome {
    let several = if drafts.len() > 1 { &drafts[..] } else { &[] };
    let old = several.iter().map(Finished::old_content).collect::<Outcome<Vec<_>>>()?;
    for failed in 0..drafts.len() {
        let Err(error) = drafts[failed].put_in_place() else { continue };
        if old.is_empty() {
            return Err(drafts[failed].keep(&error));
        }
        for (draft, old) in drafts[..=failed].iter().zip(old) {
            match old {
                Some(old) => restore(old),
                None => _ = fs::remove_file(&draft.target),
            }
        }
        let target = drafts[failed].target.display();
        return Err(Failure::Unwritten(language::chosen().cannot_write(target, reason(&error))));
    }
    Ok(())
}

/// If even this fails, the old content stays beside its file, and a message names it.
fn restore(mut old: Finished) {
    if old.put_in_place().is_err() {
        old.name.disable_cleanup(true);
        failure::say(
            &language::chosen().old_content_is_kept(old.target.display(), old.name.display()),
        );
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

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn files_get_back_what_they_had_when_a_later_one_fails() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new, last] = ["old", "new", "last"].map(|name| folder.path().join(name));
        [&old, &last].into_iter().for_each(|path| fs::write(path, "before").unwrap());
        let drafts = [&old, &new, &last].map(|target| {
            let mut draft = Draft::new(target.clone()).unwrap();
            draft.file.write_all(b"after").unwrap();
            draft.finish().unwrap()
        });
        fs::remove_file(drafts[2].name()).unwrap();
        assert!(matches!(publish_together(drafts.into()), Err(Failure::Unwritten(_))));
        assert_eq!([old, last].map(|path| fs::read_to_string(path).unwrap()), ["before"; 2]);
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
