//! The kernels on every OpenCL device here, against published counts and the processor.
//!
//! The ignored tests take PoCL a minute, and `.ci/gpu` runs them.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use queens::device::{self, Advance, Device, Samples};
use queens::device::{Hardware, Purpose};
use queens::ledger::{Ledger, Shard};
use queens::{Control, Problem, Square};
use queens_gpu::{Description, Limits};

const FOR_DEVICES: Purpose = Purpose { unique: false, for_devices: true, scheme: None };

/// With no device it says that `test` is skipped.
fn descriptions(test: &str) -> Vec<Description> {
    let found = queens_gpu::devices(|fault| eprintln!("{fault}")).unwrap();
    if found.is_empty() {
        // The harness would hide what `eprintln!` says.
        let notice = format!("skipped, as there is no OpenCL device: {test}\n");
        io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    found
}

/// Each device, within the limits that `lower` leaves it.
fn devices(test: &str, lower: impl Fn(&mut Limits)) -> impl Iterator<Item = [Box<dyn Device>; 1]> {
    // PoCL 3.1 may abort when three launches of a kernel overlap, so the tests take turns.
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    descriptions(test).into_iter().map(move |mut description| {
        let _held_by_the_iterator = &turn;
        lower(&mut description.limits);
        [description.open().unwrap()]
    })
}

/// Room for so many heads in a level, and the smallest work group.
fn cramped(heads: u64) -> impl Fn(&mut Limits) {
    move |limits| (limits.largest_buffer, limits.local_memory) = (8 * heads, 4096)
}

fn empty(n: usize) -> Problem {
    Problem::new(n).unwrap()
}

/// Blocks so many squares in 100 of each quarter.
fn blocked(n: usize, percents: [usize; 4], random: &mut fastrand::Rng) -> Problem {
    let mut problem = empty(n);
    for (row, column) in (0..n * n).map(|square| (square / n, square % n)) {
        if random.usize(..100) < percents[row % 2 * 2 + column % 2] {
            problem.block(Square::new(row, column)).unwrap();
        }
    }
    problem
}

fn check_published(devices: &[Box<dyn Device>], n: usize, unique: bool) {
    let published = if unique { queens::published_unique_count } else { queens::published_count };
    let counted = device::count(&empty(n), unique, devices, &Control::new()).unwrap();
    let expected = if n == 0 { Some(1) } else { published(n) };
    assert_eq!(Some(counted), expected, "n = {n} on {}", devices[0].name());
}

/// One random board of each size, with a given queen on every other.
fn check_constrained(devices: &[Box<dyn Device>], sizes: impl Iterator<Item = usize>) {
    let (random, control, mut solvable) = (&mut fastrand::Rng::with_seed(16), Control::new(), 0);
    for (index, n) in sizes.enumerate() {
        let mut problem = blocked(n, [0; 4].map(|_| [0, 0, 20, 60][random.usize(..4)]), random);
        if index % 2 == 1 {
            problem.place(Square::new(random.usize(..n), random.usize(..n))).unwrap();
        }
        let expected = queens::count(&problem, &control).unwrap();
        assert_eq!(device::count(&problem, false, devices, &control), Ok(expected), "{problem:?}");
        solvable += usize::from(expected > 0);
    }
    assert!(solvable > 0, "the boards prove nothing");
}

/// Sums a tile with solutions, and says whether a search had to be cut up.
fn check_tile(device: &dyn Device, problem: &Problem, shape: [usize; 2]) -> bool {
    let Samples { board, tiles, sums } = Samples::new(problem, 1, shape, &Control::new()).unwrap();
    let (n, mut done, mut was_cut) = (problem.size(), 0.0, false);
    assert_eq!(sums.len(), 1, "n = {n} proves nothing");
    let found = device.kernel(board).unwrap().sums(&tiles, &mut |Advance { heads, tiles }| {
        done += tiles;
        was_cut |= heads > 0 && tiles == 0.0;
        Ok(())
    });
    assert_eq!(found, Ok(sums), "n = {n} on {}", device.name());
    assert!((done - 1.0).abs() < 1e-9, "n = {n} reported {done} tiles");
    was_cut
}

/// As much of a tile of the empty board as the reference kernel sums in a second or two.
fn shape(n: usize) -> [usize; 2] {
    match n {
        ..=24 => [3, 18],
        25..=27 => [2, 3],
        _ => [1, 1],
    }
}

#[test]
fn small_boards_have_their_counts() {
    for devices in devices("the counts of small boards", |_| ()) {
        (0..=11).for_each(|n| check_published(&devices, n, n % 3 == 0));
        check_constrained(&devices, 1..=11);
    }
}

/// Oclgrind runs this one too.
#[test]
fn a_small_tile_has_its_sum_whole_and_split() {
    for [device] in devices("a small tile", |limits| limits.units = 4) {
        assert!(!check_tile(&*device, &empty(19), [1, 2]));
    }
    for [device] in devices("a small tile in cramped buffers", cramped(256)) {
        assert!(check_tile(&*device, &empty(16), [1, 2]));
    }
}

#[test]
fn a_device_below_the_least_limits_is_refused() {
    let lowerings: [fn(&mut Limits); 3] =
        [|to| to.memory = 1000, |to| to.local_memory = 1000, |to| to.group_size = 8];
    let found = descriptions("the refusal of a small device");
    for (description, lower) in found.iter().flat_map(|found| lowerings.map(|to| (found, to))) {
        let mut description = description.clone();
        lower(&mut description.limits);
        let error = description.open().err().expect("it is refused");
        assert!(error.to_string().contains("lacks the memory, the work groups"), "{error}");
    }
}

#[test]
#[ignore = "slow on PoCL"]
fn totals_are_exact_up_to_15() {
    for devices in devices("totals", |_| ()) {
        for n in 0..=15 {
            [false, true].into_iter().for_each(|unique| check_published(&devices, n, unique));
        }
        check_constrained(&devices, (4..=12).chain(4..=15));
    }
}

#[test]
#[ignore = "slow on PoCL"]
fn totals_are_exact_in_cramped_buffers() {
    for devices in devices("totals in cramped buffers", cramped(256)) {
        (0..=11).for_each(|n| check_published(&devices, n, n % 3 == 0));
        check_constrained(&devices, 4..=11);
    }
    for devices in devices("totals in small buffers", cramped(1 << 13)) {
        (12..=15).for_each(|n| check_published(&devices, n, n % 3 == 0));
        check_constrained(&devices, 12..=15);
    }
}

#[test]
#[ignore = "slow on PoCL"]
fn tiles_of_large_boards_agree_with_the_reference() {
    for [device] in devices("tiles of large boards", |_| ()) {
        for n in 20..=30 {
            check_tile(&*device, &empty(n), shape(n));
        }
        // Blocking squares makes the reference quick enough for several full blocks of wide boards.
        for n in [23, 28, 31, 32] {
            let problem = blocked(n, [2 * n - 4; 4], &mut fastrand::Rng::with_seed(7));
            check_tile(&*device, &problem, [20, 20]);
        }
    }
}

#[test]
#[ignore = "slow on PoCL"]
fn launches_as_wide_as_a_large_gpus_give_the_same_sums() {
    for [device] in devices("wide launches", |limits| limits.units = 2112) {
        check_tile(&*device, &empty(20), [3, 18]);
        check_tile(&*device, &empty(25), [1, 2]);
    }
}

#[test]
#[ignore = "slow on PoCL"]
fn lists_that_outgrow_their_buffers_are_split() {
    for n in 20..=30 {
        for [device] in devices("split lists", cramped(1 << (n - 11))) {
            let shape = if n < 24 { [2, 3] } else { [1, 1] };
            assert!(check_tile(&*device, &empty(n), shape), "n = {n} had room enough");
        }
    }
}

#[test]
#[ignore = "slow on PoCL"]
fn every_scheme_of_tiles_counts_on_a_device() {
    let (mut given, mut forced, control) = (empty(17), empty(17), Control::new());
    given.place(Square::new(0, 0)).unwrap();
    (1..17).for_each(|column| forced.block(Square::new(0, column)).unwrap());
    for devices in devices("ledgers", |_| ()) {
        for (problem, scheme) in
            [(&given, "colour-split-1"), (&forced, "colour-split-2"), (&empty(23), "row-pairs-1")]
        {
            let folder = tempfile::tempdir().unwrap();
            let mut ledger = Ledger::start(folder.path(), problem, FOR_DEVICES).unwrap();
            assert_eq!(ledger.scheme(), scheme);
            let shard = Shard::new(3, ledger.parts()).unwrap();
            ledger.count(shard, Hardware { devices: &devices, control: &control }).unwrap();
            // Two sums for one part would be damage.
            let apart = folder.path().join("apart");
            Ledger::start(&apart, problem, false).unwrap().count(shard, &control).unwrap();
            assert_eq!(Ledger::open([folder.path(), &apart]).unwrap().done(), 1);
        }
    }
}
