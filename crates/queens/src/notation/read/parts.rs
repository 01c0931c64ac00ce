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

    pub fn problem(
        self,
        line: u64,
        settings: &Settings,
        remarks: &mut Vec<Remark>,
    ) -> Reading<Problem> {
        let (mut size, mut all) = (settings.size.or(self.size), Givens::default());
        if let Some((size, asked)) = self.size.zip(size).filter(|(size, asked)| size != asked) {
            return refuse(line, Kind::OtherSizeAsked { size, asked });
        }
        if let Some((board, base)) = self.board {
            let (line, mut context) = (board.line, Context { settings, size, base, remark: None });
            if matches!(&board.shape, Shape::List(list) if list.len() == 2 && !self.named.is_empty())
            {
                return refuse(line, Kind::ListOrSquare);
            }
            all = given_board(board, &mut context).or_else(|kind| refuse(line, kind))?;
            remark(remarks, line, context.remark);
            size = context.size;
        }
        let pairs = || self.named.iter().flat_map(|(_, squares, _)| &squares.pairs);
        // Only a square in every row shows the size.
        let shown_size =
            Some(pairs().count()).filter(|&n| n > 3 && is_permutation(pairs().map(|pair| pair[0])));
        let n = size.or(shown_size).ok_or(ReadError::at(line, Kind::NoSize))?;
        let shown_base = usize::from(!pairs().any(|pair| pair.contains(&0)));
        for (line, squares, base) in &self.named {
            let placed = squares.on_board(n, [base.unwrap_or(shown_base); 2]);
            all[usize::from(squares.are_blocked)]
                .extend(placed.or_else(|kind| refuse(*line, kind))?);
        }
        limit(line, Quantity::GivenQueens, all[0].len(), MAX_LISTED)?;
        let count = self.diagonals.as_ref().map(Vec::len);
        let wanted = match (settings.diagonals, count) {
            (Some(_), None) => return Err(ReadError::whole(Kind::NoDiagonals)),
            (Some(wanted), Some(count)) if wanted > count => {
                Err(ReadError::whole(Kind::FewerDiagonals { count }))?
            }
            (wanted, _) => wanted.unwrap_or(usize::MAX),
        };
        let build = || -> crate::Result<Problem> {
            let mut problem = Problem::new(n)?;
            all[0].iter().try_for_each(|&queen| problem.place(queen))?;
            all[1].iter().try_for_each(|&square| problem.block(square))?;
            self.diagonals
                .iter()
                .flatten()
                .take(wanted)
                .try_for_each(|&own| problem.exclude(own))?;
            Ok(problem)
        };
        build().or_else(|error| refuse(line, error))
    }
}

/// What a grid, a list or a position gives. `context` gets its size.
fn given_board(board: Found, context: &mut Context) -> Result<Givens, Kind> {
    let is_list = matches!(board.shape, Shape::List(_));
    match &board.shape {
        Shape::Grid(grid) if *context.size.get_or_insert(grid.n) == grid.n => {
            return grid.problem(context.settings, &mut context.remark);
        }
        Shape::List(list) => {
            context.base = context.base.or(shown_base(list, context.size.unwrap_or(list.len())))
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
