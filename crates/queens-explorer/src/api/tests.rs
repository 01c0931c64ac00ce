use std::ops::ControlFlow::Continue;

use queens::{Control, Language, Problem};
use serde_json::{Value, json};

use super::Api;

fn try_ask(name: &str, body: &[u8]) -> Result<Value, String> {
    let answer = Api::default().answer(name, body, Language::English, &Control::new());
    answer.map_err(|refusal| refusal.in_language(Language::English))
}

fn ask(name: &str, question: Value) -> Value {
    try_ask(name, question.to_string().as_bytes()).unwrap()
}

fn check(question: Value, file: impl AsRef<[u8]>) -> Value {
    try_ask("check", &[format!("{question}\n").as_bytes(), file.as_ref()].concat()).unwrap()
}

fn solutions(n: usize) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    let keep = |solution: &queens::Placement| {
        all.push(solution.columns().flatten().collect());
        Continue(())
    };
    queens::list(&Problem::new(n).unwrap(), &Control::new(), keep).unwrap();
    all
}

#[test]
fn advice_takes_back_as_few_queens_as_any_solution_allows() {
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    for n in 4..=9 {
        let all = solutions(n);
        for _ in 0..40 {
            let mut queens: Vec<_> = (0..below(2 * n)).map(|_| [below(n), below(n)]).collect();
            queens.sort_unstable();
            queens.dedup();
            let absent = |solution: &Vec<usize>| -> Vec<_> {
                queens.iter().filter(|&&[row, column]| solution[row] != column).collect()
            };
            let fewest = all.iter().map(|solution| absent(solution).len()).min().unwrap();
            let advice = ask("advice", json!({"n": n, "queens": queens}));
            assert_eq!(advice["remove"].as_array().unwrap().len(), fewest, "{queens:?}");
            assert!(all.iter().any(|solution| json!(absent(solution)) == advice["remove"]));
            assert_eq!(advice["solution"].is_null(), fewest > 0);
        }
    }
}

#[test]
fn advice_leaves_the_given_queens_and_knows_a_hopeless_board() {
    let queens = json!([[0, 1], [1, 0], [2, 3], [3, 1]]);
    let remove = |given| ask("advice", json!({"n": 4, "queens": queens, "given": given}));
    assert_eq!(remove(0)["remove"], json!([[0, 1]]));
    assert_eq!(remove(1)["remove"], json!([[1, 0], [2, 3], [3, 1]]));
    assert_eq!(remove(2), json!({"solution": null, "remove": [], "smallest": true}));
    let diagonal = Vec::from_iter((0..32).map(|i| [i, i]));
    let advice = ask("advice", json!({"n": 32, "queens": diagonal}));
    assert_eq!(advice["remove"].as_array().unwrap().len(), 31);
}

#[test]
fn a_puzzle_has_one_completion() {
    let queens = &ask("puzzle", json!({"n": 10, "seed": 5}))["queens"];
    assert_eq!(ask("counts", json!({"n": 10, "queens": queens}))["total"], 1);
    assert_eq!(ask("puzzle", json!({"n": 3, "seed": 5}))["queens"], Value::Null);
}

#[test]
fn pasted_text_is_read_to_its_end() {
    let read = |text: &str| try_ask("read", json!({"text": text}).to_string().as_bytes());
    for (text, line) in [
        ("0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0", "line 1"),
        ("2 4 1 3\n3 l 4 2", "line 2"),
        ("2 4 1 3\n3 1 4 2", "line 2"),
        ("Q...\n..#.\n....\n....\nGood luck", "line 5"),
    ] {
        assert!(read(text).unwrap_err().starts_with(line), "{text}");
    }
    assert_eq!(read("2 4 1 3").unwrap()["queens"], json!([[0, 1], [1, 3], [2, 0], [3, 2]]));
}

#[test]
fn free_has_lost_the_bits_that_the_lit_line_has_cleared() {
    let window = ask("steps", json!({"algorithm": "bitmask", "n": 7, "from": 400, "count": 1000}));
    let mut free = [None; 7];
    for frame in window["frames"].as_array().unwrap() {
        let Some(row) = frame["row"].as_u64() else { continue };
        let (shown, before) = (frame["masks"][3].as_u64(), &mut free[row as usize]);
        match (frame["event"].as_str().unwrap(), *before) {
            ("place", Some::<u64>(bits)) => assert_eq!(shown, Some(bits & (bits - 1))),
            ("backtrack", Some(bits)) => assert_eq!(shown, Some(bits)),
            _ => {}
        }
        *before = shown;
    }
}

#[test]
fn check_pages_the_boards_and_names_what_is_repeated_or_missing() {
    let line =
        |columns: &Vec<usize>| format!("{:?}\n", Vec::from_iter(columns.iter().map(|c| c + 1)));
    let mut lines = Vec::from_iter(solutions(8).iter().map(line));
    assert_eq!(check(json!({"options": {"all": true}}), lines.concat())["verdict"], "valid");
    lines[91] = lines[0].clone();
    let last = check(json!({"warn_of_gaps": true, "pages": {"right": 3}}), lines.concat());
    assert_eq!((&last["verdict"], &last["right"]["pages"]), (&json!("valid"), &json!(4)));
    assert_eq!(last["right"]["boards"][19]["repeats"], 1);
    assert_eq!((&last["complete"], &last["repeats"]), (&json!(false), &json!(1)));
    assert_eq!(last["marks"]["repeated"][0]["text"], "line 92: repeats line 1");
    let faults = check(json!({"options": {"all": true}}), lines.concat());
    assert_eq!(faults["wrong"]["boards"][0]["heading"], "line 92: repeats line 1");
    assert_eq!(faults["missing"][0]["first"], json!([solutions(8)[91]]));
    assert_eq!(last["missing"], faults["missing"]);
}

#[test]
fn check_counts_what_a_large_list_lacks_without_a_search() {
    let board = |n| {
        let solution = queens::solve(&Problem::new(n).unwrap(), &Control::new()).unwrap().unwrap();
        format!("{:?}\n", Vec::from_iter(solution.columns().flatten()))
    };
    let lacking = check(json!({"options": {"all": true}}), board(40));
    assert_eq!((&lacking["verdict"], &lacking["stopped"]), (&json!("invalid"), &Value::Null));
    assert_eq!(lacking["missing"][0]["first"], json!([]));
    assert_eq!(check(json!({"warn_of_gaps": true}), board(5) + &board(6))["missing"], json!([]));
}

#[test]
fn check_takes_a_file_in_the_encoding_that_it_was_saved_in() {
    let text = "2 4 1 3\r\n1 2 3 4\r\n3 l 4 2\r\n";
    let utf16 =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let clean = check(json!({}), text.replace('\r', ""));
    assert_eq!(
        (&clean["verdict"], &clean["marks"]["unread"][0]["line"]),
        (&json!("invalid"), &json!(3))
    );
    assert_eq!(check(json!({}), utf16), clean);
}

#[test]
fn check_speaks_in_the_numbering_of_each_answer() {
    for (text, squares) in [
        ("0 1 3 2", &["(0,0) and (1,1)"][..]),
        ("1 2 4 3", &["(1,1) and (2,2)"]),
        ("(0,0) (1,1) (2,3) (3,2)", &["(0,0) and (1,1)"]),
        (r#"{"base": 0, "solutions": [[0, 1, 3, 2]]}"#, &["(0,0) and (1,1)"]),
        ("Q...\n.Q..\n...Q\n..Q.", &["(1,1) and (2,2)"]),
        ("1 3 0 2\n1 1 3 2", &["(0,1) and (1,1)"]),
        ("Ann: 0 1 3 2\nBob: 1 2 4 3", &["(0,0) and (1,1)", "(1,1) and (2,2)"]),
    ] {
        let marked = check(json!({}), text);
        for (at, squares) in squares.iter().enumerate() {
            let fault = marked["wrong"]["boards"][at]["faults"][0].to_string();
            assert!(fault.contains(squares), "{text}: {fault}");
        }
    }
}

#[test]
fn check_numbers_right_and_wrong_boards_in_one_run() {
    let marked = check(json!({}), "n = 4\n2 4 1 3\n1 2 3 4\n2 4 1 9\n3 1 4 2");
    let numbers = |kind: &str| -> Value {
        marked[kind]["boards"]
            .as_array()
            .unwrap()
            .iter()
            .map(|board| board["number"].clone())
            .collect()
    };
    assert_eq!([numbers("right"), numbers("wrong")], [json!([1, 4]), json!([2, 3])]);
}
