//! The findings of a diagnosis, as text and as JSON.

use queens::Placement;
use queens::marking::{Finding, Wording};
use serde_json::{Value, json};

/// For each finding: what was seen, one example, and the likely cause.
pub fn lines(findings: &[Finding], wording: Wording) -> Vec<String> {
    let (language, mut lines) = (wording.language, Vec::new());
    for finding in findings {
        let [seen, cause] = wording.finding(finding);
        let example = finding.example.as_ref().map(|board| match finding.line {
            Some(line) => language.for_example_at(line, wording.columns(board)),
            None => language.for_example(wording.columns(board)),
        });
        lines.push(language.diagnosis(seen));
        lines.extend(example.into_iter().chain([cause]).map(|line| format!("  {line}")));
    }
    lines
}

pub fn json(findings: &[Finding], wording: Wording) -> Value {
    let squares = |board: &Placement| -> Value {
        board
            .queens()
            .map(|queen| json!([queen.row + wording.base, queen.column + wording.base]))
            .collect()
    };
    let describe = |finding: &Finding| {
        let [evidence, cause] = wording.finding(finding);
        json!({
            "pattern": finding.pattern.name(),
            "boards": finding.boards.to_string(),
            "line": finding.line,
            "example": finding.example.as_ref().map(squares),
            "evidence": evidence,
            "cause": cause,
        })
    };
    findings.iter().map(describe).collect()
}
