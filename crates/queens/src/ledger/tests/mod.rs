//! Ledgers of one small problem, and the means to spoil them.

mod damage;
mod evidence;
mod schemes;
mod sharing;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use tempfile::{TempDir, tempdir};

use super::folder::{HEADER, SET_ASIDE, record_files};
use super::record::Record;
use super::*;
use crate::{Control, Diagonal, Square};

/// It has every kind of given, and dozens of parts that take no time.
static PROBLEM: LazyLock<Problem> = LazyLock::new(|| {
    let mut problem = Problem::new(16).unwrap();
    let squares = (0..16).flat_map(|row| (0..16).map(move |column| Square::new(row, column)));
    let blocked = squares
        .filter(|Square { row, column }| (row * row + 5 * row * column + 3 * column) % 13 > 6);
    blocked.for_each(|square| problem.block(square).unwrap());
    problem.place(Square::new(0, 1)).unwrap();
    problem.exclude(Diagonal::Rising(2)).unwrap();
    problem.exclude(Diagonal::Falling(1)).unwrap();
    problem
});

static TOTAL: LazyLock<u128> = LazyLock::new(|| {
    let total = crate::textbook::Algorithm::Bitmask.count(&PROBLEM, &Control::new()).unwrap();
    assert!(total > 10, "{total}");
    total
});

fn count_shard(folder: impl AsRef<Path>, number: u64, of: u64) -> Result<Ledger> {
    let mut ledger = Ledger::start(folder, &PROBLEM, false)?;
    ledger.count(Shard::new(number, of).unwrap(), &Control::new().with_threads(1))?;
    Ok(ledger)
}

fn resume(folder: impl AsRef<Path>) -> Result<Option<u128>> {
    count_shard(folder, 1, 1)?.total()
}

/// A complete ledger, and its one record file.
fn complete() -> (TempDir, Ledger, PathBuf) {
    let folder = tempdir().unwrap();
    let ledger = count_shard(&folder, 1, 1).unwrap();
    assert!(ledger.parts() >= 20, "{}", ledger.parts());
    let file = record_files(folder.path()).unwrap().remove(0);
    (folder, ledger, file)
}

/// A record with a valid checksum, whatever it says.
fn forged(ledger: &Ledger, part: u64, sum: u128, host: &str) -> String {
    ledger.codec.line(Record { part, sum, microseconds: u64::MAX, host, build: "forged" })
}

/// Replaces the record of `part` by a wrong one from the host `faulty`.
fn falsify(ledger: &Ledger, file: &Path, part: u64) {
    let text = fs::read_to_string(file).unwrap();
    let line = text.lines().find(|line| line.starts_with(&format!("{part} "))).unwrap();
    let wrong = forged(ledger, part, 1_000_000, "faulty");
    fs::write(file, text.replace(&format!("{line}\n"), &wrong)).unwrap();
}

/// Every file in the folder, with its bytes.
fn contents(folder: impl AsRef<Path>) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter_map(|path| Some((path.clone(), fs::read(path).ok()?))).collect()
}

#[track_caller]
fn assert_refused<T: fmt::Debug>(result: Result<T>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}
