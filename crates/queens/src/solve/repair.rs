//! Greedy placement and repair by swaps, after Sosič and Gu. It takes linear time, and proves nothing.
//!
//! Each free row holds one free column throughout. A queen is down if its diagonals are taken on the
//! board, and loose if it has not yet found a safe square.

use crate::random::Random;
use crate::search::{Bits, Queen, Remainder};
use crate::{Control, Result};

/// The rows that the greedy phase tries at once, so that their reads of memory overlap.
const WINDOW: usize = 256;
const STEPS_PER_CHECK: usize = 1 << 14;
/// The repair is stuck after this many swaps without a gain for each pair of rows, or after the most.
const PATIENCE: usize = 8;
const MOST_PATIENCE: usize = 1_000_000;

/// The columns of the free rows, in order, or `None` with the board unchanged if the repair is stuck.
pub(super) fn complete(
    board: &mut Remainder,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    control.begin("swap repair", board.free() as u64);
    let mut repair = Repair {
        rows: if board.free() < board.size() { board.free_lines(0)? } else { Vec::new() },
        columns: board.shuffled_lines(1, random, control)?,
        is_loose: Bits::new(board.free())?,
        board,
        control,
    };
    let loose = repair.place_greedily()?;
    if repair.swap(loose, random)? {
        return Ok(Some(repair.columns));
    }
    for index in 0..repair.columns.len() {
        repair.board.toggle_diagonals(repair.queen(index), !repair.is_loose.contains(index));
    }
    Ok(None)
}

struct Repair<'a> {
    board: &'a mut Remainder,
    control: &'a Control,
    /// The free rows. Where all are free this is empty, which nearly halves the memory.
    rows: Vec<u32>,
    columns: Vec<u32>,
    is_loose: Bits,
}

impl Repair<'_> {
    #[inline]
    fn queen(&self, index: usize) -> Queen {
        (self.rows.get(index).copied().unwrap_or(index as u32), self.columns[index])
    }

    /// Puts a queen down if its square is safe.
    #[inline]
    fn put_down(&mut self, index: usize) -> bool {
        let queen = self.queen(index);
        let safe = self.board.allows(queen);
        self.board.toggle_diagonals(queen, safe);
        safe
    }

    /// Offers each row the columns of the rows below it, in turn. Gives the queens that stay loose.
    fn place_greedily(&mut self) -> Result<Vec<u32>> {
        let count = self.columns.len();
        let (mut waiting, mut loose) = (Vec::with_capacity(WINDOW), Vec::new());
        let (mut reached, mut offer) = (0, 0);
        loop {
            let fresh = reached..count.min(reached + WINDOW - waiting.len());
            reached = fresh.end;
            self.control.advance(fresh.len() as u64);
            waiting.extend(fresh.map(|index| index as u32));
            if reached == count {
                loose.append(&mut waiting);
                return Ok(loose);
            }
            self.control.add_nodes(WINDOW as u64);
            self.control.check_stop()?;
            // The first look is apart from the placing, so that no read waits for another.
            let mut hopeful = [false; WINDOW];
            for (&index, hopeful) in waiting.iter().zip(&mut hopeful) {
                offer = if offer > reached { offer } else { count } - 1;
                self.columns.swap(index as usize, offer);
                *hopeful = self.board.allows(self.queen(index as usize));
            }
            let mut kept = 0;
            for slot in 0..WINDOW {
                let index = waiting[slot];
                waiting[kept] = index;
                kept += usize::from(!(hopeful[slot] && self.put_down(index as usize)));
            }
            waiting.truncate(kept);
            if kept == WINDOW {
                loose.append(&mut waiting);
            }
        }
    }

    /// Swaps the columns of a loose queen and another, whenever that leaves no fewer queens down.
    fn swap(&mut self, mut loose: Vec<u32>, random: &mut Random) -> Result<bool> {
        loose.iter().for_each(|&index| self.is_loose.toggle(index as usize, true));
        let patience =
            self.columns.len().saturating_pow(2).saturating_mul(PATIENCE).min(MOST_PATIENCE);
        let (mut steps, mut last_gain) = (0, 0);
        while !loose.is_empty() && steps - last_gain < patience {
            steps += 1;
            if steps % STEPS_PER_CHECK == 0 {
                self.control.check_stop()?;
            }
            let slot = random.below(loose.len());
            let own = loose[slot] as usize;
            if !self.is_loose.contains(own) || self.put_down(own) {
                self.is_loose.toggle(own, self.is_loose.contains(own));
                loose.swap_remove(slot);
                last_gain = steps;
                continue;
            }
            let other = match steps % 2 {
                0 => random.below(self.columns.len()),
                _ => loose[random.below(loose.len())] as usize,
            };
            let was_down = !self.is_loose.contains(other);
            self.board.toggle_diagonals(self.queen(other), was_down);
            self.columns.swap(own, other);
            let (own_down, other_down) = (self.put_down(own), self.put_down(other));
            if !own_down && !other_down {
                self.columns.swap(own, other);
                self.board.toggle_diagonals(self.queen(other), was_down);
                continue;
            }
            self.is_loose.toggle(own, own_down);
            self.is_loose.toggle(other, other_down != was_down);
            if was_down && !other_down {
                loose[slot] = other as u32;
            }
        }
        self.control.add_nodes(steps as u64);
        Ok(loose.is_empty())
    }
}
