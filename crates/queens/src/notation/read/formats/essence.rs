//! Essence: the parameter files of CSPLib problems 079 and 080, and a solver's solutions.

use winnow::ascii::{dec_int, multispace0};
use winnow::combinator::{alt, delimited, opt, preceded, repeat, separated_pair, terminated};
use winnow::token::{take_till, take_while};
use winnow::{Parser, Result};

use super::facts::{Facts, NAMES, Rows, pairs};
use crate::notation::read::model::*;
use crate::notation::read::source::{Source, too_long};
use crate::notation::read::token::HUGE;
use crate::notation::read::words;

pub fn opens(source: &mut Source) -> bool {
    let mut line = |index| source.line(index).map_or("", |line| &line.text).trim().to_owned();
    let is_own = |part: &str| name(&mut part.trim()).is_ok_and(|name| NAMES[2..].contains(&name));
    let is_essence = |line: &str| has_keyword(line) || line.split(';').any(is_own);
    is_essence(&line(0)) || name(&mut &*line(0)) == Ok("n") && is_essence(&line(1))
}

fn has_keyword(line: &str) -> bool {
    line.starts_with("letting ") || line.to_ascii_lowercase().starts_with("language essence")
}

/// Reads statements as long as they come.
pub fn read(source: &mut Source, settings: &Settings, sink: Sink) -> Reading {
    let (first, mut text, mut depth, mut last) = (source.lines[0].number, String::new(), 0, 0);
    while let Some(line) = source.whole_line() {
        let code = line.text.split(['$', '%']).next().unwrap_or_default().trim();
        let is_open = depth > 0 || text.ends_with("be \n") || text.ends_with("= \n");
        if !is_open && !code.is_empty() && !has_keyword(code) && name.parse_peek(code).is_err() {
            break;
        } else if text.len() > MAX_TEXT_BYTES {
            return Err(too_long(line.number));
        }
        depth += code.matches('[').count() as isize - code.matches(']').count() as isize;
        (text, last) = (text + code + " \n", line.number);
        source.pop();
    }
    source.error.take().map_or(Ok(()), Err)?;
    let line_at = |offset: usize| first + text[..offset].matches('\n').count() as u64;
    let statements = statements.parse(&text).or_else(|error| {
        let kind = Kind::NotInFormat { text: excerpt(&text[error.offset()..]), format: "essence" };
        refuse(line_at(error.offset()), if depth > 0 { Kind::EndsInValue } else { kind })
    })?;
    let (mut facts, mut boards) = (Facts::default(), vec![Shape::Base(None)]);
    for (name, rows) in statements {
        let taken = match Facts::is_name(name) {
            true => facts.add(name, Some(rows)),
            false => board(name, &rows).map(|board| boards.push(board)),
        };
        let offset = name.as_ptr() as usize - text.as_ptr() as usize;
        taken.or_else(|kind| refuse(line_at(offset), kind))?;
    }
    let shapes = facts.shapes(settings, Some(1)).or_else(|kind| refuse(first, kind))?;
    let all = [Shape::Entry(EntryKind::Header)].into_iter().chain(shapes).chain(boards);
    all.filter(|_| last > 0).try_for_each(|shape| sink(first..=last, "", shape))
}

/// The value of any other name: a list of columns, a matrix, or a function from rows to columns.
fn board(name: &str, rows: &Rows) -> Result<Shape, Kind> {
    let (n, unknown) = (rows.len(), Kind::UnknownName { name: excerpt(name) });
    let numbers = Vec::from_iter(rows.iter().flatten().map(|&own| own.try_into().unwrap_or(HUGE)));
    let runs = numbers.iter().map(|&cell| Some((char::from_digit(cell, 2)?, 1)));
    match runs.collect() {
        _ if numbers.len() == 1 && words::is_idle(name) => Ok(Shape::Entry(EntryKind::Comment)),
        _ if numbers.len() < 4 => Err(unknown),
        _ if n == 1 => Ok(Shape::List(numbers)),
        Some(runs) if rows.iter().all(|row| row.len() == n) => Ok(Shape::Grid(Grid { n, runs })),
        _ if n > 3 => Ok(Shape::Squares(Squares::of(pairs(name, rows)?))),
        _ => Err(unknown),
    }
}

fn statements<'a>(input: &mut &'a str) -> Result<Vec<(&'a str, Rows)>> {
    let version = (take_while(1, '0'..='9'), take_till(0.., [' ', ';']));
    let language = ("language", gap, take_till(1.., ' '), gap, opt(version), gap);
    let rows = delimited('[', repeat(1.., preceded(gap, row)), (gap, opt(domain), ']'));
    let mapping = separated_pair(number, (gap, "-->", gap), number).map(|(a, b)| vec![a, b]);
    let function =
        delimited(("function", gap, '('), repeat(0.., preceded(gap, mapping)), (gap, ')'));
    let one_row = row.map(|row: Vec<i64>| if row.is_empty() { Vec::new() } else { vec![row] });
    let value = alt((rows, one_row, function, number.map(|number| vec![vec![number]])));
    preceded((gap, opt(language)), repeat(0.., terminated((name, value), gap))).parse_next(input)
}

/// `letting n be`, or `n =`.
fn name<'a>(input: &mut &'a str) -> Result<&'a str> {
    let name = take_while(1.., |symbol: char| symbol.is_alphanumeric() || symbol == '_');
    let sign = (multispace0, alt(("be ", "=")), multispace0);
    delimited(opt(("letting ", multispace0)), name, sign).parse_next(input)
}

fn row(input: &mut &str) -> Result<Vec<i64>> {
    delimited('[', repeat(0.., preceded(gap, number)), (gap, opt(domain), ']')).parse_next(input)
}

fn number(input: &mut &str) -> Result<i64> {
    alt((dec_int, "true".value(1), "false".value(0))).parse_next(input)
}

/// How a matrix is indexed: `int(1..2)`.
fn domain(input: &mut &str) -> Result<()> {
    ("int(", take_till(0.., ')'), ')', gap).void().parse_next(input)
}

fn gap(input: &mut &str) -> Result<()> {
    take_while(0.., [' ', '\t', '\n', ',', ';']).void().parse_next(input)
}
