//! Boards whose squares are named one by one, on one line or on a run of lines.

use super::items::{Form, item, items, template};
use super::record::{Place, Record, Window};
use super::{declarations, prose};
use crate::notation::read::board::{self, Board, Forbidden, Pair, Shape};
use crate::notation::read::cells;
use crate::notation::read::names::{self, Name};
use crate::notation::read::numbers::{self, Number, is_run};
use crate::notation::read::report::{
    EntryKind, Kind, ReadError, Reading, RemarkKind, Span, excerpt, push_listed, refuse,
};
use crate::notation::read::sequence::Sequence;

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
        let alike = |at| item(window.get(at)?).filter(|(other, _)| *other == form);
        let start: Vec<[i64; 2]> = (0..3).map_while(alike).map(|(_, pair)| pair).collect();
        let wants_problem = sequence.settings.wants_problem;
        let words = format!("{} {}", window[0].label, window[0].text);
        let heading = self.heading.as_ref().and_then(|title| role(&title.text));
        let is_told = wants_problem && heading.or(role(&words)).is_some();
        // `8 8` is a size, and `0 0` ends a judge's file.
        let is_size = start == [[first[0]; 2]] && (first[0] > 3 || wants_problem && first[0] == 0);
        if form == Form::Bare && is_size && !is_told {
            self.finish(sequence)?;
            let number = Number { text: first[0].to_string(), form: numbers::Form::Lone };
            return sequence.number(window.pop().span(), number).map(|()| true);
        }
        if !are_squares(&form, &start, is_told, &window[0], sequence) {
            return Ok(false);
        }
        let (mut pairs, mut span) = (Vec::new(), window[0].labelled(""));
        let (own_role, mut joint) = (role(&words), None);
        while let Some(record) = window.get(0)
            && let Some((_, pair)) = item(record).filter(|(other, _)| *other == form)
        {
            let is_renamed = || prose::has_word(&record.label) && role(&record.label) != own_role;
            if wants_problem && !pairs.is_empty() && is_renamed() {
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
                prose::real_words(&title.text).count()
                    > usize::from(title.text.contains(char::is_numeric))
            };
            if let Some(title) = heading.iter().chain([&span]).find(is_unknown) {
                return refuse(title.line, Kind::UnknownName { name: title.text.clone() });
            }
            if let Form::Template(text) = &form
                && text.contains(char::is_alphabetic)
                && !text.contains('=')
                && !(names::has(text, Name::Row) && names::has(text, Name::Column) && !denies(text))
            {
                return refuse(
                    span.line,
                    Kind::UnknownName { name: excerpt(&text.replace(['#', ','], "")) },
                );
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

/// Whether pairs that begin with `start` are squares, and not short lists, titles or labelled answers.
fn are_squares(
    form: &Form,
    start: &[[i64; 2]],
    is_told: bool,
    first: &Record,
    sequence: &Sequence,
) -> bool {
    let (wants_problem, size) = (sequence.settings.wants_problem, sequence.size());
    let numbers = || start.iter().flatten();
    let are_runs =
        size.is_none_or(|n| n <= 9) && numbers().any(|number| is_run(&number.to_string()));
    let fit_two =
        numbers().all(|&number| number <= 1) || numbers().all(|number| (1..=2).contains(number));
    let is_plain = first.label.is_empty() && size.is_none_or(|n| n == 2);
    match form {
        _ if is_told && !are_runs => true,
        Form::Bare | Form::Tuple if fit_two && is_plain => false,
        Form::Bare => {
            // With a size, each line may be the first two rows of an answer.
            let may_be_lists = sequence.settings.size.is_some() && !wants_problem;
            let counts_up = start.iter().map(|pair| pair[0] - start[0][0]).eq(0..3);
            !are_runs && start.len() > 1 && (counts_up || !may_be_lists)
        }
        Form::Template(text) => {
            let is_named = names::has(text, Name::Row) && names::has(text, Name::Column);
            let is_given = text.contains('=')
                && !prose::has_word(text)
                && (wants_problem || sequence.settings.size.is_some());
            let is_statement =
                names::has(text, Name::Measure) || declarations::has_any(&first.text);
            !are_runs && !is_statement && (start.len() > 1 || is_named || is_given)
        }
        Form::Tuple | Form::Chess => true,
    }
}

/// What the words beside squares say that they are.
fn role(text: &str) -> Option<Name> {
    [Name::Blocked, Name::Queens].into_iter().find(|&name| names::has(text, name) && !denies(text))
}

fn denies(text: &str) -> bool {
    let is_no = |word: &str| {
        ["no", "not", "never", "cannot"].iter().any(|no| no.eq_ignore_ascii_case(word))
    };
    let is_negated = text
        .trim_start()
        .strip_prefix(['-', '~', '!'])
        .is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    is_negated || text.contains('不') || prose::real_words(text).any(is_no)
}
