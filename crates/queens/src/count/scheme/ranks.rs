//! Orders of sets of lines, by which one term of the sum stands for its mirror images.
//!
//! Each symmetry of order two gives a term a weight of 2, 1 or 0, as it comes before, ties with or
//! comes after its image. The weights multiply.

use super::quarters::{EVEN, HALF, ODD, Quarters, Set, holds, size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symmetries {
    /// A constrained board: every term counts once.
    None,
    /// Each mirror reverses the even rows or the even columns, and transposition exchanges them.
    OddBoard,
    /// The half turn and transposition can bring any of white's four sets to the place of any other.
    /// A mirror exchanges the colours, and so complements all four.
    EvenBoard,
}

/// Which of two sets has the lower key, at the most central line in which they differ.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lower {
    WithTheLine,
    WithoutTheLine,
}

pub(super) struct Ranks {
    pub(super) symmetries: Symmetries,
    /// By parity and set.
    keys: [Vec<Set>; 2],
    all_even: Set,
}

pub(super) fn before<T: Ord>(own: T, image: T) -> u32 {
    u32::from(own < image) + u32::from(own <= image)
}

impl Ranks {
    pub(super) fn new(quarters: &Quarters, is_constrained: bool, lower: Lower) -> Self {
        let symmetries = match quarters.n {
            n if n < 2 || is_constrained => Symmetries::None,
            n if n % 2 == 1 => Symmetries::OddBoard,
            _ => Symmetries::EvenBoard,
        };
        let keys = [EVEN, ODD].map(|parity| {
            let bit = |set, line| Set::from(holds(set, line) == (lower == Lower::WithoutTheLine));
            let key = |set| {
                quarters.centre_out(parity).iter().fold(0, |key, &line| key << 1 | bit(set, line))
            };
            (0..=quarters.all(parity)).map(key).collect()
        });
        Self { symmetries, keys, all_even: quarters.all(EVEN) }
    }

    /// Sorts sets so that neighbours agree in their central lines, and can share work.
    pub(super) fn key(&self, set: Set, parity: usize) -> Set {
        self.keys[parity][usize::from(set)]
    }

    /// The key, or where a mirror pairs a set with a complement of its own size, the lower of the two.
    pub(super) fn rank(&self, set: Set, parity: usize) -> Set {
        let key = self.key(set, parity);
        let is_paired =
            self.symmetries == Symmetries::EvenBoard && 2 * size(set) == size(self.all_even);
        if is_paired { key.min(key ^ self.all_even) } else { key }
    }

    /// Every set of a parity in order of rank, by size.
    pub(super) fn by_size(&self, parity: usize) -> Vec<Vec<Set>> {
        let mut sets = Vec::from_iter((0..self.keys[parity].len()).map(|set| set as Set));
        sets.sort_by_key(|&set| self.rank(set, parity));
        let mut by_size = vec![Vec::new(); HALF + 1];
        sets.into_iter().for_each(|set| by_size[size(set)].push(set));
        by_size
    }

    /// The image of a set of even lines in a mirror of an odd board.
    pub(super) fn reversed(&self, set: Set) -> Set {
        set.reverse_bits() >> self.all_even.leading_zeros()
    }

    /// The weight of a set of even lines for the mirror that moves it.
    pub(super) fn mirror_weight(&self, set: Set) -> u32 {
        let by_size = |set: Set| (size(set), self.key(set, EVEN));
        match self.symmetries {
            Symmetries::None => 1,
            Symmetries::OddBoard => before(by_size(set), by_size(self.reversed(set))),
            Symmetries::EvenBoard => before(by_size(set), by_size(set ^ self.all_even)),
        }
    }
}
