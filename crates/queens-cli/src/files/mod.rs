//! The files of a run, and the one rule that no output may be another of them.
//!
//! Each command declares its files in a method `files`, and they are compared before it starts.

mod place;

use std::path::{Path, PathBuf};

use queens::Language;
use walkdir::{DirEntry, WalkDir};

use self::place::{Place, Stream};
use crate::failure::{Failure, Outcome};
use crate::names::shown;
use crate::output::Target;

/// The search of a folder stops here, well past the most files that a command takes from one.
const MOST_FILES: usize = 200_000;

/// What a command reads and writes, apart from `--output` or stdout.
///
/// A path is a file, or a folder with all that is or will be in it. `-` is stdin or stdout.
#[derive(Default)]
pub struct Files(Vec<(Role, PathBuf)>);

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    /// Only the ledger's own files count, so a result or a job's log may lie beside them.
    Ledger,
    /// With the option that names it.
    Output(&'static str),
}

impl Files {
    pub fn reads(self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        self.with(Role::Input, paths)
    }

    /// Ledger folders that are read, added to or created.
    pub fn ledgers(self, folders: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        self.with(Role::Ledger, folders)
    }

    pub fn writes(
        self,
        option: &'static str,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Self {
        self.with(Role::Output(option), paths)
    }

    fn with(mut self, role: Role, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        self.0.extend(paths.into_iter().map(|path| (role, path.as_ref().to_owned())));
        self
    }

    /// Refuses an output that is, or lies in, anything else that the run reads or writes.
    pub fn refuse_clashes(self, output: Option<&Path>, say: Language) -> Outcome {
        let declared = self.writes("-o", [output.unwrap_or("-".as_ref())]).0;
        let files = Vec::from_iter(declared.into_iter().map(|(role, path)| File::new(role, path)));
        for (index, output) in files.iter().enumerate().filter(|(_, file)| file.is_output()) {
            let others = files.iter().enumerate().filter(|&(other, _)| other != index);
            let clash = (output.fault(say))
                .or_else(|| others.into_iter().find_map(|(_, other)| output.clash(other, say)));
            if let Some(cause) = clash {
                return Err(Failure::Refused(cause));
            }
        }
        Ok(())
    }
}

struct File {
    role: Role,
    /// As it was given.
    path: PathBuf,
    place: Place,
}

impl File {
    fn new(role: Role, path: PathBuf) -> Self {
        let place = match role {
            Role::Input if path == Path::new("-") => Place::of_stream(Stream::Stdin),
            Role::Output(_) if path == Path::new("-") => Place::of_stream(Stream::Stdout),
            _ => Place::of(&path),
        };
        Self { role, path, place }
    }

    fn is_output(&self) -> bool {
        matches!(self.role, Role::Output(_))
    }

    /// Why this output cannot be written, whatever the command's files.
    fn fault(&self, say: Language) -> Option<String> {
        match Target::of(&self.path) {
            // Its number would go to the next file that the run opens.
            Target::Descriptor(_) if !self.place.exists() => {
                Some(say.cannot_write(self.path.display(), say.descriptor_is_closed()))
            }
            Target::File(_) if self.place.is_plain_file() => {
                let stderr = Place::of_stream(Stream::Stderr);
                let name = || stream_name("stderr", &stderr);
                self.place.is(&stderr).then(|| say.outputs_are_one(self.name(), name()))
            }
            _ => None,
        }
    }

    /// Why this output cannot be written beside `other`.
    fn clash(&self, other: &Self, say: Language) -> Option<String> {
        let is_one = self.place.is(&other.place);
        let shared = match other.role {
            Role::Output(_) => {
                let is_stdout = |file: &Self| Target::of(&file.path).is_stdout();
                let is_one =
                    is_one && !self.place.is_device() || is_stdout(self) && is_stdout(other);
                is_one.then(|| say.outputs_are_one(self.name(), other.name()))
            }
            // What is written to a terminal or a socket is not what is read from it.
            _ if self.place.is_device() || self.place.is_socket() => return None,
            _ if is_one => Some(say.output_is_input(self.name(), other.name())),
            _ => other.member(&self.place).map(|file| match other.role {
                Role::Ledger => say.output_is_of_ledger(self.name(), shown(&file), other.name()),
                _ => say.output_is_input(self.name(), shown(&file)),
            }),
        };
        shared.or_else(|| match self.place.within(&other.place) {
            Some(name) if other.role == Role::Ledger => {
                queens::ledger::is_own_file(&name).then(|| {
                    say.output_is_of_ledger(
                        self.name(),
                        shown(&other.path.join(name)),
                        other.name(),
                    )
                })
            }
            Some(_) => Some(say.output_is_in_folder(self.name(), other.name())),
            // An output may be a folder too.
            None => (other.role == Role::Input && other.place.within(&self.place).is_some())
                .then(|| say.input_is_in_output(other.name(), self.name())),
        })
    }

    /// The file of this folder that is at `place`, perhaps as a link.
    fn member(&self, place: &Place) -> Option<PathBuf> {
        if !self.place.is_folder() || place.exists() && !place.is_plain_file() {
            return None;
        }
        let is_read = |entry: &DirEntry| match entry.path().strip_prefix(&self.path) {
            Ok(name) if self.role == Role::Ledger => queens::ledger::is_own_file(name),
            _ => !entry.file_name().as_encoded_bytes().starts_with(b"."),
        };
        let entries = WalkDir::new(&self.path).min_depth(1).into_iter().filter_entry(is_read);
        (entries.flatten().take(MOST_FILES))
            .filter(|entry| place.exists() || entry.path_is_symlink())
            .map(DirEntry::into_path)
            .find(|path| place.is(&Place::of(path)))
    }

    fn name(&self) -> String {
        match self.role {
            Role::Input if self.path == Path::new("-") => stream_name("stdin", &self.place),
            Role::Output("-o") if self.path == Path::new("-") => stream_name("stdout", &self.place),
            Role::Output(option) => format!("{option} {}", shown(&self.path)),
            _ => shown(&self.path),
        }
    }
}

/// With the file behind the stream, where the system tells it.
fn stream_name(stream: &str, place: &Place) -> String {
    match place.path().filter(|_| place.is_plain_file()) {
        Some(path) => format!("{stream} ({})", shown(path)),
        None => stream.to_owned(),
    }
}
