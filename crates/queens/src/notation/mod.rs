//! Boards as text: a [`Writer`] for every [`Format`], and one [`Reader`] that recognises them all.

mod read;
mod reader;
mod write;

pub use read::model::{Entry, EntryKind, InputFormat, ReadError, Remark, Star};
pub use reader::Reader;
pub use write::{Format, Writer};

pub use crate::messages::{ReadErrorKind, RemarkKind, Setting};
