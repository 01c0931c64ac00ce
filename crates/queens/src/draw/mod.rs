//! Pictures of boards and of search trees.

mod board;
mod diagram;
mod sheet;
mod svg;
mod tree;

pub use board::board;
#[cfg(feature = "explorer-internals")]
#[doc(hidden)]
pub use board::class_sheet;
pub(crate) use board::sheet;
pub use diagram::{Diagram, diagrams};
pub use sheet::sheet_capacity;
pub(crate) use svg::check_size;
pub use tree::{Tree, TreeLabels};
