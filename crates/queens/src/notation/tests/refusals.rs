//! Input that must get a clear error, and never a guess.

use std::io;

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[test]
fn a_spoilt_answer_is_never_taken_for_a_title() {
    expect_placements([
        ("2 4 1 3\n3 l 4 2", "line 2: `l` is neither"),
        ("2 4 1 3\n3 1 4 two", "line 2: `two` is neither"),
        ("2 4 1 3\nz 1 4 2", "line 2: `z` is neither"),
        ("2 4 1 3\n3 1 4 2?", "line 2: `2?` is neither"),
        ("2 4 1 3\nSolution 2: 3 1 ? 2", "line 2: `?` is neither"),
        ("2 4 1 3\n[3, 1, 4.5, 2]", "line 2: `4.5` is neither"),
        ("2,4,1,3\n#N/A,1,4,2", "line 2: `#N/A` is neither"),
        ("2 4 1 3\nthree 1 4 2", "line 2: `three` is neither"),
        ("row2,row1,row3,row4\n4,2,1,3", "line 1: this header does not name the rows in order"),
        ("2 4 1 3\n3 1 four two", "line 2: `four` is neither"),
        ("2 4 1 3\nc4 a3 d2 b", "line 2: `b` is neither"),
        ("2 4 1 3\n2Q1/Z3/3Q/1Q2", "line 2: `Z3` in this FEN"),
        ("2413\n31a2", "line 2: `31a2` is neither"),
        ("2413\n3149", "line 2: column 9 is off"),
        ("2 4 1 3\n3 1 x 2", "line 2: this line mixes"),
        ("2 4 1 3\n3 -2 4 2", "line 2: column `-2` is off"),
        ("2 4 1 3\n3 1 4", "line 2: column 4 is off the 3 × 3 board"),
        ("2 4 1 3\n[3, 1, 4, 2", "line 2: this [ is never closed"),
        (".Q..\n..Z.\nQ...\n..Q.", "line 2: `..Z.` is neither"),
    ]);
}

#[test]
fn broken_boards_name_their_line() {
    expect_placements([
        ("", "no board found"),
        ("just words\n\n-----", "no board found"),
        ("8", "line 1: column 8 is off"),
        (".Q..\n...Q\nQ..\n..Q.", "line 3: this row has 3 squares, but the one above has 4"),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0", "line 1: this grid is not square: it has 3 rows of 4"),
        (".Q.\n..Q\nQ..\n.Q.", "line 1: this grid is not square: it has 4 rows of 3"),
        (".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..", "it has 3 rows of 4"),
        ("7\n.Q..\n...Q\nQ...\n..Q.", "line 1: this gives the size 7, but the board is 4 × 4"),
        ("n = 3\n2 4 1 3", "line 2: 4 rows are too many"),
        ("1Q2/3Q/Q2/2Q1", "`Q2` is not 4 squares wide"),
        ("1Q2/3K/Q3/2Q1", "`3K` in this FEN holds more than queens"),
        ("1586372410", "only up to n = 9"),
        ("{\"n\":1000000000,\"solutions\":[[1,3,5]]}", "limited to 10000000"),
        ("PK\x03\x04", "binary"),
    ]);
    expect_problems([
        ("2 4 1 3\n3 1 4 2", "line 2: a problem is one board"),
        ("1000000000\n..\n..", "line 1: this gives the size 1000000000"),
        ("1000", "either a board size or a list of 4 columns"),
        ("Q,,,\n,,,\n,,,", "either a 3 × 3 board with trailing separators, or"),
        ("n = 4\ninit = [[0, 1],\n[4, 0]]", "line 3: [4, 0] is off the 4 × 4 board"),
        ("n = 4\nblocks = [[0, 1]]", "blocks counts from 1"),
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
    let cases = [("[", "nested"), ("7", "too large"), ("Q", "not square")];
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
            _ => "too long to be a board",
        };
        let message = Reader::new().problem(io::repeat(byte)).unwrap_err().to_string();
        assert!(message.contains(cause), "{byte}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn no_soup_of_fragments_panics(parts in prop::collection::vec(prop::sample::select(FRAGMENTS), 0..24), size in prop::option::of(0..5usize)) {
        let (input, mut reader) = (parts.concat(), Reader::new().with_size(size));
        if let Ok(problem) = reader.problem(input.as_bytes()) {
            prop_assert!(size.is_none_or(|size| size == problem.size()));
        }
        for placement in placements(reader, &input).unwrap_or_default() {
            prop_assert!(placement.queens().all(|queen| queen.is_on_board(placement.size())));
        }
    }
}

const FRAGMENTS: &[&str] = &[
    "0", "1", "2", "3", "1 ", "2 ", "10", "-1", " ", " ", "\n", "\n", "\n", ",", ";", "\t", "|",
    ".", ". ", "Q", "o", "*", "#", "-", "--", "_", "[", "]", "(", ")", "/", ":", "=", "\"", "a",
    "n=", "x", "init=", "row", "第", "♛", "\n\n",
];
