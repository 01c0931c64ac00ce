//! Titles and verdicts: a name with its arguments, the English and the Chinese.

messages! {
    size_prompt()
        "Board size n: "
        "请输入棋盘大小 n："

    solution_title(number)
        "Solution {number}"
        "第 {number} 个解"
    total(count)
        "Total solutions: {count}"
        "共 {count} 个解"
    total_shown(count)
        "Solutions shown: {count}"
        "已显示 {count} 个解"
    no_solution_for_size(n)
        "no solution exists for n = {n}"
        "n = {n} 时无解"
    no_solution_for_problem()
        "no solution exists with these given queens and blocked squares"
        "在给定的皇后和禁用格下无解"
    givens_contradict()
        "no solution exists, as the given queens break the rules:"
        "无解，给定的皇后不合规则："

    attacking_pair()
        "1 attacking pair"
        "1 对皇后互相攻击"
    attacking_pairs(count)
        "{count} attacking pairs"
        "{count} 对皇后互相攻击"
    share_row(first, second)
        "queens {first} and {second} attack each other along a row"
        "皇后 {first} 与 {second} 在同一行，互相攻击"
    share_column(first, second)
        "queens {first} and {second} attack each other along a column"
        "皇后 {first} 与 {second} 在同一列，互相攻击"
    share_diagonal(first, second, slope)
        "queens {first} and {second} attack each other along a {slope} diagonal"
        "皇后 {first} 与 {second} 在同一条 {slope} 对角线上，互相攻击"
    empty_rows(rows)
        "empty rows: {rows}"
        "空行：{rows}"
    on_forbidden_square(queen)
        "queen {queen} stands on a blocked square"
        "皇后 {queen} 位于禁用格上"
    given_is_missing(queen)
        "the given queen {queen} is missing"
        "缺少给定的皇后 {queen}"
    and_more(count)
        "and {count} more"
        "另有 {count} 个"

    check_prompt()
        "Type or paste placements, then end the input (Ctrl-D; on Windows, Ctrl-Z and Enter):"
        "请输入或粘贴摆法，然后结束输入（Ctrl-D；Windows 上为 Ctrl-Z 加回车）："
    valid(line, n)
        "line {line}: valid, a solution for n = {n}"
        "第 {line} 行：正确，是 n = {n} 的一个解"
    valid_so_far(line, queens, n)
        "line {line}: valid so far, with {queens} of {n} queens"
        "第 {line} 行：目前正确，已放 {queens} 个皇后，共需 {n} 个"
    invalid(line)
        "line {line}: invalid"
        "第 {line} 行：错误"
    invalid_because(line, cause)
        "line {line}: invalid, {cause}"
        "第 {line} 行：错误，{cause}"
    repeats(first)
        "repeats line {first}"
        "与第 {first} 行重复"
    same_class(first)
        "is a rotation or a reflection of line {first}"
        "是第 {first} 行的旋转或翻转"
    boards_are_wrong(wrong, boards)
        "{wrong} of {boards} boards are wrong"
        "{boards} 个棋盘中有 {wrong} 个错误"
    boards_are_right(boards)
        "every board is a solution, {boards} in all"
        "{boards} 个棋盘都是解"
    boards_are_right_so_far(boards)
        "every board is valid so far, {boards} in all"
        "{boards} 个棋盘到目前为止都正确"
    total_is_right()
        "the total is right"
        "总数正确"
    rightly_none()
        "no board, as there is no solution"
        "本题无解，也没有给出棋盘"
    summary(placements, valid, distinct)
        "{valid} of {placements} placements are valid, {distinct} distinct"
        "共 {placements} 种摆法，{valid} 种正确，其中 {distinct} 种互不相同"
    missing(count, n)
        "missing solutions for n = {n}: {count}"
        "n = {n} 时缺少 {count} 个解"
    complete(count)
        "complete: every solution exactly once, {count} in all"
        "完整：全部 {count} 个解各出现一次"
    complete_classes(count)
        "complete: one board of each class, {count} in all"
        "完整：{count} 类解各出现一个"
    first_in_order(count)
        "the first solutions in order, {count} in all"
        "按字典序的前 {count} 个解，顺序正确"
    missing_heading()
        "missing:"
        "缺少："
    missing_classes(count, n)
        "missing classes for n = {n}: {count}"
        "n = {n} 时缺少 {count} 类解"
    nearly_all_missing(n)
        "nearly all solutions for n = {n} are missing: they are more than any file holds"
        "n = {n} 的解几乎全部缺失：它们多得任何文件都装不下"
    out_of_order(number, wanted, found)
        "solution {number} in order is {wanted}, but this is {found}"
        "按字典序第 {number} 个解应为 {wanted}，而这里是 {found}"
    wrong_number(n, wanted, found)
        "boards wanted for n = {n}: {wanted}, but found: {found}"
        "n = {n} 时应给出 {wanted} 个棋盘，实际给出 {found} 个"
    all_takes_hours()
        "marking needs the count of this problem, which takes more than an hour, or far longer"
        "评判需要数出这个问题的全部解，这要一小时以上，甚至久得多"
    labelled(verdict, label)
        "{verdict} ({label})"
        "{verdict}（{label}）"
    wrong_total(found, n, wanted)
        "this gives the total {found}, but the true total for n = {n} is {wanted}"
        "这里给出的总数是 {found}，但 n = {n} 时的正确总数是 {wanted}"
    no_total(n)
        "no total is stated for n = {n}"
        "没有给出 n = {n} 的总数"
    it_is(total)
        "it is {total}"
        "应为 {total}"
    no_board_though_solvable(n)
        "no board was found, but n = {n} has a solution"
        "没有找到棋盘，但 n = {n} 有解"
    not_the_class_size(found, wanted)
        "this answers n = {found}, but the class has n = {wanted}"
        "这是 n = {found} 的答案，而全班的是 n = {wanted}"
    more_faults(count)
        "faults not shown: {count}; --every-fault shows them"
        "另有 {count} 处错误未显示；可用 --every-fault 全部显示"
    lines_passed_over(count)
        "lines passed over as titles, comments or separators: {count}"
        "作为标题、注释或分隔线略过的行数：{count}"
    lines_unread(count)
        "lines that could not be read: {count}"
        "无法读取的行数：{count}"
    explain_advice()
        "--explain shows each"
        "可用 --explain 逐行查看"

    at_lines(first, last, text)
        "lines {first}-{last}: {text}"
        "第 {first}-{last} 行：{text}"
    taken_for_board(n)
        "a board of size {n}"
        "大小为 {n} 的棋盘"
    taken_for_misfit()
        "an answer that does not fit its board"
        "与棋盘不符的答案"
    taken_for_unread()
        "unread"
        "无法读取"
    taken_for_size(n)
        "the size {n}"
        "棋盘大小 {n}"
    taken_for_total(total)
        "the total {total}"
        "总数 {total}"
    taken_for_number(number)
        "the number {number}: a size, a total, or the number of a board"
        "数 {number}：棋盘大小、总数或棋盘的序号"
    taken_for_header()
        "a header or a setting"
        "表头或设置"
    taken_for_title()
        "a title"
        "标题"
    taken_for_comment()
        "a comment"
        "注释"
    taken_for_separator()
        "a separator"
        "分隔线"
    taken_for_blank()
        "blank, or brackets only"
        "空行或只有括号"

    file_passes()
        "valid"
        "正确"
    file_fails()
        "invalid"
        "错误"
    file_is_unread()
        "unread"
        "无法读取"
    file_row(name, verdict, boards)
        "{name}: {verdict}, boards: {boards}"
        "{name}：{verdict}，棋盘数：{boards}"
    with_sizes(row, sizes)
        "{row}, n = {sizes}"
        "{row}，n = {sizes}"
    class_summary(files, valid, invalid, unread, passed_over)
        "{valid} of {files} files are valid, {invalid} invalid, {unread} unread; lines passed over: {passed_over}"
        "共 {files} 个文件，{valid} 个正确，{invalid} 个错误，{unread} 个无法读取；略过的行数：{passed_over}"
    class_size_is(n)
        "the class has n = {n}, the size of most files"
        "全班的大小为 n = {n}，即多数文件的大小"
    no_answer_to_puzzle()
        "no answer has the name of this puzzle"
        "没有与这道题同名的答案"
    no_puzzle_for(folder)
        "no puzzle in {folder} has the name of this answer"
        "{folder} 中没有与这个答案同名的题目"
    two_puzzles(one, other)
        "{one} and {other} are two puzzles with one name"
        "{one} 和 {other} 是同名的两道题"
    no_files()
        "this folder holds no file"
        "这个文件夹中没有文件"
    left_out(name)
        "{name} is left out, as it is hidden"
        "{name} 是隐藏文件，已略过"
    too_many_files(limit)
        "the number of files is limited to {limit}"
        "文件的个数不能超过 {limit}"
    not_a_file()
        "this is no ordinary file"
        "这不是普通文件"
    explain_needs_text()
        "--explain needs --format text or json"
        "--explain 需要 --format text 或 json"
}
