//! `estimate`.

use pyo3::prelude::*;
use queens::{BadValue, Budget};

use crate::arguments::{Arguments, Object, Optional};
use crate::errors::Raise;
use crate::puzzle::problem;
use crate::worker;

/// What `estimate` found. From about n = 208 the plain figures are infinite, and the logarithms hold.
///
/// >>> estimate(8).exact
/// 92
#[pyclass(module = "pyqueens", frozen)]
pub struct Estimate {
    /// An unbiased estimate of the number of solutions.
    #[pyo3(get)]
    solutions: f64,
    /// The lower end of a 95% interval.
    #[pyo3(get)]
    low: f64,
    /// The upper end of that interval.
    #[pyo3(get)]
    high: f64,
    /// The logarithm of `solutions` to base 10.
    #[pyo3(get)]
    log10_solutions: f64,
    /// The logarithm of `low`.
    #[pyo3(get)]
    log10_low: f64,
    /// The logarithm of `high`.
    #[pyo3(get)]
    log10_high: f64,
    /// The projected seconds of the exact count on one core, or None where there is no projection.
    #[pyo3(get)]
    core_seconds: Option<f64>,
    /// The number of samples taken.
    #[pyo3(get)]
    samples: u64,
    /// The exact count where it was quick enough to make, and else None.
    #[pyo3(get)]
    exact: Option<u128>,
    text: String,
}

#[pymethods]
impl Estimate {
    fn __repr__(&self) -> &str {
        &self.text
    }
}

/// Estimates the number of solutions, for n up to 1000.
///
/// It samples for about `seconds`, which is 3 by default and more from n = 300. With `samples` it
/// takes so many instead, and the result is repeatable.
///
/// >>> found = estimate(20, samples=200, seed=1)
/// >>> found.low < 39_029_188_884 < found.high
/// True
#[pyfunction]
#[pyo3(signature = (
    n, *, place=None, block=None, seconds=None, samples=None, seed=None, threads=None, timeout=None
))]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn estimate(
    n: Object,
    place: Optional,
    block: Optional,
    seconds: Option<f64>,
    samples: Optional,
    seed: Optional,
    threads: Optional,
    timeout: Option<f64>,
) -> PyResult<Estimate> {
    let arguments @ Arguments(language) = Arguments::new();
    let problem = problem(arguments, n, place, block)?;
    let seed = if seed.is_none() && samples.is_some() { 0 } else { arguments.seed(seed)? };
    let samples = arguments.whole_if("samples", samples, |count| count >= 2, BadValue::Samples)?;
    let budget = match (arguments.seconds("seconds", seconds)?, samples) {
        (Some(_), Some(_)) => return Err(arguments.conflict("samples", "seconds")),
        (Some(time), None) => Budget::Time(time),
        (None, Some(samples)) => Budget::Samples(samples as u64),
        (None, None) => Budget::usual(problem.size()),
    };
    let estimate = worker::run(n.py(), arguments.control(threads, timeout)?, move |control| {
        let found = queens::estimate_problem(&problem, budget, seed, control)?;
        Ok::<_, queens::Error>(Estimate {
            solutions: found.solutions,
            low: found.low,
            high: found.high,
            log10_solutions: found.log10_solutions,
            log10_low: found.log10_low,
            log10_high: found.log10_high,
            core_seconds: Some(found.core_seconds).filter(|seconds| seconds.is_finite()),
            samples: found.samples,
            exact: found.exact,
            text: found.in_language(language, &problem, control.cores()),
        })
    });
    estimate?.or_raise(language)
}
