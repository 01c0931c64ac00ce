//! A board that has been read, before it becomes a placement or a problem.

use super::cells::{self, Cell, EMPTY, is_number};
use super::{EntryKind, Kind, MAX_LISTED, ReadError, Reading, limit, refuse, reserve};
use crate::{Diagonal, Placement, Problem, Quantity, Square};

/// It takes no more memory than its text did, whatever size that claims.
#[derive(Default)]
pub struct Board {
    pub n: usize,
    pub shape: Shape,
    /// The first rows of a list.
    pub columns: Vec<u32>,
    /// The queens of any other shape, row by row.
    pub squares: Vec<Square>,
    pub forbidden: Option<Box<Forbidden>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    List,
    /// A list with its digits run together, behind a label.
    LabelledRun,
    Grid,
    /// Squares that are named one by one, and so may be only a part of the board.
    Named,
    #[default]
    Other,
}

#[derive(Clone, Default)]
pub struct Forbidden {
    pub blocked: Vec<Square>,
    /// `None` in all but a CSPLib file.
    pub diagonals: Option<Vec<Diagonal>>,
}

/// A row and a column as they were written, and their line.
pub type Pair = (u64, [i64; 2]);

/// Squares that free text names one by one.
#[derive(Default)]
pub struct Squares {
    pub queens: Vec<Pair>,
    pub blocked: Vec<Pair>,
    /// Those that are said to be empty, which show the size and the base as the others do.
    pub empty: Vec<Pair>,
    /// Whether they are ranks and files, which count from 1 and from the bottom.
    pub is_chess: bool,
    /// Whether the first of each pair is an index, which may have a base of its own.
    pub is_indexed: bool,
}

impl Squares {
    /// The board, which is the smallest that holds the queens unless `size` is given.
    pub fn board(&self, line: u64, size: Option<usize>, base: Option<usize>) -> Reading<Board> {
        let all = self.queens.iter().chain(&self.blocked).chain(&self.empty);
        let side = |at: usize| all.clone().map(move |pair| pair.1[at]);
        let lowest = [0, 1].map(|at| side(at).min().unwrap_or(0).max(0) as usize);
        let highest = [0, 1].map(|at| side(at).max().unwrap_or(0).max(0) as usize);
        let count = self.queens.len();
        let is_whole = |at: usize| lowest[at] <= 1 && highest[at] + 1 == count + lowest[at];
        let bases = if self.is_chess {
            [1, 1]
        } else if self.is_indexed && size.unwrap_or(count) == count && (0..2).all(is_whole) {
            [lowest[0], base.unwrap_or(lowest[1])]
        } else {
            [base.unwrap_or(lowest[0].min(lowest[1]).min(1)); 2]
        };
        if size.is_none() && !self.blocked.is_empty() {
            return Err(ReadError::at(line, Kind::NoSize).wanting_size());
        }
        let [rows, columns] = [0, 1].map(|at| (highest[at] + 1).saturating_sub(bases[at]));
        let n = size.unwrap_or(rows.max(columns));
        let placed = |pairs| {
            let mut all = squares(pairs, bases, n, "this list")?;
            all.iter_mut().filter(|_| self.is_chess).for_each(|at| at.row = n - 1 - at.row);
            Ok(all)
        };
        Ok(Board::of_squares(n, Shape::Named, placed(&self.queens)?)
            .without(placed(&self.blocked)?))
    }
}

/// The squares of pairs whose rows and columns count from `bases`.
pub fn squares(
    pairs: &[Pair],
    bases: [usize; 2],
    n: usize,
    list: &'static str,
) -> Reading<Vec<Square>> {
    let index = |number, base| usize::try_from(number).ok()?.checked_sub(base).filter(|&at| at < n);
    let square =
        |&(line, [row, column]): &Pair| match index(row, bases[0]).zip(index(column, bases[1])) {
            Some((row, column)) => Ok(Square::new(row, column)),
            None => refuse(line, Kind::SquareOffBoard { row, column, n, list, base: bases[1] }),
        };
    pairs.iter().map(square).collect()
}

impl Board {
    pub fn of_squares(n: usize, shape: Shape, mut squares: Vec<Square>) -> Self {
        squares.sort_unstable();
        Self { n, shape, squares, ..Self::default() }
    }

    pub fn without(self, blocked: Vec<Square>) -> Self {
        let forbidden = Some(Forbidden { blocked, diagonals: None });
        Self { forbidden: forbidden.filter(|all| !all.blocked.is_empty()).map(Box::new), ..self }
    }

    /// The board of a list, and whether a 0 in it stands for an empty row.
    pub fn of_list(
        mut columns: Vec<Cell>,
        size: Option<usize>,
        base: Option<usize>,
    ) -> Result<(Self, bool), Kind> {
        let zeros = columns.iter().filter(|&&cell| cell == 0).count();
        let (n, column) = (size.unwrap_or(columns.len()), cells::highest(&columns));
        let base = base.unwrap_or(usize::from(zeros != 1 || column == n));
        if columns.len() > n {
            return Err(Kind::TooManyRows { rows: columns.len(), n });
        } else if column >= n + base {
            return Err(Kind::ColumnOffBoard { column, n });
        }
        for cell in &mut columns {
            // A 0 that stands for an empty row wraps round to `EMPTY`.
            *cell = if is_number(*cell) { cell.wrapping_sub(base as Cell) } else { EMPTY };
        }
        columns.shrink_to(columns.len().max(1024));
        Ok((Self { n, shape: Shape::List, columns, ..Self::default() }, zeros > 0 && base == 1))
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        let rows = self.columns.iter().enumerate().filter(|&(_, &column)| column != EMPTY);
        rows.map(|(row, &column)| Square::new(row, column as usize))
            .chain(self.squares.iter().copied())
    }

    pub fn into_placement(mut self, line: u64, most_left_out: usize) -> Reading<EntryKind> {
        let left_out = self.n.saturating_sub(self.columns.len() + self.squares.len());
        limit(line, Quantity::LeftOutRows, left_out, most_left_out)?;
        if self.forbidden.is_some() {
            let problem = self.problem(line, None)?;
            if problem.queens().any(|queen| problem.forbids(queen)) {
                return Ok(EntryKind::Invalid(ReadError::at(line, Kind::OnOwnBlock)));
            }
        }
        Ok(EntryKind::Placement(if self.columns.is_empty() {
            Placement::from_squares(self.n, self.squares).or_else(|error| refuse(line, error))?
        } else {
            reserve(&mut self.columns, left_out, line)?;
            self.columns.resize(self.n, EMPTY);
            Placement::from_stored(self.columns)
        }))
    }

    /// The problem, with only the first `diagonals` of those that are excluded.
    pub fn problem(&self, line: u64, diagonals: Option<usize>) -> Reading<Problem> {
        let none = Forbidden::default();
        let forbidden = self.forbidden.as_deref().unwrap_or(&none);
        let excluded = match (&forbidden.diagonals, diagonals) {
            (None, Some(_)) => return Err(ReadError::whole(Kind::NoDiagonals)),
            (all, None) => all.as_deref().unwrap_or_default(),
            (Some(all), Some(wanted)) => all
                .get(..wanted)
                .ok_or_else(|| ReadError::whole(Kind::FewerDiagonals { count: all.len() }))?,
        };
        limit(line, Quantity::GivenQueens, self.queens().count(), MAX_LISTED)?;
        let build = || -> crate::Result<Problem> {
            let mut problem = Problem::new(self.n)?;
            self.queens().try_for_each(|queen| problem.place(queen))?;
            forbidden.blocked.iter().try_for_each(|&square| problem.block(square))?;
            excluded.iter().try_for_each(|&diagonal| problem.exclude(diagonal))?;
            Ok(problem)
        };
        build().or_else(|error| refuse(line, error))
    }
}
