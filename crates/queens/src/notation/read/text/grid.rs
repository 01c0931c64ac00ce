//! Grids: n rows of n squares, perhaps with a frame, separators and coordinates.

use super::record::{Place, Record, Window};
use super::row::{self, BLANK, Row, is_rule, label_value, tally};
use super::symbols::{self, Legend};
use super::{lists, prose};
use crate::error::within_limit;
use crate::notation::format::MAX_GRID_SIZE;
use crate::notation::read::cells::{self, BRACKETS, is_digits, range_of, words};
use crate::notation::read::report::{
    EntryKind, Kind, ReadError, Reading, RemarkKind, Span, excerpt,
};
use crate::notation::read::sequence::Sequence;

/// A row in the window. `step` counts the rows and blank lines before it, and `paragraph` the breaks.
#[derive(Clone, Copy)]
struct Seen {
    at: usize,
    step: usize,
    paragraph: usize,
}

struct Grid {
    /// Where its rows are in the window.
    rows: Vec<usize>,
    /// The number of labels before the squares of each row.
    left: usize,
    is_numbered: bool,
    legend: Legend,
}

/// Takes a grid with the coordinates above and below it, or splits a record that holds several rows.
pub fn take(window: &mut Window, sequence: &mut Sequence) -> Reading<bool> {
    let ruler = lists::ruler(&window[0]);
    if window[0].row.is_none() && ruler.is_none() || ruler.is_some() && window[0].text.contains(':')
    {
        return Ok(split(window));
    }
    let from = usize::from(ruler.is_some());
    let fits = |grid: &Grid, window: &Window| {
        let is_apart = (0..grid.rows[0]).any(|at| window[at].is_blank());
        ruler.is_none_or(|width| {
            width == grid.rows.len() && !is_apart
                || grid.is_numbered && width.abs_diff(grid.rows.len()) <= 1
        })
    };
    let Some(grid) = find(window, from, sequence).ok().filter(|grid| fits(grid, window)) else {
        return Ok(split(window));
    };
    let (top, n) = (&window[grid.rows[0]], grid.rows.len());
    let rows: Vec<&Row> = grid.rows.iter().filter_map(|&at| window[at].row.as_ref()).collect();
    let board = grid.legend.board(&rows, grid.left, top.line)?;
    grid.legend.remarks.iter().for_each(|&kind| sequence.remark(top.line, kind));
    if window[0].list.is_some()
        && ruler.is_some()
        && !grid.is_numbered
        && board.queens().any(|queen| queen.row != queen.column)
    {
        sequence.remark(window[0].line, RemarkKind::ColumnNumbers);
    }
    let is_own_label = rows.get(1).is_none_or(|second| second.label.is_none())
        && window[grid.rows[n - 1]].label.is_empty();
    let mut span = if is_own_label {
        top.labelled(rows[0].label.as_deref().unwrap_or(""))
    } else {
        Span::new(top.line, 0, "")
    };
    span.last_line = window[grid.rows[n - 1]].last_line;
    for at in 0..=grid.rows[n - 1] {
        let record = window.pop();
        if at < grid.rows[0] && !record.is_blank() {
            sequence.note(
                record.span(),
                if at < from { EntryKind::Header } else { EntryKind::Separator },
            )?;
        }
    }
    let below = usize::from(
        window
            .get(0)
            .is_some_and(|next| is_rule(&next.text) || next.text.trim_start().starts_with("+--")),
    );
    let is_footer = |next: &Record| {
        lists::ruler(next) == Some(n) && (grid.is_numbered || !next.text.contains(char::is_numeric))
    };
    if window.get(below).is_some_and(is_footer) {
        (0..=below).for_each(|_| span.last_line = window.pop().last_line);
    }
    sequence.board(span, board).map(|()| true)
}

/// Takes rows that make no grid as unread, unless the first may be something else by itself.
pub fn take_broken(window: &mut Window, sequence: &mut Sequence) -> Reading<bool> {
    let front = &window[0];
    let is_list = |row: &Row| {
        row.cells.contains(|symbol| {
            row::class(symbol) == row::Class::Other
                && !symbol.is_alphabetic()
                && label_value(symbol).is_some()
        })
    };
    let Some(first) = front.row.as_ref().filter(|row| !row.is_filler && !is_list(row)) else {
        return Ok(false);
    };
    let (width, has_symbols) =
        (first.width, first.cells.contains(|symbol| !"01._- ".contains(symbol)));
    let is_word = first.is_packed && width < 4 && is_digits(&first.cells)
        || prose::is_title(&front.text)
        || prose::comment(&front.text).is_some();
    let is_ornament = !front.text.contains(char::is_alphanumeric);
    let next = window
        .get(1)
        .and_then(|next| next.row.as_ref())
        .filter(|next| !next.is_filler && !is_list(next));
    let is_alone = next.is_none_or(|next| next.width.abs_diff(width) > 2);
    if is_word && next.is_none_or(|next| next.width != width)
        || is_alone && (!has_symbols || is_ornament && width > 1)
        || width <= 2 && !has_symbols
    {
        return Ok(false);
    }
    let (error, mut span) = (find(window, 0, sequence).err().flatten(), window.pop().span());
    let mut rows = 1;
    while !is_alone
        && rows <= 2 * width
        && window.get(0).is_some_and(|next| next.row.as_ref().is_some_and(|row| !is_list(row)))
    {
        (span.last_line, rows) = (window.pop().last_line, rows + 1);
    }
    let error = error.unwrap_or_else(|| ReadError::at(span.line, Kind::NotSquare { rows, width }));
    sequence.note(span, EntryKind::Unread(error)).map(|()| true)
}

/// The grid that starts at `from` or after separators there. Failing that, it may know what is wrong.
fn find(window: &mut Window, from: usize, sequence: &Sequence) -> Result<Grid, Option<ReadError>> {
    let seen = look_ahead(window, from);
    let window = &*window;
    let row = |seen: &Seen| window[seen.at].row.as_ref().expect("only rows are seen");
    let start = *seen.first().ok_or(None)?;
    let mut block: Vec<Seen> =
        seen.iter().copied().take_while(|seen| seen.paragraph == start.paragraph).collect();
    let model = block.iter().map(row).find(|row| !row.is_filler).unwrap_or(row(&start));
    let (width, line) = (model.width, window[start.at].line);
    within_limit("the size of a grid", width.saturating_sub(2), MAX_GRID_SIZE)
        .map_err(|error| ReadError::at(line, error))?;
    block.retain(|seen| {
        !row(seen).is_filler || (row(seen).width, row(seen).is_packed) == (width, model.is_packed)
    });
    let full: Vec<Seen> =
        seen.iter().copied().filter(|seen| !row(seen).is_filler && !model.is_filler).collect();
    if model.is_filler && block.len() != width {
        return Err(None);
    }
    // A row of one symbol is a separator, unless the grid needs it as an empty or a blocked row.
    while block.len() > width
        && row(&block[0]).is_filler
        && (!row(&block[width]).is_filler
            || !model
                .cells
                .contains(&row(&block[0]).cells[..].chars().next().unwrap_or(BLANK).to_string()))
    {
        block.remove(0);
    }
    let mut fault = None;
    for (candidates, is_block) in [(&full, false), (&block, true)] {
        let alike = candidates.iter().take_while(|seen| row(seen).width == width).count();
        let height = candidates
            .iter()
            .take(alike)
            .take_while(|seen| seen.paragraph == start.paragraph)
            .count();
        for [left, right] in [[1, 1], [1, 0], [0, 1], [0, 0], [0, width.saturating_sub(height)]] {
            let Some(taken) = candidates[..alike].get(..width.saturating_sub(left + right)) else {
                continue;
            };
            // Most grids have no margins, which their first row shows.
            let has_margin =
                |symbol: Option<char>| symbol.is_some_and(|symbol| !matches!(symbol, '.' | 'Q'));
            if left > 0 && !has_margin(model.cells.chars().next())
                || right > 0 && !has_margin(model.cells.chars().next_back())
            {
                continue;
            }
            let rows: Vec<&Row> = taken.iter().map(row).collect();
            let is_even = taken
                .windows(3)
                .all(|three| three[1].step - three[0].step == three[2].step - three[1].step);
            let is_tall = left + right == 0
                && (width + 1..2 * width).contains(&height)
                && !row(&candidates[width]).is_filler;
            let is_single = rows.len() == 1 && is_lone_square(window, start.at, sequence);
            if rows.len() < 2 && !(is_single && width == 1) || !(is_block || is_even) || is_tall {
                continue;
            }
            let Some(is_numbered) = margins(&rows, left, right, sequence) else { continue };
            if right > 0 && !is_numbered && left == 0 && rows.len() != height {
                continue;
            }
            if right > 0
                && !is_numbered
                && left == 0
                && sequence.size() != Some(rows.len())
                && (sequence.size().is_some() || block.iter().any(|seen| row(seen).is_filler))
            {
                let error = ReadError::at(line, Kind::TrailingSeparators { n: rows.len(), width })
                    .wanting_size();
                fault = fault.or(is_block.then_some(error));
                continue;
            }
            match Legend::of(&rows, left, &sequence.settings) {
                Ok(legend) => {
                    let is_numbered = is_numbered || rows.iter().all(|row| row.label.is_some());
                    return Ok(Grid {
                        rows: taken.iter().map(|seen| seen.at).collect(),
                        left,
                        is_numbered,
                        legend,
                    });
                }
                Err(stray) => {
                    let holder = taken.iter().find(|seen| {
                        symbols::squares(row(seen), left, rows.len()).any(|symbol| symbol == stray)
                    });
                    fault = fault.or(holder.map(|seen| stray_error(&window[seen.at], stray)));
                }
            }
        }
    }
    let ragged = block.iter().find(|seen| row(seen).width != width);
    Err(fault.or(ragged.map(|seen| {
        ReadError::at(
            window[seen.at].line,
            Kind::RaggedRow { width: row(seen).width, above: width },
        )
    })))
}

/// The rows from `from`, as far as one grid could reach.
fn look_ahead(window: &mut Window, from: usize) -> Vec<Seen> {
    let (mut seen, mut step, mut paragraph, mut widest) = (Vec::new(), 0, 0, 2);
    for at in from.. {
        let Some(record) =
            window.get(at).filter(|record| record.place != Place::End && at < 4 * widest + 8)
        else {
            break;
        };
        match &record.row {
            _ if record.is_blank() => (step, paragraph) = (step + 1, paragraph + 1),
            _ if is_rule(&record.text) => {}
            Some(row) => {
                seen.push(Seen { at, step, paragraph });
                (step, widest) = (
                    step + 1,
                    if row.width > MAX_GRID_SIZE + 2 { 0 } else { widest.max(row.width) },
                );
            }
            None => break,
        }
    }
    seen
}

/// Whether the margins hold row numbers. `None` if they hold squares, and not a wall or blanks either.
fn margins(rows: &[&Row], left: usize, right: usize, sequence: &Sequence) -> Option<bool> {
    let side = |is_left: bool| {
        rows.iter().filter_map(move |row| {
            if is_left { row.cells.chars().next() } else { row.cells.chars().next_back() }
        })
    };
    let counts = |is_left| {
        let mut labels =
            side(is_left).map(label_value).collect::<Option<Vec<_>>>().unwrap_or_default();
        if !cells::counts_up(&labels) {
            labels.reverse();
        }
        cells::counts_up(&labels) && cells::highest(&labels) > 1
    };
    let wall = side(true).next().filter(|wall| {
        matches!(wall, '#' | '*') && rows.len() > 3 && !sequence.settings.wants_problem
    });
    let is_walled = |row: &&Row| {
        wall.is_some_and(|wall| {
            row.cells.starts_with(wall)
                && row.cells.ends_with(wall)
                && row.cells.matches(wall).count() == 2
        })
    };
    match [left, right] {
        [1, 1] if rows.iter().all(is_walled) => Some(false),
        [1, 1] => (counts(true) && side(true).eq(side(false))).then_some(true),
        [1, 0] => counts(true).then_some(true),
        [0, 1] if counts(false) => Some(true),
        _ => rows
            .iter()
            .all(|row| row.cells.chars().rev().take(right).all(|symbol| symbol == BLANK))
            .then_some(false),
    }
}

/// Whether one symbol is a board of one square, and not a row whose empty squares are spaces.
fn is_lone_square(window: &Window, at: usize, sequence: &Sequence) -> bool {
    let text = window[at].text.trim_matches(BRACKETS);
    let is_first = sequence.boards == 0 && matches!(text, "Q" | "q" | "o" | "O");
    at == 0
        && (is_first
            || text == "Q" && window[at].place != Place::Line
            || !is_digits(text) && sequence.expects_one_square())
}

fn stray_error(record: &Record, stray: char) -> ReadError {
    let word =
        words(&record.text).find(|word| word.contains(stray) || row::symbol(word) == Some(stray));
    ReadError::at(record.line, Kind::NotACell { text: excerpt(word.unwrap_or(&record.text)) })
}

/// Splits a record that holds several rows or lists, or the n × n squares of a grid in one run.
fn split(window: &mut Window) -> bool {
    let front = &window[0];
    if front.list.is_some() && front.row.is_none() || prose::comment(&front.text).is_some() {
        return false;
    }
    let (label, text) = cells::split_label(&front.text)
        .filter(|(label, _)| prose::is_label(label))
        .unwrap_or(("", &front.text));
    let by_separator = |separator: char| {
        let parts: Vec<&str> = text
            .split(separator)
            .map(|part| part.trim_matches([' ', '\n', ',', '|', ';']))
            .filter(|part| !part.is_empty())
            .collect();
        let (first, width) = (*parts.first()?, words(parts.first()?).count());
        let is_row = || Row::parse(first).is_some() && parts.len() >= width;
        let is_list = || {
            cells::list(first)
                .is_ok_and(|list| width > 3 && (separator == ';' || cells::is_permutation(&list)))
        };
        (parts.len() > 1
            && width > 2
            && parts.iter().all(|part| words(part).count() == width)
            && (is_row() || is_list()))
        .then_some(parts)
    };
    let by_word = || {
        let is_row = |word: &&str| {
            Row::parse(word).is_some_and(|row| {
                row.is_packed && row.width > 1 && (row.width > 3 || !is_digits(word))
            })
        };
        let parts: Vec<&str> = words(text).collect();
        let is_mixed = parts
            .iter()
            .any(|word| Row::parse(word).is_some_and(|row| !row.is_filler && row.is_mixed()));
        let is_pair = parts.len() == 2 && is_digits(parts[0]);
        (parts.len() > 1
            && parts.iter().all(is_row)
            && (is_mixed || front.place != Place::Line)
            && !is_pair)
            .then_some(parts)
    };
    let flat = || {
        let (row, all) = (front.row.as_ref()?, words(text).collect::<Vec<_>>());
        let (n, rest) = (row.width.isqrt(), row.width - tally(row.cells.chars())[0].1);
        let is_flat = n > 3
            && n * n == row.width
            && rest.abs_diff(n) <= 1
            && !text.trim().contains("   ")
            && all.len() == row.width;
        is_flat.then(|| {
            all.chunks(n)
                .map(|row| &text[range_of(text, row[0]).start..range_of(text, row[n - 1]).end])
                .collect()
        })
    };
    let parts = [';', '|', '\n', ',']
        .into_iter()
        .filter(|&separator| text.contains(separator))
        .find_map(by_separator)
        .or_else(by_word)
        .or_else(flat);
    let Some(parts) = parts else { return false };
    let (parts, label) = (parts.into_iter().map(String::from).collect(), label.to_owned());
    window.split(parts, &label);
    true
}
