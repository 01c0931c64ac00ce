//! The ways to name a square: a pair, a square of chess, or a template with an index such as `x[1]=2`.

use super::prose;
use super::record::{Place, Record};
use crate::notation::read::cells::{
    self, BRACKETS, SEPARATORS, digit_runs, is_digits, range_of, words,
};
use crate::notation::read::names::{self, Name};

#[derive(Clone, Default, PartialEq, Eq)]
pub enum Form {
    /// `1 2`, which may as well be a list.
    #[default]
    Bare,
    /// `(1, 2)`, or `[1, 2]` inside other brackets.
    Tuple,
    /// A rank and a file, both from 1.
    Chess,
    /// The text around the numbers, with `#` for each.
    Template(String),
}

/// The square that a record names, and how it does.
pub fn item(record: &Record) -> Option<(Form, [i64; 2])> {
    let numbers = digit_runs(&record.text).take(7).count();
    if record.list.is_some()
        || !(1..=6).contains(&numbers)
        || record.text.len() > 200
        || prose::comment(&record.text).is_some()
    {
        return None;
    }
    let text = record.text.trim_matches(SEPARATORS);
    let (label, last) = text.rsplit_once([':', ' ']).unwrap_or(("", text));
    if let Some(square) = chess(last).filter(|square| {
        square[1] <= square[0].max(8)
            && (label.is_empty()
                || label.contains(char::is_numeric)
                    && label.contains(':')
                    && prose::is_label(label))
    }) {
        return Some((Form::Chess, square));
    }
    if words(text).any(|word| word.len() > 3 && word.starts_with('0') && is_digits(word)) {
        // A row of a matrix, beside its number.
        return None;
    }
    let is_tuple = record.place == Place::Inside { is_tuple: true };
    if let Some((row, column)) = text.split_once(if is_tuple { " . " } else { " - " })
        && let [Some(row), Some(column)] = [row, column].map(cells::number)
    {
        return Some((Form::Template("# - #".into()), [row, column].map(i64::from)));
    } else if let Ok(list) = cells::list(text) {
        let pair = <[u32; 2]>::try_from(list)
            .ok()
            .filter(|pair| pair.iter().all(|&cell| cells::is_number(cell)))?;
        return Some((if is_tuple { Form::Tuple } else { Form::Bare }, pair.map(i64::from)));
    }
    let text = text.strip_suffix(".0").unwrap_or(text);
    let masked = prose::masked(text);
    let numbers: Vec<i64> =
        digit_runs(&masked).map(|run| cells::number(run).map(i64::from)).collect::<Option<_>>()?;
    let template = template(&masked);
    let is_named = || names::has(text, Name::Row) && names::has(text, Name::Column);
    let pair = match numbers[..] {
        [first, second] if record.row.is_none() || template.contains('=') || template == "q# #" => {
            [first, second]
        }
        [_, first, second] if is_named() && !template.ends_with("= #") => [first, second],
        [first, second, 1] if template.trim_end_matches(['#', '=', ' ']).ends_with(BRACKETS) => {
            [first, second]
        }
        _ => return None,
    };
    (masked == text).then(|| (Form::Template(template.clone()), ordered(&template, pair)))
}

/// The squares of a line that names several in one way.
pub fn items(text: &str, is_inside: bool) -> Option<(Form, Vec<[i64; 2]>)> {
    if let Some(squares) =
        words(text).map(chess).collect::<Option<Vec<_>>>().filter(|squares| squares.len() > 1)
    {
        // `Q1,Q2,Q3,Q4` is a header: its letter lies far off its board.
        let is_one_far_file =
            squares.iter().all(|square| square[1] == squares[0][1] && square[1] > square[0].max(8));
        return (!is_one_far_file).then_some((Form::Chess, squares));
    }
    let runs: Vec<&str> = digit_runs(text).collect();
    let number = |run: &&str| cells::number(run).map(i64::from);
    let numbers: Vec<i64> =
        runs.iter().map(number).collect::<Option<_>>().filter(|all: &Vec<_>| all.len() > 3)?;
    let gap = |at: usize| {
        text[range_of(text, runs[at]).end..range_of(text, runs[at + 1]).start]
            .replace([' ', '\t', '\n'], "")
    };
    let (before, after) =
        (&text[..range_of(text, runs[0]).start], &text[range_of(text, runs[runs.len() - 1]).end..]);
    let (before, after) = (
        before.replace([' ', '\t', '\n'], ""),
        after.trim_matches(SEPARATORS).trim_end_matches('.'),
    );
    let letter = |at: usize| format!("{}=", (b'a' + at.min(25) as u8) as char);
    if before.eq_ignore_ascii_case("a=")
        && after.is_empty()
        && (1..runs.len())
            .all(|at| gap(at - 1).trim_matches(SEPARATORS).eq_ignore_ascii_case(&letter(at)))
    {
        return Some((
            Form::Template(String::new()),
            (1..).zip(numbers).map(|(row, column)| [row, column]).collect(),
        ));
    }
    let (inner, outer) = (gap(0), gap(1));
    let is_regular = runs.len().is_multiple_of(2)
        && inner != outer
        && (2..runs.len() - 1).all(|at| gap(at) == *[&inner, &outer][at % 2]);
    let is_list = || {
        cells::list(text).is_ok()
            && (runs.len() < 6 || !matches!((&*inner, &*outer), (",", "" | ";") | ("", ";" | ",")))
    };
    // What stands before the first item and after the last is what stands between two.
    let ends_fit = outer.trim_matches(SEPARATORS).replace(SEPARATORS, "")
        == format!("{after}{before}").replace(SEPARATORS, "");
    let is_plain = !inner.contains(char::is_alphabetic) && !outer.contains(char::is_alphabetic);
    if !is_regular
        || !ends_fit
        || is_list()
        || is_plain && runs.len() < 6 && !is_inside && !outer.contains(BRACKETS)
        || inner == "."
    {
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

pub fn template(text: &str) -> String {
    let parts: Vec<&str> =
        text.trim_matches(SEPARATORS).split(|symbol: char| symbol.is_ascii_digit()).collect();
    let kept = parts
        .iter()
        .enumerate()
        .filter(|&(at, part)| !part.is_empty() || at == 0 || at + 1 == parts.len());
    words(&kept.map(|(_, part)| *part).collect::<Vec<_>>().join("#").replace(',', " , "))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The row and then the column, if the template names them the other way round.
fn ordered(template: &str, [first, second]: [i64; 2]) -> [i64; 2] {
    let is_second =
        |at: usize| template[..at].matches('#').count() > usize::from(!template.is_ascii());
    let is_swapped = match [Name::Row, Name::Column].map(|name| names::find(template, name)) {
        [Some(row), Some(column)] => column < row,
        [Some(row), None] => is_second(row),
        _ => false,
    };
    if is_swapped { [second, first] } else { [first, second] }
}

/// The rank and the file of `b4` or `Qb4`.
pub fn chess(word: &str) -> Option<[i64; 2]> {
    let after_piece = word.strip_prefix('Q').filter(|rest| rest.starts_with(char::is_alphabetic));
    let (file, rank) = after_piece.unwrap_or(word).split_at_checked(1)?;
    let file = file.bytes().next().filter(u8::is_ascii_alphabetic)? % 32;
    (is_digits(rank) && rank.len() <= 2).then_some([rank.parse().ok()?, file.into()])
}
