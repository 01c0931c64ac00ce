//! Stops the user's function when its time is up. It runs on the caller's thread, as it would untested.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;

/// A bare `except` swallows the exception, so it is raised again and again.
const AGAIN: Duration = Duration::from_millis(10);

pyo3::create_exception!(pyqueens, OutOfTime, PyBaseException);

/// Runs `work`. Any Python code that it is still running after `limit` gets an exception.
pub fn within<T>(py: Python, limit: Duration, work: impl FnOnce() -> T) -> PyResult<T> {
    let ctypes = py.import("ctypes")?;
    let raise = ctypes.getattr("pythonapi")?.getattr("PyThreadState_SetAsyncExc")?.unbind();
    let caller =
        ctypes.call_method1("c_ulong", (py.import("threading")?.call_method0("get_ident")?,))?;
    let exception = ctypes.call_method1("py_object", (py.get_type::<OutOfTime>(),))?;
    let arguments = (caller, exception).into_pyobject(py)?.unbind();

    let (is_running, (running, ended)) = (Arc::new(AtomicBool::new(true)), mpsc::channel::<()>());
    let is_still_running = is_running.clone();
    let watcher = thread::Builder::new().spawn(move || {
        let mut wait = limit;
        while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            // The test and the call share one hold of the GIL, so nothing is raised after the work.
            Python::try_attach(|py| {
                if is_still_running.load(SeqCst) {
                    _ = raise.call1(py, arguments.bind(py));
                }
            });
            wait = AGAIN;
        }
    })?;
    let result = work();
    is_running.store(false, SeqCst);
    drop(running);
    // One may still be pending, and any bytecode takes it.
    let pending = py.run(c"pass", None, None);
    _ = py.detach(|| watcher.join());
    match pending {
        Err(error) if !error.is_instance_of::<OutOfTime>(py) => Err(error),
        _ => Ok(result),
    }
}
