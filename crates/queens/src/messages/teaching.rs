//! The text of ranges, estimates, pictures and puzzles.

messages! {
    too_many_names(megabytes)
        "a list of names is limited to {megabytes} MB"
        "名单不能超过 {megabytes} MB"
    no_names()
        "it has no name; write one name to a line"
        "其中没有姓名；请每行写一个"
    no_file_name(name)
        "`{name}` cannot be the name of a file; write one name to a line, without / \\ : * ? \" < > | or a tab, and with no dot in front"
        "`{name}` 不能用作文件名；请每行写一个姓名，不要含 / \\ : * ? \" < > | 或制表符，也不要以点开头"
    name_twice(name, first)
        "`{name}` is also on line {first}; add something that tells the two apart"
        "`{name}` 在第 {first} 行已经出现过；请加以区分"
    puzzle_exists(path)
        "{path} exists already, and is never overwritten"
        "{path} 已经存在，不会被覆盖"
    puzzles_share_solutions(n, solutions)
        "n = {n} has only {solutions} solutions, so some of these puzzles have the same one"
        "n = {n} 只有 {solutions} 个解，因此有些题目的答案相同"
    not_with_range(option)
        "{option} needs one size, and not a range"
        "{option} 只能用于一种棋盘大小，不能用于范围"

    constrained_count()
        "Q(this board)"
        "Q(此棋盘)"
    exact_count(subject, count, span)
        "{subject} = {count} exactly, counted in {span} of core time"
        "{subject} = {count}，为精确值，计数的单核用时为 {span}"
    estimated_count(subject, count)
        "{subject} is about {count}"
        "{subject} 约为 {count}"
    interval(low, high, samples)
        "95% interval: {low} to {high}, from {samples} samples"
        "95% 置信区间：{low} 至 {high}，来自 {samples} 个样本"
    core_time(span)
        "projected core time of the exact count: {span}"
        "精确计数的预计单核用时：{span}"
    wall_time_on_one_core(span)
        "projected wall time here, on 1 core: {span}"
        "在本机 1 个核上的预计用时：{span}"
    wall_time(cores, span)
        "projected wall time here, on {cores} cores: {span}"
        "在本机 {cores} 个核上的预计用时：{span}"
    no_interval(n)
        "the samples cannot support an interval for n = {n}; more --seconds or --samples may help, and `queens solve` says whether there is any solution"
        "n = {n} 的样本不足以给出置信区间；可增加 --seconds 或 --samples，或用 `queens solve` 判断是否有解"
    heading_estimate()
        "estimate"
        "估计值"
    heading_low()
        "95% low"
        "95% 下限"
    heading_high()
        "95% high"
        "95% 上限"
    race_refused()
        "refused"
        "超出上限"
    race_skipped()
        "skipped"
        "已跳过"

    tree_rejected()
        "rejected"
        "排除"
    rejected_needs_tree()
        "--rejected needs --format svg or dot; a trace in text already has every rejection"
        "--rejected 需要 --format svg 或 dot；文字形式的过程已列出每次排除"
    attacked_needs_picture()
        "--attacked needs --format board or svg"
        "--attacked 需要 --format board 或 svg"
    sheet_too_large(most, n, option)
        "more than {most} boards of n = {n} make a sheet taller than the 32,767 pixels that viewers can open; use {option} {most} or less"
        "n = {n} 的棋盘超过 {most} 个时，图片会高于看图软件能打开的 32,767 像素；请用 {option} {most} 或更小的数"
    too_large_to_draw(megabytes)
        "the input of draw is limited to {megabytes} MB"
        "draw 的输入不能超过 {megabytes} MB"
    format_has_no_blocks(format)
        "{format} cannot hold blocked squares; use --format board or svg"
        "{format} 格式无法表示禁用格；请用 --format board 或 svg"
    format_has_one_queen_a_row(format, number)
        "{format} holds one queen a row, and board {number} has more; use --format board, fen or svg"
        "{format} 格式每行只能有一个皇后，而第 {number} 个棋盘不止一个；请用 --format board、fen 或 svg"
    format_has_one_size(format, first, other)
        "{format} holds boards of one size, and these have n = {first} and {other}; use --format jsonl or columns"
        "{format} 格式只能容纳一种大小的棋盘，而这里有 n = {first} 和 {other}；请用 --format jsonl 或 columns"
    queen_hides_block(number)
        "on board {number} a queen stands on a blocked square, which a grid cannot show"
        "第 {number} 个棋盘上有皇后位于禁用格上，文字棋盘图无法表示这一点"
    squares_hide_size(number, n)
        "the squares of board {number} do not show that n = {n}; give the size to whatever reads them, or use --format fen"
        "从第 {number} 个棋盘的格子名称看不出 n = {n}；读入时请指明棋盘大小，或改用 --format fen"
    titles_not_drawn(count, line)
        "lines passed over as titles: {count}, from line {line}; `queens check --explain` shows each"
        "作为标题略过的行数：{count}，始于第 {line} 行；可用 `queens check --explain` 逐行查看"

    too_few_puzzles(n, count)
        "the number of different puzzles for n = {n} is only {count}; lower --count"
        "n = {n} 时不同的题目只有 {count} 道；请减小 --count"
}
