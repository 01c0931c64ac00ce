//! Files of boards, and what is said about them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use queens::Language;
use queens::notation::{ReadError, ReadErrorKind, Reader, RemarkKind};

use crate::failure::{Failure, Outcome};
use crate::run::Run;

pub fn is_stdin(path: &Path) -> bool {
    path == "-"
}

/// Whether someone has typed a board where the name of a file belongs.
pub fn is_list(path: &Path) -> bool {
    path.to_string_lossy().chars().all(|symbol| symbol.is_numeric() || " ,[]".contains(symbol))
}

/// How a command is told the board size.
#[derive(Clone, Copy)]
pub enum SizeOption {
    Argument,
    Flag,
}

/// A file or stdin, and the wording of what the reader says about it.
pub struct Source<'a> {
    path: &'a Path,
    pub name: String,
    size_option: SizeOption,
    language: Language,
}

impl<'a> Source<'a> {
    pub fn new(path: &'a Path, size_option: SizeOption, run: &Run) -> Self {
        let name = if is_stdin(path) { "stdin".into() } else { path.display().to_string() };
        // A name must not steer the terminal, or pass for another line of the report.
        let name = name.replace(char::is_control, "\u{fffd}");
        Self { path, name, size_option, language: run.language }
    }

    /// The input, or why it cannot be read.
    pub fn open(&self) -> Result<Box<dyn Read>, String> {
        if is_stdin(self.path) {
            return Ok(Box::new(io::stdin().lock()));
        }
        let language = self.language;
        File::open(self.path).map(|file| Box::new(file) as _).map_err(|error| {
            let text = language.cannot_read(&self.name, language.reason(&error));
            if is_list(self.path) {
                language.with_advice(text, language.pipe_advice())
            } else {
                text
            }
        })
    }

    /// Reads the input with `read`, passes on the reader's remarks, and names the file in any error.
    pub fn read<T>(
        &self,
        mut reader: Reader,
        run: &Run,
        read: impl FnOnce(&mut Reader, Box<dyn Read>) -> Result<T, ReadError>,
    ) -> Outcome<T> {
        let result = read(&mut reader, self.open().map_err(Failure::Refused)?);
        self.pass_on_remarks(&reader, run);
        result.map_err(|error| Failure::Refused(self.named(&self.error(&error))))
    }

    pub fn named(&self, text: &str) -> String {
        self.language.in_file(&self.name, text)
    }

    /// The line and the cause, and the option that would settle it.
    pub fn error(&self, error: &ReadError) -> String {
        let advice = match error.kind {
            ReadErrorKind::WhichBase { .. } => Some(self.language.base_advice()),
            ReadErrorKind::BlockedInAnswer { .. } => Some(self.language.board_advice()),
            _ => error.wants_size.then(|| self.size_advice()),
        };
        self.advised(error.in_language(self.language), advice)
    }

    pub fn pass_on_remarks(&self, reader: &Reader, run: &Run) {
        let language = self.language;
        for remark in reader.remarks() {
            let advice = match remark.kind {
                RemarkKind::ZeroIsEmpty => Some(language.zero_advice()),
                RemarkKind::FromOne => Some(language.base_advice()),
                RemarkKind::Star(_) => Some(language.star_advice()),
                RemarkKind::OtherQueen | RemarkKind::OnlyBlocked => Some(language.queen_advice()),
                RemarkKind::SmallestBoard => Some(self.size_advice()),
                _ => None,
            };
            let text = language.at_line(remark.line, remark.kind.in_language(language));
            run.remark(&self.named(&self.advised(text, advice)));
        }
    }

    fn advised(&self, text: String, advice: Option<String>) -> String {
        advice.map_or(text.clone(), |advice| self.language.with_advice(text, advice))
    }

    fn size_advice(&self) -> String {
        match self.size_option {
            SizeOption::Argument => self.language.size_argument_advice(),
            SizeOption::Flag => self.language.size_option_advice(),
        }
    }
}
