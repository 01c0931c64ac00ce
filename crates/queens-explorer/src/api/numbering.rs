//! Whether an answer counts its rows and columns from 0 or from 1, so that Check can do the same.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use queens::notation::{EntryKind, Reader};

/// The start of a file shows its base, and has room for a class of named answers.
const START_BYTES: usize = 1 << 16;
/// A short list on a large board is filled up with empty rows, so the bytes alone do not bound the work.
const MAX_ROWS: usize = 1 << 18;

pub struct Numbering {
    /// The base of each board that has one, by its line. A grid has none.
    own: BTreeMap<u64, usize>,
    /// That of most boards, or else 1.
    pub usual: usize,
}

impl Numbering {
    pub fn fixed(base: usize) -> Self {
        Self { own: BTreeMap::new(), usual: base }
    }

    /// A board counts from the base that gives the same reading as the reader's own choice does.
    pub fn of(reader: &Reader, size: Option<usize>, file: &[u8]) -> Self {
        let reader = reader.clone().with_size(size.filter(|&n| n <= MAX_ROWS));
        let [chosen, zero, one] = [None, Some(0), Some(1)].map(|base| {
            let (mut boards, mut rows) = (BTreeMap::new(), 0);
            let start = &file[..file.len().min(START_BYTES)];
            // Whatever keeps the file from being read is reported when it is marked.
            _ = reader.clone().with_base(base).entries(start, |entry| {
                if let EntryKind::Placement(board) = entry.kind {
                    rows += board.size();
                    boards.entry(entry.line).or_insert(board);
                }
                if rows < MAX_ROWS { Continue(()) } else { Break(()) }
            });
            boards
        });
        let own = BTreeMap::from_iter(chosen.iter().filter_map(|(line, board)| {
            let [is_zero, is_one] = [&zero, &one].map(|boards| boards.get(line) == Some(board));
            (is_zero != is_one).then_some((*line, usize::from(is_one)))
        }));
        let usual = usize::from(2 * own.values().sum::<usize>() >= own.len());
        Self { own, usual }
    }

    pub fn at(&self, line: Option<u64>) -> usize {
        line.and_then(|line| self.own.get(&line).copied()).unwrap_or(self.usual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_lists_on_a_large_board_are_not_all_kept() {
        let text = "1 3 0 2\n".repeat(100);
        let numbering = Numbering::of(&Reader::new(), Some(100_000), text.as_bytes());
        assert_eq!((numbering.usual, numbering.own.len()), (0, 3));
    }
}
