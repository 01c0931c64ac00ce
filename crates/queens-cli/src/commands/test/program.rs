//! One run of the program under test, from its start until nothing of it is left.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::orphans::Orphans;
use crate::failure::{Failure, Outcome, reason};
use crate::names;
use crate::run::Run;

pub const MAX_OUTPUT_BYTES: u64 = 1 << 28;
const STDERR_BYTES: usize = 4096;
const STDERR_LINES: usize = 6;
const POLL: Duration = Duration::from_millis(1);
const PLACEHOLDER: &str = "{n}";

/// How a run ended.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum End {
    #[default]
    Skipped,
    Exited(i32),
    /// By the signal with this number, or on Windows with this status.
    Crashed(i32),
    TimedOut,
    EndlessOutput,
}

#[derive(Default)]
pub struct Ran {
    pub end: End,
    pub seconds: f64,
    pub stderr: Vec<String>,
}

pub struct Program<'a> {
    command: &'a [OsString],
    timeout: Duration,
    orphans: Orphans,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> Self {
        Self { command, timeout, orphans: Orphans::adopt() }
    }

    /// Runs it for size `n`, and lets `read` take its stdout as it comes and say whether that is endless.
    pub fn run(
        &self,
        n: usize,
        run: &Run,
        read: impl FnOnce(&mut dyn Read) -> bool,
    ) -> Outcome<Ran> {
        let cannot_start = |error| {
            Failure::Refused(
                run.language.cannot_start(names::shown(self.command[0].as_ref()), reason(&error)),
            )
        };
        let mut child = self.start(n).map_err(cannot_start)?;
        let (stdout, stderr) = (child.stdout().take(), child.stderr().take());
        let is_endless = AtomicBool::new(false);
        let ran = thread::scope(|scope| {
            let supervisor = scope.spawn(|| self.supervise(child, &is_endless, run));
            let tail = scope.spawn(|| stderr.map(last_lines).unwrap_or_default());
            if let Some(mut output) = stdout.map(|stdout| stdout.take(MAX_OUTPUT_BYTES)) {
                // What the reader leaves is still taken, to see how the program ends.
                let is_drained =
                    !read(&mut output) && io::copy(&mut output, &mut io::sink()).is_ok();
                is_endless.store(!is_drained || output.limit() == 0, SeqCst);
            }
            let (end, seconds) = supervisor.join().ok()?;
            let end = if is_endless.load(SeqCst) { End::EndlessOutput } else { end };
            Some(Ran { end, seconds, stderr: tail.join().ok()? })
        });
        run.check_interruption()?;
        ran.ok_or_else(|| cannot_start(io::ErrorKind::Other.into()))
    }

    fn start(&self, n: usize) -> io::Result<Box<dyn ChildWrapper>> {
        let sized = |word: &OsString| match word.to_str() {
            Some(text) => text.replace(PLACEHOLDER, &n.to_string()).into(),
            None => word.clone(),
        };
        let words = Vec::from_iter(self.command.iter().map(sized));
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        if let Some(mut stdin) = child.stdin().take().filter(|_| words == self.command) {
            // A program need not read its size.
            _ = writeln!(stdin, "{n}");
        }
        Ok(child)
    }

    /// Waits for the program's end, or brings that about, and then kills all that it started.
    fn supervise(
        &self,
        mut child: Box<dyn ChildWrapper>,
        is_endless: &AtomicBool,
        run: &Run,
    ) -> (End, f64) {
        let started = Instant::now();
        let end = loop {
            // The wrapper's own wait is for the whole group.
            match child.inner_mut().try_wait() {
                Ok(Some(status)) => break end_of(status),
                _ if is_endless.load(SeqCst) => break End::EndlessOutput,
                _ if started.elapsed() >= self.timeout || run.check_interruption().is_err() => {
                    break End::TimedOut;
                }
                _ => thread::sleep(POLL),
            }
        };
        let seconds = started.elapsed().as_secs_f64();
        // These fail only where nothing is left. The program may have moved itself to another group.
        _ = (child.start_kill(), child.inner_mut().start_kill(), child.inner_mut().wait());
        self.orphans.kill();
        (end, seconds)
    }
}

fn end_of(status: ExitStatus) -> End {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return End::Crashed(signal);
    }
    // The codes of Windows' exceptions have their top bit set.
    status.code().map_or(End::Crashed(0), |code| {
        if code < -255 { End::Crashed(code) } else { End::Exited(code) }
    })
}

/// Reads to the end, and keeps only the last lines, in a form that cannot steer a terminal.
fn last_lines(mut stderr: impl Read) -> Vec<String> {
    let (mut kept, mut buffer) = (VecDeque::new(), [0; 1 << 13]);
    while let Ok(length @ 1..) = stderr.read(&mut buffer) {
        kept.extend(&buffer[..length]);
        kept.drain(..kept.len().saturating_sub(STDERR_BYTES));
    }
    let text =
        anstream::adapter::strip_str(&String::from_utf8_lossy(kept.make_contiguous())).to_string();
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let last = &lines[lines.len().saturating_sub(STDERR_LINES)..];
    last.iter()
        .map(|line| line.replace(names::is_control, " ").chars().take(200).collect())
        .collect()
}
