//! Finds to problems. Nothing is guessed, and whatever has no part in one is refused.

use std::mem::{replace, take};

use super::leftovers::{self, Claim};
use super::model::*;
use super::parts::Parts;
use super::token::{Class, Token, is_blank, tokens};
use super::words::{self, Meaning, Role};
use super::{chess, text};
use crate::board::MAX_SIZE;
use crate::{Problem, Quantity};

const MAX_PROBLEMS: usize = 100_000;

pub struct Problems<'a> {
    settings: &'a Settings,
    remarks: &'a mut Vec<Remark>,
    problems: Vec<(Problem, u64)>,
    parts: Parts,
    /// Text that is no part of a problem, which may be only a title or a frame.
    unused: Vec<Found>,
    base: Option<usize>,
    /// What the last heading said that squares are.
    heading: Role,
}

impl<'a> Problems<'a> {
    pub fn new(settings: &'a Settings, remarks: &'a mut Vec<Remark>) -> Self {
        let (problems, parts, unused, base) = Default::default();
        Self { settings, remarks, problems, parts, unused, base, heading: Role::None }
    }

    pub fn take(&mut self, mut found: Found) -> Reading {
        let (line, text, role) = (found.line, found.text.trim(), words::role(&found.text));
        let is_label = role != Role::Unknown && !text.contains(char::is_numeric);
        let is_blocked = self.heading == Role::Blocked || Meaning::Blocked.is_in(text);
        match replace(&mut found.shape, Shape::Text) {
            Shape::Text => self.text(found)?,
            Shape::Beside
                if is_comment(text) || !is_blocked && (is_label || text.ends_with(':')) => {}
            Shape::Entry(EntryKind::Size(n)) => self.size(line, n as u128)?,
            Shape::Entry(EntryKind::Header | EntryKind::Comment) => {}
            Shape::Unread(kind) => return refuse(line, kind),
            Shape::Base(base) => self.base = base,
            Shape::Diagonals(diagonals) => self.parts.diagonals = Some(diagonals),
            Shape::Squares(squares) => self.parts.add(line, squares, self.base),
            shape if shape.is_board() && !is_blocked => self.board(Found { shape, ..found })?,
            _ if text.is_empty() => return refuse(line, Kind::NotPairs { name: "blocked".into() }),
            _ => return unused(&found),
        }
        Ok(())
    }

    /// The problems, each with its first line. A last lone 0 only ends a list of them.
    pub fn finish(mut self) -> Reading<Vec<(Problem, u64)>> {
        self.parts.size.take_if(|&mut n| n == 0 && !self.problems.is_empty());
        self.end()?;
        match self.unused.iter().find(|title| title.text.contains(char::is_alphanumeric)) {
            Some(title) if !self.problems.is_empty() => unused(title),
            Some(title) if self.wants_sizes() => refuse(title.line, Kind::NotASize),
            _ if self.problems.is_empty() => Err(ReadError::whole(Kind::NoBoard)),
            _ => Ok(self.problems),
        }
    }

    fn wants_sizes(&self) -> bool {
        self.settings.format == Some(InputFormat::Sizes)
    }

    fn size(&mut self, line: u64, n: u128) -> Reading {
        if n > MAX_SIZE as u128 {
            return refuse(line, Kind::TooLarge);
        } else if self.parts.size.is_some() || self.parts.board.is_some() {
            self.end()?;
        }
        (self.parts.size, self.parts.line) = (Some(n as usize), Some(line));
        Ok(())
    }

    fn board(&mut self, found: Found) -> Reading {
        if self.parts.board.is_some() {
            self.end()?;
        }
        if self.wants_sizes() && self.parts.size.is_none() {
            return refuse(found.line, Kind::NotASize);
        }
        self.parts.line.get_or_insert(found.line);
        self.parts.board = Some((found, self.base));
        Ok(())
    }

    fn text(&mut self, found: Found) -> Reading {
        let (line, whole) = (found.line, found.text.trim());
        let text = if is_comment(whole) { "" } else { whole.split(" //").next().unwrap_or(whole) };
        let is_about_blocks = Meaning::Blocked.is_in(whole);
        let (role, claims) = (words::role(text), leftovers::claims(text));
        let heading = if role == Role::None { self.heading } else { role };
        let is_clear = heading == Role::Blocked || heading < Role::Blocked && !is_about_blocks;
        let has_base = ["-based", "-indexed", "开始"].iter().any(|words| whole.contains(words));
        let is_sized = self.parts.size.or(self.settings.size).is_some();

        let is_setting = text.trim_end_matches(':').contains([':', '=']) || text.contains("%*");
        let is_size = |own: &&(_, _)| matches!(own.0, Claim::Lone | Claim::Size | Claim::Queens);
        let is_alone = claims.len() == 1 && !text.contains(',') && !Meaning::Total.is_in(text);
        let is_alone = is_alone && !(is_setting && is_sized && role == Role::Queens);
        if has_base && self.settings.base.is_none() {
            return refuse(line, Kind::BaseInWords);
        } else if let Some((label, shape)) = self.small_board(text, heading) {
            let is_pair = matches!(&shape, Shape::List(list) if list.len() == 2);
            remark(self.remarks, line, is_pair.then_some(RemarkKind::FirstRows));
            self.board(Found { text: label.into(), shape, ..found })?;
        } else if let Some(&(_, n)) = claims.iter().find(is_size).filter(|_| is_alone) {
            let is_run = (4..10).contains(&text.len()) && fits(&digits(text));
            if is_run && !is_sized && !self.wants_sizes() {
                return refuse(line, Kind::SizeOrList { size: n as usize, digits: text.len() });
            }
            remark(self.remarks, line, (text.split(' ').count() > 4).then_some(RemarkKind::Title));
            self.size(line, n)?;
        } else if let Some(mut squares) = squares(text).filter(|_| is_clear) {
            (self.heading, squares.are_blocked) = (heading, heading == Role::Blocked);
            self.parts.add(line, squares, self.base);
        } else if claims.is_empty() && (role == Role::Blocked || role == Role::Queens && is_sized) {
            self.heading = role;
        } else if claims.len() > 1 || is_setting || leftovers::could_be_answer(text, None) {
            return unused(&found);
        } else if !is_blank(text) || is_about_blocks {
            self.unused.push(found);
        }
        Ok(())
    }

    /// The first rows of a list, digits that run together, or the board of one square.
    fn small_board<'t>(&self, text: &'t str, heading: Role) -> Option<(&'t str, Shape)> {
        let size = self.parts.size.or(self.settings.size);
        let bare = text.trim_matches(['[', ']', '"']).as_bytes();
        if let (&[mark @ (b'.' | b'Q' | b'*' | b'#')], None | Some(1)) = (bare, size) {
            return Some(("", Shape::Grid(Grid { n: 1, runs: vec![(mark.into(), 1)] })));
        }
        let (label, list) = text::short_list(text).filter(|_| heading <= Role::Queens)?;
        // Two numbers are a square if anything else shows that squares are meant.
        let has_squares = self.heading != Role::None || !self.parts.is_empty();
        let is_square = has_squares || text.contains('(') || text.contains("[[");
        match list.len() {
            1 if text.len() < 4 || Some(text.len()) != size => None,
            1 => Some(("", Shape::List(digits(text)))),
            2 if is_square && !list.contains(&EMPTY) => None,
            _ => Some((label, Shape::List(list))),
        }
    }

    /// Puts the parts together. Text below the board is left for the next problem, whose title it may be.
    fn end(&mut self) -> Reading {
        let parts = take(&mut self.parts);
        let Some(line) = parts.line.filter(|_| parts.size.is_some() || !parts.is_empty()) else {
            return Ok(());
        };
        let board = parts.board.as_ref().map(|(board, _)| board.line);
        let problem = parts.join(line, self.settings, self.remarks)?;
        for text in take(&mut self.unused) {
            let (marks, is_above) = (text.text.replace(' ', ""), text.line < board.unwrap_or(line));
            let is_row = marks.chars().count() == problem.size() && marks.contains(['.', '#', '*']);
            // A legend may say that squares are blocked which were not read as such.
            let is_legend = Meaning::Blocked.is_in(&text.text) && problem.blocked().len() == 0;
            match marks.contains(char::is_alphanumeric) && !is_comment(&text.text) {
                _ if is_legend && (is_above || board.is_none()) => return unused(&text),
                false if !is_row => {}
                true if !is_above && board.is_some() => self.unused.push(text),
                true if is_above => remark(self.remarks, text.line, Some(RemarkKind::Title)),
                _ => return unused(&text),
            }
        }
        self.heading = Role::None;
        self.problems.push((problem, line));
        limit(line, Quantity::Problems, self.problems.len(), MAX_PROBLEMS)
    }
}

/// The squares of a line: those of chess, or its numbers in twos, with the same text within each two.
fn squares(text: &str) -> Option<Squares> {
    let numbers = Vec::from_iter(tokens(text, 0).filter(|token| token.class == Class::Number));
    if let Some((_, all)) = chess::squares(text, 0, 1) {
        return (all.pairs.len() == numbers.len()).then_some(all);
    }
    let (pairs, []) = numbers.as_chunks::<2>() else { return None };
    let within = |[row, column]: &[Token; 2]| text[row.end()..column.start].trim();
    let (first, turn) = (within(pairs.first()?), usize::from(words::has_column_first(text)));
    let values = pairs.iter().map(|pair| [pair[turn].value(), pair[1 - turn].value()]).collect();
    pairs.iter().all(|pair| within(pair) == first).then_some(Squares::of(values))
}

/// `#` also blocks a square, so it starts a comment only before words. ASP's `%*` may hide facts.
pub fn is_comment(text: &str) -> bool {
    let is_word = |word: &str| word.matches(char::is_alphabetic).count() > 2;
    let text = text.trim_start();
    let has_sign = text.starts_with(['%', '$']) && !text.contains("%*") || text.starts_with("//");
    has_sign || text.starts_with("# ") && text.split([' ', 'x', 'X', 'Q']).any(is_word)
}

fn unused<T>(found: &Found) -> Reading<T> {
    refuse(found.line, Kind::Unused { text: excerpt(&found.text) })
}
