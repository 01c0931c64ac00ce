//! The Check view: the verdicts of `queens check` on one file, with a page of its boards.

use queens::marking::{Event, Finding, Judged, Mark, Report, Task, Wording};
use queens::notation::{Entry, ReadError, Remark};
use queens::{Control, Language, Placement, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::numbering::Numbering;
use super::task::{self, Options, advised};
use crate::refusal::Answer;
use crate::replay::pair;

const BOARDS_PER_PAGE: u64 = 24;
/// A larger board gets its verdict without a picture.
const MAX_DRAWN_SIZE: usize = 64;
/// Of each kind of line, only so many are marked in the text.
const MAX_MARKS: usize = 500;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Question {
    options: Options,
    /// Whether nobody has said what the task was, so that a list may be meant to be whole.
    warn_of_gaps: bool,
    pages: Pages,
}

/// The wrong boards and the right ones each have their own pages, from 0.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Pages {
    wrong: u64,
    right: u64,
}

pub fn mark(asked: Question, file: &[u8], language: Language, control: &Control) -> Answer {
    let (options, task) = (&asked.options, asked.options.task()?);
    let numbering = match options.base {
        Some(base) => Numbering::fixed(base.min(1)),
        None => Numbering::of(&options.reader(), options.size.or(options.class_size), file),
    };
    let mut findings = Findings::new(&asked.pages, &task, language, numbering);
    let mut report = options.marker(&task, control).mark_each(file, |event| findings.event(event));
    // One board of each size is no attempt at every solution.
    let is_list = report.boards > report.sizes.len().max(1) as u64;
    if asked.warn_of_gaps
        && is_list
        && !task.wants_list()
        && !task.partial
        && report.error.is_none()
    {
        // This leaves the verdict alone, as it is a fault only where every solution is required.
        let mut strict = task.clone();
        strict.all = true;
        report.missing = options.marker(&strict, control).mark(file).missing;
        report.missing.retain(|missing| missing.count.is_some());
    }
    Ok(findings.into_answer(&report))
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
    language: Language,
    numbering: Numbering,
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
    fn new(pages: &Pages, task: &'a Task, language: Language, numbering: Numbering) -> Self {
        let [wrong, right] =
            [pages.wrong, pages.right].map(|page| Boards { page, count: 0, kept: Vec::new() });
        Self {
            task,
            language,
            numbering,
            wrong,
            right,
            marks: Marks::default(),
            last_lines: (1, 1),
        }
    }

    /// Words in the numbering of the board on this line, or else of the file.
    fn wording(&self, line: Option<u64>) -> Wording {
        Wording { language: self.language, base: self.numbering.at(line) }
    }

    fn into_answer(self, report: &Report) -> Value {
        let (wording, language) = (self.wording(None), self.language);
        let missing = report.missing.iter().filter(|missing| missing.count != Some(0));
        let missing = missing.map(|missing| {
            let first: Value =
                missing.first.iter().map(|board| board.columns().collect::<Value>()).collect();
            let unnamed = missing.count.unwrap_or(0) - missing.first.len() as u128;
            let more = (unnamed > 0).then(|| language.and_more(unnamed));
            json!({"text": wording.missing(missing, self.task.unique), "first": first, "more": more})
        });
        let claims = report.faults.iter().map(
            |fault| json!({"line": fault.line, "text": self.wording(fault.line).fault(fault)}),
        );
        let remark = |&Remark { line, kind, .. }: &Remark| {
            advised(language.at_line(line, kind.in_language(language)), kind.setting(), language)
        };
        let repeats = report.valid - report.distinct;
        let lacks_none = !report.missing.is_empty()
            && report.missing.iter().all(|missing| missing.count == Some(0));
        let is_complete = report.mark == Mark::Valid && lacks_none && repeats == 0;
        let (task, boards) = (self.task, report.boards);
        let summary =
            if report.mark == Mark::Valid && (task.wants_list() || task.total || boards == 0) {
                Some(wording.success(report, task))
            } else if is_complete {
                Some(language.complete(report.valid))
            } else {
                (boards > 1).then(|| language.summary(boards, report.valid, report.distinct))
            };
        json!({
            "verdict": report.mark.name(),
            "base": wording.base,
            "diagnosis": report.diagnosis.iter().map(|finding| self.finding(finding)).collect::<Value>(),
            "summary": summary,
            "stopped": report.error.as_ref().map(|error| task::unread(error.line, &error.kind, language)),
            "complete": is_complete,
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

    fn finding(&self, finding: &Finding) -> Value {
        let (wording, example) = (self.wording(finding.line), finding.example.as_ref());
        let [seen, cause] = wording.finding(finding);
        let caption = example.map(|board| match finding.line {
            Some(line) => self.language.for_example_at(line, wording.columns(board)),
            None => self.language.for_example(wording.columns(board)),
        });
        let picture =
            example.and_then(|board| picture(board, &queens::check(board).ok()?, wording));
        json!({"pattern": finding.pattern.name(), "seen": seen, "cause": cause, "example": caption, "picture": picture})
    }

    /// That of the next board, from 1.
    fn number(&self) -> u64 {
        self.wrong.count + self.right.count + 1
    }

    fn event(&mut self, event: Event) {
        match event {
            Event::Entry(entry) if entry.kind.is_passed_over() => {
                mark_lines(&mut self.marks.passed, entry, String::new)
            }
            Event::Entry(entry) => self.last_lines = (entry.line, entry.last_line),
            Event::Board(judged) => self.board(judged),
            Event::Misfit(entry, error) => {
                let (wording, number) = (self.wording(Some(entry.line)), self.number());
                let heading = || wording.misfit(entry, error);
                mark_lines(&mut self.marks.wrong, entry, heading);
                self.wrong.add(|| json!({"number": number, "heading": heading(), "faults": [], "picture": null, "repeats": null}));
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
                json!({"line": line, "last": last, "text": task::unread(error.line, &error.kind, self.language)}),
            );
        }
    }

    fn board(&mut self, judged: &Judged) {
        let Judged { entry, placement, verdict, repeats, .. } = judged;
        let (wording, number) = (self.wording(Some(entry.line)), self.number());
        let heading = || wording.heading(judged);
        let board = || {
            json!({
                "number": number,
                "heading": heading(),
                "faults": wording.faults(verdict, !self.task.partial),
                "picture": picture(placement, verdict, wording),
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

fn picture(placement: &Placement, verdict: &Verdict, wording: Wording) -> Option<Value> {
    let n = placement.size();
    let attacks =
        verdict.attacks.first.iter().map(|attack| [attack.first, attack.second].map(pair));
    (n <= MAX_DRAWN_SIZE).then(|| {
        let queens = Vec::from_iter(placement.queens().map(pair));
        json!({"n": n, "base": wording.base, "queens": queens, "attacks": Vec::from_iter(attacks)})
    })
}
