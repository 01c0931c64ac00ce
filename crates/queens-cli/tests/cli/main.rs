//! End-to-end tests of the `queens` binary, in one program so that they link once.

mod check;
#[cfg(unix)]
mod clashes;
mod cnf;
mod compare;
mod count;
mod devices;
mod docs;
mod draw;
mod estimate;
#[cfg(feature = "explorer")]
mod explore;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod file_systems;
#[cfg(unix)]
mod files;
mod ledger;
#[cfg(target_os = "linux")]
mod limits;
mod list;
mod marking;
#[cfg(unix)]
mod programs;
mod puzzle;
mod ranges;
#[cfg(unix)]
mod signals;
mod solve;
mod support;
mod trace;
mod usage;
