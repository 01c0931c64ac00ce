//! The result of a call, and the checks that many calls make. The errors themselves are in `messages`.

use crate::{Error, Quantity};

/// The result of any call that can be refused or stopped.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Refuses a value above its limit.
pub(crate) fn within_limit(what: Quantity, asked: usize, limit: usize) -> Result<()> {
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
