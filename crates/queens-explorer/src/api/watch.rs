//! The Watch view: the algorithms, and the steps of one search.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use queens::Control;
use queens::textbook::{Algorithm, internals};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::refusal::{Answer, Refusal, View, check_size};
use crate::replay::{Outline, Search};

const MAX_WINDOW: u64 = 1000;
const OUTLINES_KEPT: usize = 16;

/// The largest board whose whole search takes a fraction of a second.
fn max_size(algorithm: Algorithm) -> usize {
    match algorithm {
        Algorithm::BruteForce => 8,
        Algorithm::MinConflicts => 32,
        _ => 12,
    }
}

pub fn algorithms() -> Value {
    let describe = |&algorithm: &Algorithm| {
        let (file, source) = internals::source(algorithm);
        json!({
            "name": algorithm.name(),
            "most": max_size(algorithm),
            "exhaustive": algorithm.is_exhaustive(),
            "file": file,
            "source": source,
        })
    };
    Algorithm::ALL.iter().map(describe).collect()
}

#[derive(Deserialize)]
pub struct Question {
    algorithm: String,
    n: usize,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    from: u64,
    count: Option<u64>,
}

/// The outlines last made, the newest first.
#[derive(Default)]
pub struct Outlines(Mutex<VecDeque<Arc<Outline>>>);

impl Outlines {
    pub fn outline(&self, asked: Question, control: &Control) -> Answer {
        let outline = self.find(&asked, control)?;
        Ok(json!({
            "last": outline.last,
            "solutions": outline.solution_steps,
            "small": outline.is_small,
            "stuck": outline.is_stuck,
        }))
    }

    pub fn steps(&self, asked: Question, control: &Control) -> Answer {
        let count = asked.count.unwrap_or(1);
        if !(1..=MAX_WINDOW).contains(&count) {
            return Err(Refusal::Window { most: MAX_WINDOW });
        }
        let outline = self.find(&asked, control)?;
        if asked.from > outline.last {
            return Err(Refusal::PastTheEnd { last: outline.last });
        }
        Ok(outline.window(asked.from..asked.from + count, control)?)
    }

    fn find(&self, asked: &Question, control: &Control) -> Answer<Arc<Outline>> {
        let algorithm: Algorithm = asked.algorithm.parse()?;
        check_size(asked.n, max_size(algorithm), View::Watch(algorithm))?;
        let search = Search { algorithm, n: asked.n, seed: asked.seed };
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(outline) = kept().iter().find(|outline| outline.search == search) {
            return Ok(Arc::clone(outline));
        }
        let outline = Arc::new(search.outline(control)?);
        let mut kept = kept();
        kept.push_front(Arc::clone(&outline));
        kept.truncate(OUTLINES_KEPT);
        Ok(outline)
    }
}
