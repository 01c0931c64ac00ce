//! `queens count --ledger DIR --shard I/K`.

use std::path::{Path, PathBuf};

use queens::device::{Hardware, Purpose};
use queens::ledger::{Ledger, LedgerError, Shard};
use queens::{BadValue, Problem};

use crate::device::Devices;
use crate::failure::Outcome;
use crate::options::positive;
use crate::run::Run;

#[derive(clap::Args)]
pub struct LedgerOptions {
    /// Record finished work in DIR, and resume from it
    #[arg(long, value_name = "DIR", conflicts_with = "algorithm")]
    ledger: Option<PathBuf>,
    /// Do only the I-th of K slices, from 1, and print no number
    #[arg(long, value_name = "I/K", requires = "ledger", value_parser = shard, allow_hyphen_values = true)]
    shard: Option<Shard>,
}

impl LedgerOptions {
    pub fn is_given(&self) -> bool {
        self.ledger.is_some()
    }

    pub fn folder(&self) -> Option<&Path> {
        self.ledger.as_deref()
    }

    /// Counts into the ledger if there is one, and `otherwise` if not. A shard has no number to give.
    pub fn count_or(
        &self,
        problem: &Problem,
        purpose: Purpose,
        devices: &Devices,
        run: &Run,
        otherwise: impl FnOnce() -> Outcome<u128>,
    ) -> Outcome<Option<u128>> {
        let Some(folder) = &self.ledger else { return otherwise().map(Some) };
        let mut ledger = Ledger::start(folder, problem, purpose)?;
        let (say, name, parts) = (run.language, folder.display(), ledger.parts());
        if ledger.done() > 0 {
            run.remark(&say.resuming(&name, ledger.done(), parts));
        }
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let counted =
            run.with_progress(|| ledger.count(shard, Hardware { devices, control: &run.control }));
        if let Err(LedgerError::Count(queens::Error::GaveUp(_)) | LedgerError::Io { .. }) = counted
        {
            run.remark(&say.records_are_kept(&name));
        }
        counted?;
        if self.shard.is_none() {
            return Ok(ledger.total()?);
        }
        run.remark(&match ledger.done() {
            _ if shard.range(parts).is_empty() => say.shard_is_empty(name, shard, parts),
            done if done == parts => say.shard_and_count_are_done(name, shard),
            done => say.shard_is_done(name, shard, done, parts),
        });
        Ok(None)
    }
}

fn shard(text: &str) -> Result<Shard, BadValue> {
    let parse = || {
        let (number, of) = text.split_once(['/', '／'])?;
        Shard::new(positive(number).ok()?, positive(of).ok()?)
    };
    parse().ok_or(BadValue::Shard)
}
