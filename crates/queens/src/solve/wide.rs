//! The exact search of a board with too many open squares to list.
//!
//! It fills the tightest lines one by one. Where no line is tight it tries the repair, and once the
//! open squares are few enough it hands over to [`search::complete`]. The [`narrow`] lines are
//! searched by themselves meanwhile, in case a few of them cannot be filled.

use super::{narrow, repair};
use crate::random::Random;
use crate::search::{self, Accept, Cover, Finding, Queen, Remainder};
use crate::{Control, Result};

/// A line with this many open squares is left to the repair.
const ROOMY: usize = 32;
/// The most open squares times free rows to hand over, which bounds the memory of a search's stack.
const MAX_VOLUME: usize = 1 << 24;
/// Listing the squares is slow, and is tried only at every so many queens.
const LISTING_STEP: usize = 32;
/// The steps that the narrow lines get at each node, for each free row.
const STEPS_PER_ROW: u64 = 512;
/// The dead ends after which the repair is tried around queens for the narrow lines.
const PATIENCE: usize = 256;

/// The missing queens: some on named squares, and the columns of the other free rows in order.
pub(super) type Completion = (Vec<Queen>, Vec<u32>);

/// A row (0) or a column (1), and the next place on it to try.
struct Choice {
    family: usize,
    line: u32,
    next: u32,
}

fn square(family: usize, line: u32, along: u32) -> Queen {
    if family == 0 { (line, along) } else { (along, line) }
}

pub(super) fn complete(
    board: &mut Remainder,
    random: &mut Random,
    accept: Accept,
    control: &Control,
) -> Result<Option<Completion>> {
    let (mut narrow_lines, mut dead_ends) = (None, 0);
    let (mut choices, mut placed) = (Vec::<Choice>::new(), Vec::new());
    loop {
        control.begin(search::METHOD, 0);
        control.add_nodes(1);
        // The scan for the tightest line.
        control.add_work((ROOMY * board.free()) as u64);
        // In random order, a scan meets open squares early even if they lie together.
        let free =
            [board.shuffled_lines(0, random, control)?, board.shuffled_lines(1, random, control)?];
        if placed.is_empty() && !search::rooks_fit_on(board, &free[0], &free[1], control)? {
            return Ok(None);
        }
        let (open, choice) = tightest(board, &free, control)?;
        let most = MAX_VOLUME / board.free().max(1);
        let may_fit = open > 0 && open * board.free() <= most && placed.len() % LISTING_STEP == 0;
        if (may_fit || board.free() == 0)
            && let Some(mut squares) = board.open_squares(most)?
        {
            random.shuffle(&mut squares);
            if let Some(cover) = Cover::new(board.size(), board.free(), &squares)
                && let Some(queens) = search::complete(cover, accept, control)?
            {
                return Ok(Some(([placed, queens].concat(), Vec::new())));
            }
        } else if open == ROOMY
            && let Some(columns) = repair::complete(board, random, control)?
        {
            return Ok(Some((placed, columns)));
        } else {
            choices.push(choice);
        }
        if choices.is_empty() {
            return Ok(None);
        }
        // They are listed at the root, where only the givens stand.
        let lines = match &mut narrow_lines {
            Some(lines) => lines,
            None => narrow_lines.insert(narrow::search(board, &free, control)?),
        };
        match lines.advance(STEPS_PER_ROW * board.free() as u64, control)? {
            Some(Finding::Refuted) => return Ok(None),
            Some(Finding::Filled(queens)) if accept == Accept::Any && dead_ends > PATIENCE => {
                dead_ends = 0;
                if let Some(columns) = repair_around(board, &placed, &queens, random, control)? {
                    return Ok(Some((queens, columns)));
                }
            }
            _ => {}
        }
        let depth = placed.len();
        if !advance(board, &mut choices, &mut placed) {
            return Ok(None);
        }
        dead_ends += usize::from(placed.len() <= depth);
    }
}

/// Tries the repair with `queens` in place of those that are `placed`.
fn repair_around(
    board: &mut Remainder,
    placed: &[Queen],
    queens: &[Queen],
    random: &mut Random,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    let exchange = |board: &mut Remainder, old: &[Queen], new: &[Queen]| {
        old.iter().for_each(|&queen| board.lift(queen));
        new.iter().for_each(|&queen| board.place(queen));
    };
    exchange(board, placed, queens);
    let columns = repair::complete(board, random, control)?;
    if columns.is_none() {
        exchange(board, queens, placed);
    }
    Ok(columns)
}

/// Places the next queen of the deepest choice that has one left.
fn advance(board: &mut Remainder, choices: &mut Vec<Choice>, placed: &mut Vec<Queen>) -> bool {
    while let Some(Choice { family, line, next }) = choices.pop() {
        placed.drain(choices.len()..).for_each(|queen| board.lift(queen));
        let open =
            (next..board.size() as u32).find(|&along| board.is_open(square(family, line, along)));
        if let Some(along) = open {
            board.place(square(family, line, along));
            placed.push(square(family, line, along));
            choices.push(Choice { family, line, next: along + 1 });
            return true;
        }
    }
    false
}

/// The line with the fewest open squares, and their number, counted no further than [`ROOMY`].
fn tightest(board: &Remainder, free: &[Vec<u32>; 2], control: &Control) -> Result<(usize, Choice)> {
    let first = free[0].first().copied().unwrap_or(0);
    let mut best = (ROOMY, Choice { family: 0, line: first, next: 0 });
    for family in 0..2 {
        for lines in free[family].chunks(16) {
            control.check_stop()?;
            for &line in lines {
                let open = board.open_on(family, line, &free[1 - family]).take(best.0).count();
                if open < best.0 {
                    best = (open, Choice { family, line, next: 0 });
                }
            }
        }
    }
    Ok(best)
}
