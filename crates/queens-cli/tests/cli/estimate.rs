//! `queens estimate`.

use serde_json::Value;

use crate::support::{queens, queens_with_input};

#[test]
fn samples_and_a_seed_repeat_on_any_number_of_threads() {
    let [one, two] = [1, 2].map(|threads| {
        queens(&format!("estimate 22 --samples 300 --seed 3 --threads {threads} --format json"))
            .json()
    });
    let numbers = |document: &serde_json::Value| {
        ["low", "estimate", "high"].map(|key| document[key].as_f64().unwrap())
    };
    let [low, estimate, high] = numbers(&one);
    assert_eq!(numbers(&one), numbers(&two));
    assert!(
        low < estimate && estimate < high && (estimate / 2_691_008_701_644.0 - 1.0).abs() < 0.1
    );
    assert!(one["n"] == 22 && one["exact"] == false && one["core_seconds"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_small_board_is_counted_and_a_large_one_is_marked_as_projected() {
    assert!(queens("estimate 8").ok().starts_with("Q(8) = 92 exactly"));
    assert_eq!(queens("estimate 3 --format json").json()["high"], 0.0);
    let text = queens("estimate 30 --seconds 0.3").ok();
    assert!(text.contains("95% interval") && text.contains("projected core time"), "{text}");
}

#[test]
fn bad_usage_is_refused() {
    queens("estimate 1001").fails(2, "limited to 1000");
    queens("estimate 24 --samples 1").fails(2, "2 or more");
    queens("estimate 24 --samples 9 --seconds 1").fails(2, "cannot be used with");
    queens("estimate 24 --seconds 60 --timeout 0.2").fails(3, "timed out");
}

#[test]
fn what_a_double_cannot_hold_or_what_does_not_apply_is_null() {
    let report = queens("estimate 220 --samples 4 --format json").json();
    for key in ["estimate", "low", "high", "core_seconds", "wall_seconds", "solutions", "backend"] {
        assert_eq!(report.get(key), Some(&Value::Null), "{key}");
    }
    let [low, middle, high] =
        ["log10_low", "log10_estimate", "log10_high"].map(|key| report[key].as_f64().unwrap());
    assert!(330.0 < low && low < middle && middle < high && high < 335.0, "{report}");
    let text = queens("estimate 220 --samples 4").ok();
    assert!(
        text.contains(&format!("e{}\n", middle.floor())) && !text.contains("projected"),
        "{text}"
    );
}

#[test]
fn givens_are_counted_refuted_or_annealed() {
    assert!(queens("estimate 8 --place 1,1").ok().contains(" = 4 exactly"));
    assert_eq!(
        queens_with_input("estimate --board - --format json", "3 . . .").json()["solutions"],
        "1"
    );
    let clash = queens("estimate 500 --place 1,1 --place 2,2 --format json").json();
    assert!(
        clash["exact"] == true && clash["estimate"] == 0.0 && clash["log10_estimate"].is_null()
    );
    let report = queens("estimate 17 --place 1,3 --block 2,8 --samples 200 --format json").json();
    let count: f64 = queens("count 17 --place 1,3 --block 2,8").ok().trim().parse().unwrap();
    assert!(
        report["method"] == "annealing"
            && (report["estimate"].as_f64().unwrap() / count - 1.0).abs() < 0.15
    );
    assert!(queens("estimate 40 --samples 9 --lang zh").ok().starts_with("Q(40) 约为"));
}

#[test]
fn without_an_interval_there_is_no_estimate() {
    queens("estimate 3 --anneal --samples 20").fails(3, "cannot support an interval");
    let ran = queens("estimate 1000 --seconds 0.01 --format json");
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert!(ran.code == 3 && report["n"] == 1000 && report["log10_estimate"].is_null(), "{ran:?}");
    let ran = queens("estimate 3..4 --anneal --samples 20");
    assert!(ran.code == 3 && ran.stdout.starts_with("3\t-\t-\t-\n4\t"), "{ran:?}");
    assert!(ran.stderr.contains("cannot support an interval"), "{ran:?}");
}

#[test]
fn rows_that_blocks_force_are_taken_out_before_any_limit() {
    let solution = queens("solve 100").ok();
    let grid = |other: &str| {
        let row = |(row, queen): (usize, &str)| {
            let (queen, mut squares) = (queen.parse::<usize>().unwrap() - 1, vec!["."; 100]);
            if row % 13 != 0 {
                squares.fill(other);
                squares[queen] = if other == "#" { "." } else { "Q" };
            }
            squares.concat() + "\n"
        };
        String::from_iter(solution.split_whitespace().enumerate().map(row))
    };
    let ask =
        |command: &str, other| queens_with_input(&format!("{command} --board -"), grid(other));
    for command in ["count", "list", "solve --first"] {
        assert_eq!(ask(command, "#").ok(), ask(command, ".").ok(), "{command}");
    }
    let report = ask("estimate --samples 20 --format json", "#").json();
    assert_eq!(report["solutions"], ask("count", ".").ok().trim());
}
