//! The size of a class: the one that most of its answers have.

use std::collections::BTreeMap;
use std::io::Read;
use std::ops::ControlFlow::{Break, Continue};

use crate::notation::{EntryKind, Reader};

/// Most answers show their size in so many bytes, which is far quicker than reading them whole.
const START_BYTES: u64 = 512;

/// The size of an answer's first board, or if it has none, the size that it states.
pub fn first_size(reader: &Reader, mut input: impl Read) -> Option<usize> {
    let (mut reader, mut start) = (reader.clone(), Vec::new());
    reader.settings.wants_whole = true;
    input.by_ref().take(START_BYTES).read_to_end(&mut start).ok()?;
    // The last board of the start may be cut short, so the first counts only if another follows.
    let (size, boards) = sizes(&mut reader, &mut start.as_slice());
    if boards > 1 { size } else { sizes(&mut reader, &mut start.chain(input)).0 }
}

/// The first size, and whether there are no boards, one, or more.
fn sizes(reader: &mut Reader, input: &mut dyn Read) -> (Option<usize>, usize) {
    let (mut first, mut stated, mut boards) = (None, None, 0);
    // Whatever keeps an answer from being read is reported when it is marked.
    _ = reader.entries(input, |entry| {
        match entry.kind {
            EntryKind::Placement(board) => {
                (first, boards) = (first.or(Some(board.size())), boards + 1)
            }
            EntryKind::Size(n) => stated = stated.or(Some(n)),
            _ => {}
        }
        if boards > 1 { Break(()) } else { Continue(()) }
    });
    (first.or(stated), boards)
}

/// The size that most answers have, given the [`first_size`] of each. The earliest answer settles a tie.
pub fn class_size(sizes: impl IntoIterator<Item = usize>) -> Option<usize> {
    let mut votes = BTreeMap::new();
    for (place, size) in sizes.into_iter().enumerate() {
        votes.entry(size).or_insert((0usize, std::cmp::Reverse(place))).0 += 1;
    }
    votes.into_iter().max_by_key(|&(_, votes)| votes).map(|(size, _)| size)
}
