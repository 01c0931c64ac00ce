//! JSON and JSON Lines. The arrays become records, which are judged as those of free text are.

mod object;
mod values;

use serde::de::{DeserializeSeed, IgnoredAny};
use serde_json::Deserializer;

use self::object::Parsed;
use self::values::{Boards, Parser};
use super::stream::{Position, Stream};
use crate::notation::read::lines::{Lines, Piece};
use crate::notation::read::report::{EntryKind, Kind, ReadError, Reading, Span, excerpt};
use crate::notation::read::sequence::Sequence;

/// So much text decides whether a value is JSON, and not a program's printout that resembles it.
const TRIAL_BYTES: usize = 1 << 16;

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
    let mut parser = Parser::new(sequence, &position);
    let parsed = Boards(&mut parser).deserialize(&mut Deserializer::from_reader(&mut stream));
    let is_whole = matches!(parsed, Ok(Parsed::Array | Parsed::Object));
    let last_line = position.line.get();
    stream.finish(is_whole)?;
    parser.finish()?;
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
