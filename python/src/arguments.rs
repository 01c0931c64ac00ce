//! From Python's arguments to the library's, with errors that name the argument.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PySequence};
use queens::{BadValue, Control, Language, Square};

use crate::errors::locale;

pub type Object<'a, 'py> = &'a Bound<'py, PyAny>;
pub type Optional<'a, 'py> = Option<Object<'a, 'py>>;

/// Reads the arguments of one call, and words its errors in this language.
#[derive(Clone, Copy)]
pub struct Arguments(pub Language);

impl Arguments {
    pub fn new() -> Self {
        Self(locale())
    }

    pub fn in_language(lang: Option<&str>) -> PyResult<Self> {
        let Some(name) = lang else { return Ok(Self::new()) };
        let unknown = || {
            let language = locale();
            PyValueError::new_err(language.invalid_value(name, "lang", language.language_names()))
        };
        Language::from_name(name).map(Self).ok_or_else(unknown)
    }

    pub fn bad_value(self, name: &str, value: impl Display, cause: BadValue) -> PyErr {
        PyValueError::new_err(self.0.invalid_value(value, name, cause.in_language(self.0)))
    }

    pub fn wrong_type(self, name: &str, expected: &str, value: Object) -> PyErr {
        PyTypeError::new_err(self.0.wrong_type(name, expected, type_name(value)))
    }

    pub fn conflict(self, one: &str, other: &str) -> PyErr {
        PyValueError::new_err(self.0.conflicting_arguments(one, other))
    }

    /// Anything with `__index__`, as NumPy's integers have, but no `bool`.
    pub fn whole<T: TryFrom<i128>>(self, name: &str, value: Object) -> PyResult<T> {
        let too_large = || self.bad_value(name, value, BadValue::TooLarge);
        if value.is_instance_of::<PyBool>() {
            return Err(self.wrong_type(name, "int", value));
        }
        match value.extract::<i128>() {
            Ok(..0) => Err(self.bad_value(name, value, BadValue::WholeNumber)),
            Ok(number) => number.try_into().map_err(|_| too_large()),
            Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Err(too_large()),
            Err(_) => Err(self.wrong_type(name, "int", value)),
        }
    }

    /// A whole number that `is_allowed`, and is else refused for this `cause`.
    pub fn whole_if(
        self,
        name: &str,
        value: Optional,
        is_allowed: impl Fn(usize) -> bool,
        cause: BadValue,
    ) -> PyResult<Option<usize>> {
        let Some(value) = value else { return Ok(None) };
        match self.whole(name, value) {
            Ok(number) if is_allowed(number) => Ok(Some(number)),
            Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => Err(error),
            _ => Err(self.bad_value(name, value, cause)),
        }
    }

    pub fn seed(self, seed: Optional) -> PyResult<u64> {
        seed.map_or_else(|| Ok(RandomState::new().hash_one(())), |seed| self.whole("seed", seed))
    }

    pub fn seconds(self, name: &str, seconds: Option<f64>) -> PyResult<Option<Duration>> {
        let duration = |seconds: f64| match seconds > 0.0 {
            true => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
            false => Err(self.bad_value(name, seconds, BadValue::Seconds)),
        };
        seconds.map(duration).transpose()
    }

    pub fn control(self, threads: Optional, timeout: Option<f64>) -> PyResult<Control> {
        let (mut control, most) = (Control::new(), Control::MAX_THREADS);
        let is_allowed = |threads| (1..=most).contains(&threads);
        if let Some(threads) =
            self.whole_if("threads", threads, is_allowed, BadValue::Threads { most })?
        {
            control = control.with_threads(threads);
        }
        if let Some(timeout) = self.seconds("timeout", timeout)? {
            control = control.with_timeout(timeout);
        }
        Ok(control)
    }

    pub fn squares(self, name: &str, squares: Optional) -> PyResult<Vec<Square>> {
        let Some(squares) = squares else { return Ok(Vec::new()) };
        let square = |pair: PyResult<Bound<PyAny>>| {
            squares.py().check_signals()?;
            let pair = without_numpy(&pair?)?;
            let Ok(pair) = pair.cast::<PySequence>() else {
                return Err(self.wrong_type(&format!("{name}[i]"), "tuple[int, int]", &pair));
            };
            if pair.len()? != 2 {
                return Err(self.bad_value(name, pair, BadValue::Square));
            }
            Ok(Square::new(
                self.whole(name, &pair.get_item(0)?)?,
                self.whole(name, &pair.get_item(1)?)?,
            ))
        };
        self.items(name, "Iterable[tuple[int, int]]", squares)?.map(square).collect()
    }

    pub fn items<'py>(
        self,
        name: &str,
        expected: &str,
        value: Object<'_, 'py>,
    ) -> PyResult<impl Iterator<Item = PyResult<Bound<'py, PyAny>>> + use<'py>> {
        value.try_iter().map_err(|_| self.wrong_type(name, expected, value))
    }
}

/// An array or a scalar of NumPy, or of a library like it, as Python's own lists and numbers.
pub fn without_numpy<'py>(value: Object<'_, 'py>) -> PyResult<Bound<'py, PyAny>> {
    let tolist = value.getattr_opt(pyo3::intern!(value.py(), "tolist"))?;
    tolist.map_or_else(|| Ok(value.clone()), |tolist| tolist.call0())
}

pub fn type_name(value: Object) -> String {
    value.get_type().name().map(|name| name.to_string()).unwrap_or_default()
}
