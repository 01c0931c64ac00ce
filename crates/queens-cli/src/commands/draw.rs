//! `queens draw`.

use std::io::{self, IsTerminal, Read};
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;

use queens::draw::Diagram;
use queens::notation::{EntryKind, Format, Reader};
use queens::{Placement, Problem};

use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::input::{self, GivenOptions, SizeOption, Source};
use crate::options::whole_number;
use crate::print::{DiagramPrinter, format_parser};
use crate::run::Run;

/// The input is read several times, so it is kept in memory.
const MAX_BYTES: u64 = 1 << 28;

/// Every board is checked before the first is printed, so that a refusal leaves no half document.
const PASSES: [Pass; 2] = [Pass::Check, Pass::Print];

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Check,
    Print,
}

/// Show any placement or problem, with its attacks, or convert it to another format
///
/// Examples:
///   echo 1 3 2 4 | queens draw
///   queens draw answer.txt --format svg --attacked -o answer.svg
///   queens draw --size 8 --place 4,5 --attacked
///   queens draw grids.txt --format csv
///
/// On a terminal and in svg, queens that attack each other are marked.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Draw {
    /// The placements or problems; - is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    /// Shade the squares that a queen attacks, in board or svg
    #[arg(long)]
    attacked: bool,
    /// Draw only the first K boards
    #[arg(long, value_name = "K", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    limit: Option<usize>,
    /// The size of the board, of which a shorter list gives the first rows
    #[arg(long, value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: Option<usize>,
    #[command(flatten)]
    givens: GivenOptions,
    /// How to write the boards [default: board]
    #[arg(long, value_name = "F", value_parser = format_parser(), ignore_case = true)]
    format: Option<Format>,
}

impl Draw {
    pub fn files(&self) -> Files {
        Files::default().reads([&self.file]).reads(self.givens.board_path())
    }

    pub fn execute(self, run: &Run) -> Outcome {
        if self.attacked && !matches!(self.format, None | Some(Format::Board | Format::Svg)) {
            return Err(Failure::Refused(run.language.attacked_needs_picture()));
        }
        let source = Source::new(&self.file, SizeOption::Flag, run);
        let board = self
            .givens
            .board_path()
            .map(|path| self.givens.board_at(path, self.size, run))
            .transpose()?;
        let size = board.as_ref().map(Problem::size).or(self.size);
        let is_stdin_spent =
            self.givens.board_path().is_some_and(input::is_stdin) && input::is_stdin(&self.file);
        let bytes =
            if is_stdin_spent { Vec::new() } else { self.bytes(&source, size.is_some(), run)? };
        run.with_output(|out| {
            let file = run.options.output.as_deref();
            let mut printer = DiagramPrinter::new(run, file, self.format, "--limit");
            let mut boards = [0; 2];
            let mut visit = |pass: Pass, placement, problem| {
                if Some(boards[pass as usize]) == self.limit {
                    return Ok(Break(()));
                }
                boards[pass as usize] += 1;
                let diagram = self.diagram(placement, problem, board.as_ref(), run)?;
                match pass {
                    Pass::Check => printer.admit(&diagram, boards[pass as usize]),
                    Pass::Print => printer.print(out, diagram),
                }
                .map(Continue)
            };
            match size.filter(|_| input::is_stdin(&self.file) && bytes.is_empty()) {
                Some(n) => {
                    for pass in PASSES {
                        _ = visit(pass, Placement::from_squares(n, [])?, Problem::new(n)?)?;
                    }
                }
                None => self.read(&bytes, &source, size, run, &mut visit)?,
            }
            printer.finish(out)
        })
    }

    /// Where options describe a board, nobody at a terminal is asked for another.
    fn bytes(&self, source: &Source, has_board: bool, run: &Run) -> Outcome<Vec<u8>> {
        let (say, mut bytes) = (run.language, Vec::new());
        if input::is_stdin(&self.file) && io::stdin().is_terminal() {
            if has_board {
                return Ok(bytes);
            }
            run.remark(&say.check_prompt());
        }
        let read =
            source.open().and_then(|input| input.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        match read {
            Ok(length) if length as u64 > MAX_BYTES => {
                Err(Failure::Refused(source.named(&say.too_large_to_draw(MAX_BYTES >> 20))))
            }
            Ok(_) => Ok(bytes),
            Err(error) => Err(Failure::Refused(source.unopened(&error))),
        }
    }

    /// Reads the input as `--board` does if that finds forbidden squares, and otherwise as `check` does.
    fn read(
        &self,
        bytes: &[u8],
        source: &Source,
        size: Option<usize>,
        run: &Run,
        visit: &mut dyn FnMut(Pass, Placement, Problem) -> Outcome<ControlFlow<()>>,
    ) -> Outcome {
        let mut reader = self.givens.reader(run, size);
        let answers = Answers::survey(&mut reader, bytes);
        let problems = reader.problems(bytes).ok().filter(|problems| match answers {
            None => true,
            Some(Answers { are_full, .. }) => problems.iter().any(|(problem, _)| {
                // One mark in each row of a grid without queens is more likely an answer.
                let forbids = problem.blocked().len() + problem.excluded().len() > 0;
                forbids && !(are_full && problem.queens().len() == 0)
            }),
        });
        if let Some(problems) = problems {
            source.pass_on_remarks(reader.remarks(), run);
            for pass in PASSES {
                for (problem, _) in &problems {
                    let queens = Placement::from_squares(problem.size(), problem.queens())?;
                    if visit(pass, queens, problem.clone())?.is_break() {
                        break;
                    }
                }
            }
            return Ok(());
        }
        for pass in PASSES {
            let mut visited = Ok(Continue(()));
            let read = reader.placements(bytes, |placement, _| {
                // An input that cannot be read is gone through for its error alone.
                if answers.is_some() {
                    visited = Problem::new(placement.size())
                        .map_err(Failure::from)
                        .and_then(|empty| visit(pass, placement, empty));
                }
                *visited.as_ref().unwrap_or(&Break(()))
            });
            if pass == Pass::Check {
                source.pass_on_remarks(reader.remarks(), run);
            }
            read.map_err(|error| Failure::Refused(source.named(&source.error(&error))))?;
            _ = visited?;
        }
        if let Some(Answers { first_title: Some(line), title_lines, .. }) = answers {
            run.remark(&source.named(&run.language.titles_not_drawn(title_lines, line)));
        }
        Ok(())
    }

    /// Adds the squares of `--board`, `--place` and `--block` to a board that was read.
    fn diagram(
        &self,
        mut placement: Placement,
        mut problem: Problem,
        board: Option<&Problem>,
        run: &Run,
    ) -> Outcome<Diagram> {
        if let Some(board) = board {
            board.queens().try_for_each(|queen| problem.place(queen))?;
            board.blocked().try_for_each(|square| problem.block(square))?;
            board.excluded().try_for_each(|diagonal| problem.exclude(diagonal))?;
        }
        self.givens.add_squares(&mut problem, run)?;
        if problem.queens().len() > 0 {
            placement = Placement::from_squares(
                placement.size(),
                placement.queens().chain(problem.queens()),
            )?;
        }
        let mut diagram = Diagram::new(placement, problem);
        diagram.shades_attacked = self.attacked;
        Ok(diagram)
    }
}

/// What an input holds when it is read as `check` reads it.
#[derive(Clone, Copy)]
struct Answers {
    /// Whether each placement has one queen in every row.
    are_full: bool,
    /// The lines of words, which may be answers that the reader did not know for such.
    title_lines: u64,
    first_title: Option<u64>,
}

impl Answers {
    /// `None` if the input has no placement, or a line that cannot be read.
    fn survey(reader: &mut Reader, bytes: &[u8]) -> Option<Self> {
        let mut answers = Self { are_full: true, title_lines: 0, first_title: None };
        let mut is_readable = false;
        let read = reader.entries(bytes, |entry| {
            match entry.kind {
                EntryKind::Placement(placement) => {
                    is_readable = true;
                    answers.are_full &= placement.columns().all(|column| column.is_some())
                        && placement.queens().count() == placement.size();
                }
                EntryKind::Invalid(_) | EntryKind::Unread(_) => {
                    is_readable = false;
                    return Break(());
                }
                EntryKind::Title => {
                    answers.title_lines += entry.last_line + 1 - entry.line;
                    answers.first_title.get_or_insert(entry.line);
                }
                _ => {}
            }
            Continue(())
        });
        (read.is_ok() && is_readable).then_some(answers)
    }
}
