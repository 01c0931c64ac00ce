//! What a ledger costs, how fast it is read, and how equal its shards are.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::timing::{Timed, queens, time};

const RUNS: usize = 3;

pub fn run() {
    overhead();
    reading();
    shards();
}

fn with_ledger(arguments: &str, folder: &Path) -> Timed {
    let ran = time(queens(arguments).arg(folder));
    assert_eq!(ran.code, 0, "queens {arguments}");
    ran
}

/// Ledgers go beside the build, as a temporary folder may be in memory.
fn fresh_folder() -> tempfile::TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder can be made")
}

fn overhead() {
    let checked = |ran: Timed| {
        assert_eq!(ran.stdout.trim().parse().ok(), queens::published_count(20));
        ran.wall
    };
    let (mut plain, mut recorded) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..RUNS {
        plain = plain.min(checked(time(&mut queens("count 20"))));
        recorded = recorded.min(checked(with_ledger("count 20 --ledger", fresh_folder().path())));
    }
    println!(
        "`count 20` takes {plain:.2} s, and {recorded:.2} s with a ledger: {:+.1}% (best of {RUNS}).",
        100.0 * (recorded / plain - 1.0)
    );
}

/// The records are made up, to the documented format: real ones would take years.
fn reading() {
    const FILES: u64 = 1000;
    let folder = fresh_folder();
    with_ledger("slurm 30 --jobs 1 --ledger", folder.path());
    let header = fs::read_to_string(folder.path().join("queens-ledger.txt")).expect("a header");
    let header = header.split_once("checksum").expect("a checksum").0;
    assert!(header.contains("\nparts 1000000\n"), "{header}");
    let sum = |part| 300_000_000_000_000 + u128::from(part);
    for file in 0..FILES {
        let mut text = String::new();
        for part in (file..1_000_000).step_by(FILES as usize) {
            let record = format!("{part} {} 600000000 node{file} 0.2.0-x86_64-avx2", sum(part));
            let checksum = crc32fast::hash(format!("{header}{record}").as_bytes());
            writeln!(text, "{record} {checksum:08x}").expect("a string takes any text");
        }
        fs::write(folder.path().join(format!("node{file}.records")), text).expect("room on disk");
    }
    let ran = with_ledger("ledger status", folder.path());
    let total: u128 = (0..1_000_000).map(sum).sum();
    assert!(ran.stdout.ends_with(&format!("solutions: {total}\n")), "{}", ran.stdout);
    println!("`ledger status` reads a million records in {FILES} files in {:.2} s.", ran.wall);
}

fn shards() {
    let folder = fresh_folder();
    let cost = |shard| {
        with_ledger(&format!("count 24 --threads 1 --shard {shard}/1000 --ledger"), folder.path())
            .cpu
    };
    let mut costs: Vec<f64> = (1..=1000).step_by(111).map(cost).collect();
    costs.sort_by(f64::total_cmp);
    let (least, most) = (costs[0], costs[costs.len() - 1]);
    println!(
        "{} shards in 1000 of n = 24 take from {least:.2} to {most:.2} core-seconds: {:.1}% apart.",
        costs.len(),
        100.0 * (most / least - 1.0)
    );
}
