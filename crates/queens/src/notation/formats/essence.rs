//! Essence: the parameter files of CSPLib problems 079 and 080, and a solver's solutions.

use crate::notation::reading::cells::is_digits;
use crate::notation::reading::*;
use crate::notation::text::{self, Place, Record};

pub fn opens(line: &str) -> bool {
    if !line.contains(['=', ':']) && !line.contains(" be") && !line.starts_with("language") {
        return false;
    }
    let tokens: Vec<&str> = tokens(line).take(20).collect();
    let is_own = |name: &str| {
        name == "blocks" || !matches!(Fact::named(name), None | Some(Fact::Size | Fact::Blocked))
    };
    matches!(tokens[..], ["letting", _, "be" | "=", ..] | ["language", "ESSENCE" | "Essence", ..])
        || tokens.windows(2).any(|two| is_own(two[0]) && matches!(two[1], "=" | "be" | ":"))
            && tokens[0] != "{"
}

/// Reads statements as long as they come.
pub fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading<bool> {
    let (mut parser, mut span, mut idle_lines) = (Parser::default(), Span::default(), 0);
    while let Some(piece) = lines.pop() {
        let first = tokens(&piece.text).next();
        let is_statement = matches!(first, None | Some("letting" | "language"))
            || matches!(tokens(&piece.text).nth(1), Some("=" | "be" | ":"));
        if parser.name.is_none() && !is_statement && !opens(&piece.text) {
            lines.items.push_front(piece);
            break;
        }
        idle_lines = if parser.depth > 0 && first.is_some_and(|first| first != "int") {
            0
        } else {
            idle_lines + 1
        };
        if idle_lines > MAX_IDLE_LINES {
            return refuse(piece.line, Kind::Idle);
        }
        span = Span::new(if span.line == 0 { piece.line } else { span.line }, piece.line, "");
        tokens(without_language(&piece.text))
            .try_for_each(|token| parser.take(token, piece.line, sequence))?;
        if !parser.records.is_empty() && parser.name.is_none() {
            break;
        }
    }
    if span.line == 0 {
        return Ok(false);
    } else if parser.name.is_some() {
        lines.error.take().map_or(Ok(()), Err)?;
        return refuse(span.last_line, Kind::EndsInValue);
    }
    if parser.records.is_empty() || parser.facts.has_lists {
        parser.facts.finish(span, [0, 1], sequence)?;
    } else {
        sequence.note(
            Span::new(span.line, parser.records[0].line.saturating_sub(1).max(span.line), ""),
            EntryKind::Header,
        )?;
        parser.facts.declare(sequence)?;
    }
    text::read_all(parser.records, sequence).map(|()| true)
}

/// Drops a leading `language Essence 1.3`. Statements may follow it on its line.
fn without_language(line: &str) -> &str {
    let Some(("language", name)) = line.trim_start().split_once([' ', '\t']) else { return line };
    let rest = name.trim_start().split_once([' ', '\t']).map_or("", |(_, rest)| rest.trim_start());
    if rest.starts_with(|first: char| first.is_ascii_digit()) {
        rest.trim_start_matches(|part: char| part.is_ascii_alphanumeric() || part == '.')
    } else {
        rest
    }
}

/// Words, numbers and single symbols, without separators and comments.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let mut text = &line[..memchr::memchr2(b'$', b'%', line.as_bytes()).unwrap_or(line.len())];
    std::iter::from_fn(move || {
        text = text.trim_start_matches([' ', '\t', ',', ';', '"', '\'']);
        let is_in_word =
            |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte) || !byte.is_ascii();
        let end = text.bytes().position(|byte| !is_in_word(byte)).unwrap_or(text.len());
        let token;
        (token, text) = text.split_at_checked(end.max(1))?;
        Some(token)
    })
}

#[derive(Default)]
struct Parser {
    facts: Facts,
    /// The lists of a solution.
    records: Vec<Record>,
    /// The name whose value is being read, and its meaning.
    name: Option<(String, Option<Fact>)>,
    depth: usize,
    /// Inside `int(1..2)`, which says how a matrix is indexed.
    is_in_domain: bool,
    /// After the `-->` of a function, whose next number ends a pair.
    is_mapping: bool,
    numbers: Vec<i64>,
    first_line: u64,
}

impl Parser {
    fn take(&mut self, token: &str, line: u64, sequence: &Sequence) -> Reading {
        let Some((name, fact)) = &self.name else {
            if !token.starts_with(char::is_alphabetic) {
                return refuse(line, Kind::NotInFormat { text: excerpt(token), format: "essence" });
            }
            self.name = (token != "letting").then(|| (token.to_owned(), Fact::named(token)));
            return Ok(());
        };
        let may_be_board = fact.is_none()
            && (!sequence.settings.wants_problem || names::key(name) == Some(Name::Queens));
        match token {
            _ if self.is_in_domain => self.is_in_domain = token != ")",
            "be" | "=" | ":" | "function" if self.depth == 0 => {}
            _ if fact.is_none()
                && !names::is_idle(name)
                && (!may_be_board || self.depth == 0 && !"[({".contains(token)) =>
            {
                return refuse(line, Kind::UnknownName { name: excerpt(name) });
            }
            "[" | "(" | "{" if fact.is_none() && !may_be_board => {
                return refuse(line, Kind::UnknownName { name: excerpt(name) });
            }
            "[" | "(" | "{" if self.depth == MAX_DEPTH => {
                return refuse(line, Kind::TooDeep { limit: self.depth });
            }
            "[" | "(" | "{" if self.numbers.is_empty() => {
                (self.depth, self.first_line) = (self.depth + 1, line)
            }
            "]" | ")" | "}" if self.depth > 0 => {
                self.depth -= 1;
                return self.end_group(line);
            }
            "int" => self.is_in_domain = true,
            "--" | ">" => self.is_mapping = true,
            _ => {
                let number = match token.parse() {
                    _ if matches!(token, "true" | "false") => (token == "true").into(),
                    Ok(number) => number,
                    Err(_) if is_digits(token) => return refuse(line, cells::fault(token)),
                    Err(_) => return Err(fact.unwrap_or(Fact::Size).bad_value(name, line)),
                };
                push_listed(&mut self.numbers, number, line)?;
                if self.depth == 0 || self.is_mapping || fact.is_some_and(|fact| !fact.has_pairs())
                {
                    return self.end_group(line);
                }
            }
        }
        Ok(())
    }

    fn end_group(&mut self, line: u64) -> Reading {
        let (numbers, is_mapping) =
            (std::mem::take(&mut self.numbers), std::mem::take(&mut self.is_mapping));
        match &self.name {
            Some((_, Some(fact))) if numbers.is_empty() => {
                self.facts.has_lists |= *fact != Fact::Size
            }
            Some((name, Some(fact))) => self.facts.add(*fact, name, line, &numbers)?,
            Some((name, None)) if !names::is_idle(name) => {
                let text = numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
                let place = if numbers.is_empty() {
                    Place::End
                } else {
                    Place::Inside { is_tuple: is_mapping || self.depth > 0 }
                };
                push_listed(
                    &mut self.records,
                    Record::new(self.first_line, line, place, text),
                    line,
                )?;
            }
            _ => {}
        }
        self.name.take_if(|_| self.depth == 0);
        Ok(())
    }
}
