//! What the page shows of a search at one step: counters, masks and the folded tree.

use queens::Square;
use queens::textbook::{Event, Step, internals};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Clone, Default)]
pub struct State {
    pub step: u64,
    pub placed: u64,
    rejections: u64,
    backtracks: u64,
    solutions: u64,
    /// The masks of each row down to the current one.
    masks: Vec<[u64; 4]>,
    /// In the order of the search. A finished branch may be folded into its top node.
    pub tree: Vec<Node>,
    /// Where the queens on the board are in `tree`.
    path: Vec<usize>,
}

#[derive(Clone, Serialize)]
pub struct Node {
    square: [usize; 2],
    depth: usize,
    /// The steps that place the queen and take it back.
    start: u64,
    end: Option<u64>,
    /// Those of the branch, once it has ended. Until then, those that came before it.
    nodes: u64,
    solutions: u64,
}

impl State {
    #[inline]
    pub fn apply(&mut self, step: &Step, fold: bool) {
        self.step += 1;
        match step.event {
            Event::Reject { .. } => self.rejections += 1,
            Event::Solution => self.solutions += 1,
            Event::Place(square) => {
                self.path.push(self.tree.len());
                self.tree.push(Node {
                    square: pair(square),
                    depth: step.depth,
                    start: self.step,
                    end: None,
                    nodes: self.placed,
                    solutions: self.solutions,
                });
                self.placed += 1;
            }
            Event::Backtrack(_) => {
                self.backtracks += 1;
                let Some(index) = self.path.pop() else { return };
                let node = &mut self.tree[index];
                node.end = Some(self.step);
                node.nodes = self.placed - node.nodes;
                node.solutions = self.solutions - node.solutions;
                if fold {
                    self.tree.truncate(index + 1);
                }
            }
            Event::Masks { columns, falling, rising, free, .. } => {
                self.masks.truncate(step.depth);
                self.masks.push([columns, falling, rising, free]);
            }
            _ => {}
        }
    }

    /// Adds the steps of the next branch of the root, which were counted from nothing.
    pub fn append(&mut self, branch: Self) {
        let offset = self.step;
        self.tree.extend(branch.tree.into_iter().map(|node| Node {
            start: node.start + offset,
            end: node.end.map(|end| end + offset),
            ..node
        }));
        self.step += branch.step;
        self.placed += branch.placed;
        self.rejections += branch.rejections;
        self.backtracks += branch.backtracks;
        self.solutions += branch.solutions;
        if offset == 0 {
            self.masks = branch.masks;
        }
    }

    pub fn frame(&self, event: &str, columns: Vec<Option<usize>>) -> Value {
        json!({
            "event": event,
            "columns": columns,
            "nodes": self.placed + 1,
            "rejections": self.rejections,
            "backtracks": self.backtracks,
            "solutions": self.solutions,
        })
    }

    pub fn frame_of(&self, step: &Step) -> Value {
        let mut frame = self.frame(step.event.name(), step.placement.columns().collect());
        frame["line"] = internals::line(step).into();
        let mut row = step.event.square().map(|square| square.row);
        if let Some(square) = step.event.square() {
            frame["square"] = json!(pair(square));
        }
        match step.event {
            Event::Reject { attacker: Some(queen), .. } => frame["attacker"] = json!(pair(queen)),
            Event::Masks { row: entered, .. } => row = Some(entered),
            Event::Choose { row: chosen, candidates, .. } => {
                (row, frame["candidates"]) = (Some(chosen), candidates.into());
            }
            Event::Move { from, conflicts, .. } => {
                (frame["from"], frame["conflicts"]) = (from.into(), conflicts.into());
            }
            _ => {}
        }
        if let Some(row) = row {
            frame["row"] = row.into();
            if let Some(&[columns, falling, rising, free]) = self.masks.get(row) {
                // The algorithm clears each bit, from the lowest, just before it places that queen.
                let tried = step.event.square().map_or(0, |queen| (2 << queen.column) - 1);
                frame["masks"] = json!([columns, falling, rising, free & !tried]);
            }
        }
        frame
    }
}

pub fn pair(square: Square) -> [usize; 2] {
    [square.row, square.column]
}
