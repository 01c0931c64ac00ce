//! The list of algorithms, and the ways to run one.

use std::fmt;
use std::ops::ControlFlow::{self, Break, Continue};
use std::str::FromStr;

use super::search::{Counters, Listener, Search, Stop};
use super::setup::Setup;
use super::{Event, Step};
use super::{
    bitmask, brute_force, fewest_first, iterative, matrix, min_conflicts, recursive, stepwise,
};
use crate::error::within_limit;
use crate::{Control, Error, GaveUp, Placement, Problem, Quantity, Result, Unsupported};

/// `min-conflicts` looks at every square, so its time grows with the square of this.
const MAX_LOCAL_SEARCH_ROWS: usize = 100_000;

/// A textbook algorithm. Each runs on one thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Tries all n! orders of the columns, and tests only finished boards.
    BruteForce,
    /// Recursion over an n × n array of 0 and 1, for n up to 10,000.
    Matrix,
    /// Recursion over one array of columns.
    Recursive,
    /// The same tree in one loop.
    Iterative,
    /// The same tree by the [`Stepwise`](super::Stepwise) machine.
    Stepwise,
    /// The same tree with three bit masks.
    Bitmask,
    /// Forward checking, the most constrained row first. It has an order of its own.
    FewestFirst,
    /// Seeded local search for one solution. It [solves](Self::solve) up to 100,000 empty rows.
    MinConflicts,
}

/// The work that an algorithm did. A figure that does not apply to it is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// The solutions found.
    pub solutions: u128,
    /// Conflict-free partial placements, the starting board included.
    pub nodes: Option<u64>,
    /// Questions whether one square is safe or, in `brute-force`, one whole board.
    pub conflict_tests: Option<u64>,
    /// Why it stopped early, if it did. The figures then cover the work up to there.
    pub gave_up: Option<GaveUp>,
}

impl Algorithm {
    /// Every algorithm, from the most naive on.
    pub const ALL: &[Self] = &[
        Self::BruteForce,
        Self::Matrix,
        Self::Recursive,
        Self::Iterative,
        Self::Stepwise,
        Self::Bitmask,
        Self::FewestFirst,
        Self::MinConflicts,
    ];

    /// The name that [`str::parse`] reads, such as `brute-force`.
    pub fn name(self) -> &'static str {
        match self {
            Self::BruteForce => "brute-force",
            Self::Matrix => "matrix",
            Self::Recursive => "recursive",
            Self::Iterative => "iterative",
            Self::Stepwise => "stepwise",
            Self::Bitmask => "bitmask",
            Self::FewestFirst => "fewest-first",
            Self::MinConflicts => "min-conflicts",
        }
    }

    /// Whether it can find every solution, and so list and count them.
    pub fn is_exhaustive(self) -> bool {
        self != Self::MinConflicts
    }

    /// Whether it finds the solutions in lexicographic order.
    pub(super) fn is_lexicographic(self) -> bool {
        !matches!(self, Self::FewestFirst | Self::MinConflicts)
    }

    /// Passes each solution to `visit`, in the algorithm's order, until that breaks.
    ///
    /// ```
    /// # use queens::{Control, Problem, textbook::Algorithm};
    /// let mut solutions = Vec::new();
    /// Algorithm::Matrix.list(&Problem::new(6)?, &Control::new(), |solution| {
    ///     solutions.push(solution.clone());
    ///     std::ops::ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(solutions.len(), 4);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn list(
        self,
        problem: &Problem,
        control: &Control,
        mut visit: impl FnMut(&Placement) -> ControlFlow<()>,
    ) -> Result<()> {
        self.require_exhaustive()?;
        self.visit_solutions(problem, 0, control, &mut visit)?.finished().map(drop)
    }

    /// The number of solutions.
    ///
    /// ```
    /// # use queens::{Control, Problem, textbook::Algorithm};
    /// assert_eq!(Algorithm::Bitmask.count(&Problem::new(8)?, &Control::new())?, 92);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn count(self, problem: &Problem, control: &Control) -> Result<u128> {
        self.measure_all(problem, control)?.finished()
    }

    /// The first solution that the algorithm meets. Only `min-conflicts` uses the seed.
    ///
    /// ```
    /// # use queens::{Control, Problem, textbook::Algorithm};
    /// assert!(Algorithm::MinConflicts.solve(&Problem::new(200)?, 1, &Control::new())?.is_some());
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn solve(
        self,
        problem: &Problem,
        seed: u64,
        control: &Control,
    ) -> Result<Option<Placement>> {
        let mut found = None;
        let mut keep = |solution: &Placement| {
            found = Some(solution.clone());
            Break(())
        };
        self.visit_solutions(problem, seed, control, &mut keep)?.finished()?;
        Ok(found)
    }

    /// The lexicographically first solution. An algorithm with another order refuses.
    ///
    /// ```
    /// # use queens::{Control, Placement, Problem, textbook::Algorithm};
    /// let first = Algorithm::Iterative.solve_first(&Problem::new(4)?, &Control::new())?;
    /// assert_eq!(first, Some(Placement::from_columns([1, 3, 0, 2])?));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn solve_first(self, problem: &Problem, control: &Control) -> Result<Option<Placement>> {
        if !self.is_lexicographic() {
            return Err(Error::Unsupported(Unsupported::NotLexicographic {
                algorithm: self.name(),
            }));
        }
        self.solve(problem, 0, control)
    }

    /// Passes each step to `watch`, until that breaks. Only `min-conflicts` uses the seed.
    ///
    /// ```
    /// # use queens::{Control, Problem, textbook::{Algorithm, Event}};
    /// let mut rejections = 0;
    /// Algorithm::Recursive.trace(&Problem::new(4)?, 0, &Control::new(), |step| {
    ///     rejections += u32::from(matches!(step.event, Event::Reject { .. }));
    ///     std::ops::ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(rejections, 44);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn trace(
        self,
        problem: &Problem,
        seed: u64,
        control: &Control,
        mut watch: impl FnMut(Step<'_>) -> ControlFlow<()>,
    ) -> Result<()> {
        problem.check_free_rows()?;
        self.visit_steps(problem, seed, control, &mut watch)?.finished().map(drop)
    }

    /// The work of finding every solution. Giving up is no error here: see [`Effort::gave_up`].
    ///
    /// The [module](super) has an example.
    pub fn measure_all(self, problem: &Problem, control: &Control) -> Result<Effort> {
        self.require_exhaustive()?;
        self.visit_solutions(problem, 0, control, &mut |_| Continue(()))
    }

    /// The work of [`solve`](Self::solve). Giving up is no error here: see [`Effort::gave_up`].
    ///
    /// ```
    /// # use queens::{Control, Problem, textbook::Algorithm};
    /// let effort = Algorithm::Recursive.measure_one(&Problem::new(8)?, 0, &Control::new())?;
    /// assert_eq!(effort.conflict_tests, Some(876));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn measure_one(self, problem: &Problem, seed: u64, control: &Control) -> Result<Effort> {
        problem.check_free_rows()?;
        self.visit_solutions(problem, seed, control, &mut |_| Break(()))
    }

    fn require_exhaustive(self) -> Result<()> {
        if self.is_exhaustive() {
            return Ok(());
        }
        Err(Error::Unsupported(Unsupported::NotExhaustive { algorithm: self.name() }))
    }

    // These two take `dyn` callbacks so that the algorithms are compiled twice in all, and here.
    fn visit_solutions(
        self,
        problem: &Problem,
        seed: u64,
        control: &Control,
        visit: &mut dyn FnMut(&Placement) -> ControlFlow<()>,
    ) -> Result<Effort> {
        self.run(problem, seed, control, |step: Step<'_>| match step.event {
            Event::Solution => visit(step.placement),
            _ => Continue(()),
        })
    }

    fn visit_steps(
        self,
        problem: &Problem,
        seed: u64,
        control: &Control,
        watch: &mut dyn FnMut(Step<'_>) -> ControlFlow<()>,
    ) -> Result<Effort> {
        self.run(problem, seed, control, watch)
    }

    fn run(
        self,
        problem: &Problem,
        seed: u64,
        control: &Control,
        listener: impl Listener,
    ) -> Result<Effort> {
        if self.is_exhaustive() {
            problem.check_free_rows()?;
        } else {
            within_limit(Quantity::LocalSearchRows, problem.free_rows(), MAX_LOCAL_SEARCH_ROWS)?;
        }
        control.begin(self.name(), 0);
        let (n, setup) = (problem.size(), &Setup::new(problem)?);
        if setup.is_contradictory {
            return Ok(self.effort(Counters::default(), None));
        }
        let mut search = Search::new(setup, control, listener)?;
        let flow = match self {
            Self::BruteForce => brute_force::run(n, setup, &mut search),
            Self::Matrix => matrix::run(n, setup, &mut search),
            Self::Recursive => recursive::run(n, setup, &mut search),
            Self::Iterative => iterative::run(n, setup, &mut search),
            Self::Stepwise => stepwise::run(setup, &mut search),
            Self::Bitmask => bitmask::run(n, setup, &mut search),
            Self::FewestFirst => fewest_first::run(setup, &mut search),
            Self::MinConflicts => min_conflicts::run(n, seed, setup, &mut search),
        };
        let counters = search.finish();
        match flow.err().and_then(|Stop(error)| error).map(|error| *error) {
            None => Ok(self.effort(counters, None)),
            Some(Error::GaveUp(reason)) => Ok(self.effort(counters, Some(reason))),
            Some(error) => Err(error),
        }
    }

    fn effort(self, counters: Counters, gave_up: Option<GaveUp>) -> Effort {
        let places_safely = !matches!(self, Self::BruteForce | Self::MinConflicts);
        Effort {
            solutions: counters.solutions.into(),
            nodes: places_safely.then_some(counters.nodes),
            conflict_tests: (self != Self::Bitmask).then_some(counters.conflict_tests),
            gave_up,
        }
    }
}

impl Effort {
    /// The number of solutions, unless the work stopped early.
    fn finished(self) -> Result<u128> {
        self.gave_up.map_or(Ok(self.solutions), |reason| Err(reason.into()))
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::ALL.iter().find(|algorithm| algorithm.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| {
            Error::Unsupported(Unsupported::UnknownAlgorithm {
                name: name.escape_debug().to_string(),
            })
        })
    }
}
