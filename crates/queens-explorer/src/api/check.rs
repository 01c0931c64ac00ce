//! The Check view: the verdicts of `queens check` on one file, with a page of its boards.

use std::cell::RefCell;

use queens::marking::{Caller, Judged, Mark, Report, Rules, Totals, Wording};
use queens::notation::{Entry, ReadError, ReadErrorKind, Reader, Remark, RemarkKind, Star};
use queens::{Control, Language, Placement, Problem, published_count};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::refusal::{Answer, Refusal};
use crate::replay::pair;

const BOARDS_PER_PAGE: u64 = 24;
/// A larger board gets its verdict without a picture.
const MAX_DRAWN_SIZE: usize = 64;
/// Of each kind of line, only so many are marked in the text.
const MAX_MARKS: usize = 500;
/// From this size, a browser would take too long to name the solutions that a list lacks.
const SLOW_FROM_SIZE: usize = 14;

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
    let reader = Reader::new().with_size(asked.size).with_base(asked.base).with_star(star);
    let rules = Rules {
        reader: reader.with_queen(asked.queen.as_deref()),
        problem: asked.size.map(Problem::new).transpose()?,
        partial: asked.partial,
        all: asked.all && !asked.partial,
        slow_from_size: Some(SLOW_FROM_SIZE),
        wording: Wording { language, base: asked.base.unwrap_or(1).min(1) },
        control,
    };
    let caller = Page { language, remarks: RefCell::default() };
    let mut findings = Findings::new(&asked.pages, &rules, &caller);
    let (mut totals, outcome) = rules.mark(file, &caller, &mut findings);
    if let Err(refusal) = outcome {
        totals.add_error(refusal.in_language(language));
    }
    // One board of each size is no attempt at every solution.
    let is_list = totals.placements > totals.sizes.len().max(1) as u64;
    let is_known = totals.sizes.iter().all(|&n| published_count(n).is_some());
    if is_list && is_known && !rules.all && !rules.partial && totals.error.is_none() {
        // This leaves the verdict alone, as it is a fault only where every solution is required.
        let (reader, problem) = (rules.reader.clone(), rules.problem.clone());
        let strict = Rules { reader, problem, all: true, ..rules };
        if let (Totals { missing, .. }, Ok(())) = strict.mark(file, &caller, &mut TotalsOnly) {
            totals.missing = missing;
        }
    }
    Ok(findings.into_answer(&totals))
}

struct TotalsOnly;

impl Report<Refusal> for TotalsOnly {}

struct Page {
    language: Language,
    remarks: RefCell<Vec<String>>,
}

impl Page {
    fn advised(&self, text: String, has_option: bool) -> String {
        let language = self.language;
        if has_option { language.with_advice(text, language.options_advice()) } else { text }
    }
}

impl Caller for Page {
    type Error = Refusal;

    fn refuse(&self, cause: String) -> Refusal {
        Refusal::Worded(cause)
    }

    fn describe(&self, error: &ReadError) -> String {
        let has_option = error.wants_size || matches!(error.kind, ReadErrorKind::WhichBase { .. });
        self.advised(error.in_language(self.language), has_option)
    }

    fn remarks(&self, reader: &Reader) {
        use RemarkKind::{OnlyBlocked, OtherQueen, SmallestBoard, Star, ZeroIsEmpty};
        let words = |&Remark { line, kind, .. }: &Remark| {
            let text = self.language.at_line(line, kind.in_language(self.language));
            let has_option =
                matches!(kind, ZeroIsEmpty | Star(_) | OtherQueen | OnlyBlocked | SmallestBoard);
            self.advised(text, has_option)
        };
        self.remarks.replace(reader.remarks().iter().map(words).collect());
    }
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
    rules: &'a Rules<'a>,
    caller: &'a Page,
    wrong: Boards,
    right: Boards,
    marks: Marks,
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
    fn new(pages: &Pages, rules: &'a Rules, caller: &'a Page) -> Self {
        let [wrong, right] =
            [pages.wrong, pages.right].map(|page| Boards { page, count: 0, kept: Vec::new() });
        Self { rules, caller, wrong, right, marks: Marks::default() }
    }

    fn into_answer(self, totals: &Totals) -> Value {
        let wording = self.rules.wording;
        let missing = totals.missing.iter().filter(|(_, count, _)| *count > 0);
        let missing = missing.map(|(n, count, named)| {
            let first = named.iter().flat_map(|named| &named.first);
            let first: Value = first.map(|board| board.columns().collect::<Value>()).collect();
            let unnamed = count - first.as_array().map_or(0, Vec::len) as u128;
            let more = named.as_ref().filter(|_| unnamed > 0);
            let more = more.map(|_| wording.language.and_more(unnamed));
            json!({"text": wording.language.missing(count, n), "first": first, "more": more})
        });
        let claims = totals.false_claims.iter();
        let claims = claims.map(|claim| json!({"line": claim.line, "text": claim.text}));
        let (fault, repeats) = (totals.first_fault.as_ref(), totals.valid - totals.distinct);
        let lacks_none =
            !totals.missing.is_empty() && totals.missing.iter().all(|size| size.1 == 0);
        let is_complete = totals.mark == Mark::Valid && lacks_none && repeats == 0;
        json!({
            "verdict": totals.mark.name(),
            "fault": fault.map(|fault| wording.labelled(fault.text.clone(), &fault.label)),
            "summary": wording.summary(totals, false),
            "stopped": totals.error,
            "complete": is_complete.then(|| wording.language.complete(totals.valid)),
            "repeats": repeats,
            "unread_lines": totals.unread_lines,
            "passed_over": totals.passed_over,
            "remarks": self.caller.remarks.take(),
            "claims": claims.collect::<Value>(),
            "missing": missing.collect::<Value>(),
            "wrong": self.wrong.into_answer(),
            "right": self.right.into_answer(),
            "marks": self.marks,
        })
    }
}

impl Report<Refusal> for Findings<'_> {
    fn entry(&mut self, entry: &Entry) -> Answer<()> {
        if entry.kind.is_passed_over() {
            mark_lines(&mut self.marks.passed, entry, String::new);
        }
        Ok(())
    }

    fn placement(&mut self, judged: &Judged) -> Answer<()> {
        let Judged { entry, placement, problem, verdict, is_valid, repeats } = judged;
        let Rules { wording, all, partial, .. } = *self.rules;
        let sizes = [placement.size(), problem.size()];
        let heading = || wording.heading(judged, all);
        let board = || {
            let attacks = verdict.attacks.first.iter();
            let attacks = attacks.map(|attack| [pair(attack.first), pair(attack.second)]);
            json!({
                "heading": heading(),
                "faults": wording.answer_faults(verdict, sizes, !partial),
                "picture": picture(placement, attacks.collect()),
                "repeats": repeats,
            })
        };
        if !is_valid || (all && repeats.is_some()) {
            mark_lines(&mut self.marks.wrong, entry, heading);
            self.wrong.add(board);
        } else {
            if let Some(first) = repeats {
                let text = || wording.language.repeats(entry.line, first);
                mark_lines(&mut self.marks.repeated, entry, text);
            }
            self.right.add(board);
        }
        Ok(())
    }

    fn misfit(&mut self, entry: &Entry, error: &ReadError) -> Answer<()> {
        let heading = || self.rules.wording.misfit(entry, error);
        mark_lines(&mut self.marks.wrong, entry, heading);
        self.wrong
            .add(|| json!({"heading": heading(), "faults": [], "picture": null, "repeats": null}));
        Ok(())
    }

    fn unread(&mut self, entry: &Entry, error: &ReadError) -> Answer<()> {
        mark_lines(&mut self.marks.unread, entry, || self.caller.describe(error));
        Ok(())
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
