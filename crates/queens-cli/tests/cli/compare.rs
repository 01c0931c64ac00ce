use serde_json::{Value, json};

use crate::support::queens;

fn column(arguments: &str, key: &str) -> Value {
    let report = queens(&format!("compare {arguments} --format json")).json();
    report["algorithms"].as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn four_queens_take_the_textbook_figures() {
    assert_eq!(column("4", "solutions"), json!(vec!["2"; 8]));
    assert_eq!(column("4", "nodes"), json!([null, "17", "17", "17", "17", "17", "17", null]));
    let tests = column("4", "conflict_tests");
    assert_eq!(
        tests.as_array().unwrap()[..6],
        json!(["24", "60", "60", "60", "60", null]).as_array().unwrap()[..]
    );
    assert_eq!(column("4", "algorithm")[7], "fast");
}

#[test]
fn min_conflicts_runs_only_in_the_race_to_one_solution() {
    assert_eq!(column("6 --first", "algorithm")[7], "min-conflicts");
    assert_eq!(column("6 --first", "solutions"), json!(vec!["1"; 9]));
    assert_eq!(
        column("3 --first", "solutions"),
        json!(["0", "0", "0", "0", "0", "0", "0", null, "0"])
    );
    queens("compare 6 --algorithm min-conflicts").fails(2, "--first");
}

#[test]
fn running_out_of_time_or_past_a_limit_is_shown_and_is_no_failure() {
    assert_eq!(column("40 --timeout 0.01", "finished"), json!(vec![false; 8]));
    assert_eq!(queens("compare 24 --timeout 0.01").ok().matches("unfinished").count(), 8);
    assert_eq!(
        column("40 --timeout 0.01 --algorithm bitmask", "status"),
        json!(["unfinished", "refused"])
    );
    assert_eq!(queens("compare 40 --timeout 0.01").ok().matches("refused").count(), 1);
    queens("compare 65").fails(2, "limited to 64,");
}

#[test]
fn the_table_lines_up_in_both_languages() {
    let english = queens("compare 4 --algorithm recursive").ok();
    assert!(english.starts_with(
        "algorithm        solutions         nodes  conflict tests     seconds
recursive                2            17              60  "
    ));
    let chinese = queens("compare 4 --lang zh").ok();
    assert!(chinese.lines().all(|line| unicode_width::UnicodeWidthStr::width(line) == 68));
}
