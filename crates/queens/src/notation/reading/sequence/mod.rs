//! Everything that was found, in order. What depends on the next board waits here until that comes.

mod neighbours;

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::cells::{self, Cell};
use super::numbers::{self, Form, Number};
use super::*;
use crate::board::MAX_SIZE;

/// Once this many entries wait, they are judged without the next board.
const MAX_WAITING: usize = 1000;

pub enum Found {
    Board(Board),
    Entry(EntryKind),
}

pub type Visit<'a> = &'a mut dyn FnMut(Span, Found) -> Reading<ControlFlow<()>>;

enum Waiting {
    Found(Found),
    Number(Number),
    /// A list that fits no board of its own length: a wrong answer, if other boards give the size.
    Stray(Kind),
}

/// What the input has declared.
#[derive(Clone, Default)]
pub struct Declared {
    pub size: Option<usize>,
    pub base: Option<usize>,
    pub forbidden: Option<Box<Forbidden>>,
}

#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub boards: u64,
    /// The size and the shape of the last board.
    pub last: Option<(usize, Shape)>,
    /// The last line of the last board, if that bears somebody's name.
    pub named_line: Option<u64>,
    /// A first line that is neither the size nor an ordinal, and so should be the total.
    first_number: Option<(u64, u128)>,
    /// The last line that has been handed on.
    line: u64,
    idle_entries: usize,
    is_stopped: bool,
}

pub struct Sequence<'a> {
    pub settings: Settings,
    pub declared: Declared,
    pub seen: Seen,
    remarks: &'a mut Vec<Remark>,
    visit: Visit<'a>,
    /// The last board, unless it has been handed on, and all that came after it.
    waiting: VecDeque<(Span, Waiting)>,
}

impl<'a> Sequence<'a> {
    pub fn new(settings: Settings, remarks: &'a mut Vec<Remark>, visit: Visit<'a>) -> Self {
        let (declared, seen, waiting) = Default::default();
        Self { settings, declared, seen, remarks, visit, waiting }
    }

    pub fn size(&self) -> Option<usize> {
        self.declared.size.or(self.settings.size)
    }

    /// The size that the next board is likely to have.
    pub fn likely_size(&self) -> Option<usize> {
        self.size().or(self.seen.last.map(|(n, _)| n))
    }

    /// The size for a board that does not show its own, which a lone number above it may give.
    fn size_or_number_above(&self) -> Option<usize> {
        let size = |(_, waiting): &(Span, Waiting)| match waiting {
            Waiting::Number(Number { text, form: Form::Lone }) if !numbers::is_run(text) => {
                text.parse().ok()
            }
            _ => None,
        };
        let above = self.waiting.iter().rev().take(8).find_map(size);
        self.size().or(above.filter(|size| self.seen.boards == 0 && (2..=MAX_SIZE).contains(size)))
    }

    /// Whether the size 1 has just been stated.
    pub fn expects_one_square(&self) -> bool {
        let last = self.waiting.back().map(|(_, waiting)| waiting);
        self.size() == Some(1)
            || matches!(last, Some(Waiting::Found(Found::Entry(EntryKind::Size(1)))))
    }

    pub fn base(&self) -> Option<usize> {
        self.declared.base.or(self.settings.base)
    }

    /// Keeps the first remark of each kind.
    pub fn remark(&mut self, line: u64, kind: RemarkKind) {
        if self.remarks.iter().all(|remark| remark.kind != kind) {
            self.remarks.push(Remark { line, kind });
        }
    }

    pub fn note(&mut self, span: Span, kind: EntryKind) -> Reading {
        self.wait(span, Waiting::Found(Found::Entry(kind)))
    }

    pub fn unread(&mut self, span: Span, kind: Kind) -> Reading {
        let error = ReadError::at(span.line, kind);
        self.note(span, EntryKind::Unread(error))
    }

    /// Takes a board, or why there is none. A square off a board of known size is a wrong answer.
    pub fn board_or_fault(&mut self, span: Span, board: Reading<Board>) -> Reading {
        match board {
            Ok(board) => self.board(span, board),
            Err(error @ ReadError { kind: Kind::SquareOffBoard { .. }, .. }) => {
                self.note(span, EntryKind::Invalid(error))
            }
            Err(error) => self.note(span, EntryKind::Unread(error)),
        }
    }

    pub fn squares(&mut self, span: Span, squares: &Squares, base: Option<usize>) -> Reading {
        if !squares.blocked.is_empty() && !self.settings.wants_problem {
            return self.unread(span, Kind::BlockedInAnswer);
        }
        let size = self.size_or_number_above();
        let board = squares.board(span.line, size, base);
        let has_repeat = |board: &Board| board.squares.windows(2).any(|two| two[0] == two[1]);
        if !self.settings.wants_problem && board.as_ref().is_ok_and(has_repeat) {
            let error = ReadError::at(span.line, Kind::SquareTwice);
            return self.note(span, EntryKind::Invalid(error));
        }
        if size.is_none() && board.as_ref().is_ok_and(|board| board.n > squares.queens.len()) {
            self.remark(span.line, RemarkKind::SmallestBoard);
        }
        self.board_or_fault(span, board)
    }

    pub fn declare_size(&mut self, span: Span, size: u128) -> Reading {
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

    pub fn number(&mut self, mut span: Span, number: Number) -> Reading {
        let (text, value, size) = (&number.text, number.value(), self.settings.size);
        let may_be_list =
            self.settings.format != Some(InputFormat::Sizes) && size.is_none_or(|n| n <= 9);
        if may_be_list && number.is_answer() && self.likely_size().is_none_or(|n| n <= 9) {
            span.text = label_of(&span, &number);
            return self.list(span, numbers::digits(text), shape_of(&number));
        } else if !self.settings.wants_problem || number.form != Form::Lone {
            return self.wait(span, Waiting::Number(number));
        }
        // In a problem the next board may need this size, so it cannot wait.
        let is_list = numbers::is_run(text) || text.starts_with('0') && text.len() > 1;
        let is_other =
            size.zip(value).is_some_and(|(size, value)| size as u128 != value && value > 1);
        match value {
            _ if may_be_list && (is_list || is_other) => {
                self.list(span, numbers::digits(text), Shape::List)
            }
            // A 1 may as well number the board below, so it sets no size.
            Some(1) if size.is_some_and(|size| size > 1) => self.note(span, EntryKind::Total(1)),
            Some(1) => self.note(span, EntryKind::Size(1)),
            Some(size) => self.declare_size(span, size),
            None => self.unread(span, cells::fault(text)),
        }
    }

    pub fn list(&mut self, span: Span, cells: Vec<Cell>, shape: Shape) -> Reading {
        match self.of_list(span.line, cells, shape) {
            Waiting::Found(Found::Board(board)) => self.board(span, board),
            other => self.wait(span, other),
        }
    }

    pub fn stray(&mut self, span: Span, kind: Kind) -> Reading {
        self.wait(span, Waiting::Stray(kind))
    }

    pub fn board(&mut self, mut span: Span, mut board: Board) -> Reading {
        let size = if self.settings.wants_problem { self.settings.size } else { self.size() };
        if let Some(size) = size.filter(|&size| size != board.n) {
            let error = ReadError::at(span.line, Kind::OtherSize { n: board.n, size });
            return self.note(span, EntryKind::Invalid(error));
        }
        board.forbidden = board.forbidden.or_else(|| self.declared.forbidden.clone());
        self.decide(Some((board.n, board.shape)));
        if let Some(at) = self.own_half(&span, &board) {
            span = Span { last_line: span.last_line, ..self.waiting[at].0.clone() };
            self.waiting.truncate(at);
            (board.shape, self.seen.boards) = (Shape::Other, self.seen.boards - 1);
        }
        self.count(&span, &board);
        self.hand_on(Some(span.line))?;
        self.waiting.push_back((span, Waiting::Found(Found::Board(board))));
        Ok(())
    }

    /// Hands on what still waits. `outcome` is how the reading ended.
    pub fn finish(mut self, outcome: Reading) -> Reading {
        self.decide(None);
        // Above a single board, a number that is not its total was meant as its size.
        if let Seen { first_number: Some((line, size)), last: Some((n, _)), boards: 1, .. } =
            self.seen
            && crate::published_count(n) != Some(size)
            && let Some((_, Waiting::Found(board @ Found::Board(_)))) = self.waiting.front_mut()
        {
            let kind = Kind::OtherSizeStated { size: size as usize, n };
            *board = Found::Entry(EntryKind::Invalid(ReadError::at(line, kind)));
        }
        let handed = if self.seen.is_stopped { Ok(()) } else { self.hand_on(None) };
        if self.seen.is_stopped { Ok(()) } else { outcome.and(handed) }
    }

    fn count(&mut self, span: &Span, board: &Board) {
        let label = &span.text;
        let is_named = !label.is_empty()
            && !label.contains(char::is_numeric)
            && !names::has(label, Name::Queens);
        let follows_name = is_named && self.seen.named_line.is_some() && self.size().is_none();
        if follows_name && self.seen.last.is_some_and(|(n, _)| n != board.n) {
            self.remark(span.line, RemarkKind::OtherSize);
        }
        self.seen.named_line = is_named.then_some(span.last_line);
        (self.seen.boards, self.seen.last) = (self.seen.boards + 1, Some((board.n, board.shape)));
        self.seen.idle_entries = 0;
    }

    fn of_list(&mut self, line: u64, cells: Vec<Cell>, shape: Shape) -> Waiting {
        if self.seen.boards == 0 && self.size().is_none() && cells::highest(&cells) > cells.len() {
            self.declared.size = self.size_or_number_above().filter(|&size| size > cells.len());
        }
        // Among somebody's answers, one digit is no board of one square.
        let named_size =
            self.seen.last.filter(|_| self.seen.named_line.is_some() && cells.len() == 1);
        match Board::of_list(cells, self.size().or(named_size.map(|(n, _)| n)), self.base()) {
            Ok((board, has_empty_zero)) => {
                has_empty_zero.then(|| self.remark(line, RemarkKind::ZeroIsEmpty));
                Waiting::Found(Found::Board(Board { shape, ..board }))
            }
            Err(kind) if self.size().is_none() => Waiting::Stray(kind),
            Err(kind) => {
                Waiting::Found(Found::Entry(EntryKind::Invalid(ReadError::at(line, kind))))
            }
        }
    }

    fn wait(&mut self, span: Span, waiting: Waiting) -> Reading {
        let is_wrong = matches!(
            waiting,
            Waiting::Stray(_) | Waiting::Found(Found::Entry(EntryKind::Invalid(_)))
        );
        let is_fatal = self.settings.wants_problem
            && matches!(waiting, Waiting::Found(Found::Entry(EntryKind::Unread(_))));
        self.seen.idle_entries = if is_wrong { 0 } else { self.seen.idle_entries + 1 };
        if self.seen.idle_entries > MAX_IDLE_LINES {
            return refuse(span.line, Kind::Idle);
        }
        self.waiting.push_back((span, waiting));
        if self.waiting.len() < MAX_WAITING && !is_fatal { Ok(()) } else { self.hand_on(None) }
    }

    /// Hands on all that waits. Words beside a board, or beside a declaration, are no title of their own.
    fn hand_on(&mut self, next_line: Option<u64>) -> Reading {
        self.decide(None);
        while let Some((span, Waiting::Found(found))) = self.waiting.pop_front() {
            let is_title =
                |next: &Waiting| matches!(next, Waiting::Found(Found::Entry(EntryKind::Title)));
            let next = self
                .waiting
                .iter()
                .take(2)
                .find(|(own, next)| own.line > span.line || !is_title(next));
            let next_line = next.map(|(next, _)| next.line).or(next_line);
            let shares_line = span.last_line <= self.seen.line || next_line == Some(span.line);
            if shares_line
                && matches!(&found, Found::Entry(kind) if kind.is_passed_over() || *kind == EntryKind::Header)
            {
                continue;
            }
            self.seen.line = span.last_line;
            // An error unwinds every parser, and `finish` knows that it means no more than a stop.
            self.seen.is_stopped = (self.visit)(span, found)?.is_break();
            if self.seen.is_stopped {
                return Err(ReadError::whole(Kind::NoBoard));
            }
        }
        Ok(())
    }
}

fn shape_of(number: &Number) -> Shape {
    if number.form == Form::Lone { Shape::List } else { Shape::LabelledRun }
}

fn label_of(span: &Span, number: &Number) -> String {
    let before = span.text.rsplit_once(&number.text).filter(|_| number.form != Form::Lone);
    label(before.map_or("", |(before, _)| before))
}
