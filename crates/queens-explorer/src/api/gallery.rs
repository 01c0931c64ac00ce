//! The Solutions view: a page of boards, and pictures to download.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};

use queens::notation::{Format, Writer};
use queens::{Control, Placement, Problem, Symmetry};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::refusal::{Answer, Refusal, View, check_size};

pub const MAX_SIZE: usize = 14;
const BOARDS_PER_PAGE: u128 = 24;
const CLASSES_PER_PAGE: u128 = 12;

#[derive(Deserialize)]
pub struct PageQuestion {
    n: usize,
    #[serde(default)]
    grouped: bool,
    /// From 0. One past the end gives the last.
    #[serde(default)]
    page: u64,
}

/// A list of groups: each a symmetry class with its smallest member first, or a single board.
pub fn page(asked: PageQuestion, control: &Control) -> Answer {
    check_size(asked.n, MAX_SIZE, View::Solutions)?;
    let problem = Problem::new(asked.n)?;
    let (boards, classes) =
        (queens::count(&problem, control)?, queens::count_unique(asked.n, control)?);
    let (items, per_page) =
        if asked.grouped { (classes, CLASSES_PER_PAGE) } else { (boards, BOARDS_PER_PAGE) };
    let pages = items.div_ceil(per_page).max(1);
    let page = (pages - 1).min(asked.page.into());
    let (wanted, mut seen, mut found) = (page * per_page..(page + 1) * per_page, 0, Vec::new());
    let keep = |solution: &Placement| {
        if wanted.contains(&seen) {
            found.push(solution.clone());
        }
        seen += 1;
        if seen < wanted.end { Continue(()) } else { Break(()) }
    };
    let symmetries = if asked.grouped {
        queens::list_unique(asked.n, control, keep)?;
        &Symmetry::ALL[..]
    } else {
        queens::list(&problem, control, keep)?;
        &[Symmetry::Identity]
    };
    let group = |solution: &Placement| -> Answer {
        let images = symmetries.iter().map(|symmetry| symmetry.apply(solution));
        let images: BTreeSet<_> = images.collect::<queens::Result<_>>()?;
        Ok(images.iter().map(|image| image.columns().collect::<Value>()).collect())
    };
    let groups: Vec<_> = found.iter().map(group).collect::<Answer<_>>()?;
    Ok(json!({
        "boards": boards, "classes": classes, "page": page, "pages": pages,
        "first": wanted.start + 1, "groups": groups,
    }))
}

#[derive(Deserialize)]
pub struct PictureQuestion {
    /// Each board's columns.
    boards: Vec<Vec<usize>>,
    /// The number under the first board of a sheet.
    first: Option<u64>,
    /// How many of the boards each class has. `first` is then the number of the first class.
    classes: Option<Vec<usize>>,
}

/// One large board, or a sheet of several, as `--format svg` draws them.
pub fn picture(asked: PictureQuestion) -> Answer {
    let n = asked.boards.first().ok_or(Refusal::NothingToDraw)?.len();
    check_size(n, MAX_SIZE, View::Solutions)?;
    let boards = asked.boards.into_iter().map(Placement::from_columns);
    let boards = boards.collect::<queens::Result<Vec<_>>>()?;
    let first = asked.first.unwrap_or(1).into();
    if let Some(sizes) = asked.classes {
        let mut boards = boards.into_iter();
        let classes = sizes.into_iter().map(|size| Vec::from_iter(boards.by_ref().take(size)));
        return Ok(json!({"svg": queens::draw::class_sheet(n, &Vec::from_iter(classes), first)?}));
    }
    if let [board] = boards.as_slice() {
        return Ok(json!({"svg": queens::draw::board(board, None, 1)?}));
    }
    let (problem, mut svg) = (Problem::new(n)?, Vec::new());
    let mut writer = Writer::new(Format::Svg, n)?.with_captions(&problem, first);
    boards.iter().try_for_each(|board| writer.write(&mut svg, board)).map_err(Refusal::Write)?;
    writer.finish(&mut svg).map_err(Refusal::Write)?;
    Ok(json!({"svg": String::from_utf8_lossy(&svg)}))
}
