//! The chequered board of a terminal. Copied from the screen, it reads back as a grid.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use queens::draw::Diagram;
use queens::{Placement, Problem, Square};

use crate::output::Output;

const SQUARE_WIDTH: usize = 3;
const LABEL_WIDTH: usize = 3;
/// Beyond this, two digits no longer number a column.
const MAX_SIZE: usize = 99;

const LIGHT: Ansi256Color = Ansi256Color(223);
const DARK: Ansi256Color = Ansi256Color(173);
const SHADES: [Ansi256Color; 2] = [Ansi256Color(248), Ansi256Color(243)];
const BLACK: Ansi256Color = Ansi256Color(16);
const WHITE: Ansi256Color = Ansi256Color(231);
const RED: Ansi256Color = Ansi256Color(124);
const BLUE: Ansi256Color = Ansi256Color(20);

#[derive(Clone, Copy)]
pub struct Chequers {
    coloured: bool,
    base: usize,
}

#[derive(Clone, Copy)]
enum Content {
    Empty,
    Attacked,
    Blocked,
    Queen,
    Given,
    Offender,
}

impl Chequers {
    /// The style for `out`, if that is a terminal wide enough for the board.
    pub fn fitting(out: &Output, n: usize, base: usize) -> Option<Self> {
        let width = terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0);
        let fits = n <= MAX_SIZE && LABEL_WIDTH + SQUARE_WIDTH * n <= width.into();
        (out.is_terminal() && fits).then(|| Self { coloured: out.is_coloured(), base })
    }

    /// Draws `placement` on the board of `problem`, and marks the queens that break a rule if asked.
    pub fn draw(
        self,
        out: &mut impl Write,
        placement: &Placement,
        problem: &Problem,
        mark_offenders: bool,
    ) -> io::Result<()> {
        self.board(out, placement, problem, mark_offenders, false)
    }

    pub fn diagram(self, out: &mut impl Write, diagram: &Diagram) -> io::Result<()> {
        self.board(out, &diagram.placement, &diagram.problem, true, diagram.shades_attacked)
    }

    fn board(
        self,
        out: &mut impl Write,
        placement: &Placement,
        problem: &Problem,
        mark_offenders: bool,
        shade_attacked: bool,
    ) -> io::Result<()> {
        let (n, queens) = (placement.size(), placement.queens().collect::<Vec<_>>());
        let is_attacked = |square| queens.iter().any(|queen| queen.attacks(square));
        let offends = |queen| problem.forbids(queen) || is_attacked(queen);
        let content = |square| match queens.binary_search(&square) {
            Ok(_) if mark_offenders && offends(square) => Content::Offender,
            Ok(_) if problem.queens().any(|given| given == square) => Content::Given,
            Ok(_) => Content::Queen,
            Err(_) if problem.forbids(square) => Content::Blocked,
            Err(_) if shade_attacked && is_attacked(square) => Content::Attacked,
            Err(_) => Content::Empty,
        };
        let label = if self.coloured { Style::new().dimmed() } else { Style::new() };
        let ruler: String = (0..n).map(|column| format!("{:>3}", column + self.base)).collect();
        writeln!(out, "{label}  {ruler}{label:#}")?;
        for row in 0..n {
            write!(out, "{label}{:>2}{label:#} ", row + self.base)?;
            for column in 0..n {
                self.square(out, content(Square::new(row, column)), (row + column) % 2 == 1)?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn square(self, out: &mut impl Write, content: Content, dark: bool) -> io::Result<()> {
        let ground = if dark { DARK } else { LIGHT };
        // An empty square hides a dot in its own colour, for whoever copies the board as text.
        let (symbol, ink, ground) = match content {
            Content::Empty => ('·', ground, ground),
            Content::Attacked => ('x', SHADES[usize::from(dark)], SHADES[usize::from(dark)]),
            Content::Blocked => ('×', RED, ground),
            Content::Queen => ('♛', BLACK, ground),
            Content::Given => ('♛', BLUE, ground),
            Content::Offender => ('♛', WHITE, RED),
        };
        let style = ink.on(ground);
        match content {
            _ if self.coloured => write!(out, "{style} {symbol} {style:#}"),
            Content::Offender => write!(out, "!{symbol}!"),
            Content::Empty if dark => write!(out, "░░░"),
            _ if dark => write!(out, "░{symbol}░"),
            _ => write!(out, " {symbol} "),
        }
    }
}
