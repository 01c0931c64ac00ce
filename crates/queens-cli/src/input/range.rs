//! A size, or a range of sizes such as `4..12`.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::Args;
use queens::{BadValue, Control, Error, Problem};

use super::{GivenOptions, ProblemOptions};
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::options::whole_number;
use crate::run::Run;

/// The options of a problem, where its size may be a range.
#[derive(Args)]
pub struct RangeOptions {
    /// The size of the board, or a range such as 4..12 [default: from --board, or read from stdin]
    #[arg(value_name = "N", value_parser = sizes, allow_negative_numbers = true)]
    size: Option<Sizes>,
    #[command(flatten)]
    givens: GivenOptions,
}

#[derive(Clone, Debug, PartialEq)]
enum Sizes {
    One(usize),
    Range(RangeInclusive<usize>),
}

pub enum Request {
    Single(ProblemOptions),
    Range(Range),
}

/// The same `--place` and `--block` on boards of several sizes.
pub struct Range {
    sizes: RangeInclusive<usize>,
    givens: GivenOptions,
}

impl RangeOptions {
    pub fn files(&self) -> Files {
        self.givens.files(self.size.is_some())
    }

    pub fn request(&self, run: &Run) -> Outcome<Request> {
        let givens = self.givens.clone();
        match self.size.clone() {
            None => Ok(Request::Single(ProblemOptions { size: None, givens })),
            Some(Sizes::One(n)) => Ok(Request::Single(ProblemOptions { size: Some(n), givens })),
            Some(Sizes::Range(_)) if givens.board_path().is_some() => {
                Err(Failure::Refused(run.language.not_with_range("--board")))
            }
            Some(Sizes::Range(sizes)) => Ok(Request::Range(Range { sizes, givens })),
        }
    }
}

impl Range {
    /// The boards in order. A largest one that is past a limit of `work` is refused before any is
    /// begun: `work` gets it first, with no time to do more than check.
    pub fn problems<T>(
        &self,
        run: &Run,
        work: impl FnOnce(&Problem, &Control) -> queens::Result<T>,
    ) -> Outcome<Vec<Problem>> {
        let largest = self.problem(*self.sizes.end(), run)?;
        match work(&largest, &run.control.clone().with_timeout(Duration::ZERO)) {
            Ok(_) | Err(Error::GaveUp(_)) => {
                self.sizes.clone().map(|n| self.problem(n, run)).collect()
            }
            Err(error) => Err(error.into()),
        }
    }

    fn problem(&self, n: usize, run: &Run) -> Outcome<Problem> {
        let mut problem = Problem::new(n)?;
        self.givens.add_squares(&mut problem, run)?;
        Ok(problem)
    }
}

/// The sizes of a range, or a single one.
pub fn sizes_in(text: &str) -> Result<RangeInclusive<usize>, BadValue> {
    Ok(match sizes(text)? {
        Sizes::One(n) => n..=n,
        Sizes::Range(range) => range,
    })
}

fn sizes(text: &str) -> Result<Sizes, BadValue> {
    let Some((first, last)) =
        ["..=", "..", "。。", "．．"].iter().find_map(|dots| text.split_once(dots))
    else {
        let is_meant_as_range = text
            .split_once(['-', ':', '~', '～', '…', '–'])
            .is_some_and(|(first, _)| whole_number::<usize>(first).is_ok());
        return if is_meant_as_range {
            Err(BadValue::Range)
        } else {
            whole_number(text).map(Sizes::One)
        };
    };
    match [first, last].map(whole_number::<usize>) {
        [Ok(first), Ok(last)] if first <= last => Ok(Sizes::Range(first..=last)),
        [Ok(first), Ok(last)] => Err(BadValue::BackwardRange { smaller: last, larger: first }),
        _ => Err(BadValue::Range),
    }
}
