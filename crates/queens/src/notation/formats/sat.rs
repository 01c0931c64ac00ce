//! A SAT solver's model of a [`Cnf`](crate::Cnf): its `c`, `s` and `v` lines, or the bare literals.

use crate::notation::reading::*;
use crate::notation::text::Row;
use crate::{Quantity, Square};

pub fn opens(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().take(6).collect();
    let literals = words.strip_prefix(&["v"]).unwrap_or(&words);
    let is_model =
        literals.len() > 3 && literals.iter().filter(|word| word.starts_with('-')).count() > 1;
    match words[..] {
        ["s", "SATISFIABLE" | "UNSATISFIABLE"] | ["c"] => true,
        ["c", next, ..] => {
            next.len() > 1
                && [line, next]
                    .into_iter()
                    .filter_map(Row::parse)
                    .all(|row| !row.cells.contains(['Q', '.']))
        }
        _ => {
            is_model
                && literals.iter().zip(1..).all(|(word, variable)| {
                    word.parse::<i32>().is_ok_and(|literal| literal.unsigned_abs() == variable)
                })
        }
    }
}

/// Reads one model, and the comments around it.
pub fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading<bool> {
    let (first, mut model) = (lines[0].line, Model::default());
    while !model.has_ended
        && let Some(piece) = lines.whole()?
    {
        let mut words = piece.text.split_whitespace().peekable();
        match words.next_if(|word| word.parse::<i64>().is_err()) {
            Some("c") if model.span.is_none() => sequence.note(piece.span(), EntryKind::Comment)?,
            Some("c")
                if model.span.as_ref().is_some_and(|span| piece.line - span.last_line < 1000) => {}
            Some("s" | "SAT" | "UNSAT") if model.span.is_none() => {
                sequence.note(
                    piece.span(),
                    if piece.text.contains("UNSAT") {
                        EntryKind::Total(0)
                    } else {
                        EntryKind::Header
                    },
                )?;
            }
            Some("v") | None => words.try_for_each(|word| model.take(word, piece.line))?,
            Some(_) => {
                lines.items.push_front(piece);
                break;
            }
        }
    }
    if let Some(span) = model.span {
        let board = model.fault.map_or_else(
            || board(&model.true_ones, model.variables, span.line, sequence.size()),
            Err,
        );
        sequence.board_or_fault(span, board)?;
    }
    // A solver's statistics follow its model.
    while let Some(piece) =
        lines.pop_if(|piece| model.has_ended && piece.text.split(' ').next() == Some("c"))
    {
        sequence.note(piece.span(), EntryKind::Comment)?;
    }
    Ok(lines.get(0).is_none_or(|next| next.line > first))
}

#[derive(Default)]
struct Model {
    span: Option<Span>,
    true_ones: Vec<usize>,
    variables: usize,
    fault: Option<ReadError>,
    has_ended: bool,
}

impl Model {
    fn take(&mut self, word: &str, line: u64) -> Reading {
        self.span.get_or_insert_with(|| Span::new(line, line, "")).last_line = line;
        let (variable, literal) =
            (self.variables + 1, word.parse::<i64>().ok().filter(|_| !self.has_ended));
        if literal == Some(0) {
            self.has_ended = true;
            return Ok(());
        } else if literal == Some(variable as i64) {
            push_listed(&mut self.true_ones, self.variables, line)?;
        } else if literal != Some(-(variable as i64)) {
            self.fault.get_or_insert_with(|| {
                ReadError::at(line, Kind::BadLiteral { text: excerpt(word), variable })
            });
        }
        self.variables = variable;
        limit(line, Quantity::Squares, variable, 30 * MAX_LISTED)
    }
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
