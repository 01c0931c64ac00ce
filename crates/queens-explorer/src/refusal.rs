//! Why a request has no result.

use queens::notation::ReadError;
use queens::{Error, GaveUp, Language};
use serde_json::Value;

pub type Answer<T = Value> = Result<T, Refusal>;

#[derive(Debug)]
pub enum Refusal {
    UnknownRequest,
    Malformed(serde_json::Error),
    /// A board is too large for this view or algorithm.
    Size {
        what: &'static str,
        most: usize,
        n: usize,
    },
    Window {
        most: u64,
    },
    PastTheEnd {
        last: u64,
    },
    NothingToDraw,
    /// Pasted text.
    Read(ReadError),
    /// Pasted text that is several lists, or one matrix that cannot be read.
    SecondBoard {
        line: u64,
    },
    Engine(Error),
    /// A cause that the library has put into words.
    Worded(String),
}

impl Refusal {
    pub fn is_timeout(&self) -> bool {
        matches!(self, Self::Engine(Error::GaveUp(GaveUp::TimedOut)))
    }

    pub fn in_language(&self, language: Language) -> String {
        match self {
            _ if self.is_timeout() => language.too_slow_for_page(),
            Self::UnknownRequest => language.nothing_at_address(),
            Self::Malformed(error) => language.malformed_request(error),
            Self::Size { what, most, n } => {
                language.too_large_for(language.translate(what), most, n)
            }
            Self::Window { most } => language.window_limit(most),
            Self::PastTheEnd { last } => language.last_step_is(last),
            Self::NothingToDraw => language.nothing_to_draw(),
            Self::Read(error) => error.in_language(language),
            Self::SecondBoard { line } => language.at_line(line, language.second_board_in_play()),
            Self::Engine(error) => error.in_language(language),
            Self::Worded(cause) => language.translate(cause),
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Engine(error)
    }
}

pub fn check_size(n: usize, most: usize, what: &'static str) -> Answer<()> {
    if n > most { Err(Refusal::Size { what, most, n }) } else { Ok(()) }
}
