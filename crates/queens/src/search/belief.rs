//! Belief propagation: an estimate of how many of a cover's solutions use each square.
//!
//! It proves nothing, but on sparse boards it picks far better squares than the weights alone do.

use super::cover::{Cell, Cover};

/// Keeps a line with one likely square from sending an infinite message.
const FLOOR: f64 = 1e-12;
const ROUNDS: usize = 4;

impl Cover {
    /// The cell with the best odds of being in a solution. The weights are the first guess.
    pub(super) fn likeliest_cell(&self) -> Cell {
        // What each of its lines tells a cell.
        let mut messages: Vec<[f64; 4]> = self
            .cells
            .iter()
            .map(|cell| cell.map(|line| self.lines[line as usize].weight))
            .collect();
        let mut odds: Vec<f64> = self.cells.iter().map(|&cell| self.share(cell)).collect();
        let mut sums = vec![0.0; self.lines.len()];
        for family in [2, 3, 1, 0].into_iter().cycle().take(4 * ROUNDS) {
            // A diagonal may also stay empty.
            sums[self.family(family)].fill(if family < 2 { 0.0 } else { 1.0 });
            for ((cell, messages), odds) in self.cells.iter().zip(&messages).zip(&mut odds) {
                *odds /= messages[family];
                sums[cell[family] as usize] += *odds;
            }
            for ((cell, messages), odds) in self.cells.iter().zip(&mut messages).zip(&mut odds) {
                let sum = sums[cell[family] as usize];
                messages[family] = (sum - *odds).max(FLOOR * sum).recip();
                *odds *= messages[family];
            }
        }
        // Out of range, odds can become NaN, whose sign differs between machines. `>` ignores it.
        let best = (0..odds.len())
            .fold(0, |best, index| if odds[index] > odds[best] { index } else { best });
        self.cells[best]
    }
}
