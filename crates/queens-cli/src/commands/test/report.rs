//! What `test` prints: a line for each size and the detail of the first failure, or JSON, or a sheet.

use std::io::{self, Write};
use std::time::Duration;

use queens::marking::sheet;
use queens::marking::{self, FaultKind, Finding, Mark};
use serde_json::{Value, json};

use super::Trial;
use super::program::{End, MAX_OUTPUT_BYTES};
use crate::output::Verdicts;
use crate::print::{Chequers, diagnosis};
use crate::run::Run;

/// A larger board is given as a list.
const MAX_DRAWN_SIZE: usize = 24;
const MAX_FAULTS: usize = 5;

pub fn line(trial: &Trial, timeout: Duration, run: &Run) -> String {
    let (language, n) = (run.language, trial.problem.size());
    match trial.mark() {
        None => language.size_is_skipped(n),
        Some(mark) => {
            let seconds = format!("{:.2}", trial.seconds);
            language.size_verdict(n, run.wording().mark(mark), seconds, reason(trial, timeout, run))
        }
    }
}

/// What decides the verdict on a size.
fn reason(trial: &Trial, timeout: Duration, run: &Run) -> String {
    let language = run.language;
    match trial.end {
        End::Skipped => String::new(),
        End::Exited(0) => {
            run.wording().reason(&trial.report).unwrap_or_else(|| trial.success.clone())
        }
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
    }
}

fn smallest(trials: &[Trial], mark: Mark) -> Option<&Trial> {
    trials.iter().find(|trial| trial.mark() == Some(mark))
}

/// The findings, and the size that they come from. Output that was cut short shows no pattern.
fn findings(trials: &[Trial]) -> Option<(usize, Vec<Finding>)> {
    let whole = Vec::from_iter(trials.iter().filter(|trial| trial.end == End::Exited(0)));
    let (index, findings) =
        marking::agreed_findings(&Vec::from_iter(whole.iter().map(|trial| &trial.report)))?;
    Some((whole[index].problem.size(), findings))
}

pub fn detail(trials: &[Trial], out: &mut Verdicts, run: &Run) -> io::Result<()> {
    let (language, wording) = (run.language, run.wording());
    let Some(trial) = smallest(trials, Mark::Invalid).or(smallest(trials, Mark::Unread)) else {
        return writeln!(out, "{}", language.every_size_passes(trials.len()));
    };
    let n = trial.problem.size();
    let is_unread = trial.mark() == Some(Mark::Unread);
    writeln!(
        out,
        "\n{}",
        if is_unread { language.smallest_unread(n) } else { language.smallest_failing(n) }
    )?;
    if trial.end == End::Exited(0) {
        first_fault(trial, out, run)?;
    } else if !trial.stderr.is_empty() {
        writeln!(out, "{}", language.last_of_stderr())?;
        trial.stderr.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    if let Some((size, findings)) = findings(trials) {
        writeln!(out)?;
        if size != n {
            writeln!(out, "{}", language.findings_of_size(size))?;
        }
        diagnosis::lines(&findings, wording).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(())
}

/// The first wrong board, or else the first missing one, drawn.
fn first_fault(trial: &Trial, out: &mut Verdicts, run: &Run) -> io::Result<()> {
    let (wording, report) = (run.wording(), &trial.report);
    let Some(fault) = &report.first_fault else { return Ok(()) };
    let (board, faults) = match &fault.kind {
        FaultKind::Board { placement, verdict } => {
            writeln!(out, "{}", run.language.first_wrong_board(fault.line.unwrap_or(1)))?;
            (placement.as_ref(), wording.faults(verdict, true))
        }
        kind => {
            let missing = report.missing.iter().flat_map(|missing| &missing.first).next();
            let missing = missing.filter(|_| matches!(kind, FaultKind::Missing { .. }));
            writeln!(
                out,
                "{}",
                missing.map_or_else(|| wording.fault(fault), |_| run.language.first_missing())
            )?;
            (missing, Vec::new())
        }
    };
    if let Some(board) = board {
        match Chequers::fitting(out.output, board.size(), run.base()) {
            Some(chequers) => chequers.draw(out, board, &trial.problem, true)?,
            None if board.size() > MAX_DRAWN_SIZE => writeln!(out, "  {}", wording.columns(board))?,
            None => board.to_string().lines().try_for_each(|row| writeln!(out, "  {row}"))?,
        }
    }
    faults.iter().take(MAX_FAULTS).try_for_each(|fault| writeln!(out, "  {fault}"))
}

fn verdict_name(trial: &Trial) -> &'static str {
    trial.mark().map_or("skipped", Mark::name)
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

fn fault(trial: &Trial, timeout: Duration, run: &Run) -> Option<String> {
    trial.mark().filter(|&mark| mark != Mark::Valid).map(|_| reason(trial, timeout, run))
}

fn own_findings(trial: &Trial) -> &[Finding] {
    if trial.end == End::Exited(0) { &trial.report.diagnosis } else { &[] }
}

pub fn json(trials: &[Trial], timeout: Duration, run: &Run) -> Value {
    let describe = |trial: &Trial| {
        json!({
            "n": trial.problem.size(),
            "valid": trial.mark() == Some(Mark::Valid),
            "verdict": verdict_name(trial),
            "ending": end_name(trial.end),
            "exit_code": if let End::Exited(code) = trial.end { Some(code) } else { None },
            "seconds": trial.mark().map(|_| trial.seconds),
            "boards": trial.report.boards.to_string(),
            "distinct": trial.report.distinct.to_string(),
            "fault": fault(trial, timeout, run),
            "stderr": trial.stderr,
            "diagnosis": diagnosis::json(own_findings(trial), run.wording()),
        })
    };
    let (size, findings) = findings(trials).unzip();
    json!({
        "valid": trials.iter().all(|trial| trial.mark() == Some(Mark::Valid)),
        "smallest_failing": smallest(trials, Mark::Invalid).map(|trial| trial.problem.size()),
        "runs": trials.iter().map(describe).collect::<Value>(),
        "diagnosis": diagnosis::json(&findings.unwrap_or_default(), run.wording()),
        "diagnosis_size": size,
    })
}

pub fn sheet(trials: &[Trial], timeout: Duration, out: &mut Verdicts, run: &Run) -> io::Result<()> {
    let row = |trial: &Trial| {
        vec![
            trial.problem.size().to_string(),
            verdict_name(trial).into(),
            end_name(trial.end).into(),
            trial.mark().map(|_| format!("{:.3}", trial.seconds)).unwrap_or_default(),
            trial.report.boards.to_string(),
            sheet::as_text(&fault(trial, timeout, run).unwrap_or_default()),
            own_findings(trial).first().map_or("", |finding| finding.pattern.name()).into(),
        ]
    };
    let header = ["n", "verdict", "ending", "seconds", "boards", "fault", "diagnosis"];
    sheet::write(out, &header, &Vec::from_iter(trials.iter().map(row)))
}
