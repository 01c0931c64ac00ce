//! A weight for each line, which can prove that a cover has no solution and otherwise points to one.
//!
//! Let the share of a square be the product of the weights of its four lines, with no diagonal
//! weighing more than 1. A solution uses every row and column and some diagonals, so the product of
//! its shares is at least that of all weights. If even the largest share of each row falls short of
//! that, there is no solution. This holds for any weights; Sinkhorn scaling finds good ones.

use super::cover::{Cell, Cover};

/// Weights stay in this range, so that no share overflows or vanishes.
const LIGHTEST: f64 = 1e-30;
const HEAVIEST: f64 = 1e30;
/// Far more than all rounding errors together.
const MARGIN: f64 = 1.001;

impl Cover {
    pub(super) fn share(&self, cell: Cell) -> f64 {
        let [row, column, rising, falling] = cell.map(|line| self.lines[line as usize].weight);
        (row * column) * (rising * falling)
    }

    /// Moves the weights so that the shares of a row or column add up to 1, and a diagonal's to no more.
    pub(super) fn balance(&mut self, rounds: usize) {
        let mut shares: Vec<f64> = self.cells.iter().map(|&cell| self.share(cell)).collect();
        let mut factors = vec![0.0f64; self.lines.len()];
        for round in 0..rounds {
            for family in [2, 3, 1, 0] {
                factors[self.family(family)].fill(0.0);
                for (cell, share) in self.cells.iter().zip(&shares) {
                    factors[cell[family] as usize] += share;
                }
                let heaviest = if family < 2 { HEAVIEST } else { 1.0 };
                for line in self.family(family) {
                    let weight = &mut self.lines[line].weight;
                    // Overshooting converges faster. The last round must not, so that the shares add up.
                    let sum = factors[line]
                        * if (1..rounds - 1).contains(&round) { factors[line].sqrt() } else { 1.0 };
                    let balanced = (*weight / sum).clamp(LIGHTEST, heaviest);
                    factors[line] = balanced / *weight;
                    *weight = balanced;
                }
                for (cell, share) in self.cells.iter().zip(&mut shares) {
                    *share *= factors[cell[family] as usize];
                }
            }
        }
    }

    /// What is left without the squares whose share is too small for any solution.
    pub(super) fn pruned(self) -> Option<Self> {
        let mut largest = vec![0.0f64; self.free()];
        for &cell in &self.cells {
            let largest = &mut largest[cell[0] as usize];
            *largest = largest.max(self.share(cell));
        }
        let weights = self.lines.iter().map(|line| line.weight);
        let needed = product(weights.chain(largest.iter().map(|share| share.recip()))) / MARGIN;
        let keep = |cell: Cell| self.share(cell) >= largest[cell[0] as usize] * needed;
        if self.cells.iter().all(|&cell| keep(cell)) {
            Some(self)
        } else {
            self.retain(keep, self.free())
        }
    }
}

/// A product whose partial results may be out of range. A result that is, comes back as 0 or infinity.
fn product(factors: impl Iterator<Item = f64>) -> f64 {
    const UNIT: f64 = 1e150;
    let (mut product, mut units) = (1.0, 0);
    for factor in factors {
        product *= factor;
        if product > UNIT {
            (product, units) = (product / UNIT, units + 1);
        } else if product < 1.0 {
            (product, units) = (product * UNIT, units - 1);
        }
    }
    match units {
        ..-1 => 0.0,
        -1 => product / UNIT,
        0 => product,
        1.. => f64::INFINITY,
    }
}
