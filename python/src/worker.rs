//! Work on a thread of its own, while the caller lets other Python threads run and listens for Ctrl-C.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use queens::Control;

/// How often a waiting caller looks for a signal.
pub const POLL: Duration = Duration::from_millis(50);
/// Cancelled work that takes longer than this to end is left to end by itself.
const GRACE: Duration = Duration::from_millis(500);

/// Dropping it before it has given its result cancels the work.
pub struct Worker<T> {
    control: Option<Control>,
    result: Receiver<T>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(
        control: Control,
        work: impl FnOnce(&Control) -> T + Send + 'static,
    ) -> PyResult<Self> {
        let ((sender, result), own) = (mpsc::channel(), control.clone());
        thread::Builder::new().spawn(move || _ = sender.send(work(&own)))?;
        Ok(Self { control: Some(control), result })
    }

    pub fn wait(mut self, py: Python) -> PyResult<T> {
        loop {
            let result = &mut self.result;
            match py.detach(move || result.recv_timeout(POLL)) {
                Ok(result) => {
                    self.control = None;
                    return Ok(result);
                }
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                // It has panicked, and said why on stderr.
                Err(error) => return Err(PyRuntimeError::new_err(error.to_string())),
            }
        }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        if let Some(control) = &self.control {
            control.cancel();
            _ = self.result.recv_timeout(GRACE);
        }
    }
}

pub fn run<T: Send + 'static>(
    py: Python,
    control: Control,
    work: impl FnOnce(&Control) -> T + Send + 'static,
) -> PyResult<T> {
    Worker::start(control, work)?.wait(py)
}
