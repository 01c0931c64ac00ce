//! What `check` and `test` give.

use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};
use queens::marking::{self, Fault, Finding, Mark, Task, Trial, TrialEnd, Wording};

use crate::picture;

/// A report in each form that Python asks for.
struct Shown {
    /// Pytest shows the `repr` of a failed assertion on one line, and only 240 characters of it.
    line: String,
    text: String,
    svg: Option<String>,
}

impl Shown {
    fn new(gist: Vec<String>, lines: &[String], svg: Option<String>) -> Self {
        Self { line: format!("<{}>", gist.join(" | ")), text: lines.join("\n"), svg }
    }

    fn html(&self) -> String {
        picture::html(&self.text, self.svg.as_deref())
    }
}

/// The verdict, and then the likeliest mistake, or else the first fault if the verdict has not named it.
fn gist(
    verdict: String,
    fault: Option<&Fault>,
    findings: &[Finding],
    wording: Wording,
) -> Vec<String> {
    let fault = fault.map(|fault| wording.fault(fault)).filter(|fault| !verdict.ends_with(fault));
    let more =
        findings.first().map_or(Vec::from_iter(fault), |first| wording.finding(first).into());
    [vec![verdict], more].concat()
}

fn patterns(findings: &[Finding]) -> Vec<&'static str> {
    findings.iter().map(|finding| finding.pattern.name()).collect()
}

/// The verdict of `check`. It is true if the answer is valid, and prints why not.
///
/// >>> report = check([[1, 3, 0, 2]], all=True)
/// >>> report.valid, report.boards, report.fault
/// (False, 1, 'missing solutions for n = 4: 1')
#[pyclass(module = "pyqueens", frozen)]
pub struct Report {
    /// Whether the answer does all that the task asks.
    #[pyo3(get)]
    valid: bool,
    /// The number of boards in it.
    #[pyo3(get)]
    boards: u64,
    /// The number of different valid ones.
    #[pyo3(get)]
    distinct: u64,
    /// What keeps it from passing, in words, or None.
    #[pyo3(get)]
    fault: Option<String>,
    /// The names of the likely mistakes, the likeliest first.
    #[pyo3(get)]
    diagnosis: Vec<&'static str>,
    shown: Shown,
}

impl Report {
    pub fn new(report: &marking::Report, task: &Task, wording: Wording) -> Self {
        let lines = wording.summary(report, task);
        let gist = gist(lines[0].clone(), report.first_fault.as_ref(), &report.diagnosis, wording);
        let svg = (report.shown_board())
            .and_then(|board| picture::svg(board, task.problem_of(board.size()).ok().as_ref()));
        Self {
            valid: report.mark == Mark::Valid,
            boards: report.boards,
            distinct: report.distinct,
            fault: wording.reason(report),
            diagnosis: patterns(&report.diagnosis),
            shown: Shown::new(gist, &lines, svg),
        }
    }
}

#[pymethods]
impl Report {
    fn __bool__(&self) -> bool {
        self.valid
    }

    fn __repr__(&self) -> &str {
        &self.shown.line
    }

    fn __str__(&self) -> &str {
        &self.shown.text
    }

    fn _repr_html_(&self) -> String {
        self.shown.html()
    }
}

/// One size of a `test`.
///
/// >>> [(run.n, run.verdict) for run in test(lambda n: 2, [4, 5], total=True).runs]
/// [(4, 'valid'), (5, 'invalid')]
#[pyclass(module = "pyqueens", frozen)]
pub struct Run {
    /// The size.
    #[pyo3(get)]
    n: usize,
    /// "valid", "invalid", "unread" if the result is no answer, or "skipped" after a timeout.
    #[pyo3(get)]
    verdict: &'static str,
    /// The time that the function took.
    #[pyo3(get)]
    seconds: f64,
    /// What keeps it from passing, in words, or None.
    #[pyo3(get)]
    fault: Option<String>,
    /// What the function raised, with its traceback, or None.
    #[pyo3(get)]
    exception: Option<Py<PyAny>>,
    line: String,
}

#[pymethods]
impl Run {
    fn __repr__(&self) -> String {
        format!("<{}>", self.line)
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.exception)
    }
}

/// The verdict of `test`. It is true if every size passes, and prints the smallest that fails.
///
/// >>> test(lambda n: 2, [4, 5], total=True).smallest_failing
/// 5
#[pyclass(module = "pyqueens", frozen)]
pub struct TestReport {
    /// Whether every size passes.
    #[pyo3(get)]
    valid: bool,
    /// The smallest size whose verdict is "invalid", or None.
    #[pyo3(get)]
    smallest_failing: Option<usize>,
    /// The names of the likely mistakes, the likeliest first.
    #[pyo3(get)]
    diagnosis: Vec<&'static str>,
    runs: Vec<Py<Run>>,
    shown: Shown,
}

impl TestReport {
    /// `exceptions` has what each trial raised.
    pub fn new(
        py: Python,
        trials: &[Trial],
        exceptions: Vec<Option<PyErr>>,
        wording: Wording,
    ) -> PyResult<Self> {
        let run = |(trial, exception): (&Trial, Option<PyErr>)| {
            let has_fault = trial.mark().is_some_and(|mark| mark != Mark::Valid);
            let run = Run {
                n: trial.problem.size(),
                verdict: trial.verdict_name(),
                seconds: trial.seconds,
                fault: has_fault.then(|| wording.trial_reason(trial)),
                exception: exception.map(|exception| exception.into_value(py).into_any()),
                line: wording.trial(trial),
            };
            Py::new(py, run)
        };
        let mut lines = Vec::from_iter(trials.iter().map(|trial| wording.trial(trial)));
        lines.extend(wording.conclusion(trials, &|_, _| None));
        let invalid = Trial::smallest(trials, Mark::Invalid);
        let worst = invalid.or(Trial::smallest(trials, Mark::Unread));
        let verdict = worst.map_or(lines[lines.len() - 1].clone(), |trial| wording.trial(trial));
        let svg = (worst.filter(|trial| trial.end == TrialEnd::Finished))
            .and_then(|trial| picture::svg(trial.report.shown_board()?, Some(&trial.problem)));
        let fault = worst.and_then(|trial| trial.report.first_fault.as_ref());
        let (_, findings) = Trial::agreed_findings(trials).unwrap_or_default();
        Ok(Self {
            valid: worst.is_none(),
            smallest_failing: invalid.map(|trial| trial.problem.size()),
            diagnosis: patterns(&findings),
            runs: trials.iter().zip(exceptions).map(run).collect::<PyResult<_>>()?,
            shown: Shown::new(gist(verdict, fault, &findings, wording), &lines, svg),
        })
    }
}

#[pymethods]
impl TestReport {
    /// Pytest would take a class of this name for tests.
    #[classattr]
    #[pyo3(name = "__test__")]
    const IS_TEST: bool = false;

    /// A Run for each size, from the smallest.
    #[getter]
    fn runs(&self, py: Python) -> Vec<Py<Run>> {
        self.runs.iter().map(|run| run.clone_ref(py)).collect()
    }

    fn __bool__(&self) -> bool {
        self.valid
    }

    fn __repr__(&self) -> &str {
        &self.shown.line
    }

    fn __str__(&self) -> &str {
        &self.shown.text
    }

    fn _repr_html_(&self) -> String {
        self.shown.html()
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        self.runs.iter().try_for_each(|run| visit.call(run))
    }
}
