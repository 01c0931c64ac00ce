//! The names that declarations, keys and columns go by. No name makes a line a title.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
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

const NAMES: [(Name, &str); 11] = [
    (Name::Size, "n size boardsize dimension 棋盘大小 大小 规模"),
    (Name::Base, "base"),
    (Name::Total, "total count totalsolutions numsolutions solutioncount nsolutions 总数 解数"),
    (
        Name::Queens,
        "q qs queen queens solution solutions answer answers columns cols board boards grid fen result results \
         placement placements position positions pos place placed preplaced given givens fixed init initial \
         皇后 答案 解 放置",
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
        "time runtime elapsed duration second seconds sec secs ms ns us nodes steps backtracks calls iterations \
         iteration generation generations attempt attempts tries moves checks comparisons failures conflicts propagations propagators restarts decisions \
         branches depth memory seed stats statistics 耗时 用时 时间 次数 节点 结点 步数 秒",
    ),
    (
        Name::Idle,
        "comment comments description note notes source date timestamp created version schema index number no \
         method algorithm solver backend threads status valid ok difficulty",
    ),
];

/// The meaning of a key, whatever its case and punctuation. `time_ms` is a measure as `time` is.
pub(super) fn key(key: &str) -> Option<Name> {
    let joined: String = key.chars().filter(|symbol| symbol.is_alphanumeric()).collect();
    word(&joined).or_else(|| has(key, Name::Measure).then_some(Name::Measure))
}

pub(super) fn word(word: &str) -> Option<Name> {
    let is_listed = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(word));
    NAMES.iter().find(|(_, names)| is_listed(names)).map(|&(name, _)| name)
}

/// Where a text first has a whole word for `name`. Chinese has no spaces to show its words.
pub(super) fn find(text: &str, name: Name) -> Option<usize> {
    let names = NAMES[name as usize].1.split(' ');
    let mut words =
        text.split(|symbol: char| !symbol.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let english = words.find(|word| names.clone().any(|name| name.eq_ignore_ascii_case(word)));
    let chinese = || names.clone().filter(|name| !name.is_ascii()).find_map(|name| text.find(name));
    english
        .map(|word| super::cells::range_of(text, word).start)
        .or_else(|| if text.is_ascii() { None } else { chinese() })
}

pub(super) fn has(text: &str, name: Name) -> bool {
    find(text, name).is_some()
}
