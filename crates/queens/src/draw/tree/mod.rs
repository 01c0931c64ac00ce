//! The search tree of a textbook algorithm, gathered from its events.

mod dot;
mod rejected;
mod svg;

use crate::error::within_limit;
use crate::textbook::Event;
use crate::{Error, Problem, Quantity, Result, Square, Unsupported};

/// Enough for all 2,057 nodes of n = 8, a picture that is already some metres wide.
const MAX_NODES: usize = 2500;

/// A search tree to draw, with its dead ends and solutions marked.
///
/// ```
/// use queens::draw::{Tree, TreeLabels};
/// use queens::{Problem, textbook::Stepwise};
///
/// let problem = Problem::new(4)?;
/// let mut tree = Tree::new(&problem);
/// Stepwise::new(&problem)?.try_for_each(|event| tree.record(event))?;
/// assert!(tree.to_svg(&TreeLabels::default()).starts_with("<svg"));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree<'a> {
    problem: &'a Problem,
    /// In the order of the search, so the root is first and a parent comes before its children.
    nodes: Vec<Node>,
    current: usize,
}

/// The words and numbering of a drawn [`Tree`]. The default is English, numbered from 1.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TreeLabels {
    /// The heading of the picture.
    pub title: String,
    /// The word for a row.
    pub row: String,
    /// The word for a solution.
    pub solution: String,
    /// The word for a dead end.
    pub dead_end: String,
    /// The word for a square that was ruled out.
    pub rejected: String,
    /// The number of the first row and column.
    pub base: usize,
}

#[derive(Clone, Debug, Default)]
struct Node {
    parent: usize,
    depth: usize,
    /// The queen that this node adds. The root has none.
    queen: Option<Square>,
    children: Vec<usize>,
    rejected: Vec<Square>,
    is_solution: bool,
    is_left: bool,
    /// Whether the search placed a queen below it.
    has_placed: bool,
    /// Whether its queen was ruled out, and never placed.
    is_rejected: bool,
    /// The row that the search said it would fill next.
    next_row: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    DeadEnd,
    Solution,
    Rejected,
}

impl<'a> Tree<'a> {
    /// The root alone: the board with its given queens.
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, nodes: vec![Node::default()], current: 0 }
    }

    /// Adds the next event of the search. It refuses a local search, and more than 2,500 nodes.
    pub fn record(&mut self, event: Event) -> Result<()> {
        let (next, node) = (self.nodes.len(), &mut self.nodes[self.current]);
        match event {
            Event::Place(square) => {
                check_nodes(next + 1)?;
                node.children.push(next);
                node.has_placed = true;
                let (parent, depth) = (self.current, node.depth + 1);
                self.nodes.push(Node { parent, depth, queen: Some(square), ..Node::default() });
                self.current = next;
            }
            Event::Reject { square, .. } => node.rejected.push(square),
            Event::Backtrack(_) => (node.is_left, self.current) = (true, node.parent),
            Event::Solution => node.is_solution = true,
            Event::Masks { row, .. } | Event::Choose { row, .. } => node.next_row = Some(row),
            Event::Move { .. } | Event::Restart => {
                return Err(Error::Unsupported(Unsupported::TreeOfLocalSearch));
            }
        }
        Ok(())
    }

    /// The row that each depth fills, where all branches agree on it.
    fn rows(&self) -> Option<Vec<usize>> {
        let mut rows = Vec::new();
        for (node, queen) in self.nodes.iter().filter_map(|node| Some((node, node.queen?))) {
            if node.depth > rows.len() {
                rows.push(queen.row);
            } else if rows[node.depth - 1] != queen.row {
                return None;
            }
        }
        Some(rows)
    }

    /// The queens of a node, from its own up to the given ones.
    fn queens(&self, index: usize) -> impl Iterator<Item = Square> {
        let path =
            std::iter::successors(Some(&self.nodes[index]), |node| Some(&self.nodes[node.parent]));
        path.map_while(|node| node.queen).chain(self.problem.queens())
    }

    /// For each node, whether a solution lies at or below it.
    fn fruitful(&self) -> Vec<bool> {
        let mut fruitful: Vec<_> = self.nodes.iter().map(|node| node.is_solution).collect();
        for (index, node) in self.nodes.iter().enumerate().rev() {
            fruitful[node.parent] |= fruitful[index];
        }
        fruitful
    }
}

fn check_nodes(nodes: usize) -> Result<()> {
    within_limit(Quantity::TreeNodes, nodes, MAX_NODES)
}

impl Node {
    /// A leaf that the search had not left when the trace was cut short is no dead end.
    fn kind(&self) -> Kind {
        if self.is_solution {
            Kind::Solution
        } else if self.is_rejected {
            Kind::Rejected
        } else if self.is_left && !self.has_placed {
            Kind::DeadEnd
        } else {
            Kind::Plain
        }
    }
}

impl Default for TreeLabels {
    fn default() -> Self {
        let [title, row, solution, dead_end, rejected] =
            ["Search tree", "row", "solution", "dead end", "rejected"].map(String::from);
        Self { title, row, solution, dead_end, rejected, base: 1 }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow::{Break, Continue};

    use super::*;
    use crate::Control;
    use crate::textbook::{Algorithm, Step, Stepwise};

    fn tree(problem: &Problem, steps: usize) -> Result<Tree<'_>> {
        let mut tree = Tree::new(problem);
        Stepwise::new(problem)?.take(steps).try_for_each(|event| tree.record(event))?;
        Ok(tree)
    }

    #[test]
    fn only_leaves_that_were_left_are_dead_ends() {
        let problem = Problem::new(4).unwrap();
        let kinds = |steps| {
            let nodes = tree(&problem, steps).unwrap().nodes;
            [Kind::Plain, Kind::DeadEnd, Kind::Solution]
                .map(|kind| nodes.iter().filter(|node| node.kind() == kind).count())
        };
        assert_eq!(kinds(usize::MAX), [11, 4, 2]);
        assert_eq!(kinds(4), [3, 0, 0]);
    }

    #[test]
    fn eight_queens_fit_and_nine_do_not() {
        assert_eq!(tree(&Problem::new(8).unwrap(), usize::MAX).unwrap().nodes.len(), 2057);
        assert!(matches!(tree(&Problem::new(9).unwrap(), usize::MAX), Err(Error::Limit { .. })));
    }

    #[test]
    fn with_rejected_squares_every_inner_node_has_n_children() {
        let mut given = Problem::new(5).unwrap();
        given.place(Square::new(2, 0)).unwrap();
        given.block(Square::new(0, 4)).unwrap();
        for problem in [Problem::new(3).unwrap(), Problem::new(4).unwrap(), given] {
            for algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.is_exhaustive()) {
                let mut tree = Tree::new(&problem);
                let record = |step: Step| tree.record(step.event).map_or(Break(()), Continue);
                algorithm.trace(&problem, 0, &Control::new(), record).unwrap();
                let whole = tree.with_rejected(true).unwrap();
                assert_eq!(
                    whole.nodes.iter().filter(|node| !node.is_rejected).count(),
                    tree.nodes.len()
                );
                for (index, node) in whole.nodes.iter().enumerate() {
                    let is_leaf = node.is_rejected || node.depth == problem.free_rows();
                    assert_eq!(
                        node.children.len(),
                        if is_leaf { 0 } else { problem.size() },
                        "{algorithm}"
                    );
                    let is_unsafe = |queen| {
                        problem.forbids(queen)
                            || whole.queens(index).any(|other| other.attacks(queen))
                    };
                    assert!(!node.is_rejected || node.queen.is_some_and(is_unsafe), "{algorithm}");
                }
            }
        }
    }

    #[test]
    fn a_search_that_was_cut_short_shows_only_the_squares_that_it_tried() {
        let problem = Problem::new(4).unwrap();
        for steps in 0..78 {
            let tries = Stepwise::new(&problem)
                .unwrap()
                .take(steps)
                .filter(|event| matches!(event, Event::Place(_) | Event::Reject { .. }));
            let whole = tree(&problem, steps).unwrap().with_rejected(false).unwrap();
            assert_eq!(whole.nodes.len(), 1 + tries.count());
        }
    }

    #[test]
    fn labels_stay_text() {
        let problem = Problem::new(1).unwrap();
        let labels = TreeLabels { title: "<b>\"&\\".into(), ..TreeLabels::default() };
        assert!(Tree::new(&problem).to_svg(&labels).contains(">&lt;b&gt;\"&amp;\\<"));
        assert!(Tree::new(&problem).to_dot(&labels).contains(r#"label="<b>\"&\\"#));
    }
}
