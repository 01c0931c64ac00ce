//! Boards as text: a [`Writer`] for every [`Format`], and one [`Reader`] that recognises them all.

mod format;
mod read;
mod write;

pub use crate::messages::ReadErrorKind;
pub use format::Format;
pub use read::{Entry, EntryKind, InputFormat, ReadError, Reader, Remark, RemarkKind, Star};
pub use write::Writer;
