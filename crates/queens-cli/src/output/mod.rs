//! Where results go: stdout, or a file that is replaced only by a finished run.

mod draft;

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};

use self::draft::Draft;

const BUFFER_BYTES: usize = 1 << 16;
const MAX_LINKS: usize = 40;

pub struct Output {
    writer: BufWriter<Sink>,
    terminal: bool,
}

enum Sink {
    Stdout(io::Stdout),
    Stderr(io::Stderr),
    /// A pipe, a device or an open descriptor, which must be written and never replaced.
    Direct(File),
    Draft(Draft),
}

impl Output {
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let path = path.filter(|&path| path != "-");
        let sink = path.map_or_else(|| Ok(Sink::Stdout(io::stdout())), Sink::file)?;
        let terminal = path.is_none() && io::stdout().is_terminal();
        Ok(Self { writer: BufWriter::with_capacity(BUFFER_BYTES, sink), terminal })
    }

    /// Whether a person is reading. A terminal wants a flush after each result.
    pub fn is_terminal(&self) -> bool {
        self.terminal
    }

    /// Whether to write colour codes: on a terminal, unless `NO_COLOR` is set.
    pub fn is_coloured(&self) -> bool {
        // Asking for the stream also turns on colour codes in a Windows console.
        self.terminal && AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
    }

    /// The unfinished file, which must go if the process has to exit abruptly.
    pub fn draft_name(&self) -> Option<&Path> {
        match self.writer.get_ref() {
            Sink::Draft(draft) => draft.name(),
            _ => None,
        }
    }

    /// What is to be published, once the output is flushed. Dropping it instead leaves the old file.
    pub fn into_draft(self) -> Option<Draft> {
        match self.writer.into_parts() {
            (Sink::Draft(draft), _) => Some(draft),
            _ => None,
        }
    }
}

impl Sink {
    fn file(path: &Path) -> io::Result<Self> {
        let append = || OpenOptions::new().append(true).open(path);
        let mut target = PathBuf::new();
        for name in names_behind(path) {
            let folder =
                name.parent().and_then(|folder| Path::new(".").join(folder).canonicalize().ok());
            if let Some(folder) = folder.filter(|folder| holds_descriptors(folder)) {
                // Opened anew, a file would have a position of its own, and a socket is refused.
                let is_own = Path::new("/dev/fd").canonicalize().is_ok_and(|own| own == folder);
                return match name.file_name().and_then(|number| number.to_str()) {
                    Some("1") if is_own => Ok(Self::Stdout(io::stdout())),
                    Some("2") if is_own => Ok(Self::Stderr(io::stderr())),
                    _ => append().map(Self::Direct),
                };
            }
            target = name;
        }
        // Opening also refuses a folder, a read-only file or a loop of links before any work is done.
        match append() {
            Ok(file) if !file.metadata()?.is_file() => Ok(Self::Direct(file)),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            Err(error) if !ends_in_a_file_name(&target) => Err(error),
            _ => Draft::new(target).map(Self::Draft),
        }
    }

    fn stream(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::Stderr(stderr) => stderr,
            Self::Direct(file) | Self::Draft(Draft { file, .. }) => file,
        }
    }
}

/// The path, and then where each link leads. The last need not exist yet.
fn names_behind(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS)
}

/// `Path` itself overlooks the end of `results/` and `results/.`.
fn ends_in_a_file_name(path: &Path) -> bool {
    let whole = path.as_os_str().as_encoded_bytes();
    path.file_name().is_some_and(|name| whole.ends_with(name.as_encoded_bytes()))
}

fn holds_descriptors(folder: &Path) -> bool {
    folder == "/dev/fd" || folder.starts_with("/proc") && folder.ends_with("fd")
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream().flush()
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
