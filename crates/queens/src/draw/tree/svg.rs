//! A search tree as a picture: small boards where they fit, numbered discs where they do not.

use super::{Kind, Tree, TreeLabels};
use crate::Square;
use crate::draw::svg::{MAX_PIXELS, QUEEN};

const MAX_BOARD_SIZE: usize = 8;
const MAX_BOARD_LEAVES: usize = 30;
const MARGIN: f64 = 24.0;
const HEADER: f64 = 84.0;
const AXIS: f64 = 48.0;

const INK: &str = "#1f2733";
const GREY: &str = "#8a94a3";
const GREEN: &str = "#1b7f4b";
const RED: &str = "#c0392b";
const DASHED: &str = r#" stroke-dasharray="4 3""#;

/// Shapes around the origin: a cross for a square of side 1, and the two verdicts.
const SHAPES: &str = r##"<path id="cross" d="M-.2-.2l.4 .4M.2-.2l-.4 .4" stroke="#c0392b" stroke-width=".1" stroke-linecap="round"/>
<g id="solution"><circle r="9" fill="#1b7f4b"/><path d="M-4.5 0l3 3.5 6-7" fill="none" stroke="#fff" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/></g>
<path id="dead-end" d="M-5-5l10 10M5-5l-10 10" stroke="#c0392b" stroke-width="2.6" stroke-linecap="round"/>
"##;

struct Picture<'a> {
    tree: &'a Tree<'a>,
    labels: &'a TreeLabels,
    rows: Option<Vec<usize>>,
    as_boards: bool,
    /// The width and height of a node.
    size: (f64, f64),
    /// The distance between neighbouring leaves, and between levels.
    pitch: (f64, f64),
    /// Each node's place from the left, counted in leaves.
    places: Vec<f64>,
    svg: String,
}

impl Tree<'_> {
    /// The tree as an SVG document.
    pub fn to_svg(&self, labels: &TreeLabels) -> String {
        let (n, rows, (places, leaves)) = (self.problem.size(), self.rows(), self.places());
        let as_boards = (1..=MAX_BOARD_SIZE).contains(&n) && leaves <= MAX_BOARD_LEAVES;
        let (size, pitch) = if as_boards {
            let side = (n * if n <= 5 { 18 } else { 12 }) as f64;
            ((side, side), (side + if leaves <= 8 { 80.0 } else { 18.0 }, side + 36.0))
        } else {
            let digits = (n + labels.base).to_string().len();
            let letters = if rows.is_some() { digits } else { 2 * digits + 1 };
            let width = (8 * letters + 8).max(24) as f64;
            ((width, 24.0), (width + 4.0, (leaves as f64).clamp(48.0, 160.0)))
        };
        let svg = String::new();
        Picture { tree: self, labels, rows, as_boards, size, pitch, places, svg }.draw(leaves)
    }

    /// Leaves stand side by side, and a parent midway over its children.
    fn places(&self) -> (Vec<f64>, usize) {
        let leaves = self.nodes.iter().filter(|node| node.children.is_empty()).count();
        let (mut places, mut next) = (vec![0.0; self.nodes.len()], leaves as f64);
        for (index, node) in self.nodes.iter().enumerate().rev() {
            places[index] = match (node.children.first(), node.children.last()) {
                (Some(&first), Some(&last)) => f64::midpoint(places[first], places[last]),
                _ => {
                    next -= 1.0;
                    next
                }
            };
        }
        (places, leaves)
    }
}

impl Picture<'_> {
    fn draw(mut self, leaves: usize) -> String {
        let (nodes, labels) = (&self.tree.nodes, self.labels);
        let depth = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        let legend = text_width(&labels.solution, 15.0) + 50.0;
        let mut legend_end = legend + text_width(&labels.dead_end, 15.0) + 24.0;
        let mut rejected = String::new();
        if nodes.iter().any(|node| node.is_rejected) {
            rejected = format!(
                r#"<circle cx="{}" r="8" fill="none" stroke="{RED}"{DASHED}/><text x="{}" y="5">{}</text>"#,
                legend_end + 20.0,
                legend_end + 36.0,
                escaped(&labels.rejected)
            );
            legend_end += text_width(&labels.rejected, 15.0) + 46.0;
        }
        let words = text_width(&labels.title, 20.0).max(legend_end);
        let width = (2.0 * MARGIN + words.max(AXIS + leaves as f64 * self.pitch.0)).round();
        let height = self.level(depth) + self.size.1 / 2.0 + 24.0 + MARGIN;
        // Viewers can zoom into a picture that is scaled down, but cannot open one that is too wide.
        let scale = (MAX_PIXELS as f64 / width).min(1.0);
        let (wide, high) = if scale < 1.0 {
            (MAX_PIXELS as f64, (height * scale).ceil())
        } else {
            (width, height)
        };
        self.svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{wide}" height="{high}" viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="13" fill="{INK}">
<title>{title}</title>
<defs>
<path id="queen" transform="translate(-.5 -.5) scale(.01)" d="{QUEEN}"/>
{SHAPES}</defs>
<rect width="100%" height="100%" fill="#fff"/>
<text x="{MARGIN}" y="36" font-size="20" font-weight="600">{title}</text>
<g transform="translate(33 60)" font-size="15"><use xlink:href="#solution"/><text x="16" y="5">{}</text><use xlink:href="#dead-end" x="{legend}"/><text x="{}" y="5">{}</text>{rejected}</g>
"##,
            escaped(&labels.solution),
            legend + 14.0,
            escaped(&labels.dead_end),
            title = escaped(&labels.title),
        );
        self.axis(width);
        let fruitful = self.tree.fruitful();
        for on_top in [false, true] {
            (1..nodes.len()).filter(|&i| fruitful[i] == on_top).for_each(|i| self.edge(i, on_top));
        }
        (0..nodes.len()).for_each(|index| self.node(index));
        self.svg + "</svg>\n"
    }

    fn level(&self, depth: usize) -> f64 {
        HEADER + self.size.1 / 2.0 + depth as f64 * self.pitch.1
    }

    fn centre(&self, index: usize) -> (f64, f64) {
        let x = MARGIN + AXIS + (self.places[index] + 0.5) * self.pitch.0;
        (x.round(), self.level(self.tree.nodes[index].depth))
    }

    fn axis(&mut self, width: f64) {
        let Some(rows) = self.rows.clone().filter(|rows| !rows.is_empty()) else { return };
        let numbers = rows.iter().map(|row| (row + self.labels.base).to_string());
        for (depth, text) in [escaped(&self.labels.row)].into_iter().chain(numbers).enumerate() {
            let y = self.level(depth);
            if depth % 2 == 1 {
                let (top, height) = (y - self.pitch.1 / 2.0, self.pitch.1);
                self.svg += &format!(
                    r##"<rect y="{top}" width="{width}" height="{height}" fill="#f5f7fa"/>"##
                );
            }
            self.svg += &format!(
                "<text x=\"{MARGIN}\" y=\"{}\" font-size=\"16\" fill=\"#5b6675\">{text}</text>\n",
                y + 5.0
            );
        }
    }

    fn edge(&mut self, index: usize, fruitful: bool) {
        let ((x1, y1), (x2, y2)) = (self.centre(self.tree.nodes[index].parent), self.centre(index));
        let (y1, y2) = (y1 + self.size.1 / 2.0, y2 - self.size.1 / 2.0);
        let (colour, weight) = if fruitful { (GREEN, 3.0) } else { (GREY, 1.3) };
        let dashes = if self.tree.nodes[index].is_rejected { DASHED } else { "" };
        self.svg += &format!(
            "<path d=\"M{x1} {y1}L{x2} {y2}\" stroke=\"{colour}\" stroke-width=\"{weight}\" stroke-linecap=\"round\"{dashes}/>\n"
        );
    }

    fn node(&mut self, index: usize) {
        let (node, (x, y), (width, height)) =
            (&self.tree.nodes[index], self.centre(index), self.size);
        let (colour, paper, weight, verdict) = match node.kind() {
            Kind::Plain => (INK, "#fff", 1.0, None),
            Kind::DeadEnd => (RED, "#fdecea", 1.5, Some("dead-end")),
            Kind::Solution => (GREEN, "#dff5e7", 3.0, Some("solution")),
            Kind::Rejected => (RED, "#fff", 1.0, None),
        };
        let (class, dashes) =
            if node.is_rejected { ("node rejected", DASHED) } else { ("node", "") };
        let (left, top) = (-width / 2.0, -height / 2.0);
        let radius = if self.as_boards { 0.0 } else { -top };
        self.svg += &format!(
            r#"<g class="{class}" transform="translate({x} {y})"><rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{radius}" fill="{paper}" stroke="{colour}" stroke-width="{}"{dashes}/>"#,
            if self.as_boards { 2.0 * weight } else { weight }
        );
        if self.as_boards {
            self.board(index);
        } else if let Some(Square { row, column }) = node.queen {
            let (row, column) = (row + self.labels.base, column + self.labels.base);
            let text =
                if self.rows.is_some() { column.to_string() } else { format!("{row},{column}") };
            self.svg += &format!(r#"<text y="4.5" text-anchor="middle">{text}</text>"#);
        }
        if let Some(verdict) = verdict {
            // Below a dead end there may be edges to its rejected squares.
            let place = if node.children.is_empty() {
                format!(r#"y="{}""#, 15.0 - top)
            } else {
                format!(r#"x="{}" y="{top}""#, 8.0 - left)
            };
            self.svg += &format!(r##"<use xlink:href="#{verdict}" {place}/>"##);
        }
        self.svg += "</g>\n";
    }

    /// The board of a node, with the newest queen in blue and a cross on each square ruled out.
    fn board(&mut self, index: usize) {
        let (problem, nodes) = (self.tree.problem, &self.tree.nodes);
        let n = problem.size();
        let squares = (0..n * n).map(|i| Square::new(i / n, i % n));
        let cells = |chosen: &dyn Fn(Square) -> bool| -> String {
            let cell = |Square { row, column }| format!("M{column} {row}h1v1h-1z");
            squares.clone().filter(|&square| chosen(square)).map(cell).collect()
        };
        self.svg += &format!(
            r##"<g transform="translate({0} {0}) scale({1})"><path d="M0 0h{n}v{n}H0z" fill="#fbf6ea"/><path d="{2}" fill="#e3d3b2"/><path d="{3}" fill="#5b6675"/>"##,
            -self.size.0 / 2.0,
            self.size.0 / n as f64,
            cells(&|square| (square.row + square.column) % 2 == 1),
            cells(&|square| problem.forbids(square)),
        );
        let mut mark = |shape, Square { row, column }, colour| {
            self.svg += &format!(
                r##"<use xlink:href="#{shape}" x="{column}.5" y="{row}.5" fill="{colour}"/>"##
            );
        };
        let node = &nodes[index];
        self.tree.queens(node.parent).for_each(|queen| mark("queen", queen, INK));
        let newest = if node.is_rejected { RED } else { "#1d5fd1" };
        node.queen.into_iter().for_each(|queen| mark("queen", queen, newest));
        node.rejected.iter().for_each(|&square| mark("cross", square, RED));
        self.svg += "</g>";
    }
}

/// A generous guess, as the reader's font is unknown. A Chinese character is one em wide.
fn text_width(text: &str, font_size: f64) -> f64 {
    let ems: f64 = text.chars().map(|letter| if letter.is_ascii() { 0.6 } else { 1.0 }).sum();
    (ems * font_size).round()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
