//! Boards whose squares are named one by one, on one line or on a run of lines.

use super::fields::{has_word, real_words};
use super::items::{Form, Items, items, names_both};
use super::record::{Place, Record, Records};
use super::{declarations, prose};
use crate::Quantity;
use crate::notation::reading::cells::BRACKETS;
use crate::notation::reading::numbers::{self, Number, is_run};
use crate::notation::reading::*;

const DENIALS: [&str; 10] = [
    "no",
    "not",
    "never",
    "cannot",
    "illegal",
    "invalid",
    "bad",
    "unavailable",
    "disallowed",
    "avoid",
];

/// Records that name squares in one way.
struct Run {
    span: Span,
    form: Form,
    pairs: Vec<Pair>,
    /// The squares that are said to be empty.
    empty: Vec<Pair>,
    /// What the words beside or above the squares say that they are.
    role: Option<Name>,
}

/// Takes a board, and gives the form and the lines of its last run. A problem may come in several.
pub fn take(records: &mut Records, sequence: &mut Sequence) -> Reading<Option<(Form, Span)>> {
    let Some(mut run) = next_run(records, false, sequence)? else { return Ok(None) };
    let (mut span, wants_problem) = (run.span.clone(), sequence.settings.wants_problem);
    let is_indexed = matches!(run.form, Form::Template(_));
    let mut squares =
        Squares { is_chess: run.form == Form::Chess, is_indexed, ..Squares::default() };
    loop {
        let list = if run.role == Some(Name::Blocked) {
            &mut squares.blocked
        } else {
            &mut squares.queens
        };
        list.append(&mut run.pairs);
        squares.empty.append(&mut run.empty);
        span.last_line = run.span.last_line;
        match if wants_problem { next_run(records, true, sequence)? } else { None } {
            Some(next) if (next.form == Form::Chess) == squares.is_chess => run = next,
            Some(next) => return refuse(next.span.line, Kind::SecondProblem { first: span.line }),
            None => break,
        }
    }
    sequence.squares(span, &squares, sequence.base()).map(|()| Some((run.form, run.span)))
}

/// Takes a lone `8 8`, which is a size, or the `0 0` or `-1 -1` that ends a judge's file.
pub fn take_size(records: &mut Records, sequence: &mut Sequence) -> Reading<bool> {
    let [rows, columns] = match items(&records[0]) {
        Some(Items { form: Form::Bare, pairs, .. }) => pairs[0],
        _ if records[0].text.trim() == "-1 -1" && sequence.seen.boards > 0 => [0, 0],
        _ => return Ok(false),
    };
    // Where the size is known and no board follows, `4 4` is data like any other pair.
    let is_board = |next: &Record| next.row.is_some() || next.list.is_some();
    let may_be_size =
        sequence.likely_size().is_none() || (1..3).any(|at| records.get(at).is_some_and(is_board));
    let is_size = rows == columns
        && (rows > 3 && may_be_size || rows == 0 && sequence.settings.wants_problem);
    let is_alone = records.get(1).and_then(items).is_none_or(|next| next.form != Form::Bare);
    let Some(record) = records.pop_if(|_| is_size && is_alone) else { return Ok(false) };
    let span = if rows == 0 { Span { text: "0".into(), ..record.span() } } else { record.span() };
    sequence
        .number(span, Number { text: rows.to_string(), form: numbers::Form::Lone })
        .map(|()| true)
}

/// Takes the next run, with its heading in a problem. One that `continues` a problem must have a role.
fn next_run(
    records: &mut Records,
    continues: bool,
    sequence: &mut Sequence,
) -> Reading<Option<Run>> {
    let wants_problem = sequence.settings.wants_problem;
    let is_idle = |record: &Record| {
        record.found.is_none()
            && record.list.is_none()
            && !record.text.contains(char::is_alphanumeric)
            && record.row.as_ref().is_none_or(|row| row.is_filler)
    };
    let mut next_from =
        |from: usize| (from..from + 8).find(|&at| !records.get(at).is_some_and(is_idle));
    let Some(mut at) = (if continues { next_from(0) } else { Some(0) }) else { return Ok(None) };
    let below = if wants_problem { next_from(at + 1) } else { None };
    let is_heading = |record: &&Record| {
        has_word(&record.text)
            && items(record).is_none()
            && prose::is_title(&record.text)
            && !declarations::has_any(&record.text)
    };
    let heading = below.and_then(|_| records.get(at).filter(is_heading)).map(Record::span);
    at = below.filter(|_| heading.is_some()).unwrap_or(at);
    let Some(Items { form, pairs, label, .. }) = records.get(at).and_then(items) else {
        return Ok(None);
    };
    let words = |record: &Record| {
        format!("{} {}", record.label, &record.text[..record.text.floor_char_boundary(100)])
    };
    let own_role = role(&words(&records[at]));
    let told = own_role.or(heading.as_ref().and_then(|title| role(&title.text)));
    let alike =
        |record: &Record| items(record).filter(|next| next.form == form && next.pairs.len() == 1);
    let start: Vec<[i64; 2]> =
        (at..at + 3).map_while(|at| alike(records.get(at)?)).map(|item| item.pairs[0]).collect();
    // A line that differs from the run below it is no board of one queen.
    let is_slip = !wants_problem
        && start.len() == 1
        && matches!(form, Form::Template(_))
        && records.get(at + 1).and_then(items).is_some_and(|next| next.pairs.len() == 1);
    // In `queens = [1, 5]` the brackets are those of a list.
    let is_list = !continues
        && (form == Form::Bare && start.len() == 1 && own_role == Some(Name::Queens))
        && records[at].place != Place::Line
        && !real_words(&records[at].label).any(|word| word.eq_ignore_ascii_case("queen"));
    if continues && told.is_none()
        || is_slip
        || is_list
        || pairs.len() == 1
            && !are_squares(&form, &start, wants_problem && told.is_some(), &records[at], sequence)
    {
        return Ok(None);
    }
    for record in records.items.drain(..at).filter(|record| !record.is_blank()) {
        let is_heading = has_word(&record.text);
        sequence.note(
            record.span(),
            if !is_heading {
                EntryKind::Separator
            } else if told.is_some() {
                EntryKind::Header
            } else {
                EntryKind::Title
            },
        )?;
    }
    let mut run = Run {
        span: records[0].labelled(&label),
        form: form.clone(),
        pairs: Vec::new(),
        empty: Vec::new(),
        role: told,
    };
    if let Some(record) = records.pop_if(|_| pairs.len() > 1) {
        declarations::take(&label, &record, sequence)?;
        run.pairs = pairs.into_iter().map(|pair| (record.line, pair)).collect();
    }
    for count in 0..if start.is_empty() { 0 } else { usize::MAX } {
        let Some(item) = records.get(0).and_then(alike) else { break };
        let (record, pair) = (&records[0], item.pairs[0]);
        let is_renamed = wants_problem
            && record.label.contains(char::is_alphabetic)
            && (role(&record.label) != own_role || own_role.is_none() && has_word(&record.label));
        // The next placement begins where the indices begin again.
        let is_again = !wants_problem && count > 3 && form != Form::Chess && pair[0] == start[0][0];
        if count > 0 && is_renamed
            || is_again
                && records.get(1).and_then(alike).is_some_and(|next| {
                    next.pairs[0][0] == start[1][0]
                        && (start[0][0] != start[1][0] || pair == start[0])
                })
        {
            break;
        }
        let record = records.pop().unwrap_or_default();
        let list = if item.is_set { &mut run.pairs } else { &mut run.empty };
        push_listed(list, (record.line, pair), record.line)?;
        limit(record.line, Quantity::Squares, count, MAX_LISTED)?;
        run.span.last_line = record.last_line;
        (count == 1 && !record.label.is_empty()).then(|| run.span.text.clear());
    }
    if wants_problem && told.is_none() {
        refuse_unknown(&run, heading, sequence)?;
    }
    Ok(Some(run))
}

/// Squares of a problem under an unknown name might be anything but queens.
fn refuse_unknown(run: &Run, heading: Option<Span>, sequence: &Sequence) -> Reading {
    let is_unknown = |title: &&Span| {
        real_words(&title.text).count() > usize::from(title.text.contains(char::is_numeric))
            || matches!(&*title.text, "X" | "#" | "!" | "~")
    };
    if let Some(title) = heading.iter().chain([&run.span]).find(is_unknown) {
        return refuse(title.line, Kind::UnknownName { name: title.text.clone() });
    }
    match (&run.form, &run.pairs[..]) {
        (Form::Template(text), _)
            if text.contains(char::is_alphabetic)
                && !text.contains('=')
                && (!names_both(text) || denies(text)) =>
        {
            refuse(run.span.line, Kind::UnknownName { name: excerpt(&text.replace('#', "")) })
        }
        (Form::Bare, [(line, [size, count]), rest @ ..]) if sequence.size().is_none() => {
            let is_counted = *count == rest.len() as i64
                && rest.iter().all(|(_, pair)| pair[0].max(pair[1]) < *size);
            let has_end = rest.last().is_some_and(|(_, pair)| *pair == [0, 0]);
            if is_counted || has_end {
                Err(ReadError::at(*line, Kind::SizeAndCount).wanting_size())
            } else {
                Ok(())
            }
        }
        _ => Ok(()),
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
    let (Settings { wants_problem, size: asked, .. }, size) = (sequence.settings, sequence.size());
    let numbers = || start.iter().flatten();
    let are_runs =
        size.is_none_or(|n| n <= 9) && numbers().any(|number| is_run(&number.to_string()));
    let fit_two =
        numbers().all(|&number| number <= 1) || numbers().all(|number| (1..=2).contains(number));
    match form {
        _ if is_told && !are_runs && !declarations::has_any(&first.text) => true,
        Form::Bare | Form::Tuple
            if fit_two && first.label.is_empty() && size.is_none_or(|n| n == 2) =>
        {
            false
        }
        // With a size, each line may be the first two rows of an answer.
        Form::Bare if asked.is_some() && !wants_problem => {
            start.iter().map(|pair| pair[0] - start[0][0]).eq(0..3)
        }
        Form::Bare => !are_runs && start.len() > 1,
        Form::Template(text) => {
            let is_given =
                text.contains('=') && !has_word(text) && (wants_problem || asked.is_some());
            let is_statement = names::has(text, Name::Measure)
                || declarations::has_any(&first.text) && (start.len() < 3 || has_word(text));
            !are_runs && !is_statement && (start.len() > 1 || names_both(text) || is_given)
        }
        Form::Chess => start.len() > 1 || start.iter().all(|&[rank, file]| file <= rank.max(8)),
        Form::Tuple => true,
    }
}

fn role(text: &str) -> Option<Name> {
    [Name::Blocked, Name::Queens].into_iter().find(|&name| names::has(text, name) && !denies(text))
}

/// Whether the words may say that a square holds no queen.
pub fn denies(text: &str) -> bool {
    let is_no = |word: &str| DENIALS.iter().any(|no| no.eq_ignore_ascii_case(word));
    let is_negated = text
        .trim_start()
        .strip_prefix(['-', '~', '!'])
        .is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let is_bound = text.contains(" > ") && text.contains(BRACKETS);
    is_negated
        || is_bound
        || text.trim_start().starts_with(":-")
        || text.contains(['不', '非', '无'])
        || real_words(text).any(is_no)
}
