//! The vector back ends, and all of the library's `unsafe`.
//!
//! There are two lane traits: [`HeadLanes`] for the row-pair kernel, and [`WordLanes`] for small boards.
#![allow(unsafe_code)]

mod backend;
mod features;
mod heads;
mod words;

pub use backend::Backend;
pub(crate) use features::{Instructions, accelerated};
pub(crate) use heads::{
    APART, Head, HeadLanes, HeadRoutine, MEMBERS, MOST_HEADS, MOST_STEPS, Part,
};
pub(crate) use words::{BYTES, Bits, LANES, Sources, WordLanes, WordRoutine};
