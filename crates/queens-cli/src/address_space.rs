//! Caps on memory, and how many threads fit under `ulimit -v`.
//!
//! The allocator sets aside 64 MB of addresses for each thread. Too many threads would use up the
//! cap on that alone, and the next allocation of any size would abort the process.

/// That, a stack, and the tables of the largest count.
const BYTES_PER_THREAD: u64 = 200_000_000;

/// Whether `ulimit -v` or `ulimit -d` can make an allocation fail.
pub fn is_capped() -> bool {
    cap("Max address space").or_else(|| cap("Max data size")).is_some()
}

pub fn most_threads() -> Option<usize> {
    (cap("Max address space")? / BYTES_PER_THREAD).max(1).try_into().ok()
}

/// In bytes. `None` if there is no cap, or the system does not tell.
fn cap(name: &str) -> Option<u64> {
    let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
    limits.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}
