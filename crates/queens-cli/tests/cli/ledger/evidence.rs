//! Audits on record, second runs and second schemes, as the commands report them.

use std::fs;

use serde_json::json;

use super::Workdir;

#[test]
fn status_says_what_is_confirmed_and_what_that_proves() {
    let workdir = Workdir::new();
    workdir.queens("count 16 --ledger run").ok();
    let before = workdir.queens("ledger status run").ok();
    assert!(before.contains("no recorded part has been audited\nunaudited: "), "{before}");

    workdir.queens("ledger audit run --parts 3").ok();
    workdir.queens("count 16 --ledger second --shard 1/2").ok();
    workdir.queens("ledger merge run --into merged").ok();
    let numbers = |ledgers| {
        let status = workdir.status(ledgers);
        json!([status["parts"], status["audited"], status["counted_twice"], status["unaudited"]])
    };
    assert_eq!(numbers("run merged"), json!([50, 3, 0, []]));
    assert_eq!(numbers("run second"), json!([50, 3, 25, []]));
    let text = workdir.queens("ledger status merged").ok();
    let sentence = "the 3 audits drawn at random would have found one with at least 6% probability";
    assert!(text.contains(sentence) && !text.contains("unaudited"), "{text}");

    fs::write(workdir.path("run/bad.audits"), "no audit\n").unwrap();
    let ran = workdir.queens("ledger status run");
    assert!(ran.stderr.contains("bad.audits: line 1"), "{ran:?}");
    assert!(ran.ok().ends_with("solutions: 14772512\n"));
    assert!(workdir.queens("ledger repair run").ok().contains("1 line of audit files set aside"));
    workdir.queens("ledger status run -o run/new.audits").fails(2, "run/new.audits");
}

#[test]
fn a_killed_audit_keeps_what_it_had_finished_and_claims_no_more() {
    let workdir = Workdir::new();
    workdir.queens("count 17 --ledger run").ok();
    let mut audit = workdir.command("ledger audit run --parts 100 --threads 1 -q").spawn().unwrap();
    let lines = || {
        let paths = fs::read_dir(workdir.path("run")).unwrap().map(|entry| entry.unwrap().path());
        let audits = paths.filter(|path| path.extension().is_some_and(|end| end == "audits"));
        audits.map(|path| fs::read_to_string(path).unwrap().lines().count()).sum::<usize>()
    };
    while lines() == 0 {
        assert!(audit.try_wait().unwrap().is_none() || lines() > 0, "nothing was recorded");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    audit.kill().and_then(|()| audit.wait()).unwrap();
    let status = workdir.status("run");
    assert!(status["audited"] == lines() && status["solutions"] == "95815104", "{status}");
}

#[test]
fn a_named_scheme_counts_with_or_without_a_ledger() {
    let workdir = Workdir::new();
    for scheme in ["row-pairs-1", "colour-split-1", "colour-split-2", "fewest-first-1"] {
        assert_eq!(workdir.queens(&format!("count 12 --unique --scheme {scheme}")).ok(), "1787\n");
        let count = format!("count 13 --scheme {scheme} --ledger {scheme}");
        assert_eq!(workdir.queens(&count).ok(), "73712\n");
        assert_eq!(workdir.status(scheme)["scheme"], scheme);
    }
    let search = workdir.queens("count 9 --scheme fewest-first-1 --format json").json();
    assert_eq!(search["method"], "fewest-first search");
    assert_eq!(search["scheme"], "fewest-first-1");
    let script = workdir.queens("slurm 13 --scheme row-pairs-1 --ledger new --jobs 2").ok();
    assert!(script.contains(" --scheme row-pairs-1 "), "{script}");

    fs::remove_file(workdir.path("fewest-first-1/queens-ledger.txt")).unwrap();
    for (arguments, cause) in [
        ("count 13 --scheme rows", "row-pairs-1, colour-split-1, colour-split-2, fewest-first-1"),
        ("count 13 --scheme colour-split-1 --ledger new", "another counting scheme: row-pairs-1"),
        ("slurm 13 --scheme colour-split-1 --ledger new --jobs 1", "another counting scheme"),
        ("count 13 --scheme row-pairs-1 --ledger fewest-first-1", "another problem or scheme"),
        ("count 13 --scheme row-pairs-1 --algorithm bitmask", "cannot be used with"),
        ("count 33 --unique --scheme fewest-first-1 --ledger none", "limited to 32"),
        ("count 40 --place 1,1 --scheme row-pairs-1 --ledger none", "larger than n = 32"),
        ("slurm 13 --scheme fewest-first-1 --gpus 1 --ledger none --jobs 1", "on the processor"),
    ] {
        workdir.queens(arguments).fails(2, cause);
    }
    assert!(!workdir.path("none").exists());
}

#[test]
fn a_count_of_classes_gives_the_solutions_that_each_rotation_fixes() {
    let workdir = Workdir::new();
    for (arguments, expected) in [
        ("1", json!(["1", "1", "1"])),
        ("12", json!(["1787", "80", "8"])),
        ("16 --ledger run --shard 1/2", json!([null, null, null])),
        ("16 --ledger run", json!(["1846955", "3000", "64"])),
    ] {
        let count = workdir.queens(&format!("count {arguments} --unique --format json")).json();
        assert_eq!(
            json!([count["solutions"], count["half_turn"], count["quarter_turn"]]),
            expected
        );
    }
    assert!(workdir.queens("count 12 --format json").json().get("half_turn").is_none());
}
