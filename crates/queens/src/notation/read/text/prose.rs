//! Lines with words in them. A title is known by its shape: it has a word, and few numbers, which
//! stand apart from each other.

use std::ops::Range;

use super::row::Row;
use crate::notation::read::cells::{self, BRACKETS, digit_runs, is_digits, range_of, words};
use crate::notation::read::names::{self, Name};
use crate::notation::read::numbers::{self, Form, Number};

/// What stands in for a date or a declaration, and so counts as a word, and for any other figure.
pub const WORD_MASK: &str = "w";
const FIGURE_MASK: &str = "~";
/// What sets a label or a note off from a list.
pub const BREAKS: [char; 9] = [':', '=', '>', '(', ')', '[', ']', '{', '}'];

/// The runs of two or more letters, and the Chinese words.
pub fn real_words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| word.len() > 1)
}

pub fn has_word(text: &str) -> bool {
    real_words(text).next().is_some()
}

/// The numbers and lone letters of a text, if it has some, and none as long as an answer.
pub fn short_items(text: &str) -> Option<String> {
    let items = text.split(|symbol: char| !symbol.is_alphanumeric());
    let items: Vec<&str> =
        items.filter(|item| item.len() == 1 || item.contains(char::is_numeric)).collect();
    (!items.is_empty() && digit_runs(text).all(|run| run.len() < 4) && masked(text) == text)
        .then(|| items.join(" ").replace(|symbol: char| !symbol.is_ascii(), " ").trim().into())
}

/// What follows the mark of a comment, if the line is one.
pub fn comment(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let after_hash = || {
        Some(text.strip_prefix('#')?.trim_start_matches('#'))
            .filter(|rest| rest.starts_with(' ') && (has_word(rest) || Row::parse(text).is_none()))
    };
    let after_sign = || {
        text.strip_prefix(['%', '$'])
            .filter(|rest| !rest.contains('$') && !rest.starts_with(char::is_numeric))
    };
    text.strip_prefix("//").or_else(after_sign).or_else(after_hash)
}

/// A line without the comment at its end, unless that holds an answer.
pub fn before_comment(text: &str) -> &str {
    let starts =
        [" # ", "\t# ", " //", "\t//", " % ", " <-"].iter().filter_map(|marker| text.find(marker));
    let start = starts
        .min()
        .filter(|&at| has_word(&text[at..]) && is_title(&text[at..]) && !has_run(&text[at..]));
    &text[..start.filter(|&at| !text[..at].trim().is_empty()).unwrap_or(text.len())]
}

pub fn has_run(text: &str) -> bool {
    digit_runs(&masked(text))
        .any(|run| numbers::is_run(run) && numbers::is_near_solution(run, run.len()))
}

/// The text with its dates, times, fractions and ranges masked, at the same length.
pub fn masked(text: &str) -> String {
    let mut masked = text.to_owned();
    for figure in text.split(|symbol: char| !symbol.is_ascii_digit() && !"-/.:".contains(symbol)) {
        let figure = figure.trim_matches(['-', '/', '.', ':']);
        let lengths: Vec<usize> = digit_runs(figure).take(5).map(str::len).collect();
        let after = &text[range_of(text, figure).end..];
        let unit =
            after.trim_start().split(|symbol: char| !symbol.is_alphabetic()).next().unwrap_or("");
        let mask = match lengths[..] {
            [] | [_] => continue,
            [4, 1..=2, 1..=2]
            | [1..=2, 1..=2, 4]
            | [2, 2, 2]
            | [1..=2, 2, 2]
            | [1..=2, 2, 2, _]
                if !figure.contains("..") =>
            {
                WORD_MASK
            }
            // In `Solution 1:10 2 4` the colon ends a label.
            [1..=2, 2]
                if figure.contains(':')
                    && !words(after)
                        .next()
                        .is_some_and(|next| is_digits(next) && next.len() < 4) =>
            {
                FIGURE_MASK
            }
            [_, _] | [_, _, _]
                if !figure.contains(['-', '/', ':'])
                    && (cells::number(figure).is_none()
                        || unit == "s"
                        || names::has(unit, Name::Measure)) =>
            {
                FIGURE_MASK
            }
            _ => continue,
        };
        // A list joined by dashes is no date, though its numbers may have two digits.
        if lengths.len() < 4 || figure.contains(':') && figure.contains('.') {
            masked.replace_range(range_of(text, figure), &mask.repeat(figure.len()));
        }
    }
    // The bounds in a prompt, such as `(4-20)` or `(n >= 4)`.
    for aside in
        text.split('(').skip(1).filter_map(|rest| rest.split_once(')')).map(|(aside, _)| aside)
    {
        if aside.contains(['-', '<', '>', '~'])
            && digit_runs(aside).count() <= 2
            && !aside.contains(',')
            && !aside.starts_with('-')
        {
            masked.replace_range(range_of(text, aside), &FIGURE_MASK.repeat(aside.len()));
        }
    }
    masked
}

pub fn is_year(word: &str) -> bool {
    matches!(word.parse(), Ok(1990..2100u32))
}

pub fn is_dated(text: &str) -> bool {
    masked(text) != text || digit_runs(text).any(is_year)
}

/// Whether it turns something on or off, as `toroidal: true` does.
pub fn is_switch(text: &str) -> bool {
    let value =
        text.split_once(':').map_or("", |(_, value)| value.trim_matches([' ', ',', ';', '}']));
    ["true", "false", "yes", "no", "on", "off"].iter().any(|word| word.eq_ignore_ascii_case(value))
}

pub fn is_title(text: &str) -> bool {
    let text = &masked(text);
    if is_numeral_title(text) {
        return true;
    }
    // Between two words, three numbers or letters are too many.
    let (mut small, mut adjacent, mut distinct, mut start) = (0, 0, Vec::new(), 0);
    for word in real_words(text).chain([&text[text.len()..]]) {
        let between = &text[start..range_of(text, word).start];
        let items =
            between.split(|symbol: char| !symbol.is_alphanumeric()).filter(|item| !item.is_empty());
        let items: Vec<&str> =
            items.filter(|item| !is_year(item) && !numbers::is_run(item)).take(3).collect();
        let numbers = digit_runs(between).filter(|run| run.len() < 3).count();
        let parts = || {
            words(between).filter(|part| is_digits(part.trim_start_matches(':')) && !is_year(part))
        };
        let is_cut_run = parts().count() == 2
            && parts().count() == digit_runs(between).count()
            && numbers::is_near_solution(between, numbers::digits(between).len());
        if is_cut_run
            || items.len() > 2
                && !(items.len() == 3 && numbers < 2 && between.contains(['=', '-', '.', '/']))
        {
            return false;
        }
        (small, adjacent, start) =
            (small + numbers, adjacent.max(numbers), range_of(text, word).end);
        if !word.is_empty() && distinct.len() < 50 && !distinct.contains(&word) {
            distinct.push(word);
        }
    }
    let starts_with_pair =
        words(text).take(2).filter(|word| is_digits(word) && word.len() < 3).count() == 2;
    let has_words =
        !distinct.is_empty() || text.contains(FIGURE_MASK) && digit_runs(text).all(is_year);
    has_words
        && adjacent < 4
        && distinct.len() + 3 >= 2 * small
        && !starts_with_pair
        && !text.trim_end().ends_with(": ?")
        && !holds_board(text)
}

/// A title without a word: `#1`, `1.`, `--- 1 ---`, `Q1`, `(a)` or `k = 3`.
fn is_numeral_title(text: &str) -> bool {
    let text = text.trim_matches([' ', '\t', ',', ';']);
    let core = text.trim_matches(['-', '*', '=', '#', ' ', '.', ':', '(', ')', '[', ']']);
    let (before, after) = text.split_once(core).unwrap_or_default();
    let is_framed =
        before.len() > 1 && before.chars().eq(after.chars().rev()) && !before.contains('.');
    let is_marked = before.trim_end() == "#" && after.len() < 2
        || matches!((before, after), ("", "." | ":" | ")") | ("(", ")") | ("[", "]"));
    let is_named = core.starts_with(char::is_uppercase)
        && is_digits(core.get(1..).unwrap_or(""))
        && core.len() < 4;
    let is_axes = words(text)
        .map(|word| word.len() == 1 && word.starts_with(char::is_alphabetic))
        .eq([true; 2])
        && !text.contains('Q');
    let is_setting = core.split_once(['=', ':']).is_some_and(|(name, value)| {
        name.trim().len() == 1 && name.starts_with(char::is_alphabetic) && is_digits(value.trim())
    });
    (is_digits(core) || core.len() == 1) && (is_framed || is_marked)
        || is_named
        || is_setting
        || is_axes
}

/// Whether a word is a row of a grid, or a list in letters or other numerals, or three are lone symbols.
fn holds_board(text: &str) -> bool {
    let is_letters = |word: &str| {
        let place = |letter: u8| u32::from(letter.to_ascii_lowercase()).wrapping_sub('a' as u32);
        let mut letters: Vec<u32> = word.bytes().map(place).collect();
        let is_list = word.len() > 3 && !cells::counts_up(&letters);
        letters.sort_unstable();
        letters.dedup();
        // A short word may well repeat one of these letters, as `dead` does.
        is_list
            && letters.len() + usize::from(word.len() > 5) >= word.len()
            && letters.iter().all(|&letter| (letter as usize) < word.len())
    };
    let symbols = || words(text).filter(|word| matches!(*word, "Q" | "." | "_" | "o" | "?"));
    let is_row = |word: &str| {
        let is_mixed = |row: Row| row.width > 3 && (row.is_mixed() || row.cells.contains('Q'));
        let is_figure = word.contains(FIGURE_MASK)
            || word.contains(char::is_numeric) && !word.contains(['Q', '.']);
        !is_figure
            && !word.contains("www")
            && (!has_word(word) || word.chars().all(char::is_alphabetic))
            && Row::parse(word).is_some_and(is_mixed)
    };
    let is_numeral = |symbol: char| {
        !symbol.is_ascii() && (symbol.is_numeric() || "一二三四五六七八九".contains(symbol))
    };
    let is_date = text.contains(['年', '〇']);
    !is_date
        && text
            .split(|symbol| !is_numeral(symbol) && symbol != ' ' && symbol != ',')
            .any(|run| run.matches(is_numeral).count() > 3)
        || words(text).any(|word| is_letters(word) || is_row(word.trim_end_matches(':')))
        || symbols().count() > 2 && symbols().any(|word| word != ".")
}

/// Whether a text may stand before an answer: a title, an index, a letter, or nothing but punctuation.
pub fn is_label(text: &str) -> bool {
    let text = cells::split_label(text)
        .filter(|(index, _)| is_digits(index.trim()))
        .map_or(text, |(_, rest)| rest);
    let is_login = text.get(1..).is_some_and(|rest| {
        text.starts_with(char::is_alphabetic) && is_digits(rest.trim_end_matches([':', ' ']))
    });
    let is_stray = !has_word(text) && text.contains(['?', '!', '~', '^']);
    let items =
        text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|item| !item.is_empty());
    (items.clone().nth(1).is_none() && !text.contains("..") && !text.contains(". .")
        || is_title(text))
        && (!has_run(text) || is_login)
        && !is_stray
}

/// The numbers in a line that the boards around it must judge.
pub fn numbers(text: &str, is_title: bool) -> Vec<Number> {
    let text = text.trim_matches(cells::SEPARATORS);
    if let Some(number) = last_number(text, is_title) {
        return vec![number];
    }
    let masked = masked(text);
    let are_runs = words(text).all(|word| is_digits(word) && (4..=9).contains(&word.len()));
    let number = |run| {
        let at = range_of(&masked, run);
        let form = if are_runs { Form::Lone } else { form(text, at.clone()) };
        Number { text: text[at].into(), form }
    };
    digit_runs(&masked).filter(|run| run.len() > 2 && (is_title || are_runs)).map(number).collect()
}

/// The last word of a line, if it is a number or has a slip in it, and all before it is its label.
fn last_number(text: &str, is_title: bool) -> Option<Number> {
    let last = words(text).next_back()?;
    let after_colon =
        last.split_once([':', '=']).filter(|(label, _)| label.contains(char::is_alphabetic));
    let data = after_colon.map_or(last, |(_, data)| data);
    let data = real_words(data).next().and_then(|word| data.strip_prefix(word)).unwrap_or(data);
    let (before, form) = (&text[..range_of(text, data).start], form(text, range_of(text, data)));
    let is_enclosed = data.starts_with(BRACKETS)
        && data.ends_with(BRACKETS)
        && data.len() > if data.starts_with('(') { 5 } else { 2 };
    let data = match data.strip_suffix('.') {
        _ if is_enclosed => data.trim_matches(BRACKETS),
        Some(run) if run.len() > 3 => run,
        _ => data,
    };
    let digits = numbers::digits(data).len();
    let is_answer = |word: &str| !has_word(word) && numbers::is_near_solution(word, digits);
    let is_list = !is_title
        && (digit_runs(before).count() > 1
            || has_word(before) && before.trim_end().ends_with(char::is_numeric));
    if !is_label(before) || is_list || words(before).any(is_answer) {
        return None;
    }
    let letters = data.chars().filter(|symbol| symbol.is_alphabetic()).count();
    let has_slip =
        digits > 2 && letters < 2 && data.len() <= 12 && (is_title || digit_runs(data).count() < 3);
    let form = match form {
        Form::Lone | Form::Labelled if is_digits(data) => form,
        _ if is_digits(data) && digits > 2 => form,
        _ if !has_slip => return None,
        Form::Measure => form,
        // A spreadsheet shortens a long run to `1.59E+07`.
        Form::Labelled if data.contains("E+") => form,
        _ if is_dated(data) || data.contains(['/', '%']) => Form::Figure,
        Form::Lone => Form::Last,
        _ => form,
    };
    Some(Number { text: data.into(), form })
}

/// How the number at `at` stands in its line.
fn form(text: &str, at: Range<usize>) -> Form {
    let (before, is_last) = (&text[..at.start], at.end == text.len());
    match before.trim_end_matches(' ').chars().next_back() {
        None if is_last => Form::Lone,
        _ if names::has(text, Name::Measure) => Form::Measure,
        Some(',') if before.ends_with(' ') && is_year(&text[at]) => Form::Last,
        Some(':') => Form::Labelled,
        Some('=' | ',' | ';' | '\t' | '|') if is_last => Form::Labelled,
        _ if is_last => Form::Last,
        _ => Form::Within,
    }
}
