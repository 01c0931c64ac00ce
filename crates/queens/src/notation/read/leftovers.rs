//! Rules 4 and 6: what is left is text, unless it could be part of an answer or states a number.

use super::token::{Class, Token, neighbours, tokens};
use super::words::{self, Meaning};
use super::{chess, text};

/// The value of a number that is negative, or too large.
pub const NO_COUNT: u128 = u128::MAX;

/// What a whole number in a line of text says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// `n = 8`, `8x8` or `Q(8)`.
    Size,
    /// `8 queens`.
    Queens,
    Total,
    UniqueTotal,
    /// A lone number, or one after a prompt: the size, the number of the next board, or the total.
    Lone,
    /// Any other that is no measure.
    Other,
}

impl Claim {
    pub fn is_stated(self) -> bool {
        !matches!(self, Self::Lone | Self::Other)
    }
}

/// Whether a text has what no title has: three numbers, letters or squares in a row, a number for all but
/// one of the `n` rows, or a queen without words or among empty squares.
pub fn could_be_answer(text: &str, n: Option<usize>) -> bool {
    let (all, mut in_a_row, mut marks, mut has_queen) = (with_thousands(text), 0, 0, false);
    for token in &all {
        let is_short = token.is_digits() || token.class == Class::Word && token.text.len() == 1;
        let is_apart = !neighbours(text, token.start..token.end()).any(char::is_alphanumeric);
        in_a_row = match token.text {
            "x" | "X" => in_a_row.max(1) - 1,
            _ if is_short && is_apart && !token.text.eq_ignore_ascii_case("n") => in_a_row + 1,
            _ if token.class == Class::Figure || token.is_one_of(",;|[](){}'\"&/-?") => in_a_row,
            _ => 0,
        };
        (marks, has_queen) = match token.text.trim_matches(['Q', 'X', 'x', 'O', 'o']) {
            "" if token.text.contains('Q') => (marks + token.text.len(), true),
            _ if token.class != Class::Symbol => (0, false),
            _ => (marks + usize::from(token.is_one_of("._-*#+")), has_queen),
        };
        if in_a_row == 3 || has_queen && marks > 3 {
            return true;
        }
    }
    let small = |n| all.iter().filter(|own| own.is_digits() && own.value() as usize <= n).count();
    let words = Vec::from_iter(all.iter().filter(|own| own.class == Class::Word));
    let is_square = text.len() == 2 && ("a1"..="h9").contains(&text) && small(9) == 1;
    let has_squares = is_square || chess::squares(text, 0, 3).is_some();
    let is_lone = matches!(words[..], [Token { text: "Q", .. }]) && !text.contains('=');
    let has_list = |n| small(n) + usize::from(n > 4 || words.len() < 2) >= n.max(4);
    let after_label = text.rsplit_once(':').is_some_and(|(_, rest)| could_be_answer(rest, n));
    is_lone || has_squares || after_label || n.is_some_and(has_list)
}

/// The same for what stands beside a board, where a gap or a short list may be the next of several.
pub fn could_be_another_answer(text: &str, n: Option<usize>) -> bool {
    let packed = text.replace(' ', "");
    let is_short = text::short_list(text).is_some_and(|(_, list)| list.len() > 1);
    let is_run = |after: &str| n.is_some_and(|n| has_list_of_digits(after, n, false));
    // A last `Q` is the name of the first square.
    could_be_answer(text.trim_end_matches(['Q', '_', '[', '(']), n)
        || [",[]", "[[]", ",null", "[null"].iter().any(|gap| packed.contains(gap))
        || is_short && text.contains(']')
        || text.split_once(':').is_some_and(|(_, after)| is_run(after))
}

/// The runs of four digits or more that no unit follows.
pub fn digit_runs(text: &str) -> impl Iterator<Item = Token<'_>> {
    let is_measure = |run: &Token| tokens(text, run.end()).next().as_ref().is_some_and(is_unit);
    tokens(text, 0).filter(move |run| run.is_digits() && run.text.len() > 3 && !is_measure(run))
}

/// Whether a text has a run of about n digits. Where the answers are such runs, letters may be among them.
pub fn has_list_of_digits(text: &str, n: usize, has_runs: bool) -> bool {
    let is_measure = Meaning::Measure.is_in(text);
    let is_near = |word: &str| word.matches(char::is_numeric).count().abs_diff(n) < 2;
    let is_list = |run: Token| {
        let are_columns = run.text.bytes().all(|digit| usize::from(digit - b'0') <= n);

        is_near(run.text) && if is_measure { are_columns && n > 5 } else { are_columns || n > 5 }
    };
    let is_spoilt = |word: &str| has_runs && is_near(word) && word.len() < n + 4;
    digit_runs(text).any(is_list) || !is_measure && text.split([' ', '\t', ':', ',']).any(is_spoilt)
}

fn is_unit(token: &Token) -> bool {
    let word = token.text.trim_start_matches('个');
    let start = if word.is_ascii() { word } else { &word[..word.ceil_char_boundary(4)] };
    let is_plural = start.ends_with('s') || !start.is_ascii();
    start == "%" || Meaning::Unit.fits(start) || is_plural && Meaning::Measure.fits(start)
}

/// The tokens of a text, with `14,200` as one.
fn with_thousands(text: &str) -> Vec<Token<'_>> {
    let mut all: Vec<Token> = Vec::new();
    for token in tokens(text, 0) {
        let follows_digit = all.iter().nth_back(1).is_some_and(Token::is_digits);
        let is_group = follows_digit && token.is_digits() && token.text.len() == 3;
        match &mut all[..] {
            [.., head, _] if is_group && &text[head.end()..token.start] == "," => {
                head.text = &text[head.start..token.end()];
                all.pop();
            }
            _ => all.push(token),
        }
    }
    all
}

/// Each whole number of a line that is no measure, and what it says.
pub fn claims(text: &str) -> Vec<(Claim, u128)> {
    let (all, mut claims) = (with_thousands(text.strip_suffix('.').unwrap_or(text)), Vec::new());
    for clause in all.split(|token| token.is_one_of(",;!")) {
        for (at, token) in clause.iter().enumerate().filter(|own| own.1.class == Class::Number) {
            let claim = if all.len() == 1 { Some(Claim::Lone) } else { claim(clause, at) };
            let is_negative = text[..token.start].rsplit([' ', '=']).next() == Some("-");
            let value = token.text.replace(',', "").trim_end_matches(".0").parse().ok();
            claims.extend(claim.zip(value.filter(|_| !is_negative).or(Some(NO_COUNT))));
        }
    }
    claims
}

/// What the number at `at` of a clause says. Only the words near it count.
fn claim(clause: &[Token], at: usize) -> Option<Claim> {
    const NEAR: usize = 16;
    let (before, number) = (&clause[at.saturating_sub(NEAR)..at], clause[at]);
    let after = &clause[at + 1..clause.len().min(at + NEAR)];
    let has = |near: &[Token], meaning: Meaning| near.iter().any(|own| meaning.fits(own.text));
    let text = |step| clause.get(at.wrapping_add_signed(step)).map(|own| own.text.to_lowercase());
    let [name, sign, next, then] = [-2, -1, 1, 2].map(|step| text(step).unwrap_or_default());
    // A word belongs to the number that follows it, unless it is the unit of the one before.
    let lead = before.rsplit(|own| own.text.starts_with(char::is_numeric)).next()?;
    let is_measure = |word| Meaning::Measure.fits(word);
    let has_unit = lead.len() < before.len() && lead.first().is_some_and(is_unit);
    let lead = lead[usize::from(has_unit)..].rsplit(|own| own.text == "solutions").next()?;
    let is_measure = lead.iter().any(|own| own.text.rsplit('解').take(1).any(is_measure));
    let is_name = |own: &Token| own.class == Class::Word && own.text.is_ascii();
    let is_joined = lead.last().is_some_and(|own| own.end() == number.start && is_name(own));

    let mut words_after = after.iter().take_while(|word| word.class == Class::Word).take(3);
    let is_counted = words_after.any(|word| word.text.is_ascii() && Meaning::Total.fits(word.text));
    let is_last = !after.iter().any(Token::is_digits) || after.iter().any(is_unit);
    let is_worded = is_last && has(before, Meaning::Total);
    let is_unique = has(before, Meaning::Unique) || has(after, Meaning::Unique);
    let total = if is_unique { Claim::UniqueTotal } else { Claim::Total };
    let is_queens = next == "queens" || next == "-" && then.starts_with("queen");
    Some(match (&*name, &*sign, &*next) {
        _ if after.first().is_some_and(is_unit) || next.starts_with("个皇后") => return None,
        (same, "x" | "*", _) if same == number.text => return None,
        (_, _, "x" | "*") if then == number.text => Claim::Size,
        ("q" | "f", "(", ")") if then == "=" => Claim::Size,
        (_, "=", _) if Meaning::Size.fits(&name) && !is_measure => Claim::Size,
        _ if is_queens && number.value() < 4 => return None,
        _ if is_queens || next.starts_with("皇后") => Claim::Queens,
        _ if is_counted && !is_joined => total,
        _ if is_measure => return None,
        _ if sign.ends_with('第') => Claim::Other,
        _ if next.starts_with('种') => total,
        (")", "=", "") => total,
        (_, ":" | "=", _) if is_worded && name != "queens" => total,
        _ if is_worded && (!sign.is_ascii() || is_unique) => total,
        _ if is_worded => Claim::Lone,
        (_, ":" | "=", "") if Meaning::Size.fits(&name) || name == "queens" => Claim::Lone,
        (_, ":" | "=", "") if at == 2 && words::is_total(&name) => Claim::Lone,
        _ => Claim::Other,
    })
}
