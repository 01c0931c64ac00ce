//! The steps of some searches, level by level. Searches that begin alike share their first steps.

use queens::device::{Board, EVEN, ODD, Set};

use crate::batch::{ROWS, Search, Side};
use crate::lookup::Lookup;
use crate::opencl::records::Step;
use crate::room::Room;

/// By depth, the columns that a search may try. A search is cut up by narrowing them.
pub(crate) type Allowed = [Set; ROWS];

/// Searches end together, so a short one starts late, and the last rows of all are one launch.
#[derive(Default)]
pub(crate) struct Steps {
    /// By the number of levels that follow.
    levels: Vec<Level>,
    /// All the steps, from the first level to the last rows.
    pub(crate) all: Vec<Step>,
    /// Where each level ends among them.
    pub(crate) ends: Vec<usize>,
}

#[derive(Default)]
struct Level {
    steps: Vec<Step>,
    lists: usize,
}

impl Steps {
    /// Takes searches until a level has no room for more lists, and gives their number: at least one.
    pub(crate) fn set(
        &mut self,
        (searches, sides): (&[Search], &[Side]),
        allowed: &Allowed,
        (board, lookup): (&Board, &Lookup),
        room: Room,
    ) -> usize {
        self.levels.resize_with(ROWS + 1, Level::default);
        for level in &mut self.levels {
            level.steps.clear();
            level.lists = 1;
        }
        // By the rows placed, the first list of the search in hand. List 0 has the empty head.
        let (mut lists, mut most_lists, mut taken) = ([0; ROWS + 1], 0, 0);
        while taken < searches.len() && most_lists <= room.lists_before_a_step() {
            let (search, side) = (&searches[taken], &sides[searches[taken].side]);
            let before = searches[..taken].last().filter(|before| before.side == search.side);
            let shared = before.map_or(0, |before| {
                before.rows.iter().zip(&search.rows).take_while(|(a, b)| a == b).count()
            });
            for depth in shared..side.depth() {
                let (row, (parity, placed)) = (usize::from(search.rows[depth]), side.at(depth));
                let level = &mut self.levels[side.depth() - depth];
                let (to_sets, to_lists) = lookup.lists(side.columns[parity], placed + 1);
                lists[depth + 1] = level.lists as u32;
                level.steps.push(Step {
                    to: lists[depth + 1],
                    to_sets,
                    to_lists,
                    open: board.open[row][parity] & allowed[depth],
                    diagonals: board.diagonals(row, parity),
                    ..step_from(lists[depth], side, (parity, placed), lookup)
                });
                level.lists += usize::from(to_lists);
                most_lists = most_lists.max(level.lists);
            }
            self.levels[0].steps.push(Step {
                to: search.table,
                last_member: search.last_member,
                ..step_from(lists[side.depth()], side, (ODD, side.rows[ODD]), lookup)
            });
            taken += 1;
        }
        self.all.clear();
        self.ends.clear();
        for level in self.levels.iter().rev().filter(|level| !level.steps.is_empty()) {
            self.all.extend(&level.steps);
            self.ends.push(self.all.len());
        }
        taken
    }
}

/// What a step reads. The seeds are one list, which is also that of no odd columns.
fn step_from(from: u32, side: &Side, (parity, placed): (usize, usize), lookup: &Lookup) -> Step {
    let columns = side.columns[parity];
    let (from_sets, from_lists) = lookup.lists(columns, placed);
    let first_cells = if parity == EVEN { lookup.unpruned } else { side.first_cells };
    Step {
        from,
        from_sets,
        from_lists,
        columns,
        open: columns,
        first_cells,
        cells: side.cells,
        ..Step::default()
    }
}
