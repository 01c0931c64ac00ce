//! Rule 2: numbers whose separators repeat are a board. Alike, those make a list; alternating, squares.

use super::model::*;
use super::source::{At, Source};
use super::token::{self, Class, Token, tokens};
use super::words::{self, Meaning};
use crate::Quantity;
use crate::board::MAX_SIZE;

/// Fewer entries or squares than this are too easily text.
pub const FEWEST: usize = 4;
/// A list of more entries is no row of a grid, so its text need not be kept.
pub const LONG_LIST: usize = 20_000;
const MAX_GAP: usize = 100;

/// The words that stand for an empty row.
pub type Blanks = &'static [&'static str];

/// The next entry, and what stands before it: without spaces, unless there is nothing else.
struct Step {
    value: u32,
    start: At,
    end: At,
    gap: String,
}

/// Two or three numbers, and their end.
type Item = ([u32; 3], At);

pub fn is_row(digits: &str) -> bool {
    digits.len() > 2 && digits.trim_matches(['0', '1']).is_empty()
}

fn is_run(number: u32) -> bool {
    number > 99 && is_permutation(digits(&number.to_string()))
}

/// The value and the end of an entry that starts with this token.
pub fn entry(text: &str, token: Token, blanks: Blanks) -> Option<(u32, usize)> {
    if token.class == Class::Number {
        return Some((token.value(), token.end()));
    }
    let blank = blanks.iter().find(|blank| text[token.start..].starts_with(**blank))?;
    let end = token.start + blank.len();
    let mut neighbours = token::neighbours(text, token.start..end);
    neighbours.all(|symbol| token::PUNCTUATION.contains(symbol)).then_some((EMPTY, end))
}

fn step(source: &mut Source, mut from: At, blanks: Blanks) -> Option<Step> {
    let (mut gap, last_line) = (String::new(), from.line + 3);
    while gap.len() < MAX_GAP && from.line <= last_line {
        let line = source.line(from.line)?;
        for token in tokens(&line.text, from.offset).take(MAX_GAP) {
            if let Some((value, end)) = entry(&line.text, token, blanks) {
                let is_tab = line.text[from.offset..end].contains('\t');
                gap.extend(gap.is_empty().then_some(if is_tab { '\t' } else { ' ' }));
                let [start, end] = [token.start, end].map(|offset| At { offset, ..from });
                return Some(Step { value, start, end, gap });
            }
            gap += token.text.trim_matches('"');
        }
        // After a comma, the end of a line only wraps.
        gap.extend((!line.is_cut && !gap.ends_with(',')).then_some('\n'));
        from = At { line: from.line + 1, offset: 0 };
    }
    None
}

/// The entries from `at` on that are separated alike, and their end. With `down`, lines may part them.
pub fn list(source: &mut Source, at: At, blanks: Blanks, down: bool) -> Reading<(Vec<u32>, At)> {
    let (mut list, mut end, mut separator) = (Vec::with_capacity(16), at, None);
    let (number, before) = (source.lines[0].number, source.lines[0].text[..at.offset].trim_end());
    let is_bracketed = before.ends_with(['[', '(', '{']);
    let down = down && (before.ends_with(':') || !before.contains(char::is_alphanumeric));
    while let Some(next) = step(source, end, blanks) {
        let (line, is_same_piece) = (&source.lines[next.end.line], next.end.line == end.line);
        let gap = if is_bracketed && next.gap == "\n" { " " } else { &next.gap };
        let is_alone = || !line.text[next.end.offset..].contains(char::is_alphanumeric);
        // A row of a grid, and digits that run together, stand alone too.
        let text = &line.text[next.start.offset..next.end.offset];
        let is_other = || list.len() < FEWEST && (is_row(text) || is_run(next.value));
        let is_bare = match gap {
            "\n" | "\n-" => down && is_alone() && list[0] != EMPTY && !is_other(),
            _ => !gap.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '\n'),
        };
        // Some programs end every entry with a comma, the last too.
        let is_wrapped = !is_bracketed && line.number > source.lines[end.line].number;
        let is_next = is_wrapped && line.text.matches(',').count() >= FEWEST && fits(&list);
        let mut goes_on =
            || is_bare && !is_next && separator.get_or_insert_with(|| gap.to_owned()) == gap;
        if !list.is_empty() && !goes_on() {
            break;
        }
        limit(number, Quantity::BoardSize, list.len() + 1, MAX_SIZE)?;
        reserve(&mut list, if is_same_piece { 1 } else { line.text.len() }, number)?;
        list.push(next.value);
        let spelling = if is_same_piece { &line.text[end.offset..next.start.offset] } else { "" };
        end = next.end;
        end.offset = token::repeats(&line.text, end.offset, spelling, &mut list);
        let ends_line = end.offset == line.text.len() && !line.is_cut;
        if ends_line && !is_bracketed && !spelling.is_empty() {
            break;
        } else if list.len() > LONG_LIST && end.line > 1 {
            source.lines.drain(1..std::mem::replace(&mut end.line, 1));
        }
    }
    Ok((list, end))
}

/// The squares whose first number is at `start`, and their end. Each may follow an index.
pub fn squares(source: &mut Source, start: At, fewest: usize) -> Reading<Option<(Shape, At)>> {
    let (number, text) = (source.lines[0].number, &source.lines[0].text);
    let near = &text[text.floor_char_boundary(start.offset.saturating_sub(MAX_GAP))..];
    let near = near[..near.floor_char_boundary(2 * MAX_GAP)].to_owned();
    for (period, fewest) in [(2, fewest), (3, FEWEST)] {
        let (mut items, mut gaps, mut end) = (Vec::<[u32; 3]>::new(), Vec::new(), start);
        while let Some((item, last)) = item(source, end, period, &mut gaps) {
            let is_anew = || items[0][0] == item[0] && counts_up(items.iter().map(|item| item[0]));
            let is_indexed = period == 2 || (item[0] as usize).wrapping_sub(items.len()) <= 1;
            let is_other = items.len() < FEWEST && is_run(item[1]);
            if !is_indexed || is_other || items.len() >= FEWEST && last.line > end.line && is_anew()
            {
                break;
            }
            limit(number, Quantity::Squares, items.len() + 1, MAX_LISTED)?;
            items.push(item);
            end = last;
        }
        if items.len() >= fewest {
            // A solver gives each square's variable the value 1, after its row and its column.
            let first = usize::from(period == 3 && items.iter().any(|item| item[2] != 1));
            let turn = usize::from(words::has_column_first(&near));
            let pairs = items.iter().map(|item| [item[first + turn], item[first + 1 - turn]]);
            let mut squares = Squares::of(pairs.collect());
            squares.within = Some(gaps[first + 1].replace(' ', ""));
            return Ok(Some((Shape::Squares(squares), end)));
        }
    }
    Ok(None)
}

/// The next `period` numbers and their end, if their gaps are those of the items before. `gaps` learns
/// those from the first two items, and starts with what stands before the first.
fn item(source: &mut Source, mut end: At, period: usize, gaps: &mut Vec<String>) -> Option<Item> {
    let mut item = [0; 3];
    for (place, value) in item.iter_mut().enumerate().take(period) {
        let Step { value: number, end: last, gap, .. } = step(source, end, &[])?;
        // An item that spans lines or brackets, a measure, and a size with its total are no squares.
        let is_split = gap.contains('\n') || gap.starts_with(')') && gap.ends_with('(');
        let is_measure = place > 0 && (is_split || Meaning::Measure.is_in(&gap));
        let is_total = Meaning::Total.is_in(&gap) || gap.to_lowercase().ends_with("\nn=");
        let place = if place == 0 && !gaps.is_empty() { period } else { place };
        gaps.extend((gaps.len() == place).then(|| gap.clone()));
        (gaps[place] == gap && !is_measure && !is_total).then_some(())?;
        (*value, end) = (number, last);
    }
    // Numbers that go on as they began are a list.
    step(source, end, &[]).is_none_or(|after| after.gap != gaps[1]).then_some((item, end))
}
