//! Verdicts in words.

use queens::{Attack, Faults, Language, Line, Square, Verdict};

use crate::run::Run;

/// The language and the numbering in which squares are named.
#[derive(Clone, Copy)]
pub struct Wording {
    language: Language,
    base: usize,
}

impl Wording {
    pub fn of(run: &Run) -> Self {
        Self { language: run.language, base: run.base() }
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
    pub fn named<T>(self, faults: &Faults<T>, words: impl Fn(&T) -> String) -> Vec<String> {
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
