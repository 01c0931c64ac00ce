//! Each back end's operations against their definitions, and a model of the widest.

use super::*;
use crate::Backend;
use crate::random::Random;

/// Plain code at the width of AVX-512. A faulty one loses the last head of any long list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Model {
    pub(crate) is_faulty: bool,
}

type Wide = Portable<u16, 4>;
const WIDE: Wide = Portable::NEW;

impl Instructions for Model {}

impl HeadLanes for Model {
    const GROUP: usize = Wide::GROUP;
    const STEP: usize = Wide::STEP;
    const STEPS: usize = Wide::STEPS;
    const BATCHES: usize = Wide::BATCHES;
    type Part = u16;
    type Group = <Wide as HeadLanes>::Group;
    type Planes = <Wide as HeadLanes>::Planes;
    type Rows = <Wide as HeadLanes>::Rows;
    type Members = <Wide as HeadLanes>::Members;
    type Vector = <Wide as HeadLanes>::Vector;

    fn bits(diagonals: Both<usize>) -> Both<u32> {
        Wide::bits(diagonals)
    }
    fn group(self, heads: &[u16], row: usize) -> Self::Group {
        WIDE.group(heads, row)
    }
    fn keep(self, group: &Self::Group, column: usize, square: &[u16; 4], to: &mut [u16]) -> usize {
        let count = WIDE.keep(group, column, square, to);
        count - usize::from(self.is_faulty && count > 3)
    }
    fn no_planes(self) -> Self::Planes {
        WIDE.no_planes()
    }
    fn transpose<const N: usize>(self, heads: &[u16], to: &mut [Self::Planes; MOST_STEPS]) {
        WIDE.transpose::<N>(heads, to)
    }
    fn rows(self, rows: [Option<u8>; MEMBERS]) -> Self::Rows {
        WIDE.rows(rows)
    }
    fn safe(
        self,
        planes: &Self::Planes,
        column: usize,
        rows: &[Self::Rows; 2],
    ) -> [Self::Vector; 2] {
        WIDE.safe(planes, column, rows)
    }
    fn zero(self) -> Self::Vector {
        WIDE.zero()
    }
    fn count_both(self, counts: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        WIDE.count_both(counts, a, b)
    }
    fn members(self, chosen: [bool; MEMBERS]) -> Self::Members {
        WIDE.members(chosen)
    }
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: Self::Vector, chosen: Self::Members) {
        WIDE.add_to(totals, counts, chosen)
    }
}

/// Heads that hold a half, a quarter or none of the diagonals.
fn random_heads<L: HeadLanes>(random: &mut Random) -> Vec<L::Part> {
    let (mut heads, kind) = (vec![L::Part::default(); 4 * APART], random.below(3));
    for head in 0..MOST_STEPS * L::STEP + MOST_HEADS {
        let mut bits = || random.bits() as u32;
        let parts = L::Part::cut([(); 2].map(|()| [bits(), bits() | bits(), u32::MAX][kind]));
        (0..4).for_each(|part| heads[part * APART + head] = parts[part]);
    }
    heads
}

fn head<P: Part>(heads: &[P], number: usize) -> Vec<u32> {
    (0..P::IN_A_HEAD).map(|part| heads[part * APART + number].into()).collect()
}

fn is_safe<L: HeadLanes>(head: &[u32], row: usize, column: usize) -> bool {
    head.iter().zip(L::square(row, column)).all(|(free, square)| !free & square.into() == 0)
}

fn keeps<L: HeadLanes>(lanes: L, random: &mut Random) {
    let (heads, row, column) = (random_heads::<L>(random), random.below(16), random.below(16));
    let mut to = vec![L::Part::default(); L::Part::SPAN];
    let count = lanes.keep(&lanes.group(&heads, row), column, &L::square(row, column), &mut to);
    let all = (0..L::GROUP).map(|number| head(&heads, number));
    let expected = Vec::from_iter(all.filter(|head| is_safe::<L>(head, row, column)));
    assert_eq!(Vec::from_iter((0..count).map(|number| head(&to, number))), expected);
}

/// Counts as much as a vector may hold: every batch, in both orders of the rows.
fn counts_pairs<L: HeadLanes, const N: usize>(lanes: L, random: &mut Random) {
    if N > L::STEPS {
        return;
    }
    let (heads, [a, b]) = (random_heads::<L>(random), [(); 2].map(|()| random.below(16)));
    let mut row = |()| Some(random.below(17) as u8).filter(|&row| row < 16);
    let rows = [(); 2].map(|()| [(); MEMBERS].map(&mut row));
    let (chosen, times) = ([(); MEMBERS].map(|()| random.below(4) > 0), 2 * L::BATCHES.min(9));
    let (mut planes, mut counts, mut totals) = ([lanes.no_planes(); _], lanes.zero(), [7; _]);
    lanes.transpose::<N>(&heads, &mut planes);
    for planes in planes[..N].iter().cycle().take(N * times) {
        let [a, b] = [a, b].map(|at| lanes.safe(planes, at, &rows.map(|rows| lanes.rows(rows))));
        counts = lanes.count_both(counts, a[0], b[1]);
    }
    lanes.add_to(&mut totals, counts, lanes.members(chosen));

    let heads = Vec::from_iter((0..N * L::STEP).map(|number| head(&heads, number)));
    for member in 0..MEMBERS {
        let fits = |head: &&Vec<u32>| {
            let is_safe = |which: usize, column| {
                rows[which][member].is_some_and(|row| is_safe::<L>(head, row.into(), column))
            };
            chosen[member] && is_safe(0, a) && is_safe(1, b)
        };
        assert_eq!(totals[member] as usize, 7 + times * heads.iter().filter(fits).count(), "{N}");
    }
}

#[test]
fn every_back_end_does_what_the_trait_says() {
    struct Trials;
    impl HeadRoutine for Trials {
        type Output = ();
        fn run<L: HeadLanes>(self, lanes: L) {
            let random = &mut Random::new(1);
            assert!(L::GROUP <= MOST_HEADS && L::STEP <= L::GROUP && L::STEPS <= MOST_STEPS);
            for _ in 0..60 {
                keeps(lanes, random);
                counts_pairs::<L, 1>(lanes, random);
                counts_pairs::<L, 2>(lanes, random);
                counts_pairs::<L, 3>(lanes, random);
                counts_pairs::<L, 4>(lanes, random);
                counts_pairs::<L, 7>(lanes, random);
                counts_pairs::<L, MOST_STEPS>(lanes, random);
            }
        }
    }
    for backend in Backend::available().chain([Backend::WIDE]) {
        backend.run_on_heads(Trials);
        // `.ci/neon` looks for this line.
        println!("tested the lanes of {}", backend.name());
    }
}
