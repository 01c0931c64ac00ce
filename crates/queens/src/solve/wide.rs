//! The exact search of a board with too many open squares to list.
//!
//! It fills the tightest lines one by one. Where no line is tight it tries the repair, and once the
//! open squares are few enough it hands over to [`search::complete`].

use super::repair;
use crate::random::Random;
use crate::search::{self, Cover, Queen, Remainder};
use crate::{Control, Result};

/// A line with this many open squares is left to the repair.
const ROOMY: usize = 32;
/// The most open squares times free rows to hand over, which bounds the memory of a search's stack.
const MAX_VOLUME: usize = 1 << 24;
/// Listing the squares is slow, and is tried only at every so many queens.
const LISTING_STEP: usize = 32;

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
    control: &Control,
) -> Result<Option<Completion>> {
    let (mut choices, mut placed) = (Vec::<Choice>::new(), Vec::new());
    loop {
        control.begin(search::METHOD, 0);
        control.add_nodes(1);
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
                && let Some(queens) = search::complete(cover, control)?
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
        if !advance(board, &mut choices, &mut placed) {
            return Ok(None);
        }
    }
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
            control.proceed()?;
            for &line in lines {
                let squares = free[1 - family].iter().map(|&along| square(family, line, along));
                let open = squares.filter(|&square| board.allows(square)).take(best.0).count();
                if open < best.0 {
                    best = (open, Choice { family, line, next: 0 });
                }
            }
        }
    }
    Ok(best)
}
