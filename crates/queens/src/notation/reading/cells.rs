//! Words, numbers, and the entries of a column list.

use super::{Kind, excerpt};
use crate::Placement;
use crate::board::MAX_SIZE;

/// A number up to [`MAX_SIZE`], or one of the two below. A list becomes a placement in place.
pub type Cell = u32;

pub const EMPTY: Cell = Placement::EMPTY;
/// Nothing between two separators.
pub const BLANK: Cell = EMPTY - 1;

pub const SEPARATORS: [char; 7] = [' ', '\t', '\n', ',', ';', '|', '&'];
pub const BRACKETS: [char; 6] = ['(', ')', '[', ']', '{', '}'];

pub fn is_number(cell: Cell) -> bool {
    cell < BLANK
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The words of a text, whatever separates them.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|symbol| SEPARATORS.contains(&symbol)).filter(|word| !word.is_empty())
}

/// The runs of digits in a text.
pub fn digit_runs(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|run| !run.is_empty())
}

/// Where `part`, which is a slice of `text`, starts and ends.
pub fn range_of(text: &str, part: &str) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The strongest separator in a text, if it has any but spaces.
pub fn separator(text: &str) -> Option<char> {
    [';', ',', '|', '&', '\t'].into_iter().find(|&separator| text.contains(separator))
}

/// What stands before and after an index such as `1.` or `1)`, or else the first colon or ` = `.
pub fn split_label(text: &str) -> Option<(&str, &str)> {
    let index = text.split_once(['.', ')']).filter(|(index, rest)| {
        let is_float =
            words(rest).next().is_some_and(|next| next.ends_with('.') && number(next).is_some());
        is_digits(index.trim_start()) && rest.starts_with([' ', '\t']) && !is_float
    });
    index.or_else(|| text.split_once(':')).or_else(|| text.split_once(" = "))
}

/// A whole number. NumPy and spreadsheets also write it as `2.`, `2.0` or `2.0e+00`.
pub fn number(word: &str) -> Option<Cell> {
    if is_digits(word) && word.len() < 10 {
        return word.parse().ok();
    }
    let whole = word.split_once('.').filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0'));
    let digits = whole.map_or(word, |(whole, _)| if whole == "-0" { "0" } else { whole });
    let number = match is_digits(digits) {
        true => digits.parse::<Cell>().ok().map(f64::from),
        false => Some(word).filter(|word| word.contains("e+") || word.contains("E+"))?.parse().ok(),
    };
    number
        .filter(|number| number.fract() == 0.0 && (0.0..=MAX_SIZE as f64).contains(number))
        .map(|number| number as Cell)
}

/// A column, or the sign of an empty row.
pub fn entry(word: &str) -> Option<Cell> {
    let is_empty = || {
        [".", "_", "-", "-1", "null", "none", "nil", "nan"]
            .iter()
            .any(|sign| sign.eq_ignore_ascii_case(word))
    };
    number(word).or_else(|| is_empty().then_some(EMPTY))
}

pub fn text(cell: Cell) -> String {
    if is_number(cell) { cell.to_string() } else { ".".into() }
}

/// Why a word is no entry.
pub fn fault(word: &str) -> Kind {
    let text = excerpt(word);
    match word.strip_prefix('-') {
        Some(digits) if is_digits(digits) => Kind::NegativeColumn { text },
        _ if is_digits(word) => Kind::TooLarge { text },
        _ => Kind::NotACell { text },
    }
}

/// The usual case, quickly: two or more plain numbers, with a space, a comma or both between them.
pub fn plain_numbers(text: &str) -> Option<Vec<Cell>> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    bytes.first().filter(|first| first.is_ascii_digit())?;
    let (mut cells, mut first_gap) = (Vec::with_capacity(bytes.len() / 2 + 1), None);
    while at < bytes.len() {
        let (start, mut number) = (at, 0u32);
        while let Some(digit @ 0..10) = bytes.get(at).map(|byte| byte.wrapping_sub(b'0')) {
            number = number.wrapping_mul(10).wrapping_add(digit.into());
            at += 1;
        }
        if !(1..10).contains(&(at - start)) {
            return None;
        }
        cells.push(number);
        let Some(&gap) = bytes.get(at) else { break };
        // Separators of two kinds may group the numbers in pairs or rows.
        if gap != *first_gap.get_or_insert(gap) || gap != b',' && gap != b' ' {
            return None;
        }
        at += 1;
        while bytes.get(at) == Some(&b' ') {
            at += 1;
        }
    }
    (cells.len() > 1).then_some(cells)
}

/// The entries of a list, or the first word that is none.
pub fn list(text: &str) -> Result<Vec<Cell>, &str> {
    let (separator, mut cells) = (separator(text).unwrap_or('\0'), Vec::new());
    for field in text.split(separator) {
        let before = cells.len();
        for word in words(field) {
            cells.push(entry(word).ok_or(word)?);
        }
        cells.extend((cells.len() == before).then_some(BLANK));
    }
    // Blanks at the ends are stray separators, unless blanks stand for the empty rows.
    let start = cells.iter().take_while(|&&cell| cell == BLANK).count();
    let end = cells.iter().rposition(|&cell| cell != BLANK).map_or(start, |last| last + 1);
    let (inner, is_framed) = (&cells[start..end], matches!(separator, '|' | '\t'));
    let needs_them =
        inner.contains(&BLANK) || start > 0 && !is_framed && highest(inner) > inner.len();
    if is_framed && (cells.contains(&0) || cells.contains(&EMPTY)) || !needs_them {
        cells.retain(|&cell| cell != BLANK);
    } else if separator == '|' && start > 0 && end < cells.len() {
        cells = cells[1..cells.len() - 1].to_vec();
    }
    Ok(cells)
}

pub fn highest(cells: &[Cell]) -> usize {
    cells.iter().fold(0, |top, &cell| if is_number(cell) { cell.max(top) } else { top }) as usize
}

/// Whether the cells are the numbers from 0 or from 1, each once.
pub fn is_permutation(cells: &[Cell]) -> bool {
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    counts_up(&sorted)
}

/// Whether the cells count up from 0 or from 1.
pub fn counts_up(cells: &[Cell]) -> bool {
    matches!(cells.first(), Some(&first @ 0..=1) if cells.iter().zip(first..).all(|(&cell, next)| cell == next))
}
