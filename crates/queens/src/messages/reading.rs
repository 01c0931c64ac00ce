//! Why input could not be read, and the reader's remarks.

use super::{Error, Language, SystemError, Worded};

kinds! {
    /// The cause of a [`ReadError`](crate::notation::ReadError), with its particulars.
    pub enum ReadErrorKind {
        /// The library refused what was read, as too large or for want of memory.
        Refused { error: Error } "{error}" "{error}"
        NoBoard
            "no board found: expected a list of columns such as 2 4 1 3, or a grid"
            "没有找到棋盘：应为列号序列（如 2 4 1 3）或棋盘图"
        Unreadable { reason: SystemError }
            "cannot read it: {reason}"
            "无法读取：{reason}"
        /// The caller's own reason not to read it.
        Unmarked { cause: String } "{cause}" "{cause}"
        Binary
            "this is binary data, or UTF-16 without a byte-order mark; save it as text or CSV, in UTF-8"
            "这是二进制数据，或没有字节顺序标记的 UTF-16；请另存为 UTF-8 编码的文本或 CSV"
        TooLong { megabytes: usize }
            "this line is too long to be a board: the limit is {megabytes} MB, or half a megabyte without a separator"
            "这一行太长，不像棋盘：上限为 {megabytes} MB，没有分隔符时为 0.5 MB"
        Idle
            "gave up after 1,000,000 lines without a board"
            "连续 100 万行没有棋盘，已放弃读取"
        NotUnderstood { text: String }
            "`{text}` could be a part of an answer, but is no board; write a list such as 2 4 1 3, or a grid"
            "`{text}` 可能是答案的一部分，但不是棋盘；请写成列号序列（如 2 4 1 3）或棋盘图"
        NotInFormat { text: String, format: &'static str }
            "`{text}` is not in the format {format}"
            "`{text}` 不符合 {format} 格式"
        NoAnswer { text: String }
            "`{text}` stands for an answer, but has no board"
            "`{text}` 应是一个答案，但其中没有棋盘"
        UnknownNumber { text: String }
            "`{text}` follows the last board, and its number is neither the total nor a measure such as a time"
            "`{text}` 位于最后一个棋盘之后，其中的数既不是正确的总数，也不是时间之类的统计"
        TotalWithoutSize
            "this is only a number, and nothing gives the size that it would be the total of"
            "这里只有一个数，但不知道它是多大棋盘的总数"
        TooManyTotals { limit: usize }
            "a file may state at most {limit} different totals"
            "一个文件最多只能给出 {limit} 个不同的总数"
        UnknownTotal { n: usize }
            "this total cannot be marked, as the count for n = {n} is not known"
            "无法评判这个总数：n = {n} 的解数尚属未知"

        TooLarge
            "this is no board size, or too large: a board has from 0 to 1000000000 rows"
            "这不是棋盘大小，或者太大：棋盘的行数应在 0 到 1000000000 之间"
        ColumnOffBoard { column: usize, n: usize }
            "column {column} is off the {n} × {n} board"
            "第 {column} 列超出了 {n} × {n} 棋盘"
        TooManyRows { rows: usize, n: usize }
            "{rows} rows are too many for the {n} × {n} board"
            "共 {rows} 行，超出了 {n} × {n} 棋盘"
        SquareOffBoard { row: u32, column: u32, n: usize, base: usize }
            "({row},{column}) is off the {n} × {n} board, which counts from {base} here"
            "({row},{column}) 超出了 {n} × {n} 棋盘（此处从 {base} 开始编号）"
        SquareTwice
            "it names one square twice"
            "同一格写了两次"
        OtherSize { n: usize, size: usize }
            "the board is {n} × {n}, not {size} × {size}"
            "棋盘是 {n} × {n}，而不是 {size} × {size}"
        OtherBase { own: usize, base: usize }
            "its columns count from {own}, but those of this file from {base}"
            "它的列号从 {own} 开始，而这个文件的列号从 {base} 开始"
        TwoReadings { long: usize, short: usize }
            "this is either a list of {long} columns, or a board of size {short} with its size or its rows written out"
            "这既可能是 {long} 个列号，也可能是写出了大小或行号的 {short} × {short} 棋盘"
        NotOneARow { count: usize }
            "these {count} pairs of numbers are not about one queen for each row of a board"
            "这 {count} 对数不像是棋盘上每行一个的皇后"

        RaggedRow { row: usize, width: usize, first: usize }
            "row {row} of this grid has {width} squares, but the first has {first}"
            "这个棋盘图的第 {row} 行有 {width} 格，而第一行有 {first} 格"
        NotSquare { rows: usize, width: usize }
            "this grid is not square: it has {rows} rows of {width} squares"
            "棋盘图不是正方形：有 {rows} 行，每行 {width} 格"
        UnknownSymbol { symbol: char }
            "`{symbol}` in this grid may be a queen, a blocked square or an empty one"
            "棋盘图中的 `{symbol}` 可能是皇后、禁用格或空格"
        MostlyStars
            "this grid is mostly `*`, which some write for a free square and some for a blocked one"
            "这个棋盘图大部分是 `*`，它既可能表示空格，也可能表示禁用格"

        AsksNothing
            "this list fills every row and is no solution, so it is probably meant otherwise; write squares as (row,column), under `n = …`"
            "这个列表填满了每一行却不是解，多半另有含义；格子请写成 (行,列)，并在上方写明 `n = …`"
        OtherSizeAsked { size: usize, asked: usize }
            "this gives the size {size}, but {asked} was asked for"
            "这里给出的大小是 {size}，但要求的是 {asked}"
        NoSize
            "the file does not give n"
            "文件没有给出 n"
        NotASize
            "expected a whole number, as the size of a board"
            "应为一个整数，即棋盘大小"
        SizeOrList { size: usize, digits: usize }
            "{size} is either a board size or a list of {digits} columns"
            "{size} 既可能是棋盘大小，也可能是 {digits} 个列号"
        ListOrSquare
            "this is either the start of a list, a square, or a size and a count; put `queens:` or `blocked:` above squares"
            "这可能是列号序列的开头、一个格子，也可能是棋盘大小和个数；请在坐标上方写明 `queens:` 或 `blocked:`"
        BadBase
            "the base must be 0 or 1"
            "起始编号必须是 0 或 1"
        WhichBase
            "these blocked squares may count from 0, as public data does, or from 1, and nothing shows which"
            "无法判断这些禁用格是从 0 开始编号（公开数据如此）还是从 1 开始"
        SecondProblem { first: u64 }
            "a problem is one board, but this one follows that of line {first}"
            "一个问题只能有一个棋盘，但第 {first} 行已经给出了一个"
        Unused { text: String }
            "`{text}` has no part in the problem; remove it, or make it a comment with //"
            "`{text}` 不是问题的一部分；请删除，或用 // 注释掉"
        UnknownName { name: String }
            "`{name}` is not known, and it may bear on the answer"
            "无法识别 `{name}`，而它可能影响答案"
        BadValue { name: String }
            "cannot use this value of `{name}`"
            "`{name}` 的值无法使用"
        NotPairs { name: String }
            "`{name}` must be a list of pairs, such as (1, 1) and (2, 1)"
            "`{name}` 必须是数对的列表，如 (1, 1) 和 (2, 1)"
        BaseInWords
            "this seems to say where rows and columns count from, which is not read from words"
            "这一行似乎在说明行列从几开始编号，但程序不会从文字中读取这一点"
        BlockedInAnswer
            "these are blocked squares, which belong to the problem and not to an answer"
            "这些是禁用格，属于题目而不属于答案"
        OtherLength { stated: i64, count: usize }
            "this says {stated} diagonals, but {count} are listed"
            "这里说有 {stated} 条对角线，但列出了 {count} 条"
        NoSuchDiagonal { number: i64, n: usize }
            "{number} is no diagonal of the {n} × {n} board, or its family is not 0 or 1"
            "{number} 不是 {n} × {n} 棋盘的对角线，或者其方向不是 0 或 1"
        NoDiagonals
            "only a CSPLib file has diagonals to choose from"
            "只有 CSPLib 文件才有可供选择的对角线"
        FewerDiagonals { count: usize }
            "it has only {count} excluded diagonals"
            "其中只有 {count} 条禁用的对角线"
        EndsInValue
            "the file ends inside a value"
            "文件在一个值的中间结束了"

        Json { cause: String }
            "this JSON is broken: {cause}"
            "JSON 格式有误{cause:.0}"
        Unclosed
            "this \" is never closed"
            "引号 \" 没有闭合"
        HeaderOrder
            "this header does not name the rows in order"
            "表头没有按顺序列出各行"
        ExtraFields { fields: usize, columns: usize }
            "this line has {fields} fields, but the header has {columns}"
            "这一行有 {fields} 项，而表头只有 {columns} 项"
        FenPiece { rank: String }
            "`{rank}` in this FEN holds more than queens"
            "FEN 中的 `{rank}` 含有皇后以外的棋子"
        FenWidth { rank: String, n: usize }
            "this FEN has {n} rows, but `{rank}` is not {n} squares wide"
            "这个 FEN 有 {n} 行，但 `{rank}` 不是 {n} 格"
        BadLiteral { text: String, variable: usize }
            "this model has `{text}` where variable {variable} should be"
            "模型中应为变量 {variable} 的位置上是 `{text}`"
        ModelOfOtherSize { variables: usize, n: usize }
            "a model of {variables} variables is none of the {n} × {n} board"
            "有 {variables} 个变量的模型不属于 {n} × {n} 棋盘"
        ModelOfNoSize { variables: usize }
            "this model of {variables} variables has one queen a row on no board"
            "这个模型有 {variables} 个变量，但在任何大小的棋盘上都不是每行一个皇后"

        SecondBoard
            "one board was expected, and this is a second"
            "应只有一个棋盘，而这是第二个"
        NotABoard
            "this value is no board: expected a list of columns, of (row, column) pairs or of strings, or a matrix of 0 and 1"
            "这个值不是棋盘：应为列号、(行, 列) 数对或字符串的列表，或由 0 和 1 组成的矩阵"
        NotASquare { symbol: char }
            "`{symbol}` in a row is neither Q nor ."
            "行中的 `{symbol}` 既不是 Q 也不是 ."
        RowLength { rows: usize, width: usize }
            "this grid has {rows} rows, but one of them has {width} squares"
            "这个棋盘图有 {rows} 行，但其中一行有 {width} 格"
        NoSuchColumn { column: i128, n: usize }
            "column {column} is off the {n} × {n} board, which counts from 0"
            "第 {column} 列超出了 {n} × {n} 棋盘（从 0 开始编号）"
        NoSuchSquare { row: i128, column: i128, n: usize }
            "({row},{column}) is off the {n} × {n} board, which counts from 0"
            "({row},{column}) 超出了 {n} × {n} 棋盘（从 0 开始编号）"
        CountsFromOne { n: usize }
            "column {n} is off the {n} × {n} board: these columns seem to count from 1, and must count from 0"
            "第 {n} 列超出了 {n} × {n} 棋盘：这些列号似乎从 1 开始，应从 0 开始"
        NoRows
            "this board is an empty list"
            "这个棋盘是空列表"
        SeveralInRow
            "a row with several queens cannot be given as a column"
            "一行中有多个皇后，无法用列号表示"
        NegativeTotal
            "a total cannot be negative"
            "总数不能是负数"
    }

    /// The kinds of [`Remark`](crate::notation::Remark).
    #[derive(Copy)]
    pub enum RemarkKind {
        ZeroIsEmpty
            "0 is read as an empty row"
            "0 被当作空行"
        StarIsQueen
            "* is read as a queen"
            "* 被当作皇后"
        StarIsBlocked
            "* is read as a blocked square"
            "* 被当作禁用格"
        OtherQueen
            "this grid has no Q, so its rarest symbol is read as the queen"
            "棋盘图中没有 Q，因此最少的那种符号被当作皇后"
        SmallestBoard
            "the board is taken to be the smallest that holds these squares"
            "棋盘按能容纳这些格子的最小尺寸计算"
        Title
            "this is read as a title, and not as a part of the problem"
            "这一行被当作标题，而不是问题的一部分"
        FirstRows
            "these are read as the columns of the first two rows; a square is written as (row, column)"
            "这两个数被当作前两行的列号；格子应写成 (行, 列)"
        FromOne
            "the columns of this list are counted from 1"
            "这个列表的列号按从 1 开始计算"
    }
}

/// What the caller of a reader could say, to settle an error or a remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The size of the board.
    Size,
    /// The size of the board, or else that totals were asked for.
    SizeOrTotal,
    /// The number of the first row and column.
    Base,
    /// What `*` stands for.
    Star,
    /// The symbols of the queen and of a blocked square.
    Symbols,
    /// The problem that the answers are to.
    Problem,
}

impl ReadErrorKind {
    /// The setting that could settle it.
    pub fn setting(&self) -> Option<Setting> {
        Some(match self {
            Self::ColumnOffBoard { .. } | Self::TwoReadings { .. } | Self::NoSize => Setting::Size,
            Self::SizeOrList { .. } | Self::ModelOfNoSize { .. } => Setting::Size,
            Self::SquareOffBoard { .. } | Self::NotOneARow { .. } => Setting::SizeOrTotal,
            Self::TotalWithoutSize => Setting::Size,
            Self::WhichBase | Self::BaseInWords => Setting::Base,
            Self::UnknownSymbol { .. } | Self::MostlyStars => Setting::Symbols,
            Self::BlockedInAnswer => Setting::Problem,
            _ => return None,
        })
    }

    /// Whether a board with this fault is a wrong answer, and not merely unread.
    pub(crate) fn is_wrong_answer(&self, is_size_known: bool) -> bool {
        match self {
            Self::ColumnOffBoard { .. } | Self::SquareOffBoard { .. } => is_size_known,
            Self::OtherSize { .. } | Self::OtherBase { .. } => true,
            Self::TooManyRows { .. } | Self::SquareTwice => true,
            _ => false,
        }
    }
}

impl RemarkKind {
    /// The setting that would make another choice.
    pub fn setting(self) -> Option<Setting> {
        match self {
            Self::ZeroIsEmpty | Self::FromOne => Some(Setting::Base),
            Self::StarIsQueen | Self::StarIsBlocked => Some(Setting::Star),
            Self::OtherQueen => Some(Setting::Symbols),
            Self::SmallestBoard => Some(Setting::Size),
            Self::Title | Self::FirstRows => None,
        }
    }
}

impl From<Error> for ReadErrorKind {
    fn from(error: Error) -> Self {
        Self::Refused { error }
    }
}

impl Worded for Error {
    fn worded(&self, language: Language) -> String {
        self.in_language(language)
    }
}

messages! {
    at_line(line, text)
        "line {line}: {text}"
        "第 {line} 行：{text}"
}
