//! What the commands print, and their exit codes.

use std::fs;

use serde_json::Value;

use super::Desk;

#[test]
fn a_ledger_gives_what_a_plain_count_gives() {
    for problem in ["0", "1 --unique", "3", "14", "14 --unique", "13 --place 1,1 --block 2,5"] {
        let desk = Desk::new();
        let plain = desk.queens(&format!("count {problem}")).ok();
        for _ in 0..2 {
            assert_eq!(desk.queens(&format!("count {problem} --ledger run")).ok(), plain);
        }
        assert_eq!(desk.status("run")["solutions"], plain.trim());
        assert!(desk.queens("ledger status run").ok().ends_with(&format!("solutions: {plain}")));
    }
}

#[test]
fn shards_print_no_number_and_merge_to_the_total() {
    let desk = Desk::new();
    assert_eq!(desk.queens("count 16 --ledger a --shard 1/2").ok(), "");
    let (half, text) = (desk.status("a"), desk.queens("ledger status a"));
    let parts = half["parts"].as_u64().unwrap();
    assert!(half["n"] == 16 && half["done"] == parts / 2 && half["solutions"].is_null(), "{half}");
    assert!(text.stdout.contains(&format!("missing:   {}-{}\n", parts / 2, parts - 1)), "{text:?}");

    for shard in ["2/3", "3/3"] {
        let document = desk.queens(&format!("count 16 --ledger b --shard {shard} --format json"));
        assert_eq!(document.json().get("solutions"), Some(&Value::Null));
    }
    assert_eq!(desk.status("a b")["solutions"], "14772512");
    assert_eq!(desk.queens("ledger merge a b --into c --format json").json()["added"], parts);
    assert_eq!(desk.queens("count 16 --ledger c --shard 1/1").ok(), "");
    assert_eq!(desk.queens("count 16 --ledger c").ok(), "14772512\n");
}

#[test]
fn mistakes_are_refused() {
    let desk = Desk::new();
    desk.queens("count 8 --ledger run").ok();
    fs::write(desk.path("file"), "").unwrap();
    for (arguments, cause) in [
        ("count 8 --shard 1/2", "--ledger"),
        ("count 8 --ledger new --shard 0/2", "from 1 to K"),
        ("count 8 --ledger new --shard 3/2", "from 1 to K"),
        ("count 8 --ledger new --algorithm bitmask", "--algorithm"),
        ("count 33 --ledger new", "limited to 32"),
        ("count 9 --ledger run", "n = 8, not n = 9"),
        ("count 8 --unique --ledger run", "another problem"),
        ("count 8 --ledger file", "file"),
        ("ledger status new", "cannot read the ledger new"),
        ("ledger repair .", "no ledger is here"),
        ("ledger audit run --parts 0", "1 or more"),
        ("ledger audit run --host elsewhere", "elsewhere"),
        ("slurm 9 --ledger run --jobs 2", "another problem"),
        ("slurm 9 --ledger new --jobs 0", "1 or more"),
    ] {
        desk.queens(arguments).fails(2, cause);
    }
    assert!(!desk.path("new").exists());
}

/// It follows the documented format, so it also checks that.
#[test]
fn a_wrong_record_with_a_valid_checksum_is_found_set_aside_and_redone() {
    let desk = Desk::new();
    desk.queens("count 15 --ledger run --threads 1").ok();
    let sound = desk.queens("ledger audit run --parts 1000 --seed 1");
    assert!(sound.stderr.contains("the audit will take about"), "{sound:?}");
    assert!(sound.ok().contains("no difference"));

    let header = fs::read_to_string(desk.path("run/queens-ledger.txt")).unwrap();
    let file = desk.record_files("run").remove(0);
    let records = fs::read_to_string(&file).unwrap();
    let wrong = "0 8 1000 faulty 0.1.0";
    let covered = format!("{}{wrong}", header.split_once("checksum").unwrap().0);
    let (checksum, rest) =
        (crc32fast::hash(covered.as_bytes()), records.split_once('\n').unwrap().1);
    fs::write(&file, format!("{wrong} {checksum:08x}\n{rest}")).unwrap();
    let status = desk.queens("ledger status run");
    assert!(status.code == 2 && status.stderr.contains("the published count"), "{status:?}");

    let audit = desk.queens("ledger audit run --parts 1000");
    assert!(
        audit.code == 2 && audit.stdout.contains("line 1: part 0 is 8 (host faulty)"),
        "{audit:?}"
    );
    desk.queens("count 15 --ledger run").fails(2, "queens ledger repair");
    assert!(desk.queens("ledger repair run").ok().contains("2 lines set aside"));
    assert_eq!(desk.status("run")["missing"], serde_json::json!(["0"]));
    assert_eq!(desk.queens("count 15 --ledger run").ok(), "2279184\n");
}
