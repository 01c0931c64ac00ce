//! The marking of one answer, and of one call of the user's function.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyException, PySystemExit};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};
use queens::marking::{Marker, Report, Task, TrialEnd};
use queens::notation::{ReadError, ReadErrorKind};
use queens::{Control, Error, Language};

use crate::answer::{Answer, Converter};
use crate::arguments::Object;
use crate::errors::exception;
use crate::time_limit::{self, OutOfTime};
use crate::worker::Worker;

/// So many values go to the marker at once.
const BATCH: usize = 1 << 14;

/// Hands over the whole answer, and leaves the worker to conclude.
pub fn mark(
    answer: Object,
    task: &Task,
    control: Control,
    converter: &mut Converter,
) -> PyResult<Worker<Report>> {
    let (py, task) = (answer.py(), task.clone());
    let mut items = match converter.answer(answer)? {
        Answer::Text(text) => {
            return Worker::start(control, move |control| task.mark(&text[..], control));
        }
        Answer::Value(value) => {
            return Worker::start(control, move |control| {
                Marker::new(&task, control).mark_value(value)
            });
        }
        Answer::Items(items) => items,
    };
    let (sender, batches) = mpsc::sync_channel::<Vec<_>>(2);
    let worker = Worker::start(control, move |control| {
        Marker::new(&task, control).mark_items(&mut batches.into_iter().flatten())
    })?;
    // After an error, the channel must close before the worker is waited for.
    let sender = sender;
    let mut has_more = true;
    while has_more {
        let (mut batch, end) = (Vec::new(), converter.converted() + BATCH);
        while has_more && converter.converted() < end {
            let item = converter.next_item(&mut items)?;
            has_more = item.is_some();
            batch.extend(item);
        }
        // A marker that has stopped says why in its report.
        has_more &= py.detach(|| sender.send(batch)).is_ok();
    }
    Ok(worker)
}

/// A report that the marker could not finish proves nothing.
pub fn finished(report: Report, language: Language) -> PyResult<Report> {
    match &report.error {
        Some(ReadError {
            kind:
                ReadErrorKind::Refused { error: error @ (Error::GaveUp(_) | Error::Memory { .. }) },
            ..
        }) => Err(exception(error, language)),
        _ => Ok(report),
    }
}

pub struct Called {
    pub end: TrialEnd,
    pub seconds: f64,
    pub report: Report,
    pub exception: Option<PyErr>,
    pub has_timed_out: bool,
}

impl Called {
    pub fn skipped() -> Self {
        let (end, report) = (TrialEnd::Skipped, Report::default());
        Self { end, seconds: 0.0, report, exception: None, has_timed_out: true }
    }
}

/// Calls `function(n)`, and marks what it returns or yields.
pub fn call(
    function: Object,
    n: usize,
    task: &Task,
    limit: Duration,
    language: Language,
) -> PyResult<Called> {
    let (py, mut converter) = (function.py(), Converter::new(language, None));
    let (outcome, time) = time_limit::within(py, limit, || {
        let started = Instant::now();
        let outcome = function.call1((n,)).and_then(|answer| {
            if answer.is_exact_instance_of::<PyList>() || answer.is_exact_instance_of::<PyTuple>() {
                return Ok(Returned::Whole(answer));
            }
            converter = Converter::new(language, started.checked_add(limit));
            mark(&answer, task, Control::new(), &mut converter).map(Returned::Marking)
        });
        (outcome, started.elapsed())
    })?;
    let mut called =
        Called { seconds: time.as_secs_f64(), has_timed_out: time >= limit, ..Called::skipped() };
    let is_failure = |error: &PyErr| {
        error.is_instance_of::<PyException>(py)
            || error.is_instance_of::<PySystemExit>(py)
            || error.is_instance_of::<OutOfTime>(py)
    };
    let marking = match outcome {
        Err(error) if !is_failure(&error) => return Err(error),
        _ if called.has_timed_out => {
            let reason = language.function_timed_out(limit.as_secs_f64());
            return Ok(Called { end: TrialEnd::Failed { reason, detail: Vec::new() }, ..called });
        }
        Ok(Returned::Whole(answer)) => mark(&answer, task, Control::new(), &mut converter),
        Ok(Returned::Marking(worker)) => Ok(worker),
        Err(error) => Err(error),
    };
    (called.end, called.report) = match marking {
        Ok(worker) => (TrialEnd::Finished, finished(worker.wait(py)?, language)?),
        Err(error) if !is_failure(&error) => return Err(error),
        Err(error) if converter.has_refused => {
            let cause = error.value(py).to_string();
            (TrialEnd::Finished, Report::of_error(ReadErrorKind::Unmarked { cause }))
        }
        Err(error) => (raised(py, called.exception.insert(error), language)?, Report::default()),
    };
    Ok(called)
}

enum Returned<'py> {
    /// A list is marked once the clock has stopped.
    Whole(Bound<'py, PyAny>),
    /// Anything else may be lazy, and so is the function still at work.
    Marking(Worker<Report>),
}

fn raised(py: Python, error: &PyErr, language: Language) -> PyResult<TrialEnd> {
    let arguments = (error.get_type(py), error.value(py), error.traceback(py));
    let parts: Vec<String> =
        py.import("traceback")?.call_method1("format_exception", arguments)?.extract()?;
    let detail = parts.concat().lines().map(|line| format!("  {line}")).collect();
    let text = error.to_string();
    let reason =
        language.function_raised(text.lines().next().unwrap_or_default().trim_end_matches(": "));
    Ok(TrialEnd::Failed { reason, detail })
}
