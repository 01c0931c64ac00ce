//! JSON and JSON Lines. The arrays become records, which are judged as those of free text are.

mod object;
mod values;

use serde::de::{DeserializeSeed, IgnoredAny};
use serde_json::Deserializer;

use self::object::Parsed;
use self::values::Parser;
use super::stream::{Position, Stream};
use crate::notation::reading::*;
use crate::notation::text;

/// So much text decides whether a value is JSON, and not a program's printout that resembles it.
const TRIAL_BYTES: usize = 1 << 16;

/// Whether the next line opens an object or an array of objects. Other arrays are free text as well.
pub fn opens(lines: &mut Lines, wants_problem: bool) -> bool {
    let (mut text, mut taken) = (String::new(), 0);
    loop {
        let before = text.len();
        while text.len() <= 2 * before
            && let Some(next) = lines.get(taken)
        {
            text.extend([&next.text[..next.text.floor_char_boundary(TRIAL_BYTES)], "\n"]);
            taken += 1;
        }
        let mut symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        match [symbols.next(), symbols.next()] {
            [Some('{'), _] if is_square(&text) => return false,
            // A problem in broken JSON is refused, as no other reading of it is safe.
            [Some('{'), Some('"')] if wants_problem => return true,
            [Some('{'), Some('"') | None] | [Some('['), Some('{') | None]
                if text.len() > before => {}
            _ => return false,
        }
        match Deserializer::from_str(&text[..text.floor_char_boundary(TRIAL_BYTES)])
            .into_iter::<IgnoredAny>()
            .next()
        {
            Some(Err(error)) if error.is_eof() && text.len() < TRIAL_BYTES => {}
            trial => {
                return trial.is_some_and(|trial| trial.err().is_none_or(|error| error.is_eof()));
            }
        }
    }
}

/// Whether a text starts with one square alone, which belongs with those on the lines below.
fn is_square(text: &str) -> bool {
    text.trim_start()[1..].split_once('}').is_some_and(|(inside, _)| {
        !inside.contains(['{', '[', '\n'])
            && inside.matches(':').count() == 2
            && text::names_both(inside)
    })
}

/// Reads one value.
pub fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading<bool> {
    let (line, position) = (lines[0].line, Position::default());
    let (mut stream, mut parser) =
        (Stream::new(lines, &position), Parser::new(sequence, &position));
    let parsed = parser.deserialize(&mut Deserializer::from_reader(&mut stream));
    stream.finish();
    parser.finish()?;
    let cause = match parsed {
        Ok(Parsed::Array(_) | Parsed::Object) => return Ok(true),
        Ok(_) => "an array or an object is expected".into(),
        Err(error) => error.to_string(),
    };
    let last_line = position.line.get();
    while lines.pop_if(|rest| rest.line == last_line).is_some() {}
    lines.error.take().map_or(Ok(()), Err)?;
    // Its own lines and columns start where the value does.
    let cause = excerpt(cause.split(" at line ").next().unwrap_or(&cause));
    let error = ReadError::at(last_line, Kind::Json { cause });
    sequence.note(Span::new(line, last_line, ""), EntryKind::Unread(error)).map(|()| true)
}
