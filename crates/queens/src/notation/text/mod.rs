//! Free text. It is judged by blocks first, and what belongs to no block is judged by its line.

mod brackets;
mod declarations;
mod fields;
mod grid;
mod items;
mod lists;
mod markup;
mod prefix;
mod prose;
mod record;
mod row;
mod squares;
mod symbols;
mod titles;
mod wording;

pub use self::brackets::Brackets;
pub use self::declarations::mentioned_base;
pub use self::fields::has_word;
pub use self::items::names_both;
use self::lists::Lists;
pub use self::prefix::Prefixes;
use self::prose::List;
pub use self::prose::{comment, is_title};
pub use self::record::{Place, Record, Records, without_quotes};
pub use self::row::{Row, symbol};
use self::titles::Titles;
use super::reading::*;

/// Judges records until there are no more.
pub fn read(mut records: Records, sequence: &mut Sequence) -> Reading {
    let mut text = Text::default();
    while records.get(0).is_some() {
        text.step(&mut records, sequence)?;
    }
    records.finish()
}

/// Judges the records that a declared format has made so far.
pub fn read_all(records: impl IntoIterator<Item = Record>, sequence: &mut Sequence) -> Reading {
    let mut records = records.into_iter();
    read(Records::new(move || Ok(records.next())), sequence)
}

#[derive(Default)]
struct Text {
    lists: Lists,
    titles: Titles,
}

impl Text {
    /// Takes one or more records from the front.
    fn step(&mut self, records: &mut Records, sequence: &mut Sequence) -> Reading {
        if let Some(record) = records.pop_if(|record| record.is_blank() || record.found.is_some()) {
            let span = record.labelled("");
            return match record.found.map(|found| *found) {
                Some(Found::Board(board)) => sequence.board(span, board),
                Some(Found::Entry(kind)) => sequence.note(span, kind),
                None => Ok(()),
            };
        } else if !records[0].label.is_empty() {
            declarations::take(&records[0].label, &records[0], sequence)?;
        }
        if squares::take_size(records, sequence)? {
            return Ok(());
        } else if let Some((form, span)) = squares::take(records, sequence)? {
            self.titles.above = (span.last_line > span.line).then_some(form);
            return Ok(());
        }
        let is_taken = lists::take_vertical(records, sequence)?
            || grid::take(records, sequence)?
            || self.lists.take_header(records, sequence)?
            || grid::take_broken(records, sequence)?;
        let outcome = match records.pop_if(|_| !is_taken) {
            Some(record) => self.line(record, records, sequence),
            None => Ok(()),
        };
        self.titles.above = None;
        outcome
    }

    fn line(
        &mut self,
        mut record: Record,
        records: &mut Records,
        sequence: &mut Sequence,
    ) -> Reading {
        let is_inside = matches!(record.place, Place::Inside { .. });
        let only = || cells::entry(&record.text).filter(|_| is_inside).map(|only| vec![only]);
        if let Some(cells) = record.list.take().or_else(only) {
            let list = List { label: 0..0, cells, neighbours: [None, None] };
            return self.lists.take(list, &record, records, sequence);
        }
        let span = record.span();
        if let Some(comment) = prose::comment(&record.text).filter(|_| !is_inside) {
            // `1 = blocked` says that the matrix below holds no queens.
            let is_rule = |clause: &str| {
                names::has(clause, Name::Blocked)
                    && (record.place == Place::Beside || cells::digit_runs(clause).eq(["1"]))
            };
            if sequence.settings.wants_problem && comment.split([',', ';']).any(is_rule) {
                return sequence.unread(span, Kind::Unused { text: excerpt(&record.text) });
            }
            declarations::take_from_comment(comment, &record, sequence)?;
            let holds_answer = comment.contains(char::is_alphanumeric) && !is_title(comment);
            holds_answer.then(|| sequence.remark(span.line, RemarkKind::CommentedOut));
            return sequence.note(span, EntryKind::Comment);
        }
        let text = declarations::take(&record.text, &record, sequence)?;
        let parsed = prose::parse(&text);
        // `- - - -` is a list of empty rows only where there is nothing else.
        let is_filler = record.row.as_ref().is_some_and(|row| row.is_filler)
            && (sequence.seen.boards > 0 || records.get(0).is_some());
        if record.place == Place::Line
            && !text.contains(char::is_alphanumeric)
            && (is_filler || parsed.is_err())
        {
            let above = sequence.seen.last.filter(|&(_, shape)| shape == Shape::Grid);
            return grid::separator(&record, above.map(|(n, _)| n), sequence);
        }
        let line = match parsed {
            Ok(line) => line,
            Err(kind @ Kind::NegativeColumn { .. }) => return sequence.stray(span, kind),
            // The text that was parsed has masks in it.
            Err(Kind::NotUnderstood { .. }) => {
                return sequence.unread(span, Kind::NotUnderstood { text: excerpt(&record.text) });
            }
            Err(kind) => return sequence.unread(span, kind),
        };
        let is_title = line.lists.is_empty() && !line.numbers.iter().any(prose::looks_like_answer);
        if let Some(kind) =
            self.titles.objection(&text, &record, records, sequence).filter(|_| is_title)
        {
            return sequence.unread(span, kind);
        } else if line.lists.is_empty() && line.numbers.is_empty() {
            return sequence.note(span, EntryKind::Title);
        }
        line.lists
            .into_iter()
            .try_for_each(|list| self.lists.take(list, &record, records, sequence))?;
        line.numbers.into_iter().try_for_each(|number| sequence.number(span.clone(), number))
    }
}
