//! Tables whose header says what each column is.

use ::csv::{ReaderBuilder, StringRecord};

use super::fen;
use super::stream::{Position, Stream};
use crate::notation::read::board::Shape;
use crate::notation::read::cells::{self, BLANK, digit_runs};
use crate::notation::read::lines::{Lines, Piece};
use crate::notation::read::names::{self, Name};
use crate::notation::read::numbers;
use crate::notation::read::report::{EntryKind, Kind, Reading, Span, excerpt, refuse};
use crate::notation::read::sequence::Sequence;
use crate::notation::read::text::{self, BATCH, Place, Record, without_quotes};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    /// The entry of a list for the row with this number.
    Entry(u32),
    Named(Name),
    Other,
}

pub fn opens(line: &str) -> bool {
    if line.contains([':', '=', '/', '[']) || (1..3).contains(&digit_runs(line).count()) {
        return false;
    }
    let columns = header(line);
    let count = |wanted| columns.iter().filter(|&&column| column == Column::Named(wanted)).count();
    let entries = columns.iter().filter(|column| matches!(column, Column::Entry(_))).count();
    let is_names = entries == 0 && !line.contains(char::is_numeric);
    let is_table = delimiter(line) != ' '
        && !line.contains(", ")
        && count(Name::Queens) == 1
        && count(Name::Label) + count(Name::Size) > 0;
    entries > 2
        || is_names
            && (count(Name::Row) == 1
                && count(Name::Column) == 1
                && (delimiter(line) != ' ' || columns.len() < 4)
                || is_table)
}

fn delimiter(line: &str) -> char {
    cells::separator(line).unwrap_or(' ')
}

fn header(line: &str) -> Vec<Column> {
    let (delimiter, line) = (delimiter(line), without_quotes(line));
    let names: Vec<&str> = line
        .split(delimiter)
        .map(str::trim)
        .filter(|name| delimiter != ' ' || !name.is_empty())
        .collect();
    // The stem and the number of `row1`, `Q 1` or `第1行`.
    let numbered = |name: &str| {
        let number = digit_runs(name).next().filter(|_| digit_runs(name).count() == 1)?;
        let stem =
            Some(name).filter(|name| name.starts_with(char::is_alphabetic))?.replace(number, "#");
        let is_stem = !stem.contains(['=', ':', '.', '/'])
            && (stem.len() > 2 || stem.contains(['Q', 'q', 'r', 'R', 'x']));
        number.parse::<u32>().ok().filter(|_| is_stem).map(|number| (stem, number))
    };
    let stem = names.iter().find_map(|name| numbered(name)).map(|(stem, _)| stem);
    let column = |name: &&str| match numbered(name) {
        Some((own, number)) if Some(&own) == stem.as_ref() && number <= names.len() as u32 + 1 => {
            Column::Entry(number)
        }
        _ if name.contains(char::is_numeric) => Column::Entry(u32::MAX),
        _ => names::key(name).map_or(Column::Other, Column::Named),
    };
    let columns: Vec<Column> = names.iter().map(column).collect();
    if columns.contains(&Column::Entry(u32::MAX)) {
        vec![Column::Other; columns.len()]
    } else {
        columns
    }
}

/// Reads a table, as far as its lines have its delimiter.
pub fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading<bool> {
    let Some(first) = lines.next()? else { return Ok(false) };
    if !first.ends_line {
        return long_header(first, lines, sequence);
    }
    let (delimiter, has_header) = (delimiter(&first.text), opens(&first.text));
    let (columns, span) = (
        if has_header { header(&first.text) } else { Vec::new() },
        Span::new(first.line, first.line, &first.text),
    );
    let rows: Vec<u32> = columns
        .iter()
        .filter_map(|&column| if let Column::Entry(row) = column { Some(row) } else { None })
        .collect();
    let is_squares = columns.contains(&Column::Named(Name::Row));
    let is_used = |column| match column {
        Column::Named(Name::Row | Name::Column | Name::Kind) => is_squares,
        Column::Named(Name::Queens | Name::Size) => !is_squares && rows.is_empty(),
        Column::Named(name) => matches!(name, Name::Label | Name::Measure | Name::Idle),
        column => column != Column::Other,
    };
    let unknown = first
        .text
        .split(delimiter)
        .zip(&columns)
        .find(|(name, column)| !is_used(**column) && !name.trim().is_empty());
    if !rows.is_empty() && !cells::counts_up(&rows) {
        return sequence.unread(span, Kind::HeaderOrder).map(|()| true);
    } else if let Some((name, _)) = unknown.filter(|_| sequence.settings.wants_problem) {
        return refuse(span.line, Kind::UnknownName { name: excerpt(name) });
    } else if has_header {
        sequence.note(span, EntryKind::Header)?;
    } else {
        lines.returned.push(first);
    }
    let (position, outer_size) = (Position::default(), sequence.declared.size);
    sequence.declared.size =
        outer_size.or((!rows.is_empty() && sequence.settings.size.is_none()).then_some(rows.len()));
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(Stream::new(lines, &position));
    let (mut fields, mut records, mut last_line, mut after) =
        (StringRecord::new(), Vec::new(), 0, None);
    let mut top = 0;
    while reader.read_record(&mut fields).unwrap_or(false) {
        let end = position.line.get();
        let line = end - fields.as_slice().trim_end_matches('\n').matches('\n').count() as u64;
        // Only an answer may span lines. Anywhere else a stray quotation mark has swallowed them.
        let is_answer = |at| columns.get(at) == Some(&Column::Named(Name::Queens));
        if fields.iter().enumerate().any(|(at, field)| field.contains('\n') && !is_answer(at)) {
            text::read_all(std::mem::take(&mut records), sequence)?;
            sequence.unread(Span::new(line, end, ""), Kind::Unclosed { bracket: "\"".into() })?;
            continue;
        }
        let joined = || fields.iter().collect::<Vec<_>>().join(&delimiter.to_string());
        position.held.set(0);
        // An empty line ends a board of named squares only once that is whole.
        let is_whole = !is_squares || records.len() >= top.max(4);
        if line > last_line + 1 && is_whole {
            text::read_all(std::mem::take(&mut records), sequence)?;
            top = 0;
        }
        if has_header && fields.as_slice().trim().is_empty() {
            continue;
        }
        top = fields
            .iter()
            .filter(|_| is_squares)
            .filter_map(cells::number)
            .fold(top, |top, number| top.max(number as usize));
        last_line = end;
        if !has_header {
            records.push(Record::new(line, line, Place::Line, joined()));
        } else if !fields.as_slice().contains(char::is_alphanumeric) {
            records.push(Record::new(line, line, Place::Line, fields.as_slice().replace('-', "=")));
        } else if fields.len() < 2
            || delimiter == ' ' && text::is_title(&joined())
            || !fields[1].starts_with(char::is_numeric) && opens(&joined())
        {
            after = Some(Piece { text: joined(), line, ends_line: true });
            break;
        } else {
            let fields: Vec<&str> = fields
                .iter()
                .map(str::trim)
                .filter(|field| delimiter != ' ' || !field.is_empty())
                .collect();
            take_row(&fields, &columns, line, &mut records, sequence)?;
        }
        if records.len() >= BATCH
            && records.last().is_some_and(|last| last.row.is_none() && last.list.is_some())
        {
            text::read_all(std::mem::take(&mut records), sequence)?;
        }
    }
    text::read_all(records, sequence)?;
    reader.into_inner().finish(true)?;
    lines.returned.extend(after);
    sequence.declared.size = outer_size;
    Ok(true)
}

fn take_row(
    fields: &[&str],
    columns: &[Column],
    line: u64,
    records: &mut Vec<Record>,
    sequence: &mut Sequence,
) -> Reading {
    let field = |name| {
        columns
            .iter()
            .position(|&column| column == Column::Named(name))
            .and_then(|at| fields.get(at))
            .copied()
    };
    let label = field(Name::Label).or_else(|| {
        fields
            .first()
            .copied()
            .filter(|_| matches!(columns[0], Column::Other | Column::Named(Name::Idle)))
    });
    let mut label = label.unwrap_or("").to_owned();
    let entries = || {
        fields
            .iter()
            .zip(columns)
            .filter(|(_, column)| matches!(column, Column::Entry(_)))
            .map(|(field, _)| *field)
    };
    let mut alone = |records: &mut Vec<Record>| text::read_all(std::mem::take(records), sequence);
    let mut record = match (field(Name::Row), field(Name::Column), field(Name::Queens)) {
        _ if fields.iter().skip(columns.len()).any(|field| !field.is_empty()) => {
            alone(records)?;
            return sequence.unread(
                Span::new(line, line, &fields.join(",")),
                Kind::ExtraFields { fields: fields.len(), columns: columns.len() },
            );
        }
        _ if entries().next().is_some() => {
            match entries()
                .map(|field| if field.is_empty() { Some(BLANK) } else { cells::entry(field) })
                .collect()
            {
                Some(list) => Record::of_list(line, line, list),
                None => Record::new(
                    line,
                    line,
                    Place::Inside { is_tuple: false },
                    entries().collect::<Vec<_>>().join(","),
                ),
            }
        }
        (Some(row), Some(column), _) => {
            label = field(Name::Kind).unwrap_or("queen").to_owned();
            if !matches!(names::key(&label), Some(Name::Queens | Name::Blocked)) {
                return refuse(line, Kind::UnknownName { name: excerpt(&label) });
            }
            Record::new(line, line, Place::Inside { is_tuple: true }, format!("{row},{column}"))
        }
        (.., answer) => {
            alone(records)?;
            if let Some(n) = field(Name::Size).and_then(cells::number) {
                sequence.declare_size(Span::new(line, line, ""), n.into())?;
            }
            let n = numbers::digits(answer.unwrap_or("")).len();
            // A column of another name may hold a second answer.
            let mut others =
                fields.iter().zip(columns).skip(1).filter(|(_, column)| **column == Column::Other);
            if let Some((field, _)) = others.find(|(field, _)| {
                numbers::digits(field).len() == n && numbers::is_near_solution(field, n)
            }) {
                sequence.unread(
                    Span::new(line, line, field),
                    Kind::NotUnderstood { text: excerpt(field) },
                )?;
            }
            return take_answer(answer.unwrap_or(""), &label, line, sequence);
        }
    };
    record.label = label;
    records.push(record);
    Ok(())
}

/// Takes a field that must hold an answer, in any form that fits on a line.
pub fn take_answer(answer: &str, label: &str, line: u64, sequence: &mut Sequence) -> Reading {
    let span = Span::new(line, line, label);
    // A spreadsheet may have taken digits that run together for a number, and given it a point.
    let digits = cells::number(answer)
        .map(|number| number.to_string())
        .filter(|_| !cells::is_digits(answer));
    let answer = digits.as_deref().unwrap_or(answer);
    if cells::is_digits(answer) && answer.len() <= 9 {
        return sequence.list(span, numbers::digits(answer), Shape::List);
    } else if fen::take(answer, line, label, sequence)? {
        return Ok(());
    } else if text::is_title(answer) || !answer.contains(char::is_alphanumeric) {
        return sequence.unread(span, Kind::NotUnderstood { text: excerpt(answer) });
    }
    let mut brackets = text::Brackets::default();
    (line..).zip(answer.lines()).try_for_each(|(line, text)| {
        brackets.feed(Piece { text: text.into(), line, ends_line: true })
    })?;
    brackets.finish();
    if let Some(first) = brackets.ready.front_mut() {
        first.label = label.into();
    }
    for record in brackets.ready.iter_mut().filter(|record| record.place == Place::Line) {
        record.place = Place::Inside { is_tuple: false };
    }
    text::read_all(brackets.ready.into(), sequence)
}

/// Takes the header of a list too long to hold, which only gives its size. Its lines are plain lists.
fn long_header(first: Piece, lines: &mut Lines, sequence: &mut Sequence) -> Reading<bool> {
    let (line, mut piece, mut rows) = (first.line, first, 0u64);
    let base = u64::from(!piece.text.starts_with("row0"));
    loop {
        for name in piece.text.split_terminator(',') {
            if name.strip_prefix("row").and_then(|row| row.parse().ok()) != Some(base + rows) {
                return refuse(line, Kind::HeaderOrder);
            }
            rows += 1;
        }
        match if piece.ends_line { None } else { lines.next()? } {
            Some(next) => piece = next,
            None => {
                return sequence
                    .declare_size(Span::new(line, line, "row1,row2"), rows.into())
                    .map(|()| true);
            }
        }
    }
}
