//! The verdicts of `check` on one file, for a person.

use std::io::Write;

use queens::marking::{Event, Judged, Mark, Report, Task};

use super::Check;
use super::explain::Explanation;
use crate::failure::{self, Outcome};
use crate::input::Source;
use crate::output::Verdicts;
use crate::print::Chequers;
use crate::run::Run;

/// No further wrong board is shown once they have taken so many lines.
const EXAMPLE_LINES: usize = 16;
/// Of unread lines, of faults of the whole file and of missing solutions, so many are shown.
const FEW: usize = 5;
/// So much waits for the verdict to go in front of it. After more, the verdict comes last.
const HELD_BYTES: usize = 1 << 18;

pub struct TextReport<'a, 'o> {
    check: &'a Check,
    task: &'a Task,
    source: &'a Source<'a>,
    out: &'a mut Verdicts<'o>,
    run: &'a Run,
    explanation: Option<Explanation>,
    /// The lines on each board, and those on the first few wrong ones alone.
    held: Vec<u8>,
    examples: Vec<u8>,
    has_begun: bool,
    not_shown: u64,
    unread: usize,
}

impl<'a, 'o> TextReport<'a, 'o> {
    pub fn new(
        check: &'a Check,
        task: &'a Task,
        source: &'a Source,
        out: &'a mut Verdicts<'o>,
        run: &'a Run,
    ) -> Self {
        let (held, examples, has_begun, not_shown, unread) = Default::default();
        let explanation = check.explain.then(Explanation::default);
        Self {
            check,
            task,
            source,
            out,
            run,
            explanation,
            held,
            examples,
            has_begun,
            not_shown,
            unread,
        }
    }

    fn most(&self) -> usize {
        if self.check.every_fault { usize::MAX } else { FEW }
    }

    pub fn event(&mut self, event: Event) {
        let wording = self.run.wording();
        match event {
            Event::Entry(entry) => {
                let text =
                    self.explanation.as_mut().map(|explanation| explanation.of(entry, wording));
                self.held.extend(text.unwrap_or_default().bytes());
            }
            Event::Board(judged) if judged.is_fault() => {
                self.fault(|report| report.details(judged))
            }
            // Where a list was asked for, or much is wrong, valid boards would bury the faults.
            Event::Board(_) if self.task.wants_list() || self.not_shown > 0 => {}
            Event::Board(judged) => {
                self.held.extend_from_slice(wording.heading(judged).as_bytes());
                self.held.push(b'\n');
            }
            Event::Misfit(entry, error) => {
                self.fault(|_| (wording.misfit(entry, error) + "\n").into())
            }
            Event::Unread(error) if self.unread < self.most() => {
                self.unread += 1;
                failure::say(&self.source.named(&self.source.error(error)));
            }
            Event::Unread(_) => {}
        }
        if self.held.len() > HELD_BYTES {
            self.out.put(&self.held);
            self.held.clear();
            self.has_begun = true;
        }
    }

    fn fault(&mut self, text: impl FnOnce(&Self) -> Vec<u8>) {
        if self.not_shown > 0 || self.examples.split(|&byte| byte == b'\n').count() > EXAMPLE_LINES
        {
            self.not_shown += 1;
            return;
        }
        let text = text(self);
        self.held.extend_from_slice(&text);
        self.examples.extend(text.into_iter().filter(|_| !self.check.every_fault));
    }

    fn details(&self, judged: &Judged) -> Vec<u8> {
        let (wording, n) = (self.run.wording(), judged.placement.size());
        let mut text = (wording.heading(judged) + "\n").into_bytes();
        if judged.is_valid {
            return text;
        }
        let faults = wording.faults(&judged.verdict, !self.task.partial);
        // Among the examples of a list, each board has room for only a few of its faults.
        let most = if self.task.wants_list() { self.most() } else { usize::MAX };
        faults.iter().take(most).for_each(|fault| text.extend(format!("  {fault}\n").bytes()));
        let chequers = Chequers::fitting(self.out.output, n, self.run.base());
        if let Some(chequers) = chequers.filter(|_| n <= EXAMPLE_LINES || most == usize::MAX) {
            // A write to memory cannot fail.
            _ = chequers.draw(&mut text, judged.placement, judged.problem, true);
        }
        text
    }

    pub fn finish(mut self, report: &Report) -> Outcome {
        let (wording, language, task) = (self.run.wording(), self.run.language, self.task);
        let is_brief = self.not_shown > 0 && !self.has_begun && self.explanation.is_none();
        let is_long =
            task.wants_list() || task.total || self.not_shown > 0 || !report.diagnosis.is_empty();
        let verdict = (report.mark == Mark::Invalid && is_long).then(|| wording.verdict(report));
        let lead = verdict.iter().cloned().chain(wording.diagnosis(&report.diagnosis));
        let lead = lead.map(|line| line + "\n").collect::<String>().into_bytes();
        let boards = if is_brief { &self.examples } else { &self.held };
        self.out
            .put(if self.has_begun { [&boards[..], &lead] } else { [&lead[..], boards] }.concat());
        let is_said =
            |text: &String| verdict.as_ref().is_some_and(|verdict| verdict.ends_with(text));
        let faults = Vec::from_iter(
            report.faults.iter().map(|fault| wording.fault(fault)).filter(|text| !is_said(text)),
        );
        let mut lines = Vec::from_iter(faults.iter().take(self.most()).cloned());
        self.not_shown += (faults.len() - lines.len()) as u64;
        for (at, missing) in
            report.missing.iter().filter(|missing| missing.count != Some(0)).enumerate()
        {
            let heading = wording.missing(missing, task.unique);
            if at >= self.most() {
                self.not_shown += 1;
                continue;
            }
            let named = &missing.first[..missing
                .first
                .len()
                .min(if at == 0 || self.check.every_fault { self.most() } else { 0 })];
            lines.extend(if is_said(&heading) {
                named.first().map(|_| language.missing_heading())
            } else {
                Some(heading)
            });
            lines.extend(named.iter().map(|solution| format!("  {}", wording.columns(solution))));
            let more = missing.count.unwrap_or(0) - named.len() as u128;
            lines.extend(
                (more > 0 && !named.is_empty()).then(|| format!("  {}", language.and_more(more))),
            );
        }
        lines.extend((self.not_shown > 0).then(|| language.more_faults(self.not_shown)));
        if report.error.is_none() {
            lines.extend(self.summary(report));
        }
        Ok(lines.iter().try_for_each(|line| writeln!(self.out, "{line}"))?)
    }

    fn summary(&self, report: &Report) -> Vec<String> {
        let (language, task, mut lines) = (self.run.language, self.task, Vec::new());
        if report.unread_lines > 0
            && (report.boards > 0 || report.unread_lines > self.unread as u64)
        {
            lines.push(language.lines_unread(report.unread_lines));
        }
        let passed_over = language.lines_passed_over(report.passed_over);
        if self.explanation.is_some() {
            lines.push(passed_over);
        } else if report.passed_over > 0 && (report.boards > 0 || report.unread_lines == 0) {
            lines.push(language.with_advice(passed_over, language.explain_advice()));
        }
        let is_valid = report.mark == Mark::Valid;
        if is_valid && (task.wants_list() || task.total || report.boards == 0) {
            lines.push(self.run.wording().success(report, task));
        } else if report.boards > 1 {
            lines.push(language.summary(report.boards, report.valid, report.distinct));
        }
        lines
    }
}
