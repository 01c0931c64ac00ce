//! The facts of answer set programming, such as `num(1..8). block(2,5).`, which count from 1.

use std::collections::BTreeMap;

use winnow::ascii::{dec_uint, space0};
use winnow::combinator::{alt, delimited, opt, preceded, repeat, terminated};
use winnow::token::take_while;
use winnow::{Parser, Result};

use crate::Quantity;
use crate::notation::read::model::*;
use crate::notation::read::source::{Line, Source};
use crate::notation::read::words::Meaning;

/// The facts that are true of each row or column.
const DOMAINS: [&str; 8] = ["num", "number", "row", "col", "column", "d", "dim", "index"];

/// A name, its first term, and `..` or `,` with a second. The term `None` is the constant `n`.
type Fact<'a> = (&'a str, Option<u32>, Option<(&'a str, Option<u32>)>);

pub fn opens(line: &str) -> bool {
    facts(line).is_some_and(|all| !all.is_empty())
}

/// The facts of a line, if it holds nothing else. A block comment could hide facts, so it is not read.
fn facts(line: &str) -> Option<Vec<Fact<'_>>> {
    let code = line.split('%').next().filter(|_| !line.contains("%*"))?;
    terminated(repeat(0.., preceded(space0, fact)), space0).parse(code).ok()
}

fn fact<'a>(input: &mut &'a str) -> Result<Fact<'a>> {
    let name = || take_while(1.., ('a'..='z', '_'));
    let term = || delimited(space0, alt((dec_uint.map(Some), "n".value(None))), space0);
    let second = || opt((alt(("..", ",")), term()));
    let constant = (delimited("#const ", name(), (space0, '=')), term(), terminated(second(), '.'));
    alt(((terminated(name(), '('), term(), terminated(second(), ").")), constant)).parse_next(input)
}

/// Reads lines of facts as long as they come.
pub fn read(source: &mut Source, sink: Sink) -> Reading {
    let (first, mut last, mut size) = (source.lines[0].number, 0, None);
    let (mut tops, mut queens, mut blocks) = (BTreeMap::<String, u32>::new(), vec![], vec![]);
    while let Some(Line { number: line, text, .. }) = source.whole_line() {
        let Some(facts) = facts(text) else { break };
        let (line, count) = (*line, facts.len());
        for (name, one, two) in facts {
            let (sign, two) = two.unwrap_or(("", one));
            let (is_queen, is_block) = (Meaning::Queens.fits(name), Meaning::Blocked.fits(name));
            let is_size = sign.is_empty() && (is_queen || Meaning::Size.fits(name));
            // A domain must grow without a gap.
            let top = DOMAINS.contains(&name).then(|| tops.entry(name.into()).or_default());
            match (one.or(size).zip(two.or(size)), top) {
                (Some(pair), _) if sign == "," && is_block => blocks.push(pair.into()),
                (Some(pair), _) if sign == "," && is_queen => queens.push(pair.into()),
                (Some((low, high)), Some(top)) if sign != "," && low.wrapping_sub(1) <= *top => {
                    *top = high.max(*top)
                }
                (Some((n, _)), None) if is_size && *size.get_or_insert(n) == n => {}
                _ => return refuse(line, Kind::UnknownName { name: excerpt(name) }),
            }
        }
        let held = queens.len() + blocks.len() + (line - first) as usize / 2;
        limit(line, Quantity::Squares, held, 2 * MAX_LISTED)?;
        last = source.pop().map_or(last, |line| line.number);
        // Answers come one to a line, or with a blank line between them.
        let is_answer = size.is_none() && tops.is_empty() && blocks.is_empty();
        if is_answer && (count == 0 || count > 3 && count == queens.len()) {
            break;
        }
    }
    // Rows and columns each have the whole range, or the board would not be square.
    if let Some((name, _)) = tops.into_iter().find(|&(_, top)| *size.get_or_insert(top) != top) {
        return refuse(first, Kind::BadValue { name });
    }
    let base = Shape::Base((size.is_some() || !blocks.is_empty()).then_some(1));
    let size = Shape::Entry(size.map_or(EntryKind::Header, |n| EntryKind::Size(n as usize)));
    let squares = [Squares::of(queens), Squares { are_blocked: true, ..Squares::of(blocks) }];
    let squares = squares.into_iter().filter(|own| !own.pairs.is_empty()).map(Shape::Squares);
    let mut shapes = [size, base].into_iter().chain(squares).filter(|_| last > 0);
    shapes.try_for_each(|shape| sink(first..=last, "", shape))
}
