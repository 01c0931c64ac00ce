//! The tally of a class, and its sheet for a spreadsheet. The command and the explorer share them,
//! outside the stable API.

use std::io::{self, Write};

use super::report::{Mark, Report};
use super::wording::Wording;
use crate::Language;

/// The header of a class's sheet.
pub const COLUMNS: [&str; 13] = [
    "file",
    "verdict",
    "n",
    "boards",
    "valid",
    "distinct",
    "unread",
    "passed_over",
    "missing",
    "line",
    "label",
    "fault",
    "diagnosis",
];

/// How many files have each mark, and how many lines were passed over in them all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub valid: u64,
    pub unread: u64,
    pub invalid: u64,
    pub passed_over: u64,
}

impl Tally {
    pub fn add(&mut self, mark: Mark, passed_over: u64) {
        *match mark {
            Mark::Valid => &mut self.valid,
            Mark::Unread => &mut self.unread,
            Mark::Invalid => &mut self.invalid,
        } += 1;
        self.passed_over = self.passed_over.saturating_add(passed_over);
    }

    pub fn worst(self) -> Mark {
        match (self.invalid, self.unread) {
            (0, 0) => Mark::Valid,
            (0, _) => Mark::Unread,
            _ => Mark::Invalid,
        }
    }

    pub fn in_language(self, language: Language) -> String {
        let Self { valid, unread, invalid, passed_over } = self;
        language.class_summary(valid + unread + invalid, valid, invalid, unread, passed_over)
    }
}

/// The cells of one file. `fault` is its first, in words and without its label.
pub fn row(name: &str, report: &Report, fault: &str) -> Vec<String> {
    let text = |number: Option<u128>| number.map_or(String::new(), |number| number.to_string());
    let missing = report.missing.iter().map(|missing| missing.count).sum::<Option<u128>>();
    let first = report.first_fault.as_ref();
    let mut row = vec![as_text(name), report.mark.name().into(), sizes(report)];
    row.extend(
        [report.boards, report.valid, report.distinct, report.unread_lines, report.passed_over]
            .map(|count| count.to_string()),
    );
    row.extend([
        text(missing.filter(|_| !report.missing.is_empty())),
        text(first.and_then(|fault| fault.line).map(u128::from)),
        as_text(first.map_or(&report.label, |fault| &fault.label)),
        as_text(fault),
        report.diagnosis.first().map_or("", |finding| finding.pattern.name()).into(),
    ]);
    row
}

/// The sizes of a file's boards, such as `6 & 8`.
pub fn sizes(report: &Report) -> String {
    Vec::from_iter(report.sizes.iter().map(usize::to_string)).join(" & ")
}

/// The cause of a file's likeliest mistake, after the name of its pattern.
pub fn likely_cause(report: &Report, wording: Wording) -> Option<(&'static str, String)> {
    let finding = report.diagnosis.first()?;
    let [_, cause] = wording.finding(finding);
    Some((finding.pattern.name(), cause))
}

/// Writes CSV. Text that came from outside must have gone through [`as_text`].
pub fn write(out: &mut dyn Write, header: &[&str], rows: &[Vec<String>]) -> io::Result<()> {
    // Without the byte-order mark, Excel takes the sheet to be in the system's own encoding.
    if !rows.iter().flatten().all(|field| field.is_ascii()) {
        write!(out, "\u{feff}")?;
    }
    let mut sheet = csv::Writer::from_writer(out);
    sheet.write_record(header)?;
    rows.iter().try_for_each(|row| sheet.write_record(row))?;
    sheet.flush()
}

/// An apostrophe keeps a spreadsheet from taking a field for a formula, a number or a date.
pub fn as_text(field: &str) -> String {
    let is_formula =
        field.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '\'']);
    let is_figure = field.contains(char::is_numeric)
        && !field.contains(|symbol: char| symbol.is_alphabetic() && !matches!(symbol, 'e' | 'E'));
    if is_formula || is_figure { format!("'{field}") } else { field.to_owned() }
}
