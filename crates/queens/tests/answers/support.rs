//! Short ways to state what input must give.

use std::ops::ControlFlow;

use queens::marking::{Report, Task};
use queens::notation::{ReadError, Reader};
use queens::{Control, Placement, Problem, Square};

/// A task in the words of `check`, such as `6 first 3 total`.
pub fn task(words: &str) -> Task {
    let (mut task, mut words) = (Task::new(), words.split_whitespace());
    while let Some(word) = words.next() {
        match word {
            "all" => task.all = true,
            "total" => task.total = true,
            "unique" => task.unique = true,
            "partial" => task.partial = true,
            "first" => task.first = words.next().map(|count| count.parse().unwrap()),
            size => task.problem = Some(Problem::new(size.parse().unwrap()).unwrap()),
        }
    }
    task
}

pub fn mark(words: &str, input: &str) -> Report {
    task(words).mark(input.as_bytes(), &Control::new())
}

/// Every board, in order, whose queens pass `is_safe(upper row, its column, lower row, its column)`.
pub fn boards(n: usize, is_safe: &dyn Fn(usize, usize, usize, usize) -> bool) -> Vec<Vec<usize>> {
    (0..n).fold(vec![Vec::new()], |starts, row| {
        let all = starts.iter().flat_map(|start| (0..n).map(move |column| (start, column)));
        all.filter(|(start, column)| (0..row).all(|up| is_safe(up, start[up], row, *column)))
            .map(|(start, column)| [&start[..], &[column]].concat())
            .collect()
    })
}

pub fn is_safe(row: usize, column: usize, other_row: usize, other_column: usize) -> bool {
    ![0, row.abs_diff(other_row)].contains(&column.abs_diff(other_column))
}

pub fn solutions(n: usize) -> Vec<Vec<usize>> {
    boards(n, &is_safe)
}

pub fn is_solution(columns: &[usize]) -> bool {
    let is_placed = |row: usize| (0..row).all(|up| is_safe(up, columns[up], row, columns[row]));
    (0..columns.len()).all(|row| columns[row] < columns.len() && is_placed(row))
}

/// Column lists from 1, one to a line.
pub fn lists(boards: &[Vec<usize>]) -> String {
    let line =
        |board: &Vec<usize>| String::from_iter(board.iter().map(|at| format!("{} ", at + 1)));
    boards.iter().map(|board| line(board) + "\n").collect()
}

pub fn placements(
    mut reader: Reader,
    input: impl AsRef<[u8]>,
) -> Result<Vec<Placement>, ReadError> {
    let mut found = Vec::new();
    reader.placements(input.as_ref(), |placement, _| {
        found.push(placement);
        ControlFlow::Continue(())
    })?;
    Ok(found)
}

/// The placements as lists from 1, such as `2413 31.2`, or the error.
pub fn read_with(reader: Reader, input: impl AsRef<[u8]>) -> String {
    let entry =
        |column: Option<usize>| column.map_or(".".to_owned(), |column| (column + 1).to_string());
    let list = |placement: &Placement| placement.columns().map(entry).collect::<String>();
    match placements(reader, input) {
        Ok(found) => found.iter().map(list).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

/// The problem as a grid with `/` between its rows, or the error.
pub fn problem_with(mut reader: Reader, input: &str) -> String {
    let problem = match reader.problem(input.as_bytes()) {
        Ok(problem) => problem,
        Err(error) => return error.to_string(),
    };
    let symbol = |square| match problem.queens().any(|queen| queen == square) {
        true => 'Q',
        false if problem.forbids(square) => '#',
        false => '.',
    };
    let row = |row| (0..problem.size()).map(|column| symbol(Square::new(row, column))).collect();
    (0..problem.size()).map(row).collect::<Vec<String>>().join("/")
}

/// Fails with every input that does not give what is expected of it.
#[track_caller]
pub fn expect_all<'a>(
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
pub fn expect_placements<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    expect_all(cases, |input| read_with(Reader::new(), input));
}

#[track_caller]
pub fn expect_problems<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    expect_all(cases, |input| problem_with(Reader::new(), input));
}
