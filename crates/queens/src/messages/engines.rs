//! The refusals of the engines.
//!
//! The released fields of [`Error`] are English phrases, so here, as in gettext, the phrase is the key.

use super::Language;
use crate::{Error, GaveUp};

/// Each phrase and its Chinese. One `{}` stands for any text, which is carried over.
const PHRASES: &[(&str, &str)] = &[
    ("the board size", "棋盘大小"),
    (
        "the board size for `matrix`, which keeps every cell,",
        "matrix 算法（保存每个格子）的棋盘大小",
    ),
    ("the board size in SVG", "SVG 的棋盘大小"),
    ("the board size in a grid format", "棋盘图格式的棋盘大小"),
    ("the board size in the squares format", "squares 格式的棋盘大小"),
    ("the board size of a formula", "生成公式的棋盘大小"),
    ("the size of a board to estimate", "可估算的棋盘大小"),
    ("the size of a board with given queens or blocked squares", "带给定皇后或禁用格的棋盘大小"),
    ("the size of an empty board to count", "可计数的空棋盘大小"),
    ("the size of a board to count on a device", "可在设备上计数的棋盘大小"),
    (
        "this board needs the fewest-first search, which runs only on the processor",
        "这个棋盘需要 fewest-first 搜索，而它只能在处理器上运行",
    ),
    (
        "the ledger's scheme is {}, which runs only on the processor",
        "台账的分块方案是 {}，它只能在处理器上运行",
    ),
    (
        "{} sums a sample tile otherwise than the processor; audit any parts that it has recorded",
        "{} 对抽查样本的求和结果与处理器不同；请复核它已记录的各块",
    ),
    ("cannot list the OpenCL devices: {}", "无法列出 OpenCL 设备：{}"),
    ("cannot build the kernel for {}", "无法为设备编译内核：{}"),
    ("{} finds no room for a single head", "{} 连一个部分摆法也放不下"),
    ("the device failed: {}", "设备出错：{}"),
    (
        "{} lacks the memory, the work groups or the byte order that the kernel needs",
        "{} 的内存、工作组或字节序不满足内核的要求",
    ),
    ("expected cpu, gpu or gpu:K, such as gpu:0", "应为 cpu、gpu 或 gpu:K，如 gpu:0"),
    ("the size of a puzzle", "题目的棋盘大小"),
    ("the number of puzzles", "题目的个数"),
    ("the number of boards on a sheet", "一张图上的棋盘个数"),
    ("a range is two whole numbers, as in 4..12", "范围应为两个整数，如 4..12"),
    ("the smaller size comes first, as in {}", "较小的数应在前面，如 {}"),
    ("expected a whole number, 1 or more", "应为正整数"),
    ("{} years", "{} 年"),
    ("{} days", "{} 天"),
    ("{} hours", "{} 小时"),
    ("{} minutes", "{} 分钟"),
    ("{} s", "{} 秒"),
    ("{} ms", "{} 毫秒"),
    ("the size of a grid", "棋盘图的大小"),
    ("the number of rows without a given queen", "没有给定皇后的行数"),
    ("the number of rows that a board leaves out", "棋盘省略的行数"),
    ("the number of given queens", "给定皇后的个数"),
    ("the number of squares", "列出的格子数"),
    ("the number of nodes in a drawn tree", "可绘制的搜索树的结点数"),
    ("the number of problems", "问题的个数"),
    ("Play", "“动手”"),
    ("Solutions", "“全部解”"),
    ("Compare", "“比较”"),
    ("queen", "皇后"),
    ("blocked square", "禁用格"),
    ("diagonal", "对角线"),
    (
        "{} does not search in lexicographic order, so it cannot give the first solution",
        "{} 不按字典序搜索，因此无法给出第一个解",
    ),
    ("{} finds one solution, so it cannot list or count", "{} 只找一个解，因此无法列举或计数"),
    ("no algorithm is called {}", "没有名为 {} 的算法"),
    ("a local search has no tree to draw", "局部搜索没有可画的搜索树"),
    (
        "unique solutions need an empty board: {}",
        "统计本质不同的解需要空棋盘：给定的皇后和禁用格破坏了对称性",
    ),
    ("an SVG sheet is limited to {} boards of this size", "一张 SVG 最多容纳 {} 个这种大小的棋盘"),
    ("No such file or directory{}", "没有这个文件或文件夹"),
    ("Permission denied{}", "没有权限"),
    ("Is a directory{}", "这是一个文件夹"),
    ("No space left on device{}", "磁盘空间不足"),
    ("Not a directory{}", "这不是文件夹"),
    ("File exists{}", "文件已存在"),
    ("File too large{}", "文件太大"),
    ("Read-only file system{}", "文件系统是只读的"),
    ("Disk quota exceeded{}", "超出磁盘配额"),
    ("it is not a plain file", "这不是普通文件"),
    ("its records keep vanishing", "其中的记录不断消失"),
    ("a ledger needs a folder", "台账需要一个文件夹"),
    ("read", "读取"),
    ("read the ledger", "读取台账"),
    ("write", "写入"),
    ("create", "创建"),
    ("set aside", "移走"),
    ("start a thread for", "启动线程以处理"),
    ("{} given queen", "{} 个给定皇后"),
    ("{} given queens", "{} 个给定皇后"),
    ("{} blocked square", "{} 个禁用格"),
    ("{} blocked squares", "{} 个禁用格"),
    ("{} excluded diagonal", "{} 条禁用对角线"),
    ("{} excluded diagonals", "{} 条禁用对角线"),
    ("expected I/K with I from 1 to K, such as 3/8", "应为 I/K，其中 I 在 1 到 K 之间，如 3/8"),
    ("expected a whole number, 0 or more", "应为 0 或正整数"),
    ("the number is too large", "数字太大"),
    ("expected a number of seconds above 0", "应为大于 0 的秒数"),
    ("expected a number of threads from 1 to {}", "线程数应在 1 到 {} 之间"),
    ("expected a port from 0 to 65535", "端口应在 0 到 65535 之间"),
    (
        "an interval needs a whole number of samples, 2 or more",
        "样本数应为不小于 2 的整数，才能给出区间",
    ),
    ("expected 0 or 1", "应为 0 或 1"),
    ("expected a row and a column, such as 2,5", "应为行号和列号，如 2,5"),
    ("expected one character, or one word of letters", "应为一个字符，或一个由字母组成的词"),
];

impl Language {
    /// A phrase of [`PHRASES`] in this language. Any other stays as it is.
    #[doc(hidden)]
    pub fn translate(self, phrase: &str) -> String {
        let translated = |&(english, chinese): &(&str, &str)| match english.split_once("{}") {
            Some((start, end)) => {
                Some(chinese.replace("{}", phrase.strip_prefix(start)?.strip_suffix(end)?))
            }
            None => (english == phrase).then(|| chinese.to_owned()),
        };
        let found = PHRASES.iter().find_map(translated).filter(|_| self == Self::Chinese);
        found.unwrap_or_else(|| phrase.to_owned())
    }
}

impl Error {
    /// The cause, in words. In English it is what the error displays.
    pub fn in_language(&self, language: Language) -> String {
        let phrase = |phrase| language.translate(phrase);
        match self {
            _ if language == Language::English => self.to_string(),
            Self::GaveUp(GaveUp::Cancelled) => "已取消，尚未得到答案".into(),
            Self::GaveUp(GaveUp::TimedOut) => "已超时，尚未得到答案".into(),
            Self::GaveUp(GaveUp::Stuck) => "局部搜索陷入停滞；解仍可能存在".into(),
            Self::GaveUp(GaveUp::NoInterval) => "样本不足以给出置信区间".into(),
            Self::Limit { what, limit, asked } => {
                format!("{}不能超过 {limit}，而这里是 {asked}", phrase(what))
            }
            Self::OffBoard { what, n } => format!("{}超出了 {n} × {n} 棋盘", phrase(what)),
            Self::Memory { bytes } => format!("内存不足：需要 {} MB", bytes.div_ceil(1_000_000)),
            Self::Unsupported(reason) => phrase(reason),
            Self::SelfCheck(what) => {
                format!("自检失败，可能是程序错误或硬件故障：{}", phrase(what))
            }
        }
    }
}
