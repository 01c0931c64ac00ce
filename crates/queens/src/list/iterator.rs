//! Solutions as an `Iterator`: a listing on a thread of its own, which runs a little ahead.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fmt, iter, mem, panic};

use super::{Visit, list, list_unique};
use crate::search::reduced_to_walk;
use crate::{Control, Error, Placement, Problem, Result};

/// The listing waits once it is so many columns ahead.
const AHEAD: usize = 1 << 16;
const STACK_BYTES: usize = 2 << 20;

/// Every solution in lexicographic order, as [`list`] gives them.
///
/// A timeout or a cancellation is the last item, so that it cannot be taken for the end of the list.
///
/// ```
/// use queens::{Control, Problem};
///
/// let mut solutions = queens::solutions(&Problem::new(20)?, &Control::new())?;
/// assert_eq!(solutions.next().transpose()?.and_then(|first| first.column(1)), Some(2));
///
/// let all: queens::Result<Vec<_>> = queens::solutions(&Problem::new(8)?, &Control::new())?.collect();
/// assert_eq!(all?.len(), 92);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solutions(problem: &Problem, control: &Control) -> Result<Solutions> {
    // A problem past the limits is refused here, and not by the first item.
    reduced_to_walk(problem)?;
    let problem = problem.clone();
    Solutions::start(problem.size(), control, move |control, visit| list(&problem, control, visit))
}

/// The smallest solution of each class under rotation and reflection, as [`list_unique`] gives them.
///
/// ```
/// assert_eq!(queens::unique_solutions(8, &queens::Control::new())?.count(), 12);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn unique_solutions(n: usize, control: &Control) -> Result<Solutions> {
    Problem::new(n)?.check_free_rows()?;
    Solutions::start(n, control, move |control, visit| list_unique(n, control, visit))
}

/// The iterator of [`solutions`] and [`unique_solutions`].
///
/// Dropping it ends its threads, and cancels no other work under its [`Control`].
#[must_use = "the listing ends when this is dropped"]
pub struct Solutions {
    n: usize,
    /// The solutions in hand, and how many of them have been given.
    batch: Batch,
    given: usize,
    queue: Arc<Queue>,
    is_dropped: Arc<AtomicBool>,
    listing: Option<JoinHandle<Result<()>>>,
}

#[derive(Default)]
struct Batch {
    columns: Vec<u32>,
    solutions: usize,
}

/// A channel would wake the listing for every solution that is taken. This hands over all at once.
#[derive(Default)]
struct Queue {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    batch: Batch,
    /// Whether either side has ended.
    is_closed: bool,
}

impl Queue {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn push(&self, solution: &Placement) -> ControlFlow<()> {
        let is_full = |state: &mut State| state.batch.columns.len() >= AHEAD && !state.is_closed;
        let mut state =
            self.changed.wait_while(self.lock(), is_full).unwrap_or_else(PoisonError::into_inner);
        state.batch.columns.extend_from_slice(solution.stored().unwrap_or_default());
        state.batch.solutions += 1;
        if state.batch.solutions == 1 {
            self.changed.notify_all();
        }
        if state.is_closed { Break(()) } else { Continue(()) }
    }

    fn close(&self) {
        self.lock().is_closed = true;
        self.changed.notify_all();
    }
}

/// Closes the queue however the listing ends.
struct Sender(Arc<Queue>);

impl Drop for Sender {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Solutions {
    fn start(
        n: usize,
        control: &Control,
        list: impl FnOnce(&Control, &mut Visit) -> Result<()> + Send + 'static,
    ) -> Result<Self> {
        let (queue, is_dropped): (Arc<Queue>, Arc<AtomicBool>) = Default::default();
        let (sender, control) =
            (Sender(queue.clone()), control.clone().with_stop_flag(is_dropped.clone()));
        let listing = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || list(&control, &mut |solution| sender.0.push(solution)))
            .map_err(|_| Error::Memory { bytes: STACK_BYTES as u64 })?;
        Ok(Self { n, batch: Batch::default(), given: 0, queue, is_dropped, listing: Some(listing) })
    }

    /// Waits at most `patience`, and says whether `next` would now return at once.
    pub fn wait(&mut self, patience: Duration) -> bool {
        if self.given < self.batch.solutions {
            return true;
        }
        let is_empty = |state: &mut State| state.batch.solutions == 0 && !state.is_closed;
        let waited = self.queue.changed.wait_timeout_while(self.queue.lock(), patience, is_empty);
        let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        self.batch.columns.clear();
        (self.batch.solutions, self.given) = (0, 0);
        mem::swap(&mut self.batch, &mut state.batch);
        self.queue.changed.notify_all();
        self.batch.solutions > 0 || state.is_closed
    }
}

impl Iterator for Solutions {
    type Item = Result<Placement>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.wait(Duration::from_secs(3600)) {}
        if self.given == self.batch.solutions {
            let ended = self.listing.take()?.join();
            return ended.unwrap_or_else(|cause| panic::resume_unwind(cause)).err().map(Err);
        }
        let columns = &self.batch.columns[self.given * self.n..][..self.n];
        self.given += 1;
        Some(Ok(Placement::from_stored(columns.to_vec())))
    }

    /// The lower bound is the number of solutions that need no wait.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.batch.solutions - self.given, None)
    }
}

impl iter::FusedIterator for Solutions {}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.is_dropped.store(true, Relaxed);
        self.queue.close();
        _ = self.listing.take().map(JoinHandle::join);
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solutions").field("n", &self.n).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GaveUp;
    use crate::testing::empty;

    #[test]
    fn it_gives_what_the_listing_visits() {
        for (n, threads) in [(0, 1), (1, 1), (3, 2), (8, 1), (12, 1), (12, 3)] {
            let (control, mut visited) = (Control::new().with_threads(threads), Vec::new());
            let visit = |solution: &Placement| {
                visited.push(solution.clone());
                Continue(())
            };
            list(&empty(n), &control, visit).unwrap();
            assert_eq!(solutions(&empty(n), &control).unwrap().collect::<Result<_>>(), Ok(visited));
        }
    }

    #[test]
    fn a_cancellation_is_the_last_item() {
        let control = Control::new();
        let mut listing = solutions(&empty(18), &control).unwrap();
        control.cancel();
        assert_eq!(listing.find_map(Result::err), Some(GaveUp::Cancelled.into()));
        assert!(listing.next().is_none());
    }

    #[test]
    fn a_drop_ends_a_long_search_and_no_other_work() {
        let control = Control::new();
        drop(solutions(&empty(64), &control).unwrap());
        assert_eq!(solutions(&empty(6), &control).unwrap().flatten().count(), 4);
        assert!(matches!(solutions(&empty(65), &control), Err(Error::Limit { .. })));
    }
}
