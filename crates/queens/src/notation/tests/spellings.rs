//! Boards as people and programs write them.

use super::*;

/// No rotation or reflection of this solution is the same, so a misread direction shows.
const FIVE: &str = "24135";

#[track_caller]
fn all_spell_five(inputs: &[&str]) {
    expect_placements(inputs.iter().map(|&input| (input, FIVE)));
}

#[test]
fn lists() {
    all_spell_five(&[
        "2 4 1 3 5",
        "  2  4   1 3 5  ",
        "2\t4\t1\t3\t5\t",
        "2,4,1,3,5,,,",
        "2; 4; 1; 3; 5;",
        "24135",
        "2, 4, 1, 3, 5.",
        "1 3 0 2 4",
        "13024",
        "02 04 01 03 05",
        "2-4-1-3-5",
        "2.000e+00 4.000e+00 1.000e+00 3.000e+00 5.000e+00",
        "2、4、1、3、5",
        "【２，４，１，３，５】",
        "(2, 4, 1, 3, 5)",
        "{2,4,1,3,5}",
        "[2 4 1 3 5]",
        "[1. 3. 0. 2. 4.]",
        "2.0,4.0,1.0,3.0,5.0",
        "\"2\",\"4\",\"1\",\"3\",\"5\"",
        "\"2,4,1,3,5\"",
        ",2,4,1,3,5",
        "q = [2, 4, 1, 3, 5];",
        "q = array1d(1..5, [2, 4, 1, 3, 5]);",
        "int q[] = {1, 3, 0, 2, 4};",
        "array([1, 3, 0, 2, 4], dtype=int32)",
        "[1] 2 4 1 3 5",
        "[\n  2,\n  4,\n  1,\n  3,\n  5\n]",
        "[np.int64(1), np.int64(3), np.int64(0), np.int64(2), np.int64(4)]",
        "[1 3 0\n 2 4]",
        "2\n4\n1\n3\n5\n",
        "| 2 | 4 | 1 | 3 | 5 |",
        "2 -> 4 -> 1 -> 3 -> 5",
        "- [2, 4, 1, 3, 5]",
        "{\"solutions\":[[1,3,0,2,4]],\"n\":5,\"base\":0}",
        "{\"columns\": [2,4,1,3,5]}",
    ]);
}

#[test]
fn labels_titles_and_totals() {
    all_spell_five(&[
        "Solution 1: 2 4 1 3 5",
        "Solution 1 2 4 1 3 5",
        "answer 2 4 1 3 5",
        "Case #1: 24135",
        "1. 2 4 1 3 5",
        "1) 2 4 1 3 5",
        "(1) 2 4 1 3 5",
        "1: 2 4 1 3 5",
        "     1\t2 4 1 3 5",
        "第1种解法：2 4 1 3 5\n共有1种解法",
        "解1 2 4 1 3 5",
        "2 4 1 3 5 (valid)",
        "2 4 1 3 5 # mine",
        "2 4 1 3 5 is a solution",
        "2 4 1 3 5: ok",
        "Solution 1: 2 4 1 3 5 => valid",
        "answer: 2:4:1:3:5",
        "5\n2 4 1 3 5",
        "1\n2 4 1 3 5",
        "2 4 1 3 5\n10",
        "n = 5\n2 4 1 3 5",
        "5x5\n2 4 1 3 5",
        "Enter n (4-20): 5\nSolution 1 (of 10): [2, 4, 1, 3, 5]",
        "Homework 3 (draft\nClass: A3\nDec 25, 2031 9:30\nNo.1\nNo. 1\nNone\n2031-05-17 09:30:00\n17/05/2031\n\n2 4 1 3 5\nTotal: 14200\nTime: 0.013 s\n0.013",
        "*** 1 ***\n2 4 1 3 5\n**********\n----\n====\n- - - - -",
        "#1\n2 4 1 3 5",
        "```text\n2 4 1 3 5\n```",
        "% found by (a) search\nq = [2, 4, 1, 3, 5];\n----------\n==========",
        "8 queens, 92 solutions\n2 4 1 3 5",
        "#1 2 4 1 3 5",
        "**Answer:** 2 4 1 3 5",
        "**2 4 1 3 5**",
        "## [1] 2 4 1 3 5",
        "name,row1,row2,row3,row4,row5,ms,note\nAda,2,4,1,3,5,17,checked",
        "Q1,Q2,Q3,Q4,Q5\n2,4,1,3,5",
        "id,row1,row2,row3,row4,row5\n7,2,4,1,3,5",
        ",0,1,2,3,4\n0,2,4,1,3,5",
        "sep=;\nMy answer;;;;\n;;;;\n2;4;1;3;5\n;;;;",
        "| no | columns |\n|---|---|\n| 1 | 2 4 1 3 5 |",
        "\x1b[1m2\x1b[0m 4 1 3 5\r\x1a",
        "2\u{a0}4\u{3000}1 3 5\u{200b}",
    ]);
}

#[test]
fn pairs_and_chess() {
    all_spell_five(&[
        "(1,2) (2,4) (3,1) (4,3) (5,5)",
        "[(0, 1), (1, 3), (2, 0), (3, 2), (4, 4)]",
        "[[3,1],[1,2],[2,4],[4,3],[5,5]]",
        "1 2\n2 4\n3 1\n4 3\n5 5",
        "1,2 2,4 3,1 4,3 5,5",
        "Queen 1: (1, 2)\nQueen 2: (2, 4)\nQueen 3: (3, 1)\nQueen 4: (4, 3)\nQueen 5: (5, 5)",
        "column,row\n2,1\n4,2\n1,3\n3,4\n5,5",
        "{0: 1, 1: 3, 2: 0, 3: 2, 4: 4}",
        "Row 1: column 2\nRow 2: column 4\nRow 3: column 1\nRow 4: column 3\nRow 5: column 5",
        "第1行第2列\n第2行第4列\n第3行第1列\n第4行第3列\n第5行第5列",
        r#"[{"row":0,"col":1},{"row":1,"col":3},{"row":2,"col":0},{"row":3,"col":2},{"row":4,"col":4}]"#,
        "b5 d4 a3 c2 e1",
        "A3, B5, C2, D4, E1",
        "Qb5 Qd4 Qa3 Qc2 Qe1",
        "['b5', 'd4', 'a3', 'c2', 'e1']",
        "b5\nd4\na3\nc2\ne1",
        "1Q3/3Q1/Q4/2Q2/4Q",
        "FEN: 1q3/3q1/q4/2q2/4q b KQkq - 0 1",
        "[FEN \"1Q3/3Q1/Q4/2Q2/4Q w - - 0 1\"]",
        ".Q.../...Q./Q..../..Q../....Q",
    ]);
}

/// The grid of [`FIVE`], each row put into `row` at `@`, with `%` for its number and `&` for its rank.
fn grid([queen, empty, between]: [&str; 3], row: &str) -> String {
    let line = |(index, column): (usize, u8)| {
        let cells: Vec<_> =
            (b'1'..=b'5').map(|at| if at == column { queen } else { empty }).collect();
        let row = row.replace('%', &(index + 1).to_string()).replace('&', &(5 - index).to_string());
        row.replace('@', &cells.join(between))
    };
    FIVE.bytes().enumerate().map(line).collect()
}

#[test]
fn grids_in_every_mix_of_symbols_separators_and_frames() {
    let symbols = [
        ["Q", "."],
        ["q", "_"],
        ["O", "-"],
        ["o", "*"],
        ["1", "0"],
        ["♛", "□"],
        ["*", "."],
        ["■", "□"],
        ["Q", "#"],
        ["Ｑ", "＊"],
    ];
    let frames = [
        ("", "@\n", ""),
        ("5\n", "@\r\n", "\r\n"),
        ("", "@\n\n", ""),
        ("Board:\n-----\n", "    @ \n", "-----\n"),
        ("********\n", "@\n", "********\n"),
        ("  a b c d e\n", "& @\n", ""),
        ("  1 2 3 4 5\n", "% @ %\n", "  1 2 3 4 5\n"),
        ("", "@ &\n", "a b c d e"),
        ("", "Row %: @\n", ""),
        ("+---+\n", "|@|\n+---+\n", ""),
        ("  ┌───┐\n", "& │ @ │\n", "  └───┘\n"),
        ("", "[@]\n", ""),
        ("array([", "[@],\n", "])"),
        ("[\n", "  \"@\",\n", "]"),
        ("2 4 1 3 5\n", "@\n", ""),
    ];
    let mut inputs = Vec::new();
    for [queen, empty] in symbols {
        for (before, row, after) in frames {
            for between in ["", " ", "  ", "\t", ", ", " | "] {
                if !row.contains('"') || between.trim().is_empty() {
                    inputs.push(format!("{before}{}{after}", grid([queen, empty, between], row)));
                }
            }
        }
    }
    expect_placements(inputs.iter().map(|input| (input.as_str(), FIVE)));
}

#[test]
fn a_prefix_before_every_row_is_no_square() {
    let prefixes = [
        "c ",
        "> ",
        ">",
        ">>> ",
        "-> ",
        "[INFO] ",
        "INFO ",
        "INFO:root:",
        "[12:00:0%] ",
        "[1] ",
        "Row % ",
        "Row & ",
        "row% ",
        "R%| ",
        "%> ",
        "第%行 ",
        "Row %: ",
    ];
    let mut cases = Vec::new();
    for prefix in prefixes {
        for symbols in [["Q", ".", " "], ["Q", "*", ""], ["1", "0", " "], ["1", "0", ","]] {
            let one = grid(symbols, &format!("{prefix}@\n"));
            cases.push((one.repeat(3), [FIVE; 3].join(" ")));
            cases.push((format!("Answer:\n{one}"), FIVE.to_owned()));
            cases.push((one.clone(), FIVE.to_owned()));

            // The prefix must not swallow a column or a row too many.
            let [_, empty, between] = symbols;
            let wide = grid(symbols, &format!("{prefix}{empty}{between}@\n"));
            let tall = format!("{one}{}", one.lines().next().unwrap());
            assert_ne!(read_with(Reader::new(), &wide), FIVE, "{wide}");
            cases.push((tall, "it has 6 rows of 5".to_owned()));
        }
    }
    expect_placements(cases.iter().map(|(input, read)| (input.as_str(), read.as_str())));
    expect_problems([("> .Q..\n> ..#.\n> ....\n> ....", ".Q../..#./..../....")]);
}

#[test]
fn tables_and_printouts() {
    let inputs = [
        grid(["Q", "", ","], "@\n"),
        grid(["Q", "", "\t"], "@\n"),
        grid(["1", "", ";"], "@;;\n"),
        grid(["Q", " ", " | "], "| @ |\n"),
        grid(["Q", " ", "]["], "[@]\n"),
        grid(["Q", "_", "|"], "|@|\n"),
        grid(["1", "0", " "], "@; "),
        format!("Title,,,,\n,,,,\n{},,,,", grid(["Q", "", ","], "@\n")),
        format!(",A,B,C,D,E\n{}", grid(["Q", "", ","], "%,@\n")),
        format!(",1,2,3,4,5\n{}", grid(["1", "0", ","], "%,@\n")),
        format!(
            "| | a | b | c | d | e |\n|-|:-:|:-:|:-:|:-:|:-:|\n{}",
            grid(["♛", " ", " | "], "| & | @ |\n")
        ),
        format!("| | | | | |\n|---|---|---|---|---|\n{}", grid(["Q", " ", " | "], "| @ |\n")),
        format!("╔═╤═╗\n{}", grid(["♕", " ", " │ "], "║ @ ║\n╟─┼─╢\n")),
        format!("#######\n{}#######", grid(["Q", ".", ""], "#@#\n")),
        format!("[{}]", grid(["1.", "0.", " "], "[@]\n ")),
        format!("[{}]", grid(["true", "false", ", "], "[@], ")),
        format!("[{}]", grid(["'Q'", "' '", ", "], "[@], ")),
        format!("[[{}]]", grid(["Q", ".", ""], "@, ")),
        format!("[{}]", grid(["1", "0", ""], "'@', ")),
        format!("[| {}]", grid(["1", "0", ", "], "@ |\n")),
        format!("     [,1] [,2] [,3] [,4] [,5]\n{}", grid(["1", "0", "    "], "[%,]    @\n")),
        format!("1 2 3 4 5\n{}", grid(["Q", ".", " "], "@\n")),
        format!("{}2 4 1 3 5", grid(["Q", ".", " "], "@\n")),
        format!("5 5\n{}", grid(["Q", ".", " "], "@\n")),
    ];
    expect_placements(inputs.iter().map(|input| (input.as_str(), FIVE)));
}

#[test]
fn several_boards_and_wrong_answers_are_all_kept() {
    expect_placements([
        ("2413\n3142\n2", "2413 3142"),
        ("2\n2 4 1 3\n3 1 4 2", "2413 3142"),
        ("2 4 1 3; 3 1 4 2", "2413 3142"),
        ("[(1, 3, 0, 2), (2, 0, 3, 1)]", "2413 3142"),
        ("(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)", "2413 3142"),
        ("0100\n0001\n1000\n0010\n0010\n1000\n0001\n0100", "2413 3142"),
        ("1\n.Q..\n...Q\nQ...\n..Q.\n2\n..Q.\nQ...\n...Q\n.Q..", "2413 3142"),
        ("-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--", "2413 3142"),
        ("3 1 4 2\n.Q..\n...Q\nQ...\n..Q.", "3142 2413"),
        ("2 4 1 3\nSolution 2\n.Q..\n...Q\nQ...\n..Q.", "2413 2413"),
        ("1 2 3 4\n\n.Q..\n...Q\nQ...\n..Q.", "1234 2413"),
        ("1 2 3 4\nQ...\n.Q..\n..Q.\n...Q", "1234"),
        ("1 2 3 4\n2 4 1 3\n1 2 3 4", "1234 2413 1234"),
        ("2 4 1 3\n2 1 3\n1 1 1 1\n2 1", "2413 213 1111 21"),
        ("2413\n312", "2413 312"),
        ("24135\n2413", "24135 2413"),
        ("a1 a2 a3 a4", "1111"),
        ("0 1\n1 0", "21"),
        ("1", "1"),
        ("Q", "1"),
        ("123", "123"),
    ]);
}

#[test]
fn empty_rows_and_the_base() {
    expect_placements([
        ("2 . _ -", "2..."),
        ("1 -1 0 -1", "2.1."),
        ("[2, null, None, 3]", "2..3"),
        ("2,,,3", "2..3"),
        ("2 4 0 0", "24.."),
        ("2 4 0 3", "24.3"),
        ("2 1 0 3", "3214"),
        ("0 1 0 0", ".1.."),
        ("1 . . .\n2 . . .", "1... 2..."),
        ("2.1.", "2.1."),
        ("6\n2 4 6", "246..."),
        ("_ _ _ _", "...."),
        ("n = 4\n2 4", "24.."),
        ("{\"n\":4,\"base\":0,\"solutions\":[[1,3,null,2]]}", "24.3"),
    ]);
    assert_eq!(read_with(Reader::new().with_base(Some(0)), "2 3 0 0"), "3411");
    assert_eq!(read_with(Reader::new().with_base(Some(1)), "2 1 0 3"), "21.3");
    let sized = [
        ("2 4 1", "241..."),
        ("2 4", "24...."),
        ("3", "3....."),
        ("0 4", "15...."),
        ("241", "241..."),
        ("b6 a1", "2....1"),
        ("(1,2), (6,1)", "2....1"),
    ];
    expect_all(sized, |input| read_with(Reader::new().with_size(Some(6)), input));
}

#[test]
fn problems() {
    expect_problems([
        ("3\nQ..\n.#x\n..X", "Q../.##/..#"),
        ("Q..\n###\n...", "Q../###/..."),
        ("###\n...\n..Q", "###/.../..Q"),
        ("###\n###\n###", "###/###/###"),
        ("---\n-Q-\n---", ".../.Q./..."),
        ("---\n...\n.Q.\n...\n---", ".../.Q./..."),
        ("- - -\n- - -\n- - -", ".../.../..."),
        (",,\n,Q,\n,,", ".../.Q./..."),
        ("*..\n.Q.\n...", "#../.Q./..."),
        ("*o*\n***\n***", ".Q./.../..."),
        ("*o*\n...\n...", "#Q#/.../..."),
        ("3 . . .\n2 . . .\n1 . Q .", ".../.../.Q."),
        ("  0 1 2\n0 0 0 0\n1 0 0 1\n2 0 0 0", ".../..Q/..."),
        ("3\n. 3", ".../..Q/..."),
        ("3\n(2, 3)", ".../..Q/..."),
        ("n = 3\nqueens: [1, 3]", "Q../..Q/..."),
        ("n = 3\nQueens (0-based): (1, 2)", ".../..Q/..."),
        ("n = 3\n# 0-based\n(1, 2)", ".../..Q/..."),
        ("n = 3\n行列从0开始\n(1, 2)", ".../..Q/..."),
        ("n = 3\n0-indexed\nqueen = [1, 2]", ".../..Q/..."),
        ("n = 3\n(1, 2) (0-based)", ".../..Q/..."),
        ("n = 3\nqueens: (1, 2) # zero-based", ".../..Q/..."),
        ("n = 3\n(1, 2)（下标从0开始）", ".../..Q/..."),
        ("n = 3\n# 1-based, not 0-based\n(1, 2)", ".Q./.../..."),
        ("n = 3\n(1, 2)\n# 0-based", "line 3: the base must be stated above"),
        ("n = 3\nqueens: a1, c2", ".../..Q/Q.."),
        ("n = 3\nQueens a1 c2", ".../..Q/Q.."),
        ("n = 3\nblocked: a1, c2", ".../..#/#.."),
        ("# 1 = queen, X = blocked\n0 1 0\n0 0 X\n0 0 0", ".Q./..#/..."),
        ("4x4 board\n(1, 2)", ".Q../..../..../...."),
        ("4\n4 4", "...Q/...Q/..../...."),
        ("3/3/Q2", ".../.../Q.."),
        ("3", ".../.../..."),
        ("letting n be 3", ".../.../..."),
        (
            "language ESSENCE' 1.0\n$ (one\nletting n be 3\nletting init be [[0, 1]] $ one",
            ".Q./.../...",
        ),
        ("letting blocks = [[1,2],\n[3,3],\n]\nletting n = 3", ".#./.../..#"),
        ("n = 3\nnumdiags = 2\ndiags = [[1, 1], [4, 0]]", ".#./#../#.."),
        ("n = 3; init = [[2, 0; int(1..2)]; int(1..1)]; blocks = []", ".../.../Q.."),
    ]);
    let file = "n = 3\ndiags = [[0, 0], [0, 1]]";
    assert_eq!(problem_with(Reader::new().with_diagonals(Some(1)), file), "..#/.../...");
    assert_eq!(problem_with(Reader::new().with_star(Some(Star::Queen)), "*.\n.."), "Q./..");
}

#[test]
fn large_coordinates_are_not_rows_run_together() {
    let problem = Reader::new().problem("n = 3000\n[[1000, 2000], [7, 1001]]".as_bytes()).unwrap();
    let queens: Vec<_> = problem.queens().map(|queen| (queen.row, queen.column)).collect();
    assert_eq!(queens, [(6, 1000), (999, 1999)]);
}

#[test]
fn encodings() {
    let text = "第１个解\r\n２，４，１，３，５\r\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{feff}{text}");
    let inputs: [Vec<u8>; 5] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16("2 4 1 3 5", u16::to_le_bytes),
        encoding_rs::GBK.encode(text).0.into(),
    ];
    inputs.iter().for_each(|input| assert_eq!(read_with(Reader::new(), input), FIVE));
}

#[test]
fn choices_are_remarked_on_once() {
    let remarks = |input: &str| {
        let mut reader = Reader::new();
        reader.placements(input.as_bytes(), |_, _| ControlFlow::Continue(())).unwrap();
        reader.remarks().iter().map(|remark| (remark.line, remark.kind)).collect::<Vec<_>>()
    };
    assert_eq!(remarks("2 4 1 3\n2 4 0 0\n2 0 0 0"), [(2, RemarkKind::ZeroIsEmpty)]);
    assert_eq!(remarks("*..\n..*\n..."), [(1, RemarkKind::Star(Star::Queen))]);
    assert_eq!(
        remarks("2 4 1 3\n# 3 1 4 2\n37"),
        [(2, RemarkKind::CommentedOut), (3, RemarkKind::LoneNumber)]
    );
    assert_eq!(remarks("Solution 1\n1 3 0 2\n*o**\n***o\no***\n**o*\nTotal: 1"), []);

    for (problem, kinds) in [
        ("8\n1 3", &[RemarkKind::FirstRows][..]),
        ("[1, 3, -1, -1]", &[RemarkKind::FromOne]),
        ("[2, 4, -1, -1]", &[]),
        ("8\n(1, 3)", &[]),
        ("n = 8\nbase = 0\n(1, 3)", &[]),
    ] {
        let mut reader = Reader::new();
        reader.problem(problem.as_bytes()).unwrap();
        assert_eq!(
            Vec::from_iter(reader.remarks().iter().map(|remark| remark.kind)),
            kinds,
            "{problem}"
        );
    }
}
