//! The file that says what a ledger counts.

use std::fmt::Write;
use std::io::{self, Read};
use std::path::Path;

use super::error::{Damage, LedgerError, Result, cannot};
use super::folder::{self, HEADER};
use super::lines::Lines;
use super::record::{RecordCodec, is_name, parse_checksum};
use crate::count::Job;
use crate::messages::{Action, FaultKind, Subject, Unsuitable};
use crate::{Diagonal, Problem, Square};

const TITLE: &str = "queens-ledger";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Header {
    pub problem: Problem,
    pub unique: bool,
    pub scheme: String,
    pub parts: u64,
}

impl Header {
    pub(super) fn new(problem: &Problem, unique: bool, job: &Job) -> Self {
        Self {
            problem: problem.clone(),
            unique,
            scheme: job.scheme().to_owned(),
            parts: job.parts(),
        }
    }

    /// `None` if the folder has no header.
    pub(super) fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(HEADER);
        let Some(file) = folder::open(&path)? else { return Ok(None) };
        Parser::new(file).header().map(Some).map_err(|error| match error {
            HeaderError::Io(error) => cannot(Action::Read, &path)(error),
            HeaderError::Version(found) => {
                LedgerError::unsuitable(folder, Unsuitable::OtherVersion { found, known: VERSION })
            }
            HeaderError::Line(line, cause) => {
                let mut damage = Damage::default();
                damage.add(&path, line, *cause);
                LedgerError::Damaged(damage)
            }
        })
    }

    /// The work that the ledger in `folder` records, in the scheme that it was begun with.
    pub(super) fn job(&self, folder: &Path) -> Result<Job> {
        let job = Job::in_scheme(&self.scheme, &self.problem, self.unique)?;
        job.filter(|job| job.parts() == self.parts).ok_or_else(|| {
            LedgerError::unsuitable(
                folder,
                Unsuitable::UnknownScheme { found: self.scheme.clone(), parts: self.parts },
            )
        })
    }

    /// Refuses this header of `folder` unless it is of this count, in whatever scheme.
    pub(super) fn check_counts(
        &self,
        problem: &Problem,
        unique: bool,
        folder: &Path,
    ) -> Result<()> {
        if (&self.problem, self.unique) == (problem, unique) {
            return Ok(());
        }
        let reason = match (subject(&self.problem, self.unique), subject(problem, unique)) {
            (found, wanted) if found == wanted => Unsuitable::OtherSquares { found },
            (found, wanted) => Unsuitable::OtherProblem { found, wanted },
        };
        Err(LedgerError::unsuitable(folder, reason))
    }

    /// Refuses this header of `folder` unless it is the one wanted.
    pub(super) fn check_is(&self, wanted: &Self, folder: &Path) -> Result<()> {
        self.check_counts(&wanted.problem, wanted.unique, folder)?;
        if (&self.scheme, self.parts) == (&wanted.scheme, wanted.parts) {
            return Ok(());
        }
        let reason = Unsuitable::OtherScheme {
            found: self.scheme.clone(),
            parts: self.parts,
            wanted: wanted.scheme.clone(),
            wanted_parts: wanted.parts,
        };
        Err(LedgerError::unsuitable(folder, reason))
    }

    pub(super) fn codec(&self) -> RecordCodec {
        RecordCodec { checksum: crc32fast::hash(self.body().as_bytes()), parts: self.parts }
    }

    pub(super) fn text(&self) -> String {
        let body = self.body();
        format!("{body}checksum {:08x}\n", crc32fast::hash(body.as_bytes()))
    }

    fn body(&self) -> String {
        let Self { problem, unique, scheme, parts } = self;
        let (n, count) = (problem.size(), if *unique { "unique" } else { "all" });
        let mut body =
            format!("{TITLE} {VERSION}\nn {n}\ncount {count}\nscheme {scheme}\nparts {parts}\n");
        let queens = problem.queens().map(|square| ("place", square));
        for (key, square) in queens.chain(problem.blocked().map(|square| ("block", square))) {
            let _ = writeln!(body, "{key} {},{}", square.row + 1, square.column + 1);
        }
        for diagonal in problem.excluded() {
            let _ = match diagonal {
                Diagonal::Rising(number) => writeln!(body, "rising {number}"),
                Diagonal::Falling(number) => writeln!(body, "falling {number}"),
            };
        }
        body
    }
}

pub(super) fn subject(problem: &Problem, unique: bool) -> Subject {
    Subject {
        n: problem.size(),
        unique,
        queens: problem.queens().len(),
        blocked: problem.blocked().len(),
        excluded: problem.excluded().len(),
    }
}

enum HeaderError {
    Io(io::Error),
    Version(u32),
    Line(u64, Box<FaultKind>),
}

type Parsed<T> = std::result::Result<T, HeaderError>;

struct Parser<'a> {
    lines: Lines<'a>,
    line: u64,
}

impl<'a> Parser<'a> {
    fn new(input: impl Read + 'a) -> Self {
        Self { lines: Lines::new(input), line: 0 }
    }

    fn header(&mut self) -> Parsed<Header> {
        let version: u32 = self.field(TITLE, |value| value.parse().ok())?;
        if version != VERSION {
            return Err(HeaderError::Version(version));
        }
        let mut header = Header {
            problem: self.field("n", |value| Problem::new(value.parse().ok()?).ok())?,
            unique: self.field("count", |value| {
                ["all", "unique"].contains(&value).then_some(value == "unique")
            })?,
            scheme: self.field("scheme", |value| is_name(value).then(|| value.to_owned()))?,
            parts: self.field("parts", |value| value.parse().ok())?,
        };
        let checksum = loop {
            let given = self.take(FaultKind::ExpectedGivenOrChecksum, |key, value| match key {
                "checksum" => parse_checksum(value).map(Some),
                _ => add_given(&mut header.problem, key, value).map(|()| None),
            })?;
            if let Some(checksum) = given {
                break checksum;
            }
        };
        if checksum != header.codec().checksum {
            return Err(HeaderError::Line(self.line, FaultKind::HeaderChecksum.into()));
        }
        match self.lines.next().map_err(HeaderError::Io)? {
            Some(line) => Err(HeaderError::Line(line.number, FaultKind::TextAfterChecksum.into())),
            None => Ok(header),
        }
    }

    fn field<T>(&mut self, name: &'static str, parse: impl FnOnce(&str) -> Option<T>) -> Parsed<T> {
        let expected = FaultKind::ExpectedField { name };
        self.take(expected, |key, value| parse(value).filter(|_| key == name))
    }

    fn take<T>(
        &mut self,
        expected: FaultKind,
        parse: impl FnOnce(&str, &str) -> Option<T>,
    ) -> Parsed<T> {
        let line = self.lines.next().map_err(HeaderError::Io)?;
        self.line = line.as_ref().map_or(self.line + 1, |line| line.number);
        line.and_then(|line| line.text?.split_once(' '))
            .and_then(|(key, value)| parse(key, value))
            .ok_or_else(|| HeaderError::Line(self.line, expected.into()))
    }
}

fn add_given(problem: &mut Problem, key: &str, value: &str) -> Option<()> {
    let square = || {
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let (row, column) = value.split_once(',')?;
        Some(Square::new(index(row)?, index(column)?))
    };
    match key {
        "place" => problem.place(square()?).ok(),
        "block" => problem.block(square()?).ok(),
        "rising" => problem.exclude(Diagonal::Rising(value.parse().ok()?)).ok(),
        "falling" => problem.exclude(Diagonal::Falling(value.parse().ok()?)).ok(),
        _ => None,
    }
}
