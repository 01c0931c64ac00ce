use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{command, queens};

#[test]
fn eight_queens() {
    let list = queens("list 8").ok();
    let lines: Vec<_> = list.lines().collect();
    assert_eq!((lines.len(), lines[0], lines[91]), (92, "1 5 8 6 3 7 2 4", "8 4 1 3 6 2 7 5"));
    assert_eq!(queens("list 8 --algorithm stepwise").ok(), list);
    assert_eq!(queens("list 8 --skip 10 --limit 3").ok(), lines[10..13].join("\n") + "\n");

    let unique = queens("list 8 --unique").ok();
    assert_eq!(unique.lines().count(), 12);
    assert_eq!(queens("list 8 --unique --algorithm bitmask").ok(), unique);
}

#[test]
fn numbered_boards_have_titles_and_a_total() {
    let expected = "Solution 1\n2 4 1 3\n* o * *\n* * * o\no * * *\n* * o *\n\n\
        Solution 2\n3 1 4 2\n* * o *\no * * *\n* * * o\n* o * *\n\nTotal solutions: 2\n";
    assert_eq!(queens("list 4 --numbered --format stars").ok(), expected);
    let rest = queens("list 4 --numbered --skip 1 --lang zh").ok();
    assert!(rest.starts_with("第 2 个解\n3 1 4 2\n. . Q .\n") && rest.ends_with("已显示 1 个解\n"));
}

#[test]
fn an_empty_list_is_a_no_only_if_none_exists() {
    queens("list 3").fails(1, "no solution exists for n = 3");
    let json = queens("list 3 --format json");
    assert_eq!((json.code, json.stdout.as_str()), (1, "{\"n\":3,\"base\":1,\"solutions\":[]}\n"));
    assert_eq!(queens("list 4 --skip 2").ok(), "");
    assert_eq!(queens("list 4 --limit 0 --format leetcode").ok(), "[]\n");
}

#[test]
fn a_sheet_holds_every_board_up_to_its_limit() {
    assert_eq!(queens("list 5 --format svg").ok().matches("href=\"#board\"").count(), 10);
    queens("list 13 --format svg").fails(2, "--limit 1536");
    assert!(queens("list 13 --format svg --limit 1536").ok().ends_with("</svg>\n"));
}

#[test]
fn what_cannot_be_listed_is_refused() {
    queens("list 65").fails(2, "limited to 64");
    queens("list 8 --unique --block 1,1").fails(2, "--unique needs an empty board");
    queens("list 8 --algorithm min-conflicts").fails(2, "min-conflicts");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child =
        command("list 20").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(first.starts_with("1 3 5 2 4 13 "));
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}
