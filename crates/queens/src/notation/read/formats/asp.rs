//! The facts of answer set programming, such as `num(1..8). block(2,5).`, which count from 1.

use super::facts::{self, Fact, Facts};
use crate::notation::read::board::{self, Board, Shape};
use crate::notation::read::lines::{Lines, MAX_IDLE_LINES};
use crate::notation::read::names::{self, Name};
use crate::notation::read::report::{
    EntryKind, Kind, Reading, RemarkKind, Span, excerpt, push_listed, refuse,
};
use crate::notation::read::sequence::Sequence;

/// The facts that are true of each row or column.
const DOMAINS: [&str; 8] = ["num", "number", "row", "col", "column", "d", "dim", "index"];

pub fn opens(line: &str) -> bool {
    line.starts_with("#const ")
        || line.contains(").")
            && statements(line).is_some_and(|all| {
                all.iter().all(|(_, arguments)| arguments.split(',').count() < 3)
            })
}

/// The name and the arguments of each fact, if the line holds nothing else.
fn statements(line: &str) -> Option<Vec<(&str, &str)>> {
    let line = line.split('%').next().unwrap_or(line).trim();
    if let Some(constant) = line.strip_prefix("#const ") {
        return constant
            .strip_suffix('.')?
            .split_once('=')
            .map(|(name, value)| vec![(name.trim(), value)]);
    }
    fn fact(text: &str) -> Option<(&str, &str)> {
        let (name, arguments) = text.trim_start().split_once('(')?;
        let is_name = name.starts_with(char::is_lowercase)
            && name.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_');
        (is_name && !arguments.contains(['(', ')', '['])).then_some((name, arguments))
    }
    if line.is_empty() {
        Some(Vec::new())
    } else {
        line.strip_suffix(").")?.split(").").map(fact).collect()
    }
}

/// Reads lines of facts as long as they come.
pub fn read(lines: &mut Lines, sequence: &mut Sequence) -> Reading<bool> {
    let (mut facts, mut span, mut domain) = (Facts::default(), Span::default(), Vec::new());
    while let Some(piece) = lines.next_whole()? {
        let line = piece.line;
        let Some(statements) = statements(&piece.text).filter(|_| {
            line.saturating_sub(span.last_line) < MAX_IDLE_LINES as u64 || span.line == 0
        }) else {
            lines.returned.push(piece);
            break;
        };
        let queens_before = facts.queens.len();
        for &(name, arguments) in &statements {
            let size = facts.size.map(|(_, n)| n).or(sequence.size().map(|n| n as i64));
            let number =
                |text: &str| if text.trim() == "n" { size } else { text.trim().parse().ok() };
            let numbers: Option<Vec<i64>> = arguments
                .split(',')
                .flat_map(|argument| argument.split(".."))
                .map(number)
                .collect();
            let (meaning, is_range) = (names::key(name), arguments.contains(".."));
            match (meaning, numbers.as_deref()) {
                (_, Some(&[only])) if DOMAINS.contains(&name) => {
                    push_listed(&mut domain, (only, only), line)?
                }
                (_, Some(&[low, high])) if is_range && DOMAINS.contains(&name) => {
                    push_listed(&mut domain, (low, high), line)?
                }
                (Some(Name::Size | Name::Queens), Some(size @ [_])) => {
                    facts.add(Fact::Size, name, line, size)?
                }
                (Some(Name::Queens), Some(pair)) if !is_range => {
                    facts.add(Fact::Queens, name, line, pair)?
                }
                (Some(Name::Blocked), Some(pair)) if !is_range => {
                    facts.add(Fact::Blocked, name, line, pair)?
                }
                (Some(Name::Size | Name::Queens | Name::Blocked), _) => {
                    return Err(facts::bad_value(Fact::Size, name, line));
                }
                _ if facts::is_idle(name) && !arguments.contains(',') => {}
                _ => return refuse(line, Kind::UnknownName { name: excerpt(name) }),
            }
        }
        span = Span::new(
            if span.line == 0 { line } else { span.line },
            if piece.text.trim().is_empty() { span.last_line.max(span.line) } else { line },
            "",
        );
        // Answers come one to a line, or with a blank line between them.
        let is_whole = facts.queens.len() > queens_before + 3 && queens_before == 0
            || piece.text.trim().is_empty() && queens_before > 0;
        if is_whole && !sequence.settings.wants_problem {
            break;
        }
    }
    span.last_line = span.last_line.max(span.line);
    domain.sort_unstable();
    let top = domain
        .iter()
        .try_fold(0i64, |top, &(low, high)| (low > 0 && low - 1 <= top).then_some(high.max(top)));
    if !domain.is_empty() {
        facts.add(Fact::Size, "num", span.line, &[top.unwrap_or(-1)])?;
    }
    if facts.size.is_none()
        && sequence.size().is_none()
        && facts.blocked.is_empty()
        && !facts.queens.is_empty()
    {
        let n = facts.queens.iter().flat_map(|(_, pair)| *pair).max().unwrap_or(0).clamp(0, 1 << 29)
            as usize;
        (n > facts.queens.len()).then(|| sequence.remark(span.line, RemarkKind::SmallestBoard));
        return match board::squares(&facts.queens, [1, 1], n, "this list") {
            Ok(queens) => sequence.board(span, Board::of_squares(n, Shape::Named, queens)),
            Err(error) => sequence.note(span, EntryKind::Unread(error)),
        }
        .map(|()| true);
    }
    if span.line == 0 { Ok(false) } else { facts.finish(span, [1, 1], sequence).map(|()| true) }
}
