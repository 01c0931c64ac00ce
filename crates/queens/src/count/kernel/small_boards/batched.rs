//! The batched search, for a crowded colour whose branches mostly die.
//!
//! It runs in two stages. Row sets that differ only in their last three rows share the first, which
//! makes heads: placements of their common rows. Each then finishes those heads by itself.

use super::levels::Level;
use super::nodes::{Nodes, Rows};
use super::pass::{Member, Pass};
use super::seeds::{Seeds, lane_of};
use super::stage::Stage;
use super::table::{COLUMNS, Factors, LeafFactors, Target};
use crate::count::half_row::{Diagonals, HalfRow};
use crate::count::scheme::quarters::{HALF, Set};
use crate::simd::accelerated;
use crate::{Control, Result};

/// The most rows in the second stage, and the fastest number.
const TAIL: usize = 3;

/// Heads are finished when this many have gathered.
const MANY_HEADS: usize = 1 << 15;

pub(super) struct Batched {
    roots: Nodes,
    first_stage: Stage,
    tail_stage: TailStage,
}

struct TailStage {
    heads: Nodes,
    stage: Stage,
    factors: LeafFactors,
    /// The sum of the factors of the leaves so far.
    total: u128,
}

impl Batched {
    pub(super) fn new() -> Self {
        let tail_stage = TailStage {
            heads: Nodes::default(),
            stage: Stage::new(TAIL),
            factors: LeafFactors::new(),
            total: 0,
        };
        Self { roots: Nodes::default(), first_stage: Stage::new(HALF), tail_stage }
    }

    /// The sum over the placements that extend `seeds` of their factors, which the targets' tables hold.
    pub(super) fn search(
        &mut self,
        pass: &Pass,
        seeds: &Seeds,
        targets: &mut [Target<Factors>],
    ) -> Result<u128> {
        let rows = pass.rows(targets.iter().fold(0, |rows, target| rows | target.rows));
        let taken = |seed| (lane_of(seed) << COLUMNS) as u16;
        accelerated!(pass.control.backend(), self.roots.set_to_seeds(rows, seeds.all(), taken));
        for group in pass.members(targets, TAIL).chunk_by(Member::shares_stem) {
            self.search_group(pass, group)?;
        }
        let stages = [&mut self.first_stage, &mut self.tail_stage.stage];
        pass.control.add_nodes(stages.map(|stage| std::mem::take(&mut stage.nodes)).iter().sum());
        Ok(std::mem::take(&mut self.tail_stage.total))
    }

    fn search_group(&mut self, pass: &Pass, group: &[Member<Factors>]) -> Result<()> {
        let (stem, tails) = (group[0].stem, group.iter().map(|member| member.tail));
        let (common, any) =
            tails.fold((Set::MAX, 0), |(common, any), tail| (common & tail, any | tail));
        let carried =
            Vec::from_iter([stem, common, any ^ common].into_iter().flat_map(|set| pass.rows(set)));
        let [to_place, needed] = [stem, stem | common].map(|set| set.count_ones() as usize);
        let tail_stage = &mut self.tail_stage;
        let mut take = |heads: &Level| {
            tail_stage.heads.add_level(heads, &carried[to_place..]);
            if tail_stage.heads.len() < MANY_HEADS {
                Ok(())
            } else {
                tail_stage.finish(pass, group)
            }
        };
        self.first_stage.run(
            &self.roots,
            Rows { carried: &carried, to_place, needed },
            pass.control,
            &mut take,
        )?;
        self.tail_stage.finish(pass, group)
    }
}

/// Visits the odd columns of every way to add `rows` to the seeds, on a board of any size.
pub(crate) fn each_leaf(
    rows: &[HalfRow],
    seeds: &[Diagonals],
    control: &Control,
    mut visit: impl FnMut(Set),
) -> Result<()> {
    let mut roots = Nodes::default();
    roots.set_to_seeds(rows.iter().copied(), seeds, |_| 0);
    let all = Rows { carried: rows, to_place: rows.len(), needed: rows.len() };
    Stage::new(rows.len()).run(&roots, all, control, &mut |leaves| {
        leaves.taken.0[..leaves.count].iter().copied().for_each(&mut visit);
        Ok(())
    })
}

impl TailStage {
    /// Runs the second stage of each member on the heads, and forgets them.
    fn finish(&mut self, pass: &Pass, group: &[Member<Factors>]) -> Result<()> {
        let Self { heads, stage, factors, total } = self;
        for member in group.iter().filter(|_| heads.len() > 0) {
            accelerated!(
                pass.control.backend(),
                factors.set(member.target.table, pass.taken_columns())
            );
            let carried = Vec::from_iter(pass.rows(member.tail));
            let rows = Rows { carried: &carried, to_place: carried.len(), needed: carried.len() };
            stage.run(heads, rows, pass.control, &mut |level| {
                let leaves = &level.taken.0[..level.count];
                *total += u128::from(factors.sum(leaves));
                Ok(())
            })?;
        }
        heads.clear();
        Ok(())
    }
}
