//! `queens draw`.

use queens::notation::Format;

use crate::support::{queens, queens_with_input};

const CROWDED: &str = "Q . Q .\n. . . .\n. Q . .\n. . . .\n";
const BLOCKED: &str = "Q . . .\n. . # .\n# # . .\n. . . .\n";

#[test]
fn every_format_converts_to_every_other() {
    let formats =
        || Format::ALL.iter().filter(|&&format| format != Format::Svg).map(|format| format.name());
    let listed = |format| queens(&format!("list 6 --format {format}")).ok();
    for (from, to) in formats().zip(formats().cycle().skip(1)) {
        assert_eq!(
            queens_with_input(&format!("draw --format {to}"), listed(from)).ok(),
            listed(to),
            "{from}"
        );
    }
}

#[test]
fn partial_and_wrong_boards_and_problems_are_shown_as_they_are() {
    for board in [CROWDED, BLOCKED, ". . .\n. # .\n. . .\n", &format!("{BLOCKED}\n{CROWDED}")] {
        assert_eq!(queens_with_input("draw", board).ok(), board);
    }
    assert_eq!(
        queens_with_input("draw --format columns", ".#..\n...#\n#...\n..#.").ok(),
        "2 4 1 3\n"
    );
    assert_eq!(queens_with_input("draw --size 4 --format jsonl", "2 2").ok(), "[2,2,null,null]\n");
    assert_eq!(
        queens_with_input("draw", "letting n = 2\nletting blocks = [[1,2]]").ok(),
        ". #\n. .\n"
    );
    assert_eq!(queens_with_input("draw --block 1,1 --place 2,1", "2 .").ok(), "# Q\nQ .\n");
    assert_eq!(
        queens_with_input("draw --format columns --limit 2", "2 4 1 3\n1 3 5 2 4\n1 1 1").ok(),
        "2 4 1 3\n1 3 5 2 4\n"
    );
}

#[test]
fn a_shaded_grid_has_the_same_solutions() {
    let shaded = queens("draw --size 8 --place 1,1 --attacked").ok();
    assert_eq!(shaded.matches('x').count(), 21);
    assert_eq!(queens_with_input("count --board -", shaded).ok(), "4\n");
}

#[test]
fn svg_joins_attackers_and_shades_only_when_asked() {
    let picture =
        |options, board| queens_with_input(&format!("draw --format svg {options}"), board).ok();
    assert_eq!(
        ["2 4 1 3", "1 3 2 4", CROWDED].map(|board| picture("", board).matches("<line").count()),
        [0, 2, 1]
    );
    assert_eq!(
        ["", "--attacked"].map(|options| picture(options, "2 . . .").contains("attacked")),
        [false, true]
    );
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    queens_with_input("draw --format columns", CROWDED).fails(2, "one queen a row");
    queens_with_input("draw --format fen", BLOCKED).fails(2, "cannot hold blocked squares");
    for format in ["csv", "json", "leetcode"] {
        let (arguments, mixed) = (format!("draw --format {format}"), "2 4 1 3\n1 3 5 2 4");
        queens_with_input(&arguments, mixed).fails(2, "one size, and these have n = 4 and 5");
        let first = queens_with_input(&format!("{arguments} --limit 1"), mixed);
        assert_eq!(first.ok(), queens_with_input(&arguments, "2 4 1 3").ok());
    }
    queens_with_input("draw --format csv --attacked", "2 4 1 3").fails(2, "board or svg");
    let many = queens("list 11").ok();
    queens_with_input("draw --format svg", &many).fails(2, "--limit 1808");
    assert!(queens_with_input("draw --format svg --limit 1808", &many).ok().ends_with("</svg>\n"));
}

#[test]
fn input_that_cannot_be_read_draws_nothing() {
    queens("draw no-such-file").fails(2, "cannot read no-such-file");
    queens("draw .").fails(2, "cannot read .");
    queens("draw").fails(2, "stdin: no board found");
    queens_with_input("draw", "2 4 1 3\n3 l 4 2\n").fails(2, "line 2");
    queens_with_input("draw --lang zh", b"\x00\x01\x02\xff").fails(2, "二进制");
}

#[test]
fn lines_that_are_not_drawn_are_named() {
    let ran = queens_with_input("draw --format columns", "2 4 1 3\nBob forgot\n3 1 4 2\nThe end\n");
    assert!(ran.stderr.contains("titles: 2, from line 2"), "{ran:?}");
    assert_eq!(ran.ok(), "2 4 1 3\n3 1 4 2\n");
    assert_eq!(queens_with_input("draw", "2 4 1 3\n-----\n3 1 4 2\n").stderr, "");
}

#[test]
fn squares_that_would_read_back_as_another_board_get_a_remark() {
    for board in [". 3 1 .", ". 2 . 4", ". . . .", ". 3 . 2", ". . 4 1", "2 . . 1"] {
        let written = queens_with_input("draw --format squares", board);
        let read = queens_with_input("draw --format columns", &written.stdout);
        let is_lost = read.stdout.trim_end() != board;
        assert_eq!(written.stderr.contains("do not show that n = "), is_lost, "{board}");
    }
    let several = queens_with_input("draw --format squares", "2 4 1 3\n. 3 . .\n. . 2 .\n");
    assert!(
        several.stderr.contains("board 2 ") && several.stderr.lines().count() == 1,
        "{several:?}"
    );
}
