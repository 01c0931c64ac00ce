//! The ways in which a command ends short of success, and their exit codes.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::language;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// A proven "no". The message is empty where stdout has already said it.
    No(String),
    /// Bad usage, bad input, a passed limit or a damaged ledger. The message is empty where a whole
    /// report has said it.
    Refused(String),
    /// The result could not be written.
    Unwritten(String),
    /// Cut short, for a cause that has been given, with this exit code.
    Reported(u8),
    /// No answer yet. The message is empty where stdout has already said it.
    Unfinished(String),
    /// Ended by the signal with this number.
    Signal(u8),
    /// The reader of stdout has gone, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn refused(cause: impl ToString) -> Self {
        Self::Refused(cause.to_string())
    }

    /// Prints the message, and gives the exit code.
    pub fn report(&self) -> u8 {
        let interrupted = language::chosen().interrupted();
        let (code, message) = match self {
            Self::ClosedPipe => (0, ""),
            Self::No(message) => (1, message.as_str()),
            Self::Reported(code) => (*code, ""),
            Self::Refused(message) | Self::Unwritten(message) => (2, message.as_str()),
            Self::Unfinished(message) => (3, message.as_str()),
            Self::Signal(number) => (128 + number, interrupted.as_str()),
        };
        if !message.is_empty() {
            say(message);
        }
        code
    }
}

/// One line on stderr. If even that fails there is nobody left to tell.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr(), "queens: {message}");
}

pub fn exit_code(outcome: Outcome) -> ExitCode {
    outcome.map_or_else(|failure| failure.report().into(), |()| ExitCode::SUCCESS)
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
            _ => Self::Unwritten(
                language.cannot_write_output(language.translate(&error.to_string())),
            ),
        }
    }
}
