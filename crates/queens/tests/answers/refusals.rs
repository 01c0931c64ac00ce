//! Input that must get a clear error, and never a guess.

use std::io;

use fastrand::Rng;

use queens::marking::Mark;
use queens::notation::Reader;

use crate::support::*;

#[test]
fn a_spoilt_answer_is_never_taken_for_a_title() {
    let spoilt = [
        "3 l 4 2",
        "3 1 4 two",
        "z 1 4 2",
        "Solution 2: 3 1 ? 2",
        "[3, 1, 4.5, 2]",
        "#N/A,1,4,2",
        "c4 a3 d2 b",
        "2Q1/Z3/3Q/1Q2",
        "3 1 x 2",
        "3 -2 4 2",
        "3 1 4",
        "3 ! 4 2",
        "b d a c",
        "1 2 3 4 ms",
        "time: 1 2 3 4",
        "// 1 2 3 4",
        "1234",
        "Bob: 1234",
        "..Q.",
        "Q",
        "2 0 3 1",
        "Solution 2: None",
    ];
    for line in spoilt {
        assert_ne!(mark("", &format!("2 4 1 3\n{line}\n2 4 1 3")).mark, Mark::Valid, "{line}");
    }
    expect_placements([
        ("2 4 1 3\n3 l 4 2", "line 2: `3 l 4 2` could be a part of an answer"),
        ("row2,row1,row3,row4\n4,2,1,3", "line 1: this header does not name the rows in order"),
        ("2413\n31a2", "line 2: `31a2`"),
        ("2413\n3149", "line 2: column 9 is off"),
        (".Q..\n..Z.\nQ...\n..Q.", "`Z` in this grid"),
    ]);
}

#[test]
fn broken_boards_name_their_line() {
    expect_placements([
        ("", "no board found"),
        ("just words\n\n-----", "no board found"),
        (".Q..\n...Q\nQ..\n..Q.", "row 3 of this grid has 3 squares"),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0", "line 1: this grid is not square: it has 3 rows of 4"),
        (".Q.\n..Q\nQ..\n.Q.", "line 4: `.Q.`"),
        (".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..", "it has 3 rows of 4"),
        ("n = 3\n2 4 1 3", "line 2: the board is 4 × 4, not 3 × 3"),
        ("1Q2/3Q/Q2/2Q1", "`Q2` is not 4 squares wide"),
        ("1Q2/3K/Q3/2Q1", "`3K` in this FEN holds more than queens"),
        ("{\"n\":1000000000,\"solutions\":[[1,3,5]]}", "limited to 10000000"),
        ("PK\x03\x04", "binary"),
    ]);
    expect_problems([
        ("2 4 1 3\n3 1 4 2", "line 2: a problem is one board"),
        ("1000000000\n..\n..", "line 2: the board is 2 × 2"),
        ("1000", "either a board size or a list of 4 columns"),
        ("Q,,,\n,,,\n,,,", "line 1: `Q,,,`"),
        ("n = 4\ninit = [[0, 1],\n[4, 0]]", "(4,0) is off the 4 × 4 board"),
        ("n = 4\nblocks = [[0, 1]]", "counts from 1 here"),
        ("n = 4\ndiags = [[7, 0]]", "no diagonal"),
        ("n = 4\ninit = [[0, 1, 2]]", "list of pairs"),
        ("n = 4\ninit = [[0, 1]", "ends inside a value"),
        ("init = [[0, 1]]", "does not give n"),
        ("n = 99999999999\ninit = []", "too large"),
        ("{\"n\": 4, \"blocked\": [[1, 3]]}", "may count from 0"),
    ]);
}

#[test]
fn monstrous_input_gets_a_short_refusal() {
    let cases = [("[", "no board"), ("7", "no board"), ("Q", "is no board")];
    for (part, cause) in cases {
        let message = read_with(Reader::new(), part.repeat(5000));
        assert!(message.contains(cause) && message.len() < 200, "{message}");
    }
}

#[test]
fn endless_input_without_boards_ends() {
    for byte in [0, b' ', b'\n', b'a', b'7', b',', b'.', b'(', b')', b'/', 0xff] {
        let cause = match byte {
            0 => "binary data",
            b'\n' => "lines without a board",
            b',' => "limited to",
            _ => "too long to be a board",
        };
        let message = Reader::new().problem(io::repeat(byte)).unwrap_err().to_string();
        assert!(message.contains(cause), "{byte}: {message}");
    }
}

#[test]
fn no_soup_of_fragments_panics() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20_000 {
        let parts = (0..rng.usize(..24)).map(|_| FRAGMENTS[rng.usize(..FRAGMENTS.len())]);
        let (input, size) = (String::from_iter(parts), rng.bool().then(|| rng.usize(..5)));
        let mut reader = Reader::new().with_size(size);
        if let Ok(problem) = reader.problem(input.as_bytes()) {
            assert!(size.is_none_or(|size| size == problem.size()), "{input:?}");
        }
        for placement in placements(reader, &input).unwrap_or_default() {
            assert!(
                placement.queens().all(|queen| queen.row.max(queen.column) < placement.size()),
                "{input:?}"
            );
        }
        mark(["", "4 all", "total", "partial"][rng.usize(..4)], &input);
    }
}

const FRAGMENTS: &[&str] = &[
    "0", "1", "2", "3", "1 ", "2 ", "10", "-1", " ", " ", "\n", "\n", "\n", ",", ";", "\t", "|",
    ".", ". ", "Q", "o", "*", "#", "-", "--", "_", "[", "]", "(", ")", "/", ":", "=", "\"", "a",
    "n=", "x", "init=", "row", "第", "♛", "\n\n",
];
