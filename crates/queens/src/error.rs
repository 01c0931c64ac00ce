//! Why a call gave no answer.

/// The result of any call that can be refused or stopped.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call gave no answer. "No solution exists" is an answer, and never an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The work stopped early, and proves nothing.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// The problem is larger than this operation takes.
    #[error("{what} is limited to {limit}, and this is {asked}")]
    #[non_exhaustive]
    Limit {
        /// The quantity that is limited, in words.
        what: &'static str,
        /// The largest value allowed.
        limit: usize,
        /// The value that was asked for.
        asked: usize,
    },
    /// A square or a diagonal does not lie on the board.
    #[error("the {what} is off the {n} × {n} board")]
    #[non_exhaustive]
    OffBoard {
        /// The kind of thing that is off the board, in words.
        what: &'static str,
        /// The size of the board.
        n: usize,
    },
    /// The memory that the work needs could not be had.
    #[error("not enough memory: this needs {} MB", bytes.div_ceil(1_000_000))]
    #[non_exhaustive]
    Memory {
        /// About how many bytes are needed.
        bytes: u64,
    },
    /// The operation does not apply to this problem, algorithm or machine.
    #[error("{0}")]
    Unsupported(String),
    /// An answer failed the library's own check: a bug, or faulty hardware.
    #[error("a self-check failed, which means a bug or faulty hardware: {0}")]
    SelfCheck(String),
}

/// Why work stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GaveUp {
    /// [`Control::cancel`](crate::Control::cancel) was called.
    #[error("cancelled before there was an answer")]
    Cancelled,
    /// The time given to [`Control::with_timeout`](crate::Control::with_timeout) ran out.
    #[error("timed out before there was an answer")]
    TimedOut,
    /// A local search stopped improving. A solution may still exist.
    #[error("the local search is stuck; a solution may still exist")]
    Stuck,
    /// The samples of an estimate are too few, or too far apart, to say how good it is.
    #[error("the samples cannot support an interval")]
    NoInterval,
}

/// Refuses a value above its limit.
pub(crate) fn within_limit(what: &'static str, asked: usize, limit: usize) -> Result<()> {
    if asked > limit { Err(Error::Limit { what, limit, asked }) } else { Ok(()) }
}

/// `vec![value; len]` for lengths that come from input, where running out of memory must not abort.
pub(crate) fn try_filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    let bytes = (len as u64).saturating_mul(size_of::<T>() as u64);
    items.try_reserve_exact(len).map_err(|_| Error::Memory { bytes })?;
    items.resize(len, value);
    Ok(items)
}
