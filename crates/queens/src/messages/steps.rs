//! The text of `trace` and `compare`.

messages! {
    step_place(square)
        "place a queen at {square}"
        "在 {square} 放置皇后"
    step_same_column(square, queen)
        "reject {square}: same column as the queen at {queen}"
        "排除 {square}：与 {queen} 的皇后同列"
    step_same_diagonal(square, queen)
        "reject {square}: same diagonal as the queen at {queen}"
        "排除 {square}：与 {queen} 的皇后在同一条对角线上"
    step_blocked(square)
        "reject {square}: the square is blocked"
        "排除 {square}：这是禁用格"
    step_reject_board(queen, attacker)
        "reject the board: the queens at {attacker} and {queen} attack each other"
        "排除整个棋盘：{attacker} 与 {queen} 的皇后互相攻击"
    step_backtrack(square)
        "backtrack: take back the queen at {square}"
        "回溯：撤回 {square} 的皇后"
    step_solution(number, columns)
        "solution {number}: {columns}"
        "第 {number} 个解：{columns}"
    step_masks(row, columns, falling, rising, free)
        "row {row}: columns {columns}, falling {falling}, rising {rising}, free {free}"
        "第 {row} 行：列 {columns}，右下对角线 {falling}，左下对角线 {rising}，可放 {free}"
    step_choose(row, candidates)
        "choose row {row}, which has the fewest safe squares: {candidates}"
        "选择第 {row} 行，它的安全格最少：{candidates} 个"
    step_move(from, square, conflicts)
        "move the queen at {from} to {square}; attackers there: {conflicts}"
        "把 {from} 的皇后移到 {square}，该格冲突数：{conflicts}"
    step_stay(square, conflicts)
        "leave the queen at {square}, as no square is better; attackers there: {conflicts}"
        "{square} 的皇后没有更好的位置，原地不动，冲突数：{conflicts}"
    step_restart()
        "no progress: start again"
        "没有进展：重新开始"
    trace_without_solution()
        "the search is over, and there is no solution"
        "搜索结束，无解"
    tree_title(algorithm, n)
        "Search tree: {algorithm}, n = {n}"
        "搜索树：{algorithm}，n = {n}"
    tree_row()
        "row"
        "行"
    tree_solution()
        "solution"
        "解"
    tree_dead_end()
        "dead end"
        "死路"
    heading_algorithm()
        "algorithm"
        "算法"
    heading_solutions()
        "solutions"
        "解数"
    heading_nodes()
        "nodes"
        "节点数"
    heading_conflict_tests()
        "conflict tests"
        "冲突检测次数"
    heading_seconds()
        "seconds"
        "秒"
    race_unfinished()
        "unfinished"
        "未完成"
}
