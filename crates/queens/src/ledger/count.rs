//! Counting the missing parts into a ledger.

use std::collections::HashSet;
use std::io;
use std::thread;
use std::time::{Duration, Instant};

use super::appender::Appender;
use super::error::{Result, cannot};
use super::folder::FileKind;
use super::queue::{OtherWriters, Queue};
use super::record::{Author, host_name};
use super::table::RecordTable;
use super::{Ledger, Shard};
use crate::Ticker;
use crate::count::device::Hardware;
use crate::count::{Worker, on_workers};
use crate::messages::{Action, IoCause};

const SYNC_EVERY: Duration = Duration::from_secs(2);
/// The pause between scans of the others' files, for each file. It keeps the load on a shared file
/// system in proportion to the number of processes, and not to its square.
const PAUSE_FOR_A_FILE: Duration = Duration::from_millis(250);
/// Parts that were counted go missing when a repair sets them aside, but not again and again.
const MOST_ROUNDS: usize = 10;

impl Ledger {
    /// Counts the parts of `shard` that are missing, and records each in the first folder.
    ///
    /// Any number of processes may do this at once. What was finished stays recorded if the work
    /// is stopped; open the ledger again to see it.
    /// `control` is a reference to a [`Control`](crate::Control).
    pub fn count<'a>(&mut self, shard: Shard, control: impl Into<Hardware<'a>>) -> Result<()> {
        let hardware @ Hardware { control, .. } = control.into();
        control.begin(self.job.method(), 0);
        if self.missing(shard).next().is_some() {
            self.job.check_backend_if_long(control)?;
        }
        for _ in 0..MOST_ROUNDS {
            let missing: Vec<u64> = self.missing(shard).collect();
            if missing.is_empty() {
                return Ok(());
            }
            self.count_parts(&missing, hardware)?;
            // The total comes from the disk, so it covers the other processes and any new damage.
            self.table = RecordTable::read_sound(&self.folders, self.codec)?;
        }
        Err(cannot(Action::Write, &self.folders[0])(io::Error::other(IoCause::VanishingRecords)))
    }

    fn count_parts(&self, parts: &[u64], Hardware { devices, control }: Hardware) -> Result<()> {
        let host = host_name();
        let appender = Appender::create(&self.folders[0], &host, FileKind::Records)?;
        let queue = Queue::new(parts.to_vec());
        control.begin(self.job.method(), parts.len() as u64);
        let work = |worker: &mut Worker| {
            let author = Author::new(worker.counted_by());
            while let Some(part) = queue.take().filter(|_| !appender.has_failed()) {
                let started = Instant::now();
                let sum = worker.count_part(part)?;
                appender.append(&self.codec.line(author.record(part, sum, started.elapsed())));
                control.advance(1);
            }
            Ok(())
        };
        let sync = || {
            appender.sync();
            appender.replace_if_gone();
            SYNC_EVERY
        };
        let mut others = OtherWriters::new(&self.folders, self.codec, &self.table.files);
        let scan = || {
            let mut finished = HashSet::new();
            others.scan(&appender.path(), |part| {
                finished.extend(parts.binary_search(&part).ok().map(|_| part));
            });
            if !finished.is_empty() {
                control.advance(queue.drop_finished(&finished));
            }
            PAUSE_FOR_A_FILE.saturating_mul(others.files() as u32 + 1)
        };
        let counted: Result<()> = thread::scope(|scope| {
            let no_thread = cannot(Action::StartThread, &self.folders[0]);
            let _syncing = Ticker::start(scope, SYNC_EVERY, sync).map_err(&no_thread)?;
            let _scanning = Ticker::start(scope, PAUSE_FOR_A_FILE, scan).map_err(&no_thread)?;
            on_workers(&self.job, devices, parts.len(), control, work).map(drop)
        });
        appender.close().and(counted)
    }
}
