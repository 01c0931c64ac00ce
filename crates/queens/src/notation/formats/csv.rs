//! Tables whose header says what each column is.

use std::collections::VecDeque;

use ::csv::{ReaderBuilder, StringRecord};

use super::answer;
use super::stream::{Position, Stream};
use crate::notation::reading::cells::{BLANK, digit_runs};
use crate::notation::reading::*;
use crate::notation::text::{self, Place, Record, Records, without_quotes};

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
            && (stem.len() > 2 || stem.contains(['Q', 'q', 'r', 'R', 'x', 'X', 'V']));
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
    let mut columns: Vec<Column> = names.iter().map(column).collect();
    // A form's question, such as `Your placement`, heads the answers unless a plain name does.
    let is_question = |name: &&str| delimiter != ' ' && names::has(name, Name::Queens);
    if let Some(at) = names
        .iter()
        .rposition(is_question)
        .filter(|_| stem.is_none() && !columns.contains(&Column::Named(Name::Queens)))
    {
        columns[at] = Column::Named(Name::Queens);
    }
    if columns.contains(&Column::Entry(u32::MAX)) {
        vec![Column::Other; columns.len()]
    } else {
        columns
    }
}

/// Reads a table, as far as its lines have its delimiter.
pub fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading<bool> {
    if !lines[0].ends_line {
        return long_header(lines, sequence).map(|()| true);
    }
    let (wants_problem, outer_size) = (sequence.settings.wants_problem, sequence.declared.size);
    let mut table =
        Table { wants_problem, delimiter: delimiter(&lines[0].text), ..Table::default() };
    if let Some(first) = lines.pop_if(|first| opens(&first.text)) {
        table.columns = header(&first.text);
        if let Some(kind) = table.objection(&first.text) {
            return sequence.unread(first.span(), kind).map(|()| true);
        }
        sequence.note(first.span(), EntryKind::Header)?;
        let rows = table.rows().count();
        sequence.declared.size =
            outer_size.or((rows > 0 && sequence.size().is_none()).then_some(rows));
    }
    let (position, mut builder) = (Position::default(), ReaderBuilder::new());
    builder.delimiter(table.delimiter as u8).has_headers(false).flexible(true);
    let (mut reader, mut fields) =
        (builder.from_reader(Stream::new(lines, &position)), StringRecord::new());
    let next = || {
        while table.ready.is_empty()
            && table.after.is_none()
            && reader.read_record(&mut fields).unwrap_or(false)
        {
            position.held.set(0);
            table.take(&fields, position.line.get())?;
        }
        Ok(table.ready.pop_front())
    };
    text::read(Records::new(next), sequence)?;
    reader.into_inner().finish();
    table.after.into_iter().for_each(|piece| lines.items.push_front(piece));
    sequence.declared.size = outer_size;
    Ok(true)
}

#[derive(Default)]
struct Table {
    wants_problem: bool,
    delimiter: char,
    /// Empty if there is no header.
    columns: Vec<Column>,
    ready: VecDeque<Record>,
    last_line: u64,
    /// The squares of the board in hand, and the highest number among them.
    squares: [usize; 2],
    /// The line that ended it.
    after: Option<Piece>,
}

impl Table {
    fn rows(&self) -> impl Iterator<Item = u32> {
        self.columns
            .iter()
            .filter_map(|&column| if let Column::Entry(row) = column { Some(row) } else { None })
    }

    fn is_used(&self, column: Column) -> bool {
        let is_squares = self.columns.contains(&Column::Named(Name::Row));
        match column {
            Column::Named(Name::Row | Name::Column | Name::Kind) => is_squares,
            Column::Named(Name::Queens | Name::Size) => !is_squares && self.rows().next().is_none(),
            column => matches!(column, Column::Entry(_)),
        }
    }

    fn objection(&self, header: &str) -> Option<Kind> {
        let rows: Vec<u32> = self.rows().collect();
        let is_unknown = |&(name, &column): &(&str, _)| {
            !self.is_used(column) && !names::is_idle(name) && !name.trim().is_empty()
        };
        let names =
            header.split(self.delimiter).filter(|name| self.delimiter != ' ' || !name.is_empty());
        match names.zip(&self.columns).find(is_unknown) {
            _ if !rows.is_empty() && !cells::counts_up(&rows) => Some(Kind::HeaderOrder),
            unknown => unknown
                .filter(|_| self.wants_problem)
                .map(|(name, _)| Kind::UnknownName { name: excerpt(name) }),
        }
    }

    /// Takes the fields that end on `last_line`.
    fn take(&mut self, fields: &StringRecord, last_line: u64) -> Reading {
        let (all, has_header) = (fields.as_slice(), !self.columns.is_empty());
        let line = last_line - all.trim_end_matches('\n').matches('\n').count() as u64;
        let joined = || fields.iter().collect::<Vec<_>>().join(&self.delimiter.to_string());
        // An empty line ends a board of named squares only once that is whole.
        let [squares, highest] = self.squares;
        if line > self.last_line + 1 && (squares == 0 || squares >= highest.max(4)) {
            self.ready.push_back(Record::end());
            self.squares = [0, 0];
        }
        // An answer or a remark may span lines, but a stray quotation mark must not swallow rows.
        let is_row = |text: &str| text.contains(self.delimiter) && text.contains(char::is_numeric);
        let has_rows = |(at, field): (usize, &str)| {
            field.contains('\n')
                && self.columns.get(at) != Some(&Column::Named(Name::Queens))
                && (fields.len() != self.columns.len() || field.lines().skip(1).any(is_row))
        };
        let is_name = self.columns.first() == Some(&Column::Named(Name::Label))
            && line == self.last_line + 1
            && !all.contains(|symbol: char| symbol.is_numeric() || symbol == ':');
        let record = if all.contains('\n') && fields.iter().enumerate().any(has_rows) {
            Record::unread(Span::new(line, last_line, ""), Kind::Unclosed { bracket: "\"".into() })
        } else if !has_header {
            Record::new(line, line, Place::Line, joined())
        } else if all.trim().is_empty() {
            return Ok(());
        } else if !all.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '.') {
            Record::note(Span::new(line, line, &joined()), EntryKind::Separator)
        } else if fields.len() < 2 && !is_name
            || self.delimiter == ' ' && text::is_title(&joined())
            || fields.get(1).is_some_and(|field| !field.starts_with(char::is_numeric))
                && opens(&joined())
        {
            self.after = Some(Piece { text: joined(), line, ends_line: true });
            return Ok(());
        } else {
            let fields: Vec<&str> = fields
                .iter()
                .map(str::trim)
                .filter(|field| self.delimiter != ' ' || !field.is_empty())
                .collect();
            // pandas prints an index with no name above it.
            let has_index = self.delimiter == ' '
                && fields.len() == self.columns.len() + 1
                && fields[0].parse() == Ok(self.squares[0]);
            self.row(&fields[usize::from(has_index)..], line)?
        };
        self.ready.push_back(record);
        // A name or a remark that spans lines belongs to the row too.
        if let Some(last) = self.ready.iter_mut().rfind(|record| !record.is_blank()) {
            last.last_line = last.last_line.max(last_line);
        }
        self.last_line = last_line;
        Ok(())
    }

    /// The last record of a row. Any others are put before it.
    fn row(&mut self, fields: &[&str], line: u64) -> Reading<Record> {
        let (columns, span) = (&self.columns, |text| Span::new(line, line, text));
        let those = |is_wanted: fn(Column) -> bool| {
            fields
                .iter()
                .zip(columns)
                .filter(move |(_, column)| is_wanted(**column))
                .map(|(field, _)| *field)
        };
        let field = |name| {
            fields.get(columns.iter().position(|&column| column == Column::Named(name))?).copied()
        };
        let first = Some(fields[0])
            .filter(|_| matches!(columns[0], Column::Other | Column::Named(Name::Idle)));
        let (label, entries) = (
            field(Name::Label).or(first).unwrap_or(""),
            those(|column| matches!(column, Column::Entry(_))),
        );
        let answer =
            field(Name::Queens).filter(|_| self.is_used(Column::Named(Name::Queens))).unwrap_or("");
        let n = entries.clone().count().max(numbers::digits(answer).len());
        // A column that is not used may hold a second answer.
        let is_second = |field: &str| {
            numbers::digits(field).len() == n
                && numbers::is_near_solution(field, n)
                && !numbers::is_year(field)
        };
        let unused = fields
            .iter()
            .zip(columns)
            .filter(|&(&field, &column)| !self.is_used(column) && !std::ptr::eq(field, label));
        let seconds: Vec<_> = unused
            .filter(|(field, column)| **column != Column::Named(Name::Label) && is_second(field))
            .collect();
        self.ready.extend(seconds.into_iter().map(|(field, _)| {
            Record::unread(span(field), Kind::NotUnderstood { text: excerpt(field) })
        }));
        if fields.iter().skip(columns.len()).any(|field| !field.is_empty()) {
            Ok(Record::unread(
                span(label),
                Kind::ExtraFields { fields: fields.len(), columns: columns.len() },
            ))
        } else if entries.clone().next().is_some() {
            Ok(Record { label: label.into(), ..list_record(&Vec::from_iter(entries), line) })
        } else if let Some((row, column)) = field(Name::Row).zip(field(Name::Column)) {
            // Any word beside a square of a problem may say what it is, as under `status`.
            let is_kind = |field: &&str| {
                let is_word = text::has_word(field) || matches!(*field, "x" | "X" | "#");
                names::has(field, Name::Blocked) || self.wants_problem && is_word
            };
            let word = || {
                fields
                    .iter()
                    .copied()
                    .filter(is_kind)
                    .min_by_key(|word| names::key(word) == Some(Name::Queens))
            };
            let kind = field(Name::Kind).or_else(word).unwrap_or("queen");
            if !matches!(names::key(kind), Some(Name::Queens | Name::Blocked)) {
                return Ok(Record::unread(span(kind), Kind::UnknownName { name: excerpt(kind) }));
            }
            let mut highest = self.squares[1];
            for field in [row, column] {
                let Some(number) = cells::number(field) else {
                    return Ok(Record::unread(span(field), cells::fault(field)));
                };
                highest = highest.max(number as usize);
            }
            self.squares = [self.squares[0] + 1, highest];
            Ok(Record {
                label: kind.into(),
                ..Record::new(
                    line,
                    line,
                    Place::Inside { is_tuple: true },
                    format!("{row},{column}"),
                )
            })
        } else {
            let size = field(Name::Size).and_then(cells::number);
            self.ready
                .extend(size.map(|n| Record::new(line, line, Place::Beside, format!("n = {n}"))));
            self.ready.extend(answer::records(answer, label, line)?);
            Ok(Record::end())
        }
    }
}

/// The record of the fields under `row1`, `row2` and so on: a list, or else a row of a grid or named squares.
fn list_record(fields: &[&str], line: u64) -> Record {
    let entry = |field: &&str| if field.is_empty() { Some(BLANK) } else { cells::entry(field) };
    if let Some(list) = fields.iter().map(entry).collect() {
        return Record::of_list(line, line, list);
    }
    let record = Record::new(line, line, Place::Inside { is_tuple: false }, fields.join(","));
    let is_list = record.row.is_none() && fields.iter().any(|field| cells::is_digits(field));
    match fields.iter().find(|field| is_list && entry(field).is_none()) {
        Some(stray) => Record::unread(Span::new(line, line, ""), cells::fault(stray)),
        None => record,
    }
}

/// Takes the header of a list too long to hold, which only gives its size. Its lines are plain lists.
fn long_header(lines: &mut Lines, sequence: &mut Sequence) -> Reading {
    let (line, base, mut rows) = (lines[0].line, u64::from(!lines[0].text.starts_with("row0")), 0);
    while let Some(piece) = lines.pop_if(|piece| piece.line == line) {
        for name in piece.text.split_terminator(',') {
            if name.strip_prefix("row").and_then(|row| row.parse().ok()) != Some(base + rows) {
                return refuse(line, Kind::HeaderOrder);
            }
            rows += 1;
        }
    }
    sequence.declare_size(Span::new(line, line, "row1,row2"), rows.into())
}
