//! The problems on stdin, when the command line gives none.

use std::io::{self, IsTerminal, Write};

use queens::Problem;
use queens::notation::{ReadError, ReadErrorKind, Reader};

use super::file::{SizeOption, Source};
use crate::failure::{Failure, Outcome};
use crate::run::Run;

/// A person at a terminal is asked for one size. Anything else is read to its end.
pub fn problems(mut reader: Reader, only_one: bool, run: &Run) -> Outcome<Vec<Problem>> {
    let language = run.language;
    let mut read = |input: &mut dyn io::Read| match only_one {
        true => reader.problem(input).map(|problem| vec![problem]),
        false => Ok(reader.problems(input)?.into_iter().map(|(problem, _)| problem).collect()),
    };
    let problems = if io::stdin().is_terminal() {
        read(&mut prompted_line(run)?.as_bytes())
    } else {
        read(&mut io::stdin().lock())
    };
    Source::new("-".as_ref(), SizeOption::Argument, run).pass_on_remarks(reader.remarks(), run);
    problems.map_err(|error: ReadError| match error.kind == ReadErrorKind::NoBoard {
        true => Failure::Refused(language.no_size()),
        false => Failure::Refused(language.bad_size(error.in_language(language))),
    })
}

/// The first line that is not blank, or nothing at the end of the input.
fn prompted_line(run: &Run) -> Outcome<String> {
    let (language, mut line) = (run.language, String::new());
    while line.trim().is_empty() {
        let _ = write!(io::stderr(), "{}", run.language.size_prompt());
        let unreadable =
            |error| Failure::Refused(run.language.cannot_read("stdin", language.reason(&error)));
        if io::stdin().read_line(&mut line).map_err(unreadable)? == 0 {
            break;
        }
    }
    Ok(line)
}
