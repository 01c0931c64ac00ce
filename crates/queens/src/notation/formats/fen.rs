//! FEN, the positions of chess programs: `1Q2/3Q/Q3/2Q1 w - - 0 1`.

use crate::Square;
use crate::notation::reading::cells::{is_digits, range_of};
use crate::notation::reading::*;
use crate::notation::text::{self, Record};

pub fn opens(line: &str) -> bool {
    line.contains('/')
        && !line.starts_with(['#', '%', '/'])
        && text::comment(line).is_none()
        && words(line).any(is_position)
}

const PUNCTUATION: &str = " \t,;:=|\"'`[]()";

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol| PUNCTUATION.contains(symbol)).filter(|word| !word.is_empty())
}

/// Whether a word is meant as a position, even if a rank or two are wrong.
fn is_position(word: &str) -> bool {
    let ranks = word.split('/');
    let n = ranks.clone().count();
    let is_plain = |rank: &&str| {
        !rank.is_empty()
            && rank.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'Q' | b'q' | b'.'))
    };
    let has_queens = || word.contains(['Q', 'q']) && 2 * ranks.clone().filter(is_plain).count() > n;
    n > 1
        && !word.starts_with("./")
        && (has_queens() || n > 2 && ranks.clone().all(|rank| rank.parse() == Ok(n)))
}

pub fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading<bool> {
    let Some(piece) = lines.whole()? else { return Ok(false) };
    let records = records(&piece.text, piece.line);
    if records.is_empty() {
        lines.items.push_front(piece);
        return Ok(false);
    }
    text::read_all(records, sequence).map(|()| true)
}

/// Each position of a line, with the label before it and the fields after it.
pub fn records(text: &str, line: u64) -> Vec<Record> {
    let is_field = |word: &&str| {
        is_digits(word)
            || matches!(*word, "w" | "b")
            || word.chars().all(|symbol| "KQkq-".contains(symbol))
    };
    let unread = |text: &str| {
        Record::unread(Span::new(line, line, text), Kind::NotUnderstood { text: excerpt(text) })
    };
    let (mut records, mut rest) = (Vec::new(), text);
    while let Some(position) = words(rest).find(|word| is_position(word)) {
        let (before, after) =
            (&rest[..range_of(rest, position).start], &rest[range_of(rest, position).end..]);
        records.extend(
            (words(before).next().is_some() && !is_note(before) && !is_index(before))
                .then(|| unread(before)),
        );
        let label = words(before)
            .next()
            .map_or("", |first| before[range_of(before, first).start..].trim_end_matches('"'));
        let found = board(position, line)
            .map_or_else(|error| Found::Entry(EntryKind::Unread(error)), Found::Board);
        records.push(Record::of(Span::new(line, line, label), found));
        let has_fields = matches!(words(after).next(), Some("w" | "b"));
        let last_field =
            words(after).take(if has_fields { 6 } else { 0 }).take_while(is_field).last();
        rest = &after[last_field.map_or(0, |last| range_of(after, last).end)..];
    }
    records.extend(
        (!records.is_empty() && words(rest).next().is_some() && !is_note(rest))
            .then(|| unread(rest)),
    );
    records
}

fn is_note(text: &str) -> bool {
    !names::has(text, Name::Blocked)
        && text::is_title(text.trim_matches(|symbol| PUNCTUATION.contains(symbol)))
}

fn is_index(text: &str) -> bool {
    words(text).count() == 1
        && (text.ends_with('\t') || text.trim_end().ends_with([':', '.', ')', ',', '=']))
}

fn board(position: &str, line: u64) -> Reading<Board> {
    let ranks = position.trim_end_matches('/').split('/');
    let (n, mut queens) = (ranks.clone().count(), Vec::new());
    for (row, rank) in ranks.enumerate() {
        let (mut column, mut gap) = (0usize, 0usize);
        for byte in rank.bytes() {
            if byte.is_ascii_digit() {
                gap = gap.saturating_mul(10).saturating_add((byte - b'0').into());
                continue;
            }
            column = column.saturating_add(std::mem::take(&mut gap));
            match byte {
                b'Q' | b'q' => {
                    reserve(&mut queens, 1, line).map(|()| queens.push(Square::new(row, column)))?
                }
                b'.' => {}
                _ => return refuse(line, Kind::FenPiece { rank: excerpt(rank) }),
            }
            column = column.saturating_add(1);
        }
        if column.saturating_add(gap) != n {
            return refuse(line, Kind::FenWidth { rank: excerpt(rank), n });
        }
    }
    Ok(Board::of_squares(n, Shape::Other, queens))
}
