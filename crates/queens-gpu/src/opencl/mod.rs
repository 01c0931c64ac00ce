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

/// Whether a driver may mean by this that a buffer could not be had. Many find out only at its first use.
pub(crate) fn is_lack_of_memory(code: i32) -> bool {
    use cl3::error_codes::*;
    [
        CL_MEM_OBJECT_ALLOCATION_FAILURE,
        CL_OUT_OF_RESOURCES,
        CL_OUT_OF_HOST_MEMORY,
        CL_INVALID_BUFFER_SIZE,
        CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
    ]
    .contains(&code)
}

/// Drivers have codes of their own, so the number goes with the name.
pub(crate) fn error_text(code: i32) -> String {
    format!("{} ({code})", cl3::error_codes::error_text(code))
}
