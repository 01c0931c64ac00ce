//! `queens cnf`.

use std::fs;
use std::process::Command;

use crate::support::{Ran, queens, queens_with_input, run};

#[test]
fn the_header_counts_the_clauses_and_givens_are_units() {
    let formula = queens("cnf 8 --place 1,3 --block 2,1").ok();
    let mut lines = formula.lines().skip_while(|line| line.starts_with("c "));
    let header: Vec<_> = lines.next().unwrap().split(' ').collect();
    let clauses: Vec<_> = lines.collect();
    assert_eq!((&header[..2], header[3].parse()), (&["p", "cnf"][..], Ok(clauses.len())));
    assert!(clauses.contains(&"3 0") && clauses.contains(&"-9 0"));
}

#[test]
fn a_huge_board_is_refused() {
    queens("cnf 1000000").fails(2, "limited to 2000");
}

/// CaDiCaL's answer to `formula`, and its proof.
fn cadical(formula: &str) -> (Ran, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("cadical");
    command.args(["--no-binary", "-", "proof.drat"]).current_dir(&folder);
    (run(command, formula), fs::read_to_string(folder.path().join("proof.drat")).unwrap())
}

fn clauses(text: &str) -> Vec<Vec<i32>> {
    let literals = |line: &str| {
        line.split(' ')
            .map(|word| word.parse().unwrap())
            .take_while(|&literal| literal != 0)
            .collect()
    };
    text.lines().filter(|line| !line.starts_with(['c', 'p', 'd'])).map(literals).collect()
}

/// Whether unit propagation reaches a conflict once every literal of `lemma` is false.
fn implies(clauses: &[Vec<i32>], lemma: &[i32]) -> bool {
    let mut false_ones = std::collections::BTreeSet::from_iter(lemma.iter().copied());
    loop {
        let known = false_ones.len();
        for clause in clauses {
            let mut open = clause.iter().filter(|literal| !false_ones.contains(literal));
            match (open.next(), open.next()) {
                (None, _) => return true,
                (Some(&only), None) => _ = false_ones.insert(-only),
                _ => {}
            }
        }
        if false_ones.len() == known {
            return false;
        }
    }
}

/// Checks a DRAT proof whose lemmas all follow by unit propagation, as CaDiCaL's do.
fn refutes(proof: &str, formula: &str) -> bool {
    let mut known = clauses(formula);
    clauses(proof).into_iter().chain([Vec::new()]).all(|lemma| {
        let follows = implies(&known, &lemma);
        known.push(lemma);
        follows
    })
}

#[test]
#[ignore = "needs cadical"]
fn a_model_from_cadical_is_a_solution() {
    for (n, givens) in [(1, ""), (4, ""), (8, "--place 1,1 --block 2,5"), (30, "--place 7,9")] {
        let (solver, _) = cadical(&queens(&format!("cnf {n} {givens}")).ok());
        assert_eq!(solver.code, 10);
        for size in [String::new(), format!("--size {n}")] {
            let verdict = queens_with_input(&format!("check {size} {givens}"), &solver.stdout).ok();
            assert!(verdict.contains(&format!("a solution for n = {n}")), "{verdict}");
        }
    }
    let (solver, _) = cadical(&queens("cnf 8 --place 1,1").ok());
    assert_eq!(queens_with_input("check --block 1,1", solver.stdout).code, 1);
}

#[test]
#[ignore = "needs cadical"]
fn a_proof_from_cadical_refutes_what_has_no_solution() {
    for problem in ["3", "6 --place 1,1", "8 --place 1,1 --place 2,3", "8 --place 1,1 --place 3,3"]
    {
        assert_eq!(queens(&format!("solve {problem}")).code, 1);
        let formula = queens(&format!("cnf {problem}")).ok();
        let (solver, proof) = cadical(&formula);
        assert!(solver.code == 20 && refutes(&proof, &formula), "{problem}");
        assert!(!refutes(&proof, &queens("cnf 8").ok()), "{problem}");
    }
}
