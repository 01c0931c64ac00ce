//! Free text. It is judged by blocks first, and what belongs to no block is judged by its line.

mod brackets;
mod declarations;
mod grid;
mod lists;
mod prose;
mod record;
mod row;
mod squares;
mod symbols;

pub(super) use self::brackets::Brackets;
use self::lists::Lists;
pub(super) use self::prose::is_title;
pub(super) use self::record::{Place, Record, without_quotes};
use self::record::{Source, Window};
pub(super) use self::row::{Row, symbol};
use self::squares::Squares;
use super::board::Shape;
use super::cells::{self, digit_runs, words};
use super::names::{self, Name};
use super::report::{EntryKind, Kind, Reading, RemarkKind, excerpt};
use super::sequence::Sequence;

/// Judges the records of `source` until it has no more.
pub(super) fn read(source: Source, sequence: &mut Sequence) -> Reading {
    let mut text =
        Text { window: Window::new(source), lists: Lists::default(), squares: Squares::default() };
    while text.window.has(0) {
        text.step(sequence)?;
    }
    text.squares.finish(sequence)?;
    text.window.finish()
}

/// Judges records that a declared format has made.
pub(super) fn read_all(records: Vec<Record>, sequence: &mut Sequence) -> Reading {
    let mut records = records.into_iter();
    read(&mut || Ok(records.next()), sequence)
}

struct Text<'a> {
    window: Window<'a>,
    lists: Lists,
    squares: Squares,
}

impl Text<'_> {
    /// Takes one or more records from the front of the window.
    fn step(&mut self, sequence: &mut Sequence) -> Reading {
        let Self { window, lists, squares } = self;
        if window[0].is_blank() {
            window.pop();
            return Ok(());
        }
        if window[0].place == Place::Unclosed {
            let record = window.pop();
            return sequence.unread(record.span(), Kind::Unclosed { bracket: record.label });
        }
        if window[0].label.contains(char::is_numeric) {
            declarations::take(&window[0].label, &window[0], sequence)?;
        }
        if squares.take(window, sequence)? {
            return Ok(());
        }
        squares.finish_unless_heading(&window[0], sequence)?;
        let is_taken = lists::take_vertical(window, sequence)?
            || grid::take(window, sequence)?
            || lists.take_header(window, sequence)?
            || lists.take_plain(window, sequence)?
            || grid::take_broken(window, sequence)?;
        if is_taken { Ok(()) } else { self.line(sequence) }
    }

    fn line(&mut self, sequence: &mut Sequence) -> Reading {
        let record = self.window.pop();
        let (span, line) = (record.span(), record.line);
        if let Some(comment) = prose::comment(&record.text) {
            if !prose::is_title(comment) && comment.contains(char::is_alphanumeric)
                || prose::has_run(comment)
            {
                sequence.remark(line, RemarkKind::CommentedOut);
            }
            return sequence.note(span, EntryKind::Comment);
        }
        if let (Place::Inside { .. }, Some(only)) = (record.place, cells::entry(&record.text)) {
            return sequence.list(record.labelled(""), vec![only], Shape::List);
        }
        let text = declarations::take(&record.text, &record, sequence)?;
        if self.squares.take_line(&text, &record, sequence)?
            || self.lists.take_line(&text, &record, &mut self.window, sequence)?
        {
            return Ok(());
        }
        let is_free = matches!(record.place, Place::Line | Place::Beside);
        if !text.contains(char::is_alphanumeric) && record.place == Place::Line {
            return sequence.note(span, EntryKind::Separator);
        }
        let is_title = prose::is_title(&text) && !self.squares.resembles(&record, &mut self.window);
        let numbers = prose::numbers(&text, is_title);
        if numbers.is_empty() && !(is_title && is_free) {
            return sequence.unread(span, fault(&text));
        }
        if sequence.settings.wants_problem && is_title && text == record.text {
            // It may be a rule of the puzzle, and an answer that ignores it would be wrong.
            let is_setting = text.contains('=') && !text.contains("==")
                || prose::is_switch(&text)
                || digit_runs(&text).count() > 1;
            if is_setting
                && !names::has(&text, Name::Measure)
                && !prose::is_dated(&text)
                && !prose::has_run(&text)
            {
                return sequence.unread(span, Kind::Unused { text: excerpt(&text) });
            }
        }
        if numbers.is_empty() {
            self.squares.heading(&record, text != record.text, sequence)
        } else {
            numbers.into_iter().try_for_each(|number| sequence.number(span.clone(), number))
        }
    }
}

/// Why a line is unread: the word that spoils a list, if there is one.
fn fault(text: &str) -> Kind {
    let data = text
        .split_once(':')
        .filter(|(label, _)| prose::is_title(label))
        .map_or(text, |(_, data)| data);
    let is_cell = |word: &str| cells::entry(word).or(squares::chess(word).map(|_| 0)).is_some();
    let mut strays = words(data).filter(|word| !is_cell(word));
    match (strays.next(), strays.count()) {
        (Some("x" | "X" | "Q" | "#" | "*"), 0) => Kind::Mixed,
        (Some(word), 0..=1) => cells::fault(word),
        _ => Kind::NotUnderstood { text: excerpt(text) },
    }
}
