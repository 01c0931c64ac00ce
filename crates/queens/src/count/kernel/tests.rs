//! The fast kernels against the reference, and both against the rules.

use proptest::prelude::*;

use super::*;
use crate::Square;
use crate::count::scheme::quarters::MAX_SIZE;
use crate::random::Random;
use crate::testing::{all_solutions, problems, seeded};

/// So little that seeds are followed a few at a time, and tiles are done a block at a time.
const CRAMPED: Room = Room { seeds: 5, pages: 16, cells: 1 };

/// Enough for a small board, and quicker to allocate than the full room.
const MODEST: Room = Room { pages: 16, cells: 10_000, ..Room::FULL };

fn every_back_end() -> impl Iterator<Item = Control> {
    Backend::available().chain([Backend::WIDE]).map(|backend| Control::new().with_backend(backend))
}

fn empty(n: usize) -> Problem {
    Problem::new(n).unwrap()
}

/// Blocks so many squares in 100 of each quarter.
fn blocked(n: usize, percents: [usize; 4], random: &mut Random) -> Problem {
    let mut problem = empty(n);
    for (row, column) in (0..n * n).map(|square| (square / n, square % n)) {
        if random.below(100) < percents[row % 2 * 2 + column % 2] {
            problem.block(Square::new(row, column)).unwrap();
        }
    }
    problem
}

fn all_tiles(tiling: &dyn Tiling) -> Vec<Tile> {
    (0..tiling.tiles()).map(|tile| tiling.tile(tile)).collect()
}

/// Corners of random tiles that have solutions, with their sums by the reference.
fn samples(tiling: &dyn Tiling, count: usize, shape: [usize; 3]) -> Vec<(Tile, u128)> {
    let mut random = Random::new(tiling.quarters().n as u64);
    let sample = || {
        let tile = tiling.tile(random.below(tiling.tiles() as usize) as u64).corner(shape);
        let sum = reference::tile_sum(tiling, &tile, &Control::new()).unwrap();
        (tile, sum)
    };
    let tries = std::iter::repeat_with(sample).take(500);
    let samples = Vec::from_iter(tries.filter(|&(_, sum)| sum > 0).take(count));
    assert_eq!(samples.len(), count, "n = {} proves nothing", tiling.quarters().n);
    samples
}

fn row_pairs_agree(
    tiling: &dyn Tiling,
    samples: &[(Tile, u128)],
    room: Room,
    controls: impl Iterator<Item = Control>,
) {
    for control in controls {
        let mut kernel = row_pairs::new(tiling, room, &control);
        for (tile, sum) in samples {
            assert_eq!(
                kernel.sum(tile),
                Ok(*sum),
                "n = {}, {:?}",
                tiling.quarters().n,
                control.backend()
            );
        }
    }
}

/// The sum of all the tiles of both schemes, by every kernel that takes them.
fn totals(problem: &Problem, controls: impl Iterator<Item = Control>) -> Vec<u128> {
    let (old, new, mut totals) = (ColourSplit1::new(problem), RowPairs1::new(problem), Vec::new());
    for control in controls {
        let shared = small_boards::Shared::new(&old);
        let mut kernel = SmallBoards::new(&old, &shared, &control);
        totals.push(all_tiles(&old).iter().map(|tile| kernel.sum(tile).unwrap()).sum());
        for (tiling, room) in [(&old as &dyn Tiling, MODEST), (&new, MODEST), (&new, CRAMPED)] {
            let mut kernel = row_pairs::new(tiling, room, &control);
            totals.push(all_tiles(tiling).iter().map(|tile| kernel.sum(tile).unwrap()).sum());
        }
    }
    totals
}

#[test]
fn every_kernel_gives_the_published_counts_on_every_back_end() {
    for n in 0..=14 {
        let totals = totals(&empty(n), every_back_end());
        assert!(
            totals.iter().all(|&total| Some(total) == crate::published_count(n)),
            "n = {n}: {totals:?}"
        );
    }
}

#[test]
fn pieces_of_the_largest_boards_agree_with_the_reference() {
    for n in 23..=MAX_SIZE {
        let scheme = RowPairs1::new(&empty(n));
        let shape = if n < 27 {
            [3, 18, 1]
        } else if n < 30 {
            [2, 3, 1]
        } else {
            [1; 3]
        };
        // The largest pieces would keep the plain back ends for a minute.
        let back_ends = if n < 27 { usize::MAX } else { 1 };
        row_pairs_agree(
            &scheme,
            &samples(&scheme, 1, shape),
            Room::FULL,
            every_back_end().take(back_ends),
        );
    }
}

/// Blocking squares makes the reference quick enough for whole tiles of wide boards.
#[test]
fn whole_tiles_of_wide_boards_agree_with_the_reference() {
    for n in 23..=MAX_SIZE {
        let scheme = RowPairs1::new(&blocked(n, [2 * n - 4; 4], &mut Random::new(7)));
        row_pairs_agree(
            &scheme,
            &samples(&scheme, 1, [usize::MAX; 3]),
            Room::FULL,
            [Control::new()].into_iter(),
        );
        row_pairs_agree(&scheme, &samples(&scheme, 1, [3, 20, 1]), Room::FULL, every_back_end());
    }
}

#[test]
fn lists_that_outgrow_their_room_are_counted_in_several_goes() {
    // With no spare page, the second search must start again until its seeds are few enough.
    for (n, shape, room) in [(21, [2, 20, 1], CRAMPED), (25, [1; 3], Room { pages: 0, ..MODEST })] {
        let scheme = RowPairs1::new(&empty(n));
        row_pairs_agree(&scheme, &samples(&scheme, 1, shape), room, every_back_end());
    }
}

#[test]
fn both_kernels_take_tiles_of_the_first_scheme() {
    for n in 15..=26 {
        let scheme = ColourSplit1::new(&empty(n));
        let samples = samples(&scheme, 1, [3, 3, if n <= small_boards::MAX_SIZE { 16 } else { 2 }]);
        row_pairs_agree(&scheme, &samples, Room::FULL, every_back_end());
        for control in every_back_end().filter(|_| n <= small_boards::MAX_SIZE) {
            let shared = small_boards::Shared::new(&scheme);
            let mut kernel = SmallBoards::new(&scheme, &shared, &control);
            samples
                .iter()
                .for_each(|(tile, sum)| assert_eq!(kernel.sum(tile), Ok(*sum), "n = {n}"));
        }
    }
}

#[test]
fn a_thread_stays_under_128_mb() {
    let Room { seeds, pages, cells } = Room::FULL;
    // With 12,870 cells a table, as at n = 32: black has 16 tables at most, and there are 8 arrays by set.
    let bytes = 16 * seeds
        + (20 + pages) * row_pairs::PAGE_BYTES
        + 64 * (cells + 16 * 12_870)
        + 8 * (8 << 16);
    assert!(16 * 12_870 <= cells && bytes < 128_000_000, "{bytes}");
}

#[test]
fn the_self_check_passes_sound_back_ends_and_names_the_way_round_a_faulty_one() {
    let shared = Shared::default();
    let [small, large] = [ColourSplit1::new(&empty(20)).into(), RowPairs1::new(&empty(23)).into()];
    let check =
        |scheme: &Scheme, control: &Control| Kernel::new(scheme, &shared, control).check(control);
    for control in every_back_end() {
        assert_eq!((check(&small, &control), check(&large, &control)), (Ok(()), Ok(())));
    }
    let faulty = Control::new().with_backend(Backend::FAULTY);
    for found in [check(&large, &faulty), crate::count(&empty(24), &faulty).map(drop)] {
        assert!(
            matches!(found, Err(Error::SelfCheck(cause)) if cause.to_string().contains("QUEENS_BACKEND"))
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn constrained_boards_follow_the_rules(problem in problems(0..=10)) {
        let (expected, control) = (all_solutions(&problem).len() as u128, Control::new());
        let mut totals = totals(&problem, every_back_end());
        for tiling in [&ColourSplit1::new(&problem) as &dyn Tiling, &RowPairs1::new(&problem)] {
            totals.push(all_tiles(tiling).iter().map(|tile| reference::tile_sum(tiling, tile, &control).unwrap()).sum());
        }
        prop_assert!(totals.iter().all(|&total| total == expected), "{totals:?}");
    }

    /// A seed can then close a whole half-row, which must not stop the row sets that lack that row.
    #[test]
    fn boards_with_nearly_closed_quarters_agree_with_the_fewest_first_search(n in 11..=14usize, seed: u64) {
        let random = &mut Random::new(seed);
        let problem = blocked(n, [0; 4].map(|_| [0, 0, 30, 90][random.below(4)]), random);
        let scheme = FewestFirst1::new(&problem).unwrap();
        let part = |part| fewest_first::count(scheme.part(part), &Control::new()).unwrap();
        let (expected, totals) = ((0..scheme.parts()).map(part).sum(), totals(&problem, every_back_end().take(1)));
        prop_assert!(totals.iter().all(|&total| total == expected), "{totals:?}");
    }
}
