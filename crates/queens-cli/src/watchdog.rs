//! Turns signals into cancellation, and ends a process that is stuck in a read or a write.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io, process, thread};

use queens::{Control, GaveUp};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::failure::Failure;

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
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(
                signal,
                Arc::clone(&watchdog.signal),
                signal as usize,
            )?;
        }
        // A write past `ulimit -f` then fails like one on a full disk, and does not kill the process.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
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
            thread::sleep(grace);
            for draft in watching.drafts.lock().unwrap_or_else(PoisonError::into_inner).iter() {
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
        self.drafts.lock().unwrap_or_else(PoisonError::into_inner).push(draft.to_owned());
    }
}
