//! Joining ledgers that were kept on separate machines.

use std::collections::HashSet;
use std::path::Path;

use super::error::{Damage, Result, cannot};
use super::folder::{self, Draft, FileKind, SET_ASIDE};
use super::identity::{has_header, write_header};
use super::table::RecordTable;
use super::{Ledger, audit_record};
use crate::messages::Action;

impl Ledger {
    /// Copies the parts that the ledger in `target` lacks into it, and says how many they were.
    ///
    /// Their [evidence](Self::evidence) goes along: the audits, and the records of second runs.
    /// It creates that ledger if need be, and changes no other folder. It writes nothing if any
    /// records disagree, and never brings back a line that a repair of `target` has set aside.
    pub fn merge_into(&self, target: impl AsRef<Path>) -> Result<u64> {
        let target = [target.as_ref().to_owned()];
        has_header(&target[0], &self.header)?;
        let held = RecordTable::read_sound(&target, self.codec)?;
        let all = RecordTable::read_sound(&[&target, &self.folders[..]].concat(), self.codec)?;
        all.check_audits()?;
        let [target] = target;
        write_header(&target, &self.header)?;
        let mut unwanted = self.lines_set_aside(&target)?;

        let mut draft = Draft::new(folder::fresh_path(&target, "merged", FileKind::Records))?;
        let mut added = HashSet::new();
        for record in all.every_record() {
            let line = self.codec.line(record);
            let is_held = held.records_of(record.part).any(|held| held == record);
            if !is_held && !unwanted.contains(&line) {
                draft.add(&line);
                added.extend((!held.has(record.part)).then_some(record.part));
            }
        }
        draft.publish_unless_empty()?;

        let mut draft = Draft::new(folder::fresh_path(&target, "merged", FileKind::Audits))?;
        unwanted.extend(held.audits.iter().map(|audit| audit.line(self.codec)));
        for line in all.audits.iter().map(|audit| audit.line(self.codec)) {
            if unwanted.insert(line.clone()) {
                draft.add(&line);
            }
        }
        draft.publish_unless_empty()?;
        Ok(added.len() as u64)
    }

    fn lines_set_aside(&self, folder: &Path) -> Result<HashSet<String>> {
        let (aside, codec, mut lines) = (folder.join(SET_ASIDE), self.codec, HashSet::new());
        for path in folder::record_files(&aside)? {
            let Some(file) = folder::open(&path)? else { continue };
            let read =
                codec.read(file, |_, parsed| lines.extend(parsed.map(|line| codec.line(line))));
            read.map_err(cannot(Action::Read, &path))?;
        }
        for path in folder::files(&aside, FileKind::Audits)? {
            let add = |_, audit: audit_record::AuditRecord| _ = lines.insert(audit.line(codec));
            audit_record::read(&path, codec, &mut Damage::default(), add)?;
        }
        Ok(lines)
    }
}
