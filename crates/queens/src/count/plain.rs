//! The count of any problem by fewest-first search, in independent parts.
//!
//! Ledgers record parts by number, so the split must never change. It goes in rounds, from the given
//! queens alone. A round replaces each placement, in order, by one for each open square of its
//! tightest line, in board order. That line is the free row or column with the fewest open squares:
//! a row before a column, and then the lowest. Before a round, a placement is dropped if fewer rows,
//! columns, rising or falling diagonals have an open square than it lacks queens. The parts are the
//! placements of the first round that makes at least 2048, or that leaves at most 12 rows free. A
//! problem with at most 12 free rows, where every placement is dropped, or that not even rooks can
//! solve, is one part.

use std::time::Instant;

use crate::random::Random;
use crate::search::{Cell, Cover, count_in_lanes, cover_of, rooks_fit};
use crate::{Control, Problem, Result};

const ENOUGH_PARTS: usize = 2048;
const SMALL_ROWS: usize = 12;
const DESCENTS: u32 = 100;

pub(crate) struct PlainCount {
    /// The placements before the last round.
    parents: Vec<Cover>,
    /// Each part's parent and its last queen. Empty where the problem is not split.
    parts: Vec<(usize, Cell)>,
}

impl PlainCount {
    /// Refuses a problem with more than 64 free rows.
    pub(crate) fn new(problem: &Problem) -> Result<Self> {
        let mut parents: Vec<Cover> = cover_of(problem)?.into_iter().collect();
        if !rooks_fit(problem)? {
            parents.clear();
        }
        while let Some(free) = parents.first().map(Cover::free).filter(|&free| free > SMALL_ROWS) {
            let choices = parents
                .iter()
                .enumerate()
                .flat_map(|(index, cover)| cover.tightest_cells().map(move |cell| (index, cell)));
            let parts: Vec<_> = choices.collect();
            if parts.len() >= ENOUGH_PARTS || free - 1 == SMALL_ROWS {
                return Ok(Self { parents, parts });
            }
            parents =
                parts.iter().filter_map(|&(index, cell)| parents[index].place(cell)).collect();
        }
        Ok(Self { parents, parts: Vec::new() })
    }

    /// Whether it is already plain that there is no solution.
    pub(crate) fn is_refuted(&self) -> bool {
        self.parents.is_empty()
    }

    pub(crate) fn parts(&self) -> u64 {
        self.parts.len().max(1) as u64
    }

    /// The solutions in the part with this index, which is below [`Self::parts`].
    pub(crate) fn count_part(&self, index: u64, control: &Control) -> Result<u128> {
        count(self.part(index), control)
    }

    /// Knuth's estimate: random descents, each weighted by the choices that it had on the way.
    pub(super) fn projected_seconds(&self, control: &Control) -> Result<f64> {
        let (mut random, mut seconds) = (Random::new(0), 0.0);
        for _ in 0..DESCENTS {
            let mut node = self.part(random.below(self.parts() as usize) as u64);
            let mut weight = self.parts() as f64;
            while let Some(cover) = node.as_ref().filter(|cover| cover.free() > SMALL_ROWS) {
                let cells: Vec<Cell> = cover.tightest_cells().collect();
                weight *= cells.len() as f64;
                node = cells.get(random.below(cells.len())).and_then(|&cell| cover.place(cell));
            }
            if node.is_some() {
                let started = Instant::now();
                count(node, control)?;
                seconds += weight * started.elapsed().as_secs_f64();
            }
        }
        Ok(seconds / f64::from(DESCENTS))
    }

    fn part(&self, index: u64) -> Option<Cover> {
        match self.parts.get(index as usize) {
            Some(&(parent, cell)) => self.parents[parent].place(cell),
            None => self.parents.first().cloned(),
        }
    }
}

fn count(start: Option<Cover>, control: &Control) -> Result<u128> {
    let (mut pending, mut total) = (Vec::from_iter(start), 0);
    while let Some(cover) = pending.pop() {
        control.proceed()?;
        control.add_nodes(1);
        if cover.free() == 0 {
            total += 1;
        } else if let Some(solutions) = count_in_lanes(&cover, control)? {
            total += u128::from(solutions);
        } else {
            pending.extend(cover.tightest_cells().filter_map(|cell| cover.place(cell)));
        }
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Square;
    use crate::random::Random;
    use crate::testing::{all_solutions, listed_plainly, problems, seeded, tight_problems};

    fn counts(problem: &Problem) -> Vec<u128> {
        let (count, control) = (PlainCount::new(problem).unwrap(), Control::new());
        (0..count.parts()).map(|index| count.count_part(index, &control).unwrap()).collect()
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn small_problems_agree_with_the_rules(problem in problems(0..=9)) {
            prop_assert_eq!(counts(&problem), [all_solutions(&problem).len() as u128]);
        }

        #[test]
        fn parts_add_up(problem in tight_problems()) {
            prop_assert_eq!(counts(&problem).iter().sum::<u128>(), listed_plainly(&problem).len() as u128);
        }
    }

    #[test]
    fn lines_too_long_for_the_lanes_are_counted() {
        let mut blocked = Problem::new(16).unwrap();
        let mut random = Random::new(1);
        let inner = (1..16).flat_map(|row| (0..16).map(move |column| Square::new(row, column)));
        inner.filter(|_| random.below(16) >= 7).for_each(|square| blocked.block(square).unwrap());
        let whole =
            PlainCount { parents: Vec::from_iter(cover_of(&blocked).unwrap()), parts: Vec::new() };
        let solutions = listed_plainly(&blocked).len() as u128;
        assert_ne!(solutions, 0);
        assert_eq!(whole.count_part(0, &Control::new()), Ok(solutions));
    }

    #[test]
    fn the_split_is_as_documented() {
        // One round on the first row, whose squares hold the solutions that start there.
        let by_column = counts(&Problem::new(13).unwrap());
        assert_eq!((by_column.len(), by_column.iter().sum::<u128>()), (13, 73_712));
        let mut corner = Problem::new(13).unwrap();
        corner.place(Square::new(0, 0)).unwrap();
        assert!(by_column.iter().eq(by_column.iter().rev()) && by_column[..1] == counts(&corner));
        assert_eq!(PlainCount::new(&Problem::new(64).unwrap()).unwrap().parts(), 63 * 62);
    }
}
