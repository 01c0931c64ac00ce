//! The names that declarations, keys and columns go by. No name makes a line a title.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::cells::range_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Size,
    Base,
    Total,
    /// Whole boards, or the queens on one.
    Queens,
    Blocked,
    Row,
    Column,
    /// Whether a square holds a queen or is blocked.
    Kind,
    Label,
    /// A figure of the run, such as its time.
    Measure,
    /// Any other key that cannot bear on the answer.
    Idle,
}

/// In the order of [`Name`], each with its Chinese words last.
const NAMES: [(Name, &str); 11] = [
    (Name::Size, "n size boardsize dimension 棋盘大小 大小 规模"),
    (Name::Base, "base"),
    (Name::Total, "total count totalsolutions numsolutions solutioncount nsolutions 总数 解数"),
    (
        Name::Queens,
        "q qs queen queens solution solutions answer answers columns cols board boards grid fen result results \
         placement placements position positions pos place placed preplaced given givens fixed init initial \
         response submission 皇后 答案 解 放置 结果 作答",
    ),
    (
        Name::Blocked,
        "block blocks blocked hole holes forbidden forbid obstacle obstacles wall walls banned excluded 禁 障碍",
    ),
    (Name::Row, "row r 行"),
    (Name::Column, "column col c 列"),
    (Name::Kind, "type kind 类型"),
    (Name::Label, "name student team author label title id studentid user 姓名 学号"),
    (
        Name::Measure,
        "time runtime elapsed duration seconds sec secs ms ns us nodes steps backtracks calls iterations \
         iteration generation generations attempt attempts tries tried moves checks comparisons failures conflicts propagations propagators restarts decisions \
         fitness score cost exit epoch states explored visited expanded branches depth memory seed stats statistics 耗时 用时 时间 次数 节点 结点 步数 秒",
    ),
    (
        Name::Idle,
        "comment comments description note notes source date timestamp created version schema index number no case \
         method algorithm solver backend threads status valid ok difficulty dtype",
    ),
];

static MEANINGS: LazyLock<HashMap<&str, Name>> = LazyLock::new(|| {
    NAMES.iter().flat_map(|&(name, words)| words.split(' ').map(move |word| (word, name))).collect()
});

/// The meaning of a key, whatever its case and punctuation. `time_ms` is a measure as `time` is.
pub fn key(key: &str) -> Option<Name> {
    let joined: String = key.chars().filter(|symbol| symbol.is_alphanumeric()).collect();
    word(&joined).or_else(|| has(key, Name::Measure).then_some(Name::Measure))
}

fn word(word: &str) -> Option<Name> {
    MEANINGS.get(&*word.to_ascii_lowercase()).copied()
}

/// Whether a key cannot bear on the answer.
pub fn is_idle(name: &str) -> bool {
    matches!(key(name), Some(Name::Label | Name::Measure | Name::Idle))
}

/// Whether a word announces a number that identifies something.
pub fn is_identifier(word: &str) -> bool {
    ["id", "class", "date", "学号", "班级"].iter().any(|name| name.eq_ignore_ascii_case(word))
        || is_process(word)
}

pub fn is_process(word: &str) -> bool {
    ["pid", "process", "进程"].iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// Where a text first has a whole word for `name`. Chinese has no spaces to show its words.
pub fn find(text: &str, name: Name) -> Option<usize> {
    let mut words = text.split(|symbol: char| !symbol.is_ascii_alphabetic());
    let english = words.find(|own| !own.is_empty() && word(own) == Some(name));
    let mut chinese =
        NAMES[name as usize].1.rsplit(' ').take_while(|name| !name.is_ascii() && !text.is_ascii());
    english
        .map(|own| range_of(text, own).start)
        .or_else(|| chinese.find_map(|name| text.find(name)))
}

pub fn has(text: &str, name: Name) -> bool {
    find(text, name).is_some()
}
