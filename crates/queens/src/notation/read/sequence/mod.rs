//! Everything that was found, in order. What depends on the next board waits here until that comes.

mod neighbours;

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::board::{Board, Forbidden, Shape};
use super::cells::{self, Cell};
use super::lines::MAX_IDLE_LINES;
use super::numbers::{self, Form, Number};
use super::report::{EntryKind, Kind, ReadError, Reading, Remark, RemarkKind, Span, refuse};
use super::settings::{InputFormat, Settings};
use crate::board::MAX_SIZE;

/// Once this many numbers or stray lists wait, they are judged without the next board.
const MAX_UNDECIDED: usize = 1000;

pub(super) enum Found {
    Board(Board),
    Entry(EntryKind),
}

pub(super) type Visit<'a> = &'a mut dyn FnMut(Span, Found) -> Reading<ControlFlow<()>>;

enum Waiting {
    Found(Found),
    Number(Number),
    /// A list that fits no board of its own length: a wrong answer, if other boards give the size.
    Stray(Kind),
}

/// What the input has declared.
#[derive(Default)]
pub(super) struct Declared {
    pub size: Option<usize>,
    pub base: Option<usize>,
    pub forbidden: Option<Box<Forbidden>>,
}

pub(super) struct Sequence<'a> {
    pub settings: Settings,
    pub declared: Declared,
    pub boards: u64,
    /// The size and the shape of the last board.
    pub last: Option<(usize, Shape)>,
    remarks: &'a mut Vec<Remark>,
    visit: Visit<'a>,
    /// The last board, unless it has been handed on, and all that came after it.
    waiting: VecDeque<(Span, Waiting)>,
    undecided: usize,
    idle_lines: usize,
    last_ordinal: Option<u128>,
    /// A first line that is neither the size nor an ordinal, and so should be the total.
    first_number: Option<(u64, u128)>,
    last_line: u64,
    is_stopped: bool,
}

impl<'a> Sequence<'a> {
    pub(super) fn new(settings: Settings, remarks: &'a mut Vec<Remark>, visit: Visit<'a>) -> Self {
        let (declared, boards, last, waiting, undecided) = Default::default();
        Self {
            settings,
            declared,
            boards,
            last,
            remarks,
            visit,
            waiting,
            undecided,
            idle_lines: 0,
            last_ordinal: None,
            first_number: None,
            last_line: 0,
            is_stopped: false,
        }
    }

    pub(super) fn size(&self) -> Option<usize> {
        self.declared.size.or(self.settings.size)
    }

    /// The size for a board that does not show its own, which a lone number above it may give.
    pub(super) fn size_or_number_above(&self) -> Option<usize> {
        self.size().or_else(|| {
            match self
                .waiting
                .iter()
                .rev()
                .take(8)
                .find(|(_, waiting)| matches!(waiting, Waiting::Number(_)))?
            {
                (_, Waiting::Number(number))
                    if number.form == Form::Lone
                        && self.boards == 0
                        && number.as_board().is_none() =>
                {
                    number.text.parse().ok().filter(|size| (2..=MAX_SIZE).contains(size))
                }
                _ => None,
            }
        })
    }

    /// Whether the size 1 has just been stated.
    pub(super) fn expects_one_square(&self) -> bool {
        self.size() == Some(1)
            || matches!(
                self.waiting.back(),
                Some((_, Waiting::Found(Found::Entry(EntryKind::Size(1)))))
            )
    }

    pub(super) fn base(&self) -> Option<usize> {
        self.declared.base.or(self.settings.base)
    }

    /// Keeps the first remark of each kind.
    pub(super) fn remark(&mut self, line: u64, kind: RemarkKind) {
        if self.remarks.iter().all(|remark| remark.kind != kind) {
            self.remarks.push(Remark { line, kind });
        }
    }

    pub(super) fn note(&mut self, span: Span, kind: EntryKind) -> Reading {
        let is_fatal = self.settings.wants_problem && matches!(kind, EntryKind::Unread(_));
        self.wait(span, Waiting::Found(Found::Entry(kind)))?;
        if is_fatal { self.hand_on(None) } else { Ok(()) }
    }

    pub(super) fn unread(&mut self, span: Span, kind: Kind) -> Reading {
        let error = ReadError::at(span.line, kind);
        self.note(span, EntryKind::Unread(error))
    }

    pub(super) fn declare_size(&mut self, span: Span, size: u128) -> Reading {
        let Some(size) = usize::try_from(size).ok().filter(|&size| size <= MAX_SIZE) else {
            return self.unread(span, Kind::TooLarge { text: size.to_string() });
        };
        let is_end = size == 0 && self.settings.wants_problem;
        if let Some(asked) = self.settings.size.filter(|&asked| asked != size && !is_end) {
            return self.unread(span, Kind::OtherSizeAsked { size, asked });
        }
        self.decide(Some((size, Shape::Other)));
        self.declared.size = Some(size);
        self.note(span, EntryKind::Size(size))
    }

    pub(super) fn number(&mut self, span: Span, number: Number) -> Reading {
        if !self.settings.wants_problem || number.form != Form::Lone {
            return self.wait(span, Waiting::Number(number));
        }
        // In a problem the next board may need this size, so it cannot wait.
        let (text, size) = (&number.text, self.settings.size);
        let may_be_list =
            self.settings.format != Some(InputFormat::Sizes) && size.is_none_or(|size| size <= 9);
        let value = number.value().unwrap_or(u128::MAX);
        if may_be_list && (numbers::is_run(text) || text.starts_with('0') && text.len() > 1)
            || may_be_list && size.is_some_and(|size| size as u128 != value && value > 1)
        {
            self.list(span, numbers::digits(text), Shape::List)
        } else if value == 1 {
            // It may as well number the board below, so it sets no size.
            self.note(
                span,
                if size.is_some_and(|size| size > 1) {
                    EntryKind::Total(1)
                } else {
                    EntryKind::Size(1)
                },
            )
        } else if number.value().is_none() {
            self.unread(span, cells::fault(text))
        } else {
            self.declare_size(span, value)
        }
    }

    pub(super) fn list(&mut self, span: Span, cells: Vec<Cell>, shape: Shape) -> Reading {
        match self.of_list(span.line, cells, shape) {
            Waiting::Found(Found::Board(board)) => self.board(span, board),
            other => self.wait(span, other),
        }
    }

    pub(super) fn board(&mut self, mut span: Span, mut board: Board) -> Reading {
        let size = if self.settings.wants_problem { self.settings.size } else { self.size() };
        if let Some(size) = size.filter(|&size| size != board.n) {
            let error = ReadError::at(span.line, Kind::OtherSize { n: board.n, size });
            return self.note(span, EntryKind::Invalid(error));
        }
        if board.forbidden.is_none() {
            board.forbidden.clone_from(&self.declared.forbidden);
        }
        self.decide(Some((board.n, board.shape)));
        match self.own_half(&span, &board) {
            Some(at) => {
                span = Span { last_line: span.last_line, ..self.waiting[at].0.clone() };
                self.waiting.truncate(at);
                board.shape = Shape::Other;
            }
            None => self.boards += 1,
        }
        self.last = Some((board.n, board.shape));
        self.hand_on(Some(span.line))?;
        self.waiting.push_back((span, Waiting::Found(Found::Board(board))));
        Ok(())
    }

    /// Hands on what still waits. `outcome` is how the reading ended.
    pub(super) fn finish(mut self, outcome: Reading) -> Reading {
        if self.is_stopped {
            return Ok(());
        }
        self.decide(None);
        // Above a single board, a number that is not its total was meant as its size.
        if let (Some((line, size)), Some((n, _)), 1) = (self.first_number, self.last, self.boards)
            && crate::published_count(n) != Some(size)
            && let Some((_, Waiting::Found(board @ Found::Board(_)))) = self.waiting.front_mut()
        {
            let kind = Kind::OtherSizeStated { size: size as usize, n };
            *board = Found::Entry(EntryKind::Invalid(ReadError::at(line, kind)));
        }
        let handed = self.hand_on(None);
        if self.is_stopped { Ok(()) } else { outcome.and(handed) }
    }

    fn of_list(&mut self, line: u64, cells: Vec<Cell>, shape: Shape) -> Waiting {
        let mut size = self.size();
        if self.boards == 0 && size.is_none() && cells::highest(&cells) > cells.len() {
            size = self.size_or_number_above().filter(|&size| size > cells.len());
            self.declared.size = size;
        }
        match Board::of_list(cells, size, self.base()) {
            Ok((board, has_empty_zero)) => {
                has_empty_zero.then(|| self.remark(line, RemarkKind::ZeroIsEmpty));
                Waiting::Found(Found::Board(Board { shape, ..board }))
            }
            Err(kind) if size.is_none() => Waiting::Stray(kind),
            Err(kind) => {
                Waiting::Found(Found::Entry(EntryKind::Invalid(ReadError::at(line, kind))))
            }
        }
    }

    pub(super) fn stray(&mut self, span: Span, kind: Kind) -> Reading {
        self.wait(span, Waiting::Stray(kind))
    }

    fn wait(&mut self, span: Span, waiting: Waiting) -> Reading {
        // One line may make several entries, and one entry may take several lines.
        if self.waiting.back().is_none_or(|(last, _)| last.line != span.line) {
            self.idle_lines += span.last_line.saturating_sub(span.line).min(1000) as usize + 1;
        }
        if self.idle_lines.max(self.waiting.len() / 4) > MAX_IDLE_LINES {
            return refuse(span.line, Kind::Idle);
        }
        let is_wrong = matches!(waiting, Waiting::Found(Found::Entry(EntryKind::Invalid(_))));
        self.undecided += usize::from(!matches!(waiting, Waiting::Found(_)));
        self.waiting.push_back((span, waiting));
        if self.undecided >= MAX_UNDECIDED || is_wrong {
            let boards = self.boards;
            self.decide(None);
            if self.boards > boards || is_wrong {
                return self.hand_on(None);
            }
        }
        Ok(())
    }

    /// Where the list of this grid waits, or the grid of this list. The two are one placement.
    fn own_half(&self, span: &Span, board: &Board) -> Option<usize> {
        let at = self.waiting.iter().rposition(|(_, waiting)| {
            !matches!(waiting, Waiting::Found(Found::Entry(kind)) if kind.is_passed_over())
        })?;
        let (earlier, Waiting::Found(Found::Board(other))) = &self.waiting[at] else { return None };
        let between = self.waiting.range(at + 1..).map(|(span, _)| span);
        let is_near = match (other.shape, board.shape) {
            (Shape::List | Shape::LabelledRun, Shape::Grid) => true,
            (Shape::Grid, Shape::List) if other.forbidden.is_none() => {
                earlier.last_line + 1 + between.len() as u64 >= span.line
            }
            _ => false,
        };
        let is_numbered =
            || between.clone().chain([span]).any(|span| span.text.contains(char::is_numeric));
        (is_near && !is_numbered() && other.n == board.n && other.queens().eq(board.queens()))
            .then_some(at)
    }

    /// Hands on all that waits. Words beside a board, or beside a declaration, are no title of their own.
    fn hand_on(&mut self, next_line: Option<u64>) -> Reading {
        self.decide(None);
        self.idle_lines = 0;
        while let Some((span, Waiting::Found(found))) = self.waiting.pop_front() {
            let next_line = self.waiting.front().map(|(next, _)| next.line).or(next_line);
            let shares_line = span.line <= self.last_line || next_line == Some(span.line);
            if shares_line && matches!(&found, Found::Entry(kind) if kind.is_passed_over()) {
                continue;
            }
            self.last_line = span.last_line;
            // An error unwinds every parser, and `finish` knows that it means no more than a stop.
            self.is_stopped = (self.visit)(span, found)?.is_break();
            if self.is_stopped {
                return Err(ReadError::whole(Kind::NoBoard));
            }
        }
        Ok(())
    }
}
