//! Joining ledgers that were kept on separate machines.

use std::collections::HashSet;
use std::path::Path;

use super::Ledger;
use super::error::{Result, cannot};
use super::folder::{self, Draft, SET_ASIDE};
use super::identity::{has_header, write_header};
use super::table::RecordTable;
use crate::messages::Action;

impl Ledger {
    /// Copies the parts that the ledger in `target` lacks into it, and says how many they were.
    ///
    /// It creates that ledger if need be, and changes no other folder. It writes nothing if any
    /// records disagree, and never brings back a record that a repair of `target` has set aside.
    pub fn merge_into(&self, target: impl AsRef<Path>) -> Result<u64> {
        let target = [target.as_ref().to_owned()];
        has_header(&target[0], &self.header)?;
        let held = RecordTable::read_sound(&target, self.codec)?;
        if held.records().next().is_some() {
            RecordTable::read_sound(&[&target, &self.folders[..]].concat(), self.codec)?;
        }
        let [target] = target;
        write_header(&target, &self.header)?;

        let mut set_aside = HashSet::new();
        for path in folder::record_files(&target.join(SET_ASIDE))? {
            let Some(file) = folder::open(&path)? else { continue };
            let read = self.codec.read(file, |_, parsed| {
                let lacking = parsed.ok().filter(|record| !held.has(record.part));
                set_aside.extend(lacking.map(|record| self.codec.line(record)));
            });
            read.map_err(cannot(Action::Read, &path))?;
        }

        let (mut draft, mut added) = (Draft::new(folder::fresh_path(&target, "merged"))?, 0);
        let lacking = self.table.records().filter(|record| !held.has(record.part));
        for line in lacking.map(|record| self.codec.line(record)) {
            if !set_aside.contains(&line) {
                draft.add(&line);
                added += 1;
            }
        }
        if added > 0 {
            draft.publish()?;
        }
        Ok(added)
    }
}
