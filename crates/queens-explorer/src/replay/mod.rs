//! Any stretch of a search's steps, found by running the real algorithm again.
//!
//! With the squares left of a first-row queen blocked, a search makes the same steps from that
//! queen on. So each branch of the root can be run alone: all at once for an outline, one for a seek.

mod state;

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;
use std::thread::{self, ScopedJoinHandle};
use std::{io, panic};

use queens::textbook::{Algorithm, Event, Step};
use queens::{Control, Error, GaveUp, Problem, Result, Square};
use serde_json::{Value, json};

use state::State;
pub use state::pair;

/// A tree of up to this many nodes is sent whole.
const SMALL_TREE: u64 = 200;

#[derive(Clone, Copy, PartialEq)]
pub struct Search {
    pub algorithm: Algorithm,
    pub n: usize,
    pub seed: u64,
}

pub struct Outline {
    pub search: Search,
    /// The number of the last step. Step 0 is the empty board.
    pub last: u64,
    pub solution_steps: Vec<u64>,
    pub is_small: bool,
    pub is_stuck: bool,
    /// For each branch of the root, the state just before it.
    checkpoints: Vec<State>,
}

#[derive(Default)]
struct Branch {
    state: State,
    solution_steps: Vec<u64>,
    is_stuck: bool,
}

impl Search {
    pub fn outline(self, control: &Control) -> Result<Outline> {
        let columns = if self.algorithm.is_exhaustive() { self.n.max(1) } else { 1 };
        let branches = thread::scope(|scope| {
            let start = |column| {
                thread::Builder::new().spawn_scoped(scope, move || self.branch(column, control))
            };
            let started: Vec<_> = (0..columns).map(start).collect();
            let finish = |(column, thread): (_, io::Result<ScopedJoinHandle<_>>)| match thread {
                Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
                // The system grants no more threads, or it is a browser and has none.
                Err(_) => self.branch(column, control),
            };
            started.into_iter().enumerate().map(finish).collect::<Result<Vec<_>>>()
        })?;
        let is_stuck = branches.iter().any(|branch| branch.is_stuck);
        let (mut state, mut checkpoints, mut solution_steps) = (State::default(), vec![], vec![]);
        for branch in branches {
            checkpoints.push(state.clone());
            solution_steps.extend(branch.solution_steps.iter().map(|step| state.step + step));
            state.append(branch.state);
        }
        let (last, is_small) = (state.step, state.placed <= SMALL_TREE);
        Ok(Outline { search: self, last, solution_steps, is_small, is_stuck, checkpoints })
    }

    fn branch(self, column: usize, control: &Control) -> Result<Branch> {
        let (mut branch, has_siblings) = (Branch::default(), self.algorithm.is_exhaustive());
        let ran = self.run_from(column, control, |step| {
            match step.event {
                Event::Place(queen) if has_siblings && step.depth == 1 && queen.column > column => {
                    return Break(());
                }
                Event::Solution => branch.solution_steps.push(branch.state.step + 1),
                _ => {}
            }
            branch.state.apply(&step, true);
            Continue(())
        });
        branch.is_stuck = ran == Err(Error::GaveUp(GaveUp::Stuck));
        if branch.is_stuck { Ok(branch) } else { ran.map(|()| branch) }
    }

    /// Watches from the placing of the first-row queen in `column`; for column 0, from the start.
    fn run_from(
        self,
        column: usize,
        control: &Control,
        mut watch: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<()> {
        let (mut problem, mut has_begun) = (Problem::new(self.n)?, column == 0);
        (0..column).try_for_each(|left| problem.block(Square::new(0, left)))?;
        self.algorithm.trace(&problem, self.seed, control, |step| {
            has_begun |= matches!(step.event, Event::Place(_));
            if has_begun { watch(step) } else { Continue(()) }
        })
    }
}

impl Outline {
    /// The frames of these steps, and each node that the tree shows during them.
    pub fn window(&self, steps: Range<u64>, control: &Control) -> Result<Value> {
        let usable = |state: &State| state.step < steps.start && !self.is_small;
        let column = self.checkpoints.iter().rposition(usable).unwrap_or(0);
        let (mut state, mut frames) = (self.checkpoints[column].clone(), Vec::new());
        if steps.contains(&0) {
            frames.push(state.frame("start", vec![None; self.search.n]));
        }
        let end = steps.end.min(self.last + 1);
        self.search.run_from(column, control, |step| {
            let is_shown = state.step + 1 >= steps.start;
            state.apply(&step, !is_shown && !self.is_small);
            if is_shown && state.step < end {
                frames.push(state.frame_of(&step));
            }
            if state.step + 1 < end { Continue(()) } else { Break(()) }
        })?;
        let tree = if self.search.algorithm.is_exhaustive() { state.tree } else { Vec::new() };
        Ok(json!({"from": steps.start, "frames": frames, "tree": tree}))
    }
}

#[cfg(test)]
mod tests {
    use queens::textbook::internals;

    use super::*;

    fn outline(algorithm: Algorithm, n: usize) -> Outline {
        Search { algorithm, n, seed: 1 }.outline(&Control::new()).unwrap()
    }

    fn window(outline: &Outline, steps: Range<u64>) -> Value {
        outline.window(steps, &Control::new()).unwrap()
    }

    #[test]
    fn a_window_from_a_checkpoint_is_that_stretch_of_the_whole_run() {
        for &algorithm in Algorithm::ALL {
            let outline =
                outline(algorithm, if algorithm == Algorithm::BruteForce { 5 } else { 7 });
            let whole = window(&outline, 0..u64::MAX);
            let frames = whole["frames"].as_array().unwrap();
            let mut steps = 0;
            let count = |_: Step| {
                steps += 1;
                Continue(())
            };
            outline.search.run_from(0, &Control::new(), count).unwrap();
            assert_eq!((outline.last, frames.len() as u64), (steps, steps + 1));
            let solved = (0..=steps).filter(|&step| frames[step as usize]["event"] == "solution");
            assert_eq!(outline.solution_steps, solved.collect::<Vec<_>>());
            let near_checkpoints = outline.checkpoints.iter().flat_map(|at| at.step..at.step + 3);
            for from in near_checkpoints.chain([0, outline.last / 2, outline.last]) {
                let part = window(&outline, from..from + 9);
                let expected: Value = frames.iter().skip(from as usize).take(9).cloned().collect();
                assert_eq!(part["frames"], expected, "{algorithm} from {from}");
                let ended =
                    part["tree"].as_array().unwrap().iter().filter(|node| !node["end"].is_null());
                ended.for_each(|node| assert!(whole["tree"].as_array().unwrap().contains(node)));
            }
        }
    }

    #[test]
    fn a_late_window_holds_only_the_tops_of_finished_branches() {
        let outline = outline(Algorithm::Recursive, 8);
        let late = window(&outline, outline.last..outline.last + 1);
        let tops = late["tree"].as_array().unwrap().iter().filter(|node| node["depth"] == 1);
        let solutions: Value = tops.map(|node| node["solutions"].clone()).collect();
        assert_eq!(solutions, json!([4, 8, 16, 18, 18, 16, 8, 4]));
        assert!(late["tree"].as_array().unwrap().len() < 16);
        assert_eq!(late["frames"][0]["nodes"], 2057);
    }

    #[test]
    fn each_step_points_at_the_line_that_reports_it() {
        for &algorithm in Algorithm::ALL {
            let source: Vec<_> = internals::source(algorithm).1.lines().collect();
            for frame in &window(&outline(algorithm, 4), 0..500)["frames"].as_array().unwrap()[1..]
            {
                let line = source[frame["line"].as_u64().unwrap() as usize - 1].to_lowercase();
                let word = frame["event"].as_str().unwrap().trim_end_matches('s');
                assert!(line.contains(word), "{algorithm}: {word} at {line}");
            }
        }
    }

    #[test]
    fn a_stuck_search_can_be_watched_to_its_end() {
        let outline = outline(Algorithm::MinConflicts, 3);
        assert!(outline.is_stuck);
        assert_eq!(window(&outline, outline.last..u64::MAX)["frames"][0]["event"], "restart");
    }
}
