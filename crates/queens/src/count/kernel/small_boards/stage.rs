//! A stage of the batched search: a stack of levels, and the order in which they are stepped.

use super::levels::{BATCH, Level, Step};
use super::nodes::{Nodes, Rows};
use crate::{Control, Result};

/// Levels by the number of rows that they have yet to place. The nodes of level 0 are the result.
pub(super) struct Stage {
    levels: Vec<Level>,
    pub(super) nodes: u64,
}

type Take<'a> = dyn FnMut(&Level) -> Result<()> + 'a;

impl Stage {
    pub(super) fn new(most_rows: usize) -> Self {
        Self { levels: vec![Level::new(); most_rows + 1], nodes: 0 }
    }

    /// Places the rows in every way from each of the roots, and gives the results to `take`.
    pub(super) fn run(
        &mut self,
        roots: &Nodes,
        rows: Rows,
        control: &Control,
        take: &mut Take,
    ) -> Result<()> {
        for start in (0..roots.len()).step_by(BATCH) {
            let batch = start..roots.len().min(start + BATCH);
            roots.add_roots(batch, rows, &mut self.levels[rows.to_place], control.backend());
            self.drain(rows, BATCH, control, take)?;
        }
        (0..=rows.to_place).try_for_each(|placed| self.drain(rows.after(placed), 1, control, take))
    }

    /// Steps the level of these rows until it has fewer than `few` nodes, deepest levels first.
    fn drain(&mut self, left: Rows, few: usize, control: &Control, take: &mut Take) -> Result<()> {
        while self.levels[left.to_place].count >= few {
            let [.., below, here] = &mut self.levels[..=left.to_place] else {
                let taken = take(&self.levels[0]);
                self.levels[0].count = 0;
                return taken;
            };
            let before = self.nodes;
            self.nodes += here.count.min(BATCH) as u64;
            if before >> 20 != self.nodes >> 20 {
                control.check_stop()?;
            }
            let (backend, rows, needed) = (control.backend(), left.carried, left.needed);
            match rows.len() {
                1 => backend.run(Step::<1> { here, below, rows, needed }),
                2 => backend.run(Step::<2> { here, below, rows, needed }),
                3 => backend.run(Step::<3> { here, below, rows, needed }),
                4 => backend.run(Step::<4> { here, below, rows, needed }),
                5 => backend.run(Step::<5> { here, below, rows, needed }),
                6 => backend.run(Step::<6> { here, below, rows, needed }),
                7 => backend.run(Step::<7> { here, below, rows, needed }),
                8 => backend.run(Step::<8> { here, below, rows, needed }),
                _ => backend.run(Step::<0> { here, below, rows, needed }),
            }
            self.drain(left.after(1), BATCH, control, take)?;
        }
        Ok(())
    }
}
