//! A line may have the shape of a title, and yet stand where no title does.

use std::collections::VecDeque;

use super::fields::{has_word, real_words, without_dates};
use super::items::{Form, items, template};
use super::record::{Place, Record, Records};
use super::squares::denies;
use crate::notation::reading::cells::{digit_runs, words};
use crate::notation::reading::numbers::is_year;
use crate::notation::reading::*;

#[derive(Default)]
pub struct Titles {
    /// How the record just above named a square, if it did.
    pub above: Option<Form>,
    /// The last few titles: the boards before each, its words, and its numbers and letters.
    recent: VecDeque<(u64, String, String)>,
}

impl Titles {
    /// Why a record is no title. `text` is its own with any declarations masked.
    pub fn objection(
        &mut self,
        text: &str,
        record: &Record,
        records: &mut Records,
        sequence: &mut Sequence,
    ) -> Option<Kind> {
        let is_statement = text != record.text || names::has(text, Name::Measure);
        let is_data = matches!(record.place, Place::Inside { .. })
            || !is_statement
                && (self.is_slip(text, records) || self.is_repeat(text, sequence.seen.boards));
        if is_data {
            Some(Kind::NotUnderstood { text: excerpt(&record.text) })
        } else if let Some(label) = unanswered(record, records, sequence).filter(|_| !is_statement)
        {
            Some(Kind::NoAnswer { label: excerpt(label) })
        } else {
            (sequence.settings.wants_problem && may_be_rule(text, record))
                .then(|| Kind::Unused { text: excerpt(&record.text) })
        }
    }

    /// Whether it is nearly a line of the run of squares above or below it.
    fn is_slip(&self, text: &str, records: &mut Records) -> bool {
        let form =
            |record: &Record| Some(items(record).filter(|items| items.pairs.len() == 1)?.form);
        let [next, after] = [0, 1].map(|at| records.get(at).and_then(form));
        let own = template(text);
        [&self.above, &next.filter(|next| Some(next) == after.as_ref())].into_iter().any(|form| {
            let other = match form {
                Some(Form::Template(other)) => other,
                Some(Form::Bare) => "# #",
                _ => return false,
            };
            let prefix = own.bytes().zip(other.bytes()).take_while(|(one, two)| one == two).count();
            let suffix = own
                .bytes()
                .rev()
                .zip(other.bytes().rev())
                .take_while(|(one, two)| one == two)
                .count();
            own.contains('#')
                && !text.starts_with('#')
                && own.split(' ').count() >= other.split(' ').count().min(2)
                && prefix + suffix + 3 >= own.len().max(other.len())
        })
    }

    /// Whether it is the third with these words since the last board, and they do more than count.
    fn is_repeat(&mut self, text: &str, boards: u64) -> bool {
        let is_item = |item: &&str| item.len() == 1 || item.contains(char::is_numeric);
        let items = text
            .split(|symbol: char| !symbol.is_alphanumeric())
            .filter(is_item)
            .collect::<Vec<_>>()
            .join(" ");
        if items.is_empty()
            || digit_runs(text).any(|run| run.len() > 3)
            || without_dates(text) != text
        {
            return false;
        }
        let words: String = real_words(text).collect();
        self.recent.drain(..self.recent.len().saturating_sub(8));
        self.recent.push_back((boards, words.clone(), items));
        let alike = self.recent.iter().filter(|title| title.0 == boards && title.1 == words);
        let alike: Vec<&str> = alike.map(|title| title.2.as_str()).collect();
        let counts =
            |one: &&str, next: &&str| !one.contains(' ') && (one.len(), one) < (next.len(), next);
        alike.len() > 2 && !alike.is_sorted_by(counts)
    }
}

/// A label with no answer: that of `Solution 2: []` or, under an answer that bears a name, of `Bob: none`.
fn unanswered<'a>(
    record: &'a Record,
    records: &mut Records,
    sequence: &mut Sequence,
) -> Option<&'a str> {
    let field = record.text.split_once([',', '\t']).filter(|(_, value)| !value.starts_with(' '));
    let (label, value) = record.text.split_once(':').or(field)?;
    if label.is_empty() {
        return None;
    }
    let is_numbered = names::has(label, Name::Queens) && label.ends_with(char::is_numeric);
    if is_numbered && words(label).count() == 2 && matches!(value.trim(), "[]" | "null" | "None") {
        return Some(label);
    }
    let heads_board = value.trim().is_empty()
        && (0..2).any(|at| {
            records.get(at).is_some_and(|next| {
                !next.is_blank()
                    && next.label.is_empty()
                    && (next.row.is_some() || !has_word(&next.text) || items(next).is_some())
            })
        });
    let is_key = names::key(label).is_some()
        || names::has(label, Name::Queens)
        || words(label).any(|word| word.starts_with(char::is_numeric))
        || value.contains(char::is_numeric);
    // After a blank line, a sentence is more likely to be a closing remark.
    let reach = if words(value).count() > 2 { 1 } else { 2 };
    sequence
        .seen
        .named_line
        .filter(|line| record.line <= line + reach && !heads_board && !is_key)?;
    sequence.seen.named_line = Some(record.last_line);
    Some(label)
}

/// Whether a title may state a rule of the puzzle: it sets something, or goes on after a size or a square.
fn may_be_rule(text: &str, record: &Record) -> bool {
    let value =
        text.split_once(':').map_or("", |(_, value)| value.trim_matches([' ', ',', ';', '}']));
    let is_switch = ["true", "false", "yes", "no", "on", "off"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(value));
    let declared = text
        .bytes()
        .zip(record.text.bytes())
        .rposition(|(one, other)| one != other)
        .map(|at| at + 1);
    let sequel = text
        .get(declared.or((record.place == Place::Beside).then_some(0)).unwrap_or(text.len())..)
        .unwrap_or("");
    let has_sequel = has_word(sequel)
        && (real_words(sequel).count() > 1 || !names::has(sequel, Name::Queens) || denies(sequel));
    let is_harmless = names::has(text, Name::Measure)
        || names::has(text, Name::Idle) && !is_switch
        || without_dates(text) != text
        || digit_runs(text).any(is_year);
    let is_setting = text.contains('=') && !text.contains("==") || is_switch;
    names::has(text, Name::Blocked)
        || !is_harmless && (is_setting || has_sequel || digit_runs(text).count() > 1)
}
