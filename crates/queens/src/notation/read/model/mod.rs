//! What every stage of the reader shares: its settings, its finds, its entries and its errors.

mod entry;
mod error;
mod found;
mod settings;

pub use {entry::*, error::*, found::*, settings::*};
