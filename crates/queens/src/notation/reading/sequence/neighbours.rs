//! What only the neighbours can show: the meaning of a number or a stray list, and a board written twice.

use super::{Found, Seen, Sequence, Waiting, label_of, shape_of};
use crate::notation::reading::cells::{self, is_digits};
use crate::notation::reading::numbers::{self, Around, Form, Meaning, Number};
use crate::notation::reading::{
    Board, EntryKind, Kind, ReadError, RemarkKind, Shape, Span, excerpt,
};

impl Sequence<'_> {
    /// Settles the numbers and stray lists that wait. `next` is the board after them all.
    pub(super) fn decide(&mut self, next: Option<(usize, Shape)>) {
        for at in 0..self.waiting.len() {
            if matches!(self.waiting[at].1, Waiting::Found(_)) {
                continue;
            }
            let taken = (Span::default(), Waiting::Stray(Kind::NoBoard));
            let (mut span, mut waiting) = std::mem::replace(&mut self.waiting[at], taken);
            if let Waiting::Number(number) = waiting {
                waiting = self.decide_number(&mut span, &number, next);
            }
            if let Waiting::Stray(kind) = waiting {
                let size = self.likely_size().or(next.map(|(n, _)| n));
                waiting = Waiting::Found(Found::Entry(stray_entry(span.line, kind, size)));
            } else if let Waiting::Found(Found::Board(board)) = &waiting {
                self.count(&span, board);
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
        let (Seen { boards, last, .. }, text) = (self.seen, &number.text);
        let meaning = number.meaning(&Around {
            size: self.size().or(next.or(last).map(|(n, _)| n)),
            boards_before: boards,
            is_followed: next.is_some(),
            is_among_runs: next
                .into_iter()
                .chain(last)
                .any(|(_, shape)| shape == Shape::LabelledRun),
            is_among_names: self.seen.named_line.is_some(),
        });
        let is_lone_total = meaning == Meaning::Total && number.form == Form::Lone;
        if meaning == Meaning::Identifier || is_lone_total && number.value() != Some(boards.into())
        {
            self.remark(span.line, RemarkKind::LoneNumber);
        }
        Waiting::Found(Found::Entry(match (meaning, number.value()) {
            (Meaning::Answer, _) if is_digits(text) && text.len() <= 9 => {
                span.text = label_of(span, number);
                return self.of_list(span.line, numbers::digits(text), shape_of(number));
            }
            (Meaning::Answer, _) if is_digits(text) => {
                return Waiting::Stray(Kind::RunTooLong { text: excerpt(text) });
            }
            (Meaning::Size, Some(size)) => EntryKind::Size(size as usize),
            (Meaning::Total, Some(total)) => {
                if is_lone_total && boards == 0 {
                    self.seen.first_number = Some((span.line, total));
                }
                EntryKind::Total(total)
            }
            (Meaning::Title | Meaning::Identifier, _) => EntryKind::Title,
            _ => EntryKind::Unread(ReadError::at(span.line, cells::fault(text))),
        }))
    }

    /// Where the list of this grid waits, or the grid of this list. The two are one placement.
    pub(super) fn own_half(&self, span: &Span, board: &Board) -> Option<usize> {
        let is_between = |waiting: &Waiting| matches!(waiting, Waiting::Found(Found::Entry(kind)) if kind.is_passed_over());
        let at = self.waiting.iter().rposition(|(_, waiting)| !is_between(waiting))?;
        let (earlier, Waiting::Found(Found::Board(other))) = &self.waiting[at] else { return None };
        let between = self.waiting.range(at + 1..).map(|(span, _)| span);
        let is_near = match (other.shape, board.shape) {
            (Shape::List | Shape::LabelledRun, Shape::Grid) => true,
            (Shape::Grid, Shape::List) => {
                other.forbidden.is_none()
                    && earlier.last_line + 1 + between.len() as u64 >= span.line
            }
            _ => false,
        };
        let is_numbered = || between.chain([span]).any(|span| span.text.contains(char::is_numeric));
        (is_near && !is_numbered() && other.n == board.n && other.queens().eq(board.queens()))
            .then_some(at)
    }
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
