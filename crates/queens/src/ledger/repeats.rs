//! Telling a part that two runs have counted from a record that was copied.
//!
//! A copy is the same in every field, so a record with another time, host or build is from another
//! run. But two runs on one host may also take the same microseconds over a short part.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::folder;

/// A part, microseconds, and the numbers of a host and a build.
pub(super) type Repeat = (u64, u64, usize, usize);

/// The records that agree with an earlier one of their part.
#[derive(Default)]
pub(super) struct Repeats {
    /// Those that are from another run than the first, and than each other.
    pub separate: BTreeSet<Repeat>,
    /// By the file of the first record and that of the later one.
    overlaps: BTreeMap<[u32; 2], Overlap>,
}

#[derive(Default)]
struct Overlap {
    unlike: usize,
    alike: Vec<Repeat>,
}

impl Repeats {
    pub(super) fn add(&mut self, first: Repeat, later: Repeat, files: [u32; 2]) {
        let overlap = self.overlaps.entry(files).or_default();
        if first == later {
            overlap.alike.push(later);
        } else {
            overlap.unlike += 1;
            self.separate.insert(later);
        }
    }

    /// Finds the records that are alike by chance: they are in the files of two runs, which differ
    /// on most of the parts that both have. A microsecond more keeps each apart in a merge.
    pub(super) fn settle(&mut self, files: &[(PathBuf, u64)], names: &[String]) {
        for (pair, Overlap { unlike, alike }) in std::mem::take(&mut self.overlaps) {
            if alike.len() >= unlike {
                continue;
            }
            for (part, microseconds, host, build) in alike {
                let runs = pair.map(|file| folder::run_of(&files[file as usize].0, &names[host]));
                if matches!(runs, [Some(one), Some(other)] if one != other) {
                    self.separate.insert((part, microseconds.wrapping_add(1), host, build));
                }
            }
        }
    }
}
