//! The verdicts of `check`, for a person.

use std::io::Write;

use queens::marking::{Judged, Report, Rules, Totals};
use queens::notation::{Entry, Format, ReadError, Writer};
use queens::{Faults, Placement};

use super::explain::Explanation;
use super::marker::Marker;
use crate::failure::{self, Failure, Outcome};
use crate::input::Source;
use crate::output::Output;
use crate::print::Chequers;
use crate::run::Run;

pub struct TextReport<'a> {
    run: &'a Run,
    source: &'a Source<'a>,
    out: &'a mut Output,
    partial: bool,
    /// With `--all` only faults get a line, as valid lines would bury them.
    all: bool,
    explanation: Option<Explanation>,
}

impl<'a> TextReport<'a> {
    pub fn new(marker: &Marker<'a>, source: &'a Source, out: &'a mut Output) -> Self {
        let Marker { run, rules: Rules { partial, all, .. }, explain, .. } = *marker;
        Self { run, source, out, partial, all, explanation: explain.then(Explanation::default) }
    }

    fn verdict(&mut self, mut text: String) -> Outcome {
        text.push('\n');
        Ok(self.out.write_all(text.as_bytes())?)
    }

    /// Writes to stderr, in its place among the verdicts.
    fn complain(&mut self, text: &str) -> Outcome {
        let flushed = self.out.flush();
        failure::say(text);
        Ok(flushed?)
    }

    fn faults(&mut self, judged: &Judged) -> Outcome {
        let Judged { placement, problem, verdict, .. } = judged;
        let n = placement.size();
        for fault in self.run.wording().answer_faults(verdict, [n, problem.size()], !self.partial) {
            writeln!(self.out, "  {fault}")?;
        }
        if let Some(chequers) =
            Chequers::fitting(self.out, n, self.run.base()).filter(|_| !verdict.wrong_size)
        {
            chequers.draw(self.out, placement, problem, true)?;
        }
        Ok(())
    }

    fn missing(&mut self, n: usize, missing: &Faults<Placement>) -> Outcome {
        writeln!(self.out, "{}", self.run.language.missing(missing.count, n))?;
        let mut columns = Writer::new(Format::Columns, n)?.with_base(self.run.base());
        for solution in &missing.first {
            write!(self.out, "  ")?;
            columns.write(self.out, solution)?;
        }
        let unnamed = missing.count - missing.first.len() as u64;
        if unnamed > 0 {
            writeln!(self.out, "  {}", self.run.language.and_more(unnamed))?;
        }
        Ok(())
    }
}

impl Report<Failure> for TextReport<'_> {
    fn entry(&mut self, entry: &Entry) -> Outcome {
        let Some(explanation) = &mut self.explanation else { return Ok(()) };
        Ok(explanation.write(entry, self.run.wording(), self.out)?)
    }

    fn placement(&mut self, judged: &Judged) -> Outcome {
        if !self.all || !judged.is_valid || judged.repeats.is_some() {
            self.verdict(self.run.wording().heading(judged, self.all))?;
        }
        if !judged.is_valid {
            self.faults(judged)?;
        }
        if self.out.is_terminal() {
            self.out.flush()?;
        }
        Ok(())
    }

    fn misfit(&mut self, entry: &Entry, error: &ReadError) -> Outcome {
        self.verdict(self.run.wording().misfit(entry, error))
    }

    fn unread(&mut self, _: &Entry, error: &ReadError) -> Outcome {
        self.complain(&self.source.named(&self.source.error(error)))
    }

    fn finish(&mut self, totals: &Totals) -> Outcome {
        let language = self.run.language;
        if let Some(error) = &totals.error {
            return self.complain(error);
        }
        for claim in &totals.false_claims {
            writeln!(self.out, "{}", claim.text)?;
        }
        for (n, _, missing) in totals.missing.iter().filter(|&&(_, count, _)| count > 0) {
            missing.iter().try_for_each(|missing| self.missing(*n, missing))?;
        }
        if totals.unread_lines > 0 && totals.placements > 0 {
            writeln!(self.out, "{}", language.lines_unread(totals.unread_lines))?;
        }
        let passed_over = language.lines_passed_over(totals.passed_over);
        if self.explanation.is_some() {
            writeln!(self.out, "{passed_over}")?;
        } else if totals.passed_over > 0 && (totals.placements > 0 || totals.unread_lines == 0) {
            writeln!(self.out, "{}", language.with_advice(passed_over, language.explain_advice()))?;
        }
        if let Some(summary) = self.run.wording().summary(totals, self.all) {
            writeln!(self.out, "{summary}")?;
        }
        Ok(())
    }
}
