//! Lines to records. A bracket that is still open continues on the next line, so a list is one record
//! however it is nested or wrapped. A very long list turns into numbers as it arrives.

use std::collections::VecDeque;
use std::mem::take;

use super::prose;
use super::record::{Place, Record, without_quotes};
use super::row::Row;
use crate::board::MAX_SIZE;
use crate::error::within_limit;
use crate::notation::read::cells::{self, BRACKETS, Cell, SEPARATORS, words};
use crate::notation::read::lines::{self, PIECE_BYTES, Piece};
use crate::notation::read::report::{Kind, Reading, refuse, reserve};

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
    lists_on_line: usize,
}

impl Brackets {
    pub const MAX_DEPTH: usize = 16;

    pub fn is_at_rest(&self) -> bool {
        !self.is_within_line && self.open.is_empty()
    }

    pub fn feed(&mut self, Piece { mut text, line, ends_line }: Piece) -> Reading {
        let has_brackets = text.bytes().fold(false, |found, byte| {
            found | matches!(byte | 0x20, b'{' | b'}') | matches!(byte, b'(' | b')')
        });
        if self.is_at_rest() && ends_line {
            let inside = || cells::plain_numbers(text.strip_prefix('[')?.strip_suffix(']')?);
            // The brackets of `x[1,2] = 1` are an index.
            let is_indexed = || {
                text.matches(BRACKETS).count() == 2
                    && text.split_once([']', ')']).is_some_and(|(name, rest)| {
                        let value = rest.trim_start().strip_prefix('=');
                        let is_pair = name.starts_with(char::is_alphabetic)
                            && words(name).count() <= 2
                            && cells::digit_runs(name).count() == 2;
                        let value = if is_pair {
                            value.or(Some(rest).filter(|rest| rest.starts_with(" 1")))
                        } else {
                            value.filter(|_| text.contains(']'))
                        };
                        value.and_then(|value| cells::number(value.trim())).is_some()
                    })
            };
            if !has_brackets || prose::comment(&text).is_some() || is_indexed() {
                self.ready.push_back(Record::new(line, line, Place::Line, text));
                return Ok(());
            } else if let Some(list) = inside().filter(|list| list.len() > 2 && list[0] < 1000) {
                self.ready.push_back(Record::of_list(line, line, list));
                return Ok(());
            }
        }
        if ends_line && !self.is_within_line {
            text = without_wrappers(if prose::comment(&text).is_some() {
                ""
            } else {
                prose::before_comment(&text)
            });
        }
        (self.line, self.is_within_line) = (line, !ends_line);
        let mut rest = text.as_str();
        while has_brackets && let Some(at) = rest.find(BRACKETS) {
            lines::append(&mut self.text, &rest[..at], line)?;
            self.bracket(rest.as_bytes()[at].into())?;
            rest = &rest[at + 1..];
        }
        lines::append(&mut self.text, rest, line)?;
        if ends_line {
            self.end_line()?;
        }
        if self.text.len() >= PIECE_BYTES / 2 && !self.is_long_text {
            self.shorten()
        } else {
            Ok(())
        }
    }

    /// Ends the input. The lines after a bracket that was never closed are judged by themselves.
    pub fn finish(&mut self) {
        let Some(Open { bracket, line, .. }) = take(&mut self.open).pop() else { return };
        let text = take(&mut self.text);
        let first = self.line + 1 - text.matches('\n').count() as u64;
        let last_line = if self.list.is_empty() { line } else { self.line };
        self.ready.push_back(Record {
            line,
            last_line,
            place: Place::Unclosed,
            label: bracket.into(),
            ..Record::default()
        });
        let rest = (first..)
            .zip(text.lines())
            .filter(|&(at, _)| at != line && (at > last_line || at < line));
        self.ready.extend(rest.map(|(at, text)| Record::new(at, at, Place::Line, text.into())));
    }

    fn bracket(&mut self, bracket: char) -> Reading {
        if matches!(bracket, '(' | '[' | '{') {
            if self.open.len() == Self::MAX_DEPTH {
                return refuse(self.line, Kind::TooDeep { limit: Self::MAX_DEPTH });
            }
            self.open.push(Open { bracket, line: self.line, at: Some(self.text.len()) });
        } else if let Some(open) = self.open.pop() {
            match open.at {
                Some(at) if self.list.is_empty() && is_aside(&self.text[at + 1..]) => {}
                Some(at) => return self.take_inside(at, &open),
                None => {
                    self.take_beside(false);
                    self.ready.push_back(Record::end());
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
        for at in self.open.iter_mut().filter_map(|outer| outer.at.take()) {
            self.text.replace_range(at..=at, " ");
        }
        let line = std::mem::replace(&mut self.line, open.line);
        record.label = self.take_beside(true);
        self.ready.push_back(record);
        (self.line, self.lists_on_line) =
            (line, self.lists_on_line + usize::from(self.open.is_empty()));
        Ok(())
    }

    /// The record of the text from `start`, and of the long list that it continues.
    fn record(&mut self, start: usize, line: u64, place: Place) -> Reading<Record> {
        self.is_long_text = false;
        if self.list.is_empty() {
            return Ok(Record::new(line, self.line, place, self.text.split_off(start)));
        }
        self.move_to_list(start)?;
        Ok(Record {
            line,
            last_line: self.line,
            place,
            list: Some(take(&mut self.list)),
            ..Record::default()
        })
    }

    /// Makes records of the text that stands beside brackets. Its last line may be a label instead.
    fn take_beside(&mut self, may_be_label: bool) -> String {
        let text = take(&mut self.text);
        let first = self.line - text.matches('\n').count() as u64;
        for (line, text) in (first..).zip(text.split('\n')) {
            let text = text.trim_matches(SEPARATORS);
            if may_be_label && line == self.line && prose::is_label(text) {
                return text.into();
            } else if text.contains(|symbol| !" \t,;.:=-*|>\\`\"'()[]{}".contains(symbol)) {
                self.ready.push_back(Record::new(line, line, Place::Beside, text.into()));
            }
        }
        String::new()
    }

    fn end_line(&mut self) -> Reading {
        // A title may open a parenthesis and never close it.
        if let [Open { bracket: '(', line, at: Some(at) }] = self.open[..]
            && line == self.line
            && prose::has_word(&self.text[at..])
            && prose::is_title(&self.text[at..])
        {
            self.open.clear();
        }
        if !self.open.is_empty() {
            self.text.push('\n');
            return Ok(());
        }
        match take(&mut self.lists_on_line) {
            0 if !self.list.is_empty()
                || !self.text.contains('\n')
                    && self.ready.back().is_none_or(|last| last.place != Place::End) =>
            {
                let record = self.record(0, self.line, Place::Line)?;
                self.ready.push_back(record);
            }
            lists => {
                self.take_beside(false);
                self.ready.extend((lists > 1).then(Record::end));
            }
        }
        self.text.clear();
        Ok(())
    }

    /// Moves the entries of a list out of the text. Any other text stays, up to its limit.
    fn shorten(&mut self) -> Reading {
        if self.list.is_empty()
            && self.open.is_empty()
            && let Some(end) = self.text.find([':', '='])
            && prose::is_label(&self.text[..end])
        {
            self.text.drain(..=end);
        }
        let (start, before) =
            (self.open.last().and_then(|open| open.at).map_or(0, |at| at + 1), self.list.len());
        match self.move_to_list(start) {
            Err(_) if before == 0 => self.is_long_text = true,
            Ok(()) if self.list.len() == before => return Err(lines::too_long(self.line)),
            moved => moved?,
        }
        Ok(())
    }

    fn move_to_list(&mut self, start: usize) -> Reading {
        let text = self.text[start..].trim_start();
        let entry =
            |word| cells::entry(str::trim_matches(word, '"')).ok_or_else(|| cells::fault(word));
        let more = match cells::plain_numbers(text) {
            Some(more) => more,
            None if text.contains(",,") || text.contains(";;") => {
                return Err(lines::too_long(self.line));
            }
            None => words(text)
                .map(entry)
                .collect::<Result<_, _>>()
                .or_else(|kind| refuse(self.line, kind))?,
        };
        within_limit("the board size", self.list.len() + more.len(), MAX_SIZE)
            .or_else(|error| refuse(self.line, error))?;
        reserve(&mut self.list, more.len(), self.line)?;
        self.list.extend(more);
        self.text.truncate(start);
        Ok(())
    }
}

/// Whether brackets hold no list, and so belong to their line, as in `x[1]`, `[Q][ ]` and `(of 92)`.
fn is_aside(inside: &str) -> bool {
    words(inside).nth(1).is_none()
        || inside.contains(">=") && cells::digit_runs(inside).count() < 3
        || !inside.contains('\n')
            && (prose::has_word(&prose::masked(inside)) || inside.contains('='))
            && prose::is_title(inside)
            && cells::list(inside).is_err()
            && Row::parse(&without_quotes(inside)).is_none()
}

/// `np.int64(2)` and `Some(2)` as 2.
fn without_wrappers(line: &str) -> String {
    ["np.int64(", "np.int32(", "np.float64(", "Some("].iter().fold(
        line.into(),
        |line: String, wrapper| {
            let unwrap = |(at, part): (usize, &str)| part.replacen(')', "", at.min(1));
            if line.contains(wrapper) {
                line.split(wrapper).enumerate().map(unwrap).collect()
            } else {
                line
            }
        },
    )
}
