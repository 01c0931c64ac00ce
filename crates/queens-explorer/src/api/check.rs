//! The Check view: the verdicts of `queens check` on one file, with a page of its boards.

use queens::marking::{Event, FaultKind, Judged, Mark, Marker, Report, Task, Wording};
use queens::notation::{Entry, ReadError, ReadErrorKind, Reader, Remark, Setting, Star};
use queens::{Control, Language, Placement, Problem};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::refusal::{Answer, Refusal};
use crate::replay::pair;

const BOARDS_PER_PAGE: u64 = 24;
/// A larger board gets its verdict without a picture.
const MAX_DRAWN_SIZE: usize = 64;
/// Of each kind of line, only so many are marked in the text.
const MAX_MARKS: usize = 500;

/// The options of the command that have these names, and which boards to give.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Question {
    all: bool,
    partial: bool,
    size: Option<usize>,
    base: Option<usize>,
    star: Option<StarMeaning>,
    queen: Option<String>,
    pages: Pages,
}

/// The wrong boards and the right ones each have their own pages, from 0.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Pages {
    wrong: u64,
    right: u64,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StarMeaning {
    Queen,
    Empty,
}

pub fn mark(asked: Question, file: &[u8], language: Language, control: &Control) -> Answer {
    let star = asked.star.map(|meaning| match meaning {
        StarMeaning::Queen => Star::Queen,
        StarMeaning::Empty => Star::Empty,
    });
    let reader =
        Reader::new().with_base(asked.base).with_star(star).with_queen(asked.queen.as_deref());
    let mut task = Task::new();
    task.problem = asked.size.map(Problem::new).transpose()?;
    (task.partial, task.all) = (asked.partial, asked.all && !asked.partial);
    let wording = Wording { language, base: asked.base.unwrap_or(1).min(1) };
    let mut findings = Findings::new(&asked.pages, &task, wording);
    let mut report = Marker::new(&task, control)
        .with_reader(reader.clone())
        .mark_each(file, |event| findings.event(event));
    // One board of each size is no attempt at every solution.
    let is_list = report.boards > report.sizes.len().max(1) as u64;
    if is_list && !task.all && !task.partial && report.error.is_none() {
        // This leaves the verdict alone, as it is a fault only where every solution is required.
        let mut strict = task.clone();
        strict.all = true;
        report.missing = Marker::new(&strict, control).with_reader(reader).mark(file).missing;
        report.missing.retain(|missing| missing.count.is_some());
    }
    Ok(findings.into_answer(&report))
}

/// The text, and where to find the setting that would settle it.
fn advised(text: String, setting: Option<Setting>, language: Language) -> String {
    let is_on_page = setting.is_some_and(|setting| setting != Setting::Problem);
    if is_on_page { language.with_advice(text, language.options_advice()) } else { text }
}

/// Counts boards, and keeps those of one page.
struct Boards {
    page: u64,
    count: u64,
    kept: Vec<Value>,
}

impl Boards {
    fn add(&mut self, board: impl FnOnce() -> Value) {
        self.kept.extend((self.count / BOARDS_PER_PAGE == self.page).then(board));
        self.count += 1;
    }

    fn into_answer(self) -> Value {
        let pages = self.count.div_ceil(BOARDS_PER_PAGE).max(1);
        json!({"count": self.count, "pages": pages, "boards": self.kept})
    }
}

struct Findings<'a> {
    task: &'a Task,
    wording: Wording,
    wrong: Boards,
    right: Boards,
    marks: Marks,
    /// The first and the last line of the entry in hand.
    last_lines: (u64, u64),
}

/// Stretches of the text.
#[derive(Default, Serialize)]
struct Marks {
    wrong: Vec<Value>,
    /// Where a repeat is no fault.
    repeated: Vec<Value>,
    unread: Vec<Value>,
    passed: Vec<Value>,
}

impl<'a> Findings<'a> {
    fn new(pages: &Pages, task: &'a Task, wording: Wording) -> Self {
        let [wrong, right] =
            [pages.wrong, pages.right].map(|page| Boards { page, count: 0, kept: Vec::new() });
        Self { task, wording, wrong, right, marks: Marks::default(), last_lines: (1, 1) }
    }

    fn into_answer(self, report: &Report) -> Value {
        let (wording, language) = (self.wording, self.wording.language);
        let missing = report.missing.iter().filter(|missing| missing.count != Some(0));
        let missing = missing.map(|missing| {
            let first: Value =
                missing.first.iter().map(|board| board.columns().collect::<Value>()).collect();
            let unnamed = missing.count.unwrap_or(0) - missing.first.len() as u128;
            let more = (unnamed > 0).then(|| language.and_more(unnamed));
            json!({"text": wording.missing(missing, false), "first": first, "more": more})
        });
        let claims = report
            .faults
            .iter()
            .map(|fault| json!({"line": fault.line, "text": wording.fault(fault)}));
        let remark = |&Remark { line, kind, .. }: &Remark| {
            advised(language.at_line(line, kind.in_language(language)), kind.setting(), language)
        };
        let fault = report.first_fault.as_ref().map(|fault| match &fault.kind {
            FaultKind::Unread(kind) => self.describe(fault.line, kind),
            _ => wording.fault(fault),
        });
        let repeats = report.valid - report.distinct;
        let lacks_none = !report.missing.is_empty()
            && report.missing.iter().all(|missing| missing.count == Some(0));
        let is_complete = report.mark == Mark::Valid && lacks_none && repeats == 0;
        let summary = match report.boards {
            0 if report.mark == Mark::Valid => Some(wording.success(report, self.task)),
            boards => (boards > 1).then(|| language.summary(boards, report.valid, report.distinct)),
        };
        json!({
            "verdict": report.mark.name(),
            "fault": fault,
            "summary": summary,
            "stopped": report.error.as_ref().map(|error| self.describe(error.line, &error.kind)),
            "complete": is_complete.then(|| language.complete(report.valid)),
            "repeats": repeats,
            "unread_lines": report.unread_lines,
            "passed_over": report.passed_over,
            "remarks": report.remarks.iter().map(remark).collect::<Value>(),
            "claims": claims.collect::<Value>(),
            "missing": missing.collect::<Value>(),
            "wrong": self.wrong.into_answer(),
            "right": self.right.into_answer(),
            "marks": self.marks,
        })
    }

    fn describe(&self, line: Option<u64>, kind: &ReadErrorKind) -> String {
        let language = self.wording.language;
        let cause = match kind {
            ReadErrorKind::Refused { error } => Refusal::from(error.clone()).in_language(language),
            _ => advised(kind.in_language(language), kind.setting(), language),
        };
        line.map_or(cause.clone(), |line| language.at_line(line, cause))
    }

    fn event(&mut self, event: Event) {
        match event {
            Event::Entry(entry) if entry.kind.is_passed_over() => {
                mark_lines(&mut self.marks.passed, entry, String::new)
            }
            Event::Entry(entry) => self.last_lines = (entry.line, entry.last_line),
            Event::Board(judged) => self.board(judged),
            Event::Misfit(entry, error) => {
                let heading = || self.wording.misfit(entry, error);
                mark_lines(&mut self.marks.wrong, entry, heading);
                self.wrong.add(|| json!({"heading": heading(), "faults": [], "picture": null, "repeats": null}));
            }
            Event::Unread(error) => self.unread(error),
        }
    }

    /// A number below the last board is known to be unread only at the end, and was passed over till then.
    fn unread(&mut self, error: &ReadError) {
        let (first, last) = self.last_lines;
        let (line, last) = error
            .line
            .filter(|line| !(first..=last).contains(line))
            .map_or((first, last), |line| (line, line));
        self.marks.passed.retain(|mark| mark["line"] != line);
        if self.marks.unread.len() < MAX_MARKS {
            self.marks.unread.push(
                json!({"line": line, "last": last, "text": self.describe(error.line, &error.kind)}),
            );
        }
    }

    fn board(&mut self, judged: &Judged) {
        let (Judged { entry, placement, verdict, repeats, .. }, wording) = (judged, self.wording);
        let heading = || wording.heading(judged);
        let board = || {
            let attacks = verdict.attacks.first.iter();
            let attacks = attacks.map(|attack| [pair(attack.first), pair(attack.second)]);
            json!({
                "heading": heading(),
                "faults": wording.faults(verdict, !self.task.partial),
                "picture": picture(placement, attacks.collect()),
                "repeats": repeats,
            })
        };
        if judged.is_fault() {
            mark_lines(&mut self.marks.wrong, entry, heading);
            self.wrong.add(board);
        } else {
            if let Some(first) = repeats {
                let text = || wording.language.at_line(entry.line, wording.language.repeats(first));
                mark_lines(&mut self.marks.repeated, entry, text);
            }
            self.right.add(board);
        }
    }
}

fn mark_lines(marks: &mut Vec<Value>, entry: &Entry, text: impl FnOnce() -> String) {
    if marks.len() < MAX_MARKS {
        marks.push(json!({"line": entry.line, "last": entry.last_line, "text": text()}));
    }
}

fn picture(placement: &Placement, attacks: Vec<[[usize; 2]; 2]>) -> Option<Value> {
    let n = placement.size();
    let queens = || Vec::from_iter(placement.queens().map(pair));
    (n <= MAX_DRAWN_SIZE).then(|| json!({"n": n, "queens": queens(), "attacks": attacks}))
}
