//! What the Python module says, where the command's words would not fit.

messages! {
    wrong_type(name, expected, found)
        "'{name}' must be {expected}, not {found}"
        "'{name}' 的类型应为 {expected}，而不是 {found}"
    unusable_type(found)
        "an answer is made of integers, strings and sequences of them, and this holds a {found}"
        "答案应由整数、字符串及其序列组成，而这里含有 {found}"
    nested_too_deeply()
        "this answer has more lists within lists than any board"
        "这个答案的列表嵌套层数太多，不是棋盘"
    no_sizes()
        "there is no size to test"
        "没有可测试的大小"
    language_names()
        "expected en or zh"
        "应为 en 或 zh"
    no_such_row(row, n)
        "a board of size {n} has no row {row}"
        "大小为 {n} 的棋盘没有第 {row} 行"
    function_raised(exception)
        "the function raised {exception}"
        "函数抛出了 {exception}"
    function_timed_out(seconds)
        "the function timed out after {seconds} s; timeout= gives it longer"
        "函数运行超过 {seconds} 秒；可用 timeout= 放宽时限"
}
