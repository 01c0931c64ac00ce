//! The notations of chess: squares such as `b4 d3 a2 c1`, and FEN.

use std::ops::Range;

use super::model::*;
use super::token::PUNCTUATION;
use crate::Square;

/// On a line of many boards, seeking far for each would take too long.
const NEAR: usize = 200;

/// The words between punctuation, and where each stands.
fn words(text: &str, from: usize) -> impl Iterator<Item = (Range<usize>, &str)> + Clone {
    let is_between = |symbol| PUNCTUATION.contains(symbol) || ":=\"'`".contains(symbol);
    let placed = text[from..].split(is_between).scan(from, |start, word| {
        *start += word.len() + 1;
        Some((*start - word.len() - 1..*start - 1, word))
    });
    placed.filter(|(_, word)| !word.is_empty())
}

/// The rank and the file of `b4` or `Qb4`, from 1.
fn square(word: &str) -> Option<[u32; 2]> {
    match *word.as_bytes() {
        [b'Q', b'a'..=b'z', ..] => square(&word[1..]),
        [file, b'1'..=b'9'] | [file, b'1'..=b'2', b'0'..=b'9'] if file.is_ascii_alphabetic() => {
            Some([word[1..].parse().ok()?, u32::from(file.to_ascii_lowercase() - b'a') + 1])
        }
        _ => None,
    }
}

/// The first stretch of at least `fewest` squares from `from` on.
pub fn squares(text: &str, from: usize, fewest: usize) -> Option<(Range<usize>, Squares)> {
    let (mut range, mut squares) = (0..0, Vec::new());
    for (place, word) in words(text, from) {
        // A new bracket starts a new board, and `Q1=2` names no file.
        let is_new = || text[range.end..place.start].contains(['[', '(', ':']);
        let is_name = text[place.end..].starts_with([':', '=']);
        match square(word).filter(|_| !(is_name || squares.len() >= fewest && is_new())) {
            Some(square) => {
                range = if squares.is_empty() { place } else { range.start..place.end };
                squares.push(square);
            }
            None if squares.len() >= fewest || place.start > from + NEAR => break,
            None => squares.clear(),
        }
    }
    (squares.len() >= fewest).then_some((range, Squares { is_chess: true, ..Squares::of(squares) }))
}

/// The first position of FEN from `from` on, with the fields after it.
pub fn position(text: &str, from: usize) -> Option<(Range<usize>, Shape)> {
    memchr::memchr(b'/', &text.as_bytes()[from..])?;
    let (mut range, position) = words(text, from).take(NEAR).find(|(_, word)| is_position(word))?;
    // Whose move it is, and what may follow that.
    let is_field = |field: &str| field.chars().all(|own| "wbKQkq-0123456789".contains(own));
    let fields = words(text, range.end).take(5).take_while(|(_, field)| is_field(field));
    if fields.clone().next().is_some_and(|(_, side)| side == "w" || side == "b") {
        range.end = fields.last()?.0.end;
    }
    Some((range, board(position).unwrap_or_else(Shape::Unread)))
}

/// Whether a word is meant as a position, even if a rank or two are wrong.
fn is_position(word: &str) -> bool {
    let (ranks, n) = (word.split('/'), word.split('/').count());
    let is_plain = |rank: &&str| rank.bytes().all(|byte| b"0123456789Qq.".contains(&byte));
    let has_queens = word.contains(['Q', 'q']) && 2 * ranks.clone().filter(is_plain).count() > n;
    let is_empty = n > 2 && ranks.clone().all(|rank| rank.parse() == Ok(n));
    n > 1 && !word.starts_with("./") && (has_queens || is_empty)
}

fn board(position: &str) -> Result<Shape, Kind> {
    let ranks = position.trim_end_matches('/').split('/');
    let (n, mut queens) = (ranks.clone().count(), Vec::new());
    for (row, rank) in ranks.enumerate() {
        let mut column = 0usize;
        for part in rank.split_inclusive(|symbol: char| !symbol.is_ascii_digit()) {
            let gap = part.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
            column += gap.parse().unwrap_or(gap.len() * n).min(n + 1);
            match &part[gap.len()..] {
                "" => continue,
                "Q" | "q" => queens.push(Square::new(row, column)),
                "." => {}
                _ => return Err(Kind::FenPiece { rank: excerpt(rank) }),
            }
            column += 1;
        }
        if column != n {
            return Err(Kind::FenWidth { rank: excerpt(rank), n });
        }
    }
    Ok(Shape::Board(n, queens))
}
