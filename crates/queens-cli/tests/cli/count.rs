//! `queens count`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{command, queens, queens_with_input, run};

#[test]
fn prints_the_bare_number() {
    for (arguments, expected) in [
        ("count 0", "1\n"),
        ("count 3", "0\n"),
        ("count 8", "92\n"),
        ("count 8 --unique", "12\n"),
        ("count 13 --threads 3", "73712\n"),
        ("count 8 --algorithm stepwise", "92\n"),
        ("count 8 --place 1,1", "4\n"),
        ("count 8 --place 0,0 --base 0", "4\n"),
    ] {
        let ran = queens(arguments);
        assert_eq!(
            (ran.code, ran.stdout.as_str(), ran.stderr.as_str()),
            (0, expected, ""),
            "{arguments}"
        );
    }
    assert_eq!(queens_with_input("count", "9\n").ok(), "352\n");
}

#[test]
fn bad_usage_gets_one_line() {
    for (arguments, cause) in [
        ("count 33", "limited to 32"),
        ("count -1", "whole number"),
        ("count eight", "whole number"),
        ("count 8 --threads 0", "from 1 to"),
        ("count 8 --timeout 0", "above 0"),
        ("count 8 --unique --place 1,1", "empty board"),
        ("count 70 --place 1,1", "limited to 64"),
        ("count 8 --algorithm min-conflicts", "min-conflicts"),
    ] {
        let ran = queens(arguments);
        ran.fails(2, cause);
        assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
    }
}

#[test]
fn queens_that_attack_each_other_leave_no_solution() {
    let ran = queens("count 14 --place 1,1 --place 2,2");
    assert!(ran.stderr.contains("attack"), "{ran:?}");
    assert_eq!(ran.ok(), "0\n");
}

#[test]
fn the_back_end_can_be_forced_and_is_shown() {
    let with_backend = |name, arguments| {
        let mut command = command(arguments);
        command.env("QUEENS_BACKEND", name);
        run(command, "")
    };
    let document = with_backend("portable", "count 10 --format json").json();
    assert_eq!((&document["n"], &document["solutions"]), (&10.into(), &"724".into()));
    assert!(document["seconds"].is_f64() && document["backend"] == "portable");
    assert!(with_backend("portable", "--version").ok().contains("portable"));
    with_backend("mmx", "count 8").fails(2, "QUEENS_BACKEND");
}

#[test]
fn a_timeout_prints_no_partial_sum_and_keeps_the_old_file() {
    queens("count 32 --timeout 0.2").fails(3, "timed out");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("count.txt");
    std::fs::write(&path, "old").unwrap();
    let mut command = command("count 24 --timeout 0.2 -o");
    command.arg(&path);
    run(command, "").fails(3, "timed out");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_long_count_says_so_at_the_start() {
    for arguments in ["count 28", "count 40 --place 1,1", "count 22 --algorithm recursive"] {
        let mut count =
            command(&format!("{arguments} --timeout 60")).stderr(Stdio::piped()).spawn().unwrap();
        let remark = BufReader::new(count.stderr.take().unwrap()).lines().next();
        count.kill().and_then(|()| count.wait()).unwrap();
        let remark = remark.unwrap().unwrap();
        assert!(remark.contains("more than an hour"), "{arguments}: {remark}");
    }
}

#[test]
fn a_textbook_algorithm_reports_one_thread_and_no_back_end() {
    let report = queens("count 8 --algorithm bitmask --threads 2 --format json").json();
    assert!(report["threads"] == 1 && report["backend"].is_null(), "{report}");
}
