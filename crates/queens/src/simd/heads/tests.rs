//! Each back end's operations against their definitions, and a model of the widest.

use super::*;
use crate::Backend;
use crate::random::Random;

/// Plain code at the width of AVX-512. A faulty one loses the last head of any long list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Model {
    pub(crate) is_faulty: bool,
}

type Wide = Portable<2>;
const WIDE: Wide = Portable;

impl Instructions for Model {}

impl HeadLanes for Model {
    const WIDTH: usize = Wide::WIDTH;
    const STEP: usize = Wide::STEP;
    const HEADS_IN_A_BYTE: usize = Wide::HEADS_IN_A_BYTE;
    type Holders = <Wide as HeadLanes>::Holders;
    type Bytes = <Wide as HeadLanes>::Bytes;

    fn extend(self, heads: Both<&[u32]>, square: &Both<u32>, to: Both<&mut [u32]>) -> usize {
        let count = WIDE.extend(heads, square, to);
        count - usize::from(self.is_faulty && count > 3)
    }
    fn no_holders(self) -> Self::Holders {
        WIDE.no_holders()
    }
    fn transpose<const N: usize>(self, heads: Both<&[u32]>, to: &mut [Self::Holders; STEPS]) {
        WIDE.transpose::<N>(heads, to)
    }
    fn bytes(self, members: &[[u8; 2]; MEMBERS]) -> Self::Bytes {
        WIDE.bytes(members)
    }
    fn attackers(self, holders: &Self::Holders, first: Both<u8>, rows: Self::Bytes) -> Self::Bytes {
        WIDE.attackers(holders, first, rows)
    }
    fn swap_rows(self, bytes: Self::Bytes) -> Self::Bytes {
        WIDE.swap_rows(bytes)
    }
    fn and(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
        WIDE.and(a, b)
    }
    fn count_neither(self, counts: Self::Bytes, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
        WIDE.count_neither(counts, a, b)
    }
    fn add_to(self, totals: &mut [u32; MEMBERS], counts: Self::Bytes, factors: Self::Bytes) {
        WIDE.add_to(totals, counts, factors)
    }
}

/// Heads that hold a quarter of the diagonals.
fn random_heads(len: usize, random: &mut Random) -> Both<Vec<u32>> {
    [(); 2].map(|()| Vec::from_iter((0..len).map(|_| (random.bits() & random.bits()) as u32)))
}

fn extends<L: HeadLanes>(lanes: L, random: &mut Random) {
    let len = L::WIDTH * random.below(6);
    let ([rising, falling], square) =
        (random_heads(len, random), [(); 2].map(|()| L::bit(random.below(32))));
    let (mut up, mut down) = (vec![0; len], vec![0; len]);
    let count = lanes.extend([&rising, &falling], &square, [&mut up, &mut down]);
    let kept =
        rising.iter().zip(&falling).filter(|&(a, b)| a & square[0] == 0 && b & square[1] == 0);
    let expected = Vec::from_iter(kept.map(|(a, b)| (a | square[0], b | square[1])));
    assert_eq!(Vec::from_iter(up.into_iter().zip(down).take(count)), expected);
}

fn counts_pairs<L: HeadLanes, const N: usize>(lanes: L, random: &mut Random) {
    let [rising, falling] = random_heads(N * L::STEP + MOST_HEADS, random);
    let mut values = |below| [(); MEMBERS].map(|()| [(); 2].map(|()| random.below(below) as u8));
    let (rows, factors, [a, b, ..]) = (values(16), [values(2), values(2)], values(17));
    let (mut holders, mut counts) =
        ([lanes.no_holders(); STEPS], lanes.bytes(&[[100; 2]; MEMBERS]));
    lanes.transpose::<N>([&rising, &falling], &mut holders);
    for holders in &holders[..N] {
        let [a, b] = [a, b].map(|first| lanes.attackers(holders, first, lanes.bytes(&rows)));
        counts = lanes.count_neither(counts, lanes.swap_rows(a), b);
    }
    let mut totals = [7; MEMBERS];
    lanes.add_to(
        &mut totals,
        counts,
        lanes.and(lanes.bytes(&factors[0]), lanes.bytes(&factors[1])),
    );

    let is_safe = |head: usize, first: Both<u8>, row: u8| {
        rising[head] & L::bit((first[0] + row).into()) == 0
            && falling[head] & L::bit((first[1] + row).into()) == 0
    };
    for (member, rows) in rows.into_iter().enumerate() {
        let counted = (0..2)
            .filter(|&row| factors.iter().all(|factors| factors[member][row] == 1))
            .map(|row| {
                let fits =
                    |&head: &usize| is_safe(head, a, rows[1 - row]) && is_safe(head, b, rows[row]);
                100 * L::STEP / L::HEADS_IN_A_BYTE + (0..N * L::STEP).filter(fits).count()
            });
        assert_eq!(totals[member] as usize, 7 + counted.sum::<usize>(), "{N} steps");
    }
}

#[test]
fn every_back_end_does_what_the_trait_says() {
    struct Trials;
    impl HeadRoutine for Trials {
        type Output = ();
        fn run<L: HeadLanes>(self, lanes: L) {
            let random = &mut Random::new(1);
            assert!(L::WIDTH <= MOST_HEADS && L::WIDTH.is_multiple_of(L::STEP));
            for _ in 0..200 {
                extends(lanes, random);
                counts_pairs::<L, 1>(lanes, random);
                counts_pairs::<L, 3>(lanes, random);
                counts_pairs::<L, 4>(lanes, random);
                counts_pairs::<L, 7>(lanes, random);
                counts_pairs::<L, STEPS>(lanes, random);
            }
        }
    }
    for backend in Backend::available().chain([Backend::WIDE]) {
        backend.run_on_heads(Trials);
        // `.ci/neon` looks for this line.
        println!("tested the lanes of {}", backend.name());
    }
}
