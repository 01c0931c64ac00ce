use crate::support::{command, queens, queens_with_input, run};

#[test]
fn a_solution_passes_and_attacks_are_named() {
    assert_eq!(queens_with_input("check", "2 4 1 3").ok(), "line 1: valid, a solution for n = 4\n");
    let ran = queens_with_input("check", "2 4 1 3\n\n2 . 2 1");
    let expected = "line 1: valid, a solution for n = 4\n\
        line 3: invalid, 2 attacking pairs\n  \
        queens (1,2) and (3,2) attack each other along a column\n  \
        queens (3,2) and (4,1) attack each other along a / diagonal\n  \
        empty rows: 2\n\
        1 of 2 placements are valid, 1 distinct\n";
    assert_eq!((ran.code, ran.stdout.as_str()), (1, expected));
}

#[test]
fn only_the_first_twenty_pairs_are_named() {
    let ran = queens_with_input("check --base 0", "0 1 2 3 4 5 6 7");
    assert!(
        ran.stdout.starts_with("line 1: invalid, 28 attacking pairs\n  queens (0,0) and (1,1)")
    );
    assert!(ran.stdout.ends_with("  and 8 more\n"));
    assert_eq!(ran.stdout.lines().count(), 22);
}

#[test]
fn verdicts_come_in_chinese() {
    let ran = queens_with_input("check --lang zh", "Q Q\n. .");
    assert!(ran.stdout.contains("皇后 (1,1) 与 (1,2) 在同一行"), "{ran:?}");
}

#[test]
fn partial_accepts_empty_rows_and_size_pads_a_list() {
    assert_eq!(queens_with_input("check", "1 3 . .").code, 1);
    let padded = queens_with_input("check --partial --size 6", "2 4 6").ok();
    assert_eq!(padded, "line 1: valid so far, with 3 of 6 queens\n");
    assert_eq!(queens_with_input("check --partial --size 6", "2 4 5").code, 1);
    queens_with_input("check --partial", "2 4 6")
        .fails(2, "stdin: line 1: column 6 is off the 3 × 3 board; --size N");
}

#[test]
fn remarks_name_the_option_that_decides_unless_quiet() {
    assert!(queens_with_input("check --partial", "2 4 0 0").stderr.contains("--base 0"));
    assert_eq!(queens_with_input("check --partial -q", "2 4 0 0").stderr, "");
    let stars = ".*..\n...*\n*...\n..*.";
    assert!(queens_with_input("check", stars).stderr.contains("* is read as a queen; --star"));
    assert_eq!(queens_with_input("check --star empty", stars).code, 1);
}

#[test]
fn all_names_repeats_and_missing_solutions() {
    let complete = queens_with_input("check --all", queens("list 6").ok()).ok();
    assert_eq!(complete, "complete: every solution exactly once, 4 in all\n");
    let ran = queens_with_input("check --all", "2 4 1 3\n2 4 1 3");
    let end =
        "missing solutions for n = 4: 1\n  3 1 4 2\n2 of 2 placements are valid, 1 distinct\n";
    assert!(ran.stdout.starts_with("invalid: line 2: repeats line 1\ndiagnosis: "), "{ran:?}");
    assert!(ran.code == 1 && ran.stdout.ends_with(end), "{ran:?}");
    assert_eq!(queens_with_input("check --all", "2 4 1 3\n3 1 4 2\n2 4 1 3").code, 1);
    let mixed = queens_with_input("check --all", "2 4 1 3\n3 1 4 2\n1 3 5 2 4");
    assert!(
        mixed.code == 1 && mixed.stdout.starts_with("invalid: missing solutions for n = 5: 9\n"),
        "{mixed:?}"
    );
}

#[test]
fn board_tests_against_a_problem() {
    let folder = tempfile::tempdir().unwrap();
    let puzzle = folder.path().join("puzzle.txt");
    std::fs::write(&puzzle, "Q....\n...#.\n.....\n.....\n.....").unwrap();
    let check = |options: &str, answer: &str| {
        let mut check = command(&format!("check {options} --board"));
        check.arg(&puzzle);
        run(check, answer)
    };
    check("--all", "1 3 5 2 4").ok();
    check("--partial", "1 3").ok();
    for (answer, fault) in [
        ("1 4 2 5 3", "queen (2,4) stands on a blocked square"),
        ("2 5 3 1 4", "the given queen (1,1) is missing"),
        ("2 4 1 3", "the board is 4 × 4, not 5 × 5"),
    ] {
        let ran = check("", answer);
        assert!(ran.code == 1 && ran.stdout.contains(fault), "{ran:?}");
    }
    assert_eq!(queens_with_input("check --block 1,2", "2 4 1 3").code, 1);
}

#[test]
fn json_is_one_document() {
    let ran = queens_with_input("check --format json", "2 4 1 3\n2 4 1 3\n2 4 1 1");
    let report: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!((ran.code, &report["valid"], &report["distinct"]), (1, &false.into(), &"1".into()));
    assert_eq!(report["placements"][0]["conflicts"], serde_json::json!([]));
    let conflict = serde_json::json!([{ "first": [3, 1], "second": [4, 1], "along": "column" }]);
    assert_eq!(report["placements"][2]["conflicts"], conflict);
}

#[test]
fn bad_input_names_the_file() {
    queens("check no-such-file").fails(2, "cannot read no-such-file");
    queens_with_input("check", "").fails(2, "stdin: no board found");
    queens("check --board -").fails(2, "stdin cannot give both");
}

#[test]
fn everything_written_reads_back() {
    let plain = [
        "columns", "board", "stars", "matrix", "csv", "jsonl", "json", "leetcode", "fen", "squares",
    ];
    let numbered = ["board", "stars", "matrix"].into_iter().flat_map(|format| {
        ["en", "zh"].map(|language| format!("{format} --numbered --lang {language}"))
    });
    for format in plain.map(String::from).into_iter().chain(numbered) {
        for (n, base) in [(4, 0), (5, 1), (6, 0)] {
            let list = queens(&format!("list {n} --base {base} --format {format}")).ok();
            let ran = queens_with_input("check --all", list);
            assert!(ran.code == 0 && ran.stderr.is_empty(), "{format}: {ran:?}");
        }
    }
}

#[test]
fn no_placement_at_all_is_every_solution_only_where_there_is_none() {
    let none =
        queens_with_input("check --all --size 3 --format json", r#"{"n":3,"solutions":[]}"#).json();
    assert_eq!((&none["valid"], &none["missing"]), (&true.into(), &"0".into()));
    assert_eq!(queens_with_input("check --all --size 4", "no solution").code, 1);
    queens_with_input("check --all", "").fails(2, "no board");
}

#[test]
fn missing_solutions_are_counted_beyond_those_that_are_named() {
    let ran = queens_with_input("check --all --format json", "1 3 5 8 10 12 6 11 2 7 9 4");
    let document: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!((ran.code, &document["missing"]), (1, &"14199".into()));
    assert_eq!(document["first_missing"].as_array().unwrap().len(), 20);
}
