//! Lines to records. A bracket that is still open continues on the next line, so a list is one record
//! however it is nested or wrapped. A very long list turns into numbers as it arrives.

use std::collections::VecDeque;
use std::mem::{replace, take};

use super::fields::has_word;
use super::markup::without_markup;
use super::prose;
use super::record::{Place, Record, without_quotes};
use super::row::Row;
use crate::Quantity;
use crate::board::MAX_SIZE;
use crate::notation::reading::cells::{self, Cell, SEPARATORS, range_of, words};
use crate::notation::reading::*;

#[derive(Clone, Copy)]
struct Open {
    bracket: char,
    line: u64,
    /// Where it stands in the text, unless a list inside it has been taken since.
    at: Option<usize>,
}

#[derive(Default)]
pub struct Brackets {
    pub ready: VecDeque<Record>,
    open: Vec<Open>,
    /// What no record has taken yet. It ends on `line`.
    text: String,
    line: u64,
    /// The start of a long list, which the text continues.
    list: Vec<Cell>,
    is_long_text: bool,
    is_within_line: bool,
    /// The outermost brackets on this line that held records.
    lists_on_line: usize,
}

impl Brackets {
    pub fn is_at_rest(&self) -> bool {
        !self.is_within_line && self.open.is_empty()
    }

    pub fn feed(&mut self, Piece { mut text, line, ends_line }: Piece) -> Reading {
        if ends_line && self.is_at_rest() {
            text = without_markup(text);
        }
        let is_bracket =
            |byte: u8| matches!(byte | 0x20, b'{' | b'}') | matches!(byte, b'(' | b')');
        let has_brackets = text.bytes().fold(false, |found, byte| found | is_bracket(byte));
        if self.is_at_rest() && ends_line && (!has_brackets || prose::comment(&text).is_some()) {
            self.ready.push_back(Record::new(line, line, Place::Line, text));
            return Ok(());
        } else if ends_line && !self.is_within_line && text.contains(char::is_alphabetic) {
            let code =
                if prose::comment(&text).is_some() { "" } else { prose::before_comment(&text) };
            text = without_wrappers(code);
        }
        (self.line, self.is_within_line) = (line, !ends_line);
        let mut rest = text.as_str();
        while has_brackets && let Some(at) = rest.bytes().position(is_bracket) {
            lines::append(&mut self.text, &rest[..at], line)?;
            self.bracket(rest.as_bytes()[at].into(), &rest[at + 1..])?;
            rest = &rest[at + 1..];
        }
        lines::append(&mut self.text, rest, line)?;
        if ends_line {
            self.end_line()?;
        }
        if self.text.len() < lines::PIECE_BYTES / 2 || self.is_long_text {
            Ok(())
        } else {
            self.shorten()
        }
    }

    /// Ends the input. The lines after a bracket that was never closed are judged by themselves.
    pub fn finish(&mut self) {
        let Some(Open { bracket, line, .. }) = take(&mut self.open).pop() else { return };
        let last_line = if self.list.is_empty() { line } else { self.line };
        self.ready.push_back(Record::unread(
            Span::new(line, last_line, ""),
            Kind::Unclosed { bracket: bracket.into() },
        ));
        let first = self.line + 1 - self.text.matches('\n').count() as u64;
        let rest =
            (first..).zip(self.text.lines()).filter(|(at, _)| !(line..=last_line).contains(at));
        self.ready.extend(rest.map(|(at, text)| Record::new(at, at, Place::Line, text.into())));
    }

    fn bracket(&mut self, bracket: char, after: &str) -> Reading {
        if matches!(bracket, '(' | '[' | '{') {
            if self.open.len() == MAX_DEPTH {
                return refuse(self.line, Kind::TooDeep { limit: MAX_DEPTH });
            }
            self.open.push(Open { bracket, line: self.line, at: Some(self.text.len()) });
        } else if let Some(open) = self.open.pop() {
            match open.at {
                Some(at)
                    if self.list.is_empty()
                        && is_aside(&self.text[..at], &self.text[at + 1..], after) => {}
                Some(at) => return self.take_inside(at, &open),
                None => {
                    self.take_gap(open, self.line);
                    self.take_beside(false);
                    self.ready.push_back(Record::end());
                    self.lists_on_line += usize::from(self.open.is_empty());
                    return Ok(());
                }
            }
        }
        self.text.push(bracket);
        Ok(())
    }

    fn take_inside(&mut self, at: usize, open: &Open) -> Reading {
        let is_tuple = open.bracket == '(' || !self.open.is_empty();
        let mut record = self.record(at + 1, open.line, Place::Inside { is_tuple })?;
        self.text.truncate(at);
        if let Some(&outer) = self.open.last() {
            self.take_gap(outer, open.line);
        }
        for at in self.open.iter_mut().filter_map(|outer| outer.at.take()) {
            self.text.replace_range(at..=at, " ");
        }
        let line = replace(&mut self.line, open.line);
        (record.label, self.line) = (self.take_beside(true), line);
        self.ready.push_back(record);
        self.lists_on_line += usize::from(self.open.is_empty());
        Ok(())
    }

    /// Looks for a missing list among those in the brackets `outer`. The text ends on `last_line`.
    fn take_gap(&mut self, outer: Open, last_line: u64) {
        let items = self.text[outer.at.map_or(0, |at| at + 1)..].split(',').map(str::trim);
        let mut gaps = items.filter(|item| matches!(*item, "[]" | "null" | "None"));
        if let Some(gap) = gaps.next().filter(|_| outer.bracket == '[') {
            let below = self.text[range_of(&self.text, gap).start..].matches('\n').count();
            self.ready.push_back(Record::gap(last_line - below as u64, gap));
        }
    }

    /// The record of the text from `start`, and of the long list that it continues.
    fn record(&mut self, start: usize, line: u64, place: Place) -> Reading<Record> {
        self.is_long_text = false;
        if self.list.is_empty() {
            return Ok(Record::new(line, self.line, place, self.text.split_off(start)));
        }
        self.move_to_list(start)?;
        Ok(Record { place, ..Record::of_list(line, self.line, take(&mut self.list)) })
    }

    /// Makes records of the text that stands beside brackets. Its last line may be a label instead.
    fn take_beside(&mut self, may_be_label: bool) -> String {
        let (mut label, first) =
            (String::new(), self.line - self.text.matches('\n').count() as u64);
        for (line, text) in (first..).zip(self.text.split('\n')) {
            let text = text.trim_matches(SEPARATORS);
            if may_be_label && line == self.line && (text.is_empty() || prose::is_label(text)) {
                label = text.into();
            } else if text.contains(|symbol| !" \t,;.:=-*|>\\`\"'()[]{}".contains(symbol)) {
                self.ready.push_back(Record::new(line, line, Place::Beside, text.into()));
            }
        }
        self.text.clear();
        label
    }

    fn end_line(&mut self) -> Reading {
        // A title may open a parenthesis and never close it.
        if let [Open { bracket: '(', line, at: Some(at) }] = self.open[..]
            && line == self.line
            && has_word(&self.text[at..])
            && prose::is_title(&self.text[at..])
        {
            self.open.clear();
        }
        if !self.open.is_empty() {
            self.text.push('\n');
        } else if self.lists_on_line == 0 && (!self.list.is_empty() || !self.text.contains('\n')) {
            let record = self.record(0, self.line, Place::Line)?;
            self.ready.push_back(record);
        } else {
            self.take_beside(false);
            self.ready.extend((take(&mut self.lists_on_line) > 1).then(Record::end));
        }
        Ok(())
    }

    /// Moves the entries of a list out of the text. Any other text stays, up to its limit.
    fn shorten(&mut self) -> Reading {
        let (is_bare, before) = (self.list.is_empty() && self.open.is_empty(), self.list.len());
        if let Some(end) =
            self.text.find([':', '=']).filter(|&end| is_bare && prose::is_label(&self.text[..end]))
        {
            self.text.drain(..=end);
        }
        match self.move_to_list(self.open.last().and_then(|open| open.at).map_or(0, |at| at + 1)) {
            Err(_) if before == 0 => self.is_long_text = true,
            Ok(()) if self.list.len() == before => return Err(lines::too_long(self.line)),
            moved => moved?,
        }
        Ok(())
    }

    fn move_to_list(&mut self, start: usize) -> Reading {
        let (text, line) = (self.text[start..].trim_start(), self.line);
        let entry = |word| {
            cells::entry(str::trim_matches(word, '"'))
                .ok_or_else(|| ReadError::at(line, cells::fault(word)))
        };
        let more = match cells::plain_numbers(text) {
            Some(more) => more,
            None if text.contains(",,") || text.contains(";;") => {
                return Err(lines::too_long(line));
            }
            None => words(text).map(entry).collect::<Reading<_>>()?,
        };
        limit(line, Quantity::BoardSize, self.list.len() + more.len(), MAX_SIZE)?;
        reserve(&mut self.list, more.len(), line)?;
        self.list.extend(more);
        self.text.truncate(start);
        Ok(())
    }
}

/// Whether brackets hold no list, and so belong to their line, as in `x[1,2] = 1`, `[Q][ ]` and `(of 92)`.
fn is_aside(before: &str, inside: &str, after: &str) -> bool {
    let value = || cells::number(after.trim_start().trim_start_matches('=').trim());
    let is_remark = || {
        (inside.contains(char::is_alphabetic) || inside.contains(['=', ':']))
            && !inside.contains('\n')
            && (!inside.contains(',')
                || inside.contains(['=', ':'])
                || !inside.starts_with(char::is_numeric))
            && prose::is_title(inside)
            && cells::list(inside).is_err()
            && Row::parse(&without_quotes(inside)).is_none()
    };
    let is_bound =
        || inside.contains(['n', 'N']) && inside.replace("->", "").contains(['<', '>', '≤', '≥']);
    words(inside).nth(1).is_none()
        || before.ends_with(char::is_alphabetic)
            && words(inside).nth(2).is_none()
            && value().is_some()
        || inside.bytes().any(|byte| byte > b'9' && byte != b'Q') && (is_remark() || is_bound())
}

/// `np.int64(2)` and `Some(2)` as 2. One that is empty or left open stays, as it may have lost a value.
fn without_wrappers(line: &str) -> String {
    let (mut open, mut cuts) = (Vec::new(), Vec::new());
    for (at, bracket) in line.match_indices(['(', ')']) {
        if bracket == "(" {
            open.push(at);
        } else if let Some(start) = open.pop()
            && !line[start + 1..at].trim_start().is_empty()
            && let Some(before) = ["np.int64", "np.int32", "np.float64", "Some"]
                .into_iter()
                .find_map(|wrapper| line[..start].strip_suffix(wrapper))
        {
            cuts.extend([(before.len(), start + 1), (at, at + 1)]);
        }
    }
    cuts.sort_unstable();
    cuts.push((line.len(), line.len()));
    let mut from = 0;
    cuts.into_iter().map(|(start, end)| &line[replace(&mut from, end)..start]).collect()
}
