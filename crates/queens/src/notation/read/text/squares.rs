//! Squares named one by one: pairs, the squares of chess, and lines or items of one template with an
//! index, such as `x[1]=2`.

use super::record::{Place, Record, Window};
use super::{declarations, prose};
use crate::notation::read::board::{self, Board, Forbidden, Pair, Shape};
use crate::notation::read::cells::{
    self, BRACKETS, SEPARATORS, digit_runs, is_digits, range_of, words,
};
use crate::notation::read::names::{self, Name};
use crate::notation::read::numbers::is_run;
use crate::notation::read::report::{
    EntryKind, Kind, ReadError, Reading, RemarkKind, Span, push_listed, refuse,
};
use crate::notation::read::sequence::Sequence;

#[derive(Clone, Default, PartialEq, Eq)]
enum Form {
    /// `1 2`, which may as well be a list.
    #[default]
    Bare,
    /// `(1, 2)`, or `[1, 2]` inside other brackets.
    Tuple,
    /// A rank and a file, both from 1.
    Chess,
    /// The text around the numbers, with `#` for each.
    Template(String),
}

/// The squares of one board. In a problem, headings may give them in several runs.
#[derive(Default)]
pub struct Squares {
    span: Span,
    form: Form,
    queens: Vec<Pair>,
    blocked: Vec<Pair>,
    /// The title above the next run of a problem, which says what the squares are.
    heading: Option<Span>,
    /// The template and the last line of the run before.
    last: Option<(String, u64)>,
}

impl Squares {
    /// Takes a run of records that each name a square in the same way.
    pub fn take(&mut self, window: &mut Window, sequence: &mut Sequence) -> Reading<bool> {
        let Some((form, first)) = item(&window[0]) else { return Ok(false) };
        let mut alike =
            |at| item(window.get(at)?).filter(|(other, _)| *other == form).map(|(_, pair)| pair);
        let start: Vec<[i64; 2]> = (0..3).map_while(&mut alike).collect();
        let (wants_problem, size) = (sequence.settings.wants_problem, sequence.size());
        let words = format!("{} {}", window[0].label, window[0].text);
        let is_told = wants_problem
            && (self.heading.as_ref().is_some_and(|title| role(&title.text).is_some())
                || role(&words).is_some());
        let are_all = |range: std::ops::RangeInclusive<i64>| {
            start.iter().flatten().all(|number| range.contains(number))
        };
        let are_runs = size.is_none_or(|n| n <= 9)
            && start.iter().flatten().any(|number| is_run(&number.to_string()));
        let is_other = match &form {
            Form::Bare
                if start.len() == 1
                    && first[0] == first[1]
                    && (first[0] > 3 || wants_problem && first[0] == 0)
                    && !is_told =>
            {
                self.finish(sequence)?;
                let text = first[0].to_string();
                let number = prose::numbers(&text, false).pop();
                return number
                    .map_or(Ok(()), |number| sequence.number(window.pop().span(), number))
                    .map(|()| true);
            }
            _ if is_told && !are_runs => false,
            Form::Bare | Form::Tuple
                if (are_all(0..=1) || are_all(1..=2))
                    && size.is_none_or(|n| n == 2)
                    && !window[0].text.contains('(')
                    && window[0].label.is_empty() =>
            {
                true
            }
            Form::Bare => {
                let counts_up =
                    start.len() == 3 && start[1][0] == first[0] + 1 && start[2][0] == first[0] + 2;
                are_runs
                    || start.len() == 1
                    || sequence.settings.size.is_some() && !wants_problem && !counts_up
            }
            Form::Template(text) => {
                let is_named = names::has(text, Name::Row) && names::has(text, Name::Column)
                    || text.contains('=')
                        && !prose::has_word(text)
                        && (wants_problem || sequence.settings.size.is_some());
                are_runs
                    || start.len() == 1 && !is_named
                    || names::has(text, Name::Measure)
                    || declarations::has_any(&window[0].text)
            }
            Form::Tuple | Form::Chess => false,
        };
        if is_other {
            return Ok(false);
        }
        let (mut pairs, mut span) = (Vec::new(), window[0].labelled(""));
        let (own_role, mut joint) = (role(&words), None);
        while let Some(record) = window.get(0)
            && let Some((_, pair)) = item(record).filter(|(other, _)| *other == form)
        {
            if wants_problem
                && !record.label.is_empty()
                && role(&record.label).is_some_and(|other| Some(other) != own_role)
            {
                break;
            }
            // What stands between two pairs is the same all along, or else it is a slip.
            if !wants_problem
                && !record.label.contains(':')
                && !pairs.is_empty()
                && *joint.get_or_insert_with(|| template(&record.label)) != template(&record.label)
            {
                break;
            }
            // The next placement begins where the indices begin again.
            let is_again =
                |next: &Record| item(next).is_some_and(|(_, next)| next[0] == start[1][0]);
            if !wants_problem
                && pairs.len() > 3
                && pair[0] == first[0]
                && form != Form::Chess
                && window.get(1).is_some_and(is_again)
            {
                break;
            }
            let record = window.pop();
            push_listed(&mut pairs, (record.line, pair), record.line)?;
            span.last_line = record.last_line;
            if pairs.len() == 2 && !record.label.is_empty() {
                span.text.clear();
            }
        }
        self.last = if let Form::Template(text) = &form {
            Some((text.clone(), span.last_line))
        } else {
            None
        };
        self.add(span, &words, form, pairs, sequence).map(|()| true)
    }

    /// Takes a line that names several squares.
    pub fn take_line(
        &mut self,
        text: &str,
        record: &Record,
        sequence: &mut Sequence,
    ) -> Reading<bool> {
        let after_word =
            || text.split_once([' ', ',', '\t']).filter(|(label, _)| prose::has_word(label));
        let labelled = [cells::split_label(text), after_word()]
            .into_iter()
            .flatten()
            .filter(|(label, _)| prose::is_label(label));
        for (label, data) in [("", text)].into_iter().chain(labelled) {
            if let Some((form, pairs)) = items(data, record.place != Place::Line) {
                let pairs = pairs.into_iter().map(|pair| (record.line, pair)).collect();
                let start = &text[..text.floor_char_boundary(100)];
                self.add(
                    record.labelled(label),
                    &format!("{} {start}", record.label),
                    form,
                    pairs,
                    sequence,
                )?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a line is nearly one of the run above or below it, and so a slip and no title.
    pub fn resembles(&self, record: &Record, window: &mut Window) -> bool {
        let (above, own) =
            (self.last.clone().filter(|(_, line)| line + 1 == record.line), template(&record.text));
        let below = match [0, 1].map(|at| window.get(at).and_then(item)) {
            [Some((Form::Template(text), _)), Some((Form::Template(next), _))] if text == next => {
                Some(text)
            }
            _ => None,
        };
        above.map(|(text, _)| text).into_iter().chain(below).any(|other| {
            let prefix = own.bytes().zip(other.bytes()).take_while(|(one, two)| one == two).count();
            let suffix = own
                .bytes()
                .rev()
                .zip(other.bytes().rev())
                .take_while(|(one, two)| one == two)
                .count();
            prefix + suffix + 3 >= own.len().max(other.len()) && own.contains('#')
        })
    }

    /// Passes on a title. In a problem it may say what the squares below it are.
    pub fn heading(&mut self, record: &Record, declares: bool, sequence: &mut Sequence) -> Reading {
        if !sequence.settings.wants_problem || declares {
            return sequence.note(record.span(), EntryKind::Title);
        }
        self.heading
            .replace(record.span())
            .map_or(Ok(()), |title| sequence.note(title, EntryKind::Title))
    }

    pub fn finish_unless_heading(&mut self, next: &Record, sequence: &mut Sequence) -> Reading {
        let goes_on = sequence.settings.wants_problem
            && !self.is_empty()
            && role(&format!("{} {}", next.label, next.text)).is_some();
        let is_rule = self.heading.is_some()
            && !next.text.contains(char::is_alphanumeric)
            && next.row.as_ref().is_none_or(|row| row.is_filler);
        let may_be_items =
            self.heading.is_some() && items(&next.text, next.place != Place::Line).is_some();
        if goes_on || is_rule || may_be_items { Ok(()) } else { self.finish(sequence) }
    }

    fn is_empty(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty()
    }

    fn add(
        &mut self,
        span: Span,
        words: &str,
        form: Form,
        pairs: Vec<Pair>,
        sequence: &mut Sequence,
    ) -> Reading {
        let heading = self.heading.take();
        let told = role(words).or(heading.as_ref().and_then(|title| role(&title.text)));
        if told == Some(Name::Blocked) && !sequence.settings.wants_problem {
            return sequence.unread(span, Kind::BlockedInAnswer);
        }
        if told.is_none()
            || !sequence.settings.wants_problem
            || (form == Form::Chess) != (self.form == Form::Chess)
        {
            self.finish(sequence)?;
        }
        if sequence.settings.wants_problem && told.is_none() {
            // Squares under an unknown name might be anything but queens.
            let is_unknown = |title: &&Span| {
                prose::has_word(&title.text) && !title.text.contains(char::is_numeric)
            };
            if let Some(title) = heading.iter().chain([&span]).find(is_unknown) {
                return refuse(title.line, Kind::UnknownName { name: title.text.clone() });
            }
            let is_counted = pairs[0].1[1] == pairs.len() as i64 - 1
                && pairs[1..].iter().all(|(_, pair)| pair[0].max(pair[1]) < pairs[0].1[0]);
            if form == Form::Bare
                && sequence.size_or_number_above().is_none()
                && (is_counted || pairs[1..].last().is_some_and(|(_, pair)| *pair == [0, 0]))
            {
                return Err(ReadError::at(span.line, Kind::SizeAndCount).wanting_size());
            }
        }
        if let Some(title) = heading.filter(|_| self.is_empty()) {
            sequence
                .note(title, if told.is_some() { EntryKind::Header } else { EntryKind::Title })?;
        }
        if self.is_empty() {
            (self.span, self.form) = (span.clone(), form);
        }
        self.span.last_line = span.last_line;
        if told == Some(Name::Blocked) { &mut self.blocked } else { &mut self.queens }
            .extend(pairs);
        if sequence.settings.wants_problem { Ok(()) } else { self.finish(sequence) }
    }

    /// Passes on the board so far, and any title after it.
    pub fn finish(&mut self, sequence: &mut Sequence) -> Reading {
        if !self.is_empty() {
            let span = std::mem::take(&mut self.span);
            match self.board(span.line, sequence) {
                Ok(board) => sequence.board(span, board)?,
                Err(error) if error.wants_size => sequence.note(span, EntryKind::Unread(error))?,
                Err(error) => sequence.note(span, EntryKind::Invalid(error))?,
            }
            (self.queens, self.blocked) = Default::default();
        }
        self.heading.take().map_or(Ok(()), |title| sequence.note(title, EntryKind::Title))
    }

    fn board(&self, line: u64, sequence: &mut Sequence) -> Reading<Board> {
        let side = |side: usize| {
            self.queens.iter().chain(&self.blocked).map(move |(_, pair)| pair[side] as usize)
        };
        let [lowest, highest] = [
            [0, 1].map(|at| side(at).min().unwrap_or(0)),
            [0, 1].map(|at| side(at).max().unwrap_or(0)),
        ];
        let (size, count) = (sequence.size_or_number_above(), self.queens.len());
        let mut bases = [sequence.base().unwrap_or(lowest[0].min(lowest[1]).min(1)); 2];
        if self.form == Form::Chess {
            bases = [1, 1];
        } else if matches!(self.form, Form::Template(_))
            && size.unwrap_or(count) == count
            && (0..2).all(|at| lowest[at] <= 1 && highest[at] + 1 == count + lowest[at])
        {
            // The index of a whole placement may count from 0 and its values from 1, or the other way.
            bases = [lowest[0], sequence.base().unwrap_or(lowest[1])];
        }
        let n = size.unwrap_or(
            (highest[0] + 1)
                .saturating_sub(bases[0])
                .max((highest[1] + 1).saturating_sub(bases[1])),
        );
        if size.is_none() && !self.blocked.is_empty() {
            return Err(ReadError::at(line, Kind::NoSize).wanting_size());
        } else if size.is_none() && n > count {
            sequence.remark(line, RemarkKind::SmallestBoard);
        }
        let squares = |pairs| board::squares(pairs, bases, n, "this list");
        let (mut queens, mut blocked) = (squares(&self.queens)?, squares(&self.blocked)?);
        if self.form == Form::Chess {
            queens
                .iter_mut()
                .chain(&mut blocked)
                .for_each(|square| square.row = n - 1 - square.row);
        }
        let forbidden =
            (!blocked.is_empty()).then(|| Box::new(Forbidden { blocked, diagonals: None }));
        Ok(Board { forbidden, ..Board::of_squares(n, Shape::Named, queens) })
    }
}

/// What the words beside squares say that they are.
fn role(text: &str) -> Option<Name> {
    let denies = || {
        prose::real_words(text).any(|word| {
            ["no", "not", "never", "cannot"].iter().any(|no| no.eq_ignore_ascii_case(word))
        }) || text.contains('不')
    };
    [Name::Blocked, Name::Queens]
        .into_iter()
        .find(|&name| names::has(text, name))
        .filter(|_| !denies())
}

/// The square that a record names, and how it does.
fn item(record: &Record) -> Option<(Form, [i64; 2])> {
    if record.list.is_some() || record.text.len() > 200 || prose::comment(&record.text).is_some() {
        return None;
    }
    let text = record.text.trim_matches(SEPARATORS);
    let (label, last) = text.rsplit_once([':', ' ']).unwrap_or(("", text));
    if let Some(square) = chess(last).filter(|square| {
        square[1] <= square[0].max(8)
            && (label.is_empty()
                || label.contains(char::is_numeric)
                    && label.contains(':')
                    && prose::is_label(label))
    }) {
        return Some((Form::Chess, square));
    }
    if words(text).any(|word| word.len() > 3 && word.starts_with('0') && is_digits(word)) {
        // A row of a matrix, beside its number.
        return None;
    }
    if let Ok(list) = cells::list(text) {
        let is_tuple = record.place == Place::Inside { is_tuple: true };
        let pair = <[u32; 2]>::try_from(list)
            .ok()
            .filter(|pair| pair.iter().all(|&cell| cells::is_number(cell)))?;
        return Some((if is_tuple { Form::Tuple } else { Form::Bare }, pair.map(i64::from)));
    }
    let masked = prose::masked(text);
    let numbers: Vec<i64> =
        digit_runs(&masked).map(|run| cells::number(run).map(i64::from)).collect::<Option<_>>()?;
    let template = template(&masked);
    let is_named = || names::has(text, Name::Row) && names::has(text, Name::Column);
    let pair = match numbers[..] {
        [first, second] if record.row.is_none() || template.contains('=') => [first, second],
        [_, first, second] if is_named() && !template.ends_with("= #") => [first, second],
        [first, second, 1] if template.replace(' ', "").ends_with("]=#") => [first, second],
        _ => return None,
    };
    (masked == text).then(|| (Form::Template(template.clone()), ordered(&template, pair)))
}

/// The squares of a line that names several in one way.
fn items(text: &str, is_inside: bool) -> Option<(Form, Vec<[i64; 2]>)> {
    if let Some(squares) =
        words(text).map(chess).collect::<Option<Vec<_>>>().filter(|squares| squares.len() > 1)
    {
        // `Q1,Q2,Q3,Q4` is a header: its letter lies far off its board.
        let is_one_far_file =
            squares.iter().all(|square| square[1] == squares[0][1] && square[1] > square[0].max(8));
        return (!is_one_far_file).then_some((Form::Chess, squares));
    }
    let runs: Vec<&str> = digit_runs(text).collect();
    let number = |run: &&str| cells::number(run).map(i64::from);
    let numbers: Vec<i64> =
        runs.iter().map(number).collect::<Option<_>>().filter(|all: &Vec<_>| all.len() > 3)?;
    let gap = |at: usize| {
        text[range_of(text, runs[at]).end..range_of(text, runs[at + 1]).start]
            .replace([' ', '\t', '\n'], "")
    };
    let (before, after) =
        (&text[..range_of(text, runs[0]).start], &text[range_of(text, runs[runs.len() - 1]).end..]);
    let (before, after) = (
        before.replace([' ', '\t', '\n'], ""),
        after.trim_matches(SEPARATORS).trim_end_matches('.'),
    );
    let letter = |at: usize| format!("{}=", (b'a' + at.min(25) as u8) as char);
    if before.eq_ignore_ascii_case("a=")
        && after.is_empty()
        && (1..runs.len())
            .all(|at| gap(at - 1).trim_matches(SEPARATORS).eq_ignore_ascii_case(&letter(at)))
    {
        return Some((
            Form::Template(String::new()),
            (1..).zip(numbers).map(|(row, column)| [row, column]).collect(),
        ));
    }
    let (inner, outer) = (gap(0), gap(1));
    let is_regular = runs.len().is_multiple_of(2)
        && inner != outer
        && (2..runs.len() - 1).all(|at| gap(at) == *[&inner, &outer][at % 2]);
    let is_list = || {
        cells::list(text).is_ok()
            && (runs.len() < 6 || !matches!((&*inner, &*outer), (",", "" | ";") | ("", ";" | ",")))
    };
    // What stands before the first item and after the last is what stands between two.
    let ends_fit = outer.trim_matches(SEPARATORS).replace(SEPARATORS, "")
        == format!("{after}{before}").replace(SEPARATORS, "");
    let is_plain = !inner.contains(char::is_alphabetic) && !outer.contains(char::is_alphabetic);
    if !is_regular
        || !ends_fit
        || is_list()
        || is_plain && runs.len() < 6 && !is_inside && !outer.contains(BRACKETS)
        || inner == "."
    {
        return None;
    }
    let template = format!("{before}#{inner}#{after}");
    let pairs = numbers.chunks(2).map(|pair| ordered(&template, [pair[0], pair[1]])).collect();
    Some((
        if is_plain && !inner.contains([':', '=', '>']) {
            Form::Tuple
        } else {
            Form::Template(template)
        },
        pairs,
    ))
}

fn template(text: &str) -> String {
    let parts: Vec<&str> =
        text.trim_matches(SEPARATORS).split(|symbol: char| symbol.is_ascii_digit()).collect();
    let kept = parts
        .iter()
        .enumerate()
        .filter(|&(at, part)| !part.is_empty() || at == 0 || at + 1 == parts.len());
    words(&kept.map(|(_, part)| *part).collect::<Vec<_>>().join("#").replace(',', " , "))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The row and then the column, if the template names them the other way round.
fn ordered(template: &str, [first, second]: [i64; 2]) -> [i64; 2] {
    let is_second =
        |at: usize| template[..at].matches('#').count() > usize::from(!template.is_ascii());
    let is_swapped = match [Name::Row, Name::Column].map(|name| names::find(template, name)) {
        [Some(row), Some(column)] => column < row,
        [Some(row), None] => is_second(row),
        _ => false,
    };
    if is_swapped { [second, first] } else { [first, second] }
}

/// The rank and the file of `b4` or `Qb4`.
pub fn chess(word: &str) -> Option<[i64; 2]> {
    let after_piece = word.strip_prefix('Q').filter(|rest| rest.starts_with(char::is_alphabetic));
    let (file, rank) = after_piece.unwrap_or(word).split_at_checked(1)?;
    let file = file.bytes().next().filter(u8::is_ascii_alphabetic)? % 32;
    (is_digits(rank) && rank.len() <= 2).then_some([rank.parse().ok()?, file.into()])
}
