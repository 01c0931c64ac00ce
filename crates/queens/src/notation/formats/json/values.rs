//! Takes JSON's values as they stream past, and holds no more of them than it must.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess};

use super::object::{self, Object, Parsed};
use crate::Quantity;
use crate::board::MAX_SIZE;
use crate::notation::formats::answer;
use crate::notation::formats::stream::Position;
use crate::notation::reading::cells::{Cell, EMPTY};
use crate::notation::reading::*;
use crate::notation::text::{Place, Record};

/// So many numbers wait for an `n` or a `base` that comes after them.
const MAX_WAITING: usize = 1_000_000;

pub struct Parser<'a, 'b> {
    sequence: &'a mut Sequence<'b>,
    position: &'a Position,
    /// The innermost open object, and those around it. The outermost stands for the document itself.
    object: Object,
    around: Vec<Object>,
    depth: usize,
    waiting: usize,
    error: Option<ReadError>,
}

impl<'a, 'b> Parser<'a, 'b> {
    pub fn new(sequence: &'a mut Sequence<'b>, position: &'a Position) -> Self {
        let (object, around, depth, waiting, error) = Default::default();
        Self { sequence, position, object, around, depth, waiting, error }
    }

    /// Passes on what the document still holds, or gives the reader's error that ended it.
    pub fn finish(mut self) -> Reading {
        self.error.map_or(Ok(()), Err)?;
        self.around.push(self.object);
        self.around.swap_remove(0).close(self.position.line.get(), self.sequence)
    }

    /// Keeps an error of the reader, and gives serde one that unwinds it.
    fn check<T, E: de::Error>(
        &mut self,
        step: impl FnOnce(&mut Self) -> Reading<T>,
    ) -> Result<T, E> {
        step(self).map_err(|error| E::custom(self.error.insert(error)))
    }

    /// Enters an array or an object, and gives its line.
    fn enter(&mut self) -> Reading<u64> {
        let line = self.position.line.get();
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            refuse(line, Kind::TooDeep { limit: MAX_DEPTH })
        } else {
            Ok(line)
        }
    }

    /// Leaves an array or an object, which made these records.
    fn leave(&mut self, records: impl IntoIterator<Item = Record>) -> Reading {
        let (object, mut ends_board) = (&mut self.object, false);
        for record in records {
            ends_board = record.row.is_none() && record.place != object::PAIR;
            self.waiting += record.list.as_ref().map_or(8, Vec::len);
            push_listed(&mut object.records, record, self.position.line.get())?;
        }
        self.position.held.set(0);
        self.depth -= 1;
        let may_wait = !self.around.is_empty()
            && object.outer.is_none()
            && (object.base.is_none() || !object.has_size());
        if ends_board && self.waiting > if may_wait { MAX_WAITING } else { 1 << 12 } {
            self.judge_around()?;
            self.object.judge(self.position.line.get(), false, self.sequence)?;
        }
        Ok(())
    }

    fn judge_around(&mut self) -> Reading {
        self.waiting = 0;
        self.around
            .iter_mut()
            .try_for_each(|outer| outer.judge(self.position.line.get(), false, self.sequence))
    }

    fn end_array(&mut self, line: u64, list: Vec<Cell>, words: Vec<String>) -> Reading {
        let last_line = self.position.line.get();
        if !list.is_empty() {
            return self.leave([Record::of_list(line, last_line, list)]);
        } else if words.iter().all(|word| word.contains('/') || numbers::is_run(word)) {
            let answers: Vec<_> =
                words.iter().map(|word| answer::records(word, "", line)).collect::<Reading<_>>()?;
            return self.leave(answers.into_iter().flatten().chain([Record::end()]));
        }
        let separator =
            if words.iter().any(|word| word.trim().contains([' ', ','])) { ";" } else { "," };
        self.leave([Record::new(
            line,
            last_line,
            Place::Inside { is_tuple: words.len() == 2 },
            words.join(separator),
        )])
    }

    /// An object with a size or a base of its own is judged by itself. Any other joins the one around it.
    fn end_object(&mut self) -> Reading {
        let (last_line, is_apart) = (self.position.line.get(), self.object.stands_apart());
        if is_apart {
            self.judge_around()?;
        }
        let mut inner = std::mem::replace(&mut self.object, self.around.pop().unwrap_or_default());
        match is_apart {
            true => inner.close(last_line, self.sequence).and_then(|()| self.leave([])),
            false => {
                let follows_answer = self
                    .object
                    .records
                    .iter()
                    .rfind(|record| record.is_data())
                    .is_some_and(|last| !last.label.is_empty());
                self.leave(inner.take_records(last_line, follows_answer, self.sequence))
            }
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut Parser<'_, '_> {
    type Value = Parsed;

    #[inline]
    fn deserialize<D: de::Deserializer<'de>>(self, input: D) -> Result<Parsed, D::Error> {
        input.deserialize_any(self)
    }
}

impl<'de> de::Visitor<'de> for &mut Parser<'_, '_> {
    type Value = Parsed;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("boards")
    }

    fn visit_u64<E>(self, number: u64) -> Result<Parsed, E> {
        Ok(if number <= MAX_SIZE as u64 {
            Parsed::Cell(number as Cell)
        } else {
            Parsed::Text(number.to_string())
        })
    }

    fn visit_i64<E>(self, number: i64) -> Result<Parsed, E> {
        Ok(if number == -1 { Parsed::Cell(EMPTY) } else { Parsed::Text(number.to_string()) })
    }

    fn visit_f64<E>(self, number: f64) -> Result<Parsed, E> {
        Ok(Parsed::Text(number.to_string()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Parsed, E> {
        Ok(Parsed::Text(value.to_string()))
    }

    fn visit_unit<E>(self) -> Result<Parsed, E> {
        Ok(Parsed::Cell(EMPTY))
    }

    fn visit_str<E>(self, text: &str) -> Result<Parsed, E> {
        Ok(Parsed::Text(lines::plain(&text.replace('\n', ";"))))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Parsed, A::Error> {
        let (line, mut list, mut words) =
            (self.check(Parser::enter)?, Vec::with_capacity(16), Vec::new());
        let (mut deepest, mut gap) = (None, None);
        while let Some(item) = items.next_element_seed(&mut *self)? {
            match item {
                Parsed::Array(0) => gap = gap.or(Some(self.position.line.get())),
                Parsed::Array(depth) => deepest = deepest.max(Some(depth)),
                Parsed::Object => deepest = deepest.max(Some(2)),
                Parsed::Cell(cell) if words.is_empty() => {
                    self.position.held.set(0);
                    if list.len() == list.capacity() {
                        self.check(|_| {
                            limit(line, Quantity::BoardSize, list.len(), MAX_SIZE)
                                .and_then(|()| reserve(&mut list, 1, line))
                        })?;
                    }
                    list.push(cell);
                }
                Parsed::Cell(cell) => words.push(cells::text(cell)),
                Parsed::Text(text) => words.extend(list.drain(..).map(cells::text).chain([text])),
            }
        }
        let is_empty = list.is_empty() && words.is_empty() && gap.is_none();
        let depth = deepest.map_or(usize::from(!is_empty), |deepest| deepest + 1);
        self.object
            .records
            .extend(gap.filter(|_| deepest == Some(1)).map(|line| Record::gap(line, "[]")));
        self.check(|parser| parser.end_array(line, list, words)).map(|()| Parsed::Array(depth))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Parsed, A::Error> {
        let inner = Object::new(self.check(Parser::enter)?, self.sequence);
        self.around.push(std::mem::replace(&mut self.object, inner));
        while let Some(key) = map.next_key::<String>()? {
            let line = self.position.line.get();
            self.check(|parser| parser.object.open_key(&key, line))?;
            let taken = if object::is_small(&key) {
                let value = map.next_value()?;
                self.object.small_key(
                    &key,
                    Span::new(line, self.position.line.get(), &key),
                    &value,
                    self.sequence,
                )
            } else {
                let value = map.next_value_seed(&mut *self)?;
                self.object.key(&key, line, value, self.sequence)
            };
            if let Err(error) = taken {
                self.object.replace_value([Record::note(
                    Span::new(line, self.position.line.get(), &key),
                    EntryKind::Unread(error),
                )]);
            }
        }
        self.check(Parser::end_object).map(|()| Parsed::Object)
    }
}
