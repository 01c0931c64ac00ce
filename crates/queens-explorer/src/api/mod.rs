//! The requests that the page makes, as plain functions from bytes to JSON.
//!
//! Rows and columns count from 0, and a square is `[row, column]`.

mod advice;
mod check;
mod class;
mod compare;
mod gallery;
mod numbering;
mod paste;
mod play;
mod task;
#[cfg(test)]
mod tests;
mod watch;

use std::time::Duration;

use queens::{Control, Language};
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::refusal::{Answer, Refusal};

/// The time that the work of one request may take.
pub const MAX_TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Api {
    outlines: watch::Outlines,
}

impl Api {
    pub fn answer(&self, name: &str, body: &[u8], language: Language, control: &Control) -> Answer {
        match name {
            "about" => Ok(json!({
                "algorithms": watch::algorithms(),
                "most": {"play": play::MAX_SIZE, "solutions": gallery::MAX_SIZE, "compare": compare::MAX_SIZE},
            })),
            "outline" => self.outlines.outline(question(body)?, control),
            "steps" => self.outlines.steps(question(body)?, control),
            "counts" => play::counts(question(body)?, control),
            "puzzle" => play::puzzle(question(body)?, control),
            "advice" => advice::advise(question(body)?, control),
            "read" => paste::read(question(body)?, language),
            "solutions" => gallery::page(question(body)?, control),
            "picture" => gallery::picture(question(body)?),
            "measure" => compare::measure(question(body)?, control),
            "check" => with_file(body, |asked, file| check::mark(asked, file, language, control)),
            "size" => with_file(body, class::first_size),
            "class" => class::size(question(body)?, language),
            "row" => with_file(body, |asked, file| class::row(asked, file, language, control)),
            "sheet" => class::sheet(question(body)?, language),
            _ => Err(Refusal::UnknownRequest),
        }
    }
}

/// The language of a tag such as `zh-Hans`.
pub fn language(tag: &str) -> Language {
    if tag.starts_with("zh") { Language::Chinese } else { Language::English }
}

/// The file follows the question on the next line, in whatever encoding it was saved.
fn with_file<Q: DeserializeOwned>(body: &[u8], answer: impl FnOnce(Q, &[u8]) -> Answer) -> Answer {
    let mut parts = body.splitn(2, |&byte| byte == b'\n');
    answer(question(parts.next().unwrap_or_default())?, parts.next().unwrap_or_default())
}

fn question<Q: DeserializeOwned>(body: &[u8]) -> Answer<Q> {
    serde_json::from_slice(body).map_err(Refusal::Malformed)
}
