//! An object of the driver's, which is given back when it is dropped.

use std::ffi::c_void;

use super::Result;

type Raw = *mut c_void;

pub(super) struct Handle {
    raw: Raw,
    release: unsafe fn(Raw) -> Result<()>,
}

impl Handle {
    /// # Safety
    ///
    /// `raw` must be a reference that the caller owns, to the kind of object that `release` takes.
    pub(super) unsafe fn new(raw: Raw, release: unsafe fn(Raw) -> Result<()>) -> Self {
        Self { raw, release }
    }

    pub(super) fn get(&self) -> Raw {
        self.raw
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: `new` was promised this one reference. A lost device may refuse it, and has by
        // then given its own error.
        let _ = unsafe { (self.release)(self.raw) };
    }
}
