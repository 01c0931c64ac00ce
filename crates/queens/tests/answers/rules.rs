//! The rules for free text.

use queens::notation::Reader;

use crate::support::*;

#[test]
fn the_queen_is_q_or_else_stands_once_a_row() {
    let grid = |queen: &str, empty: &str| {
        ". Q . .\n. . . Q\nQ . . .\n. . Q ."
            .replace('Q', "\0")
            .replace('.', empty)
            .replace('\0', queen)
    };
    for [queen, empty] in
        [["Q", "O"], ["Q", "e"], ["X", "O"], ["#", "."], ["Y", "N"], ["8", "0"], ["有", "无"]]
    {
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
        ("x_1_2 = 1\nx_2_4 = 1\nx_3_1 = 1\nx_4_3 = 1", "2413"),
        ("   row  col\n0    0    1\n1    1    3\n2    2    0\n3    3    2", "2413"),
        ("queen(0,1). queen(1,3). queen(2,0). queen(3,2).", "2413"),
        (
            "{\"row\":1,\"col\":2}\n{\"row\":2,\"col\":4}\n{\"row\":3,\"col\":1}\n{\"row\":4,\"col\":3}",
            "2413",
        ),
        (r#"{"Q0": 1, "Q1": 3, "Q2": 0, "Q3": 2}"#, "2413"),
        ("<2 4 1 3>\n• 3 1 4 2", "2413 3142"),
    ]);
}

#[test]
fn grids_in_any_frame() {
    let grids = [
        ".Q..\n...Q\nQ...\n..Q.",
        "Enter n (4-20): . Q . .\n. . . Q\nQ . . .\n. . Q .",
        "4\n0100\n0001\n1000\n0010",
        "+-+-+-+-+\n| |Q| | |\n+-+-+-+-+\n| | | |Q|\n+-+-+-+-+\n|Q| | | |\n+-+-+-+-+\n| | |Q| |\n+-+-+-+-+",
        "┌───┬───┬───┬───┐\n│   │ ♛ │   │   │\n│   │   │   │ ♛ │\n│ ♛ │   │   │   │\n│   │   │ ♛ │   │\n└───┴───┴───┴───┘",
        "  a b c d\n4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d",
        "  1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .",
        "[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]",
        "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
        "[['.Q..', '...Q', 'Q...', '..Q.']]",
        "[False, True, False, False]\n[False, False, False, True]\n[True, False, False, False]\n[False, False, True, False]",
        ",Q,,\n,,,Q\nQ,,,\n,,Q,",
        "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
        "> . Q . .\n> . . . Q\n> Q . . .\n> . . Q .",
        "[INFO] .Q..\n[INFO] ...Q\n[INFO] Q...\n[INFO] ..Q.",
        "Row 1 . Q . .\nRow 2 . . . Q\nRow 3 Q . . .\nRow 4 . . Q .",
        "```\n.Q..\n...Q\nQ...\n..Q.\n```",
        "----\n.Q..\n...Q\nQ...\n..Q.\n----",
        "Solving 4-Queens...\n. Q . .\n. . . Q\nQ . . .\n. . Q .",
        "n: \t1\t2\t3\t4\n1\t-\tQ\t-\t-\n2\t-\t-\t-\tQ\n3\tQ\t-\t-\t-\n4\t-\t-\tQ\t-",
        "=1==\n0100\n0001\n1000\n0010",
        "| . | Q | . | . |\n|---|---|---|---|\n| . | . | . | Q |\n| Q | . | . | . |\n| . | . | Q | . |",
        "\u{feff}\x1b[1m．Ｑ．．\x1b[0m\r\n．．．Ｑ\r\nＱ．．．\r\n．．Ｑ．\r\n",
    ];
    expect_placements(grids.map(|grid| (grid, "2413")));
}

#[test]
fn lists_and_squares_in_any_spelling() {
    let boards = [
        "2,4,1,3,",
        "2;4;1;3",
        "array([1., 3., 0., 2.])",
        "[2, 4,\n 1, 3]",
        "2, 4,\n  1, 3",
        "q = [2, 4, 1, 3];",
        "1. 2 4 1 3 (valid)",
        "**Answer:** 2 4 1 3",
        "请输入n：第1种解法：2 4 1 3",
        "2\n4\n1\n3",
        "2413",
        "Ann,2413",
        "hello\nhello\nhello\nhello\nhello\n2 4 1 3",
        "ID: 20311234\nAnn: 2413\nnodes: 17",
        "(1,2) (2,4) (3,1) (4,3)",
        "[[0,1],[1,3],[2,0],[3,2]]",
        "1 2\n2 4\n3 1\n4 3",
        "Q1=2 Q2=4 Q3=1 Q4=3",
        "{0: 1, 1: 3, 2: 0, 3: 2}",
        "Queen 1 is in column 2\nQueen 2 is in column 4\nQueen 3 is in column 1\nQueen 4 is in column 3",
        "第1行第2列\n第2行第4列\n第3行第1列\n第4行第3列",
        "Qb4, Qd3, Qa2, Qc1",
        "1Q2/3Q/Q3/2Q1 w - - 0 1",
        "$ python3 queens.py\n2 4 1 3\n2026-03-01 10:15:00",
        "?- queens(4, Qs).\nQs = [2, 4, 1, 3] .",
    ];
    expect_placements(boards.map(|board| (board, "2413")));
    expect_placements([
        ("2 4 0 0", "24.."),
        ("[2, null, -1, 3]", "2..3"),
        ("2,,,3", "2..3"),
        ("2 _ - 3", "2..3"),
    ]);
    assert_eq!(read_with(Reader::new(), "0257948136"), "13681059247");
}

#[test]
fn one_base_holds_for_a_file_unless_names_differ() {
    let (from_zero, from_one) = ("1 3 0 2", "3 1 4 2");
    assert!(
        read_with(Reader::new(), format!("{from_zero}\n{from_zero}\n{from_one}"))
            .starts_with("line 3")
    );
    assert_eq!(read_with(Reader::new(), format!("Ann: {from_zero}\nBob: {from_one}")), "2413 3142");
}

#[test]
fn the_size_decides_between_two_readings() {
    for input in ["4 2 4 1 3\n4 3 1 4 2", "1 2 2 4 3 1 4 3\n1 3 2 1 3 4 4 2"] {
        assert!(read_with(Reader::new(), input).contains("either"), "{input}");
        assert_eq!(read_with(Reader::new().with_size(Some(4)), input), "2413 3142");
    }
}
