//! Bytes to numbered lines of text. A very long line comes in pieces, cut after a separator.

use std::io::{self, BufRead, BufReader, Read};
use std::mem::take;

use encoding_rs::{GBK, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Kind, MAX_IDLE_LINES, ReadError, Reading, Span, Window, refuse};

/// A line up to about this length comes whole.
pub const PIECE_BYTES: usize = 1 << 19;
/// The most text that is held at once. A list is never held as text, and the largest grid fits.
pub const MAX_TEXT_BYTES: usize = 1 << 27;

#[derive(Default)]
pub struct Piece {
    pub text: String,
    pub line: u64,
    pub ends_line: bool,
}

impl Piece {
    pub fn span(&self) -> Span {
        Span::new(self.line, self.line, &self.text)
    }
}

pub type Lines<'a> = Window<'a, Piece>;

impl<'a> Lines<'a> {
    pub fn open(input: &'a mut dyn Read) -> Reading<Self> {
        let mut start = Vec::new();
        input.take(2).read_to_end(&mut start).map_err(unreadable)?;
        let unmarked_utf16 = match start[..] {
            [1..=0x7f, 0] => Some(UTF_16LE),
            [0, 1..=0x7f] => Some(UTF_16BE),
            _ => None,
        };
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(unmarked_utf16)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(io::Cursor::new(start).chain(input));
        let mut source = BufReader::with_capacity(1 << 16, decoded);
        let mut cutter = Cutter { ends_line: true, ..Cutter::default() };
        Ok(Self::new(move || cutter.next(&mut source)))
    }

    /// The next line in one piece.
    pub fn whole(&mut self) -> Reading<Option<Piece>> {
        let Some(mut whole) = self.pop() else { return Ok(None) };
        while let Some(piece) = self.pop_if(|_| !whole.ends_line) {
            append(&mut whole.text, &piece.text, piece.line)?;
            whole.ends_line = piece.ends_line;
        }
        Ok(Some(whole))
    }
}

#[derive(Default)]
struct Cutter {
    /// Bytes of this line that no piece has taken yet.
    bytes: Vec<u8>,
    line: u64,
    ends_line: bool,
    after_return: bool,
    blank_lines: usize,
}

impl Cutter {
    fn next(&mut self, source: &mut impl BufRead) -> Reading<Option<Piece>> {
        let starts_line = self.ends_line;
        self.line += u64::from(starts_line);
        if !self.fill(source).map_err(unreadable)? && starts_line && self.bytes.is_empty() {
            return Ok(None);
        }
        let separator = || self.bytes.iter().rposition(|byte| b" \t,;/".contains(byte));
        let end =
            if self.ends_line { Some(self.bytes.len()) } else { separator().map(|at| at + 1) };
        let bytes = &self.bytes[..end.unwrap_or(self.bytes.len())];
        // A fold, unlike `any`, becomes vector code.
        let is_ascii = bytes.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
        if !is_ascii && bytes.iter().any(|byte| matches!(byte, 0..=6 | 0x0e..=0x19 | 0x1c..=0x1f)) {
            return refuse(self.line, Kind::Binary);
        }
        let text = match str::from_utf8(bytes) {
            Ok(text) if is_ascii => text.to_owned(),
            Ok(text) => plain(text),
            Err(_) => plain(&GBK.decode_without_bom_handling(bytes).0),
        };
        self.bytes.drain(..end.ok_or_else(|| too_long(self.line))?);
        self.blank_lines = if text.trim_start().is_empty() { self.blank_lines + 1 } else { 0 };
        match self.blank_lines {
            MAX_IDLE_LINES.. => refuse(self.line, Kind::Idle),
            1.. if !self.ends_line => Err(too_long(self.line)),
            _ => Ok(Some(Piece { text, line: self.line, ends_line: self.ends_line })),
        }
    }

    /// Reads to the end of the line, or of a piece. False at the end of the input.
    fn fill(&mut self, source: &mut impl BufRead) -> io::Result<bool> {
        self.ends_line = true;
        while self.bytes.len() < PIECE_BYTES {
            let buffer = match source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            let Some(&first) = buffer.first() else { return Ok(false) };
            if take(&mut self.after_return) && first == b'\n' {
                source.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            self.bytes.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            source.consume(used);
            if end.is_some() {
                return Ok(true);
            }
        }
        self.ends_line = false;
        Ok(true)
    }
}

pub fn append(text: &mut String, more: &str, line: u64) -> Reading {
    if text.len() > MAX_TEXT_BYTES || text.try_reserve(more.len() + 2).is_err() {
        return Err(too_long(line));
    }
    *text += more;
    Ok(())
}

pub fn too_long(line: u64) -> ReadError {
    ReadError::at(line, Kind::TooLong { megabytes: MAX_TEXT_BYTES >> 20 })
}

fn unreadable(error: io::Error) -> ReadError {
    ReadError::whole(Kind::Unreadable { reason: (&error).into() })
}

/// The text without colour codes, and with one spelling for each digit and mark of punctuation.
pub fn plain(text: &str) -> String {
    // The squares of a terminal board without colour are three symbols wide.
    const SHADED: [(&str, &str); 4] =
        [("!♛!", " Q "), ("░♛░", " Q "), ("░×░", " x "), ("░░░", " . ")];
    let text = SHADED.iter().fold(text.to_owned(), |text, (square, plain)| {
        if text.contains(square) { text.replace(square, plain) } else { text }
    });
    // One dot, in front of all else, is a bullet and no empty square.
    let text =
        text.trim_start().strip_prefix('•').filter(|rest| !rest.contains('•')).unwrap_or(&text);
    let (mut symbols, mut plain) = (text.chars(), String::with_capacity(text.len()));
    while let Some(symbol) = symbols.next() {
        plain.extend(match symbol {
            '\x1b' => symbols.find(char::is_ascii_alphabetic).and(None),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
            '！'..='～' => char::from_u32(symbol as u32 - '！' as u32 + '!' as u32),
            '♛' | '♕' | '👑' | '👸' => Some('Q'),
            '·' | '•' | '∙' | '⋅' | '・' | '。' => Some('.'),
            '×' | '✕' | '✖' => Some('x'),
            '−' | '‐'..='―' => Some('-'),
            '、' => Some(','),
            '→' => Some('>'),
            '【' => Some('['),
            '】' => Some(']'),
            '│' | '┃' | '║' | '┆' | '┊' => Some('|'),
            '─'..='╿' => Some('='),
            _ if symbol != '\t' && (symbol.is_whitespace() || symbol.is_control()) => Some(' '),
            _ => Some(symbol),
        });
    }
    plain
}
