//! Verdicts in words.

use super::{Judged, Mark, Totals};
use crate::notation::{Entry, ReadError};
use crate::{Attack, Faults, Language, Line, Square, Verdict};

/// The language and the numbering in which squares are named.
#[derive(Clone, Copy)]
pub struct Wording {
    pub language: Language,
    pub base: usize,
}

impl Wording {
    /// The first line of the verdict on a placement. With `all`, a repeat is a fault.
    pub fn heading(self, judged: &Judged, all: bool) -> String {
        let (language, line, n) = (self.language, judged.entry.line, judged.placement.size());
        let empty_rows = judged.verdict.empty_rows.count;
        let text = match (judged.is_valid, judged.verdict.attacks.count, judged.repeats) {
            (false, 0, _) => language.invalid(line),
            (false, 1, _) => language.invalid_because(line, language.attacking_pair()),
            (false, pairs, _) => language.invalid_because(line, language.attacking_pairs(pairs)),
            (true, _, Some(first)) if all => language.repeats(line, first),
            _ if empty_rows == 0 => language.valid(line, n),
            _ => language.valid_so_far(line, n as u64 - empty_rows, n),
        };
        self.labelled(text, &judged.entry.text)
    }

    /// The verdict on an answer that does not fit its board.
    pub fn misfit(self, entry: &Entry, error: &ReadError) -> String {
        let (line, cause) =
            (error.line.unwrap_or(entry.line), error.kind.in_language(self.language));
        self.labelled(self.language.invalid_because(line, cause), &entry.text)
    }

    pub fn labelled(self, text: String, label: &str) -> String {
        if label.is_empty() { text } else { self.language.labelled(text, label) }
    }

    /// The last line of the verdict on a file. One placement alone needs none.
    pub fn summary(self, totals: &Totals, all: bool) -> Option<String> {
        if all && totals.mark == Mark::Valid {
            return Some(self.language.complete(totals.valid));
        }
        let Totals { placements, valid, distinct, .. } = *totals;
        (placements > 1).then(|| self.language.summary(placements, valid, distinct))
    }

    /// One line for each fault that `verdict` names.
    pub fn faults(self, verdict: &Verdict, with_empty_rows: bool) -> Vec<String> {
        let language = self.language;
        let mut lines = self.named(&verdict.attacks, |attack| self.attack(attack));
        if with_empty_rows && !verdict.empty_rows.is_empty() {
            let rows = self.named(&verdict.empty_rows, |row| (row + self.base).to_string());
            lines.push(language.empty_rows(rows.join(", ")));
        }
        let forbidden = |&queen: &Square| language.on_forbidden_square(self.square(queen));
        lines.extend(self.named(&verdict.forbidden, forbidden));
        lines.extend(
            self.named(&verdict.missing, |&queen| language.given_is_missing(self.square(queen))),
        );
        lines
    }

    /// The same for an answer, after any difference between its size and the problem's.
    pub fn answer_faults(
        self,
        verdict: &Verdict,
        [n, expected]: [usize; 2],
        with_empty_rows: bool,
    ) -> Vec<String> {
        let wrong_size = verdict.wrong_size.then(|| self.language.wrong_size(n, expected));
        wrong_size.into_iter().chain(self.faults(verdict, with_empty_rows)).collect()
    }

    /// The words for each fault that is named, and for the number that are not.
    fn named<T>(self, faults: &Faults<T>, words: impl Fn(&T) -> String) -> Vec<String> {
        let unnamed = faults.count - faults.first.len() as u64;
        let more = (unnamed > 0).then(|| self.language.and_more(unnamed));
        faults.first.iter().map(words).chain(more).collect()
    }

    fn attack(self, attack: &Attack) -> String {
        let (first, second) = (self.square(attack.first), self.square(attack.second));
        match attack.line {
            Line::Row => self.language.share_row(first, second),
            Line::Column => self.language.share_column(first, second),
            Line::Rising => self.language.share_diagonal(first, second, '/'),
            Line::Falling => self.language.share_diagonal(first, second, '\\'),
        }
    }

    fn square(self, square: Square) -> String {
        format!("({},{})", square.row + self.base, square.column + self.base)
    }
}
