//! What stands before every row of a grid and is no square, such as `> `, `[INFO] ` or `Row 3 `.

use super::prose;
use super::row::{Class, Row, class};
use crate::notation::format::MAX_GRID_SIZE;
use crate::notation::reading::cells::SEPARATORS;
use crate::notation::reading::*;

#[derive(Default)]
pub struct Prefixes {
    /// The lines before this have been searched, so a broken grid is not searched from each of its rows.
    next_line: u64,
}

impl Prefixes {
    /// Takes the prefix off the grid that the next line opens, if it opens one.
    pub fn strip(&mut self, lines: &mut Lines) {
        if let Some(line) = lines.get(0).map(|first| first.line)
            && line >= self.next_line
        {
            self.next_line = line + strip(lines) as u64;
        }
    }
}

/// Gives the most rows that it found with one prefix, whether or not they make a grid.
fn strip(lines: &mut Lines) -> usize {
    let mut longest = 0;
    for (prefix, n) in cuts(&lines[0].text) {
        let start_of_row = |piece: &Piece| {
            let rest = after(&prefix, &piece.text).filter(|_| piece.ends_line)?;
            (width(rest)? == n).then(|| piece.text.len() - rest.len())
        };
        let mut starts: Vec<usize> =
            (0..2 * n).map_while(|at| lines.get(at).and_then(start_of_row)).collect();
        // Rows that are too few for a second grid go with the first, which then is not square.
        if starts.len() == 2 * n {
            starts.truncate(n);
        }
        longest = longest.max(starts.len());
        // `Row 1` goes on to `Row 2`, whereas a first column of squares stays one.
        let is_column = || {
            let mut prefixes = lines.items.iter().zip(&starts).take(3);
            prefixes.all(|(piece, &start)| ends_in_square(&piece.text[..start]))
        };
        if starts.len() >= n && !is_column() {
            for (piece, start) in lines.items.iter_mut().zip(starts) {
                piece.text.drain(..start);
            }
            break;
        }
    }
    longest
}

/// Each way to cut a line into a prefix and a row, with the width of the row.
fn cuts(text: &str) -> Vec<(String, usize)> {
    let head = text.trim_end_matches(is_of_row).len();
    if head == 0 || text.len() < head + 4 || prose::comment(text).is_some() {
        return Vec::new();
    }
    // `INFO` and `Row 1` end in what could be a square.
    let word_ends = text[head..].match_indices([' ', '\t']).map(|(at, _)| head + at + 1).take(3);
    let own_end = Some(head).filter(|_| text[..head].ends_with(['>', ':', ']']));
    let cut = |at: usize| {
        let (prefix, row) = text.split_at(at);
        let n = width(row).filter(|n| (4..=MAX_GRID_SIZE).contains(n))?;
        let is_known = || Row::parse(text).is_some_and(|row| row.label.is_some() && row.width == n);
        let is_foreign = prefix.contains(|symbol: char| !is_of_row(symbol) && !symbol.is_numeric());
        (is_foreign && !is_known() && !names::has(prefix, Name::Blocked))
            .then(|| (prefix.to_owned(), n))
    };
    own_end.into_iter().chain(word_ends).filter_map(cut).collect()
}

/// The text after a prefix, whose numbers and padding may differ from row to row.
fn after<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    prefix.chars().try_fold(text, |rest, symbol| match symbol {
        '0'..='9' => Some(rest.trim_start_matches(|digit: char| digit.is_ascii_digit())),
        ' ' | '\t' => Some(rest.trim_start_matches([' ', '\t'])),
        _ => rest.strip_prefix(symbol),
    })
}

fn ends_in_square(prefix: &str) -> bool {
    let mut symbols = prefix.trim_end_matches(SEPARATORS).chars().rev();
    symbols.next().is_some_and(is_of_row) && !symbols.next().is_some_and(char::is_alphanumeric)
}

fn width(row: &str) -> Option<usize> {
    row.chars().all(is_of_row).then(|| Row::parse(row))?.map(|row| row.width)
}

fn is_of_row(symbol: char) -> bool {
    SEPARATORS.contains(&symbol) || class(symbol) != Class::Other
}
