//! The lines as bytes again, for the parsers of other crates. They get no more than they ask for.

use std::cell::Cell;
use std::io::{self, Read};

use crate::notation::read::lines::{self, Lines, MAX_TEXT_BYTES, Piece};
use crate::notation::read::report::{ReadError, Reading};

/// Where a stream is, which its parser's caller may ask while the parser holds it.
#[derive(Default)]
pub struct Position {
    pub line: Cell<u64>,
    /// The bytes since the caller last made use of any, which the parser may be holding.
    pub held: Cell<usize>,
}

pub struct Stream<'a, 'b> {
    lines: &'a mut Lines<'b>,
    position: &'a Position,
    piece: Piece,
    at: usize,
    error: Option<ReadError>,
}

impl<'a, 'b> Stream<'a, 'b> {
    pub fn new(lines: &'a mut Lines<'b>, position: &'a Position) -> Self {
        Self { lines, position, piece: Piece::default(), at: 0, error: None }
    }

    /// Returns the rest of the line to the lines, if `keeps_rest`, and gives any error of theirs.
    pub fn finish(mut self, keeps_rest: bool) -> Reading {
        self.piece.text.drain(..self.piece.text.floor_char_boundary(self.at));
        while !keeps_rest
            && !self.piece.ends_line
            && self.error.is_none()
            && let Some(piece) = self.lines.next()?
        {
            self.piece = piece;
        }
        let rest = self.piece.text.trim_matches([' ', '\t', '\n', ',', ';']);
        if keeps_rest && !rest.is_empty() {
            self.piece.text.truncate(self.piece.text.trim_end_matches('\n').len());
            self.lines.returned.push(self.piece);
        }
        self.error.map_or(Ok(()), Err)
    }

    #[cold]
    fn advance(&mut self) -> io::Result<()> {
        let held = self.position.held.replace(self.position.held.get() + self.piece.text.len());
        let next = if held > MAX_TEXT_BYTES {
            Err(lines::too_long(self.piece.line))
        } else {
            self.lines.next()
        };
        match next {
            Ok(Some(mut piece)) => {
                piece.text.extend(piece.ends_line.then_some('\n'));
                self.position.line.set(piece.line);
                (self.piece, self.at) = (piece, 0);
            }
            Ok(None) => {}
            Err(error) => return Err(io::Error::other(self.error.insert(error).clone())),
        }
        Ok(())
    }
}

impl Read for Stream<'_, '_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.at == self.piece.text.len() {
            self.advance()?;
        }
        let count = (&self.piece.text.as_bytes()[self.at..]).read(buffer)?;
        self.at += count;
        Ok(count)
    }
}
