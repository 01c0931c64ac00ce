//! Marks answers against the task that was set, and says what the likely mistake is.
//!
//! A [`Task`] is what was asked. [`Task::mark`] reads a text of answers and gives a [`Report`], whose
//! [`Finding`]s name likely mistakes. A [`Marker`] does the same with more control, and for many files.
//!
//! ```
//! use queens::marking::{Mark, Task, Wording};
//! use queens::{Control, Problem};
//!
//! // The usual task of a judge: the first three solutions, and the total.
//! let mut task = Task::of(Problem::new(6)?);
//! (task.first, task.total) = (Some(3), true);
//!
//! let boards = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n";
//! assert_eq!(task.mark(format!("{boards}4").as_bytes(), &Control::new()).mark, Mark::Valid);
//!
//! let report = task.mark(format!("{boards}8").as_bytes(), &Control::new());
//! assert_eq!(report.mark, Mark::Invalid);
//! assert_eq!(report.diagnosis[0].pattern.name(), "wrong-total");
//! assert_eq!(
//!     Wording::default().verdict(&report),
//!     "invalid: line 4: this gives the total 8, but the true total for n = 6 is 4",
//! );
//! # Ok::<(), queens::Error>(())
//! ```

mod boards;
mod class;
mod diagnosis;
mod file;
mod marker;
mod report;
#[doc(hidden)]
pub mod sheet;
mod task;
mod totals;
mod trial;
mod truth;
mod value;
mod wording;

pub use self::class::{class_size, first_size};
pub use self::diagnosis::agreed_findings;
pub use self::marker::Marker;
pub use self::report::{Event, Fault, FaultKind, Finding, Judged, Mark, Missing, Pattern, Report};
pub use self::task::Task;
#[doc(hidden)]
pub use self::trial::{Drawing, Trial, TrialEnd};
#[doc(hidden)]
pub use self::value::Value;
pub use self::wording::Wording;
