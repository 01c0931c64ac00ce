//! `--explain`: what each line was taken for.

use queens::marking::Wording;
use queens::notation::{Entry, EntryKind};

#[derive(Default)]
pub struct Explanation {
    last_line: u64,
}

impl Explanation {
    /// The lines that say what an entry was taken for, and any blank ones above it.
    pub fn of(&mut self, entry: &Entry, wording: Wording) -> String {
        let language = wording.language;
        let say = |first: u64, last: u64, text: String| match first < last {
            true => language.at_lines(first, last, text) + "\n",
            false => language.at_line(first, text) + "\n",
        };
        let has_gap = entry.line > self.last_line + 1;
        let gap =
            has_gap.then(|| say(self.last_line + 1, entry.line - 1, language.taken_for_blank()));
        self.last_line = self.last_line.max(entry.last_line);
        let meaning = match &entry.kind {
            EntryKind::Placement(placement) => language.taken_for_board(placement.size()),
            EntryKind::Invalid(_) => language.taken_for_misfit(),
            EntryKind::Size(n) => language.taken_for_size(n),
            EntryKind::Total(total) | EntryKind::UniqueTotal(total) => {
                language.taken_for_total(total)
            }
            EntryKind::Number(number) => language.taken_for_number(number),
            EntryKind::Header => language.taken_for_header(),
            EntryKind::Title => language.taken_for_title(),
            EntryKind::Comment => language.taken_for_comment(),
            EntryKind::Separator => language.taken_for_separator(),
            _ => language.taken_for_unread(),
        };
        gap.unwrap_or_default()
            + &say(entry.line, entry.last_line, wording.labelled(meaning, &entry.text))
    }
}

/// The name of an entry's kind in JSON.
pub fn name(kind: &EntryKind) -> &'static str {
    match kind {
        EntryKind::Placement(_) | EntryKind::Invalid(_) => "board",
        EntryKind::Size(_) => "size",
        EntryKind::Total(_) | EntryKind::UniqueTotal(_) => "total",
        EntryKind::Number(_) => "number",
        EntryKind::Header => "header",
        EntryKind::Title => "title",
        EntryKind::Comment => "comment",
        EntryKind::Separator => "separator",
        _ => "unread",
    }
}
