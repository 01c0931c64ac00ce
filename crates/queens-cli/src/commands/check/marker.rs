//! Marks one file by the library's rules, and turns the result into an exit code.

use queens::Problem;
use queens::marking::{Caller, Mark, Report, Rules, Totals};
use queens::notation::{ReadError, Reader};

use crate::failure::{Ending, Failure, Outcome};
use crate::input::{GivenOptions, Source};
use crate::long_work::Work;
use crate::run::Run;

pub struct Marker<'a> {
    pub run: &'a Run,
    pub givens: &'a GivenOptions,
    pub rules: Rules<'a>,
    pub explain: bool,
    pub is_class: bool,
}

impl Marker<'_> {
    /// Marks a file, and raises `mark` to its own even if the report cannot be written.
    /// The report is finished whatever goes wrong with the file.
    pub fn mark(
        &self,
        source: &Source,
        report: &mut impl Report<Failure>,
        mark: &mut Mark,
    ) -> Outcome<Totals> {
        let (mut totals, outcome) = match source.open() {
            Ok(input) => self.rules.mark(input, &File { marker: self, source }, report),
            Err(cause) => (Totals::default(), Err(Failure::Refused(cause))),
        };
        if let Err(Failure::Refused(text) | Failure::Unfinished(text)) = &outcome {
            totals.add_error(text.clone());
        }
        *mark = totals.mark.max(*mark);
        if !matches!(outcome, Err(Failure::ClosedPipe | Failure::Unwritten(_))) {
            report.finish(&totals)?;
        }
        match outcome {
            Err(Failure::Refused(_)) if !self.is_class && totals.mark != Mark::Invalid => {
                Err(Failure::Reported(Ending::BadInput))
            }
            Ok(()) | Err(Failure::Refused(_)) => Ok(totals),
            Err(Failure::Unfinished(_)) if !self.is_class => {
                Err(Failure::Reported(Ending::Unfinished))
            }
            Err(failure) => Err(failure),
        }
    }
}

/// The exit code for a mark. The report has said why.
pub fn ending(mark: Mark) -> Ending {
    match mark {
        Mark::Valid => Ending::Done,
        Mark::Unread => Ending::BadInput,
        Mark::Invalid => Ending::No,
    }
}

struct File<'a> {
    marker: &'a Marker<'a>,
    source: &'a Source<'a>,
}

impl Caller for File<'_> {
    type Error = Failure;

    fn refuse(&self, cause: String) -> Failure {
        Failure::Refused(if self.marker.is_class { cause } else { self.source.named(&cause) })
    }

    fn describe(&self, error: &ReadError) -> String {
        self.source.error(error)
    }

    fn remarks(&self, reader: &Reader) {
        self.source.pass_on_remarks(reader, self.marker.run);
    }

    fn problem(&self, n: usize) -> Outcome<Problem> {
        let mut problem = Problem::new(n)?;
        self.marker.givens.add_squares(&mut problem, self.marker.run)?;
        Ok(problem)
    }

    fn search<T>(&self, problem: &Problem, find: impl FnOnce() -> T) -> T {
        let run = self.marker.run;
        if Work::Count(None).seconds_if_long(problem, run).is_some() {
            run.remark(&run.language.all_takes_hours());
        }
        if self.marker.is_class { find() } else { run.with_progress(find) }
    }
}
