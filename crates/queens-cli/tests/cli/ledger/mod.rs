//! Long counts: `count --ledger`, `ledger` and `slurm`.

mod commands;
mod evidence;
mod samples;
#[cfg(unix)]
mod slurm;
#[cfg(unix)]
mod stopping;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{self, Ran};

/// A folder to run commands in.
struct Workdir(TempDir);

impl Workdir {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = support::command(arguments);
        command.current_dir(&self.0);
        command
    }

    fn queens(&self, arguments: &str) -> Ran {
        support::run(self.command(arguments), "")
    }

    /// The status of sound ledgers, whose exit code must tell whether they are complete.
    #[track_caller]
    fn status(&self, ledgers: &str) -> Value {
        let ran = self.queens(&format!("ledger status {ledgers} --format json"));
        let status: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        assert_eq!(ran.code, if status["complete"] == true { 0 } else { 3 }, "{ran:?}");
        status
    }

    fn record_files(&self, ledger: &str) -> Vec<PathBuf> {
        let paths = fs::read_dir(self.path(ledger)).into_iter().flatten().flatten();
        let paths = paths.map(|entry| entry.path());
        paths.filter(|path| path.extension().is_some_and(|end| end == "records")).collect()
    }
}
