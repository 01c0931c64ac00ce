//! The sizes, bases and totals that a line states.

use super::prose::{self, WORD_MASK};
use super::record::{Place, Record};
use crate::notation::read::cells::{digit_runs, range_of};
use crate::notation::read::names::{self, Name};
use crate::notation::read::numbers::{Form, Number};
use crate::notation::read::report::{EntryKind, Kind, Reading};
use crate::notation::read::sequence::Sequence;

/// Declarations stand within this many bytes of the start of a line.
const REACH: usize = 200;

enum Statement {
    /// `n = 8`, which holds for the boards below.
    Size,
    /// `8 queens`, which may be no more than the name of the exercise.
    MentionedSize,
    Base,
    Total(Form),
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
            Statement::Total(form) => sequence.number(span, Number { text: digits, form })?,
        }
        rest.replace_range(at.clone(), &WORD_MASK.repeat(at.len()));
    }
    Ok(if record.place == Place::Unclosed { text.into() } else { rest })
}

pub fn has_any(text: &str) -> bool {
    !find(text).is_empty()
}

fn find(text: &str) -> Vec<(std::ops::Range<usize>, String, Statement)> {
    let text = prose::masked(&text[..text.floor_char_boundary(REACH)]).to_ascii_lowercase();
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
    let is_unique = ["unique", "distinct", "fundamental", "本质", "独立"]
        .iter()
        .any(|word| clause.contains(word) || next.first().is_some_and(|next| next.contains(word)));
    let total =
        |form| Some(if is_unique { Statement::UniqueTotal } else { Statement::Total(form) });
    let is_plural = |word: &&str| matches!(*word, "solutions" | "ways" | "placements" | "answers");
    let is_filling = |word: &&str| {
        matches!(*word, "total" | "count" | "number" | "num" | "no" | "of" | "the" | "found" | "in")
    };
    let is_chinese_total = |word: &&str| {
        ["总数", "总计", "解数", "方案数", "解法数", "解的个数", "解的数量", "共"]
            .iter()
            .any(|name| word.ends_with(name))
    };
    match label[..] {
        _ if name.is_some_and(|name| name.ends_with(['<', '>', '!'])) => None,
        _ if next.first().is_some_and(|next| *next == "queens" || next.starts_with("皇后"))
            && !before.ends_with('第') =>
        {
            Some(Statement::MentionedSize)
        }
        [.., "n"]
        | ["size"]
        | [.., "board" | "the" | "of" | "for", "size"]
        | ["boardsize" | "棋盘大小"]
            if name.is_some()
                || label.len() == 1 && before.ends_with([' ', ',', '\t']) && next.is_empty() =>
        {
            Some(Statement::Size)
        }
        [.., last] if last.ends_with('n') && !last.is_ascii() && name.is_some() => {
            Some(Statement::Size)
        }
        [.., "size"] if label.contains(&"board") => Some(Statement::Size),
        ["base"] if name.is_some() => Some(Statement::Base),
        [.., "first" | "last" | "top" | "of"] if !label.contains(&"total") => None,
        _ if next.first().is_some_and(is_plural)
            || next.get(1).is_some_and(is_plural) && is_unique
            || next == ["solution", "found"] =>
        {
            total(Form::Total { may_count: false })
        }
        _ if after.trim_start().starts_with(['种', '个', '组'])
            && clause.contains(['共', '有', '到', '示'])
            && !clause.ends_with('第')
            && !after.contains("皇后")
            && !names::has(after, Name::Measure) =>
        {
            total(Form::Total { may_count: false })
        }
        _ if names::has(clause, Name::Measure)
            || next.first().is_some_and(|next| names::has(next, Name::Measure)) =>
        {
            None
        }
        ["count"] if name.is_some() => total(Form::Total { may_count: true }),
        _ if label.contains(&"total") && label.iter().all(is_filling)
            || name.is_some() && label.iter().any(is_plural)
            || label.last().is_some_and(is_chinese_total) =>
        {
            total(Form::Total { may_count: false })
        }
        _ => None,
    }
}
