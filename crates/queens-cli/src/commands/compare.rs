//! `queens compare`.

use std::io::Write;
use std::time::{Duration, Instant};

use queens::Language;
use queens::textbook::{Algorithm, Effort, Stepwise};
use queens::{Control, Error, GaveUp, Problem};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::algorithm;
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::input::{RangeOptions, Request, contradiction};
use crate::options::whole_number;
use crate::output::Output;
use crate::print::table::{self, TableFormat};
use crate::run::Run;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);
const CSV_KEYS: &[&str] =
    &["n", "algorithm", "solutions", "nodes", "conflict_tests", "seconds", "status"];

/// Run the textbook algorithms side by side, with the fast engine last
///
/// Examples:
///   queens compare 10
///   queens compare 24 --first --timeout 2
///   queens compare 12 --algorithm recursive,bitmask --format json
///   queens compare 4..16 --format csv -o times.csv
///
/// In a range, an algorithm that has timed out is not tried on the larger sizes.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Compare {
    #[command(flatten)]
    problem: RangeOptions,
    /// Race to one solution, with min-conflicts among the runners
    #[arg(long)]
    first: bool,
    /// Run only these textbook algorithms
    #[arg(long, value_name = "A", value_parser = algorithm::parser(), value_delimiter = ',')]
    algorithm: Vec<Algorithm>,
    /// The seed of min-conflicts
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true, default_value = "0")]
    seed: u64,
    /// A table, a JSON document for each size, or CSV
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: TableFormat,
}

/// A textbook algorithm or, for `None`, the fast engine.
type Runner = Option<Algorithm>;

struct Row {
    name: &'static str,
    status: Status,
    nodes: Option<u64>,
    conflict_tests: Option<u64>,
    seconds: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    /// With this many solutions.
    Finished(u128),
    TimedOut,
    Stuck,
    /// The problem is past a limit of this runner.
    Refused,
    /// It timed out on a smaller size.
    Skipped,
}

impl Compare {
    pub fn files(&self) -> Files {
        self.problem.files()
    }

    pub fn execute(self, run: &Run) -> Outcome {
        let runners = self.runners();
        if !self.first && !runners.iter().all(|algorithm| algorithm.is_exhaustive()) {
            return Err(Failure::Refused(run.language.local_search_needs_first()));
        }
        // The limit that all share is refused before the table begins.
        let check = |problem: &Problem| Stepwise::new(problem).map(drop);
        let (problems, is_range) = match self.problem.request(run)? {
            Request::Single(problem) => (vec![problem.load(run)?], false),
            Request::Range(range) => (range.problems(run, |problem, _| check(problem))?, true),
        };
        problems.iter().try_for_each(check)?;
        let runners = Vec::from_iter(runners.into_iter().map(Some).chain([None]));
        run.with_output(|out| self.tabulate(&problems, &runners, is_range, run, out))
    }

    fn tabulate(
        &self,
        problems: &[Problem],
        runners: &[Runner],
        is_range: bool,
        run: &Run,
        out: &mut Output,
    ) -> Outcome {
        let size_cell = |size: &str| if is_range { format!("{size:>3}  ") } else { String::new() };
        match self.format {
            TableFormat::Text => writeln!(out, "{}{}", size_cell("n"), heading(run.language))?,
            TableFormat::Csv => writeln!(out, "{}", CSV_KEYS.join(","))?,
            TableFormat::Json => {}
        }
        let mut timed_out = Vec::new();
        for problem in problems {
            if let Some(cause) = contradiction(problem, run)? {
                run.remark(&cause);
            }
            let (n, mut rows) = (problem.size(), Vec::new());
            for &runner in runners {
                out.flush()?;
                let row = if timed_out.contains(&runner) {
                    Row::new(runner, Status::Skipped)
                } else {
                    run.with_progress(|| self.race(runner, problem, run))?
                };
                timed_out.extend((row.status == Status::TimedOut).then_some(runner));
                match self.format {
                    TableFormat::Text => {
                        writeln!(out, "{}{}", size_cell(&n.to_string()), row.text(run.language))?
                    }
                    TableFormat::Csv => table::write_csv(out, CSV_KEYS, &row.csv(n))?,
                    TableFormat::Json => rows.push(row.json()),
                }
            }
            if self.format == TableFormat::Json {
                writeln!(out, "{}", json!({"n": n, "first": self.first, "algorithms": rows}))?;
            }
        }
        Ok(())
    }

    fn runners(&self) -> Vec<Algorithm> {
        let takes_part = |algorithm: &Algorithm| match self.algorithm.as_slice() {
            [] => self.first || algorithm.is_exhaustive(),
            chosen => chosen.contains(algorithm),
        };
        Algorithm::ALL.iter().copied().filter(takes_part).collect()
    }

    fn race(&self, runner: Runner, problem: &Problem, run: &Run) -> Outcome<Row> {
        let mut row = Row::new(runner, Status::Refused);
        let timeout = run.options.timeout.unwrap_or(DEFAULT_TIMEOUT);
        let (control, started) = (run.control.clone().with_timeout(timeout), Instant::now());
        let solutions = match runner {
            Some(algorithm) => self.measure(algorithm, problem, &control).and_then(|effort| {
                (row.nodes, row.conflict_tests) = (effort.nodes, effort.conflict_tests);
                effort.gave_up.map_or(Ok(effort.solutions), |reason| Err(reason.into()))
            }),
            None if self.first => queens::solve(problem, &control).map(|one| one.is_some().into()),
            None => queens::count(problem, &control),
        };
        row.seconds = started.elapsed().as_secs_f64();
        match solutions {
            Ok(solutions) => row.status = Status::Finished(solutions),
            Err(Error::GaveUp(GaveUp::TimedOut)) => row.status = Status::TimedOut,
            Err(Error::GaveUp(GaveUp::Stuck)) => row.status = Status::Stuck,
            // A limit of one runner does not hold up the rest either.
            Err(error @ (Error::Limit { .. } | Error::Memory { .. })) => {
                run.remark(&run.language.in_file(row.name, error.in_language(run.language)));
            }
            Err(error) => return Err(error.into()),
        }
        Ok(row)
    }

    fn measure(
        &self,
        algorithm: Algorithm,
        problem: &Problem,
        control: &Control,
    ) -> queens::Result<Effort> {
        if self.first {
            algorithm.measure_one(problem, self.seed, control)
        } else {
            algorithm.measure_all(problem, control)
        }
    }
}

impl Row {
    fn new(runner: Runner, status: Status) -> Self {
        let name = runner.map_or("fast", Algorithm::name);
        Self { name, status, nodes: None, conflict_tests: None, seconds: 0.0 }
    }

    fn text(&self, language: Language) -> String {
        let figure = |count: Option<u64>| count.map_or("-".to_owned(), |count| count.to_string());
        let seconds = format!("{:.6}", self.seconds);
        let (solutions, seconds) = match self.status {
            Status::Finished(solutions) => (solutions.to_string(), seconds),
            Status::TimedOut | Status::Stuck => (language.race_unfinished(), seconds),
            Status::Refused => (language.race_refused(), "-".into()),
            Status::Skipped => (language.race_skipped(), "-".into()),
        };
        table_line([
            self.name.to_owned(),
            solutions,
            figure(self.nodes),
            figure(self.conflict_tests),
            seconds,
        ])
    }

    fn json(&self) -> Value {
        let (status, solutions) = match self.status {
            Status::Finished(solutions) => ("finished", Some(solutions.to_string())),
            Status::TimedOut | Status::Stuck => ("unfinished", None),
            Status::Refused => ("refused", None),
            Status::Skipped => ("skipped", None),
        };
        json!({
            "algorithm": self.name,
            "solutions": solutions,
            "nodes": self.nodes.map(|count| count.to_string()),
            "conflict_tests": self.conflict_tests.map(|count| count.to_string()),
            "seconds": (self.status != Status::Skipped).then_some(self.seconds),
            "finished": solutions.is_some(),
            "status": status,
        })
    }

    /// Only a finished run has figures here, so that a chart of them shows no false point.
    fn csv(&self, n: usize) -> Value {
        let mut row = self.json();
        if !matches!(self.status, Status::Finished(_)) {
            row = json!({"algorithm": self.name, "status": row["status"]});
        }
        row["n"] = n.into();
        row
    }
}

fn heading(language: Language) -> String {
    table_line([
        language.heading_algorithm(),
        language.heading_solutions(),
        language.heading_nodes(),
        language.heading_conflict_tests(),
        language.heading_seconds(),
    ])
}

fn table_line([name, figures @ ..]: [String; 5]) -> String {
    let padding = " ".repeat(13_usize.saturating_sub(name.width()));
    format!("{name}{padding}  {}", table::aligned(&figures, &[11, 12, 14, 10]))
}
