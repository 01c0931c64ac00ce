//! Placements to text, as a stream.

mod chess;
mod format;
mod grid;
mod list;

use std::io::{self, Write};

pub use self::format::{Format, MAX_GRID_SIZE};
use self::list::ListWriter;
use crate::messages::IoCause;
use crate::{Placement, Problem, Result, draw};

/// Writes the placements of one board size as one document, in constant memory.
///
/// It makes many small writes, so give it a buffered sink. The list formats hold one queen a row:
/// of several, they write the leftmost.
///
/// ```
/// use queens::Placement;
/// use queens::notation::{Format, Writer};
///
/// let (mut writer, mut text) = (Writer::new(Format::Json, 4)?, Vec::new());
/// writer.write(&mut text, &Placement::from_columns([1, 3, 0, 2])?)?;
/// writer.finish(&mut text)?;
/// assert_eq!(text, b"{\"n\":4,\"base\":1,\"solutions\":[[2,4,1,3]]}\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Writer<'a> {
    format: Format,
    n: usize,
    base: usize,
    problem: Option<&'a Problem>,
    first_number: u128,
    started: bool,
    list: ListWriter,
    /// A sheet is laid out once its boards are counted, so they wait in memory.
    sheet: Vec<(u128, Placement)>,
}

impl<'a> Writer<'a> {
    /// A writer for `n` × `n` boards. It refuses a size that the format cannot hold.
    pub fn new(format: Format, n: usize) -> Result<Self> {
        format.check_size(n)?;
        let list = ListWriter::new(format, 1);
        let sheet = Vec::new();
        Ok(Self { format, n, base: 1, problem: None, first_number: 1, started: false, list, sheet })
    }

    /// Numbers rows and columns from 0 if `base` is 0. Otherwise, and by default, from 1.
    #[must_use]
    pub fn with_base(mut self, base: usize) -> Self {
        self.base = base.min(1);
        self.list = ListWriter::new(self.format, self.base);
        self
    }

    /// In pictures, marks the givens of `problem`, and numbers the boards from `first_number`.
    #[must_use]
    pub fn with_captions(mut self, problem: &'a Problem, first_number: u128) -> Self {
        (self.problem, self.first_number) = (Some(problem), first_number);
        self
    }

    /// Writes the next placement. One of another size is refused, and so is too large a sheet.
    pub fn write(&mut self, out: &mut impl Write, placement: &Placement) -> io::Result<()> {
        if placement.size() != self.n {
            let cause = IoCause::OtherSize { found: placement.size(), n: self.n };
            return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
        }
        if !self.started {
            self.open(out)?;
        } else if self.format.is_grid() {
            out.write_all(b"\n")?;
        } else if matches!(self.format, Format::Json | Format::Leetcode) {
            out.write_all(b",")?;
        }
        match self.format {
            Format::Columns | Format::Csv | Format::Jsonl | Format::Json => {
                self.list.write(out, placement)
            }
            Format::Board => grid::write_spaced(out, placement, b'Q', b'.'),
            Format::Stars => grid::write_spaced(out, placement, b'o', b'*'),
            Format::Matrix => grid::write_spaced(out, placement, b'1', b'0'),
            Format::Leetcode => grid::write_quoted(out, placement),
            Format::Fen => chess::write_fen(out, placement),
            Format::Squares => chess::write_squares(out, placement),
            Format::Svg => self.add_to_sheet(placement),
        }
    }

    /// Ends the document, which may hold no placement at all.
    pub fn finish(mut self, out: &mut impl Write) -> io::Result<()> {
        if !self.started {
            self.open(out)?;
        }
        match self.format {
            Format::Json => out.write_all(b"]}\n"),
            Format::Leetcode => out.write_all(b"]\n"),
            Format::Svg => {
                out.write_all(draw::sheet(self.n, &self.sheet, self.problem, self.base).as_bytes())
            }
            _ => Ok(()),
        }
    }

    fn open(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.started = true;
        match self.format {
            Format::Csv => list::write_csv_header(out, self.n, self.base),
            Format::Json => write!(out, r#"{{"n":{},"base":{},"solutions":["#, self.n, self.base),
            Format::Leetcode => out.write_all(b"["),
            _ => Ok(()),
        }
    }

    fn add_to_sheet(&mut self, placement: &Placement) -> io::Result<()> {
        let most = draw::sheet_capacity(self.n);
        if self.sheet.len() == most {
            let cause = IoCause::FullSheet { most };
            return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
        }
        let number = self.first_number.saturating_add(self.sheet.len() as u128);
        self.sheet.push((number, placement.clone()));
        Ok(())
    }
}
