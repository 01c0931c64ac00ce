//! The command's own errors, advice and remarks.

messages! {
    interrupted()
        "interrupted"
        "已中断"
    in_file(name, text)
        "{name}: {text}"
        "{name}：{text}"
    with_advice(text, advice)
        "{text}; {advice}"
        "{text}；{advice}"
    cannot_read(name, reason)
        "cannot read {name}: {reason}"
        "无法读取 {name}：{reason}"
    cannot_write(name, reason)
        "cannot write {name}: {reason}"
        "无法写入 {name}：{reason}"
    cannot_write_output(reason)
        "cannot write the output: {reason}"
        "无法写出结果：{reason}"
    result_is_kept(name, reason, draft)
        "cannot write {name}: {reason}; the result is kept in {draft}"
        "无法写入 {name}：{reason}；结果保留在 {draft}"
    unwritten_count(n, count)
        "the count for n = {n} is {count}"
        "n = {n} 的计数结果是 {count}"
    no_such_backend(variable, name, names)
        "{variable} is {name}, but this processor runs only: {names}"
        "{variable} 的值是 {name}，但这个处理器只支持：{names}"
    progress_with_end(percent, method, spent, left)
        "{percent}% {method}, {spent}, about {left} left"
        "{percent}% {method}，已用 {spent}，约剩 {left}"
    progress_without_end(method, spent, nodes)
        "{method}, {spent}, {nodes} nodes"
        "{method}，已用 {spent}，{nodes} 个结点"
    cannot_watch_signals(reason)
        "cannot watch for signals: {reason}"
        "无法监听信号：{reason}"
    fewer_threads(threads)
        "the memory cap (ulimit -v) lowers the threads to {threads}"
        "受内存上限（ulimit -v）限制，线程数降为 {threads}"

    invalid_value(value, option, cause)
        "invalid value '{value}' for '{option}': {cause}"
        "'{option}' 的值 '{value}' 无效：{cause}"
    possible_values(values)
        "possible values: {values}"
        "可用的值：{values}"
    missing_value(option)
        "a value is required for '{option}'"
        "'{option}' 需要一个值"
    unknown_argument(word)
        "unexpected argument '{word}'"
        "无法识别参数 '{word}'"
    unknown_command(word)
        "unrecognized command '{word}'"
        "无法识别命令 '{word}'"
    conflicting_arguments(one, other)
        "'{one}' cannot be used with '{other}'"
        "'{one}' 不能与 '{other}' 同时使用"
    missing_arguments(names)
        "these arguments are required: {names}"
        "缺少必需的参数：{names}"
    bad_usage()
        "the arguments do not fit the command"
        "参数不符合命令的用法"
    did_you_mean(word)
        "a similar one exists: '{word}'"
        "是否想输入 '{word}'？"
    tip(text)
        "tip: {text}"
        "提示：{text}"
    see_help()
        "For more information, try '--help'."
        "详情请见 '--help'。"
    size_is_an_option()
        "the size is given as in `--size 8`"
        "棋盘大小的写法是 `--size 8`"
    size_is_bare()
        "the size is a bare number, as in `queens count 8`"
        "棋盘大小直接写数字，如 `queens count 8`"
    pipe_advice()
        "a board comes from a file or a pipe, as in `echo 2 4 1 3 | queens check`"
        "棋盘应来自文件或管道，如 `echo 2 4 1 3 | queens check`"
    idle_option(option)
        "{option} has no effect on this command"
        "{option} 对这个命令不起作用"
    idle_seed(algorithm)
        "--seed has no effect on {algorithm}, which makes no random choice"
        "{algorithm} 不做随机选择，--seed 对它不起作用"

    no_size()
        "no board size: give N or --board, or a number on stdin"
        "没有棋盘大小：请给出 N 或 --board，或从标准输入给出一个数"
    bad_size(cause)
        "bad board size on stdin: {cause}; to read a board from stdin, use --board -"
        "标准输入中的棋盘大小有误：{cause}；要从标准输入读取棋盘，请用 --board -"
    option_off_board(option, row, column, n, base)
        "{option} {row},{column} is off the {n} × {n} board, whose rows and columns are numbered from {base} (see --base)"
        "{option} {row},{column} 超出了 {n} × {n} 棋盘，其行列从 {base} 开始编号（见 --base）"
    size_option_advice()
        "--size N sets the size"
        "可用 --size N 指定大小"
    size_argument_advice()
        "giving N sets the size"
        "可给出 N 来指定大小"
    total_advice()
        "--total marks a table of sizes and totals"
        "若是大小与总数的对照表，请用 --total"
    base_advice()
        "--base 0 or --base 1 decides"
        "请用 --base 0 或 --base 1 指定"
    star_advice()
        "--star queen|blocked|empty decides"
        "可用 --star queen|blocked|empty 指定"
    queen_advice()
        "--queen SYMBOL and --blocked SYMBOL decide"
        "可用 --queen SYMBOL 和 --blocked SYMBOL 指定"
    board_advice()
        "give them with --board"
        "请用 --board 给出"
    stdin_twice()
        "stdin cannot give both --board and the placements"
        "标准输入不能同时提供 --board 和摆法"
    one_problem_only(option)
        "{option} takes one problem, and the input has several"
        "{option} 只能用于一个问题，而输入中有多个"

    unique_needs_empty_board()
        "--unique needs an empty board: given queens and blocked squares break its symmetry"
        "--unique 需要空棋盘：给定的皇后和禁用格破坏了对称性"
    random_needs_local_search()
        "of the algorithms, only min-conflicts takes --random"
        "各算法中只有 min-conflicts 可以使用 --random"
    seed_needs_random()
        "--seed needs --random or --algorithm min-conflicts"
        "--seed 需要与 --random 或 --algorithm min-conflicts 同时使用"
    numbered_needs_grid()
        "--numbered needs --format board, stars or matrix"
        "--numbered 需要 --format board、stars 或 matrix"
    format_ignores_name(written, meant)
        "the format is {written}, whatever the file's name; add --format {meant}"
        "输出格式是 {written}，与文件名无关；请加上 --format {meant}"
    search_is_long()
        "this search may take more than an hour; with neither --first nor --algorithm it is instant"
        "这次搜索可能耗时一小时以上；不用 --first 和 --algorithm 则立即完成"
    algorithm_is_long()
        "this will take more than an hour; without --algorithm it is far faster"
        "这将耗时一小时以上；不用 --algorithm 会快得多"
    count_is_long(span)
        "the whole count will take more than an hour here: about {span}, as a rough projection"
        "在本机完成整个计数将耗时一小时以上：粗略估计约 {span}"
    ledger_advice()
        "--ledger DIR lets it resume"
        "用 --ledger DIR 可以中断后继续"
    counted_in(span)
        "counted in {span}"
        "计数用时 {span}"
    matches_published()
        "this matches the published count"
        "与已发表的数目一致"
    differs_from_settled(counted, n, published)
        "counted {counted}, but the published count for n = {n} is {published}: this is a bug or faulty hardware"
        "计数结果为 {counted}，但 n = {n} 已发表的数目是 {published}：这是程序错误或硬件故障"
    differs_from_report(counted, n, published)
        "warning: counted {counted}, but the published count for n = {n} is {published}; one of the two is wrong"
        "警告：计数结果为 {counted}，但 n = {n} 已发表的数目是 {published}；两者必有一个是错的"
    fails_modulo_8(counted, n, half)
        "counted {counted}, but for n = {n} the total must equal the {half} solutions that a half turn fixes, modulo 8: this is a bug or faulty hardware"
        "计数结果为 {counted}，但 n = {n} 的总数必须与旋转 180° 后不变的解数 {half} 模 8 同余：这是程序错误或硬件故障"
    skip_leaves_nothing(found)
        "--skip leaves nothing: the list ends at number {found}"
        "--skip 之后没有剩余的解：总共只有 {found} 个"
    list_is_long()
        "the whole list would take more than an hour, or far longer; --limit K ends it early"
        "列出全部的解需要一小时以上，甚至久得多；可用 --limit K 提前结束"
    trace_is_long()
        "this trace may take more than an hour, or far longer; --limit K ends it early"
        "这次跟踪可能需要一小时以上，甚至久得多；可用 --limit K 提前结束"
    no_tree(algorithm)
        "{algorithm} has no search tree to draw; use --format text or jsonl"
        "{algorithm} 没有可画的搜索树；请用 --format text 或 jsonl"
    tree_too_large(limit)
        "the tree is too large to draw, with more than {limit} nodes; draw a part of it with --first or --limit K"
        "搜索树超过 {limit} 个结点，太大而无法绘制；可用 --first 或 --limit K 只画一部分"
    local_search_needs_first()
        "min-conflicts finds one solution, so it needs --first"
        "min-conflicts 只找一个解，因此需要 --first"
    explorer_is_running()
        "the explorer is running; press Ctrl-C to stop it"
        "演示页面已启动；按 Ctrl-C 停止"
    no_browser()
        "no browser could be started; open the address above yourself"
        "无法启动浏览器；请自行打开上面的地址"
    explorer_stopped(reason)
        "the explorer stopped: {reason}"
        "演示页面已停止：{reason}"
    cannot_listen(port, reason)
        "cannot listen on port {port}: {reason}"
        "无法监听端口 {port}：{reason}"
    port_is_replaced(port)
        "port {port} is in use, so the explorer takes a free one"
        "端口 {port} 已被占用，演示页面改用一个空闲端口"
    port_is_in_use(port)
        "port {port} is in use; choose another, or --port 0 for any free one"
        "端口 {port} 已被占用；请换一个，或用 --port 0 任选空闲端口"
}
