//! Text to boards, as a stream. `docs/formats.md` has the six rules that the modules refer to.
//!
//! `source` gives lines. A line that opens a declared format goes to its parser in `formats`, and any
//! other to `text`. What they find goes to one of two callers: `answers` or `problems`.

pub mod answers;
mod chess;
mod formats;
mod grid;
mod leftovers;
pub mod model;
mod numbers;
mod parts;
mod placements;
pub mod problems;
mod row;
pub mod source;
mod survey;
mod symbols;
mod text;
mod token;
mod words;

use std::io::Read;
use std::ops::RangeInclusive;

use self::model::*;
use self::source::{Source, too_long};
use self::text::Text;

type Take<'a> = &'a mut dyn FnMut(Found) -> Reading;

/// Gives `take` all that the input holds.
pub fn read(input: &mut dyn Read, settings: &Settings, take: Take) -> Reading {
    let (mut source, mut text) = (Source::open(input), Text::new(settings));
    let (mut last_board, mut idle_bytes, is_problem) = (0, 0, settings.is_problem);
    let mut sink = |lines: RangeInclusive<u64>, text: &str, shape: Shape| {
        let (line, last_line) = lines.into_inner();
        // A problem's squares are text so far, and have a limit of their own.
        if shape.is_board() || is_problem && text.contains(char::is_numeric) && line < 1 << 25 {
            (last_board, idle_bytes) = (last_line, 0);
        }
        idle_bytes += text.len();
        match shape {
            _ if line > last_board + MAX_IDLE_LINES => refuse(line, Kind::Idle),
            _ if idle_bytes > MAX_TEXT_BYTES => Err(too_long(line)),
            Shape::Text if text.is_empty() => Ok(()),
            _ => take(Found { line, last_line, text: text.into(), shape }),
        }
    };
    while let Some(line) = source.line(0) {
        if line.text.is_empty() || is_problem && problems::is_comment(&line.text) {
            sink(line.number..=line.number, &line.text, Shape::Text)?;
            source.pop();
        } else if !formats::read(&mut source, settings, &mut sink)? {
            text.read(&mut source, &mut sink)?;
        }
    }
    source.error.map_or(Ok(()), Err)
}
