//! `queens ledger merge`.

use std::io::Write;
use std::path::PathBuf;

use queens::ledger::Ledger;
use serde_json::json;

use super::amount;
use crate::failure::Outcome;
use crate::files::Files;
use crate::options::ReportFormat;
use crate::run::Run;

/// Join ledgers that were kept on separate machines
///
/// Examples:
///   queens ledger merge laptop server --into all
///   queens ledger merge laptop --into server
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Merge {
    /// Ledgers of the same count; they are only read
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// The ledger that gets the parts it lacks; it is created if need be
    #[arg(long, value_name = "DIR")]
    into: PathBuf,
    /// One line, or a JSON document
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
}

impl Merge {
    pub fn files(&self) -> Files {
        Files::default().ledgers(&self.folders).ledgers([&self.into])
    }

    pub fn execute(self, run: &Run) -> Outcome {
        run.with_output(|out| {
            let added = Ledger::open(&self.folders)?.merge_into(&self.into)?;
            let merged = Ledger::open([&self.into])?;
            let (name, done, parts) = (self.into.display(), merged.done(), merged.parts());
            let report = match self.format {
                ReportFormat::Text => {
                    format!("{name}: {} added, {done} of {parts} done", amount(added, "part"))
                }
                ReportFormat::Json => json!({
                    "n": merged.problem().size(),
                    "added": added,
                    "parts": parts,
                    "done": done,
                    "complete": done == parts,
                })
                .to_string(),
            };
            Ok(writeln!(out, "{report}")?)
        })
    }
}
