//! Shards, several writers, merges, and ledgers that must not be mixed.

use std::collections::HashSet;
use std::sync::Barrier;
use std::thread;

use proptest::prelude::*;

use super::*;
use crate::ledger::appender::Appender;
use crate::ledger::queue::{OtherWriters, Queue};
use crate::testing::{all_solutions, problems, seeded};

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_small_problem_is_recorded_and_read_back(problem in problems(0..=8)) {
        let folder = tempdir().unwrap();
        let mut ledger = Ledger::start(&folder, &problem, false).unwrap();
        ledger.count(Shard::WHOLE, &Control::new()).unwrap();
        let read = Ledger::open([&folder]).unwrap();
        prop_assert_eq!(read.problem(), &problem);
        prop_assert_eq!(read.total().unwrap(), Some(all_solutions(&problem).len() as u128));
    }

    #[test]
    fn shards_cover_each_part_once(parts in 1..500u64, of in 1..700u64) {
        let covered = (1..=of).flat_map(|number| Shard::new(number, of).unwrap().range(parts));
        prop_assert!(covered.eq(0..parts));
        prop_assert_eq!(Shard::new(u64::MAX, u64::MAX).unwrap().range(parts), parts - 1..parts);
    }
}

#[test]
fn shards_of_different_cuts_create_and_fill_one_folder_at_once() {
    let shards = [(1, 2), (2, 3), (1, 4), (3, 3), (4, 7), (5, 5)];
    for _ in 0..5 {
        let (parent, gate) = (tempdir().unwrap(), &Barrier::new(shards.len()));
        let folder = &parent.path().join("new/ledger");
        thread::scope(|scope| {
            for (number, of) in shards {
                scope.spawn(move || (gate.wait(), count_shard(folder, number, of).unwrap()));
            }
        });
        assert_eq!(Ledger::open([folder]).unwrap().total().unwrap(), Some(*TOTAL));
    }
}

#[test]
fn of_problems_that_race_for_a_folder_one_wins() {
    for _ in 0..10 {
        let (folder, gate) = (&tempdir().unwrap(), &Barrier::new(4));
        let start = |n| (gate.wait(), Ledger::start(folder, &Problem::new(n).unwrap(), false)).1;
        let started = thread::scope(|scope| {
            [5, 6, 7, 8].map(|n| scope.spawn(move || start(n))).map(|racer| racer.join().unwrap())
        });
        assert_eq!(started.iter().flatten().count(), 1);
    }
}

#[test]
fn a_run_skips_what_others_record() {
    let folder = tempdir().unwrap();
    let ledger = Ledger::start(&folder, &PROBLEM, false).unwrap();
    let mut others = OtherWriters::new(&ledger.folders, ledger.codec, &ledger.table.files);
    let mut look = || {
        let mut seen = HashSet::new();
        others.scan(Path::new(""), |part| seen.extend([part]));
        seen
    };
    let other = Appender::create(folder.path(), "other", folder::FileKind::Records).unwrap();
    let lines = forged(&ledger, 3, 0, "other") + &forged(&ledger, 4, 0, "other");
    let (early, late) = lines.split_at(lines.len() - 10);
    other.append(early);
    assert_eq!(look(), HashSet::from([3]));
    assert_eq!(look(), HashSet::new());
    other.append(late);

    let queue = Queue::new((0..20).collect());
    assert_eq!((queue.take(), queue.drop_finished(&look())), (Some(0), 2));
    let mut rest: Vec<u64> = std::iter::from_fn(|| queue.take()).collect();
    assert!(!rest.is_sorted());
    rest.sort_unstable();
    assert!(rest.into_iter().eq((1..3).chain(5..20)));
}

#[test]
fn a_writer_whose_file_is_set_aside_starts_another() {
    let folder = tempdir().unwrap();
    let ledger = Ledger::start(&folder, &PROBLEM, false).unwrap();
    let appender = Appender::create(folder.path(), "host", folder::FileKind::Records).unwrap();
    appender.append(&(forged(&ledger, 0, 0, "host") + "damage\n"));
    repair([&folder], &Suspects::default()).unwrap();
    appender.replace_if_gone();
    appender.append(&forged(&ledger, 1, 0, "host"));
    appender.close().unwrap();
    assert_eq!(Ledger::open([&folder]).unwrap().done(), 2);
}

#[test]
fn another_problem_is_refused_and_so_are_its_records() {
    let (folder, _, file) = complete();
    let mut other = PROBLEM.clone();
    other.block(Square::new(0, 0)).unwrap();
    let before = contents(&folder);
    assert_refused(Ledger::start(&folder, &other, false), "another problem");
    assert_eq!(contents(&folder), before);

    let elsewhere = tempdir().unwrap();
    let ledger = Ledger::start(&elsewhere, &other, false).unwrap();
    assert_refused(Ledger::open([&folder, &elsewhere]), "another problem");
    assert_refused(ledger.merge_into(&folder), "another problem");
    fs::copy(file, elsewhere.path().join("copied.records")).unwrap();
    assert_refused(Ledger::open([&elsewhere]), "from another ledger");

    fs::remove_file(folder.path().join(HEADER)).unwrap();
    assert_refused(Ledger::start(&folder, &other, false), "another problem");
    assert_eq!(resume(&folder).unwrap(), Some(*TOTAL));
    assert_eq!(contents(&folder), before);
}

#[test]
fn other_things_in_the_folder_are_left_alone() {
    let folder = tempdir().unwrap();
    for name in ["slurm-1_1.out", "._host.records", ".queens-draft"] {
        fs::write(folder.path().join(name), "not a record\n").unwrap();
    }
    fs::create_dir(folder.path().join("old.records")).unwrap();
    let before = contents(&folder);
    assert_refused(repair([&folder], &Suspects::default()), "no ledger is here");
    assert_eq!(resume(&folder).unwrap(), Some(*TOTAL));
    assert_eq!(repair([&folder], &Suspects::default()).unwrap(), Repair::default());
    assert!(before.iter().all(|(path, bytes)| fs::read(path).unwrap() == *bytes));
}

#[test]
fn a_merge_adds_each_part_once_and_only_reads_its_sources() {
    let [first, second, target] = [(); 3].map(|()| tempdir().unwrap());
    count_shard(&first, 1, 2).unwrap();
    for number in [2, 3] {
        count_shard(&second, number, 3).unwrap();
    }
    let before = [&first, &second].map(contents);
    let both = Ledger::open([&first, &second, &first]).unwrap();
    assert_eq!(both.merge_into(&target).unwrap(), both.parts());
    let merged = contents(&target);
    assert_eq!(both.merge_into(&target).unwrap(), 0);
    assert_eq!((contents(&target), [&first, &second].map(contents)), (merged, before));
    assert_eq!(Ledger::open([&target]).unwrap().total().unwrap(), Some(*TOTAL));
}

#[test]
fn ledgers_that_disagree_are_not_merged_until_both_are_repaired() {
    let ((good, ..), (bad, ledger, file)) = (complete(), complete());
    falsify(&ledger, &file, 4);
    let before = contents(&good);
    assert_refused(Ledger::open([&bad]).unwrap().merge_into(&good), "disagree");
    assert_eq!(contents(&good), before);
    assert_eq!(repair([&good, &bad], &Suspects::default()).unwrap().lines, 2);
    assert_eq!(Ledger::open([&bad]).unwrap().merge_into(&good).unwrap(), 0);
    assert_eq!(resume(&good).unwrap(), Some(*TOTAL));
}
