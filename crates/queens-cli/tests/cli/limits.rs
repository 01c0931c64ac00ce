//! With 1 GB of memory, whatever is too large or makes no sense gets a clear refusal.

use crate::support::{Ran, command_under, run};

fn capped(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run(command_under("-v 1000000", arguments), input)
}

#[track_caller]
fn assert_refused_briefly(ran: &Ran, cause: &str) {
    ran.fails(2, cause);
    assert!(ran.stderr.len() < 400, "{ran:?}");
}

#[test]
fn each_limit_is_named() {
    for (arguments, limit) in [
        ("count 33", 32),
        ("estimate 1001", 1000),
        ("estimate 4..1000000000 --place 1,1", 1000),
        ("count 4..1000000000", 32),
        ("puzzle 1000000000 --format columns", 1000),
        ("count 1000000000 --unique", 32),
        ("count 66 --place 1,1", 64),
        ("count 1000000000 --place 1,1", 64),
        ("count 65 --algorithm bitmask", 64),
        ("list 65", 64),
        ("list 1000000000 --unique", 64),
        ("solve 65 --first", 64),
        ("solve 1000000000 --first", 64),
        ("trace 65", 64),
        ("trace 1000000000 --format svg", 64),
        ("compare 65", 64),
        ("compare 1000000000 --first", 64),
        ("solve 1000000001", 1_000_000_000),
        ("solve 1000000001 --random", 1_000_000_000),
        ("check --size 1000000001", 1_000_000_000),
        ("solve 10000001 --place 1,1", 10_000_000),
        ("solve 1000000000 --block 1,1 --random", 10_000_000),
        ("solve 10001 --format board", 10_000),
        ("solve 1000000000 --format leetcode", 10_000),
        ("solve 1001 --format svg", 1000),
        ("solve 27 --format squares", 26),
        ("cnf 1000000000", 2000),
    ] {
        assert_refused_briefly(&capped(arguments, "1"), &format!("limited to {limit},"));
    }
}

#[test]
fn work_that_needs_more_memory_says_so() {
    assert_refused_briefly(&capped("solve 1000000000 --random", ""), "not enough memory");
    assert_refused_briefly(
        &capped("check --partial --size 1000000000", "1 3"),
        "not enough memory",
    );
}

#[test]
fn a_failed_allocation_gets_a_message_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    std::fs::write(&file, "old").unwrap();
    let writing = |cap, n| {
        let mut command = command_under(cap, &format!("count {n} -q --timeout 20 -o"));
        command.arg(&file);
        let ran = run(command, "");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        (ran, std::fs::read_to_string(&file).unwrap())
    };
    for cap in ["-v 60000", "-d 10000"] {
        let (ran, content) = writing(cap, 28);
        ran.fails(2, "memory");
        assert_eq!(content, "old");
    }
    let (ran, content) = writing("-v 1000000", 8);
    assert_eq!((ran.ok(), content), (String::new(), "92\n".to_owned()));
}

#[test]
fn more_threads_than_the_memory_holds_are_not_started() {
    let ran = capped("count 15 --threads 4096", "");
    assert!(ran.stderr.contains("lowers the threads to 5"), "{ran:?}");
    assert_eq!(ran.ok(), "2279184\n");
    capped("count 32 --threads 64 --timeout 1", "").fails(3, "timed out");
}

#[test]
fn a_number_of_5000_digits() {
    let number = "9".repeat(5000);
    for arguments in ["", "count", "list 8 --limit", "solve 8 --random --seed"] {
        assert_refused_briefly(&capped(&format!("{arguments} {number}"), ""), "too large");
    }
    assert_refused_briefly(&capped("count", &number), "too large");
    assert_refused_briefly(&capped("check", format!("1 {number} 2")), "line 1");
}

#[test]
fn files_that_are_no_boards() {
    let binary: Vec<u8> = (0..=255).cycle().take(1 << 16).collect();
    let inputs = [
        (binary, "binary data"),
        ("[".repeat(1_000_000).into(), "too long"),
        (r#"{"a":"#.repeat(200_000).into(), "too long"),
        (format!("n = 8\ninit = {}", "[".repeat(1_000_000)).into(), "too long"),
        ("letting n = 99999999999\nletting init = [[0,0]]".into(), "too large"),
        (r#"{"n":1000000000,"base":1,"solutions":[[1,3,5,7]]}"#.into(), "is limited to"),
        ("999999999Q/Q".into(), "this FEN has 2 rows"),
    ];
    for arguments in ["check", "solve --board -", "count --board -"] {
        for (input, cause) in &inputs {
            assert_refused_briefly(&capped(arguments, input), cause);
        }
    }
    assert_refused_briefly(&capped("check /dev/zero", ""), "/dev/zero");
    assert_refused_briefly(&capped("solve --board -", "n = 1000000000\ninit = [[0,0]]"), "limited");
}
