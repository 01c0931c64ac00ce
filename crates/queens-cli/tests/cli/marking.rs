//! Marking: unread lines, claims, whole classes, several problems, and Chinese.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Ran, command, queens, queens_with_input, run};

#[test]
fn a_fault_outranks_an_unread_line_and_labels_are_shown() {
    let ran = queens_with_input("check", "Sidney: 2413\nBob: 3 l 4 2\nAnn: 3142");
    assert!(ran.code == 2 && ran.stderr.contains("stdin: line 2: `Bob: 3 l 4 2`"), "{ran:?}");
    let expected = "line 1: valid, a solution for n = 4 (Sidney)\nline 3: valid, a solution for n = 4 (Ann)\n\
        lines that could not be read: 1\n2 of 2 placements are valid, 2 distinct\n";
    assert_eq!(ran.stdout, expected);
    let ran = queens_with_input("check", "3 l 4 2\nAnn: 3142\nBob: 1239");
    assert!(
        ran.code == 1
            && ran.stdout.contains("line 3: invalid, column 9 is off the 4 × 4 board (Bob)")
    );
}

#[test]
fn json_is_complete_whatever_the_input() {
    for (input, code, key, value) in [
        ("Lab\n---\n2 4 1 3", 0, "/passed_over", json!("2")),
        ("2 4 1 3", 0, "/passed_over", json!("0")),
        ("2 4 1 3\n3 ? 4 2", 2, "/unread/0/line", json!(2)),
        ("2 4 1 7\n2 4 1 3", 1, "/placements/0/valid", json!(false)),
        ("2 4 1 3\nTotal: 3", 1, "/faults/0/line", json!(2)),
        ("2 4 1 3\n\0", 2, "/placements/0/valid", json!(true)),
        ("", 2, "/verdict", json!("unread")),
    ] {
        let ran = queens_with_input("check --format json", input);
        let document: Value = serde_json::from_str(&ran.stdout).unwrap();
        assert_eq!((ran.code, document.pointer(key)), (code, Some(&value)), "{input}");
        assert_eq!(document["valid"], code == 0);
    }
}

#[test]
fn stated_sizes_and_totals_must_agree_with_the_boards() {
    let (six, other) = ("2 4 6 1 3 5\n", "5 3 1 6 4 2\n");
    for (options, input, code) in [
        ("", format!("{six}{other}Total: 2"), 0),
        ("", format!("{six}{other}4"), 0),
        ("", format!("2 solutions:\n{six}{other}"), 0),
        ("", format!("{six}{other}Total: 3"), 1),
        ("", format!("Total solutions: 4\nUnique solutions: 1\n{six}{other}"), 0),
        ("", format!("{six}sum=5"), 1),
        ("", format!("{six}{other}共 5 个解"), 1),
        ("", format!("No solutions: 0\n{six}"), 1),
        (
            "",
            format!("n = 3\n0 solutions\nn = 4\n2 4 1 3\n2 solutions\nn = 6\n{six}4 solutions"),
            0,
        ),
        ("", format!("n = 4\n2 4 1 3\n4 solutions\nn = 6\n{six}4 solutions"), 1),
        ("--all", "n = 4\n2413\n3142\nTotal: 2\nn = 6\nTotal: 0".into(), 1),
        ("--all", "n = 3\nTotal: 0\nn = 4\n2413\n3142\nTotal: 2".into(), 0),
        ("", format!("{six}1 different solutions up to symmetry\n基本解个数：1"), 0),
        ("--block 1,3", format!("{six}Total: 3"), 0),
        ("--block 1,3", format!("{six}Total: 4"), 1),
        ("", format!("The 6 queens\n{six}"), 0),
        ("", format!("The 8 queens\n{six}"), 1),
        ("", format!("Boards for n = 7\n{six}"), 1),
        ("--all", format!("2 4 1 3\n3 1 4 2\n{}", queens("list 6").ok()), 0),
        ("--all", format!("2 4 1 3\n{}", queens("list 6").ok()), 1),
    ] {
        assert_eq!(queens_with_input(&format!("check {options}"), &input).code, code, "{input}");
    }
}

#[test]
fn a_closed_pipe_keeps_even_the_last_fault() {
    for lines in [1, 20_000] {
        let mut check = command("check");
        let mut child = check.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let _ = child
            .stdin
            .take()
            .unwrap()
            .write_all(format!("{}1 2 3 4\n", "2 4 1 3\n".repeat(lines)).as_bytes());
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

fn class() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("late")).unwrap();
    for (name, text) in [
        ("=ann.txt", "Homework\n2413\n3142"),
        ("bob.txt", "2 4 1 3\n+Bob, Jr: 3 4 1 2"),
        ("eve.xlsx", "PK\x03\x04"),
        ("late/007", ""),
        (".hidden", ""),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn check_in(folder: &TempDir, arguments: &str) -> Ran {
    let mut check = command(&format!("check {arguments}"));
    check.current_dir(folder);
    run(check, "")
}

#[cfg(unix)]
#[test]
fn a_class_gets_a_line_for_each_file() {
    let ran = check_in(&class(), "--all .");
    let lines: Vec<&str> = ran.stdout.lines().collect();
    assert!(
        ran.code == 1 && lines.len() == 6 && ran.stderr.contains(".hidden is left out"),
        "{ran:?}"
    );
    assert_eq!(lines[0], "./=ann.txt: valid, boards: 2, n = 4");
    assert!(
        lines[1]
            .starts_with("./bob.txt: invalid, boards: 2, n = 4; line 2: queens (1,3) and (2,4)")
    );
    assert!(lines[2].contains("unread, boards: 0; line 1: this is binary"));
    assert!(lines[3].starts_with("./late/007: invalid, boards: 0; missing solutions"));
    assert_eq!(lines[4], "the class has n = 4, the size of most files");
    assert_eq!(lines[5], "1 of 4 files are valid, 2 invalid, 1 unread; lines passed over: 1");
    let ran = check_in(&class(), "=ann.txt absent");
    assert!(ran.code == 2 && ran.stdout.contains("cannot read absent: No such file"), "{ran:?}");
    assert_eq!(check_in(&class(), "=ann.txt =ann.txt").code, 0);
}

#[test]
fn a_class_as_a_sheet_and_as_json() {
    let folder = class();
    fs::write(folder.path().join("007"), "2413").unwrap();
    let sheet = check_in(&folder, "--all --format csv =ann.txt bob.txt 007").stdout;
    let rows: Vec<&str> = sheet.lines().collect();
    assert_eq!(rows[1], "'=ann.txt,valid,4,2,2,2,0,1,0,,,,");
    assert!(
        rows[2].starts_with("bob.txt,invalid,4,2,1,1,0,0,1,2,\"'+Bob, Jr\",\"line 2: "),
        "{sheet}"
    );
    assert_eq!(rows[3], "'007,invalid,4,1,1,1,0,0,1,,,missing solutions for n = 4: 1,stops-early");
    let document: Value =
        serde_json::from_str(&check_in(&folder, "--format json bob.txt eve.xlsx absent").stdout)
            .unwrap();
    assert_eq!(document["files"][0]["placements"][1]["label"], "+Bob, Jr");
    assert_eq!(
        (&document["files"][2]["verdict"], &document["unread_files"]),
        (&json!("unread"), &json!("2"))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn different_names_stay_different_and_cannot_rearrange_a_line() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    let names: [&[u8]; 5] =
        [b"\xd5\xc5\xc8\xfd", "张三".as_bytes(), b"\xff", b"\xfe", "a\u{202e}\nb".as_bytes()];
    for name in names {
        fs::write(folder.path().join(std::ffi::OsStr::from_bytes(name)), "x\u{202e}y: 1 2 3 4")
            .unwrap();
    }
    for format in ["text", "csv", "json"] {
        assert!(!check_in(&folder, &format!("--format {format} .")).stdout.contains('\u{202e}'));
    }
    let document: Value =
        serde_json::from_str(&check_in(&folder, "--format json .").stdout).unwrap();
    let files =
        document["files"].as_array().unwrap().iter().map(|file| file["file"].as_str().unwrap());
    let shown = std::collections::BTreeSet::from_iter(files);
    assert!(shown.len() == names.len() && shown.contains("./张三 (GBK)"), "{shown:?}");
}

#[test]
fn each_student_answers_a_puzzle_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |arguments: &str, input: &str| {
        let mut command = command(arguments);
        command.current_dir(&folder);
        run(command, input)
    };
    let set = |names| in_folder("puzzle 8 --seed 1 --names - --into puzzles", names);
    for names in ["Ann\n../Bob", "Ann\nann", "Ann\n.x", "Ann\nCON"] {
        set(names).fails(2, "line 2");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
    set("\u{feff}Ann\r\n张三\r\n\r\nCy\r\n").ok();
    set("Dee\nCy").fails(2, "line 2");
    assert_eq!(folder.path().join("puzzles").read_dir().unwrap().count(), 3);
    let answer = in_folder("solve --board puzzles/Ann.txt", "").ok();
    fs::create_dir(folder.path().join("answers")).unwrap();
    for name in ["Ann.out", "张三.txt", "Eve.txt"] {
        fs::write(folder.path().join("answers").join(name), &answer).unwrap();
    }
    let ran = in_folder("check --board puzzles answers --format csv", "");
    let is_valid =
        |name| ran.stdout.lines().find(|row| row.contains(name)).map(|row| row.contains(",valid,"));
    assert_eq!(
        (ran.code, ["Ann", "张三", "Cy", "Eve"].map(is_valid)),
        (1, [true, false, false, false].map(Some))
    );
}

#[test]
fn many_faults_take_few_lines_unless_all_are_wanted() {
    let wrong = String::from_iter((0..500).map(|at| format!("{} 2 3 4 5 6 7 8\n", 1 + at % 8)));
    let lines = |options| queens_with_input(options, &wrong).stdout.lines().count();
    assert!(lines("check --all") <= 80 && lines("check --all --every-fault") > 500);
}

#[test]
fn what_the_command_prints_passes_its_task() {
    for (printed, task) in [
        ("count 4..12", "--total"),
        ("count 4..8 --format csv", "--total"),
        ("count 9 --format json", "--total"),
        ("list 8 --unique --format fen", "--unique"),
        ("list 8 --limit 3 --format matrix", "--first 3"),
        ("list 3 --format json", "--all"),
        ("list 1 --format leetcode", "--all"),
        ("list 1 --numbered --format board", "--all --total"),
        ("list 6 --numbered --format stars --lang zh", "--all --total"),
        ("puzzle 8 --seed 1", "--partial"),
    ] {
        let ran = queens_with_input(&format!("check {task}"), queens(printed).stdout);
        assert_eq!(ran.code, 0, "{printed}: {ran:?}");
    }
}

#[test]
fn several_problems_get_one_answer_each() {
    assert_eq!(queens_with_input("count", "1\n2\n5\n7\n0\n").ok(), "1\n0\n10\n40\n");
    assert_eq!(queens_with_input("count", "4\n.*..\n....\n....\n....\n1\n.\n0").ok(), "1\n1\n");
    let ran = queens_with_input("solve", "4\n3\n5");
    assert_eq!(
        (ran.code, ran.stdout.as_str()),
        (1, "2 4 1 3\nno solution exists for n = 3\n1 3 5 2 4\n")
    );
    queens_with_input("count", "4\nsix\n8").fails(2, "line 2");
    queens_with_input("count", "2 4 1 3").fails(2, "--board -");
    queens_with_input("list", "4\n5").fails(2, "line 2: a problem is one board");
}

#[test]
fn errors_and_remarks_come_in_chinese() {
    for (arguments, input) in [
        ("check", "2 4 1 9"),
        ("check", ""),
        ("check --partial", "2 4 0 0"),
        ("check absent", ""),
        ("count --board -", r#"{"n": 4, "wrap": 1}"#),
        ("count", "four"),
        ("count 33", ""),
        ("count x", ""),
        ("count 8 --uniqeu", ""),
        ("count 8 --format pdf", ""),
        ("count 8 --unique --place 1,1", ""),
        ("count 8 --place 9,1", ""),
        ("count 8 --algorithm min-conflicts", ""),
        ("solve 8 --first --random", ""),
        ("solve 8 --first --algorithm fewest-first", ""),
        ("solve 27 --format squares", ""),
        ("list 65", ""),
        ("trace 4 --threads 2", ""),
        ("count 30 --timeout 0.01 -q", ""),
    ] {
        let said = queens_with_input(&format!("{arguments} --lang zh"), input).stderr;
        let is_english = [" the ", " is ", " a ", " of ", "cannot", "expected"]
            .iter()
            .any(|word| said.contains(word));
        assert!(
            said.contains(|symbol| ('一'..='龥').contains(&symbol)) && !is_english,
            "{arguments}: {said}"
        );
    }
}

#[test]
fn the_locale_is_chosen_as_gettext_does() {
    for (variables, is_chinese) in [
        ("LANG=zh_CN.UTF-8", true),
        ("LANG=zh_CN.UTF-8 LC_MESSAGES=en_US", false),
        ("LC_MESSAGES=en_US LC_ALL=zh_CN", true),
        ("LANGUAGE=fr:zh_CN:en LC_ALL=en_US", true),
        ("LANGUAGE=en LANG=zh_CN", false),
        ("LANGUAGE=zh_CN LC_ALL=C", false),
    ] {
        let mut solve = command("solve 3");
        for name in ["LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"] {
            solve.env_remove(name);
        }
        solve.envs(variables.split(' ').filter_map(|variable| variable.split_once('=')));
        assert_eq!(run(solve, "").stderr.contains("无解"), is_chinese, "{variables}");
    }
}
