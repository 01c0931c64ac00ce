//! Finds to the entries of a file of answers. Every line that holds anything ends up in one.

use std::mem::replace;

use super::leftovers::{self, Claim, NO_COUNT};
use super::model::*;
use super::placements::Context;
use super::survey::{self, Extra, Survey};
use super::text::short_list;
use super::token::is_blank;
use super::words::Meaning;
use crate::board::MAX_SIZE;

/// The survey covers so many lines, or up to ten times as many until it has a board.
const SURVEYED: u64 = 1000;

type Emit<'a> = &'a mut dyn FnMut(Entry) -> Reading;

pub struct Answers<'a> {
    settings: &'a Settings,
    remarks: &'a mut Vec<Remark>,
    emit: Emit<'a>,
    /// What waits for the survey, and about how many lines it has.
    head: Option<(Vec<Found>, u64)>,
    survey: Survey,
    /// The size and the base that were stated last.
    size: Option<usize>,
    base: Option<usize>,
    boards: u64,
    /// The number of boards when that size was stated.
    boards_above: u64,
}

impl<'a> Answers<'a> {
    pub fn new(settings: &'a Settings, remarks: &'a mut Vec<Remark>, emit: Emit<'a>) -> Self {
        let (survey, size, base, boards, boards_above) = Default::default();
        let head = Some(Default::default());
        Self { settings, remarks, emit, head, survey, size, base, boards, boards_above }
    }

    pub fn take(&mut self, found: Found) -> Reading {
        let (head, lines) = match &mut self.head {
            Some(head) => head,
            None if found.shape.is_board() => return self.judge(found),
            None => return self.survey.split_runs(found).try_for_each(|part| self.judge(part)),
        };
        let entries = if let Shape::List(list) = &found.shape { list.len() as u64 } else { 0 };
        *lines += found.last_line - found.line + 1 + entries / 100;
        let is_enough = *lines > if found.shape.is_board() { SURVEYED } else { 10 * SURVEYED };
        head.push(found);
        if is_enough { self.flush() } else { Ok(()) }
    }

    /// Ends the survey, and gives the entries that waited for it.
    pub fn flush(&mut self) -> Reading {
        let Some((mut head, _)) = self.head.take() else { return Ok(()) };
        self.survey = Survey::of(&mut head, self.settings);
        head.into_iter().try_for_each(|found| self.judge(found))
    }

    /// The size that the next board must have.
    fn size(&self) -> Option<usize> {
        let common = self.survey.common_size.filter(|_| self.survey.has_one_size);
        self.settings.size.or(self.size).or(self.settings.usual_size).or(common)
    }

    /// Whether two numbers on a line are a size and its total.
    fn is_table(&self) -> bool {
        self.settings.wants_totals && self.settings.size.is_none() && self.boards == 0
    }

    fn judge(&mut self, mut found: Found) -> Reading {
        let is_board = |pairs: &[[u32; 2]]| is_permutation(pairs.iter().map(|pair| pair[1]));
        match replace(&mut found.shape, Shape::Text) {
            Shape::Text => self.text(&found)?,
            Shape::Beside => self.beside(&found)?,
            Shape::Unread(kind) => self.unread(&found, kind)?,
            Shape::Entry(kind) => self.give(&found, kind, false, &[])?,
            Shape::Base(base) => self.base = base,
            Shape::Squares(Squares { pairs, .. }) if self.is_table() && !is_board(&pairs) => {
                for (line, [n, total]) in (found.line..=found.last_line).zip(pairs) {
                    (found.line, found.last_line) = (line, line);
                    self.claims(&found, &[(Claim::Size, n.into()), (Claim::Total, total.into())])?;
                }
            }
            shape => self.board(&found, shape)?,
        }
        Ok(())
    }

    fn board(&mut self, found: &Found, mut shape: Shape) -> Reading {
        let (settings, size, survey) = (self.settings, self.size(), &mut self.survey);
        let (is_indexed, mut base) = (survey.extra == Some(Extra::Index), None);
        if let Shape::List(list) = &mut shape {
            let is_header = || is_indexed && self.boards == 0 || Meaning::Row.is_in(&found.text);
            if counts_up(list.iter().copied()) && is_header() {
                return self.give(found, EntryKind::Header, false, &[]);
            } else if let Some(columns) = survey.columns(list) {
                let (long, short) = (replace(list, columns).len(), list.len());
                if !is_indexed && (size.is_none() || survey.has_one_size) {
                    return self.unread(found, Kind::TwoReadings { long, short });
                }
            }
            base = survey.base(&found.text, list);
        } else if matches!(&shape, Shape::Squares(own) if own.pairs.len() > 3) {
            base = survey.base(&found.text, &[]);
        }
        let base = settings.base.or(self.base).or(base);
        let is_grid = matches!(shape, Shape::Grid(_));
        let mut context = Context { settings, size, base, remark: None };
        // Without a size, only other boards can show that one with a column too large is wrong.
        let is_known = size.is_some() || settings.wants_whole && survey.common_size.is_some();
        let placement = context.placement(shape);
        remark(self.remarks, found.line, context.remark);
        self.boards += 1;
        let kind = match placement.map_err(|kind| ReadError::at(found.line, kind)) {
            Ok(placement) => EntryKind::Placement(placement),
            Err(error) if error.kind.is_wrong_answer(is_known) => EntryKind::Invalid(error),
            Err(error) => return self.unread(found, error.kind),
        };
        self.give(found, kind, is_grid, &[])
    }

    /// What stands beside a board may state a size or a total. Its other numbers are a part of the label.
    fn beside(&mut self, found: &Found) -> Reading {
        if leftovers::could_be_another_answer(&found.text, self.survey.common_size) {
            return self.unread(found, not_understood(&found.text));
        }
        let mut claims = leftovers::claims(&found.text);
        claims.retain(|&(claim, _)| claim.is_stated() && claim != Claim::Queens);
        self.claims(found, &claims)
    }

    fn text(&mut self, found: &Found) -> Reading {
        let (text, mut claims) = (found.text.trim(), leftovers::claims(&found.text));
        let asked = self.settings.size.filter(|_| self.boards == 0 && text.contains('='));
        match claims[..] {
            [(Claim::Other, n), (Claim::Other, total)] if self.is_table() => {
                claims = vec![(Claim::Size, n), (Claim::Total, total)]
            }
            // A count may run into the prompt `n =`.
            [(Claim::Size, n)] if asked.is_some_and(|own| own as u128 != n) => {
                claims[0].0 = Claim::Lone
            }
            _ => {}
        }
        // Above the first board, what stands before a colon is a prompt, such as `n (4-20):`.
        let answer = text.rsplit([':', '?']).next().filter(|_| self.boards == 0).unwrap_or(text);
        claims.retain(|(claim, n)| *claim != Claim::Other || answer.contains(&n.to_string()));
        let objection = self.survey.objection(text, self.boards > 0);
        let is_stated = claims.iter().any(|(claim, _)| claim.is_stated());

        if let Some((label, shape)) = self.small_board(text).filter(|_| !is_stated) {
            self.board(&Found { text: label.into(), shape: Shape::Text, ..*found }, shape)?;
            // The 1 of a program that only counts is its total too.
            let is_total = matches!(claims[..], [.., (_, 1)])
                && self.size() == Some(1)
                && self.settings.wants_totals;
            self.claims(found, if is_total { &[(Claim::Total, 1)] } else { &[] })
        } else if leftovers::could_be_answer(text, self.survey.common_size) {
            self.unread(found, not_understood(text))
        } else if let Some(kind) = objection.filter(|_| !is_stated) {
            self.unread(found, kind)
        } else if claims.is_empty() && !is_blank(text) {
            let is_comment = text.starts_with(['#', '%', '$', '/']);
            let kind = if is_comment { EntryKind::Comment } else { EntryKind::Title };
            let has_words = text.contains(char::is_alphanumeric);
            self.give(found, if has_words { kind } else { EntryKind::Separator }, false, &[])
        } else {
            self.claims(found, &claims)
        }
    }

    /// A board of fewer than four entries, where the size or the lack of other boards shows it to be one.
    fn small_board<'t>(&self, text: &'t str) -> Option<(&'t str, Shape)> {
        if self.size() == Some(1) {
            // After its list, a 1 is the total.
            let board = survey::one_square(text.rsplit(':').next()?)?;
            let is_due = self.boards == self.boards_above || matches!(board, Shape::Grid(_));
            return is_due.then_some(("", board));
        }
        let (label, list) = short_list(text)?;
        let may_stop_short = !self.settings.wants_whole && self.survey.common_size.is_none();
        let is_start = may_stop_short && label.is_empty() && !text.contains('(');
        let is_board = match list.len() {
            1 => is_start && Some(list[0] as usize) <= self.size(),
            2 => is_start || self.size() == Some(2) && fits(&list) && list != [2, 0],
            _ => true,
        };
        is_board.then_some((label, Shape::List(list)))
    }

    /// Gives an entry for each claim, and one for all the numbers that claim nothing.
    fn claims(&mut self, found: &Found, claims: &[(Claim, u128)]) -> Reading {
        let mut others = Vec::new();
        for &(claim, value) in claims {
            others.extend((claim == Claim::Other).then_some(value));
            let kind = match claim {
                Claim::Other => continue,
                _ if value == NO_COUNT => return self.unread(found, not_understood(&found.text)),
                Claim::Total => EntryKind::Total(value),
                Claim::UniqueTotal => EntryKind::UniqueTotal(value),
                Claim::Lone => EntryKind::Number(value),
                _ if value > MAX_SIZE as u128 => return self.unread(found, Kind::TooLarge),
                Claim::Size | Claim::Queens => EntryKind::Size(value as usize),
            };
            self.give(found, kind, false, &[])?;
        }
        if others.is_empty() { Ok(()) } else { self.give(found, EntryKind::Title, false, &others) }
    }

    fn unread(&mut self, found: &Found, kind: Kind) -> Reading {
        match ReadError::at(found.line, kind) {
            past_limit @ ReadError { kind: Kind::Refused { .. }, .. } => Err(past_limit),
            error => self.give(found, EntryKind::Unread(error), false, &[]),
        }
    }

    fn give(&mut self, found: &Found, kind: EntryKind, is_grid: bool, numbers: &[u128]) -> Reading {
        if let EntryKind::Size(n) = kind {
            (self.size, self.boards_above) = (Some(n), self.boards);
        }
        let (line, last_line, text) = (found.line, found.last_line, excerpt(&found.text));
        (self.emit)(Entry { line, last_line, text, kind, is_grid, numbers: numbers.into() })
    }
}
