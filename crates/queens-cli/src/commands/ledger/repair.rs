//! `queens ledger repair`.

use std::io::Write;
use std::path::PathBuf;

use queens::ledger::{self, Fault, Suspects};
use serde_json::json;

use super::amount;
use crate::failure::Outcome;
use crate::files::Files;
use crate::options::{ReportFormat, whole_number};
use crate::run::Run;

/// Set damaged or disputed records aside, to be counted again; nothing is deleted
///
/// Examples:
///   queens ledger repair run
///   queens ledger repair run --host node17    also all that this host has counted
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Repair {
    /// Ledgers of the same count; give several where they disagree with each other
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Also set aside every record of this host; repeatable
    #[arg(long, value_name = "NAME")]
    host: Vec<String>,
    /// Also set aside every record of this build; repeatable
    #[arg(long, value_name = "NAME")]
    build: Vec<String>,
    /// Also set aside every record of this part; repeatable
    #[arg(long, value_name = "P", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    part: Vec<u64>,
    /// Lines of text, or a JSON document
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
}

impl Repair {
    pub fn files(&self) -> Files {
        Files::default().ledgers(&self.folders)
    }

    pub fn execute(self, run: &Run) -> Outcome {
        let mut suspects = Suspects::default();
        (suspects.hosts, suspects.builds, suspects.parts) = (self.host, self.build, self.part);
        run.with_output(|out| {
            let repair = ledger::repair(&self.folders, &suspects)?;
            if suspects != Suspects::default() && repair.suspects == 0 {
                run.remark(&run.language.no_suspects());
            }
            match self.format {
                ReportFormat::Text => writeln!(out, "{}", text(&repair))?,
                ReportFormat::Json => writeln!(out, "{}", document(&repair))?,
            }
            Ok(())
        })
    }
}

fn text(repair: &ledger::Repair) -> String {
    let mut lines = Vec::new();
    if !repair.damage.faults.is_empty() {
        lines.push(format!("found:{}", repair.damage));
    }
    lines.extend(
        repair.files.iter().map(|file| format!("moved into set-aside: {}", file.display())),
    );
    lines.extend(repair.headless.iter().map(|folder| {
        let folder = folder.display();
        format!("{folder}: the header is lost; the same count writes it again when it resumes")
    }));
    if repair.audit_lines > 0 {
        lines.push(format!("{} of audit files set aside", amount(repair.audit_lines, "line")));
    }
    if repair.lines > 0 {
        let set_aside = amount(repair.lines, "line");
        lines.push(format!(
            "{set_aside} set aside, and the others kept; resume the count to fill any gaps"
        ));
    } else if repair.headless.is_empty() {
        lines.push("the ledger is sound, and no record was set aside".to_owned());
    }
    lines.join("\n")
}

fn document(repair: &ledger::Repair) -> serde_json::Value {
    let names = |paths: &[PathBuf]| -> Vec<String> {
        paths.iter().map(|path| path.display().to_string()).collect()
    };
    let faults = repair.damage.faults.iter().map(|Fault { file, lines, cause, .. }| {
        let (file, first, last) = (file.to_string_lossy(), lines.start(), lines.end());
        json!({ "file": file, "first_line": first, "last_line": last, "cause": cause.to_string() })
    });
    json!({
        "lines": repair.lines,
        "audit_lines": repair.audit_lines,
        "files": names(&repair.files),
        "headless": names(&repair.headless),
        "faults": faults.collect::<Vec<_>>(),
    })
}
