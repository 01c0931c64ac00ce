//! JSON and JSON Lines. The arrays become records, which are judged as those of free text are.

use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess};
use serde_json::{Deserializer, Value};

use super::csv::take_answer;
use super::facts::{Fact, Facts};
use super::stream::{Position, Stream};
use crate::board::MAX_SIZE;
use crate::notation::read::cells::{Cell, EMPTY, is_digits};
use crate::notation::read::lines::{self, Lines, Piece};
use crate::notation::read::names::{self, Name};
use crate::notation::read::report::{
    EntryKind, Kind, ReadError, Reading, Span, excerpt, push_listed, refuse, reserve,
};
use crate::notation::read::sequence::{Declared, Sequence};
use crate::notation::read::text::{self, Brackets, Place, Record};

/// So much text decides whether a value is JSON, and not a program's printout that resembles it.
const TRIAL_BYTES: usize = 1 << 16;
/// So many boards wait for an `n` or a `base` that comes after them.
const MAX_WAITING: usize = 50_000;

/// Whether the line opens an object, or an array of arrays or objects.
pub fn opens(piece: &Piece, lines: &mut Lines, wants_problem: bool) -> bool {
    if !piece.text.trim_start().starts_with(['{', '[']) {
        return false;
    }
    let (mut text, mut ahead) =
        (piece.text[..piece.text.floor_char_boundary(TRIAL_BYTES)].to_owned(), Vec::new());
    let is_json = loop {
        let mut symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        let trial = Deserializer::from_str(&text).into_iter::<IgnoredAny>().next();
        match (symbols.next(), symbols.next(), trial) {
            // A problem in broken JSON is refused, as no other reading of it is safe.
            (Some('{'), Some('"'), _) if wants_problem => break true,
            (Some('['), Some(next), _) if next != '[' && next != '{' => break false,
            (.., Some(Err(error))) if error.is_eof() && text.len() >= TRIAL_BYTES - 4 => {
                break true;
            }
            (.., Some(Err(error))) if error.is_eof() => {}
            (_, second, trial) => break matches!(trial, Some(Ok(_))) && second != Some('}'),
        }
        let (before, wanted) = (ahead.len(), 2 * text.len());
        while text.len() <= wanted
            && let Some(next) = lines.peek()
        {
            text.extend(["\n", &next.text]);
            ahead.push(next);
        }
        if ahead.len() == before {
            break false;
        }
    };
    lines.returned.extend(ahead.into_iter().rev());
    is_json
}

/// Reads one value.
pub fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading<bool> {
    let line = lines.returned.last().map_or(0, |first| first.line);
    let position = Position::default();
    let mut stream = Stream::new(lines, &position);
    let mut parser = Parser {
        sequence,
        position: &position,
        objects: vec![Object::default()],
        depth: 0,
        error: None,
    };
    let parsed = Boards(&mut parser).deserialize(&mut Deserializer::from_reader(&mut stream));
    let is_whole = matches!(parsed, Ok(Parsed::Array | Parsed::Object));
    let (last_line, error) = (position.line.get(), parser.error.take());
    parser.objects.truncate(1);
    stream.finish(is_whole)?;
    error.map_or_else(|| parser.judge(), Err)?;
    // Its own lines and columns start where the value does.
    let cause =
        parsed.err().map_or("an array or an object is expected".into(), |error| error.to_string());
    let cause = excerpt(cause.split(" at line ").next().unwrap_or(&cause));
    let unread = EntryKind::Unread(ReadError::at(last_line, Kind::Json { cause }));
    if is_whole {
        Ok(true)
    } else {
        sequence.note(Span::new(line, last_line, ""), unread).map(|()| true)
    }
}

/// What an object has shown so far.
#[derive(Default)]
struct Object {
    line: u64,
    facts: Facts,
    base: Option<usize>,
    label: String,
    records: Vec<Record>,
    strings: Vec<(u64, String)>,
    notes: Vec<(Span, EntryKind)>,
    /// Its `row` and its `column`.
    square: [Option<Cell>; 2],
    has_judged: bool,
    boards_before: u64,
}

struct Parser<'a, 'b> {
    sequence: &'a mut Sequence<'b>,
    position: &'a Position,
    objects: Vec<Object>,
    depth: usize,
    error: Option<ReadError>,
}

impl Parser<'_, '_> {
    fn object(&mut self) -> &mut Object {
        self.objects.last_mut().expect("the document is the outermost object")
    }

    /// Keeps an error of the reader, and gives serde one that unwinds it.
    fn check<T, E: de::Error>(&mut self, reading: Reading<T>) -> Result<T, E> {
        reading.map_err(|error| E::custom(self.error.insert(error)))
    }

    fn push(&mut self, record: Record) -> Reading {
        self.position.held.set(0);
        let is_boundary =
            record.place == Place::End || record.list.is_some() && record.row.is_none();
        let is_outermost = self.objects.len() == 1;
        let Object { records, facts, base, has_judged, .. } = self.object();
        push_listed(records, record, 0)?;
        let may_wait = !(is_outermost || *has_judged || facts.size.is_some() && base.is_some());
        if is_boundary && records.len() > if may_wait { MAX_WAITING } else { 256 } {
            self.judge()
        } else {
            Ok(())
        }
    }

    /// Passes on what the innermost object holds, as its keys and those around it say.
    fn judge(&mut self) -> Reading {
        let base = self.objects.iter().rev().find_map(|object| object.base);
        let size = self.objects.iter().rev().find_map(|object| object.facts.size);
        let (sequence, Some(object)) = (&mut *self.sequence, self.objects.last_mut()) else {
            return Ok(());
        };
        let (mut records, strings) =
            (std::mem::take(&mut object.records), std::mem::take(&mut object.strings));
        let (outer, span) = (
            std::mem::take(&mut sequence.declared),
            Span::new(object.line, self.position.line.get(), &object.label),
        );
        sequence.declared =
            Declared { size: outer.size, base: base.or(outer.base), forbidden: None };
        let is_bare_size = object.facts.size.is_some()
            && sequence.boards == object.boards_before
            && sequence.settings.wants_problem;
        object.facts.size = size;
        object.facts.declare(sequence)?;
        let is_empty = records.iter().all(Record::is_blank) && strings.is_empty();
        if object.facts.has_lists || is_bare_size && is_empty {
            match limits(&object.facts, &span, sequence) {
                Ok(board) if is_empty || !object.facts.queens.is_empty() => {
                    sequence.board(span, board)?
                }
                Ok(board) => sequence.declared.forbidden = board.forbidden,
                Err(error) => sequence.note(span, EntryKind::Unread(error))?,
            }
        }
        // A list shows its own base, but pairs share that of the blocked squares.
        if records.iter().all(|record| record.place != Place::Inside { is_tuple: true }) {
            sequence.declared.base = base.or(outer.base);
        }
        let first_line = records.first().map_or(u64::MAX, |first| first.line);
        for (span, kind) in object.notes.extract_if(.., |(span, kind)| {
            span.line < first_line || matches!(kind, EntryKind::Unread(_))
        }) {
            sequence.note(span, kind)?;
        }
        records
            .iter_mut()
            .take(1)
            .filter(|first| first.label.is_empty() && !sequence.settings.wants_problem)
            .for_each(|first| first.label.clone_from(&object.label));
        object.has_judged |= !is_empty;
        text::read_all(records, sequence)?;
        strings
            .iter()
            .try_for_each(|(line, text)| take_answer(text, &object.label, *line, sequence))?;
        object.notes.drain(..).try_for_each(|(span, kind)| sequence.note(span, kind))?;
        sequence.declared = outer;
        Ok(())
    }

    /// Takes the value of one key.
    fn value<'de, A: MapAccess<'de>>(&mut self, key: &str, map: &mut A) -> Result<(), A::Error> {
        let (line, name) = (self.position.line.get(), names::key(key));
        let refusal = |kind| EntryKind::Unread(ReadError::at(line, kind));
        let (unknown, bad) =
            (Kind::UnknownName { name: excerpt(key) }, Kind::BadValue { name: excerpt(key) });
        let is_late = self.object().has_judged;
        let kind = if let Some(fact) = Fact::named(key) {
            let value: Value = map.next_value()?;
            let numbers = |value: &Value| {
                value
                    .as_array()
                    .map_or(std::slice::from_ref(value), Vec::as_slice)
                    .iter()
                    .map(Value::as_i64)
                    .collect::<Option<Vec<_>>>()
            };
            let facts = &mut self.object().facts;
            facts.has_lists |= fact != Fact::Size;
            let mut values =
                value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice).iter();
            match values.try_for_each(|value| {
                facts.add(fact, key, line, &numbers(value).unwrap_or_default())
            }) {
                Err(error) => EntryKind::Unread(error),
                Ok(())
                    if is_late
                        && (fact != Fact::Size
                            || value.as_u64() != self.sequence.last.map(|(n, _)| n as u64)) =>
                {
                    refusal(Kind::LateKey { name: excerpt(key) })
                }
                Ok(()) => EntryKind::Header,
            }
        } else if matches!(name, Some(Name::Measure | Name::Idle)) || key == "unique" {
            map.next_value::<IgnoredAny>().map(|_| EntryKind::Comment)?
        } else if name == Some(Name::Label) {
            let value: Value = map.next_value()?;
            if self.object().label.is_empty() || key == "name" {
                self.object().label =
                    value.as_str().map_or_else(|| value.to_string(), String::from);
            }
            EntryKind::Comment
        } else {
            let first = self.object().records.len();
            let parsed = map.next_value_seed(Boards(self))?;
            let (wants_problem, object) = (self.sequence.settings.wants_problem, self.object());
            let has_own_line = object.records.get(first).is_some_and(|record| record.line == line);
            let has_lists = object.records.get(first..).is_some_and(|new| {
                !new.is_empty()
                    && new.iter().all(|record| record.place != Place::Inside { is_tuple: true })
            });
            match (name, parsed) {
                (Some(Name::Base), Parsed::Cell(base @ 0..=1)) if !is_late => {
                    object.base.replace(base as usize).map_or(EntryKind::Header, |_| refusal(bad))
                }
                (Some(Name::Base), Parsed::Cell(0..=1)) => EntryKind::Header,
                (Some(Name::Base), _) => refusal(Kind::BadBase),
                (Some(Name::Row | Name::Column), Parsed::Cell(cell)) => {
                    object.square[usize::from(name == Some(Name::Column))] = Some(cell);
                    return Ok(());
                }
                (Some(Name::Queens), Parsed::Array) if has_own_line => return Ok(()),
                (Some(Name::Queens), Parsed::Array | Parsed::Object) => EntryKind::Header,
                // Its own keys have been judged.
                (None, Parsed::Object) if !wants_problem => EntryKind::Header,
                (Some(Name::Queens | Name::Total), Parsed::Cell(total))
                    if key.starts_with(['c', 't', 'n']) || key == "solutions" =>
                {
                    EntryKind::Total(total.into())
                }
                (Some(Name::Queens | Name::Total), Parsed::Text(text))
                    if is_digits(&text) && (name == Some(Name::Total) || key == "solutions") =>
                {
                    text.parse().map_or(refusal(bad), EntryKind::Total)
                }
                (Some(Name::Queens), Parsed::Cell(cell)) if cell != EMPTY => {
                    object.strings.push((line, cell.to_string()));
                    return Ok(());
                }
                (Some(Name::Queens), Parsed::Text(text)) => {
                    object.strings.push((line, text));
                    return Ok(());
                }
                (None, Parsed::Cell(column)) if is_digits(key) => {
                    object.records.push(Record::new(
                        line,
                        line,
                        Place::Inside { is_tuple: true },
                        format!("{key},{column}"),
                    ));
                    return Ok(());
                }
                // Any other key may be the name of an answer, unless a problem is wanted.
                (None, Parsed::Text(text)) if !wants_problem && !text::is_title(&text) => {
                    let taken = take_answer(&text, key, line, self.sequence);
                    return self.check(taken);
                }
                (None, Parsed::Array) if !wants_problem && has_lists => {
                    object.records[first].label = key.into();
                    return Ok(());
                }
                (known, _) => {
                    object.records.truncate(first);
                    refusal(if known.is_some_and(|known| known != Name::Blocked) {
                        bad
                    } else {
                        unknown
                    })
                }
            }
        };
        let noted = push_listed(&mut self.object().notes, (Span::new(line, line, key), kind), line);
        self.check(noted)
    }
}

/// The board of an object's forbidden squares. Public data numbers them from 0, and people from 1.
fn limits(
    facts: &Facts,
    span: &Span,
    sequence: &mut Sequence,
) -> Reading<crate::notation::read::board::Board> {
    let has = |number: usize| facts.blocked.iter().any(|(_, pair)| pair.contains(&(number as i64)));
    let shown = if has(0) { Some(0) } else { sequence.size().filter(|&n| has(n)).map(|_| 1) };
    let base = sequence.settings.base.or(sequence.declared.base).or(shown);
    if !facts.blocked.is_empty() && sequence.size().is_some() {
        sequence.declared.base =
            Some(base.ok_or_else(|| ReadError::at(facts.blocked[0].0, Kind::WhichBase))?);
    }
    facts.board(span.line, [0, base.unwrap_or(0)], sequence)
}

/// A value. An array or an object has been taken already.
enum Parsed {
    Array,
    Object,
    Cell(Cell),
    Text(String),
}

/// Takes a value that holds boards.
struct Boards<'p, 'a, 'b>(&'p mut Parser<'a, 'b>);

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
        let is_answers = words
            .iter()
            .all(|text| text.contains('/') || crate::notation::read::numbers::is_run(text));
        let pushed = match (list.is_empty(), words.is_empty()) {
            (false, _) => parser.push(Record::of_list(line, last_line, list)),
            (true, true) => parser.push(Record::end()),
            _ if is_answers => {
                parser.object().strings.extend(words.into_iter().map(|text| (line, text)));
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

impl Parser<'_, '_> {
    fn deepen(&mut self, line: u64) -> Reading {
        self.depth += 1;
        if self.depth > Brackets::MAX_DEPTH {
            refuse(line, Kind::TooDeep { limit: Brackets::MAX_DEPTH })
        } else {
            Ok(())
        }
    }
}
