//! The output of verdicts, which outlasts its reader.

use std::io::{self, ErrorKind, Write};

use super::Output;

/// The exit code is a verdict too, so marking goes on when nobody reads the rest. Any other failed
/// write is kept until the next flush, so that a marker's visitor need not pass it on.
pub struct Verdicts<'a> {
    pub output: &'a mut Output,
    error: Option<io::Error>,
}

impl<'a> Verdicts<'a> {
    pub fn new(output: &'a mut Output) -> Self {
        Self { output, error: None }
    }

    pub fn put(&mut self, bytes: impl AsRef<[u8]>) {
        if self.error.is_none() {
            self.error = self.output.write_all(bytes.as_ref()).err();
        }
    }
}

impl Write for Verdicts<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.put(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.error.is_none() {
            self.error = self.output.flush().err();
        }
        self.error.take_if(|error| error.kind() != ErrorKind::BrokenPipe).map_or(Ok(()), Err)
    }
}
