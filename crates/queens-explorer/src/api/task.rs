//! The task that Check marks against, and how to read the answers.

use queens::marking::{Fault, FaultKind, Marker, Task, Wording};
use queens::notation::{ReadErrorKind, Reader, Setting, Star};
use queens::{Control, Language, Problem, Square};
use serde::Deserialize;

use crate::refusal::{Answer, Refusal};

/// The options of the command that have these names.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Options {
    all: bool,
    total: bool,
    first: Option<usize>,
    unique: bool,
    partial: bool,
    pub size: Option<usize>,
    place: Vec<[usize; 2]>,
    block: Vec<[usize; 2]>,
    pub base: Option<usize>,
    star: Option<StarMeaning>,
    queen: Option<String>,
    /// The size that most files have, where the file is one of several.
    pub class_size: Option<usize>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StarMeaning {
    Queen,
    Empty,
}

impl Options {
    pub fn task(&self) -> Answer<Task> {
        let squares = |pairs: &[[usize; 2]]| {
            Vec::from_iter(pairs.iter().map(|&[row, column]| Square::new(row, column)))
        };
        let mut task = Task::new();
        task.problem = self.size.map(Problem::new).transpose()?;
        (task.place, task.block) = (squares(&self.place), squares(&self.block));
        (task.all, task.total, task.unique) = (self.all, self.total, self.unique);
        (task.first, task.partial) = (self.first, self.partial);
        // A square off the board is the task's fault, and not the answer's.
        self.size.map(|n| task.problem_of(n)).transpose()?;
        Ok(task)
    }

    pub fn reader(&self) -> Reader {
        let star = self.star.map(|meaning| match meaning {
            StarMeaning::Queen => Star::Queen,
            StarMeaning::Empty => Star::Empty,
        });
        Reader::new().with_base(self.base).with_star(star).with_queen(self.queen.as_deref())
    }

    pub fn marker<'a>(&self, task: &'a Task, control: &'a Control) -> Marker<'a> {
        Marker::new(task, control).with_reader(self.reader()).with_class_size(self.class_size)
    }
}

/// The text, and where in Check to find the setting that would settle it.
pub fn advised(text: String, setting: Option<Setting>, language: Language) -> String {
    let advice = match setting {
        None => return text,
        Some(Setting::Size | Setting::SizeOrTotal) => language.task_advice(),
        Some(Setting::Problem) => language.puzzle_advice(),
        Some(_) => language.options_advice(),
    };
    language.with_advice(text, advice)
}

/// Why something was not read, after its line.
pub fn unread(line: Option<u64>, kind: &ReadErrorKind, language: Language) -> String {
    let cause = match kind {
        ReadErrorKind::Refused { error } => Refusal::from(error.clone()).in_language(language),
        _ => advised(kind.in_language(language), kind.setting(), language),
    };
    line.map_or(cause.clone(), |line| language.at_line(line, cause))
}

/// A fault after its line, without its label.
pub fn unlabelled(fault: &Fault, wording: Wording) -> String {
    let cause = wording.cause(&fault.kind);
    match &fault.kind {
        FaultKind::Unread(kind) => unread(fault.line, kind, wording.language),
        _ => fault.line.map_or(cause.clone(), |line| wording.language.at_line(line, cause)),
    }
}
