//! From Python's objects to the values that the library marks.

use std::time::Instant;

use pyo3::exceptions::{PyTimeoutError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyFloat, PyFrozenSet, PyInt, PyIterator, PyList, PySet, PyString,
    PyTuple,
};
use queens::marking::Value;
use queens::{GaveUp, Language, Quantity};

use crate::arguments::{Object, type_name, without_numpy};
use crate::board::Placement;

/// A total beside a list of matrices has four levels of lists.
const MAX_DEPTH: usize = 4;

/// A whole answer.
pub enum Answer<'py> {
    Text(Vec<u8>),
    Value(Value),
    /// A list, which may be far too long to hold.
    Items(Items<'py>),
}

pub struct Items<'py> {
    source: Bound<'py, PyAny>,
    rest: Bound<'py, PyIterator>,
}

pub struct Converter {
    language: Language,
    deadline: Option<Instant>,
    /// The values of the item in hand, and of all so far.
    in_item: usize,
    in_all: usize,
    /// Whether the last error is the converter's own, and not one that the user's code raised.
    pub has_refused: bool,
}

impl Converter {
    pub fn new(language: Language, deadline: Option<Instant>) -> Self {
        Self { language, deadline, in_item: 0, in_all: 0, has_refused: false }
    }

    /// The number of values so far.
    pub fn converted(&self) -> usize {
        self.in_all
    }

    pub fn answer<'py>(&mut self, answer: Object<'_, 'py>) -> PyResult<Answer<'py>> {
        if let Ok(text) = answer.cast::<PyString>() {
            Ok(Answer::Text(text.to_cow()?.as_bytes().into()))
        } else if let Ok(bytes) = answer.cast::<PyBytes>() {
            Ok(Answer::Text(bytes.as_bytes().into()))
        } else {
            self.outermost(answer)
        }
    }

    pub fn value(&mut self, object: Object) -> PyResult<Value> {
        self.nested(object, 0)
    }

    pub fn next_item(&mut self, items: &mut Items) -> PyResult<Option<Value>> {
        self.in_item = 0;
        self.item(items, 1)
    }

    fn item(&mut self, items: &mut Items, depth: usize) -> PyResult<Option<Value>> {
        let Some(item) = items.rest.next().transpose()? else { return Ok(None) };
        (self.in_item, self.in_all) = (self.in_item + 1, self.in_all + 1);
        if self.in_all.is_multiple_of(4096) {
            self.look_up(item.py())?;
        }
        let (value, source) = (self.nested(&item, depth)?, &items.source);
        // A set has no order, so it may hold boards or squares, and never the rows of one board.
        if !matches!(value, Value::List(_) | Value::Board(_))
            && (source.is_instance_of::<PySet>() || source.is_instance_of::<PyFrozenSet>())
        {
            return Err(self.unusable(source));
        }
        Ok(Some(value))
    }

    /// Stops an answer that has no end.
    fn look_up(&mut self, py: Python) -> PyResult<()> {
        py.check_signals()?;
        let language = self.language;
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(PyTimeoutError::new_err(GaveUp::TimedOut.in_language(language)))
        } else if self.in_item > Value::MAX_IN_BOARD {
            self.has_refused = true;
            let what = Quantity::Squares.in_language(language);
            Err(PyValueError::new_err(language.past_limit(what, Value::MAX_IN_BOARD, self.in_item)))
        } else {
            Ok(())
        }
    }

    fn nested(&mut self, object: Object, depth: usize) -> PyResult<Value> {
        match self.outermost(object)? {
            Answer::Value(value) => Ok(value),
            Answer::Items(mut items) if depth < MAX_DEPTH => {
                let values = std::iter::from_fn(|| self.item(&mut items, depth + 1).transpose());
                values.collect::<PyResult<_>>().map(Value::List)
            }
            _ => {
                self.has_refused = true;
                Err(PyValueError::new_err(self.language.nested_too_deeply()))
            }
        }
    }

    /// A value with no parts, or the items of a list.
    fn outermost<'py>(&mut self, object: Object<'_, 'py>) -> PyResult<Answer<'py>> {
        let items = |rest| Ok(Answer::Items(Items { source: object.clone(), rest }));
        let value = if let Ok(flag) = object.cast::<PyBool>() {
            Value::Flag(flag.is_true())
        } else if object.is_instance_of::<PyInt>() {
            Value::Integer(integer(object))
        } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
            return items(object.try_iter()?);
        } else if let Ok(placement) = object.cast::<Placement>() {
            self.in_all += placement.get().0.size();
            self.look_up(object.py())?;
            Value::Board(Box::new(placement.get().0.clone()))
        } else if object.is_none() {
            Value::Nothing
        } else if let Ok(text) = object.cast::<PyString>() {
            Value::Text(text.to_cow()?.into())
        } else if let Ok(number) = object.cast::<PyFloat>() {
            // NumPy's matrices are of floats unless it is told otherwise.
            let flag = [0.0, 1.0].iter().position(|&flag| flag == number.value());
            Value::Flag(flag.ok_or_else(|| self.unusable(object))? == 1)
        } else if object.hasattr("keys")?
            || object.is_instance_of::<PyBytes>()
            || object.is_instance_of::<PyByteArray>()
        {
            // The keys of a mapping could pass for columns.
            return Err(self.unusable(object));
        } else {
            let plain = without_numpy(object)?;
            if !plain.get_type().is(object.get_type()) {
                return self.outermost(&plain);
            } else if !object.hasattr("__index__")? {
                return items(object.try_iter().map_err(|_| self.unusable(object))?);
            }
            Value::Integer(object.extract()?)
        };
        Ok(Answer::Value(value))
    }

    fn unusable(&mut self, object: Object) -> PyErr {
        self.has_refused = true;
        PyTypeError::new_err(self.language.unusable_type(type_name(object)))
    }
}

/// An integer past 128 bits is no column and no known total, and nor is the one that stands for it.
fn integer(object: Object) -> i128 {
    object.extract::<i64>().map(i128::from).or_else(|_| object.extract()).unwrap_or(i128::MAX)
}
