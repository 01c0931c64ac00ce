//! The verdicts of `check`, for a person.

use std::io::Write;

use queens::notation::{Entry, Format, ReadError, Writer};
use queens::{Faults, Placement};

use super::explain::{Explanation, labelled};
use super::marking::Marker;
use super::report::{Judged, Mark, Report, Totals};
use crate::failure::{self, Outcome};
use crate::input::Source;
use crate::output::Output;
use crate::print::{Chequers, Wording};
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
        let Marker { run, partial, all, explain, .. } = *marker;
        Self { run, source, out, partial, all, explanation: explain.then(Explanation::default) }
    }

    /// Writes a verdict, with the label of its answer.
    fn verdict(&mut self, text: String, entry: &Entry) -> Outcome {
        let mut text = labelled(text, &entry.text, self.run.language);
        text.push('\n');
        Ok(self.out.write_all(text.as_bytes())?)
    }

    /// Writes to stderr, in its place among the verdicts.
    fn complain(&mut self, text: &str) -> Outcome {
        let flushed = self.out.flush();
        failure::say(text);
        Ok(flushed?)
    }

    fn invalid(&mut self, judged: &Judged) -> Outcome {
        let Judged { entry, placement, problem, verdict, .. } = judged;
        let (language, line, n) = (self.run.language, entry.line, placement.size());
        let heading = match verdict.attacks.count {
            0 => language.invalid(line),
            1 => language.invalid_because(line, language.attacking_pair()),
            pairs => language.invalid_because(line, language.attacking_pairs(pairs)),
        };
        self.verdict(heading, entry)?;
        for fault in
            Wording::of(self.run).answer_faults(verdict, [n, problem.size()], !self.partial)
        {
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

impl Report for TextReport<'_> {
    fn entry(&mut self, entry: &Entry) -> Outcome {
        let Some(explanation) = &mut self.explanation else { return Ok(()) };
        Ok(explanation.write(entry, self.run.language, self.out)?)
    }

    fn placement(&mut self, judged: &Judged) -> Outcome {
        let (language, entry, n) = (self.run.language, judged.entry, judged.placement.size());
        let (line, empty_rows) = (entry.line, judged.verdict.empty_rows.count);
        match judged.repeats {
            _ if !judged.is_valid => self.invalid(judged)?,
            Some(first) if self.all => self.verdict(language.repeats(line, first), entry)?,
            _ if self.all => {}
            _ if empty_rows == 0 => self.verdict(language.valid(line, n), entry)?,
            _ => self.verdict(language.valid_so_far(line, n as u64 - empty_rows, n), entry)?,
        }
        if self.out.is_terminal() {
            self.out.flush()?;
        }
        Ok(())
    }

    fn misfit(&mut self, entry: &Entry, error: &ReadError) -> Outcome {
        let language = self.run.language;
        let line = error.line.unwrap_or(entry.line);
        self.verdict(language.invalid_because(line, error.kind.in_language(language)), entry)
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
        if self.all && totals.mark == Mark::Valid {
            writeln!(self.out, "{}", language.complete(totals.valid))?;
        } else if totals.placements > 1 {
            let summary = language.summary(totals.placements, totals.valid, totals.distinct);
            writeln!(self.out, "{summary}")?;
        }
        Ok(())
    }
}
