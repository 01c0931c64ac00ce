//! Turns signals into cancellation, and ends a process that is stuck in a read or a write.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io, process, thread};

use queens::{Control, GaveUp};

use crate::failure::{Failure, Outcome};
use crate::signals;

const POLL: Duration = Duration::from_millis(20);

#[derive(Clone, Default)]
pub struct Watchdog {
    signal: Arc<AtomicUsize>,
    drafts: Arc<Mutex<Vec<PathBuf>>>,
}

impl Watchdog {
    /// After a signal or the timeout, the command has `grace` to end by itself.
    pub fn start(control: Control, timeout: Option<Duration>, grace: Duration) -> io::Result<Self> {
        let watchdog = Self::default();
        signals::watch(&watchdog.signal)?;
        let (watching, started) = (watchdog.clone(), Instant::now());
        thread::Builder::new().stack_size(1 << 16).spawn(move || {
            let failure = loop {
                thread::sleep(POLL);
                if let Some(failure) = watching.interruption() {
                    control.cancel();
                    break failure;
                }
                if timeout.is_some_and(|timeout| started.elapsed() >= timeout) {
                    break queens::Error::from(GaveUp::TimedOut).into();
                }
            };
            let drafts = loop {
                thread::sleep(grace);
                if let Ok(drafts) = watching.drafts.try_lock() {
                    break drafts;
                }
            };
            for draft in drafts.iter() {
                let _ = fs::remove_file(draft);
            }
            process::exit(failure.report().into());
        })?;
        Ok(watchdog)
    }

    pub fn interruption(&self) -> Option<Failure> {
        let signal = self.signal.load(SeqCst);
        (signal != 0).then_some(Failure::Signal(signal as u8))
    }

    pub fn remove_on_abrupt_exit(&self, draft: &Path) {
        self.drafts().push(draft.to_owned());
    }

    /// Does not end the process in the middle of `work`. If that fails, it may have kept a draft for
    /// the user, so none is removed afterwards.
    pub fn holding_off<T>(&self, work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
        let mut drafts = self.drafts();
        work().inspect_err(|_| drafts.clear())
    }

    fn drafts(&self) -> MutexGuard<'_, Vec<PathBuf>> {
        self.drafts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
