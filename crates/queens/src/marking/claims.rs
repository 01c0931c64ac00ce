//! The sizes and totals that a file states, held against its boards.

use std::collections::BTreeMap;

use super::Fault;
use crate::{Language, Result};

/// Totals that are in doubt beyond this many are taken as they would be at the end of the file.
const MAX_DOUBTS: usize = 1000;

#[derive(Default)]
pub struct Claims {
    listed: u64,
    /// The boards since the last size or total.
    in_section: u64,
    by_size: BTreeMap<usize, u64>,
    /// The size that was stated or seen last.
    size: Option<usize>,
    /// The first line of each stated size, and whether a total or a wrong answer stands for its boards.
    sizes: BTreeMap<usize, (u64, bool)>,
    /// The size that has been stated since the last board.
    open_size: Option<usize>,
    doubts: Vec<Doubt>,
}

/// A total that is not the number of boards above it.
struct Doubt {
    line: u64,
    total: u128,
    is_unique: bool,
    listed_above: u64,
    /// The sizes before and after it.
    sizes: [Option<usize>; 2],
    is_open: bool,
    /// Whether it stands under a size that has no boards yet.
    is_under_size: bool,
}

impl Claims {
    /// `n` is `None` for an answer that fits no board.
    pub fn board(&mut self, n: Option<usize>) {
        (self.listed, self.in_section) = (self.listed + 1, self.in_section + 1);
        if let Some(stated) = self.open_size.take() {
            self.sizes.entry(stated).and_modify(|(_, is_excused)| *is_excused = n.is_none());
        }
        if let Some(n) = n {
            *self.by_size.entry(n).or_default() += 1;
            self.see_size(n);
        }
    }

    pub fn size(&mut self, line: u64, n: usize) {
        let has_total = self.doubts.last().is_some_and(|doubt| doubt.line == line);
        if self.in_section > 0 {
            self.end_section();
        }
        self.sizes.entry(n).or_insert((line, has_total));
        self.open_size = Some(n);
        self.see_size(n);
    }

    pub fn total(&mut self, line: u64, total: u128, is_unique: bool) {
        let listed_above = self.in_section;
        self.end_section();
        if let Some(stated) = self.open_size {
            self.sizes.entry(stated).and_modify(|(_, is_excused)| *is_excused = true);
        }
        let is_listed =
            listed_above > 0 && [listed_above, self.listed].map(u128::from).contains(&total);
        let is_repeat = self
            .doubts
            .last()
            .is_some_and(|last| last.total == total && last.sizes.contains(&self.size));
        if !is_listed && !is_repeat && self.doubts.len() < MAX_DOUBTS {
            self.doubts.push(Doubt {
                line,
                total,
                is_unique,
                listed_above,
                sizes: [self.size, None],
                is_open: true,
                is_under_size: self.open_size.is_some(),
            });
        }
    }

    fn see_size(&mut self, n: usize) {
        self.size = Some(n);
        let is_heading = |doubt: &&mut Doubt| doubt.listed_above == 0 && doubt.sizes[1].is_none();
        self.doubts
            .iter_mut()
            .rev()
            .take_while(is_heading)
            .for_each(|doubt| doubt.sizes[1] = Some(n));
    }

    /// A total may also head the boards that it counts. A 0 under a size says that no solution exists.
    fn end_section(&mut self) {
        let below = u128::from(std::mem::take(&mut self.in_section));
        self.doubts.pop_if(|last| {
            std::mem::take(&mut last.is_open)
                && last.total == below
                && (below > 0 || last.listed_above == 0 && !last.is_under_size)
        });
    }

    /// The claims that are false. `count` gives the true count of a size, or of its classes, if it can.
    pub fn finish(
        mut self,
        with_sizes: bool,
        language: Language,
        count: impl Fn(usize, bool) -> Result<Option<u128>>,
    ) -> Result<Vec<Fault>> {
        self.end_section();
        let fault = |line, text| Fault {
            line: Some(line),
            label: String::new(),
            text: language.at_line(line, text),
        };
        let mut faults = Vec::new();
        for (&n, &(line, is_excused)) in self.sizes.iter().filter(|_| with_sizes && self.listed > 0)
        {
            if n > 3 && !is_excused && !self.by_size.contains_key(&n) {
                faults.push(fault(line, language.size_has_no_board(n)));
            }
        }
        for doubt in &self.doubts {
            let (mut right, mut truth) = (vec![u128::from(self.listed)], None);
            for n in doubt.sizes.into_iter().flatten() {
                right.extend(self.by_size.get(&n).map(|&listed| u128::from(listed)));
                // Some call solutions distinct, and mean no more than different.
                for classes in [false, doubt.is_unique] {
                    if !right.contains(&doubt.total)
                        && let Some(count) = count(n, classes)?
                    {
                        right.push(count);
                        truth.get_or_insert(language.true_count(count, n));
                    }
                }
            }
            if !right.contains(&doubt.total) && (self.listed > 0 || truth.is_some()) {
                let listed = if doubt.listed_above > 0 { doubt.listed_above } else { self.listed };
                let text = match doubt.sizes[0].filter(|_| doubt.is_under_size) {
                    Some(n) if !self.by_size.contains_key(&n) => language.size_has_no_board(n),
                    _ => language.wrong_total(doubt.total, listed),
                };
                faults.push(fault(
                    doubt.line,
                    truth.map_or(text.clone(), |truth| language.with_advice(text, truth)),
                ));
            }
        }
        faults.sort_by_key(|fault| fault.line);
        Ok(faults)
    }
}
