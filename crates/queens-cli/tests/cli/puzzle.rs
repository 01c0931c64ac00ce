//! `queens puzzle`.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{command, queens, queens_with_input, run};

#[test]
fn a_class_gets_different_puzzles_that_solve_to_the_key() {
    let folder = tempfile::tempdir().unwrap();
    for (n, count) in [(1, 1), (4, 8), (5, 5), (8, 30), (40, 3)] {
        let mut command =
            command(&format!("puzzle {n} --count {count} --seed 1 --answers key.txt"));
        command.current_dir(&folder);
        let puzzles = run(command, "").ok();
        assert_eq!(BTreeSet::from_iter(puzzles.trim_end().split("\n\n")).len(), count);
        assert_eq!(queens_with_input("count --board -", &puzzles).ok(), "1\n".repeat(count));
        let key = fs::read_to_string(folder.path().join("key.txt")).unwrap();
        assert_eq!(
            queens_with_input("solve --board -", &puzzles).ok(),
            queens_with_input("draw --format columns", key).ok()
        );
    }
}

#[test]
fn a_seed_repeats_and_other_formats_read_back() {
    let puzzle = queens("puzzle 20 --seed 5").ok();
    assert_eq!(queens("puzzle 20 --seed 5 --threads 1").ok(), puzzle);
    assert_ne!(queens("puzzle 20").ok(), queens("puzzle 20").ok());
    for format in ["columns", "json", "jsonl", "csv", "fen", "stars", "matrix", "leetcode"] {
        let other = queens(&format!("puzzle 20 --seed 5 --format {format}")).ok();
        assert_eq!(queens_with_input("draw --board -", other).ok(), puzzle, "{format}");
    }
}

#[test]
fn what_cannot_be_made_is_refused_and_leaves_no_key() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, code, cause) in [
        ("3", 1, "no solution exists for n = 3"),
        ("2 --lang zh", 1, "无解"),
        ("4 --count 9", 2, "only 8"),
        ("8 --count 0", 2, "1 or more"),
        ("8 --count 10001", 2, "limited to 10000"),
        ("1001", 2, "limited to 1000"),
        ("50 --count 385 --format svg", 2, "--count 384"),
        ("8 -o ./key.txt", 2, "a file of its own"),
    ] {
        let mut command = command(&format!("puzzle {arguments} --answers key.txt"));
        command.current_dir(&folder);
        run(command, "").fails(code, cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    queens("puzzle 8 --answers no/such/key.txt").fails(2, "cannot write no/such/key.txt");
}

#[test]
fn the_key_is_not_lost_under_another_name_for_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let key = folder.path().join("key.txt");
    fs::create_dir(folder.path().join("class")).unwrap();
    let puzzle_to = |output| {
        let mut command = command(&format!("puzzle 6 -o {output} --answers key.txt"));
        command.current_dir(&folder);
        run(command, "")
    };
    puzzle_to("class/../key.txt").fails(2, "a file of its own");
    puzzle_to("class/key.txt").ok();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&key, folder.path().join("link")).unwrap();
        puzzle_to("link").fails(2, "a file of its own");
    }
    assert_eq!(fs::read_to_string(key).unwrap().matches('Q').count(), 6);
}

#[test]
fn the_name_of_the_key_does_not_choose_its_format() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command("puzzle 6 --answers key.svg");
    command.current_dir(&folder);
    let ran = run(command, "");
    assert!(ran.code == 0 && ran.stderr.contains("add --format svg"), "{ran:?}");
}
