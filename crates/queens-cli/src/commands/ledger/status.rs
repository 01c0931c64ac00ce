//! `queens ledger status`.

use std::io::{self, Write};
use std::path::PathBuf;

use queens::Language;
use queens::ledger::{Contribution, Evidence, Ledger, Shard};
use serde_json::json;

use super::{SHOWN, amount, evidence, range_text, ranges};
use crate::failure::{Ending, Outcome};
use crate::files::Files;
use crate::options::ReportFormat;
use crate::published;
use crate::run::Run;

/// Show how far a long count has come, what is confirmed, and its total once it is complete
///
/// Examples:
///   queens ledger status run              exits with 3 while parts are missing
///   queens ledger status laptop server --format json
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Status {
    /// Ledgers of the same count, read as one
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// A few lines, or a JSON document
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
}

impl Status {
    pub fn files(&self) -> Files {
        Files::default().ledgers(&self.folders)
    }

    pub fn execute(self, run: &Run) -> Outcome<Ending> {
        run.with_output(|out| {
            let ledger = Ledger::open(&self.folders)?;
            let report = Report::of(&ledger)?;
            let (damage, say) = (&report.evidence.damage, run.language);
            if !damage.faults.is_empty() {
                run.remark(&say.audits_are_damaged(damage.in_language(say)));
            }
            match self.format {
                ReportFormat::Text => report.write(out)?,
                ReportFormat::Json => writeln!(out, "{}", report.document())?,
            }
            out.flush()?;
            if let Some(total) = report.total {
                published::compare(ledger.problem(), ledger.is_unique(), total, run)?;
            }
            Ok(ledger.total()?.map_or(Ending::Unfinished, |_| Ending::Done))
        })
    }
}

struct Report<'a> {
    ledger: &'a Ledger,
    done: u64,
    total: Option<u128>,
    missing: Vec<String>,
    contributions: Vec<Contribution>,
    evidence: Evidence,
    seconds_spent: f64,
    /// At the pace so far, if there is one.
    seconds_left: Option<f64>,
}

impl<'a> Report<'a> {
    fn of(ledger: &'a Ledger) -> Outcome<Self> {
        let (done, contributions) = (ledger.done(), ledger.contributions());
        let seconds_spent = contributions.iter().fold(0.0, |sum, share| sum + share.core_seconds);
        let seconds_left =
            (done > 0).then(|| seconds_spent / done as f64 * (ledger.parts() - done) as f64);
        let missing = ranges(ledger.missing(Shard::WHOLE)).map(range_text).collect();
        let evidence = ledger.evidence();
        // A total that an audit speaks against must not be there to copy.
        let total = ledger.recorded_total()?.filter(|_| evidence.disputed == 0);
        Ok(Self {
            ledger,
            done,
            total,
            missing,
            contributions,
            evidence,
            seconds_spent,
            seconds_left,
        })
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { ledger, done, missing, contributions, .. } = self;
        let span = |seconds| Language::English.span(seconds);
        // Rounded down, so that 100% means complete.
        let percent = (done * 1000 / ledger.parts()) as f64 / 10.0;
        writeln!(out, "problem:   {ledger}\nscheme:    {}", ledger.scheme())?;
        writeln!(out, "parts:     {done} of {} done ({percent}%)", ledger.parts())?;
        if !missing.is_empty() {
            write!(out, "missing:   {}", missing[..missing.len().min(SHOWN)].join(", "))?;
            match missing.len().saturating_sub(SHOWN) as u64 {
                0 => writeln!(out)?,
                more => writeln!(out, " and {}", amount(more, "more range"))?,
            }
        }
        match self.seconds_left.filter(|_| self.total.is_none()).map(span) {
            Some(left) => {
                writeln!(out, "core-time: {} spent, about {left} left", span(self.seconds_spent))?
            }
            None => writeln!(out, "core-time: {} spent", span(self.seconds_spent))?,
        }
        for Contribution { host, build, parts, .. } in contributions.iter().take(SHOWN) {
            writeln!(out, "host:      {host}, build {build}, {}", amount(*parts, "part"))?;
        }
        if contributions.len() > SHOWN {
            writeln!(
                out,
                "           and {} more: see --format json",
                contributions.len() - SHOWN
            )?;
        }
        evidence::write(out, &self.evidence, *done)?;
        match self.total {
            Some(total) => writeln!(out, "solutions: {total}"),
            None => writeln!(out, "solutions: not known yet"),
        }
    }

    fn document(&self) -> serde_json::Value {
        let hosts = self.contributions.iter().map(|share| {
            let Contribution { host, build, parts, core_seconds, .. } = share;
            json!({ "host": host, "build": build, "parts": parts, "core_seconds": core_seconds })
        });
        let mut document = json!({
            "n": self.ledger.problem().size(),
            "unique": self.ledger.is_unique(),
            "constrained": self.ledger.problem().is_constrained(),
            "scheme": self.ledger.scheme(),
            "parts": self.ledger.parts(),
            "done": self.done,
            "complete": self.total.is_some(),
            "solutions": self.total.map(|total| total.to_string()),
            "core_seconds": self.seconds_spent,
            "core_seconds_left": self.seconds_left,
            "missing": self.missing,
            "hosts": hosts.collect::<Vec<_>>(),
        });
        evidence::add_to(&mut document, &self.evidence, self.done);
        document
    }
}
