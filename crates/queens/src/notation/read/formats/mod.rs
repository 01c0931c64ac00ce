//! The declared formats, each with its own parser, and the choice between them and free text.

mod asp;
mod csv;
mod essence;
mod facts;
mod fen;
mod json;
mod sat;
mod stream;

use super::lines::{Lines, Piece};
use super::report::{Kind, Reading, Span};
use super::sequence::Sequence;
use super::settings::{InputFormat, Settings};
use super::text::{self, Brackets};

/// Reads the whole input. Each parser takes as many lines as are its own, and at least one.
pub(super) fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading {
    while let Some(piece) = lines.next()? {
        if piece.text.trim().is_empty() {
            continue;
        }
        let settings = sequence.settings;
        let format = settings.format.filter(|&format| format != InputFormat::Sizes);
        let format = format.or_else(|| recognise(&piece, lines, &settings));
        let span = Span::new(piece.line, piece.line, &piece.text);
        lines.returned.push(piece);
        let is_taken = match format.unwrap_or(InputFormat::Text) {
            InputFormat::Json => json::read(lines, sequence)?,
            InputFormat::Csv => csv::read(lines, sequence)?,
            InputFormat::Essence => essence::read(lines, sequence)?,
            InputFormat::Asp => asp::read(lines, sequence)?,
            InputFormat::Fen => fen::read(lines, sequence)?,
            InputFormat::Sat => sat::read(lines, sequence)?,
            InputFormat::Text | InputFormat::Sizes => free_text(lines, sequence).map(|()| true)?,
        };
        if !is_taken {
            lines.next_whole()?;
            let (text, format) = (span.text.clone(), format.map_or("", InputFormat::name));
            sequence.unread(span, Kind::NotInFormat { text, format })?;
        }
    }
    Ok(())
}

/// The format that this line opens.
fn recognise(piece: &Piece, lines: &mut Lines, settings: &Settings) -> Option<InputFormat> {
    let text = piece.text.trim_start();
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
    let openings: [(InputFormat, &dyn Fn() -> bool); 5] = [
        (InputFormat::Essence, &|| essence::opens(text)),
        (InputFormat::Asp, &|| asp::opens(text)),
        (InputFormat::Sat, &|| sat::opens(text)),
        (InputFormat::Fen, &|| fen::opens(text)),
        (InputFormat::Csv, &|| csv::opens(text)),
    ];
    let json = json::opens(piece, lines, settings.wants_problem).then_some(InputFormat::Json);
    json.or_else(|| openings.iter().find(|(_, opens)| opens()).map(|&(format, _)| format))
}

/// Reads free text up to a line that opens a declared format.
fn free_text(lines: &mut Lines, sequence: &mut Sequence) -> Reading {
    let (mut brackets, settings) = (Brackets::default(), sequence.settings);
    let (mut is_first, mut has_ended) = (true, false);
    let mut source = || {
        while brackets.ready.is_empty() && !has_ended {
            let may_switch = !std::mem::take(&mut is_first)
                && brackets.is_at_rest()
                && settings.format != Some(InputFormat::Text);
            match lines.next()? {
                Some(piece) if may_switch && recognise(&piece, lines, &settings).is_some() => {
                    lines.returned.push(piece)
                }
                Some(piece) => {
                    brackets.feed(piece)?;
                    continue;
                }
                None => brackets.finish(),
            }
            has_ended = true;
        }
        Ok(brackets.ready.pop_front())
    };
    text::read(&mut source, sequence)
}
