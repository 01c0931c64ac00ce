//! The verdicts of `check`, as one JSON document. It streams, so the totals come last.

use std::io::Write;

use queens::marking::{Judged, Mark, Report, Totals};
use queens::notation::{Entry, ReadError, ReadErrorKind};
use queens::{Attack, Language, Line, Placement, Square};
use serde_json::{Value, json};

use super::explain;
use super::marker::Marker;
use crate::failure::{self, Failure, Outcome};
use crate::input::Source;
use crate::output::Output;

/// The unread lines wait in memory, so only this many are named.
const MAX_UNREAD: usize = 1000;

pub struct JsonReport<'a> {
    marker: &'a Marker<'a>,
    source: &'a Source<'a>,
    out: &'a mut Output,
    base: usize,
    language: Language,
    started: bool,
    unread: Vec<Value>,
    lines: Vec<Value>,
}

impl<'a> JsonReport<'a> {
    pub fn new(marker: &'a Marker, source: &'a Source, out: &'a mut Output) -> Self {
        let (base, language, [unread, lines]) =
            (marker.run.base(), marker.run.language, Default::default());
        Self { marker, source, out, base, language, started: false, unread, lines }
    }

    fn open(&mut self) -> Outcome {
        match std::mem::replace(&mut self.started, true) {
            true => write!(self.out, ",")?,
            false if self.marker.is_class => {
                write!(self.out, r#"{{"file":{},"placements":["#, json!(self.source.name))?
            }
            false => write!(self.out, r#"{{"placements":["#)?,
        }
        Ok(())
    }

    fn write(&mut self, mut placement: Value, entry: &Entry) -> Outcome {
        if !entry.text.is_empty() {
            placement["label"] = json!(entry.text);
        }
        self.open()?;
        Ok(write!(self.out, "{placement}")?)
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
}

impl Report<Failure> for JsonReport<'_> {
    fn entry(&mut self, entry: &Entry) -> Outcome {
        let Entry { line, last_line, text, kind, .. } = entry;
        let describe = || json!({"line": line, "last_line": last_line, "kind": explain::name(kind), "text": text});
        self.lines.extend(self.marker.explain.then(describe));
        Ok(())
    }

    fn placement(&mut self, judged: &Judged) -> Outcome {
        let verdict = &judged.verdict;
        let squares = |squares: &[Square]| {
            squares.iter().map(|square| self.square(square)).collect::<Value>()
        };
        let placement = json!({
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
        self.write(placement, judged.entry)
    }

    fn misfit(&mut self, entry: &Entry, error: &ReadError) -> Outcome {
        let n = match error.kind {
            ReadErrorKind::ColumnOffBoard { n, .. }
            | ReadErrorKind::ShortList { n, .. }
            | ReadErrorKind::SquareOffBoard { n, .. }
            | ReadErrorKind::OtherSize { n, .. }
            | ReadErrorKind::OtherSizeStated { n, .. }
            | ReadErrorKind::TooManyRows { rows: n, .. } => Some(n),
            _ => None,
        };
        let is_wrong_size = matches!(
            error.kind,
            ReadErrorKind::OtherSize { .. }
                | ReadErrorKind::OtherSizeStated { .. }
                | ReadErrorKind::TooManyRows { .. }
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
            "fault": error.kind.in_language(self.language),
        });
        self.write(placement, entry)
    }

    fn unread(&mut self, entry: &Entry, error: &ReadError) -> Outcome {
        if self.unread.len() < MAX_UNREAD {
            let (line, cause) =
                (error.line.unwrap_or(entry.line), error.kind.in_language(self.language));
            self.unread.push(json!({"line": line, "cause": cause}));
        }
        if !self.marker.is_class {
            failure::say(&self.source.named(&self.source.error(error)));
        }
        Ok(())
    }

    fn finish(&mut self, totals: &Totals) -> Outcome {
        if !self.started {
            self.open()?;
        }
        let mut rest = json!({"base": self.base, "valid": totals.mark == Mark::Valid, "distinct": totals.distinct.to_string()});
        if !totals.missing.is_empty() {
            let named =
                totals.missing.iter().flat_map(|(.., named)| named).flat_map(|named| &named.first);
            rest["missing"] =
                json!(totals.missing.iter().map(|(_, count, _)| count).sum::<u128>().to_string());
            rest["first_missing"] = named.take(20).map(|solution| self.columns(solution)).collect();
        }
        rest["verdict"] = json!(totals.mark.name());
        rest["passed_over"] = json!(totals.passed_over.to_string());
        rest["unread_lines"] = json!(totals.unread_lines.to_string());
        rest["unread"] = std::mem::take(&mut self.unread).into();
        rest["faults"] = totals
            .false_claims
            .iter()
            .map(|claim| json!({"line": claim.line, "cause": claim.text}))
            .collect();
        rest["error"] = json!(totals.error);
        if self.marker.explain {
            rest["lines"] = std::mem::take(&mut self.lines).into();
        }
        totals.error.iter().filter(|_| !self.marker.is_class).for_each(|error| failure::say(error));
        Ok(write!(self.out, "],{}", &rest.to_string()[1..])?)
    }
}
