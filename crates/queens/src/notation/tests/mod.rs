mod accounting;
mod blocks;
mod declared;
mod refusals;
mod round_trips;
mod spellings;

use std::ops::ControlFlow;

use super::reading::cells;
use super::*;
use crate::Placement;

fn placements(mut reader: Reader, input: impl AsRef<[u8]>) -> Result<Vec<Placement>, ReadError> {
    let mut found = Vec::new();
    reader.placements(input.as_ref(), |placement, _| {
        found.push(placement);
        ControlFlow::Continue(())
    })?;
    Ok(found)
}

/// The placements as lists from 1, such as `2413 31.2`, or the error.
fn read_with(reader: Reader, input: impl AsRef<[u8]>) -> String {
    let entry =
        |column: Option<usize>| column.map_or(".".to_owned(), |column| (column + 1).to_string());
    let list = |placement: &Placement| placement.columns().map(entry).collect::<String>();
    match placements(reader, input) {
        Ok(found) => found.iter().map(list).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

/// The problem as a grid with `/` between its rows, or the error.
fn problem_with(mut reader: Reader, input: &str) -> String {
    let problem = match reader.problem(input.as_bytes()) {
        Ok(problem) => problem,
        Err(error) => return error.to_string(),
    };
    let symbol = |square| match problem.queens().any(|queen| queen == square) {
        true => 'Q',
        false if problem.forbids(square) => '#',
        false => '.',
    };
    let row =
        |row| (0..problem.size()).map(|column| symbol(crate::Square::new(row, column))).collect();
    (0..problem.size()).map(row).collect::<Vec<String>>().join("/")
}

/// Fails with every input that does not give what is expected of it.
#[track_caller]
fn expect_all<'a>(
    cases: impl IntoIterator<Item = (&'a str, &'a str)>,
    read: impl Fn(&str) -> String,
) {
    let wrong = |(input, expected): (&str, &str)| {
        let found = read(input);
        let is_message = expected.contains(|symbol: char| symbol.is_ascii_lowercase());
        let is_right = if is_message { found.contains(expected) } else { found == expected };
        (!is_right).then(|| format!("{input:?}\n  gave {found}\n  not  {expected}"))
    };
    let wrong: Vec<_> = cases.into_iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[track_caller]
fn expect_placements<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    expect_all(cases, |input| read_with(Reader::new(), input));
}

#[track_caller]
fn expect_problems<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    expect_all(cases, |input| problem_with(Reader::new(), input));
}
