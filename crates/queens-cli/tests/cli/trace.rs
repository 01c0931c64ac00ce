use serde_json::{Value, json};

use crate::support::queens;

fn steps(arguments: &str) -> Vec<Value> {
    let lines = queens(&format!("trace {arguments} --format jsonl")).ok();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn text_is_indented_and_names_the_attacker() {
    assert_eq!(
        queens("trace 4 --limit 4").ok(),
        "place a queen at (1,1)
  reject (2,1): same column as the queen at (1,1)
  reject (2,2): same diagonal as the queen at (1,1)
  place a queen at (2,3)
"
    );
    assert!(queens("trace 4 --first").ok().ends_with("\n        solution 1: 2 4 1 3\n"));
    assert!(queens("trace 4 --first --lang zh --base 0").ok().ends_with("第 1 个解：1 3 0 2\n"));
    assert_eq!(queens("trace 4 --limit 0").ok(), "");
}

#[test]
fn json_lines_hold_every_step_and_the_board_after_it() {
    let all = steps("4");
    let count = |event: &str| all.iter().filter(|step| step["event"] == event).count();
    assert_eq!(["place", "reject", "backtrack", "solution"].map(count), [16, 44, 16, 2]);
    let attacker = json!({"row": 1, "column": 1});
    assert_eq!(
        all[2],
        json!({"step": 3, "event": "reject", "columns": [1, null, null, null],
               "row": 2, "column": 2, "attacker": attacker})
    );
    assert_eq!(all[77]["columns"], json!([null, null, null, null]));
}

#[test]
fn every_algorithm_reaches_a_solution_that_keeps_the_givens() {
    for algorithm in queens::textbook::Algorithm::ALL {
        let arguments = format!("5 --first --place 3,1 --block 1,2 --algorithm {algorithm}");
        let last = steps(&arguments).pop().unwrap();
        assert_eq!(last["columns"], json!([5, 3, 1, 4, 2]), "{algorithm}");
        for language in ["en", "zh"] {
            let text = queens(&format!("trace {arguments} --lang {language}")).ok();
            assert_eq!(text.lines().count(), last["step"]);
        }
    }
}

#[test]
fn masks_read_from_the_left_like_the_board() {
    let masks = json!({"columns": "1010", "falling": "0011", "rising": "0100", "free": "0000"});
    assert_eq!(steps("4 --algorithm bitmask")[4]["masks"], masks);
}

#[test]
fn tiny_boards_end_with_a_word() {
    assert_eq!(queens("trace 0").ok(), "solution 1:\n");
    let three = queens("trace 3");
    assert!(three.code == 0 && three.stderr.contains("no solution"), "{three:?}");
    let stuck = queens("trace 3 --algorithm min-conflicts");
    assert!(stuck.code == 3 && stuck.stderr.contains("stuck"), "{stuck:?}");
    let clash = queens("trace 4 --place 1,1 --place 3,3");
    assert!(clash.stderr.contains("attack each other"), "{clash:?}");
}

#[test]
fn trees_mark_dead_ends_and_solutions() {
    let dot = queens("trace 4 --format dot").ok();
    assert_eq!(["->", "dead end", "solution"].map(|word| dot.matches(word).count()), [16, 4, 2]);
    assert_eq!(queens("trace 4 --format svg").ok().matches("class=\"node\"").count(), 17);
    assert_eq!(queens("trace 8 --first --format svg").ok().matches("class=\"node\"").count(), 114);
}

#[test]
fn what_cannot_be_traced_or_drawn_is_refused() {
    queens("trace 12 --format svg").fails(2, "--first or --limit");
    queens("trace 8 --format dot --algorithm min-conflicts").fails(2, "no search tree");
    queens("trace 65").fails(2, "limited to 64,");
    queens("trace 65 --algorithm min-conflicts").fails(2, "limited to 64,");
}

#[test]
fn rejected_squares_fill_the_tree_of_four_to_61_nodes() {
    let dot = queens("trace 4 --format dot --rejected").ok();
    assert_eq!(
        ["->", "rejected", "dead end", "solution"].map(|word| dot.matches(word).count()),
        [60, 44, 4, 2]
    );
    let svg = queens("trace 4 --format svg --rejected --first --lang zh").ok();
    assert_eq!(
        ["class=\"node", "node rejected", "排除"].map(|word| svg.matches(word).count()),
        [27, 18, 1]
    );
    assert!(
        queens("trace 7 --format svg --rejected --limit 2700").ok().contains("width=\"32767\"")
    );
    queens("trace 7 --format svg --rejected").fails(2, "--first or --limit");
    queens("trace 4 --rejected").fails(2, "--format svg or dot");
}
