//! The solutions that a half turn or a quarter turn leaves unchanged, for counting classes.
//!
//! Such a solution is made of whole orbits of a queen, so these searches are far smaller than a count.

use crate::count::scheme::TURNS;
use crate::{Control, Result, Square, Symmetry};

/// The lines that queens hold.
#[derive(Clone, Copy, Default)]
struct Lines {
    rows: u32,
    columns: u32,
    rising: u64,
    falling: u64,
}

struct Search<'a> {
    n: usize,
    /// For each square of the upper half, the lines of its orbit, unless its queens attack each other.
    orbits: Vec<Lines>,
    /// For each row of the upper half, the columns that have such an orbit.
    open: Vec<u32>,
    control: &'a Control,
    nodes: u64,
}

impl Lines {
    fn of(n: usize, Square { row, column }: Square) -> Self {
        Self {
            rows: 1 << row,
            columns: 1 << column,
            rising: 1 << (row + column),
            falling: 1 << (n - 1 - row + column),
        }
    }

    fn with(self, other: Self) -> Self {
        Self {
            rows: self.rows | other.rows,
            columns: self.columns | other.columns,
            rising: self.rising | other.rising,
            falling: self.falling | other.falling,
        }
    }

    fn attacked(self, n: usize, row: usize) -> u32 {
        self.columns | (self.rising >> row | self.falling >> (n - 1 - row)) as u32
    }
}

/// The sum of the task that has these queens.
pub(crate) fn sum(n: usize, fixed: &[Square], control: &Control) -> Result<u128> {
    TURNS.into_iter().map(|(turns, weight)| Ok(weight * fixed_by(n, turns, fixed, control)?)).sum()
}

pub(crate) fn fixed_by(
    n: usize,
    turns: &[Symmetry],
    fixed: &[Square],
    control: &Control,
) -> Result<u128> {
    let half = n / 2;
    let mut search = Search {
        n,
        orbits: vec![Lines::default(); half * n],
        open: vec![0; half],
        control,
        nodes: 0,
    };
    for square in (0..half * n).map(|index| Square::new(index / n, index % n)) {
        let orbit = turns.iter().map(|turn| turn.image(n, square));
        let clashes = |a: Square| {
            orbit.clone().any(|b| a.attacks(b)) || fixed.iter().any(|b| a.row == b.row && a != *b)
        };
        if !orbit.clone().any(clashes) {
            search.orbits[square.row * n + square.column] =
                orbit.map(|queen| Lines::of(n, queen)).fold(Lines::default(), Lines::with);
            search.open[square.row] |= 1 << square.column;
        }
    }
    // The middle row is its own image, so its queen stands in the centre.
    let centre = if n % 2 == 1 { Lines::of(n, Square::new(half, half)) } else { Lines::default() };
    let found = search.extend(centre)?;
    control.add_nodes(search.nodes);
    Ok(found.into())
}

impl Search<'_> {
    /// The lines held are symmetric, so an orbit is safe if one of its squares is.
    fn extend(&mut self, held: Lines) -> Result<u64> {
        let half = self.n / 2;
        let Some(row) = (!held.rows & ((1 << half) - 1)).checked_ilog2().map(|row| row as usize)
        else {
            return Ok(1);
        };
        self.nodes += 1;
        if self.nodes.is_multiple_of(1 << 16) {
            self.control.check_stop()?;
        }
        let (mut open, mut found) = (self.open[row] & !held.attacked(self.n, row), 0);
        if row == half - 1 {
            open &= (1 << half) - 1;
        }
        while open != 0 {
            found +=
                self.extend(held.with(self.orbits[row * self.n + open.trailing_zeros() as usize]))?;
            open &= open - 1;
        }
        Ok(found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::kernel::reference::rotations_sum;
    use crate::count::scheme::Rotations;

    /// OEIS A032522 and A033148, from n = 2.
    #[test]
    fn both_turns_give_the_published_counts() {
        let half =
            [0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18104, 44184, 144620];
        let quarter = [0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480];
        for (n, expected) in (2..).zip(half.into_iter().zip(quarter)) {
            let (rotations, control) = (Rotations { n }, Control::new());
            let count = |turns| {
                let task = |task| fixed_by(n, turns, &rotations.queens(task), &control).unwrap();
                2 * (0..rotations.tasks()).map(task).sum::<u128>()
            };
            assert_eq!((count(TURNS[0].0), count(TURNS[1].0)), expected, "n = {n}");
        }
    }

    #[test]
    fn tasks_of_two_and_three_queens_agree_with_the_reference() {
        for n in [16, 17, 24] {
            let (rotations, control) = (Rotations { n }, Control::new());
            let tasks = (0..12).map(|sample| rotations.queens(sample * 4999 % rotations.tasks()));
            let sums = tasks
                .map(|queens| [sum, rotations_sum].map(|sum| sum(n, &queens, &control).unwrap()));
            let (fast, plain): (Vec<_>, Vec<_>) = sums.map(<(_, _)>::from).unzip();
            assert!(
                fast == plain && fast.iter().any(|&sum| sum > 0),
                "n = {n}: {fast:?}, {plain:?}"
            );
        }
    }
}
