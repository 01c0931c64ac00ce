//! A board that has been read, before it becomes a placement or a problem.

use super::cells::{Cell, EMPTY, is_number};
use super::report::{EntryKind, Kind, ReadError, Reading, refuse, reserve};
use super::settings::MAX_LISTED;
use crate::error::within_limit;
use crate::{Diagonal, Error, Placement, Problem, Square};

/// It takes no more memory than its text did, whatever size that claims.
#[derive(Default)]
pub(super) struct Board {
    pub n: usize,
    pub shape: Shape,
    /// The first rows of a list.
    pub columns: Vec<u32>,
    /// The queens of any other shape, row by row.
    pub squares: Vec<Square>,
    pub forbidden: Option<Box<Forbidden>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Shape {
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
pub(super) struct Forbidden {
    pub blocked: Vec<Square>,
    /// `None` in all but a CSPLib file.
    pub diagonals: Option<Vec<Diagonal>>,
}

/// A row and a column as they were written, and their line.
pub(super) type Pair = (u64, [i64; 2]);

/// The squares of pairs whose rows and columns count from `bases`.
pub(super) fn squares(
    pairs: &[Pair],
    bases: [usize; 2],
    n: usize,
    list: &'static str,
) -> Reading<Vec<Square>> {
    let square = |&(line, [row, column]): &Pair| {
        let index = |number: i64, base| {
            usize::try_from(number).ok()?.checked_sub(base).filter(|&index| index < n)
        };
        let square = index(row, bases[0]).zip(index(column, bases[1]));
        let off_board =
            || ReadError::at(line, Kind::SquareOffBoard { row, column, n, list, base: bases[1] });
        square.map(|(row, column)| Square::new(row, column)).ok_or_else(off_board)
    };
    pairs.iter().map(square).collect()
}

impl Board {
    pub(super) fn of_squares(n: usize, shape: Shape, mut squares: Vec<Square>) -> Self {
        squares.sort_unstable();
        Self { n, shape, squares, ..Self::default() }
    }

    /// The board of a list, and whether a 0 in it stands for an empty row.
    pub(super) fn of_list(
        mut cells: Vec<Cell>,
        size: Option<usize>,
        base: Option<usize>,
    ) -> Result<(Self, bool), Kind> {
        let (zeros, column) =
            (cells.iter().filter(|&&cell| cell == 0).count(), super::cells::highest(&cells));
        let n = size.unwrap_or(cells.len());
        let base = base.unwrap_or(usize::from(zeros != 1 || column == n));
        if cells.len() > n {
            return Err(Kind::TooManyRows { rows: cells.len(), n });
        } else if column >= n + base {
            return Err(Kind::ColumnOffBoard { column, n });
        }
        for cell in &mut cells {
            // A 0 that stands for an empty row wraps round to `EMPTY`.
            *cell = if is_number(*cell) { cell.wrapping_sub(base as Cell) } else { EMPTY };
        }
        cells.shrink_to(cells.len().max(1024));
        Ok((
            Self { n, shape: Shape::List, columns: cells, ..Self::default() },
            zeros > 0 && base == 1,
        ))
    }

    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        let rows = self.columns.iter().enumerate().filter(|&(_, &column)| column != EMPTY);
        rows.map(|(row, &column)| Square::new(row, column as usize))
            .chain(self.squares.iter().copied())
    }

    pub(super) fn into_placement(mut self, line: u64, most_left_out: usize) -> Reading<EntryKind> {
        let at_line = |error| ReadError::at(line, error);
        let left_out = self.n.saturating_sub(self.columns.len() + self.squares.len());
        within_limit("the number of rows that a board leaves out", left_out, most_left_out)
            .map_err(at_line)?;
        if self.forbidden.is_some() {
            let problem = self.problem(line, None)?;
            if problem.queens().any(|queen| problem.forbids(queen)) {
                return Ok(EntryKind::Invalid(ReadError::at(line, Kind::OnOwnBlock)));
            }
        }
        Ok(EntryKind::Placement(if self.columns.is_empty() {
            Placement::from_squares(self.n, self.squares).map_err(at_line)?
        } else {
            reserve(&mut self.columns, left_out, line)?;
            self.columns.resize(self.n, EMPTY);
            Placement::from_stored(self.columns)
        }))
    }

    /// The problem, with only the first `diagonals` of those that are excluded.
    pub(super) fn problem(&self, line: u64, diagonals: Option<usize>) -> Reading<Problem> {
        let none = Forbidden::default();
        let forbidden = self.forbidden.as_deref().unwrap_or(&none);
        let excluded = match (&forbidden.diagonals, diagonals) {
            (None, Some(_)) => return Err(ReadError::whole(Kind::NoDiagonals)),
            (all, None) => all.as_deref().unwrap_or_default(),
            (Some(all), Some(wanted)) => all
                .get(..wanted)
                .ok_or_else(|| ReadError::whole(Kind::FewerDiagonals { count: all.len() }))?,
        };
        let build = || {
            within_limit("the number of given queens", self.queens().count(), MAX_LISTED)?;
            let mut problem = Problem::new(self.n)?;
            self.queens().try_for_each(|queen| problem.place(queen))?;
            forbidden.blocked.iter().try_for_each(|&square| problem.block(square))?;
            excluded.iter().try_for_each(|&diagonal| problem.exclude(diagonal))?;
            Ok(problem)
        };
        build().or_else(|error: Error| refuse(line, error))
    }
}
