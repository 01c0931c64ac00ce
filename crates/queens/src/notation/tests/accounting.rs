//! What each line of free text is taken for.

use super::*;

/// A letter for each entry: a Board, a Wrong answer, Unread, a Size, a total (N), a Header, or a Title,
/// Comment or separator (-).
fn kinds(input: &str) -> String {
    let mut kinds = String::new();
    let read = Reader::new().entries(input.as_bytes(), |entry| {
        kinds.push(match entry.kind {
            EntryKind::Placement(_) => 'B',
            EntryKind::Invalid(_) => 'W',
            EntryKind::Unread(_) => 'U',
            EntryKind::Size(_) => 'S',
            EntryKind::Total(_) | EntryKind::UniqueTotal(_) => 'N',
            EntryKind::Header => 'H',
            EntryKind::Title => 'T',
            EntryKind::Comment => 'C',
            EntryKind::Separator => '-',
        });
        ControlFlow::Continue(())
    });
    read.map_or_else(|error| error.to_string(), |()| kinds)
}

#[test]
fn a_labelled_run_is_an_answer_however_wrong() {
    let cases = [
        ("Sidney: 246135\nBo: 99\nTim Count: 1\nAnn,531642\nEve 1237", "BWBBW"),
        ("2 4 1 3\nBob: 98765", "BW"),
        ("Student: 20350917\nAnn: 246135", "TB"),
        ("Student: 12345678\n2 4 6 1 3 5", "TB"),
        ("Ann: 24613\nBob: 531642", "WB"),
        ("Ann: 246135\nBob: 531.642\nEve: 36z514", "BUU"),
        ("2 4 6 1 3 5\nNodes: 1530\nTime: 0.125 s\nSpring 2031", "BTTT"),
    ];
    expect_all(cases, kinds);
}

#[test]
fn reading_goes_on_after_an_unread_line() {
    let cases = [
        ("2 4 1 3\n3 l 4 2\n3 1 4 2", "BUB"),
        ("(2 4 1 3\n3 1 4 2\n2 4 1 3", "UBB"),
        (".Q..\n..Q\nQ...\n..Q.\n\n3 1 4 2", "UB"),
        ("2 4 1 9\n3 1 4 2", "WB"),
        ("2 4 1 9", "U"),
        ("{\"answer\": [2,4,1,3]}\n{\"answer\": [2,4 1,?]}\n{\"answer\": [3,1,4,2]}", "BUB"),
    ];
    expect_all(cases, kinds);
}

#[test]
fn a_comment_after_facts_is_accounted_for() {
    for input in ["queen(1,1).\n% 2 4", "num(1..8).\n%* 2 4 *%"] {
        let mut last_line = 0;
        let visit = |entry: Entry| {
            last_line = entry.last_line;
            ControlFlow::Continue(())
        };
        Reader::new().entries(input.as_bytes(), visit).unwrap();
        assert_eq!(last_line, 2);
    }
}

#[test]
fn a_row_of_a_table_covers_all_its_lines() {
    let cases = [
        ("name,answer\n\"Lee\nAnn\",3 1 4 2\nBo,2413", "1-1 2-3 4-4"),
        ("name,answer,comment\nAnn,3142,\"my\n2nd try\"\nBo,2413,", "1-1 2-3 4-4"),
        ("name,row1,row2,row3,row4\n\"Lee\nAnn\",3,1,4,2\n", "1-1 2-3"),
        ("name,answer\r\nAnn,3142\r\n\r\nBo,2413\r\n\r\n", "1-1 2-2 4-4"),
    ];
    expect_all(cases, |input| {
        let mut spans = Vec::new();
        let read = Reader::new().entries(input.as_bytes(), |entry| {
            spans.push(format!("{}-{}", entry.line, entry.last_line));
            ControlFlow::Continue(())
        });
        read.map_or_else(|error| error.to_string(), |()| spans.join(" "))
    });
}

#[test]
fn statements_around_a_size_are_accounted_for() {
    let cases = [
        ("language Essence 1.3\nletting n be 4\n2 4 1 3", "HSB"),
        ("language Essence 1.3\nletting n be 4\nletting n be 4\n2 4 1 3", "HSHB"),
        ("row(1..4).\n#const n = 4.\n2 4 1 3", "HSB"),
    ];
    expect_all(cases, kinds);
}

#[test]
fn a_shape_that_is_not_understood_is_never_a_title() {
    let shapes = [
        "b d a c",
        "Bob: bdac",
        "first 2, second 4, third 1, last 3",
        "Bob: .Q.. ...Q Q... ..Z.",
        " Q\n   Q\nQ\n  Q",
        "0 1 0 0    0 0 1 0\n0 0 0 1    1 0 0 0\n1 0 0 0    0 0 0 1\n0 0 1 0    0 1 0 0",
        "Q1=2 Q2=4 Q3=? Q4=3",
        "Bob,2,4,%,3",
        "Bob,24 13",
        "Bob: 1a8b3724",
        "[% 4 1 3]",
        "2413 3.142",
        "24x3,3142",
        "Queen 1 is on 2\nQueen 2 is on 4\nQueen 3 is on 1\nQueen 4 is on 3\nQueen 5 is on 5?",
    ];
    for shape in shapes {
        let kinds = kinds(&format!("3 1 4 2\n\n{shape}"));
        assert!(kinds.contains('U') && !kinds.contains('T'), "{shape}: {kinds}");
    }
}

#[test]
fn declarations_are_told_from_titles() {
    let cases = [
        (
            "Lab 2\nAll answers for N = 4\n// mine\n2 4 1 3\n----\nFound 2 solutions in 3 ms",
            "TSCB-N",
        ),
        ("4皇后问题\n2 4 1 3\n共有2种解法", "SBN"),
        ("Enter the size n (n >= 4): 4\n2 4 1 3\nTotal time: 12\nTotal marks: 10", "SBTT"),
        ("count = 1\n2 4 1 3\ncount = 2\n3 1 4 2\ncount = 3", "TBTBN"),
        ("[2031-05-17 09:30:00] started\n2 4 1 3", "TB"),
        ("n = 5\n.Q..\n...Q\nQ...\n..Q.", "SW"),
    ];
    expect_all(cases, kinds);
}

#[test]
fn a_total_or_a_size_is_known_in_its_usual_wordings() {
    let wordings = [
        ("Found 3 valid solutions", "N"),
        ("There are 3 possible solutions", "N"),
        ("Solution count: 3", "N"),
        ("# of solutions: 3", "N"),
        ("Number of solutions for N=4 is 3", "SN"),
        ("Number of solutions for a 4x4 board: 3", "SN"),
        ("Total number of solutions for 4-queens: 3", "SN"),
        ("解的总数为：3", "N"),
        ("解法数量: 3", "N"),
        ("可行解个数：3", "N"),
        ("Enter the number of queens: 8", "S"),
        ("请输入皇后个数：8", "S"),
        ("皇后总数：8", "S"),
        ("总计：3种", "N"),
        ("总计 3 个解", "N"),
        ("共3条解", "N"),
        ("共3套方案", "N"),
        ("总数：3", "N"),
        ("摆法有3种", "N"),
        ("4皇后问题有3种放置方式", "SN"),
        ("Total: 3 boards", "N"),
        ("Total solutions = 3;", "N"),
        ("4-queens problem 3 solutions were found", "SN"),
        ("There are 3 ways", "N"),
        ("There are 3 ways to place the queens", "N"),
        ("Solutions: 3 Time: 12 ms", "N"),
        ("高斯认为有76种方案。", "T"),
        ("程序共有3个函数", "T"),
        ("冲突总数：0", "T"),
        ("迭代总数为：37", "T"),
        ("重复解数量：0", "T"),
        ("There are 3 ways to attack", "T"),
        ("I tried 2 different ways.", "T"),
        ("Placements tried: 876", "T"),
        ("Invalid solutions: 0", "T"),
        ("Total: 10 points", "T"),
        ("Problem Set 3 Solutions", "T"),
        ("CS101 Solutions", "T"),
        ("There is no solution for n = 3.", "T"),
        ("There is no solution for n = 6.", "S"),
        ("const int N = 20;", "T"),
        ("if n == 0:", "T"),
        ("## n = 8", "S"),
        ("### **Total:** 3", "N"),
        ("共8个皇后", "T"),
        ("共3页", "T"),
        ("算法参数：3", "T"),
        ("Homework 3 solutions", "T"),
        ("Question 3 correct answers", "T"),
        ("python 8queens.py 4", "T"),
        ("Solution 2: None", "U"),
        ("Solution 2: []", "U"),
        ("Case 2: None", "T"),
        ("C:\\lab\\bob.txt -> 1 1 1 1", "B"),
    ];
    expect_all(wordings, |input| kinds(&format!("2 4 1 3\n{input}")).split_off(1));
}

#[test]
fn a_gap_among_lists_is_unread() {
    for gap in ["[]", "null"] {
        for lists in ["[[2,4,1,3],@]", "[@, [2,4,1,3]]", "[\n[2,4,1,3],\n@,\n[3,1,4,2]\n]"] {
            let lists = lists.replace('@', gap);
            for input in [format!("{{\"solutions\": {lists}}}"), lists] {
                let found = read_with(Reader::new(), &input);
                assert!(found.contains("`") || found.contains('.'), "{input}: {found}");
            }
        }
    }
    expect_placements([
        ("[[], [], [[2,4,1,3]]]", "2413"),
        ("{\"solutions\": [[[2,4,1,3]], []]}", "2413"),
        ("[\n[2,4,1,3],\n[],\n[3,1,4,2]\n]", "line 3: "),
    ]);
}

#[test]
fn titles_of_one_pattern_are_unread_unless_they_count() {
    let cases = [
        ("Queen at b4\nQueen at d3\nQueen at a2\nQueen at d1", "TTUU"),
        ("Row 1: column B\nRow 2: column D\nRow 3: column A\nRow 4: column A", "TTUU"),
        ("column 2\ncolumn 4\ncolumn 1\ncolumn 1", "TTUU"),
        (
            "- row: 1\n  col: 2\n- row: 2\n  col: 4\n- row: 3\n  col: 1\n- row: 4\n  col: 1",
            "TTTTTUTU",
        ),
        (". Q1 . .\n. . . Q2\nQ3 . . .\nQ4 . . .", "UUUU"),
        ("Test 1 passed\nTest 2 passed\nTest 3 passed\nTest 4 passed", "TTTT"),
        ("Conflicts: 3\nConflicts: 1\nConflicts: 2\nConflicts: 0", "TTTT"),
        ("张三：二四一一", "U"),
        ("Bob: ②④①①", "U"),
        ("二〇三一年", "T"),
        ("Bob: bdfacc", "U"),
        (".. <> .. ..\n.. .. .. <>\n<> .. .. ..\n<> .. .. ..", "B"),
    ];
    expect_all(cases, |input| kinds(&format!("3 1 4 2\n{input}")).split_off(1));
}

#[test]
fn a_right_answer_is_not_cut_into_wrong_ones() {
    expect_placements([
        ("queens:\n  - 2\n  - 4\n  - 1\n  - 3", "2413"),
        ("- 2, 4, 1, 3\n- 3 1 4 2", "2413 3142"),
        ("- 2 4 1 3", ".2413"),
        ("n = 5\n- 2 4 1 3", ".2413"),
        ("0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0", "2413"),
        (". 2 . .\n. . . 4\n1 . . .\n1 . . .", "2411"),
        ("2 . . .\n. 4 . .\n. . 1 .\n. . . 3", "2... .4.. ..1. ...3"),
        ("1 - 2\n2 - 4\n3 - 1\n4 - 3", "2413"),
        ("((1 . 2) (2 . 4) (3 . 1) (4 . 3))", "2413"),
        ("((q1 2)\n (q2 4)\n (q3 1)\n (q4 3))", "2413"),
        ("x(1,2) = 1\nx(2,4) = 1\nx(3,1) = 1\nx(4,3) = 1", "2413"),
        ("x[0,1] 1.0\nx[1,3] 1.0\nx[2,0] 1.0\nx[3,2] 1.0", "2413"),
        ("Q(1) = 2\nQ(2) = 4\nQ(3) = 1\nQ(4) = 3", "2413"),
        ("|___|_Q_|___|___|\n|___|___|___|_Q_|\n|_Q_|___|___|___|\n|___|___|_Q_|___|", "2413"),
        (r#"{"Ann": 2413, "Bob": 3141}"#, "2413 3141"),
    ]);
}

#[test]
fn totals_timings_and_answers_out_of_place() {
    let cases = [
        ("2 4 1 3\nQ(4) = 2", "BSN"),
        ("Ann: 2413\nSolutions for n = 4: 2", "BSN"),
        ("2 4 1 3\nTime : 0.001s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)", "BT"),
        ("2 4 1 3\nRuntime: 0.00 s\nLösungen: 2", "BTT"),
        ("棋盘大小n=4\nQ1=2\nQ2=4\nQ3=1\nQ4=3\nn=4", "SBS"),
        ("s1234567: 2 4 1 3", "B"),
        ("Ann: 15863724\nBob: 1.59E+07", "BU"),
        ("name,answer,retry\nAnn,2413,3141", "HUB"),
    ];
    expect_all(cases, kinds);
}

#[test]
fn a_measure_names_only_its_own_number() {
    let cases = [
        ("Board: 13524 (0 conflicts)\nBoard: 1453 (0 conflicts)", "BW"),
        ("Board: 13524 (0 conflicts)\nBoard: 13l24 (0 conflicts)", "BU"),
        ("Generation 9: [15863724]\nGeneration 12: [27368z14]", "BU"),
        ("Ann: 15863724 ✓\nBob: 1239 ✗\nEve: 9999 (late)\nTom: 8899 wrong", "BWWW"),
        ("1 3 5 2 4\nnodes: 1200/3400\n5120 steps in 0m0.012s\nreal 0m0.012s", "BTTT"),
        ("1 3 5 2 4\nnodes = 2057, backtracks = 1965 (in all)", "BT"),
    ];
    expect_all(cases, kinds);
}

#[test]
fn a_slip_does_not_leave_a_smaller_solution() {
    let cases = [
        ("Ann\t1 3 5 2 4\nBob\t哦 3 1 4 2", "BU"),
        ("1. 哦,3,1,4,2\n2. 1,3,5,2,4", "UB"),
        ("解 1 3 5 2 4\n解 3 1 4 2", "BB"),
        ("0 哦\n1 2\n2 4\n3 1\n4 3", "UB"),
        ("Case 1\n1 2\n2 4\n3 1\n4 3", "TB"),
        ("Q0: row 0, column l\nQ1: row 1, column 2\nQ2: row 2, column 4", "UB"),
        ("Ann: 2413\nBob: none\nEve:\nTom: 3142", "BUUB"),
        ("3 1 4 2\ntwo four one one", "BU"),
    ];
    expect_all(cases, kinds);
    expect_placements([
        ("No.1 5 2 4 1 3 5", "524135"),
        ("Ann,0, 2, 4, 1, 3\nBob,1, 3, 5, 2, 4", "13524 13524"),
        ("Solution 1 2 4 1 3\nSolution 2 3 1 4 2", "2413 3142"),
    ]);
}

#[test]
fn a_wrong_answer_does_not_hide_beside_a_right_one() {
    expect_placements([
        ("1\n1\n1\n1", "1111"),
        ("Bob: 1111 2413", "1111 2413"),
        ("Bob: 1111, Ann: 2413", "1111 2413"),
        ("Bob: 1111, Ann: 2 4 1 3", "2413 1111"),
        ("1: 1111  2: 2413", "1111 2413"),
        ("Solution 1: 1111 Solution 2: 2413", "1111 2413"),
        ("Bob 11111 or 24135", "11111 24135"),
        ("张三 20310101\n1 5 8 6 3 7 2 4", "15863724"),
        ("Ann: 2413\nBob: 1", "2413 1..."),
        ("name,answer\nAnn,2413\nBob,1", "2413 1..."),
        ("20310101,15863724\n20310102,11111111", "15863724 11111111"),
        ("## Solution 1: [1, 2, 3, 4]\n2 4 1 3", "1234 2413"),
        ("1. 2413 张三\n2. 1133 李四\n3. 1239 王五", "line 3: `3. 1239"),
        ("1. 张三 15863724 用时1分钟\n2. 李四 13571357 用时2分钟", "15863724 13571357"),
        ("Ann,1 min 12 secs,15863724\nBob,2 mins 3 secs,11223344", "15863724 11223344"),
        ("张三：2413\n李四：1234@王老师", "line 2"),
        ("答案是2 2 4 1 3", "22413"),
        ("解为1,5,8,6,3,7,2,4", "15863724"),
        ("张三8 1 3 5 7 2 4 6", "81357246"),
        ("1 5 8 6 3 7 2 4\n解9 1 5 8 6 3 7 2 4", "15863724 15863724"),
        ("(1,2) (2,4) (3,1) (4,3) (4,3)", "one square twice"),
        ("Q1 != 2\nQ2 != 4\nQ3 != 1\nQ4 != 3", "line 1"),
        (".Q..\n...Q\nQ..●\n..Q.", "line 3"),
    ]);
    let cases = [
        ("Ann: 1 5 8 6 3 7 2 4\nBob: 168", "BW"),
        ("Ann 15863724\nBob 168\nEve - 168", "BWW"),
        ("15863724\nSolution 2: 168\n24683175", "BWB"),
        ("Ann,2413\nBob,\nEve,no idea", "BUU"),
        ("Ann: 2413\n\nBob2: none\n\nTom:\n\nEve: 3142", "BUUB"),
        ("Ann: 2413\nBob:\n\n3 1 4 2\n\nIn short: it all went well", "BTBT"),
        ("name,answer\nAnn,2413\nBob\nEve,3142", "HBUB"),
        ("Student,Response\nBob,\nAnn,2413", "HUB"),
        ("姓名,结果\n张三,168\n李四,15863724", "HWB"),
        ("2 4 1 3\n4 4", "BW"),
        ("[2,4,1,3]\n[1,2,3,4]ann@pc:~$ ", "BB"),
        ("When,Name,Your placement\n3/1/2031 10:11,Ann,2413\n3/1/2031 10:12,Bob,", "HBU"),
        ("{\"name\":\"Ann\",\"answer\":[2,4,1,3]}\n{\"name\":\"Bob\"}", "BU"),
        ("[{\"name\":\"Ann\",\"answer\":[2,4,1,3]},\n{\"name\":\"Bob\"}]", "BU"),
        ("name,answer,note\nAnn,2413,\"oops\nBob,1111,x\"", "HU"),
        ("2 4 1 3\nans=3\n3 1 4 2\n答案：93", "BNBN"),
    ];
    expect_all(cases, kinds);
}

#[test]
fn what_programs_and_students_write_around_answers() {
    let titles = [
        "Student ID: 1234567",
        "学号：20311234",
        "班级：计科2301",
        "Python 3.11.4",
        "Finished in 153msec",
        "States explored: 2057",
        "C:\\lab\\q.exe (process 12344) exited with code 0.",
        "C:\\Java\\jdk-17.0.2\\bin\\java.exe -cp C:\\lab\\out-1.2.3\\main Queens",
        "?- queens(8, Qs).",
        "张三 2031010123",
        "D:\\Project1.exe (进程 15863724)已退出，代码为 0。",
        "Took 15863724 ns",
        "Finished in 15863724msec.",
        "运行时间: 1.2e-05 s",
        "日期：2031年5月12日",
        "第1页 共3页",
        "Author: ann2003@example.com",
        "Python 3.12.3 (tags/v3.12.3:f6650f9, Apr  9 2024, 14:05:25) [MSC v.1938 64 bit (AMD64)] on win32",
        "PS C:\\Users\\86138\\Desktop> python q.py",
        "ann@pc:~/lab3$ gcc -O2 q.c -o q",
        "ann@pc:~/lab3$ time ./q 8",
        "q = 1×8",
        "Bezzel posed it in 1848.",
        "```c",
        "## My **own** results",
    ];
    for title in titles {
        assert_eq!(
            read_with(Reader::new(), format!("{title}\n1 5 8 6 3 7 2 4\n{title}")),
            "15863724"
        );
    }
    expect_placements([
        ("No. 1\n. Q . .\n. . . Q\nQ . . .\n. . Q .\nNo. 2\n3 1 4 2", "2413 3142"),
        ("Best: 2413\nFitness: 28\ncost = 0\nFinished in 153ms", "2413"),
        ("Ann,\"[2, 4, 1, 3]\",ok\nBob,\"[3, 1, 4, 2]\",ok", "2413 3142"),
        ("Ann,2413,10\nBob,3142,100", "2413 3142"),
        (
            "2031-05-12 10:22:01,123 - INFO - Start\n2031-05-12 10:22:01,482 - INFO - [2, 4, 1, 3]",
            "2413",
        ),
        ("\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",2,4,1,3\n\"2\",3,1,4,2", "2413 3142"),
        (
            "     [,1] [,2] [,3] [,4]\n[1,]    2    4    1    3\n[2,]    3    1    4    2",
            "2413 3142",
        ),
        ("From 0 (0-based): 1 3 0 2\nFor people: 2 4 1 3", "2413 2413"),
        ("2031-05-12 10:22:01 Ann 1 2 Bob 3 4 5 x", "`2031-05-12 10:22:01 Ann"),
        ("id,row1,row2,row3,row4\n7,2,4Q", "`4Q` is neither"),
        ("name,answer,note\nAnn,2413,\"I used\nbacktracking\"\nBob,3142,ok", "2413 3142"),
        ("[[-0. 1. 0. 0.]\n [0. 0. -0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]", "2413"),
    ]);
}

#[test]
fn a_wrapper_goes_only_with_its_own_closing_bracket() {
    expect_placements([
        ("Some([(0, 1), (1, 3), (2, 0), (3, 2)])", "2413"),
        ("Some([Some(1), Some(3), Some(0), Some(2)])", "2413"),
        ("Some(\n    [\n        1,\n        3,\n        0,\n        2,\n    ],\n)", "2413"),
        ("Some([1, 3,\n 0, 2])", "2413"),
        ("2 4 1 3\nnp.int64(", "line 2: this ( is never closed"),
        ("2 4 1 3\nSome([1, 3, 0, 2]", "line 2: this ( is never closed"),
    ]);
}
