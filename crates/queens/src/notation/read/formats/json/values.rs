//! Takes JSON's values as they stream past, and holds no more of them than it must.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess};

use super::object::{self, Object, Parsed};
use crate::board::MAX_SIZE;
use crate::notation::read::cells::{Cell, EMPTY};
use crate::notation::read::formats::stream::Position;
use crate::notation::read::lines;
use crate::notation::read::numbers::is_run;
use crate::notation::read::report::{
    EntryKind, Kind, ReadError, Reading, Span, push_listed, refuse, reserve,
};
use crate::notation::read::sequence::Sequence;
use crate::notation::read::text::{BATCH, Brackets, Place, Record};

/// So many boards wait for an `n` or a `base` that comes after them.
const MAX_WAITING: usize = 50_000;

pub struct Parser<'a, 'b> {
    sequence: &'a mut Sequence<'b>,
    position: &'a Position,
    /// The open objects. The first stands for the document itself.
    objects: Vec<Object>,
    depth: usize,
    error: Option<ReadError>,
}

impl<'a, 'b> Parser<'a, 'b> {
    pub fn new(sequence: &'a mut Sequence<'b>, position: &'a Position) -> Self {
        Self { sequence, position, objects: vec![Object::default()], depth: 0, error: None }
    }

    /// Passes on what the document still holds, or gives the reader's error that ended it.
    pub fn finish(mut self) -> Reading {
        self.objects.truncate(1);
        self.error.take().map_or_else(|| self.judge(), Err)
    }

    fn object(&mut self) -> &mut Object {
        self.objects.last_mut().expect("the document is the outermost object")
    }

    /// Keeps an error of the reader, and gives serde one that unwinds it.
    fn check<T, E: de::Error>(&mut self, reading: Reading<T>) -> Result<T, E> {
        reading.map_err(|error| E::custom(self.error.insert(error)))
    }

    fn deepen(&mut self, line: u64) -> Reading {
        self.depth += 1;
        let limit = Brackets::MAX_DEPTH;
        if self.depth > limit { refuse(line, Kind::TooDeep { limit }) } else { Ok(()) }
    }

    fn push(&mut self, record: Record) -> Reading {
        self.position.held.set(0);
        let ends_board = record.row.is_none() && record.place != Place::Inside { is_tuple: true };
        let (line, is_outermost) = (self.position.line.get(), self.objects.len() == 1);
        let Object { records, facts, base, has_judged, .. } = self.object();
        push_listed(records, record, line)?;
        let may_wait = !(is_outermost || *has_judged || facts.size.is_some() && base.is_some());
        let most = if may_wait { MAX_WAITING } else { BATCH };
        if ends_board && records.len() > most { self.judge() } else { Ok(()) }
    }

    fn judge(&mut self) -> Reading {
        let base = self.objects.iter().rev().find_map(|object| object.base);
        let size = self.objects.iter().rev().find_map(|object| object.facts.size);
        let Some(object) = self.objects.last_mut() else { return Ok(()) };
        object.judge(size, base, self.position.line.get(), self.sequence)
    }

    /// Takes the value of one key.
    fn value<'de, A: MapAccess<'de>>(&mut self, key: &str, map: &mut A) -> Result<(), A::Error> {
        let (line, at) = (self.position.line.get(), self.objects.len() - 1);
        let kind = if object::is_small(key) {
            self.objects[at].small_key(key, line, &map.next_value()?, self.sequence).map(Some)
        } else {
            let first = self.object().records.len();
            let value = map.next_value_seed(Boards(self))?;
            self.objects[at].key(key, line, value, first, self.sequence.settings.wants_problem)
        };
        let Some(kind) = kind.unwrap_or_else(|error| Some(EntryKind::Unread(error))) else {
            return Ok(());
        };
        let span = Span::new(
            line,
            if object::is_small(key) { self.position.line.get() } else { line },
            key,
        );
        let noted = push_listed(&mut self.object().notes, (span, kind), line);
        self.check(noted)
    }
}

/// Takes a value that holds boards.
pub struct Boards<'p, 'a, 'b>(pub &'p mut Parser<'a, 'b>);

impl<'de> DeserializeSeed<'de> for Boards<'_, '_, '_> {
    type Value = Parsed;

    #[inline]
    fn deserialize<D: de::Deserializer<'de>>(self, input: D) -> Result<Parsed, D::Error> {
        input.deserialize_any(self)
    }
}

impl<'de> de::Visitor<'de> for Boards<'_, '_, '_> {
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
        let (line, parser) = (self.0.position.line.get(), self.0);
        let deeper = parser.deepen(line);
        parser.check(deeper)?;
        let (mut list, mut words) = (Vec::with_capacity(16), Vec::<String>::new());
        let word = |cell: Cell| if cell == EMPTY { ".".into() } else { cell.to_string() };
        while let Some(item) = items.next_element_seed(Boards(parser))? {
            match item {
                Parsed::Array | Parsed::Object => {}
                Parsed::Cell(cell) if words.is_empty() => {
                    if list.len() == list.capacity() {
                        parser.position.held.set(0);
                        parser.check(reserve(&mut list, 1, line))?;
                    }
                    list.push(cell);
                }
                Parsed::Cell(cell) => words.push(word(cell)),
                Parsed::Text(text) => words.extend(list.drain(..).map(word).chain([text])),
            }
        }
        parser.depth -= 1;
        let last_line = parser.position.line.get();
        let is_answers = words.iter().all(|text| text.contains('/') || is_run(text));
        let pushed = match (list.is_empty(), words.is_empty()) {
            (false, _) => parser.push(Record::of_list(line, last_line, list)),
            (true, true) => parser.push(Record::end()),
            _ if is_answers => {
                parser
                    .object()
                    .strings
                    .extend(words.into_iter().map(|text| (line, text, String::new())));
                Ok(())
            }
            _ => {
                let separator = if words.iter().any(|text| text.trim().contains([' ', ','])) {
                    ";"
                } else {
                    ","
                };
                parser.push(Record::new(
                    line,
                    last_line,
                    Place::Inside { is_tuple: words.len() == 2 },
                    words.join(separator),
                ))
            }
        };
        parser.check(pushed).map(|()| Parsed::Array)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Parsed, A::Error> {
        let (line, parser) = (self.0.position.line.get(), self.0);
        let deeper = parser.deepen(line);
        parser.check(deeper)?;
        parser.objects.push(Object {
            line,
            boards_before: parser.sequence.boards,
            ..Object::default()
        });
        while let Some(key) = map.next_key::<String>()? {
            parser.value(&key, &mut map)?;
        }
        parser.depth -= 1;
        let (square, last_line) = (parser.object().square, parser.position.line.get());
        if square[0].is_some() != square[1].is_some() {
            let unread =
                EntryKind::Unread(ReadError::at(line, Kind::NotPairs { name: "row".into() }));
            parser.object().notes.push((Span::new(line, last_line, ""), unread));
        }
        let is_square = square.iter().all(Option::is_some)
            && parser.object().notes.iter().all(|(_, kind)| kind.is_passed_over());
        let judged = if is_square { Ok(()) } else { parser.judge() };
        parser.check(judged)?;
        parser.objects.pop();
        parser.position.held.set(0);
        let pushed = square[0].zip(square[1]).map_or(Ok(()), |(row, column)| {
            parser.push(Record::of_list(line, last_line, vec![row, column]))
        });
        parser.check(pushed).map(|()| Parsed::Object)
    }
}
