//! The OpenCL layer: the kernels' source, and every call to a driver. All the crate's `unsafe` is here.

#![expect(unsafe_code, reason = "a driver is foreign code")]

mod devices;
mod handle;
mod launcher;
mod program;
mod queue;
pub(crate) mod records;

pub use self::devices::{Description, Kind, Limits, devices};
pub(crate) use self::launcher::Launcher;
pub(crate) use self::program::Program;

/// The error is one of OpenCL's codes.
pub(crate) type Result<T> = std::result::Result<T, i32>;

/// Drivers have codes of their own, so the number goes with the name.
pub(crate) fn error_text(code: i32) -> String {
    format!("{} ({code})", cl3::error_codes::error_text(code))
}
