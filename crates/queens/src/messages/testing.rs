//! What `queens test` says of a program.

messages! {
    cannot_start(program, reason)
        "cannot start {program}: {reason}"
        "无法启动 {program}：{reason}"
    size_verdict(n, mark, seconds, reason)
        "n = {n}: {mark} in {seconds} s: {reason}"
        "n = {n}：{mark}，用时 {seconds} 秒：{reason}"
    size_is_skipped(n)
        "n = {n}: skipped, after a timeout"
        "n = {n}：因之前超时而跳过"
    program_exited(code)
        "the program ended with the exit code {code}"
        "程序以退出码 {code} 结束"
    program_crashed(signal)
        "the program crashed ({signal})"
        "程序崩溃（{signal}）"
    program_timed_out(seconds)
        "the program timed out after {seconds} s; --timeout gives it longer"
        "程序运行超过 {seconds} 秒；可用 --timeout 放宽时限"
    endless_output(megabytes)
        "endless output: more than {megabytes} MB, or a million lines without a board"
        "输出没有尽头：超过了 {megabytes} MB，或连续 100 万行没有棋盘"
    every_size_passes(count)
        "every size passes, {count} in all"
        "全部 {count} 个大小都通过了"
    smallest_failing(n)
        "The smallest size that fails is n = {n}."
        "出错的最小规模是 n = {n}。"
    smallest_unread(n)
        "No size fails, but the output for n = {n} could not be read."
        "没有发现错误，但 n = {n} 的输出无法读取。"
    last_of_stderr()
        "The last lines of its stderr:"
        "其标准错误输出的最后几行："
    first_wrong_board(line)
        "Its first wrong board is on line {line}:"
        "第一个错误的棋盘在第 {line} 行："
    first_missing()
        "The first solution that it misses:"
        "它漏掉的第一个解："
    findings_of_size(n)
        "The output for n = {n} shows more."
        "n = {n} 的输出提供了更多线索。"
}
