//! One line of a record file: `PART SUM MICROSECONDS HOST BUILD CHECKSUM`.

use std::io::{self, Read};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::lines::Lines;
use crate::messages::FaultKind;

/// No part's sum reaches this, so a million of them cannot overflow.
const SUM_LIMIT: u128 = 1 << 100;
const MAX_NAME_CHARS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Record<'a> {
    pub part: u64,
    pub sum: u128,
    pub microseconds: u64,
    pub host: &'a str,
    pub build: &'a str,
}

/// Writes and reads the records of one ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RecordCodec {
    /// The header's checksum, which each record's continues.
    pub checksum: u32,
    pub parts: u64,
}

/// Why a line is not a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BadLine {
    Malformed,
    /// Malformed by bytes that were never written.
    Zeros,
    WrongChecksum,
    OutOfRange,
}

pub(super) type ParsedLine<'a> = Result<Record<'a>, BadLine>;

impl BadLine {
    pub(super) fn kind(self) -> FaultKind {
        match self {
            Self::Malformed | Self::Zeros => FaultKind::NotARecord,
            Self::WrongChecksum => FaultKind::RecordChecksum,
            Self::OutOfRange => FaultKind::OutOfRange,
        }
    }
}

impl RecordCodec {
    /// The record as a line, with its line end.
    pub(super) fn line(self, record: Record) -> String {
        self.with_checksum(&record.fields())
    }

    /// The line that has these fields, with its line end.
    pub(super) fn with_checksum(self, fields: &str) -> String {
        format!("{fields} {:08x}\n", self.checksum_of(fields))
    }

    /// The fields of a line, if its checksum is right.
    pub(super) fn checked(self, text: &str) -> Option<&str> {
        let (fields, checksum) = text.rsplit_once(' ')?;
        (parse_checksum(checksum) == Some(self.checksum_of(fields))).then_some(fields)
    }

    pub(super) fn is_in_range(self, record: Record) -> bool {
        record.part < self.parts && record.sum < SUM_LIMIT
    }

    /// Visits each line with its number, but for a torn last line.
    pub(super) fn read(
        self,
        input: impl Read,
        mut visit: impl FnMut(u64, ParsedLine),
    ) -> io::Result<()> {
        let ending = self.read_until(input, |line, parsed| {
            visit(line, parsed);
            Continue::<(), ()>(())
        });
        ending.map(drop)
    }

    /// Like [`Self::read`], until `visit` breaks off.
    pub(super) fn read_until<T>(
        self,
        input: impl Read,
        mut visit: impl FnMut(u64, ParsedLine) -> ControlFlow<T>,
    ) -> io::Result<ControlFlow<T>> {
        let mut lines = Lines::new(input);
        while let Some(line) = lines.next()? {
            let parsed = line.text.map_or(Err(BadLine::Malformed), |text| self.parse(text));
            let parsed =
                parsed.map_err(|cause| if line.has_zeros { BadLine::Zeros } else { cause });
            if (parsed.is_ok() || !line.is_torn)
                && let Break(value) = visit(line.number, parsed)
            {
                return Ok(Break(value));
            }
            // Its writer may be at work, and the rest of the line must not pass for a new one.
            if line.is_torn {
                break;
            }
        }
        Ok(Continue(()))
    }

    fn parse(self, text: &str) -> ParsedLine<'_> {
        let (body, _) = text.rsplit_once(' ').ok_or(BadLine::Malformed)?;
        let record = Record::parse(body).ok_or(BadLine::Malformed)?;
        if self.checked(text).is_none() {
            Err(BadLine::WrongChecksum)
        } else if !self.is_in_range(record) {
            Err(BadLine::OutOfRange)
        } else {
            Ok(record)
        }
    }

    fn checksum_of(self, body: &str) -> u32 {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.checksum);
        hasher.update(body.as_bytes());
        hasher.finalize()
    }
}

impl<'a> Record<'a> {
    /// All of its line but the checksum.
    pub(super) fn fields(self) -> String {
        let Self { part, sum, microseconds, host, build } = self;
        format!("{part} {sum} {microseconds} {host} {build}")
    }

    pub(super) fn parse(fields: &'a str) -> Option<Self> {
        let mut words = fields.split(' ');
        let record = Self {
            part: words.next()?.parse().ok()?,
            sum: words.next()?.parse().ok()?,
            microseconds: words.next()?.parse().ok()?,
            host: words.next().filter(|word| is_name(word))?,
            build: words.next().filter(|word| is_name(word))?,
        };
        words.next().is_none().then_some(record)
    }

    pub(super) fn author(self) -> (&'a str, &'a str) {
        (self.host, self.build)
    }
}

/// Names are shown on terminals, so they hold no control codes.
pub(super) fn is_name(word: &str) -> bool {
    !word.is_empty() && !word.contains(char::is_control)
}

/// Exactly eight digits in lower case, so that no changed byte goes unnoticed.
pub(super) fn parse_checksum(word: &str) -> Option<u32> {
    let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
    u32::from_str_radix(word, 16).ok().filter(|_| word.len() == 8 && word.bytes().all(is_digit))
}

/// The host and the build that count in this process.
pub(super) struct Author {
    pub host: String,
    pub build: String,
}

impl Author {
    /// Takes the name of a back end or of a device.
    pub(super) fn new(counted_by: &str) -> Self {
        let (version, processor) = (env!("CARGO_PKG_VERSION"), std::env::consts::ARCH);
        Self { host: host_name(), build: format!("{version}-{processor}-{}", as_name(counted_by)) }
    }

    pub(super) fn record(&self, part: u64, sum: u128, time: Duration) -> Record<'_> {
        let microseconds = time.as_micros().try_into().unwrap_or(u64::MAX);
        Record { part, sum, microseconds, host: &self.host, build: &self.build }
    }
}

pub(super) fn host_name() -> String {
    let host = as_name(&gethostname::gethostname().to_string_lossy());
    if host.is_empty() { "unknown".to_owned() } else { host }
}

/// One word that is safe in a record, a file's name and a shell.
fn as_name(text: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || "-.".contains(c) { c } else { '_' };
    text.chars().map(safe).take(MAX_NAME_CHARS).collect()
}
