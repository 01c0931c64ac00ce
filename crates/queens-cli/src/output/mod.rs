//! Where results go: stdout, or a file that is replaced only by a finished run.

mod draft;
mod set;
mod target;
mod verdicts;

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};

use self::draft::Draft;
pub use self::set::Outputs;
pub use self::target::{Target, names_behind};
pub use self::verdicts::Verdicts;

const BUFFER_BYTES: usize = 1 << 16;

pub struct Output {
    writer: BufWriter<Sink>,
    terminal: bool,
    has_answer: bool,
}

enum Sink {
    Stdout(io::Stdout),
    /// A pipe, a device or an open descriptor, which must be written and never replaced.
    Direct(File),
    Draft(Draft),
    Memory(Vec<u8>),
}

impl Output {
    fn open(path: Option<&Path>) -> io::Result<Self> {
        let path = path.filter(|&path| path != "-");
        let sink = path.map_or_else(|| Ok(Sink::Stdout(io::stdout())), Sink::open)?;
        let terminal = path.is_none() && io::stdout().is_terminal();
        Ok(Self {
            writer: BufWriter::with_capacity(BUFFER_BYTES, sink),
            terminal,
            has_answer: true,
        })
    }

    /// For a caller that writes the file itself, with [`Self::into_bytes`].
    pub fn in_memory() -> Self {
        Self {
            writer: BufWriter::with_capacity(0, Sink::Memory(Vec::new())),
            terminal: false,
            has_answer: true,
        }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        if let (Sink::Memory(bytes), _) = self.writer.into_parts() { bytes } else { Vec::new() }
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

    /// Says that the run ends well with no answer to write, so that a file stays as it was.
    pub fn has_no_answer(&mut self) {
        self.has_answer = false;
    }

    /// The unfinished file, which must go if the process has to exit abruptly.
    fn draft_name(&self) -> Option<&Path> {
        match self.writer.get_ref() {
            Sink::Draft(draft) => draft.name(),
            _ => None,
        }
    }

    /// What is to be published, once the output is flushed. Dropping it instead leaves the old file.
    fn into_draft(self) -> Option<Draft> {
        match self.writer.into_parts() {
            (Sink::Draft(draft), _) if self.has_answer => Some(draft),
            _ => None,
        }
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        let append = || OpenOptions::new().append(true).open(path);
        let target = match Target::of(path) {
            Target::Stdout => return Ok(Self::Stdout(io::stdout())),
            Target::Descriptor(number) => return target::duplicate(number).map(Self::Direct),
            Target::ForeignDescriptor => return append().map(Self::Direct),
            Target::File(target) => target,
        };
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
            Self::Memory(bytes) => bytes,
            Self::Direct(file) | Self::Draft(Draft { file, .. }) => file,
        }
    }
}

/// `Path` itself overlooks the end of `results/` and `results/.`.
fn ends_in_a_file_name(path: &Path) -> bool {
    let whole = path.as_os_str().as_encoded_bytes();
    path.file_name().is_some_and(|name| whole.ends_with(name.as_encoded_bytes()))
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
