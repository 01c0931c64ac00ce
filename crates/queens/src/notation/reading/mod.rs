//! What every parser shares: the lines that it takes, and the sequence that it gives its finds to.

mod board;
pub mod cells;
mod facts;
pub mod lines;
pub mod names;
pub mod numbers;
mod problems;
mod report;
mod sequence;
mod settings;
mod window;

pub use board::{Board, Forbidden, Pair, Shape, Squares};
pub use facts::{Fact, Facts};
pub use lines::{Lines, Piece};
pub use names::Name;
pub use problems::Problems;
pub use report::*;
pub use sequence::{Declared, Found, Sequence, Visit};
pub use settings::*;
pub use window::Window;
