//! A search that branches where it has failed before, and starts again often.
//!
//! A few lines that cannot be filled together fail under every choice made elsewhere. Their
//! failures add up until a fresh start takes them first, and then their small tree is the proof.
//! The rule is the dom/wdeg of Boussemart, Hemery, Lecoutre and Sais, with Luby's restarts.

use std::collections::BTreeMap;

use super::cover::{Cell, Queen};
use super::pigeonhole;
use crate::{Control, Result};

/// The failures that the shortest run may have.
const SHORTEST_RUN: u64 = 32;
/// The share of its failures that a line keeps from one run to the next.
const MEMORY: f32 = 0.95;
/// So many steps take about as long as a node of the lanes.
const STEPS_IN_A_NODE: u64 = 4;
const STEPS_PER_CHECK: u64 = 1 << 18;

/// What a [`RestartSearch`] has found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// The lines cannot all be filled.
    Refuted,
    /// These queens fill them. The lines that failed most come first.
    Filled(Vec<Queen>),
}

pub(crate) struct RestartSearch {
    /// Whether a [`pigeonhole`] has already refuted it.
    is_overfull: bool,
    squares: Vec<Queen>,
    /// The lines of each square. Those that need a queen are numbered first.
    cells: Vec<Cell>,
    on_line: Vec<Vec<u32>>,
    is_open: Vec<bool>,
    /// For each line its open squares, plus [`FILLED`] if it has its queen.
    open: Vec<u32>,
    /// For each line that needs a queen, one more than its failures.
    failures: Vec<f32>,
    /// The squares that were closed, in order.
    closed: Vec<u32>,
    choices: Vec<Choice>,
    /// The queens of the run that went deepest since this was last taken.
    deepest: Vec<Queen>,
    runs: u64,
    failures_left: u64,
    steps: u64,
}

const FILLED: u32 = 1 << 30;

/// A line, how many of its squares have been tried, and how many squares were closed before it.
#[derive(Clone, Copy)]
struct Choice {
    line: usize,
    tried: usize,
    closed: usize,
}

impl RestartSearch {
    /// Takes the rows and the columns to fill, and all of their open squares, best first.
    pub(crate) fn new(needy: [&[u32]; 2], squares: Vec<Queen>) -> Self {
        let mut numbers = BTreeMap::new();
        let mut number = |family: usize, position: u32| {
            let next = numbers.len() as u32;
            *numbers.entry((family, position)).or_insert(next)
        };
        (0..2).for_each(|family| needy[family].iter().for_each(|&line| _ = number(family, line)));
        let lines = |&(row, column): &Queen| {
            let positions = [row, column, row + column, row.wrapping_sub(column)];
            [0, 1, 2, 3].map(|family| number(family, positions[family]))
        };
        let cells: Vec<Cell> = squares.iter().map(lines).collect();
        let mut on_line = vec![Vec::new(); numbers.len()];
        for (index, cell) in cells.iter().enumerate() {
            cell.iter().for_each(|&line| on_line[line as usize].push(index as u32));
        }
        let lines = [0..needy[0].len(), needy[0].len()..needy[0].len() + needy[1].len()];
        let is_overfull =
            [(0, 1), (0, 2), (0, 3), (1, 0), (1, 2), (1, 3)].into_iter().any(|(own, other)| {
                pigeonhole::is_overfull(lines[own].clone(), other, &cells, &on_line)
            });
        Self {
            is_overfull,
            is_open: vec![true; squares.len()],
            open: on_line.iter().map(|squares| squares.len() as u32).collect(),
            failures: vec![1.0; lines[1].end],
            closed: Vec::new(),
            choices: Vec::new(),
            deepest: Vec::new(),
            runs: 1,
            failures_left: SHORTEST_RUN,
            steps: 0,
            squares,
            cells,
            on_line,
        }
    }

    /// Goes on for about this many steps, each a look at one square or line.
    ///
    /// Once the lines are filled it stays there. Once they are refuted it must not be called again.
    pub(crate) fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Finding>> {
        if self.is_overfull {
            return Ok(Some(Finding::Refuted));
        }
        control.add_work(steps / STEPS_IN_A_NODE);
        let (end, mut checked) = (self.steps + steps, self.steps);
        while self.steps < end {
            if self.steps - checked > STEPS_PER_CHECK {
                checked = self.steps;
                control.check_stop()?;
            }
            let Some(line) = self.worst_line() else {
                return Ok(Some(Finding::Filled(self.queens())));
            };
            if self.open[line] == 0 {
                self.fail(line);
            } else {
                self.choices.push(Choice { line, tried: 0, closed: self.closed.len() });
            }
            if !self.place_next() {
                return Ok(Some(Finding::Refuted));
            }
            if self.failures_left == 0 {
                self.restart();
            }
        }
        Ok(None)
    }

    /// The most queens that have stood together since the last call, the hardest lines first.
    pub(super) fn take_deepest(&mut self) -> Vec<Queen> {
        std::mem::take(&mut self.deepest)
    }

    fn queens(&self) -> Vec<Queen> {
        self.choices.iter().map(|&choice| self.squares[self.chosen(choice)]).collect()
    }

    fn chosen(&self, choice: Choice) -> usize {
        self.on_line[choice.line][choice.tried - 1] as usize
    }

    /// Of the lines without a queen, the one with the fewest open squares for each failure.
    fn worst_line(&mut self) -> Option<usize> {
        self.steps += self.failures.len() as u64;
        let (mut worst, mut least) = (None, f32::INFINITY);
        for (line, (&open, &failures)) in self.open.iter().zip(&self.failures).enumerate() {
            // A line with one square costs no choice, and so scores nothing.
            let score = (open as f32 - 1.0) / failures;
            if score < least && open < FILLED {
                (worst, least) = (Some(line), score);
            }
        }
        worst
    }

    /// Blames a line that has no square left, and the one whose queen took the last.
    fn fail(&mut self, line: usize) {
        self.failures[line] += 1.0;
        if let Some(last) = self.choices.last() {
            self.failures[last.line] += 1.0;
        }
        self.failures_left -= 1;
        if self.choices.len() > self.deepest.len() {
            self.deepest = self.queens();
        }
    }

    /// Moves the newest queen that has a square left to try, and says whether there was one.
    fn place_next(&mut self) -> bool {
        while let Some(choice) = self.choices.pop() {
            self.lift(choice);
            let mut untried = self.on_line[choice.line].iter().skip(choice.tried);
            if let Some(skipped) = untried.position(|&square| self.is_open[square as usize]) {
                self.place(Choice { tried: choice.tried + skipped + 1, ..choice });
                return true;
            }
        }
        false
    }

    fn place(&mut self, choice: Choice) {
        for line in self.cells[self.chosen(choice)].map(|line| line as usize) {
            self.open[line] += FILLED;
            self.steps += self.on_line[line].len() as u64;
            for &square in &self.on_line[line] {
                if std::mem::take(&mut self.is_open[square as usize]) {
                    let [row, column, ..] = self.cells[square as usize];
                    self.open[row as usize] -= 1;
                    self.open[column as usize] -= 1;
                    self.closed.push(square);
                }
            }
        }
        self.steps += 4 * (self.closed.len() - choice.closed) as u64;
        self.choices.push(choice);
    }

    fn lift(&mut self, choice: Choice) {
        if choice.tried > 0 {
            let lines = self.cells[self.chosen(choice)];
            lines.iter().for_each(|&line| self.open[line as usize] -= FILLED);
        }
        for square in self.closed.drain(choice.closed..) {
            let [row, column, ..] = self.cells[square as usize];
            self.open[row as usize] += 1;
            self.open[column as usize] += 1;
            self.is_open[square as usize] = true;
        }
    }

    fn restart(&mut self) {
        while let Some(choice) = self.choices.pop() {
            self.lift(choice);
        }
        self.failures.iter_mut().for_each(|failures| *failures = 1.0 + (*failures - 1.0) * MEMORY);
        self.runs += 1;
        self.failures_left = SHORTEST_RUN * luby(self.runs);
    }
}

/// The terms 1, 1, 2, 1, 1, 2, 4, ..., counted from 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
