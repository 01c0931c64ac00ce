//! A line, or the inside of a pair of brackets, and a window that looks ahead over them.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use super::prose;
use super::row::Row;
use crate::notation::read::cells::{self, Cell, words};
use crate::notation::read::numbers::is_run;
use crate::notation::read::report::{self, ReadError, Reading, Span};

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
    /// After a bracket, which is the label, that is never closed.
    Unclosed,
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
}

impl Record {
    pub fn new(line: u64, last_line: u64, place: Place, mut text: String) -> Self {
        let are_runs = |text: &str| {
            let length = text.bytes().take_while(u8::is_ascii_digit).count();
            length > 3
                && words(text).all(|word| {
                    word.len() == length && (is_run(word) || word.bytes().all(|digit| digit < b'2'))
                })
        };
        let data = text.trim_start_matches(' ');
        let list = cells::plain_numbers(data).filter(|list| list.len() > 2 && !are_runs(data));
        let plain = Row::plain(data);
        if list.is_none() && plain.is_none() {
            text = prose::before_comment(&without_quotes(&text)).to_owned();
        }
        let row = if list.as_deref().is_some_and(is_no_row) {
            None
        } else {
            plain.or_else(|| Row::parse(&text))
        };
        Self { line, last_line, place, label: String::new(), text, list, row }
    }

    /// The record of entries that came in brackets.
    pub fn of_list(line: u64, last_line: u64, list: Vec<Cell>) -> Self {
        let place = Place::Inside { is_tuple: list.len() == 2 };
        if is_no_row(&list) || list.len() > 1 << 16 {
            return Self { line, last_line, place, list: Some(list), ..Self::default() };
        }
        let word =
            |&cell: &Cell| if cells::is_number(cell) { cell.to_string() } else { ".".into() };
        Self::new(line, last_line, place, list.iter().map(word).collect::<Vec<_>>().join(", "))
    }

    pub fn end() -> Self {
        Self { place: Place::End, ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.place != Place::Unclosed && self.list.is_none() && self.text.trim().is_empty()
    }

    pub fn span(&self) -> Span {
        Span::new(self.line, self.last_line, &self.text)
    }

    /// The span of an answer that it holds.
    pub fn labelled(&self, label: &str) -> Span {
        let label = if self.label.is_empty() { label } else { &self.label };
        let text = if label.is_empty() { String::new() } else { report::label(label) };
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

pub type Source<'a> = &'a mut dyn FnMut() -> Reading<Option<Record>>;

pub struct Window<'a> {
    source: Option<Source<'a>>,
    records: VecDeque<Record>,
    /// An error ends the records, and is reported after those before it.
    error: Option<ReadError>,
}

impl<'a> Window<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source: Some(source), records: VecDeque::new(), error: None }
    }

    /// Reads as far as this record, if there is one.
    pub fn has(&mut self, at: usize) -> bool {
        while self.records.len() <= at
            && let Some(source) = &mut self.source
        {
            match source() {
                Ok(Some(record)) => self.records.push_back(record),
                last => (self.source, self.error) = (None, last.err()),
            }
        }
        at < self.records.len()
    }

    pub fn get(&mut self, at: usize) -> Option<&Record> {
        self.has(at).then(|| &self.records[at])
    }

    pub fn pop(&mut self) -> Record {
        self.records.pop_front().unwrap_or_default()
    }

    /// Puts these parts, as a group, in place of the first record.
    pub fn split(&mut self, parts: Vec<String>, label: &str) {
        let whole = self.pop();
        self.records.push_front(Record::end());
        for part in parts.into_iter().rev() {
            let part =
                Record::new(whole.line, whole.last_line, Place::Inside { is_tuple: false }, part);
            self.records.push_front(part);
        }
        self.records[0].label = whole.labelled(label).text;
    }

    pub fn finish(self) -> Reading {
        self.error.map_or(Ok(()), Err)
    }
}

impl Index<usize> for Window<'_> {
    type Output = Record;

    fn index(&self, at: usize) -> &Record {
        &self.records[at]
    }
}

impl IndexMut<usize> for Window<'_> {
    fn index_mut(&mut self, at: usize) -> &mut Record {
        &mut self.records[at]
    }
}
