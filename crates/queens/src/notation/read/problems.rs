//! Entries to problems. Whatever has no part in one is refused.

use std::mem::take;

use super::board::{Board, Shape};
use super::names::{self, Name};
use super::report::{EntryKind, Kind, ReadError, Reading, Remark, RemarkKind, Span, refuse};
use super::sequence::Found;
use super::settings::{InputFormat, Settings};
use crate::Problem;
use crate::error::within_limit;

const MAX_PROBLEMS: usize = 100_000;

#[derive(Default)]
pub(super) struct Problems {
    settings: Settings,
    problems: Vec<(Problem, u64)>,
    last_shape: Shape,
    /// The sizes that have no board yet.
    sizes: Vec<(Span, usize)>,
    first_title: Option<u64>,
    /// A title with nothing under it yet.
    open_title: Option<Span>,
    total: Option<(u64, u128)>,
}

impl Problems {
    pub(super) fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    pub(super) fn take(&mut self, span: Span, found: Found) -> Reading {
        within_limit(
            "the number of problems",
            self.problems.len() + self.sizes.len(),
            MAX_PROBLEMS,
        )
        .or_else(|error| refuse(span.line, error))?;
        match found {
            Found::Board(board) => return self.board(&span, &board),
            Found::Entry(EntryKind::Invalid(error) | EntryKind::Unread(error)) => {
                return Err(error);
            }
            Found::Entry(EntryKind::Size(size)) => {
                self.open_title = None;
                self.sizes.push((span, size));
            }
            Found::Entry(EntryKind::Total(total)) => self.total = Some((span.line, total)),
            Found::Entry(EntryKind::Title) if !names::has(&span.text, Name::Measure) => {
                // Among bare sizes a title is a size that was mistyped.
                if names::has(&span.text, Name::Blocked)
                    || !self.sizes.is_empty() && self.is_sizes()
                {
                    return unused(span);
                }
                self.first_title.get_or_insert(span.line);
                self.open_title.get_or_insert(span);
            }
            Found::Entry(_) => {}
        }
        Ok(())
    }

    fn is_sizes(&self) -> bool {
        self.settings.format == Some(InputFormat::Sizes)
    }

    fn board(&mut self, span: &Span, board: &Board) -> Reading {
        let sizes = take(&mut self.sizes);
        if let Some((above, size)) = sizes.iter().find(|&&(_, size)| size != board.n && size != 1) {
            return refuse(above.line, Kind::OtherSizeStated { size: *size, n: board.n });
        }
        if sizes.is_empty() && self.is_sizes() {
            return refuse(span.line, Kind::NotASize);
        }
        // Named squares beside another board may be meant as a part of it.
        if let (Some(&(_, first)), true) = (self.problems.last(), sizes.is_empty())
            && [board.shape, self.last_shape].contains(&Shape::Named)
        {
            return refuse(span.line, Kind::SecondProblem { first });
        }
        let line = sizes.first().map_or(span.line, |(above, _)| above.line);
        self.problems.push((board.problem(span.line, self.settings.diagonals)?, line));
        (self.last_shape, self.open_title) = (board.shape, None);
        Ok(())
    }

    pub(super) fn finish(mut self, remarks: &mut Vec<Remark>) -> Reading<Vec<(Problem, u64)>> {
        if self.sizes.len() + self.problems.len() > 1 {
            self.sizes
                .pop_if(|(span, size)| *size == 0 && span.text.trim_matches(['0', ' ']).is_empty());
        }
        if self.problems.is_empty() {
            self.sizes.dedup_by(|(span, size), (_, before)| {
                size == before && !span.text.starts_with(char::is_numeric)
            });
            for (span, n) in take(&mut self.sizes) {
                if let Some(asked) = self.settings.size.filter(|&asked| asked != n) {
                    return refuse(span.line, Kind::OtherSizeAsked { size: n, asked });
                }
                let (digits, text) = (span.text.len(), &span.text);
                let is_column =
                    |digit: u8| digit.is_ascii_digit() && usize::from(digit - b'0') <= digits;
                if (4..=9).contains(&digits)
                    && text.bytes().all(is_column)
                    && !self.is_sizes()
                    && self.settings.size.is_none()
                {
                    return Err(ReadError::at(span.line, Kind::SizeOrList { size: n, digits })
                        .wanting_size());
                }
                let board = Board { n, ..Board::default() };
                self.problems.push((board.problem(span.line, self.settings.diagonals)?, span.line));
            }
        }
        let last = self.problems.last().map(|(problem, _)| problem.size());
        let is_last = |size: usize| {
            [last, Some(self.problems.len())].contains(&Some(size))
                || self.last_shape == Shape::List
                    && last.and_then(crate::published_count) == Some(size as u128)
        };
        let left_over =
            self.sizes.into_iter().find(|&(_, size)| !is_last(size)).map(|(span, _)| span);
        let listed = self.problems.len() as u128;
        let total = self.total.filter(|&(_, total)| {
            total != listed && last.and_then(crate::published_count) != Some(total)
        });
        let total = total.map(|(line, total)| Span::new(line, line, &total.to_string()));
        match left_over.or(self.open_title).or(total) {
            Some(span) if last.is_some() => unused(span),
            Some(span) if self.settings.format == Some(InputFormat::Sizes) => {
                refuse(span.line, Kind::NotASize)
            }
            _ if last.is_none() => Err(ReadError::whole(Kind::NoBoard)),
            _ => {
                remarks
                    .extend(self.first_title.map(|line| Remark { line, kind: RemarkKind::Title }));
                Ok(self.problems)
            }
        }
    }
}

fn unused<T>(span: Span) -> Reading<T> {
    refuse(span.line, Kind::Unused { text: span.text })
}
