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
        (0, "\n..\n#.\n##\n", 2, "line 1"),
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
        (2, "3 7 5 9\n", 2, "line 1, column 5"),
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
        "in good good extra",
        "--kattis in bad .",
        "--kattis in good",
    ] {
        assert_eq!(folder.run(&format!("check sgu125 {arguments}")).code, Some(3), "{arguments}");
    }
    assert_eq!(folder.run("check sgu125 in missing").code, Some(2));
}
