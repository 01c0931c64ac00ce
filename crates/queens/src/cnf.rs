//! A problem as a formula for a SAT solver.

use std::io::{self, Write};

use crate::error::within_limit;
use crate::search::Remainder;
use crate::{Problem, Quantity, Result, Square};

/// The formula of this board takes about a gigabyte.
const MAX_SIZE: usize = 2000;
/// Up to this many squares of a line exclude each other pair by pair.
const PAIRWISE: usize = 6;

/// A problem in conjunctive normal form, with exactly one model for each solution.
///
/// Variable `row * n + column + 1` says that a square holds a queen. Later variables each stand for
/// a group of three on one line, which keeps the formula linear in the number of open squares.
///
/// ```
/// let mut dimacs = Vec::new();
/// queens::Cnf::new(&queens::Problem::new(4)?)?.write(&mut dimacs)?;
/// assert!(String::from_utf8(dimacs)?.contains("p cnf 16 84\n1 2 3 4 0\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cnf {
    n: usize,
    /// Row by row, whether each square holds a queen, or `None` where the givens leave that open.
    known: Vec<Option<bool>>,
}

impl Cnf {
    /// The formula of a problem, for n up to 2000.
    pub fn new(problem: &Problem) -> Result<Self> {
        let n = problem.size();
        within_limit(Quantity::FormulaSize, n, MAX_SIZE)?;
        let mut known = vec![Some(false); n * n];
        // Givens that contradict each other leave no square at all, which no model satisfies.
        if let Some(board) = Remainder::new(problem)? {
            let open =
                (0..n * n).filter(|index| board.is_open(((index / n) as u32, (index % n) as u32)));
            open.for_each(|index| known[index] = None);
            problem
                .queens()
                .for_each(|Square { row, column }| known[row * n + column] = Some(true));
        }
        Ok(Self { n, known })
    }

    /// Writes the formula in DIMACS, clause by clause. Give it a buffered writer.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let (n, mut clauses) = (self.n, 0u64);
        let variables = self.clauses(&mut |_| {
            clauses += 1;
            Ok(())
        })?;
        writeln!(out, "c N-Queens on the {n} x {n} board, with one model for each solution.")?;
        writeln!(
            out,
            "c Variable {n} * row + column + 1 is a queen on that square, with both counted from 0."
        )?;
        writeln!(out, "c Variables above {} are auxiliary.", n * n)?;
        writeln!(out, "p cnf {variables} {clauses}")?;
        let (mut line, mut digits) = (Vec::new(), itoa::Buffer::new());
        self.clauses(&mut |literals| {
            line.clear();
            for &literal in literals {
                line.extend_from_slice(digits.format(literal).as_bytes());
                line.push(b' ');
            }
            line.extend_from_slice(b"0\n");
            out.write_all(&line)
        })?;
        Ok(())
    }

    /// Emits every clause, and gives the number of variables.
    fn clauses(&self, emit: &mut Emit) -> io::Result<i32> {
        let n = self.n;
        for (variable, known) in (1..).zip(&self.known) {
            known.map_or(Ok(()), |queen| emit(&[if queen { variable } else { -variable }]))?;
        }
        // Each line as its first square, the step to the next, its length, and whether it needs a queen.
        let straight = (0..n).flat_map(|at| [(at * n, 1, n, true), (at, n, n, true)]);
        let from_top =
            (0..n).flat_map(|at| [(at, n + 1, n - at, false), (at, n - 1, at + 1, false)]);
        let from_sides = (1..n).flat_map(|at| {
            [(at * n, n + 1, n - at, false), (at * n + n - 1, n - 1, n - at, false)]
        });
        let mut variables = (n * n) as i32;
        for (first, step, length, needs_queen) in straight.chain(from_top).chain(from_sides) {
            let squares = (0..length).map(|along| first + along * step);
            let line: Vec<_> = squares
                .filter(|&index| self.known[index] != Some(false))
                .map(|index| index as i32 + 1)
                .collect();
            if needs_queen {
                // Some solvers refuse an empty clause. The line's first square is known to be empty too.
                let impossible = [first as i32 + 1];
                emit(if line.is_empty() { &impossible } else { &line })?;
            }
            at_most_one(line, &mut variables, emit)?;
        }
        Ok(variables)
    }
}

type Emit<'a> = dyn FnMut(&[i32]) -> io::Result<()> + 'a;

/// The commander encoding of Klieber and Kwon: a new variable stands in for each group of three.
fn at_most_one(mut line: Vec<i32>, variables: &mut i32, emit: &mut Emit) -> io::Result<()> {
    let mut done = 0;
    while let [a, b, c, ..] = line[done..]
        && line.len() - done > PAIRWISE
    {
        *variables += 1;
        pairwise(&[a, b, c], emit)?;
        [a, b, c].iter().try_for_each(|member| emit(&[-member, *variables]))?;
        emit(&[-*variables, a, b, c])?;
        line.push(*variables);
        done += 3;
    }
    pairwise(&line[done..], emit)
}

fn pairwise(line: &[i32], emit: &mut Emit) -> io::Result<()> {
    (0..line.len())
        .try_for_each(|at| line[at + 1..].iter().try_for_each(|other| emit(&[-line[at], -other])))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Placement;
    use crate::testing::{all_solutions, problems, seeded};

    /// Every model, as its true variables, by splitting on the shortest clause and then on the rest.
    fn models(clauses: &[Vec<i32>], variables: i32, chosen: &[i32]) -> Vec<Vec<i32>> {
        let literal = match clauses.iter().min_by_key(|clause| {
            (clause.len() > 1, clause.iter().any(|&literal| literal < 0), clause.len())
        }) {
            Some(shortest) if shortest.is_empty() => return Vec::new(),
            Some(shortest) => shortest[0],
            None => {
                assert_eq!(chosen.len(), variables as usize, "a variable is left free");
                return vec![chosen.iter().copied().filter(|&literal| literal > 0).collect()];
            }
        };
        let assume = |literal: i32| {
            let open = clauses.iter().filter(|clause| !clause.contains(&literal));
            let rest: Vec<Vec<_>> = open
                .map(|clause| clause.iter().copied().filter(|&other| other != -literal).collect())
                .collect();
            models(&rest, variables, &[chosen, &[literal]].concat())
        };
        [assume(literal), assume(-literal)].concat()
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn the_models_are_the_solutions(problem in prop_oneof![problems(0..=8), Just(Problem::new(7).unwrap())]) {
            let (n, mut text) = (problem.size(), Vec::new());
            Cnf::new(&problem).unwrap().write(&mut text).unwrap();
            let text = String::from_utf8(text).unwrap();
            let numbers = |line: &str| line.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<i32>>();
            let mut lines = text.lines().filter(|line| !line.starts_with('c')).map(numbers);
            let header = lines.next().unwrap();
            let clauses: Vec<_> = lines.map(|line| line.strip_suffix(&[0]).unwrap().to_vec()).collect();
            prop_assert_eq!(clauses.len(), header[1] as usize);
            let board = |model: Vec<i32>| {
                let squares = model.into_iter().map(|variable| variable as usize - 1).filter(|&index| index < n * n);
                Placement::from_squares(n, squares.map(|index| Square::new(index / n, index % n))).unwrap()
            };
            let mut found: Vec<_> = models(&clauses, header[0], &[]).into_iter().map(board).collect();
            found.sort();
            prop_assert_eq!(found, all_solutions(&problem));
        }
    }
}
