//! Evidence never claims more than is true.

use super::*;
use crate::ledger::evidence::detection;
use crate::ledger::folder::{FileKind, files};

fn open(folders: &[&TempDir]) -> Ledger {
    Ledger::open(folders).unwrap()
}

fn audit(folder: &TempDir, parts: u64, seed: u64, host: Option<&str>) -> Audit {
    open(&[folder]).audit(parts, seed, host, &Control::new().with_threads(1)).unwrap()
}

/// The parts that are audited, and those of them that form a random sample.
fn audited(folders: &[&TempDir]) -> (u64, u64) {
    let evidence = open(folders).evidence();
    (evidence.audited, evidence.sampled)
}

fn twice(folders: &[&TempDir]) -> u64 {
    open(folders).evidence().counted_twice
}

fn copy_of(folder: &TempDir) -> TempDir {
    let copy = tempdir().unwrap();
    for (path, bytes) in contents(folder) {
        fs::write(copy.path().join(path.file_name().unwrap()), bytes).unwrap();
    }
    copy
}

fn merged(folders: &[&TempDir]) -> TempDir {
    let target = tempdir().unwrap();
    open(folders).merge_into(&target).unwrap();
    target
}

fn audit_file(folder: &TempDir) -> PathBuf {
    files(folder.path(), FileKind::Audits).unwrap().remove(0)
}

/// A ledger whose one file has this name, and these records in place of the real ones.
fn rewritten(ledger: &Ledger, name: &str, change: impl Fn(Record) -> Option<Record>) -> TempDir {
    let folder = tempdir().unwrap();
    identity::write_header(folder.path(), &ledger.header).unwrap();
    let lines = ledger.table.records().filter_map(change).map(|record| ledger.codec.line(record));
    fs::write(folder.path().join(name), String::from_iter(lines)).unwrap();
    folder
}

/// Part 0 is from the host `small`, and the rest from `large`.
fn two_hosts() -> TempDir {
    rewritten(&complete().1, "all.records", |record| {
        Some(Record { host: if record.part == 0 { "small" } else { "large" }, ..record })
    })
}

#[test]
fn later_audits_take_other_parts_and_copies_add_nothing() {
    let (folder, ledger, _) = complete();
    let twin = copy_of(&folder);
    audit(&folder, 3, 7, None);
    audit(&twin, 3, 7, None);
    assert_eq!(audited(&[&folder, &twin, &copy_of(&folder)]), (3, 3));
    audit(&folder, 3, 7, None);
    audit(&folder, 2, 8, None);
    let target = merged(&[&folder, &twin]);
    assert_eq!([audited(&[&target]), audited(&[&target, &folder])], [(8, 8); 2]);
    assert_eq!(twice(&[&target, &folder, &twin]), 0);
    let before = contents(&target);
    open(&[&folder]).merge_into(&target).unwrap();
    assert_eq!(contents(&target), before);

    for _ in 0..2 {
        assert_eq!(audit(&folder, u64::MAX, 7, None).parts, ledger.parts());
        assert_eq!(audited(&[&folder]).0, ledger.parts());
    }
}

#[test]
fn an_audit_of_one_host_is_no_sample_and_the_other_host_is_named() {
    let folder = two_hosts();
    audit(&folder, 5, 1, Some("large"));
    let evidence = open(&[&folder]).evidence();
    assert_eq!((evidence.audited, evidence.sampled, evidence.detection), (5, 0, 0.0));
    assert!(matches!(&evidence.never_audited[..], [(host, _)] if host == "small"));
    audit(&folder, 1, 1, None);
    assert_eq!(audited(&[&folder]), (6, 0));
    assert_eq!(open(&[&folder]).evidence().never_audited, []);
}

#[test]
fn a_sample_says_nothing_of_parts_that_came_later() {
    let folder = tempdir().unwrap();
    count_shard(&folder, 1, 2).unwrap();
    audit(&folder, 6, 1, None);
    assert_eq!(audited(&[&folder]), (6, 6));
    resume(&folder).unwrap();
    assert_eq!(audited(&[&folder]), (6, 0));
    audit(&folder, 4, 1, None);
    assert_eq!(audited(&[&folder]), (10, 4));
}

/// One wrong part is at least 1% of this ledger. Wherever it is, the claim must hold.
#[test]
fn every_part_is_drawn_as_often_as_the_sentence_claims() {
    const SEEDS: u64 = 4000;
    let folder = two_hosts();
    audit(&folder, 3, 0, Some("large"));
    let ledger = open(&[&folder]);
    let (mut drawn, mut claimed) = (vec![0.0; ledger.parts() as usize], 0.0);
    for seed in 0..SEEDS {
        let sample = sample::draw(&ledger.table, 6, seed, None);
        assert!(sample.len() == 6 && sample.iter().any(|draw| draw.part == 0));
        let random = Vec::from_iter(sample.iter().filter(|draw| draw.pool.is_some()));
        random.iter().for_each(|draw| drawn[draw.part as usize] += 1.0);
        claimed += detection(ledger.parts(), random.len() as u64);
    }
    let audited = ledger.table.audited();
    for (part, times) in (0..).zip(drawn) {
        assert!(audited.contains(&part) || times > 0.8 * claimed, "{part}: {times}, {claimed}");
    }
    let chances = [(1_000_000, 298), (1_000_000, 299), (100, 3), (150, 149), (0, 0)]
        .map(|(parts, draws)| (detection(parts, draws) * 1e4).round());
    assert_eq!(chances, [9500.0, 9505.0, 300.0, 10_000.0, 0.0]);
}

#[test]
fn a_gap_in_an_audit_ends_its_sample_and_damage_costs_no_count() {
    let (folder, ..) = complete();
    audit(&folder, 6, 1, None);
    let (file, codec) = (audit_file(&folder), open(&[&folder]).codec);
    let text = fs::read_to_string(&file).unwrap();
    let third = text.split_inclusive('\n').nth(2).unwrap();
    let off_the_ledger = codec.with_checksum("99999 0 0 host build agreed 1 -");
    for (harmed, expected, faults) in [
        (text[..text.len() - 4].to_owned(), (5, 5), 0),
        (text.replace(third, ""), (5, 2), 0),
        (text.replace(third, &third.replace("agreed", "agreer")), (5, 2), 1),
        (text.replace(third, &off_the_ledger), (5, 2), 1),
        (text.repeat(2), (6, 6), 0),
        ("\0\u{1}\n".repeat(9), (0, 0), 1),
    ] {
        let copy = copy_of(&folder);
        fs::write(audit_file(&copy), harmed).unwrap();
        assert_eq!(open(&[&copy]).evidence().damage.faults.len(), faults);
        assert_eq!([audited(&[&copy]), audited(&[&merged(&[&copy])])], [expected; 2]);
        let repair = repair([&copy], &Suspects::default()).unwrap();
        assert_eq!((repair.lines, repair.files.len(), audited(&[&copy])), (0, faults, expected));
        assert_eq!(open(&[&copy]).evidence().damage, Damage::default());
        assert_eq!(open(&[&copy]).total().unwrap(), Some(*TOTAL));
    }
}

#[test]
fn a_disputed_part_is_confirmed_only_when_it_is_counted_to_the_sum_of_the_audit() {
    let (folder, ledger, file) = complete();
    falsify(&ledger, &file, 5);
    let wrong = fs::read(&file).unwrap();
    audit(&folder, 4, 1, None);
    assert_refused(Ledger::open([&folder]), "records disagree");

    // The audit's own record is no second opinion.
    let alone = copy_of(&folder);
    fs::remove_file(alone.path().join(file.file_name().unwrap())).unwrap();
    assert_eq!((open(&[&alone]).done(), audited(&[&alone])), (1, (0, 0)));

    repair([&folder], &Suspects::default()).unwrap();
    assert!(!open(&[&folder]).table.audited().contains(&5));
    // A fault that repeats itself does not outvote the audit.
    fs::write(&file, wrong).unwrap();
    assert_refused(resume(&folder), "repair with --part 5");
    assert_refused(open(&[&folder]).merge_into(tempdir().unwrap()), "repair with --part 5");
    let evidence = open(&[&folder]).evidence();
    assert_eq!((evidence.audited, evidence.sampled, evidence.disputed), (3, 0, 1));
    repair([&folder], &Suspects::default()).unwrap();
    assert_eq!(resume(&folder).unwrap(), Some(*TOTAL));
    let evidence = open(&[&folder]).evidence();
    assert_eq!((evidence.audited, evidence.sampled, evidence.differed), (4, 0, 1));
}

#[test]
fn the_audits_of_a_suspect_are_set_aside_for_good() {
    let folder = two_hosts();
    audit(&folder, 4, 1, None);
    let (source, auditor) = (copy_of(&folder), record::host_name());
    let suspects = Suspects { hosts: vec![auditor], ..Suspects::default() };
    assert_eq!(repair([&folder], &suspects).unwrap().audit_lines, 4);
    open(&[&source]).merge_into(&folder).unwrap();
    assert_eq!((audited(&[&folder]), open(&[&folder]).total().unwrap()), ((0, 0), Some(*TOTAL)));
}

#[test]
fn only_a_separate_run_counts_a_part_twice() {
    let (_folder, ledger, _) = complete();
    let half = ledger.parts() / 2;
    let first = rewritten(&ledger, "h-00000000000000aa.records", |record| {
        Some(Record { host: "h", microseconds: 10, ..record })
    });
    // Two of its parts take the same time as in the first run.
    let second = rewritten(&ledger, "h-00000000000000bb.records", |record| {
        let microseconds = if record.part < 2 { 10 } else { 20 };
        (record.part < half).then_some(Record { host: "h", microseconds, ..record })
    });
    let (both, alone, renamed) = (merged(&[&first, &second]), merged(&[&first]), copy_of(&first));
    let name = renamed.path().join("h-00000000000000cc.records");
    fs::rename(record_files(renamed.path()).unwrap().remove(0), name).unwrap();
    assert_eq!([twice(&[&first, &second]), twice(&[&both]), twice(&[&second, &both])], [half; 3]);
    assert_eq!(twice(&[&first, &copy_of(&first), &alone, &renamed]), 0);

    // A repair copies records too.
    let repaired = copy_of(&first);
    repair([&repaired], &Suspects { parts: vec![0], ..Suspects::default() }).unwrap();
    assert_eq!(twice(&[&first, &repaired]), 0);
    resume(&repaired).unwrap();
    assert_eq!(twice(&[&first, &repaired]), 1);
}
