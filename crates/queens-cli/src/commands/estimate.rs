//! `queens estimate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::time::Duration;

use queens::{BadValue, Budget, Control, Error, Estimate as Found, GaveUp, Problem};
use serde_json::json;

use crate::device::{self, Choice, Devices};
use crate::failure::{self, Ending, Failure, Outcome};
use crate::files::Files;
use crate::input::{self, RangeOptions, Request};
use crate::options::{seconds, whole_number};
use crate::output::Output;
use crate::print::table::{self, TableFormat};
use crate::run::Run;

const CSV_KEYS: &[&str] = &[
    "n",
    "estimate",
    "low",
    "high",
    "log10_estimate",
    "log10_low",
    "log10_high",
    "exact",
    "solutions",
    "samples",
    "core_seconds",
];
const WIDTHS: &[usize] = &[4, 14, 14, 14, 12];

/// How long devices work on a count to project it, unless `--seconds` says.
const TIME_ON_DEVICES: Duration = Duration::from_secs(3);

/// Estimate the number of solutions up to n = 1000, and the time that counting them takes
///
/// Examples:
///   queens estimate 30
///   queens estimate 100 --seconds 20          a narrower interval
///   queens estimate 24 --samples 500 --seed 1 the same interval every time
///   queens estimate 50 --place 1,1
///   queens estimate 30..40 --format csv
///   queens estimate 28 --device gpu           and the time on the GPUs
///
/// Where the exact count fits in the time, it is given.
/// Exits 3 if the samples cannot support an interval.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Estimate {
    #[command(flatten)]
    problem: RangeOptions,
    /// Sample each size for about this long [default: 3, and from n = 300 a second for each 100 rows]
    #[arg(long, value_name = "T", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
    /// Take this many samples instead, for a repeatable result
    #[arg(long, value_name = "K", conflicts_with = "seconds", value_parser = samples, allow_negative_numbers = true)]
    samples: Option<u64>,
    /// Choose the samples [default: 0 with --samples, otherwise at random]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Anneal even where another method is better, to check it against a known count
    #[arg(long)]
    anneal: bool,
    /// Project the time on the processor (cpu), on every GPU (gpu), or on gpu:K of `queens devices`
    #[arg(long, value_name = "D", default_value = "cpu", value_parser = Choice::parse)]
    device: Choice,
    /// Text, a JSON document for each size, or a CSV row for each
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: TableFormat,
}

impl Estimate {
    pub fn files(&self) -> Files {
        self.problem.files()
    }

    pub fn execute(self, run: &Run) -> Outcome<Ending> {
        let seed = self
            .seed
            .or(self.samples.and(Some(0)))
            .unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
        let devices = &self.device.open(None, run)?;
        let (problems, is_range) = match self.problem.request(run)? {
            Request::Single(problem) => (vec![problem.load(run)?], false),
            Request::Range(range) => (
                range.problems(run, |problem, control| {
                    self.seconds_on(devices, problem, control)?;
                    self.estimate(problem, seed, control)
                })?,
                true,
            ),
        };
        run.with_output(|out| {
            run.answer_each(&problems, |index, problem| {
                if let Some(reason) = input::contradiction(problem, run)? {
                    run.remark(&reason);
                }
                let on_devices = self.seconds_on(devices, problem, &run.control)?;
                let found = match run.with_progress(|| self.estimate(problem, seed, &run.control)) {
                    Err(Error::GaveUp(GaveUp::NoInterval)) => None,
                    found => Some(found?),
                };
                let (n, found) = (problem.size(), found.as_ref());
                let (mut document, mut keys) = (document(n, found, seed, run), CSV_KEYS.to_vec());
                if let Some(seconds) = on_devices {
                    document["wall_seconds"] = seconds.into();
                    document["devices"] = device::names(devices).into();
                    keys.push("wall_seconds");
                }
                match (self.format, found) {
                    (TableFormat::Json, _) => writeln!(out, "{document}")?,
                    (TableFormat::Csv, _) => {
                        if index == 0 {
                            writeln!(out, "{}", keys.join(","))?;
                        }
                        table::write_csv(out, &keys, &document)?;
                    }
                    (TableFormat::Text, _) if is_range => {
                        row(n, found, on_devices, index == 0, run, out)?
                    }
                    (TableFormat::Text, Some(found)) => {
                        writeln!(
                            out,
                            "{}",
                            found.in_language(run.language, problem, run.control.cores())
                        )?;
                        if let Some(seconds) = on_devices {
                            let (say, names) = (run.language, device::names(devices).join(", "));
                            writeln!(
                                out,
                                "{}",
                                say.wall_time_on_devices(names, say.span(seconds))
                            )?;
                        }
                    }
                    (TableFormat::Text, None) => {
                        return Err(Failure::Unfinished(run.language.no_interval(n)));
                    }
                }
                out.flush()?;
                if found.is_some() {
                    return Ok(Ending::Done);
                }
                failure::say(&run.language.no_interval(n));
                Ok(Ending::Unfinished)
            })
        })
    }

    /// `None` without devices.
    fn seconds_on(
        &self,
        devices: &Devices,
        problem: &Problem,
        control: &Control,
    ) -> queens::Result<Option<f64>> {
        let time = self.seconds.unwrap_or(TIME_ON_DEVICES);
        let project = || queens::device::projected_seconds(problem, None, devices, time, control);
        (!devices.is_empty()).then(project).transpose()
    }

    fn estimate(&self, problem: &Problem, seed: u64, control: &Control) -> queens::Result<Found> {
        let timed = self.seconds.map_or(Budget::usual(problem.size()), Budget::Time);
        let budget = self.samples.map_or(timed, Budget::Samples);
        let method =
            if self.anneal { queens::estimate_by_annealing } else { queens::estimate_problem };
        method(problem, budget, seed, control)
    }
}

/// One size of a range: under headings on a terminal, and else with tabs.
fn row(
    n: usize,
    found: Option<&Found>,
    seconds_on_devices: Option<f64>,
    is_first: bool,
    run: &Run,
    out: &mut Output,
) -> io::Result<()> {
    let [solutions, low, high] = found.map_or(["-"; 3].map(String::from), Found::figures);
    let (say, mut cells) = (run.language, vec![n.to_string(), solutions, low, high]);
    cells.extend(seconds_on_devices.map(|seconds| format!("{seconds:.2e}")));
    if !out.is_terminal() {
        return writeln!(out, "{}", cells.join("\t"));
    }
    if is_first {
        let headings = [
            "n".into(),
            say.heading_estimate(),
            say.heading_low(),
            say.heading_high(),
            say.heading_seconds(),
        ];
        writeln!(out, "{}", table::aligned(&headings[..cells.len()], WIDTHS))?;
    }
    writeln!(out, "{}", table::aligned(&cells, WIDTHS))
}

/// A figure that is infinite or NaN becomes null.
fn document(n: usize, found: Option<&Found>, seed: u64, run: &Run) -> serde_json::Value {
    let figure = |of: fn(&Found) -> f64| found.map(of);
    let exact = found.and_then(|found| found.exact);
    let method = run.control.progress().method;
    json!({
        "n": n,
        "estimate": figure(|found| found.solutions),
        "low": figure(|found| found.low),
        "high": figure(|found| found.high),
        "core_seconds": figure(|found| found.core_seconds),
        "wall_seconds": found.map(|found| found.core_seconds / run.control.cores() as f64),
        "exact": exact.is_some(),
        "solutions": exact.map(|count| count.to_string()),
        "samples": found.map(|found| found.samples),
        "seed": seed.to_string(),
        "backend": (method != "annealing").then(|| run.control.backend().name()),
        "log10_estimate": figure(|found| found.log10_solutions),
        "log10_low": figure(|found| found.log10_low),
        "log10_high": figure(|found| found.log10_high),
        "method": method,
    })
}

fn samples(text: &str) -> Result<u64, BadValue> {
    whole_number(text).ok().filter(|&samples| samples >= 2).ok_or(BadValue::Samples)
}
