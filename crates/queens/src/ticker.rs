//! A task that repeats on its own thread while other work runs.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, Scope};
use std::time::Duration;

/// Repeats a task until it is dropped. The command shares it, outside the stable API.
#[derive(Debug)]
pub struct Ticker {
    _running: Sender<()>,
}

impl Ticker {
    /// Calls `tick` after `pause`, and again after each pause that `tick` returns.
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        mut pause: Duration,
        mut tick: impl FnMut() -> Duration + Send + 'scope,
    ) -> io::Result<Self> {
        let (running, ended) = mpsc::channel();
        thread::Builder::new().stack_size(1 << 18).spawn_scoped(scope, move || {
            while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                pause = tick();
            }
        })?;
        Ok(Self { _running: running })
    }
}
