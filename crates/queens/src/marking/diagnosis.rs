//! Patterns in the faults of a whole answer.
//!
//! A pattern is claimed only if it holds for every wrong board, and if so many boards show it that chance
//! is an unlikely cause. A wrong diagnosis costs a student more than none.

use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;

use super::boards::Boards;
use super::report::{FaultKind, Finding, Judged, Pattern, Report};
use super::truth::Truth;
use crate::notation::ReadErrorKind;
use crate::{Line, Placement, Result, Square, Symmetry};

const MAX_FINDINGS: usize = 3;
/// The rows and columns of a larger board do not fit a mask.
const MAX_SIZE: usize = 64;
/// With more solutions than this, looking through them all for a pattern would be slow.
const MAX_LISTED: u128 = 400_000;
/// So many wrong boards are enough. Half as many are where a pattern is rarer by chance.
const ENOUGH: u64 = 8;

/// What all the wrong boards so far have in common.
struct Common {
    n: usize,
    /// For each kind of [`Line`], whether an attack lies on one.
    lines: [bool; 4],
    /// The least distance between attackers, in rows.
    distance: usize,
    /// Masks of the rows and of the columns that every attack involves, and of the rows that are always empty.
    rows: u64,
    columns: u64,
    empty_rows: u64,
    /// Whether each has as many queens as rows, each has more, and each has fewer and no attack.
    are_full: bool,
    have_extra: bool,
    are_unfinished: bool,
}

#[derive(Default)]
pub struct Evidence {
    wrong: u64,
    common: Option<Common>,
    /// Whether a wrong board is of another size than the first, too large, or wrong only for its problem.
    is_mixed: bool,
    /// The wrong board with the fewest attacks, their number, and its line.
    example: Option<(Placement, u64, u64)>,
    repeats: u64,
    repeated: Option<(Placement, u64)>,
    /// The line of the first answer that does not fit its board, and whether one is not just of another size.
    misfit: Option<(u64, bool)>,
}

impl Evidence {
    /// `is_same_again` says that the board before it is the same.
    pub fn board(&mut self, judged: &Judged, is_same_again: bool) {
        let (board, line, pairs) =
            (judged.placement, judged.entry.line, judged.verdict.attacks.count);
        let n = board.size();
        if is_same_again || judged.repeats.is_some() {
            self.repeats += 1;
            self.repeated =
                self.repeated.take().or_else(|| (n <= MAX_SIZE).then(|| (board.clone(), line)));
        } else if !judged.is_valid {
            self.wrong += 1;
            let is_for_problem =
                !judged.verdict.forbidden.is_empty() || !judged.verdict.missing.is_empty();
            self.is_mixed |= n > MAX_SIZE
                || is_for_problem
                || self.common.as_ref().is_some_and(|common| common.n != n);
            if !self.is_mixed {
                self.common.get_or_insert_with(|| Common::new(n)).add(board, pairs);
                if self.example.as_ref().is_none_or(|&(_, fewest, _)| pairs < fewest) {
                    self.example = Some((board.clone(), pairs, line));
                }
            }
        }
    }

    pub fn misfit(&mut self, line: u64, kind: &ReadErrorKind) {
        self.misfit.get_or_insert((line, false)).1 |=
            !matches!(kind, ReadErrorKind::OtherSize { .. });
    }

    /// The finding for an answer that has no board of the size that was wanted.
    pub fn wrong_size(&self, wanted: usize, found: usize, report: &Report) -> Option<Finding> {
        let is_clear =
            report.sizes.len() == 1 && self.misfit.is_none_or(|(_, has_other)| !has_other);
        // As many boards as were wanted show a fault in how they are printed, such as an unused `x[0]`.
        let is_count = |n| crate::published_count(n) == Some(report.boards.into());
        let is_clear = is_clear && (is_count(found) || !is_count(wanted));
        let (pattern, line) =
            (Pattern::WrongSize { wanted, found }, self.misfit.map(|(line, _)| line));
        is_clear.then_some(Finding { pattern, boards: report.boards, example: None, line })
    }

    pub fn findings(
        &self,
        report: &Report,
        boards: &BTreeMap<usize, Boards>,
        truth: &mut Truth,
    ) -> Result<Vec<Finding>> {
        let Some(&n) =
            report.sizes.first().filter(|_| report.sizes.len() == 1 && self.misfit.is_none())
        else {
            return Ok(Vec::new());
        };
        // Only a count that is at hand is worth asking for.
        let is_counted = truth.task.all || !truth.problem(n)?.is_constrained();
        let count = if is_counted { truth.count(n, false)? } else { None };
        let has_all = count == Some(report.distinct.into());
        let mut findings = Vec::from_iter(self.repeats(report, count));
        if let (Some(common), Some((example, _, line)), false) =
            (&self.common, &self.example, self.is_mixed)
        {
            let finding = |pattern| Finding {
                pattern,
                boards: self.wrong,
                example: Some(example.clone()),
                line: Some(*line),
            };
            // A test that is too lax lets wrong boards pass and loses no solution, which chance seldom does.
            let strength = if has_all && self.wrong > 1 { ENOUGH } else { self.wrong };
            findings.extend(
                common.patterns(strength, self.wrong + report.distinct).into_iter().map(finding),
            );
        }
        if self.wrong + self.repeats == 0 {
            let is_listed = truth.task.all
                && !truth.task.unique
                && count.is_some_and(|count| count <= MAX_LISTED);
            if let Some(boards) =
                boards.get(&n).filter(|_| is_listed && !has_all && report.distinct > 0)
            {
                findings.extend(gap(n, boards, truth)?);
            }
            if findings.is_empty() && (has_all || report.boards == 0 || !truth.task.all) {
                findings.extend(wrong_total(report, truth)?);
            }
        }
        findings.truncate(MAX_FINDINGS);
        Ok(findings)
    }

    fn repeats(&self, report: &Report, count: Option<u128>) -> Option<Finding> {
        let is_enough = self.repeats > 1 || count == Some(report.boards.into());
        let (example, line) =
            self.repeated.clone().filter(|_| is_enough && 2 * self.repeats >= report.boards)?;
        Some(Finding {
            pattern: Pattern::Repeats,
            boards: self.repeats,
            example: Some(example),
            line: Some(line),
        })
    }
}

impl Common {
    fn new(n: usize) -> Self {
        let ([rows, columns, empty_rows], [are_full, have_extra, are_unfinished]) =
            ([u64::MAX; 3], [true; 3]);
        Self {
            n,
            lines: [false; 4],
            distance: n,
            rows,
            columns,
            empty_rows,
            are_full,
            have_extra,
            are_unfinished,
        }
    }

    fn add(&mut self, board: &Placement, pairs: u64) {
        let queens = Vec::from_iter(board.queens().take(self.n + 1));
        self.are_full &= queens.len() == self.n;
        self.have_extra &= queens.len() > self.n;
        self.are_unfinished &= queens.len() + 1 == self.n && pairs == 0;
        self.empty_rows &= queens.iter().fold(u64::MAX, |rows, queen| rows & !(1 << queen.row));
        for (at, upper) in queens.iter().enumerate() {
            for lower in queens[at + 1..].iter().filter(|&&lower| upper.attacks(lower)) {
                let line = match (lower.row == upper.row, lower.column.cmp(&upper.column)) {
                    (true, _) => Line::Row,
                    (_, std::cmp::Ordering::Equal) => Line::Column,
                    (_, std::cmp::Ordering::Less) => Line::Rising,
                    (_, std::cmp::Ordering::Greater) => Line::Falling,
                };
                self.lines[line as usize] = true;
                self.distance = self.distance.min(lower.row - upper.row);
                self.rows &= 1 << upper.row | 1 << lower.row;
                self.columns &= 1 << upper.column | 1 << lower.column;
            }
        }
    }

    /// The patterns that hold and that `strength` boards are enough for, among so many different boards.
    fn patterns(&self, strength: u64, distinct: u64) -> Vec<Pattern> {
        let all = [Line::Row, Line::Column, Line::Rising, Line::Falling];
        let lines = Vec::from_iter(all.into_iter().filter(|&line| self.lines[line as usize]));
        let is_every_order = (1..=self.n as u64).try_fold(1, u64::checked_mul) == Some(distinct);
        // Of two rows, a loop is more likely to miss the one at the edge.
        let outermost = |mask: u64| {
            (0..self.n).filter(|at| mask >> at & 1 == 1).min_by_key(|&at| at.min(self.n - 1 - at))
        };
        let by_lines = match lines[..] {
            _ if self.have_extra => Some(Pattern::ExtraQueens),
            _ if self.are_unfinished => outermost(self.empty_rows).map(Pattern::EmptyRow),
            _ if !self.are_full => None,
            [line @ (Line::Rising | Line::Falling)] => Some(Pattern::OneDirection(line)),
            [Line::Column] => Some(Pattern::SharedColumns),
            [Line::Row] => Some(Pattern::SharedRows),
            [Line::Rising, Line::Falling] if is_every_order => Some(Pattern::NoDiagonals),
            _ => None,
        };
        let one_line = outermost(self.rows)
            .map(Pattern::OneRow)
            .or(outermost(self.columns).map(Pattern::OneColumn));
        let distant = (self.distance > 1 && strength >= ENOUGH)
            .then_some(Pattern::DistantRows(self.distance));
        let of_attacks = [one_line, distant];
        let of_attacks =
            of_attacks.into_iter().flatten().filter(|_| self.are_full && !lines.is_empty());
        by_lines.into_iter().chain(of_attacks).filter(|_| strength >= ENOUGH / 2).collect()
    }
}

/// Why right boards are too few: the missing ones all use the same squares, or the list stops short.
fn gap(n: usize, boards: &Boards, truth: &mut Truth) -> Result<Option<Finding>> {
    // For each square, whether a given solution uses it, and whether a missing one does.
    let (mut uses, mut missing, mut example) = (vec![[false; 2]; n * n], 0u64, None);
    // A program may fill the board by rows or by columns, and from either side.
    let orders = [Symmetry::Identity, Symmetry::Transpose, Symmetry::MirrorColumns];
    let (mut is_start, mut seen) = ([true; 3], 0);
    truth.list(n, false, |solution| {
        let is_missing = !boards.roll.contains(solution);
        solution
            .queens()
            .for_each(|queen| uses[queen.row * n + queen.column][usize::from(is_missing)] = true);
        missing += u64::from(is_missing);
        example = example.take().or_else(|| is_missing.then(|| solution.clone()));
        for (is_start, order) in is_start.iter_mut().zip(orders).filter(|_| seen < boards.distinct)
        {
            *is_start =
                *is_start && order.apply(solution).is_ok_and(|image| boards.roll.contains(&image));
        }
        seen += 1;
        Continue(())
    })?;
    let rows = (0..n).map(|row| Vec::from_iter((0..n).map(|column| Square::new(row, column))));
    let columns = (0..n).map(|column| Vec::from_iter((0..n).map(|row| Square::new(row, column))));
    let stretches = rows.chain(columns).filter_map(|line| {
        let uses = |square: &Square| uses[square.row * n + square.column];
        let (first, last) =
            (line.iter().position(|at| uses(at)[1])?, line.iter().rposition(|at| uses(at)[1])?);
        let is_given = |squares: &[Square]| squares.iter().any(|square| uses(square)[0]);
        let is_at_end = !is_given(&line[..first]) || !is_given(&line[last + 1..]);
        let is_corner =
            [first, line[0].row + line[0].column].iter().all(|&at| at == 0 || at == n - 1);
        let is_likely = match last - first {
            0 => missing >= if is_corner { 2 } else { ENOUGH / 2 },
            // A first row that is only half tried looks like a list that stops short, but is no accident.
            _ => {
                is_at_end
                    && missing >= ENOUGH / 2
                    && (missing == boards.distinct
                        || !is_start.contains(&true) && boards.distinct >= ENOUGH / 2)
            }
        };
        (!is_given(&line[first..=last]) && is_likely).then_some((
            last - first,
            line[first],
            line[last],
        ))
    });
    let squares = stretches
        .min_by_key(|stretch| stretch.0)
        .map(|(_, first, last)| Pattern::MissingSquare { first, last });
    // Among few solutions, most are the first in one order or another.
    let stops_early = is_start[0] || is_start.contains(&true) && missing > 4 * ENOUGH;
    let pattern = squares.or(stops_early.then_some(Pattern::StopsEarly(boards.distinct)));
    Ok(pattern.map(|pattern| Finding { pattern, boards: missing, example, line: None }))
}

fn wrong_total(report: &Report, truth: &mut Truth) -> Result<Option<Finding>> {
    let [fault] = &report.faults[..] else { return Ok(None) };
    let FaultKind::Total { n, wanted, found } = fault.kind else { return Ok(None) };
    let is_near = found == wanted.saturating_mul(2)
        || found.saturating_mul(2) == wanted
        || found.abs_diff(wanted) == 1;
    let classes =
        !is_near && !truth.problem(n)?.is_constrained() && truth.count(n, true)? == Some(found);
    // The number of boards listed is no miscount.
    let is_likely = (is_near || classes) && found > 0 && found != report.boards.into();
    let pattern = Pattern::WrongTotal { wanted, found, classes };
    Ok(is_likely.then_some(Finding {
        pattern,
        boards: report.boards,
        example: None,
        line: fault.line,
    }))
}

/// The findings for one program, from its reports on several sizes, the smallest first.
///
/// Small boards show patterns by chance, so these are the findings of the smallest size that the largest
/// with any bears out. They come with the index of that size.
pub fn agreed_findings(reports: &[&Report]) -> Option<(usize, Vec<Finding>)> {
    let largest = &reports.iter().rfind(|report| !report.diagnosis.is_empty())?.diagnosis;
    let is_borne_out =
        |own: &&Finding| largest.iter().any(|other| other.pattern.name() == own.pattern.name());
    let agreed = reports
        .iter()
        .map(|report| Vec::from_iter(report.diagnosis.iter().filter(is_borne_out).cloned()));
    agreed.enumerate().find(|(_, findings)| !findings.is_empty())
}
