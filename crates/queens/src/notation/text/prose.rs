//! A line that belongs to no block. Fields in a row that weigh enough are a list, and all else must have
//! the shape of a title: words, and at most three small numbers, which stand apart from each other.

use std::ops::Range;

use super::fields::{
    BREAKS, Class, Field, TICKS, fields, has_word, is_duration, small_numbers, without_dates,
    without_paths,
};
use super::row::Row;
use crate::notation::reading::cells::{
    self, Cell, digit_runs, is_digits, is_permutation, range_of, words,
};
use crate::notation::reading::numbers::{self, Form, Number, is_run};
use crate::notation::reading::{Kind, Name, excerpt, names};

/// A line without lists or numbers is a title.
#[derive(Default)]
pub struct Line {
    pub lists: Vec<List>,
    /// The numbers that the boards around it must judge.
    pub numbers: Vec<Number>,
}

pub struct List {
    pub label: Range<usize>,
    pub cells: Vec<Cell>,
    /// The word that leads straight to it, and the single word that follows. Either may be a mistyped entry.
    pub neighbours: [Option<String>; 2],
}

pub fn parse(text: &str) -> Result<Line, Kind> {
    let text = &without_paths(without_dates(&without_joints(&without_verbs(text))));
    let not_understood = || Kind::NotUnderstood { text: excerpt(text) };
    let (fields, mut line, mut start) = (fields(text), Line::default(), 0);
    let at = |field: &Field| range_of(text, field.text);
    // Whether a field is the first of the line or the first after a break.
    let is_set_off = |index: usize| index == 0 || fields[index - 1].class == Class::Break;
    // `. 3` weighs little, but can be nothing else.
    let is_list = fields.len() == 2
        && text.contains(char::is_numeric)
        && !words(text).any(is_run)
        && cells::list(text).is_ok_and(|list| list.contains(&cells::EMPTY));
    for mut data in runs(&fields)
        .filter(|run| is_data(&fields[run.clone()]) || is_list && run.len() == fields.len())
    {
        data.start += usize::from(is_label_of(&fields[data.clone()], text));
        let (label, list, note) =
            (&fields[start..data.start], &fields[data.clone()], &fields[data.end..]);
        let is_whole = list.len() == fields.len();
        let inner =
            if is_whole { text } else { &text[at(&list[0]).start..at(&list[list.len() - 1]).end] };
        let cells = cells::list(inner).map_err(|word| fault(inner, word))?;
        let [before, after] =
            [label.last(), note.first().filter(|_| note.len() == 1)].map(|field| {
                field.filter(|field| field.class == Class::Word).map(|field| field.text.to_owned())
            });
        if list.len() == 2 && !(is_set_off(data.start) && note.is_empty())
            || !is_whole && !inner.contains(char::is_numeric)
        {
            return Err(not_understood());
        } else if let Some(word) =
            after.as_ref().filter(|word| word.contains(char::is_numeric) && !word.ends_with('s'))
        {
            return Err(cells::fault(word));
        } else if !is_plain(label, text)
            || start > 0 && !label.iter().any(|field| field.class == Class::Word)
        {
            return Err(not_understood());
        }
        // A label must not swallow an answer before it.
        let runs = (start..data.start).filter_map(|index| number(&fields, index, text));
        line.numbers
            .extend(runs.filter(|run| run.form == Form::Labelled && run.text.len() == cells.len()));
        let label = label.first().map_or(0, |first| at(first).start)..at(&list[0]).start;
        line.lists.push(List { label, cells, neighbours: [before, after] });
        start = data.end;
    }
    let rest = &fields[start..];
    line.numbers.extend((start..fields.len()).filter_map(|index| number(&fields, index, text)));
    let has_words = rest.iter().any(|field| matches!(field.class, Class::Word | Class::Figure))
        || has_word(text);
    let is_known = has_words
        || start > 0 && rest.iter().all(|field| field.class == Class::Break)
        || start == 0 && is_numeral_title(text);
    if !is_plain(rest, text) {
        Err(not_understood())
    } else if is_known
        || start == 0
            && line
                .numbers
                .iter()
                .any(|number| numbers::digits(&number.text).len() > 2 || number.form == Form::Lone)
    {
        Ok(line)
    } else {
        Err(if rest.len() == 1 { cells::fault(rest[0].text) } else { not_understood() })
    }
}

pub fn is_title(text: &str) -> bool {
    parse(text)
        .is_ok_and(|line| line.lists.is_empty() && !line.numbers.iter().any(looks_like_answer))
}

/// Whether a text may stand before an answer: a title, an index, a letter, or nothing but punctuation.
pub fn is_label(text: &str) -> bool {
    let (text, has_run) = (&without_dates(text), || words(text).any(is_run));
    let fields = fields(text);
    !runs(&fields).any(|run| is_data(&fields[run])) && is_plain(&fields, text) && !has_run()
}

pub fn looks_like_answer(number: &Number) -> bool {
    let length = numbers::digits(&number.text).len();
    number.form == Form::Lone
        || numbers::is_near_solution(&number.text, length) && !numbers::is_year(&number.text)
}

/// The ranges of the fields between words and breaks.
fn runs<'a>(fields: &'a [Field]) -> impl Iterator<Item = Range<usize>> + 'a {
    fields
        .split(Field::ends_data)
        .scan(0, |start, run| Some(std::mem::replace(start, *start + run.len() + 1)..*start - 1))
}

fn is_data(run: &[Field]) -> bool {
    // Answers with their digits run together may stand side by side, or after an index.
    let are_runs = run.iter().any(|field| is_run(field.text))
        && (run.len() == 2 || run.iter().all(|field| field.text.len() == run[0].text.len()));
    run.iter().map(Field::weight).sum::<usize>() >= 4 && !are_runs
}

fn is_plain(fields: &[Field], text: &str) -> bool {
    let counted = fields.iter().filter(|field| {
        field.class != Class::Figure && !field.text.contains('.') || field.class == Class::Item
    });
    counted.map(|field| small_numbers(field.text)).sum::<usize>() <= 3
        || names::has(text, Name::Measure)
}

/// Whether a run begins with a bullet, or with an index that is set off as its list is not.
fn is_label_of(run: &[Field], text: &str) -> bool {
    let [first, second, .., last] = run else { return false };
    let (end, start) = (range_of(text, first.text).end, range_of(text, second.text).start);
    let (gap, rest) =
        (text[end..start].trim_matches(' '), &text[start..range_of(text, last.text).end]);
    let list = || {
        cells::list(&text[range_of(text, first.text).start..range_of(text, last.text).end])
            .unwrap_or_default()
    };
    // A list may have a comma after its first entry and nowhere else.
    let is_field = is_digits(first.text)
        && gap.len() == 1
        && run.len() > 4
        && !rest.contains(gap)
        && (gap != "," || first.text.len() > 1 || is_index(&list()))
        && !is_permutation(&list());
    let is_bullet = matches!(first.text, "*" | "+") && run.len() > 4
        || first.text == "-" && gap.is_empty() && rest.contains(',');
    is_field
        || is_bullet
        || first.text.strip_prefix('#').is_some_and(is_digits)
        || first.text.strip_suffix('.').is_some_and(is_digits) && !second.text.ends_with('.')
}

/// Whether a list makes sense only without its first number.
pub fn is_index(list: &[Cell]) -> bool {
    list.len() > 4
        && cells::is_number(list[0])
        && is_permutation(&list[1..])
        && !is_permutation(list)
}

/// A title without a word: `#1`, `1.`, `--- 1 ---`, `Q1`, `(a)`, `k = 3` or `x y`.
fn is_numeral_title(text: &str) -> bool {
    let core =
        text.trim_matches([' ', '\t', ',', ';', '-', '*', '=', '#', '.', ':', '(', ')', '[', ']']);
    let is_letter =
        |word: &str| word.len() == 1 && word.starts_with(char::is_alphabetic) && word != "Q";
    match words(&core.replace(['=', ':'], " ")).collect::<Vec<_>>()[..] {
        [only] if core.len() < text.trim().len() && !text.starts_with("- ") => {
            is_digits(only) || is_letter(only)
        }
        [only] => {
            only.starts_with(char::is_uppercase)
                && only.get(1..).is_some_and(is_digits)
                && only.len() < 4
        }
        [name, value] => {
            // MATLAB gives the shape of a value, as in `q = 1x8`.
            let is_value = is_digits(value.strip_prefix("1x").unwrap_or(value));
            is_letter(name) && (is_letter(value) || is_value && core.contains(['=', ':']))
        }
        _ => false,
    }
}

/// The field at `index`, if it is a number that may be more than a part of a title.
fn number(fields: &[Field], index: usize, text: &str) -> Option<Number> {
    let field = fields[index];
    let is_bracket =
        |field: &Field| field.class == Class::Break && field.text.contains(cells::BRACKETS);
    let (before, after) = (&fields[..index], &fields[index + 1..]);
    let is_last = after.iter().all(is_bracket);
    let ends_answer = |next: &Field| {
        matches!(next.class, Class::Break | Class::Number)
            || next.text.starts_with(TICKS)
            || after.iter().any(|later| later.text == ":")
            || text[range_of(text, field.text).end..].starts_with([',', ';'])
    };
    let has_note =
        after.first().is_some_and(ends_answer) && !numbers::is_student_number(field.text);
    let mut own = field
        .text
        .trim_matches(|symbol: char| symbol.is_alphabetic() && field.class == Class::Word);
    own = own.strip_suffix('.').filter(|run| run.len() > 3).unwrap_or(own);
    let (digits, lead) = (
        numbers::digits(own).len(),
        text[..range_of(text, own).start].trim_end_matches([' ', '(', '[']),
    );
    let are_runs = fields
        .iter()
        .all(|other| is_digits(other.text) && other.text.len() == own.len() && digits > 3)
        && !numbers::is_student_number(fields[0].text);
    let has_unit = after
        .first()
        .is_some_and(|next| is_duration(&format!("0{}", next.text)) && next.class == Class::Word);
    let is_process = before.last().is_some_and(|last| names::is_process(last.text));
    let is_after_index = digits > 2 && lead.strip_suffix(['.', ')']).is_some_and(is_digits);
    let form = match field.class {
        // A version, a time, a process, and a mark after an answer.
        Class::Figure if own.matches('.').count() > 1 => return None,
        Class::Word if is_duration(field.text) => return None,
        _ if has_unit || is_process => return None,
        Class::Number if digits < 4 && before.last().is_some_and(|last| is_run(last.text)) => {
            return None;
        }
        _ if index == 0 && !is_last && numbers::is_student_number(own) => return None,
        _ if digits == 0 || after.first().is_some_and(|next| next.text == ":") => return None,
        _ if is_digits(own)
            && (are_runs
                || is_last && lead.is_empty() && (digits > 3 || !text.contains(['(', ')']))) =>
        {
            Form::Lone
        }
        _ if is_measure(fields, index) => Form::Measure,
        Class::Figure => Form::Within,
        _ if before.is_empty() && is_digits(own) => Form::Within,
        _ if (is_last || has_note && digits > 2)
            && lead.ends_with([':', '=', ',', ';', '\t', '|', '>'])
            && !(lead.ends_with(',') && numbers::is_year(own) && text.contains(", ")) =>
        {
            Form::Labelled
        }
        _ if is_after_index && is_digits(own) && !numbers::is_year(own) => Form::Labelled,
        _ if is_last && !field.text.ends_with('.') => Form::Last,
        _ => Form::Within,
    };
    (digits > 2 || form == Form::Lone || form == Form::Labelled)
        .then(|| Number { text: own.into(), form })
}

/// Whether the words that lead to the number at `index`, or the word after it, name a measure or an identifier.
fn is_measure(fields: &[Field], index: usize) -> bool {
    let is_name = |field: &Field| {
        names::has(field.text, Name::Measure)
            || names::is_identifier(field.text)
            || is_duration(field.text)
    };
    // In `Step 12: 2413` the name belongs to the first number alone.
    let is_number = |field: &Field| matches!(field.class, Class::Number | Class::Figure);
    let before = fields[..index].iter().rev().skip_while(|field| !field.ends_data());
    let after = fields.get(index + 1).filter(|next| !next.text.contains(char::is_numeric));
    let mut words = before.take_while(|field| !is_number(field)).chain(after);
    is_name(&fields[index]) || words.any(is_name)
}

/// The text with a colon for the Chinese "is" before a number, at the same length.
fn without_verbs(text: &str) -> String {
    let mut plain = text.to_owned();
    for (at, verb) in text.match_indices(['是', '为']) {
        if at > 0 && text[at + verb.len()..].starts_with(|symbol: char| symbol.is_ascii_digit()) {
            plain.replace_range(at..at + verb.len(), ":  ");
        }
    }
    plain
}

/// The text with any other joint between the entries of a list spelled as spaces, at the same length.
fn without_joints(text: &str) -> String {
    let labelled = text.split_once(':').filter(|(label, _)| !is_digits(label.trim()));
    let data = labelled.map_or(text, |(_, data)| data).trim();
    // In `2 -1 1 3` and `2 - 1 3` the dash is an empty row.
    let is_joint = |&joint: &&str| {
        data.split(joint).count() > 3
            && data
                .split(joint)
                .all(|part| is_digits(if joint == "-" { part } else { part.trim() }))
    };
    let mut plain = text.replace("->", " >");
    if data.starts_with('<') && data.ends_with('>') && !has_word(data) {
        plain = plain.replace(['<', '>'], " ");
    }
    if let Some(joint) = ["-", "->", ">", ":", "/"].into_iter().find(is_joint) {
        plain.replace_range(range_of(text, data), &data.replace(joint, &" ".repeat(joint.len())));
    }
    // Digits run together may have empty rows among them, as `2.1.` has.
    let is_entry = |symbol: char| {
        "._".contains(symbol) || ('1'..='9').take(data.len()).any(|digit| digit == symbol)
    };
    let is_partial = (4..=9).contains(&data.len())
        && data.chars().all(is_entry)
        && digit_runs(data).next().is_some();
    match labelled.is_none() && is_partial && cells::number(data).is_none() {
        true => data.chars().flat_map(|symbol| [symbol, ' ']).collect(),
        false => plain,
    }
}

/// Why a list is none: the word that spoils it, if there is only one.
fn fault(list: &str, first: &str) -> Kind {
    let is_stray =
        |word: &&str| cells::entry(word).is_none() && super::items::chess(word).is_none();
    match words(list).filter(is_stray).collect::<Vec<_>>()[..] {
        ["x" | "X" | "Q" | "#" | "*"] => Kind::Mixed,
        [word] | [word, _] => cells::fault(word),
        [] => cells::fault(first),
        _ => Kind::NotUnderstood { text: excerpt(list) },
    }
}

/// What follows the mark of a comment, if the line is one.
pub fn comment(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let rest = text.trim_start_matches('#');
    match text.chars().next()? {
        // `# of solutions: 92`
        '#' if rest.starts_with(" of ") => None,
        '#' if rest.starts_with(' ') && (has_word(rest) || Row::parse(text).is_none()) => {
            Some(rest)
        }
        '%' | '$' if !text[1..].contains('$') && !text[1..].starts_with(char::is_numeric) => {
            Some(&text[1..])
        }
        // A query of Prolog stands above its answers, and so does the greeting of Python.
        _ if text.trim_start_matches("| ").starts_with("?- ") => Some(""),
        'P' if text.starts_with("Python 3.") && text.contains("] on ") => Some(""),
        _ => text.strip_prefix("//").or_else(|| after_prompt(text)),
    }
}

/// What follows the prompt of a shell, such as `ann@pc:~/lab$` or `PS C:\lab>`.
fn after_prompt(text: &str) -> Option<&str> {
    let is_path = text.trim_start_matches("PS ").get(1..3) == Some(":\\");
    let (prompt, command) = text.split_once(if is_path { '>' } else { '$' })?;
    // An answer that ends without a line end stands right before the user's name.
    let is_user = |user: &str| {
        user.starts_with(char::is_alphabetic) && !user.contains(BREAKS) && !user.contains(',')
    };
    let is_prompt = prompt.matches(':').count() == 1
        && !prompt.ends_with([' ', '-', '='])
        && (is_path
            || prompt.split_once('@').is_some_and(|(user, _)| is_user(user))
                && !prompt.contains(' '));
    let is_command = command.trim().is_empty()
        || command.trim_start_matches([' ', '.', '/', '\\', '&']).starts_with(char::is_alphabetic);
    (is_prompt && is_command).then_some(command)
}

/// A line without the comment at its end, unless that holds an answer or speaks of blocked squares.
pub fn before_comment(text: &str) -> &str {
    let starts = [" # ", "\t# ", " //", "\t//", " % ", " <-"]
        .into_iter()
        .filter_map(|marker| text.find(marker));
    let is_comment = |&at: &usize| {
        !text[..at].trim().is_empty()
            && has_word(&text[at..])
            && is_title(&text[at..])
            && !names::has(&text[at..], Name::Blocked)
    };
    &text[..starts.min().filter(is_comment).unwrap_or(text.len())]
}
