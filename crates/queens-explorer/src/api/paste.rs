//! The Play view's Load: a position from pasted text.

use queens::notation::Reader;
use queens::{Language, Square};
use serde::Deserialize;
use serde_json::json;

use super::play::MAX_SIZE;
use crate::refusal::{Answer, Refusal, View, check_size};
use crate::replay::pair;

#[derive(Deserialize)]
pub struct Pasted {
    text: String,
}

/// The problem in the text, exactly as `--board` reads it.
pub fn read(pasted: Pasted, language: Language) -> Answer {
    let mut reader = Reader::new();
    let problem = reader.problem(pasted.text.as_bytes()).map_err(Refusal::Read)?;
    let n = problem.size();
    check_size(n, MAX_SIZE, View::Play)?;
    let squares = (0..n * n).map(|index| Square::new(index / n, index % n));
    let blocked = Vec::from_iter(squares.filter(|&square| problem.forbids(square)).map(pair));
    let queens = Vec::from_iter(problem.queens().map(pair));
    let notes = Vec::from_iter(
        reader
            .remarks()
            .iter()
            .map(|remark| language.at_line(remark.line, remark.kind.in_language(language))),
    );
    Ok(json!({"n": n, "queens": queens, "blocked": blocked, "notes": notes}))
}
