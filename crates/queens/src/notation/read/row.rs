//! A row of a grid: the marks of a line, or of an innermost bracket.

use super::chess;
use super::model::*;
use super::source::{At, Source};
use super::token::{Class, Token, tokens};

/// The marks of the symbols that the caller has named. Plain text never holds these.
pub const NAMED_QUEEN: char = '♛';
pub const NAMED_BLOCK: char = '✖';
/// The mark of any number above 1.
pub const NUMBER: char = '2';
pub const MAX_SYMBOLS: usize = 4;
const FRAME: &str = ",;|[](){}'\"";

/// Marks, as runs of one symbol.
pub type Runs = Vec<(char, usize)>;

#[derive(Default)]
pub struct Row {
    pub runs: Runs,
    pub len: usize,
    pub start: At,
    pub end: At,
    /// The lengths of the stretches of marks between separators, each once.
    groups: Vec<usize>,
}

impl Row {
    /// The first row on the line of `from`. With `blanks`, a blank between separators is a mark.
    pub fn at(source: &mut Source, from: At, settings: &Settings, blanks: bool) -> Option<Self> {
        let row = Self::bracket(source, from, settings);
        if row.is_some() || from.offset > 0 {
            return row;
        }
        let text = &source.line(from.line)?.text;
        chess::position(text, 0).is_none().then_some(())?;
        let mut row = Self { start: from, end: from, ..Self::default() };
        row.end.offset = text.len();
        let Some(separator) = separator(text).filter(|_| blanks) else {
            row.add(text, settings);
            return Some(row);
        };
        let text = if separator == '|' { text.trim().trim_matches('|') } else { text };
        for field in text.split(separator).map(|field| field.trim_matches([' ', '\t', '_'])) {
            row.add(if field.is_empty() { "[]" } else { field }, settings);
        }
        Some(row)
    }

    /// The next innermost bracket, which may close on a later line, if it could be a row.
    fn bracket(source: &mut Source, from: At, settings: &Settings) -> Option<Self> {
        let bytes = &source.line(from.line)?.text.as_bytes()[from.offset..];
        // On a line of many boards, seeking far for each would take too long.
        let first = memchr::memchr2(b'[', b'{', &bytes[..bytes.len().min(200)])?;
        let inner = bytes[first..].split(|byte| b"]}".contains(byte)).next()?;
        let offset = from.offset + first + memchr::memrchr2(b'[', b'{', inner)?;
        let mut row = Self { start: At { offset, ..from }, ..Self::default() };
        let mut at = At { offset: offset + 1, ..from };
        while at.line < from.line + 10 + row.len && row.len <= 10 * MAX_LISTED {
            let text = &source.line(at.line)?.text[at.offset..];
            let end = text.find(['[', ']', '{', '}']);
            row.add(&text[..end.unwrap_or(text.len())], settings);
            if row.tail() < row.len || row.count(NUMBER) > 1 {
                return None;
            } else if let Some(end) = end {
                let next = tokens(text, end + 1).next().filter(|next| !next.is_one_of(",;[])}/"));
                let is_closed = text[end..].starts_with([']', '}']) && next.is_none();
                row.end = At { offset: at.offset + end + 1, ..at };
                return (is_closed && row.len > 2).then_some(row);
            }
            at = At { line: at.line + 1, offset: 0 };
        }
        None
    }

    fn add(&mut self, text: &str, settings: &Settings) {
        let text = text.split(" //").next().unwrap_or(text);
        let (mut before, mut is_quoted, mut grouped) = (None::<Token>, false, self.len);
        for token in tokens(text, 0) {
            let joined = before.filter(|before| before.end() == token.start);
            let next = text[token.end()..].chars().next().unwrap_or(' ');
            let is_frame = token.is_one_of(FRAME);
            if is_frame || joined.is_none() {
                self.end_group(&mut grouped);
            }
            // NumPy writes `1.` for 1.
            let is_point = token.text == "." && " ,]".contains(next) && self.len == grouped + 1;
            if is_frame {
                let is_quote = token.is_one_of("'\"");
                let opening = if is_quote && is_quoted { token.text } else { "[" };
                let closes = is_quote && is_quoted || token.text == "]";
                let is_blank = closes && before.is_some_and(|before| before.text == opening);
                self.push(is_blank.then_some(' '));
                is_quoted ^= is_quote;
            } else if !(is_point && joined.is_some_and(|before| before.is_digits())) {
                let follows_word = joined.is_some_and(|word| word.class == Class::Word);
                self.add_token(token, follows_word || next.is_alphabetic(), settings);
            }
            before = Some(token);
        }
        self.end_group(&mut grouped);
    }

    fn add_token(&mut self, token: Token, is_packed: bool, settings: &Settings) {
        let mark = |text: &str| match text {
            _ if settings.queen.as_deref() == Some(text) => Some(NAMED_QUEEN),
            _ if settings.blocked.as_deref() == Some(text) => Some(NAMED_BLOCK),
            "true" | "True" => Some('1'),
            "false" | "False" | "None" | "null" => Some('0'),
            _ => None,
        };
        let digit = |value| char::from_digit(value, 2).unwrap_or(NUMBER);
        let has_words = settings.queen.as_ref().is_some_and(|queen| queen.chars().count() > 1);
        let is_short = token.text.len() < 3 && !token.text.starts_with('0');
        let is_number = !is_packed && (is_short || token.text.contains(".0"));
        match (mark(token.text), token.class) {
            (Some(mark), _) => self.push(Some(mark)),
            (_, Class::Figure) => self.push(Some(NUMBER)),
            (_, Class::Word) if has_words => self.push(token.text.chars().next()),
            (_, Class::Number) if is_number => self.push(Some(digit(token.value()))),
            _ => token.text.chars().for_each(|symbol| {
                let own = symbol.to_digit(10).map_or(symbol, digit);
                self.push(mark(symbol.encode_utf8(&mut [0; 4])).or(Some(own)));
            }),
        }
    }

    fn push(&mut self, mark: Option<char>) {
        self.len += usize::from(mark.is_some());
        match self.runs.last_mut() {
            Some((last, count)) if Some(*last) == mark => *count += 1,
            _ => self.runs.extend(mark.map(|mark| (mark, 1))),
        }
    }

    fn end_group(&mut self, start: &mut usize) {
        let len = self.len - std::mem::replace(start, self.len);
        if len > 0 && self.groups.len() < 2 && !self.groups.contains(&len) {
            self.groups.push(len);
        }
    }

    /// n, if it is a whole grid: n strings of n marks, or n × n marks with n queens.
    pub fn whole_grid(&self) -> Option<usize> {
        let n = self.len.isqrt();
        let has_queens = n > 3 && self.count('Q') + self.count('1') == n && self.groups.len() == 1;
        let is_grid = n > 1 && n * n == self.len && (self.groups == [n] || has_queens);
        (is_grid && self.tail() == self.len).then_some(n)
    }

    pub fn count(&self, mark: char) -> usize {
        self.runs.iter().filter(|run| run.0 == mark).map(|run| run.1).sum()
    }

    /// How many of its last marks have few enough symbols for a grid.
    pub fn tail(&self) -> usize {
        let mut symbols = String::new();
        self.runs.iter().rev().take_while(|run| add(&mut symbols, run.0)).map(|run| run.1).sum()
    }

    /// What stands in front of its last `n` marks, and those marks.
    pub fn split(&self, n: usize) -> Option<[Runs; 2]> {
        let (mut front, mut parts) = (self.len.checked_sub(n)?, [Runs::new(), Runs::new()]);
        for &(mark, count) in &self.runs {
            let own = count.min(front);
            parts[0].extend((own > 0).then_some((mark, own)));
            parts[1].extend((own < count).then_some((mark, count - own)));
            front -= own;
        }
        Some(parts)
    }

    /// Whether it could be a line of a frame.
    pub fn is_rule(&self) -> bool {
        self.runs.iter().all(|run| "-=+_:~".contains(run.0))
    }
}

/// Adds to the symbols of a grid. False if they are then too many.
pub fn add(symbols: &mut String, symbol: char) -> bool {
    symbols.extend((!symbols.contains(symbol)).then_some(symbol));
    symbols.chars().count() <= MAX_SYMBOLS
}

/// The symbol that parts a line into fields.
pub fn separator(text: &str) -> Option<char> {
    ['|', ',', ';', '\t'].into_iter().find(|&symbol| text.matches(symbol).nth(1).is_some())
}
