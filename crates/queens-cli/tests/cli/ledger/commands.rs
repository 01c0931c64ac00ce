//! What the commands print, and their exit codes.

use std::fs;

use serde_json::Value;

use super::Workdir;

#[test]
fn a_ledger_gives_what_a_plain_count_gives() {
    for problem in ["0", "1 --unique", "3", "14", "14 --unique", "13 --place 1,1 --block 2,5"] {
        let workdir = Workdir::new();
        let plain = workdir.queens(&format!("count {problem}")).ok();
        for _ in 0..2 {
            assert_eq!(workdir.queens(&format!("count {problem} --ledger run")).ok(), plain);
        }
        assert_eq!(workdir.status("run")["solutions"], plain.trim());
        assert!(workdir.queens("ledger status run").ok().ends_with(&format!("solutions: {plain}")));
    }
}

#[test]
fn shards_print_no_number_and_merge_to_the_total() {
    let workdir = Workdir::new();
    assert_eq!(workdir.queens("count 16 --ledger a --shard 1/2").ok(), "");
    let (half, text) = (workdir.status("a"), workdir.queens("ledger status a"));
    let parts = half["parts"].as_u64().unwrap();
    assert!(half["n"] == 16 && half["done"] == parts / 2 && half["solutions"].is_null(), "{half}");
    assert!(text.stdout.contains(&format!("missing:   {}-{}\n", parts / 2, parts - 1)), "{text:?}");

    for shard in ["2/3", "3/3"] {
        let document =
            workdir.queens(&format!("count 16 --ledger b --shard {shard} --format json"));
        assert_eq!(document.json().get("solutions"), Some(&Value::Null));
    }
    assert_eq!(workdir.status("a b")["solutions"], "14772512");
    assert_eq!(workdir.queens("ledger merge a b --into c --format json").json()["added"], parts);
    assert_eq!(workdir.queens("count 16 --ledger c --shard 1/1").ok(), "");
    assert_eq!(workdir.queens("count 16 --ledger c").ok(), "14772512\n");
}

#[test]
fn a_shard_without_a_part_says_so() {
    let workdir = Workdir::new();
    let ran = workdir.queens("count 8 --ledger run --shard 1/1000");
    let cause =
        format!("K exceeds the number of parts, which is {}", workdir.status("run")["parts"]);
    ran.fails(0, &cause);
    assert!(!ran.stderr.contains("is done"), "{ran:?}");
}

#[test]
fn errors_and_remarks_come_in_chinese() {
    let workdir = Workdir::new();
    let says = |arguments: &str, code, text: &str| {
        let ran = workdir.queens(&format!("{arguments} --lang zh"));
        assert!(ran.code == code && ran.stderr.contains(text), "{ran:?}");
    };
    says("count 16 --ledger run --shard 1/2", 0, "run：分片 1/2 已完成");
    says("count 16 --ledger run --shard 1/99999", 0, "K 超过了分块总数");
    says("count 16 --ledger run --shard 3/2", 2, "其中 I 在 1 到 K 之间");
    says("count 9 --place 1,1 --ledger run", 2, "它属于 n = 16，而不是 n = 9，带 1 个给定皇后");
    says("ledger status new", 2, "无法读取台账 new：没有这个文件或文件夹");
    says("ledger status .", 2, "这里没有台账");
    says("ledger audit run --host elsewhere", 2, "没有由主机 elsewhere 计数的分块");
    says("ledger repair run --host elsewhere", 0, "没有记录因 --host");
    says("slurm 16 --ledger run --jobs 9 --max-array-tasks 3", 0, "改用 --jobs 3");
    fs::write(workdir.path("run/bad.records"), "one\ntwo\n").unwrap();
    says("ledger status run", 2, "第 1 至 2 行：这不是一条记录\n可用 `queens ledger repair");
    fs::write(workdir.path("run/queens-ledger.txt"), "queens-ledger 1\n").unwrap();
    says("ledger status run", 2, "第 2 行：应为 `n` 及其值");
}

#[test]
fn mistakes_are_refused() {
    let workdir = Workdir::new();
    workdir.queens("count 8 --ledger run").ok();
    fs::write(workdir.path("file"), "").unwrap();
    for (arguments, cause) in [
        ("count 8 --shard 1/2", "--ledger"),
        ("count 8 --ledger new --shard 0/2", "from 1 to K"),
        ("count 8 --ledger new --shard 3/2", "from 1 to K"),
        ("count 8 --ledger new --algorithm bitmask", "--algorithm"),
        ("count 33 --ledger new", "limited to 32"),
        ("count 9 --ledger run", "n = 8, not n = 9"),
        ("count 8 --unique --ledger run", "another problem"),
        (
            "count 8 --ledger file",
            if cfg!(unix) { "cannot read file/queens-ledger.txt" } else { "file" },
        ),
        ("ledger status new", "cannot read the ledger new"),
        ("ledger repair .", "no ledger is here"),
        ("ledger audit run --parts 0", "1 or more"),
        ("ledger audit run --host elsewhere", "elsewhere"),
        ("slurm 9 --ledger run --jobs 2", "another problem"),
        ("slurm 9 --ledger new --jobs 0", "1 or more"),
    ] {
        workdir.queens(arguments).fails(2, cause);
    }
    assert!(!workdir.path("new").exists());
}

/// It follows the documented format, so it also checks that.
#[test]
fn a_wrong_record_with_a_valid_checksum_is_found_set_aside_and_redone() {
    let workdir = Workdir::new();
    workdir.queens("count 15 --ledger run --threads 1").ok();
    let sound = workdir.queens("ledger audit run --parts 1000 --seed 1");
    assert!(sound.stderr.contains("the audit will take about"), "{sound:?}");
    assert!(sound.ok().contains("no difference"));

    let header = fs::read_to_string(workdir.path("run/queens-ledger.txt")).unwrap();
    let file = workdir.record_files("run").remove(0);
    let records = fs::read_to_string(&file).unwrap();
    let wrong = "0 8 1000 faulty 0.1.0";
    let covered = format!("{}{wrong}", header.split_once("checksum").unwrap().0);
    let (checksum, rest) =
        (crc32fast::hash(covered.as_bytes()), records.split_once('\n').unwrap().1);
    fs::write(&file, format!("{wrong} {checksum:08x}\n{rest}")).unwrap();
    let status = workdir.queens("ledger status run");
    assert!(
        status.code == 2 && status.stdout.ends_with("solutions: not known yet\n"),
        "{status:?}"
    );
    assert!(status.stdout.contains("an audit got another sum for 1 part"), "{status:?}");

    let audit = workdir.queens("ledger audit run --parts 1000");
    assert!(
        audit.code == 2 && audit.stdout.contains("line 1: part 0 is 8 (host faulty)"),
        "{audit:?}"
    );
    workdir.queens("count 15 --ledger run").fails(2, "queens ledger repair");
    assert!(workdir.queens("ledger repair run").ok().contains("2 lines set aside"));
    assert_eq!(workdir.status("run")["missing"], serde_json::json!(["0"]));
    assert_eq!(workdir.queens("count 15 --ledger run").ok(), "2279184\n");
}
