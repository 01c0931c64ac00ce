//! `queens ledger audit`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;

use queens::Language;
use queens::ledger::{Difference, Ledger};
use serde_json::json;

use super::amount;
use crate::failure::{self, Ending, Failure, Outcome};
use crate::files::Files;
use crate::options::{ReportFormat, positive, whole_number};
use crate::run::Run;

/// Count a sample of recorded parts again by a plain search, and record it; exits with 2 on a difference
///
/// Examples:
///   queens ledger audit run
///   queens ledger audit run --parts 1000 --seed 7
///   queens ledger audit run --host node17
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Audit {
    /// Ledgers of the same count, read as one
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// How many parts to count again; those that have had no audit come first
    #[arg(long, value_name = "K", default_value_t = 20, value_parser = positive::<u64>, allow_negative_numbers = true)]
    parts: u64,
    /// Chooses the sample [default: a new one each time]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Sample only the records of this host
    #[arg(long, value_name = "NAME")]
    host: Option<String>,
    /// Lines of text, or a JSON document
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
}

impl Audit {
    pub fn files(&self) -> Files {
        Files::default().ledgers(&self.folders)
    }

    pub fn execute(self, run: &Run) -> Outcome<Ending> {
        run.with_output(|out| {
            let ledger = Ledger::open(&self.folders)?;
            let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
            let host = self.host.as_deref();
            if !run.options.quiet {
                let seconds = ledger.projected_audit_seconds(self.parts, host, &run.control)?;
                if seconds > 0.0 {
                    run.remark(&run.language.audit_takes(run.language.span(seconds)));
                }
            }
            let audit = run.with_progress(|| ledger.audit(self.parts, seed, host, &run.control))?;
            if let (Some(host), 0) = (host, audit.parts) {
                return Err(Failure::Refused(run.language.host_has_no_part(host)));
            }
            let written = match self.format {
                ReportFormat::Text => writeln!(out, "{}", text(&audit, seed)),
                ReportFormat::Json => writeln!(out, "{}", document(&audit, seed)),
            };
            let written = written.and_then(|()| out.flush());
            judge(&audit, run.language).after(written)
        })
    }
}

fn judge(audit: &queens::ledger::Audit, say: Language) -> Ending {
    if audit.differences.is_empty() {
        if let Some(error) = &audit.not_entered {
            failure::say(&say.audit_unrecorded(error.in_language(say)));
        }
        return Ending::Done;
    }
    failure::say(&match &audit.not_entered {
        None => say.audit_differs(),
        Some(error) => say.audit_differs_unrecorded(error.in_language(say)),
    });
    Ending::BadInput
}

fn text(audit: &queens::ledger::Audit, seed: u64) -> String {
    let mut text = String::new();
    for Difference { part, recorded, recounted, host, file, line, .. } in &audit.differences {
        text += &format!(
            "{}: line {line}: part {part} is {recorded} (host {host}), but the audit got {recounted}\n",
            file.display()
        );
    }
    let found = match audit.differences.len() as u64 {
        0 => "no difference".to_owned(),
        count => amount(count, "difference"),
    };
    text + &format!("{} counted again (seed {seed}): {found}", amount(audit.parts, "part"))
}

fn document(audit: &queens::ledger::Audit, seed: u64) -> serde_json::Value {
    let differences = audit.differences.iter().map(|difference| {
        json!({
            "part": difference.part,
            "recorded": difference.recorded.to_string(),
            "recounted": difference.recounted.to_string(),
            "host": difference.host,
            "file": difference.file.to_string_lossy(),
            "line": difference.line,
        })
    });
    json!({
        "audited": audit.parts,
        "recorded": audit.not_entered.is_none(),
        "seed": seed.to_string(),
        "differences": differences.collect::<Vec<_>>(),
    })
}
