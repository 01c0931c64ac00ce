//! A line as fields, each known by its shape alone.

use super::row::Row;
use crate::notation::reading::cells::{self, SEPARATORS, digit_runs, is_digits, range_of, words};
use crate::notation::reading::numbers::{is_run, is_year};

/// What sets a label or a note off from an answer.
pub const BREAKS: [char; 9] = [':', '=', '>', '(', ')', '[', ']', '{', '}'];
pub const TICKS: [char; 7] = ['✓', '✔', '✅', '√', '✗', '✘', '❌'];
const NUMERALS: [&str; 9] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    /// Two or more letters, a Chinese word, or a number with its unit.
    Word,
    Break,
    Number,
    /// A number with a fraction.
    Figure,
    /// Punctuation.
    Mark,
    /// Any other single thing: a letter, `b4`, `1/2`, or the sign of an empty row.
    Item,
    /// A row of a grid, or a whole list in letters or other numerals.
    Board,
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub text: &'a str,
    pub class: Class,
}

impl Field<'_> {
    /// Fields in a row that weigh four are data, as two numbers or four letters do.
    pub fn weight(&self) -> usize {
        match self.class {
            Class::Number if !is_year(self.text) => 2,
            Class::Item => 1 + small_numbers(self.text),
            Class::Board => 4,
            _ => 0,
        }
    }

    pub fn ends_data(&self) -> bool {
        matches!(self.class, Class::Word | Class::Break)
    }
}

/// The runs of two or more letters, and the Chinese words.
pub fn real_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| word.len() > 1)
}

pub fn has_word(text: &str) -> bool {
    real_words(text).next().is_some()
}

pub fn small_numbers(text: &str) -> usize {
    digit_runs(text).filter(|run| run.len() < 3).count()
}

pub fn fields(text: &str) -> Vec<Field<'_>> {
    let mut fields = Vec::new();
    for part in text.split_inclusive(BREAKS) {
        let inner = part.trim_end_matches(BREAKS);
        fields.extend(words(inner).map(|text| Field { text, class: class(text) }));
        fields.extend(
            (inner != part).then(|| Field { text: &part[inner.len()..], class: Class::Break }),
        );
    }
    // A dash beside a word sets it off, and in a line that opens with dashes they are an ornament.
    let is_ornament = text.starts_with("- -") && has_word(text);
    for at in 0..fields.len() {
        let is_word =
            |at: usize| fields.get(at).is_some_and(|next: &Field| next.class == Class::Word);
        let is_break = is_ornament || is_word(at.wrapping_sub(1)) || is_word(at + 1);
        if is_break && matches!(fields[at].text, "-" | "--") {
            fields[at].class = Class::Break;
        }
    }
    fields
}

fn class(field: &str) -> Class {
    let figure = field.trim_start_matches('v').trim_end_matches(['%', '.']);
    match cells::entry(field) {
        Some(cells::EMPTY) => Class::Item,
        Some(_) => Class::Number,
        _ if is_digits(field.strip_prefix('-').unwrap_or(field)) => Class::Number,
        _ if is_figure(figure) => Class::Figure,
        _ if hides_board(field) => Class::Board,
        _ if NUMERALS.iter().any(|numeral| numeral.eq_ignore_ascii_case(field)) => Class::Item,
        _ if has_word(field) || field.starts_with(TICKS) => Class::Word,
        _ if is_duration(field) => Class::Word,
        _ if field.contains(char::is_alphanumeric) || field == "?" => Class::Item,
        _ => Class::Mark,
    }
}

fn is_figure(text: &str) -> bool {
    let text =
        text.split_once("e-").filter(|(_, power)| is_digits(power)).map_or(text, |(text, _)| text);
    text.split('.').count() < 4 && text.split('.').all(is_digits)
}

/// `3s`, `0.25ms`, or the `0m0.012s` of a shell.
pub fn is_duration(field: &str) -> bool {
    let time = ["seconds", "secs", "sec", "s"]
        .iter()
        .find_map(|unit| field.trim_end_matches('.').strip_suffix(unit));
    let time = time.map(|time| time.trim_end_matches(['m', 'u', 'µ', 'n']));
    time.is_some_and(|time| time.splitn(2, 'm').all(is_figure))
}

fn hides_board(field: &str) -> bool {
    let is_numeral = |symbol: char| {
        !symbol.is_ascii() && (symbol.is_numeric() || "一二三四五六七八九".contains(symbol))
    };
    let places: Vec<u32> =
        field.bytes().map(|letter| u32::from(letter | 0x20).wrapping_sub(b'a'.into())).collect();
    let letters = (0..places.len().min(26) as u32).filter(|place| places.contains(place)).count();
    // A short word may well repeat one of the first letters, as `dead` does.
    let is_letters = letters > 3
        && letters + usize::from(places.len() > 5) >= places.len()
        && places.iter().all(|&place| place < places.len() as u32)
        && !cells::counts_up(&places);
    let is_row =
        |row: Row| row.width > 3 && !row.is_filler && (row.cells.contains('Q') || !has_word(field));
    let may_be_row =
        field.contains(['Q', 'o', 'O', 'x', 'X', '#', '*']) && !field.contains(char::is_numeric);
    is_letters
        || may_be_row && Row::parse(field).is_some_and(is_row)
        || !field.contains(['年', '〇'])
            && field.split(|symbol| !is_numeral(symbol)).any(|run| run.chars().count() > 3)
}

/// The text with its dates and times of day masked as words, at the same length.
pub fn without_dates(text: &str) -> String {
    let mut masked = text.to_owned();
    for figure in text.split(|symbol: char| !symbol.is_ascii_digit() && !"-/.:".contains(symbol)) {
        let figure = figure.trim_matches(['-', '/', '.', ':']);
        let lengths: Vec<usize> = digit_runs(figure).take(5).map(str::len).collect();
        let (at, after) = (range_of(text, figure), &text[range_of(text, figure).end..]);
        let next = after.trim_start_matches(SEPARATORS);
        let is_date = match lengths[..] {
            [1..=2] => after.starts_with(['月', '日']),
            [4] => after.starts_with('年'),
            [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4] | [1..=2, 2, 2] => !figure.contains(".."),
            [1..=2, 2, 2, _] => figure.contains(':') && figure.contains('.'),
            // In `Solution 1:10 2 4` the colon ends a label.
            [1..=2, 2] => {
                figure.contains(':')
                    && !words(next).next().is_some_and(|next| is_digits(next) && next.len() < 4)
            }
            _ => false,
        };
        // Logs give the milliseconds after a comma, as in `09:30:00,123`.
        let fraction = after.strip_prefix(',').and_then(|rest| rest.split([' ', ']']).next());
        let has_fraction = figure.matches(':').count() == 2
            && fraction.is_some_and(|digits| digits.len() == 3 && is_digits(digits));
        if is_date {
            mask(&mut masked, at.start..at.end + if has_fraction { 4 } else { 0 });
        }
    }
    masked
}

/// The text with paths and mail addresses masked as words, as their numbers are parts of names.
pub fn without_paths(text: String) -> String {
    if !text.contains(['/', '\\', '@']) {
        return text;
    }
    let is_path = |word: &&str| {
        let is_mail = word.split_once('@').is_some_and(|(_, host)| {
            host.contains('.') && host.ends_with(|symbol: char| symbol.is_ascii_alphabetic())
        });
        let names = word.split(['/', '\\']).filter(|part| has_word(part)).count();
        (is_mail || names > 2)
            && !digit_runs(word).any(|run| is_run(run) && !is_year(run) && run.len() > 5)
    };
    let mut masked = text.clone();
    words(&text).filter(is_path).for_each(|path| mask(&mut masked, range_of(&text, path)));
    masked
}

/// Makes a part of a text count as a word.
pub fn mask(text: &mut String, part: std::ops::Range<usize>) {
    text.replace_range(part.clone(), &"w".repeat(part.len()));
}
