//! A SAT solver's model of a [`Cnf`](crate::Cnf): its `c`, `s` and `v` lines, or the bare literals.

use crate::notation::read::model::*;
use crate::notation::read::source::Source;
use crate::{Quantity, Square};

pub fn opens(line: &str) -> bool {
    let words = Vec::from_iter(line.split_whitespace().take(6));
    let literals = words.strip_prefix(&["v"]).unwrap_or(&words);
    let variables = literals.iter().map(|word| word.trim_start_matches('-').parse().unwrap_or(9));
    match words[..] {
        ["s", "SATISFIABLE" | "UNSATISFIABLE"] | ["c"] => true,
        // A row of a grid may start with a `c` too.
        ["c", next, ..] => next.len() > 1 && !next.contains(['Q', '.']),
        _ => literals.len() > 3 && line.matches('-').count() > 1 && counts_up(variables),
    }
}

/// Reads models, and the comments around them.
pub fn read(source: &mut Source, settings: &Settings, sink: Sink) -> Reading {
    let (mut true_ones, mut variable, mut first) = (Vec::new(), 0, None);
    while let Some(next) = source.whole_line() {
        let (line, mut words) = (next.number, next.text.split_whitespace().peekable());
        let mut note = |kind| sink(line..=line, &next.text, Shape::Entry(kind));
        match (words.next_if(|word| word.parse::<i64>().is_err()), first) {
            (Some("c"), None) => note(EntryKind::Comment)?,
            (Some("s"), None) if next.text.contains("UNSAT") => note(EntryKind::Total(0))?,
            (Some("s" | "SAT"), None) => note(EntryKind::Header)?,
            (Some("v") | None, _) if words.peek().is_some() => {
                let start = *first.get_or_insert(line);
                while let Some(word) = words.next_if(|word| *word != "0") {
                    true_ones.extend((!word.starts_with('-')).then_some(variable));
                    variable += 1;
                    if word.strip_prefix('-').unwrap_or(word).parse() != Ok(variable) {
                        return refuse(line, Kind::BadLiteral { text: excerpt(word), variable });
                    }
                }
                limit(line, Quantity::Squares, variable, 30 * MAX_LISTED)?;
                if words.count() == 1 {
                    sink(start..=line, "", board(&true_ones, variable, settings.size))?;
                    (true_ones, variable, first) = (Vec::new(), 0, None);
                }
            }
            _ => break,
        }
        source.pop();
    }
    first.map_or(Ok(()), |line| refuse(line, Kind::EndsInValue))
}

/// Without a size it is the largest board whose rows each hold one queen, or that fits the variables.
fn board(true_ones: &[usize], variables: usize, size: Option<usize>) -> Shape {
    // A line of a board has fewer auxiliary variables than half its squares, and up to six has none.
    let fits = |n: &usize| variables == n * n || *n > 6 && (n * n..3 * n * n).contains(&variables);
    let indices = |n| true_ones.iter().take_while(move |&&at| at < n * n);
    let queens = |n| indices(n).map(move |at| Square::new(at / n, at % n));
    let is_full = |&n: &usize| queens(n).take(n + 1).map(|queen| queen.row).eq(0..n);
    let root = variables.isqrt();
    let shown = || (1..=root).rev().filter(fits).find(is_full);
    match size.or_else(shown).or((root * root == variables).then_some(root)) {
        Some(n) if fits(&n) => Shape::Board(n, queens(n).collect()),
        Some(n) => Shape::Unread(Kind::ModelOfOtherSize { variables, n }),
        None => Shape::Unread(Kind::ModelOfNoSize { variables }),
    }
}
