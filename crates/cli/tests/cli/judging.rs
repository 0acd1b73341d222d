//! `gen`, `validate` and `check`.

use crate::common::{Folder, feed};
use crate::{EXAMPLES, pipe};

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let generated = |options| pipe(&format!("gen {options} --seed 7"), "").stdout;
    assert_eq!(
        generated("gravity --shape noise-50 --size 2x12"),
        "2 12\n.###.####.##\n.#....###.#.\n"
    );
    assert_eq!(
        generated("mineral --shape maze --size 4x5 --throws 3"),
        "4 5\nxxx.x\n..x.x\nxxxxx\n..x..\n3\n1 2 4\n"
    );
    assert_eq!(generated("sgu125 --shape hills-1"), "3\n1 2 0\n1 3 1\n0 2 0\n");
}

#[test]
fn gen_refuses_what_it_cannot_make() {
    for options in [
        "gravity --shape cube",
        "gravity --size 0x3",
        "gravity --judge sgu",
        "mineral --throws 0",
        "sgu125 --size 2x3",
    ] {
        let run = pipe(&format!("gen {options}"), "");
        assert_eq!((run.code, &*run.stdout), (Some(2), ""), "{options}");
    }
}

#[test]
fn validate_forgives_nothing() {
    for (problem, clean, _) in EXAMPLES {
        let code =
            |options: &str, text: &str| pipe(&format!("validate {problem} {options}"), text).code;
        assert_eq!((code("", clean), code("--kattis", clean)), (Some(0), Some(42)));
        let untidy = [
            clean.replace('\n', "\r\n"),
            clean.trim_end().into(),
            format!("{clean}\n"),
            format!("\u{feff}{clean}"),
            format!("0{clean}"),
            format!("Title\n{clean}"),
            clean.replacen(' ', "  ", 1),
            clean.replacen(' ', "\n", 1),
            format!("{} \n", clean.trim_end()),
        ];
        for text in untidy {
            assert_eq!((code("", &text), code("--kattis", &text)), (Some(3), Some(43)), "{text:?}");
        }
    }
}

#[test]
fn validate_names_the_limit_or_the_promise() {
    let arm = "7 5\n..xxx\n..x.x\nxxx.x\nx...x\nx.xxx\nx....\nx....\n1\n6\n";
    let tall = format!("1751 1\n{}", ".\n".repeat(1751));
    let cases = [
        ("gravity", &*tall, "line 1, column 1: found \"1751\""),
        ("gravity --judge sirtet", "1001 1000\n", "at most 1000000 cells"),
        ("mineral", "1 1\nX\n1\n1\n", "line 2, column 1"),
        ("mineral", "1 1\nx\n0\n", "line 3, column 1"),
        ("mineral", "1 1\nx\n101\n", "from 1 to 100"),
        ("mineral", "2 2\n.x\nx.\n1\n1\n", "line 2: the mineral at row 1, column 2 floats"),
        (
            "mineral --judge boj18500",
            "3 2\nx.\nxx\nx.\n1\n2\n",
            "line 6: throw 1 makes two clusters fall",
        ),
        ("mineral", arm, "line 10: throw 1 drops a cluster that is caught by an upper arm"),
        ("sgu125", "4\n", "from 1 to 3"),
        ("sgu125", "1\n5\n", "from 0 to 4"),
    ];
    for (options, input, message) in cases {
        let run = pipe(&format!("validate {options}"), input);
        assert!(run.code == Some(3) && run.stderr.contains(message), "{options}: {}", run.stderr);
    }
    assert_eq!(pipe("validate mineral --judge boj18500", arm).code, Some(0));
    assert_eq!(pipe("validate gravity --judge sirtet", tall).code, Some(0));
}

#[test]
fn check_gives_testlib_s_and_kattis_s_verdicts() {
    let cases = [
        (0, "..\n#.\n##\n", 0, "ok"),
        (0, ".. \r\n#.\t\r\n##\r\n\r\n", 0, "ok"),
        (0, "..\r\r\n#.\r##\r\r\n", 0, "ok"),
        (0, "..\n#.\n##", 0, "ok"),
        (0, "..\n.#\n##\n", 1, "row 2, column 1: found '.', expected '#'"),
        (0, ". .\n# .\n# #\n", 2, "line 1, column 2: found a space"),
        (0, "\n..\n \n#.\n\n##\n", 0, "ok"),
        (0, "..\n #.\n##\n", 2, "line 2, column 1: found a space"),
        (1, "\n..\nx.\nx.\n", 2, "line 1"),
        (0, "\u{feff}..\n#.\n##\n", 0, "ok"),
        (0, "..\n#.\n", 2, "after 2 rows"),
        (0, "..\n#.\n##\n..\n", 2, "line 4"),
        (0, "", 2, "after 0 rows"),
        (1, "..\nX.\nX.\n", 2, "found 'X'"),
        (2, "3 7 \n5 9 \n", 0, "ok"),
        (2, "3 7\n5 7\n", 1, "row 1, column 2: this 7 has 0 greater neighbours, expected 1"),
        (2, "3 7\n5 10\n", 1, "row 2, column 2: found 10"),
        (2, "-1 7\n5 9\n", 1, "found -1"),
        (2, "NO SOLUTION\n", 1, "but there is one"),
        (2, "NO  SOLUTION\n", 2, "line 1"),
        (2, "3 7 5 9\n", 0, "ok"),
        (2, "\n3\n7\n\n5 9", 0, "ok"),
        (2, "3 7 5 9 9\n", 2, "line 1, column 9"),
        (2, "3,7\n5,9\n", 2, "line 1, column 2: found ','"),
    ];
    let folder = Folder::new();
    for (example, output, code, message) in cases {
        let (problem, input, answer) = EXAMPLES[example];
        [("in", input), ("out", output), ("ans", answer)]
            .iter()
            .for_each(|(name, text)| folder.write(name, text));
        for files in ["in out", "in out ans"] {
            let run = folder.run(&format!("check {problem} {files}"));
            assert!(run.code == Some(code) && run.stderr.contains(message), "{output:?}: {run:?}");
        }
        let run = feed(
            &mut folder.gridfall(&format!("check {problem} --kattis in ans . case_sensitive")),
            output,
        );
        assert_eq!(run.code, Some(if code == 0 { 42 } else { 43 }));
        assert!(folder.read("judgemessage.txt").contains(message));
    }
}

#[test]
fn the_jury_s_faults_exit_3() {
    let folder = Folder::new();
    [("in", EXAMPLES[2].1), ("good", EXAMPLES[2].2), ("bad", "NO SOLUTION\n")]
        .iter()
        .for_each(|(name, text)| folder.write(name, text));
    for arguments in [
        "bad good",
        "missing good",
        "in good bad",
        "in good missing",
        "in",
        "- -",
        "in good good report extra",
        "in good good in",
        "--kattis in bad .",
        "--kattis in good",
    ] {
        assert_eq!(folder.run(&format!("check sgu125 {arguments}")).code, Some(3), "{arguments}");
    }
    assert_eq!(folder.run("check sgu125 in missing").code, Some(2));
}

#[test]
fn check_takes_all_of_testlib_s_arguments() {
    let folder = Folder::new();
    let (_, input, answer) = EXAMPLES[0];
    let utf16 = Vec::from_iter(
        format!("\u{feff}{answer}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes),
    );
    folder.write("good", utf16);
    [("in", input), ("bad", "..\n.#\n##\n"), ("junk", "<é")]
        .iter()
        .for_each(|(name, text)| folder.write(name, text));
    for (files, code, outcome, message) in [
        ("good good", 0, "accepted", "ok"),
        ("bad good", 1, "wrong-answer", "row 2, column 1"),
        ("junk good", 2, "presentation-error", "found '&#60;'"),
        ("good bad", 3, "fail", "the ANSWER file"),
    ] {
        folder
            .run(&format!("check gravity --testset tests in {files} report -appes --group 2"))
            .expect(code, &[]);
        let report = folder.read("report");
        assert!(
            report.contains(&format!("?><result outcome = \"{outcome}\">"))
                && report.contains(message),
            "{report}"
        );
        folder.run(&format!("check gravity in {files} report")).expect(code, &[]);
        assert!(folder.read("report").contains(&message.replace("&#60;", "<")));
    }
    folder.write("spaced", format!("\n{answer}"));
    folder.run("check gravity in spaced").expect(0, &[]);
    folder.run("check sirtet in spaced").expect(2, &[]);
}

#[test]
fn validate_takes_groups_several_files_and_extra_words() {
    let folder = Folder::new();
    folder.write("upright", EXAMPLES[0].1);
    folder.write("wide", format!("1 401\n{}\n", "#".repeat(401)));
    folder.run("validate gravity upright wide").expect(0, &["upright is legal", "wide is legal"]);
    folder
        .run("validate gravity upright wide --group small --testset tests")
        .expect(3, &["upright is legal", "wide is not legal for group small"]);
    folder.run("validate gravity --group 2 upright wide").expect(
        3,
        &["line 3: the piece at row 2, column 1 is more than 1 row high", "wide is legal"],
    );
    folder.run("validate gravity upright --group large").expect(2, &["choose from small, bars"]);
    folder.run("validate gravity missing upright").expect(2, &["missing", "upright is legal"]);
    folder.run("validate gravity wide --testOverviewLogFileName log").expect(0, &[]);
    assert_eq!(folder.read("log"), "\"rows\": min-value-hit\n\"columns\":\n");
    pipe("validate gravity --kattis n=3 --max_n 5 -v --group small", EXAMPLES[0].1).expect(42, &[]);
    pipe("validate gravity --kattis n=3 --max_n 5 --group bars", EXAMPLES[0].1).expect(43, &[]);
}

#[test]
fn a_judge_s_name_or_number_stands_for_its_problem() {
    for (name, example, judge) in [
        ("sirtet", 0, "sirtet"),
        ("19625", 0, "sirtet"),
        ("BOJ18500", 1, "boj18500"),
        ("18500", 1, "boj18500"),
        ("125", 2, "sgu"),
    ] {
        let (_, input, answer) = EXAMPLES[example];
        pipe(&format!("validate {name}"), input).expect(0, &[&format!("legal for {judge}")]);
        pipe(&format!("explain {name}"), input).expect(0, &[answer]);
        assert_eq!(pipe(name, input).stdout, answer);
    }
    pipe("gen 2933 --judge 18500", "").expect(2, &["different judges"]);
}

#[test]
fn plainly_wrong_digits_are_rejected_without_solving() {
    use gridfall_harness::{Problem, Verdict, check};
    use gridfall_problems::Sgu125;
    let (board, mut solved) = (gridfall_sgu125::Board::new([2, 1, 1, 0]).unwrap(), None);
    let verdict =
        check::<Sgu125>(&Sgu125::JUDGES[0], &board, &mut solved, &b"0 0\n0 0\n"[..]).unwrap();
    assert!(matches!(verdict, Verdict::WrongAnswer(_)) && solved.is_none());
}
