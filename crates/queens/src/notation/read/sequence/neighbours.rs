//! Numbers and stray lists, judged by the boards before and after them.

use super::{Found, Sequence, Waiting};
use crate::notation::read::board::Shape;
use crate::notation::read::cells::{self, is_digits};
use crate::notation::read::numbers::{self, Around, Form, Meaning, Number};
use crate::notation::read::report::{self, EntryKind, Kind, ReadError, RemarkKind, Span};

impl Sequence<'_> {
    /// Settles the numbers and stray lists that wait. `next` is the board after them all.
    pub(super) fn decide(&mut self, mut next: Option<(usize, Shape)>) {
        let (mut undecided, mut at) = (Vec::new(), self.waiting.len());
        while undecided.len() < self.undecided {
            at -= 1;
            if !matches!(self.waiting[at].1, Waiting::Found(_)) {
                undecided.push((at, next));
            }
            if let Waiting::Number(number) = &self.waiting[at].1
                && next.is_none_or(|(n, _)| n <= 9)
            {
                next = number.as_board().map(|n| (n, shape_of(number))).or(next);
            }
        }
        self.undecided = 0;
        for (at, next) in undecided.into_iter().rev() {
            let (mut span, mut waiting) = std::mem::replace(
                &mut self.waiting[at],
                (Span::default(), Waiting::Stray(Kind::NoBoard)),
            );
            if let Waiting::Number(number) = waiting {
                waiting = self.decide_number(&mut span, &number, next);
            }
            if let Waiting::Stray(kind) = waiting {
                let size = self.size().or(self.last.or(next).map(|(n, _)| n));
                waiting = Waiting::Found(Found::Entry(stray_entry(span.line, kind, size)));
            }
            if let Waiting::Found(Found::Board(board)) = &waiting {
                (self.boards, self.last) = (self.boards + 1, Some((board.n, board.shape)));
            }
            self.waiting[at] = (span, waiting);
        }
    }

    fn decide_number(
        &mut self,
        span: &mut Span,
        number: &Number,
        next: Option<(usize, Shape)>,
    ) -> Waiting {
        let neighbours = || next.into_iter().chain(self.last);
        let around = Around {
            size: self.size().or(neighbours().next().map(|(n, _)| n)),
            boards_before: self.boards,
            is_followed: next.is_some(),
            is_among_runs: neighbours().any(|(_, shape)| shape == Shape::LabelledRun),
            last_ordinal: self.last_ordinal,
        };
        let (meaning, value) = (number.meaning(&around), number.value());
        if matches!(meaning, Meaning::Identifier)
            || matches!(meaning, Meaning::Total) && number.form == Form::Lone
        {
            let is_listed = value == Some(self.boards.into());
            (!is_listed).then(|| self.remark(span.line, RemarkKind::LoneNumber));
        }
        let kind = match (meaning, value) {
            (Meaning::Answer, _) if is_digits(&number.text) && number.text.len() <= 9 => {
                let label = span.text.rsplit_once(&number.text).map_or("", |(label, _)| label);
                span.text = report::label(if number.form == Form::Lone { "" } else { label });
                return self.of_list(span.line, numbers::digits(&number.text), shape_of(number));
            }
            (Meaning::Answer, _) if is_digits(&number.text) => {
                return Waiting::Stray(Kind::RunTooLong { text: report::excerpt(&number.text) });
            }
            (Meaning::Size, Some(size)) => EntryKind::Size(size as usize),
            (Meaning::Total, Some(total)) => {
                if number.form == Form::Lone && self.boards == 0 {
                    self.first_number = Some((span.line, total));
                }
                EntryKind::Total(total)
            }
            (Meaning::Answer | Meaning::Size | Meaning::Total, _) => {
                EntryKind::Unread(ReadError::at(span.line, cells::fault(&number.text)))
            }
            (Meaning::Ordinal | Meaning::Identifier | Meaning::Title, _) => {
                self.last_ordinal =
                    value.filter(|_| number.form != Form::Within).or(self.last_ordinal);
                EntryKind::Title
            }
        };
        Waiting::Found(Found::Entry(kind))
    }
}

fn shape_of(number: &Number) -> Shape {
    if number.form == Form::Lone { Shape::List } else { Shape::LabelledRun }
}

fn stray_entry(line: u64, kind: Kind, size: Option<usize>) -> EntryKind {
    let error = |kind| ReadError::at(line, kind);
    match (kind, size) {
        (Kind::ColumnOffBoard { column, n }, Some(size)) if n < size && column <= size => {
            EntryKind::Invalid(error(Kind::ShortList { column, n, size }).wanting_size())
        }
        (Kind::ColumnOffBoard { column, n }, Some(size)) => {
            EntryKind::Invalid(error(Kind::ColumnOffBoard { column, n: n.max(size) }))
        }
        (kind, Some(..=9)) | (kind @ Kind::NegativeColumn { .. }, Some(_)) => {
            EntryKind::Invalid(error(kind))
        }
        (kind @ Kind::ColumnOffBoard { .. }, _) => EntryKind::Unread(error(kind).wanting_size()),
        (kind, _) => EntryKind::Unread(error(kind)),
    }
}
