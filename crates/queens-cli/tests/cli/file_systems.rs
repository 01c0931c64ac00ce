//! File systems that refuse a sync or a rename, played by a filter of system calls.

use std::fs;
use std::path::Path;

use nix::libc::{self, EBUSY, EINVAL, EIO, ENOSYS, ENOTTY, EOPNOTSUPP, EPERM, c_long};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::support::{Ran, command, run};

const SYNC: &[c_long] = &[libc::SYS_fsync, libc::SYS_fdatasync];
const RENAME: &[c_long] = &[
    #[cfg(target_arch = "x86_64")]
    libc::SYS_rename,
    libc::SYS_renameat,
    libc::SYS_renameat2,
];

/// Runs the binary from a thread of its own, whose filter it inherits.
fn refusing(calls: &[c_long], error: i32, arguments: &str, folder: &Path) -> Ran {
    let rules = calls.iter().map(|&call| (call, Vec::new())).collect();
    let refusal = SeccompAction::Errno(error.cast_unsigned());
    let machine = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, machine).unwrap();
    let filter: BpfProgram = filter.try_into().unwrap();
    let mut command = command(arguments);
    command.current_dir(folder);
    let filtered = move || {
        seccompiler::apply_filter(&filter).unwrap();
        run(command, "")
    };
    std::thread::spawn(filtered).join().unwrap()
}

#[test]
fn an_unsupported_sync_is_no_failure() {
    for error in [EINVAL, ENOSYS, ENOTTY, EOPNOTSUPP] {
        let folder = tempfile::tempdir().unwrap();
        refusing(SYNC, error, "count 8 --ledger run -o file", folder.path()).ok();
        assert_eq!(fs::read_to_string(folder.path().join("file")).unwrap(), "92\n");
    }
}

#[test]
fn without_a_rename_the_result_is_copied() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [(RENAME, EPERM, 9, "352\n"), (RENAME, EBUSY, 8, "92\n")];
    let modes = [(&[libc::SYS_fchmod, libc::SYS_fchown][..], EPERM, 4, "2\n")];
    for (calls, error, n, count) in cases.into_iter().chain(modes) {
        refusing(calls, error, &format!("count {n} -o file"), folder.path()).ok();
        assert_eq!(fs::read_to_string(folder.path().join("file")).unwrap(), count);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn after_a_failed_sync_the_result_is_kept_and_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "old").unwrap();
    let ran = refusing(SYNC, EIO, "count 8 -o file", folder.path());
    ran.fails(2, "cannot write file: Input/output error");
    let kept = ran.stderr.split_once("the result is kept in ").unwrap().1.trim_end();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([read(kept), read("file")], ["92\n", "old"]);
}
