//! The explorer's refusals and advice.

messages! {
    too_slow_for_page()
        "this takes too long for the page; the queens command has no time limit"
        "这在页面中耗时太久；queens 命令没有时间限制"
    too_large_for(what, most, n)
        "{what} takes n from 0 to {most}, and this is {n}"
        "{what}的 n 只能是 0 到 {most}，而这里是 {n}"
    play_view() "Play" "“动手”"
    solutions_view() "Solutions" "“全部解”"
    compare_view() "Compare" "“比较”"
    window_limit(most)
        "a window holds from 1 to {most} steps"
        "一次只能取 1 到 {most} 步"
    last_step_is(last)
        "the last step is {last}"
        "最后一步是第 {last} 步"
    nothing_to_draw()
        "there is no board to draw"
        "没有可画的棋盘"
    options_advice()
        "this can be set under “How to read it”"
        "可在“读取方式”中指定"
    task_advice()
        "set n under “What was the task?”"
        "请在“题目要求是什么？”中填写 n"
    puzzle_advice()
        "load the problem in Play, and take it from there"
        "请在“动手”中载入题目，再从那里取用"
    load_size_advice()
        "put a line such as n = 8 above it"
        "请在上方加一行，如 n = 8"
    load_base_advice()
        "give the board as a grid, or as JSON with \"base\": 0 or \"base\": 1"
        "请改用棋盘图，或在 JSON 中写明 \"base\": 0 或 \"base\": 1"
    load_symbols_advice()
        "write Q for a queen, # for a blocked square and . for an empty one"
        "请用 Q 表示皇后，# 表示禁用格，. 表示空格"

    nothing_at_address()
        "there is nothing at this address"
        "这个地址没有内容"
    wrong_method()
        "wrong method for this address"
        "这个地址不接受这种请求方法"
    foreign_header(name)
        "the explorer answers only its own page, and this {name} is foreign"
        "探索器只响应自己的页面，而这个 {name} 来自别处"
    malformed_request(cause)
        "cannot read the request: {cause}"
        "无法读取请求：{cause}"
    slow_request()
        "the request came too slowly"
        "请求传得太慢"
    request_limit(kilobytes)
        "a request is limited to {kilobytes} KB"
        "请求不能超过 {kilobytes} KB"
    explorer_is_busy()
        "the explorer is busy with other searches; try again in a moment"
        "探索器正忙于其他搜索，请稍后再试"
}
