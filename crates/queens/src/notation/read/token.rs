//! The scanner: plain text to numbers, figures, words and symbols.

use std::ops::Range;

/// What parts the entries of a list, and encloses it.
pub const PUNCTUATION: &str = " \t,;|[](){}";
/// What a number of more digits is read as. No board or index is so large.
pub const HUGE: u32 = u32::MAX - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A whole number, also as `2.0` or `2.0e+00`.
    Number,
    /// A fraction, a date, a time of day or a version.
    Figure,
    /// Letters. Those of ASCII and all others make separate words.
    Word,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether it is digits alone.
    pub fn is_digits(&self) -> bool {
        self.class == Class::Number && !self.text.contains('.')
    }

    pub fn is_one_of(&self, symbols: &str) -> bool {
        self.class == Class::Symbol && symbols.contains(self.text)
    }

    /// The value of a number, and [`HUGE`] for anything else.
    pub fn value(&self) -> u32 {
        let pointed = || self.text.parse().ok().map(|value: f64| value as u32);
        let value = (self.class == Class::Number).then(|| self.text.parse().ok().or_else(pointed));
        value.flatten().map_or(HUGE, |value| value.min(HUGE))
    }
}

/// The tokens of `text` from `offset` on.
pub fn tokens(text: &str, mut offset: usize) -> impl Iterator<Item = Token<'_>> + Clone {
    std::iter::from_fn(move || {
        offset += length(&text.as_bytes()[offset..], |byte| matches!(byte, b' ' | b'\t'));
        let (rest, bytes) = (&text[offset..], &text.as_bytes()[offset..]);
        let first = rest.chars().next()?;
        let ends_word = |next: char| next.is_ascii() || !next.is_alphabetic();
        let (class, length) = match first {
            '0'..='9' => number(rest),
            'A'..='Z' | 'a'..='z' => (Class::Word, length(bytes, u8::is_ascii_alphabetic)),
            _ if first.is_alphabetic() => (Class::Word, rest.find(ends_word).unwrap_or(rest.len())),
            _ => (Class::Symbol, first.len_utf8()),
        };
        offset += length;
        Some(Token { class, text: &rest[..length], start: offset - length })
    })
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(|symbol| PUNCTUATION.contains(symbol))
}

/// The symbols just before and just after a part of a text.
pub fn neighbours(text: &str, part: Range<usize>) -> impl Iterator<Item = char> {
    text[..part.start].chars().next_back().into_iter().chain(text[part.end..].chars().next())
}

fn length(bytes: &[u8], belongs: impl Fn(&u8) -> bool) -> usize {
    bytes.iter().position(|byte| !belongs(byte)).unwrap_or(bytes.len())
}

/// The class and the length of the token that starts with a digit.
fn number(text: &str) -> (Class, usize) {
    let bytes = text.as_bytes();
    let digits = |from: usize| length(bytes.get(from..).unwrap_or_default(), u8::is_ascii_digit);
    let first = digits(0);
    let Some(&joint @ (b'.' | b':' | b'-' | b'/')) = bytes.get(first) else {
        return (Class::Number, first);
    };
    // The lengths of the parts that one symbol joins. From four on they are a list.
    let (mut parts, mut end) = (vec![first], first);
    while parts.len() < 4 && bytes.get(end) == Some(&joint) && digits(end + 1) > 0 {
        parts.push(digits(end + 1));
        end += 1 + digits(end + 1);
    }
    let is_in_fraction = |byte: &u8| *byte == b'.' || byte.is_ascii_digit();
    match (joint, &parts[..]) {
        (b'.', [_, _]) => {
            if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] {
                end += 2 + digits(end + 2);
            }
            let is_whole = text[..end].parse().is_ok_and(|value: f64| value.fract() == 0.0);
            (if is_whole { Class::Number } else { Class::Figure }, end)
        }
        (b':', [_, 2, 2]) => (Class::Figure, end + length(&bytes[end..], is_in_fraction)),
        (b'.', [_, _, _]) | (b'-' | b'/', [4, _, _] | [_, _, 4]) => (Class::Figure, end),
        _ => (Class::Number, first),
    }
}

/// Adds each number that follows `gap` to `list`, as far as they come, and gives where the last ends.
///
/// This is the quick way through a long list. It leaves to [`tokens`] any number that could be more.
pub fn repeats(text: &str, mut offset: usize, gap: &str, list: &mut Vec<u32>) -> usize {
    let (bytes, is_plain) = (text.as_bytes(), !gap.is_empty() && !gap.contains(['-', '.']));
    while is_plain && (offset..).zip(gap.bytes()).all(|(at, byte)| bytes.get(at) == Some(&byte)) {
        let (start, mut end, mut value) = (offset + gap.len(), offset + gap.len(), 0u32);
        while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
            (value, end) = (value.wrapping_mul(10).wrapping_add((digit - b'0').into()), end + 1);
        }
        if !(1..=9).contains(&(end - start)) || matches!(bytes.get(end), Some(b'-'..=b':')) {
            break;
        }
        list.push(value);
        offset = end;
    }
    offset
}
