//! Free text. It is judged by blocks first, and what belongs to no block is judged by its line.

mod answers;
mod brackets;
mod declarations;
mod grid;
mod items;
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
use super::cells::{self, digit_runs, is_digits, words};
use super::names::{self, Name};
use super::report::{EntryKind, Kind, Reading, RemarkKind, Span, excerpt};
use super::sequence::Sequence;

/// A declared format has its records judged once this many wait.
pub(super) const BATCH: usize = 256;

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
            || lists::take_numbered_queens(window, sequence)?
            || lists.take_header(window, sequence)?
            || lists.take_plain(window, sequence)?
            || grid::take_broken(window, sequence)?;
        if is_taken { Ok(()) } else { self.line(sequence) }
    }

    fn line(&mut self, sequence: &mut Sequence) -> Reading {
        let record = self.window.pop();
        let (span, line) = (record.span(), record.line);
        // What stands in brackets is never a title or a comment.
        let is_free = matches!(record.place, Place::Line | Place::Beside);
        if let Some(comment) = prose::comment(&record.text).filter(|_| is_free) {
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
        if !text.contains(char::is_alphanumeric) && record.place == Place::Line {
            return sequence.note(span, EntryKind::Separator);
        }
        let is_title = prose::is_title(&text)
            && (text != record.text || !self.squares.resembles(&record, &mut self.window));
        if is_title && let Some(last_line) = take_repeats(&record, &mut self.window) {
            let kind = Kind::NotUnderstood { text: excerpt(&record.text) };
            return sequence.unread(Span { last_line, ..span }, kind);
        }
        let numbers = prose::numbers(&text, is_title);
        let are_runs = !numbers.is_empty()
            && numbers.iter().all(|number| is_digits(&number.text) && number.text.len() > 3);
        let is_read = if is_free { is_title || !numbers.is_empty() } else { are_runs };
        if !is_read {
            return sequence.unread(span, fault(&record.text));
        }
        let is_beside = record.place == Place::Beside
            && text == record.text
            && !names::has(&text, Name::Queens);
        if sequence.settings.wants_problem
            && is_title
            && (is_beside || may_be_rule(&text, &record.text))
        {
            return sequence.unread(span, Kind::Unused { text: excerpt(&record.text) });
        }
        if numbers.is_empty() {
            self.squares.heading(&record, text != record.text, sequence)
        } else {
            numbers.into_iter().try_for_each(|number| sequence.number(span.clone(), number))
        }
    }
}

/// Takes the titles that repeat the words of `first` with other numbers or letters, and gives their last
/// line. Four of them are data in a shape that is not known, unless they only count.
fn take_repeats(first: &Record, window: &mut Window) -> Option<u64> {
    let items = |record: &Record| {
        let items = prose::short_items(&record.text).filter(|_| record.list.is_none())?;
        let is_plain = prose::is_title(&record.text) && !names::has(&record.text, Name::Measure);
        (is_plain && !declarations::has_any(&record.text)).then_some(items)
    };
    let (mut at, mut end, mut numbers) = (0, 0, Vec::new());
    let counts =
        |numbers: &[Option<u32>]| numbers.is_sorted_by(|one, next| one.is_some() && one < next);
    // An item may take two lines.
    while at < (end + 2).min(BATCH)
        && (numbers.len() < 3 || !counts(&numbers))
        && let Some(next) = window.get(at)
        && let Some(own) = items(next)
    {
        at += 1;
        if prose::real_words(&next.text).eq(prose::real_words(&first.text)) {
            numbers.push(own.parse().ok());
            end = at;
        }
    }
    let is_data = numbers.len() > 2 && !counts(&numbers) && items(first).is_some();
    (0..if is_data { end } else { 0 }).map(|_| window.pop().last_line).last()
}

/// Whether a title may state a rule of the puzzle. `rest` is the line with its declarations masked.
fn may_be_rule(rest: &str, line: &str) -> bool {
    let is_setting = rest.contains('=') && !rest.contains("==") || prose::is_switch(rest);
    let end =
        rest.bytes().zip(line.bytes()).rposition(|(one, other)| one != other).map(|at| at + 1);
    let has_sequel = end.and_then(|end| rest.get(end..)).is_some_and(|after| {
        prose::has_word(after)
            && (prose::real_words(after).count() > 1 || !names::has(after, Name::Queens))
    });
    let is_harmless =
        names::has(rest, Name::Measure) || prose::is_dated(rest) || prose::has_run(rest);
    (is_setting
        || has_sequel
        || digit_runs(rest).count() > 1
        || end.is_some() && names::has(rest, Name::Blocked))
        && !is_harmless
}

/// Why a line is unread: the word that spoils a list, if there is one.
fn fault(text: &str) -> Kind {
    let data = text
        .split_once(':')
        .filter(|(label, _)| prose::is_title(label))
        .map_or(text, |(_, data)| data);
    let is_cell = |word: &str| cells::entry(word).or(items::chess(word).map(|_| 0)).is_some();
    let mut strays = words(data).filter(|word| !is_cell(word));
    match (strays.next(), strays.count()) {
        (Some("x" | "X" | "Q" | "#" | "*"), 0) => Kind::Mixed,
        (Some(word), 0..=1) => cells::fault(word),
        _ => Kind::NotUnderstood { text: excerpt(text) },
    }
}
