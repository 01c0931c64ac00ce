//! The findings of a diagnosis, as JSON.

use queens::Placement;
use queens::marking::{Finding, Wording};
use serde_json::{Value, json};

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
