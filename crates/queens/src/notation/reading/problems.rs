//! Entries to problems. Whatever has no part in one is refused.

use std::mem::take;

use super::*;
use crate::{Problem, Quantity, published_count};

const MAX_PROBLEMS: usize = 100_000;

#[derive(Default)]
pub struct Problems {
    settings: Settings,
    problems: Vec<(Problem, u64)>,
    last_shape: Shape,
    /// The sizes that have no board yet.
    sizes: Vec<(Span, usize)>,
    first_title: Option<u64>,
    /// A title with nothing under it yet.
    open_title: Option<Span>,
    total: Option<(Span, u128)>,
}

impl Problems {
    pub fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    pub fn take(&mut self, span: Span, found: Found) -> Reading {
        limit(span.line, Quantity::Problems, self.problems.len() + self.sizes.len(), MAX_PROBLEMS)?;
        match found {
            Found::Board(board) => self.board(&span, &board)?,
            Found::Entry(EntryKind::Invalid(error) | EntryKind::Unread(error)) => {
                return Err(error);
            }
            Found::Entry(EntryKind::Size(size)) => {
                let is_bare = |span: &Span| cells::is_digits(&span.text);
                let is_among_sizes =
                    is_bare(&span) && self.sizes.last().is_some_and(|(above, _)| is_bare(above));
                if let Some(title) = self.open_title.take().filter(|_| is_among_sizes) {
                    return unused(title);
                }
                self.sizes.push((span, size));
            }
            Found::Entry(EntryKind::Total(total)) => self.total = Some((span, total)),
            // Among bare sizes a title is a size that was mistyped.
            Found::Entry(EntryKind::Title) if self.is_sizes() && !self.sizes.is_empty() => {
                return unused(span);
            }
            Found::Entry(EntryKind::Title) if !names::has(&span.text, Name::Measure) => {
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
        // Named squares beside another board may be meant as a part of it.
        let may_be_part =
            sizes.is_empty() && [board.shape, self.last_shape].contains(&Shape::Named);
        if let Some(&(ref above, size)) =
            sizes.iter().find(|&&(_, size)| size != board.n && size != 1)
        {
            return refuse(above.line, Kind::OtherSizeStated { size, n: board.n });
        } else if sizes.is_empty() && self.is_sizes() {
            return refuse(span.line, Kind::NotASize);
        } else if let Some(&(_, first)) = self.problems.last().filter(|_| may_be_part) {
            return refuse(span.line, Kind::SecondProblem { first });
        }
        // Above a list that stops short, a number counts squares and not boards.
        let one = sizes.iter().find(|&&(_, size)| size == 1).map(|(above, _)| above);
        if let Some(above) = self.total.as_ref().map(|(above, _)| above).or(one)
            && (1..board.n).contains(&board.columns.len())
        {
            return unused(above.clone());
        }
        let line = sizes.first().map_or(span.line, |(above, _)| above.line);
        self.problems.push((board.problem(span.line, self.settings.diagonals)?, line));
        (self.last_shape, self.open_title) = (board.shape, None);
        Ok(())
    }

    /// Whether the problems are n lines of n numbers, which may be one matrix with numbered queens.
    fn may_be_matrix(&self, n: usize) -> bool {
        let is_row =
            |(problem, _): &(Problem, _)| problem.size() == n && problem.queens().count() < 2;
        self.last_shape == Shape::List
            && self.problems.len() == n
            && self.problems.iter().all(is_row)
            && self.problems.iter().flat_map(|(problem, _)| problem.queens()).any(|at| at.row > 0)
    }

    /// Takes each size for an empty board.
    fn empty_boards(&mut self) -> Reading {
        self.sizes.dedup_by(|(span, size), (_, before)| {
            size == before && !span.text.starts_with(char::is_numeric)
        });
        for (Span { line, text, .. }, size) in take(&mut self.sizes) {
            let digits = text.len();
            let is_column =
                |digit: u8| digit.is_ascii_digit() && usize::from(digit - b'0') <= digits;
            let may_be_list = (4..=9).contains(&digits) && text.bytes().all(is_column);
            if may_be_list && !self.is_sizes() && self.settings.size.is_none() {
                return Err(ReadError::at(line, Kind::SizeOrList { size, digits }).wanting_size());
            } else if let Some(asked) = self.settings.size.filter(|&asked| asked != size) {
                return refuse(line, Kind::OtherSizeAsked { size, asked });
            }
            let board = Board { n: size, ..Board::default() };
            self.problems.push((board.problem(line, self.settings.diagonals)?, line));
        }
        Ok(())
    }

    pub fn finish(mut self, remarks: &mut Vec<Remark>) -> Reading<Vec<(Problem, u64)>> {
        if self.sizes.len() + self.problems.len() > 1 {
            self.sizes.pop_if(|(span, _)| span.text.trim_matches(['0', ' ']).is_empty());
        }
        if self.problems.is_empty() {
            self.empty_boards()?;
        }
        let Some(n) = self.problems.last().map(|(problem, _)| problem.size()) else {
            return match self.open_title.as_ref().filter(|_| self.is_sizes()) {
                Some(title) => refuse(title.line, Kind::NotASize),
                None => Err(ReadError::whole(Kind::NoBoard)),
            };
        };
        if let [(_, first), (_, line), ..] = self.problems[..]
            && self.may_be_matrix(n)
        {
            return refuse(line, Kind::SecondProblem { first });
        }
        // A program's output may end with the size again, or with a total.
        let listed = self.problems.len() as u128;
        let is_total = |total| total == listed || published_count(n) == Some(total);
        let is_used = |size| {
            size == n
                || size as u128 == listed
                || self.last_shape == Shape::List && is_total(size as u128)
        };
        let size = self.sizes.into_iter().find(|&(_, size)| !is_used(size)).map(|(span, _)| span);
        let total = self.total.filter(|&(_, total)| !is_total(total)).map(|(span, _)| span);
        remarks.extend(self.first_title.map(|line| Remark { line, kind: RemarkKind::Title }));
        size.or(self.open_title).or(total).map_or(Ok(self.problems), unused)
    }
}

fn unused<T>(span: Span) -> Reading<T> {
    refuse(span.line, Kind::Unused { text: span.text })
}
