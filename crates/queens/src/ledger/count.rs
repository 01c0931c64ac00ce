//! Counting the missing parts into a ledger.

use std::collections::HashSet;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::error::{Result, cannot};
use super::journal::Journal;
use super::queue::{Lookout, Queue};
use super::record::Author;
use super::tally::Tally;
use super::{Ledger, Shard};
use crate::Control;

const SYNC_EVERY: Duration = Duration::from_secs(2);
/// The pause between looks at the others' files, for each file. It keeps the load on a shared file
/// system in proportion to the number of processes, and not to its square.
const PAUSE_FOR_A_FILE: Duration = Duration::from_millis(250);
/// Parts that were counted go missing when a repair sets them aside, but not again and again.
const MOST_ROUNDS: usize = 10;

impl Ledger {
    /// Counts the parts of `shard` that are missing, and records each in the first folder.
    ///
    /// Any number of processes may do this at once. What was finished stays recorded if the work
    /// is stopped; open the ledger again to see it.
    pub fn count(&mut self, shard: Shard, control: &Control) -> Result<()> {
        control.begin(self.job.method(), 0);
        if self.missing(shard).next().is_some() {
            self.job.check_kernel(control)?;
        }
        for _ in 0..MOST_ROUNDS {
            let missing: Vec<u64> = self.missing(shard).collect();
            if missing.is_empty() {
                return Ok(());
            }
            self.count_parts(&missing, control)?;
            // The total comes from the disk, so it covers the other processes and any new damage.
            self.tally = Tally::read_sound(&self.folders, self.seal)?;
        }
        Err(cannot("write", &self.folders[0])(io::Error::other("its records keep vanishing")))
    }

    fn count_parts(&self, parts: &[u64], control: &Control) -> Result<()> {
        let author = Author::new(self.job.counted_by(control));
        let journal = Journal::create(&self.folders[0], &author.host)?;
        let queue = Queue::new(parts.to_vec());
        control.begin(self.job.method(), parts.len() as u64);
        let work = || {
            let mut worker = self.job.worker(control);
            while let Some(part) = queue.take().filter(|_| !journal.has_failed()) {
                let started = Instant::now();
                let sum = worker.count_part(part)?;
                journal.append(&self.seal.line(author.record(part, sum, started.elapsed())));
                control.advance(1);
            }
            Ok(())
        };
        let sync = || {
            journal.sync();
            journal.replace_if_gone();
            SYNC_EVERY
        };
        let mut lookout = Lookout::new(&self.folders, self.seal, &self.tally.files);
        let look = || {
            let mut finished = HashSet::new();
            lookout.look(&journal.path(), |part| {
                finished.extend(parts.binary_search(&part).ok().map(|_| part));
            });
            if !finished.is_empty() {
                control.advance(queue.make_way(&finished));
            }
            PAUSE_FOR_A_FILE.saturating_mul(lookout.files() as u32 + 1)
        };
        let counted: Result<()> = thread::scope(|scope| {
            let ((_syncing, sync_end), (_looking, look_end)) = (mpsc::channel(), mpsc::channel());
            let helper = || thread::Builder::new().stack_size(1 << 18);
            helper()
                .spawn_scoped(scope, move || repeat(SYNC_EVERY, &sync_end, sync))
                .and_then(|_| {
                    helper().spawn_scoped(scope, move || repeat(PAUSE_FOR_A_FILE, &look_end, look))
                })
                .map_err(cannot("start a thread for", &self.folders[0]))?;
            control.on_threads(parts.len(), work).into_iter().collect()
        });
        journal.close().and(counted)
    }
}

/// Runs `chore`, which says how long to pause after it, until the sender of `end` is dropped.
fn repeat(mut pause: Duration, end: &Receiver<()>, mut chore: impl FnMut() -> Duration) {
    while end.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        pause = chore();
    }
}
