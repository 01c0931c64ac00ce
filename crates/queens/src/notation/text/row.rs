//! One row of a grid, at a character a square.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::notation::reading::cells::{self, BRACKETS, digit_runs, is_digits, words};

/// Nothing between two separators.
pub const BLANK: char = ' ';
/// Numbers from 10, and words, take characters from the two planes for private use.
const NUMBERS: u32 = 0xf_0000;
const WORDS: u32 = 0x10_0000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Queen,
    /// A queen, unless it fills the board.
    Token,
    /// A queen where there is no other, and else a dark square.
    Solid,
    Star,
    Empty,
    Blocked,
    Other,
}

pub fn class(symbol: char) -> Class {
    match symbol {
        'Q' | 'q' => Class::Queen,
        'o' | 'O' | '1' => Class::Token,
        '*' => Class::Star,
        '#' | 'x' | 'X' | '❌' => Class::Blocked,
        _ if "._-+0 □☐▢◻⬜○☆◇口░".contains(symbol) => Class::Empty,
        _ if "@■◼⬛█▒▓●★◆▲".contains(symbol) => Class::Solid,
        _ => Class::Other,
    }
}

/// The one character that stands for a word as a square.
pub fn symbol(word: &str) -> Option<char> {
    let first = word.chars().next()?;
    let is = |name: &str| word.eq_ignore_ascii_case(name);
    match cells::entry(word) {
        _ if is("后") || is("皇") || is("皇后") || is("queen") => Some('Q'),
        _ if word.len() == first.len_utf8() => Some(first),
        Some(cells::EMPTY) => Some('.'),
        Some(number) => {
            char::from_digit(number, 10).or(char::from_u32(NUMBERS + number.min(0xfff0)))
        }
        None if is("true") || is("false") => Some(if is("true") { '1' } else { '0' }),
        None if !first.is_alphanumeric() && word.chars().all(|other| other == first) => Some(first),
        None if word.len() <= 12 && word.chars().all(char::is_alphabetic)
            || word.len() == 2 && word.bytes().all(|byte| byte.is_ascii_punctuation()) =>
        {
            let mut hasher = DefaultHasher::new();
            word.hash(&mut hasher);
            char::from_u32(WORDS + (hasher.finish() % 0xfff0) as u32)
        }
        None => None,
    }
}

/// The number of a row that this stands for: its value, or its place in the alphabet.
pub fn label_value(symbol: char) -> Option<u32> {
    let letter = || symbol.is_ascii_alphabetic().then_some(symbol as u32 % 32);
    symbol.to_digit(10).or_else(letter).or(Some(symbol as u32)
        .filter(|code| (NUMBERS..WORDS).contains(code))
        .map(|code| code - NUMBERS))
}

/// Each symbol and how often it occurs, the commonest first. It stops at a dozen.
pub fn tally(symbols: impl Iterator<Item = char>) -> Vec<(char, usize)> {
    let mut counts: Vec<(char, usize)> = Vec::new();
    for symbol in symbols {
        match counts.iter().position(|&(known, _)| known == symbol) {
            Some(at) => counts[at].1 += 1,
            None if counts.len() == 12 => break,
            None => counts.push((symbol, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

pub struct Row {
    pub cells: String,
    pub width: usize,
    pub is_packed: bool,
    /// The words before its colon.
    pub label: Option<String>,
    /// Whether it repeats one symbol that separators are made of.
    pub is_filler: bool,
}

impl Row {
    pub fn is_mixed(&self) -> bool {
        self.cells.chars().min() != self.cells.chars().max()
    }

    /// The `n` squares after `left` labels.
    pub fn squares(&self, left: usize, n: usize) -> &str {
        let mut rest = self.cells.chars();
        rest.by_ref().take(left).for_each(drop);
        rest.by_ref().rev().take(self.width - left - n).for_each(drop);
        rest.as_str()
    }

    /// The usual case, quickly: the commonest symbols, with a space between each two or with none.
    pub fn plain(text: &str) -> Option<Self> {
        let is_packed = text.as_bytes().get(1) != Some(&b' ');
        let step = if is_packed { 1 } else { 2 };
        let fits = |(at, byte): (usize, u8)| match byte {
            b'.' | b'Q' | b'o' | b'*' => at % step == 0,
            b'0' | b'1' => at % step == 0 && !is_packed,
            _ => byte == b' ' && at % step == 1,
        };
        let is_plain =
            text.len() > 6 && text.bytes().enumerate().all(fits) && text.contains(['Q', 'o', '1']);
        let cells: String =
            is_plain.then(|| text.bytes().step_by(step).map(char::from).collect())?;
        Some(Self { width: cells.len(), cells, is_packed, label: None, is_filler: false })
    }

    /// The row that a text is, if its symbols are the usual ones, or are few and repeat.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim_matches(' ');
        let labelled = cells::split_label(text).filter(|(label, _)| {
            label.contains(char::is_alphanumeric) && digit_runs(label).count() < 2
        });
        let (label, text) = labelled.map_or((None, text), |(label, rest)| {
            (Some(label.to_owned()), rest.trim_start_matches(' '))
        });
        let (cells, is_packed) = match text.contains(BRACKETS) {
            true => squares(&without_brackets(text))?,
            false => squares(text)?,
        };
        let (first, width) = (cells.chars().next()?, cells.chars().count());
        let is_ornament = !first.is_alphanumeric() && first != '.' && (first as u32) < NUMBERS
            || class(first) == Class::Blocked;
        let is_filler = label.is_none() && is_ornament && cells.chars().all(|other| other == first);
        let is_label = |symbol: char| !is_packed && width > 2 && label_value(symbol).is_some();
        let inner = cells.strip_prefix(is_label).unwrap_or(&cells);
        let inner = inner.strip_suffix(is_label).unwrap_or(inner);
        let is_row = is_filler
            || has_few_symbols(&cells, is_packed)
            || inner.len() > 1 && has_few_symbols(inner, is_packed);
        // `n = 10` and `#1` are no rows of a board of two.
        let is_number = is_packed && width <= 2 && (label.is_some() || text == "#1");
        (is_row && !is_number && (width > 1 || label.is_none())).then_some(Self {
            cells,
            width,
            is_packed,
            label,
            is_filler,
        })
    }
}

fn has_few_symbols(cells: &str, is_packed: bool) -> bool {
    let counts = tally(cells.chars());
    let others = || counts.iter().filter(|&&(symbol, _)| class(symbol) == Class::Other);
    let (width, top) = (counts.iter().map(|&(_, count)| count).sum::<usize>(), counts[0].1);
    let has_queen = counts.iter().any(|&(symbol, _)| class(symbol) == Class::Queen);
    let is_chequered =
        top > 1 && (has_queen && counts.len() <= 3 || !is_packed && counts.len() == 2);
    others().next().is_none()
        || width > 3 && others().count() <= 2 && (is_chequered || 10 * top > 6 * width)
}

/// `[Q][ ]` as `|Q| |`, and any other brackets left out.
fn without_brackets(text: &str) -> String {
    let is_boxed = text.matches('[').count() > 1 && text.ends_with(']') && !text.contains(',');
    let text = if is_boxed { text.replace('[', "|") + "|" } else { text.into() };
    text.replace(BRACKETS, "")
}

/// The symbol of each square, and whether they are one word with nothing else.
fn squares(text: &str) -> Option<(String, bool)> {
    // The light squares of the first are spaces, which would be lost. The second is a title.
    if text.contains("██") && text.contains("  ") || text.starts_with("No.") {
        return None;
    }
    let is_long = |word: &str| match symbol(word) {
        _ if is_digits(word) && word.len() > 1 => {
            word.len() > 3 && !text.contains(',') || words(text).count() == 1
        }
        Some(symbol) if word.len() > 1 && (symbol == '.' || symbol.is_alphanumeric()) => {
            word.starts_with("..")
        }
        _ => word.chars().nth(1).is_some(),
    };
    let packed = |word: &str| {
        if word.contains("皇后") { word.into() } else { word.replace(['后', '皇'], "Q") }
    };
    // A row without spaces may stand between its labels.
    let few: Vec<&str> = words(text).take(4).collect();
    if few.len() < 4 && few.iter().filter(|word| is_long(word)).count() == 1 {
        let cells = |&word: &&str| {
            if is_long(word) { Some(packed(word)) } else { symbol(word).map(String::from) }
        };
        return Some((few.iter().map(cells).collect::<Option<_>>()?, few.len() == 1));
    }
    let separator = cells::separator(text).unwrap_or('\0');
    let is_numbered = text.split('|').next().is_some_and(|first| is_digits(first.trim()));
    let unframed = text
        .strip_suffix('|')
        .and_then(|inner| inner.strip_prefix('|').or(is_numbered.then_some(inner)));
    let mut cells = String::new();
    for field in unframed.unwrap_or(text).split(separator) {
        let before = cells.len();
        for word in words(field) {
            cells.push(if separator == '|' && word == "_Q_" { 'Q' } else { symbol(word)? });
        }
        cells.extend((cells.len() == before && separator != '\0').then_some(BLANK));
    }
    // Where empty squares have a symbol, a blank is only a stray separator.
    if cells.contains(['0', '.', '-', '_', '□']) {
        cells = if matches!(separator, '\t' | '|') {
            cells.replace(BLANK, "")
        } else {
            cells.trim().into()
        };
    }
    Some((cells, false))
}

/// A line of a frame or of a table, such as `+---+`, `|:-:|` or `=====`.
pub fn is_rule(text: &str) -> bool {
    text.chars().all(|symbol| "+-=|:~^<>/\\_ \t,;▁▔".contains(symbol))
        && (text.contains(['=', ':', '~', '^', '<', '>', '/', '\\', '▁', '▔'])
            || text.matches('+').count() > 1
            || ["|--", "| --", "-- -", "-|-"].iter().any(|part| text.contains(part)))
}
