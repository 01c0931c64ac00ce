//! The solutions that a half turn or a quarter turn leaves unchanged, for counting classes.

use crate::{Control, Result, Square, Symmetry};

/// Such a solution is made of whole orbits of a queen, so these searches are far smaller than a count.
pub(crate) struct Rotations {
    n: usize,
}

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

const HALF_TURN: &[Symmetry] = &[Symmetry::Identity, Symmetry::HalfTurn];
const QUARTER_TURN: &[Symmetry] =
    &[Symmetry::Identity, Symmetry::QuarterTurn, Symmetry::HalfTurn, Symmetry::ThreeQuarterTurn];

/// A task fixes the columns of this many rows. Ledgers record sums by task, so it is frozen.
const TASK_ROWS: u32 = 3;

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

impl Rotations {
    /// Takes a size from 2 to 32.
    pub(crate) fn new(n: usize) -> Self {
        Self { n }
    }

    pub(crate) fn tasks(&self) -> u64 {
        (self.n as u64).pow(self.task_rows())
    }

    fn task_rows(&self) -> u32 {
        TASK_ROWS.min(self.n as u32 / 8)
    }

    /// This task's share of H + 2T. The half turn fixes H solutions, and each quarter turn fixes T.
    pub(crate) fn count(&self, task: u64, control: &Control) -> Result<u128> {
        Ok(self.fixed_by(HALF_TURN, task, control)?
            + 2 * self.fixed_by(QUARTER_TURN, task, control)?)
    }

    fn fixed_by(&self, turns: &[Symmetry], mut task: u64, control: &Control) -> Result<u128> {
        let (n, half) = (self.n, self.n / 2);
        let mut search = Search {
            n,
            orbits: vec![Lines::default(); half * n],
            open: vec![0; half],
            control,
            nodes: 0,
        };
        // The task's squares: the rows next to the centre, which the search fills first.
        let mut fixed = Vec::new();
        for row in (0..half).rev().take(self.task_rows() as usize) {
            fixed.push(Square::new(row, (task % n as u64) as usize));
            task /= n as u64;
        }
        for square in (0..half * n).map(|index| Square::new(index / n, index % n)) {
            let orbit = turns.iter().map(|turn| turn.image(n, square));
            let clashes = |a: Square| {
                orbit.clone().any(|b| a.attacks(b))
                    || fixed.iter().any(|b| a.row == b.row && a != *b)
            };
            if !orbit.clone().any(clashes) {
                search.orbits[square.row * n + square.column] =
                    orbit.map(|queen| Lines::of(n, queen)).fold(Lines::default(), Lines::with);
                search.open[square.row] |= 1 << square.column;
            }
        }
        // The middle row is its own image, so its queen stands in the centre.
        let centre =
            if n % 2 == 1 { Lines::of(n, Square::new(half, half)) } else { Lines::default() };
        let found = search.extend(centre)?;
        control.add_nodes(search.nodes);
        // The mirror image of such a solution is another, so the search took only half of them.
        Ok(2 * u128::from(found))
    }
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
            self.control.proceed()?;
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

    /// OEIS A032522 and A033148, from n = 2.
    #[test]
    fn both_turns_give_the_published_counts() {
        let half =
            [0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18104, 44184, 144620];
        let quarter = [0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480];
        for (n, expected) in (2..).zip(half.into_iter().zip(quarter)) {
            let (rotations, control) = (Rotations::new(n), Control::new());
            let count = |group| {
                (0..rotations.tasks())
                    .map(|task| rotations.fixed_by(group, task, &control).unwrap())
                    .sum::<u128>()
            };
            assert_eq!((count(HALF_TURN), count(QUARTER_TURN)), expected, "n = {n}");
        }
    }
}
