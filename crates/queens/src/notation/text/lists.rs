//! Column lists: behind an index or under a header, wrapped, or one number to a line.

use super::fields::has_word;
use super::prose::{self, List, is_index};
use super::record::{Place, Record, Records};
use super::row::{is_rule, label_value};
use crate::notation::reading::cells::{self, Cell, EMPTY, SEPARATORS, counts_up, is_permutation};
use crate::notation::reading::numbers::is_run;
use crate::notation::reading::*;

/// The width of a record that counts up, as the column numbers or letters of a grid do.
pub fn ruler(record: &Record) -> Option<usize> {
    if !record.label.is_empty() {
        return None;
    } else if let Some(list) = &record.list {
        return counts_up(list).then_some(list.len());
    } else if !record.text.contains(['2', 'b', 'B']) || record.text.contains(['.', '_']) {
        return None;
    }
    let items =
        record.text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|item| !item.is_empty());
    let mut items: Vec<&str> =
        items.skip_while(|item| has_word(item) && !item.starts_with("abc")).collect();
    if let [word] = items[..] {
        items = word.split_inclusive(|_| true).collect();
    }
    let value = |item: &&str| item.parse().ok().or_else(|| label_value(item.parse().ok()?));
    let values: Vec<Cell> = items.iter().map(value).collect::<Option<_>>()?;
    (values.len() > 2 && counts_up(&values)).then_some(values.len())
}

pub fn is_letters(ruler: &Record) -> bool {
    ruler.list.is_none() && !ruler.text.contains(char::is_numeric)
}

/// Takes three or more lone numbers as one list, or else as the sizes of several problems.
pub fn take_vertical(records: &mut Records, sequence: &mut Sequence) -> Reading<bool> {
    fn word(record: &Record) -> Option<&str> {
        let text = record.text.trim_matches(SEPARATORS);
        let word = text.strip_prefix("- ").or(text.strip_prefix("* ")).unwrap_or(text);
        let is_padded = word.len() > 1 && word.starts_with('0') && !word.contains('.');
        (record.list.is_none() && record.place == Place::Line && !is_padded).then_some(word)
    }
    let entry = |record: &Record| cells::number(word(record)?);
    if sequence.settings.format == Some(InputFormat::Sizes)
        || !(0..3).all(|at| records.get(at).and_then(entry).is_some())
    {
        return Ok(false);
    }
    let first = [0, 1, 2].map(|at| word(&records[at]).unwrap_or(""));
    let are_rows = first.iter().all(|word| word.len() == 3)
        || first.concat().bytes().all(|digit| digit < b'2')
            && (records[0].text.trim_matches(' ').len() > 1 || sequence.settings.wants_problem);
    if are_rows || first.into_iter().any(is_run) && sequence.size().is_none_or(|n| n <= 9) {
        return Ok(false);
    }
    let (line, mut list) = (records[0].line, Vec::new());
    while let Some(cell) = records.get(0).and_then(entry) {
        records.pop();
        push_listed(&mut list, cell, line)?;
    }
    let are_sizes = cells::highest(&list) > list.len() || counts_up(&list) && list[0] == 1;
    if sequence.settings.wants_problem && are_sizes && sequence.size().is_none() {
        (line..).zip(list).try_for_each(|(line, n)| {
            sequence.declare_size(Span::new(line, line, &n.to_string()), n.into())
        })?;
    } else {
        sequence.list(Span::new(line, line + list.len() as u64 - 1, ""), list, Shape::List)?;
    }
    Ok(true)
}

#[derive(Default)]
pub struct Lists {
    /// The index that the next line of a numbered table has.
    next_index: Option<Cell>,
}

impl Lists {
    /// Takes a line that counts up as a header: of a numbered table, or of the line of columns below it.
    pub fn take_header(&mut self, records: &mut Records, sequence: &mut Sequence) -> Reading<bool> {
        let Some(width) = ruler(&records[0]) else { return Ok(false) };
        let is_between = |next: &Record| {
            next.place != Place::End
                && (next.is_blank() || next.list.is_none() && is_rule(&next.text))
        };
        let below = (1..4).find(|&at| !records.get(at).is_some_and(is_between)).unwrap_or(1);
        let Some(list) = entries(records, below) else { return Ok(false) };
        let text = &records[0].text;
        let has_corner = text.starts_with([',', ';', '\t']) || prose::comment(text).is_some();
        let is_table = list.len() == width + 1
            && list[0] <= 1
            && !text.contains(':')
            && (has_corner || is_index(&list));
        let is_named =
            names::has(text, Name::Row) && names::has(&records[below].text, Name::Column);
        let is_rows =
            list.len() == width && (is_named || is_letters(&records[0]) || text.contains("[,"));
        let Some(header) = records.pop_if(|_| is_table || is_rows) else { return Ok(false) };
        self.next_index = is_table.then(|| list[0]);
        sequence.note(header.span(), EntryKind::Header).map(|()| true)
    }

    /// Takes a list of the record that has just left `records`.
    pub fn take(
        &mut self,
        list: List,
        record: &Record,
        records: &mut Records,
        sequence: &mut Sequence,
    ) -> Reading {
        let List { label, mut cells, mut neighbours } = list;
        let (label, size) = (record.text.get(label).unwrap_or(""), sequence.likely_size());
        let (mut span, is_line) = (record.labelled(label), record.place == Place::Line);
        let joined = neighbours[0].as_deref().and_then(|word| with_first_entry(word, &cells));
        if let Some(joined) = joined.filter(|joined| size.is_none_or(|n| n == joined.len())) {
            (cells, neighbours[0]) = (joined, None);
            span.text.truncate(span.text.trim_end_matches(char::is_numeric).len());
        }
        let is_after_word =
            neighbours[0].as_ref().is_some_and(|word| !word.contains(char::is_numeric));
        let may_be_index = cells.len() > 2 && (is_line && span.text.is_empty() || is_after_word);
        let is_numbered = may_be_index
            && (self.next_index == Some(cells[0])
                || starts_table(&cells, is_after_word, record, records, sequence));
        self.next_index = is_numbered.then(|| cells.remove(0) + 1);
        if let Some(next) = self.next_index.filter(|_| is_after_word) {
            span.text = excerpt(&format!("{} {}", span.text, next - 1));
        } else if let [_, Some(word)] | [Some(word), _] = &neighbours {
            // The word stands where the list lacks an entry.
            let is_stray = word.chars().count() == 1 && !span.text.starts_with(word);
            let size =
                size.or_else(|| is_stray.then(|| entries(records, 0))?.map(|next| next.len()));
            let is_short = size == Some(cells.len() + 1)
                && (is_stray || neighbours[1].is_some() || word.contains(char::is_numeric));
            if is_short && sequence.settings.size.is_none() {
                return sequence.unread(record.span(), cells::fault(word));
            }
        }
        // A dash in front is an empty row, unless the lines around show it to be a bullet.
        let has_dash = |record: &Record| record.text.trim_start().starts_with("- ");
        if cells.first() == Some(&EMPTY)
            && cells.len() > 4
            && has_dash(record)
            && is_permutation(&cells[1..])
        {
            let is_bullet = size.map_or_else(
                || (0..3).any(|at| records.get(at).is_some_and(has_dash)),
                |n| n == cells.len() - 1,
            );
            if is_bullet {
                cells.remove(0);
            }
        }
        if is_line {
            span.last_line = take_wrapped(&mut cells, record, records)?;
        }
        if sequence.settings.wants_problem && names::has(&span.text, Name::Blocked) {
            return sequence.unread(record.span(), Kind::Unused { text: span.text });
        }
        if sequence.settings.wants_problem {
            remark_on_givens(&cells, record, sequence);
        }
        sequence.list(span, cells, Shape::List)
    }
}

/// The list with the number that ends a Chinese word before it, if that is the one entry it lacks.
fn with_first_entry(word: &str, list: &[Cell]) -> Option<Vec<Cell>> {
    let name = word.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let first = cells::number(&word[name.len()..]).filter(|_| !name.is_ascii())?;
    Some([&[first], list].concat()).filter(|joined| is_permutation(joined))
}

/// Says how a list of given queens is read, where another reading is as usual.
fn remark_on_givens(list: &[Cell], record: &Record, sequence: &mut Sequence) {
    let (n, has) = (sequence.size().unwrap_or(list.len()), |cell| list.contains(&cell));
    if n > 2 && list.len() == 2 && !has(EMPTY) {
        sequence.remark(record.line, RemarkKind::FirstRows);
    }
    // Programs that write -1 for an empty row mostly count from 0.
    let shows_base = has(0) || cells::highest(list) == n || cells::highest(list) == 0;
    if record.text.contains("-1") && sequence.base().is_none() && !shows_base {
        sequence.remark(record.line, RemarkKind::FromOne);
    }
}

/// A comma at the end of a line carries the list on, unless a list of its own comes next.
fn take_wrapped(list: &mut Vec<Cell>, first: &Record, records: &mut Records) -> Reading<u64> {
    let indent = |record: &Record| record.text.len() - record.text.trim_start().len();
    let (mut is_open, mut last_line) = (first.text.trim_end().ends_with(','), first.last_line);
    while is_open
        && let Some(next) = records.get(0).filter(|next| next.place == Place::Line)
        && let Ok(more) = cells::list(&next.text)
        && !more.is_empty()
        && (more.len() < 4 || !is_permutation(&more))
        && (indent(next) > indent(first)
            || list.len() < 10_000 && more.iter().all(|cell| !list.contains(cell)))
    {
        (is_open, last_line) = (next.text.trim_end().ends_with(','), next.line);
        more.into_iter().try_for_each(|cell| push_listed(list, cell, last_line))?;
        records.pop();
    }
    Ok(last_line)
}

/// Whether the first number of a list counts the answers: the lines below go on from it, and make sense
/// only without theirs. After a word such as `Solution` it may do so alone, if it is the first.
fn starts_table(
    list: &[Cell],
    is_after_word: bool,
    record: &Record,
    records: &mut Records,
    sequence: &mut Sequence,
) -> bool {
    let (index, boards) = (u64::from(list[0]), sequence.seen.boards);
    if list.len() < 5
        || !cells::is_number(list[0])
        || index > boards + 1 && !is_after_word
        || sequence.likely_size() == Some(list.len())
    {
        return false;
    }
    let goes_on = |at: usize, next: &[Cell]| {
        u64::from(next[0]) == index + 1 + at as u64 && next.len() == list.len()
    };
    if records.get(0).and_then(|next| next.list.as_ref()).is_some_and(|next| !goes_on(0, next))
        && !is_after_word
    {
        return false;
    }
    let below: Vec<Vec<Cell>> =
        (0..2).map_while(|at| entries(records, at).filter(|next| goes_on(at, next))).collect();
    let is_first = is_after_word
        && boards == 0
        && is_index(list)
        && [Name::Queens, Name::Idle].into_iter().any(|name| names::has(&record.text, name))
        && entries(records, 0).is_none_or(|next| goes_on(0, &next));
    let votes = below.iter().filter(|next| is_index(next)).count() + usize::from(is_index(list));
    (is_first && votes < 2).then(|| sequence.remark(record.line, RemarkKind::Index));
    is_first || votes > 1
}

fn entries(records: &mut Records, at: usize) -> Option<Vec<Cell>> {
    let record = records.get(at)?;
    let parsed = || Some(prose::parse(&record.text).ok()?.lists.pop()?.cells);
    record.list.clone().or_else(parsed).filter(|list| !list.is_empty())
}
