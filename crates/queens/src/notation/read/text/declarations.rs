//! The sizes, bases and totals that a line states.

use super::prose::{self, WORD_MASK};
use super::record::Record;
use crate::notation::read::cells::{digit_runs, is_digits, range_of, words};
use crate::notation::read::names::{self, Name};
use crate::notation::read::numbers::{Form, Number};
use crate::notation::read::report::{EntryKind, Kind, Reading};
use crate::notation::read::sequence::Sequence;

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
    Total(Form),
    UniqueTotal,
}

/// Where a statement stands, and its number.
type Stated = (std::ops::Range<usize>, String, Statement);

/// Passes on what a text states, and gives it back with those parts masked as words.
pub fn take(text: &str, record: &Record, sequence: &mut Sequence) -> Reading<String> {
    let mut rest = text.to_owned();
    for (at, digits, statement) in formula(text).unwrap_or_else(|| find(text)) {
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
            Statement::Total(form) => sequence.number(span, Number { text: digits, form })?,
        }
        rest.replace_range(at.clone(), &WORD_MASK.repeat(at.len()));
    }
    Ok(rest)
}

pub fn has_any(text: &str) -> bool {
    !find(text).is_empty()
}

/// `Q(8) = 92`. Among other lines like it, it is an item of a placement, and does not come here.
fn formula(text: &str) -> Option<Vec<Stated>> {
    let (size, rest) = text.strip_prefix("Q(")?.split_once(')')?;
    let total = words(rest.trim_start().strip_prefix('=')?).next()?;
    let stated =
        |digits: &str, statement| (0..range_of(text, digits).end, digits.into(), statement);
    (is_digits(size) && is_digits(total)).then(|| {
        vec![
            stated(size, Statement::MentionedSize),
            stated(total, Statement::Total(Form::Total { may_count: false })),
        ]
    })
}

fn find(text: &str) -> Vec<Stated> {
    let text = &text[..text.floor_char_boundary(REACH)];
    if !prose::has_word(text)
        && !text.contains(['=', ':', 'x', 'X', '*'])
        && !text.starts_with("n ")
    {
        return Vec::new();
    }
    let text = prose::masked(text).to_ascii_lowercase();
    let (mut found, mut start) = (Vec::new(), 0);
    for digits in digit_runs(&text) {
        let at = range_of(&text, digits);
        if at.start < start || at.end == REACH {
            continue;
        }
        let (before, after) = (&text[start..at.start], &text[at.end..]);
        // The second half of `8x8`.
        let other = after
            .trim_start()
            .strip_prefix(['x', '*'])
            .map(str::trim_start)
            .and_then(|other| other.strip_prefix(digits));
        let other = other.filter(|rest| {
            !rest.starts_with(char::is_numeric) && digits.parse::<u32>().is_ok_and(|n| n > 1)
        });
        let after = other.unwrap_or(after);
        let is_in_list =
            after.trim_start_matches([' ', ',', '\t', ';']).starts_with(char::is_numeric)
                && digit_runs(after).count() > 2;
        let is_whole_line = !text.contains(|symbol: char| symbol.is_alphabetic() && symbol != 'x')
            && digit_runs(&text).count() == 2;
        let statement = match other {
            _ if is_in_list && !(after.starts_with([',', ';']) && prose::has_word(after)) => None,
            Some(_) if is_whole_line => Some(Statement::Size),
            Some(_) => {
                statement(before, "").or(prose::has_word(&text).then_some(Statement::MentionedSize))
            }
            // In `Solutions for n = 8: 92` the noun stands before the size.
            None if start > 0 && matches!(before.trim(), ":" | "queens:") => statement(
                &format!(
                    "{}:",
                    text.split(" for ").next().filter(|noun| noun.len() < start).unwrap_or("")
                ),
                after,
            ),
            None => statement(before, after),
        };
        if let Some(statement) = statement {
            // The name goes too, as a lone letter would count against a title.
            let name = before
                .trim_end_matches([' ', '=', ':'])
                .trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic());
            let at = start + name.len()..text.len() - after.len();
            start = at.end;
            found.push((at, digits.to_owned(), statement));
        }
    }
    found
}

/// What the words around a number say that it is.
fn statement(before: &str, after: &str) -> Option<Statement> {
    let split = |text| {
        str::split(text, |symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty())
    };
    let clause = before.rsplit([',', ';']).next().unwrap_or(before).trim_end();
    let name = [":", "=", " be", " is", " are", "为", "是"]
        .iter()
        .find_map(|verb| clause.strip_suffix(verb));
    let label: Vec<&str> = split(name.unwrap_or(clause)).collect();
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
            && !clause.ends_with('第')
            && !first.contains("皇后")
            && !names::has(first, Name::Measure);
    // `Total: 92`, `Solutions: 92`, `解的个数：92`
    let is_filling = |word: &&str| {
        matches!(*word, "total" | "count" | "number" | "num" | "no" | "of" | "the" | "found" | "in")
    };
    let is_after_noun = label.contains(&"total") && label.iter().all(is_filling)
        || is_named && (label.iter().any(is_plural) || label == ["count"])
        || label.last().is_some_and(|last| CHINESE_TOTALS.iter().any(|name| last.ends_with(name)));
    let is_measure = || names::has(clause, Name::Measure) || names::has(first, Name::Measure);
    match label[..] {
        _ if name.is_some_and(|name| name.ends_with(['<', '>', '!'])) => None,
        _ if is_size => Some(Statement::Size),
        _ if (first == "queens" || first.starts_with("皇后")) && !clause.ends_with('第') => {
            Some(Statement::MentionedSize)
        }
        ["base"] if is_named => Some(Statement::Base),
        [.., "first" | "last" | "top" | "of"] if !label.contains(&"total") => None,
        _ if !is_before_noun && (!is_after_noun || is_measure()) => None,
        _ if is_unique => Some(Statement::UniqueTotal),
        _ => Some(Statement::Total(Form::Total { may_count: label == ["count"] })),
    }
}
