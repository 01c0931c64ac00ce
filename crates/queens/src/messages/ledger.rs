//! The errors and remarks of long counts.

use std::path::PathBuf;

use super::{Language, Worded};

kinds! {
    /// What a ledger tried when the file system failed.
    #[derive(Copy)]
    pub enum Action {
        Read "read" "读取"
        ReadLedger "read the ledger" "读取台账"
        Write "write" "写入"
        Create "create" "创建"
        SetAside "set aside" "移走"
        StartThread "start a thread for" "启动线程以处理"
    }

    /// What is wrong with a line of a ledger.
    pub enum FaultKind {
        NotARecord
            "this is not a record"
            "这不是一条记录"
        RecordChecksum
            "wrong checksum: the record is damaged, or is from another ledger"
            "校验和错误：记录已损坏，或来自另一个台账"
        OutOfRange
            "the part or its sum is out of range"
            "分块的编号或计数超出范围"
        Disagreement {
            part: u64, sum: u128, host: String,
            other_sum: u128, other_file: PathBuf, other_line: u64, other_host: String
        }
            "records disagree: part {part} is {sum} here (host {host}), but {other_sum} in {other_file}, line {other_line} (host {other_host})"
            "记录不一致：分块 {part} 在此处为 {sum}（主机 {host}），而在 {other_file} 第 {other_line} 行为 {other_sum}（主机 {other_host}）"
        AuditDisagrees { part: u64, sum: u128, host: String, recorded: u128, recorded_host: String }
            "this audit (host {host}) got {sum} for part {part}, whose record has {recorded} (host {recorded_host}); if the audit is the one at fault, repair with --part {part}"
            "这次复核（主机 {host}）算得分块 {part} 为 {sum}，而它的记录是 {recorded}（主机 {recorded_host}）；如果出错的是复核，请在修复时加上 --part {part}"
        Unreadable
            "the file cannot be read from here on"
            "文件从这里起无法读取"
        HeaderChecksum
            "wrong checksum: this line or one above it has been changed"
            "校验和错误：这一行或它上面的某一行被改动过"
        TextAfterChecksum
            "nothing may follow the checksum"
            "校验和之后不能再有内容"
        ExpectedField { name: &'static str }
            "expected `{name}` and its value"
            "应为 `{name}` 及其值"
        ExpectedGivenOrChecksum
            "expected a given or the checksum"
            "应为给定条件或校验和"
    }

    /// What a folder holds, in place of the ledger that was wanted.
    pub enum Unsuitable {
        NoLedger { header: &'static str }
            "no ledger is here, as there is no {header}"
            "这里没有台账，因为没有 {header}"
        NoHeader { header: &'static str }
            "{header} is missing; the same count writes it again when it resumes"
            "缺少 {header}；继续同一个计数时会重新写出它"
        OtherRecords { header: &'static str }
            "{header} is missing, and the records here are of another problem or scheme"
            "缺少 {header}，而这里的记录属于另一个问题或分块方案"
        OtherVersion { found: u32, known: u32 }
            "this ledger has format version {found}, and this build reads {known}"
            "这个台账的格式版本是 {found}，而本程序读取的是版本 {known}"
        OtherProblem { found: Subject, wanted: Subject }
            "this is the ledger of another problem: {found}, not {wanted}"
            "这是另一个问题的台账：它属于 {found}，而不是 {wanted}"
        OtherSquares { found: Subject }
            "this is the ledger of another problem: {found}, in other places"
            "这是另一个问题的台账：同为 {found}，但位置不同"
        OtherScheme { found: String, parts: u64, wanted: String, wanted_parts: u64 }
            "this ledger is of another counting scheme: {found} in {parts} parts, not {wanted} in {wanted_parts}"
            "这个台账使用另一种分块方案：{found}（{parts} 块），而不是 {wanted}（{wanted_parts} 块）"
        UnknownScheme { found: String, parts: u64 }
            "this ledger is of another counting scheme: {found} in {parts} parts, which this build does not know; use the build that began it"
            "这个台账使用本程序不认识的分块方案：{found}（{parts} 块）；请使用创建它的版本"
    }
}

/// What a ledger counts, in a few numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Subject {
    /// The size of the board.
    pub n: usize,
    /// Whether it counts classes under rotation and reflection.
    pub unique: bool,
    /// The number of given queens.
    pub queens: usize,
    /// The number of blocked squares.
    pub blocked: usize,
    /// The number of excluded diagonals.
    pub excluded: usize,
}

impl Worded for Subject {
    fn worded(&self, say: Language) -> String {
        let size = format!("n = {}", self.n);
        let amount = |count, row: fn(Language, usize, &'static str) -> String| {
            (count > 0).then(|| row(say, count, if count == 1 { "" } else { "s" }))
        };
        let amounts = [
            amount(self.queens, Language::given_queens),
            amount(self.blocked, Language::blocked_squares),
            amount(self.excluded, Language::excluded_diagonals),
        ];
        let board = if self.unique { say.counting_classes(size) } else { size };
        match amounts.into_iter().flatten().reduce(|some, more| say.and_givens(some, more)) {
            Some(givens) => say.with_givens(board, givens),
            None => board,
        }
    }
}

impl std::fmt::Display for Subject {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.worded(Language::English))
    }
}

messages! {
    cannot_act_on(action, path, reason)
        "cannot {action} {path}: {reason}"
        "无法{action} {path}：{reason}"
    ledger_is_damaged(faults)
        "the ledger is damaged:{faults}"
        "台账已损坏：{faults}"
    repair_advice()
        "`queens ledger repair DIR...` sets this aside, to be counted again"
        "可用 `queens ledger repair DIR...` 把它们移到一旁，以便重新计数"
    fault_in_line(file, line, cause)
        "{file}: line {line}: {cause}"
        "{file}：第 {line} 行：{cause}"
    fault_in_lines(file, first, last, cause)
        "{file}: lines {first} to {last}: {cause}"
        "{file}：第 {first} 至 {last} 行：{cause}"
    more_bad_lines(count)
        "and {count} more lines"
        "另有 {count} 行"

    counting_classes(problem)
        "{problem} (unique)"
        "{problem}（本质不同的解）"
    with_givens(problem, givens)
        "{problem} with {givens}"
        "{problem}，带 {givens}"
    and_givens(some, more)
        "{some} and {more}"
        "{some}和 {more}"
    given_queens(count, ending)
        "{count} given queen{ending}"
        "{count} 个给定皇后{ending:.0}"
    blocked_squares(count, ending)
        "{count} blocked square{ending}"
        "{count} 个禁用格{ending:.0}"
    excluded_diagonals(count, ending)
        "{count} excluded diagonal{ending}"
        "{count} 条禁用对角线{ending:.0}"

    resuming(ledger, done, parts)
        "{ledger}: resuming with {done} of {parts} parts done"
        "{ledger}：继续计数，{parts} 个分块已完成 {done} 个"
    records_are_kept(ledger)
        "{ledger}: what is recorded is kept; the same command resumes"
        "{ledger}：已记录的结果会保留；运行同一条命令即可继续"
    shard_is_done(ledger, shard, done, parts)
        "{ledger}: shard {shard} is done, and the ledger has {done} of {parts} parts"
        "{ledger}：分片 {shard} 已完成，台账的 {parts} 个分块已有 {done} 个"
    shard_and_count_are_done(ledger, shard)
        "{ledger}: shard {shard} is done, and so is the count: `queens ledger status` gives it"
        "{ledger}：分片 {shard} 已完成，整个计数也已完成：可用 `queens ledger status` 查看"
    shard_is_empty(ledger, shard, parts)
        "{ledger}: shard {shard} holds no part, as K exceeds the number of parts, which is {parts}"
        "{ledger}：分片 {shard} 不含任何分块，因为 K 超过了分块总数 {parts}"

    audit_takes(span)
        "the audit will take about {span}, as a rough projection"
        "粗略估计，复核约需 {span}"
    host_has_no_part(host)
        "no part is credited to the host {host}"
        "没有由主机 {host} 计数的分块"
    audit_differs()
        "the audit found records that differ: the ledger gives no total until `queens ledger repair DIR` sets them aside"
        "复核发现了不一致的记录：用 `queens ledger repair DIR` 把它们移到一旁之前，台账不会给出总数"
    audit_differs_unrecorded(cause)
        "the audit found records that differ: {cause}; `queens ledger repair DIR --part P` sets one aside"
        "复核发现了不一致的记录：{cause}；可用 `queens ledger repair DIR --part P` 逐个移到一旁"
    audit_unrecorded(cause)
        "the audit is not on record, so `queens ledger status` will not count it: {cause}"
        "这次复核未能记入台账，因此 `queens ledger status` 不会计入它：{cause}"
    audits_are_damaged(faults)
        "these lines of audit files confirm nothing, and `queens ledger repair DIR...` sets them aside:{faults}"
        "复核文件的这些行不能作为证据，可用 `queens ledger repair DIR...` 把它们移到一旁：{faults}"
    no_suspects()
        "no record was set aside for --host, --build or --part"
        "没有记录因 --host、--build 或 --part 被移到一旁"

    array_too_small()
        "--max-array-size must be at least 2, as jobs count from 1"
        "作业从 1 开始编号，因此 --max-array-size 至少为 2"
    no_full_path(reason)
        "cannot tell a full path: {reason}"
        "无法确定完整路径：{reason}"
    no_script()
        "no script, as the count is complete: `queens ledger status` gives it"
        "计数已完成，因此没有脚本：可用 `queens ledger status` 查看"
    jobs_are_parts(jobs)
        "using --jobs {jobs}, as the count has no more parts than that"
        "改用 --jobs {jobs}，因为这个计数只有这么多分块"
    jobs_are_limited(jobs, option)
        "using --jobs {jobs}, as that is the array limit (see {option})"
        "改用 --jobs {jobs}，因为这是作业数组的上限（见 {option}）"
    array_is_joined(extra)
        "the gaps are too many for Slurm to list, so finished shards are included, and end at once: {extra}"
        "缺口太多，Slurm 无法逐一列出，因此包含了 {extra} 个已完成的分片，它们会立即结束"
}
