//! What the keys of an object mean, and the boards that they make together.

use std::mem::take;

use serde_json::Value;

use crate::notation::read::board::Board;
use crate::notation::read::cells::{Cell, EMPTY, is_digits};
use crate::notation::read::formats::csv::take_answer;
use crate::notation::read::formats::facts::{Fact, Facts};
use crate::notation::read::names::{self, Name};
use crate::notation::read::numbers::is_near_solution;
use crate::notation::read::report::{EntryKind, Kind, ReadError, Reading, Span, excerpt};
use crate::notation::read::sequence::{Declared, Sequence};
use crate::notation::read::text::{self, Place, Record};

const PAIR: Place = Place::Inside { is_tuple: true };

/// A value. The records of an array have been taken already, and an object has been judged.
pub enum Parsed {
    Array,
    Object,
    Cell(Cell),
    Text(String),
}

/// What an object has shown so far.
#[derive(Default)]
pub struct Object {
    pub line: u64,
    pub facts: Facts,
    pub base: Option<usize>,
    pub label: String,
    pub records: Vec<Record>,
    /// Answers in strings, with their lines and any labels of their own.
    pub strings: Vec<(u64, String, String)>,
    pub notes: Vec<(Span, EntryKind)>,
    /// Its `row` and its `column`.
    pub square: [Option<Cell>; 2],
    pub has_judged: bool,
    pub boards_before: u64,
}

/// A whole number, also as `8.0` or `"8"`.
fn whole_number(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    number.filter(|number| number.fract() == 0.0).map(|number| number as i64)
}

/// Whether the value of this key holds no boards, and so may be read whole.
pub fn is_small(key: &str) -> bool {
    let is_idle = matches!(names::key(key), Some(Name::Label | Name::Measure | Name::Idle));
    is_idle || matches!(key, "base" | "unique") || Fact::named(key).is_some()
}

impl Object {
    /// Takes a key for which [`is_small`] holds.
    pub fn small_key(
        &mut self,
        key: &str,
        line: u64,
        value: &Value,
        sequence: &Sequence,
    ) -> Reading<EntryKind> {
        fn items(value: &Value) -> &[Value] {
            value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
        }
        let refuse = |kind| Err(ReadError::at(line, kind));
        if key == "base" {
            let base = whole_number(value).filter(|base| (0..=1).contains(base));
            self.base = base.map(|base| base as usize);
            return base.map_or(refuse(Kind::BadBase), |_| Ok(EntryKind::Header));
        }
        let Some(fact) = Fact::named(key) else {
            if value.is_array()
                && !items(value).iter().all(Value::is_string)
                && sequence.settings.wants_problem
            {
                return refuse(Kind::UnknownName { name: excerpt(key) });
            } else if names::key(key) == Some(Name::Label)
                && (self.label.is_empty() || key == "name")
            {
                self.label = value.as_str().map_or_else(|| value.to_string(), String::from);
            }
            return Ok(EntryKind::Comment);
        };
        let is_known =
            fact == Fact::Size && whole_number(value) == sequence.last.map(|(n, _)| n as i64);
        if self.has_judged && !is_known {
            return refuse(Kind::LateKey { name: excerpt(key) });
        }
        self.facts.has_lists |= fact != Fact::Size;
        for item in items(value) {
            let numbers: Option<Vec<i64>> = items(item).iter().map(whole_number).collect();
            self.facts.add(fact, key, line, &numbers.unwrap_or_default())?;
        }
        Ok(EntryKind::Header)
    }

    /// Takes any other key, whose records start at `first`. An answer needs no entry of its own.
    pub fn key(
        &mut self,
        key: &str,
        line: u64,
        value: Parsed,
        first: usize,
        wants_problem: bool,
    ) -> Reading<Option<EntryKind>> {
        let (name, records) = (names::key(key), self.records.get_mut(first..).unwrap_or_default());
        let is_total = name == Some(Name::Total) || key == "solutions";
        let is_empty = records.iter().all(Record::is_blank);
        let has_pairs = records.iter().any(|record| record.place == PAIR);
        let mut kind = None;
        match (name, value) {
            (Some(Name::Row), Parsed::Cell(row)) => self.square[0] = Some(row),
            (Some(Name::Column), Parsed::Cell(column)) => self.square[1] = Some(column),
            (_, Parsed::Cell(total)) if is_total && total != EMPTY => {
                kind = Some(EntryKind::Total(total.into()))
            }
            (_, Parsed::Text(total)) if is_total && is_digits(&total) => {
                kind = Some(EntryKind::Total(total.parse().unwrap_or(u128::MAX)))
            }
            (Some(Name::Queens), Parsed::Array) if !is_empty && records[0].line == line => {}
            (Some(Name::Queens), Parsed::Array)
                if !is_empty
                    || key.ends_with('s')
                    || wants_problem
                    || self.has_judged
                    || !self.strings.is_empty() =>
            {
                kind = Some(EntryKind::Header)
            }
            (Some(Name::Queens), Parsed::Object) => kind = Some(EntryKind::Header),
            (_, Parsed::Cell(n @ ..1000)) if key == "queens" && !wants_problem => {
                kind = Some(EntryKind::Size(n as usize))
            }
            (Some(Name::Queens), Parsed::Cell(run @ 100..)) if run != EMPTY => {
                self.strings.push((line, run.to_string(), String::new()))
            }
            (Some(Name::Queens), Parsed::Text(text)) => {
                self.strings.push((line, text, String::new()))
            }
            (None, Parsed::Cell(column)) if is_digits(key) => {
                self.records.push(Record::new(line, line, PAIR, format!("{key},{column}")))
            }
            // Any other key may be the name of an answer, unless a problem is wanted.
            (None, Parsed::Cell(run))
                if !wants_problem && is_near_solution(&run.to_string(), run.to_string().len()) =>
            {
                self.strings.push((line, run.to_string(), key.into()))
            }
            (None, Parsed::Object) if !wants_problem => kind = Some(EntryKind::Header),
            (None, Parsed::Text(text)) if !wants_problem && !text::is_title(&text) => {
                self.strings.push((line, text, key.into()))
            }
            (None, Parsed::Array) if !wants_problem && !is_empty && !has_pairs => {
                (records[0].label, kind) =
                    (key.into(), (records[0].line > line).then_some(EntryKind::Header));
            }
            _ => {
                self.records.truncate(first);
                let (is_known, name) =
                    (name.is_some_and(|name| name != Name::Blocked), excerpt(key));
                return Err(ReadError::at(
                    line,
                    if is_known { Kind::BadValue { name } } else { Kind::UnknownName { name } },
                ));
            }
        }
        Ok(kind)
    }

    /// Passes on what it holds so far, with the size and the base that it or an object around it gives.
    pub fn judge(
        &mut self,
        size: Option<(u64, i64)>,
        base: Option<usize>,
        last_line: u64,
        sequence: &mut Sequence,
    ) -> Reading {
        let (mut records, outer) = (take(&mut self.records), take(&mut sequence.declared));
        let (wants_problem, base) = (sequence.settings.wants_problem, base.or(outer.base));
        let is_empty = records.iter().all(Record::is_blank) && self.strings.is_empty();
        let is_bare_size =
            self.facts.size.is_some() && sequence.boards == self.boards_before && is_empty;
        sequence.declared = Declared { size: outer.size, base, forbidden: None };
        let is_unread = |(_, kind): &mut (Span, _)| matches!(kind, EntryKind::Unread(_));
        self.notes
            .extract_if(.., is_unread)
            .try_for_each(|(span, kind)| sequence.note(span, kind))?;
        self.facts.size = size;
        self.facts.declare(sequence)?;
        if self.facts.has_lists || is_bare_size && wants_problem {
            let span = Span::new(self.line, last_line, &self.label);
            match self.forbidden(sequence) {
                Ok(board) if is_empty && !self.has_judged || !self.facts.queens.is_empty() => {
                    sequence.board(span, board)?
                }
                Ok(board) => sequence.declared.forbidden = board.forbidden,
                Err(error) => sequence.note(span, EntryKind::Unread(error))?,
            }
        }
        // A list shows its own base, but pairs share that of the blocked squares.
        if records.iter().all(|record| record.place != PAIR) {
            sequence.declared.base = base;
        }
        let first_line =
            records.first().map(|first| first.line).or(self.strings.first().map(|first| first.0));
        let goes_first = |(span, _): &mut (Span, _)| first_line.is_none_or(|line| span.line < line);
        self.notes
            .extract_if(.., goes_first)
            .try_for_each(|(span, kind)| sequence.note(span, kind))?;
        if let Some(first) =
            records.first_mut().filter(|first| first.label.is_empty() && !wants_problem)
        {
            first.label.clone_from(&self.label);
        }
        text::read_all(records, sequence)?;
        for (line, text, label) in self.strings.drain(..) {
            take_answer(
                &text,
                if label.is_empty() { &self.label } else { &label },
                line,
                sequence,
            )?;
        }
        self.notes.drain(..).try_for_each(|(span, kind)| sequence.note(span, kind))?;
        (self.has_judged, sequence.declared) = (self.has_judged || !is_empty, outer);
        Ok(())
    }

    /// The board of its facts. Public data numbers blocked squares from 0, and people from 1.
    fn forbidden(&self, sequence: &mut Sequence) -> Reading<Board> {
        let blocked = &self.facts.blocked;
        let has = |number: usize| blocked.iter().any(|(_, pair)| pair.contains(&(number as i64)));
        let shown = if has(0) { Some(0) } else { sequence.size().filter(|&n| has(n)).map(|_| 1) };
        let base = sequence.settings.base.or(sequence.declared.base).or(shown);
        if let (Some(&(line, _)), Some(_)) = (blocked.first(), sequence.size()) {
            sequence.declared.base =
                Some(base.ok_or_else(|| ReadError::at(line, Kind::WhichBase))?);
        }
        self.facts.board(self.line, [0, base.unwrap_or(0)], sequence)
    }
}
