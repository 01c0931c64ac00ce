//! The Check view with several files: the class's size, a row for each file, the tally and the sheet.
//!
//! Each file has requests of its own, so the limits on time and size hold for a file and not for a class.

use queens::marking::sheet::{self, Tally};
use queens::marking::{self, Mark, Report, Wording};
use queens::notation::ReadErrorKind;
use queens::{Control, Language};
use serde::Deserialize;
use serde_json::json;

use super::task::{self, Options};
use crate::refusal::{Answer, Refusal};

/// The size that one file gives.
pub fn first_size(options: Options, file: &[u8]) -> Answer {
    Ok(json!({"n": marking::first_size(&options.reader(), file)}))
}

#[derive(Deserialize)]
pub struct Sizes {
    sizes: Vec<usize>,
}

pub fn size(asked: Sizes, language: Language) -> Answer {
    let n = marking::class_size(asked.sizes);
    Ok(json!({"n": n, "text": n.map(|n| language.class_size_is(n))}))
}

#[derive(Deserialize)]
pub struct Submission {
    options: Options,
    name: String,
    /// Why the page has no bytes of it.
    obstacle: Option<String>,
}

pub fn row(asked: Submission, file: &[u8], language: Language, control: &Control) -> Answer {
    let Submission { options, name, obstacle } = asked;
    let task = options.task()?;
    let report = match obstacle {
        Some(cause) => Report::of_error(ReadErrorKind::Unmarked { cause }),
        None => options.marker(&task, control).mark(file),
    };
    let wording = Wording { language, base: options.base.unwrap_or(1).min(1) };
    let first = report.first_fault.as_ref();
    let fault = first.map(|fault| task::unlabelled(fault, wording)).unwrap_or_default();
    Ok(json!({
        "verdict": report.mark.name(),
        "passed_over": report.passed_over,
        "cells": sheet::row(&name, &report, &fault),
        "sizes": sheet::sizes(&report),
        "boards": report.boards,
        "fault": first.map(|first| wording.labelled(fault.clone(), &first.label)),
        "cause": sheet::likely_cause(&report, wording).map(|(_, cause)| cause),
    }))
}

/// Answers of [`row`].
#[derive(Deserialize)]
pub struct Rows {
    rows: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    verdict: Verdict,
    passed_over: u64,
    cells: [String; sheet::COLUMNS.len()],
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Valid,
    Unread,
    Invalid,
}

pub fn sheet(asked: Rows, language: Language) -> Answer {
    let (mut tally, mut rows, mut csv) = (Tally::default(), Vec::new(), Vec::new());
    for Row { verdict, passed_over, cells } in asked.rows {
        let mark = match verdict {
            Verdict::Valid => Mark::Valid,
            Verdict::Unread => Mark::Unread,
            Verdict::Invalid => Mark::Invalid,
        };
        tally.add(mark, passed_over);
        rows.push(cells.into());
    }
    sheet::write(&mut csv, &sheet::COLUMNS, &rows).map_err(Refusal::Write)?;
    Ok(json!({"tally": tally.in_language(language), "csv": String::from_utf8_lossy(&csv)}))
}
