//! The parts of one problem, which are put together once its size and its base are known.

use super::model::*;
use super::placements::Context;
use super::symbols::Givens;
use crate::{Diagonal, Problem, Quantity};

#[derive(Default)]
pub struct Parts {
    pub line: Option<u64>,
    pub size: Option<usize>,
    /// Its grid, list or position, with the base that was declared for it.
    pub board: Option<(Found, Option<usize>)>,
    pub diagonals: Option<Vec<Diagonal>>,
    /// Named squares, each with its line and any declared base.
    named: Vec<(u64, Squares, Option<usize>)>,
}

impl Parts {
    pub fn is_empty(&self) -> bool {
        self.board.is_none() && self.named.is_empty() && self.diagonals.is_none()
    }

    pub fn add(&mut self, line: u64, squares: Squares, base: Option<usize>) {
        self.line.get_or_insert(line);
        self.named.push((line, squares, base));
    }

    pub fn join(self, line: u64, settings: &Settings, remarks: &mut Remarks) -> Reading<Problem> {
        let has_squares = !self.named.is_empty();
        let (mut size, mut all) = (settings.size.or(self.size), Givens::default());
        if let Some((size, asked)) = self.size.zip(size).filter(|(size, asked)| size != asked) {
            return refuse(line, Kind::OtherSizeAsked { size, asked });
        }
        if let Some((board, base)) = self.board {
            let (line, base) = (board.line, base.or(settings.base));
            if matches!(&board.shape, Shape::List(list) if list.len() == 2) && has_squares {
                return refuse(line, Kind::ListOrSquare);
            }
            let mut context = Context { settings, size, base, remark: None };
            all = given_board(board, &mut context).or_else(|kind| refuse(line, kind))?;
            remark(remarks, line, context.remark);
            size = context.size;
        }
        let pairs = || self.named.iter().flat_map(|(_, squares, _)| &squares.pairs);
        // Only a square in every row shows the size.
        let shown_size = is_permutation(pairs().map(|pair| pair[0])).then(|| pairs().count());
        let n = size.or(shown_size.filter(|&n| n > 3)).ok_or(ReadError::at(line, Kind::NoSize))?;
        let shown_base = usize::from(!pairs().any(|pair| pair.contains(&0)));
        for (line, squares, base) in &self.named {
            let placed = squares.on_board(n, [base.or(settings.base).unwrap_or(shown_base); 2]);
            let placed = placed.or_else(|kind| refuse(*line, kind))?;
            all[usize::from(squares.are_blocked)].extend(placed);
        }
        limit(line, Quantity::GivenQueens, all[0].len(), MAX_LISTED)?;
        let count = self.diagonals.as_ref().map(Vec::len);
        if settings.diagonals > count {
            let kind = count.map_or(Kind::NoDiagonals, |count| Kind::FewerDiagonals { count });
            return Err(ReadError::whole(kind));
        }
        let mut diagonals = self.diagonals.unwrap_or_default();
        diagonals.truncate(settings.diagonals.unwrap_or(usize::MAX));
        let build = || -> crate::Result<Problem> {
            let mut problem = Problem::new(n)?;
            all[0].iter().try_for_each(|&queen| problem.place(queen))?;
            all[1].iter().try_for_each(|&square| problem.block(square))?;
            diagonals.iter().try_for_each(|&own| problem.exclude(own)).map(|()| problem)
        };
        build().or_else(|error| refuse(line, error))
    }
}

/// What a grid, a list or a position gives. `context` gets its size.
fn given_board(board: Found, context: &mut Context) -> Result<Givens, Kind> {
    let is_list = matches!(board.shape, Shape::List(_));
    let mut size = |own| *context.size.get_or_insert(own);
    match &board.shape {
        Shape::List(list) => context.base = context.base.or(shown_base(list, size(list.len()))),
        Shape::Grid(grid) if size(grid.n) == grid.n => {
            return grid.problem(context.settings, &mut context.remark);
        }
        _ => {}
    }
    let placement = context.placement(board.shape)?;
    let verdict = crate::check(&placement)?;
    if is_list && board.text.is_empty() && verdict.empty_rows.is_empty() && !verdict.is_solution() {
        return Err(Kind::AsksNothing);
    } else if is_list && context.base.is_none() {
        context.remark.get_or_insert(RemarkKind::FromOne);
    }
    context.size = Some(placement.size());
    Ok([placement.queens().collect(), Vec::new()])
}
