//! Answers that are a program's values, and no text. They count from 0, and nothing about them is guessed.
//!
//! `docs/python.md` has the table of shapes.

use std::iter;

use crate::error::within_limit;
use crate::notation::{Entry, EntryKind, ReadError, ReadErrorKind as Kind};
use crate::{Placement, Quantity, Square};

/// A list of more rows than this is no grid, and so need not be held whole.
const MAX_GRID_ROWS: usize = 10_000;

/// A value of a program, or a part of one. It serves the Python module, outside the stable API.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// An empty row, or as a whole answer, no board.
    Nothing,
    /// A column, a square of a matrix, or a total.
    Integer(i128),
    /// A square of a matrix, and never a column.
    Flag(bool),
    /// A row of a grid, or one of its squares.
    Text(String),
    /// A board.
    Board(Box<Placement>),
    /// A board, a row, a square's coordinates, or several boards.
    List(Vec<Value>),
}

impl Value {
    /// The most values in one board.
    pub const MAX_IN_BOARD: usize = 20_000_000;

    /// The one board that this is, with one queen a row or none.
    pub fn into_placement(self) -> Result<Placement, Kind> {
        let size = self.items().is_some_and(<[_]>::is_empty).then_some(0);
        let board = Shapes { size, partial: false, wants_list: false }.board(self)?;
        let is_plain = board.queens().count() == board.columns().flatten().count();
        is_plain.then_some(board).ok_or(Kind::SeveralInRow)
    }

    fn items(&self) -> Option<&[Value]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    fn is_scalar(&self) -> bool {
        matches!(self, Self::Nothing | Self::Integer(_) | Self::Flag(_))
    }

    fn pair(&self) -> Option<[i128; 2]> {
        match self.items()? {
            &[Self::Integer(row), Self::Integer(column)] => Some([row, column]),
            _ => None,
        }
    }

    /// Whether a square of a matrix has a queen. `None` if this is no such square.
    fn has_queen(&self) -> Option<bool> {
        match self {
            Self::Integer(number @ (0 | 1)) => Some(*number == 1),
            Self::Flag(flag) => Some(*flag),
            Self::Text(text) if text == " " => Some(false),
            Self::Text(text) => is_queen(text.parse().ok()?).ok(),
            _ => None,
        }
    }

    /// The queens of a row of a grid.
    fn squares(&self) -> Result<Vec<bool>, Kind> {
        match self {
            Self::Text(text) => {
                text.chars().filter(|&symbol| symbol != ' ').map(is_queen).collect()
            }
            Self::List(row) => {
                row.iter().map(Self::has_queen).collect::<Option<_>>().ok_or(Kind::NotABoard)
            }
            _ => Err(Kind::NotABoard),
        }
    }

    fn is_matrix_row(&self) -> bool {
        self.items().is_some_and(|row| row.iter().all(|square| square.has_queen().is_some()))
    }
}

fn is_queen(symbol: char) -> Result<bool, Kind> {
    match symbol {
        'Q' | 'q' | '1' => Ok(true),
        '.' | '_' | '-' | '0' => Ok(false),
        _ => Err(Kind::NotASquare { symbol }),
    }
}

/// What the task says about the shape of its answer.
#[derive(Clone, Copy)]
pub(super) struct Shapes {
    pub size: Option<usize>,
    pub partial: bool,
    pub wants_list: bool,
}

impl Shapes {
    /// The entries of a whole answer.
    pub fn of_value(self, answer: Value) -> Vec<Entry> {
        match answer {
            Value::Nothing | Value::Flag(false) => Vec::new(),
            Value::Integer(total) => vec![entry(1, total_kind(total))],
            Value::List(items) => self.of_items(items.into_iter()).collect(),
            board => vec![self.entry(1, board)],
        }
    }

    /// The entries of an answer that is a list. A list of boards is never held whole.
    pub fn of_items(self, items: impl Iterator<Item = Value>) -> impl Iterator<Item = Entry> {
        let (mut items, mut head) = (items.fuse(), Vec::new());
        for item in items.by_ref() {
            let is_row = matches!(item, Value::Text(_)) || item.is_matrix_row();
            let may_be_part =
                item.is_scalar() || item.pair().is_some() || is_row && head.len() < MAX_GRID_ROWS;
            head.push(item);
            if head.len() > 2 && !may_be_part || head.len() > Value::MAX_IN_BOARD {
                break;
            }
        }
        let (mut rest, mut total) = (items.peekable(), None);
        let is_whole = rest.peek().is_none();
        if let (true, [Value::Integer(number), boards] | [boards, Value::Integer(number)]) =
            (is_whole, &mut head[..])
            && let Value::List(boards) = boards
        {
            total = Some(*number);
            head = std::mem::take(boards);
        }
        if (is_whole || head.len() > Value::MAX_IN_BOARD) && self.is_one_board(&head) {
            head = vec![Value::List(head)];
        }
        let (mut boards, mut line) = (head.into_iter().chain(rest), 0);
        iter::from_fn(move || {
            line += 1;
            let board = boards.next().map(|board| self.entry(line, board));
            board.or_else(|| total.take().map(|total| entry(line, total_kind(total))))
        })
    }

    /// Whether these are the parts of one board, and not several boards.
    fn is_one_board(self, items: &[Value]) -> bool {
        let is_text = |item: &Value| matches!(item, Value::Text(_));
        match items {
            [] => self.size == Some(0) && !self.wants_list,
            // Up to n = 2, a list of columns is all 0 and 1 too.
            [only] if only.items() == Some(&[Value::Integer(0)]) => false,
            _ if items.iter().all(Value::is_scalar) || items.iter().all(is_text) => true,
            _ if self.are_squares(items) => true,
            _ if items.len() <= 2 && self.wants_list => false,
            _ => items.iter().all(|row| {
                row.items().is_some_and(|row| row.len() == items.len()) && row.is_matrix_row()
            }),
        }
    }

    /// Two numbers are a row and a column, unless the board has two rows.
    fn are_squares(self, items: &[Value]) -> bool {
        self.size.unwrap_or(items.len()) != 2 && items.iter().all(|item| item.pair().is_some())
    }

    fn entry(self, line: u64, board: Value) -> Entry {
        let kind = match self.board(board) {
            Ok(placement) => EntryKind::Placement(placement),
            Err(kind @ (Kind::NotABoard | Kind::NotASquare { .. } | Kind::Refused { .. })) => {
                EntryKind::Unread(ReadError::at(line, kind))
            }
            Err(kind) => EntryKind::Invalid(ReadError::at(line, kind)),
        };
        entry(line, kind)
    }

    fn board(self, board: Value) -> Result<Placement, Kind> {
        let placement = match board {
            Value::Board(placement) => *placement,
            // A program that stores its one list, and not a copy, gives nothing but empty ones.
            Value::List(items) if items.is_empty() && self.size.is_none() => {
                return Err(Kind::NoRows);
            }
            Value::List(items) => {
                within_limit(Quantity::Squares, items.len(), Value::MAX_IN_BOARD)?;
                match () {
                    () if items.iter().all(Value::is_scalar) => self.columns(&items)?,
                    () if self.are_squares(&items) => self.squares(&items)?,
                    () => grid(&items)?,
                }
            }
            _ => return Err(Kind::NotABoard),
        };
        let n = placement.size();
        self.size
            .filter(|&size| size != n)
            .map_or(Ok(placement), |size| Err(Kind::OtherSize { n, size }))
    }

    fn columns(self, items: &[Value]) -> Result<Placement, Kind> {
        let column = |item: &Value| match *item {
            Value::Nothing | Value::Integer(-1) => Ok(None),
            Value::Integer(column) => Ok(Some(column)),
            _ => Err(Kind::NotABoard),
        };
        let columns = items.iter().map(column).collect::<Result<Vec<_>, _>>()?;
        let (rows, size) = (items.len(), self.size.unwrap_or(items.len()));
        if rows > size || rows < size && !self.partial {
            return Err(Kind::OtherSize { n: rows, size });
        }
        let given = || columns.iter().flatten().copied();
        if let Some(column) = given().find(|column| !(0..size as i128).contains(column)) {
            let is_from_one = given().all(|column| (1..=size as i128).contains(&column))
                && given().any(|column| column == 1);
            return Err(match is_from_one {
                true => Kind::CountsFromOne { n: size },
                false => Kind::NoSuchColumn { column, n: size },
            });
        }
        let queen =
            |(row, column): (usize, &Option<i128>)| Some(Square::new(row, (*column)? as usize));
        Ok(Placement::from_squares(size, columns.iter().enumerate().filter_map(queen))?)
    }

    fn squares(self, items: &[Value]) -> Result<Placement, Kind> {
        let n = self.size.unwrap_or(items.len());
        let square = |[row, column]: [i128; 2]| {
            let is_on_board = row.min(column) >= 0 && row.max(column) < n as i128;
            let square = is_on_board.then(|| Square::new(row as usize, column as usize));
            square.ok_or(Kind::NoSuchSquare { row, column, n })
        };
        let queens =
            items.iter().filter_map(Value::pair).map(square).collect::<Result<Vec<_>, _>>()?;
        let placement = Placement::from_squares(n, queens)?;
        (placement.queens().count() == items.len()).then_some(placement).ok_or(Kind::SquareTwice)
    }
}

fn grid(rows: &[Value]) -> Result<Placement, Kind> {
    let rows = rows.iter().map(Value::squares).collect::<Result<Vec<_>, _>>()?;
    if let Some(row) = rows.iter().find(|row| row.len() != rows.len()) {
        return Err(Kind::RowLength { rows: rows.len(), width: row.len() });
    }
    let queens = rows.iter().enumerate().flat_map(|(row, squares)| {
        (0..squares.len())
            .filter(|&column| squares[column])
            .map(move |column| Square::new(row, column))
    });
    Ok(Placement::from_squares(rows.len(), queens)?)
}

fn total_kind(total: i128) -> EntryKind {
    total
        .try_into()
        .map_or(EntryKind::Unread(ReadError::whole(Kind::NegativeTotal)), EntryKind::Total)
}

/// No entry is marked as a grid, since a board that comes again in another shape is a repeat here.
fn entry(line: u64, kind: EntryKind) -> Entry {
    Entry { line, last_line: line, text: String::new(), kind, is_grid: false, numbers: Vec::new() }
}
