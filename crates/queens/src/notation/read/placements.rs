//! A board as it was written, to a placement on the board that is expected.

use super::model::*;
use crate::error::within_limit;
use crate::{Error, Placement, Quantity};

/// What is known about a board from outside it, and any choice that was made for it.
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub size: Option<usize>,
    pub base: Option<usize>,
    pub remark: Option<RemarkKind>,
}

impl Context<'_> {
    pub fn placement(&mut self, shape: Shape) -> Result<Placement, Kind> {
        let (n, queens) = match shape {
            Shape::List(list) => return self.list(list),
            Shape::Grid(grid) => (grid.n, grid.answer(self.settings, &mut self.remark)?),
            Shape::Squares(squares @ Squares { are_blocked: false, .. }) => {
                let (pairs, own) = (&squares.pairs, squares.is_chess.then_some(1).or(self.base));
                let base = own.unwrap_or(usize::from(!pairs.as_flattened().contains(&0)));
                // A whole set of rows shows its own base, as an index does.
                let rows = pairs.iter().map(|pair| pair[0]);
                let first = rows.clone().min().filter(|_| pairs.len() > 3 && is_permutation(rows));
                let bases = [first.map_or(base, |row| row as usize), base];
                let n = self.size_of(pairs, bases)?;
                (n, squares.on_board(n, bases)?)
            }
            Shape::Board(n, queens) => (n, queens),
            _ => return Err(Kind::BlockedInAnswer),
        };
        if let Some(size) = self.size.filter(|&size| size != n) {
            return Err(Kind::OtherSize { n, size });
        }
        self.check_left_out(n, queens.len())?;
        let placement = Placement::from_squares(n, queens.iter().copied())?;
        (placement.queens().count() == queens.len()).then_some(placement).ok_or(Kind::SquareTwice)
    }

    /// The size of a board of named squares: the expected one, or else the smallest that holds them.
    fn size_of(&mut self, pairs: &[[u32; 2]], bases: [usize; 2]) -> Result<usize, Kind> {
        let reach = |(&number, base): (&u32, _)| (number as usize + 1).saturating_sub(base);
        let reaches = pairs.iter().flat_map(|pair| pair.iter().zip(bases).map(reach));
        let (n, count) = (reaches.max().unwrap_or(0), pairs.len());
        if let Some(size) = self.size.filter(|_| n != count || !self.settings.wants_whole) {
            return Ok(size);
        }
        self.remark = (n != count).then_some(RemarkKind::SmallestBoard);
        // More than a queen a row is more likely the trace of a search, and far fewer a table.
        let is_board = !self.settings.wants_whole || n.abs_diff(count) <= 2;
        is_board.then_some(n).ok_or(Kind::NotOneARow { count })
    }

    fn list(&mut self, mut list: Vec<u32>) -> Result<Placement, Kind> {
        let (rows, highest) = (list.len(), columns(&list).max().unwrap_or(0) as usize);
        let (n, base) = (self.size.unwrap_or(rows), self.base.unwrap_or(1));
        if rows != n && highest <= rows && (rows > n || self.settings.wants_whole) {
            return Err(Kind::OtherSize { n: rows, size: n });
        } else if rows > n {
            return Err(Kind::TooManyRows { rows, n });
        } else if self.settings.wants_whole && highest + base == n && is_permutation(list.clone()) {
            return Err(Kind::OtherBase { own: 1 - base, base });
        } else if highest >= n + base {
            return Err(Kind::ColumnOffBoard { column: highest, n });
        }
        self.remark = (base == 1 && list.contains(&0)).then_some(RemarkKind::ZeroIsEmpty);
        // A 0 that stands for an empty row wraps round to `EMPTY`.
        let step = |entry| if entry == EMPTY { 0 } else { base as u32 };
        list.iter_mut().for_each(|entry| *entry = entry.wrapping_sub(step(*entry)));
        self.check_left_out(n, rows)?;
        list.try_reserve_exact(n - rows).map_err(|_| Error::Memory { bytes: 4 * n as u64 })?;
        list.resize(n, EMPTY);
        list.shrink_to(n.max(1024));
        Ok(Placement::from_stored(list))
    }

    /// A few bytes of input must not claim gigabytes, but the caller may.
    fn check_left_out(&self, n: usize, given: usize) -> crate::Result<()> {
        let most = self.settings.size.unwrap_or(MAX_LISTED);
        within_limit(Quantity::LeftOutRows, n.saturating_sub(given), most)
    }
}
