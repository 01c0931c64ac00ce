//! The test of a program or a function at several sizes, and its report in words.

use std::time::Duration;

use super::diagnosis::agreed_findings;
use super::report::{FaultKind, Finding, Mark, Report};
use super::task::Task;
use super::wording::Wording;
use crate::{Placement, Problem, Result};

/// A larger board is given as a list.
const MAX_DRAWN_SIZE: usize = 24;
const MAX_FAULTS: usize = 5;

/// Draws a board in the caller's own way, as whole lines, or leaves it to be plain text.
pub type Drawing<'a> = &'a dyn Fn(&Placement, &Problem) -> Option<String>;

/// One size of a test. It serves the command and the Python module, outside the stable API.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The problem that was set.
    pub problem: Problem,
    /// How the run ended.
    pub end: TrialEnd,
    /// How long it took.
    pub seconds: f64,
    /// The marking of its answer.
    pub report: Report,
    task: Task,
}

/// How the run of a [`Trial`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrialEnd {
    /// It was not begun, as a smaller size timed out.
    Skipped,
    /// It gave its whole answer.
    Finished,
    /// It crashed, or was stopped.
    Failed {
        /// Why, in a few words.
        reason: String,
        /// Lines that say more, such as a traceback.
        detail: Vec<String>,
    },
}

impl Trial {
    /// The time for each run, unless the user gives another.
    pub const TIMEOUT: Duration = Duration::from_secs(10);
    /// The most sizes in one test.
    pub const MAX_SIZES: usize = 1000;

    /// The trial of size `n`.
    pub fn new(task: Task, n: usize, end: TrialEnd, seconds: f64, report: Report) -> Result<Self> {
        Ok(Self { problem: task.problem_of(n)?, end, seconds, report, task })
    }

    /// `None` for a size that was skipped.
    pub fn mark(&self) -> Option<Mark> {
        match self.end {
            TrialEnd::Skipped => None,
            TrialEnd::Finished => Some(self.report.mark),
            TrialEnd::Failed { .. } => Some(Mark::Invalid),
        }
    }

    /// `valid`, `invalid`, `unread` or `skipped`.
    pub fn verdict_name(&self) -> &'static str {
        self.mark().map_or("skipped", Mark::name)
    }

    /// Its own findings. An answer that was cut short shows no pattern.
    pub fn findings(&self) -> &[Finding] {
        if self.end == TrialEnd::Finished { &self.report.diagnosis } else { &[] }
    }

    /// The first of `trials` with this mark.
    pub fn smallest(trials: &[Self], mark: Mark) -> Option<&Self> {
        trials.iter().find(|trial| trial.mark() == Some(mark))
    }

    /// The findings of a whole test, and the size that they come from.
    pub fn agreed_findings(trials: &[Self]) -> Option<(usize, Vec<Finding>)> {
        let whole = Vec::from_iter(trials.iter().filter(|trial| trial.end == TrialEnd::Finished));
        let (index, findings) =
            agreed_findings(&Vec::from_iter(whole.iter().map(|trial| &trial.report)))?;
        Some((whole[index].problem.size(), findings))
    }
}

#[doc(hidden)]
impl Report {
    /// The board that shows the first fault: a wrong one, or else the first that is missing.
    pub fn shown_board(&self) -> Option<&Placement> {
        match &self.first_fault.as_ref()?.kind {
            FaultKind::Board { placement, .. } => placement.as_ref(),
            FaultKind::Missing { .. } => self.missing.iter().flat_map(|size| &size.first).next(),
            _ => None,
        }
    }
}

#[doc(hidden)]
impl Wording {
    /// The verdict on one size, in one line.
    pub fn trial(self, trial: &Trial) -> String {
        let (language, n, seconds) =
            (self.language, trial.problem.size(), format!("{:.2}", trial.seconds));
        trial.mark().map_or(language.size_is_skipped(n), |mark| {
            language.size_verdict(n, self.mark(mark), seconds, self.trial_reason(trial))
        })
    }

    /// What decides the verdict on a size.
    pub fn trial_reason(self, Trial { end, report, task, .. }: &Trial) -> String {
        match end {
            TrialEnd::Skipped => String::new(),
            TrialEnd::Finished => self.reason(report).unwrap_or_else(|| self.success(report, task)),
            TrialEnd::Failed { reason, .. } => reason.clone(),
        }
    }

    /// The lines that end a test: the smallest size that fails, its first fault, and the diagnosis.
    pub fn conclusion(self, trials: &[Trial], draw: Drawing) -> Vec<String> {
        let language = self.language;
        let (invalid, unread) =
            (Trial::smallest(trials, Mark::Invalid), Trial::smallest(trials, Mark::Unread));
        let Some(trial) = invalid.or(unread) else {
            return vec![language.every_size_passes(trials.len())];
        };
        let n = trial.problem.size();
        let heading =
            invalid.map_or_else(|| language.smallest_unread(n), |_| language.smallest_failing(n));
        let mut lines = vec![String::new(), heading];
        lines.extend(match &trial.end {
            TrialEnd::Failed { detail, .. } => detail.clone(),
            _ => self.first_fault(&trial.report, &trial.task, draw),
        });
        if let Some((size, findings)) = Trial::agreed_findings(trials) {
            lines.push(String::new());
            lines.extend((size != n).then(|| language.findings_of_size(size)));
            lines.extend(self.diagnosis(&findings));
        }
        lines
    }

    /// The verdict on one answer, its first fault, its diagnosis and the reader's remarks.
    pub fn summary(self, report: &Report, task: &Task) -> Vec<String> {
        let language = self.language;
        let verdict = match report.mark {
            Mark::Valid => language.in_file(self.mark(Mark::Valid), self.success(report, task)),
            _ => self.verdict(report),
        };
        let mut fault = self.first_fault(report, task, &|_, _| None);
        fault.retain(|line| line.starts_with(' ') || !verdict.ends_with(line));
        let remarks = (report.remarks.iter())
            .map(|remark| language.at_line(remark.line, remark.kind.in_language(language)));
        let lines = [verdict].into_iter().chain(fault).chain(self.diagnosis(&report.diagnosis));
        lines.chain(remarks).collect()
    }

    /// For each finding: what was seen, one example, and the likely cause.
    pub fn diagnosis(self, findings: &[Finding]) -> Vec<String> {
        let (language, mut lines) = (self.language, Vec::new());
        for finding in findings {
            let [seen, cause] = self.finding(finding);
            let example = finding.example.as_ref().map(|board| match finding.line {
                Some(line) => language.for_example_at(line, self.columns(board)),
                None => language.for_example(self.columns(board)),
            });
            lines.push(language.diagnosis(seen));
            lines.extend(example.into_iter().chain([cause]).map(indented));
        }
        lines
    }

    fn first_fault(self, report: &Report, task: &Task, draw: Drawing) -> Vec<String> {
        let Some(fault) = &report.first_fault else { return Vec::new() };
        let board = report.shown_board();
        let (heading, faults) = match &fault.kind {
            FaultKind::Board { verdict, .. } => (
                self.language.first_wrong_board(fault.line.unwrap_or(1)),
                self.faults(verdict, !task.partial),
            ),
            _ if board.is_some() => (self.language.first_missing(), Vec::new()),
            _ => (self.fault(fault), Vec::new()),
        };
        let mut lines = vec![heading];
        if let Some(board) = board {
            match task.problem_of(board.size()).ok().and_then(|problem| draw(board, &problem)) {
                Some(drawn) => lines.extend(drawn.lines().map(String::from)),
                None if board.size() > MAX_DRAWN_SIZE => lines.push(indented(self.columns(board))),
                None => lines.extend(board.to_string().lines().map(indented)),
            }
        }
        lines.extend(faults.into_iter().take(MAX_FAULTS).map(indented));
        lines
    }
}

fn indented(line: impl std::fmt::Display) -> String {
    format!("  {line}")
}
