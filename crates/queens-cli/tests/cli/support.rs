//! Running the binary.

use std::time::Duration;

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The binary in an English locale, with these arguments split at spaces.
pub fn command(arguments: &str) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(arguments.split_whitespace()).env("LC_ALL", "C");
    command
}

pub fn queens(arguments: &str) -> Ran {
    queens_with_input(arguments, "")
}

pub fn queens_with_input(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run(command(arguments), input)
}

pub fn run(command: std::process::Command, input: impl AsRef<[u8]>) -> Ran {
    let mut command = assert_cmd::Command::from_std(command);
    let output =
        command.write_stdin(input.as_ref()).timeout(Duration::from_secs(300)).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

impl Ran {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Requires this exit code, no result, and `cause` in the message.
    #[track_caller]
    pub fn fails(&self, code: i32, cause: &str) {
        assert!(!cause.is_empty(), "any message would pass");
        assert!(
            self.code == code && self.stdout.is_empty() && self.stderr.contains(cause),
            "{self:?}"
        );
    }
}

/// A script for bash, in which `$0` is the binary.
#[cfg(unix)]
pub fn shell(script: &str) -> std::process::Command {
    let mut shell = std::process::Command::new("bash");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_queens")]).env("LC_ALL", "C");
    shell
}

/// The binary under a limit of the shell, such as `-v 1000000`.
#[cfg(unix)]
pub fn command_under(ulimit: &str, arguments: &str) -> std::process::Command {
    let mut shell = shell(&format!("ulimit {ulimit} && exec \"$0\" \"$@\""));
    shell.args(arguments.split_whitespace());
    shell
}
