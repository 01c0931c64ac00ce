//! Ledgers that release 0.1.0 left half done. They stand for those that users keep, so they are never
//! written anew: a failure means that a scheme or the format has changed, and that must be undone.

use std::fs;
use std::path::Path;

use super::Desk;

/// A copy of the sample as `run`.
fn copy_of(sample: &str) -> Desk {
    let desk = Desk::new();
    fs::create_dir(desk.path("run")).unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/ledgers").join(sample);
    for entry in fs::read_dir(sample).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), desk.path("run").join(entry.file_name())).unwrap();
    }
    let status = desk.status("run");
    assert!(status["done"] != 0 && status["complete"] == false, "{status}");
    desk
}

#[test]
fn half_done_samples_resume_to_the_right_total() {
    for (sample, problem) in [
        ("all", "16"),
        ("unique", "15 --unique"),
        ("odd", "17"),
        ("even-unique", "16 --unique"),
        ("given", "16 --place 3,5 --block 1,1"),
        ("crowded", "18 --place 1,2 --place 9,9 --place 14,6 --place 6,13"),
    ] {
        let desk = copy_of(sample);
        let audit = desk.queens("ledger audit run --parts 1000000 --format json").json();
        assert_eq!(audit["audited"], desk.status("run")["done"]);
        desk.queens("ledger merge run --into merged").ok();
        let total = desk.queens(&format!("count {problem}")).ok();
        for folder in ["run", "merged"] {
            assert_eq!(desk.queens(&format!("count {problem} --ledger {folder}")).ok(), total);
        }
    }
}

#[test]
fn a_large_board_is_still_cut_in_the_same_way() {
    let desk = copy_of("large");
    fs::create_dir(desk.path("again")).unwrap();
    fs::copy(desk.path("run/queens-ledger.txt"), desk.path("again/queens-ledger.txt")).unwrap();
    desk.queens("count 23 --ledger again --shard 1000000000/1000000000").ok();
    assert_eq!(desk.status("run again")["done"], 1);
}
