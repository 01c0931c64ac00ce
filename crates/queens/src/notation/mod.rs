//! Boards as text: a [`Writer`] for every [`Format`], and one [`Reader`] that recognises them all.

mod format;
mod formats;
mod reader;
mod reading;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use crate::messages::ReadErrorKind;
pub use format::Format;
pub use reader::Reader;
pub use reading::{Entry, EntryKind, InputFormat, ReadError, Remark, RemarkKind, Star};
pub use write::Writer;
