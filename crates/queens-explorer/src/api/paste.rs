//! The Play view's Load: a position from pasted text.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use queens::notation::{EntryKind, ReadErrorKind, Reader};
use queens::{Language, Placement, Problem, Square};
use serde::Deserialize;
use serde_json::json;

use super::play::MAX_SIZE;
use crate::refusal::{Answer, Refusal, View, check_size};
use crate::replay::pair;

#[derive(Deserialize)]
pub struct Pasted {
    text: String,
}

/// The first board of the text as `check` reads it, with the blocked squares that `--board` sees.
///
/// A line that cannot be read refuses the whole text, as it may be a part of that board.
pub fn read(pasted: Pasted, language: Language) -> Answer {
    let (text, mut reader) = (pasted.text.as_bytes(), Reader::new());
    let (mut first, mut second_line, mut fault) = (None, None, None);
    let read = reader.entries(text, |entry| {
        match entry.kind {
            EntryKind::Placement(placement) if first.is_none() => {
                first = Some((placement, entry.line == entry.last_line))
            }
            EntryKind::Placement(_) => _ = second_line.get_or_insert(entry.line),
            EntryKind::Invalid(error) | EntryKind::Unread(error) => _ = fault.get_or_insert(error),
            _ => {}
        }
        Continue(())
    });
    let remarks = |reader: &Reader| {
        Vec::from_iter(reader.remarks().iter().map(|remark| remark.kind.in_language(language)))
    };
    let mut notes = remarks(&reader);
    let problem = match (first, reader.problem(text), fault.or(read.err())) {
        (Some((placement, _)), Ok(problem), _) if placement.queens().eq(problem.queens()) => {
            problem
        }
        (None, Ok(problem), _) => {
            notes = remarks(&reader);
            problem
        }
        (_, _, Some(error)) | (None, Err(error), None) => return Err(Refusal::Read(error)),
        // A matrix of numbered queens may as well be several lists.
        (Some(_), Err(error), None)
            if second_line.is_none()
                && matches!(error.kind, ReadErrorKind::SecondProblem { .. }) =>
        {
            return Err(Refusal::Read(error));
        }
        (Some((placement, is_one_line)), _, None) => {
            check_size(placement.size(), MAX_SIZE, View::Play)?;
            match second_line {
                Some(line) if is_one_line && !uses_each_column(&placement) => {
                    return Err(Refusal::SecondBoard { line });
                }
                line => notes.extend(line.map(|line| language.only_first_board(line))),
            }
            let mut problem = Problem::new(placement.size())?;
            placement.queens().try_for_each(|queen| problem.place(queen))?;
            problem
        }
    };
    let n = problem.size();
    check_size(n, MAX_SIZE, View::Play)?;
    let squares = (0..n * n).map(|index| Square::new(index / n, index % n));
    let blocked: Vec<_> = squares.filter(|&square| problem.forbids(square)).map(pair).collect();
    let queens: Vec<_> = problem.queens().map(pair).collect();
    Ok(json!({"n": n, "queens": queens, "blocked": blocked, "notes": notes}))
}

/// A list that does cannot be the first row of a matrix.
fn uses_each_column(placement: &Placement) -> bool {
    BTreeSet::from_iter(placement.columns().flatten()).len() == placement.size()
}
