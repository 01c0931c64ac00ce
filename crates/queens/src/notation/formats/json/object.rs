//! What the keys of an object mean, and the boards that they make together.

use std::mem::take;

use serde_json::Value;

use crate::notation::formats::answer;
use crate::notation::reading::cells::{Cell, EMPTY, is_digits};
use crate::notation::reading::*;
use crate::notation::text::{self, Place, Record};

pub const PAIR: Place = Place::Inside { is_tuple: true };

/// A value. An array or an object has given its records already.
pub enum Parsed {
    /// With its depth: 0 if it is empty, and 1 if it holds no array or object.
    Array(usize),
    Object,
    Cell(Cell),
    Text(String),
}

/// What an object has shown since it was last judged.
#[derive(Default)]
pub struct Object {
    pub records: Vec<Record>,
    pub base: Option<usize>,
    /// What was declared around it, once it has been judged.
    pub outer: Option<Declared>,
    line: u64,
    boards_before: u64,
    facts: Facts,
    label: String,
    /// Its `row` and its `column`.
    square: [Option<Cell>; 2],
    /// A word under a key such as `status`, which beside a square may say that it holds no queen.
    word: Option<String>,
    /// Where the records of the last key start.
    value_start: usize,
}

/// Whether the value of this key holds no boards, and so may be read whole.
pub fn is_small(key: &str) -> bool {
    names::is_idle(key) || matches!(key, "base" | "unique") || Fact::named(key).is_some()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// A whole number, also as `8.0` or `"8"`.
fn whole_number(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    number.filter(|number| number.fract() == 0.0).map(|number| number as i64)
}

fn has_list(value: &Value) -> bool {
    match value {
        Value::Array(all) => {
            all.len() > 1 && all.iter().all(Value::is_i64) || all.iter().any(has_list)
        }
        Value::Object(all) => all.values().any(has_list),
        _ => false,
    }
}

impl Object {
    pub fn new(line: u64, sequence: &Sequence) -> Self {
        Self { line, boards_before: sequence.seen.boards, ..Self::default() }
    }

    pub fn has_size(&self) -> bool {
        !self.facts.of(Fact::Size).is_empty()
    }

    pub fn stands_apart(&self) -> bool {
        self.has_size() || self.facts.has_lists || self.base.is_some() || self.outer.is_some()
    }

    /// A key is the header of its value, unless [`replace_value`](Self::replace_value) says otherwise.
    pub fn open_key(&mut self, key: &str, line: u64) -> Reading {
        self.value_start = self.records.len();
        push_listed(
            &mut self.records,
            Record::note(Span::new(line, line, key), EntryKind::Header),
            line,
        )
    }

    pub fn replace_value(&mut self, records: impl IntoIterator<Item = Record>) {
        self.records.splice(self.value_start.., records);
    }

    /// Takes a key for which [`is_small`] holds.
    pub fn small_key(
        &mut self,
        key: &str,
        span: Span,
        value: &Value,
        sequence: &Sequence,
    ) -> Reading {
        let (line, number, is_late) =
            (span.line, whole_number(value), sequence.seen.boards > self.boards_before);
        let kind = match (Fact::named(key), sequence.seen.last) {
            (Some(Fact::Size), Some((n, _))) if is_late && number == Some(n as i64) => {
                Some(EntryKind::Size(n))
            }
            (fact, _) if is_late && (fact.is_some() || key == "base") => {
                return refuse(line, Kind::LateKey { name: excerpt(key) });
            }
            (Some(fact), _) => {
                self.facts.has_lists |= fact != Fact::Size;
                for item in items(value) {
                    let numbers: Option<Vec<i64>> = items(item).iter().map(whole_number).collect();
                    self.facts.add(fact, key, line, &numbers.unwrap_or_default())?;
                }
                (fact != Fact::Size).then_some(EntryKind::Header)
            }
            _ if key == "base" => {
                let base = number
                    .filter(|base| (0..=1).contains(base))
                    .ok_or_else(|| ReadError::at(line, Kind::BadBase))?;
                self.base = Some(base as usize);
                Some(EntryKind::Header)
            }
            _ if has_list(value) => return refuse(line, Kind::UnknownName { name: excerpt(key) }),
            _ => Some(EntryKind::Comment),
        };
        let is_other = |word: &&str| text::has_word(word) && !names::has(word, Name::Queens);
        self.word = value.as_str().filter(is_other).map(excerpt).or(self.word.take());
        if names::key(key) == Some(Name::Label) && (self.label.is_empty() || key == "name") {
            self.label = value.as_str().map_or_else(|| value.to_string(), String::from);
        }
        self.replace_value(kind.map(|kind| Record::note(span, kind)));
        Ok(())
    }

    /// Takes any other key.
    pub fn key(&mut self, key: &str, line: u64, value: Parsed, sequence: &Sequence) -> Reading {
        let (name, wants_problem) = (names::key(key), sequence.settings.wants_problem);
        let (is_total, records) = (
            name == Some(Name::Total) || key == "solutions",
            &mut self.records[self.value_start..],
        );
        let has_answers =
            records.iter().any(Record::is_data) || sequence.seen.boards > self.boards_before;
        // Any other key may be the name of an answer, unless a problem is wanted.
        let is_label = name.is_none() && !wants_problem;
        let note = |kind| vec![Record::note(Span::new(line, line, key), kind)];
        let value = match (name, value) {
            (Some(side @ (Name::Row | Name::Column)), Parsed::Cell(at)) => {
                self.square[usize::from(side == Name::Column)] = Some(at);
                Vec::new()
            }
            (_, Parsed::Cell(total)) if is_total && total != EMPTY => {
                note(EntryKind::Total(total.into()))
            }
            (_, Parsed::Text(total)) if is_total && is_digits(&total) => {
                note(EntryKind::Total(total.parse().unwrap_or(u128::MAX)))
            }
            (_, Parsed::Cell(n @ ..1000)) if key == "queens" && !wants_problem => {
                note(EntryKind::Size(n as usize))
            }
            (Some(Name::Queens), Parsed::Object) => return Ok(()),
            (Some(Name::Queens), Parsed::Array(_))
                if has_answers || key.ends_with('s') || wants_problem =>
            {
                return Ok(());
            }
            (Some(Name::Queens), Parsed::Cell(run @ 100..)) if run != EMPTY => {
                answer::records(&run.to_string(), "", line)?
            }
            (Some(Name::Queens), Parsed::Text(text)) => answer::records(&text, "", line)?,
            (None, Parsed::Cell(column)) if is_digits(key) => {
                vec![Record::new(line, line, PAIR, format!("{key},{}", cells::text(column)))]
            }
            (_, Parsed::Cell(run))
                if is_label
                    && numbers::is_near_solution(&run.to_string(), run.to_string().len()) =>
            {
                answer::records(&run.to_string(), key, line)?
            }
            (_, Parsed::Cell(column)) if is_label && cells::digit_runs(key).count() == 1 => {
                let item = format!("{key}={}", cells::text(column));
                vec![Record::new(line, line, Place::Inside { is_tuple: false }, item)]
            }
            (Some(Name::Kind), Parsed::Text(kind)) if names::key(&kind) == Some(Name::Queens) => {
                return Ok(());
            }
            (_, Parsed::Text(text)) if is_label && !text::is_title(&text) => {
                answer::records(&text, key, line)?
            }
            (_, parsed @ (Parsed::Object | Parsed::Array(_)))
                if is_label
                    && (matches!(parsed, Parsed::Object)
                        || has_answers && records.iter().all(|record| record.place != PAIR)) =>
            {
                label_first(records, key);
                return Ok(());
            }
            (None | Some(Name::Blocked), _) => {
                return refuse(line, Kind::UnknownName { name: excerpt(key) });
            }
            _ => return refuse(line, Kind::BadValue { name: excerpt(key) }),
        };
        self.replace_value(value);
        Ok(())
    }

    /// Its records, for the object around it to judge.
    pub fn take_records(
        &mut self,
        last_line: u64,
        follows_answer: bool,
        sequence: &Sequence,
    ) -> Vec<Record> {
        let (span, is_plain) =
            (Span::new(self.line, last_line, ""), self.records.iter().all(Record::is_passed_over));
        let follows_name = sequence.seen.named_line.is_some() || follows_answer;
        let is_given = sequence.settings.wants_problem && self.square != [None; 2];
        if let Some(name) = self.word.take_if(|_| is_given) {
            return vec![Record::unread(span, Kind::UnknownName { name })];
        }
        match self.square {
            [None, None]
                if is_plain
                    && follows_name
                    && !self.label.is_empty()
                    && sequence.seen.boards == self.boards_before =>
            {
                return vec![Record::unread(span, Kind::NoAnswer { label: excerpt(&self.label) })];
            }
            [None, None] => self.records.push(Record::end()),
            [Some(row), Some(column)] if is_plain => {
                return vec![Record::of_list(self.line, last_line, vec![row, column])];
            }
            [Some(row), Some(column)] => {
                self.records.push(Record::of_list(self.line, last_line, vec![row, column]))
            }
            _ => self.records.push(Record::unread(span, Kind::NotPairs { name: "row".into() })),
        }
        label_first(
            &mut self.records,
            if sequence.settings.wants_problem { "" } else { &self.label },
        );
        take(&mut self.records)
    }

    /// Passes on the rest, and ends what it declared.
    pub fn close(mut self, last_line: u64, sequence: &mut Sequence) -> Reading {
        self.records = self.take_records(last_line, false, sequence);
        self.judge(last_line, true, sequence)?;
        sequence.declared = self.outer.unwrap_or_default();
        Ok(())
    }

    /// Passes on what it holds so far, under its own size, base and blocked squares.
    pub fn judge(&mut self, last_line: u64, is_whole: bool, sequence: &mut Sequence) -> Reading {
        let (has_size, facts) = (self.has_size(), take(&mut self.facts));
        let first_answer = self.records.iter().position(Record::is_data);
        let is_board =
            is_whole && first_answer.is_none() && sequence.seen.boards == self.boards_before;
        self.outer.get_or_insert_with(|| sequence.declared.clone());
        text::read_all(self.records.drain(..first_answer.unwrap_or(self.records.len())), sequence)?;
        facts.declare(sequence)?;
        sequence.declared.base = self.base.take().or(sequence.declared.base);
        let span = Span::new(self.line, last_line, &self.label);
        if facts.has_lists {
            let has_pairs = self.records.iter().any(|record| record.place == PAIR);
            match board(&facts, self.line, has_pairs, sequence) {
                Ok(board) if !is_board && board.squares.is_empty() => {
                    sequence.declared.forbidden = board.forbidden
                }
                board => sequence.board_or_fault(span, board)?,
            }
        } else if let Some(n) =
            sequence.size().filter(|_| has_size && is_board && sequence.settings.wants_problem)
        {
            sequence.board(span, Board { n, ..Board::default() })?;
        }
        self.value_start = 0;
        text::read_all(self.records.drain(..), sequence)
    }
}

/// The board of the facts. Public data numbers blocked squares from 0, and people from 1.
fn board(facts: &Facts, line: u64, has_pairs: bool, sequence: &mut Sequence) -> Reading<Board> {
    let (blocked, size) = (facts.of(Fact::Blocked), sequence.size());
    let has = |number: usize| blocked.iter().any(|(_, pair)| pair.contains(&(number as i64)));
    let shown = if has(0) { Some(0) } else { size.filter(|&n| has(n)).map(|_| 1) };
    let base = sequence.settings.base.or(sequence.declared.base).or(shown);
    match blocked.first().filter(|_| size.is_some()) {
        Some(&(line, _)) if base.is_none() => return refuse(line, Kind::WhichBase),
        // A list shows its own base, but pairs share that of the blocked squares.
        Some(_) if has_pairs => sequence.declared.base = base,
        _ => {}
    }
    facts.board(line, [0, base.unwrap_or(0)], size)
}

fn label_first(records: &mut [Record], label: &str) {
    if let Some(first) =
        records.iter_mut().find(|record| record.is_data()).filter(|first| first.label.is_empty())
    {
        first.label = label.into();
    }
}
