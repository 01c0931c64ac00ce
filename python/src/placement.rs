//! The methods that make `Placement` a sequence of columns.

use pyo3::basic::CompareOp;
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyTuple, PyType};
use queens::marking::Value;

use crate::answer::Converter;
use crate::arguments::Object;
use crate::board::Placement;
use crate::errors::{Raise, locale};
use crate::picture::{self, MAX_SHOWN_SIZE};

/// A larger board is never copied whole to be iterated over.
const MAX_COPIED_SIZE: usize = 1024;
/// A formula gives a board of a billion rows, which no tuple could equal.
const MAX_HASHED_SIZE: usize = 10_000_000;

impl Placement {
    fn tuple<'py>(&self, py: Python<'py>, most: usize) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.columns().take(most))
    }
}

/// The mixin methods of `collections.abc.Sequence`.
fn mixin<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("collections.abc")?.getattr("Sequence")?.getattr(name)
}

#[pymethods]
impl Placement {
    #[new]
    fn new(board: Object) -> PyResult<Self> {
        let language = locale();
        let value = match board.extract::<String>() {
            Ok(text) => Value::Board(text.parse::<queens::Placement>().or_raise(language)?.into()),
            Err(_) => Converter::new(language, None).value(board)?,
        };
        let placement = value.into_placement();
        placement.map(Self).map_err(|kind| PyValueError::new_err(kind.in_language(language)))
    }

    fn __len__(&self) -> usize {
        self.0.size()
    }

    fn __getitem__<'py>(&self, index: Object<'_, 'py>) -> PyResult<Bound<'py, PyAny>> {
        let (py, n) = (index.py(), self.0.size() as isize);
        if let Ok(slice) = index.cast::<PySlice>() {
            let rows = slice.indices(n)?;
            let column = |at| self.0.column((rows.start + at as isize * rows.step) as usize);
            return Ok(PyTuple::new(py, (0..rows.slicelength).map(column))?.into_any());
        }
        let row: isize = index.extract()?;
        if !(-n..n).contains(&row) {
            return Err(PyIndexError::new_err(locale().no_such_row(row, n)));
        }
        Ok(self.0.column(row.rem_euclid(n) as usize).into_pyobject(py)?)
    }

    fn __iter__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        match this.get().0.size() {
            ..=MAX_COPIED_SIZE => {
                Ok(this.get().tuple(this.py(), MAX_COPIED_SIZE)?.try_iter()?.into_any())
            }
            _ => mixin(this.py(), "__iter__")?.call1((this,)),
        }
    }

    /// The row whose queen stands in this column.
    ///
    /// >>> Placement([1, 3, 0, 2]).index(0)
    /// 2
    #[pyo3(signature = (value, start=0, stop=None))]
    fn index(
        this: &Bound<Self>,
        value: Object,
        start: isize,
        stop: Option<isize>,
    ) -> PyResult<usize> {
        mixin(this.py(), "index")?.call1((this, value, start, stop))?.extract()
    }

    /// The number of rows whose queen stands in this column.
    ///
    /// >>> Placement([1, None, None, 2]).count(None)
    /// 2
    fn count(this: &Bound<Self>, value: Object) -> PyResult<usize> {
        mixin(this.py(), "count")?.call1((this, value))?.extract()
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        self.tuple(py, MAX_HASHED_SIZE)?.hash()
    }

    fn __richcmp__<'py>(
        &self,
        other: Object<'_, 'py>,
        op: CompareOp,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = other.py();
        if let Ok(other) = other.cast::<Self>() {
            let holds = op.matches(self.0.cmp(&other.get().0));
            Ok(holds.into_pyobject(py)?.to_owned().into_any())
        } else if other.is_instance_of::<PyTuple>() {
            self.tuple(py, other.len()? + 1)?.rich_compare(other, op)
        } else if other.is_instance_of::<PyList>() {
            self.tuple(py, other.len()? + 1)?.to_list().rich_compare(other, op)
        } else {
            Ok(py.NotImplemented().into_bound(py))
        }
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, (Bound<'py, PyTuple>,))> {
        Ok((py.get_type::<Self>(), (self.tuple(py, usize::MAX)?,)))
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(match self.0.size() {
            ..=MAX_SHOWN_SIZE => {
                format!("Placement({})", self.tuple(py, MAX_SHOWN_SIZE)?.to_list())
            }
            n => {
                let start = self.tuple(py, 8)?.to_list().to_string();
                format!("Placement({}, ...], n={n})", start.trim_end_matches(']'))
            }
        })
    }

    fn __str__(&self, py: Python) -> PyResult<String> {
        if self.0.size() <= MAX_SHOWN_SIZE { Ok(self.0.to_string()) } else { self.__repr__(py) }
    }

    fn _repr_svg_(&self) -> Option<String> {
        picture::svg(&self.0, None)
    }
}
