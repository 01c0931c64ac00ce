//! The sizes, bases and totals that a line states.

use std::ops::Range;

use super::fields::{self, has_word};
use super::record::Record;
use super::wording::{Statement, Wording};
use crate::notation::reading::cells::{digit_runs, is_digits, range_of, words};
use crate::notation::reading::numbers::{Form, Number};
use crate::notation::reading::*;

/// Declarations stand within this many bytes of the start of a line.
const REACH: usize = 200;

/// Passes on what a text states, and gives it back with those parts masked as words.
pub fn take(text: &str, record: &Record, sequence: &mut Sequence) -> Reading<String> {
    let mut rest = text.to_owned();
    for (at, digits, statement) in find(text) {
        let (span, value) = (record.span(), digits.parse().unwrap_or(u128::MAX));
        match statement {
            Statement::Size => sequence.declare_size(span, value)?,
            // `8x8 board` gives named squares their size, but `4 queens` may count them.
            Statement::MentionedSize
                if sequence.settings.wants_problem && digit_runs(&text[at.clone()]).count() > 1 =>
            {
                sequence.declare_size(span, value)?
            }
            Statement::MentionedSize if sequence.settings.wants_problem || value < 4 => {}
            Statement::MentionedSize => {
                sequence.note(span, EntryKind::Size(value.try_into().unwrap_or(usize::MAX)))?
            }
            Statement::Base if value > 1 => sequence.unread(span, Kind::BadBase)?,
            Statement::MentionedBase => mention_base(value as usize, record, sequence)?,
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

/// Takes the base that a comment gives a problem. All else in it may be switched off.
pub fn take_from_comment(comment: &str, record: &Record, sequence: &mut Sequence) -> Reading {
    mentioned_base(comment).map_or(Ok(()), |base| mention_base(base, record, sequence))
}

/// The base that a text gives in words.
pub fn mentioned_base(text: &str) -> Option<usize> {
    let text = text[..text.floor_char_boundary(REACH)].to_ascii_lowercase();
    let text = text.replace("zero", "0").replace("one-", "1-");
    find(&text).into_iter().find_map(|(_, digits, statement)| match statement {
        Statement::MentionedBase => digits.parse().ok(),
        _ => None,
    })
}

fn mention_base(base: usize, record: &Record, sequence: &mut Sequence) -> Reading {
    if !sequence.settings.wants_problem || sequence.settings.base.is_some() {
        return Ok(());
    }
    let has_numbers = sequence.seen.last.is_some_and(|(_, shape)| shape != Shape::Grid);
    if has_numbers && sequence.declared.base.unwrap_or(1) != base {
        return sequence.unread(record.span(), Kind::LateBase);
    }
    sequence.declared.base = Some(base);
    Ok(())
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
        || is_code(text)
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
        let statement = |before: &str, after: &str| Wording::new(before, digits, after).statement();
        let statement = match other {
            _ if is_in_list || at.end == REACH => None,
            Some(_) if words(before).chain(words(after)).next().is_none() => Some(Statement::Size),
            Some(_) => {
                statement(before, "").or(has_word(&text).then_some(Statement::MentionedSize))
            }
            // In `Solutions for n = 8: 92` the noun stands before the size.
            None if start > 0 && ends_size(before) => statement(
                &format!("{}:", text[..start].split_once(" for ").unwrap_or_default().0),
                after,
            )
            .or_else(|| statement(before, after)),
            None => statement(before, after),
        };
        if let Some(statement) = statement {
            // The name goes too, as a lone letter would count against a title.
            let name = before
                .trim_end_matches([' ', '=', ':'])
                .trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic());
            let rest = match statement {
                Statement::MentionedBase => {
                    after.trim_start_matches(['-', ' ']).trim_start_matches(char::is_alphabetic)
                }
                _ => after,
            };
            let end = text.len() - rest.len();
            found.push((
                std::mem::replace(&mut start, end) + name.len()..end,
                &whole[at],
                statement,
            ));
        }
    }
    found
}

/// `const int N = 20;` and `if (n == 0)` are the program, and not its output.
fn is_code(text: &str) -> bool {
    let is_type = |word: &str| matches!(word, "int" | "long" | "const" | "let" | "var");
    text.contains(" == ")
        || text.contains("n==")
        || text.split_once('=').is_some_and(|(name, _)| words(name).any(is_type))
            && text.trim_end().ends_with(';')
}

/// Whether these words only end the naming of a size and lead to a value, as `-queens:` and ` board is` do.
fn ends_size(text: &str) -> bool {
    let nouns =
        [":", "=", " is", " are"].iter().find_map(|verb| text.trim_end().strip_suffix(verb));
    let is_noun = |word| matches!(word, "queen" | "queens" | "board" | "problem" | "is" | "are");
    nouns.is_some_and(|nouns| !nouns.contains([',', ';']) && fields::real_words(nouns).all(is_noun))
}

/// The numbers of `Q(8) = 92`. Among other lines like it, it is an item of a placement, and does not come here.
fn formula(text: &str) -> Option<[&str; 2]> {
    let (size, rest) =
        text.strip_prefix(char::is_alphabetic)?.strip_prefix('(')?.split_once(')')?;
    let total = words(rest.trim_start().strip_prefix('=')?).next()?;
    (is_digits(size) && is_digits(total)).then_some([size, total])
}
