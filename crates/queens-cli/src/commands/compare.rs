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
use crate::input::{ProblemOptions, contradiction};
use crate::options::{ReportFormat, whole_number};
use crate::run::Run;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

/// Run the textbook algorithms side by side, with the fast engine last
///
/// Examples:
///   queens compare 10
///   queens compare 24 --first --timeout 2
///   queens compare 12 --algorithm recursive,bitmask --format json
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Compare {
    #[command(flatten)]
    problem: ProblemOptions,
    /// Race to one solution, with min-conflicts among the runners
    #[arg(long)]
    first: bool,
    /// Run only these textbook algorithms
    #[arg(long, value_name = "A", value_parser = algorithm::parser(), value_delimiter = ',')]
    algorithm: Vec<Algorithm>,
    /// The seed of min-conflicts
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true, default_value = "0")]
    seed: u64,
    /// A table, or one JSON document
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
}

#[derive(Default)]
struct Row {
    name: &'static str,
    /// Unknown unless the algorithm finished.
    solutions: Option<u128>,
    nodes: Option<u64>,
    conflict_tests: Option<u64>,
    seconds: f64,
}

impl Compare {
    pub fn execute(self, run: &Run) -> Outcome {
        let problem = self.problem.load(run)?;
        let runners = self.runners();
        if !self.first && !runners.iter().all(|algorithm| algorithm.is_exhaustive()) {
            return Err(Failure::Refused(run.language.local_search_needs_first()));
        }
        // The limit that all share is refused before the table begins.
        Stepwise::new(&problem)?;
        if let Some(cause) = contradiction(&problem, run)? {
            run.remark(&cause);
        }
        run.with_output(|output| {
            let mut rows = Vec::new();
            if self.format == ReportFormat::Text {
                writeln!(output, "{}", heading(run.language))?;
            }
            for runner in runners.into_iter().map(Some).chain([None]) {
                output.flush()?;
                let row = run.with_progress(|| self.race(runner, &problem, run))?;
                match self.format {
                    ReportFormat::Text => writeln!(output, "{}", row.text(run.language))?,
                    ReportFormat::Json => rows.push(row.json()),
                }
            }
            if self.format == ReportFormat::Json {
                let report = json!({"n": problem.size(), "first": self.first, "algorithms": rows});
                writeln!(output, "{report}")?;
            }
            Ok(())
        })
    }

    fn runners(&self) -> Vec<Algorithm> {
        let takes_part = |algorithm: &Algorithm| match self.algorithm.as_slice() {
            [] => self.first || algorithm.is_exhaustive(),
            chosen => chosen.contains(algorithm),
        };
        Algorithm::ALL.iter().copied().filter(takes_part).collect()
    }

    /// Runs a textbook algorithm or, for `None`, the fast engine.
    fn race(&self, runner: Option<Algorithm>, problem: &Problem, run: &Run) -> Outcome<Row> {
        let mut row = Row { name: runner.map_or("fast", Algorithm::name), ..Row::default() };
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
            Ok(solutions) => row.solutions = Some(solutions),
            Err(Error::GaveUp(GaveUp::TimedOut | GaveUp::Stuck)) => {}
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
    fn text(&self, language: Language) -> String {
        let figure = |count: Option<u64>| count.map_or("-".to_owned(), |count| count.to_string());
        table_line([
            self.name.to_owned(),
            self.solutions.map_or_else(|| language.race_unfinished(), |count| count.to_string()),
            figure(self.nodes),
            figure(self.conflict_tests),
            format!("{:.6}", self.seconds),
        ])
    }

    fn json(&self) -> Value {
        json!({
            "algorithm": self.name,
            "solutions": self.solutions.map(|count| count.to_string()),
            "nodes": self.nodes.map(|count| count.to_string()),
            "conflict_tests": self.conflict_tests.map(|count| count.to_string()),
            "seconds": self.seconds,
            "finished": self.solutions.is_some(),
        })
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

/// The widths are fixed, so that each row can be printed as soon as it is known.
fn table_line([name, figures @ ..]: [String; 5]) -> String {
    let padding = |cell: &str, width: usize| " ".repeat(width.saturating_sub(cell.width()));
    let cells = figures.iter().zip([11, 12, 14, 10]);
    let cells: String =
        cells.map(|(cell, width)| format!("  {}{cell}", padding(cell, width))).collect();
    format!("{name}{}{cells}", padding(&name, 13))
}
