//! Boards that need not be solutions, in any format that can hold them.

use std::io::Write;
use std::path::Path;

use queens::draw::{self, Diagram};
use queens::notation::{Format, Writer};

use super::{Chequers, remark_on_extension};
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::run::Run;

pub struct DiagramPrinter<'a> {
    run: &'a Run,
    format: Format,
    /// The option that makes a sheet smaller.
    fewer: &'static str,
    printed: usize,
    first_size: Option<usize>,
    /// Whether a board has been printed whose squares do not show its size.
    has_lost_size: bool,
    sheet: Vec<Diagram>,
    /// The open document, and the size of its boards.
    document: Option<(Writer<'a>, usize)>,
}

impl<'a> DiagramPrinter<'a> {
    /// A printer for `file`, or else for stdout.
    pub fn new(
        run: &'a Run,
        file: Option<&Path>,
        format: Option<Format>,
        fewer: &'static str,
    ) -> Self {
        if format.is_none() {
            remark_on_extension(run, file, Format::Board);
        }
        let format = format.unwrap_or(Format::Board);
        Self {
            run,
            format,
            fewer,
            printed: 0,
            first_size: None,
            has_lost_size: false,
            sheet: Vec::new(),
            document: None,
        }
    }

    /// Refuses a size, or a number of boards, that the format cannot hold.
    pub fn check(&self, n: usize, boards: usize) -> Outcome {
        Writer::new(self.format, n)?;
        if self.format == Format::Svg {
            check_sheet(n, boards as u128, self.fewer, self.run)
        } else {
            Ok(())
        }
    }

    /// Refuses the board of this number, from 1, if the format would lose any of it.
    pub fn admit(&mut self, diagram: &Diagram, number: usize) -> Outcome {
        let (say, name, n) = (self.run.language, self.format.name(), diagram.placement.size());
        self.check(n, number)?;
        let first = *self.first_size.get_or_insert(n);
        if first != n && matches!(self.format, Format::Csv | Format::Json | Format::Leetcode) {
            return Err(Failure::Refused(say.format_has_one_size(name, first, n)));
        }
        self.check_content(diagram, number)
    }

    /// Prints a board that the format can hold: see [`Self::admit`].
    pub fn print(&mut self, out: &mut Output, diagram: Diagram) -> Outcome {
        let n = diagram.placement.size();
        self.printed += 1;
        if self.printed > 1 && self.format == Format::Board {
            writeln!(out)?;
        }
        match self.format {
            Format::Svg => self.sheet.push(diagram),
            Format::Board => match Chequers::fitting(out, n, self.run.base()) {
                Some(chequers) => chequers.diagram(out, &diagram)?,
                None => diagram.write_grid(out)?,
            },
            _ => self.writer(n, out)?.write(out, &diagram.placement)?,
        }
        Ok(())
    }

    pub fn finish(self, out: &mut Output) -> Outcome {
        if self.format == Format::Svg {
            let largest = self.sheet.iter().map(|diagram| diagram.placement.size()).max();
            self.check(largest.unwrap_or(0), self.sheet.len())?;
            out.write_all(draw::diagrams(&self.sheet, self.run.base())?.as_bytes())?;
        }
        Ok(self.document.map_or(Ok(()), |(writer, _)| writer.finish(out))?)
    }

    fn check_content(
        &mut self,
        Diagram { placement, problem, .. }: &Diagram,
        number: usize,
    ) -> Outcome {
        let (say, name) = (self.run.language, self.format.name());
        let is_list =
            matches!(self.format, Format::Columns | Format::Csv | Format::Json | Format::Jsonl);
        let forbids = problem.blocked().len() + problem.excluded().len() > 0;
        if forbids && !matches!(self.format, Format::Board | Format::Svg) {
            return Err(Failure::Refused(say.format_has_no_blocks(name)));
        }
        if is_list && placement.queens().count() > placement.columns().flatten().count() {
            return Err(Failure::Refused(say.format_has_one_queen_a_row(name, number)));
        }
        if forbids
            && self.format == Format::Board
            && placement.queens().any(|queen| problem.forbids(queen))
        {
            self.run.remark(&say.queen_hides_block(number));
        }
        // A reader takes the smallest board that holds the squares, and ranks count from the bottom.
        let n = placement.size();
        if self.format == Format::Squares
            && !self.has_lost_size
            && n > 0
            && !placement.queens().any(|queen| queen.row == 0 || queen.column == n - 1)
        {
            self.has_lost_size = true;
            self.run.remark(&say.squares_hide_size(number, n));
        }
        Ok(())
    }

    /// The writer for size `n`.
    fn writer(&mut self, n: usize, out: &mut Output) -> Outcome<&mut Writer<'a>> {
        if self.document.take_if(|&mut (_, size)| size != n).is_some() && self.format.is_grid() {
            writeln!(out)?;
        }
        let document = match self.document.take() {
            Some(document) => document,
            None => (Writer::new(self.format, n)?.with_base(self.run.base()), n),
        };
        Ok(&mut self.document.insert(document).0)
    }
}

/// Refuses a sheet that viewers could not open, and names the option that makes it smaller.
pub fn check_sheet(n: usize, boards: u128, fewer: &str, run: &Run) -> Outcome {
    let most = draw::sheet_capacity(n);
    if boards > most as u128 {
        Err(Failure::Refused(run.language.sheet_too_large(most, n, fewer)))
    } else {
        Ok(())
    }
}
