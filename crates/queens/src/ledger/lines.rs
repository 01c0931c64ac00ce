//! The lines of a ledger's file, in bounded memory and however an editor has saved them.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Well above the longest line that is written.
pub(super) const MAX_LINE: usize = 1024;

pub(super) struct Line<'a> {
    /// From 1.
    pub number: u64,
    /// Without the space around it. `None` if it is too long, or is not text.
    pub text: Option<&'a str>,
    /// Whether an interrupted write could have left it: it is the last, and has no line end.
    pub is_torn: bool,
    pub has_zeros: bool,
}

pub(super) struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    bytes: Vec<u8>,
    number: u64,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: impl Read + 'a) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let input = BufReader::with_capacity(1 << 16, Box::new(decoded) as Box<dyn Read>);
        Self { input, bytes: Vec::new(), number: 0 }
    }

    /// The next line that is not blank.
    pub(super) fn next(&mut self) -> io::Result<Option<Line<'_>>> {
        while self.read_piece()? {
            self.number += 1;
            let (is_torn, has_zeros) = (!self.is_ended(), self.bytes.contains(&0));
            let mut line = Line { number: self.number, text: None, is_torn, has_zeros };
            if line.is_torn && self.bytes.len() == MAX_LINE {
                // A power cut can leave any length of zeros where the last writes should be.
                line.is_torn = self.bytes.ends_with(&[0]);
                while self.read_piece()? {
                    line.is_torn &= self.bytes.iter().all(|&byte| byte == 0);
                    if self.is_ended() {
                        break;
                    }
                }
                return Ok(Some(line));
            }
            if !self.bytes.trim_ascii().is_empty() {
                line.text = str::from_utf8(self.bytes.trim_ascii()).ok();
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Reads up to [`MAX_LINE`] bytes of a line, which ends in LF, CRLF or CR.
    fn read_piece(&mut self) -> io::Result<bool> {
        if self.bytes.ends_with(b"\r") && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        self.bytes.clear();
        while !self.is_ended() && self.bytes.len() < MAX_LINE {
            let ahead = self.input.fill_buf()?;
            let ahead = &ahead[..ahead.len().min(MAX_LINE - self.bytes.len())];
            let length = memchr::memchr2(b'\n', b'\r', ahead).map_or(ahead.len(), |end| end + 1);
            if length == 0 {
                break;
            }
            self.bytes.extend_from_slice(&ahead[..length]);
            self.input.consume(length);
        }
        Ok(!self.bytes.is_empty())
    }

    fn is_ended(&self) -> bool {
        matches!(self.bytes.last(), Some(b'\n' | b'\r'))
    }
}
