//! `queens count`.

use std::io::Write;
use std::time::Instant;

use queens::device::Purpose;
use queens::textbook::Algorithm;
use queens::{Control, Problem, Turns};
use serde_json::json;

use super::ledger::LedgerOptions;
use super::{algorithm, scheme};
use crate::device::{self, Choice, Devices};
use crate::failure::{self, Ending, Failure, Outcome};
use crate::files::Files;
use crate::input::{self, RangeOptions, Request};
use crate::long_work::{self, Work};
use crate::options::positive;
use crate::output::Output;
use crate::print::table::{self, TableFormat};
use crate::published;
use crate::run::Run;

const CSV_KEYS: &[&str] = &["n", "solutions", "seconds"];
const WIDTHS: &[usize] = &[3, 20, 12];

/// Print the exact number of solutions
///
/// Examples:
///   queens count 18
///   queens count 4..12                    a line for each size
///   queens count 18 --unique              classes under rotation and reflection
///   queens count 8 --place 1,1 --block 2,5
///   queens count 24 --ledger run          the same command resumes it
///   queens count 24 --device gpu
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Count {
    #[command(flatten)]
    problem: RangeOptions,
    /// Count solutions that a rotation or reflection makes alike as one
    #[arg(long, conflicts_with = "algorithm")]
    unique: bool,
    /// Run a textbook algorithm in place of the fast engine
    #[arg(long, value_name = "A", value_parser = algorithm::parser())]
    algorithm: Option<Algorithm>,
    /// Cut the count into parts in this way; a second scheme checks the first [default: the fastest]
    #[arg(long, value_name = "NAME", value_parser = scheme::parser(), conflicts_with = "algorithm")]
    scheme: Option<&'static str>,
    /// Count on the processor (cpu), on every GPU (gpu), or on gpu:K of `queens devices`
    #[arg(long, value_name = "D", default_value = "cpu", value_parser = Choice::parse, conflicts_with = "algorithm")]
    device: Choice,
    /// With --device gpu, refuse to count unless exactly K GPUs are visible
    #[arg(long, value_name = "K", value_parser = positive::<usize>, allow_negative_numbers = true)]
    gpus: Option<usize>,
    #[command(flatten)]
    pub ledger: LedgerOptions,
    /// The bare number, a JSON document for each size, or CSV
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: TableFormat,
}

impl Count {
    pub fn files(&self) -> Files {
        self.problem.files().ledgers(self.ledger.folder())
    }

    pub fn execute(self, run: &Run) -> Outcome<Ending> {
        let devices = &self.device.open(self.gpus, run)?;
        let (problems, is_range) = match self.problem.request(run)? {
            Request::Single(problem) => (problem.load_all(run)?, false),
            Request::Range(_) if self.ledger.is_given() => {
                return Err(Failure::Refused(run.language.not_with_range("--ledger")));
            }
            Request::Range(range) => (
                range.problems(run, |problem, control| self.count(problem, devices, control))?,
                true,
            ),
        };
        if problems.len() > 1 && self.ledger.is_given() {
            return Err(Failure::Refused(run.language.one_problem_only("--ledger")));
        }
        if self.unique {
            problems.iter().try_for_each(input::require_symmetry)?;
        }
        run.with_output(|out| {
            if self.format == TableFormat::Csv {
                writeln!(out, "{}", CSV_KEYS.join(","))?;
            } else if self.format == TableFormat::Text && is_range && out.is_terminal() {
                let headings =
                    ["n".into(), run.language.heading_solutions(), run.language.heading_seconds()];
                writeln!(out, "{}", table::aligned(&headings, WIDTHS))?;
            }
            run.answer_each(&problems, |_, problem| {
                self.answer(problem, is_range, devices, run, out).map(|()| Ending::Done)
            })
        })
    }

    fn answer(
        &self,
        problem: &Problem,
        is_range: bool,
        devices: &Devices,
        run: &Run,
        out: &mut Output,
    ) -> Outcome {
        if let Some(reason) = input::contradiction(problem, run)? {
            run.remark(&reason);
        }
        self.warn_if_long(problem, devices, run)?;
        let started = Instant::now();
        let solutions =
            self.ledger.count_or(problem, self.purpose(devices), devices, run, || {
                Ok(run.with_progress(|| self.count(problem, devices, &run.control))?)
            })?;
        let (n, seconds) = (problem.size(), started.elapsed().as_secs_f64());
        let mut document = self.document(problem, solutions, seconds, devices, run);
        let mut turns = None;
        if self.unique && self.format == TableFormat::Json {
            // A part's sum mixes them with the rest, so they take a search of their own.
            let count = |_| run.with_progress(|| Turns::count(n, &run.control));
            turns = solutions.map(count).transpose()?;
            document["half_turn"] = turns.map(|turns| turns.half.to_string()).into();
            document["quarter_turn"] = turns.map(|turns| turns.quarter.to_string()).into();
        }
        let written = match (self.format, solutions) {
            (TableFormat::Json, _) => writeln!(out, "{document}"),
            (TableFormat::Csv, _) => table::write_csv(out, CSV_KEYS, &document),
            (TableFormat::Text, None) => {
                out.has_no_answer();
                Ok(())
            }
            (TableFormat::Text, Some(number)) if !is_range => writeln!(out, "{number}"),
            (TableFormat::Text, Some(number)) if !out.is_terminal() => {
                writeln!(out, "{n}\t{number}")
            }
            (TableFormat::Text, Some(number)) => {
                let cells = [n.to_string(), number.to_string(), format!("{seconds:.6}")];
                writeln!(out, "{}", table::aligned(&cells, WIDTHS))
            }
        };
        let written = written.and_then(|()| out.flush()).map_err(Failure::from);
        // A full disk must not cost hours of work.
        if let (Err(Failure::Unwritten(_)), Some(number)) = (&written, solutions) {
            failure::say(&run.language.unwritten_count(n, number));
        }
        written?;
        turns.map_or(Ok(()), |turns| published::verify_turns(n, turns))?;
        // Remarks on each row would tear the table.
        if is_range {
            return solutions
                .map_or(Ok(()), |total| published::verify(problem, self.unique, total).map(drop));
        }
        if run.is_watched() {
            run.remark(&run.language.counted_in(run.language.span(seconds)));
        }
        solutions.map_or(Ok(()), |total| published::compare(problem, self.unique, total, run))
    }

    fn warn_if_long(&self, problem: &Problem, devices: &Devices, run: &Run) -> Outcome {
        let seconds = match (devices, self.scheme) {
            ([], None) => Work::Count(self.algorithm).seconds_if_long(problem, run),
            _ => long_work::seconds_as_chosen_if_long(problem, self.scheme, devices, run)?,
        };
        let Some(seconds) = seconds else { return Ok(()) };
        let say = run.language;
        let text = say.count_is_long(say.span(seconds));
        run.remark(&match self.algorithm {
            Some(_) => say.algorithm_is_long(),
            None if self.ledger.is_given() => text,
            None => say.with_advice(text, say.ledger_advice()),
        });
        Ok(())
    }

    fn purpose(&self, devices: &Devices) -> Purpose {
        Purpose { unique: self.unique, for_devices: !devices.is_empty(), scheme: self.scheme }
    }

    fn count(
        &self,
        problem: &Problem,
        devices: &Devices,
        control: &Control,
    ) -> queens::Result<u128> {
        match self.algorithm {
            Some(algorithm) => algorithm.count(problem, control),
            None => queens::device::count(problem, self.purpose(devices), devices, control),
        }
    }

    fn document(
        &self,
        problem: &Problem,
        solutions: Option<u128>,
        seconds: f64,
        devices: &Devices,
        run: &Run,
    ) -> serde_json::Value {
        // A textbook algorithm runs on one thread, with no vector back end.
        let is_fast = self.algorithm.is_none();
        let mut document = json!({
            "n": problem.size(),
            "solutions": solutions.map(|number| number.to_string()),
            "unique": self.unique,
            "seconds": seconds,
            "method": run.control.progress().method,
            "backend": is_fast.then(|| run.control.backend().name()),
            "threads": if is_fast { queens::device::threads(devices, &run.control) } else { 1 },
        });
        if let Some(scheme) = self.scheme {
            document["scheme"] = scheme.into();
        }
        if !devices.is_empty() {
            document["backend"] = "opencl".into();
            document["devices"] = device::names(devices).into();
        }
        document
    }
}
