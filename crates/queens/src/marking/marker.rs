//! Marks files, one after another.

use std::io::Read;
use std::ops::ControlFlow::{Break, Continue};

use super::file::File;
use super::report::{Event, Report};
use super::task::Task;
use super::truth::Truth;
use super::value::{Shapes, Value};
use crate::Control;
use crate::notation::{Entry, EntryKind, ReadError, ReadErrorKind, Reader};

/// Marks any number of files against one task, and counts each problem only once.
///
/// ```
/// use queens::Control;
/// use queens::marking::{Event, Marker, Task};
///
/// let (task, control, mut wrong) = (Task::new(), Control::new(), Vec::new());
/// Marker::new(&task, &control).mark_each("Ann: 2 4 1 3\nBob: 2 4 3 1".as_bytes(), |event| {
///     if let Event::Board(board) = event {
///         wrong.extend(board.is_fault().then(|| board.entry.text.clone()));
///     }
/// });
/// assert_eq!(wrong, ["Bob"]);
/// ```
pub struct Marker<'a> {
    truth: Truth<'a>,
    reader: Reader,
    class_size: Option<usize>,
}

impl<'a> Marker<'a> {
    /// A marker whose reader works everything out from the input.
    pub fn new(task: &'a Task, control: &'a Control) -> Self {
        Self { truth: Truth::new(task, control), reader: Reader::new(), class_size: None }
    }

    /// Reads with the base, the symbols and the format of `reader`.
    #[must_use]
    pub fn with_reader(mut self, reader: Reader) -> Self {
        self.reader = reader;
        self
    }

    /// Where the task has no size, takes an answer of any other than this to be wrong.
    /// [`class_size`](super::class_size) finds the size that most answers have.
    #[must_use]
    pub fn with_class_size(mut self, size: Option<usize>) -> Self {
        self.class_size = size.filter(|_| self.truth.task.problem.is_none());
        self
    }

    /// Marks one file.
    pub fn mark(&mut self, input: impl Read) -> Report {
        self.mark_each(input, |_| {})
    }

    /// Marks one file, and gives `visit` each line and each verdict as it comes.
    pub fn mark_each(&mut self, mut input: impl Read, mut visit: impl FnMut(Event)) -> Report {
        self.mark_file(&mut input, &mut visit)
    }

    /// Marks a value, with no reader. The line of a board is its place in the answer, from 1.
    #[doc(hidden)]
    pub fn mark_value(&mut self, answer: Value) -> Report {
        self.mark_entries(&mut self.shapes().of_value(answer).into_iter())
    }

    /// Like [`Self::mark_value`] for a list, whose items are marked as they come.
    #[doc(hidden)]
    pub fn mark_items(&mut self, items: &mut dyn Iterator<Item = Value>) -> Report {
        self.mark_entries(&mut self.shapes().of_items(items))
    }

    fn shapes(&self) -> Shapes {
        let task = self.truth.task;
        Shapes { size: task.size(), partial: task.partial, wants_list: task.wants_list() }
    }

    fn mark_entries(&mut self, entries: &mut dyn Iterator<Item = Entry>) -> Report {
        let (control, mut ignore) = (self.truth.control, |_: Event| {});
        let mut file = File::new(&mut self.truth, self.class_size, &mut ignore);
        let judged = entries.enumerate().try_for_each(|(at, entry)| match entry.kind {
            EntryKind::Unread(ReadError { kind: ReadErrorKind::Refused { error }, .. }) => {
                Err(error)
            }
            _ if at.is_multiple_of(4096) => control.check_stop().and_then(|()| file.take(entry)),
            _ => file.take(entry),
        });
        file.finish(judged.map_err(ReadError::whole))
    }

    fn mark_file(&mut self, input: &mut dyn Read, visit: &mut dyn FnMut(Event)) -> Report {
        let (task, settings) = (self.truth.task, &mut self.reader.settings);
        (settings.size, settings.usual_size) = (task.size(), self.class_size);
        (settings.wants_whole, settings.wants_totals) = (!task.partial, task.total);
        let (mut file, mut judged) = (File::new(&mut self.truth, self.class_size, visit), Ok(()));
        let read = self.reader.entries(input, |entry| {
            judged = file.take(entry);
            if judged.is_ok() { Continue(()) } else { Break(()) }
        });
        let outcome = read.and(judged.map_err(ReadError::whole));
        Report { remarks: self.reader.remarks().into(), ..file.finish(outcome) }
    }
}

impl Task {
    /// Marks a text of answers, in any form that [`Reader`] reads.
    pub fn mark(&self, input: impl Read, control: &Control) -> Report {
        Marker::new(self, control).mark(input)
    }
}
