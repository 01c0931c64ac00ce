//! Turns signals into cancellation, and ends a process that is stuck in a read, a write or a driver.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io, process, thread};

use queens::{Control, GaveUp};

use crate::failure::{Failure, Outcome};
use crate::signals;

const POLL: Duration = Duration::from_millis(20);

/// Takes the time since it was last asked.
type Check = Box<dyn Fn(Duration) -> Option<Failure> + Send + Sync>;

#[derive(Clone, Default)]
pub struct Watchdog {
    signal: Arc<AtomicUsize>,
    drafts: Arc<Mutex<Vec<PathBuf>>>,
    check: Arc<OnceLock<Check>>,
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
                // It counts polls and reads no clock, as a suspended job is not a stuck one.
                if let Some(failure) = watching.check.get().and_then(|check| check(POLL)) {
                    control.cancel();
                    watching.exit(&watching.drafts(), &failure);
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
            watching.exit(&drafts, &failure);
        })?;
        Ok(watchdog)
    }

    /// Ends the process at once if `check` ever gives a failure.
    #[cfg(feature = "gpu")]
    pub fn end_if(&self, check: Check) {
        self.check.get_or_init(|| check);
    }

    fn exit(&self, drafts: &[PathBuf], failure: &Failure) -> ! {
        for draft in drafts {
            let _ = fs::remove_file(draft);
        }
        let code = failure.report().into();
        // An ordinary exit runs a driver's own clean-up, which may wait for the card that hangs.
        if self.check.get().is_some() {
            signal_hook::low_level::exit(code);
        }
        process::exit(code)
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
