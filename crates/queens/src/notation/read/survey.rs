//! What the rules decide for a whole file of answers, from its first thousand lines or so.

use std::collections::{BTreeMap, BTreeSet};

use super::leftovers::{self, digit_runs};
use super::model::*;
use super::numbers::FEWEST;
use super::text::short_list;
use super::token::{Class, PUNCTUATION, Token, tokens};
use super::words::Meaning;

/// What lists hold besides their columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extra {
    /// A first column that counts up.
    Index,
    /// Each list starts with its own length.
    Length,
    /// Each column follows the number of its row.
    Rows,
}

#[derive(Default)]
pub struct Survey {
    /// The size of most boards, among those that have no column beyond their own size.
    pub common_size: Option<usize>,
    /// Whether a board of another size is wrong, unless that size is stated.
    pub has_one_size: bool,
    pub extra: Option<Extra>,
    /// The labels of the boards, apart from their numbers.
    names: BTreeSet<String>,
    /// The lengths at which digits that run together are a list.
    run_lengths: BTreeSet<usize>,
    /// What stands between a row and its column, where squares are named.
    within_squares: Option<String>,
    /// For the file or for each name: how many more boards count from 1 than from 0, and the first's base.
    bases: BTreeMap<Option<String>, (isize, usize)>,
}

impl Survey {
    /// Also turns the runs of digits in `head` into lists, if that is what they are.
    pub fn of(head: &mut Vec<Found>, settings: &Settings) -> Self {
        let size = settings.size.or(settings.usual_size);
        let mut survey = Self { run_lengths: run_lengths(head, size), ..Self::default() };
        *head = head.drain(..).flat_map(|found| survey.split_runs(found)).collect();
        survey.extra = extra(head, size);
        let boards = || head.iter().filter(|found| found.shape.is_board());
        survey.names.extend(boards().map(|board| name(&board.text)).filter(|own| !own.is_empty()));
        let mut sizes = BTreeMap::<usize, usize>::new();
        for Found { text, shape, .. } in boards() {
            let (n, list) = match shape {
                Shape::List(list) if list.len() > 1000 => (list.len(), Vec::new()),
                Shape::List(list) => (0, survey.columns(list).unwrap_or_else(|| list.clone())),
                Shape::Squares(own) if own.is_chess => (own.pairs.len(), Vec::new()),
                Shape::Squares(own) => {
                    survey.within_squares.clone_from(&own.within);
                    (0, own.pairs.iter().map(|pair| pair[1]).collect())
                }
                Shape::Grid(Grid { n, .. }) | Shape::Board(n, _) => (*n, Vec::new()),
                _ => continue,
            };
            if fits(&list) {
                *sizes.entry(n + list.len()).or_default() += 1;
            }
            if let Some(base) = shown_base(&list, list.len()) {
                survey.bases.entry(survey.voter(text)).or_insert((0, base)).0 += [-1, 1][base];
            }
        }
        let (&n, &most) = sizes.iter().max_by_key(|size| size.1).unwrap_or((&1, &0));
        // One board that is a row short of all the others has lost an entry.
        let has_lost = sizes.len() == 2 && most > 1 && sizes.get(&n.wrapping_sub(1)) == Some(&1);
        let is_one_square = size.unwrap_or(1) == 1 && is_one_square(head, settings);
        survey.has_one_size = survey.names.len() > 1 || has_lost || is_one_square;
        Self { common_size: (most > 0 || is_one_square).then_some(n), ..survey }
    }

    /// Rule 5: the base of the file, or of this name. If no board has shown it yet, `list` does.
    pub fn base(&mut self, label: &str, list: &[u32]) -> Option<usize> {
        let voter = self.voter(label);
        if let Some(&(lead, first)) = self.bases.get(&voter) {
            return Some(if lead == 0 { first } else { usize::from(lead > 0) });
        }
        let own = shown_base(list, list.len())?;
        self.bases.extend(voter.is_none().then_some((voter, (0, own))));
        Some(own)
    }

    fn voter(&self, label: &str) -> Option<String> {
        (self.names.len() > 1).then(|| name(label))
    }

    /// The columns of a list that holds more than those.
    pub fn columns(&self, list: &[u32]) -> Option<Vec<u32>> {
        match self.extra? {
            Extra::Index if !counts_up(list.iter().copied()) => Some(list[1..].into()),
            Extra::Length if has_length(list) => Some(list[1..].into()),
            Extra::Rows if has_rows(list) => Some(list[1..].iter().step_by(2).copied().collect()),
            _ => None,
        }
    }

    /// Rule 3: a line of text as its runs of digits, and what stands beside them.
    pub fn split_runs(&self, mut found: Found) -> impl Iterator<Item = Found> + use<> {
        let (mut parts, mut from) = (Vec::new(), 0);
        let text = if matches!(found.shape, Shape::Text) { &found.text[..] } else { "" };
        for run in digit_runs(text).filter(|run| self.run_lengths.contains(&run.text.len())) {
            let before = &text[std::mem::replace(&mut from, run.end())..run.start];
            let label = before.trim_matches(|symbol: char| !symbol.is_alphanumeric());
            parts.push(Found { text: before.into(), shape: Shape::Beside, ..found });
            parts.push(Found { text: label.into(), shape: Shape::List(digits(run.text)), ..found });
        }
        if from > 0 {
            (found.text, found.shape) = (found.text[from..].into(), Shape::Beside);
        }
        parts.into_iter().chain([found])
    }

    /// Rule 4, as far as it needs the rest of the file: why a line of text is not only that.
    pub fn objection(&self, text: &str, is_below_board: bool) -> Option<Kind> {
        let n = self.common_size.filter(|&n| n > 1)?;
        let small = Vec::from_iter(tokens(text, 0).filter(|own| own.value() as usize <= n + 1));
        let within = |two: &[Token]| text[two[0].end()..two[1].start].replace(' ', "");
        let is_square = small.windows(2).any(|two| Some(within(two)) == self.within_squares);
        let is_short = is_below_board && short_list(text).is_some_and(|(_, list)| list.len() > 1);
        // A labelled run above the first board is a student's number, unless the answers are runs too.
        let has_runs = !self.run_lengths.is_empty();
        let may_be_run = is_below_board || has_runs || !text.contains(char::is_alphabetic);
        let (label, rest) = text.split_once([':', ',']).unwrap_or(("", text));
        let is_missing = ["none", "null", "[]", "无"].contains(&&*rest.trim().to_lowercase());
        let is_heading = Meaning::Label.is_in(label) && !is_below_board;
        let is_figure = is_heading || Meaning::Measure.is_in(label);
        let is_named = self.names.len() > usize::from(!has_runs) && !label.is_empty();
        let is_named = is_named && !(is_figure && rest.contains(char::is_numeric));
        if is_square || is_short || may_be_run && leftovers::has_list_of_digits(text, n, has_runs) {
            return Some(not_understood(text));
        }
        (is_named || is_missing && text != "None").then(|| Kind::NoAnswer { text: excerpt(text) })
    }
}

/// A label after any prompt, with a mark for each number that is too short to be a student's.
fn name(label: &str) -> String {
    let words = tokens(label.rsplit(':').next().unwrap_or(label), 0);
    let words = words.filter(|word| word.class != Class::Symbol);
    let is_short = |word: Token| word.is_digits() && word.text.len() < 6;
    let words = words.map(|word| if is_short(word) { "#" } else { word.text });
    Vec::from_iter(words).join(" ").trim_start_matches(['#', ' ']).to_owned()
}

/// The board of one square, if a text is one of its many spellings.
pub fn one_square(text: &str) -> Option<Shape> {
    match &*text.replace(|symbol| PUNCTUATION.contains(symbol) || "'\"".contains(symbol), "") {
        "Q" | "q" | "o" | "0Q" | "1Q" => Some(Shape::Grid(Grid { n: 1, runs: vec![('Q', 1)] })),
        "0" | "1" | "00" | "11" | "a1" => Some(Shape::Board(1, vec![crate::Square::new(0, 0)])),
        _ => None,
    }
}

/// Whether a file is that board. A bare 0 is more likely a wrong count, unless the base is said to be 0.
fn is_one_square(head: &[Found], settings: &Settings) -> bool {
    let texts = || head.iter().map(|found| found.text.trim());
    let is_other = |text: &str| text.contains(['2', '3', '4', '5', '6', '7', '8', '9', '\t', ',']);
    let is_board = |text| one_square(text).is_some() && (text != "0" || settings.base == Some(0));
    let is_alone = head.iter().all(|found| !found.shape.is_board() && !is_other(&found.text));
    is_alone && texts().any(is_board) && texts().filter(|text| text.contains('Q')).count() < 2
}

/// Beside other boards, runs are answers only if every board is a list that bears a name.
fn run_lengths(head: &[Found], mut size: Option<usize>) -> BTreeSet<usize> {
    let mut runs = Vec::new();
    for Found { text, shape, .. } in head {
        match shape {
            Shape::Text => runs.extend(digit_runs(text).map(|run| digits(run.text))),
            Shape::List(list) if !name(text).is_empty() => size = size.or(Some(list.len())),
            _ if shape.is_board() => return BTreeSet::new(),
            _ => {}
        }
    }
    let are_alike = runs.iter().all(|run| Some(run.len()) == size && fits(run));
    runs.retain(|run| are_alike || is_permutation(run.clone()));
    runs.iter().map(Vec::len).filter(|&length| size.is_none_or(|n| n == length)).collect()
}

fn has_length(list: &[u32]) -> bool {
    list.len() > FEWEST && list[0] as usize == list.len() - 1
}

fn has_rows(list: &[u32]) -> bool {
    let rows = list.iter().step_by(2).copied();
    list.len() >= 2 * FEWEST && list.len().is_multiple_of(2) && counts_up(rows)
}

fn extra(head: &[Found], size: Option<usize>) -> Option<Extra> {
    let lists = Vec::from_iter(head.iter().filter_map(|found| match &found.shape {
        Shape::List(list) if list.len() < 1000 && !counts_up(list.iter().copied()) => Some(list),
        _ => None,
    }));
    let is_plain = |own: &&Vec<u32>| size.map_or(is_permutation(own.to_vec()), |n| own.len() == n);
    let has_body = |list: &&Vec<u32>| list.len() > FEWEST && is_permutation(list[1..].to_vec());
    match lists.len() {
        _ if lists.iter().all(is_plain) => None,
        _ if lists.iter().all(|list| has_rows(list)) => Some(Extra::Rows),
        _ if !lists.iter().any(has_body) => None,
        _ if lists.iter().all(|list| has_length(list)) => Some(Extra::Length),
        count => (count > 1 && counts_up(lists.iter().map(|list| list[0]))).then_some(Extra::Index),
    }
}
