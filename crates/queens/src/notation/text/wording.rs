//! What the words around a number say that it is: a size, a base or a total.

use crate::notation::reading::{Name, names};

/// What may stand between a total and its noun, as in `92 valid solutions`.
const ADJECTIVES: &str = "valid possible different feasible legal correct total";
/// Words of a total that do not change what it counts.
const FILLING: &str = "total count number num no of the a found find in all there are is were we i it has have for so";
/// Words that make a total count something else, as in `Invalid solutions: 0`.
const OTHER_KINDS: &str =
    "invalid duplicate duplicated partial wrong rejected tried tested checked candidate";
/// These are followed by their own number, as in `Homework 3 solutions`.
const HEADINGS: &str =
    "homework hw lab exercise question problem task assignment week set sheet part project chapter";
/// What else a Chinese total may call its solutions.
const WAYS: [&str; 9] = ["方案", "方式", "法", "情况", "结果", "布局", "答案", "可能", "排列"];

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

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|own| own == word)
}

fn is_plural(word: &&str) -> bool {
    matches!(*word, "solutions" | "ways" | "placements" | "answers")
}

/// Whether a word may stand in a total and say nothing else.
fn is_filling(word: &&str) -> bool {
    is_in(FILLING, word) || is_in(ADJECTIVES, word) || is_plural(word) || is_unique(word)
}

fn is_unique(text: &str) -> bool {
    ["unique", "distinct", "fundamental", "本质", "独立", "基本"]
        .iter()
        .any(|word| text.contains(word))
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
        let own = after.split([',', ';', ':', '(']).next().unwrap_or(after);
        // In `Solutions: 92 Time: 3` the word after the number names the next one.
        let is_label = name.is_some() && after[own.len()..].starts_with(':') || own.contains('=');
        let next = words(own).filter(|word| !is_in(ADJECTIVES, word)).take(2);
        let next = next
            .filter(|word| !is_label || is_plural(word) || word.contains(['q', '皇']))
            .collect();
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
            _ if self.is_size() && self.has_no_solution() => None,
            _ if self.is_size() => Some(Statement::Size),
            _ if clause.ends_with("utf-") => None,
            _ if first == "queens" || first.starts_with("皇后") => {
                (!self.is_in_file_name()).then_some(Statement::MentionedSize)
            }
            _ if self.counts_queens() => Some(Statement::MentionedSize),
            [.., "not"] if is_base => None,
            _ if is_base && matches!(self.digits, "0" | "1") => Some(Statement::MentionedBase),
            ["base"] if is_named => Some(Statement::Base),
            [.., "first" | "last" | "top" | "of"] if !self.label.contains(&"total") => None,
            _ if !is_named && self.is_heading() => None,
            _ if self.label.iter().chain(&self.next).any(|word| is_in(OTHER_KINDS, word)) => None,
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

    /// `There is no solution for n = 3`, which says nothing of the boards below.
    fn has_no_solution(&self) -> bool {
        matches!(self.digits, "2" | "3")
            && [self.before, self.after]
                .iter()
                .any(|text| words(text).any(|word| word == "no") || text.contains(['无', '没']))
    }

    /// `Homework 3 solutions`, `CS101 solutions`
    fn is_heading(&self) -> bool {
        let is_glued = self.before.ends_with(|symbol: char| symbol.is_ascii_alphabetic());
        self.next.len() < 2 && (is_glued || is_in(HEADINGS, self.last()))
    }

    fn is_unique(&self) -> bool {
        is_unique(self.clause) || is_unique(self.first()) || self.after.contains("symmetr")
    }

    /// `92 solutions`, `共92个解`. Any other noun may count other things, unless the words are the usual ones.
    fn is_before_noun(&self) -> bool {
        let (first, clause) = (self.first(), self.clause);
        let is_usual = self.label.iter().chain(&self.next).all(is_filling)
            || [self.before, self.after].iter().any(|text| text.contains("queens"));
        let noun = first.strip_prefix(['种', '个', '组', '条', '套']);
        let is_summed = clause.contains(['共', '计', '到', '示'])
            || clause == "有"
            || clause.ends_with(['有', ':']) && clause.contains(['后', '解', '案', '法', '果']);
        let is_way = |noun: &str| noun.is_empty() || WAYS.iter().any(|way| noun.contains(way));
        first == "solutions"
            || is_plural(&first) && is_usual
            || is_unique(first) && self.next.iter().any(is_plural)
            || self.next == ["solution", "found"]
            || noun.is_some_and(|noun| noun.contains('解') && (is_summed || clause.contains('有')))
            || noun.is_some_and(is_way) && is_summed
    }

    /// `Total: 92`, `Solutions: 92`, `解的个数：92`
    fn is_after_noun(&self) -> bool {
        let (label, first, last) = (&self.label, self.first(), self.last());
        let is_usual = label.iter().all(is_filling);
        let counts_solutions = |noun: &str| {
            noun.ends_with(['解', '案', '法']) && !noun.contains("重复") && !noun.contains("无效")
        };
        // `Total: 10 points` counts points, and `共3页` pages.
        let has_no_unit = first.is_empty()
            || is_filling(&first)
            || matches!(first, "boards" | "results")
            || first.starts_with('解');
        let has_noun = label.contains(&"solutions")
            || label.iter().any(is_plural) && (is_usual || label.contains(&"queens"));
        label.contains(&"total") && is_usual && has_no_unit
            || self.name.is_some() && (has_noun || self.is_counter())
            || matches!(self.counted(), Some("" | "总" | "结果")) && last.ends_with("总数")
            || self.counted().is_some_and(counts_solutions)
            || (last.ends_with('共') || last.ends_with("总计")) && has_no_unit
    }

    /// Whether its name is that of a variable, which may as well number the next board.
    fn is_counter(&self) -> bool {
        matches!(self.label[..], ["count" | "cnt" | "sum"] | [.., "solution", "count"])
            || self.digits == "0" && self.clause.ends_with('=') && self.label.len() == 1
            || matches!(self.label[..], ["ans" | "answer" | "答案"])
                && self.digits.len() < 4
                && self.after.trim().is_empty()
    }
}
