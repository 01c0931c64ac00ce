//! Whether a placement is a solution, and if not, why.

mod attacks;
mod roll;
#[cfg(test)]
mod tests;

pub use attacks::{Attack, Line};
pub use roll::Roll;

use crate::{Placement, Problem, Result, Square};

/// How many faults of one kind a verdict names. It counts them all.
const NAMED: usize = 20;

/// The faults of one kind: how many there are, and the first 20.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Faults<T> {
    /// How many there are in all.
    pub count: u64,
    /// Up to 20 of them: those met first when the board is read from the top.
    pub first: Vec<T>,
}

impl<T> Faults<T> {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    fn among(faults: impl IntoIterator<Item = T>) -> Self {
        let mut faults = faults.into_iter().fuse();
        let first: Vec<T> = faults.by_ref().take(NAMED).collect();
        Self { count: (first.len() + faults.count()) as u64, first }
    }
}

/// Everything that keeps a placement from being a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Pairs of queens on one line, whether or not a third stands between them.
    pub attacks: Faults<Attack>,
    /// Rows without a queen.
    pub empty_rows: Faults<usize>,
    /// Queens on squares that the problem forbids.
    pub forbidden: Faults<Square>,
    /// Given queens of the problem that the placement leaves out.
    pub missing: Faults<Square>,
    /// Whether the problem has a board of another size. If so, its givens are not tested.
    pub wrong_size: bool,
}

impl Verdict {
    /// Whether the placement is a solution.
    pub fn is_solution(&self) -> bool {
        self.is_consistent() && self.empty_rows.is_empty()
    }

    /// Whether nothing is wrong but, perhaps, empty rows. It need not extend to a solution.
    pub fn is_consistent(&self) -> bool {
        self.attacks.is_empty()
            && self.forbidden.is_empty()
            && self.missing.is_empty()
            && !self.wrong_size
    }

    fn of_attacks(attacks: Faults<Attack>) -> Self {
        Self {
            attacks,
            empty_rows: Faults::among([]),
            forbidden: Faults::among([]),
            missing: Faults::among([]),
            wrong_size: false,
        }
    }
}

/// Judges a placement on the empty board, in linear time. It fails only for want of memory.
///
/// ```
/// use queens::{Line, Placement};
///
/// assert!(queens::check(&Placement::from_columns([1, 3, 0, 2])?)?.is_solution());
///
/// let verdict = queens::check(&Placement::from_columns([0, 1, 2, 3])?)?;
/// assert_eq!(verdict.attacks.count, 6);
/// assert_eq!(verdict.attacks.first[0].line, Line::Falling);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn check(placement: &Placement) -> Result<Verdict> {
    let n = placement.size();
    if is_small_solution(placement) {
        return Ok(Verdict::of_attacks(Faults::among([])));
    }
    Ok(Verdict {
        empty_rows: Faults::among((0..n).filter(|&row| placement.column(row).is_none())),
        ..Verdict::of_attacks(attacks::find(n, placement.queens(), n)?)
    })
}

/// The usual case, without the tallies that name faults.
fn is_small_solution(placement: &Placement) -> bool {
    let (n, mut lines) = (placement.size(), [0u64; 3]);
    for (row, column) in
        placement.columns().take_while(|_| n <= 32).map_while(|own| own).enumerate()
    {
        let numbers = [column, row + column, row + 31 - column];
        lines.iter_mut().zip(numbers).for_each(|(lines, number)| *lines |= 1 << number);
    }
    placement.is_list() && lines.iter().all(|lines| lines.count_ones() as usize == n)
}

/// Judges a placement as an answer to `problem`.
///
/// ```
/// use queens::{Placement, Problem, Square};
///
/// let mut problem = Problem::new(4)?;
/// problem.block(Square::new(0, 1))?;
/// let verdict = queens::check_against(&Placement::from_columns([1, 3, 0, 2])?, &problem)?;
/// assert_eq!(verdict.forbidden.first, [Square::new(0, 1)]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn check_against(placement: &Placement, problem: &Problem) -> Result<Verdict> {
    let mut verdict = check(placement)?;
    verdict.wrong_size = placement.size() != problem.size();
    if problem.is_constrained() && !verdict.wrong_size {
        verdict.forbidden = forbidden(placement.queens(), problem);
        let mut queens = placement.queens().peekable();
        verdict.missing = Faults::among(problem.queens().filter(|given| {
            while queens.next_if(|queen| queen < given).is_some() {}
            queens.peek() != Some(given)
        }));
    }
    Ok(verdict)
}

/// Judges the given queens of `problem` alone. If they are not consistent, it has no solution.
///
/// The verdict names no empty rows, and the time taken follows the number of given queens.
///
/// ```
/// use queens::{Problem, Square};
///
/// let mut problem = Problem::new(8)?;
/// problem.place(Square::new(0, 0))?;
/// problem.place(Square::new(5, 5))?;
/// assert!(!queens::check_givens(&problem)?.is_consistent());
/// # Ok::<(), queens::Error>(())
/// ```
pub fn check_givens(problem: &Problem) -> Result<Verdict> {
    let attacks = attacks::find(problem.size(), problem.queens(), problem.queens().len())?;
    Ok(Verdict { forbidden: forbidden(problem.queens(), problem), ..Verdict::of_attacks(attacks) })
}

fn forbidden(queens: impl Iterator<Item = Square>, problem: &Problem) -> Faults<Square> {
    Faults::among(queens.filter(|&queen| problem.forbids(queen)))
}
