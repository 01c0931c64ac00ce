//! A pattern is claimed for the mistake that causes it, and only when it holds.

use fastrand::Rng;
use queens::Line;
use queens::marking::{Mark, Pattern};

use crate::support::*;

fn grids(boards: &[Vec<usize>]) -> String {
    let row = |at: usize, n: usize| format!("{}Q{}\n", ". ".repeat(at), " .".repeat(n - 1 - at));
    let grid = |board: &Vec<usize>| String::from_iter(board.iter().map(|&at| row(at, board.len())));
    boards.iter().map(|board| grid(board) + "\n").collect()
}

fn patterns(n: usize, text: &str) -> Vec<Pattern> {
    mark(&format!("{n} all"), text).diagnosis.into_iter().map(|finding| finding.pattern).collect()
}

#[test]
fn each_mistake_gets_its_pattern_first() {
    for n in [7, 8] {
        let all = solutions(n);
        let without = |is_lost: &dyn Fn(&[usize]) -> bool| {
            Vec::from_iter(all.iter().filter(|board| !is_lost(board)).cloned())
        };
        for (expected, given) in [
            ("one-direction", boards(n, &|a, x, b, y| x != y && a + x != b + y)),
            ("one-direction", boards(n, &|a, x, b, y| x != y && a + y != b + x)),
            ("distant-rows", boards(n, &|a, x, b, y| b - a > 3 || is_safe(a, x, b, y))),
            ("one-row", boards(n, &|a, x, b, y| a == 0 || is_safe(a, x, b, y))),
            ("one-row", boards(n, &|a, x, b, y| b == n - 1 || is_safe(a, x, b, y))),
            ("missing-square", without(&|board| board[0] == n - 1)),
            ("missing-square", without(&|board| board[0] == 0)),
            ("repeats", vec![all[all.len() - 1].clone(); all.len()]),
            ("stops-early", all[..1].into()),
            ("stops-early", all[..9].into()),
        ] {
            for text in [lists(&given), grids(&given)] {
                assert_eq!(
                    patterns(n, &text).first().map(Pattern::name),
                    Some(expected),
                    "n = {n}"
                );
            }
        }
        for total in [2 * all.len(), all.len() / 2, all.len() + 1] {
            assert_eq!(patterns(n, &format!("{}{total}", lists(&all)))[0].name(), "wrong-total");
        }
        assert_eq!(
            patterns(n, &grids(&solutions(6))),
            [Pattern::WrongSize { wanted: n, found: 6 }]
        );
    }
}

/// Whether a pattern is true of these boards, by its definition.
fn holds(pattern: &Pattern, given: &[Vec<usize>], all: &[Vec<usize>]) -> bool {
    let n = all[0].len();
    let pairs = || (0..n).flat_map(|lower| (0..lower).map(move |upper| (upper, lower)));
    let squares = given.iter().flat_map(|board| pairs().map(|(a, b)| (a, board[a], b, board[b])));
    let attacks = Vec::from_iter(squares.filter(|&(a, x, b, y)| !is_safe(a, x, b, y)));
    let each = |test: &dyn Fn(usize, usize, usize, usize) -> bool| {
        !attacks.is_empty() && attacks.iter().all(|&(a, x, b, y)| test(a, x, b, y))
    };
    match *pattern {
        Pattern::OneDirection(Line::Rising) => each(&|a, x, b, y| a + x == b + y),
        Pattern::OneDirection(_) => each(&|a, x, b, y| a + y == b + x),
        Pattern::DistantRows(distance) => each(&|a, _, b, _| b - a >= distance),
        Pattern::OneRow(row) => each(&|a, _, b, _| a == row || b == row),
        Pattern::OneColumn(column) => each(&|_, x, _, y| x == column || y == column),
        Pattern::SharedColumns => each(&|_, x, _, y| x == y),
        Pattern::MissingSquare { first, last } => all.iter().all(|board| {
            let is_used = |row| (first.column..=last.column).contains(&board[row]);
            (first.row..=last.row).any(is_used) != given.contains(board)
        }),
        Pattern::Repeats => (1..given.len()).any(|at| given[..at].contains(&given[at])),
        Pattern::StopsEarly(count) => {
            let turned = |board: &Vec<usize>| {
                Vec::from_iter((0..n).map(|at| board.iter().position(|&own| own == at).unwrap()))
            };
            let mirrored = |board: &Vec<usize>| Vec::from_iter(board.iter().map(|at| n - 1 - at));
            let start = &all[..count as usize];
            let orders: [Vec<_>; 3] = [
                start.into(),
                start.iter().map(turned).collect(),
                start.iter().map(mirrored).collect(),
            ];
            orders.iter().any(|start| {
                start.len() == given.len() && start.iter().all(|own| given.contains(own))
            })
        }
        _ => false,
    }
}

#[test]
fn a_pattern_is_claimed_only_when_it_holds() {
    let (by_size, mut rng) = ([5, 6, 7, 8].map(solutions), Rng::with_seed(1));
    let (mut claimed, mut spoilt) = (0, 0);
    for _ in 0..3000 {
        let all = &by_size[rng.usize(..4)];
        let (n, mut given, kind) = (all[0].len(), all.clone(), rng.usize(..6));
        for _ in 0..rng.usize(..12) {
            let (at, row, other) = (rng.usize(..given.len()), rng.usize(..n), rng.usize(..n));
            match if kind == 5 { rng.usize(..5) } else { kind } {
                0 => given[at].swap(row, other),
                1 => given[at][row] = other,
                2 if given.len() > 1 => _ = given.remove(at),
                3 => given.push(given[at].clone()),
                _ => given.truncate(at + 1),
            }
        }
        let report = mark(&format!("{n} all"), &lists(&given));
        assert!(report.diagnosis.len() <= 3);
        assert!(report.mark != Mark::Valid || report.diagnosis.is_empty());
        for finding in &report.diagnosis {
            assert!(holds(&finding.pattern, &given, all), "{finding:?}\n{}", lists(&given));
        }
        // Queens that are moved at random have no cause to name.
        spoilt += usize::from(kind < 2);
        claimed += usize::from(kind < 2 && !report.diagnosis.is_empty());
    }
    assert!(claimed * 50 < spoilt, "{claimed} of {spoilt}");
}
