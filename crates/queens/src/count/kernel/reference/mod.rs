//! The reference kernel: plain searches that share only the scheme with the fast ones.
//!
//! Audits, self-checks and tests rely on their being plainly right, so they must not be tuned.

mod pieces;
mod rest;
mod rotations;

pub(crate) use self::pieces::{sum, tile_sum};
pub(crate) use self::rest::Rest;
pub(crate) use self::rotations::rotations_sum;
