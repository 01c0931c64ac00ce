//! `puzzle`, and the problem that a call is about.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use queens::Problem;

use crate::arguments::{Arguments, Object, Optional};
use crate::board::Placement;
use crate::errors::Raise;
use crate::picture::{self, MAX_SHOWN_SIZE};
use crate::worker;

/// Given queens with exactly one completion. It can stand for the size in any call.
///
/// >>> found = puzzle(8, seed=1)
/// >>> count(found), solve(found.size, place=found.place) == found.solution
/// (1, True)
#[pyclass(module = "pyqueens", frozen, eq)]
#[derive(PartialEq)]
pub struct Puzzle(pub queens::Puzzle);

impl Puzzle {
    fn shown(&self) -> Option<queens::Placement> {
        let givens = queens::Placement::from_squares(self.size(), self.0.problem.queens());
        givens.ok().filter(|_| self.size() <= MAX_SHOWN_SIZE)
    }
}

#[pymethods]
impl Puzzle {
    /// The number of rows.
    #[getter]
    fn size(&self) -> usize {
        self.0.problem.size()
    }

    /// The given queens, each as (row, column).
    #[getter]
    fn place(&self) -> Vec<(usize, usize)> {
        self.0.problem.queens().map(|queen| (queen.row, queen.column)).collect()
    }

    /// Its one solution.
    #[getter]
    fn solution(&self) -> Placement {
        Placement(self.0.solution.clone())
    }

    fn __repr__(&self) -> String {
        match self.size() {
            n @ ..=MAX_SHOWN_SIZE => format!("Puzzle(size={n}, place={:?})", self.place()),
            n => format!("Puzzle(size={n}, place=[...])"),
        }
    }

    fn __str__(&self) -> String {
        self.shown().map_or_else(|| self.__repr__(), |givens| givens.to_string())
    }

    fn _repr_svg_(&self) -> Option<String> {
        picture::svg(&self.shown()?, None)
    }
}

/// Given queens that have exactly one completion, none of which can be left out.
///
/// The same seed gives the same puzzle as `queens puzzle`. Sizes 2 and 3 raise ValueError.
///
/// >>> found = puzzle(8, seed=1)
/// >>> bool(check(found.solution, board=found))
/// True
#[pyfunction]
#[pyo3(signature = (n, *, seed=None, threads=None, timeout=None))]
pub fn puzzle(
    n: Object,
    seed: Optional,
    threads: Optional,
    timeout: Option<f64>,
) -> PyResult<Puzzle> {
    let (py, arguments @ Arguments(language)) = (n.py(), Arguments::new());
    let (n, seed) = (arguments.whole("n", n)?, arguments.seed(seed)?);
    let control = arguments.control(threads, timeout)?;
    let found = worker::run(py, control, move |control| queens::puzzles(n, 1, seed, control))?;
    let found = found.or_raise(language)?.pop().map(Puzzle);
    found.ok_or_else(|| PyValueError::new_err(language.no_solution_for_size(n)))
}

/// A size or a puzzle, with any further given queens and blocked squares.
pub fn problem(
    arguments: Arguments,
    n: Object,
    place: Optional,
    block: Optional,
) -> PyResult<Problem> {
    let language = arguments.0;
    let mut problem = match (n.cast::<Puzzle>(), arguments.whole("n", n)) {
        (Ok(puzzle), _) => puzzle.get().0.problem.clone(),
        (_, Err(error)) if error.is_instance_of::<PyTypeError>(n.py()) => {
            return Err(arguments.wrong_type("n", "int | Puzzle", n));
        }
        (_, size) => Problem::new(size?).or_raise(language)?,
    };
    for queen in arguments.squares("place", place)? {
        problem.place(queen).or_raise(language)?;
    }
    for square in arguments.squares("block", block)? {
        problem.block(square).or_raise(language)?;
    }
    Ok(problem)
}
