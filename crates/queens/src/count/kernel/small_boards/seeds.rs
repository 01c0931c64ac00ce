//! Seeds: one colour's queens in the even columns, reduced to the diagonals that they hold.

use crate::count::half_row::{Diagonals, HalfRow, Node};
use crate::count::quarters::Set;
use crate::simd::LANES;

/// The seeds of each lane's set of even columns.
#[derive(Default)]
pub(super) struct Seeds {
    lanes: [Vec<Diagonals>; LANES],
}

#[derive(Default)]
pub(super) struct SeedFinder {
    seeds: Seeds,
    level: Vec<Node>,
    next_level: Vec<Node>,
}

impl Seeds {
    pub(super) fn lane(&self, lane: usize) -> &[Diagonals] {
        &self.lanes[lane]
    }
}

impl SeedFinder {
    /// Finds the placements of `rows` on each lane's columns.
    pub(super) fn find(
        &mut self,
        rows: &[HalfRow],
        lanes: impl Iterator<Item = (usize, Set)>,
    ) -> &Seeds {
        self.seeds.lanes.iter_mut().for_each(Vec::clear);
        let (upper, last) = rows.split_at(rows.len().saturating_sub(2));
        for (lane, columns) in lanes {
            let count = self.breadth_first(upper, columns);
            finish(&self.level[..count], last, &mut self.seeds.lanes[lane]);
        }
        &self.seeds
    }

    /// Leaves the placements of `rows` at the start of `level`, and counts them.
    fn breadth_first(&mut self, rows: &[HalfRow], columns: Set) -> usize {
        self.level.resize(self.level.len().max(1), (0, 0));
        self.level[0] = (0, columns);
        let mut count = 1;
        for row in rows {
            count = row.add_to_each(&self.level[..count], &mut self.next_level);
            std::mem::swap(&mut self.level, &mut self.next_level);
        }
        count
    }
}

/// Places the last rows, at most two, on the columns that each placement leaves.
fn finish(placements: &[Node], rows: &[HalfRow], seeds: &mut Vec<Diagonals>) {
    let mut found = seeds.len();
    seeds.resize(found + 2 * placements.len(), 0);
    // A blocked square is given every diagonal, which no other queen can go with.
    let diagonals = |row: &HalfRow, bit: Set| {
        if row.open & bit == 0 { Diagonals::MAX } else { row.diagonals(0) * u64::from(bit) }
    };
    let mut add = |held: Diagonals, one: Diagonals, two: Diagonals| {
        seeds[found] = held | one | two;
        found += usize::from(held & (one | two) | one & two == 0);
    };
    match rows {
        [first, second] => {
            for &(held, columns) in placements {
                let high = columns & (columns - 1);
                add(held, diagonals(first, columns ^ high), diagonals(second, high));
                add(held, diagonals(first, high), diagonals(second, columns ^ high));
            }
        }
        [only] if only.open & placements[0].1 != 0 => add(0, diagonals(only, placements[0].1), 0),
        [] => add(0, 0, 0),
        _ => {}
    }
    seeds.truncate(found);
}
