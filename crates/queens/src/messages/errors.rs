//! Why a call of the library gave no answer.

use std::fmt;

use super::Language;
use super::devices::DeviceFault;

/// Why a call gave no answer. "No solution exists" is an answer, and never an error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The work stopped early, and proves nothing.
    GaveUp(GaveUp),
    /// The problem is larger than this operation takes.
    #[non_exhaustive]
    Limit {
        /// The quantity that is limited.
        what: Quantity,
        /// The largest value allowed.
        limit: usize,
        /// The value that was asked for.
        asked: usize,
    },
    /// A square or a diagonal does not lie on the board.
    #[non_exhaustive]
    OffBoard {
        /// The kind of thing that is off the board.
        what: Constraint,
        /// The size of the board.
        n: usize,
    },
    /// The memory that the work needs could not be had.
    #[non_exhaustive]
    Memory {
        /// About how many bytes are needed.
        bytes: u64,
    },
    /// The operation does not apply to this problem or algorithm.
    Unsupported(Unsupported),
    /// A GPU or another device cannot count.
    Device(Box<DeviceFault>),
    /// An answer failed the library's own check: a bug, or faulty hardware.
    SelfCheck(SelfCheck),
}

impl Error {
    /// The cause, in words. In English it is what the error displays.
    pub fn in_language(&self, language: Language) -> String {
        match self {
            Self::GaveUp(cause) => cause.in_language(language),
            Self::Limit { what, limit, asked } => {
                language.past_limit(what.in_language(language), limit, asked)
            }
            Self::OffBoard { what, n } => language.off_board(what.in_language(language), n),
            Self::Memory { bytes } => language.too_little_memory(bytes.div_ceil(1_000_000)),
            Self::Unsupported(cause) => cause.in_language(language),
            Self::Device(cause) => cause.in_language(language),
            Self::SelfCheck(cause) => language.self_check_failed(cause.in_language(language)),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.in_language(Language::English))
    }
}

impl std::error::Error for Error {}
impl std::error::Error for GaveUp {}

impl From<GaveUp> for Error {
    fn from(cause: GaveUp) -> Self {
        Self::GaveUp(cause)
    }
}

impl From<DeviceFault> for Error {
    fn from(cause: DeviceFault) -> Self {
        Self::Device(Box::new(cause))
    }
}

messages! {
    past_limit(what, limit, asked)
        "{what} is limited to {limit}, and this is {asked}"
        "{what}不能超过 {limit}，而这里是 {asked}"
    off_board(what, n)
        "the {what} is off the {n} × {n} board"
        "{what}超出了 {n} × {n} 棋盘"
    too_little_memory(megabytes)
        "not enough memory: this needs {megabytes} MB"
        "内存不足：需要 {megabytes} MB"
    self_check_failed(cause)
        "a self-check failed, which means a bug or faulty hardware: {cause}"
        "自检失败，可能是程序错误或硬件故障：{cause}"
}

kinds! {
    /// Why work stopped before it had an answer.
    #[derive(Copy)]
    pub enum GaveUp {
        /// [`Control::cancel`](crate::Control::cancel) was called.
        Cancelled
            "cancelled before there was an answer"
            "已取消，尚未得到答案"
        /// The time given to [`Control::with_timeout`](crate::Control::with_timeout) ran out.
        TimedOut
            "timed out before there was an answer"
            "已超时，尚未得到答案"
        /// A local search stopped improving.
        Stuck
            "the local search is stuck; a solution may still exist"
            "局部搜索陷入停滞；解仍可能存在"
        /// The samples of an estimate are too few, or too far apart, to say how good it is.
        NoInterval
            "the samples cannot support an interval"
            "样本不足以给出置信区间"
    }

    /// What [`Error::Limit`] limits.
    #[derive(Copy)]
    pub enum Quantity {
        BoardSize "the board size" "棋盘大小"
        MatrixSize
            "the board size for `matrix`, which keeps every cell,"
            "matrix 算法（保存每个格子）的棋盘大小"
        SvgSize "the board size in SVG" "SVG 的棋盘大小"
        GridFormatSize "the board size in a grid format" "棋盘图格式的棋盘大小"
        SquaresFormatSize "the board size in the squares format" "squares 格式的棋盘大小"
        FormulaSize "the board size of a formula" "生成公式的棋盘大小"
        EstimateSize "the size of a board to estimate" "可估算的棋盘大小"
        ConstrainedSize
            "the size of a board with given queens or blocked squares"
            "带给定皇后或禁用格的棋盘大小"
        CountSize "the size of an empty board to count" "可计数的空棋盘大小"
        DeviceCountSize "the size of a board to count on a device" "可在设备上计数的棋盘大小"
        PuzzleSize "the size of a puzzle" "题目的棋盘大小"
        GridSize "the size of a grid" "棋盘图的大小"
        FreeRows "the number of rows without a given queen" "没有给定皇后的行数"
        UnforcedRows
            "the number of rows without a given or a forced queen"
            "既没有给定皇后、位置也不唯一的行数"
        LocalSearchRows "the number of rows that min-conflicts fills" "min-conflicts 要填的行数"
        LeftOutRows "the number of rows that a board leaves out" "棋盘省略的行数"
        GivenQueens "the number of given queens" "给定皇后的个数"
        Squares "the number of squares" "列出的格子数"
        Problems "the number of problems" "问题的个数"
        Puzzles "the number of puzzles" "题目的个数"
        SheetBoards "the number of boards on a sheet" "一张图上的棋盘个数"
        TreeNodes "the number of nodes in a drawn tree" "可绘制的搜索树的结点数"
    }

    /// What [`Error::OffBoard`] found off the board.
    #[derive(Copy)]
    pub enum Constraint {
        Queen "queen" "皇后"
        BlockedSquare "blocked square" "禁用格"
        Diagonal "diagonal" "对角线"
    }

    /// The cause of [`Error::Unsupported`].
    pub enum Unsupported {
        UnknownAlgorithm { name: String }
            "no algorithm is called \"{name}\""
            "没有名为 \"{name}\" 的算法"
        NotLexicographic { algorithm: &'static str }
            "{algorithm} does not search in lexicographic order, so it cannot give the first solution"
            "{algorithm} 不按字典序搜索，因此无法给出第一个解"
        NotExhaustive { algorithm: &'static str }
            "{algorithm} finds one solution, so it cannot list or count"
            "{algorithm} 只找一个解，因此无法列举或计数"
        TreeOfLocalSearch
            "a local search has no tree to draw"
            "局部搜索没有可画的搜索树"
        UniqueWithConstraints
            "unique solutions need an empty board: given queens and blocked squares break the symmetry that makes solutions alike"
            "统计本质不同的解需要空棋盘：给定的皇后和禁用格破坏了对称性"
        BoardOnDevice
            "this board needs the fewest-first search, which runs only on the processor"
            "这个棋盘需要 fewest-first 搜索，而它只能在处理器上运行"
        SchemeOnDevice { scheme: &'static str }
            "the scheme {scheme} runs only on the processor"
            "分块方案 {scheme} 只能在处理器上运行"
        SchemeForSize { scheme: &'static str, limit: usize }
            "the scheme {scheme} takes no board larger than n = {limit}"
            "分块方案 {scheme} 只适用于 n 不超过 {limit} 的棋盘"
        LedgerWithoutFolder
            "a ledger needs a folder"
            "台账需要一个文件夹"
    }

    /// The check that [`Error::SelfCheck`] failed.
    pub enum SelfCheck {
        EmptyRow
            "the solution that was found has a row without a queen"
            "找到的解中有一行没有皇后"
        BrokenConstraint
            "the solution that was found misses a given queen or uses a blocked square"
            "找到的解缺少给定的皇后，或占用了禁用格"
        AttackedQueen
            "the solution that was found has a queen under attack or on an excluded diagonal"
            "找到的解中有皇后受到攻击，或位于禁用的对角线上"
        SymmetrySum { sum: u128 }
            "the sum over the 8 symmetries is {sum}, not a multiple of 8"
            "8 种对称变换下的总和为 {sum}，不是 8 的倍数"
        FullCell
            "a table cell is full"
            "计数表的一个单元已溢出"
        BackendSum { backend: &'static str, found: u128, expected: u128 }
            "the {backend} back end sums a test tile to {found}, and not to {expected}; choose another with QUEENS_BACKEND"
            "{backend} 后端对测试样本的求和结果是 {found}，而不是 {expected}；请用 QUEENS_BACKEND 另选一个"
        DeviceSum { device: String }
            "{device} sums a sample tile otherwise than the processor; audit any parts that it has recorded"
            "{device} 对抽查样本的求和结果与处理器不同；请复核它已记录的各块"
        DeviceRoom { device: String }
            "{device} finds no room for a single head"
            "{device} 连一个部分摆法也放不下"
    }
}
