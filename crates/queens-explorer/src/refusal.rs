//! Why a request has no result.

use queens::notation::{ReadError, Setting};
use queens::textbook::Algorithm;
use queens::{Error, GaveUp, Language};
use serde_json::Value;

pub type Answer<T = Value> = Result<T, Refusal>;

#[derive(Debug)]
pub enum Refusal {
    UnknownRequest,
    Malformed(serde_json::Error),
    /// A board is too large for this view or algorithm.
    Size {
        what: View,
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
    /// The text for Play's Load, which has no settings: the advice is on how to write it.
    Read(ReadError),
    Engine(Error),
    Write(std::io::Error),
}

/// A part of the page that limits the size of a board.
#[derive(Clone, Copy, Debug)]
pub enum View {
    /// Each algorithm has a limit of its own.
    Watch(Algorithm),
    Play,
    Solutions,
    Compare,
}

impl View {
    fn in_language(self, language: Language) -> String {
        match self {
            Self::Watch(algorithm) => algorithm.name().to_owned(),
            Self::Play => language.play_view(),
            Self::Solutions => language.solutions_view(),
            Self::Compare => language.compare_view(),
        }
    }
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
                language.too_large_for(what.in_language(language), most, n)
            }
            Self::Window { most } => language.window_limit(most),
            Self::PastTheEnd { last } => language.last_step_is(last),
            Self::NothingToDraw => language.nothing_to_draw(),
            Self::Read(error) => {
                let text = error.in_language(language);
                match error.kind.setting() {
                    Some(Setting::Size) => language.with_advice(text, language.load_size_advice()),
                    Some(Setting::Base) => language.with_advice(text, language.load_base_advice()),
                    Some(Setting::Symbols) => {
                        language.with_advice(text, language.load_symbols_advice())
                    }
                    _ => text,
                }
            }
            Self::Engine(error) => error.in_language(language),
            Self::Write(error) => language.reason(error),
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Engine(error)
    }
}

pub fn check_size(n: usize, most: usize, what: View) -> Answer<()> {
    if n > most { Err(Refusal::Size { what, most, n }) } else { Ok(()) }
}
