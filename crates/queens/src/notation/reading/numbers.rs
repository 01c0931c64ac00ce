//! A number outside any list: a size, a total, part of a title, or an answer with its digits run together.
//! Only the boards around it can tell which.

use super::cells::{Cell, counts_up, digit_runs, is_digits, is_permutation};

pub struct Number {
    /// Its digits, and in a garbled number whatever stands among them.
    pub text: String,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Alone on its line.
    Lone,
    /// After a label, and set off from it.
    Labelled,
    /// After words, at the end of the line.
    Last,
    /// Within a sentence, or a fraction.
    Within,
    /// After the name of a measure, such as a time, or of an identifier.
    Measure,
    /// After a name for the number of solutions. A mere `count` may also number the next board.
    Total { may_count: bool },
}

#[derive(PartialEq, Eq)]
pub enum Meaning {
    Answer,
    Size,
    Total,
    Title,
    /// Long enough for an answer, but above the first board and of another length.
    Identifier,
}

/// What is known of the boards around a number.
pub struct Around {
    pub size: Option<usize>,
    pub boards_before: u64,
    pub is_followed: bool,
    /// Whether the board before or after it is a labelled run of digits.
    pub is_among_runs: bool,
    /// Whether the board before it bears somebody's name.
    pub is_among_names: bool,
}

pub fn digits(text: &str) -> Vec<Cell> {
    digit_runs(text).flat_map(str::bytes).map(|digit| Cell::from(digit - b'0')).collect()
}

pub fn is_year(word: &str) -> bool {
    matches!(word.parse(), Ok(1990..2100u32))
}

/// Whether it begins with a year, and is far from any solution.
pub fn is_student_number(text: &str) -> bool {
    text.len() > 5 && is_digits(text) && is_year(&text[..4]) && !is_near_solution(text, text.len())
}

/// Whether the digits are columns of a board of four to nine rows, and no round number as a size is.
pub fn is_run(text: &str) -> bool {
    let is_column = |digit: u8| digit.is_ascii_digit() && usize::from(digit - b'0') <= text.len();
    (4..=9).contains(&text.len())
        && text.bytes().all(is_column)
        && text.bytes().filter(|&digit| digit > b'0').count() > 1
}

/// Whether one slip could have made these digits of a solution for `n`.
pub fn is_near_solution(text: &str, n: usize) -> bool {
    let digits = digits(text);
    let columns = (0..=n.min(9) as Cell).filter(|column| digits.contains(column)).count();
    (4..=9).contains(&n) && digits.len().abs_diff(n) <= 1 && columns + 1 >= n.max(digits.len())
}

impl Number {
    pub fn value(&self) -> Option<u128> {
        self.text.parse().ok()
    }

    /// Whether it is an answer whatever comes after it.
    pub fn is_answer(&self) -> bool {
        let is_placed = matches!(self.form, Form::Lone | Form::Labelled)
            || self.form == Form::Last && !is_year(&self.text);
        let digits = digits(&self.text);
        is_placed && is_run(&self.text) && is_permutation(&digits) && !counts_up(&digits)
    }

    pub fn meaning(&self, around: &Around) -> Meaning {
        let Around { size, boards_before, is_followed, is_among_runs, is_among_names } = *around;
        let (value, length) = (self.value(), digits(&self.text).len());
        let (n, is_first) = (size.unwrap_or(length), boards_before == 0);
        let is_alone = is_first && !is_followed;
        let is_ordinal =
            is_followed && value.is_some_and(|value| value <= u128::from(boards_before) + 1);
        let is_date = is_year(&self.text) && self.form != Form::Labelled && !is_among_runs;
        let is_near = is_near_solution(&self.text, n) && !is_date;
        let is_plain =
            is_digits(&self.text) && !is_year(&self.text) && !is_student_number(&self.text);
        // No total is so long on so small a board.
        let is_long = length >= if n <= 9 { n.clamp(4, 5) - 1 } else { n };
        match self.form {
            Form::Lone if length == n && (n > 1 || is_alone) => Meaning::Answer,
            Form::Lone if value == Some(n as u128) && !is_alone => Meaning::Size,
            Form::Lone | Form::Total { may_count: true } if is_ordinal => Meaning::Title,
            Form::Lone if is_long || is_alone && value != Some(0) => Meaning::Answer,
            Form::Total { .. }
                if length == n
                    && n > 3
                    && (is_among_runs || is_permutation(&digits(&self.text))) =>
            {
                Meaning::Answer
            }
            Form::Lone | Form::Total { .. } => Meaning::Total,
            Form::Labelled if is_among_runs && !is_first => Meaning::Answer,
            Form::Labelled
                if length > 2 && !is_first && (is_among_names || is_followed && !is_ordinal) =>
            {
                Meaning::Answer
            }
            Form::Last if length > 2 && !is_first && is_among_runs && !is_ordinal => {
                Meaning::Answer
            }
            Form::Measure
                if is_among_runs && is_among_names && length > 2 && is_digits(&self.text) =>
            {
                Meaning::Answer
            }
            Form::Within
                if is_among_runs
                    && is_among_names
                    && is_long
                    && !is_year(&self.text)
                    && is_digits(&self.text) =>
            {
                Meaning::Answer
            }
            _ if is_among_runs && length == n && n > 3 && is_plain => Meaning::Answer,
            Form::Measure if !is_near || length != n || value.is_none() => Meaning::Title,
            _ if is_near && !is_ordinal => Meaning::Answer,
            Form::Last | Form::Within
                if (is_first || length > 9) && !is_among_runs && is_student_number(&self.text) =>
            {
                Meaning::Identifier
            }
            Form::Within
                if length == n && n > 4 && is_run(&self.text) && !is_student_number(&self.text) =>
            {
                Meaning::Answer
            }
            _ if self.form == Form::Within || is_ordinal || is_date || !is_long => Meaning::Title,
            _ if is_first && length != n => Meaning::Identifier,
            _ => Meaning::Answer,
        }
    }
}
