//! `check` and `test`.

use std::collections::BTreeSet;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use queens::marking::{Mark, Task, Trial, Wording};
use queens::notation::Reader;
use queens::{BadValue, Problem};

use crate::answer::Converter;
use crate::arguments::{Arguments, Object, Optional};
use crate::errors::Raise;
use crate::puzzle::Puzzle;
use crate::report::{Report, TestReport};
use crate::trial::{self, Called};

/// Marks an answer against a task, and gives a report that is true if the answer is valid.
///
/// An answer is one board, an iterable of boards, a total, a pair of boards and a total, or text
/// as `queens check` reads it. A board is a list of columns from 0, of (row, column) pairs or of
/// strings such as ".Q..", or a matrix of 0 and 1. What is none of these raises ValueError or
/// TypeError.
///
/// By default each board must be a solution, of `size` or of the puzzle `board` if one is given.
/// `all` asks for every solution once, `unique` for one of each class, `first` for the first so
/// many in order, and `total` for their number. `partial` accepts empty rows. `lang` is "en" or "zh".
///
/// >>> check([1, 3, 0, 2])
/// <valid: every board is a solution, 1 in all>
/// >>> check([1, 3, 0, 2], block=[(0, 1)])
/// <invalid: line 1: queen (0,1) stands on a blocked square>
#[pyfunction]
#[pyo3(signature = (
    answer, *, size=None, board=None, place=None, block=None, all=false, total=false, first=None,
    unique=false, partial=false, lang=None, threads=None, timeout=None
))]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn check(
    answer: Object,
    size: Optional,
    board: Optional,
    place: Optional,
    block: Optional,
    all: bool,
    total: bool,
    first: Optional,
    unique: bool,
    partial: bool,
    lang: Option<&str>,
    threads: Optional,
    timeout: Option<f64>,
) -> PyResult<Report> {
    let arguments @ Arguments(language) = Arguments::in_language(lang)?;
    let mut task = task(arguments, [place, block, first], [all, total, unique, partial])?;
    let size = size.map(|size| arguments.whole("size", size)).transpose()?;
    task.problem = match board {
        Some(board) => Some(problem(arguments, board, size)?),
        None => size.map(Problem::new).transpose().or_raise(language)?,
    };
    if let Some(problem) = &task.problem {
        task.problem_of(problem.size()).or_raise(language)?;
    }
    // No board says that there is no solution, but text without one may only be unreadable.
    task.may_be_empty = !answer.is_instance_of::<PyString>() && !answer.is_instance_of::<PyBytes>();
    let control = arguments.control(threads, timeout)?;
    let worker = trial::mark(answer, &task, control, &mut Converter::new(language, None))?;
    let report = trial::finished(worker.wait(answer.py())?, language)?;
    let wording = Wording { language, base: 0 };
    match report.first_fault.as_ref().filter(|_| report.mark == Mark::Unread) {
        Some(fault) => Err(PyValueError::new_err(wording.fault(fault))),
        None => Ok(Report::new(&report, &task, wording)),
    }
}

/// Calls `function(n)` for each size, marks what it returns or yields, and names its likely mistake.
///
/// The answers and the task are those of `check`. None or an empty list says that there is no
/// solution. An exception fails its size, and is kept with its traceback. A call also fails if it takes
/// longer than `timeout` seconds, 10 by default, and the larger sizes are then skipped.
///
/// >>> from itertools import permutations
/// >>> report = test(lambda n: permutations(range(n)), range(4, 7), all=True)
/// >>> report.valid, report.smallest_failing, report.diagnosis
/// (False, 4, ['no-diagonals'])
#[pyfunction]
#[pyo3(signature = (
    function, sizes, *, place=None, block=None, all=false, total=false, first=None, unique=false,
    partial=false, lang=None, timeout=None
))]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn test(
    function: Object,
    sizes: Object,
    place: Optional,
    block: Optional,
    all: bool,
    total: bool,
    first: Optional,
    unique: bool,
    partial: bool,
    lang: Option<&str>,
    timeout: Option<f64>,
) -> PyResult<TestReport> {
    let arguments @ Arguments(language) = Arguments::in_language(lang)?;
    if !function.is_callable() {
        return Err(arguments.wrong_type("function", "Callable[[int], object]", function));
    }
    let mut task = task(arguments, [place, block, first], [all, total, unique, partial])?;
    task.may_be_empty = true;
    let (sizes, limit) = (self::sizes(arguments, sizes)?, arguments.seconds("timeout", timeout)?);
    sizes.iter().try_for_each(|&n| task.problem_of(n).map(drop)).or_raise(language)?;
    let (mut trials, mut exceptions, mut has_timed_out) = (Vec::new(), Vec::new(), false);
    for n in sizes {
        task.problem = Some(Problem::new(n).or_raise(language)?);
        let called = match has_timed_out {
            true => Called::skipped(),
            false => trial::call(function, n, &task, limit.unwrap_or(Trial::TIMEOUT), language)?,
        };
        has_timed_out = called.has_timed_out;
        let trial = Trial::new(task.clone(), n, called.end, called.seconds, called.report);
        trials.push(trial.or_raise(language)?);
        exceptions.push(called.exception);
    }
    TestReport::new(function.py(), &trials, exceptions, Wording { language, base: 0 })
}

fn task(
    arguments: Arguments,
    [place, block, first]: [Optional; 3],
    [all, total, unique, partial]: [bool; 4],
) -> PyResult<Task> {
    let mut task = Task::new();
    (task.place, task.block) =
        (arguments.squares("place", place)?, arguments.squares("block", block)?);
    task.first = arguments.whole_if("first", first, |first| first > 0, BadValue::Positive)?;
    (task.all, task.total, task.unique, task.partial) = (all, total, unique, partial);
    let lists = [("all", all), ("first", first.is_some()), ("unique", unique)];
    let conflict = lists.into_iter().find(|&(_, is_asked)| is_asked && partial);
    conflict.map_or(Ok(task), |(name, _)| Err(arguments.conflict("partial", name)))
}

fn problem(arguments: Arguments, board: Object, size: Option<usize>) -> PyResult<Problem> {
    if let Ok(text) = board.extract::<String>() {
        return Reader::new().with_size(size).problem(text.as_bytes()).or_raise(arguments.0);
    }
    let puzzle =
        board.cast::<Puzzle>().map_err(|_| arguments.wrong_type("board", "Puzzle | str", board))?;
    let problem = Some(puzzle.get().0.problem.clone());
    problem
        .filter(|problem| size.is_none_or(|n| n == problem.size()))
        .ok_or_else(|| arguments.conflict("size", "board"))
}

fn sizes(arguments: Arguments, given: Object) -> PyResult<BTreeSet<usize>> {
    let (mut sizes, most) = (BTreeSet::new(), Trial::MAX_SIZES);
    for (at, size) in arguments.items("sizes", "Iterable[int]", given)?.enumerate() {
        if at == most {
            return Err(PyValueError::new_err(
                BadValue::TooManySizes { most }.in_language(arguments.0),
            ));
        }
        sizes.insert(arguments.whole("sizes", &size?)?);
    }
    if sizes.is_empty() { Err(PyValueError::new_err(arguments.0.no_sizes())) } else { Ok(sizes) }
}
