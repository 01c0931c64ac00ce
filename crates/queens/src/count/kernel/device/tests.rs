//! Counts and ledgers on a device that is a plain search, and that can be made to go wrong.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::*;
use crate::count::device::{Hardware, Purpose};
use crate::count::device::{count, projected_seconds};
use crate::count::scheme::quarters::{BLACK, EVEN, ODD, Set, WHITE, bits};
use crate::ledger::{Ledger, LedgerError, Shard};
use crate::{Control, Error, Language, Square};

const FOR_DEVICES: Purpose = Purpose { unique: false, for_devices: true, scheme: None };

struct Plain {
    name: &'static str,
    /// After so many calls of its kernels, each sum is too large.
    sound_calls: u64,
    calls: AtomicU64,
}

struct PlainKernel<'a>(&'a Plain, Board);

impl Device for Plain {
    fn name(&self) -> &str {
        self.name
    }

    fn workers(&self) -> usize {
        2
    }

    fn kernel(&self, board: Board) -> Result<Box<dyn Kernel + '_>> {
        Ok(Box::new(PlainKernel(self, board)))
    }
}

impl Kernel for PlainKernel<'_> {
    fn sums(&mut self, tiles: &[Tile], report: Report) -> Result<Vec<u128>> {
        let excess = u128::from(self.0.calls.fetch_add(1, Relaxed) >= self.0.sound_calls);
        let sum = |tile| {
            report(Advance { heads: 1, tiles: 1.0 })?;
            Ok(tile_sum(&self.1, tile) + excess)
        };
        tiles.iter().map(sum).collect()
    }
}

fn tile_sum(board: &Board, tile: &Tile) -> u128 {
    let members = |colour: usize| tile.blocks[colour].iter().flat_map(|block| &block.members);
    let pieces = members(BLACK).flat_map(|&black| members(WHITE).map(move |&white| [white, black]));
    let piece_sum = |(sets, weights): ([Set; 2], &crate::count::scheme::Weights)| {
        let [white, black] = [WHITE, BLACK].map(|colour| {
            let even_columns = tile.even_columns ^ [0, board.all(EVEN)][colour];
            let seeds = bits(sets[1 - colour] ^ board.all(colour)).map(|i| (2 * i + colour, EVEN));
            let rows = seeds.chain(bits(sets[colour]).map(|i| (2 * i + 1 - colour, ODD)));
            let mut table = vec![0; board.ranks.len()];
            extend(
                board,
                &Vec::from_iter(rows),
                [even_columns, board.all(ODD)],
                [0; 2],
                &mut table,
            );
            table
        });
        // A table goes by the columns that are left, which are those that the other colour takes.
        let weight = |set: usize| board.ranks[set].map_or(0, |rank| weights.at(rank));
        let term = |set| black[set] * white[black.len() - 1 - set] * u128::from(weight(set));
        (0..black.len()).map(term).sum::<u128>()
    };
    pieces.zip(&tile.weights).map(piece_sum).sum()
}

fn extend(
    board: &Board,
    rows: &[(usize, usize)],
    free: [Set; 2],
    held: [u32; 2],
    table: &mut [u128],
) {
    let Some((&(row, parity), later)) = rows.split_first() else {
        return table[usize::from(free[ODD])] += 1;
    };
    let diagonals = board.diagonals(row, parity);
    let attacked = (held[0] >> diagonals[0] | held[1] >> diagonals[1]) as Set;
    for column in bits(free[parity] & board.open[row][parity] & !attacked) {
        let mut free = free;
        free[parity] ^= 1 << column;
        extend(
            board,
            later,
            free,
            [0, 1].map(|way| held[way] | 1 << column << diagonals[way]),
            table,
        );
    }
}

fn device(name: &'static str, sound_calls: u64) -> Box<dyn Device> {
    Box::new(Plain { name, sound_calls, calls: AtomicU64::new(0) })
}

fn sound() -> [Box<dyn Device>; 1] {
    [device("gpu:0 Plain", u64::MAX)]
}

fn empty(n: usize) -> Problem {
    Problem::new(n).unwrap()
}

fn one_thread() -> Control {
    Control::new().with_threads(1)
}

#[track_caller]
fn assert_says(error: &Error, cause: &str) {
    let chinese = error.in_language(Language::Chinese);
    assert!(error.to_string().contains(cause) && !chinese.contains(cause), "{error}, {chinese}");
}

#[test]
fn a_device_gives_the_published_counts() {
    assert_eq!(count(&empty(0), true, &sound(), &Control::new()), Ok(1));
    for n in 1..=12 {
        let counts =
            [false, true].map(|unique| count(&empty(n), unique, &sound(), &Control::new()));
        let published = [crate::published_count(n), crate::published_unique_count(n)];
        assert_eq!(counts.map(Result::ok), published, "n = {n}");
    }
}

#[test]
fn a_ledger_names_each_device() {
    let (folder, problem) = (tempfile::tempdir().unwrap(), empty(14));
    let mut ledger = Ledger::start(folder.path(), &problem, FOR_DEVICES).unwrap();
    let on_processor = Ledger::start(folder.path().join("apart"), &problem, false).unwrap();
    assert_eq!(ledger.scheme(), on_processor.scheme());

    let first = Shard::new(1, ledger.parts()).unwrap();
    ledger
        .count(
            first,
            Hardware { devices: &[device("gpu:3 An\nodd/name", u64::MAX)], control: &one_thread() },
        )
        .unwrap();
    ledger.count(Shard::WHOLE, &one_thread()).unwrap();
    assert_eq!(ledger.total().unwrap(), Some(365_596));
    let shares = ledger.contributions();
    let is_the_devices = |build: &str| build.ends_with("-gpu_3_An_odd_name");
    let parts = shares.iter().filter(|share| is_the_devices(&share.build)).map(|share| share.parts);
    assert_eq!((shares.len(), parts.sum()), (2, 1));
}

#[test]
fn no_part_is_recorded_once_a_device_goes_wrong() {
    // The first call is the check before the count, and each later one is a part.
    for sound_calls in [0, 1, 3] {
        let folder = tempfile::tempdir().unwrap();
        let mut ledger = Ledger::start(folder.path(), &empty(14), FOR_DEVICES).unwrap();
        let ending = ledger.count(
            Shard::WHOLE,
            Hardware { devices: &[device("gpu:1", sound_calls)], control: &one_thread() },
        );
        let Err(LedgerError::Count(error)) = ending else { panic!("{ending:?}") };
        assert_says(&error, "gpu:1 sums a sample tile otherwise");

        let mut ledger = Ledger::open([&folder]).unwrap();
        assert_eq!(ledger.done(), sound_calls.saturating_sub(1));
        ledger.count(Shard::WHOLE, &one_thread()).unwrap();
        assert_eq!(ledger.total().unwrap(), Some(365_596));
    }
}

#[test]
fn one_wrong_device_among_several_fails_the_count_and_the_projection() {
    let devices = || [device("gpu:0", u64::MAX), device("gpu:1", 0)];
    let counted = count(&empty(18), false, &devices(), &one_thread());
    assert_says(&counted.unwrap_err(), "gpu:1 sums");
    let projected = projected_seconds(&empty(10), None, &devices(), Duration::MAX, &one_thread());
    assert_says(&projected.unwrap_err(), "gpu:1 sums");
}

#[test]
fn what_only_the_processor_can_count_is_refused() {
    let (folder, mut given) = (tempfile::tempdir().unwrap(), empty(8));
    given.place(Square::new(0, 0)).unwrap();
    let mut ledger = Ledger::start(&folder, &given, false).unwrap();
    let started = Ledger::start(folder.path(), &given, FOR_DEVICES).map(drop);
    for ending in [
        started,
        ledger.count(Shard::WHOLE, Hardware { devices: &sound(), control: &one_thread() }),
    ] {
        let Err(LedgerError::Count(error)) = ending else { panic!("{ending:?}") };
        assert_says(&error, "scheme fewest-first-1");
    }
    assert_eq!(count(&given, false, &sound(), &one_thread()), Ok(4));

    // Three rows share two columns, which only the search can see.
    let mut hopeless = empty(28);
    for (row, column) in (0..3).flat_map(|row| (2..28).map(move |column| (9 * row, column))) {
        hopeless.block(Square::new(row, column)).unwrap();
    }
    for (problem, cause) in [(hopeless, "needs the fewest-first"), (empty(33), "limited to 32")] {
        assert_says(&count(&problem, false, &sound(), &one_thread()).unwrap_err(), cause);
    }
}
