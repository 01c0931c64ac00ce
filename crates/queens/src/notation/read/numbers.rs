//! A number outside any list: a size, a total, part of a title, or an answer with its digits run together.
//! Only the boards around it can tell which.

use super::cells::{Cell, counts_up, digit_runs, is_permutation};

pub(super) struct Number {
    /// Its digits, and in a garbled number whatever stands among them.
    pub text: String,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// Alone on its line.
    Lone,
    /// After a label and a colon or a comma.
    Labelled,
    /// After words, at the end of the line.
    Last,
    /// Within a sentence.
    Within,
    /// A fraction, a date or a time of day, unless it is an answer with a slip in it.
    Figure,
    /// After the name of a measure, such as a time.
    Measure,
    /// After a name for the number of solutions. A mere `count` may also number the next board.
    Total { may_count: bool },
}

pub(super) enum Meaning {
    Answer,
    Size,
    Total,
    /// The number of a board, in its title.
    Ordinal,
    /// Long enough for an answer, but above the first board and of another length.
    Identifier,
    Title,
}

/// What is known of the boards around a number.
pub(super) struct Around {
    pub size: Option<usize>,
    pub boards_before: u64,
    pub is_followed: bool,
    /// Whether the board before or after it is a labelled run of digits.
    pub is_among_runs: bool,
    pub last_ordinal: Option<u128>,
}

pub(super) fn digits(text: &str) -> Vec<Cell> {
    digit_runs(text).flat_map(str::bytes).map(|digit| Cell::from(digit - b'0')).collect()
}

/// Whether the digits are columns of a board of four to nine rows, and no round number as a size is.
pub(super) fn is_run(text: &str) -> bool {
    let is_column = |digit: u8| digit.is_ascii_digit() && usize::from(digit - b'0') <= text.len();
    (4..=9).contains(&text.len())
        && text.bytes().all(is_column)
        && text.bytes().filter(|&digit| digit > b'0').count() > 1
}

/// Whether one slip could have made these digits of a solution for `n`.
pub(super) fn is_near_solution(text: &str, n: usize) -> bool {
    let mut digits = digits(text);
    let length = digits.len();
    digits.sort_unstable();
    digits.dedup();
    digits.retain(|&digit| digit as usize <= n);
    (4..=9).contains(&n) && length.abs_diff(n) <= 1 && digits.len() + 1 >= n.max(length)
}

impl Number {
    pub(super) fn value(&self) -> Option<u128> {
        self.text.trim_matches(['#', ':', '-', '*', '=', ')']).parse().ok()
    }

    fn is_year(&self) -> bool {
        self.form != Form::Labelled && matches!(self.value(), Some(1990..2100))
    }

    /// Its length, if it is an answer whatever stands around it.
    pub(super) fn as_board(&self) -> Option<usize> {
        let is_sure = || match self.form {
            Form::Lone => true,
            Form::Labelled | Form::Last => {
                let digits = digits(&self.text);
                is_permutation(&digits) && !counts_up(&digits) && !self.is_year()
            }
            _ => false,
        };
        (is_run(&self.text) && is_sure()).then_some(self.text.len())
    }

    pub(super) fn meaning(&self, around: &Around) -> Meaning {
        let Around { size, boards_before, is_followed, is_among_runs, last_ordinal } = *around;
        let (value, length, is_first) =
            (self.value(), digits(&self.text).len(), boards_before == 0);
        let n = size.unwrap_or(length);
        let is_next = value.is_some_and(|value| last_ordinal == Some(value.wrapping_sub(1)));
        let is_ordinal =
            is_next || value.is_some_and(|value| value.wrapping_sub(boards_before.into()) <= 1);
        let is_near = is_near_solution(&self.text, n) && (length == n || !self.is_year());
        // No total is so long on so small a board.
        let is_long = length >= (n.max(4) - 1).min(4);
        match self.form {
            Form::Lone if length == n && (n > 1 || boards_before == 0 && !is_followed) => {
                Meaning::Answer
            }
            Form::Lone if value == Some(n as u128) && (is_followed || !is_first) => Meaning::Size,
            Form::Lone | Form::Total { may_count: true } if is_ordinal && is_followed => {
                Meaning::Ordinal
            }
            Form::Lone if n <= 9 && is_long || is_first && !is_followed && value != Some(0) => {
                Meaning::Answer
            }
            Form::Total { .. }
                if length == n
                    && n > 3
                    && (is_among_runs || is_permutation(&digits(&self.text))) =>
            {
                Meaning::Answer
            }
            Form::Lone | Form::Total { .. } => Meaning::Total,
            Form::Labelled if is_among_runs && !is_first && !is_next => Meaning::Answer,
            _ if is_ordinal => Meaning::Ordinal,
            Form::Measure if is_near && length == n && value.is_some() => Meaning::Answer,
            Form::Figure if is_near => Meaning::Answer,
            Form::Figure => Meaning::Title,
            Form::Measure if !is_among_runs || is_first || value.is_none() => Meaning::Title,
            _ if is_near || n <= 9 && self.as_board().is_some() => Meaning::Answer,
            _ if (4..=9).contains(&n) && length == n && !self.is_year() => Meaning::Answer,
            Form::Within => Meaning::Title,
            Form::Last if n > 9 || self.is_year() && !is_among_runs => Meaning::Title,
            _ if is_first && (is_followed || n < 4) => {
                if is_long {
                    Meaning::Identifier
                } else {
                    Meaning::Title
                }
            }
            _ if is_long => Meaning::Answer,
            _ => Meaning::Title,
        }
    }
}
