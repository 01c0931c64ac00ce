//! The check of an answer, straight from the problem and apart from every search.

use crate::search::Bits;
use crate::{Control, Diagonal, Error, Placement, Problem, Result, SelfCheck, Square};

/// The placement with these columns, if it solves `problem`.
pub(super) fn verified(
    problem: &Problem,
    columns: Vec<u32>,
    control: &Control,
) -> Result<Placement> {
    let fault = |cause| Err(Error::SelfCheck(cause));
    let n = problem.size();
    let holds = |square: Square| columns[square.row] as usize == square.column;
    if columns.len() != n || columns.iter().any(|&column| column as usize >= n) {
        return fault(SelfCheck::EmptyRow);
    }
    if !problem.queens().all(holds) || problem.blocked().any(holds) {
        return fault(SelfCheck::BrokenConstraint);
    }
    let (mut taken, mut rising, mut falling) =
        (Bits::new(n)?, Bits::new(2 * n)?, Bits::new(2 * n)?);
    let mut take = |diagonal| match diagonal {
        Diagonal::Rising(number) => rising.insert(number),
        Diagonal::Falling(number) => falling.insert(number),
    };
    problem.excluded().for_each(|diagonal| _ = take(diagonal));
    for (row, &column) in columns.iter().enumerate() {
        if row % (1 << 16) == 0 {
            control.check_stop()?;
        }
        let [up, down] = Square::new(row, column as usize).diagonals(n);
        if !(taken.insert(column as usize) && take(up) && take(down)) {
            return fault(SelfCheck::AttackedQueen);
        }
    }
    Ok(Placement::from_stored(columns))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_wrong_answer_is_caught() {
        let fails = |problem: &Problem, columns: &[u32]| {
            matches!(verified(problem, columns.to_vec(), &Control::new()), Err(Error::SelfCheck(_)))
        };
        let (empty, solution) = (Problem::new(4).unwrap(), [1, 3, 0, 2]);
        assert!(!fails(&empty, &solution));
        for wrong in [&[1, 3, 0][..], &[1, 3, 0, 4], &[1, 3, 1, 3], &[0, 1, 2, 3], &[3, 2, 1, 0]] {
            assert!(fails(&empty, wrong), "{wrong:?}");
        }
        let mut problems = [empty.clone(), empty.clone(), empty];
        problems[0].place(Square::new(0, 2)).unwrap();
        problems[1].block(Square::new(0, 1)).unwrap();
        problems[2].exclude(Diagonal::Rising(1)).unwrap();
        assert!(problems.iter().all(|problem| fails(problem, &solution)));
    }
}
