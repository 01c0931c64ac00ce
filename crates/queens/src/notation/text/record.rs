//! A line, or the inside of a pair of brackets.

use super::prose;
use super::row::Row;
use crate::notation::reading::cells::{self, Cell, words};
use crate::notation::reading::numbers::is_run;
use crate::notation::reading::{EntryKind, Found, Kind, ReadError, Span, Window, label};

pub type Records<'a> = Window<'a, Record>;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Line,
    /// Before or after brackets.
    Beside,
    /// In the innermost brackets, which are those of a tuple if they are round or nested.
    Inside { is_tuple: bool },
    /// Where brackets end that hold brackets, or a line that has several. No block goes past it.
    End,
}

#[derive(Default)]
pub struct Record {
    pub line: u64,
    pub last_line: u64,
    pub place: Place,
    /// The words before its brackets.
    pub label: String,
    pub text: String,
    /// Its entries, if it is a list of three or more and nothing else. The text may then be left out.
    pub list: Option<Vec<Cell>>,
    /// Its squares, if it could be a row of a grid.
    pub row: Option<Row>,
    /// What a parser has already taken it for.
    pub found: Option<Box<Found>>,
}

impl Record {
    pub fn new(line: u64, last_line: u64, place: Place, mut text: String) -> Self {
        let data = text.trim_start_matches(' ');
        let length = data.bytes().take_while(u8::is_ascii_digit).count();
        let is_packed = |word: &str| {
            word.len() == length && (is_run(word) || word.bytes().all(|digit| digit < b'2'))
        };
        let list = cells::plain_numbers(data)
            .filter(|list| list.len() > 2 && (length < 4 || !words(data).all(is_packed)));
        let plain = Row::plain(data);
        if list.is_none() && plain.is_none() {
            text = prose::before_comment(&without_quotes(&text)).to_owned();
        }
        let row = if list.as_deref().is_some_and(is_no_row) {
            None
        } else {
            plain.or_else(|| Row::parse(&text))
        };
        Self { line, last_line, place, text, list, row, ..Self::default() }
    }

    /// The record of entries that came in brackets.
    pub fn of_list(line: u64, last_line: u64, list: Vec<Cell>) -> Self {
        let place = Place::Inside { is_tuple: list.len() == 2 };
        if is_no_row(&list) || list.len() > 1 << 16 {
            return Self { line, last_line, place, list: Some(list), ..Self::default() };
        }
        Self::new(
            line,
            last_line,
            place,
            list.iter().map(|&cell| cells::text(cell)).collect::<Vec<_>>().join(", "),
        )
    }

    pub fn of(Span { line, last_line, text }: Span, found: Found) -> Self {
        Self { line, last_line, label: text, found: Some(Box::new(found)), ..Self::end() }
    }

    pub fn unread(span: Span, kind: Kind) -> Self {
        let error = ReadError::at(span.line, kind);
        Self::note(span, EntryKind::Unread(error))
    }

    /// What stands among lists in place of one, as in `[[2, 4, 1, 3], []]`.
    pub fn gap(line: u64, text: &str) -> Self {
        Self::unread(Span::new(line, line, text), Kind::NotUnderstood { text: text.into() })
    }

    pub fn note(span: Span, kind: EntryKind) -> Self {
        Self::of(span, Found::Entry(kind))
    }

    /// Whether it is a board or may be a part of one.
    pub fn is_data(&self) -> bool {
        !self.is_blank() && !matches!(self.found.as_deref(), Some(Found::Entry(_)))
    }

    pub fn is_passed_over(&self) -> bool {
        matches!(self.found.as_deref(), Some(Found::Entry(kind)) if kind.is_passed_over())
    }

    pub fn end() -> Self {
        Self { place: Place::End, ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.found.is_none() && self.list.is_none() && self.text.trim().is_empty()
    }

    pub fn span(&self) -> Span {
        Span::new(self.line, self.last_line, &self.text)
    }

    /// The span of an answer that it holds.
    pub fn labelled(&self, own: &str) -> Span {
        let text = if self.label.is_empty() { own } else { &self.label };
        let text = if text.is_empty() { String::new() } else { label(text) };
        Span { line: self.line, last_line: self.last_line, text }
    }
}

/// Whether it has two different numbers above 1 between its ends, as no row of a grid has.
fn is_no_row(list: &[Cell]) -> bool {
    let inner = list.get(1..list.len().saturating_sub(1)).unwrap_or_default();
    let mut high = inner.iter().filter(|&&cell| cell > 1 && cells::is_number(cell));
    high.next().is_some_and(|first| high.any(|other| other != first))
}

/// Without quotation marks, and without the `$` and `\\` of LaTeX.
pub fn without_quotes(text: &str) -> String {
    let text = text.trim_end_matches("\\hline").trim_end_matches(' ').trim_end_matches("\\\\");
    let is_formula = text.matches('$').count() == 2;
    text.replace(|symbol| "\"'`‘’“”".contains(symbol) || is_formula && symbol == '$', "")
}
