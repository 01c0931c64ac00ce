//! A string of JSON or a field of a table that must hold an answer, in any form.

use super::fen;
use crate::notation::reading::*;
use crate::notation::text::{self, Brackets, Place, Record};

pub fn records(answer: &str, label: &str, line: u64) -> Reading<Vec<Record>> {
    // A spreadsheet may have taken digits that run together for a number, and given it a point.
    let digits = cells::number(answer)
        .map(|number| number.to_string())
        .filter(|_| !cells::is_digits(answer));
    let (answer, inside) = (digits.as_deref().unwrap_or(answer), Place::Inside { is_tuple: false });
    let mut records = fen::records(answer, line);
    if cells::is_digits(answer) && answer.len() <= 9 {
        records.push(Record {
            line,
            last_line: line,
            place: inside,
            list: Some(numbers::digits(answer)),
            ..Record::default()
        });
    } else if records.is_empty()
        && (text::is_title(answer) || !answer.contains(char::is_alphanumeric))
    {
        let kind = match answer.is_empty() {
            true => Kind::NoAnswer { label: excerpt(label) },
            false => Kind::NotUnderstood { text: excerpt(answer) },
        };
        records.push(Record::unread(Span::new(line, line, ""), kind));
    } else if records.is_empty() {
        let mut brackets = Brackets::default();
        (line..).zip(answer.lines()).try_for_each(|(line, text)| {
            brackets.feed(Piece { text: text.into(), line, ends_line: true })
        })?;
        brackets.finish();
        records = brackets.ready.into();
        records
            .iter_mut()
            .filter(|record| record.place == Place::Line)
            .for_each(|record| record.place = inside);
    }
    if let Some(first) = records.first_mut().filter(|_| !label.is_empty()) {
        first.label = label.into();
    }
    records.push(Record::end());
    Ok(records)
}
