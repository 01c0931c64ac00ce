//! Marks one file: judges each entry, and keeps the totals.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use queens::notation::{Entry, EntryKind, Reader};
use queens::{Placement, Problem, Roll};

use super::claims::Claims;
use super::report::{Fault, Judged, Mark, Report, Totals};
use crate::failure::{Failure, Outcome};
use crate::input::{GivenOptions, Source};
use crate::print::Wording;
use crate::run::Run;

/// Counting the missing solutions takes hours from this many rows.
const HOURS_FROM_SIZE: usize = 24;
/// From this size one file would hold up a whole class, so the published count shows what it lacks.
const SLOW_FROM_SIZE: usize = 18;

/// How every file is marked.
pub struct Marker<'a> {
    pub run: &'a Run,
    pub givens: &'a GivenOptions,
    pub reader: Reader,
    /// Without one, each placement is judged on a board of its own size.
    pub problem: Option<Problem>,
    pub partial: bool,
    pub all: bool,
    pub explain: bool,
    pub is_class: bool,
}

#[derive(Default)]
struct Marking {
    totals: Totals,
    claims: Claims,
    /// The problem for the size of the last placement.
    problem: Option<Problem>,
    /// The valid placements of each size, and how many differ.
    rolls: BTreeMap<usize, (Roll, u64)>,
    first_size: Option<usize>,
    /// The first valid placement and its line. It may be huge and alone, and then needs no roll.
    first: Option<(Placement, u64)>,
    last_unread_line: u64,
}

impl Marker<'_> {
    /// Marks a file, and raises `mark` to its own even if the report cannot be written.
    /// The report is finished whatever goes wrong with the file.
    pub fn mark(
        &self,
        source: &Source,
        report: &mut impl Report,
        mark: &mut Mark,
    ) -> Outcome<Totals> {
        let mut marking = Marking::default();
        let outcome =
            self.read(source, &mut marking, report).and_then(|()| self.conclude(&mut marking));
        let mut totals = marking.totals;
        if let Err(Failure::Refused(text) | Failure::Unfinished(text)) = &outcome {
            totals.error = Some(text.clone());
        }
        if let Some(text) = totals.error.clone() {
            totals.add_fault(Mark::Unread, || Fault { line: None, label: String::new(), text });
        }
        *mark = totals.mark.max(*mark);
        if !matches!(outcome, Err(Failure::ClosedPipe | Failure::Unwritten(_))) {
            report.finish(&totals)?;
        }
        match outcome {
            Err(Failure::Refused(_)) if !self.is_class && totals.mark != Mark::Invalid => {
                Err(Failure::Reported(2))
            }
            Ok(()) | Err(Failure::Refused(_)) => Ok(totals),
            Err(Failure::Unfinished(_)) if !self.is_class => Err(Failure::Reported(3)),
            Err(failure) => Err(failure),
        }
    }

    fn read(&self, source: &Source, marking: &mut Marking, report: &mut impl Report) -> Outcome {
        let (mut reader, mut marked) = (self.reader.clone(), Ok(()));
        let read = reader.entries(source.open().map_err(Failure::Refused)?, |entry| {
            marked = self.take(entry, source, marking, report);
            if marked.is_ok() { Continue(()) } else { Break(()) }
        });
        source.pass_on_remarks(&reader, self.run);
        marked?;
        // "Every solution" of a known problem may rightly be none.
        let totals = &marking.totals;
        let is_empty =
            totals.placements + totals.unread_lines == 0 && !(self.all && self.problem.is_some());
        let named =
            |text: String| Failure::Refused(if self.is_class { text } else { source.named(&text) });
        match read {
            Err(error) => Err(named(source.error(&error))),
            Ok(()) if is_empty => Err(named(self.run.language.no_board())),
            Ok(()) => Ok(()),
        }
    }

    fn take(
        &self,
        entry: Entry,
        source: &Source,
        marking: &mut Marking,
        report: &mut impl Report,
    ) -> Outcome {
        report.entry(&entry)?;
        let (totals, line) = (&mut marking.totals, entry.line);
        let fault = |label: &str, error| Fault {
            line: Some(line),
            label: label.into(),
            text: source.error(error),
        };
        match &entry.kind {
            EntryKind::Placement(placement) => {
                let is_first = self.judge(&entry, placement, marking, report)?;
                if let (EntryKind::Placement(placement), true) = (entry.kind, is_first) {
                    marking.first = Some((placement, line));
                }
            }
            // A partial answer that stops short may only lack the size.
            EntryKind::Invalid(error) if !(self.partial && error.wants_size) => {
                totals.placements += 1;
                totals.add_fault(Mark::Invalid, || fault(&entry.text, error));
                marking.claims.board(None);
                report.misfit(&entry, error)?;
            }
            EntryKind::Invalid(error) | EntryKind::Unread(error) => {
                totals.unread_lines +=
                    (entry.last_line + 1).saturating_sub(line.max(marking.last_unread_line + 1));
                totals.unread_lines = totals.unread_lines.max(1);
                marking.last_unread_line = entry.last_line;
                totals.add_fault(Mark::Unread, || Fault { line: error.line, ..fault("", error) });
                report.unread(&entry, error)?;
            }
            EntryKind::Size(n) => marking.claims.size(line, *n),
            EntryKind::Total(total) => marking.claims.total(line, *total, false),
            EntryKind::UniqueTotal(total) => marking.claims.total(line, *total, true),
            kind => {
                totals.passed_over +=
                    u64::from(kind.is_passed_over()) * (entry.last_line + 1 - line)
            }
        }
        Ok(())
    }

    /// True for the first valid placement, which has not been entered in its roll.
    fn judge(
        &self,
        entry: &Entry,
        placement: &Placement,
        marking: &mut Marking,
        report: &mut impl Report,
    ) -> Outcome<bool> {
        let (n, line, language) = (placement.size(), entry.line, self.run.language);
        marking.enter_first()?;
        marking.first_size.get_or_insert(n);
        marking.claims.board(Some(n));
        let problem = match (&self.problem, &mut marking.problem) {
            (Some(problem), _) => problem,
            (None, Some(problem)) if problem.size() == n => problem,
            (None, last) => last.insert(self.problem_of(n)?),
        };
        let verdict = queens::check_against(placement, problem)?;
        let is_valid = if self.partial { verdict.is_consistent() } else { verdict.is_solution() };
        let totals = &mut marking.totals;
        let (is_first, mut repeats) = (is_valid && totals.valid == 0, None);
        if is_valid {
            let (roll, distinct) = marking.rolls.entry(n).or_default();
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
                let faults = Wording::of(self.run).answer_faults(
                    &verdict,
                    [n, problem.size()],
                    !self.partial,
                );
                fault(language.at_line(line, faults.first().map_or("", String::as_str)))
            });
        } else if let (Some(first), true) = (repeats, self.all) {
            totals.add_fault(Mark::Invalid, || fault(language.repeats(line, first)));
        }
        report.placement(&Judged { entry, placement, problem, verdict, is_valid, repeats })?;
        Ok(is_first)
    }

    fn problem_of(&self, n: usize) -> Outcome<Problem> {
        if let Some(problem) = self.problem.as_ref().filter(|problem| problem.size() == n) {
            return Ok(problem.clone());
        }
        let mut problem = Problem::new(n)?;
        self.givens.add_squares(&mut problem, self.run)?;
        Ok(problem)
    }

    /// Judges what only the whole file shows: its claims, and the solutions that it lacks.
    fn conclude(&self, marking: &mut Marking) -> Outcome {
        let (run, language) = (self.run, self.run.language);
        let count = |n, classes| match self.problem_of(n) {
            Ok(problem) if problem.is_constrained() => {
                Ok(Some(queens::count(&problem, &run.control)?))
            }
            _ => Ok(if classes {
                queens::published_unique_count(n)
            } else {
                queens::published_count(n)
            }),
        };
        // An unread line may hold the boards that a claim counts.
        if marking.totals.unread_lines == 0 {
            let claims =
                std::mem::take(&mut marking.claims).finish(!self.partial, language, count)?;
            claims
                .iter()
                .for_each(|claim| marking.totals.add_fault(Mark::Invalid, || claim.clone()));
            marking.totals.false_claims = claims;
        }
        if !self.all {
            return Ok(());
        }
        marking.enter_first()?;
        if marking.rolls.is_empty()
            && let Some(n) = self.problem.as_ref().map(Problem::size).or(marking.first_size)
        {
            marking.rolls.entry(n).or_default();
        }
        for (&n, (roll, distinct)) in &marking.rolls {
            let problem = self.problem_of(n)?;
            let published = queens::published_count(n).filter(|_| !problem.is_constrained());
            let (count, named) = match published {
                Some(all) if self.is_class && n >= SLOW_FROM_SIZE => {
                    (all - u128::from(*distinct), None)
                }
                _ => {
                    if !problem.is_constrained() && (HOURS_FROM_SIZE..=32).contains(&n) {
                        run.remark(&language.all_takes_hours());
                    }
                    let find = || roll.missing(&problem, &run.control);
                    let missing = if self.is_class { find() } else { run.with_progress(find) }?;
                    (missing.count.into(), Some(missing))
                }
            };
            // What is missing may stand on an unread line, so that alone proves no fault.
            if count > 0 && marking.totals.unread_lines == 0 {
                let text = language.missing(count, n);
                marking.totals.add_fault(Mark::Invalid, || Fault {
                    line: None,
                    label: String::new(),
                    text,
                });
            }
            marking.totals.missing.push((n, count, named));
        }
        Ok(())
    }
}

impl Marking {
    fn enter_first(&mut self) -> Outcome {
        if let Some((placement, line)) = self.first.take() {
            self.rolls.entry(placement.size()).or_default().0.enter(&placement, line)?;
        }
        Ok(())
    }
}
