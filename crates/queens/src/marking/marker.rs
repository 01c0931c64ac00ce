//! Judges each entry of a file, and keeps the totals.

use std::collections::BTreeMap;
use std::io::Read;
use std::ops::ControlFlow::{Break, Continue};

use super::claims::Claims;
use super::{Caller, Fault, Judged, Mark, Report, Rules, Totals};
use crate::notation::{Entry, EntryKind};
use crate::{Placement, Problem, Roll, published_count, published_unique_count};

pub(super) struct Marker<'a, C> {
    rules: &'a Rules<'a>,
    caller: &'a C,
    pub totals: Totals,
    claims: Claims,
    /// The problem for the size of the last placement.
    problem: Option<Problem>,
    /// The valid placements of each size, and how many differ.
    rolls: BTreeMap<usize, (Roll, u64)>,
    /// The first valid placement and its line. It may be huge and alone, and then needs no roll.
    first: Option<(Placement, u64)>,
    last_unread_line: u64,
}

impl<'a, C: Caller> Marker<'a, C> {
    pub fn new(rules: &'a Rules, caller: &'a C) -> Self {
        let (totals, claims, problem, rolls, first) = Default::default();
        Self { rules, caller, totals, claims, problem, rolls, first, last_unread_line: 0 }
    }

    pub fn read(
        &mut self,
        input: impl Read,
        report: &mut impl Report<C::Error>,
    ) -> Result<(), C::Error> {
        let (rules, caller) = (self.rules, self.caller);
        let (mut reader, mut marked) = (rules.reader.clone(), Ok(()));
        let read = reader.entries(input, |entry| {
            marked = self.take(entry, report);
            if marked.is_ok() { Continue(()) } else { Break(()) }
        });
        caller.remarks(&reader);
        marked?;
        // "Every solution" of a known problem may rightly be none.
        let is_empty = self.totals.placements + self.totals.unread_lines == 0
            && !(rules.all && rules.problem.is_some());
        match read {
            Err(error) => {
                let text = caller.describe(&error);
                self.totals.add_fault(Mark::Unread, || Fault {
                    line: error.line,
                    ..Fault::of_file(text.clone())
                });
                Err(caller.refuse(text))
            }
            Ok(()) if is_empty => Err(caller.refuse(rules.wording.language.no_board())),
            Ok(()) => Ok(()),
        }
    }

    fn take(&mut self, entry: Entry, report: &mut impl Report<C::Error>) -> Result<(), C::Error> {
        report.entry(&entry)?;
        let (totals, caller, line) = (&mut self.totals, self.caller, entry.line);
        let fault = |label: &str, error| Fault {
            line: Some(line),
            label: label.into(),
            text: caller.describe(error),
        };
        match &entry.kind {
            EntryKind::Placement(placement) => {
                let is_first = self.judge(&entry, placement, report)?;
                if let (EntryKind::Placement(placement), true) = (entry.kind, is_first) {
                    self.first = Some((placement, line));
                }
            }
            // A partial answer that stops short may only lack the size.
            EntryKind::Invalid(error) if !(self.rules.partial && error.wants_size) => {
                totals.placements += 1;
                totals.add_fault(Mark::Invalid, || fault(&entry.text, error));
                self.claims.board(None);
                report.misfit(&entry, error)?;
            }
            EntryKind::Invalid(error) | EntryKind::Unread(error) => {
                totals.unread_lines +=
                    (entry.last_line + 1).saturating_sub(line.max(self.last_unread_line + 1));
                totals.unread_lines = totals.unread_lines.max(1);
                self.last_unread_line = entry.last_line;
                totals.add_fault(Mark::Unread, || Fault { line: error.line, ..fault("", error) });
                report.unread(&entry, error)?;
            }
            EntryKind::Size(n) => self.claims.size(line, *n),
            EntryKind::Total(total) => self.claims.total(line, *total, false),
            EntryKind::UniqueTotal(total) => self.claims.total(line, *total, true),
            kind => {
                totals.passed_over +=
                    u64::from(kind.is_passed_over()) * (entry.last_line + 1 - line)
            }
        }
        Ok(())
    }

    /// True for the first valid placement, which has not been entered in its roll.
    fn judge(
        &mut self,
        entry: &Entry,
        placement: &Placement,
        report: &mut impl Report<C::Error>,
    ) -> Result<bool, C::Error> {
        let (n, line) = (placement.size(), entry.line);
        let Rules { partial, all, wording, .. } = *self.rules;
        self.enter_first()?;
        self.totals.sizes.insert(n);
        self.claims.board(Some(n));
        let problem = match (&self.rules.problem, &mut self.problem) {
            (Some(problem), _) => problem,
            (None, Some(problem)) if problem.size() == n => problem,
            (None, last) => last.insert(self.caller.problem(n)?),
        };
        let verdict = crate::check_against(placement, problem)?;
        let is_valid = if partial { verdict.is_consistent() } else { verdict.is_solution() };
        let totals = &mut self.totals;
        let (is_first, mut repeats) = (is_valid && totals.valid == 0, None);
        if is_valid {
            let (roll, distinct) = self.rolls.entry(n).or_default();
            repeats = if is_first { None } else { roll.enter(placement, line)? };
            *distinct += u64::from(repeats.is_none());
        }
        if totals.placements == 0 {
            totals.first_label.clone_from(&entry.text);
        }
        totals.placements += 1;
        totals.valid += u64::from(is_valid);
        totals.distinct += u64::from(is_valid && repeats.is_none());
        let fault = |text| Fault { line: Some(line), label: entry.text.clone(), text };
        if !is_valid {
            totals.add_fault(Mark::Invalid, || {
                let faults = wording.answer_faults(&verdict, [n, problem.size()], !partial);
                fault(wording.language.at_line(line, faults.first().map_or("", String::as_str)))
            });
        } else if let (Some(first), true) = (repeats, all) {
            totals.add_fault(Mark::Invalid, || fault(wording.language.repeats(line, first)));
        }
        report.placement(&Judged { entry, placement, problem, verdict, is_valid, repeats })?;
        Ok(is_first)
    }

    fn enter_first(&mut self) -> crate::Result<()> {
        if let Some((placement, line)) = self.first.take() {
            self.rolls.entry(placement.size()).or_default().0.enter(&placement, line)?;
        }
        Ok(())
    }

    fn problem_of(&self, n: usize) -> Result<Problem, C::Error> {
        let fixed = self.rules.problem.as_ref().filter(|problem| problem.size() == n);
        fixed.map_or_else(|| self.caller.problem(n), |problem| Ok(problem.clone()))
    }

    /// Judges what only the whole file shows: its claims, and the solutions that it lacks.
    pub fn conclude(&mut self) -> Result<(), C::Error> {
        // An unread line may hold the boards that a claim counts.
        if self.totals.unread_lines == 0 {
            self.judge_claims()?;
        }
        if self.rules.all { self.find_missing() } else { Ok(()) }
    }

    fn judge_claims(&mut self) -> crate::Result<()> {
        let (rules, claims) = (self.rules, std::mem::take(&mut self.claims));
        let count = |n, classes| match self.problem_of(n) {
            Ok(problem) if problem.is_constrained() => {
                Ok(Some(crate::count(&problem, rules.control)?))
            }
            _ => Ok(if classes { published_unique_count(n) } else { published_count(n) }),
        };
        let faults = claims.finish(!rules.partial, rules.wording.language, count)?;
        faults.iter().for_each(|fault| self.totals.add_fault(Mark::Invalid, || fault.clone()));
        self.totals.false_claims = faults;
        Ok(())
    }

    fn find_missing(&mut self) -> Result<(), C::Error> {
        let rules = self.rules;
        self.enter_first()?;
        if self.rolls.is_empty()
            && let Some(n) =
                rules.problem.as_ref().map(Problem::size).or(self.totals.sizes.first().copied())
        {
            self.rolls.entry(n).or_default();
        }
        for (&n, (roll, distinct)) in &self.rolls {
            let problem = self.problem_of(n)?;
            let (count, named) = match published_count(n).filter(|_| !problem.is_constrained()) {
                Some(all) if rules.slow_from_size.is_some_and(|slow| n >= slow) => {
                    (all - u128::from(*distinct), None)
                }
                _ => {
                    let find = || roll.missing(&problem, rules.control);
                    let missing = self.caller.search(&problem, find)?;
                    (missing.count.into(), Some(missing))
                }
            };
            // What is missing may stand on an unread line, so that alone proves no fault.
            if count > 0 && self.totals.unread_lines == 0 {
                let text = rules.wording.language.missing(count, n);
                self.totals.add_fault(Mark::Invalid, || Fault::of_file(text));
            }
            self.totals.missing.push((n, count, named));
        }
        Ok(())
    }
}
