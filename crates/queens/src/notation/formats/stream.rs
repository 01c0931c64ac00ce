//! The lines as bytes again, for the parsers of other crates. They get no more than they ask for.

use std::cell::Cell;
use std::io::{self, Read};

use crate::notation::reading::{Lines, Piece, lines};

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
}

impl<'a, 'b> Stream<'a, 'b> {
    pub fn new(lines: &'a mut Lines<'b>, position: &'a Position) -> Self {
        Self { lines, position, piece: Piece::default(), at: 0 }
    }

    /// Gives back what is left of the piece in hand.
    pub fn finish(self) {
        let rest = &self.piece.text[self.piece.text.floor_char_boundary(self.at)..];
        if !self.piece.ends_line || rest.contains(|symbol| !" \t\n,;".contains(symbol)) {
            self.lines.items.push_front(Piece {
                text: rest.trim_start_matches([' ', ',', ';']).trim_end_matches('\n').into(),
                ..self.piece
            });
        }
    }

    #[cold]
    fn advance(&mut self) {
        self.position.held.update(|held| held + self.piece.text.len());
        if self.position.held.get() > lines::MAX_TEXT_BYTES {
            self.lines.fail(lines::too_long(self.piece.line));
        }
        (self.piece, self.at) = (Piece { ends_line: true, ..Piece::default() }, 0);
        if let Some(piece) = self.lines.pop() {
            self.position.line.set(piece.line);
            self.piece = piece;
            self.piece.text.extend(self.piece.ends_line.then_some('\n'));
        }
    }
}

impl Read for Stream<'_, '_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.at == self.piece.text.len() {
            self.advance();
        }
        let count = (&self.piece.text.as_bytes()[self.at..]).read(buffer)?;
        self.at += count;
        Ok(count)
    }
}
