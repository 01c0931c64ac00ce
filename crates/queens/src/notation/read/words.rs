//! The words that keys, headers and single numbers go by. No word excuses what could be a board.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::token::{Class, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Size,
    Total,
    /// A total of the classes under rotation and reflection, perhaps.
    Unique,
    /// Whole boards, or the queens on one.
    Queens,
    Blocked,
    Row,
    Column,
    /// Whether a square holds a queen or is blocked.
    Type,
    /// Whose answer it is.
    Label,
    /// A figure of the run, such as its time.
    Measure,
    /// What follows such a figure.
    Unit,
    /// A key that cannot bear on the answer.
    Idle,
}

/// In the order of [`Meaning`], each with its Chinese words last.
const WORDS: [&str; 12] = [
    "n size boardsize dimension 大小 规模",
    "total solutions answers ways arrangements placements 共 总 解数 法数 案数 解的个数 解的数量",
    "unique distinct different fundamental 不同 基本",
    "q qs queen queens solution solutions answer answers columns cols board boards grid fen result \
     results placement placements position positions pos place placed preplaced given givens fixed \
     init initial response submission 皇后 答案 解 放置 结果 作答",
    "block blocks blocked hole holes forbidden forbid obstacle obstacles wall walls banned excluded 禁 障碍",
    "row rows r 行",
    "column col c 列",
    "type kind status 类型",
    "name student team author label title id studentid user 姓名 学号",
    "time runtime elapsed duration took node nodes step steps call calls visit visits visited move \
     moves iteration iterations generation generations attempt attempts tries tried restarts checks \
     comparisons backtracks conflict conflicts fitness cost score points marks memory seed population \
     explored expanded code return returned process stats statistics 时 次 迭代 节点 结点 步 代码 冲突 返回 进程",
    "s ms ns us sec secs msec second seconds milliseconds microseconds nanoseconds min minutes bytes \
     kb mb m times 秒 分 页",
    "comment comments description note notes source date timestamp created version schema index no \
     number case method algorithm solver backend threads devices status valid ok difficulty dtype \
     halfturn quarterturn",
];

impl Meaning {
    /// Whether a word has this meaning. Chinese has no spaces, so there a part of it may.
    pub fn fits(self, word: &str) -> bool {
        static MEANINGS: LazyLock<HashMap<&str, u16>> = LazyLock::new(|| {
            let mut meanings = HashMap::new();
            for (index, words) in WORDS.iter().enumerate() {
                words.split(' ').for_each(|word| *meanings.entry(word).or_default() |= 1 << index);
            }
            meanings
        });
        if !word.is_ascii() {
            let mut chinese = WORDS[self as usize].rsplit(' ').take_while(|own| !own.is_ascii());
            return chinese.any(|own| word.contains(own));
        }
        MEANINGS.get(&*word.to_ascii_lowercase()).is_some_and(|all| all >> self as usize & 1 == 1)
    }

    /// Where a text first has a word of this meaning.
    pub fn find(self, text: &str) -> Option<usize> {
        let mut words = tokens(text, 0).filter(|token| token.class == Class::Word);
        words.find(|word| self.fits(word.text)).map(|word| word.start)
    }

    pub fn is_in(self, text: &str) -> bool {
        self.find(text).is_some()
    }

    /// Whether a key or a header has this meaning, whatever its case and punctuation.
    pub fn names(self, key: &str) -> bool {
        self.fits(&key.replace(|symbol: char| !symbol.is_alphanumeric(), ""))
    }
}

/// Whether a key or a header stands for a total, if a number comes with it.
pub fn is_total(key: &str) -> bool {
    let is_count = |end: &&str| key.to_ascii_lowercase().ends_with(end);
    let is_count = ["count", "solutions", "ans", "sum"].iter().any(is_count);
    (is_count || Meaning::Total.is_in(key)) && !Meaning::Measure.is_in(key)
}

/// Whether a key or a header cannot bear on the answer.
pub fn is_idle(key: &str) -> bool {
    let is_measure = Meaning::Measure.is_in(key) || Meaning::Unit.names(key);
    is_measure || Meaning::Label.names(key) || Meaning::Idle.names(key)
}

/// Whether a text names a square by its column and then its row.
pub fn has_column_first(text: &str) -> bool {
    let places = Meaning::Column.find(text).zip(Meaning::Row.find(text));
    places.is_some_and(|(column, row)| column < row)
}

/// What the words of a line say that its squares are.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Role {
    None,
    Queens,
    Blocked,
    /// A word or a sign is not known, and so could say anything.
    Unknown,
}

pub fn role(text: &str) -> Role {
    const FILLERS: [&str; 8] = ["at", "is", "in", "on", "and", "square", "squares", "第"];
    let text = text.trim_start_matches("- ").replace("->", " ");
    let roles = tokens(&text, 0).map(|token| {
        let is = |meaning: Meaning| meaning.fits(token.text);
        let is_indexed = text[token.end()..].starts_with(|next| matches!(next, '[' | '0'..='9'));
        let is_filler = FILLERS.contains(&token.text) || is_indexed && token.text.len() == 1;
        match token.class {
            _ if token.text.contains(['不', '无', '非']) => Role::Unknown,
            Class::Word if is(Meaning::Blocked) => Role::Blocked,
            Class::Word if is(Meaning::Queens) => Role::Queens,
            Class::Word if is_filler || is(Meaning::Row) || is(Meaning::Column) => Role::None,
            Class::Number | Class::Symbol if !token.is_one_of("!<>#-") => Role::None,
            _ => Role::Unknown,
        }
    });
    let said = roles.filter(|&role| role != Role::None);
    said.reduce(|one, other| if one == other { one } else { Role::Unknown }).unwrap_or(Role::None)
}
