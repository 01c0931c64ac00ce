//! Solving and listing on one thread, and problems made from seeds beside CaDiCaL where it is installed.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use queens::{Control, Diagonal, Placement, Problem, Square};

use crate::timing::{Timed, queens, time};

const SEEDS: u64 = 5;
/// The SAT solver gets this many seconds for each problem.
const RIVAL_SECONDS: &str = "10";

pub fn run() {
    empty_boards();
    println!("\n| {SEEDS} problems each | Solvable | CPU s | Nodes | CaDiCaL, CPU s |");
    println!("|---|--:|--:|--:|--:|");
    family("n = 48, 7.4 open squares a row", |seed| blocked(48, 74, seed));
    family("n = 56, 7.5 open squares a row", |seed| blocked(56, 75, seed));
    family("n = 200, 11 open squares a row", |seed| blocked(200, 110, seed));
    family("n = 100, with a dead core of 10 rows", |seed| dead_core(100, 10, seed));
    family("n = 21, 19 diagonals excluded", |seed| excluded(21, 19, seed));
    family("n = 200, 168 random queens", |seed| scattered(200, 168, seed));
    family("n = 1000, 932 random queens", |seed| scattered(1000, 932, seed));
    family("n = 1000, 100 random queens", |seed| scattered(1000, 100, seed));
    family("n = 1,000,000, half of a solution", |seed| halved(1_000_000, seed));
}

fn empty_boards() {
    println!("| Command, on one thread | CPU s |\n|---|--:|");
    let firsts = (28..=35).map(|n| (n, "--first"));
    let large =
        [(10_000_000, ""), (1_000_000, "--random --seed 1"), (10_000_000, "--random --seed 1")];
    for (n, options) in firsts.chain(large) {
        let arguments = format!("solve {n} {options}");
        let timed = time(queens(&arguments).args(["--threads", "1"]));
        assert_solves(&Problem::new(n).unwrap(), &timed);
        println!("| `{}` | {:.3} |", arguments.trim(), timed.cpu);
    }
    // The timed run keeps nothing, so a second one is checked.
    let timed = time(queens("list 16 --threads 1").stdout(Stdio::null()));
    let mut lister = queens("list 16 --threads 1").stdout(Stdio::piped()).spawn().unwrap();
    let checked =
        queens("check --all").stdin(lister.stdout.take().unwrap()).stdout(Stdio::null()).status();
    assert!(timed.code == 0 && checked.unwrap().success() && lister.wait().unwrap().success());
    println!("| `list 16` | {:.3} |", timed.cpu);
}

fn family(name: &str, make: impl Fn(u64) -> Problem) {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.param");
    let (mut solvable, mut cpu, mut nodes, mut rival) = (0, 0.0, 0, Some((0.0, 0)));
    for problem in (0..SEEDS).map(make) {
        fs::write(&board, parameter_file(&problem)).unwrap();
        let timed = time(queens("solve --threads 1 --board").arg(&board));
        if timed.code != 1 {
            assert_solves(&problem, &timed);
            solvable += 1;
        }
        cpu += timed.cpu;
        let control = Control::new().with_threads(1);
        queens::solve(&problem, &control).unwrap();
        nodes += control.progress().nodes;
        rival = rival.and_then(|(cpu, unfinished)| {
            let theirs = cadical(&board)?;
            // A SAT solver exits with 10 for a model, 20 for none, and 0 when it gives up.
            assert!([0, 10 + 10 * timed.code].contains(&theirs.code), "the verdicts differ");
            Some((cpu + theirs.cpu, unfinished + u32::from(theirs.code == 0)))
        });
    }
    let rival = match rival {
        None => "not run".to_owned(),
        Some((cpu, 0)) => format!("{cpu:.2}"),
        Some((cpu, unfinished)) => format!("over {cpu:.0} ({unfinished} unfinished)"),
    };
    println!("| {name} | {solvable} | {cpu:.3} | {nodes} | {rival} |");
}

/// Gives `None` if the solver is not installed, or the board is too large for a formula.
fn cadical(board: &Path) -> Option<Timed> {
    Command::new("cadical").arg("--version").output().ok()?;
    let formula = board.with_extension("cnf");
    let written = time(queens("cnf --board").arg(board).arg("--output").arg(&formula));
    (written.code == 0)
        .then(|| time(Command::new("cadical").args(["-q", "-n", "-t", RIVAL_SECONDS]).arg(formula)))
}

fn assert_solves(problem: &Problem, timed: &Timed) {
    let columns = timed.stdout.split_whitespace().map(|word| word.parse::<usize>().unwrap() - 1);
    let verdict =
        queens::check_against(&Placement::from_columns(columns).unwrap(), problem).unwrap();
    assert!(timed.code == 0 && verdict.is_solution());
}

/// A problem with one kind of given, in the form of CSPLib.
fn parameter_file(problem: &Problem) -> String {
    let queens = problem.queens().map(|queen| [queen.row, queen.column]);
    let blocks = problem.blocked().map(|square| [square.row + 1, square.column + 1]);
    let diagonals = problem.excluded().map(|diagonal| match diagonal {
        Diagonal::Rising(number) => [number, 1],
        Diagonal::Falling(number) => [number, 0],
    });
    let lists: [(_, Vec<_>); 3] =
        [("init", queens.collect()), ("blocks", blocks.collect()), ("diags", diagonals.collect())];
    let (name, pairs) = lists.into_iter().find(|(_, pairs)| !pairs.is_empty()).unwrap();
    format!("letting n = {}\nletting {name} = {pairs:?}\n", problem.size())
}

/// Draws numbers below a bound, from a linear congruential generator.
fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((state >> 32) * bound as u64) >> 32) as usize
    }
}

fn blocked(n: usize, open_in_ten_rows: usize, seed: u64) -> Problem {
    let (mut problem, mut roll) = (Problem::new(n).unwrap(), dice(seed));
    for index in (0..n * n).filter(|_| roll(10 * n) >= open_in_ten_rows) {
        problem.block(Square::new(index / n, index % n)).unwrap();
    }
    problem
}

/// A sparse board whose middle rows are confined to a square that has no solution.
fn dead_core(n: usize, rows: usize, seed: u64) -> Problem {
    let is_dead = |core: &Problem| queens::count(core, &Control::new()) == Ok(0);
    let core = (1000 * seed..).map(|seed| blocked(rows, 60, seed)).find(is_dead).unwrap();
    let (mut problem, mut roll) = (Problem::new(n).unwrap(), dice(seed));
    for square in (0..n * n).map(|index| Square::new(index / n, index % n)) {
        let [row, column] = [square.row, square.column].map(|line| line.wrapping_sub(n / 2));
        if if row < rows { core.forbids(Square::new(row, column)) } else { roll(n) >= 12 } {
            problem.block(square).unwrap();
        }
    }
    problem
}

fn excluded(n: usize, diagonals: usize, seed: u64) -> Problem {
    let (mut problem, mut roll) = (Problem::new(n).unwrap(), dice(seed));
    while problem.excluded().len() < diagonals {
        problem.exclude([Diagonal::Rising, Diagonal::Falling][roll(2)](roll(2 * n - 1))).unwrap();
    }
    problem
}

/// Queens that do not attack each other, and may well have no completion.
fn scattered(n: usize, queens: usize, seed: u64) -> Problem {
    let (mut problem, mut roll) = (Problem::new(n).unwrap(), dice(seed));
    while problem.queens().len() < queens {
        let square = Square::new(roll(n), roll(n));
        if !problem.queens().any(|queen| queen.attacks(square)) {
            problem.place(square).unwrap();
        }
    }
    problem
}

fn halved(n: usize, seed: u64) -> Problem {
    let (mut problem, mut roll) = (Problem::new(n).unwrap(), dice(seed));
    let solution = queens::solve_random(&problem, seed + 1, &Control::new()).unwrap().unwrap();
    solution.queens().filter(|_| roll(2) == 0).for_each(|queen| problem.place(queen).unwrap());
    problem
}
