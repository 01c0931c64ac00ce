//! Any board, right or wrong, with its attacks shown.

use std::fmt::Write as _;
use std::io;

use super::sheet::{Sheet, sheet_capacity};
use super::svg::{self, SIDE, check_size};
use crate::error::{try_filled, within_limit};
use crate::{Placement, Problem, Quantity, Result, Square};

const ATTACK: &str = "#d11a1a";

/// Queens and forbidden squares to draw: whole, partial or wrong.
///
/// ```
/// use queens::draw::{self, Diagram};
/// use queens::{Placement, Problem};
///
/// let wrong = Diagram::new(Placement::from_columns([0, 2, 1, 3])?, Problem::new(4)?);
/// assert_eq!(draw::diagrams(&[wrong], 1)?.matches("<line").count(), 2);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagram {
    /// The queens.
    pub placement: Placement,
    /// The problem whose forbidden squares are crossed. Its given queens are not drawn.
    pub problem: Problem,
    /// Whether the empty squares that a queen attacks are shaded. At first they are not.
    pub shades_attacked: bool,
}

/// One diagram as a numbered board in SVG, or several as a sheet, for n up to 1,000.
///
/// Queens that attack each other are red, and each is joined by a line to the next that it attacks.
/// A sheet holds at most the [`sheet_capacity`] of its largest board.
pub fn diagrams(diagrams: &[Diagram], base: usize) -> Result<String> {
    let sizes = || diagrams.iter().map(|diagram| diagram.placement.size());
    let n = sizes().max().unwrap_or(0);
    check_size(n)?;
    within_limit(Quantity::SheetBoards, diagrams.len(), sheet_capacity(n))?;
    if let [only] = diagrams {
        let (mut svg, corner) = svg::single(n, "", base);
        only.draw(&mut svg, corner, 1.0)?;
        return Ok(svg + "</svg>\n");
    }
    let sheet = Sheet::new(n, diagrams.len());
    let title = if sizes().all(|size| size == n) { svg::title(n) } else { "Queens".to_owned() };
    let mut svg = sheet.opening(&title, "");
    for (index, diagram) in diagrams.iter().enumerate() {
        let scale = sheet.side as f64 / (diagram.placement.size().max(1) * SIDE) as f64;
        diagram.draw(&mut svg, sheet.corner(index), scale)?;
        sheet.caption(&mut svg, index, index as u128 + 1, &diagram.placement, base);
    }
    Ok(svg + "</svg>\n")
}

impl Diagram {
    /// These queens on the board of `problem`, which should be of the same size.
    pub fn new(placement: Placement, problem: Problem) -> Self {
        Self { placement, problem, shades_attacked: false }
    }

    /// Writes a line for each row: `Q` is a queen, `#` a forbidden square and `x` a shaded one.
    ///
    /// A queen hides a forbidden square under it.
    pub fn write_grid(&self, mut out: impl io::Write) -> io::Result<()> {
        let (n, lines) =
            (self.placement.size(), Lines::of(&self.placement).map_err(io::Error::other)?);
        let mut queens = self.placement.queens().peekable();
        for square in (0..n).flat_map(|row| (0..n).map(move |column| Square::new(row, column))) {
            let symbol = match queens.next_if_eq(&square) {
                Some(_) => b'Q',
                None if self.problem.forbids(square) => b'#',
                None if self.shades_attacked && lines.queens_through(square) > 0 => b'x',
                None => b'.',
            };
            out.write_all(&[symbol, if square.column + 1 < n { b' ' } else { b'\n' }])?;
        }
        Ok(())
    }

    fn draw(&self, svg: &mut String, [x, y]: [usize; 2], scale: f64) -> Result<()> {
        let (n, lines) = (self.placement.size(), Lines::of(&self.placement)?);
        let _ = writeln!(svg, "<g transform=\"translate({x} {y}) scale({scale})\">");
        *svg += &svg::squares(n, Some(&self.problem));
        if self.shades_attacked {
            self.shade(svg, &lines);
        }
        let width = 9 + n / 5;
        let _ =
            write!(svg, "<g stroke=\"{ATTACK}\" stroke-width=\"{width}\" stroke-opacity=\".7\">");
        for pair in lines.neighbours.iter() {
            let [[x1, y1], [x2, y2]] =
                pair.map(|queen| [queen.column, queen.row].map(|line| line * SIDE + SIDE / 2));
            let _ = write!(svg, "<line x1=\"{x1}\" y1=\"{y1}\" x2=\"{x2}\" y2=\"{y2}\"/>");
        }
        *svg += "</g>\n";
        for queen in self.placement.queens() {
            // A queen is on each of its own four lines.
            let offends = lines.queens_through(queen) > 4 || self.problem.forbids(queen);
            svg::queen(svg, queen, offends.then_some(ATTACK));
        }
        *svg += "</g>\n";
        Ok(())
    }

    /// Shades each stretch of a row in one piece.
    fn shade(&self, svg: &mut String, lines: &Lines) {
        let (n, mut queens) = (self.placement.size(), self.placement.queens().peekable());
        *svg += "<path class=\"attacked\" fill=\"#1f2430\" fill-opacity=\".42\" d=\"";
        for row in 0..n {
            let is_shaded =
                |square| queens.next_if_eq(&square).is_none() && lines.queens_through(square) > 0;
            let shaded =
                Vec::from_iter((0..n).map(|column| Square::new(row, column)).map(is_shaded));
            let mut x = 0;
            for stretch in shaded.chunk_by(|a, b| a == b) {
                let width = stretch.len() * SIDE;
                if stretch[0] {
                    let _ = write!(svg, "M{x} {}h{width}v{SIDE}H{x}Z", row * SIDE);
                }
                x += width;
            }
        }
        *svg += "\"/>\n";
    }
}

/// The queens on each row, column and diagonal.
struct Lines {
    n: usize,
    /// For each line, the number of its queens and the last of them.
    queens: Vec<(u32, Option<Square>)>,
    /// The queens that follow each other on a line.
    neighbours: Vec<[Square; 2]>,
}

impl Lines {
    fn of(placement: &Placement) -> Result<Self> {
        let n = placement.size();
        let mut lines =
            Self { n, queens: try_filled((0, None), n.saturating_mul(6))?, neighbours: Vec::new() };
        for queen in placement.queens() {
            for line in lines.through(queen) {
                let (count, last) = &mut lines.queens[line];
                *count += 1;
                lines.neighbours.extend(last.replace(queen).map(|before| [before, queen]));
            }
        }
        Ok(lines)
    }

    fn through(&self, Square { row, column }: Square) -> [usize; 4] {
        [row, self.n + column, 2 * self.n + row + column, 5 * self.n + row - column]
    }

    fn queens_through(&self, square: Square) -> u32 {
        self.through(square).into_iter().map(|line| self.queens[line].0).sum()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Error;
    use crate::testing::{empty, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn marks_follow_the_rules(n in 1..9usize, spots in prop::collection::vec((0..8usize, 0..8usize), 0..7)) {
            let placement = Placement::from_squares(n, spots.iter().map(|&(row, column)| Square::new(row % n, column % n))).unwrap();
            let queens = Vec::from_iter(placement.queens());
            let is_attacked = |square: &Square| queens.iter().any(|queen| queen.attacks(*square));
            let diagram = Diagram { shades_attacked: true, ..Diagram::new(placement, empty(n)) };
            let mut grid = Vec::new();
            diagram.write_grid(&mut grid).unwrap();
            for (index, &symbol) in grid.iter().step_by(2).enumerate() {
                let square = Square::new(index / n, index % n);
                prop_assert_eq!(symbol == b'x', is_attacked(&square) && !queens.contains(&square));
            }
            let picture = diagrams(&[diagram], 1).unwrap();
            let red = picture.matches(&format!("fill=\"{ATTACK}\"")).count();
            prop_assert_eq!(red, queens.iter().filter(|queen| is_attacked(queen)).count());
            let is_between = |queen: &Square, [a, b]: [Square; 2]| {
                let step = |from: Square, to: Square| (from.row.cmp(&to.row), from.column.cmp(&to.column));
                a.attacks(*queen) && step(a, *queen) == step(a, b) && *queen < b
            };
            let pairs = queens.iter().flat_map(|&a| queens.iter().map(move |&b| [a, b]));
            let joined = pairs.filter(|&[a, b]| a < b && a.attacks(b) && !queens.iter().any(|queen| is_between(queen, [a, b])));
            prop_assert_eq!(picture.matches("<line").count(), joined.count());
        }
    }

    #[test]
    fn a_full_sheet_can_be_opened_and_a_fuller_one_is_refused() {
        for n in [0, 8, 13, 60] {
            let blank = Diagram::new(Placement::from_squares(n, []).unwrap(), empty(n));
            let mut boards = vec![blank; sheet_capacity(n) + 1];
            assert!(matches!(diagrams(&boards, 1), Err(Error::Limit { .. })));
            boards.pop();
            let picture = diagrams(&boards, 1).unwrap();
            let height: usize = picture
                .split("height=\"")
                .nth(1)
                .unwrap()
                .split('"')
                .next()
                .unwrap()
                .parse()
                .unwrap();
            assert!((31_000..=32_767).contains(&height), "n = {n}: {height}");
        }
    }
}
