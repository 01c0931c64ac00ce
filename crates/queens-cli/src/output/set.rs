//! The outputs of one run, whose files all change or none.

use std::io::Write;
use std::path::Path;

use super::Output;
use super::draft::{self, Finished};
use crate::failure::{Ending, Failure, Outcome, reason};
use crate::language;
use crate::watchdog::Watchdog;

/// Dropping it leaves every file as it was.
pub struct Outputs<'a> {
    watchdog: &'a Watchdog,
    finished: Vec<Finished>,
}

impl<'a> Outputs<'a> {
    pub fn new(watchdog: &'a Watchdog) -> Self {
        Self { watchdog, finished: Vec::new() }
    }

    /// A file, or else stdout. Open it before the work, so that a bad path is refused at once.
    pub fn open(&self, path: Option<&Path>) -> Outcome<Output> {
        let output = Output::open(path).map_err(|error| {
            let name = path.unwrap_or("-".as_ref()).display();
            Failure::Refused(language::chosen().cannot_write(name, reason(&error)))
        })?;
        if let Some(draft) = output.draft_name() {
            self.watchdog.remove_on_abrupt_exit(draft);
        }
        Ok(output)
    }

    /// Writes all of an output, and closes it. A reader that has gone holds up no other output.
    pub fn fill(
        &mut self,
        mut output: Output,
        write: impl FnOnce(&mut Output) -> Outcome,
    ) -> Outcome {
        match write(&mut output) {
            Ok(()) => self.close(output),
            Err(Failure::ClosedPipe) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    /// Takes an output that is whole. Its file changes only in [`Self::publish`].
    pub fn close(&mut self, mut output: Output) -> Outcome {
        self.check_interruption()?;
        // A reader that has gone does not undo the verdict.
        Ending::Done.after(output.flush())?;
        if let Some(draft) = output.into_draft() {
            let finished = self.watchdog.holding_off(|| draft.finish())?;
            self.watchdog.remove_on_abrupt_exit(finished.name());
            self.finished.push(finished);
        }
        Ok(())
    }

    pub fn publish(self) -> Outcome {
        self.check_interruption()?;
        self.watchdog.holding_off(|| draft::publish_together(self.finished))
    }

    fn check_interruption(&self) -> Outcome {
        self.watchdog.interruption().map_or(Ok(()), Err)
    }
}
