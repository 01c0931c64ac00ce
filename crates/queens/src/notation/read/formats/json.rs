//! JSON and JSON Lines: what the keys mean. Arrays of numbers and strings are free text as well.

use std::collections::HashMap;

use serde_json::value::RawValue;
use serde_json::{Deserializer, Value, from_str};

use super::facts::{Facts, Rows};
use super::field;
use crate::notation::read::model::*;
use crate::notation::read::source::{Source, plain, too_long};
use crate::notation::read::words::{self, Meaning};

/// How our own documents open their boards.
const SOLUTIONS: &str = "\"solutions\":";

/// Whether the next lines open an object, or an array of them.
pub fn opens(source: &mut Source) -> bool {
    let (mut start, mut index) = (String::new(), 0);
    while (index == 0 || ["{", "[", "[{"].contains(&&*start)) && index < 3 {
        let line = source.line(index).map_or("", |line| &line.text);
        start.extend(line.chars().filter(|symbol| !symbol.is_whitespace()).take(100));
        index += 1;
    }
    has_keys(&start)
}

/// Objects that only name squares, as `{"row": 1, "col": 2}` or `{"Q1": 2}` do, are free text.
fn has_keys(text: &str) -> bool {
    let object = text.trim_start_matches(['[', ' ', '\t', '\n']).strip_prefix('{');
    let key = object.and_then(|object| object.trim_start().strip_prefix('"')?.split_once('"'));
    key.is_some_and(|(key, rest)| {
        let has_number = rest.trim_start_matches([':', ' ']).starts_with(char::is_numeric);
        let is_row = key.len() < 5 && key.contains(char::is_numeric) && has_number;
        !is_row && !Meaning::Row.names(key) && !Meaning::Column.names(key)
    })
}

/// Reads one value. The boards of a long line that `list` wrote are left to stream past as free text.
pub fn read(source: &mut Source, settings: &Settings, sink: Sink) -> Reading {
    let (first, mut text, mut tried) = (&mut source.lines[0], String::new(), 0);
    let (line, mut last_line) = (first.number, first.number);
    let parts = first.text.split_once(SOLUTIONS);
    if let Some((head, rest)) = parts.filter(|(head, _)| first.is_cut && !head.contains('[')) {
        (text, first.text) = (format!("{head}{SOLUTIONS}[]}}"), rest.into());
        return Document { settings, sink, text: &text, line, counted: 0 }.value(&text, "");
    }
    while let Some(next) = source.pop_whole() {
        (text, last_line) = (text + &next.text + "\n", next.number);
        // The end is sought where the text has doubled, or a value may close.
        let is_due = text.len() > 2 * tried || next.text.starts_with(['}', ']']);
        if text.len() > MAX_TEXT_BYTES {
            return Err(too_long(last_line));
        } else if is_due && !from_str::<&RawValue>(&text).is_err_and(|error| error.is_eof()) {
            break;
        }
        tried = if is_due { text.len() } else { tried };
    }
    source.error.take().map_or(Ok(()), Err)?;
    sink(line..=last_line, "", Shape::Entry(EntryKind::Header))?;
    let mut document = Document { settings, sink, text: &text, line, counted: 0 };
    let values = Deserializer::from_str(text.trim_end().trim_end_matches(','));
    for value in values.into_iter::<&RawValue>() {
        match value {
            Ok(value) => document.value(value.get(), "")?,
            Err(error) => {
                // Its own lines and columns start where the value does.
                let cause = error.to_string().split(" at line ").take(1).map(excerpt).collect();
                document.line = (line + error.line() as u64 - 1).clamp(line, last_line);
                document.give(Shape::Unread(Kind::Json { cause }))?;
            }
        }
    }
    document.give(Shape::Base(None))
}

struct Document<'a, 'b> {
    settings: &'a Settings,
    sink: Sink<'b>,
    text: &'a str,
    /// The line at so many bytes of the text.
    line: u64,
    counted: usize,
}

impl Document<'_, '_> {
    fn give(&mut self, shape: Shape) -> Reading {
        (self.sink)(self.line..=self.line, "", shape)
    }

    /// Moves on to the line of a part of the text.
    fn go_to(&mut self, part: &str) {
        let at = (part.as_ptr() as usize - self.text.as_ptr() as usize).max(self.counted);
        self.line += self.text[self.counted..at].matches('\n').count() as u64;
        self.counted = at;
    }

    /// A part of the text that holds boards.
    fn value(&mut self, text: &str, label: &str) -> Reading {
        self.go_to(text);
        if let Ok(string) = from_str::<String>(text) {
            field::read(&plain(&string), label, self.line, self.settings, self.sink)
        } else if !has_keys(text) {
            field::read(text, label, self.line, self.settings, self.sink)
        } else if let Ok(items) = from_str::<Vec<&RawValue>>(text) {
            items.iter().try_for_each(|item| self.value(item.get(), label))
        } else {
            let items: HashMap<String, &RawValue> = from_str(text).unwrap_or_default();
            let mut items = Vec::from_iter(items.iter().map(|(key, own)| (plain(key), own.get())));
            items.sort_by_key(|(_, value)| value.as_ptr());
            self.object(items, label)
        }
    }

    fn object(&mut self, mut items: Vec<(String, &str)>, label: &str) -> Reading {
        let names = items.iter().filter(|(key, _)| Meaning::Label.names(key));
        let name = names.min_by_key(|(key, _)| key != "name").map(|(_, name)| name.to_string());
        let name = name.map(|name| plain(&from_str(&name).unwrap_or(name)));
        let label = name.as_deref().unwrap_or(label);
        if name.is_some() && items.iter().all(|(key, _)| words::is_idle(key)) {
            return self.give(Shape::Unread(Kind::NoAnswer { text: excerpt(label) }));
        }
        let (mut facts, is_unique) = (Facts::default(), items.contains(&("unique".into(), "true")));
        let add = |(key, value): (String, _)| facts.add(&key, from_str(value).ok().and_then(rows));
        let added = items.extract_if(.., |(key, _)| Facts::is_name(key)).try_for_each(add);
        let shapes = added.and_then(|()| facts.shapes(self.settings, None));
        let shapes = shapes.unwrap_or_else(|kind| vec![Shape::Unread(kind)]);
        shapes.into_iter().try_for_each(|shape| self.give(shape))?;
        let is_problem = self.settings.is_problem;
        let total = if is_unique { EntryKind::UniqueTotal } else { EntryKind::Total };
        for (key, value) in &items {
            self.go_to(value);
            let is_numbers = value.starts_with('[') && !value.contains('"');
            // Any other key names an answer, if that is what it holds.
            let is_answer = value.contains(char::is_numeric) && !Meaning::Blocked.is_in(key);
            match value.trim_matches('"').parse() {
                Ok(number) if words::is_total(key) => self.give(Shape::Entry(total(number)))?,
                _ if key == "solutions" && *value == "[]" => {}
                _ if Meaning::Queens.names(key) => self.value(value, label)?,
                _ if (words::is_idle(key) || key == "unique") && !is_numbers => {}
                Ok(1000..) | Err(_) if is_answer && !is_problem => self.value(value, key)?,
                _ => self.give(Shape::Unread(Kind::UnknownName { name: excerpt(key) }))?,
            }
        }
        Ok(())
    }
}

/// A number, a list of numbers, or a list of such lists.
fn rows(value: Value) -> Option<Rows> {
    match value {
        Value::Array(items) => items.into_iter().map(|item| Some(rows(item)?.concat())).collect(),
        Value::String(text) => Some(vec![vec![text.trim().parse().ok()?]]),
        _ => Some(vec![vec![value.as_f64().filter(|number| number.fract() == 0.0)? as i64]]),
    }
}
