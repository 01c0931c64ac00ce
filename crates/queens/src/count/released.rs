//! What each scheme gave for its parts when it was released. Users' ledgers hold such numbers, so none here may ever be
//! changed or made anew: a failure means that a scheme has changed, and that must be undone.

use super::Job;
use super::scheme::{Piece, Tasks};
use crate::{Problem, Square};

const SPLIT: &str = "colour-split-1";
const PAIRS: &str = "row-pairs-1";
const FEWEST: &str = "fewest-first-1";

fn empty(n: usize) -> Problem {
    Problem::new(n).unwrap()
}

fn with_queens(n: usize, queens: &[(usize, usize)]) -> Problem {
    let mut problem = empty(n);
    queens.iter().for_each(|&(row, column)| problem.place(Square::new(row, column)).unwrap());
    problem
}

fn constrained(n: usize) -> Problem {
    let mut problem = with_queens(n, &[(2, 4)]);
    problem.block(Square::new(0, 0)).unwrap();
    problem
}

/// The same problem, with its queen as the one open square of her row.
fn forced(n: usize) -> Problem {
    let mut problem = empty(n);
    let row = (0..n).filter(|&column| column != 4).map(|column| Square::new(2, column));
    row.chain([Square::new(0, 0)]).for_each(|square| problem.block(square).unwrap());
    problem
}

fn crowded(n: usize) -> Problem {
    with_queens(n, &[(0, 1), (8, 8), (13, 5), (5, 12)])
}

fn job(scheme: &str, problem: &Problem, unique: bool) -> Job {
    Job::in_scheme(scheme, problem, unique).unwrap().unwrap()
}

/// The first number of xoshiro256++ when SplitMix64 seeds it. The crate that has these is not
/// optimised in tests, and would take most of their time.
fn hash(seed: u64) -> u64 {
    let split_mix = |step: u64| {
        let bits = seed.wrapping_add(step.wrapping_mul(0x9e3779b97f4a7c15));
        let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58476d1ce4e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d049bb133111eb);
        bits ^ bits >> 31
    };
    let first = split_mix(1);
    first.wrapping_add(split_mix(4)).rotate_left(23).wrapping_add(first)
}

/// A hash of the terms of a part with their weights, on a few sets of odd columns for each piece.
fn fingerprint(job: &Job, n: usize, part: u64) -> u64 {
    let (all, mut print) = (u16::MAX >> (16 - n / 2), 0u64);
    let reversed = |set: u16| set.reverse_bits() >> all.leading_zeros();
    let Tasks::Tiles(tiling) = job.scheme.tasks() else { panic!("only a colour split has pieces") };
    let tiles =
        Vec::from_iter(job.scheme.order().slice(part, job.parts()).map(|tile| tiling.tile(tile)));
    for piece @ Piece { even_rows, odd_rows, even_columns } in
        tiles.iter().flat_map(|tile| tile.pieces())
    {
        let weights = tiling.weights(piece);
        let ties = [reversed(even_rows), reversed(even_rows) ^ all, reversed(even_columns)];
        for odd_columns in
            [odd_rows, reversed(odd_rows), even_columns & all].into_iter().chain(ties)
        {
            if odd_columns.count_ones() == odd_rows.count_ones() {
                let sets = [even_rows, odd_rows, even_columns, odd_columns];
                let term = sets.into_iter().fold(0, |term, set| term << 16 | u64::from(set));
                let weighted = hash(term).wrapping_mul(weights.at(tiling.rank(odd_columns)).into());
                print = print.wrapping_add(weighted);
            }
        }
    }
    print
}

#[test]
fn colour_split_1_has_its_numbers_of_parts() {
    let parts = [
        1, 1, 2, 2, 2, 2, 2, 2, 5, 2, 5, 5, 10, 20, 20, 50, 100, 200, 500, 1000, 1000, 1000, 2000,
        5000, 20_000, 50_000, 100_000, 500_000, 1_000_000, 1_000_000, 1_000_000, 1_000_000,
    ];
    assert_eq!(Vec::from_iter((1..=32).map(|n| job(SPLIT, &empty(n), false).parts())), parts);
}

#[test]
fn colour_split_1_has_its_pieces_and_weights() {
    for (problem, parts, prints) in [
        (empty(24), 5000, [0xe2d7e613b3882cb8, 0xd72fc6c7cf04f36c, 0xb06afb9bcd7b6b8c]),
        (empty(25), 20_000, [0xf650c4b1ddefa1d0, 0x4088999b0c8785d1, 0xf5d3bd49344163b3]),
        (empty(26), 50_000, [0x6fe5f67ecab5417a, 0x93147b969a87259c, 0xe1916ba9a4647c2c]),
        (empty(27), 100_000, [0x4eaa1eed9aeab4b4, 0xf426a5cbc11ff358, 0x9a585407117994e4]),
        (empty(28), 500_000, [0x8834541d73233bba, 0x6d62d55f4eb914d0, 0xc6fee5ad2081a0d0]),
        (empty(29), 1_000_000, [0xd7942bc85ce75a94, 0x67666347625b0350, 0xe7747faf0e6f5f54]),
        (empty(30), 1_000_000, [0xa24fb2a3fbe2d4d2, 0x56fc79589f9ac6dc, 0xda4c47cf61b48134]),
        (empty(31), 1_000_000, [0xbc8a6965466db91a, 0xa21b5e0c5521e60c, 0x5c6d8862895cc37e]),
        (empty(32), 1_000_000, [0x44ebebd892e1597a, 0x1aae098ef9c53448, 0xcfb4117b7408139c]),
        (constrained(24), 10_000, [0x87cf3061982d2229, 0x887cc434c76a2639, 0x440d9168318bbcb6]),
        (constrained(29), 1_000_000, [0xe76b03ebc7c22087, 0xaa3bcba760074724, 0xe4b44c703170fe3a]),
    ] {
        let (job, n) = (job(SPLIT, &problem, false), problem.size());
        let found = [0, parts / 3, parts - 1].map(|part| fingerprint(&job, n, part));
        assert_eq!((job.parts(), found), (parts, prints), "n = {n}");
    }
}

#[test]
fn row_pairs_1_has_its_numbers_of_parts() {
    let parts = [
        1, 1, 2, 2, 5, 2, 5, 5, 10, 10, 20, 20, 50, 50, 200, 200, 500, 1000, 1000, 1000, 1000,
        2000, 2000, 10_000, 20_000, 50_000, 100_000, 500_000, 1_000_000, 1_000_000, 1_000_000,
        1_000_000,
    ];
    assert_eq!(Vec::from_iter((1..=32).map(|n| job(PAIRS, &empty(n), false).parts())), parts);
}

#[test]
fn row_pairs_1_has_its_pieces_and_weights() {
    for (problem, parts, print) in [
        (empty(23), 2000, 0xe38e6bdf239cb280),
        (empty(24), 10_000, 0x95d3f521e2de85f2),
        (empty(25), 20_000, 0x47f44a9416f3444c),
        (empty(26), 50_000, 0xf9b1db20826c28dc),
        (empty(27), 100_000, 0x06bdfa7c515153c4),
        (empty(28), 500_000, 0xc156ac8690f8a0b0),
        (empty(29), 1_000_000, 0x0658b40d5bab0184),
        (empty(30), 1_000_000, 0x70d1f708c9ef4254),
        (empty(31), 1_000_000, 0x4a53581e0562a0ac),
        (empty(32), 1_000_000, 0x351d2e3e67c584ae),
        (constrained(24), 10_000, 0xd8a79fb9e475d5ee),
        (constrained(29), 1_000_000, 0xe17badde4b18688e),
    ] {
        let (job, n) = (job(PAIRS, &problem, false), problem.size());
        assert_eq!((job.parts(), fingerprint(&job, n, parts / 3)), (parts, print), "n = {n}");
    }
}

#[test]
fn parts_have_their_sums() {
    for (scheme, problem, unique, parts, sum) in [
        (SPLIT, empty(13), false, 10, 2072),
        (SPLIT, empty(18), false, 200, 4_891_352),
        (SPLIT, empty(19), true, 500, 10_880_340),
        (SPLIT, empty(20), true, 1000, 115_468_608),
        (SPLIT, empty(21), false, 1000, 319_909_212),
        (SPLIT, empty(22), false, 1000, 3_041_576_360),
        (SPLIT, empty(23), false, 2000, 12_635_167_174),
        (SPLIT, empty(24), false, 5000, 49_390_401_456),
        (SPLIT, constrained(19), false, 1000, 434_883),
        (SPLIT, constrained(22), false, 1000, 110_764_427),
        (PAIRS, constrained(19), false, 1000, 521_420),
        (PAIRS, empty(19), true, 1000, 1_358_928),
        (PAIRS, empty(20), false, 1000, 53_109_966),
        ("colour-split-2", forced(19), false, 1000, 434_883),
        (FEWEST, crowded(18), false, 51, 204),
        (FEWEST, crowded(19), false, 365, 95),
    ] {
        let job = job(scheme, &problem, unique);
        let counted = super::tests::count_part(&job, parts / 3);
        assert_eq!((job.parts(), counted), (parts, Ok(sum)), "n = {}", problem.size());
    }
}
