//! The one table of everything that is said in both English and Simplified Chinese.
//!
//! An error is a kind with fields, written as a row of `kinds!`, and its `in_language` words it. Any
//! other text is a row of `messages!`, which is a hidden method of [`Language`], outside the stable API.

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

/// Makes an enum of which each row is a variant, with its fields and its two texts.
macro_rules! kinds {
    ($($(#[$about:meta])* $visible:vis enum $kind:ident {
        $($(#[$note:meta])* $name:ident $({ $($field:ident: $type:ty),* })? $english:literal $chinese:literal)*
    })*) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        $visible enum $kind {
            $($(#[$note])*
            #[doc = concat!("\"", $english, "\"")]
            $name $({ $(#[doc = concat!("The `", stringify!($field), "` of the message.")] $field: $type),* })?,)*
        }

        impl $kind {
            /// In words. In English it is what this displays.
            pub fn in_language(&self, language: $crate::Language) -> String {
                match self {
                    $(Self::$name $({ $($field),* })? => {
                        $($(let $field = $crate::messages::Worded::worded($field, language);)*)?
                        match language {
                            $crate::Language::English => format!($english $($(, $field = $field)*)?),
                            $crate::Language::Chinese => format!($chinese $($(, $field = $field)*)?),
                        }
                    })*
                }
            }
        }

        impl $crate::messages::Worded for $kind {
            fn worded(&self, language: $crate::Language) -> String {
                self.in_language(language)
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.pad(&self.in_language($crate::Language::English))
            }
        }
    )*};
}

/// The field of a kind, which may itself be a kind.
trait Worded {
    fn worded(&self, language: Language) -> String;
}

macro_rules! alike_in_every_language {
    ($($type:ty),*) => {$(
        impl Worded for $type {
            fn worded(&self, _: Language) -> String {
                self.to_string()
            }
        }
    )*};
}

alike_in_every_language!(u32, u64, u128, usize, i64, i128, char, String, &str);

impl Worded for std::path::PathBuf {
    fn worded(&self, _: Language) -> String {
        self.display().to_string()
    }
}

mod command;
mod devices;
mod diagnosis;
mod errors;
mod explorer;
mod files;
mod ledger;
mod locale;
mod python;
mod reading;
mod steps;
mod system;
mod teaching;
mod testing;
mod time;
mod values;
mod verdicts;

pub use devices::DeviceFault;
pub use errors::{Constraint, Error, GaveUp, Quantity, SelfCheck, Unsupported};
pub use ledger::{Action, FaultKind, Subject, Unsuitable};
pub use reading::{ReadErrorKind, RemarkKind, Setting};
pub(crate) use system::IoCause;
pub use system::SystemError;
pub use values::BadValue;
