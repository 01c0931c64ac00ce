//! What `test` prints: a line for each size and the detail of the first failure, or JSON, or a sheet.

use std::io::{self, Write};
use std::time::Duration;

use queens::marking::{Mark, Trial, TrialEnd, sheet};
use queens::{Placement, Problem};
use serde_json::{Value, json};

use super::program::{End, MAX_OUTPUT_BYTES, Ran};
use crate::output::Verdicts;
use crate::print::{Chequers, diagnosis};
use crate::run::Run;

/// How a run ended, with its failure in words.
pub fn end(ran: &Ran, timeout: Duration, run: &Run) -> TrialEnd {
    let language = run.language;
    let reason = match ran.end {
        End::Skipped => return TrialEnd::Skipped,
        End::Exited(0) => return TrialEnd::Finished,
        End::Exited(code) => language.program_exited(code),
        End::Crashed(signal) => {
            language.program_crashed(match signal_hook::low_level::signal_name(signal) {
                Some(name) => name.into(),
                None if signal < 0 => format!("{signal:#X}"),
                None => signal.to_string(),
            })
        }
        End::TimedOut => language.program_timed_out(timeout.as_secs_f64()),
        End::EndlessOutput => language.endless_output(MAX_OUTPUT_BYTES >> 20),
    };
    let heading = ran.stderr.first().map(|_| language.last_of_stderr());
    let stderr = ran.stderr.iter().map(|line| format!("  {line}"));
    TrialEnd::Failed { reason, detail: heading.into_iter().chain(stderr).collect() }
}

pub fn detail(trials: &[Trial], out: &mut Verdicts, run: &Run) -> io::Result<()> {
    let draw = |board: &Placement, problem: &Problem| {
        let (chequers, mut text) =
            (Chequers::fitting(out.output, board.size(), run.base())?, Vec::new());
        chequers.draw(&mut text, board, problem, true).ok()?;
        String::from_utf8(text).ok()
    };
    let lines = run.wording().conclusion(trials, &draw);
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))
}

fn end_name(end: End) -> &'static str {
    match end {
        End::Skipped => "skipped",
        End::Exited(0) => "finished",
        End::Exited(_) => "exit-code",
        End::Crashed(_) => "crash",
        End::TimedOut => "timeout",
        End::EndlessOutput => "endless-output",
    }
}

fn fault(trial: &Trial, run: &Run) -> Option<String> {
    trial.mark().filter(|&mark| mark != Mark::Valid).map(|_| run.wording().trial_reason(trial))
}

pub fn json(trials: &[Trial], runs: &[Ran], run: &Run) -> Value {
    let describe = |(trial, ran): (&Trial, &Ran)| {
        json!({
            "n": trial.problem.size(),
            "valid": trial.mark() == Some(Mark::Valid),
            "verdict": trial.verdict_name(),
            "ending": end_name(ran.end),
            "exit_code": if let End::Exited(code) = ran.end { Some(code) } else { None },
            "seconds": trial.mark().map(|_| trial.seconds),
            "boards": trial.report.boards.to_string(),
            "distinct": trial.report.distinct.to_string(),
            "fault": fault(trial, run),
            "stderr": ran.stderr,
            "diagnosis": diagnosis::json(trial.findings(), run.wording()),
        })
    };
    let (size, findings) = Trial::agreed_findings(trials).unzip();
    json!({
        "valid": trials.iter().all(|trial| trial.mark() == Some(Mark::Valid)),
        "smallest_failing": Trial::smallest(trials, Mark::Invalid).map(|trial| trial.problem.size()),
        "runs": trials.iter().zip(runs).map(describe).collect::<Value>(),
        "diagnosis": diagnosis::json(&findings.unwrap_or_default(), run.wording()),
        "diagnosis_size": size,
    })
}

pub fn sheet(trials: &[Trial], runs: &[Ran], out: &mut Verdicts, run: &Run) -> io::Result<()> {
    let row = |(trial, ran): (&Trial, &Ran)| {
        vec![
            trial.problem.size().to_string(),
            trial.verdict_name().into(),
            end_name(ran.end).into(),
            trial.mark().map(|_| format!("{:.3}", trial.seconds)).unwrap_or_default(),
            trial.report.boards.to_string(),
            sheet::as_text(&fault(trial, run).unwrap_or_default()),
            trial.findings().first().map_or("", |finding| finding.pattern.name()).into(),
        ]
    };
    let header = ["n", "verdict", "ending", "seconds", "boards", "fault", "diagnosis"];
    sheet::write(out, &header, &Vec::from_iter(trials.iter().zip(runs).map(row)))
}
