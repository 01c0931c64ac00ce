//! Right answers pass in every generated shape, and one spoilt answer among them never does.

use fastrand::Rng;
use queens::marking::Mark;

use crate::support::{is_solution, mark, solutions};

const SEEDS: u64 = 4000;
const NAMES: [&str; 8] =
    ["David", "Ann Lee", "Team Orchid", "Candide", "Timothy", "O'Neil", "张三", "Count Dracula"];
const SYMBOLS: [[&str; 2]; 12] = [
    ["Q", "."],
    ["Q", "_"],
    ["Q", "O"],
    ["Q", "E"],
    ["X", "."],
    ["X", "O"],
    ["1", "0"],
    ["o", "*"],
    ["T", "F"],
    ["♛", "□"],
    ["●", "○"],
    ["后", "空"],
];
const STRAYS: [char; 8] = ['?', 'z', 'l', '!', 'k', '~', '^', '哦'];

/// How the answers of one file are written. Each answer is lines of cells.
struct Shape {
    cells: Cells,
    separator: &'static str,
    brackets: [&'static str; 2],
    /// `@` is a name, and `#` the number of the answer.
    label: &'static str,
    between: &'static str,
}

enum Cells {
    List {
        base: usize,
    },
    Grid([&'static str; 2]),
    /// `R` is the row, `C` the column, `F` its letter, and `K` the rank.
    Items(&'static str),
    Lines(&'static str),
    Fen,
}

fn shape(n: usize, rng: &mut Rng) -> Shape {
    let mut pick = |choices: &[&'static str]| choices[rng.usize(..choices.len())];
    let label = pick(&[
        "",
        "",
        "@: ",
        "@ = ",
        "Solution #: ",
        "#. ",
        "#) ",
        "第#种解法：",
        "@\n",
        "Case #:\n",
    ]);
    let title = pick(&["", "@\n", "Solution #\n", "--- # ---\n"]);
    let (list, items) = (pick(&[" ", ",", ", ", "\t", "; ", "  "]), pick(&[" ", ", "]));
    let (row, name) = (pick(&["", " ", ", ", " | "]), pick(&["@: ", "@,", "@ ", "@\t", ""]));
    let item = pick(&["QR=C", "x[R]=C", "R/C", "(R,C)", "R->C", "FK", "q(R,C)", "RR"]);
    let line = pick(&[
        "x[R]=C",
        "Queen R is in column C",
        "Row R: column C",
        "第R行第C列",
        "(R, C)",
        "R C",
        "C",
    ]);
    let between = pick(&["\n", "\n\n", "\n==========\n"]);
    let brackets = [["", ""], ["[", "]"], ["(", ")"], ["{", "}"]][rng.usize(..4)];
    let (base, symbols) = (rng.usize(..2), SYMBOLS[rng.usize(..SYMBOLS.len())]);
    let plain =
        Shape { cells: Cells::List { base }, separator: list, brackets: ["", ""], label, between };
    match rng.usize(..10) {
        0..=2 => Shape { brackets, ..plain },
        3 if n <= 9 => Shape { separator: "", label: name, ..plain },
        3..=5 => Shape {
            cells: Cells::Grid(symbols),
            separator: row,
            label: title,
            between: "\n\n",
            ..plain
        },
        6..=7 if item != "RR" => Shape { cells: Cells::Items(item), separator: items, ..plain },
        6..=8 => Shape { cells: Cells::Lines(line), label: title, between: "\n\n", ..plain },
        _ => Shape { cells: Cells::Fen, separator: "/", ..plain },
    }
}

impl Shape {
    fn lines(&self, columns: &[usize]) -> Vec<Vec<String>> {
        let n = columns.len();
        let fill = |template: &str, row: usize| {
            let value = |symbol| match symbol {
                'R' => (row + 1).to_string(),
                'C' => (columns[row] + 1).to_string(),
                'F' => char::from(b'a' + columns[row] as u8).to_string(),
                'K' => (n - row).to_string(),
                other => String::from(other),
            };
            template
                .replace("Row", "\0")
                .chars()
                .map(value)
                .collect::<String>()
                .replace('\0', "Row")
        };
        let gap = |squares: usize| if squares == 0 { String::new() } else { squares.to_string() };
        let rows = || 0..n;
        match self.cells {
            Cells::List { base } => {
                vec![columns.iter().map(|column| (column + base).to_string()).collect()]
            }
            Cells::Grid(symbols) => rows()
                .map(|row| {
                    rows().map(|at| symbols[usize::from(at != columns[row])].into()).collect()
                })
                .collect(),
            Cells::Items(template) => vec![rows().map(|row| fill(template, row)).collect()],
            Cells::Lines(template) => rows().map(|row| vec![fill(template, row)]).collect(),
            Cells::Fen => {
                vec![columns.iter().map(|&at| format!("{}Q{}", gap(at), gap(n - 1 - at))).collect()]
            }
        }
    }

    fn text(&self, answers: &[Vec<Vec<String>>]) -> String {
        let answer = |(at, lines): (usize, &Vec<Vec<String>>)| {
            let label = self.label.replace('@', NAMES[at]).replace('#', &(at + 1).to_string());
            let lines: Vec<String> = lines.iter().map(|cells| cells.join(self.separator)).collect();
            format!("{label}{}{}{}", self.brackets[0], lines.join("\n"), self.brackets[1])
        };
        answers.iter().enumerate().map(answer).collect::<Vec<_>>().join(self.between) + "\n"
    }

    /// Spoils an answer. `None` if what is left happens to be a solution too.
    fn spoilt(&self, columns: &[usize], rng: &mut Rng) -> Option<Vec<Vec<String>>> {
        let (mut lines, mut columns) = (self.lines(columns), columns.to_vec());
        let (at, other) = (rng.usize(..columns.len()), rng.usize(..columns.len()));
        let line = rng.usize(..lines.len());
        match (rng.usize(..4), &self.cells) {
            (0, _) => {
                columns.swap(at, other);
                lines = self.lines(&columns);
            }
            (1, Cells::Lines(_)) => (_, _) = (lines.remove(at), columns.remove(at)),
            (1, _) => (_, _) = (lines[line].remove(at), columns.remove(at)),
            (2, Cells::Lines(template)) if *template == "C" => {
                lines.insert(at, lines[other].clone())
            }
            // A square that is named twice is no fault, so the extra one shares only its row.
            (2, Cells::Lines(_) | Cells::Items(_)) => {
                columns[at] = (columns[at] + 1) % columns.len();
                let extra = self.lines(&columns).concat().swap_remove(at);
                if lines.len() > 1 {
                    lines.push(vec![extra])
                } else {
                    lines[0].push(extra)
                }
                return Some(lines);
            }
            (2, _) => {
                let extra = lines[line][other].clone();
                lines[line].insert(at, extra);
                return Some(lines);
            }
            _ => {
                let cells = &mut lines[line];
                let cell = cells.get_mut(at).map_or(0, |_| at);
                let has_digits = cells[cell].contains(char::is_numeric);
                let digits = cells[cell]
                    .char_indices()
                    .filter(|(_, symbol)| !has_digits || symbol.is_numeric());
                // It takes the place of a symbol, since one more at either end would only be a label.
                let places = Vec::from_iter(digits.map(|(at, symbol)| at..at + symbol.len_utf8()));
                let stray = STRAYS[rng.usize(..STRAYS.len())].to_string();
                cells[cell].replace_range(places[rng.usize(..places.len())].clone(), &stray);
                return Some(lines);
            }
        }
        let has_empty_rows = lines.len() > 1 && !matches!(self.cells, Cells::Lines(_));
        let is_right = is_solution(&columns)
            || is_solution(
                &columns.iter().map(|column| column.wrapping_sub(1)).collect::<Vec<_>>(),
            );
        (!is_right || has_empty_rows && columns.len() < lines.len()).then_some(lines)
    }
}

/// The least of a board's rotations and reflections.
fn class(board: &[usize]) -> Vec<usize> {
    let n = board.len();
    let turned = |board: &Vec<usize>| {
        Some(Vec::from_iter(
            (0..n).map(|row| n - 1 - board.iter().position(|&at| at == row).unwrap()),
        ))
    };
    let turns = std::iter::successors(Some(board.to_vec()), turned).take(4);
    turns.flat_map(|board| [board.iter().rev().copied().collect(), board]).min().unwrap()
}

/// A task, and the boards that answer it.
fn task(all: &[Vec<usize>], rng: &mut Rng) -> (String, Vec<Vec<usize>>) {
    let (count, n) = (rng.usize(2..=NAMES.len()), all[0].len());
    let (task, boards) = match rng.usize(..6) {
        0 if all.len() <= NAMES.len() => ("all".into(), all.into()),
        1 if n == 5 || n == 7 => {
            ("unique".into(), all.iter().filter(|&own| class(own) == *own).cloned().collect())
        }
        2 => (format!("first {count}"), all.iter().take(count).cloned().collect()),
        _ => (String::new(), (0..count).map(|_| all[rng.usize(..all.len())].clone()).collect()),
    };
    let size = if rng.bool() { n.to_string() } else { String::new() };
    (format!("{size} {task} {}", if rng.usize(..3) == 0 { "total" } else { "" }), boards)
}

#[test]
fn one_spoilt_answer_among_right_ones_never_passes() {
    let by_size = [4, 5, 6, 7, 8, 9, 10].map(solutions);
    let (mut wrong, mut tried) = (Vec::new(), 0);
    for seed in 0..SEEDS {
        let mut rng = Rng::with_seed(seed);
        let all = &by_size[rng.usize(..by_size.len())];
        let ((task, chosen), shape) = (task(all, &mut rng), shape(all[0].len(), &mut rng));
        let mut answers: Vec<_> = chosen.iter().map(|columns| shape.lines(columns)).collect();
        let wording = ["Total: #", "共 # 个解", "Found # solutions."][rng.usize(..3)];
        let mut total = task.contains("total").then_some(all.len());
        let text = |answers: &[_], total: Option<usize>| {
            shape.text(answers)
                + &total.map_or(String::new(), |total| wording.replace('#', &total.to_string()))
        };
        let right = mark(&task, &text(&answers, total));
        if (right.mark, right.boards) != (Mark::Valid, answers.len() as u64) {
            wrong.push(format!(
                "seed {seed} should pass `{task}`:\n{}{:?}",
                text(&answers, total),
                right.first_fault
            ));
        }
        let at = rng.usize(..answers.len());
        let is_list = ["all", "unique", "first"].iter().any(|word| task.contains(word));
        match rng.usize(..8) {
            0 if is_list => _ = answers.remove(at),
            1 if is_list => answers[at] = answers[(at + 1) % chosen.len()].clone(),
            2 if task.contains("first") => answers.swap(at, (at + 1) % chosen.len()),
            3 if total.is_some() => total = [None, Some(all.len() + 1)][rng.usize(..2)],
            _ => match shape.spoilt(&chosen[at], &mut rng) {
                Some(spoilt) => answers[at] = spoilt,
                None => continue,
            },
        }
        tried += 1;
        if mark(&task, &text(&answers, total)).mark == Mark::Valid {
            wrong.push(format!(
                "seed {seed} passes `{task}` with answer {} spoilt:\n{}",
                at + 1,
                text(&answers, total)
            ));
        }
    }
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.join("\n\n"));
    assert!(tried > SEEDS * 3 / 4);
}
