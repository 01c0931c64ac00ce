//! Verdicts in words.

use super::report::{Fault, FaultKind, Finding, Judged, Mark, Missing, Pattern, Report};
use super::task::Task;
use crate::notation::{Entry, ReadError};
use crate::{Attack, Faults, Language, Line, Placement, Square, Verdict};

/// The language and the numbering in which verdicts are worded. By default they are English, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    /// The language.
    pub language: Language,
    /// The number of the first row and column.
    pub base: usize,
}

impl Default for Wording {
    fn default() -> Self {
        Self { language: Language::English, base: 1 }
    }
}

impl Wording {
    /// The verdict on a whole answer, in one line: its mark, and what decides that.
    pub fn verdict(self, report: &Report) -> String {
        let mark = self.mark(report.mark);
        self.reason(report).map_or(mark.clone(), |reason| self.language.in_file(mark, reason))
    }

    /// What keeps an answer from passing, if anything does.
    pub fn reason(self, report: &Report) -> Option<String> {
        let wrong =
            Some(report.boards - report.valid).filter(|&wrong| wrong > 0 && report.boards > 1);
        let wrong = wrong.map(|wrong| self.language.boards_are_wrong(wrong, report.boards));
        wrong.or_else(|| report.first_fault.as_ref().map(|fault| self.fault(fault)))
    }

    /// What a valid answer has shown.
    pub fn success(self, report: &Report, task: &Task) -> String {
        let (language, boards) = (self.language, report.boards);
        let list = match boards {
            _ if task.first.is_some() && boards > 0 => language.first_in_order(boards),
            _ if task.unique => language.complete_classes(boards),
            _ if task.all => language.complete(boards),
            0 if report.sizes.is_empty() => return language.rightly_none(),
            0 => return language.total_is_right(),
            _ if task.partial => language.boards_are_right_so_far(boards),
            _ => language.boards_are_right(boards),
        };
        if task.total { language.with_advice(list, language.total_is_right()) } else { list }
    }

    /// `valid`, `invalid` or `unread`.
    pub fn mark(self, mark: Mark) -> String {
        match mark {
            Mark::Valid => self.language.file_passes(),
            Mark::Unread => self.language.file_is_unread(),
            Mark::Invalid => self.language.file_fails(),
        }
    }

    /// A fault with its line and its label: what was wanted, and what was found.
    pub fn fault(self, fault: &Fault) -> String {
        let text = self.cause(&fault.kind);
        self.labelled(
            fault.line.map_or(text.clone(), |line| self.language.at_line(line, text)),
            &fault.label,
        )
    }

    /// A fault without its line and its label.
    pub fn cause(self, kind: &FaultKind) -> String {
        let language = self.language;
        match kind {
            FaultKind::Board { verdict, .. } => {
                self.faults(verdict, true).into_iter().next().unwrap_or_default()
            }
            FaultKind::Misfit(kind) | FaultKind::Unread(kind) => kind.in_language(language),
            FaultKind::Repeat { first } => language.repeats(first),
            FaultKind::SameClass { first } => language.same_class(first),
            FaultKind::Missing { n, count: None, .. } => language.nearly_all_missing(n),
            FaultKind::Missing { n, count: Some(count), classes: true } => {
                language.missing_classes(count, n)
            }
            FaultKind::Missing { n, count: Some(count), .. } => language.missing(count, n),
            FaultKind::Order { number, wanted, found } => {
                language.out_of_order(number, self.columns(wanted), self.columns(found))
            }
            FaultKind::Number { n, wanted, found } => language.wrong_number(n, wanted, found),
            FaultKind::Total { n, wanted, found } => language.wrong_total(found, n, wanted),
            FaultKind::NoTotal { n, wanted: Some(wanted) } => {
                language.with_advice(language.no_total(n), language.it_is(wanted))
            }
            FaultKind::NoTotal { n, wanted: None } => language.no_total(n),
            FaultKind::NoBoard { n } => language.no_board_though_solvable(n),
            FaultKind::ClassSize { wanted, found } => language.not_the_class_size(found, wanted),
        }
    }

    /// The line that heads the solutions or the classes that are missing.
    pub fn missing(self, &Missing { n, count, .. }: &Missing, classes: bool) -> String {
        self.cause(&FaultKind::Missing { n, count, classes })
    }

    /// What was seen, and then its likely cause.
    pub fn finding(self, finding: &Finding) -> [String; 2] {
        let (say, boards, base) = (self.language, finding.boards, self.base);
        match finding.pattern {
            Pattern::OneDirection(line) => [
                say.seen_one_direction(boards, if line == Line::Rising { '/' } else { '\\' }),
                say.cause_one_direction(),
            ],
            Pattern::DistantRows(distance) => {
                [say.seen_distant_rows(boards, distance), say.cause_distant_rows()]
            }
            Pattern::OneRow(row) => [say.seen_one_row(boards, row + base), say.cause_one_line()],
            Pattern::OneColumn(column) => {
                [say.seen_one_column(boards, column + base), say.cause_one_line()]
            }
            Pattern::SharedColumns => [say.seen_shared_columns(boards), say.cause_shared_columns()],
            Pattern::SharedRows => [say.seen_shared_rows(boards), say.cause_shared_rows()],
            Pattern::NoDiagonals => [say.seen_no_diagonals(), say.cause_no_diagonals()],
            Pattern::EmptyRow(row) => {
                [say.seen_empty_row(boards, row + base), say.cause_empty_row()]
            }
            Pattern::ExtraQueens => [say.seen_extra_queens(boards), say.cause_extra_queens()],
            Pattern::MissingSquare { first, last } if first == last => {
                [say.seen_missing_square(boards, self.square(first)), say.cause_missing_square()]
            }
            Pattern::MissingSquare { first, last } => [
                say.seen_missing_squares(boards, self.square(first), self.square(last)),
                say.cause_missing_square(),
            ],
            Pattern::Repeats => [say.seen_repeats(boards), say.cause_repeats()],
            Pattern::StopsEarly(given) => {
                [say.seen_stops_early(given, boards), say.cause_stops_early()]
            }
            Pattern::WrongTotal { wanted, found, classes } => {
                let cause = match found {
                    _ if classes => say.cause_total_of_classes(),
                    _ if found / 2 == wanted && found % 2 == 0 => say.cause_total_twice(),
                    _ if found.abs_diff(wanted) == 1 => say.cause_total_one_off(),
                    _ => say.cause_total_half(),
                };
                [say.seen_wrong_total(found, wanted), cause]
            }
            Pattern::WrongSize { wanted, found } => {
                [say.seen_wrong_size(found, wanted), say.cause_wrong_size()]
            }
        }
    }

    /// The first line of the verdict on one board.
    pub fn heading(self, judged: &Judged) -> String {
        let (language, line, n) = (self.language, judged.entry.line, judged.placement.size());
        let empty_rows = judged.verdict.empty_rows.count;
        let text = match (judged.is_valid, judged.verdict.attacks.count, &judged.objection) {
            (false, 0, _) => language.invalid(line),
            (false, 1, _) => language.invalid_because(line, language.attacking_pair()),
            (false, pairs, _) => language.invalid_because(line, language.attacking_pairs(pairs)),
            (true, _, Some(objection)) => language.at_line(line, self.cause(objection)),
            _ if empty_rows == 0 => language.valid(line, n),
            _ => language.valid_so_far(line, n as u64 - empty_rows, n),
        };
        self.labelled(text, &judged.entry.text)
    }

    /// The verdict on an answer that does not fit its board.
    pub fn misfit(self, entry: &Entry, error: &ReadError) -> String {
        let cause = error.kind.in_language(self.language);
        self.labelled(self.language.invalid_because(entry.line, cause), &entry.text)
    }

    /// A text with a label after it, unless that is empty.
    pub fn labelled(self, text: String, label: &str) -> String {
        if label.is_empty() { text } else { self.language.labelled(text, label) }
    }

    /// One line for each fault that `verdict` names.
    pub fn faults(self, verdict: &Verdict, with_empty_rows: bool) -> Vec<String> {
        let language = self.language;
        let mut lines = self.named(&verdict.attacks, |attack| self.attack(attack));
        let forbidden = |&queen: &Square| language.on_forbidden_square(self.square(queen));
        lines.extend(self.named(&verdict.forbidden, forbidden));
        lines.extend(
            self.named(&verdict.missing, |&queen| language.given_is_missing(self.square(queen))),
        );
        if with_empty_rows && !verdict.empty_rows.is_empty() {
            let rows = self.named(&verdict.empty_rows, |row| (row + self.base).to_string());
            lines.push(language.empty_rows(rows.join(", ")));
        }
        lines
    }

    /// A board as a list of columns, or as squares if a row has several queens. A long one is cut short.
    pub fn columns(self, board: &Placement) -> String {
        const SHOWN: usize = 64;
        let column =
            |column: Option<usize>| column.map_or(".".into(), |at| (at + self.base).to_string());
        let mut entries: Vec<String> =
            match board.queens().count() > board.columns().flatten().count() {
                true => board.queens().take(SHOWN).map(|queen| self.square(queen)).collect(),
                false => board.columns().take(SHOWN).map(column).collect(),
            };
        entries.extend((entries.len() == SHOWN).then(|| "…".into()));
        entries.join(" ")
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
