//! Tables whose header says what each column is. Without a header a table is free text.

use ::csv::ReaderBuilder;

use super::field;
use crate::notation::read::model::*;
use crate::notation::read::source::{Line, Source};
use crate::notation::read::words::{self, Meaning};

/// A field in quotation marks, or a gap between rows, may span so many lines.
const MAX_LINES: u64 = 1000;

/// The meaning of a column, if it is known. Those of `row1`, `row2` and so on have the row's number too.
type Column = (Option<Meaning>, Option<u32>);

fn delimiter(line: &str) -> char {
    let count = |&symbol: &char| line.matches(symbol).count();
    "|\t;,".chars().max_by_key(count).unwrap_or(',')
}

fn fields(text: &str, delimiter: char) -> Vec<String> {
    if !text.contains('"') {
        return text.split(delimiter).map(|field| field.trim().into()).collect();
    }
    let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).from_reader(text.as_bytes());
    reader.headers().into_iter().flatten().map(|field| field.trim().into()).collect()
}

fn column(name: &str) -> Column {
    use Meaning::*;
    let named = [Size, Row, Column, Label, Type].into_iter().find(|own| own.names(name));
    let idle = (name.is_empty() || words::is_idle(name)).then_some(Idle);
    match name.to_lowercase().strip_prefix("row").map(|row| row.trim().parse()) {
        Some(Ok(row)) => (None, Some(row)),
        _ if name.contains(char::is_numeric) => (None, None),
        _ if words::is_total(name) => (Some(Total), None),
        _ => (named.or(Queens.is_in(name).then_some(Queens)).or(idle), None),
    }
}

fn header(line: &str) -> Vec<Column> {
    fields(line, delimiter(line)).iter().map(|name| column(name)).collect()
}

pub fn opens(line: &str) -> bool {
    use Meaning::*;
    let columns = if line.contains([':', '=', '.', '{']) { Vec::new() } else { header(line) };
    let has = |both: [Meaning; 2]| both.iter().all(|&own| columns.contains(&(Some(own), None)));
    let rows = columns.iter().filter(|column| column.1.is_some()).count();
    let has_names = [[Row, Column], [Queens, Label], [Size, Total]].into_iter().any(has);
    has_names || rows > 2 || rows > 0 && line.starts_with("row") && !line.contains(' ')
}

/// Reads a table, as far as its lines have its delimiter.
pub fn read(source: &mut Source, settings: &Settings, sink: Sink) -> Reading {
    let Some(Line { number: first, text, .. }) = source.pop_whole() else { return Ok(()) };
    let (columns, delimiter, mut last) = (header(&text), delimiter(&text), first);
    let rows = Vec::from_iter(columns.iter().filter_map(|column| column.1));
    match rows.len() {
        0 => sink(last..=last, "", Shape::Entry(EntryKind::Header))?,
        n if counts_up(rows) => sink(last..=last, "", Shape::Entry(EntryKind::Size(n)))?,
        _ => return refuse(last, Kind::HeaderOrder),
    }
    let mut queens = Vec::new();
    // Lists too long to hold as text, and those of one square, are left to the rules for free text.
    while let Some(next) = source.whole_line().filter(|_| (2..1000).contains(&columns.len())) {
        let (line, mut text) = (next.number, next.text.clone());
        let is_prose = !text.contains(delimiter) && text.trim().contains([' ', ':']);
        if is_prose || line > last + MAX_LINES || opens(&text) {
            break;
        }
        source.pop();
        while text.matches('"').count() % 2 == 1 {
            let next = source.pop().filter(|next| next.number < line + MAX_LINES);
            text = text + "\n" + &next.ok_or(ReadError::at(line, Kind::Unclosed))?.text;
        }
        if !text.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '.') {
            continue;
        }
        last = line + text.matches('\n').count() as u64;
        let row = Row { columns: &columns, fields: fields(&text, delimiter) };
        let label = row.field(Meaning::Label).unwrap_or_default();
        let sink: Sink = &mut |_, text, shape| sink(line..=last, text, shape);
        for shape in row.shapes().unwrap_or_else(|kind| vec![Shape::Unread(kind)]) {
            match (shape, row.field(Meaning::Queens)) {
                (Shape::Squares(own), _) if !own.are_blocked => queens.extend(own.pairs),
                (Shape::Text, Some(answer)) => field::read(answer, label, line, settings, sink)?,
                (shape, _) => sink(line..=last, label, shape)?,
            }
        }
    }
    let queens = (!queens.is_empty()).then(|| Shape::Squares(Squares::of(queens)));
    queens.map_or(Ok(()), |shape| sink(first..=last, "", shape))
}

struct Row<'a> {
    columns: &'a [Column],
    fields: Vec<String>,
}

impl Row<'_> {
    fn cells(&self) -> impl Iterator<Item = (Column, &str)> {
        let fields = self.fields.iter().map(String::as_str).chain(std::iter::repeat(""));
        self.columns.iter().copied().zip(fields)
    }

    fn field(&self, meaning: Meaning) -> Option<&str> {
        self.cells().find(|(column, _)| column.0 == Some(meaning)).map(|(_, field)| field)
    }

    /// What it holds. `Text` stands for the field of its answer.
    fn shapes(&self) -> Result<Vec<Shape>, Kind> {
        use Meaning::*;
        let (fields, columns) = (self.fields.len(), self.columns.len());
        let number = |field: &str| field.trim_end_matches(".0").parse::<u32>().ok();
        let [row, column, size] = [Row, Column, Size].map(|own| number(self.field(own)?));
        // A column that is not used may hold a second answer, or say what a square is.
        let is_answer = |field: &str| field.len() > 3 && is_permutation(digits(field));
        let unused = self.cells().filter(|(own, _)| matches!(own, (None | Some(Idle), None)));
        let mut unused = unused.map(|(_, field)| field).filter(|field| !field.is_empty());
        if self.fields.iter().skip(columns).any(|field| !field.is_empty()) {
            return Err(Kind::ExtraFields { fields, columns });
        } else if let Some(name) = unused.find(|field| row.is_some() || is_answer(field)) {
            return Err(Kind::UnknownName { name: excerpt(name) });
        }
        let entry = |(_, field)| if "._-".contains(field) { Some(EMPTY) } else { number(field) };
        let list = self.cells().filter(|own| own.0.1.is_some()).map(entry);
        let total = size.and(self.field(Total)).and_then(|total| total.parse().ok());
        let stated = [size.map(|n| EntryKind::Size(n as usize)), total.map(EntryKind::Total)];
        let stated = stated.into_iter().flatten().map(Shape::Entry);
        let (kind, answer) = (self.field(Type).unwrap_or("queen"), self.field(Queens));
        Ok(match (list.collect::<Option<Vec<_>>>(), row.zip(column), Blocked.names(kind)) {
            (Some(list), ..) if !list.is_empty() => vec![Shape::List(list)],
            (_, Some(pair), are_blocked) if are_blocked || Queens.names(kind) => {
                vec![Shape::Squares(Squares { are_blocked, ..Squares::of(vec![pair.into()]) })]
            }
            (Some(_), None, _) if answer.is_some() => stated.chain([Shape::Text]).collect(),
            (Some(_), None, _) if total.is_some() => stated.collect(),
            _ => return Err(not_understood(&self.fields.join(","))),
        })
    }
}
