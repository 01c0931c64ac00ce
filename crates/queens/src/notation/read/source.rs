//! Bytes to numbered lines of plain text, which can be looked into as far as a rule needs.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::mem::take;

use encoding_rs::GB18030;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::model::*;

/// A longer line comes in pieces, each cut after a separator.
const PIECE_BYTES: usize = 1 << 19;

pub struct Line {
    pub number: u64,
    pub text: String,
    /// Whether the line goes on in the next piece.
    pub is_cut: bool,
}

/// A place in the lines that are in hand, of which the first is line 0.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct At {
    pub line: usize,
    pub offset: usize,
}

pub struct Source<'a> {
    input: Option<Box<dyn BufRead + 'a>>,
    pub lines: VecDeque<Line>,
    /// The bytes of this line that no piece has taken yet.
    bytes: Vec<u8>,
    number: u64,
    is_after_return: bool,
    /// An error ends the lines, and is reported after those before it.
    pub error: Option<ReadError>,
}

impl<'a> Source<'a> {
    pub fn open(input: &'a mut dyn Read) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true);
        Self::of(BufReader::with_capacity(1 << 16, decoder.build(input)), 1)
    }

    /// `number` is that of the first line.
    pub fn of(input: impl BufRead + 'a, number: u64) -> Self {
        let (lines, bytes, is_after_return, error) = Default::default();
        Self { input: Some(Box::new(input)), lines, bytes, number, is_after_return, error }
    }

    pub fn line(&mut self, index: usize) -> Option<&Line> {
        while self.lines.len() <= index {
            let mut input = self.input.take()?;
            let line = self.read(&mut input).unwrap_or_else(|error| self.fail(error))?;
            self.lines.push_back(line);
            self.input = Some(input);
        }
        self.lines.get(index)
    }

    pub fn pop(&mut self) -> Option<Line> {
        self.line(0)?;
        self.lines.pop_front()
    }

    /// The next line in one piece, which stays in hand.
    pub fn whole_line(&mut self) -> Option<&Line> {
        while self.line(0)?.is_cut && self.line(1).is_some() {
            let piece = self.lines.remove(1)?;
            let line = &mut self.lines[0];
            if line.text.len() > MAX_TEXT_BYTES {
                (self.input, self.lines) = (None, VecDeque::new());
                return self.fail(too_long(piece.number));
            }
            line.text += &piece.text;
            line.is_cut = piece.is_cut;
        }
        self.line(0)
    }

    pub fn pop_whole(&mut self) -> Option<Line> {
        self.whole_line()?;
        self.lines.pop_front()
    }

    fn fail<T>(&mut self, error: ReadError) -> Option<T> {
        self.error = Some(error);
        None
    }

    fn read(&mut self, input: &mut dyn BufRead) -> Reading<Option<Line>> {
        let filled = self.fill(input).map_err(|error| Kind::Unreadable { reason: (&error).into() });
        let has_line_end = filled.map_err(ReadError::whole)?;
        let (number, bytes) = (self.number, &self.bytes[..]);
        let is_cut = !has_line_end && bytes.len() >= PIECE_BYTES;
        // A fold, unlike `all`, becomes vector code.
        let is_plain = bytes.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
        if !has_line_end && bytes.is_empty() {
            return Ok(None);
        } else if !is_plain && bytes.iter().any(|byte| matches!(byte, 0..=6 | 0x0e..=0x19)) {
            return refuse(number, Kind::Binary);
        }
        let last = |separators: &[u8]| bytes.iter().rposition(|byte| separators.contains(byte));
        let cut = || last(b")]").filter(|&at| at > PIECE_BYTES / 2).or_else(|| last(b" \t,;/"));
        let end = if is_cut { cut().ok_or_else(|| too_long(number))? + 1 } else { bytes.len() };
        let text = match str::from_utf8(&bytes[..end]) {
            Ok(text) if is_plain => text.to_owned(),
            Ok(text) => plain(text),
            Err(_) => plain(&GB18030.decode_without_bom_handling(&bytes[..end]).0),
        };
        self.bytes.drain(..end);
        self.number += u64::from(!is_cut);
        Ok(Some(Line { number, text, is_cut }))
    }

    /// Reads until a line ends, which is true, or a piece is full or the input ends.
    fn fill(&mut self, input: &mut dyn BufRead) -> io::Result<bool> {
        while self.bytes.len() < PIECE_BYTES {
            let buffer = match input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok([]) => break,
                buffer => buffer?,
            };
            let start = usize::from(take(&mut self.is_after_return) && buffer[0] == b'\n');
            let end = memchr::memchr2(b'\n', b'\r', &buffer[start..]).map(|end| start + end);
            self.bytes.extend_from_slice(&buffer[start..end.unwrap_or(buffer.len())]);
            self.is_after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            input.consume(used);
            if end.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

pub fn too_long(line: u64) -> ReadError {
    ReadError::at(line, Kind::TooLong { megabytes: MAX_TEXT_BYTES >> 20 })
}

/// The text without colour codes and invisible marks, and with one spelling for each symbol.
pub fn plain(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    // The squares of our own terminal board, where it has no colour, are three symbols wide.
    let squares = [("!♛!", " Q "), ("░♛░", " Q "), ("░×░", " x "), ("░░░", " . ")];
    let text = squares.iter().fold(text, |text, (square, symbol)| text.replace(square, symbol));
    let folded = |symbol: char| match symbol {
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(symbol as u32 - '！' as u32 + '!' as u32),
        '♛' | '♕' | '👑' | '👸' => Some('Q'),
        '·' | '∙' | '⋅' | '・' | '。' => Some('.'),
        '×' | '✕' | '✖' => Some('x'),
        '−' | '‐'..='―' => Some('-'),
        '、' => Some(','),
        '‘' | '’' | '“' | '”' => Some('"'),
        '【' => Some('['),
        '】' => Some(']'),
        '│' | '┃' | '║' | '┆' | '┊' => Some('|'),
        '─'..='╿' | '▁' | '▔' => Some('='),
        '\t' | '\n' => Some(symbol),
        _ if symbol.is_whitespace() || symbol.is_control() => Some(' '),
        _ => Some(symbol),
    };
    text.chars().filter_map(folded).collect()
}
