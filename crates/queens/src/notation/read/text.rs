//! Free text: finds the boards on a line, from the left, and hands on what is left beside them.

use super::model::*;
use super::numbers::{self, Blanks, FEWEST, LONG_LIST, is_row};
use super::source::{At, Source, too_long};
use super::token::{Class, PUNCTUATION, Token, tokens};
use super::{chess, grid, row};

/// What stands for an empty row. A dash does only where a board may stop short.
const BLANKS: Blanks = &[".", "_", "-1", "null", "None"];
const BLANKS_AND_DASH: Blanks = &[".", "_", "-1", "null", "None", "-"];

/// Where a shape starts on the first line, the shape, and its end.
type Placed = (usize, Shape, At);

pub struct Text<'a> {
    settings: &'a Settings,
    blanks: Blanks,
    /// The fewest squares that are a board.
    fewest: usize,
    /// The symbols of the last grid, and its header, which may stand below it again.
    symbols: String,
    header: String,
}

impl<'a> Text<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        let blanks = if settings.wants_whole { BLANKS } else { BLANKS_AND_DASH };
        let fewest = if settings.wants_whole { FEWEST } else { 2 };
        Self { settings, blanks, fewest, symbols: String::new(), header: String::new() }
    }

    /// Reads the first line, and any others that a board on it reaches.
    pub fn read(&mut self, source: &mut Source, sink: Sink) -> Reading {
        let (mut from, is_header) = (0, self.is_header(source));
        while !is_header && let Some((start, shape, end)) = self.next(source, from)? {
            let (line, before) = (source.lines[0].number, &source.lines[0].text[from..start]);
            if before.contains(|symbol| !" \t,[".contains(symbol)) && before != "],[" {
                sink(line..=line, before, Shape::Beside)?;
            }
            sink(line..=source.lines[end.line].number, label(before, &shape), shape)?;
            source.lines.drain(..end.line);
            from = end.offset;
        }
        let Some(line) = source.pop().filter(|line| from < line.text.len()) else { return Ok(()) };
        let is_endless = line.is_cut && !line.text.contains(char::is_numeric);
        let shape = match from {
            0 if is_endless => return Err(too_long(line.number)),
            0 if is_header => Shape::Entry(EntryKind::Header),
            0 => Shape::Text,
            _ => Shape::Beside,
        };
        sink(line.number..=line.number, &line.text[from..], shape)
    }

    /// Whether the first line is `1 2 3 …` or `a b c …`, and names the columns of a grid.
    fn is_header(&mut self, source: &mut Source) -> bool {
        let text = source.lines[0].text.rsplit(':').next().unwrap_or_default();
        let names = tokens(text, 0).filter(|token| token.class != Class::Symbol);
        let places = names.map(|name| match name.text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => (letter.to_ascii_lowercase() - b'a').into(),
            _ => name.value(),
        });
        if !counts_up(places.clone()) || places.clone().nth(2).is_none() {
            return false;
        } else if *text == self.header || text.contains(['a', 'A']) && !self.symbols.is_empty() {
            return true;
        }
        // Further up than the first row, it must be set in as a header is.
        let (n, lines) = (places.count(), 1 + usize::from(!text.starts_with(['0', '1'])));
        let text = text.to_owned();
        let grid = |line| grid::at(source, At { line, offset: 0 }, self.settings)?.1.ok();
        let is_above = (1..=lines).filter_map(grid).any(|grid| grid.n == n);
        self.header = if is_above { text } else { String::new() };
        is_above
    }

    /// The first shape on the first line, from `from` on.
    fn next(&mut self, source: &mut Source, from: usize) -> Reading<Option<Placed>> {
        let (text, at) = (&source.lines[0].text, |offset| At { line: 0, offset });
        // Most lines are a plain list, which needs no closer look.
        let first = tokens(text, from).find(|token| !token.is_one_of("[](),"));
        let is_fen = |own: &Token| text[own.end()..].starts_with(['/', 'Q']);
        let first = first.filter(|own| own.is_digits() && !is_row(own.text) && !is_fen(own));
        if let Some(Token { start, .. }) = first {
            let (list, end) = numbers::list(source, at(start), self.blanks, false)?;
            let large = columns(&list).filter(|&column| column > 1).take(3).count();
            if list.len() > LONG_LIST || list.len() >= FEWEST && large == 3 {
                return Ok(Some((start, Shape::List(list), end)));
            }
        }
        if let Some(block) = grid::at(source, at(from), self.settings) {
            return Ok(Some(self.placed(source, block)));
        }
        let is_long_fen = source.lines[0].is_cut && source.lines[0].text.ends_with('/');
        let line = if is_long_fen { source.whole_line() } else { source.line(0) };
        let Some(text) = line.map(|line| &line.text) else { return Ok(None) };
        let fen = chess::position(text, from);
        let squares = chess::squares(text, from, self.fewest).filter(|_| !self.settings.is_problem);
        let squares = squares.map(|(range, own)| (range, Shape::Squares(own)));
        let chess = fen.or(squares).map(|(range, shape)| (range.start, shape, at(range.end)));
        let end = chess.as_ref().map_or(text.len(), |placed| placed.0);
        let placed = self.numbers(source, from, end)?.or(chess);
        let is_row =
            |own: &Placed| matches!(&own.1, Shape::List(list) if columns(list).max() < Some(2));
        let may_be_broken = from == 0 && placed.as_ref().is_none_or(is_row);
        let broken = may_be_broken.then(|| grid::broken(source, self.settings, &self.symbols));
        Ok(broken.flatten().map(|block| self.placed(source, block)).or(placed))
    }

    fn placed(&mut self, source: &Source, (start, grid, end): grid::Block) -> Placed {
        // In front of a row that is a whole line, what ends with a colon is a prompt.
        let prompt = (start.offset == 0 && end.line > 0).then(|| source.lines[0].text.rfind(':'));
        if let Ok(grid) = &grid {
            self.symbols.clear();
            grid.runs.iter().for_each(|run| _ = row::add(&mut self.symbols, run.0));
        }
        let start = prompt.flatten().map_or(start.offset, |at| at + 1);
        (start, grid.map_or_else(Shape::Unread, Shape::Grid), end)
    }

    /// The first list or squares that start on the first line between `from` and `to`.
    fn numbers(&self, source: &mut Source, mut from: usize, to: usize) -> Reading<Option<Placed>> {
        let (is_whole, text) = (self.settings.wants_whole, &source.lines[0].text);
        if let Some(list) = (from == 0 && !is_whole).then(|| with_blank_cells(text)).flatten() {
            return Ok(Some((0, Shape::List(list), At { line: 0, offset: text.len() })));
        }
        loop {
            let text = &source.lines[0].text;
            let entry = |token| Some((token, numbers::entry(text, token, self.blanks)?.1));
            let first = tokens(text, from).take_while(|token| token.start < to).find_map(entry);
            let Some((first, end)) = first else { return Ok(None) };
            let at = At { line: 0, offset: first.start };
            // Dashes or dots alone are an ornament, unless an empty board may be meant.
            let is_ornament = end == first.start + 1 && (is_whole || first.text == "-");
            let (list, last) = numbers::list(source, at, self.blanks, !self.settings.is_problem)?;
            from = if list.len() < FEWEST { end } else { last.offset };
            // Zeros and ones alone are a row of a grid.
            let is_row = list.contains(&0) && list.iter().all(|&entry| entry <= 1);
            let is_other = is_row || is_ornament && columns(&list).next().is_none();
            let found = match list.len() {
                ..FEWEST if self.settings.is_problem || list.first() == Some(&EMPTY) => None,
                ..FEWEST => numbers::squares(source, at, self.fewest)?,
                _ if !is_other => Some((Shape::List(list), last)),
                _ => (last.line > 0).then(|| (Shape::Unread(not_understood("0 1 …")), last)),
            };
            if let Some((shape, end)) = found {
                return Ok(Some((at.offset, shape, end)));
            }
        }
    }
}

/// The label of a line that has nothing else but one to three entries, and those.
pub fn short_list(text: &str) -> Option<(&str, Vec<u32>)> {
    let (label, rest) = text.rsplit_once([':', '=']).unwrap_or(("", text));
    let entries = rest.split(|symbol| PUNCTUATION.contains(symbol)).filter(|own| !own.is_empty());
    let entry = |own: &str| if BLANKS.contains(&own) { Some(EMPTY) } else { own.parse().ok() };
    let list: Vec<u32> = entries.take(FEWEST).map(entry).collect::<Option<_>>()?;
    (list.len() < FEWEST && columns(&list).next().is_some()).then_some((label.trim(), list))
}

/// A spreadsheet's row in which blank cells are empty rows.
fn with_blank_cells(text: &str) -> Option<Vec<u32>> {
    let fields = text.split(row::separator(text).filter(|&symbol| symbol != '|')?).map(str::trim);
    let entry = |field: &str| if field.is_empty() { Some(EMPTY) } else { field.parse().ok() };
    let list: Vec<u32> = fields.map(entry).collect::<Option<_>>()?;
    let given = Vec::from_iter(columns(&list));
    let has_blanks = list[..list.len() - 1].contains(&EMPTY) && !given.is_empty();
    (has_blanks && fits(&list) && (given.len() < FEWEST || !fits(&given))).then_some(list)
}

/// What stands before a board, without the punctuation that sets it off.
fn label<'a>(mut before: &'a str, shape: &Shape) -> &'a str {
    // The words before the first of some squares belong to each of them.
    if matches!(shape, Shape::Squares(..)) && !before.trim_end().ends_with(['(', '[']) {
        before = before.rsplit_once([':', ',']).unwrap_or_default().0;
    }
    let is_punctuation = |symbol| " \t,;|:=>-[]{}\"'".contains(symbol);
    before.trim_end_matches([' ', '(', '[']).trim_matches(is_punctuation)
}
