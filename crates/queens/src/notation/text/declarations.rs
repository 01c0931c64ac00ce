//! The sizes, bases and totals that a line states.

use std::ops::Range;

use super::fields::{self, has_word};
use super::record::Record;
use crate::notation::reading::cells::{digit_runs, is_digits, range_of, words};
use crate::notation::reading::numbers::{Form, Number};
use crate::notation::reading::*;

/// Declarations stand within this many bytes of the start of a line.
const REACH: usize = 200;

const CHINESE_TOTALS: [&str; 8] =
    ["总数", "总计", "解数", "方案数", "解法数", "解的个数", "解的数量", "共"];

enum Statement {
    /// `n = 8`, which holds for the boards below.
    Size,
    /// `8 queens`, which may be no more than the name of the exercise.
    MentionedSize,
    Base,
    Total {
        may_count: bool,
    },
    UniqueTotal,
}

/// Passes on what a text states, and gives it back with those parts masked as words.
pub fn take(text: &str, record: &Record, sequence: &mut Sequence) -> Reading<String> {
    let mut rest = text.to_owned();
    for (at, digits, statement) in find(text) {
        let (span, value) = (record.span(), digits.parse().unwrap_or(u128::MAX));
        match statement {
            Statement::Size => sequence.declare_size(span, value)?,
            Statement::MentionedSize if sequence.settings.wants_problem || value < 4 => {}
            Statement::MentionedSize => {
                sequence.note(span, EntryKind::Size(value.try_into().unwrap_or(usize::MAX)))?
            }
            Statement::Base if value > 1 => sequence.unread(span, Kind::BadBase)?,
            Statement::Base => {
                sequence.declared.base = Some(value as usize);
                sequence.note(span, EntryKind::Header)?;
            }
            Statement::UniqueTotal => sequence.note(span, EntryKind::UniqueTotal(value))?,
            Statement::Total { may_count } => sequence
                .number(span, Number { text: digits.into(), form: Form::Total { may_count } })?,
        }
        fields::mask(&mut rest, at);
    }
    Ok(rest)
}

pub fn has_any(text: &str) -> bool {
    !find(text).is_empty()
}

/// Where each statement stands, and its number.
fn find(whole: &str) -> Vec<(Range<usize>, &str, Statement)> {
    let text = &whole[..whole.floor_char_boundary(REACH)];
    if let Some([size, total]) = formula(text) {
        let all = 0..range_of(text, total).end;
        return vec![
            (all.clone(), size, Statement::MentionedSize),
            (all, total, Statement::Total { may_count: false }),
        ];
    } else if !text.contains(char::is_numeric)
        || !text.contains(|symbol: char| symbol.is_alphabetic() || symbol == '*')
    {
        return Vec::new();
    }
    let (text, mut found, mut start) =
        (fields::without_dates(text).to_ascii_lowercase(), Vec::new(), 0);
    for digits in digit_runs(&text) {
        let at = range_of(&text, digits);
        let (Some(before), after) = (text.get(start..at.start), &text[at.end..]) else { continue };
        // The second half of `8x8`.
        let other = after
            .trim_start()
            .strip_prefix(['x', '*'])
            .and_then(|other| other.trim_start().strip_prefix(digits));
        let other = other
            .filter(|rest| !rest.starts_with(char::is_numeric) && !matches!(digits, "0" | "1"));
        let after = other.unwrap_or(after);
        let goes_on =
            after.trim_start_matches([' ', ',', '\t', ';', '.']).starts_with(char::is_numeric);
        let is_in_list = goes_on
            && (after.starts_with('.') || digit_runs(after).count() > 2 && !has_word(after));
        let statement = match other {
            _ if is_in_list || at.end == REACH => None,
            Some(_) if words(before).chain(words(after)).next().is_none() => Some(Statement::Size),
            Some(_) => statement(before, digits, "")
                .or(has_word(&text).then_some(Statement::MentionedSize)),
            // In `Solutions for n = 8: 92` the noun stands before the size.
            None if start > 0 && matches!(before.trim(), ":" | "queens:") => statement(
                &format!("{}:", text[..start].split_once(" for ").unwrap_or_default().0),
                digits,
                after,
            ),
            None => statement(before, digits, after),
        };
        if let Some(statement) = statement {
            // The name goes too, as a lone letter would count against a title.
            let name = before
                .trim_end_matches([' ', '=', ':'])
                .trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic());
            let end = text.len() - after.len();
            found.push((
                std::mem::replace(&mut start, end) + name.len()..end,
                &whole[at],
                statement,
            ));
        }
    }
    found
}

/// The numbers of `Q(8) = 92`. Among other lines like it, it is an item of a placement, and does not come here.
fn formula(text: &str) -> Option<[&str; 2]> {
    let (size, rest) =
        text.strip_prefix(char::is_alphabetic)?.strip_prefix('(')?.split_once(')')?;
    let total = words(rest.trim_start().strip_prefix('=')?).next()?;
    (is_digits(size) && is_digits(total)).then_some([size, total])
}

/// What the words around a number say that it is.
fn statement(before: &str, digits: &str, after: &str) -> Option<Statement> {
    let split = |text| {
        str::split(text, |symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty())
    };
    let clause = before.rsplit([',', ';']).next().unwrap_or(before).trim_end();
    let name = [":", "=", " be", " is", " are", "为", "是"]
        .iter()
        .find_map(|verb| clause.strip_suffix(verb));
    // A prompt may give its bounds, as in `Enter n (4-20):`.
    let bare = name.map(|name| {
        name.rsplit_once('(').filter(|_| name.ends_with(')')).map_or(name, |(name, _)| name)
    });
    let label: Vec<&str> = split(bare.unwrap_or(clause)).collect();
    let next: Vec<&str> =
        split(after.split([',', ';', ':', '(']).next().unwrap_or(after)).take(2).collect();
    let (is_named, first) = (name.is_some(), next.first().copied().unwrap_or(""));
    let is_size = match label[..] {
        ["n" | "size"] if before.ends_with([' ', '\t']) && next.is_empty() => true,
        [.., "board", "size"] => true,
        [.., "n"] | ["size" | "boardsize" | "棋盘大小"] | [.., "the" | "of" | "for", "size"] => {
            is_named
        }
        [.., last] => {
            is_named
                && last
                    .strip_suffix('n')
                    .is_some_and(|rest| rest.ends_with(|symbol| symbol >= '一'))
        }
        [] => false,
    };
    let is_plural = |word: &&str| matches!(*word, "solutions" | "ways" | "placements" | "answers");
    let is_unique = ["unique", "distinct", "fundamental", "本质", "独立"]
        .iter()
        .any(|word| clause.contains(word) || first.contains(word));
    // `92 solutions`, `共92个解`
    let is_before_noun = is_plural(&first)
        || is_unique && next.iter().any(is_plural)
        || next == ["solution", "found"]
        || first.starts_with(['种', '个', '组'])
            && clause.contains(['共', '有', '到', '示'])
            && !first.contains("皇后")
            && !names::has(first, Name::Measure);
    // `Total: 92`, `Solutions: 92`, `解的个数：92`
    let is_filling = |word: &&str| {
        matches!(*word, "total" | "count" | "number" | "num" | "no" | "of" | "the" | "found" | "in")
    };
    let is_counter = matches!(label[..], ["count" | "cnt" | "sum"])
        || matches!(label[..], ["ans" | "answer" | "答案"])
            && digits.len() < 4
            && after.trim().is_empty();
    let is_after_noun = label.contains(&"total") && label.iter().all(is_filling)
        || is_named && (label.iter().any(is_plural) || is_counter)
        || label.last().is_some_and(|last| CHINESE_TOTALS.iter().any(|name| last.ends_with(name)));
    let is_measure = || names::has(clause, Name::Measure) || names::has(first, Name::Measure);
    match label[..] {
        _ if name.is_some_and(|name| name.ends_with(['<', '>', '!'])) || clause.ends_with('第') => {
            None
        }
        _ if is_size => Some(Statement::Size),
        _ if clause.ends_with("utf-") => None,
        _ if first == "queens" || first.starts_with("皇后") => Some(Statement::MentionedSize),
        ["base"] if is_named => Some(Statement::Base),
        [.., "first" | "last" | "top" | "of"] if !label.contains(&"total") => None,
        _ if !is_before_noun && (!is_after_noun || is_measure()) => None,
        _ if is_unique => Some(Statement::UniqueTotal),
        _ => Some(Statement::Total { may_count: is_counter }),
    }
}
