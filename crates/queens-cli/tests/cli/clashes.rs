//! No output is another file of its run, and a file holds a finished answer or what it held before.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::support::{Ran, run, shell};

/// Runs a script in which `q` is the binary.
fn within(folder: &TempDir, script: &str) -> Ran {
    let mut shell = shell(&format!(r#"q() {{ "$0" "$@"; }}; {script}"#));
    shell.current_dir(folder);
    run(shell, "")
}

fn files() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let script = "set -e; mkdir -p class/late; echo 4 >n.txt; echo old >x; echo old >key
        for name in a.txt class/ann.txt class/late/bob.txt outside; do echo 2 4 1 3 >$name; done
        ln -s a.txt soft; ln a.txt hard; ln class/late/bob.txt bob; ln -s class folder
        ln -s ../outside class/link; ln -s ../future class/loose; ln -s new dangling
        q count 9 --ledger L; q count 9 --ledger M --shard 1/2; ln L/*.records records
        mv M/*.records M/one.records";
    within(&folder, script).ok();
    folder
}

fn contents(folder: &TempDir) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

/// Each script must exit 2, change nothing, and name both files in either language.
#[track_caller]
fn assert_refused(cases: &[(&str, &str, &str)]) {
    let folder = files();
    let before = contents(&folder);
    for (script, one, other) in cases {
        for (language, is_english) in [("en", true), ("zh", false)] {
            let ran = within(&folder, &format!("q --lang {language} {script}"));
            let names_both = ran.stderr.replacen(one, "", 1).contains(other);
            assert!(ran.code == 2 && ran.stderr.contains(one) && names_both, "{script}: {ran:?}");
            assert!(ran.stdout.is_empty() && ran.stderr.is_ascii() == is_english, "{ran:?}");
            assert_eq!(contents(&folder), before, "{script}");
        }
    }
}

#[test]
fn an_input_is_refused_as_an_output_under_any_name() {
    assert_refused(&[
        ("check a.txt -o a.txt", "-o a.txt", "a.txt"),
        ("check a.txt -o ./class/../a.txt", "-o ./class/../a.txt", "a.txt"),
        ("check a.txt -o soft", "-o soft", "a.txt"),
        ("check soft -o hard", "-o hard", "soft"),
        ("check outside a.txt -o hard", "-o hard", "a.txt"),
        ("check -o a.txt <hard", "-o a.txt", "stdin"),
        ("check /dev/stdin -o a.txt <a.txt", "-o a.txt", "/dev/stdin"),
        ("check a.txt >>hard", "stdout", "a.txt"),
        ("check a.txt -o /dev/fd/3 3>>a.txt", "-o /dev/fd/3", "a.txt"),
        ("check outside --board a.txt -o soft", "-o soft", "a.txt"),
        ("check new -o dangling", "-o dangling", "new"),
        ("draw a.txt -o hard", "-o hard", "a.txt"),
        ("draw outside --board a.txt -o hard", "-o hard", "a.txt"),
        ("slurm 9 --ledger L --jobs 2 --program x -o ./x", "-o ./x", "x"),
    ]);
}

#[test]
fn every_command_keeps_the_file_of_its_problem() {
    let commands = ["solve", "list", "count", "estimate", "trace", "compare", "cnf"];
    let scripts = commands.into_iter().chain(["slurm --ledger N --jobs 2"]).map(|command| {
        [format!("{command} --board a.txt -o hard"), format!("{command} -o n.txt <n.txt")]
    });
    let scripts = Vec::from_iter(scripts);
    let cases = scripts
        .iter()
        .flat_map(|[board, stdin]| [(&**board, "-o hard", "a.txt"), (stdin, "-o n.txt", "stdin")]);
    assert_refused(&Vec::from_iter(cases));
}

#[test]
fn a_class_folder_takes_no_output() {
    assert_refused(&[
        ("check class -o class/ann.txt", "-o class/ann.txt", "class/ann.txt"),
        ("check class -o bob", "-o bob", "class/late/bob.txt"),
        ("check class -o outside", "-o outside", "class/link"),
        ("check class -o future", "-o future", "class/loose"),
        ("check class -o class/marks.csv", "-o class/marks.csv", "class"),
        ("check folder -o class/late/marks.csv", "-o class/late/marks.csv", "folder"),
        ("check class >>class/ann.txt", "stdout", "class/ann.txt"),
    ]);
}

#[test]
fn a_ledger_keeps_its_files() {
    assert_refused(&[
        ("count 9 --ledger L -o L/queens-ledger.txt", "-o L/queens-ledger.txt", "L"),
        ("count 9 --ledger L -o records", "-o records", ".records"),
        ("count 9 --ledger L -o L/new.records", "-o L/new.records", "L/new.records"),
        ("count 9 --ledger N -o N", "-o N", "N"),
        ("count 9 --ledger . -o queens-ledger.txt", "-o queens-ledger.txt", "./queens-ledger.txt"),
        ("ledger status L M >>M/one.records", "stdout", "M/one.records"),
        ("ledger audit M -o M/one.records", "-o M/one.records", "M/one.records"),
        ("ledger repair L -o L/set-aside", "-o L/set-aside", "L/set-aside"),
        ("ledger merge L --into M -o records", "-o records", ".records"),
        ("ledger merge L --into M -o M/one.records", "-o M/one.records", "M/one.records"),
        ("slurm 9 --ledger M --jobs 2 -o M/one.records", "-o M/one.records", "M/one.records"),
    ]);
}

#[test]
fn the_key_goes_nowhere_that_the_puzzles_go() {
    assert_refused(&[
        ("puzzle 6 --answers a.txt -o hard", "--answers a.txt", "-o hard"),
        ("puzzle 6 --answers new -o dangling", "--answers new", "-o dangling"),
        ("puzzle 6 --answers class/new -o folder/new", "--answers class/new", "-o folder/new"),
        ("puzzle 6 --answers key >>key", "--answers key", "stdout"),
        ("puzzle 6 --answers /dev/stdout", "--answers /dev/stdout", "stdout"),
        ("puzzle 6 --answers /dev/fd/3 3>&1", "--answers /dev/fd/3", "stdout"),
        ("puzzle 6 --answers -", "--answers -", "stdout"),
        ("puzzle 6 -o x --answers /dev/fd/3 3>&-", "/dev/fd/3", ""),
    ]);
}

#[test]
fn a_file_that_takes_the_remarks_is_not_replaced() {
    let ran = within(&files(), "q count 8 -o x 2>>x; echo $?; cat x").ok();
    assert!(ran.starts_with("2\nold\nqueens: -o x and stderr"), "{ran}");
}

#[test]
fn files_that_only_lie_near_each_other_are_taken() {
    let folder = files();
    for (script, printed) in [
        ("q count 9 --ledger L -o L/total.txt >L/job.log; cat L/total.txt", "352\n"),
        ("q count 8 -o n.txt <n.txt; cat n.txt", "92\n"),
        ("q check -q class/late -o class/late.txt; grep -c bob class/late.txt", "1\n"),
        ("q puzzle 6 --answers /dev/null >/dev/null", ""),
        ("q puzzle 6 --answers - -o x | grep -c Q", "6\n"),
        ("q draw --size 4 </dev/null >/dev/null", ""),
        ("q count 8 >x 2>&1; cat x", "92\n"),
        ("mkfifo pipe; echo 8 >pipe & q count --board pipe --from sizes -o x; cat x", "92\n"),
        ("q ledger merge L M --into M -o x", ""),
    ] {
        assert_eq!(within(&folder, &format!("set -e; {script}")).ok(), printed, "{script}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn puzzles_and_their_key_both_change_or_neither() {
    let folder = files();
    let before = contents(&folder);
    for script in [
        "q puzzle 6 --answers key -o /dev/full",
        "q puzzle 6 --answers new >/dev/full",
        "q puzzle 6 --answers /dev/full -o x",
        "q puzzle 6 --answers /dev/full",
    ] {
        within(&folder, script).fails(2, "No space left");
        assert_eq!(contents(&folder), before, "{script}");
    }
    let script = "q puzzle 12 --count 300 --answers key | head -1 >/dev/null; grep -c Q key";
    assert_eq!(within(&folder, script).ok(), "3600\n");
}

#[test]
fn a_file_gets_the_finished_answer_that_a_pipe_gets() {
    let folder = files();
    for arguments in [
        "list 3 --format json",
        "list 3 --format leetcode",
        "list 3",
        "list 8 --place 1,1 --place 2,2 --format json",
        "list 8 --limit 0",
        "solve 3 --format json",
    ] {
        let piped = within(&folder, &format!("q {arguments}"));
        let filed = within(&folder, &format!("echo old >x; q {arguments} -o x"));
        let written = fs::read_to_string(folder.path().join("x")).unwrap();
        assert_eq!((filed.code, filed.stderr, written), (piped.code, piped.stderr, piped.stdout));
    }
}

#[test]
fn a_run_with_nothing_to_print_leaves_the_file() {
    let folder = files();
    for (arguments, code) in [("count 12 --ledger N --shard 1/2", 0), ("solve 3", 1)] {
        for file in ["x", "new"] {
            assert_eq!(within(&folder, &format!("q {arguments} -o {file}")).code, code);
        }
        assert_eq!(within(&folder, "cat x; ls -A | grep -c '^new\\|queens-'").stdout, "old\n0\n");
    }
}

#[test]
fn a_descriptor_is_written_at_its_own_position() {
    let folder = files();
    let script = "{ echo first >&3; q count 8 -o /dev/fd/3; echo next >&3; } 3>log; cat log";
    assert_eq!(within(&folder, script).ok(), "first\n92\nnext\n");
    within(&folder, "q count 26 -o /dev/fd/3 3<x").fails(2, "cannot write /dev/fd/3");
}
