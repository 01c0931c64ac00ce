//! Threads, cancellation and progress for long work.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use web_time::Instant;

use crate::{Backend, GaveUp, Result};

/// How long work runs: on how many threads, until when, and how far it has come.
///
/// Clones share cancellation and progress, so keep one to watch or stop a call from another thread.
///
/// ```
/// use std::time::Duration;
///
/// let control = queens::Control::new().with_threads(2).with_timeout(Duration::from_secs(60));
/// assert_eq!(control.threads(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Control {
    threads: usize,
    backend: Backend,
    deadline: Option<Instant>,
    /// See [`Self::with_work_limit`].
    work_left: Option<Arc<AtomicI64>>,
    /// See [`Self::with_stop_flag`].
    stop_flag: Option<Arc<AtomicBool>>,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    method: Mutex<&'static str>,
    done: AtomicU64,
    total: AtomicU64,
    nodes: AtomicU64,
}

/// A snapshot of the work under a [`Control`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The name of the method at work, or the last one that ran. Empty before the first.
    pub method: &'static str,
    /// The share of the work that is done, from 0 to 1, where the method can tell.
    pub fraction: Option<f64>,
    /// Search nodes visited under this control so far.
    pub nodes: u64,
}

impl Control {
    /// The most threads that the command and the Python module let a user ask for.
    #[doc(hidden)]
    pub const MAX_THREADS: usize = 4096;

    /// Every core that the process may use, and no time limit.
    pub fn new() -> Self {
        let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self {
            threads,
            backend: Backend::default(),
            deadline: None,
            work_left: None,
            stop_flag: None,
            shared: Arc::default(),
        }
    }

    /// Uses this many threads, and at least one. No answer depends on the number.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = threads.max(1);
        self
    }

    /// Gives up once `timeout` has passed, counted from now.
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.deadline = Instant::now().checked_add(timeout);
        self
    }

    /// Uses these vector instructions in place of the fastest.
    #[must_use]
    pub fn with_backend(mut self, backend: Backend) -> Self {
        self.backend = backend;
        self
    }

    /// The vector instructions that work uses.
    pub fn backend(&self) -> Backend {
        self.backend
    }

    /// The number of threads that work may use.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Stops all work under this control and its clones, within a fraction of a second.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// How far the work has come.
    pub fn progress(&self) -> Progress {
        let (done, total) = (self.shared.done.load(Relaxed), self.shared.total.load(Relaxed));
        Progress {
            method: *self.shared.method.lock().unwrap_or_else(PoisonError::into_inner),
            fraction: (total > 0).then(|| (done as f64 / total as f64).min(1.0)),
            nodes: self.shared.nodes.load(Relaxed),
        }
    }

    /// The threads that can really run at once. More would only stretch each other's clocks.
    #[doc(hidden)]
    pub fn cores(&self) -> usize {
        self.threads.min(Self::new().threads)
    }

    /// Like [`Self::with_timeout`], but it never puts an existing deadline off.
    pub(crate) fn with_earlier_timeout(mut self, timeout: Duration) -> Self {
        self.deadline = self.deadline.into_iter().chain(Instant::now().checked_add(timeout)).min();
        self
    }

    /// Times out after this much work of the exact search, counted in its smallest nodes.
    ///
    /// It runs on one thread, so that it stops at the same place on every machine.
    pub(crate) fn with_work_limit(mut self, work: u32) -> Self {
        self.work_left = Some(Arc::new(AtomicI64::new(work.into())));
        self.with_threads(1)
    }

    /// Is also cancelled once `flag` is set, which the control that it was cloned from is not.
    pub(crate) fn with_stop_flag(mut self, flag: Arc<AtomicBool>) -> Self {
        self.stop_flag = Some(flag);
        self
    }

    /// Counts work that is no node, in the nodes that would take as long.
    pub(crate) fn add_work(&self, work: u64) {
        if let Some(left) = &self.work_left {
            left.fetch_sub(work as i64, Relaxed);
        }
    }

    /// Fails if the work must stop. It reads the clock, so call it about once a millisecond.
    pub(crate) fn check_stop(&self) -> Result<()> {
        if self.shared.cancelled.load(Relaxed)
            || self.stop_flag.as_ref().is_some_and(|flag| flag.load(Relaxed))
        {
            Err(GaveUp::Cancelled.into())
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.work_left.as_ref().is_some_and(|left| left.load(Relaxed) < 0)
        {
            Err(GaveUp::TimedOut.into())
        } else {
            Ok(())
        }
    }

    /// Names the method that starts now, and its steps of progress: 0 if it cannot tell.
    pub(crate) fn begin(&self, method: &'static str, steps: u64) {
        *self.shared.method.lock().unwrap_or_else(PoisonError::into_inner) = method;
        self.shared.done.store(0, Relaxed);
        self.shared.total.store(steps, Relaxed);
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.shared.done.fetch_add(steps, Relaxed);
    }

    pub(crate) fn add_nodes(&self, nodes: u64) {
        self.shared.nodes.fetch_add(nodes, Relaxed);
        self.add_work(nodes);
    }

    /// Runs `work` once on each of up to `most` threads, the caller's among them.
    ///
    /// The system may grant fewer threads than asked, so `work` must draw its tasks from a shared queue.
    pub(crate) fn on_threads<T: Send>(&self, most: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
        thread::scope(|scope| {
            let others: Vec<_> = (1..self.threads.min(most))
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, &work).ok())
                .collect();
            let own = work();
            let joined = others
                .into_iter()
                .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            std::iter::once(own).chain(joined).collect()
        })
    }
}

impl Default for Control {
    fn default() -> Self {
        Self::new()
    }
}
