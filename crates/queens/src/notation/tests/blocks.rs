//! The board that a block of free text makes: a grid, or named squares.

use super::*;

#[test]
fn the_queen_is_q_or_else_stands_once_a_row() {
    let grid = |queen: &str, empty: &str| {
        ". Q . .\n. . . Q\nQ . . .\n. . Q ."
            .replace('Q', "\0")
            .replace('.', empty)
            .replace('\0', queen)
    };
    for [queen, empty] in [
        ["Q", "O"],
        ["Q", "e"],
        ["X", "O"],
        ["#", "."],
        ["Y", "N"],
        ["8", "0"],
        ["有", "无"],
        ["yes", "no"],
    ] {
        assert_eq!(read_with(Reader::new(), grid(queen, empty)), "2413", "{queen} {empty}");
    }
    assert_eq!(read_with(Reader::new(), grid(".", "Q")), "1121");
    assert_eq!(read_with(Reader::new().with_queen(Some(".")), grid(".", "Q")), "2413");
    assert_eq!(problem_with(Reader::new().with_queen(Some("X")), "X.\n.#"), "Q./.#");
    expect_placements([
        ("w Q w b\nb w b Q\nQ b w b\nb w Q w", "2413"),
        ("0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0", "2413"),
        ("[0, 1,\n 0, 0]\n[0, 0,\n 0, 1]\n[1, 0,\n 0, 0]\n[0, 0,\n 1, 0]", "2413"),
    ]);
}

#[test]
fn templates_indices_and_wrapped_lists() {
    expect_placements([
        ("col[0] = 2\ncol[1] = 4\ncol[2] = 1\ncol[3] = 3", "2413"),
        ("x[1]=2\nx[2]=4\nx[3]=1\nx[4]=3\nx[1]=3\nx[2]=1\nx[3]=4\nx[4]=2", "2413 3142"),
        ("Column 1: row 3\nColumn 2: row 1\nColumn 3: row 4\nColumn 4: row 2", "2413"),
        ("Ann: v_3=1, v_1=2, v_4=3, v_2=4,", "2413"),
        ("[v3 = 1,\n v1 = 2,\n v4 = 3,\n v2 = 4]", "2413"),
        ("L = [1/2, 2/2, 3/1, 4/3] ;\n;  ...", "2213"),
        ("x[1,2] = 1\nx[2,4] = 1\nx[3,1] = 1\nx[4,3] = 1", "2413"),
        ("A=2, B=4, C=1, D=3", "2413"),
        ("1  2 4 1 3\n2  3 1 4 2\n3  2 4 1 3\n4  1 2 3 4\n5  3 1 4 2", "2413 3142 2413 1234 3142"),
        ("1 3 5 2 4\n2 4 1 3 5\n3 5 2 4 1", "13524 24135 35241"),
        ("row: 1 2 3 4\ncol: 2 4 1 3", "2413"),
        ("qs\t1, 3, 0, 2, \n\t4, ", "24135"),
        ("mine: 2 4 1 3  yours: 3 1 4 2", "2413 3142"),
        ("\\begin{tabular}{cccc}\n2 & 4 & 1 & 3 \\\\\n\\end{tabular}", "2413"),
    ]);
}

#[test]
fn other_ways_to_name_squares() {
    expect_placements([
        ("- 1,2\n- 2,4\n- 3,1\n- 4,3", "2413"),
        ("1-2\n2-4\n3-1\n4-3", "2413"),
        ("b4\nd3\na2\nc1", "2413"),
        ("x_1_2 = 1\nx_2_4 = 1\nx_3_1 = 1\nx_4_3 = 1", "2413"),
        ("x[1,1] = 0\nx[1,2] = 1\nx[2,1] = 1\nx[2,2] = 0", "21"),
        ("x_0_0 = 1.0\nx_0_1 = 0.0\nx_1_0 = 0.0\nx_1_1 = 0.0", "1."),
        ("   row  col\n0    0    1\n1    1    3\n2    2    0\n3    3    2", "2413"),
        ("queen(0,1). queen(1,3). queen(2,0). queen(3,2).", "2413"),
        (
            "{\"row\":1,\"col\":2}\n{\"row\":2,\"col\":4}\n{\"row\":3,\"col\":1}\n{\"row\":4,\"col\":3}",
            "2413",
        ),
        (r#"{"Q0": 1, "Q1": 3, "Q2": 0, "Q3": 2}"#, "2413"),
        (r#"{"type": "solution", "queens": [2, 4, 1, 3]}"#, "2413"),
        ("<2 4 1 3>\n• 3 1 4 2", "2413 3142"),
    ]);
}

#[test]
fn what_forbids_a_square_never_places_a_queen() {
    let refused = [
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
    assert!(
        problem_with(Reader::new().with_size(Some(4)), "1\n\n1 1")
            .contains("line 1: `1` has no part")
    );
}

#[test]
fn a_judges_grids_may_be_tiny_or_all_blocked() {
    let problems = |input: &str| {
        let size_and_blocks =
            |(problem, _): (crate::Problem, _)| (problem.size(), problem.blocked().count());
        Vec::from_iter(
            Reader::new().problems(input.as_bytes()).unwrap().into_iter().map(size_and_blocks),
        )
    };
    assert_eq!(problems("1\n*\n0"), [(1, 1)]);
    assert_eq!(
        problems("2\n..\n..\n1\n*\n1\n.\n3\n***\n***\n***\n0"),
        [(2, 0), (1, 1), (1, 0), (3, 9)]
    );
    assert_eq!(problems("4 4\n.#..\n....\n....\n....\n-1 -1"), [(4, 1)]);
    assert_eq!(problems("1\n2\n3"), [(1, 0), (2, 0), (3, 0)]);
}
