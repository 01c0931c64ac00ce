//! Options that every command takes, and the parsers of common values.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};
use queens::BadValue;

use crate::language::LanguageName;

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct SharedOptions {
    /// Write the result to FILE; a failed run leaves an existing file as it was
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Number rows and columns from 0 or from 1 [default: 1]
    #[arg(long, global = true, value_name = "0|1", value_parser = base, allow_negative_numbers = true)]
    pub base: Option<usize>,
    /// Language of titles, verdicts, traces, remarks and errors [default: from the locale]
    #[arg(long, global = true, ignore_case = true)]
    pub lang: Option<LanguageName>,
    /// Number of threads [default: every core]
    #[arg(long, global = true, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    pub threads: Option<usize>,
    /// Give up after this long; in `compare` and `test`, the time for each algorithm or size
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
    /// Print the method, nodes and time on stderr
    #[arg(long, global = true)]
    pub stats: bool,
    /// No progress and no remarks; errors still appear
    #[arg(short, long, global = true)]
    pub quiet: bool,
}

impl SharedOptions {
    /// The names of those given, among the options that not every command can use.
    pub fn given(&self) -> impl Iterator<Item = &'static str> {
        let options = [
            ("--base", self.base.is_some()),
            ("--lang", self.lang.is_some()),
            ("--threads", self.threads.is_some()),
            ("--stats", self.stats),
        ];
        options.into_iter().filter_map(|(name, is_given)| is_given.then_some(name))
    }
}

/// The formats of a command that prints one report.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
}

/// A whole number from 0, in ASCII or full-width digits.
pub fn whole_number<T: TryFrom<u128>>(text: &str) -> Result<T, BadValue> {
    let digit = |symbol: char| match symbol {
        '０'..='９' => Some(symbol as u32 - '０' as u32),
        _ => symbol.to_digit(10),
    };
    let digits: Option<Vec<u32>> = text.trim().chars().map(digit).collect();
    let digits = digits.filter(|digits| !digits.is_empty()).ok_or(BadValue::WholeNumber)?;
    digits
        .into_iter()
        .try_fold(0u128, |number, digit| number.checked_mul(10)?.checked_add(digit.into()))
        .and_then(|number| T::try_from(number).ok())
        .ok_or(BadValue::TooLarge)
}

/// A whole number from 1.
pub fn positive<T: TryFrom<u128>>(text: &str) -> Result<T, BadValue> {
    let number = whole_number::<u128>(text).ok().filter(|&number| number > 0);
    T::try_from(number.ok_or(BadValue::Positive)?).map_err(|_| BadValue::TooLarge)
}

pub fn seconds(text: &str) -> Result<Duration, BadValue> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err(BadValue::Seconds),
    }
}

fn threads(text: &str) -> Result<usize, BadValue> {
    whole_number(text)
        .ok()
        .filter(|threads| (1..=queens::Control::MAX_THREADS).contains(threads))
        .ok_or(BadValue::Threads { most: queens::Control::MAX_THREADS })
}

fn base(text: &str) -> Result<usize, BadValue> {
    whole_number(text).ok().filter(|&base| base <= 1).ok_or(BadValue::Base)
}
