//! One solution, and a sheet of them, in SVG.

use std::fmt::Write;

use super::sheet::Sheet;
use super::svg::{self, check_size};
use crate::{Placement, Problem, Result};

const GIVEN: &str = "#1450a3";

/// An SVG picture of a placement, for n up to 1,000, with rows and columns numbered from `base`.
///
/// With a problem, its given queens are blue and its forbidden squares are crossed.
///
/// ```
/// let solution = queens::Placement::from_columns([1, 3, 0, 2])?;
/// assert!(queens::draw::board(&solution, None, 1)?.starts_with("<svg"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn board(placement: &Placement, problem: Option<&Problem>, base: usize) -> Result<String> {
    let n = placement.size();
    check_size(n)?;
    let (mut svg, corner) = svg::single(n, &defined(n, problem), base);
    position(&mut svg, corner, placement, problem);
    Ok(svg + "</svg>\n")
}

/// Boards of size `n` side by side, each above its number and, if that fits, its columns.
pub(crate) fn sheet(
    n: usize,
    placements: &[(u128, Placement)],
    problem: Option<&Problem>,
    base: usize,
) -> String {
    let sheet = Sheet::new(n, placements.len());
    let mut svg = sheet.opening(&svg::title(n), &defined(n, problem));
    for (index, (number, placement)) in placements.iter().enumerate() {
        position(&mut svg, sheet.corner(index), placement, problem);
        sheet.caption(&mut svg, index, *number, placement, base);
    }
    svg + "</svg>\n"
}

/// A row for each symmetry class. The second board of class 3 is numbered 3.2.
#[cfg(feature = "explorer-internals")]
pub fn class_sheet(n: usize, classes: &[Vec<Placement>], first: u128) -> Result<String> {
    check_size(n)?;
    let across = classes.iter().map(Vec::len).max().unwrap_or(0).max(1);
    let sheet = Sheet::of_rows(n, across, classes.len());
    let mut svg = sheet.opening(&svg::title(n), &defined(n, None));
    for (row, members) in classes.iter().enumerate() {
        for (member, placement) in members.iter().enumerate() {
            let number = format!("{}.{}", first + row as u128, member + 1);
            position(&mut svg, sheet.corner(row * across + member), placement, None);
            sheet.caption(&mut svg, row * across + member, number, placement, 1);
        }
    }
    Ok(svg + "</svg>\n")
}

/// The empty board, defined once for all positions.
fn defined(n: usize, problem: Option<&Problem>) -> String {
    format!("<g id=\"board\">\n{}</g>\n", svg::squares(n, problem))
}

fn position(
    svg: &mut String,
    [x, y]: [usize; 2],
    placement: &Placement,
    problem: Option<&Problem>,
) {
    let _ = write!(svg, "<g transform=\"translate({x} {y})\"><use xlink:href=\"#board\"/>");
    let mut givens = problem.into_iter().flat_map(Problem::queens).peekable();
    for queen in placement.queens() {
        while givens.next_if(|&given| given < queen).is_some() {}
        svg::queen(svg, queen, (givens.peek() == Some(&queen)).then_some(GIVEN));
    }
    *svg += "</g>\n";
}
