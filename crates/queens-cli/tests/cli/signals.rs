//! Ctrl-C, SIGTERM and hang-ups.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io, thread};

use nix::sys::signal::Signal::{self, SIGHUP, SIGINT, SIGTERM};
use nix::sys::signal::killpg;
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::support::{command, shell};

/// A process group that is at work on `-o file`, where the file says "old".
struct Running {
    child: Child,
    folder: TempDir,
}

impl Running {
    fn start(mut command: Command) -> Self {
        // The tests may themselves run with a signal ignored. A handler is not inherited.
        for signal in [SIGINT, SIGHUP] {
            signal_hook::flag::register_conditional_default(signal as i32, Arc::new(true.into()))
                .unwrap();
        }
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("file"), "old").unwrap();
        command.current_dir(&folder).stdin(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
        let mut running = Self { child: command.spawn().unwrap(), folder };
        // The draft of the output appears once signals are being watched.
        while running.files() == 1 {
            assert_eq!(running.child.try_wait().unwrap(), None, "{command:?}");
            thread::sleep(Duration::from_millis(5));
        }
        running
    }

    fn files(&self) -> usize {
        self.folder.path().read_dir().unwrap().count()
    }

    fn send(&self, signal: Signal) {
        killpg(Pid::from_raw(self.child.id().cast_signed()), signal).unwrap();
    }

    /// The exit code, or the signal's number below zero, and the only file's content.
    fn end(mut self) -> (i32, String) {
        // The pipe ends with the group's last process, which may outlive its shell.
        io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        let status = self.child.wait().unwrap();
        assert_eq!(self.files(), 1);
        let code = status.code().unwrap_or_else(|| -status.signal().unwrap());
        (code, fs::read_to_string(self.folder.path().join("file")).unwrap())
    }
}

#[test]
fn a_signal_ends_the_run_and_leaves_the_old_file() {
    // `check` is waiting for input, where only the watchdog can end it.
    for (arguments, signal, code) in [
        ("count 24", SIGINT, -2),
        ("count 24", SIGTERM, 143),
        ("count 8..24", SIGTERM, 143),
        ("list 24", SIGINT, -2),
        ("solve 60 --first", SIGTERM, 143),
        ("compare 20", SIGINT, -2),
        ("check", SIGINT, -2),
        #[cfg(target_os = "linux")]
        ("count 24", SIGHUP, 129),
        #[cfg(target_os = "linux")]
        ("check", SIGHUP, 129),
    ] {
        let mut running = Running::start(command(&format!("{arguments} -o file")));
        let _open_input = running.child.stdin.take();
        running.send(signal);
        assert_eq!(running.end(), (code, "old".into()), "{arguments}");
    }
}

#[test]
fn ctrl_c_ends_a_loop_of_the_shell() {
    let running = Running::start(shell(r#"for n in 26 8; do "$0" count $n -o file; done"#));
    running.send(SIGINT);
    assert_eq!(running.end(), (-2, "old".into()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_was_inherited_as_ignored_stays_so() {
    use std::io::Write;

    for signal in [SIGINT, SIGHUP, SIGTERM] {
        let script = format!(r#"trap '' {signal}; exec "$0" check -o file"#);
        let mut running = Running::start(shell(&script));
        running.send(signal);
        running.child.stdin.take().unwrap().write_all(b"2 4 1 3\n").unwrap();
        let (code, written) = running.end();
        assert!(code == 0 && written.contains("valid"), "{signal}: {code}, {written}");
    }
}
