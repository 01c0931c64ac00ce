//! The parts that pictures of boards are made of.

use std::fmt::Write;

use crate::error::within_limit;
use crate::{Problem, Quantity, Result, Square};

/// The largest board that is drawn.
const MAX_SIZE: usize = 1000;
/// Browsers and image libraries refuse a picture with a longer side.
pub(super) const MAX_PIXELS: usize = 32_767;

/// The side of a square, in the units of the drawing.
pub(super) const SIDE: usize = 100;
const LIGHT: &str = "#f0d9b5";
const DARK: &str = "#b58863";
const INK: &str = "#1f2430";
const BLOCKED: &str = "#8c1d18";

/// The outline of a queen that fills a square of side 100.
pub(super) const QUEEN: &str = "M27 68 16 31 33 52 32 22 44 49 50 18 56 49 68 22 67 52 84 31 73 68Z\
    M27 71H73V77H27ZM24 80H76Q80 80 80 84V88H20V84Q20 80 24 80Z\
    M10 28a5.5 5.5 0 1 1 11 0a5.5 5.5 0 1 1-11 0M26.5 19a5.5 5.5 0 1 1 11 0a5.5 5.5 0 1 1-11 0\
    M44.5 15a5.5 5.5 0 1 1 11 0a5.5 5.5 0 1 1-11 0M62.5 19a5.5 5.5 0 1 1 11 0a5.5 5.5 0 1 1-11 0\
    M79 28a5.5 5.5 0 1 1 11 0a5.5 5.5 0 1 1-11 0";

pub(crate) fn check_size(n: usize) -> Result<()> {
    within_limit(Quantity::SvgSize, n, MAX_SIZE)
}

/// The start of a document, with the queen and the shapes in `defined` for later use.
pub(super) fn opening(
    title: &str,
    defined: &str,
    extent: [usize; 2],
    pixels: [usize; 2],
) -> String {
    let ([width, height], [wide, high]) = (extent, pixels);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{wide}\" height=\"{high}\" viewBox=\"0 0 {width} {height}\" role=\"img\" \
         font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\" fill=\"{INK}\">\n\
         <title>{title}</title>\n\
         <defs>\n<path id=\"queen\" d=\"{QUEEN}\"/>\n{defined}</defs>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
    )
}

pub(super) fn title(n: usize) -> String {
    format!("Queens on the {n} × {n} board")
}

/// The board without queens, with a cross on each square that `problem` forbids.
pub(super) fn squares(n: usize, problem: Option<&Problem>) -> String {
    let side = n * SIDE;
    let mut svg = format!(
        "<rect width=\"{side}\" height=\"{side}\" fill=\"{LIGHT}\"/>\n\
         <path fill=\"{DARK}\" fill-rule=\"evenodd\" d=\""
    );
    // Where a dark row crosses a dark column the two cancel, which chequers the board.
    for start in (SIDE..side).step_by(2 * SIDE) {
        let _ = write!(svg, "M0 {start}h{side}v{SIDE}H0ZM{start} 0v{side}h{SIDE}V0Z");
    }
    svg += "\"/>\n";
    if let Some(problem) = problem.filter(|problem| problem.is_constrained()) {
        let _ = write!(
            svg,
            "<path stroke=\"{BLOCKED}\" stroke-width=\"7\" stroke-linecap=\"round\" d=\""
        );
        let squares = (0..n * n).map(|index| Square::new(index / n, index % n));
        for Square { row, column } in squares.filter(|&square| problem.forbids(square)) {
            let _ = write!(svg, "M{} {}l36 36m0-36l-36 36", column * SIDE + 32, row * SIDE + 32);
        }
        svg += "\"/>\n";
    }
    let frame = 2 + n / 4;
    svg + &format!(
        "<rect width=\"{side}\" height=\"{side}\" fill=\"none\" stroke=\"{INK}\" stroke-width=\"{frame}\"/>\n"
    )
}

/// A queen in this colour, or else in ink.
pub(super) fn queen(svg: &mut String, square: Square, colour: Option<&str>) {
    let (x, y) = (square.column * SIDE, square.row * SIDE);
    let _ = write!(svg, "<use xlink:href=\"#queen\" x=\"{x}\" y=\"{y}\"");
    if let Some(colour) = colour {
        let _ = write!(svg, " fill=\"{colour}\"");
    }
    *svg += "/>";
}

/// A document with room for one board, numbered from `base` if it is small, and the board's corner.
pub(super) fn single(n: usize, defined: &str, base: usize) -> (String, [usize; 2]) {
    const MOST_LABELS: usize = 40;
    let labelled = n <= MOST_LABELS;
    let margin = if labelled { 60 + n } else { n };
    let side = n * SIDE + 2 * margin;
    let pixels = (side * 3 / 5).min(1000);
    let mut svg = opening(&title(n), defined, [side, side], [pixels, pixels]);
    for index in (0..n).filter(|_| labelled) {
        let (middle, edge, size) = (margin + index * SIDE + SIDE / 2, margin / 2, 32 + n / 2);
        let number = index.saturating_add(base);
        text(&mut svg, [middle, edge], size, number);
        text(&mut svg, [edge, middle], size, number);
    }
    (svg, [margin, margin])
}

/// Text centred on a point. The baseline is worked out here, as slide programs ignore the attribute.
pub(super) fn text(
    svg: &mut String,
    [x, y]: [usize; 2],
    size: usize,
    content: impl std::fmt::Display,
) {
    let y = y + size * 7 / 20;
    let _ = writeln!(svg, "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\">{content}</text>");
}
