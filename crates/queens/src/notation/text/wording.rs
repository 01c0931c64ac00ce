//! What the words around a number say that it is: a size, a base or a total.

use crate::notation::reading::{Name, names};

/// What may stand between a total and its noun, as in `92 valid solutions`.
const ADJECTIVES: [&str; 7] =
    ["valid", "possible", "different", "feasible", "legal", "correct", "total"];

/// These are followed by their own number, as in `Homework 3 solutions`.
const HEADINGS: [&str; 9] =
    ["homework", "hw", "lab", "exercise", "question", "problem", "task", "assignment", "week"];

pub enum Statement {
    /// `n = 8`, which holds for the boards below.
    Size,
    /// `8 queens`, which may be no more than the name of the exercise.
    MentionedSize,
    Base,
    /// `0-based`, which holds only in a problem: a program may print one answer in both bases.
    MentionedBase,
    Total {
        may_count: bool,
    },
    UniqueTotal,
}

/// A number in a text of small letters.
pub struct Wording<'a> {
    before: &'a str,
    digits: &'a str,
    after: &'a str,
    /// What stands before it, since the last comma.
    clause: &'a str,
    /// The clause without its last sign or verb, if that is one such as `:`, `=` or `is`.
    name: Option<&'a str>,
    /// The words of the clause.
    label: Vec<&'a str>,
    /// The two words after it.
    next: Vec<&'a str>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_plural(word: &&str) -> bool {
    matches!(*word, "solutions" | "ways" | "placements" | "answers")
}

impl<'a> Wording<'a> {
    pub fn new(before: &'a str, digits: &'a str, after: &'a str) -> Self {
        let clause = before.rsplit([',', ';']).next().unwrap_or(before).trim_end();
        let name = [":", "=", " be", " is", " are", "为", "是"]
            .iter()
            .find_map(|verb| clause.strip_suffix(verb));
        // A prompt may give its bounds, as in `Enter n (4-20):`.
        let bare = name.map(|name| {
            name.rsplit_once('(').filter(|_| name.ends_with(')')).map_or(name, |(name, _)| name)
        });
        let label = words(bare.unwrap_or(clause)).collect();
        let next = words(after.split([',', ';', ':', '(']).next().unwrap_or(after));
        let next = next.filter(|word| !ADJECTIVES.contains(word)).take(2).collect();
        Self { before, digits, after, clause, name, label, next }
    }

    pub fn statement(&self) -> Option<Statement> {
        let (clause, first, is_named) = (self.clause, self.first(), self.name.is_some());
        let is_bound = self.name.is_some_and(|name| name.ends_with(['<', '>', '!']));
        // `0-based`, `从0开始`
        let is_base = matches!(first, "based" | "indexed")
            || clause.ends_with('从') && first.starts_with("开始");
        let is_measure = || names::has(clause, Name::Measure) || names::has(first, Name::Measure);
        match self.label[..] {
            _ if is_bound || clause.ends_with('第') => None,
            _ if self.is_size() => Some(Statement::Size),
            _ if clause.ends_with("utf-") => None,
            _ if first == "queens" || first.starts_with("皇后") => {
                (!self.is_in_file_name()).then_some(Statement::MentionedSize)
            }
            _ if self.counts_queens() => Some(Statement::MentionedSize),
            _ if is_base && matches!(self.digits, "0" | "1") => Some(Statement::MentionedBase),
            ["base"] if is_named => Some(Statement::Base),
            [.., "first" | "last" | "top" | "of"] if !self.label.contains(&"total") => None,
            [.., last] if !is_named && HEADINGS.contains(&last) => None,
            _ if !self.is_before_noun() && (!self.is_after_noun() || is_measure()) => None,
            _ if self.is_unique() => Some(Statement::UniqueTotal),
            _ => Some(Statement::Total { may_count: self.is_counter() }),
        }
    }

    fn first(&self) -> &str {
        self.next.first().unwrap_or(&"")
    }

    fn last(&self) -> &str {
        self.label.last().map_or("", |last| last.trim_end_matches(['为', '是']))
    }

    /// The Chinese noun whose number it is: the `解` of `解的个数`.
    fn counted(&self) -> Option<&str> {
        let ends = ["数量", "数目", "个数", "总数", "数"];
        Some(ends.iter().find_map(|end| self.last().strip_suffix(end))?.trim_end_matches('的'))
    }

    fn is_size(&self) -> bool {
        let is_named = self.name.is_some();
        match self.label[..] {
            ["n" | "size"] if self.before.ends_with([' ', '\t']) && self.next.is_empty() => true,
            [.., "board", "size"] => true,
            [.., "n"] | ["size" | "boardsize" | "棋盘大小"] => is_named,
            [.., "the" | "of" | "for", "size"] => is_named,
            [.., last] => {
                let rest = last.strip_suffix('n');
                is_named && rest.is_some_and(|rest| rest.ends_with(|symbol| symbol >= '一'))
            }
            [] => false,
        }
    }

    /// `Enter the number of queens: 8`, `请输入皇后个数：8`
    fn counts_queens(&self) -> bool {
        let has_noun = self.label.ends_with(&["number", "of", "queens"])
            || self.counted().is_some_and(|noun| noun.ends_with("皇后"));
        has_noun && self.name.is_some() && self.digits.len() < 3
    }

    /// `8queens.py`
    fn is_in_file_name(&self) -> bool {
        let rest = self.after.split(' ').next().unwrap_or(self.after);
        self.before.ends_with(['/', '\\'])
            || rest.contains(['/', '\\'])
            || rest.split_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic))
    }

    fn is_unique(&self) -> bool {
        ["unique", "distinct", "fundamental", "本质", "独立"]
            .iter()
            .any(|word| self.clause.contains(word) || self.first().contains(word))
    }

    /// `92 solutions`, `共92个解`
    fn is_before_noun(&self) -> bool {
        let first = self.first();
        is_plural(&first)
            || self.is_unique() && self.next.iter().any(is_plural)
            || self.next == ["solution", "found"]
            || first.starts_with(['种', '个', '组'])
                && self.clause.contains(['共', '有', '到', '示'])
                && !first.contains("皇后")
                && !names::has(first, Name::Measure)
    }

    /// `Total: 92`, `Solutions: 92`, `解的个数：92`
    fn is_after_noun(&self) -> bool {
        let filling = ["total", "count", "number", "num", "no", "of", "the", "found", "in"];
        let (label, first, last) = (&self.label, self.first(), self.last());
        let counts_solutions = |noun: &str| noun.ends_with(['解', '案', '法']);
        label.contains(&"total") && label.iter().all(|word| filling.contains(word))
            || self.name.is_some() && (label.iter().any(is_plural) || self.is_counter())
            || last.ends_with("总数")
            || self.counted().is_some_and(counts_solutions)
            // `共3页` counts pages.
            || (last.ends_with('共') || last.ends_with("总计"))
                && (first.is_ascii() || first.starts_with('解'))
    }

    /// Whether its name is that of a variable, which may as well number the next board.
    fn is_counter(&self) -> bool {
        matches!(self.label[..], ["count" | "cnt" | "sum"] | [.., "solution", "count"])
            || matches!(self.label[..], ["ans" | "answer" | "答案"])
                && self.digits.len() < 4
                && self.after.trim().is_empty()
    }
}
