//! One step as one line, of text or of JSON.

use queens::Language;
use queens::Square;
use queens::textbook::{Algorithm, Event, Step};
use serde_json::{Value, json};

use crate::run::Run;

pub struct Narrator {
    algorithm: Algorithm,
    language: Language,
    base: usize,
    solutions: u64,
}

impl Narrator {
    pub fn new(algorithm: Algorithm, run: &Run) -> Self {
        Self { algorithm, language: run.language, base: run.base(), solutions: 0 }
    }

    /// Indented by the queens above, so that all the tries in one row line up.
    pub fn text(&mut self, step: Step) -> String {
        self.solutions += u64::from(step.event == Event::Solution);
        let indent = match step.event {
            _ if !self.algorithm.is_exhaustive() => 0,
            Event::Place(_) => step.depth - 1,
            _ => step.depth,
        };
        "  ".repeat(indent) + &self.sentence(step)
    }

    fn sentence(&self, step: Step) -> String {
        let (say, base) = (self.language, self.base);
        let at = |square: Square| format!("({},{})", square.row + base, square.column + base);
        match step.event {
            Event::Place(square) => say.step_place(at(square)),
            Event::Reject { square, attacker, .. } => match attacker {
                None => say.step_blocked(at(square)),
                Some(queen) if self.algorithm == Algorithm::BruteForce => {
                    say.step_reject_board(at(square), at(queen))
                }
                Some(queen) if queen.column == square.column => {
                    say.step_same_column(at(square), at(queen))
                }
                Some(queen) => say.step_same_diagonal(at(square), at(queen)),
            },
            Event::Backtrack(square) => say.step_backtrack(at(square)),
            Event::Solution => {
                let columns = step.placement.columns().flatten();
                let columns: Vec<_> = columns.map(|column| (column + base).to_string()).collect();
                say.step_solution(self.solutions, columns.join(" ")).trim_end().to_owned()
            }
            Event::Masks { row, columns, falling, rising, free, .. } => {
                let bits = |mask| bits(mask, step);
                say.step_masks(row + base, bits(columns), bits(falling), bits(rising), bits(free))
            }
            Event::Choose { row, candidates, .. } => say.step_choose(row + base, candidates),
            Event::Move { square, from, conflicts, .. } if from == square.column => {
                say.step_stay(at(square), conflicts)
            }
            Event::Move { square, from, conflicts, .. } => {
                say.step_move(at(Square::new(square.row, from)), at(square), conflicts)
            }
            Event::Restart => say.step_restart(),
            other => other.name().to_owned(),
        }
    }

    pub fn json(&self, number: u64, step: Step) -> String {
        let base = self.base;
        let at = |square: Square| json!({"row": square.row + base, "column": square.column + base});
        let columns: Value = step.placement.columns().map(|column| Some(column? + base)).collect();
        let details = match step.event {
            Event::Reject { attacker: Some(queen), .. } => json!({"attacker": at(queen)}),
            Event::Reject { attacker: None, .. } => json!({"blocked": true}),
            Event::Masks { row, columns, falling, rising, free, .. } => {
                let [columns, falling, rising, free] =
                    [columns, falling, rising, free].map(|mask| bits(mask, step));
                let masks =
                    json!({"columns": columns, "falling": falling, "rising": rising, "free": free});
                json!({"row": row + base, "masks": masks})
            }
            Event::Choose { row, candidates, .. } => {
                json!({"row": row + base, "candidates": candidates})
            }
            Event::Move { from, conflicts, .. } => {
                json!({"from": from + base, "conflicts": conflicts})
            }
            _ => Value::Null,
        };
        let common = json!({"step": number, "event": step.event.name(), "columns": columns});
        let parts = [common, step.event.square().map_or(Value::Null, at), details];
        let fields = parts.into_iter().filter_map(|part| match part {
            Value::Object(fields) => Some(fields),
            _ => None,
        });
        Value::Object(fields.flatten().collect()).to_string()
    }
}

/// A mask as it lies on the board, with the first column on the left.
fn bits(mask: u64, step: Step) -> String {
    (0..step.placement.size())
        .map(|column| if mask >> column & 1 == 1 { '1' } else { '0' })
        .collect()
}
