//! The ways to name a square: a pair, a square of chess, or a template with an index such as `x[1]=2`.

use super::fields::{has_word, without_dates};
use super::prose;
use super::record::{Place, Record};
use crate::notation::reading::cells::{
    self, BRACKETS, SEPARATORS, digit_runs, is_digits, range_of, words,
};
use crate::notation::reading::numbers::is_run;
use crate::notation::reading::{Name, names};

/// The file before Q, since `Q1` alone on its line is a title.
const LAST_FILE: i64 = 16;

#[derive(Clone, PartialEq, Eq)]
pub enum Form {
    /// `1 2`, which may as well be a list.
    Bare,
    /// `(1, 2)`, or `[1, 2]` inside other brackets.
    Tuple,
    /// A rank and a file, both from 1.
    Chess,
    /// The text around the numbers, with `#` for each.
    Template(String),
}

/// The squares that one record names.
pub struct Items {
    pub form: Form,
    pub pairs: Vec<[i64; 2]>,
    /// What stands before them, if there are several.
    pub label: String,
    /// False for a square that is said to be empty, as by `x[1,2] = 0`.
    pub is_set: bool,
}

pub fn items(record: &Record) -> Option<Items> {
    let text = record.text.trim_matches(SEPARATORS);
    if record.list.is_some()
        || !text.contains(|symbol: char| symbol.is_ascii_digit())
        || prose::comment(text).is_some()
        || ["!=", "<>", "<=", ">=", " < ", "≠", "≤", "≥"].iter().any(|sign| text.contains(sign))
    {
        return None;
    }
    let after_word = text.split_once([' ', ',', '\t']).filter(|(label, _)| has_word(label));
    let labelled = [cells::split_label(text), after_word]
        .into_iter()
        .flatten()
        .filter(|(label, _)| prose::is_label(label));
    let several = |(label, data): (&str, &str)| {
        let (form, pairs) = several(data, record.place != Place::Line)?;
        Some(Items { form, pairs, label: label.into(), is_set: true })
    };
    one(text, record).or_else(|| [("", text)].into_iter().chain(labelled).find_map(several))
}

fn one(text: &str, record: &Record) -> Option<Items> {
    let item =
        |form, pair, is_set| Some(Items { form, pairs: vec![pair], label: String::new(), is_set });
    let text = text.strip_prefix("- ").filter(|pair| pair.contains(',')).unwrap_or(text);
    let (label, last) = text.rsplit_once([':', ' ']).unwrap_or(("", text));
    let is_numbered =
        || label.contains(char::is_numeric) && label.contains(':') && prose::is_label(label);
    let is_matrix_row = |word: &str| word.len() > 3 && word.starts_with('0') && is_digits(word);
    let is_square = |word: &&str| chess(word).is_some_and(|[_, file]| file <= LAST_FILE);
    let are_chess = !label.is_empty() && words(text).all(|word| chess(word).is_some())
        || words(text.rsplit(':').next().unwrap_or(text)).rev().take_while(is_square).count() > 1;
    if text.len() > 200
        || are_chess
        || words(text).any(is_matrix_row)
        || without_dates(text) != text
    {
        return None;
    } else if let Some(square) = chess(last)
        .filter(|[rank, file]| file <= rank.max(&LAST_FILE) && (label.is_empty() || is_numbered()))
    {
        return item(Form::Chess, square, true);
    }
    let is_tuple = record.place == Place::Inside { is_tuple: true };
    let is_joined = text.contains(if is_tuple { " . " } else { " - " }) && words(text).count() == 3;
    if let Some(list) = cells::list(text).ok().filter(|_| !is_joined) {
        let pair = <[u32; 2]>::try_from(list)
            .ok()
            .filter(|pair| pair.iter().all(|&cell| cells::is_number(cell)))?;
        return item(if is_tuple { Form::Tuple } else { Form::Bare }, pair.map(i64::from), true);
    }
    let text = text.strip_suffix(".0").unwrap_or(text);
    let (numbers, template) = (numbers(text)?, template(text));
    let variable = template.trim_end_matches(['#', '=', ' ']);
    let is_flag = variable.ends_with(BRACKETS) || variable.ends_with("_#_");
    let (pair, is_set) = match numbers[..] {
        _ if template.contains("#.#") => return None,
        [first, second]
            if record.row.is_none()
                || is_joined
                || template.contains('=')
                || matches!(&*template, "q# #" | "#-#") =>
        {
            ([first, second], true)
        }
        [first, second, flag @ 0..=1] if is_flag => ([first, second], flag == 1),
        [_, first, second] if names_both(text) && !template.ends_with("= #") => {
            ([first, second], true)
        }
        _ => return None,
    };
    item(Form::Template(template.clone()), ordered(&template, pair), is_set)
}

/// The squares of a text that names several in one way.
fn several(text: &str, is_inside: bool) -> Option<(Form, Vec<[i64; 2]>)> {
    if let Some(squares) =
        words(text).map(chess).collect::<Option<Vec<_>>>().filter(|all| all.len() > 1)
    {
        // `Q1,Q2,Q3,Q4` is a header: its letter lies far off its board.
        let is_header =
            squares.iter().all(|&[rank, file]| file == squares[0][1] && file > rank.max(8));
        return (!is_header).then_some((Form::Chess, squares));
    }
    let numbers = numbers(text).filter(|all| all.len() > 3)?;
    // What stands before, between and after the numbers.
    let ranges: Vec<_> = digit_runs(text).map(|run| range_of(text, run)).collect();
    let starts = [0].into_iter().chain(ranges.iter().map(|run| run.end));
    let ends = ranges.iter().map(|run| run.start).chain([text.len()]);
    let gaps: Vec<String> = starts
        .zip(ends)
        .map(|(start, end)| text[start..end].replace([' ', '\t', '\n'], ""))
        .collect();
    let [before, between @ .., after] = &gaps[..] else { return None };
    let (inner, outer, after) =
        (&between[0], &between[1], after.trim_matches(SEPARATORS).trim_end_matches('.'));
    let is_letter = |(gap, letter): (&String, char)| {
        gap.trim_matches(SEPARATORS).eq_ignore_ascii_case(&format!("{letter}="))
    };
    if after.is_empty() && gaps[..numbers.len()].iter().zip('a'..).all(is_letter) {
        return Some((
            Form::Template(String::new()),
            (1..).zip(numbers).map(<[i64; 2]>::from).collect(),
        ));
    }
    let is_regular =
        between.chunks(2).all(|two| two[0] == *inner && two.get(1).is_none_or(|gap| gap == outer))
            && numbers.len() % 2 == 0
            && outer.replace(SEPARATORS, "") == format!("{after}{before}").replace(SEPARATORS, "");
    let is_plain = !inner.contains(char::is_alphabetic) && !outer.contains(char::is_alphabetic);
    let is_list = cells::list(text).is_ok()
        && (numbers.len() < 6
            || !matches!((&**inner, &**outer), (",", "" | ";") | ("", ";" | ",")));
    let is_few = is_plain && numbers.len() < 6 && !is_inside && !outer.contains(BRACKETS);
    // `Solution 1: 2413 Solution 2: 3142` names no squares.
    let are_runs = has_word(outer) && digit_runs(text).skip(1).step_by(2).all(is_run);
    if !is_regular || are_runs || inner == outer || inner == "." || is_list || is_few {
        return None;
    }
    let template = format!("{before}#{inner}#{after}");
    let pairs = numbers.chunks(2).map(|pair| ordered(&template, [pair[0], pair[1]])).collect();
    Some((
        if is_plain && !inner.contains([':', '=', '>']) {
            Form::Tuple
        } else {
            Form::Template(template)
        },
        pairs,
    ))
}

fn numbers(text: &str) -> Option<Vec<i64>> {
    digit_runs(text).map(|run| cells::number(run).map(i64::from)).collect()
}

/// The text with `#` for each number, and one space between its words.
pub fn template(text: &str) -> String {
    let mut symbols: Vec<char> =
        text.chars().map(|symbol| if symbol.is_ascii_digit() { '#' } else { symbol }).collect();
    symbols.dedup_by(|one, other| [*one, *other] == ['#'; 2]);
    words(&String::from_iter(symbols)).collect::<Vec<_>>().join(" ")
}

pub fn names_both(text: &str) -> bool {
    names::has(text, Name::Row) && names::has(text, Name::Column)
}

/// The row and then the column, if the template names them the other way round.
fn ordered(template: &str, [first, second]: [i64; 2]) -> [i64; 2] {
    // Chinese puts the name after its number.
    let is_second =
        |at: usize| template[..at].matches('#').count() > usize::from(!template.is_ascii());
    match [Name::Row, Name::Column].map(|name| names::find(template, name)) {
        [Some(row), Some(column)] if column < row => [second, first],
        [Some(row), None] if is_second(row) => [second, first],
        _ => [first, second],
    }
}

/// The rank and the file of `b4` or `Qb4`.
pub fn chess(word: &str) -> Option<[i64; 2]> {
    let after_piece = word.strip_prefix('Q').filter(|rest| rest.starts_with(char::is_alphabetic));
    let (file, rank) = after_piece.unwrap_or(word).split_at_checked(1)?;
    let file = file.bytes().next().filter(u8::is_ascii_alphabetic)? % 32;
    (is_digits(rank) && rank.len() <= 2).then_some([rank.parse().ok()?, file.into()])
}
