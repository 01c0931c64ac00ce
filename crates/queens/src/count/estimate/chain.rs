//! One run of annealing: from a random permutation to a solution, with the ratio of their numbers.
//!
//! A state gives each free row a different free column. Its energy is the number of attacking pairs
//! plus the number of queens on closed squares, so the solutions are the states of energy 0. Let
//! Z(p) be the sum of p to the power of the energy, over all states. Z(1) is a factorial, and Z(0)
//! is the count. A run lowers p from 1 to 0 in small stages, and between them swaps columns by
//! Metropolis's rule. The product of the stages' ratios is an unbiased estimate of Z(0) / Z(1),
//! however short the run is: this is Neal's annealed importance sampling.

use crate::random::Random;
use crate::search::Remainder;
use crate::{Control, Result};

/// The most rows. The tables have a fixed size, so that no index needs a check.
pub(super) const MAX_SIZE: usize = 1000;
const ROWS: usize = MAX_SIZE.next_power_of_two();

/// The swaps that are tried between two changes of p.
const STAGE: u64 = 256;
/// A swap that adds this much energy is never taken.
const MAX_RISE: usize = 31;
const STAGES_PER_CHECK: u64 = 1024;

/// The free rows and columns of a problem.
pub(super) struct Board {
    rows: Vec<u32>,
    columns: Vec<u32>,
    /// For each free row, a bit for each closed column of the whole board. Empty if there is none.
    closed: Vec<[u64; ROWS / 64]>,
}

impl Board {
    pub(super) fn new(mut remainder: Remainder) -> Result<Self> {
        // Swaps are slow to find the one open square of a line.
        remainder.place_forced_queens()?;
        let (rows, columns) = (remainder.free_lines(0)?, remainder.free_lines(1)?);
        let mut closed = vec![[0; ROWS / 64]; rows.len()];
        for (&row, bits) in rows.iter().zip(&mut closed) {
            for &column in &columns {
                bits[column as usize / 64] |=
                    u64::from(!remainder.allows((row, column))) << (column % 64);
            }
        }
        if closed.as_flattened().iter().all(|&bits| bits == 0) {
            closed.clear();
        }
        Ok(Self { rows, columns, closed })
    }

    pub(super) fn free(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn has_closed_squares(&self) -> bool {
        !self.closed.is_empty()
    }

    /// The logarithm of an unbiased estimate of the count, from about this many swaps.
    ///
    /// It is minus infinity if the run ends on no solution.
    pub(super) fn run(&self, swaps: u64, mut random: Random, control: &Control) -> Result<f64> {
        control.check_stop()?;
        if self.free() == 0 {
            return Ok(0.0);
        }
        let (mut chain, stages) = (Chain::new(self, &mut random), swaps.div_ceil(STAGE).max(1));
        let mut logarithm: f64 = (1..=self.free()).map(|factor| (factor as f64).ln()).sum();
        // p is the fourth power of the share of the stages that are left, which spends the swaps where the
        // energy is slow to change.
        for left in (1..stages).rev() {
            if left % STAGES_PER_CHECK == 0 {
                control.check_stop()?;
            }
            logarithm -= 4.0 * f64::from(chain.energy) * (left as f64).recip().ln_1p();
            let share = left as f64 / stages as f64;
            let odds = odds((share * share) * (share * share));
            if self.closed.is_empty() {
                chain.stage::<false>(&odds, &mut random);
            } else {
                chain.stage::<true>(&odds, &mut random);
            }
        }
        control.add_nodes(stages * STAGE);
        Ok(if chain.energy == 0 { logarithm } else { f64::NEG_INFINITY })
    }
}

/// For each rise in energy, how many of the 2^32 draws take the swap.
fn odds(p: f64) -> [u64; MAX_RISE + 1] {
    let (mut odds, mut share) = ([0; _], (1u64 << 32) as f64);
    for slot in &mut odds[..MAX_RISE] {
        *slot = share as i64 as u64;
        share *= p;
    }
    odds
}

struct Chain<'a> {
    board: &'a Board,
    /// The row and the column of each queen.
    queens: [[u16; 2]; ROWS],
    /// The queens on each diagonal.
    rising: [i16; 2 * ROWS],
    falling: [i16; 2 * ROWS],
    energy: i32,
    turn: usize,
}

impl<'a> Chain<'a> {
    fn new(board: &'a Board, random: &mut Random) -> Self {
        let mut chain = Self {
            board,
            queens: [[0; 2]; _],
            rising: [0; _],
            falling: [0; _],
            energy: 0,
            turn: 0,
        };
        let mut columns = board.columns.clone();
        random.shuffle(&mut columns);
        for (index, (&row, column)) in board.rows.iter().zip(columns).enumerate() {
            let queen = [row as u16, column as u16];
            chain.energy += chain.crossing(queen)
                + if board.closed.is_empty() { 0 } else { chain.is_closed(index, queen[1]) };
            chain.queens[index] = queen;
            chain.add(queen, 1);
        }
        chain
    }

    fn stage<const HAS_CLOSED: bool>(&mut self, odds: &[u64; MAX_RISE + 1], random: &mut Random) {
        let free = self.board.free();
        for _ in 0..STAGE {
            let bits = random.bits();
            // Each queen in turn is offered a random partner.
            self.turn = if self.turn + 1 == free { 0 } else { self.turn + 1 };
            let (a, b) = (self.turn % ROWS, (((bits >> 32) * free as u64) >> 32) as usize % ROWS);
            let old @ [[row_a, column_a], [row_b, column_b]] = [self.queens[a], self.queens[b]];
            let new = [[row_a, column_b], [row_b, column_a]];
            // Each old queen has counted itself twice. Two that attack each other do so again.
            let is_pair = row_a.abs_diff(row_b) == column_a.abs_diff(column_b);
            let mut rise =
                4 + 2 * i32::from(is_pair) + self.crossing(new[0]) + self.crossing(new[1])
                    - self.crossing(old[0])
                    - self.crossing(old[1]);
            if HAS_CLOSED {
                rise += self.is_closed(a, column_b) + self.is_closed(b, column_a)
                    - self.is_closed(a, column_a)
                    - self.is_closed(b, column_b);
            }
            if u64::from(bits as u32) < odds[rise.clamp(0, MAX_RISE as i32) as usize] && a != b {
                for side in 0..2 {
                    self.add(old[side], -1);
                    self.add(new[side], 1);
                }
                [self.queens[a], self.queens[b]] = new;
                self.energy += rise;
            }
        }
    }

    /// The queens on the two diagonals of a square.
    #[inline]
    fn crossing(&self, square: [u16; 2]) -> i32 {
        let [rising, falling] = diagonals(square);
        i32::from(self.rising[rising]) + i32::from(self.falling[falling])
    }

    #[inline]
    fn add(&mut self, square: [u16; 2], queens: i16) {
        let [rising, falling] = diagonals(square);
        self.rising[rising] += queens;
        self.falling[falling] += queens;
    }

    #[inline]
    fn is_closed(&self, index: usize, column: u16) -> i32 {
        (self.board.closed[index][usize::from(column) % ROWS / 64] >> (column % 64) & 1) as i32
    }
}

#[inline]
fn diagonals([row, column]: [u16; 2]) -> [usize; 2] {
    // The tests' build would not inline an array's `map`.
    let index = |number: u16| usize::from(number) % (2 * ROWS);
    [index(row.wrapping_add(column)), index(row.wrapping_sub(column))]
}
