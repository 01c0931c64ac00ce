//! `pyqueens._native`: the library for Python. Its rules and its words are all the library's.
//!
//! The documentation of what is exported is its Python docstring, and the tests run the examples.

mod answer;
mod arguments;
mod board;
mod errors;
mod estimate;
mod marking;
mod picture;
mod placement;
mod puzzle;
mod report;
mod solving;
mod time_limit;
mod trial;
mod worker;

use pyo3::prelude::*;
use pyo3::types::PySequence;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(solving::count, module)?)?;
    module.add_function(wrap_pyfunction!(solving::solve, module)?)?;
    module.add_function(wrap_pyfunction!(solving::solutions, module)?)?;
    module.add_function(wrap_pyfunction!(marking::check, module)?)?;
    module.add_function(wrap_pyfunction!(marking::test, module)?)?;
    module.add_function(wrap_pyfunction!(estimate::estimate, module)?)?;
    module.add_function(wrap_pyfunction!(puzzle::puzzle, module)?)?;
    module.add_class::<board::Placement>()?;
    module.add_class::<solving::Solutions>()?;
    module.add_class::<report::Report>()?;
    module.add_class::<report::Run>()?;
    module.add_class::<report::TestReport>()?;
    module.add_class::<estimate::Estimate>()?;
    module.add_class::<puzzle::Puzzle>()?;
    PySequence::register::<board::Placement>(module.py())
}
