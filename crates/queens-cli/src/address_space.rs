//! Caps on memory, and how many threads fit under `ulimit -v`.
//!
//! The allocator sets aside 64 MB of addresses for each thread. Too many threads would use up the
//! cap on that alone, and the next allocation of any size would abort the process.

/// That, a stack, and the tables of the largest count.
const BYTES_PER_THREAD: u64 = 200_000_000;

/// Whether `ulimit -v` or `ulimit -d` can make an allocation fail.
pub fn is_capped() -> bool {
    caps().iter().any(Option::is_some)
}

pub fn most_threads() -> Option<usize> {
    let [address_space, _] = caps();
    (address_space? / BYTES_PER_THREAD).max(1).try_into().ok()
}

/// The caps on the address space and on data, in bytes.
#[cfg(target_os = "linux")]
fn caps() -> [Option<u64>; 2] {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current)
}

#[cfg(not(target_os = "linux"))]
fn caps() -> [Option<u64>; 2] {
    [None; 2]
}
