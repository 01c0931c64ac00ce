//! A SAT solver's model of a [`Cnf`](crate::Cnf): its `c`, `s` and `v` lines, or the bare literals.

use crate::Square;
use crate::notation::read::board::{Board, Shape};
use crate::notation::read::lines::Lines;
use crate::notation::read::report::{
    EntryKind, Kind, ReadError, Reading, Span, excerpt, push_listed, refuse,
};
use crate::notation::read::sequence::Sequence;
use crate::notation::read::text::Row;

pub fn opens(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().take(6).collect();
    let literals = words.strip_prefix(&["v"]).unwrap_or(&words);
    let is_model =
        literals.len() > 3 && literals.iter().filter(|word| word.starts_with('-')).count() > 1;
    match words[..] {
        ["s", "SATISFIABLE" | "UNSATISFIABLE"] | ["c"] => true,
        ["c", next, ..] => {
            next.len() > 1 && Row::parse(line).is_none_or(|row| !row.cells.contains(['Q', '.']))
        }
        _ => {
            is_model
                && literals.iter().zip(1..).all(|(word, variable)| {
                    word.parse::<i32>().is_ok_and(|literal| literal.unsigned_abs() == variable)
                })
        }
    }
}

/// Reads one model, or the comments around it.
pub fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading<bool> {
    let (mut span, mut true_ones, mut variables, mut fault) =
        (Span::default(), Vec::new(), 0, None);
    let (mut is_taken, mut has_ended) = (false, false);
    while !has_ended && let Some(piece) = lines.next_whole()? {
        let (line, mut words) = (piece.line, piece.text.split_whitespace().peekable());
        let own = Span::new(line, line, &piece.text);
        match words.next_if(|word| word.parse::<i64>().is_err()) {
            Some("c") if span.line == 0 => sequence.note(own, EntryKind::Comment)?,
            Some("c") => {}
            Some("s" | "SAT" | "UNSAT") if span.line == 0 && piece.text.contains("UNSAT") => {
                sequence.note(own, EntryKind::Total(0))?
            }
            Some("s" | "SAT") if span.line == 0 => sequence.note(own, EntryKind::Header)?,
            Some("v") | None => {
                span = Span::new(
                    if span.line == 0 && words.peek().is_some() { line } else { span.line },
                    line,
                    "",
                );
                for word in words {
                    match word.parse::<i64>() {
                        Ok(0) if !has_ended => has_ended = true,
                        Ok(literal)
                            if literal.unsigned_abs() == variables as u64 + 1 && !has_ended =>
                        {
                            (literal > 0)
                                .then(|| push_listed(&mut true_ones, variables, line))
                                .transpose()?;
                            variables += 1;
                        }
                        _ => {
                            _ = fault.get_or_insert(ReadError::at(
                                line,
                                Kind::BadLiteral { text: excerpt(word), variable: variables + 1 },
                            ))
                        }
                    }
                }
            }
            Some(_) => {
                lines.returned.push(piece);
                break;
            }
        }
        is_taken = true;
    }
    if span.line > 0 {
        match fault.map_or_else(|| board(&true_ones, variables, span.line, sequence.size()), Err) {
            Ok(board) => sequence.board(span, board)?,
            Err(error) => sequence.note(span, EntryKind::Unread(error))?,
        }
    }
    // A solver's statistics follow its model.
    while has_ended && let Some(piece) = lines.next_whole()? {
        if piece.text.split(' ').next() != Some("c") {
            lines.returned.push(piece);
            break;
        }
        sequence.note(Span::new(piece.line, piece.line, &piece.text), EntryKind::Comment)?;
    }
    Ok(is_taken)
}

/// Without a size it is the largest board whose rows each hold one queen, or that fits the variables.
fn board(true_ones: &[usize], variables: usize, line: u64, size: Option<usize>) -> Reading<Board> {
    // A line of a board has fewer auxiliary variables than half its squares, and up to six has none.
    let fits = |n: &usize| variables == n * n || *n > 6 && (n * n..3 * n * n).contains(&variables);
    let queens = |n: usize| {
        true_ones
            .iter()
            .take_while(move |&&index| index < n * n)
            .map(move |index| Square::new(index / n, index % n))
    };
    let is_full = |&n: &usize| queens(n).take(n + 1).map(|queen| queen.row).eq(0..n);
    let sizes = || (1..=variables.isqrt()).rev().filter(fits);
    match size
        .or_else(|| sizes().find(is_full))
        .or_else(|| sizes().next().filter(|n| n * n == variables))
    {
        Some(n) if fits(&n) => Ok(Board::of_squares(n, Shape::Other, queens(n).collect())),
        Some(n) => refuse(line, Kind::ModelOfOtherSize { variables, n }),
        None => Err(ReadError::at(line, Kind::ModelOfNoSize { variables }).wanting_size()),
    }
}
