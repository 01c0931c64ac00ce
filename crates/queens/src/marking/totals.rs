//! The numbers that a file states, held against its boards and the true totals.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use super::report::{Fault, FaultKind};
use super::truth::Truth;
use crate::Result;
use crate::notation::{Entry, EntryKind, ReadErrorKind};

/// Only so many numbers are held. A further total that is not the number of boards above it is unread.
const MAX_CLAIMS: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wording {
    Total,
    /// A total that may be that of the classes.
    Unique,
    /// A lone number, which above a board may also be its size or its number.
    Lone,
    /// A number in a title, which matters only below the last board.
    Other,
}

struct Claim {
    line: u64,
    value: u128,
    wording: Wording,
    /// The size that it is about, once that is known.
    size: Option<usize>,
    /// The boards above it since the last size or total, all those above it, and those below up to the next.
    listed: [u64; 3],
    /// For a title: its text, and whether the number ends it.
    text: String,
}

#[derive(Default)]
pub struct Totals {
    claims: Vec<Claim>,
    /// The numbers since the last board, whose meaning depends on whether another follows.
    open: Vec<Claim>,
    /// The size that was stated or seen last.
    size: Option<usize>,
    listed: u64,
    in_section: u64,
    /// The last lone number that was the number of a board.
    index: Option<u128>,
    /// The sizes that are stated below some board, each with its line.
    sections: BTreeMap<usize, u64>,
    /// Every size that is stated.
    stated: BTreeSet<usize>,
    /// The line of the first total that could not be held.
    overflow: Option<u64>,
}

impl Totals {
    /// Takes an entry that is no board.
    pub fn note(&mut self, entry: &Entry) {
        let (value, wording) = match entry.kind {
            EntryKind::Total(total) => (total, Wording::Total),
            EntryKind::UniqueTotal(total) => (total, Wording::Unique),
            EntryKind::Number(number) => (number, Wording::Lone),
            EntryKind::Size(n) => {
                self.sections.extend((self.listed > 0).then_some((n, entry.line)));
                self.stated.insert(n);
                (self.size, self.in_section) = (Some(n), 0);
                // A total may come first on its line: `92 solutions for n = 8`.
                let same_line =
                    self.open.iter_mut().rev().take_while(|claim| claim.line == entry.line);
                return same_line.take(1).for_each(|claim| claim.size = Some(n));
            }
            _ => {
                return entry
                    .numbers
                    .iter()
                    .for_each(|&value| self.open(entry, value, Wording::Other));
            }
        };
        self.open(entry, value, wording);
    }

    fn open(&mut self, entry: &Entry, value: u128, wording: Wording) {
        if self.open.len() == MAX_CLAIMS {
            self.open.retain(|claim| claim.wording != Wording::Other);
        }
        let (line, listed) = (entry.line, [self.in_section, self.listed, 0]);
        match self.open.len() < MAX_CLAIMS / 2
            || wording == Wording::Other && self.open.len() < MAX_CLAIMS
        {
            true => self.open.push(Claim {
                line,
                value,
                wording,
                size: self.size,
                listed,
                text: entry.text.clone(),
            }),
            false => self.overflow = self.overflow.or((wording != Wording::Other).then_some(line)),
        }
    }

    /// Takes a board, whose size is `None` if it fits no board.
    pub fn board(&mut self, n: Option<usize>) {
        let last_lone = self.open.iter().rposition(|claim| claim.wording == Wording::Lone);
        for (at, mut claim) in take(&mut self.open).into_iter().enumerate() {
            let (is_last, is_lone) = (Some(at) == last_lone, claim.wording == Wording::Lone);
            let is_index =
                claim.value <= 1 || self.index.is_some_and(|index| claim.value == index + 1);
            let is_size =
                n.is_some_and(|n| n as u128 == claim.value) && (is_last || self.listed == 0);
            if is_last
                && is_index
                && claim.size == self.size
                && (claim.value > 0 || self.listed == 0)
            {
                self.index = Some(claim.value);
            } else if claim.wording != Wording::Other && !(is_lone && is_size) {
                claim.size = claim.size.or(n);
                self.close(claim);
            }
        }
        (self.listed, self.in_section, self.size) =
            (self.listed + 1, self.in_section + 1, n.or(self.size));
        self.claims.last_mut().into_iter().for_each(|claim| claim.listed[2] += 1);
    }

    fn close(&mut self, claim: Claim) {
        // Of totals that only keep count of the boards so far, the last is enough.
        let is_running = |own: &Claim| own.listed[1] > 0 && own.value == own.listed[1].into();
        self.claims
            .pop_if(|last| is_running(last) && is_running(&claim) && last.size == claim.size);
        self.in_section = 0;
        match self.claims.len() < MAX_CLAIMS {
            true => self.claims.push(claim),
            false => self.overflow = self.overflow.or(Some(claim.line)),
        }
    }

    /// The last size that was stated or seen.
    pub fn size(&self) -> Option<usize> {
        self.size
    }

    /// The sizes that head a later part of the file, or that have a total.
    pub fn sections(&self) -> BTreeSet<usize> {
        let all =
            || self.claims.iter().chain(&self.open).filter(|claim| claim.wording != Wording::Other);
        // In `8 queens have 4 solutions` below four boards, the size is only a part of the wording.
        let is_wording =
            |line| all().any(|claim| claim.line == line && claim.value == self.listed.into());
        let stated = self.sections.iter().filter(|&(_, &line)| !is_wording(line)).map(|(&n, _)| n);
        stated
            .chain(all().filter(|claim| !is_wording(claim.line)).filter_map(|claim| claim.size))
            .collect()
    }

    /// The faults of the totals, and the sizes that have one. `listed` has the boards of each size, and
    /// `size` is the one that was asked for.
    pub fn judge(
        mut self,
        listed: &BTreeMap<usize, u64>,
        size: Option<usize>,
        truth: &mut Truth,
    ) -> Result<(Vec<Fault>, BTreeSet<usize>)> {
        let (task, mut faults) = (truth.task, Vec::new());
        let asked = |claim: &Claim| task.size().or(claim.size).or(size);
        let (mut others, open): (Vec<_>, Vec<_>) =
            take(&mut self.open).into_iter().partition(|claim| claim.wording == Wording::Other);
        // A program may echo the size before it gives the total.
        let is_echo = |claim: &Claim| {
            self.listed == 0
                && claim.wording == Wording::Lone
                && asked(claim).map(|n| n as u128) == Some(claim.value)
        };
        let echoes =
            usize::from(open.len() + others.len() > 1 && open.first().is_some_and(is_echo));
        self.claims.extend(open.into_iter().skip(echoes));
        // Where no board is listed and no total is wanted, a number that is the size only repeats it.
        let is_strict = self.listed > 0 || task.total;
        others.retain(|claim| {
            asked(claim).is_some_and(|n| n as u128 != claim.value || n == 1 || is_strict)
        });
        let (mut stated, mut sizes, mut confirmed) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        let mut wrong_others = Vec::new();
        for claim in self.claims.iter().chain(&others) {
            let Some(n) = asked(claim) else {
                faults.push(Fault::new(
                    Some(claim.line),
                    FaultKind::Unread(ReadErrorKind::TotalWithoutSize),
                ));
                continue;
            };
            let counts =
                claim.listed.into_iter().chain([self.listed]).chain(listed.get(&n).copied());
            let is_listed =
                counts.filter(|&count| count > 0).any(|count| claim.value == count.into());
            let wanted = if is_listed && !task.total { None } else { truth.count(n, false)? };
            let may_be_classes = !is_listed && claim.wording == Wording::Unique || task.unique;
            let is_classes = wanted != Some(claim.value)
                && may_be_classes
                && truth.count(n, true)? == Some(claim.value);
            let is_true = wanted == Some(claim.value) || is_classes && task.unique;
            // A title such as `Solution 2:` states no total.
            let is_title = claim.wording == Wording::Other && claim.text.ends_with(':');
            stated.extend((is_true && !is_title).then_some(n));
            let kind = match wanted {
                _ if is_true || is_listed || is_classes => {
                    confirmed.insert(n);
                    sizes.insert(n);
                    continue;
                }
                // Where there is nothing to count, a number is far more often a part of a prompt.
                Some(0)
                    if claim.wording == Wording::Other
                        && !claim.text.ends_with(char::is_numeric) =>
                {
                    continue;
                }
                Some(wanted) => FaultKind::Total { n, wanted, found: claim.value },
                None => FaultKind::Unread(ReadErrorKind::UnknownTotal { n }),
            };
            sizes.insert(n);
            match claim.wording {
                Wording::Other => wrong_others.push((claim, n, kind)),
                _ => faults.push(Fault::new(Some(claim.line), kind)),
            }
        }
        wrong_others.retain(|(_, n, _)| !confirmed.contains(n));
        // Where a total is expected and there is just one number, that is the total.
        let is_total =
            (task.total || self.listed == 0) && wrong_others.len() == 1 && faults.is_empty();
        for (claim, _, kind) in wrong_others {
            let unknown =
                FaultKind::Unread(ReadErrorKind::UnknownNumber { text: claim.text.clone() });
            faults.push(Fault::new(Some(claim.line), if is_total { kind } else { unknown }));
        }
        let in_table = self.stated.iter().filter(|_| size.is_none() && self.listed == 0);
        let all_sizes = listed
            .keys()
            .chain(&sizes)
            .chain(in_table)
            .copied()
            .chain(size)
            .collect::<BTreeSet<_>>();
        let lacking = all_sizes
            .into_iter()
            .filter(|n| task.total && faults.is_empty() && !stated.contains(n));
        for n in Vec::from_iter(lacking) {
            let last = self.claims.iter().rfind(|claim| asked(claim) == Some(n));
            match (truth.count(n, task.unique)?, last) {
                (Some(0), None) if task.may_be_empty => {}
                (Some(wanted), Some(last)) => faults.push(Fault::new(
                    Some(last.line),
                    FaultKind::Total { n, wanted, found: last.value },
                )),
                (None, Some(last)) => faults.push(Fault::new(
                    Some(last.line),
                    FaultKind::Unread(ReadErrorKind::UnknownTotal { n }),
                )),
                (wanted, None) => faults.push(Fault::new(None, FaultKind::NoTotal { n, wanted })),
            }
        }
        let overflow = FaultKind::Unread(ReadErrorKind::TooManyTotals { limit: MAX_CLAIMS / 2 });
        faults.extend(self.overflow.map(|line| Fault::new(Some(line), overflow)));
        Ok((faults, sizes))
    }
}
