//! Tables that are printed row by row, for people or for a spreadsheet.

use std::io::{self, Write};

use clap::ValueEnum;
use unicode_width::UnicodeWidthStr;

/// The formats of a command that can print a row for each size.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum TableFormat {
    #[default]
    Text,
    Json,
    Csv,
}

/// Cells set flush right in these widths, which are fixed so that no row waits for a later one.
pub fn aligned(cells: &[String], widths: &[usize]) -> String {
    let padded =
        |(cell, width): (&String, &usize)| " ".repeat(width.saturating_sub(cell.width())) + cell;
    Vec::from_iter(cells.iter().zip(widths).map(padded)).join("  ")
}

/// The values of these keys of a JSON report as a line of CSV, with an empty cell for null.
///
/// They are numbers and the program's own words, so none needs quotes.
pub fn write_csv(
    out: &mut impl Write,
    keys: &[&str],
    report: &serde_json::Value,
) -> io::Result<()> {
    let cell = |&key: &&str| match &report[key] {
        serde_json::Value::Null => String::new(),
        serde_json::Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    writeln!(out, "{}", Vec::from_iter(keys.iter().map(cell)).join(","))
}
