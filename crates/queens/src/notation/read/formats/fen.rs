//! FEN, the positions of chess programs: `1Q2/3Q/Q3/2Q1 w - - 0 1`.

use crate::Square;
use crate::notation::read::board::{Board, Shape};
use crate::notation::read::cells::{is_digits, range_of};
use crate::notation::read::lines::Lines;
use crate::notation::read::report::{
    self, EntryKind, Kind, Reading, Span, excerpt, refuse, reserve,
};
use crate::notation::read::sequence::Sequence;
use crate::notation::read::text;

pub fn opens(line: &str) -> bool {
    line.contains('/') && !line.starts_with(['#', '%', '/']) && words(line).any(is_position)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol| " \t,;:=|\"'`[]()".contains(symbol)).filter(|word| !word.is_empty())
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
    n > 1 && (has_queens() || n > 2 && ranks.clone().all(|rank| rank.parse() == Ok(n)))
}

pub fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading<bool> {
    let Some(piece) = lines.next_whole()? else { return Ok(false) };
    let is_taken = take(&piece.text, piece.line, "", sequence)?;
    lines.returned.extend((!is_taken).then_some(piece));
    Ok(is_taken)
}

/// Takes each position of a line, with the label before it and the fields after it.
pub fn take(text: &str, line: u64, label: &str, sequence: &mut Sequence) -> Reading<bool> {
    let is_field = |word: &&str| {
        is_digits(word)
            || matches!(*word, "w" | "b")
            || word.chars().all(|symbol| "KQkq-".contains(symbol))
    };
    let (mut start, mut is_taken) = (0, false);
    for word in words(text).filter(|word| is_position(word)).chain([&text[text.len()..]]) {
        let between = &text[start..range_of(text, word).start];
        let has_fields =
            is_taken && words(between).next().is_some_and(|side| matches!(side, "w" | "b"));
        let fields =
            words(between).take(if has_fields { 6 } else { 0 }).take_while(is_field).count();
        let rest = words(between).nth(fields);
        let rest = rest.map_or("", |first| &between[range_of(between, first).start..]);
        let is_index = !word.is_empty()
            && words(rest).count() == 1
            && rest.trim_end().ends_with([':', '.', ')', ',', '='])
            || rest.ends_with('\t');
        if word.is_empty() && !is_taken {
            break;
        } else if !rest.is_empty() && !is_index && !text::is_title(rest) {
            sequence
                .unread(Span::new(line, line, rest), Kind::NotUnderstood { text: excerpt(rest) })?;
        }
        if !word.is_empty() {
            let span = Span {
                line,
                last_line: line,
                text: report::label(if rest.is_empty() {
                    label
                } else {
                    rest.trim_end_matches('"')
                }),
            };
            match board(word, line) {
                Ok(board) => sequence.board(span, board)?,
                Err(error) => sequence.note(span, EntryKind::Unread(error))?,
            }
        }
        (start, is_taken) = (range_of(text, word).end, true);
    }
    Ok(is_taken)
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
