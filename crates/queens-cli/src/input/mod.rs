//! From the command line to a problem.

mod file;
mod range;
mod stdin;
mod task;

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use queens::notation::{InputFormat, Reader, Star};
use queens::{BadValue, Problem, Square};

pub use self::file::{SizeOption, Source, is_list, is_stdin};
pub use self::range::{RangeOptions, Request, sizes_in};
pub use self::task::TaskOptions;
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::language;
use crate::options::whole_number;
use crate::run::Run;

#[derive(Args)]
pub struct ProblemOptions {
    /// The size of the board [default: from --board, or read from stdin]
    #[arg(value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: Option<usize>,
    #[command(flatten)]
    givens: GivenOptions,
}

/// Everything about a problem but its size.
#[derive(Args, Clone)]
pub struct GivenOptions {
    /// A queen that is already on the board; repeatable
    #[arg(long, value_name = "R,C", value_parser = coordinates, allow_hyphen_values = true)]
    place: Vec<[usize; 2]>,
    /// A square that may hold no queen, though attacks pass through it; repeatable
    #[arg(long, value_name = "R,C", value_parser = coordinates, allow_hyphen_values = true)]
    block: Vec<[usize; 2]>,
    /// Given queens and blocked squares from a grid, a list, JSON, or Essence or ASP; - is stdin.
    /// In `check`, a folder has a puzzle for each answer
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Use only the first M excluded diagonals of a CSPLib file [default: all]
    #[arg(long, value_name = "M", requires = "board")]
    #[arg(value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    diagonals: Option<usize>,
    /// What * stands for in a grid [default: from the other symbols]
    #[arg(long, value_name = "MEANING", ignore_case = true)]
    star: Option<StarMeaning>,
    /// The character or word that is the queen in a grid [default: from the grid]
    #[arg(long, value_name = "SYMBOL", value_parser = symbol, allow_hyphen_values = true)]
    queen: Option<String>,
    /// The character or word that is a blocked square in a grid [default: #, x or *]
    #[arg(long, value_name = "SYMBOL", value_parser = symbol, allow_hyphen_values = true)]
    blocked: Option<String>,
    /// The format of the input; in `check`, of the placements [default: from the content]
    #[arg(long, value_name = "FORMAT", value_parser = format_parser(), ignore_case = true)]
    from: Option<InputFormat>,
}

#[derive(Clone, Copy, ValueEnum)]
enum StarMeaning {
    Queen,
    Blocked,
    Empty,
}

impl ProblemOptions {
    pub fn files(&self) -> Files {
        self.givens.files(self.size.is_some())
    }

    /// The one problem of a command that takes no more.
    pub fn load(&self, run: &Run) -> Outcome<Problem> {
        Ok(self.read(true, run)?.swap_remove(0))
    }

    /// One or more problems, in the order of the input.
    pub fn load_all(&self, run: &Run) -> Outcome<Vec<Problem>> {
        self.read(false, run)
    }

    fn read(&self, only_one: bool, run: &Run) -> Outcome<Vec<Problem>> {
        let givens = &self.givens;
        let reader = givens.reader(run, self.size).with_diagonals(givens.diagonals);
        let mut problems = match (givens.board_path(), self.size) {
            (Some(path), _) => Source::new(path, SizeOption::Argument, run).read(
                reader,
                run,
                |reader, input| match only_one {
                    true => Ok(vec![reader.problem(input)?]),
                    false => Ok(reader
                        .problems(input)?
                        .into_iter()
                        .map(|(problem, _)| problem)
                        .collect()),
                },
            )?,
            (None, Some(size)) => {
                let idle = [
                    ("--queen", givens.queen.is_some()),
                    ("--blocked", givens.blocked.is_some()),
                    ("--from", givens.from.is_some()),
                ];
                idle.iter()
                    .filter(|(_, is_given)| *is_given)
                    .for_each(|(name, _)| run.remark(&run.language.idle_option(name)));
                vec![Problem::new(size)?]
            }
            (None, None) => stdin::problems(
                reader.with_format(givens.from.or(Some(InputFormat::Sizes))),
                only_one,
                run,
            )?,
        };
        problems.iter_mut().try_for_each(|problem| givens.add_squares(problem, run))?;
        Ok(problems)
    }
}

impl GivenOptions {
    /// A problem comes from `--board`, or else from stdin unless its size is given.
    fn files(&self, has_size: bool) -> Files {
        Files::default().reads(self.board_path().or((!has_size).then_some("-".as_ref())))
    }

    pub fn board_path(&self) -> Option<&Path> {
        self.board.as_deref()
    }

    /// A reader that follows `--base`, `--star`, `--queen`, `--blocked` and `--from`.
    pub fn reader(&self, run: &Run, size: Option<usize>) -> Reader {
        let star = |meaning| match meaning {
            StarMeaning::Queen => Star::Queen,
            StarMeaning::Blocked => Star::Blocked,
            StarMeaning::Empty => Star::Empty,
        };
        let reader = Reader::new().with_base(run.options.base).with_size(size);
        reader
            .with_star(self.star.map(star))
            .with_queen(self.queen.as_deref())
            .with_blocked(self.blocked.as_deref())
            .with_format(self.from)
    }

    /// The problem in a file, where `--from` speaks of other files.
    pub fn board_at(&self, path: &Path, size: Option<usize>, run: &Run) -> Outcome<Problem> {
        let reader = self.reader(run, size).with_format(None).with_diagonals(self.diagonals);
        Source::new(path, SizeOption::Flag, run)
            .read(reader, run, |reader, input| reader.problem(input))
    }

    /// The squares of `--place` and of `--block`, which must lie on a board of this size if one is given.
    pub fn squares(&self, size: Option<usize>, run: &Run) -> Outcome<[Vec<Square>; 2]> {
        let base = run.base();
        let square = |option: &str, [row, column]: [usize; 2]| {
            let n = size.unwrap_or(row.max(column).max(1));
            if row.min(column) >= base && size.is_none_or(|n| row.max(column) < n + base) {
                return Ok(Square::new(row - base, column - base));
            }
            Err(Failure::Refused(run.language.option_off_board(option, row, column, n, base)))
        };
        let all = |option, pairs: &[[usize; 2]]| {
            pairs.iter().map(|&pair| square(option, pair)).collect::<Outcome<_>>()
        };
        Ok([all("--place", &self.place)?, all("--block", &self.block)?])
    }

    /// Applies `--place` and `--block`.
    pub fn add_squares(&self, problem: &mut Problem, run: &Run) -> Outcome {
        let [queens, blocked] = self.squares(Some(problem.size()), run)?;
        queens.into_iter().try_for_each(|queen| problem.place(queen))?;
        Ok(blocked.into_iter().try_for_each(|square| problem.block(square))?)
    }
}

/// Why `problem` has no solution, if its given queens attack each other or stand where none may.
pub fn contradiction(problem: &Problem, run: &Run) -> Outcome<Option<String>> {
    let faults = run.wording().faults(&queens::check_givens(problem)?, false);
    Ok((!faults.is_empty())
        .then(|| format!("{}\n  {}", run.language.givens_contradict(), faults.join("\n  "))))
}

/// Refuses `--unique` on a board with anything given.
pub fn require_symmetry(problem: &Problem) -> Outcome {
    if problem.is_constrained() {
        return Err(Failure::Refused(language::chosen().unique_needs_empty_board()));
    }
    Ok(())
}

fn format_parser() -> impl TypedValueParser<Value = InputFormat> {
    let named = |name: String| {
        InputFormat::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(&name))
    };
    PossibleValuesParser::new(InputFormat::ALL.iter().map(|format| format.name()))
        .try_map(move |name| named(name).ok_or("unknown format"))
}

fn symbol(text: &str) -> Result<String, BadValue> {
    let symbols = || text.chars().filter(|&symbol| symbol != '\u{fe0f}');
    let is_word = symbols().count() <= 12 && symbols().all(char::is_alphabetic);
    let is_symbol = !text.trim().is_empty() && (symbols().count() == 1 || is_word);
    is_symbol.then(|| text.to_owned()).ok_or(BadValue::Symbol)
}

fn coordinates(text: &str) -> Result<[usize; 2], BadValue> {
    let (row, column) = text
        .trim_matches(['(', ')', '（', '）', '[', ']', ' '])
        .split_once([',', '，'])
        .ok_or(BadValue::Square)?;
    Ok([whole_number(row)?, whole_number(column)?])
}
