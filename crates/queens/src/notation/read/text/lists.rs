//! Column lists: alone, behind a label or an index, wrapped, or one number to a line.

use super::answers::{Answer, answers, is_index};
use super::prose;
use super::record::{Place, Record, Window};
use super::row::{is_rule, label_value};
use crate::Square;
use crate::notation::format::MAX_GRID_SIZE;
use crate::notation::read::board::{Board, Shape};
use crate::notation::read::cells::{self, Cell, SEPARATORS, counts_up, is_permutation, words};
use crate::notation::read::names::{self, Name};
use crate::notation::read::numbers::is_run;
use crate::notation::read::report::{
    EntryKind, Kind, Reading, RemarkKind, Span, excerpt, push_listed,
};
use crate::notation::read::sequence::Sequence;
use crate::notation::read::settings::InputFormat;

#[derive(Default)]
pub struct Lists {
    /// The index that the next line of a numbered table has.
    next_index: Option<Cell>,
}

/// The width of a record that counts up, as the column numbers or letters of a grid do.
pub fn ruler(record: &Record) -> Option<usize> {
    if let Some(list) = &record.list {
        return counts_up(list).then_some(list.len());
    }
    if !record.text.contains(['2', 'b', 'B']) {
        return None;
    }
    let items =
        record.text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|item| !item.is_empty());
    let mut items: Vec<&str> =
        items.skip_while(|item| prose::has_word(item) && !item.starts_with("abc")).collect();
    if let [word] = items[..]
        && word.is_ascii()
    {
        items = (0..word.len()).map(|at| &word[at..=at]).collect();
    }
    let value = |item: &&str| item.parse().ok().or_else(|| label_value(item.parse().ok()?));
    let values: Vec<Cell> = items.iter().map(value).collect::<Option<_>>()?;
    (values.len() > 2 && counts_up(&values) && !record.text.contains(['.', '_']))
        .then_some(values.len())
}

/// Takes three or more lone numbers as one list.
pub fn take_vertical(window: &mut Window, sequence: &mut Sequence) -> Reading<bool> {
    fn word(record: &Record) -> &str {
        let text = record.text.trim_matches(SEPARATORS);
        text.strip_prefix("- ").or(text.strip_prefix("* ")).unwrap_or(text)
    }
    let entry = |record: &Record| {
        let word = word(record);
        let is_entry = record.list.is_none()
            && record.place == Place::Line
            && (word.len() < 2 || !word.starts_with('0') || word.contains('.'));
        cells::number(word).filter(|_| is_entry)
    };
    if window[0].list.is_some()
        || sequence.settings.format == Some(InputFormat::Sizes)
        || !(0..3).all(|at| window.get(at).and_then(entry).is_some())
    {
        return Ok(false);
    }
    let first = [0, 1, 2].map(|at| word(&window[at]));
    let is_binary = |word: &&str| word.bytes().all(|digit| digit < b'2');
    if first.iter().all(|word| word.len() == 3)
        || first.iter().all(is_binary)
        || first.into_iter().any(is_run) && sequence.size().is_none_or(|n| n <= 9)
    {
        return Ok(false);
    }
    let (line, mut list) = (window[0].line, Vec::new());
    while let Some(cell) = window
        .get(list.len())
        .and_then(entry)
        .filter(|_| sequence.settings.wants_problem && list.len() < 100_000)
    {
        list.push(cell);
    }
    // Numbers that make no list may be the sizes of several problems.
    if cells::highest(&list) > list.len() && sequence.size().is_none() {
        for _ in list {
            let record = window.pop();
            sequence.declare_size(record.span(), entry(&record).unwrap_or(0).into())?;
        }
        return Ok(true);
    }
    let (mut list, mut last_line) = (Vec::new(), line);
    while let Some(cell) = window.get(0).and_then(entry) {
        push_listed(&mut list, cell, line)?;
        last_line = window.pop().line;
    }
    sequence.list(Span::new(line, last_line, ""), list, Shape::List).map(|()| true)
}

/// Takes a matrix whose queens are the numbers of their rows or columns, which else would be n lists.
pub fn take_numbered_queens(window: &mut Window, sequence: &mut Sequence) -> Reading<bool> {
    let queen = |record: &Record| {
        let parsed = record.list.is_none().then(|| cells::list(&record.text).ok()).flatten();
        let list = record.list.as_ref().or(parsed.as_ref())?;
        let mut queens = (1..).zip(list).filter(|&(_, &cell)| cell > 0 && cells::is_number(cell));
        let (column, &number) = queens.next().filter(|_| queens.next().is_none())?;
        Some((list.len(), column, number))
    };
    let Some((n @ 4..=MAX_GRID_SIZE, ..)) = queen(&window[0]) else { return Ok(false) };
    let column = |at: usize| {
        let (width, column, number) = queen(window.get(at)?)?;
        (width == n && (number == column || number as usize == at + 1)).then_some(column)
    };
    let columns: Option<Vec<Cell>> = (0..n).map(column).collect();
    let Some(columns) = columns.filter(|all| cells::highest(all) > 1) else { return Ok(false) };
    let mut span = window[0].labelled("");
    (0..n).for_each(|_| span.last_line = window.pop().last_line);
    let queens = (0..n).map(|row| Square::new(row, columns[row] as usize - 1)).collect();
    sequence.board(span, Board::of_squares(n, Shape::Grid, queens)).map(|()| true)
}

impl Lists {
    /// Takes a line that counts up as a header: of a numbered table, or of the line of columns below it.
    pub fn take_header(&mut self, window: &mut Window, sequence: &mut Sequence) -> Reading<bool> {
        let Some(width) = ruler(&window[0]) else { return Ok(false) };
        let below = (1..4)
            .find(|&at| window.get(at).is_none_or(|next| !next.is_blank() && !is_rule(&next.text)))
            .unwrap_or(1);
        let Some(list) = entries(window, below) else { return Ok(false) };
        let has_corner = window[0].text.starts_with([',', ';', '\t'])
            || prose::comment(&window[0].text).is_some();
        let is_table =
            list.len() == width + 1 && list[0] <= 1 && (has_corner || starts_table(window, below));
        let is_rows = list.len() == width
            && (!window[0].text.contains(char::is_numeric)
                || names::has(&window[0].text, Name::Row)
                    && names::has(&window[below].text, Name::Column));
        if !is_table && !is_rows || is_table && window[0].text.contains(':') {
            return Ok(false);
        }
        self.next_index = is_table.then(|| list[0]);
        sequence.note(window.pop().span(), EntryKind::Header).map(|()| true)
    }

    /// Takes a record of plain numbers.
    pub fn take_plain(&mut self, window: &mut Window, sequence: &mut Sequence) -> Reading<bool> {
        // A row of 0 and 1 may belong to a broken grid.
        if window[0].list.as_ref().is_none_or(|list| list.iter().all(|&cell| cell <= 1)) {
            return Ok(false);
        }
        let is_index = window[0].place == Place::Line && starts_table(window, 0);
        let mut record = window.pop();
        let list = record.list.take().unwrap_or_default();
        self.next_index = if is_index { Some(list[0]) } else { self.next_index };
        self.push(record.labelled(""), list, &record, window, sequence).map(|()| true)
    }

    /// Takes a line of one or more lists, with their labels and notes.
    pub fn take_line(
        &mut self,
        text: &str,
        record: &Record,
        window: &mut Window,
        sequence: &mut Sequence,
    ) -> Reading<bool> {
        // `- - - -` is a separator, unless there is nothing else.
        if record.row.as_ref().is_some_and(|row| row.is_filler)
            && (sequence.boards > 0 || window.has(0))
        {
            return Ok(false);
        }
        let Some(answers) = answers(text) else { return Ok(false) };
        let size = sequence.size().or(sequence.last.map(|(n, _)| n));
        for Answer { label, list, is_after_word, is_before_word } in answers {
            let label = record
                .text
                .get(..label.len())
                .filter(|_| text.starts_with(&label))
                .unwrap_or(&label);
            let mut span = record.labelled(label);
            let mut list = match list {
                Ok(list) => list,
                Err(kind) => return sequence.stray(record.span(), kind).map(|()| true),
            };
            // A dash in front may be a bullet and no empty row.
            if text.trim_start().starts_with("- ") && list.len() > 2 {
                let is_whole = list.len() > 4 && is_permutation(&list[1..]);
                let is_bullet = text.contains(',') || is_whole && size == Some(list.len() - 1);
                let wants_problem = sequence.settings.wants_problem;
                if is_bullet && list.len() > 4 && !wants_problem {
                    list.remove(0);
                } else if is_bullet || is_whole && size.is_none() && !wants_problem {
                    return sequence.unread(record.span(), Kind::Bullet).map(|()| true);
                }
            }
            let is_shorter = |list: &[Cell], next: Option<Vec<Cell>>| {
                next.is_some_and(|next| next.len() + 1 == list.len())
            };
            let may_be_index = label.trim().is_empty() && record.place == Place::Line
                || is_after_word && list.len() > 3;
            if may_be_index && self.next_index != Some(list[0]) && is_index(&list) {
                let next = entries(window, 0);
                let is_counted = next
                    .as_ref()
                    .is_some_and(|next| next.len() == list.len() && next[0] == list[0] + 1);
                if is_counted && (is_after_word || list[0] <= 1)
                    || is_after_word
                        && list[0] > 0
                        && (self.next_index.is_some()
                            || sequence.boards == 0 && !is_shorter(&list, next))
                {
                    self.next_index = Some(list[0]);
                    (!is_counted).then(|| sequence.remark(record.line, RemarkKind::Index));
                }
            }
            if may_be_index && self.next_index == Some(list[0]) {
                span.text = excerpt(&format!("{} {}", span.text, list[0]));
            } else {
                self.next_index = None;
            }
            // The words of `two 4 1 3` and `3 1 4 two` stand where an entry should.
            let lacks_entry = cells::highest(&list) == list.len() + 1
                || is_before_word && size.is_some_and(|n| n == list.len() + 1);
            if (is_after_word || is_before_word)
                && self.next_index.is_none()
                && lacks_entry
                && !record.text.trim_end().ends_with(',')
            {
                let word =
                    if is_before_word { words(text).next_back() } else { words(label).next_back() };
                sequence.unread(record.span(), cells::fault(word.unwrap_or(text)))?;
            } else {
                self.push(span, list, record, window, sequence)?;
            }
        }
        Ok(true)
    }

    fn push(
        &mut self,
        mut span: Span,
        mut list: Vec<Cell>,
        record: &Record,
        window: &mut Window,
        sequence: &mut Sequence,
    ) -> Reading {
        self.next_index = self
            .next_index
            .filter(|&index| list.len() > 2 && list[0] == index && record.place == Place::Line)
            .map(|_| list.remove(0) + 1);
        // A comma at the end of a line carries the list on, unless a list of its own comes next.
        let indent = |text: &str| text.len() - text.trim_start().len();
        let mut is_open = record.place == Place::Line && record.text.trim_end().ends_with(',');
        while is_open
            && let Some(next) = window.get(0).filter(|next| next.place == Place::Line)
            && let Ok(more) = cells::list(&next.text)
        {
            let is_new = || list.len() < 10_000 && more.iter().all(|cell| !list.contains(cell));
            if more.is_empty()
                || more.len() > 3 && is_permutation(&more)
                || indent(&next.text) <= indent(&record.text) && !is_new()
            {
                break;
            }
            is_open = next.text.trim_end().ends_with(',');
            more.into_iter().try_for_each(|cell| push_listed(&mut list, cell, span.line))?;
            span.last_line = window.pop().line;
        }
        let is_blocked = |text: &String| names::has(text, Name::Blocked);
        if sequence.settings.wants_problem
            && [&record.label, &record.text].into_iter().any(is_blocked)
        {
            return sequence.unread(
                span,
                Kind::Unused { text: excerpt(&format!("{} {}", record.label, record.text)) },
            );
        }
        sequence.list(span, list, Shape::List)
    }
}

fn entries(window: &mut Window, at: usize) -> Option<Vec<Cell>> {
    let record = window.get(at)?;
    record
        .list
        .clone()
        .or_else(|| answers(&record.text)?.pop()?.list.ok())
        .filter(|list| !list.is_empty())
}

/// Whether the lines from `at` count 1, 2, 3 in their first column, and most make sense only without it.
fn starts_table(window: &mut Window, at: usize) -> bool {
    let repeats_first = |list: &Vec<Cell>| list[0] == 0 || list[0] == 1 && list[1..].contains(&1);
    if window[at].list.as_ref().is_some_and(|list| !repeats_first(list) || list.len() > 10_000) {
        return false;
    }
    let lists: Vec<Vec<Cell>> = (at..at + 4).map_while(|at| entries(window, at)).collect();
    let Some(first) = lists.first() else { return false };
    let counting = lists
        .iter()
        .zip(first[0].min(1)..)
        .take_while(|(list, index)| list[0] == *index && list.len().abs_diff(first.len()) <= 1);
    let votes: Vec<bool> = counting.map(|(list, _)| is_index(list)).collect();
    (votes.len() > 1 || at > 0)
        && 2 * votes.iter().filter(|&&vote| vote).count()
            > votes.len() - usize::from(votes.len() > 3)
}
