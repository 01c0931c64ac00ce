//! The batched search, for a crowded colour whose branches mostly die.
//!
//! It runs in two stages. Row sets that differ only in their last three rows share the first, which
//! makes heads: placements of their common rows. Each then finishes those heads by itself.

use std::ops::Range;

use super::leaves::{self, LeafCounts};
use super::levels::Level;
use super::nodes::{Nodes, Rows};
use super::pass::{Member, Pass};
use super::seeds::Seeds;
use super::stage::Stage;
use super::table::Target;
use crate::count::half_row::{Diagonals, HalfRow};
use crate::count::quarters::{HALF, ODD, Set};
use crate::simd::{LANES, accelerated};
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
    leaf_counts: LeafCounts,
}

impl Batched {
    pub(super) fn new() -> Self {
        let tail_stage = TailStage {
            heads: Nodes::default(),
            stage: Stage::new(TAIL),
            leaf_counts: LeafCounts::new(),
        };
        Self { roots: Nodes::default(), first_stage: Stage::new(HALF), tail_stage }
    }

    /// Adds to each target the placements that extend `seeds`.
    pub(super) fn search(
        &mut self,
        pass: &Pass,
        seeds: &Seeds,
        targets: &mut [Target],
    ) -> Result<()> {
        let starts =
            self.make_roots(pass, seeds, targets.iter().fold(0, |rows, target| rows | target.rows));
        // Lanes share batches, as many as keep the counts of leaves in the cache.
        let together = LANES >> pass.quarters.lines(ODD).saturating_sub(10);
        for group in pass.members(targets, TAIL).chunk_by_mut(Member::shares_stem) {
            let weighty = group.iter().map(|member| member.target.first_lane).min().unwrap_or(0);
            for first in (0..LANES).step_by(together).filter(|first| first + together > weighty) {
                let lanes = first.max(weighty)..first + together;
                self.search_lanes(pass, starts[lanes.start]..starts[lanes.end], lanes, group)?;
            }
        }
        let stages = [&mut self.first_stage, &mut self.tail_stage.stage];
        pass.control.add_nodes(stages.map(|stage| std::mem::take(&mut stage.nodes)).iter().sum());
        Ok(())
    }

    /// Makes the roots, and gives the position of each lane's first, then the end.
    fn make_roots(&mut self, pass: &Pass, seeds: &Seeds, rows: Set) -> [usize; LANES + 1] {
        let (mut held, mut taken, mut starts) = (Vec::new(), Vec::new(), [0; LANES + 1]);
        for lane in 0..LANES {
            held.extend_from_slice(seeds.lane(lane));
            taken.resize(held.len(), (lane << pass.quarters.lines(ODD)) as u16);
            starts[lane + 1] = held.len();
        }
        accelerated!(
            pass.control.backend(),
            self.roots.set_to_seeds(pass.rows(rows), &held, taken)
        );
        starts
    }

    fn search_lanes(
        &mut self,
        pass: &Pass,
        roots: Range<usize>,
        lanes: Range<usize>,
        group: &mut [Member],
    ) -> Result<()> {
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
                tail_stage.finish(pass, lanes.clone(), group)
            }
        };
        self.first_stage.run(
            &self.roots,
            roots,
            Rows { carried: &carried, to_place, needed },
            pass.control,
            &mut take,
        )?;
        self.tail_stage.finish(pass, lanes, group)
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
    roots.set_to_seeds(rows.iter().copied(), seeds, vec![0; seeds.len()]);
    let all = Rows { carried: rows, to_place: rows.len(), needed: rows.len() };
    Stage::new(rows.len()).run(&roots, 0..seeds.len(), all, control, &mut |leaves| {
        leaves.taken.0[..leaves.count].iter().copied().for_each(&mut visit);
        Ok(())
    })
}

impl TailStage {
    /// Runs the second stage of each member on the heads, and forgets them.
    fn finish(&mut self, pass: &Pass, lanes: Range<usize>, group: &mut [Member]) -> Result<()> {
        let Self { heads, stage, leaf_counts } = self;
        let is_counted_apart = LeafCounts::pays(heads.len(), &lanes, pass);
        for member in group.iter_mut().filter(|_| heads.len() > 0) {
            let carried = Vec::from_iter(pass.rows(member.tail));
            let rows = Rows { carried: &carried, to_place: carried.len(), needed: carried.len() };
            let mut take = |level: &Level| {
                let leaves = &level.taken.0[..level.count];
                if !is_counted_apart {
                    return leaves::add_directly(leaves, pass, member.target);
                }
                leaf_counts.add(leaves);
                Ok(())
            };
            stage.run(heads, 0..heads.len(), rows, pass.control, &mut take)?;
            if is_counted_apart {
                leaf_counts.empty(pass, lanes.clone(), member.target)?;
            }
        }
        heads.clear();
        Ok(())
    }
}
