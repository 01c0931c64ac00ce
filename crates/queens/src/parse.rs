//! `str::parse` for problems and placements, by the reader of [`notation`](crate::notation).

use std::ops::ControlFlow::{Break, Continue};
use std::str::FromStr;

use crate::notation::{ReadError, ReadErrorKind, Reader};
use crate::{Placement, Problem};

/// Reads one problem, as [`Reader::problem`] does.
///
/// ```
/// let problem: queens::Problem = ". Q . .\n. . . .\n. . # .\n. . . .".parse()?;
/// assert_eq!((problem.size(), problem.queens().len()), (4, 1));
/// # Ok::<(), queens::notation::ReadError>(())
/// ```
impl FromStr for Problem {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new().problem(text.as_bytes())
    }
}

/// Reads exactly one board, in any form that [`Reader`] reads. The text shows whether it counts from 0 or 1.
///
/// ```
/// use queens::Placement;
///
/// let placement: Placement = "2 4 1 3".parse()?;
/// assert_eq!(placement.column(0), Some(1));
/// assert_eq!(placement.to_string().parse(), Ok(placement));
/// assert!("2 4 1 3\n3 1 4 2".parse::<Placement>().is_err());
/// # Ok::<(), queens::notation::ReadError>(())
/// ```
impl FromStr for Placement {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut only = Err(ReadError::whole(ReadErrorKind::NoBoard));
        Reader::new().placements(text.as_bytes(), |placement, line| {
            only = match only {
                Ok(_) => Err(ReadError::at(line, ReadErrorKind::SecondBoard)),
                Err(_) => Ok(placement),
            };
            if only.is_ok() { Continue(()) } else { Break(()) }
        })?;
        only
    }
}
