//! Queens on a board.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Square, check_size};
use crate::error::try_filled;
use crate::{Constraint, Error, Result};

/// Queens on a board: a solution, or an attempt at one with empty rows or queens under attack.
///
/// Placements compare in lexicographic order of their columns.
///
/// ```
/// use queens::{Placement, Square};
///
/// let placement = Placement::from_columns([1, 3, 0, 2])?;
/// assert_eq!(placement.column(1), Some(3));
/// assert_eq!(placement.queens().next(), Some(Square::new(0, 1)));
/// assert_eq!(placement.to_string(), ". Q . .\n. . . Q\nQ . . .\n. . Q .");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone)]
pub struct Placement {
    columns: Columns,
    /// Queens to the right of another in the same row, in order. Only wrong answers have any.
    surplus: Vec<Square>,
}

#[derive(Clone)]
enum Columns {
    Stored(Vec<u32>),
    /// A formula from the size and a row to its column, so that a huge solution takes no memory.
    Computed(usize, fn(usize, usize) -> usize),
}

impl Placement {
    /// In stored columns, a row without a queen.
    pub(crate) const EMPTY: u32 = u32::MAX;

    /// One row for each item: the column of its queen, or `None` for an empty row.
    pub fn from_columns<C: Into<Option<usize>>>(
        columns: impl IntoIterator<Item = C>,
    ) -> Result<Self> {
        let (mut stored, mut widest) = (Vec::new(), None);
        for column in columns {
            let column = column.into();
            check_size(stored.len() + 1)?;
            stored.try_reserve(1).map_err(|_| Error::Memory { bytes: 8 * stored.len() as u64 })?;
            stored.push(column.map_or(Self::EMPTY, |column| column as u32));
            widest = widest.max(column);
        }
        if widest.is_some_and(|column| column >= stored.len()) {
            return Err(Error::OffBoard { what: Constraint::Queen, n: stored.len() });
        }
        Ok(Self::from_stored(stored))
    }

    /// Queens on any squares of the `n` × `n` board, even several in a row.
    pub fn from_squares(n: usize, queens: impl IntoIterator<Item = Square>) -> Result<Self> {
        check_size(n)?;
        let (mut stored, mut surplus) = (try_filled(Self::EMPTY, n)?, Vec::new());
        for queen in queens {
            if !queen.is_on_board(n) {
                return Err(Error::OffBoard { what: Constraint::Queen, n });
            }
            let (leftmost, column) = (&mut stored[queen.row], queen.column as u32);
            if *leftmost != Self::EMPTY && *leftmost != column {
                surplus.push(Square::new(queen.row, column.max(*leftmost) as usize));
            }
            *leftmost = column.min(*leftmost);
        }
        surplus.sort_unstable();
        surplus.dedup();
        Ok(Self { columns: Columns::Stored(stored), surplus })
    }

    /// Takes columns that are known to be on the board, or [`Self::EMPTY`].
    pub(crate) fn from_stored(columns: Vec<u32>) -> Self {
        Self { columns: Columns::Stored(columns), surplus: Vec::new() }
    }

    /// Whether no row has a second queen, so that its columns are all there is.
    pub(crate) fn is_list(&self) -> bool {
        self.surplus.is_empty()
    }

    /// The placement whose queen in `row` stands in column `formula(n, row)`.
    pub(crate) fn from_formula(n: usize, formula: fn(usize, usize) -> usize) -> Self {
        Self { columns: Columns::Computed(n, formula), surplus: Vec::new() }
    }

    /// The columns in memory, for fast loops. A formula has none.
    pub(crate) fn stored(&self) -> Option<&[u32]> {
        match &self.columns {
            Columns::Stored(columns) => Some(columns),
            Columns::Computed(..) => None,
        }
    }

    /// The columns in memory, so that a search can reuse one placement. A formula has none.
    pub(crate) fn stored_mut(&mut self) -> &mut [u32] {
        match &mut self.columns {
            Columns::Stored(columns) => columns,
            Columns::Computed(..) => &mut [],
        }
    }

    /// The number of rows and of columns.
    #[inline]
    pub fn size(&self) -> usize {
        match &self.columns {
            Columns::Stored(columns) => columns.len(),
            Columns::Computed(n, _) => *n,
        }
    }

    /// The column of the queen in `row`, or `None` if it has none. Of several, the leftmost.
    #[inline]
    pub fn column(&self, row: usize) -> Option<usize> {
        match &self.columns {
            Columns::Stored(columns) => columns
                .get(row)
                .filter(|&&column| column != Self::EMPTY)
                .map(|&column| column as usize),
            Columns::Computed(n, formula) => (row < *n).then(|| formula(*n, row)),
        }
    }

    /// [`column`](Self::column) for each row from the top.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = Option<usize>> + Clone + '_ {
        (0..self.size()).map(|row| self.column(row))
    }

    /// Every queen, row by row.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone + '_ {
        let leftmost = (0..self.size()).filter_map(|row| Some(Square::new(row, self.column(row)?)));
        let (mut leftmost, mut surplus) =
            (leftmost.peekable(), self.surplus.iter().copied().peekable());
        std::iter::from_fn(move || {
            surplus
                .next_if(|queen| leftmost.peek().is_none_or(|next| queen < next))
                .or_else(|| leftmost.next())
        })
    }
}

impl Ord for Placement {
    fn cmp(&self, other: &Self) -> Ordering {
        self.columns().cmp(other.columns()).then_with(|| self.surplus.cmp(&other.surplus))
    }
}

impl PartialOrd for Placement {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Placement {
    fn eq(&self, other: &Self) -> bool {
        match self.stored().zip(other.stored()) {
            Some((own, others)) => own == others && self.surplus == other.surplus,
            None => self.cmp(other).is_eq(),
        }
    }
}

impl Eq for Placement {}

impl Hash for Placement {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.columns().for_each(|column| column.hash(state));
        self.surplus.hash(state);
    }
}

/// A grid of `Q` and `.`, with no final line end. [`notation`](crate::notation) has the other formats.
impl fmt::Display for Placement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (n, mut queens) = (self.size(), self.queens().peekable());
        for square in (0..n).flat_map(|row| (0..n).map(move |column| Square::new(row, column))) {
            let gap = match square {
                Square { row: 0, column: 0 } => "",
                Square { column: 0, .. } => "\n",
                _ => " ",
            };
            write!(out, "{gap}{}", if queens.next_if_eq(&square).is_some() { 'Q' } else { '.' })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Placement {0} × {0} ", self.size())?;
        out.debug_list().entries(self.queens().map(|queen| (queen.row, queen.column))).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn queens_that_share_a_row_come_back_in_order_and_once() {
        let given =
            [(2, 1), (0, 3), (0, 0), (0, 3), (0, 2), (2, 0)].map(|(r, c)| Square::new(r, c));
        let placement = Placement::from_squares(4, given).unwrap();
        let queens: Vec<_> = placement.queens().map(|queen| (queen.row, queen.column)).collect();
        assert_eq!(queens, [(0, 0), (0, 2), (0, 3), (2, 0), (2, 1)]);
        assert_eq!(placement.columns().collect::<Vec<_>>(), [Some(0), None, Some(0), None]);
    }

    #[test]
    fn a_column_off_the_board_is_refused() {
        for column in [2, u32::MAX as usize, usize::MAX] {
            assert!(matches!(Placement::from_columns([0, column]), Err(Error::OffBoard { .. })));
        }
    }

    #[test]
    fn a_formula_equals_its_stored_columns() {
        let reversed = Placement::from_formula(3, |n, row| n - 1 - row);
        assert_eq!(reversed, Placement::from_columns([2, 1, 0]).unwrap());
    }
}
