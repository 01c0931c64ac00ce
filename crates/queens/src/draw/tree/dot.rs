//! A search tree in the language of Graphviz.

use super::{Kind, Tree, TreeLabels};

impl Tree<'_> {
    /// The tree in DOT. Each node is labelled with the row and column of the queen that it adds.
    pub fn to_dot(&self, labels: &TreeLabels) -> String {
        let quoted = |text: &str| text.replace('\\', r"\\").replace('"', r#"\""#);
        let mut dot = format!(
            "digraph search {{
  graph [label=\"{}\", labelloc=t, fontname=\"sans-serif\", ordering=out, nodesep=0.15, ranksep=0.35];
  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=\"sans-serif\", width=0.5, height=0.35];
  edge [arrowhead=none, color=\"#8a94a3\"];\n",
            quoted(&labels.title)
        );
        let fruitful = self.fruitful();
        for (index, node) in self.nodes.iter().enumerate() {
            let name = match node.queen {
                Some(queen) => {
                    format!("{},{}", queen.row + labels.base, queen.column + labels.base)
                }
                None => format!("{0} × {0}", self.problem.size()),
            };
            let (verdict, look) = match node.kind() {
                Kind::Plain => ("", ""),
                Kind::DeadEnd => (&*labels.dead_end, r##", color="#c0392b", fillcolor="#fdecea""##),
                Kind::Rejected => (
                    "",
                    r##", class="rejected", style="rounded,dashed", color="#c0392b", fontcolor="#c0392b""##,
                ),
                Kind::Solution => (
                    &*labels.solution,
                    r##", color="#1b7f4b", fillcolor="#dff5e7", peripheries=2"##,
                ),
            };
            let line_break = if verdict.is_empty() { "" } else { r"\n" };
            dot +=
                &format!("  n{index} [label=\"{name}{line_break}{}\"{look}];\n", quoted(verdict));
            if node.queen.is_some() {
                let look = match node.kind() {
                    _ if fruitful[index] => r##" [color="#1b7f4b", penwidth=2.5]"##,
                    Kind::Rejected => " [style=dashed]",
                    _ => "",
                };
                dot += &format!("  n{} -> n{index}{look};\n", node.parent);
            }
        }
        dot + "}\n"
    }
}
