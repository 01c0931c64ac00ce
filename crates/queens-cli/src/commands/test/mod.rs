//! `queens test`.

mod orphans;
mod program;
mod report;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, Write};

use queens::marking::{Marker, Report, Trial};
use queens::notation::ReadErrorKind;
use queens::{BadValue, Problem};

use self::program::{End, Program, Ran};
use crate::failure::{self, Ending, Failure, Outcome};
use crate::files::Files;
use crate::input::{self, GivenOptions, TaskOptions};
use crate::output::Verdicts;
use crate::print::table::TableFormat;
use crate::run::Run;

// clap takes `{n}` for a line end, so an empty style parts it.
const HELP: &str = "\
Run a program for each size, mark what it prints, and say what its mistake is

Examples:
  queens test 1..10 --all -- python3 mine.py        the size goes to stdin
  queens test 4,6,8 --total -- ./count {\x1b[0mn}          or takes the place of {\x1b[0mn}
  queens test 6..10 --first 3 --total -- java Main

The command is run as it is, with your rights and with no shell: this is no sandbox.
--timeout is the time for each run, 10 s by default.
Exits 1 if a size fails, and else 2 if the command cannot start or its output cannot be read.";

/// Run a program for each size, mark what it prints, and say what its mistake is
#[derive(clap::Args)]
#[command(long_about = HELP)]
pub struct Test {
    /// The sizes: a range such as 1..10, a list such as 4,6,8, or both
    #[arg(value_name = "SIZES", value_parser = sizes)]
    sizes: BTreeSet<usize>,
    /// The program and its arguments
    #[arg(value_name = "COMMAND", last = true, required = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    givens: GivenOptions,
    /// How to write the verdicts; csv has a row for each size
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: TableFormat,
    #[command(flatten)]
    task: TaskOptions,
}

impl Test {
    pub fn files(&self) -> Files {
        // An argument that names a file is most likely the program itself.
        let named = self.command.iter().filter(|word| std::path::Path::new(word).is_file());
        Files::default().reads(self.givens.board_path()).reads(named)
    }

    pub fn execute(self, run: &Run) -> Outcome<Ending> {
        let only_size = self.sizes.first().copied().filter(|_| self.sizes.len() == 1);
        let board = match self.givens.board_path() {
            Some(_) if only_size.is_none() => {
                return Err(Failure::Refused(run.language.not_with_range("--board")));
            }
            path => path.map(|path| self.givens.board_at(path, only_size, run)).transpose()?,
        };
        let task = |&n: &usize| {
            self.task.task(
                Some(board.clone().map_or_else(|| Problem::new(n), Ok)?),
                &self.givens,
                run,
            )
        };
        let tasks = self.sizes.iter().map(task).collect::<Outcome<Vec<_>>>()?;
        let timeout = run.options.timeout.unwrap_or(Trial::TIMEOUT);
        let program = Program::new(&self.command, timeout);
        run.with_output(|out| {
            let (mut out, mut trials, mut runs) =
                (Verdicts::new(out), Vec::new(), Vec::<Ran>::new());
            for (&n, mut task) in self.sizes.iter().zip(tasks) {
                task.may_be_empty = true;
                let (mut report, mut ran) = (Report::default(), Ran::default());
                if runs.last().is_none_or(|last| !matches!(last.end, End::TimedOut | End::Skipped))
                {
                    let mut marker =
                        Marker::new(&task, &run.control).with_reader(self.givens.reader(run, None));
                    ran = program.run(n, run, |output| {
                        report = marker.mark(output);
                        let kind = report.error.as_ref().map(|error| &error.kind);
                        matches!(kind, Some(ReadErrorKind::Idle | ReadErrorKind::TooLong { .. }))
                    })?;
                    failure::check_finished(&report)?;
                }
                trials.push(Trial::new(
                    task,
                    n,
                    report::end(&ran, timeout, run),
                    ran.seconds,
                    report,
                )?);
                runs.push(ran);
                if self.format == TableFormat::Text {
                    writeln!(out, "{}", run.wording().trial(&trials[trials.len() - 1]))?;
                    out.flush()?;
                }
            }
            self.conclude(&trials, &runs, &mut out, run)?;
            Ok(trials.iter().filter_map(Trial::mark).max().unwrap_or_default().into())
        })
    }

    fn conclude(
        &self,
        trials: &[Trial],
        runs: &[Ran],
        out: &mut Verdicts,
        run: &Run,
    ) -> io::Result<()> {
        match self.format {
            TableFormat::Text => report::detail(trials, out, run)?,
            TableFormat::Json => writeln!(out, "{}", report::json(trials, runs, run))?,
            TableFormat::Csv => report::sheet(trials, runs, out, run)?,
        }
        out.flush()
    }
}

fn sizes(text: &str) -> Result<BTreeSet<usize>, BadValue> {
    let mut sizes = BTreeSet::new();
    for part in text.split([',', '，']) {
        sizes.extend(input::sizes_in(part)?.take(Trial::MAX_SIZES + 1));
        if sizes.len() > Trial::MAX_SIZES {
            return Err(BadValue::TooManySizes { most: Trial::MAX_SIZES });
        }
    }
    Ok(sizes)
}
