//! The declared formats, each with its own parser, and the choice between them and free text.

mod answer;
mod asp;
mod csv;
mod essence;
mod fen;
mod json;
mod sat;
mod stream;

use super::reading::*;
use super::text::{self, Brackets, Place, Prefixes, Record, Records};

/// Reads the whole input. Each parser takes the lines that are its own, and says whether it found any.
pub fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading {
    let mut prefixes = Prefixes::default();
    while lines.get(0).is_some() {
        if lines.pop_if(|piece| piece.text.trim().is_empty()).is_some() {
            continue;
        }
        let named = sequence.settings.format.filter(|&format| format != InputFormat::Sizes);
        // A prefix goes first, as `c ` would pass for a comment of a SAT solver.
        if named.is_none() {
            prefixes.strip(lines);
        }
        let format =
            named.or_else(|| recognise(lines, sequence.settings)).unwrap_or(InputFormat::Text);
        let found = match format {
            InputFormat::Json => json::read(lines, sequence),
            InputFormat::Csv => csv::read(lines, sequence),
            InputFormat::Essence => essence::read(lines, sequence),
            InputFormat::Asp => asp::read(lines, sequence),
            InputFormat::Fen => fen::read(lines, sequence),
            InputFormat::Sat => sat::read(lines, sequence),
            InputFormat::Text | InputFormat::Sizes => free_text(lines, &mut prefixes, sequence),
        };
        if !found? && let Some(span) = lines.whole()?.map(|piece| piece.span()) {
            let kind = Kind::NotInFormat { text: span.text.clone(), format: format.name() };
            sequence.unread(span, kind)?;
        }
    }
    Ok(())
}

/// The format that the next line opens.
fn recognise(lines: &mut Lines, settings: Settings) -> Option<InputFormat> {
    let text = lines.get(0)?.text.trim_start();
    let text = &text[..text.floor_char_boundary(1000)];
    // The usual lists and rows need no closer look.
    let data = text.strip_prefix('[').filter(|rest| !rest.is_empty()).unwrap_or(text);
    let is_all =
        |is_usual: fn(u8) -> bool| data.bytes().fold(true, |all, byte| all & is_usual(byte));
    if is_all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b',' | b'.' | b']'))
        || is_all(|byte| matches!(byte, b' ' | b'.' | b'Q' | b'o' | b'*' | b'#' | b'_' | b'-'))
    {
        return None;
    }
    let openings = [
        (InputFormat::Essence, essence::opens as fn(&str) -> bool),
        (InputFormat::Asp, asp::opens),
        (InputFormat::Sat, sat::opens),
        (InputFormat::Fen, fen::opens),
        (InputFormat::Csv, csv::opens),
    ];
    let other = openings.into_iter().find(|(_, opens)| opens(text)).map(|(format, _)| format);
    json::opens(lines, settings.wants_problem).then_some(InputFormat::Json).or(other)
}

/// Reads free text up to a line that opens a declared format.
fn free_text(lines: &mut Lines, prefixes: &mut Prefixes, sequence: &mut Sequence) -> Reading<bool> {
    let (mut brackets, settings, mut is_first) = (Brackets::default(), sequence.settings, true);
    let mut base = None;
    let next = || {
        while brackets.ready.is_empty() {
            if brackets.is_at_rest() {
                prefixes.strip(lines);
            }
            let may_switch = !std::mem::take(&mut is_first)
                && brackets.is_at_rest()
                && settings.format != Some(InputFormat::Text);
            if may_switch && recognise(lines, settings).is_some() {
                break;
            } else if let Some(piece) = lines.pop() {
                // A base holds for its whole line, also if the squares come before it.
                if settings.wants_problem
                    && brackets.is_at_rest()
                    && let Some(own) = text::mentioned_base(&piece.text)
                    && base.replace(own) != Some(own)
                {
                    let (line, comment) = (piece.line, format!("# {own}-based"));
                    brackets.ready.push_back(Record::new(line, line, Place::Line, comment));
                }
                brackets.feed(piece)?;
            } else {
                lines.error.take().map_or(Ok(()), Err)?;
                brackets.finish();
                break;
            }
        }
        Ok(brackets.ready.pop_front())
    };
    text::read(Records::new(next), sequence).map(|()| true)
}
