//! The marking of one file: each entry as it comes, and then what only the whole shows.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use super::boards::{Boards, Standing};
use super::diagnosis::Evidence;
use super::report::{Event, Fault, FaultKind, Judged, Mark, Report};
use super::totals::Totals;
use super::truth::Truth;
use crate::notation::{Entry, EntryKind, ReadError, ReadErrorKind};
use crate::{Placement, Result};

/// A larger board is not kept as an example.
const MAX_KEPT_SIZE: usize = 64;

pub struct File<'f, 'a> {
    truth: &'f mut Truth<'a>,
    class_size: Option<usize>,
    visit: &'f mut dyn FnMut(Event),
    report: Report,
    boards: BTreeMap<usize, Boards>,
    totals: Totals,
    evidence: Evidence,
    /// The last board, whether it was valid, and whether it has come again in another shape.
    last: Option<(Entry, bool, bool)>,
    last_unread_line: u64,
}

impl<'f, 'a> File<'f, 'a> {
    pub fn new(
        truth: &'f mut Truth<'a>,
        class_size: Option<usize>,
        visit: &'f mut dyn FnMut(Event),
    ) -> Self {
        let (report, boards, totals, evidence, last, last_unread_line) = Default::default();
        Self { truth, class_size, visit, report, boards, totals, evidence, last, last_unread_line }
    }

    pub fn take(&mut self, entry: Entry) -> Result<()> {
        (self.visit)(Event::Entry(&entry));
        match &entry.kind {
            EntryKind::Placement(placement) => {
                if self.report.boards.is_multiple_of(4096) {
                    self.truth.control.check_stop()?;
                }
                let judged = self.board(&entry, placement)?;
                self.last = Some((entry, judged == Some(true), judged.is_none()));
            }
            EntryKind::Invalid(error) => self.misfit(&entry, error),
            EntryKind::Unread(error) => self.unread(entry.line..=entry.last_line, error),
            kind => {
                let lines = entry.last_line + 1 - entry.line;
                self.report.passed_over += u64::from(kind.is_passed_over()) * lines;
                self.totals.note(&entry);
            }
        }
        Ok(())
    }

    /// Whether the board is valid, or `None` if it is an earlier one in another shape.
    fn board(&mut self, entry: &Entry, placement: &Placement) -> Result<Option<bool>> {
        let (n, task) = (placement.size(), self.truth.task);
        let mut is_same_again = false;
        if let Some((
            Entry { kind: EntryKind::Placement(last), line, is_grid, .. },
            was_valid,
            was_twin,
        )) = &self.last
        {
            is_same_again = last == placement;
            if is_same_again && *is_grid != entry.is_grid && !was_twin {
                return Ok(None);
            } else if let Some(boards) = self.boards.get_mut(&last.size()).filter(|_| *was_valid) {
                boards.enter_first(last, *line, *is_grid)?;
            }
        }
        let (problem, boards) = (self.truth.problem(n)?, self.boards.entry(n).or_default());
        let verdict = crate::check_against(placement, &problem)?;
        let is_valid = if task.partial { verdict.is_consistent() } else { verdict.is_solution() };
        let standing = if is_valid {
            boards.enter(placement, entry.line, entry.is_grid, task)?
        } else {
            Standing::New
        };
        let (repeats, objection) = match standing {
            Standing::Twin => return Ok(None),
            Standing::New => (None, None),
            Standing::Repeat(first) => {
                (Some(first), task.wants_list().then_some(FaultKind::Repeat { first }))
            }
            Standing::SameClass(first) => (None, Some(FaultKind::SameClass { first })),
        };
        boards.list(placement, entry.line, task);
        let judged =
            Judged { entry, placement, problem: &problem, verdict, is_valid, repeats, objection };
        self.count(entry, Some(n));
        self.report.valid += u64::from(is_valid);
        self.report.distinct += u64::from(is_valid && repeats.is_none());
        if judged.is_fault() {
            let board = || FaultKind::Board {
                placement: (n <= MAX_KEPT_SIZE).then(|| placement.clone()),
                verdict: judged.verdict.clone().into(),
            };
            self.report.note(
                || fault(entry, judged.objection.clone().unwrap_or_else(board)),
                Mark::Invalid,
            );
        }
        self.evidence.board(&judged, is_same_again);
        (self.visit)(Event::Board(&judged));
        Ok(Some(is_valid))
    }

    fn count(&mut self, entry: &Entry, n: Option<usize>) {
        if self.report.boards == 0 {
            self.report.label.clone_from(&entry.text);
        }
        self.report.boards += 1;
        self.report.sizes.extend(n);
        self.totals.board(n);
    }

    fn misfit(&mut self, entry: &Entry, error: &ReadError) {
        self.count(entry, None);
        if let ReadErrorKind::OtherSize { n, .. } = error.kind {
            self.report.sizes.insert(n);
        }
        self.report.note(|| fault(entry, FaultKind::Misfit(error.kind.clone())), Mark::Invalid);
        self.evidence.misfit(entry.line, &error.kind);
        (self.visit)(Event::Misfit(entry, error));
    }

    fn unread(&mut self, lines: std::ops::RangeInclusive<u64>, error: &ReadError) {
        let first = (*lines.start()).max(self.last_unread_line + 1);
        self.report.unread_lines =
            (self.report.unread_lines + (lines.end() + 1).saturating_sub(first)).max(1);
        self.last_unread_line = *lines.end();
        self.report
            .note(|| Fault::new(error.line, FaultKind::Unread(error.kind.clone())), Mark::Unread);
        (self.visit)(Event::Unread(error));
    }

    pub fn finish(mut self, read: Result<(), ReadError>) -> Report {
        if let Err(error) = read.and_then(|()| self.conclude()) {
            self.report.stop(error);
        }
        self.report
    }

    fn conclude(&mut self) -> Result<(), ReadError> {
        let (task, report) = (self.truth.task, &mut self.report);
        let size = task.size().or(self.class_size);
        let other =
            report.sizes.first().filter(|_| size.is_some_and(|n| !report.sizes.contains(&n)));
        if let Some((&found, wanted)) = other.zip(size) {
            // No search is begun for an answer to another question.
            if report.mark != Mark::Invalid {
                report.add_fault(Fault::new(None, FaultKind::ClassSize { wanted, found }));
            }
            report.diagnosis.extend(self.evidence.wrong_size(wanted, found, report));
            return Ok(());
        }
        let (stated, sections) = (self.totals.size(), self.totals.sections());
        // An unread line may hold the boards that a total counts, or that seem to be missing.
        let is_read = report.unread_lines == 0;
        let has_total = is_read && self.judge_totals(size).map_err(ReadError::whole)?;
        let mut sizes = BTreeSet::from_iter(self.boards.keys().copied().chain(size));
        if task.problem.is_none() && self.class_size.is_none() {
            sizes.extend(
                sections.into_iter().filter(|&n| n > 0).chain(stated.filter(|_| sizes.is_empty())),
            );
        }
        if self.report.boards == 0 && is_read && !has_total && self.report.mark == Mark::Valid {
            self.judge_silence(sizes.first().copied(), stated.is_some())?;
        }
        if let Some(n) = size.filter(|_| self.report.boards == 0 && has_total && !task.total) {
            self.judge_bare_total(n).map_err(ReadError::whole)?;
        }
        sizes.retain(|_| task.wants_list());
        sizes
            .into_iter()
            .try_for_each(|n| self.judge_list(n, is_read))
            .map_err(ReadError::whole)?;
        if self.report.mark == Mark::Invalid && is_read {
            let findings = self.evidence.findings(&self.report, &self.boards, self.truth);
            self.report.diagnosis = findings.map_err(ReadError::whole)?;
        }
        Ok(())
    }

    /// Whether the file has any total.
    fn judge_totals(&mut self, size: Option<usize>) -> Result<bool> {
        let listed = self.boards.iter().map(|(&n, boards)| (n, boards.listed)).collect();
        let (faults, sizes) = take(&mut self.totals).judge(&listed, size, self.truth)?;
        for fault in faults {
            match (fault.kind, fault.line) {
                (FaultKind::Unread(kind), Some(line)) => {
                    self.report.passed_over = self
                        .report
                        .passed_over
                        .saturating_sub(matches!(kind, ReadErrorKind::UnknownNumber { .. }).into());
                    self.unread(line..=line, &ReadError::at(line, kind));
                }
                (kind, line) => self.report.add_fault(Fault::new(line, kind)),
            }
        }
        let has_total = !sizes.is_empty();
        self.report.sizes.extend(sizes.into_iter().filter(|_| self.report.boards == 0));
        Ok(has_total)
    }

    /// Every puzzle has the total 1, so that is no answer to one.
    fn judge_bare_total(&mut self, n: usize) -> Result<()> {
        if self.truth.problem(n)?.is_constrained() && self.truth.count(n, false)? == Some(1) {
            self.report.add_fault(Fault::new(None, FaultKind::NoBoard { n }));
        }
        Ok(())
    }

    /// An answer with neither a board nor a total may say that there is no solution.
    fn judge_silence(&mut self, size: Option<usize>, is_stated: bool) -> Result<(), ReadError> {
        let task = self.truth.task;
        let no_board = ReadError::whole(ReadErrorKind::NoBoard);
        let n = size
            .filter(|_| {
                task.may_be_empty || task.wants_list() || is_stated && self.report.passed_over == 0
            })
            .ok_or(no_board.clone())?;
        if task.wants_list() || !self.truth.is_solvable(n).map_err(ReadError::whole)? {
            return Ok(());
        }
        task.may_be_empty
            .then(|| self.report.add_fault(Fault::new(None, FaultKind::NoBoard { n })))
            .ok_or(no_board)
    }

    fn judge_list(&mut self, n: usize, is_read: bool) -> Result<()> {
        let (task, boards) = (self.truth.task, self.boards.entry(n).or_default());
        if let Some(wanted) = task.first.filter(|_| is_read) {
            boards
                .order_fault(n, wanted, self.truth)?
                .into_iter()
                .for_each(|fault| self.report.add_fault(fault));
        }
        if task.all || task.unique && task.first.is_none() {
            let missing = boards.missing(n, self.truth)?;
            let kind = FaultKind::Missing { n, count: missing.count, classes: task.unique };
            if is_read && missing.count != Some(0) {
                self.report.note(|| Fault::new(None, kind), Mark::Invalid);
            }
            self.report.missing.push(missing);
        }
        Ok(())
    }
}

fn fault(entry: &Entry, kind: FaultKind) -> Fault {
    Fault { line: Some(entry.line), label: entry.text.clone(), kind }
}
