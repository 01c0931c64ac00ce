//! The column lists within one line, and the labels and notes around them.

use std::ops::Range;

use super::prose::{self, BREAKS};
use crate::notation::read::cells::{
    self, BRACKETS, Cell, SEPARATORS, is_digits, is_permutation, range_of, words,
};
use crate::notation::read::numbers::is_run;
use crate::notation::read::report::Kind;

pub struct Answer {
    pub label: String,
    pub list: Result<Vec<Cell>, Kind>,
    /// Whether words lead straight to the list, which may so begin with a number of theirs.
    pub is_after_word: bool,
    /// Whether a single word follows, which may be a mistyped entry.
    pub is_before_word: bool,
}

/// Whether a list makes sense only without its first number.
pub fn is_index(list: &[Cell]) -> bool {
    list.len() > 4
        && cells::is_number(list[0])
        && is_permutation(&list[1..])
        && (list[0] == 0 || !is_permutation(list))
}

/// The lists of a line, if all its other words are their labels, or a note at its end.
pub fn answers(text: &str) -> Option<Vec<Answer>> {
    let text = &spelled_plainly(text);
    let masked = prose::masked(text);
    let mut runs: Vec<(Range<usize>, usize)> = Vec::new();
    for word in masked
        .split(|symbol| SEPARATORS.contains(&symbol) || BREAKS.contains(&symbol))
        .filter(|word| !word.is_empty())
    {
        let at = range_of(&masked, word);
        match runs.last_mut() {
            _ if cells::entry(word).is_none() && !is_digits(word.trim_start_matches('-')) => {}
            Some((run, count)) if words(&masked[run.end..at.start]).next().is_none() => {
                (run.end, *count) = (at.end, *count + 1)
            }
            _ => runs.push((at, 1)),
        }
    }
    let is_bare = |part: &str| words(part).next().is_none();
    runs.retain(|(run, count)| {
        let (before, list, after) =
            (masked[..run.start].trim_end(), &masked[run.clone()], &masked[run.end..]);
        let is_whole = is_bare(before) && is_bare(after);
        let is_other = *count <= 6 && !is_whole && words(list).any(prose::is_year)
            || words(list)
                .take(99)
                .all(|word| word.len() > 3 && word.len() == words(list).next().map_or(0, str::len))
                && words(list).any(is_run)
            || *count == 2 && words(list).any(is_run);
        !is_other
            && (is_whole && (*count > 1 || list == ".")
                || list.contains(char::is_numeric)
                    && (*count > 2 || *count == 2 && before.ends_with(BREAKS) && is_bare(after)))
    });
    let (mut answers, mut start) = (Vec::new(), 0);
    for (run, _) in &runs {
        let (label, after) = (&masked[start..run.start], &masked[run.end..]);
        let last = words(label).next_back().unwrap_or("");
        let is_set_off = last.ends_with(BREAKS) && !last.ends_with(['(', '[', '{']);
        let is_after_word = !is_bare(label) && !is_set_off;
        let is_word = prose::has_word(last) && label.ends_with(SEPARATORS)
            || last.strip_prefix('#').is_some_and(is_digits);
        if is_after_word && !is_word
            || is_set_off && !label.contains(char::is_alphanumeric) && !label.starts_with('>')
            || !prose::is_label(label)
            || start > 0 && !prose::has_word(label)
        {
            return None;
        }
        // Blanks at the ends may be empty rows.
        let list = if is_bare(label) && is_bare(after) { text } else { &text[run.clone()] };
        let (label, list) =
            (text[start..run.start].to_owned(), cells::list(list).map_err(cells::fault));
        answers.push(Answer { label, list, is_after_word, is_before_word: false });
        start = run.end;
    }
    let note = &masked[start..];
    let is_sign = !note.contains(char::is_alphanumeric)
        && words(note).all(|word| {
            !word.is_ascii() && word.starts_with(['✓', '✔', '✅', '√', '✗', '✘', '❌'])
        });
    let is_note = is_bare(note)
        || is_sign
        || prose::is_title(note)
            && !prose::has_run(note)
            && (prose::has_word(note) || note.contains('~') && note.contains(BREAKS));
    let starts_well = note.trim_start().starts_with(BREAKS)
        || words(note).next().is_none_or(|word| prose::has_word(word) || is_sign || word == "--");
    answers.last_mut()?.is_before_word =
        words(note).count() == 1 && !is_sign && !note.contains(BREAKS);
    (is_note && starts_well).then_some(answers)
}

/// Rewrites the other ways to join a list, or to set its label off, as spaces and a colon.
fn spelled_plainly(text: &str) -> String {
    let mut plain = text.replace("->", " >");
    let labelled = text.split_once(':').filter(|(label, _)| !is_digits(label.trim()));
    let data = labelled.map_or(text, |(_, data)| data).trim();
    // In `2 -1 1 3` and `2 - 1 3` the dash is an empty row.
    let is_joint = |joint: &&str| {
        let is_number = |part: &str| is_digits(if *joint == "-" { part } else { part.trim() });
        data.split(joint).count() > 3 && data.split(joint).all(is_number)
    };
    if let Some(joint) = ["-", "->", ">", ":", "/"].into_iter().find(is_joint) {
        plain.replace_range(range_of(text, data), &data.replace(joint, &" ".repeat(joint.len())));
        return plain;
    } else if labelled.is_none() && is_partial_run(data) {
        return data.chars().flat_map(|symbol| [symbol, ' ']).collect();
    }
    let is_label =
        |label: &str| prose::has_word(label) && prose::is_label(label) && !label.contains(BREAKS);
    let after_label = text.find(" - ").filter(|&at| is_label(&text[..at]));
    let before_note = text
        .rfind(" - ")
        .filter(|&at| prose::has_word(&text[at..]) && !text[at..].contains(BRACKETS));
    for at in after_label.into_iter().chain(before_note).map(|at| at + 1).chain(end_of_index(text))
    {
        plain.replace_range(at..=at, ":");
    }
    plain
}

/// Whether a word is digits run together with empty rows among them, as `2.1.` is.
fn is_partial_run(word: &str) -> bool {
    let is_entry = |symbol: char| {
        symbol
            .to_digit(10)
            .map_or("._".contains(symbol), |digit| (1..=word.len() as u32).contains(&digit))
    };
    let is_mixed = word.contains(['.', '_'])
        && word.contains(char::is_numeric)
        && cells::number(word).is_none();
    (4..=9).contains(&word.len()) && is_mixed && word.chars().all(is_entry)
}

/// Where an index ends that is set off by a full stop, or by a separator that its list does not use.
fn end_of_index(text: &str) -> Option<usize> {
    let mut all = words(text);
    let (first, second) = (all.next()?, all.next()?);
    let (end, start) = (range_of(text, first).end, range_of(text, second).start);
    if first.strip_suffix('.').is_some_and(is_digits) && !second.ends_with('.') {
        return Some(end - 1);
    }
    let (gap, rest) =
        (text[end..start].trim_matches(' '), text[start..].trim_end_matches([' ', '|']));
    let is_field =
        is_digits(first) && gap.len() == 1 && words(rest).count() > 3 && !rest.contains(gap);
    // A list may have a comma after its first entry and nowhere else.
    let list = Some(text).filter(|_| is_field).and_then(|text| cells::list(text).ok())?;
    let is_sure = gap != "," || first.len() > 1 || is_index(&list);
    text[end..].find(gap).map(|at| end + at).filter(|_| is_sure && !is_permutation(&list))
}
