//! The solutions of an empty board that a rotation leaves unchanged.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::kernel::rotations::fixed_by;
use super::scheme::quarters::MAX_SIZE;
use super::scheme::{Rotations, TURNS};
use crate::error::within_limit;
use crate::{Control, Quantity, Result};

/// How many solutions each rotation fixes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turns {
    /// By a half turn. They include those that a quarter turn fixes.
    pub half: u128,
    /// By a quarter turn.
    pub quarter: u128,
}

impl Turns {
    /// Counts them, which is a far smaller search than that for all solutions.
    pub fn count(n: usize, control: &Control) -> Result<Self> {
        within_limit(Quantity::CountSize, n, MAX_SIZE)?;
        if n < 2 {
            return Ok(Self { half: 1, quarter: 1 });
        }
        let (rotations, next) = (Rotations { n }, AtomicU64::new(0));
        control.begin(control.progress().method, rotations.tasks());
        let by_thread = control.on_threads(rotations.tasks() as usize, || {
            let mut sums = [0; 2];
            loop {
                let task = next.fetch_add(1, Relaxed);
                if task >= rotations.tasks() {
                    return Ok(sums);
                }
                control.check_stop()?;
                for (sum, (turns, _)) in sums.iter_mut().zip(TURNS) {
                    // The tasks hold one of each two mirror images.
                    *sum += 2 * fixed_by(n, turns, &rotations.queens(task), control)?;
                }
                control.advance(1);
            }
        });
        let sums = by_thread.into_iter().collect::<Result<Vec<_>>>()?;
        let [half, quarter] = [0, 1].map(|turn| sums.iter().map(|sums| sums[turn]).sum());
        Ok(Self { half, quarter })
    }

    /// Whether `total` can be the number of all solutions. Every other solution has eight images.
    pub fn allow(self, total: u128) -> bool {
        total % 8 == self.half % 8
    }
}
