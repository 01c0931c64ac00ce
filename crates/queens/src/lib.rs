//! Solve, list, count, check and trace the N-Queens problem.
//!
//! ```
//! use queens::{Control, Problem, Square};
//!
//! let (mut problem, control) = (Problem::new(8)?, Control::new());
//! assert_eq!(queens::count(&problem, &control)?, 92);
//!
//! problem.place(Square::new(0, 3))?;
//! let solution = queens::solve(&problem, &control)?.expect("this one has 18 solutions");
//! assert_eq!(solution.column(0), Some(3));
//! assert!(queens::check(&solution)?.is_solution());
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! | To | Call | Variants |
//! |---|---|---|
//! | Find one solution | [`solve()`] | [`solve_first`], [`solve_random`] |
//! | Visit them all, in order | [`list()`] | [`list_from`], [`list_unique`] |
//! | Iterate over them | [`solutions`] | [`unique_solutions`] |
//! | Count them | [`count()`] | [`count_unique`], and [`ledger`] to resume or share a count |
//! | Estimate a count that is out of reach | [`estimate`] | [`estimate_problem`], [`estimate_by_annealing`] |
//! | Make boards with one completion | [`puzzles`] | |
//! | Judge a placement | [`check()`] | [`check_against`] |
//! | Mark a file of answers against a task | [`marking::Task::mark`] | [`marking::Marker`] |
//! | Follow a search step by step | [`textbook::Algorithm::trace`] | |
//! | Read and write boards | [`notation`], and [`str::parse`] for one | [`draw`], [`Cnf`] |
//!
//! Rows and columns are numbered from 0, and row 0 is the top. A [`Problem`] is a board with any
//! given queens and forbidden squares, and an answer is a [`Placement`].
//!
//! Long work takes a [`Control`], which carries the threads, the time limit, cancellation and
//! progress. A search ends in one of three ways: `Ok(Some(solution))`, `Ok(None)` when it has proved
//! that there is none, or [`Error::GaveUp`], which proves nothing. The library never prints or exits.

#![cfg_attr(target_family = "wasm", allow(unused, reason = "some items serve only the ledger"))]

mod board;
mod check;
mod cnf;
mod control;
mod count;
mod error;
mod list;
mod messages;
mod parse;
mod puzzle;
mod random;
mod search;
mod simd;
mod solve;
#[cfg(test)]
mod testing;
mod ticker;

pub mod draw;
#[doc(hidden)]
pub mod durable;
// A browser has no folders and no host name.
#[cfg(not(target_family = "wasm"))]
pub mod ledger;
pub mod marking;
pub mod notation;
pub mod textbook;

pub use board::{Diagonal, Placement, Problem, Square, Symmetry};
pub use check::{Attack, Faults, Line, Roll, Verdict, check, check_against, check_givens};
pub use cnf::Cnf;
pub use control::{Control, Progress};
pub use count::{
    Budget, Estimate, count, count_unique, estimate, estimate_by_annealing, estimate_problem,
    projected_core_seconds, published_count, published_unique_count,
};
#[doc(hidden)]
pub use count::{Turns, device, published_turns};
pub use error::Result;
#[cfg(not(target_family = "wasm"))]
pub use list::{Solutions, solutions, unique_solutions};
pub use list::{list, list_from, list_unique};
#[doc(hidden)]
pub use messages::BadValue;
pub use messages::{
    Constraint, DeviceFault, Error, GaveUp, Language, Quantity, SelfCheck, SystemError, Unsupported,
};
pub use puzzle::{Puzzle, puzzles};
pub use simd::Backend;
pub use solve::{solve, solve_first, solve_random};
#[doc(hidden)]
pub use ticker::Ticker;
