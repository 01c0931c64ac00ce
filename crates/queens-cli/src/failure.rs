//! The ways in which a command ends, and their exit codes.

use std::io::{self, Write};
use std::process::ExitCode;

use queens::marking::{Mark, Report};
use queens::notation::ReadErrorKind;

use crate::{language, signals};

pub const EXIT_CODES: &str = "\
Exit codes:
  0    done
  1    a proven \"no\": there is no solution, or a placement is invalid
  2    bad usage, unread input, a passed limit, a failed write or a damaged ledger
  3    no answer yet: a timeout, a stuck local search or an unfinished ledger
  130  interrupted (143 on SIGTERM, 129 on SIGHUP)";

pub type Outcome<T = ()> = Result<T, Failure>;

/// The verdict of a command that has written its result. Its number is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Done = 0,
    /// A proven "no".
    No = 1,
    /// Some input could not be read, or a ledger is wrong.
    BadInput = 2,
    /// Some of the answer is missing.
    Unfinished = 3,
}

impl Ending {
    /// A proven "no" that is the whole result, with its reason on stderr.
    pub fn no(reason: String) -> Self {
        say(&reason);
        Self::No
    }

    /// This verdict, once it has been written. A reader that has gone does not undo it.
    pub fn after(self, written: io::Result<()>) -> Outcome<Self> {
        match written.map_err(Failure::from) {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(self),
            Err(failure) => Err(failure),
        }
    }
}

impl From<Mark> for Ending {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Valid => Self::Done,
            Mark::Unread => Self::BadInput,
            Mark::Invalid => Self::No,
        }
    }
}

/// Fails if marking gave up, after a timeout or a signal.
pub fn check_finished(report: &Report) -> Outcome {
    match report.error.as_ref().map(|error| &error.kind) {
        Some(ReadErrorKind::Refused { error: error @ queens::Error::GaveUp(_) }) => {
            Err(error.clone().into())
        }
        _ => Ok(()),
    }
}

/// Why a command has no result. An output file stays as it was.
#[derive(Debug)]
pub enum Failure {
    /// A proven "no".
    No(String),
    /// Bad usage, bad input, a passed limit or a damaged ledger.
    Refused(String),
    /// The result could not be written.
    Unwritten(String),
    /// Cut short, for a cause that has been given.
    Reported(Ending),
    /// No answer yet.
    Unfinished(String),
    /// Ended by the signal with this number.
    Signal(u8),
    /// The reader of stdout has gone, which is no fault.
    ClosedPipe,
}

impl Failure {
    /// Prints the message, and gives the exit code unless the process must die by its signal.
    pub fn report(&self) -> u8 {
        let (code, message) = match self {
            Self::ClosedPipe => return Ending::Done as u8,
            Self::Reported(ending) => return *ending as u8,
            Self::No(message) => (Ending::No as u8, message),
            Self::Refused(message) | Self::Unwritten(message) => (Ending::BadInput as u8, message),
            Self::Unfinished(message) => (Ending::Unfinished as u8, message),
            Self::Signal(number) => (128 + number, &language::chosen().interrupted()),
        };
        say(message);
        if let Self::Signal(number) = self {
            signals::pass_on(*number);
        }
        code
    }
}

/// One line on stderr. If even that fails there is nobody left to tell.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr(), "queens: {message}");
}

/// The system's error in the language of the run.
pub fn reason(error: &io::Error) -> String {
    language::chosen().reason(error)
}

pub fn exit_code(outcome: Outcome<Ending>) -> ExitCode {
    // Death by a signal would drop the end of a line.
    let _ = io::stdout().flush();
    outcome.map_or_else(|failure| failure.report(), |ending| ending as u8).into()
}

impl From<queens::Error> for Failure {
    fn from(error: queens::Error) -> Self {
        let message = error.in_language(language::chosen());
        match error {
            queens::Error::GaveUp(_) => Self::Unfinished(message),
            _ => Self::Refused(message),
        }
    }
}

/// A bare I/O error is a failed write of the result. Reads name their file instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let language = language::chosen();
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Unwritten(language.cannot_write_output(reason(&error))),
        }
    }
}
