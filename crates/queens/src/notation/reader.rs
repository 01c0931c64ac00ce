//! The public face of the reader. Its rules are in `read`.

use std::io::Read;
use std::ops::ControlFlow::{self, Break, Continue};

use super::read::answers::Answers;
use super::read::model::*;
use super::read::problems::Problems;
use super::read::read;
use super::read::source::plain;
use crate::board::MAX_SIZE;
use crate::error::within_limit;
use crate::{Placement, Problem, Quantity};

/// Reads boards in any form, which it recognises by content: column lists, grids, coordinates, and
/// every [`InputFormat`], in UTF-8, UTF-16 or GBK.
///
/// It streams, and holds about four bytes a queen of the boards in hand.
///
/// ```
/// use queens::notation::Reader;
/// use queens::Square;
///
/// let problem = Reader::new().problem(". Q . .\n. . . .\n. . # .\n. . . .".as_bytes())?;
/// assert_eq!(problem.queens().collect::<Vec<_>>(), [Square::new(0, 1)]);
/// assert!(problem.forbids(Square::new(2, 2)));
/// # Ok::<(), queens::notation::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    pub(crate) settings: Settings,
    remarks: Vec<Remark>,
}

impl Reader {
    /// A reader that works everything out from the input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes lists and pairs as numbered from 0 if `base` is 0, and otherwise from 1.
    /// With `None` the input shows it. Essence files and ASP facts always do.
    pub fn with_base(mut self, base: Option<usize>) -> Self {
        self.settings.base = base.map(|base| base.min(1));
        self
    }

    /// Expects boards of this size, of which a shorter list gives the first rows.
    pub fn with_size(mut self, size: Option<usize>) -> Self {
        self.settings.size = size;
        self
    }

    /// Decides what `*` stands for in a grid. With `None` the other symbols decide.
    pub fn with_star(mut self, star: Option<Star>) -> Self {
        self.settings.star = star;
        self
    }

    /// Decides which character or word is the queen in a grid. With `None` the grid shows it.
    pub fn with_queen(mut self, symbol: Option<&str>) -> Self {
        self.settings.queen = symbol.map(plain);
        self
    }

    /// Decides which character or word is a blocked square in a grid. With `None` it is `#`, `x` or `*`.
    pub fn with_blocked(mut self, symbol: Option<&str>) -> Self {
        self.settings.blocked = symbol.map(plain);
        self
    }

    /// Takes the whole input to be in this format. With `None` the content decides.
    pub fn with_format(mut self, format: Option<InputFormat>) -> Self {
        self.settings.format = format;
        self
    }

    /// Uses only so many of a CSPLib file's excluded diagonals. `None` uses them all.
    pub fn with_diagonals(mut self, diagonals: Option<usize>) -> Self {
        self.settings.diagonals = diagonals;
        self
    }

    /// The choices that the last read made and that a person should hear of, one of each kind.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// Reads one board, with its given queens and forbidden squares.
    pub fn problem(&mut self, input: impl Read) -> Result<Problem, ReadError> {
        let mut problems = self.problems(input)?.into_iter();
        match (problems.next(), problems.next()) {
            (Some((problem, _)), None) => Ok(problem),
            (Some((_, first)), Some((_, line))) => refuse(line, Kind::SecondProblem { first }),
            (None, _) => Err(ReadError::whole(Kind::NoBoard)),
        }
    }

    /// Reads one or more problems, each with the line where it starts: sizes, one to a line, or boards.
    /// A last lone 0 ends the list. Anything that it cannot use is an error.
    pub fn problems(&mut self, mut input: impl Read) -> Result<Vec<(Problem, u64)>, ReadError> {
        self.start(true)?;
        let mut problems = Problems::new(&self.settings, &mut self.remarks);
        read(&mut input, &self.settings, &mut |found| problems.take(found))?;
        problems.finish()
    }

    /// Gives `visit` each placement and the line where it starts. Input without any is an error, and
    /// so is the first line that cannot be read. [`entries`](Self::entries) goes on past such lines.
    pub fn placements(
        &mut self,
        input: impl Read,
        mut visit: impl FnMut(Placement, u64) -> ControlFlow<()>,
    ) -> Result<(), ReadError> {
        let mut outcome = Err(ReadError::whole(Kind::NoBoard));
        self.entries(input, |entry| match entry.kind {
            EntryKind::Placement(placement) => {
                outcome = Ok(());
                visit(placement, entry.line)
            }
            EntryKind::Invalid(error) | EntryKind::Unread(error) => {
                outcome = Err(error);
                Break(())
            }
            _ => Continue(()),
        })?;
        outcome
    }

    /// Gives `visit` what each line was taken for, in order. Only blank lines, and lines of nothing but
    /// brackets, have no entry. An error means that the rest of the input could not be read at all.
    pub fn entries(
        &mut self,
        mut input: impl Read,
        mut visit: impl FnMut(Entry) -> ControlFlow<()>,
    ) -> Result<(), ReadError> {
        self.start(false)?;
        let mut is_stopped = false;
        // This error only ends the reading.
        let mut emit = |entry| {
            is_stopped = is_stopped || visit(entry).is_break();
            if is_stopped { refuse(0, Kind::NoBoard) } else { Ok(()) }
        };
        let mut answers = Answers::new(&self.settings, &mut self.remarks, &mut emit);
        let outcome = read(&mut input, &self.settings, &mut |found| answers.take(found));
        answers.flush().and(outcome).or_else(|error| if is_stopped { Ok(()) } else { Err(error) })
    }

    fn start(&mut self, is_problem: bool) -> Reading {
        self.settings.is_problem = is_problem;
        self.remarks.clear();
        let size = self.settings.size.unwrap_or(0);
        within_limit(Quantity::BoardSize, size, MAX_SIZE).map_err(ReadError::whole)
    }
}
