//! Reading and marking answers, through the public API.

mod diagnosis;
mod formats;
mod problems;
mod refusals;
mod round_trips;
mod rules;
mod spoilt;
mod support;
mod tasks;
