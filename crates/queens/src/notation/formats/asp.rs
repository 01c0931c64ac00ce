//! The facts of answer set programming, such as `num(1..8). block(2,5).`, which count from 1.

use crate::notation::reading::*;

/// The facts that are true of each row or column.
const DOMAINS: [&str; 8] = ["num", "number", "row", "col", "column", "d", "dim", "index"];

/// The ranges that each of them has been given.
type Domains = [Vec<[i64; 2]>; DOMAINS.len()];

pub fn opens(line: &str) -> bool {
    line.starts_with("#const ")
        || ends_block_comment(line)
        || line.contains(").")
            && statements(line).is_some_and(|all| {
                all.iter().all(|(_, arguments)| arguments.split(',').count() < 3)
            })
}

/// Whether a comment ends here that is more than the rest of this line. It may hide facts, or precede some.
fn ends_block_comment(line: &str) -> bool {
    let is_end = |(inside, after): (&str, &str)| {
        if inside.contains("%*") {
            after.contains(").")
        } else {
            inside.trim().is_empty() || inside.contains(").")
        }
    };
    line.split_once("*%").is_some_and(is_end)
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
    let (mut facts, mut domains, line) = (Facts::default(), Domains::default(), lines[0].line);
    let (mut span, mut idle_lines) = (None, 0);
    while let Some(piece) = lines.whole()? {
        if ends_block_comment(&piece.text) {
            return refuse(piece.line, Kind::NotUnderstood { text: "*%".into() });
        }
        let Some(statements) = statements(&piece.text).filter(|_| idle_lines < MAX_IDLE_LINES)
        else {
            lines.items.push_front(piece);
            break;
        };
        let [queens, blocked] = [Fact::Queens, Fact::Blocked].map(|fact| facts.of(fact).len());
        statements
            .into_iter()
            .try_for_each(|fact| take(fact, piece.line, &mut facts, &mut domains, sequence))?;
        let (added, is_blank) =
            (facts.of(Fact::Queens).len() - queens, piece.text.trim().is_empty());
        idle_lines =
            if added + facts.of(Fact::Blocked).len() > blocked { 0 } else { idle_lines + 1 };
        span = if is_blank { span } else { Some(Span::new(line, piece.line, "")) };
        // Answers come one to a line, or with a blank line between them.
        if !sequence.settings.wants_problem && if queens == 0 { added > 3 } else { is_blank } {
            break;
        }
    }
    let Some(span) = span else { return Ok(false) };
    // Rows and columns each have the whole range, or the board would not be square.
    for (name, mut ranges) in
        DOMAINS.into_iter().zip(domains).filter(|(_, ranges)| !ranges.is_empty())
    {
        ranges.sort_unstable();
        let top = ranges.iter().try_fold(0i64, |top, &[low, high]| {
            (low > 0 && low - 1 <= top).then_some(high.max(top))
        });
        facts.add(Fact::Size, name, line, &[top.unwrap_or(-1)])?;
    }
    let is_sized = sequence.size().is_some() || !facts.of(Fact::Size).is_empty();
    if is_sized || !facts.of(Fact::Blocked).is_empty() || !facts.has_lists {
        return facts.finish(span, [1, 1], sequence).map(|()| true);
    }
    let squares = Squares { queens: facts.of(Fact::Queens).into(), ..Squares::default() };
    sequence.squares(span, &squares, sequence.settings.wants_problem.then_some(1)).map(|()| true)
}

fn take(
    (name, arguments): (&str, &str),
    line: u64,
    facts: &mut Facts,
    domains: &mut Domains,
    sequence: &Sequence,
) -> Reading {
    let size =
        facts.of(Fact::Size).first().map(|(_, [n, _])| *n).or(sequence.size().map(|n| n as i64));
    let number = |text: &str| if text.trim() == "n" { size } else { text.trim().parse().ok() };
    let numbers: Option<Vec<i64>> =
        arguments.split(',').flat_map(|argument| argument.split("..")).map(number).collect();
    let is_range = arguments.contains("..");
    if let Some(at) = DOMAINS.iter().position(|&domain| domain == name) {
        match numbers.as_deref() {
            Some(&[only]) => return push_listed(&mut domains[at], [only; 2], line),
            Some(&[low, high]) if is_range => {
                return push_listed(&mut domains[at], [low, high], line);
            }
            _ => {}
        }
    }
    match (names::key(name), numbers.as_deref()) {
        (Some(Name::Size | Name::Queens), Some(size @ [_])) => {
            facts.add(Fact::Size, name, line, size)
        }
        (Some(Name::Queens), Some(pair)) if !is_range => facts.add(Fact::Queens, name, line, pair),
        (Some(Name::Blocked), Some(pair)) if !is_range => {
            facts.add(Fact::Blocked, name, line, pair)
        }
        (Some(Name::Size | Name::Queens | Name::Blocked), _) => {
            Err(Fact::Size.bad_value(name, line))
        }
        _ if names::is_idle(name) && !arguments.contains(',') => Ok(()),
        _ => refuse(line, Kind::UnknownName { name: excerpt(name) }),
    }
}
