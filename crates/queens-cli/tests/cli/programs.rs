//! `queens test`, on programs for bash.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use signal_hook::consts::SIGINT;

use crate::support::{Ran, command, command_under, queens, run};

/// In the script, `$0` is the binary.
fn with_script(mut test: Command, script: &str) -> Command {
    test.args(["--", "bash", "-c", script, env!("CARGO_BIN_EXE_queens")]);
    test
}

fn test(options: &str, script: &str) -> Ran {
    run(with_script(command(&format!("test {options}")), script), "")
}

fn report(options: &str, script: &str) -> Value {
    serde_json::from_str(&test(&format!("{options} --format json"), script).stdout).unwrap()
}

fn endings(report: &Value) -> Vec<&str> {
    report["runs"].as_array().unwrap().iter().map(|run| run["ending"].as_str().unwrap()).collect()
}

#[test]
fn the_size_comes_on_stdin_or_in_an_argument() {
    let printed = test(
        "1..6 --all --total",
        r#"printf 'Size: '; read n; "$0" list $n --numbered --format board; true"#,
    )
    .ok();
    assert!(printed.ends_with("every size passes, 6 in all\n"), "{printed}");
    let sheet = test("8,4 --total --format csv", r#""$0" count {n}"#).ok();
    assert!(sheet.lines().nth(1).unwrap().starts_with("4,valid,finished,"), "{sheet}");
}

#[test]
fn the_smallest_failing_size_is_shown_with_its_diagnosis() {
    let script = r#""$0" list {n} --limit 3"#;
    let report = report("4..7 --all", script);
    assert_eq!((&report["valid"], &report["smallest_failing"]), (&json!(false), &json!(5)));
    assert_eq!(report["diagnosis"][0]["pattern"], "stops-early");
    let ran = test("4", "echo 2 4 3 1");
    assert!(ran.code == 1 && ran.stdout.contains("  . . . Q\n  . . Q .\n"), "{ran:?}");
}

#[test]
fn each_way_to_fail_is_named() {
    let script = "echo 0; echo oops >&2; case {n} in 2) exit 3;; 3) kill -SEGV $$;; esac";
    assert_eq!(endings(&report("2,3", script)), ["exit-code", "crash"]);
    let ran = test("2,3", script);
    assert!(ran.code == 1 && ran.stdout.contains("SIGSEGV") && ran.stdout.contains("  oops"));
    assert_eq!(endings(&report("4,5 --timeout 0.1", "sleep 100")), ["timeout", "skipped"]);
    assert_eq!(test("4", "true").code, 1);
    assert!(test("8 --partial", "echo 1 5 8").ok().contains("valid so far"));
    assert_eq!(test("4", "echo 2 4 l 3").code, 2);
    queens("test 4 -- ./absent").fails(2, "absent");
}

#[test]
fn endless_output_ends_in_bounded_memory() {
    for script in ["tr '\\0' a </dev/zero", "yes >&2 & yes ''"] {
        let capped = command_under("-d 100000", "test 4 --timeout 250 --format json");
        let ran = run(with_script(capped, script), "");
        assert_eq!(
            endings(&serde_json::from_str(&ran.stdout).unwrap()),
            ["endless-output"],
            "{script}"
        );
    }
}

#[test]
fn nothing_that_the_program_started_outlives_the_test() {
    // The tests may themselves run with Ctrl-C ignored. A handler is not inherited.
    signal_hook::flag::register_conditional_default(SIGINT, Arc::new(true.into())).unwrap();
    let escape = if cfg!(target_os = "linux") { "setsid" } else { "" };
    for (options, last, is_interrupted) in
        [("--timeout 2", "wait", false), ("--timeout 200", "wait", true), ("", "exit", false)]
    {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(
            "sleep 200 & a=$!; {escape} sleep 200 & echo $a $! >new; mv new children; {last}"
        );
        let mut test = with_script(command(&format!("test 4 {options}")), &script);
        let mut test = test.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
        let children = folder.path().join("children");
        while !children.exists() && test.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(10));
        }
        let signal = |name, pid: &str| {
            let mut kill = Command::new("bash");
            kill.args(["-c", &format!("kill -{name} {pid}")]).output().unwrap().status.success()
        };
        assert!(!is_interrupted || signal("INT", &test.id().to_string()));
        let status = test.wait().unwrap();
        assert_eq!(
            status.signal().or(status.code()),
            Some(if is_interrupted { SIGINT } else { 1 })
        );
        let children = fs::read_to_string(children).unwrap();
        assert!(children.split_whitespace().all(|child| !signal("0", child)), "{options}");
    }
}
