//! The squares that a search ruled out, as leaves of its tree.

use super::{Node, Tree, check_nodes};
use crate::{Result, Square};

impl Tree<'_> {
    /// The tree with a leaf for each square that was ruled out, so that an inner node has n children.
    ///
    /// Call it after the last event. Where the search was cut short, pass `false`: a row that it had
    /// not left then ends at the last square tried. It refuses more than 2,500 nodes.
    ///
    /// ```
    /// use queens::draw::{Tree, TreeLabels};
    /// use queens::{Problem, textbook::Stepwise};
    ///
    /// let problem = Problem::new(4)?;
    /// let mut tree = Tree::new(&problem);
    /// Stepwise::new(&problem)?.try_for_each(|event| tree.record(event))?;
    /// let dot = tree.with_rejected(true)?.to_dot(&TreeLabels::default());
    /// assert_eq!(dot.matches("->").count(), 60);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn with_rejected(&self, is_finished: bool) -> Result<Self> {
        let mut whole = Self { problem: self.problem, nodes: Vec::new(), current: 0 };
        self.copy(0, 0, is_finished, &mut whole.nodes)?;
        Ok(whole)
    }

    /// Appends a node below `parent`, and then its children from left to right.
    fn copy(
        &self,
        index: usize,
        parent: usize,
        is_finished: bool,
        nodes: &mut Vec<Node>,
    ) -> Result<()> {
        let (node, own) = (&self.nodes[index], nodes.len());
        check_nodes(own + 1)?;
        nodes.push(Node { parent, children: Vec::new(), ..node.clone() });
        let Some(row) = self.row_below(index) else { return Ok(()) };
        let children = node.children.iter().filter(|&&child| !self.nodes[child].is_rejected);
        let placed = children.filter_map(|&child| Some((self.nodes[child].queen?, child)));
        let tried = placed.clone().map(|(queen, _)| queen).chain(node.rejected.iter().copied());
        let end = match tried.filter(|square| square.row == row).max() {
            _ if is_finished || node.is_left => self.problem.size(),
            last => last.map_or(0, |square| square.column + 1),
        };
        for square in (0..end).map(|column| Square::new(row, column)) {
            let next = nodes.len();
            nodes[own].children.push(next);
            if let Some((_, child)) = placed.clone().find(|&(queen, _)| queen == square) {
                self.copy(child, own, is_finished, nodes)?;
            } else {
                check_nodes(next + 1)?;
                let (depth, queen) = (node.depth + 1, Some(square));
                nodes.push(Node {
                    parent: own,
                    depth,
                    queen,
                    is_rejected: true,
                    ..Node::default()
                });
            }
        }
        Ok(())
    }

    /// The row that a node's children fill: the one that the search named, or the first that is empty.
    fn row_below(&self, index: usize) -> Option<usize> {
        let node = &self.nodes[index];
        if index == 0
            && !node.has_placed
            && !crate::check_givens(self.problem).is_ok_and(|verdict| verdict.is_consistent())
        {
            return None;
        }
        let mut filled = Vec::from_iter(self.queens(index).map(|queen| queen.row));
        filled.sort_unstable();
        node.next_row.or((0..self.problem.size()).find(|row| filled.binary_search(row).is_err()))
    }
}
