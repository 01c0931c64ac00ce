//! Choosing a back end at run time.

use super::features::Instructions;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
use super::features::Neon;
#[cfg(target_arch = "x86_64")]
use super::features::{Avx2, Avx512};
use super::heads::{self, HeadRoutine};
use super::words::{self, WordRoutine};

/// A set of vector instructions that this processor has. All give the same answers.
///
/// ```
/// use queens::{Backend, Control};
///
/// for backend in Backend::available() {
///     assert_eq!(queens::count_unique(8, &Control::new().with_backend(backend))?, 12);
/// }
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon(Neon),
    Portable,
    #[cfg(test)]
    Model(heads::Model),
}

impl Backend {
    pub(crate) const PORTABLE: Self = Self(Kind::Portable);

    /// The back ends that this processor can run, the fastest first and `portable` last.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Kind::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Kind::Avx2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Neon::detect().map(Kind::Neon),
            Some(Kind::Portable),
        ];
        kinds.into_iter().flatten().map(Self)
    }

    /// `avx512`, `avx2`, `neon` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(_) => "avx2",
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kind::Neon(_) => "neon",
            Kind::Portable => "portable",
            #[cfg(test)]
            Kind::Model(_) => "model",
        }
    }

    #[inline(always)]
    pub(crate) fn run<R: WordRoutine>(self, routine: R) -> R::Output {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(avx512) => super::accelerated!(avx512, routine.run(avx512)),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(avx2) => super::accelerated!(avx2, routine.run(avx2)),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kind::Neon(neon) => routine.run(neon),
            _ => routine.run(words::Portable),
        }
    }

    pub(crate) fn run_on_heads<R: HeadRoutine>(self, routine: R) -> R::Output {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(avx512) => routine.run(avx512),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(avx2) => routine.run(avx2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kind::Neon(neon) => routine.run(neon),
            Kind::Portable => routine.run(heads::Portable::<u32, 1>::NEW),
            #[cfg(test)]
            Kind::Model(model) => routine.run(model),
        }
    }
}

#[cfg(test)]
impl Backend {
    /// Plain code at the width of AVX-512, for processors that lack it.
    pub(crate) const WIDE: Self = Self(Kind::Model(heads::Model { is_faulty: false }));
    /// The same, with a fault for the self-check and the audit to find.
    pub(crate) const FAULTY: Self = Self(Kind::Model(heads::Model { is_faulty: true }));
}

/// The fastest one available.
impl Default for Backend {
    fn default() -> Self {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }
}

/// Code that names no vector is left to the compiler, with the instructions of [`Self::run`].
impl Instructions for Backend {
    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        struct Plain<F>(F);
        impl<T, F: FnOnce() -> T> WordRoutine for Plain<F> {
            type Output = T;
            #[inline(always)]
            fn run<L: words::WordLanes>(self, _: L) -> T {
                self.0()
            }
        }
        self.run(Plain(work))
    }
}
