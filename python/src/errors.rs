//! The library's errors as Python's exceptions.

use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use queens::notation::{ReadError, ReadErrorKind};
use queens::{Error, GaveUp, Language};

/// The language of a call that names none.
pub fn locale() -> Language {
    Language::from_locale(sys_locale::get_locale)
}

pub fn exception(error: &Error, language: Language) -> PyErr {
    let text = error.in_language(language);
    match error {
        Error::GaveUp(GaveUp::TimedOut) => PyTimeoutError::new_err(text),
        Error::Memory { .. } => PyMemoryError::new_err(text),
        Error::Limit { .. } | Error::OffBoard { .. } | Error::Unsupported(_) => {
            PyValueError::new_err(text)
        }
        _ => PyRuntimeError::new_err(text),
    }
}

pub trait Raise<T> {
    fn or_raise(self, language: Language) -> PyResult<T>;
}

impl<T> Raise<T> for queens::Result<T> {
    fn or_raise(self, language: Language) -> PyResult<T> {
        self.map_err(|error| exception(&error, language))
    }
}

impl<T> Raise<T> for Result<T, ReadError> {
    fn or_raise(self, language: Language) -> PyResult<T> {
        self.map_err(|error| match &error.kind {
            ReadErrorKind::Refused { error } => exception(error, language),
            _ => PyValueError::new_err(error.in_language(language)),
        })
    }
}
