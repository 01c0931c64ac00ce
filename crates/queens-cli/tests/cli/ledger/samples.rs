//! Ledgers that release 0.1.0 left half done. They stand for those that users keep, so they are never
//! written anew: a failure means that a scheme or the format has changed, and that must be undone.

use std::fs;
use std::path::Path;

use super::Workdir;

/// A copy of the sample as `run`.
fn copy_of(sample: &str) -> Workdir {
    let workdir = Workdir::new();
    fs::create_dir(workdir.path("run")).unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/ledgers").join(sample);
    for entry in fs::read_dir(sample).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), workdir.path("run").join(entry.file_name())).unwrap();
    }
    let status = workdir.status("run");
    assert!(status["done"] != 0 && status["complete"] == false, "{status}");
    workdir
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
        let workdir = copy_of(sample);
        let audit = workdir.queens("ledger audit run --parts 1000000 --format json").json();
        assert_eq!(audit["audited"], workdir.status("run")["done"]);
        workdir.queens("ledger merge run --into merged").ok();
        let total = workdir.queens(&format!("count {problem}")).ok();
        for folder in ["run", "merged"] {
            assert_eq!(workdir.queens(&format!("count {problem} --ledger {folder}")).ok(), total);
        }
    }
}

#[test]
fn a_large_board_is_still_cut_in_the_same_way() {
    let workdir = copy_of("large");
    fs::create_dir(workdir.path("again")).unwrap();
    fs::copy(workdir.path("run/queens-ledger.txt"), workdir.path("again/queens-ledger.txt"))
        .unwrap();
    workdir.queens("count 23 --ledger again --shard 1000000000/1000000000").ok();
    assert_eq!(workdir.status("run again")["done"], 1);
}
