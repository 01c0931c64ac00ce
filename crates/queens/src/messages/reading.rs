//! Why input could not be read, and the reader's remarks.

use super::{Error, Language, SystemError, Worded};

/// Makes each row a variant, with its English text as its documentation.
macro_rules! read_errors {
    ($($name:ident $({ $($field:ident: $type:ty),* })? $english:literal $chinese:literal)*) => {
        /// The cause of a [`ReadError`](crate::notation::ReadError), with its particulars.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum ReadErrorKind {
            /// The library refused what was read, as too large or for want of memory.
            Refused(Error),
            $(#[doc = concat!("\"", $english, "\"")]
            #[non_exhaustive]
            $name $({ $(#[doc = concat!("The `", stringify!($field), "` of the message.")] $field: $type),* })?,)*
        }

        impl ReadErrorKind {
            /// The cause, in words.
            pub fn in_language(&self, language: Language) -> String {
                match (self, language) {
                    (Self::Refused(error), _) => error.in_language(language),
                    (Self::Unreadable { reason }, Language::Chinese) => {
                        format!("无法读取：{}", reason.worded(language))
                    }
                    $((Self::$name $({ $($field),* })?, Language::English) => {
                        format!($english $($(, $field = $field)*)?)
                    }
                    #[allow(unreachable_patterns)]
                    (Self::$name $({ $($field),* })?, Language::Chinese) => {
                        format!($chinese $($(, $field = $field)*)?)
                    })*
                }
            }
        }
    };
}

impl From<Error> for ReadErrorKind {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

read_errors! {
    NoBoard
        "no board found: expected a list of columns such as 2 4 1 3, or a grid"
        "没有找到棋盘：应为列号序列（如 2 4 1 3）或棋盘图"
    Unreadable { reason: SystemError }
        "cannot read it: {reason}"
        "无法读取：{reason}"
    Binary
        "this is binary data, not text; save a spreadsheet as CSV"
        "这是二进制数据，不是文本；电子表格请另存为 CSV"
    TooLong { megabytes: usize }
        "this line is too long to be a board: the limit is {megabytes} MB, or half a megabyte without a separator"
        "这一行太长，不像棋盘：上限为 {megabytes} MB，没有分隔符时为 0.5 MB"
    TooDeep { limit: usize }
        "brackets are nested more than {limit} deep"
        "括号嵌套超过 {limit} 层"
    Idle
        "gave up after 1,000,000 lines without a board"
        "连续 100 万行没有棋盘，已放弃读取"
    Unclosed { bracket: String }
        "this {bracket} is never closed"
        "{bracket} 没有闭合"
    NotUnderstood { text: String }
        "`{text}` is neither a board nor a title"
        "`{text}` 既不是棋盘，也不是标题"
    NotInFormat { text: String, format: &'static str }
        "`{text}` is not in the format {format}"
        "`{text}` 不符合 {format} 格式"

    NotACell { text: String }
        "`{text}` is neither a column number nor a symbol of a grid"
        "`{text}` 既不是列号，也不是棋盘图中的符号"
    Mixed
        "this line mixes column numbers with the symbols of a grid"
        "这一行混用了列号和棋盘图的符号"
    TooLarge { text: String }
        "`{text}` is too large: a board has at most 1000000000 columns"
        "`{text}` 太大：棋盘最多有 1000000000 列"
    RunTooLong { text: String }
        "`{text}` is too large, and only up to n = 9 may a list leave out its separators"
        "`{text}` 太大；只有 n 不超过 9 时，列号之间才可以不加分隔符"
    NegativeColumn { text: String }
        "column `{text}` is off the board"
        "列号 `{text}` 超出棋盘"
    ColumnOffBoard { column: usize, n: usize }
        "column {column} is off the {n} × {n} board"
        "第 {column} 列超出了 {n} × {n} 棋盘"
    ShortList { column: usize, n: usize, size: usize }
        "column {column} is off the {n} × {n} board that {n} entries make, and the others have {size}"
        "只有 {n} 个列号（其他答案有 {size} 个），第 {column} 列超出了 {n} × {n} 棋盘"
    TooManyRows { rows: usize, n: usize }
        "{rows} rows are too many for the {n} × {n} board"
        "共 {rows} 行，超出了 {n} × {n} 棋盘"
    SquareOffBoard { row: i64, column: i64, n: usize, list: &'static str, base: usize }
        "[{row}, {column}] is off the {n} × {n} board: {list} counts from {base}"
        "[{row}, {column}] 超出了 {n} × {n} 棋盘（此处从 {base} 开始编号）{list:.0}"
    SquareTwice
        "it names one square twice"
        "同一格写了两次"
    NoAnswer { label: String }
        "no answer was found for `{label}`"
        "没有找到 `{label}` 的答案"

    RaggedRow { width: usize, above: usize }
        "this row has {width} squares, but the one above has {above}"
        "这一行有 {width} 格，而上一行有 {above} 格"
    NotSquare { rows: usize, width: usize }
        "this grid is not square: it has {rows} rows of {width} squares"
        "棋盘图不是正方形：有 {rows} 行，每行 {width} 格"
    TrailingSeparators { n: usize, width: usize }
        "this is either a {n} × {n} board with trailing separators, or the first {n} rows of a {width} × {width} board"
        "这可能是行尾多了分隔符的 {n} × {n} 棋盘，也可能是 {width} × {width} 棋盘的前 {n} 行"

    OtherSizeStated { size: usize, n: usize }
        "this gives the size {size}, but the board is {n} × {n}"
        "给出的大小是 {size}，但棋盘是 {n} × {n}"
    OtherSize { n: usize, size: usize }
        "this board is {n} × {n}, not {size} × {size}"
        "棋盘是 {n} × {n}，而不是 {size} × {size}"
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
    SizeAndCount
        "this is either the square of a queen, or a size and a number of holes; put `queens:` or `blocked:` above the squares"
        "这既可能是皇后的位置，也可能是棋盘大小和禁用格的个数；请在坐标上方写明 `queens:` 或 `blocked:`"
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
    LateKey { name: String }
        "`{name}` must come before so many boards"
        "棋盘很多时，`{name}` 必须写在它们前面"
    LateBase
        "the base must be stated above the squares that it numbers"
        "编号从几开始，必须写在这些格子的前面"
    BlockedInAnswer
        "these are blocked squares, which belong to the problem and not to an answer"
        "这些是禁用格，属于题目而不属于答案"
    OnOwnBlock
        "a queen stands on a square that this same input forbids"
        "有皇后位于这份输入自己给出的禁用格上"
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
        "JSON 格式有误（{cause}）"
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
}

impl Language {
    #[doc(hidden)]
    pub fn no_board(self) -> String {
        ReadErrorKind::NoBoard.in_language(self)
    }
}

messages! {
    at_line(line, text)
        "line {line}: {text}"
        "第 {line} 行：{text}"
    zero_is_empty()
        "0 is read as an empty row"
        "0 被当作空行"
    star_is_queen()
        "* is read as a queen"
        "* 被当作皇后"
    star_is_blocked()
        "* is read as a blocked square"
        "* 被当作禁用格"
    star_is_empty()
        "* is read as an empty square"
        "* 被当作空格"
    only_blocked()
        "x and # are read as blocked squares; a queen is Q, o or 1"
        "x 和 # 被当作禁用格；皇后用 Q、o 或 1 表示"
    smallest_board()
        "the board is taken to be the smallest that holds these squares"
        "棋盘按能容纳这些格子的最小尺寸计算"
    column_numbers()
        "this is read as the column numbers of the grid below"
        "这一行被当作下方棋盘图的列号"
    lone_number()
        "this number is read as a title or a total, not as a placement"
        "这个数被当作标题或总数，而不是摆法"
    commented_out()
        "this is read as a comment, not as a placement"
        "这一行被当作注释，而不是摆法"
    other_queen()
        "this grid has no Q, so its rarer symbol is read as the queen"
        "棋盘图中没有 Q，因此较少的那种符号被当作皇后"
    leading_index()
        "the first number is read as a part of the label"
        "第一个数被当作标签的一部分"
    only_first_board(line)
        "only the first board is shown; another starts on line {line}"
        "只显示第一个棋盘；第 {line} 行还有一个"
    judged_at_own_size()
        "this answer has another size than the one above, and is judged at its own"
        "这个答案与上一个大小不同，按它自己的大小评判"
    first_two_rows()
        "these are read as the columns of the first two rows; a square is written as (row, column)"
        "这两个数被当作前两行的列号；格子应写成 (行, 列)"
    numbered_from_one()
        "the columns of this list are counted from 1"
        "这个列表的列号按从 1 开始计算"
    unused_title()
        "this is read as a title, and not as a part of the problem"
        "这一行被当作标题，而不是问题的一部分"
}
