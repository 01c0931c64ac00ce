//! The verdicts of `check`, as one JSON document. It streams, so the totals come last.

use std::io::Write;

use queens::marking::{Event, Judged, Mark, Report};
use queens::notation::{Entry, ReadError, ReadErrorKind};
use queens::{Attack, Line, Placement, Square};
use serde_json::{Value, json};

use super::{Check, explain};
use crate::failure::{self, Outcome};
use crate::input::Source;
use crate::output::Verdicts;
use crate::print::diagnosis;
use crate::run::Run;

/// The unread lines wait in memory, so only this many are named.
const MAX_UNREAD: usize = 1000;

pub struct JsonReport<'a, 'o> {
    check: &'a Check,
    source: &'a Source<'a>,
    is_in_class: bool,
    out: &'a mut Verdicts<'o>,
    run: &'a Run,
    base: usize,
    has_placement: bool,
    unread: Vec<Value>,
    lines: Vec<Value>,
}

impl<'a, 'o> JsonReport<'a, 'o> {
    /// Opens the document.
    pub fn new(
        check: &'a Check,
        source: &'a Source,
        is_in_class: bool,
        out: &'a mut Verdicts<'o>,
        run: &'a Run,
    ) -> Self {
        let file =
            if is_in_class { format!(r#""file":{},"#, json!(source.name)) } else { String::new() };
        out.put(format!(r#"{{{file}"placements":["#));
        let (base, has_placement, [unread, lines]) = (run.base(), false, Default::default());
        Self { check, source, is_in_class, out, run, base, has_placement, unread, lines }
    }

    pub fn event(&mut self, event: Event) {
        match event {
            Event::Entry(Entry { line, last_line, text, kind, .. }) => {
                let describe = || json!({"line": line, "last_line": last_line, "kind": explain::name(kind), "text": text});
                self.lines.extend(self.check.explain.then(describe));
            }
            Event::Board(judged) => self.placement(judged),
            Event::Misfit(entry, error) => self.misfit(entry, error),
            Event::Unread(error) if self.unread.len() < MAX_UNREAD => {
                self.unread.push(
                    json!({"line": error.line, "cause": error.kind.in_language(self.run.language)}),
                );
                if !self.is_in_class {
                    failure::say(&self.source.named(&self.source.error(error)));
                }
            }
            Event::Unread(_) => {}
        }
    }

    fn write(&mut self, mut placement: Value, entry: &Entry) {
        if !entry.text.is_empty() {
            placement["label"] = json!(entry.text);
        }
        let comma = if std::mem::replace(&mut self.has_placement, true) { "," } else { "" };
        self.out.put(format!("{comma}{placement}"));
    }

    fn square(&self, square: &Square) -> Value {
        json!([square.row + self.base, square.column + self.base])
    }

    fn conflict(&self, attack: &Attack) -> Value {
        let along = match attack.line {
            Line::Row => "row",
            Line::Column => "column",
            Line::Rising | Line::Falling => "diagonal",
        };
        json!({ "first": self.square(&attack.first), "second": self.square(&attack.second), "along": along })
    }

    fn columns(&self, solution: &Placement) -> Value {
        solution.columns().flatten().map(|column| column + self.base).collect()
    }

    fn placement(&mut self, judged: &Judged) {
        let verdict = &judged.verdict;
        let squares = |squares: &[Square]| {
            squares.iter().map(|square| self.square(square)).collect::<Value>()
        };
        let mut placement = json!({
            "line": judged.entry.line,
            "n": judged.placement.size(),
            "valid": judged.is_valid,
            "attacking_pairs": verdict.attacks.count.to_string(),
            "conflicts": verdict.attacks.first.iter().map(|attack| self.conflict(attack)).collect::<Value>(),
            "empty_rows": verdict.empty_rows.first.iter().map(|row| row + self.base).collect::<Value>(),
            "on_blocked_squares": squares(&verdict.forbidden.first),
            "missing_givens": squares(&verdict.missing.first),
            "wrong_size": verdict.wrong_size,
            "repeats_line": judged.repeats,
        });
        if let Some(objection) = &judged.objection {
            placement["fault"] = json!(self.run.wording().cause(objection));
        }
        self.write(placement, judged.entry);
    }

    fn misfit(&mut self, entry: &Entry, error: &ReadError) {
        let n = match error.kind {
            ReadErrorKind::ColumnOffBoard { n, .. }
            | ReadErrorKind::SquareOffBoard { n, .. }
            | ReadErrorKind::OtherSize { n, .. }
            | ReadErrorKind::TooManyRows { rows: n, .. } => Some(n),
            _ => None,
        };
        let is_wrong_size = matches!(
            error.kind,
            ReadErrorKind::OtherSize { .. } | ReadErrorKind::TooManyRows { .. }
        );
        let placement = json!({
            "line": entry.line,
            "n": n,
            "valid": false,
            "attacking_pairs": "0",
            "conflicts": [],
            "empty_rows": [],
            "on_blocked_squares": [],
            "missing_givens": [],
            "wrong_size": is_wrong_size,
            "repeats_line": null,
            "fault": error.kind.in_language(self.run.language),
        });
        self.write(placement, entry);
    }

    pub fn finish(mut self, report: &Report) -> Outcome {
        let wording = self.run.wording();
        let mut rest = json!({"base": self.base, "valid": report.mark == Mark::Valid, "distinct": report.distinct.to_string()});
        if !report.missing.is_empty() {
            let count = report.missing.iter().map(|missing| missing.count).sum::<Option<u128>>();
            let named = report.missing.iter().flat_map(|missing| &missing.first);
            rest["missing"] = json!(count.map(|count| count.to_string()));
            rest["first_missing"] = named.take(20).map(|solution| self.columns(solution)).collect();
        }
        rest["verdict"] = json!(report.mark.name());
        rest["passed_over"] = json!(report.passed_over.to_string());
        rest["unread_lines"] = json!(report.unread_lines.to_string());
        rest["unread"] = std::mem::take(&mut self.unread).into();
        rest["faults"] = report
            .faults
            .iter()
            .map(|fault| json!({"line": fault.line, "cause": wording.fault(fault)}))
            .collect();
        rest["diagnosis"] = diagnosis::json(&report.diagnosis, wording);
        let error = report.error.as_ref().map(|error| self.source.error(error));
        rest["error"] =
            json!(error.map(|text| if self.is_in_class { text } else { self.source.named(&text) }));
        if self.check.explain {
            rest["lines"] = std::mem::take(&mut self.lines).into();
        }
        Ok(write!(self.out, "],{}", &rest.to_string()[1..])?)
    }
}
