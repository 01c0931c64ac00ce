//! Seeds: one colour's queens in the even columns, reduced to the diagonals that they hold.

use std::collections::HashMap;
use std::mem;

use super::queens::placements;
use super::table::COLUMNS;
use crate::count::half_row::{Diagonals, HalfRow, Node};
use crate::count::scheme::quarters::Set;
use crate::simd::{Bits, LANES, WordLanes, WordRoutine};

/// From this bit, among diagonals that a small board lacks, a seed carries its lane and then a 1.
/// So even a seed of no queens fits no padding.
const LANE_BIT: u32 = 24;

/// The last rows come from a table. They have at most six placements on any columns, which fit a vector.
const LAST_ROWS: usize = 3;

/// For each set of columns, its place among those of its size.
static PLACES: [u16; 1 << COLUMNS] = {
    let (mut places, mut counts, mut set) = ([0; _], [0; COLUMNS + 1], 0usize);
    while set < 1 << COLUMNS {
        places[set] = counts[set.count_ones() as usize];
        counts[set.count_ones() as usize] += 1;
        set += 1;
    }
    places
};

/// The seeds of each lane's set of even columns.
#[derive(Default)]
pub(super) struct Seeds {
    /// In order of their lanes, and then spare room.
    held: Vec<Diagonals>,
    len: usize,
    /// By some last rows and the place of their columns: their placements, padded with every diagonal.
    last_rows: HashMap<Vec<usize>, Vec<Bits>>,
    levels: [Vec<Node>; 2],
}

pub(super) fn lane_of(seed: Diagonals) -> usize {
    (seed >> LANE_BIT) as usize % LANES
}

impl Seeds {
    pub(super) fn all(&self) -> &[Diagonals] {
        &self.held[..self.len]
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }
}

/// Adds the placements of `rows` on the columns of some lanes, which come after those so far.
pub(super) struct FindSeeds<'a, I> {
    pub(super) seeds: &'a mut Seeds,
    pub(super) rows: &'a [HalfRow],
    pub(super) columns: I,
}

impl<I: Iterator<Item = (usize, Set)>> WordRoutine for FindSeeds<'_, I> {
    type Output = ();

    #[inline(always)]
    fn run<L: WordLanes>(self, lanes: L) {
        let Seeds { held, len, last_rows, levels: [level, next] } = self.seeds;
        let (upper, last) = self.rows.split_at(self.rows.len().saturating_sub(LAST_ROWS));
        level.resize(level.len().max(LANES), (0, 0));
        let roots = self
            .columns
            .map(|(lane, columns)| (((LANES + lane) as Diagonals) << LANE_BIT, columns));
        let mut count = level.iter_mut().zip(roots).map(|(node, root)| *node = root).count();
        for row in upper {
            count = row.add_to_each(&level[..count], next);
            mem::swap(level, next);
        }
        let key = last.iter().map(|row| row.row).collect();
        let table = &last_rows.entry(key).or_insert_with(|| by_columns(last))[..];
        held.resize(held.len().max(*len + 6 * count + 8), 0);
        let (held, mut found) = (&mut held[..], *len);
        for &(above, columns) in &level[..count] {
            let below = &table[usize::from(PLACES[usize::from(columns) % PLACES.len()])];
            let to = held[found..].first_chunk_mut().expect("there is room for every placement");
            found += lanes.join_disjoint(above, below, to);
        }
        *len = found;
    }
}

fn by_columns(rows: &[HalfRow]) -> Vec<Bits> {
    let last = usize::from(PLACES[((1 << rows.len()) - 1) << (COLUMNS - rows.len())]);
    let mut table = vec![[Diagonals::MAX; _]; last + 1];
    for alike in placements(rows).chunk_by(|a, b| a.columns == b.columns) {
        let entry = &mut table[usize::from(PLACES[usize::from(alike[0].columns)])];
        entry.iter_mut().zip(alike).for_each(|(held, placement)| *held = placement.held);
    }
    table
}
