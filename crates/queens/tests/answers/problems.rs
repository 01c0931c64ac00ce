//! Problems, in which nothing is guessed.

use queens::notation::Reader;

use crate::support::*;

#[test]
fn a_problem_uses_every_line_or_is_refused() {
    expect_problems([
        ("n = 3\nplace 1,2\nblock 2,2\nblock 3,1", ".Q./.#./#.."),
        ("n = 3\nBlocked squares:\n1 1\n2 3\n\nQueens:\n3 2", "#../..#/.Q."),
        ("Puzzle 7\n.X.\n..X\nX..", ".#./..#/#.."),
        ("n = 3\nrooks:\n1 1\n2 3", "line 3: this is either"),
        ("n = 3\nno queens at:\n1 1\n2 3", "line 3: this is either"),
        ("n = 3\nrook 1,1\nrook 2,3", "line 2: `rook 1,1` has no part"),
        ("n = 3\n(1,1) closed", "line 2: `(1,1) closed` has no part"),
        ("n = 3\n- 1,2\n- 3,1", ".Q./.../Q.."),
        ("n = 3, on a torus", "line 1"),
        ("n = 3\nrow,col,blocked\n1,1,1", "is not known"),
        ("0 0 0\n0 -1 0\n0 0 0", "row 2 of this grid"),
        (r#"{"n": 3, "moves": [[1, 1]]}"#, "`moves` is not known"),
        ("n = 3\nqueen (1,1) rook (2,3)", "has no part"),
        ("n = 3\nwrap = 1", "line 2: `wrap = 1` has no part"),
        ("wrap: yes\n...\n...\n...", "line 1: `wrap: yes` has no part"),
        ("...\n...\n...\nkeep off the corners", "line 4: `keep off the corners` has no part"),
        ("...\n...\n...\nblock 1,1", "#../.../..."),
        ("n = 4\nblocked: 1 3 2 4", "line 2"),
        ("E B E E\nE E E E\nE E E E\nB E E E", "`B` in this grid"),
        ("5 2\n0 3\n1 1\n0 0", "a size and a count"),
    ]);
}

#[test]
fn several_problems_come_in_order() {
    let sizes = |input: &str| match Reader::new().problems(input.as_bytes()) {
        Ok(all) => all
            .iter()
            .map(|(problem, _)| format!("{}+{}", problem.size(), problem.blocked().len()))
            .collect::<Vec<_>>()
            .join(" "),
        Err(error) => error.to_string(),
    };
    let cases = [
        ("9\n5\n12\n0\n", "9+0 5+0 12+0"),
        ("0", "0+0"),
        ("4\n*.**\n****\n****\n****", "is mostly"),
        ("5 1 2 3 1", "fills every row"),
        ("(1,2)", "does not give"),
        (",,,\n,Q,,\n,,,\n,,,#", "4+1"),
        ("n = 5\nn = 7", "5+0 7+0"),
        ("2\n*.\n..\n1\n*\n3\n...\n.**\n...\n0", "2+1 1+1 3+2"),
        ("{\"n\": 5}\n{\"n\": 4, \"blocks\": [[0, 0]]}", "5+0 4+1"),
    ];
    expect_all(cases, sizes);
}

#[test]
fn what_forbids_a_square_never_places_a_queen() {
    let refused = [
        "n = 6\n# blocked\n(1,2)",
        "n = 6\n(1,2) // blocked",
        "n = 8\nqueens: 3",
        "Q . . . .\n. . . . .\n. . . .\n. . . . .\n. . . . .",
        "1 0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0",
        "num(1..4).\n:- queen(1,1).",
        "n=4\nq[1] != 1",
        "n=4\nq[1] > 1",
        "n=4\nQ: (1,1)\nX: (2,3)",
        "n=4\n(1,1)\nnot (2,3)",
        "n=4\n(1,1) # blocked",
        "n=4\nrow,column,type\n#REF!,1,queen\n2,3,blocked",
        "....\n....\n....\n....\n####",
        "####\n....\n....\n....\n....",
        "n=4\nX: (1,1)",
        "row(1..4). col(1..3).",
        "0 1 0 0\n0 0 0 2\n0 0 0 0\n0 0 0 0",
        "num(1..4).\n%*\nblock(1,2).\n*%",
        "num(1..4).\n%* mine *% block(1,2).",
        "{\"n\": 8}, 6",
        "4/4/4/Q3 w - - 0 1 blocked: a2",
        "4\nsix\n8",
        "blocked = [[0,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]",
        "n=4\nrow,col,status\n1,2,closed",
        "n=4\n[{\"row\":1,\"col\":2,\"status\":\"blocked\"}]",
        "8\n1\n1 3",
        "n=4\n(1,3)不能放皇后",
        "n=4\nillegal positions: (1,3)",
        "n=4\nrow,col,status\n1,3,X",
        "# 0 = free, 1 = blocked\n0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0",
    ];
    for input in refused {
        let problems = Reader::new().problems(input.as_bytes());
        assert!(problems.is_err_and(|error| error.line.is_some()), "{input}");
    }
}

#[test]
fn a_judges_grids_may_be_tiny_or_all_blocked() {
    let problems = |input: &str| {
        let size_and_blocks =
            |(problem, _): (queens::Problem, _)| (problem.size(), problem.blocked().count());
        Vec::from_iter(
            Reader::new().problems(input.as_bytes()).unwrap().into_iter().map(size_and_blocks),
        )
    };
    assert_eq!(problems("1\n*\n0"), [(1, 1)]);
    assert_eq!(
        problems("2\n..\n..\n1\n*\n1\n.\n3\n###\n###\n###\n0"),
        [(2, 0), (1, 1), (1, 0), (3, 9)]
    );
    assert_eq!(problems("1\n2\n3"), [(1, 0), (2, 0), (3, 0)]);
}
