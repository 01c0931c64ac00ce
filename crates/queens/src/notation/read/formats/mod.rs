//! The declared formats. Each parser takes the lines that are its own.

mod asp;
mod csv;
mod essence;
mod facts;
mod field;
mod json;
mod sat;

use super::chess;
use super::model::*;
use super::source::Source;

/// Reads the declared format that the next line opens. False if it opens none, and so is free text.
pub fn read(source: &mut Source, settings: &Settings, sink: Sink) -> Reading<bool> {
    let named = settings.format.filter(|&format| format != InputFormat::Sizes);
    let Some(format) = named.or_else(|| recognise(source)) else { return Ok(false) };
    let (line, text) = (source.lines[0].number, &source.lines[0].text);
    match format {
        _ if text.trim().is_empty() => return Ok(false),
        InputFormat::Json => return json::read(source, settings, sink).map(|()| true),
        InputFormat::Essence => essence::read(source, settings, sink)?,
        InputFormat::Asp => asp::read(source, sink)?,
        InputFormat::Sat => sat::read(source, settings, sink)?,
        InputFormat::Csv if csv::opens(text) => csv::read(source, settings, sink)?,
        InputFormat::Fen if chess::position(text, 0).is_none() => {}
        _ => return Ok(false),
    }
    if let Some(unread) = source.lines.pop_front_if(|next| next.number == line) {
        let kind = Kind::NotInFormat { text: excerpt(&unread.text), format: format.name() };
        sink(line..=line, "", Shape::Unread(kind))?;
    }
    Ok(true)
}

fn recognise(source: &mut Source) -> Option<InputFormat> {
    let text = source.line(0)?.text.trim_start();
    let text = &text[..text.floor_char_boundary(1000)];
    // The usual lists and rows need no closer look. A fold, unlike `all`, becomes vector code.
    let is_usual = |byte| (byte <= b'9') & (byte != b'-') | matches!(byte, b'Q' | b'[' | b']');
    match text {
        _ if text.len() > 2 && text.bytes().fold(true, |all, byte| all & is_usual(byte)) => None,
        _ if asp::opens(text) => Some(InputFormat::Asp),
        _ if sat::opens(text) => Some(InputFormat::Sat),
        _ if csv::opens(text) => Some(InputFormat::Csv),
        _ if essence::opens(source) => Some(InputFormat::Essence),
        _ => json::opens(source).then_some(InputFormat::Json),
    }
}
