//! Ranges of sizes, and CSV, in `count`, `compare` and `estimate`.

use std::fs;

use crate::support::{command, queens, run};

/// One column of CSV, without its heading.
fn column(arguments: &str, heading: &str) -> Vec<String> {
    let text = queens(&format!("{arguments} --format csv")).ok();
    let mut rows = text.lines().map(|line| Vec::from_iter(line.split(',')));
    let index = rows.next().unwrap().iter().position(|&cell| cell == heading).unwrap();
    rows.map(|row| row[index].to_owned()).collect()
}

#[test]
fn each_size_gets_a_line() {
    for range in ["4..6", "4..=6", "４。。６"] {
        assert_eq!(queens(&format!("count {range}")).ok(), "4\t2\n5\t10\n6\t4\n");
    }
    assert_eq!(queens("count 8..8 --unique").ok(), "8\t12\n");
    assert_eq!(queens("count 7..8 --place 1,1 --algorithm recursive").ok(), "7\t4\n8\t4\n");
    assert_eq!(queens("estimate 3..4").ok(), "3\t0\t0\t0\n4\t2\t2\t2\n");
    for command in ["count", "compare", "estimate"] {
        let lines = queens(&format!("{command} 0..2 --format json")).ok();
        let size = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["n"].clone();
        assert_eq!(Vec::from_iter(lines.lines().map(size)), [0, 1, 2]);
    }
}

#[test]
fn csv_has_one_heading_and_a_row_for_each_size() {
    for command in ["count", "estimate"] {
        assert_eq!(column(&format!("{command} 7..9"), "solutions"), ["40", "92", "352"]);
        assert_eq!(column(&format!("{command} 8"), "n"), ["8"]);
    }
    assert_eq!(column("compare 4..5 --algorithm recursive", "nodes"), ["17", "", "54", ""]);
    assert_eq!(column("estimate 33..34 --samples 5", "core_seconds"), ["", ""]);
}

#[test]
fn an_algorithm_that_timed_out_is_not_tried_again() {
    let race = "compare 33..34 --algorithm recursive --timeout 0.01";
    assert_eq!(column(race, "status"), ["unfinished", "refused", "skipped", "refused"]);
    assert_eq!(column(race, "seconds"), [""; 4]);
    assert!(
        queens(race).ok().lines().nth(3).unwrap().starts_with(" 34  recursive          skipped")
    );
    let stuck = column("compare 3..4 --first --algorithm min-conflicts", "status");
    assert_eq!(stuck, ["unfinished", "finished", "finished", "finished"]);
}

#[test]
fn lines_that_were_finished_outlast_a_timeout() {
    let ran = queens("count 8..22 --timeout 1 --threads 1");
    assert!(ran.code == 3 && ran.stdout.starts_with("8\t92\n"), "{ran:?}");
    assert!(ran.stderr.contains("timed out"), "{ran:?}");

    let folder = tempfile::tempdir().unwrap();
    for (arguments, input, start) in [
        ("count 8..22", "", "8\t92\n9\t352\n"),
        ("estimate 8..40 --seconds 100", "", "8\t92\t92\t92\n"),
        ("solve --first", "4\n64\n", "2 4 1 3\n"),
        ("count 30..31", "", "old"),
    ] {
        fs::write(folder.path().join("file"), "old").unwrap();
        let mut command = command(&format!("{arguments} --timeout 1 --threads 1 -o file"));
        command.current_dir(&folder);
        run(command, input).fails(3, "timed out");
        let written = fs::read_to_string(folder.path().join("file")).unwrap();
        assert!(written.starts_with(start), "{arguments}: {written}");
    }
}

#[test]
fn a_bad_range_is_refused_before_any_work() {
    for command in ["count", "compare", "estimate"] {
        for (arguments, cause) in [
            ("12..4", "as in 4..12"),
            ("4..", "two whole numbers"),
            ("..4", "two whole numbers"),
            ("4...8", "two whole numbers"),
            ("4-12", "as in 4..12"),
            ("4..1001", "limited to"),
            ("4..8 --place 5,5", "off the 4 × 4 board"),
            ("4..8 --board -", "--board needs one size"),
            ("9..4 --lang zh", "较小的数应在前面，如 4..9"),
        ] {
            queens(&format!("{command} {arguments}")).fails(2, cause);
        }
    }
    queens("count 4..8 --ledger unused").fails(2, "--ledger needs one size");
}
