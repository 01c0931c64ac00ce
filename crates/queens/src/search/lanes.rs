//! The inner loop of solving, listing and counting: fewest-first on one 16-bit lane for each row and column.
//!
//! A lane has a bit for each open square of its line. Placing a queen is one AND with a row of a
//! table, and the tightest line is a minimum over the lanes. Nodes are expanded in batches, so that
//! the processor overlaps them and has few branches to guess.

use std::cmp::Reverse;
use std::ops::Range;

use super::cover::{Cell, Cover, Queen};
use crate::{Control, Result, simd};

/// The bit of a lane that says that its line still needs a queen.
const NEEDY: u16 = 1 << 15;
const MAX_OPEN: u32 = 15;
/// The low bits of a key hold its line.
const MAX_LINES: usize = 128;
const BATCH: usize = 64;
/// Moves are written this many at a time even if there are fewer: that is cheaper than asking.
const AT_ONCE: usize = 6;
const NODES_PER_CHECK: u64 = 1 << 16;
/// What an open square adds to a key, from the most crowded line to the least. 15 of them fit 9 bits.
const COSTS: Range<usize> = 21..32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// One solution, within about this many nodes.
    One(u64),
    Count,
    /// Every solution, if there are no more than about this many. They must fit [`Packed`].
    All(usize),
}

pub(super) enum Outcome {
    /// The queens that complete the cover.
    Found(Vec<Queen>),
    Exhausted {
        solutions: u64,
    },
    /// In no particular order.
    Listed(Vec<Packed>),
    /// The cover does not fit the lanes, or there were too many nodes or solutions.
    Undecided,
}

/// A solution of a small cover, in four bits a row. These compare in lexicographic order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Packed(pub(crate) u64);

impl Packed {
    pub(crate) const ROWS: usize = 16;

    /// For each row of the cover, which of its columns holds the queen.
    pub(crate) fn columns(self) -> impl Iterator<Item = usize> {
        (0..Self::ROWS).map(move |row| (self.0 >> (60 - 4 * row)) as usize % Self::ROWS)
    }
}

/// The number of solutions of a cover that has a free row, or `None` if it does not fit the lanes.
pub(crate) fn count_in_lanes(cover: &Cover, control: &Control) -> Result<Option<u64>> {
    Ok(match search(cover, Wanted::Count, control)?.0 {
        Outcome::Exhausted { solutions } => Some(solutions),
        _ => None,
    })
}

/// The solutions of a cover of 1 to 16 rows, in no order, or `None` if it does not fit the lanes or
/// has more than about `most`.
pub(crate) fn list_in_lanes(
    cover: &Cover,
    most: usize,
    control: &Control,
) -> Result<Option<Vec<Packed>>> {
    Ok(match search(cover, Wanted::All(most), control)?.0 {
        Outcome::Listed(solutions) => Some(solutions),
        _ => None,
    })
}

/// Searches a cover that has a free row. Gives the number of nodes too.
pub(super) fn search(cover: &Cover, wanted: Wanted, control: &Control) -> Result<(Outcome, u64)> {
    let lines = &cover.lines[..2 * cover.free()];
    let fits = lines.iter().all(|line| line.open <= MAX_OPEN);
    match lines.len() {
        1..=32 if fits => search_in::<32>(cover, wanted, control),
        33..=48 if fits => search_in::<48>(cover, wanted, control),
        49..=64 if fits => search_in::<64>(cover, wanted, control),
        65..=80 if fits => search_in::<80>(cover, wanted, control),
        81..=96 if fits => search_in::<96>(cover, wanted, control),
        97..=MAX_LINES if fits => search_in::<MAX_LINES>(cover, wanted, control),
        _ => Ok((Outcome::Undecided, 0)),
    }
}

fn search_in<const N: usize>(
    cover: &Cover,
    wanted: Wanted,
    control: &Control,
) -> Result<(Outcome, u64)> {
    simd::accelerated!(
        control.backend(),
        Table::<N>::new(cover, wanted).search(cover, wanted, control)
    )
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes<const N: usize>([u16; N]);

struct Table<const N: usize> {
    start: Lanes<N>,
    /// For each cell, the bits that survive a queen on it.
    survivors: Vec<Lanes<N>>,
    /// The cell behind each bit of each lane.
    cells: [[u16; 16]; MAX_LINES],
    /// What one open square adds to the key of its line.
    costs: Lanes<N>,
    /// What each cell adds to a [`Packed`] solution. Empty unless those are wanted.
    digits: Vec<u64>,
}

/// A batch of nodes with equally many queens, and the moves from them.
struct Level<const N: usize> {
    nodes: [Lanes<N>; BATCH],
    /// Each node's tightest line, and the open squares on it.
    lines: [u8; BATCH],
    open: [[u8; 2]; BATCH],
    packed: [u64; BATCH],
    /// Each is 16 times a node plus a bit of its line.
    moves: [u16; BATCH * 16 + AT_ONCE],
    /// The moves before `batch` are done, and those from there to `next` made the level below.
    batch: usize,
    next: usize,
    end: usize,
}

impl<const N: usize> Table<N> {
    #[inline(always)]
    fn new(cover: &Cover, wanted: Wanted) -> Self {
        let (mut start, mut cells) = (Lanes([0; N]), [[0; 16]; MAX_LINES]);
        let mut on_line = vec![Lanes([0; N]); cover.lines.len()];
        let mut crowding = [0; N];
        for (index, cell) in cover.cells.iter().enumerate() {
            for lane in [cell[0] as usize, cell[1] as usize] {
                let bit = start.0[lane].trailing_ones();
                start.0[lane] |= 1 << bit;
                cells[lane][bit as usize] = index as u16;
                cell.iter().for_each(|&line| on_line[line as usize].0[lane] |= 1 << bit);
                crowding[lane] += cover.crowding(*cell) - cover.lines[lane].open;
            }
        }
        let mut costs = Lanes([MAX_LINES as u16; N]);
        let mut order: Vec<usize> = (0..2 * cover.free()).collect();
        order.sort_by_cached_key(|&lane| Reverse(16 * crowding[lane] / cover.lines[lane].open));
        for (rank, &lane) in order.iter().enumerate() {
            start.0[lane] |= NEEDY;
            on_line[lane].0[lane] |= NEEDY;
            costs.0[lane] *= (COSTS.start + rank * COSTS.len() / order.len()) as u16;
        }
        let mut survivors = vec![Lanes([0; N]); cover.cells.len()];
        for (survivors, cell) in survivors.iter_mut().zip(&cover.cells) {
            let [a, b, c, d] = cell.map(|line| &on_line[line as usize].0);
            for lane in 0..N {
                survivors.0[lane] = !(a[lane] | b[lane] | c[lane] | d[lane]);
            }
        }
        let digit = |cell: &Cell| u64::from(cell[1] - cover.free() as u32) << (60 - 4 * cell[0]);
        let digits = if let Wanted::All(_) = wanted {
            cover.cells.iter().map(digit).collect()
        } else {
            Vec::new()
        };
        Self { start, survivors, cells, costs, digits }
    }

    #[inline(always)]
    fn search(&self, cover: &Cover, wanted: Wanted, control: &Control) -> Result<(Outcome, u64)> {
        let mut levels = Vec::with_capacity(cover.free());
        levels.push(Level::new());
        self.step(&self.start, &Lanes([!0; N]), &mut levels[0], 0);
        levels[0].list_moves(1);
        let (mut depth, mut solutions, mut nodes, mut reported) = (0, 0, 0, 0);
        let mut listed = Vec::new();
        let outcome = loop {
            if depth + 1 == cover.free() && levels[depth].end > 0 {
                let level = &levels[depth];
                match wanted {
                    Wanted::One(_) => break Outcome::Found(self.path(cover, &levels)),
                    Wanted::Count => solutions += level.end as u64,
                    Wanted::All(most) if listed.len() > most => break Outcome::Undecided,
                    Wanted::All(_) => {
                        let moves =
                            level.moves[..level.end].iter().map(|&step| self.read(level, step));
                        listed
                            .extend(moves.map(|(node, cell)| {
                                Packed(level.packed[node] + self.digits[cell])
                            }));
                    }
                }
                levels[depth].end = 0;
            }
            let level = &mut levels[depth];
            if level.next == level.end {
                match (depth, wanted) {
                    (0, Wanted::All(_)) => break Outcome::Listed(listed),
                    (0, _) => break Outcome::Exhausted { solutions },
                    _ => depth -= 1,
                }
                continue;
            }
            (level.batch, level.next) = (level.next, level.end.min(level.next + BATCH));
            depth += 1;
            if depth == levels.len() {
                levels.push(Level::new());
            }
            let (above, below) = levels.split_at_mut(depth);
            nodes += self.expand(&above[depth - 1], &mut below[0]);
            if nodes - reported >= NODES_PER_CHECK {
                control.add_nodes(nodes - std::mem::replace(&mut reported, nodes));
                control.check_stop()?;
            }
            if matches!(wanted, Wanted::One(most) if nodes > most) {
                break Outcome::Undecided;
            }
        };
        control.add_nodes(nodes - reported);
        Ok((outcome, nodes))
    }

    #[inline(always)]
    fn expand(&self, above: &Level<N>, below: &mut Level<N>) -> u64 {
        let moves = &above.moves[above.batch..above.next];
        for (node, &step) in (0..BATCH).zip(moves) {
            let (parent, cell) = self.read(above, step);
            self.step(&above.nodes[parent], &self.survivors[cell], below, node);
            if let Some(digit) = self.digits.get(cell) {
                below.packed[node] = above.packed[parent] + digit;
            }
        }
        below.list_moves(moves.len());
        moves.len() as u64
    }

    /// Makes a node, and finds its tightest line.
    #[inline(always)]
    fn step(&self, parent: &Lanes<N>, survivors: &Lanes<N>, level: &mut Level<N>, node: usize) {
        let mut least = u16::MAX;
        for lane in 0..N {
            let bits = parent.0[lane] & survivors.0[lane];
            level.nodes[node].0[lane] = bits;
            // A line that has its queen is empty, and wraps round to a key above all others.
            let open = (bits.count_ones() as u16).wrapping_sub(1);
            least = least.min(open.wrapping_mul(self.costs.0[lane]) | lane as u16);
        }
        level.lines[node] = (least % MAX_LINES as u16) as u8;
    }

    /// The node that a move starts from, and the cell that it takes.
    #[inline(always)]
    fn read(&self, level: &Level<N>, step: u16) -> (usize, usize) {
        let (node, bit) = (usize::from(step) / 16 % BATCH, usize::from(step) % 16);
        (node, self.cells[usize::from(level.lines[node]) % MAX_LINES][bit].into())
    }

    /// The queens that lead to the first move of the last level, and its own.
    fn path(&self, cover: &Cover, levels: &[Level<N>]) -> Vec<Queen> {
        let mut node = 0;
        let queen = |level: &Level<N>| {
            let (parent, cell) = self.read(level, level.moves[level.batch + node]);
            node = parent;
            cover.queen(cover.cells[cell])
        };
        levels.iter().rev().map(queen).collect()
    }
}

impl<const N: usize> Level<N> {
    #[inline(always)]
    fn new() -> Self {
        Self {
            nodes: [Lanes([0; N]); BATCH],
            lines: [0; _],
            open: [[0; 2]; _],
            packed: [0; _],
            moves: [0; _],
            batch: 0,
            next: 0,
            end: 0,
        }
    }

    /// Lists the moves of the first `nodes` nodes, four nodes at a time.
    #[inline(always)]
    fn list_moves(&mut self, nodes: usize) {
        const SQUARES: u64 = !NEEDY as u64 * (u64::MAX / 0xffff);
        let mut end = 0;
        for ((open, node), &line) in self.open[..nodes].iter_mut().zip(&self.nodes).zip(&self.lines)
        {
            *open = node.0[usize::from(line)].to_le_bytes();
        }
        for (first, four) in (0..nodes).step_by(4).zip(self.open.as_flattened().as_chunks().0) {
            let surplus = (first + 4).saturating_sub(nodes);
            let mut bits = u64::from_le_bytes(*four) & SQUARES >> (16 * surplus);
            let mut at = end;
            end += bits.count_ones() as usize;
            loop {
                for slot in &mut self.moves[at..at + AT_ONCE] {
                    *slot = 16 * first as u16 + bits.trailing_zeros() as u16;
                    bits &= bits.wrapping_sub(1);
                }
                at += AT_ONCE;
                if bits == 0 {
                    break;
                }
            }
        }
        (self.batch, self.next, self.end) = (0, 0, end);
    }
}
