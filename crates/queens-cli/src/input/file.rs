//! Files of boards, and what is said about them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use queens::marking::{Fault, FaultKind, Wording};
use queens::notation::{ReadError, Reader, Remark, Setting};

use crate::failure::{Failure, Outcome};
use crate::names;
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
    wording: Wording,
}

impl<'a> Source<'a> {
    pub fn new(path: &'a Path, size_option: SizeOption, run: &Run) -> Self {
        let name = if is_stdin(path) { "stdin".into() } else { names::shown(path) };
        Self { path, name, size_option, wording: run.wording() }
    }

    pub fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(if is_stdin(self.path) {
            Box::new(io::stdin().lock())
        } else {
            Box::new(File::open(self.path)?)
        })
    }

    /// Why the input cannot be opened.
    pub fn unopened(&self, error: &io::Error) -> String {
        let language = self.wording.language;
        let text = language.cannot_read(&self.name, language.reason(error));
        if is_list(self.path) { language.with_advice(text, language.pipe_advice()) } else { text }
    }

    /// Reads the input with `read`, passes on the reader's remarks, and names the file in any error.
    pub fn read<T>(
        &self,
        mut reader: Reader,
        run: &Run,
        read: impl FnOnce(&mut Reader, Box<dyn Read>) -> Result<T, ReadError>,
    ) -> Outcome<T> {
        let result = read(
            &mut reader,
            self.open().map_err(|error| Failure::Refused(self.unopened(&error)))?,
        );
        self.pass_on_remarks(reader.remarks(), run);
        result.map_err(|error| Failure::Refused(self.named(&self.error(&error))))
    }

    pub fn named(&self, text: &str) -> String {
        self.wording.language.in_file(&self.name, text)
    }

    /// The line and the cause, and the option that would settle it.
    pub fn error(&self, error: &ReadError) -> String {
        self.advised(error.in_language(self.wording.language), error.kind.setting())
    }

    /// The same for a fault that marking found.
    pub fn fault(&self, fault: &Fault) -> String {
        self.wording.labelled(self.unlabelled_fault(fault), &fault.label)
    }

    pub fn unlabelled_fault(&self, fault: &Fault) -> String {
        let setting = if let FaultKind::Unread(kind) = &fault.kind { kind.setting() } else { None };
        let text = self.advised(self.wording.cause(&fault.kind), setting);
        fault.line.map_or(text.clone(), |line| self.wording.language.at_line(line, text))
    }

    pub fn pass_on_remarks(&self, remarks: &[Remark], run: &Run) {
        let language = self.wording.language;
        for remark in remarks {
            let text = language.at_line(remark.line, remark.kind.in_language(language));
            run.remark(&self.named(&self.advised(text, remark.kind.setting())));
        }
    }

    fn advised(&self, text: String, setting: Option<Setting>) -> String {
        let language = self.wording.language;
        let advice = match (setting, self.size_option) {
            (Some(Setting::Size | Setting::SizeOrTotal), SizeOption::Argument) => {
                language.size_argument_advice()
            }
            (Some(Setting::Size), SizeOption::Flag) => language.size_option_advice(),
            (Some(Setting::SizeOrTotal), _) => {
                language.with_advice(language.size_option_advice(), language.total_advice())
            }
            (Some(Setting::Base), _) => language.base_advice(),
            (Some(Setting::Star), _) => language.star_advice(),
            (Some(Setting::Symbols), _) => language.queen_advice(),
            (Some(Setting::Problem), _) => language.board_advice(),
            _ => return text,
        };
        language.with_advice(text, advice)
    }
}
