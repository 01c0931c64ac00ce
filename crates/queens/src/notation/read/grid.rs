//! Rule 1: a grid is n rows of n marks, in a few symbols.

use super::model::*;
use super::row::{self, NUMBER, Row, Runs};
use super::source::{At, Source};
use super::symbols::{is_queen, is_usual};
use crate::Quantity;
use crate::error::within_limit;
use crate::notation::write::MAX_GRID_SIZE;

/// The most marks of a prompt or a row number that can pass for a part of the row.
const MAX_PREFIX: usize = 12;
/// So many rows alike are a grid, or else a broken one. Seeking one from each would take too long.
const MANY_ROWS: usize = 64;

/// A grid, or why rows that look like one are none, with its start and its end.
pub type Block = (At, Result<Grid, Kind>, At);

/// Rows as they follow each other, each with the number of blank lines above it.
struct Rows<'s, 'a> {
    source: &'s mut Source<'a>,
    settings: &'s Settings,
    blanks: bool,
    rows: Vec<(Row, usize)>,
}

/// The grid that starts with the first row from `from` on.
pub fn at(source: &mut Source, from: At, settings: &Settings) -> Option<Block> {
    let has_fields = from.offset == 0 && row::separator(&source.line(from.line)?.text).is_some();
    [false, true].into_iter().filter(|&blanks| has_fields || !blanks).find_map(|blanks| {
        let first = Row::at(source, from, settings, blanks)?;
        if let Some(n) = first.whole_grid().filter(|&n| is_grid(n, &first.runs, false)) {
            return Some((first.start, Ok(Grid { n, runs: first.runs }), first.end));
        }
        let mut rows = Rows { source, settings, blanks, rows: vec![(first, 0)] };
        rows.widest_grid(0).filter(|_| !rows.has_title())
    })
}

/// The rows from the first line on, if they are meant as a grid. `usual` are the last grid's symbols.
pub fn broken(source: &mut Source, settings: &Settings, usual: &str) -> Option<Block> {
    let first = Row::at(source, At::default(), settings, false).filter(|row| !row.is_rule())?;
    let (start, width) = (first.start, first.len);
    let mut rows = Rows { source, settings, blanks: false, rows: vec![(first, 0)] };
    let (mut symbols, mut height, mut end, mut ragged) = (String::new(), 0, start, None);
    while let Some((row, 0)) = rows.get(height).filter(|_| height <= MAX_GRID_SIZE) {
        let mut more = symbols.clone();
        let is_row = row.runs.iter().all(|run| run.0 != NUMBER && row::add(&mut more, run.0));
        if !is_row || row.len < 3 || more.chars().count() > 3 || row.is_rule() && row.len != width {
            break;
        }
        height += 1;
        let kind = || Kind::RaggedRow { row: height, width: row.len, first: width };
        (symbols, end, ragged) = (more, row.end, ragged.or((row.len != width).then(kind)));
    }
    let are_all = |known: &str| width > 3 && symbols.chars().all(|symbol| known.contains(symbol));
    let is_known = are_all(usual) || height > 1 && (symbols == "." || are_all("01"));
    let has_queen = width > 3 && symbols.contains(is_queen);
    let is_meant = (is_known || has_queen) && (symbols == "." || symbols.chars().count() > 1);
    let kind = ragged.unwrap_or(Kind::NotSquare { rows: height, width });
    let is_meant = is_meant || height > 2 && height.abs_diff(width) < 2;
    (is_meant && !rows.has_title()).then_some((start, Err(kind), end))
}

impl Rows<'_, '_> {
    fn get(&mut self, index: usize) -> Option<&(Row, usize)> {
        while self.rows.len() <= index {
            let next = self.after(self.rows.last()?.0.end)?;
            self.rows.push(next);
        }
        self.rows.get(index)
    }

    /// The row soon after one that ends at `end`, unless a queen or numbers stand between them.
    fn after(&mut self, end: At) -> Option<(Row, usize)> {
        let below = (end.line + 1..end.line + 5).map(|line| At { line, offset: 0 });
        for (lines, from) in [end].into_iter().chain(below).enumerate() {
            let row = Row::at(self.source, from, self.settings, self.blanks);
            let text = &self.source.line(from.line)?.text;
            let row = row.filter(|row| row.len > 0);
            let end = row.as_ref().map_or(text.len(), |row| row.start.offset);
            let between = text[from.offset..end].split('/').next()?;
            if between.matches(|own| is_queen(own) || own.is_numeric()).count() > 2 {
                return None;
            } else if let Some(row) = row {
                return Some((row, lines.saturating_sub(1)));
            }
        }
        None
    }

    /// The grid of size `n` whose first row has this index. A row is its last `n` marks.
    fn grid(&mut self, mut index: usize, n: usize) -> Option<Block> {
        let (start, mut end) = (self.get(index)?.0.start, At::default());
        let (mut runs, mut symbols, mut fronts, mut model) = (vec![], String::new(), vec![], None);
        for height in 0..n {
            let is_rule = |(row, _): &(Row, _)| height > 0 && row.is_rule() && row.len != n;
            index += usize::from(self.get(index).is_some_and(is_rule));
            let next = self.get(index).and_then(|(row, spacing)| {
                let [front, marks] = row.split(n)?;
                // Below the first, rows are spaced alike and have the same in front, apart from numbers.
                let words = front.iter().map(|run| run.0).filter(|mark| !mark.is_numeric());
                let own = (*spacing, (!front.is_empty()).then(|| String::from_iter(words)));
                let is_alike = height == 0 || *model.get_or_insert_with(|| own.clone()) == own;
                let is_row = height == 0 || n > 3 || row.len <= n + 1;
                let has_symbols = marks.iter().all(|run| row::add(&mut symbols, run.0));
                (is_alike && is_row && has_symbols).then_some((front, marks, row.end))
            });
            let Some((front, marks, last)) = next else {
                let kind = Kind::NotSquare { rows: height, width: n };
                return (height >= MANY_ROWS).then_some((start, Err(kind), end));
            };
            fronts.extend(front.last().map(|run| run.0));
            runs.extend(marks);
            (end, index) = (last, index + 1);
        }
        // One more symbol of the grid in front of a row is a column too many, unless rows are numbered.
        let below = fronts.get(1..).unwrap_or_default();
        let is_numbered = below.contains(&NUMBER) && !below.contains(&'0');
        let is_known = |mark| symbols.contains(mark) || self.settings.is_problem && is_usual(mark);
        let is_number = |mark: char| is_numbered && mark.is_numeric();
        let is_square = |&mark: &char| is_queen(mark) || is_known(mark) && !is_number(mark);
        let has_words =
            model.and_then(|own| own.1).is_some_and(|own| own.contains(char::is_alphabetic));
        let is_whole = !fronts.iter().any(is_square) && is_grid(n, &runs, has_words);
        is_whole.then_some((start, Ok(Grid { n, runs }), end))
    }

    fn widest_grid(&mut self, index: usize) -> Option<Block> {
        let (row, _) = self.get(index)?;
        let widest = row.tail();
        match within_limit(Quantity::GridSize, widest, MAX_GRID_SIZE) {
            Ok(()) => (2..=widest).rev().take(MAX_PREFIX + 1).find_map(|n| self.grid(index, n)),
            Err(error) => (row.count(NUMBER) == 0).then(|| (row.start, Err(error.into()), row.end)),
        }
    }

    /// Whether the first row is a rule or a title, such as `-- 1 --`, directly above a whole grid.
    fn has_title(&mut self) -> bool {
        let width = self.get(1).filter(|next| next.1 == 0).map_or(0, |next| next.0.len);
        let (first, _) = &self.rows[0];
        let [_, marks] = first.split(width.min(first.len)).unwrap_or_default();
        let is_plain = matches!(first.runs[..], [(mark, n)] if n != width || !".0".contains(mark));
        let is_rule = is_plain || first.is_rule();
        let lacks = |runs: &Runs, mark| mark != '1' && runs.iter().all(|run| run.0 != mark);
        let lacks = |runs: &Runs| is_rule || marks.iter().any(|own| lacks(runs, own.0));
        let below = (width > 0 && lacks(&self.rows[1].0.runs)).then(|| self.widest_grid(1));
        let Some(Some((start, Ok(grid), end))) = below else { return false };
        lacks(&grid.runs) && end.line < start.line + grid.n
    }
}

/// Whether a square of marks is a grid, and not text or lists that happen to look like one.
fn is_grid(n: usize, runs: &Runs, has_words: bool) -> bool {
    let marks = || runs.iter().map(|run| run.0);
    if marks().any(|mark| mark == NUMBER) {
        // The queens of a matrix may be the numbers of their rows.
        let queens = runs.iter().filter(|run| run.0 != '0').map(|run| run.1);
        return n > 3 && queens.sum::<usize>() <= n;
    }
    let has_words = has_words || runs.len() > 3 * n && marks().all(char::is_alphabetic);
    let is_matrix = n > 2 && marks().any(|mark| mark == '0');
    let is_small = || marks().all(is_usual) && marks().any(|mark| ".0*#".contains(mark));
    marks().any(is_queen) || is_matrix || !has_words && (n > 3 || is_small())
}
