//! The Play view: what follows from a position, and a position from pasted text.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};

use queens::notation::{EntryKind, ReadError, Reader};
use queens::{Control, Language, Problem, Square};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::refusal::{Answer, Refusal, check_size};
use crate::replay::pair;

pub const MAX_SIZE: usize = 32;
/// With more rows to fill, the solutions are too many to list between two clicks.
const MAX_COUNTED_ROWS: usize = 14;

#[derive(Clone, Deserialize)]
pub struct Position {
    n: usize,
    /// In the order in which they were placed.
    #[serde(default)]
    queens: Vec<[usize; 2]>,
    #[serde(default)]
    blocked: Vec<[usize; 2]>,
}

impl Position {
    fn problem(&self) -> Answer<Problem> {
        check_size(self.n, MAX_SIZE, "Play")?;
        let mut problem = Problem::new(self.n)?;
        self.queens
            .iter()
            .try_for_each(|&[row, column]| problem.place(Square::new(row, column)))?;
        self.blocked
            .iter()
            .try_for_each(|&[row, column]| problem.block(Square::new(row, column)))?;
        Ok(problem)
    }
}

/// The number of solutions, and how many of them pass through each square.
pub fn counts(position: Position, control: &Control) -> Answer {
    let (problem, n) = (position.problem()?, position.n);
    let filled: BTreeSet<_> = problem.queens().map(|queen| queen.row).collect();
    if n - filled.len() > MAX_COUNTED_ROWS {
        return Ok(json!({"total": null, "rows": MAX_COUNTED_ROWS}));
    }
    let (mut total, mut through) = (0_u64, vec![vec![0_u64; n]; n]);
    queens::list(&problem, control, |solution| {
        total += 1;
        for (counts, column) in through.iter_mut().zip(solution.columns().flatten()) {
            counts[column] += 1;
        }
        Continue(())
    })?;
    Ok(json!({"total": total, "through": through}))
}

/// A solution or, failing that, the latest queen without which there would be one.
pub fn hint(position: Position, control: &Control) -> Answer {
    if let Some(solution) = queens::solve(&position.problem()?, control)? {
        return Ok(json!({"solution": solution.columns().collect::<Value>(), "remove": null}));
    }
    // With more queens than that, taking one away still leaves two in a row.
    let suspects = if position.queens.len() <= position.n + 1 { position.queens.len() } else { 0 };
    for index in (0..suspects).rev() {
        let mut without = position.clone();
        let queen = without.queens.remove(index);
        if queens::solve(&without.problem()?, control)?.is_some() {
            return Ok(json!({"solution": null, "remove": queen}));
        }
    }
    Ok(json!({"solution": null, "remove": null}))
}

#[derive(Deserialize)]
pub struct Pasted {
    text: String,
    /// The page's language. `zh` asks for the notes and any refusal in Chinese.
    #[serde(default)]
    lang: String,
}

/// The first board of the text as `check` reads it, with the blocked squares that `--board` sees.
pub fn read(pasted: Pasted, _: &Control) -> Answer {
    let language =
        if pasted.lang.starts_with("zh") { Language::Chinese } else { Language::English };
    let (text, mut reader) = (pasted.text.as_bytes(), Reader::new());
    let (mut first, mut more, mut fault) = (None, None, None);
    let read = reader.entries(text, |entry| {
        match entry.kind {
            EntryKind::Placement(placement) if first.is_none() => first = Some(placement),
            EntryKind::Placement(_) => more = more.or(Some(entry.line)),
            EntryKind::Invalid(error) | EntryKind::Unread(error) => _ = fault.get_or_insert(error),
            _ => {}
        }
        if more.is_some() { Break(()) } else { Continue(()) }
    });
    let (fault, words) = (fault.or(read.err()), |error: ReadError| error.in_language(language));
    let mut notes: Vec<_> =
        reader.remarks().iter().map(|remark| remark.kind.in_language(language)).collect();
    let problem = match (first, reader.problem(text)) {
        (Some(placement), Ok(problem)) if placement.queens().eq(problem.queens()) => problem,
        (Some(placement), _) => {
            notes.extend(
                fault
                    .map(words)
                    .into_iter()
                    .chain(more.map(|line| language.only_first_board(line))),
            );
            let mut problem = Problem::new(placement.size())?;
            placement.queens().try_for_each(|queen| problem.place(queen))?;
            problem
        }
        (None, Ok(problem)) => {
            notes =
                reader.remarks().iter().map(|remark| remark.kind.in_language(language)).collect();
            problem
        }
        (None, Err(error)) => return Err(Refusal::bad(words(fault.unwrap_or(error)))),
    };
    let n = problem.size();
    check_size(n, MAX_SIZE, "Play")?;
    let squares = (0..n * n).map(|index| Square::new(index / n, index % n));
    let blocked: Vec<_> = squares.filter(|&square| problem.forbids(square)).map(pair).collect();
    let queens: Vec<_> = problem.queens().map(pair).collect();
    Ok(json!({"n": n, "queens": queens, "blocked": blocked, "notes": notes}))
}
