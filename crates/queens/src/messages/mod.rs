//! The one table of everything that is said in both English and Simplified Chinese.
//!
//! Errors and remarks are kinds with fields, which `in_language` words. The rows that only the command
//! and the explorer use are hidden methods of [`Language`], outside the stable API.

/// A language that errors and remarks can be worded in.
///
/// ```
/// use queens::{Language, Problem};
///
/// let error = Problem::new(2_000_000_000).unwrap_err();
/// assert!(error.in_language(Language::Chinese).starts_with("棋盘大小"));
/// assert_eq!(error.in_language(Language::English), error.to_string());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

/// Makes each row a method of [`Language`], so that the compiler checks both texts' arguments.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) $english:literal $chinese:literal)*) => {
        impl $crate::Language {
            $(#[doc(hidden)]
            pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                match self {
                    Self::English => format!($english, $($argument = $argument),*),
                    Self::Chinese => format!($chinese, $($argument = $argument),*),
                }
            })*
        }
    };
}

mod command;
mod devices;
mod engines;
mod explorer;
mod ledger;
mod reading;
mod steps;
mod teaching;
mod verdicts;

pub use reading::ReadErrorKind;
