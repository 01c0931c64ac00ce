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

/// Starts to bring into the cache what lies so many bytes after `item`, if the processor can.
#[inline(always)]
pub(crate) fn prefetch<T: ?Sized>(item: &T, bytes: usize) {
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    let address = std::ptr::from_ref(item).cast::<i8>().wrapping_add(bytes);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch neither reads nor faults, whatever the address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address);
    }
}
