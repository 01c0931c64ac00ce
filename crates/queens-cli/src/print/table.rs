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

/// A sheet for a spreadsheet. Text that came from outside must have gone through [`as_text`].
pub fn write_sheet(out: &mut impl Write, header: &[&str], rows: &[Vec<String>]) -> io::Result<()> {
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
