//! Grids: n rows of n squares, perhaps with a frame, separators and coordinates.

use super::lists::{is_letters, ruler};
use super::prose;
use super::record::{Place, Record, Records};
use super::row::{self, BLANK, Row, is_rule, label_value, tally};
use super::symbols::Legend;
use crate::Quantity;
use crate::notation::format::MAX_GRID_SIZE;
use crate::notation::reading::cells::{BRACKETS, is_digits, range_of, words};
use crate::notation::reading::*;

/// A row, and its place among the records.
#[derive(Clone, Copy)]
struct Seen<'a> {
    at: usize,
    /// The rows and blank lines before it, and the blank lines alone.
    step: usize,
    blanks: usize,
    row: &'a Row,
}

struct Grid {
    board: Board,
    span: Span,
    /// Where its first and last rows are among the records.
    first: usize,
    last: usize,
    is_numbered: bool,
    remarks: Vec<RemarkKind>,
}

/// Takes a grid with the coordinates above and below it, or splits a record that holds several rows.
pub fn take(records: &mut Records, sequence: &mut Sequence) -> Reading<bool> {
    let header = ruler(&records[0]).filter(|_| !records[0].text.contains(':'));
    let from = usize::from(header.is_some());
    let found = if records[0].row.is_some() || header.is_some() {
        find(records, from, sequence).ok()
    } else {
        None
    };
    let fits = |grid: &Grid, width: usize| {
        let is_apart = (0..grid.first).any(|at| records[at].is_blank());
        width == grid.board.n && !is_apart || grid.is_numbered && width.abs_diff(grid.board.n) <= 1
    };
    let Some(mut grid) = found.filter(|grid| header.is_none_or(|width| fits(grid, width))) else {
        return Ok(split(records));
    };
    let marks_blocks = sequence.settings.wants_problem
        && names::has(&grid.span.text, Name::Blocked)
        && grid.board.queens().next().is_some();
    if marks_blocks {
        return refuse(grid.span.line, Kind::Unused { text: grid.span.text });
    }
    grid.remarks.iter().for_each(|&kind| sequence.remark(grid.span.line, kind));
    let may_be_answer = header.is_some() && records[0].list.is_some() && !grid.is_numbered;
    if may_be_answer && grid.board.queens().any(|queen| queen.row != queen.column) {
        sequence.remark(records[0].line, RemarkKind::ColumnNumbers);
    }
    for (at, record) in records
        .items
        .drain(..=grid.last)
        .enumerate()
        .take(grid.first)
        .filter(|(_, record)| !record.is_blank())
    {
        match at < from {
            true => sequence.note(record.span(), EntryKind::Header)?,
            false => separator(&record, Some(grid.board.n), sequence)?,
        }
    }
    let below = usize::from(records.get(0).is_some_and(|next| is_rule(&next.text)));
    let is_footer =
        |next: &Record| ruler(next) == Some(grid.board.n) && (grid.is_numbered || is_letters(next));
    if records.get(below).is_some_and(is_footer) {
        grid.span.last_line = records[below].last_line;
        records.items.drain(..=below);
    }
    sequence.board(grid.span, grid.board).map(|()| true)
}

/// Takes a separator beside a grid of size `n`. In a problem it may be one blocked row too many.
pub fn separator(record: &Record, n: Option<usize>, sequence: &mut Sequence) -> Reading {
    let is_blocked = |row: &Row| row.cells.starts_with(['#', '*']) && Some(row.width) == n;
    match sequence.settings.wants_problem && record.row.as_ref().is_some_and(is_blocked) {
        true => sequence.unread(record.span(), Kind::Unused { text: excerpt(&record.text) }),
        false => sequence.note(record.span(), EntryKind::Separator),
    }
}

/// Takes rows that make no grid as unread, unless the first may be something else by itself.
pub fn take_broken(records: &mut Records, sequence: &mut Sequence) -> Reading<bool> {
    let is_number = |symbol: char| {
        !symbol.is_alphabetic() && label_value(symbol).is_some_and(|value| value > 1)
    };
    let is_row =
        |record: &Record| record.row.as_ref().is_some_and(|row| !row.cells.contains(is_number));
    let width_of = |record: &Record| {
        record.row.as_ref().filter(|row| !row.is_filler && is_row(record)).map(|row| row.width)
    };
    let Some(width) = width_of(&records[0]) else { return Ok(false) };
    let (next, text) = (records.get(1).and_then(width_of), &records[0].text);
    let has_symbols = records[0]
        .row
        .as_ref()
        .is_some_and(|row| row.cells.contains(|symbol| !"01._- ".contains(symbol)));
    let is_word = width < 4 && is_digits(text.trim())
        || prose::is_title(text)
        || prose::comment(text).is_some();
    let is_alone = next.is_none_or(|next| next.abs_diff(width) > 2);
    let is_ornament = width > 1 && !text.contains(char::is_alphanumeric);
    if is_word && next != Some(width)
        || is_alone && is_ornament
        || !has_symbols && (is_alone || width <= 2)
    {
        return Ok(false);
    }
    let (mut span, error, mut rows) =
        (records[0].span(), find(records, 0, sequence).err().flatten(), 0);
    while let Some(row) =
        records.pop_if(|next| rows == 0 || !is_alone && rows <= 2 * width && is_row(next))
    {
        (span.last_line, rows) = (row.last_line, rows + 1);
    }
    let error = error.unwrap_or_else(|| ReadError::at(span.line, Kind::NotSquare { rows, width }));
    sequence.note(span, EntryKind::Unread(error)).map(|()| true)
}

/// The grid that starts at `from` or after separators there. Failing that, it may know what is wrong.
fn find(
    records: &mut Records,
    from: usize,
    sequence: &Sequence,
) -> Result<Grid, Option<ReadError>> {
    let end = look_ahead(records, from);
    let (records, seen) = (&*records, seen(records, from..end));
    let start = *seen.first().ok_or(None)?;
    let mut block: Vec<Seen> =
        seen.iter().copied().take_while(|seen| seen.blanks == start.blanks).collect();
    let model = block.iter().map(|seen| seen.row).find(|row| !row.is_filler).unwrap_or(start.row);
    let (width, line) = (model.width, records[start.at].line);
    limit(line, Quantity::GridSize, width.saturating_sub(2), MAX_GRID_SIZE)?;
    // A row of one symbol is a separator, unless the grid needs it as an empty or a blocked row.
    block.retain(|Seen { row, .. }| {
        !row.is_filler || (row.width, row.is_packed) == (width, model.is_packed)
    });
    let is_foreign = |row: &Row| !model.cells.contains(|symbol| row.cells.starts_with(symbol));
    while block.len() > width
        && block[0].row.is_filler
        && (!block[width].row.is_filler || is_foreign(block[0].row))
    {
        block.remove(0);
    }
    if model.is_filler && block.len() != width {
        return Err(None);
    }
    let full: Vec<Seen> =
        seen.iter().copied().filter(|seen| !seen.row.is_filler && !model.is_filler).collect();
    let mut fault = None;
    for (candidates, is_block) in [(&full, false), (&block, true)] {
        let is_alike = |seen: &&Seen| {
            seen.row.width == width && (width > 2 || seen.row.is_packed == model.is_packed)
        };
        let alike = &candidates[..candidates.iter().take_while(is_alike).count()];
        let height = alike.iter().take_while(|seen| seen.blanks == start.blanks).count();
        for [left, right] in [[1, 1], [1, 0], [0, 1], [0, 0], [0, width.saturating_sub(height)]] {
            let n = width.saturating_sub(left + right);
            let is_tall = n == width && (n + 1..2 * n).contains(&height) && !alike[n].row.is_filler;
            let is_even = |taken: &[Seen]| {
                taken.windows(3).all(|three| 2 * three[1].step == three[0].step + three[2].step)
            };
            let Some(taken) =
                alike.get(..n).filter(|&taken| !is_tall && (is_block || is_even(taken)))
            else {
                continue;
            };
            let is_enough =
                n > 1 || width == 1 && n == 1 && start.at == 0 && is_lone_square(records, sequence);
            let Some(is_numbered) = margins(taken, left, right, sequence).filter(|_| is_enough)
            else {
                continue;
            };
            // Blanks after the squares are stray separators, or else the rows of blanks below are missing.
            if right > 0
                && left == 0
                && !is_numbered
                && (n != height
                    || sequence
                        .size()
                        .map_or(block.iter().any(|seen| seen.row.is_filler), |size| size != n))
            {
                let error =
                    ReadError::at(line, Kind::TrailingSeparators { n, width }).wanting_size();
                fault = fault.or((is_block && n == height).then_some(error));
                continue;
            }
            match grid(records, taken, left, is_numbered, sequence) {
                Ok(grid) => return Ok(grid),
                Err(error) => fault = fault.or(Some(error)),
            }
        }
    }
    let ragged = block.iter().find(|seen| seen.row.width != width);
    Err(fault.or(ragged.map(|seen| {
        ReadError::at(
            records[seen.at].line,
            Kind::RaggedRow { width: seen.row.width, above: width },
        )
    })))
}

/// The grid of these rows, each after `left` labels.
fn grid(
    records: &Records,
    taken: &[Seen],
    left: usize,
    is_numbered: bool,
    sequence: &Sequence,
) -> Reading<Grid> {
    let (n, first, last) = (taken.len(), taken[0].at, taken[taken.len() - 1].at);
    let rows: Vec<&str> = taken.iter().map(|seen| seen.row.squares(left, n)).collect();
    let legend = Legend::of(&rows, &sequence.settings).map_err(|stray| {
        let record =
            &records[taken[rows.iter().position(|row| row.contains(stray)).unwrap_or(0)].at];
        let word = words(&record.text)
            .find(|word| word.contains(stray) || row::symbol(word) == Some(stray));
        ReadError::at(record.line, Kind::NotACell { text: excerpt(word.unwrap_or(&record.text)) })
    })?;
    let has_row_labels = n > 1 && (taken[1].row.label.is_some() || !records[last].label.is_empty());
    let own = records[first].labelled(taken[0].row.label.as_deref().unwrap_or(""));
    let span = Span {
        last_line: records[last].last_line,
        text: if has_row_labels { String::new() } else { own.text },
        ..own
    };
    let is_numbered = is_numbered || taken.iter().all(|seen| seen.row.label.is_some());
    Ok(Grid {
        board: legend.board(&rows, span.line)?,
        span,
        first,
        last,
        is_numbered,
        remarks: legend.remarks,
    })
}

/// Reads on from `from` as far as one grid could reach, and gives the end.
fn look_ahead(records: &mut Records, from: usize) -> usize {
    let (mut end, mut widest) = (from, 2);
    // A judge's file has the next size, or its last 0, right under a grid.
    let has_digits = records.get(from).is_some_and(|first| first.text.contains(char::is_numeric));
    let is_size = |at, record: &Record| at > from && !has_digits && is_digits(record.text.trim());
    while let Some(record) =
        records.get(end).filter(|record| record.place != Place::End && end < 4 * widest + 8)
        && !is_size(end, record)
        && (record.row.is_some() || record.is_blank() || is_rule(&record.text))
    {
        let width = record.row.as_ref().map_or(0, |row| row.width);
        (end, widest) = (end + 1, if width > MAX_GRID_SIZE + 2 { 0 } else { widest.max(width) });
    }
    end
}

fn seen<'a>(records: &'a Records, range: std::ops::Range<usize>) -> Vec<Seen<'a>> {
    let (mut seen, mut blanks) = (Vec::new(), 0);
    for at in range {
        match &records[at].row {
            _ if records[at].is_blank() => blanks += 1,
            Some(row) if !is_rule(&records[at].text) => {
                seen.push(Seen { at, step: seen.len() + blanks, blanks, row })
            }
            _ => {}
        }
    }
    seen
}

/// Whether the margins hold row numbers. `None` if they hold squares, and not a wall or blanks either.
fn margins(rows: &[Seen], left: usize, right: usize, sequence: &Sequence) -> Option<bool> {
    let cells = || rows.iter().map(|seen| &seen.row.cells);
    let side = |is_left: bool| {
        cells().filter_map(
            move |row| if is_left { row.chars().next() } else { row.chars().next_back() },
        )
    };
    let counts = |is_left| {
        let labels: Vec<u32> =
            side(is_left).map(label_value).collect::<Option<_>>().unwrap_or_default();
        let reversed = || labels.iter().rev().copied().collect::<Vec<_>>();
        cells::highest(&labels) > 1 && (cells::counts_up(&labels) || cells::counts_up(&reversed()))
    };
    let is_wall = |wall: char| {
        cells().all(|row| {
            row.starts_with(wall) && row.ends_with(wall) && row.matches(wall).count() == 2
        })
    };
    match [left, right] {
        [1, 1]
            if rows.len() > 3
                && !sequence.settings.wants_problem
                && (is_wall('#') || is_wall('*')) =>
        {
            Some(false)
        }
        [1, 1] => (counts(true) && side(true).eq(side(false))).then_some(true),
        [1, 0] => counts(true).then_some(true),
        [0, 1] if counts(false) => Some(true),
        _ => cells()
            .all(|row| row.chars().rev().take(right).all(|symbol| symbol == BLANK))
            .then_some(false),
    }
}

/// Whether one symbol is a board of one square, and not a row whose empty squares are spaces.
fn is_lone_square(records: &Records, sequence: &Sequence) -> bool {
    let (record, is_first) = (&records[0], sequence.seen.boards == 0);
    let text = record.text.trim_matches(BRACKETS);
    let is_only = is_first && sequence.settings.wants_problem && records.items.len() == 1;
    matches!(text, "Q" | "q" | "o" | "O")
        && (is_first || text != record.text || record.place != Place::Line)
        || !is_digits(text) && (sequence.expects_one_square() || is_only && !text.contains('-'))
}

/// Splits a record that holds several rows or lists, or the n × n squares of a grid in one run.
fn split(records: &mut Records) -> bool {
    let front = &records[0];
    if front.list.is_some() && front.row.is_none() || prose::comment(&front.text).is_some() {
        return false;
    }
    let (label, text) = cells::split_label(&front.text)
        .filter(|(label, _)| prose::is_label(label))
        .unwrap_or(("", &front.text));
    let by_separator = |separator: char| {
        let parts = text.split(separator).map(|part| part.trim_matches([' ', '\n', ',', '|', ';']));
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        let width = words(parts.get(1)?).count();
        let is_row = || parts.len() >= width && Row::parse(parts[0]).is_some();
        let is_list = || {
            width > 3
                && cells::list(parts[0])
                    .is_ok_and(|list| separator == ';' || cells::is_permutation(&list))
        };
        (width > 2
            && parts.iter().all(|part| words(part).count() == width)
            && (is_row() || is_list()))
        .then_some(parts)
    };
    let by_word = || {
        let row = |word| {
            Row::parse(word)
                .filter(|row| row.is_packed && row.width > if is_digits(word) { 3 } else { 1 })
        };
        let (parts, rows): (Vec<&str>, Vec<Row>) =
            words(text).map(|word| Some((word, row(word)?))).collect::<Option<_>>()?;
        let is_board =
            front.place != Place::Line || rows.iter().any(|row| !row.is_filler && row.is_mixed());
        (is_board && parts.len() > if is_digits(parts.first()?) { 2 } else { 1 }).then_some(parts)
    };
    let flat = || {
        let (row, all) = (front.row.as_ref()?, words(text).collect::<Vec<_>>());
        let (n, rest) = (row.width.isqrt(), row.width - tally(row.cells.chars())[0].1);
        let is_flat = n > 3
            && [row.width, all.len()] == [n * n; 2]
            && rest.abs_diff(n) <= 1
            && !text.trim().contains("   ");
        is_flat.then(|| {
            all.chunks(n)
                .map(|row| &text[range_of(text, row[0]).start..range_of(text, row[n - 1]).end])
                .collect()
        })
    };
    let Some(parts) =
        [';', '|', '\n', ','].into_iter().find_map(by_separator).or_else(by_word).or_else(flat)
    else {
        return false;
    };
    let part = |text: &&str| {
        Record::new(
            front.line,
            front.last_line,
            Place::Inside { is_tuple: false },
            text.to_string(),
        )
    };
    let mut parts: Vec<Record> = parts.iter().map(part).chain([Record::end()]).collect();
    parts[0].label = front.labelled(label).text;
    records.pop();
    parts.into_iter().rev().for_each(|part| records.items.push_front(part));
    true
}
