//! `--output`, on plain files and on everything else.

use std::fs;
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, chown, symlink};
use std::path::Path;
use std::process::Command;

use crate::support::{Ran, command, command_under, run, shell};

fn writing(mut command: Command, path: &Path) -> Ran {
    command.arg("--output").arg(path);
    run(command, "")
}

#[test]
fn a_file_behind_a_link_is_replaced_and_keeps_its_mode() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "an older and longer text").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("file", &link).unwrap();
    assert_eq!(writing(command("4"), &link).ok(), "");
    assert_eq!(fs::read_to_string(&file).unwrap(), "2 4 1 3\n");
    assert!(link.is_symlink());
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_file_keeps_its_owner_its_hard_links_and_its_attributes() {
    for (has_twin, has_attribute) in [(false, false), (true, false), (false, true)] {
        let folder = tempfile::tempdir().unwrap();
        let (file, twin) = (folder.path().join("file"), folder.path().join("twin"));
        fs::write(&file, "an older and longer text").unwrap();
        // Only root may give a file away, and not every file system has attributes.
        let _ = chown(&file, Some(1234), Some(5678));
        if has_twin {
            fs::hard_link(&file, &twin).unwrap();
        } else if has_attribute {
            let _ = xattr::set(&file, "user.note", b"kept");
        }
        let traits = || {
            let (found, note) = (file.metadata().unwrap(), xattr::get(&file, "user.note").ok());
            (
                found.uid(),
                found.gid(),
                found.nlink(),
                note,
                folder.path().read_dir().unwrap().count(),
            )
        };
        let before = traits();
        writing(command("4"), &file).ok();
        assert_eq!(traits(), before);
        assert_eq!(fs::read_to_string(if has_twin { twin } else { file }).unwrap(), "2 4 1 3\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_keeps_an_access_list_that_differs_from_its_folders() {
    // Linux's form: a version, then each entry's tag, rights and user. Tag 2 is for a named user.
    let readable_by = |user: u32| {
        let entries = [(1u32, 6, !0), (2, 4, user), (4, 0, !0), (16, 4, !0), (32, 0, !0)];
        let words = entries.into_iter().flat_map(|(tag, rights, user)| [tag | rights << 16, user]);
        Vec::from_iter([2].into_iter().chain(words).flat_map(u32::to_le_bytes))
    };
    let folder = tempfile::tempdir().unwrap();
    let (file, access) = (folder.path().join("file"), "system.posix_acl_access");
    fs::write(&file, "old").unwrap();
    // Not every file system has such lists.
    let _ = xattr::set(&folder, "system.posix_acl_default", &readable_by(1234));
    let _ = xattr::set(&file, access, &readable_by(5678));
    let before = xattr::get(&file, access).ok();
    writing(command("4"), &file).ok();
    assert_eq!(xattr::get(&file, access).ok(), before);
    assert_eq!(fs::read_to_string(&file).unwrap(), "2 4 1 3\n");
}

#[test]
fn the_name_of_an_open_descriptor_is_written_as_it_stands() {
    for (name, redirection) in [
        ("/dev/stderr", "2>&1"),
        ("/dev/stdout", ""),
        ("/dev/../dev/fd/1", ""),
        ("link", "2>&1"),
        #[cfg(target_os = "linux")]
        ("/proc/self/fd/1", ""),
    ] {
        for arrow in [">", ">>"] {
            let folder = tempfile::tempdir().unwrap();
            symlink("/dev/stderr", folder.path().join("link")).unwrap();
            let count = format!(r#""$0" count 8 -o {name} {redirection}"#);
            let script = format!("(echo one; {count}; echo two) {arrow}log; cat log");
            let mut shell = shell(&script);
            shell.current_dir(&folder);
            assert_eq!(run(shell, "").ok(), "one\n92\ntwo\n", "{script}");
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let mut shell = shell(r#"echo one >log; "$0" count 8 -o /dev/fd/7 7>>log; cat log"#);
    shell.current_dir(&folder);
    assert_eq!(run(shell, "").ok(), "one\n92\n");
}

#[test]
fn a_count_that_cannot_be_written_is_told() {
    let folder = tempfile::tempdir().unwrap();
    writing(command_under("-f 0", "count 8"), &folder.path().join("file")).fails(2, "n = 8 is 92");
}

#[test]
fn a_result_whose_folder_has_gone_is_kept_and_named() {
    for cap in ["", "ulimit -v 1000000;"] {
        let folder = tempfile::tempdir().unwrap();
        // More blank lines than a pipe holds get through only once the output is open.
        let input = "yes '         ' | head -30000; rm -r gone; echo 2 4 1 3";
        let mut shell = shell(&format!(r#"{cap} mkdir gone; ({input}) | "$0" check -o gone/file"#));
        shell.current_dir(&folder).env("TMPDIR", folder.path());
        let ran = run(shell, "");
        ran.fails(2, "cannot write gone/file: No such file");
        let kept = ran.stderr.split_once("the result is kept in ").unwrap().1.trim_end();
        assert!(fs::read_to_string(kept).unwrap().contains("valid"), "{ran:?}");
    }
}

#[test]
fn a_named_pipe_is_written_and_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let read_from = pipe.clone();
    let reader = std::thread::spawn(|| fs::read_to_string(read_from).unwrap());
    writing(command("list 4"), &pipe).ok();
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), "2 4 1 3\n3 1 4 2\n");
}

#[test]
fn a_failed_write_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    fs::write(&file, "old").unwrap();
    writing(command_under("-f 1", "list 10"), &file).fails(2, "File too large");
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_bad_path_is_refused_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    writing(command("count 26"), folder.path()).fails(2, "Is a directory");
    for name in ["absent/file", "absent/", "absent/.", "absent/.."] {
        let cause = format!("{name}: No such file");
        writing(command("count 26"), &folder.path().join(name)).fails(2, &cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    for arguments in
        ["8", "list 11", "count 8", "trace 6", "compare 4", "cnf 4", "man", "completions zsh"]
    {
        let full = fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let output = command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"), "{arguments}");
    }
}
