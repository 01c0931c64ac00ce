//! Boards for a notebook.

use queens::draw::{self, Diagram};
use queens::{Placement, Problem};

/// A larger board is shown as a short text.
pub const MAX_SHOWN_SIZE: usize = 64;

/// The board with its attacks and its blocked squares, numbered from 0.
pub fn svg(placement: &Placement, problem: Option<&Problem>) -> Option<String> {
    let n = Some(placement.size()).filter(|&n| n <= MAX_SHOWN_SIZE)?;
    let problem = problem.cloned().or_else(|| Problem::new(n).ok())?;
    draw::diagrams(&[Diagram::new(placement.clone(), problem)], 0).ok()
}

pub fn html(text: &str, svg: Option<&str>) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<pre>{text}</pre>\n{}", svg.unwrap_or_default())
}
