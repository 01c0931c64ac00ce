//! Counts that are killed, stopped, or out of disk space.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use super::Workdir;
use crate::support;

impl Workdir {
    fn spawn(&self, arguments: &str) -> Child {
        self.command(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    }

    fn bytes_recorded(&self) -> u64 {
        self.record_files("run").iter().flat_map(fs::metadata).map(|file| file.len()).sum()
    }

    /// Returns once the records in `run` have grown beyond `bytes`, or the count has ended.
    fn await_record(&self, bytes: u64, count: &mut Child) {
        while self.bytes_recorded() == bytes && count.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Whether SIGKILL found it still running.
fn kill(mut count: Child) -> bool {
    count.kill().unwrap();
    let status = count.wait().unwrap();
    assert!(status.success() || status.signal() == Some(9), "{status}");
    !status.success()
}

#[test]
fn fifty_kills_at_random_moments_leave_the_total_exact() {
    const COUNT: &str = "count 18 --ledger run --threads 2";
    let mut random = fastrand::Rng::with_seed(92);
    let mut kills = 0;
    // A fast machine may need more than one count for them all.
    while kills < 50 {
        let (workdir, mut done) = (Workdir::new(), 0);
        while kills < 50 {
            let (bytes, mut count) = (workdir.bytes_recorded(), workdir.spawn(COUNT));
            // However slow the machine, some runs must get as far as writing.
            if kills % 5 == 4 {
                workdir.await_record(bytes, &mut count);
            }
            let latest = 1 << random.u32(10..16);
            thread::sleep(Duration::from_micros(random.u64(..latest)));
            if !kill(count) {
                break;
            }
            kills += 1;
            if workdir.path("run/queens-ledger.txt").exists() {
                let before =
                    std::mem::replace(&mut done, workdir.status("run")["done"].as_u64().unwrap());
                assert!(done >= before);
            }
        }
        assert_eq!(workdir.queens(COUNT).ok(), "666090624\n");
    }
}

#[test]
fn a_kill_while_the_ledger_is_created_does_no_harm() {
    for delay in 0..20 {
        let workdir = Workdir::new();
        let mut count = workdir.spawn("count 10 --ledger run");
        while !workdir.path("run").exists() && count.try_wait().unwrap().is_none() {
            thread::yield_now();
        }
        thread::sleep(Duration::from_micros(10 * delay * delay));
        kill(count);
        assert_eq!(workdir.queens("count 10 --ledger run").ok(), "724\n");
    }
}

#[test]
fn sigterm_and_a_timeout_keep_what_was_finished() {
    let workdir = Workdir::new();
    let mut count = workdir.spawn("count 22 --ledger run --threads 1");
    workdir.await_record(0, &mut count);
    Command::new("sh").args(["-c", &format!("kill -TERM {}", count.id())]).status().unwrap();
    assert_eq!(count.wait().unwrap().code(), Some(143));
    workdir.queens("count 22 --ledger run --timeout 0.05").fails(3, "the same command resumes");
    assert_ne!(workdir.status("run")["done"], 0);
}

#[test]
fn a_failed_write_stops_the_run_and_spoils_nothing() {
    const COUNT: &str = "count 18 --place 1,2 --place 9,9 --place 14,6 --place 6,13";
    let workdir = Workdir::new();
    let total = workdir.queens(COUNT).ok();
    // No room for the header, and then room for a few records.
    for blocks in [0, 1] {
        let mut limited = Command::new("sh");
        let script = format!("ulimit -f {blocks} && exec \"$0\" {COUNT} --ledger run");
        limited.args(["-c", &script, env!("CARGO_BIN_EXE_queens")]).current_dir(workdir.path(""));
        support::run(limited, "").fails(2, "cannot write run/");
    }
    assert_ne!(workdir.status("run")["done"], 0);
    assert_eq!(workdir.queens(&format!("{COUNT} --ledger run")).ok(), total);
}
