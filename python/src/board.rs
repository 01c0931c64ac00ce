//! The class `Placement`, without its methods, which themselves convert answers that may hold one.

use pyo3::prelude::*;

/// A board: the column of each row's queen, from 0, or None for an empty row.
///
/// It is immutable and hashable, and equals the tuple or the list of its columns. It is made from
/// one board in any shape that `check` takes.
///
/// >>> board = Placement([".Q..", "...Q", "Q...", "..Q."])
/// >>> board, board[-1], board == (1, 3, 0, 2)
/// (Placement([1, 3, 0, 2]), 2, True)
#[pyclass(module = "pyqueens", frozen, sequence)]
pub struct Placement(pub queens::Placement);
