//! Marking against a task.

use queens::Control;
use queens::marking::Mark::{Invalid, Unread, Valid};
use queens::marking::{Marker, Task, class_size};

use crate::support::*;

#[test]
fn each_task_asks_for_its_own_boards_and_total() {
    let six = solutions(6);
    let (all, first) = (lists(&six), lists(&six[..3]));
    let swapped = lists(&[six[1].clone(), six[0].clone(), six[2].clone()]);
    for (task, input, expected) in [
        ("", &*first, Valid),
        ("", &format!("{first}Total: 3"), Valid),
        ("", &format!("{first}Total: 5"), Invalid),
        ("", &format!("{first}Magic 17"), Unread),
        ("", &format!("7\n{first}"), Invalid),
        ("", "- 2\n- 4\n- 1\n- 3", Valid),
        ("", "92", Unread),
        ("8", "92", Valid),
        ("8", "Enter n: 92", Valid),
        ("8", "91", Invalid),
        ("8", "-92", Unread),
        ("8", "n = 92", Valid),
        ("8 total", "Enter the value of n: 92", Valid),
        ("8 total", "迭代法求得解的个数：92", Valid),
        ("1 total", "Result: 1", Valid),
        ("2 total", "2 0", Valid),
        ("total", "n=4: 2\nn=5: 5\nn=6: 4", Invalid),
        ("total", "n=4: 2\nn=5: timeout\nn=6: 4", Invalid),
        ("total", "4\t2\t0.01\n5\t10\t0.01\n6\t4\t0.01\n7\t40\t0.01\n8\t92\t0.01", Valid),
        ("total", "Solution 1:\n2 4 1 3\nSolution 2:", Invalid),
        ("all", &format!("{all}Result: 6"), Unread),
        ("all", &format!("{all}Total: 8.0"), Invalid),
        ("all", &format!("{all}6皇后时的解法数：8"), Invalid),
        ("all", &format!("有8种摆法\n{all}"), Invalid),
        ("", "Solution for a 4 x 4 board:\n2 4 1 3", Valid),
        ("4 all", "*Q**\n***Q\nQ***\n**Q*\n****\n**Q*\nQ***\n***Q\n*Q**", Valid),
        ("", "0 1 0 0 0\n0 0 0 2 0\n3 0 0 0 0\n0 0 4 0 0\n0 0 0 0 5", Valid),
        ("6", "Enter n (4-20): result: 4", Valid),
        ("6", "Enter n (4-20): result: 5", Invalid),
        ("4 all", "Solution 1: 2413\nSolution 2: 3142\nTime: 0:00:00.012", Valid),
        ("4 all", "1: 2413\n2: 3142\n3: 2413\n4: 3142", Invalid),
        ("8", "(1,2)", Unread),
        ("8 all", "92", Invalid),
        ("6 all", &all, Valid),
        ("6 all", &first, Invalid),
        ("6 all", &format!("{all}{first}"), Invalid),
        ("6 total", &format!("{first}4"), Valid),
        ("6 total", &format!("{first}3"), Invalid),
        ("6 total", &all, Invalid),
        ("total", "4\t2\n5\t10\n6\t4\n7\t40\n8\t92", Valid),
        ("total", "4\t2\n5\t10\n6\t5\n7\t40\n8\t92", Invalid),
        ("total", "n = 12: 14,200 solutions", Valid),
        ("6 first 3", &first, Valid),
        ("6 first 3", &swapped, Invalid),
        ("6 first 3", &all, Invalid),
        ("6 first 5", &all, Valid),
        ("6 first 3 total", &format!("{first}4"), Valid),
        ("6 unique", &lists(&six[2..3]), Valid),
        ("6 unique", &lists(&six[..2]), Invalid),
        ("5 unique", "1 3 5 2 4", Invalid),
        ("3 all", "No solution", Valid),
        ("3", "0", Valid),
        ("3", "1", Invalid),
        ("", "Enter n = 3\nQQ?", Unread),
        ("1 all", "[[\"Q\"]]", Valid),
        ("1 all total", "Solution 1\n1\nQ\n\nTotal solutions: 1", Valid),
        ("8 partial", "1 5 8", Valid),
        ("8 partial", "1", Valid),
        ("8 partial", "1 2", Invalid),
        ("4 all", "2 4 1 3\n.Q..\n...Q\nQ...\n..Q.\n3 1 4 2\n..Q.\nQ...\n...Q\n.Q..", Valid),
        ("", "n = 3\n0 solutions\nn = 4\n2413\n2 solutions\nn = 6\n246135\n4 solutions", Valid),
    ] {
        let report = mark(task, input);
        assert_eq!(report.mark, expected, "{task}: {input}\n{:?}", report.first_fault);
    }
}

#[test]
fn the_total_of_a_puzzle_is_no_answer_to_it() {
    let mut puzzle = task("4");
    puzzle.place.push(queens::Square::new(0, 1));
    assert_eq!(puzzle.mark("1".as_bytes(), &Control::new()).mark, Invalid);
    puzzle.total = true;
    assert_eq!(puzzle.mark("1".as_bytes(), &Control::new()).mark, Valid);
}

#[test]
fn a_board_of_another_size_than_its_class_starts_no_search() {
    assert_eq!(class_size([8, 40, 8]), Some(8));
    let (mut task, control) = (Task::new(), Control::new());
    task.all = true;
    let stray = Vec::from_iter((1..40).step_by(2).chain((0..40).step_by(2)));
    assert!(is_solution(&stray));
    let report =
        Marker::new(&task, &control).with_class_size(Some(8)).mark(lists(&[stray]).as_bytes());
    assert_eq!((report.mark, report.diagnosis[0].pattern.name()), (Invalid, "wrong-size"));
}
