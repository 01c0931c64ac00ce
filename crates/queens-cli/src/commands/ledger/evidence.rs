//! What `queens ledger status` says of the evidence for a count.

use std::io::{self, Write};

use queens::ledger::Evidence;
use serde_json::{Value, json};

use super::{SHOWN, amount};

/// The lines of the text, for a ledger with so many recorded parts.
pub fn write(out: &mut impl Write, evidence: &Evidence, done: u64) -> io::Result<()> {
    let Evidence { audited, counted_twice, never_audited, .. } = evidence;
    writeln!(
        out,
        "confirmed: {} audited, {counted_twice} counted twice",
        amount(*audited, "part")
    )?;
    if evidence.differed > 0 {
        let parts = amount(evidence.differed, "part");
        writeln!(out, "disputes:  audits have found a difference in {parts}")?;
    }
    writeln!(out, "evidence:  {}", sentence(evidence, done))?;
    for (host, build) in never_audited.iter().take(SHOWN) {
        writeln!(out, "unaudited: {host}, build {build}")?;
    }
    if never_audited.len() > SHOWN {
        writeln!(out, "           and {} more: see --format json", never_audited.len() - SHOWN)?;
    }
    Ok(())
}

pub fn add_to(document: &mut Value, evidence: &Evidence, done: u64) {
    let unaudited = evidence.never_audited.iter();
    document["audited"] = evidence.audited.into();
    document["counted_twice"] = evidence.counted_twice.into();
    document["sampled"] = evidence.sampled.into();
    document["differed"] = evidence.differed.into();
    document["evidence"] = sentence(evidence, done).into();
    document["unaudited"] =
        unaudited.map(|(host, build)| json!({ "host": host, "build": build })).collect();
}

fn sentence(evidence: &Evidence, done: u64) -> String {
    match (evidence.audited, evidence.sampled) {
        _ if evidence.disputed > 0 => format!(
            "an audit got another sum for {}, so the total is in doubt",
            amount(evidence.disputed, "part")
        ),
        (0, _) => "no recorded part has been audited".to_owned(),
        (audited, _) if audited == done => "every recorded part has been audited".to_owned(),
        (_, 0) => "the audits say nothing of the other parts, as they are no random sample of the \
                   ledger as it is now"
            .to_owned(),
        (_, sampled) => format!(
            "if 1% of the recorded parts were wrong, the {} drawn at random would have found one \
             with at least {}% probability",
            amount(sampled, "audit"),
            percent(evidence.detection),
        ),
    }
}

/// Rounded down, and never to certainty. The small addition makes up for a product's rounding.
fn percent(probability: f64) -> f64 {
    ((probability * 1000.0 + 1e-9).floor() / 10.0).min(99.9)
}
