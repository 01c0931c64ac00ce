//! The findings of a diagnosis: what was seen, and its likely cause.

messages! {
    seen_one_direction(boards, slope)
        "in all {boards} wrong boards, every attack lies on a {slope} diagonal"
        "{boards} 个错误棋盘中，互相攻击的皇后全都位于 {slope} 方向的对角线上"
    cause_one_direction()
        "Likely cause: only one of the two diagonals is tested, as when abs() is missing."
        "可能的原因：只检查了两条对角线中的一条，比如漏写了 abs()。"
    seen_distant_rows(boards, distance)
        "in all {boards} wrong boards, queens that attack each other are at least {distance} rows apart"
        "{boards} 个错误棋盘中，互相攻击的皇后至少相隔 {distance} 行"
    cause_distant_rows()
        "Likely cause: a new queen is compared only with the last rows, and not with all the rows above."
        "可能的原因：新皇后只与最近的几行比较，而没有与上面所有的行比较。"
    seen_one_row(boards, row)
        "in all {boards} wrong boards, every attack involves the queen of row {row}"
        "{boards} 个错误棋盘中，每处攻击都涉及第 {row} 行的皇后"
    seen_one_column(boards, column)
        "in all {boards} wrong boards, every attack involves the queen of column {column}"
        "{boards} 个错误棋盘中，每处攻击都涉及第 {column} 列的皇后"
    cause_one_line()
        "Likely cause: the loop that compares queens starts or ends one off."
        "可能的原因：比较皇后的循环，起点或终点差了 1。"
    seen_shared_columns(boards)
        "in all {boards} wrong boards, every attack lies along a column"
        "{boards} 个错误棋盘中，互相攻击的皇后全都在同一列"
    cause_shared_columns()
        "Likely cause: the diagonals are tested, but not the column."
        "可能的原因：检查了对角线，却没有检查列。"
    seen_shared_rows(boards)
        "in all {boards} wrong boards, every attack lies along a row"
        "{boards} 个错误棋盘中，互相攻击的皇后全都在同一行"
    cause_shared_rows()
        "Likely cause: the diagonals are tested, but not the row."
        "可能的原因：检查了对角线，却没有检查行。"
    seen_no_diagonals()
        "every order of the columns is listed"
        "列号的每一种排列都被列了出来"
    cause_no_diagonals()
        "Likely cause: the diagonals are never tested, or their test is never true."
        "可能的原因：没有检查对角线，或者对角线的判断条件永远不成立。"
    seen_empty_row(boards, row)
        "all {boards} wrong boards have no queen in row {row}, and no other fault"
        "{boards} 个错误棋盘都只是第 {row} 行没有皇后"
    cause_empty_row()
        "Likely cause: the search starts or stops one row off, or prints before it places the last queen."
        "可能的原因：搜索的起始行或终止行差了 1，或者在放下最后一个皇后之前就输出了。"
    seen_extra_queens(boards)
        "all {boards} wrong boards have more queens than rows"
        "{boards} 个错误棋盘上的皇后都比行数多"
    cause_extra_queens()
        "Likely cause: a queen is not taken off the board when the search backtracks."
        "可能的原因：回溯时没有把皇后从棋盘上拿走。"
    seen_missing_square(boards, square)
        "the {boards} missing solutions are exactly those with a queen on {square}"
        "缺少的 {boards} 个解，恰好是在 {square} 有皇后的那些解"
    seen_missing_squares(boards, first, last)
        "the {boards} missing solutions are exactly those with a queen on the squares from {first} to {last}"
        "缺少的 {boards} 个解，恰好是在 {first} 到 {last} 这些格子上有皇后的解"
    cause_missing_square()
        "Likely cause: the bound of a loop keeps the search from trying there."
        "可能的原因：某个循环的边界写错了，搜索从未尝试这里。"
    seen_repeats(boards)
        "the same boards come again and again (repeats: {boards})"
        "同样的棋盘反复出现（重复 {boards} 次）"
    cause_repeats()
        "Likely cause: one list is stored for every solution, and not a copy of it; or a solution is printed inside a loop."
        "可能的原因：每个解保存的都是同一个列表，而不是它的副本；或者输出语句写在了循环里面。"
    seen_stops_early(given, missing)
        "the list is right as far as it goes, but stops short (given: {given}, missing: {missing})"
        "已列出的解都正确，但列表提前结束了（给出 {given} 个，缺少 {missing} 个）"
    cause_stops_early()
        "Likely cause: the search returns after a find, or the buffer for solutions is too small."
        "可能的原因：找到解之后就直接返回了，或者存放解的数组太小。"
    seen_wrong_total(found, wanted)
        "no board is wrong, but the total is {found} for {wanted}"
        "没有错误的棋盘，但总数是 {found}，应为 {wanted}"
    cause_total_twice()
        "Likely cause: the count is doubled for symmetry though every solution was found, or the counter is not reset between two runs."
        "可能的原因：已经搜索了全部的解，却又因对称而乘了 2；或者两次搜索之间没有把计数器清零。"
    cause_total_half()
        "Likely cause: only half of the first row is counted, and its mirror images are not added."
        "可能的原因：只统计了第一行的一半，而没有加上镜像的解。"
    cause_total_one_off()
        "Likely cause: the counter starts at the wrong number, or is printed a step too early or too late."
        "可能的原因：计数器的初值不对，或者输出得早了或晚了一步。"
    cause_total_of_classes()
        "Likely cause: rotations and reflections of a solution are counted as one."
        "可能的原因：把旋转或翻转后相同的解算作了一个。"
    seen_wrong_size(found, wanted)
        "every board is {found} × {found}, and {wanted} × {wanted} was asked for"
        "棋盘全是 {found} × {found}，而要求的是 {wanted} × {wanted}"
    cause_wrong_size()
        "Likely cause: n is fixed in the program, or is not read from where it is given."
        "可能的原因：程序里的 n 是写死的，或者没有从给出它的地方读取。"
    diagnosis(seen)
        "diagnosis: {seen}"
        "诊断：{seen}"
    for_example(board)
        "for example: {board}"
        "例如：{board}"
    for_example_at(line, board)
        "for example line {line}: {board}"
        "例如第 {line} 行：{board}"
}
