//! `count`, `solve` and `solutions`.

use pyo3::prelude::*;
use queens::{Error, Language, Problem, Unsupported};

use crate::arguments::{Arguments, Object, Optional};
use crate::board::Placement;
use crate::errors::Raise;
use crate::puzzle::problem;
use crate::worker::{self, POLL};

/// The exact number of solutions.
///
/// `place` gives queens and `block` forbids squares, each as (row, column) from 0. With `unique`,
/// rotations and reflections count as one. After `timeout` seconds it raises TimeoutError.
///
/// >>> count(8), count(8, place=[(0, 0)]), count(8, unique=True)
/// (92, 4, 12)
#[pyfunction]
#[pyo3(signature = (n, *, place=None, block=None, unique=false, threads=None, timeout=None))]
pub fn count(
    n: Object,
    place: Optional,
    block: Optional,
    unique: bool,
    threads: Optional,
    timeout: Option<f64>,
) -> PyResult<u128> {
    let arguments = Arguments::new();
    let problem = problem(arguments, n, place, block)?;
    let count =
        worker::run(n.py(), arguments.control(threads, timeout)?, move |control| match unique {
            true => queens::count_unique(empty_size(&problem)?, control),
            false => queens::count(&problem, control),
        });
    count?.or_raise(arguments.0)
}

/// One solution, or None if it is proven that there is none.
///
/// Up to n = 20, or with `first`, it is the first in lexicographic order. With `random` or a `seed`
/// it is a random one. After `timeout` seconds it raises TimeoutError.
///
/// >>> solve(8)
/// Placement([0, 4, 7, 5, 2, 6, 1, 3])
/// >>> solve(3) is None
/// True
#[pyfunction]
#[pyo3(signature = (
    n, *, place=None, block=None, first=false, random=false, seed=None, threads=None, timeout=None
))]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn solve(
    n: Object,
    place: Optional,
    block: Optional,
    first: bool,
    random: bool,
    seed: Optional,
    threads: Optional,
    timeout: Option<f64>,
) -> PyResult<Option<Placement>> {
    let arguments = Arguments::new();
    let problem = problem(arguments, n, place, block)?;
    let seed = (random || seed.is_some()).then(|| arguments.seed(seed)).transpose()?;
    if first && seed.is_some() {
        return Err(arguments.conflict("first", if random { "random" } else { "seed" }));
    }
    let found =
        worker::run(n.py(), arguments.control(threads, timeout)?, move |control| match seed {
            Some(seed) => queens::solve_random(&problem, seed, control),
            None if first => queens::solve_first(&problem, control),
            None => queens::solve(&problem, control),
        });
    Ok(found?.or_raise(arguments.0)?.map(Placement))
}

/// A lazy iterator over every solution, in lexicographic order.
///
/// With `unique`, it gives the smallest of each class under rotation and reflection. `timeout`
/// counts from this call: once it has passed, the iterator raises TimeoutError.
///
/// >>> list(solutions(4))
/// [Placement([1, 3, 0, 2]), Placement([2, 0, 3, 1])]
/// >>> next(solutions(20))[:5]
/// (0, 2, 4, 1, 3)
#[pyfunction]
#[pyo3(signature = (n, *, place=None, block=None, unique=false, threads=None, timeout=None))]
pub fn solutions(
    n: Object,
    place: Optional,
    block: Optional,
    unique: bool,
    threads: Optional,
    timeout: Option<f64>,
) -> PyResult<Solutions> {
    let arguments @ Arguments(language) = Arguments::new();
    let problem = problem(arguments, n, place, block)?;
    let listing =
        worker::run(n.py(), arguments.control(threads, timeout)?, move |control| match unique {
            true => queens::unique_solutions(empty_size(&problem)?, control),
            false => queens::solutions(&problem, control),
        });
    Ok(Solutions { listing: listing?.or_raise(language)?, language })
}

fn empty_size(problem: &Problem) -> queens::Result<usize> {
    let size = (!problem.is_constrained()).then_some(problem.size());
    size.ok_or(Error::Unsupported(Unsupported::UniqueWithConstraints))
}

/// The iterator of `solutions`. Its threads stay a little ahead of it, and end when it is dropped.
///
/// >>> sum(1 for _ in solutions(8))
/// 92
#[pyclass(module = "pyqueens")]
pub struct Solutions {
    listing: queens::Solutions,
    language: Language,
}

#[pymethods]
impl Solutions {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Placement>> {
        // `list()` runs no bytecode between items, so nothing else would look for a signal.
        let mut is_ready = self.listing.size_hint().0 > 0;
        while !is_ready {
            is_ready = py.detach(|| self.listing.wait(POLL));
            py.check_signals()?;
        }
        self.listing.next().map(|next| next.map(Placement).or_raise(self.language)).transpose()
    }
}
