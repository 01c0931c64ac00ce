//! A value of JSON or a field of a table that must hold answers, in any form.

use crate::notation::read::model::*;
use crate::notation::read::source::Source;
use crate::notation::read::text::{Text, short_list};

/// `line` is where the text starts.
pub fn read(text: &str, label: &str, line: u64, settings: &Settings, sink: Sink) -> Reading {
    // A spreadsheet may have taken digits that run together for a number, and given it a point.
    let run = text.trim().trim_end_matches(".0");
    let squares = serde_json::from_str(text).ok().filter(|pairs: &Vec<_>| !pairs.is_empty());
    let shape = match (squares, short_list(text)) {
        _ if run.is_empty() => Shape::Unread(Kind::NoAnswer { text: excerpt(label) }),
        _ if run.len() <= 10 && run.chars().all(char::is_numeric) => Shape::List(digits(run)),
        (Some(pairs), _) => Shape::Squares(Squares::of(pairs)),
        (_, Some((_, list))) => Shape::List(list),
        _ => return free_text(Source::of(text.as_bytes(), line), label, settings, sink),
    };
    sink(line..=line, label, shape)
}

fn free_text(mut source: Source, label: &str, settings: &Settings, sink: Sink) -> Reading {
    let (mut reader, is_other) = (Text::new(settings), |own| !" \t,[]\"Q".contains(own));
    let unread = |text: &str| Shape::Unread(not_understood(text));
    while source.line(0).is_some() {
        reader.read(&mut source, &mut |lines, text, shape| match shape {
            Shape::Text if text.contains(is_other) => sink(lines, "", unread(text)),
            _ => sink(lines, if shape.is_board() { label } else { text }, shape),
        })?;
    }
    source.error.map_or(Ok(()), Err)
}
