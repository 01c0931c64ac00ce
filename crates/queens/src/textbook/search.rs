//! The one observer that every algorithm reports to.
//!
//! It keeps the board and the counters, watches the clock, and passes each step to a listener.
//! Everything is inlined, so a step that the listener ignores is never built.

use std::ops::ControlFlow;

use super::setup::Setup;
use super::step::{Event, Report, Step};
use crate::{Control, Error, Placement, Result, Square};

/// About how many cells an algorithm may visit between two looks at the clock.
const CELLS_PER_POLL: usize = 1 << 18;

/// A `?` after a report lets the observer end the search.
pub(super) type Flow = Result<(), Stop>;

/// The listener has had enough, or there is an error.
pub(super) struct Stop(pub Option<Box<Error>>);

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self(Some(Box::new(error)))
    }
}

pub(super) trait Listener: FnMut(Step<'_>) -> ControlFlow<()> {}

impl<F: FnMut(Step<'_>) -> ControlFlow<()>> Listener for F {}

#[derive(Clone, Copy, Default)]
pub(super) struct Counters {
    pub nodes: u64,
    pub conflict_tests: u64,
    pub solutions: u64,
}

pub(super) struct Search<'a, L> {
    control: &'a Control,
    listener: L,
    placement: Placement,
    depth: usize,
    counters: Counters,
    nodes_published: u64,
    reports_to_poll: usize,
}

impl<'a, L: Listener> Search<'a, L> {
    pub fn new(setup: &Setup, control: &'a Control, listener: L) -> Result<Self> {
        Ok(Self {
            control,
            listener,
            placement: Placement::from_squares(setup.problem.size(), setup.problem.queens())?,
            depth: 0,
            // The board that the search starts from is a node.
            counters: Counters { nodes: 1, ..Counters::default() },
            nodes_published: 0,
            reports_to_poll: 1,
        })
    }

    pub fn finish(mut self) -> Counters {
        self.publish();
        self.counters
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.placement.size()
    }

    #[inline]
    pub fn count_tests(&mut self, tests: usize) {
        self.counters.conflict_tests += tests as u64;
    }

    #[inline]
    #[track_caller]
    pub fn place(&mut self, square: Square) -> Flow {
        self.report(Event::Place(square))
    }

    #[inline]
    #[track_caller]
    pub fn reject(&mut self, square: Square, attacker: Square) -> Flow {
        self.report(Event::Reject { square, attacker: Some(attacker) })
    }

    #[inline]
    #[track_caller]
    pub fn reject_blocked(&mut self, square: Square) -> Flow {
        self.report(Event::Reject { square, attacker: None })
    }

    #[inline]
    #[track_caller]
    pub fn backtrack(&mut self, square: Square) -> Flow {
        self.report(Event::Backtrack(square))
    }

    #[inline]
    #[track_caller]
    pub fn solution(&mut self) -> Flow {
        self.report(Event::Solution)
    }

    #[inline]
    #[track_caller]
    pub fn report(&mut self, event: Event) -> Flow {
        self.relay(event.here())
    }

    #[inline(always)]
    pub fn relay(&mut self, Report { event, line }: Report) -> Flow {
        self.reports_to_poll -= 1;
        if self.reports_to_poll == 0 {
            self.poll()?;
        }
        let columns = self.placement.stored_mut();
        match event {
            Event::Place(square) => {
                columns[square.row] = square.column as u32;
                self.depth += 1;
                self.counters.nodes += 1;
            }
            Event::Backtrack(square) => {
                columns[square.row] = Placement::EMPTY;
                self.depth -= 1;
            }
            Event::Move { square, .. } => columns[square.row] = square.column as u32,
            Event::Solution => self.counters.solutions += 1,
            _ => {}
        }
        match (self.listener)(Step { event, placement: &self.placement, depth: self.depth, line }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Stop(None)),
        }
    }

    /// Takes the queens off these rows.
    #[track_caller]
    pub fn restart(&mut self, rows: &[usize]) -> Flow {
        rows.iter().for_each(|&row| self.placement.stored_mut()[row] = Placement::EMPTY);
        self.depth = 0;
        self.report(Event::Restart)
    }

    #[cold]
    fn poll(&mut self) -> Flow {
        // The work behind one report grows with the size of the board.
        self.reports_to_poll = 1 + CELLS_PER_POLL / (1 + self.size());
        self.publish();
        Ok(self.control.check_stop()?)
    }

    fn publish(&mut self) {
        self.control.add_nodes(self.counters.nodes - self.nodes_published);
        self.nodes_published = self.counters.nodes;
    }
}
