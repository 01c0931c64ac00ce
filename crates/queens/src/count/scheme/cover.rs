//! For `row-pairs-1`: covers row sets with blocks, whose members share all their rows but two.

use std::collections::BinaryHeap;

use super::quarters::{ODD, Quarters, Set, bits, size};

const MOST_MEMBERS: usize = 16;

pub(super) struct Block {
    pub(super) stem: Set,
    pub(super) members: Vec<Set>,
}

/// Covers families of row sets of one parity.
pub(super) struct Coverer {
    /// For each set of rows, a guess at its number of heads in the odd columns, up to a factor.
    costs: Vec<f64>,
    /// For each set, whether it still needs a block.
    is_open: Vec<bool>,
    /// For each stem, the open sets that hold it.
    reach: Vec<u8>,
}

/// Every two lines of a set.
fn pairs(set: Set) -> impl Iterator<Item = Set> {
    bits(set).flat_map(move |a| bits(set & ((1 << a) - 1)).map(move |b| 1 << a | 1 << b))
}

impl Coverer {
    /// A row at the edge leaves nearly twice the heads of a central one, as its diagonals are shorter.
    ///
    /// Only sums, products and quotients are used, which round alike on every machine.
    pub(super) fn new(quarters: &Quarters, parity: usize) -> Self {
        let mut costs = vec![1.0];
        for row in (parity..quarters.n).step_by(2) {
            let outward = (2 * row + 1).abs_diff(quarters.n) as f64 / quarters.n as f64;
            let factor =
                (1.0 + 0.7 * outward * outward) * size(quarters.open(row, ODD)).max(1) as f64;
            costs.extend(Vec::from_iter(costs.iter().map(|cost| cost * factor)));
        }
        Self { is_open: vec![false; costs.len()], reach: vec![0; costs.len()], costs }
    }

    /// Takes sets of one size, and again and again makes the block with the most members for its cost.
    ///
    /// A set and its `twin` stand for each other, so only one of them is covered.
    pub(super) fn cover(&mut self, sets: &[Set], twin: impl Fn(Set) -> Set) -> Vec<Block> {
        let alone = |&set: &Set| Block { stem: set, members: vec![set] };
        if sets.first().is_none_or(|&set| size(set) < 2) {
            return sets.iter().filter(|&&set| set <= twin(set)).map(alone).collect();
        }
        sets.iter().for_each(|&set| self.mark(set, true));
        let all = (self.costs.len() - 1) as Set;
        let stems = (0..=all).filter(|&stem| self.reach[usize::from(stem)] > 0);
        let mut best = BinaryHeap::from_iter(stems.map(|stem| (self.worth(stem), stem)));
        let mut blocks = Vec::new();
        while let Some((old_worth, stem)) = best.pop() {
            if self.worth(stem) == old_worth {
                let mut open = Vec::from_iter(
                    pairs(all ^ stem)
                        .map(|pair| stem | pair)
                        .filter(|&set| self.is_open[usize::from(set)]),
                );
                // Those with central rows of their own can more cheaply be left to another block.
                open.sort_by(|&a, &b| {
                    self.costs[usize::from(b)].total_cmp(&self.costs[usize::from(a)])
                });
                let mut members = Vec::new();
                for set in open {
                    if self.is_open[usize::from(set)] && members.len() < MOST_MEMBERS {
                        members.push(set);
                        [set, twin(set)].into_iter().for_each(|set| self.mark(set, false));
                    }
                }
                blocks.push(Block { stem, members });
            }
            best.extend((self.reach[usize::from(stem)] > 0).then(|| (self.worth(stem), stem)));
        }
        blocks
    }

    /// The members of a block on this stem for its cost. Positive doubles sort as their bits do.
    fn worth(&self, stem: Set) -> u64 {
        let members = self.reach[usize::from(stem)].min(MOST_MEMBERS as u8);
        (f64::from(members) / self.costs[usize::from(stem)]).to_bits()
    }

    fn mark(&mut self, set: Set, is_open: bool) {
        if std::mem::replace(&mut self.is_open[usize::from(set)], is_open) != is_open {
            let step = if is_open { 1 } else { -1 };
            pairs(set).for_each(|pair| {
                let reach = &mut self.reach[usize::from(set ^ pair)];
                *reach = reach.wrapping_add_signed(step);
            });
        }
    }
}
