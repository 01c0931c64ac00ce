//! The calls to drivers that are under way, so that the command can tell when a card hangs.
//!
//! OpenCL has no time limit, and no way to withdraw a command. So a thread may never come back, and
//! only another can end the run.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use queens::device::{Kernel, Report, Tile};
use queens::{DeviceFault, Error, Result};

static WAITS: Mutex<Vec<Weak<Wait>>> = Mutex::new(Vec::new());

/// It lasts until it is dropped.
pub(crate) struct Wait {
    device: String,
    age: Mutex<Duration>,
}

impl Wait {
    pub(crate) fn begin(device: &str) -> Arc<Self> {
        let wait = Arc::new(Self { device: device.to_owned(), age: Mutex::default() });
        let mut waits = locked(&WAITS);
        waits.retain(|wait| wait.strong_count() > 0);
        waits.push(Arc::downgrade(&wait));
        wait
    }
}

/// Adds `passed` to every wait for a device, and names a device that has been silent for `limit`.
pub fn overdue(passed: Duration, limit: Duration) -> Option<Error> {
    locked(&WAITS).iter().filter_map(Weak::upgrade).find_map(|wait| {
        let mut age = locked(&wait.age);
        *age += passed;
        let hung = || DeviceFault::Hung { device: wait.device.clone(), seconds: limit.as_secs() };
        (*age >= limit).then(|| hung().into())
    })
}

fn locked<T>(value: &Mutex<T>) -> MutexGuard<'_, T> {
    value.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A kernel that is waited for from each of its reports to the next, and while it is dropped.
pub(crate) struct Watched<'a, K> {
    kernel: K,
    device: &'a str,
    /// It comes after the kernel, so it is dropped after it.
    last_wait: Option<Arc<Wait>>,
}

impl<'a, K> Watched<'a, K> {
    pub(crate) fn new(device: &'a str, make: impl FnOnce() -> Result<K>) -> Result<Self> {
        let _wait = Wait::begin(device);
        Ok(Self { kernel: make()?, device, last_wait: None })
    }
}

impl<K: Kernel> Kernel for Watched<'_, K> {
    fn sums(&mut self, tiles: &[Tile], report: Report) -> Result<Vec<u128>> {
        let wait = Wait::begin(self.device);
        self.kernel.sums(tiles, &mut |advance| {
            *locked(&wait.age) = Duration::ZERO;
            report(advance)
        })
    }
}

impl<K> Drop for Watched<'_, K> {
    fn drop(&mut self) {
        self.last_wait = Some(Wait::begin(self.device));
    }
}
