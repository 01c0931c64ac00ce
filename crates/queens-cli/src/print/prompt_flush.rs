//! Buffered output that still reaches its reader soon when results come slowly.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use queens::Ticker;

use crate::output::Output;
use crate::run::Run;

const INTERVAL: Duration = Duration::from_millis(20);
/// By then a reader who wanted only the first lines, such as `head`, has gone.
const WARN_AFTER: Duration = Duration::from_secs(1);

pub struct SharedOutput<'a>(Mutex<&'a mut Output>);

impl<'a> SharedOutput<'a> {
    #[inline]
    pub fn lock(&self) -> MutexGuard<'_, &'a mut Output> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs `work` while another thread flushes `out`, and gives `warning` if the work lasts.
/// A failed flush cancels the work, and is the result.
pub fn flushing_promptly<T>(
    run: &Run,
    out: &mut Output,
    mut warning: Option<&str>,
    work: impl FnOnce(&SharedOutput) -> T,
) -> io::Result<T> {
    let (out, started) = (&SharedOutput(Mutex::new(out)), Instant::now());
    let mut failure = None;
    let flush = || {
        if let Err(error) = out.lock().flush() {
            failure = Some(error);
            run.control.cancel();
            return Duration::MAX;
        }
        if let Some(warning) = warning.take_if(|_| started.elapsed() >= WARN_AFTER) {
            run.remark(warning);
        }
        INTERVAL
    };
    let result = thread::scope(|scope| {
        // Without the thread, output still goes out whenever the buffer is full.
        let _flushing = Ticker::start(scope, INTERVAL, flush);
        work(out)
    });
    failure.map_or(Ok(result), Err)
}
