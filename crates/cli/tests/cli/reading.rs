//! Inputs as people save them, and broken ones.

use crate::common::{Folder, feed};
use crate::{EXAMPLES, pipe, repository};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let is_row = |line: &str| !line.starts_with(|first: char| first.is_ascii_digit());
    let by_line = |numbers: &dyn Fn(&str) -> String, row: &dyn Fn(&str) -> String| -> String {
        clean
            .lines()
            .map(|line| if is_row(line) { row(line) } else { numbers(line) } + "\n")
            .collect()
    };
    let spaced = |blank: &'static str| {
        let cells = move |row: &str| {
            row.chars().map(|cell| format!("{blank}{cell}")).collect::<String>() + blank
        };
        by_line(&|line| format!("{blank}{}{blank}", line.replace(' ', blank)), &cells)
    };
    let separated =
        |mark: &'static str| by_line(&|line| line.replace(' ', mark), &|row| row.into());
    let texts = [
        ("CRLF", clean.replace('\n', "\r\n")),
        ("CR", clean.replace('\n', "\r")),
        ("mixed line ends", clean.replacen('\n', "\r\n", 2)),
        ("UTF-8 mark", format!("\u{feff}{clean}")),
        ("no final newline", clean.trim_end().into()),
        ("blank lines", format!("\n{}", clean.replace('\n', "\n \n\n"))),
        ("spaces", spaced("  ")),
        ("tabs", spaced("\t")),
        ("no-break spaces", spaced("\u{a0}")),
        ("wide spaces", spaced("\u{3000}")),
        ("zero-width spaces", spaced(" \u{200b}")),
        ("commas", separated(", ")),
        ("semicolons", separated(";")),
        ("a number a line", separated("\n")),
        ("numbers on one line", clean.replace("\n2\n", "\n2 ").replace("1\n1 0", "1 1 0")),
        ("capitals", clean.replace('x', "X")),
        ("a title in brackets", format!("[입력 예시 1]\n{clean}")),
        ("a fence", format!("### Input 1\n1. Try this:\n-----\n```text\n{clean}```\n")),
        ("a title", format!("Sample Input 1\n{clean}")),
        (
            "five titles",
            format!("예제 입력 1 복사\n\nÉnoncé\nxylophone\nВвод\n  入力例 1\n{clean}"),
        ),
    ];
    let mut forms: Vec<_> =
        texts.into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
    forms.push(("UTF-16 LE", utf16(&clean.replace('\n', "\r\n"), u16::to_le_bytes)));
    forms.push(("UTF-16 BE", utf16(clean, u16::to_be_bytes)));
    forms
}

#[test]
fn every_form_gives_the_clean_answer() {
    for (problem, clean, answer) in EXAMPLES {
        for (name, text) in forms(clean) {
            let run = pipe(problem, text);
            assert_eq!(
                (run.code, &*run.stdout, &*run.stderr),
                (Some(0), answer, ""),
                "{problem}: {name}"
            );
        }
    }
}

#[test]
fn every_form_of_an_input_larger_than_the_buffer_gives_the_clean_answer() {
    for (problem, options) in
        [("gravity", "--size 300x257"), ("mineral", "--size 130x300 --throws 20000")]
    {
        let clean = pipe(&format!("gen {problem} --shape noise-60 --seed 1 {options}"), "").stdout;
        let answer = pipe(problem, &clean).stdout;
        assert!(answer.len() > 30_000);
        for (name, text) in forms(&clean) {
            assert!(pipe(problem, text).stdout == answer, "{problem}: {name}");
        }
    }
}

#[test]
fn broken_input_exits_2_and_says_where_and_why() {
    let gravity = [
        ("", "line 1: found the end of the text, expected the number of rows"),
        ("2 2\n#\n##\n", "line 2, column 2: found a row of 1 cell, expected 2 cells"),
        ("2 2\n##\n###\n", "line 3, column 3: found a row of more than 2 cells"),
        ("3 1\n#\n.\n", "line 4: found the end of the text after 2 rows, expected 3 rows"),
        ("1 1\n#\n\n#\n", "line 4, column 1: found \"#\", expected nothing more after 1 row"),
        ("1 3\r\n.é.\r\n", "line 2, column 2: found 'é', expected '.' or '#'"),
        (
            "1 2\n.x\n",
            "line 2, column 2: found 'x', expected '.' or '#' ('x' is a mineral cell: try `gridfall mineral`)",
        ),
        ("0 2\n", "line 1, column 1: found \"0\", expected the number of rows"),
        ("2 -2\n", "line 1, column 3: found \"-2\", expected the number of columns"),
        ("3\0 \x002\0", "line 1, column 2: found a NUL byte (binary data, or UTF-16"),
        ("3x 2\n", "line 1, column 1: found \"3x\""),
        ("1 1 1\n#\n", "line 1, column 5: found \"1\", expected the end of the line"),
        ("a\nb\nc\nd\ne\nf\n1 1\n#\n", "line 6, column 1: found \"f\""),
        ("20000 20000\n", "line 1: found a size of 20000×20000, expected at most 268435456 cells"),
        ("99999999999999999999 1\n", "line 1, column 1: found \"99999999999999999999\""),
    ];
    let mineral = [
        ("x.x\n1 3\nx.x\n0\n", "line 1, column 1: found a row of cells, expected the size"),
        (
            "1 1\n#\n1\n1\n",
            "line 2, column 1: found '#', expected '.' or 'x' ('#' is a gravity cell",
        ),
        ("2 1\nx\n1\n1\n", "line 3, column 1: found '1', expected '.' or 'x' to begin row 2 of 2"),
        (
            "1 1\nx\nx\n1\n1\n",
            "line 3, column 1: found \"x\", expected the number of throws after 1 row",
        ),
        (
            "1 1\nx\n2\n1 2\n",
            "line 4, column 3: found \"2\", expected height 2 of 2, a whole number from 1 to 1",
        ),
        ("1 1\nx\n9\n1 1 1 0 1 1 1 1 1\n", "line 4, column 7: found \"0\", expected height 4 of 9"),
        ("1 1\nx\n2\n1", "line 4: found the end of the text, expected height 2 of 2"),
        ("1 1\nx\n1\n1 1\n", "line 4, column 3: found \"1\", expected nothing more after 1 height"),
        ("1 1\nx\n10000001\n", "line 3, column 1: found \"10000001\""),
    ];
    let sgu125 = [
        (
            "257\n",
            "line 1, column 1: found \"257\", expected the size, a whole number from 1 to 256",
        ),
        (
            "2\n0 0\n0 -1\n",
            "line 3, column 3: found \"-1\", expected the count for row 2, column 2",
        ),
        ("1\n0.5\n", "line 2, column 1: found \"0.5\""),
        ("1\n0 0\n", "line 2, column 3: found \"0\", expected nothing more after 1 count"),
    ];
    let tables = [("gravity", &gravity[..]), ("mineral", &mineral), ("sgu125", &sgu125)];
    for (problem, (input, message)) in
        tables.iter().flat_map(|(name, cases)| std::iter::repeat(name).zip(*cases))
    {
        let run = pipe(problem, input);
        assert_eq!((run.code, &*run.stdout), (Some(2), ""), "{input:?}");
        assert!(
            run.stderr.starts_with(&format!("error: stdin: {message}")),
            "{input:?}: {}",
            run.stderr
        );
    }
}

#[test]
fn a_mebibyte_of_filler_is_the_most() {
    let with_blanks = |blanks: usize| pipe("gravity", format!("1 2\n#{}.\n", " ".repeat(blanks)));
    assert_eq!(with_blanks(1 << 20).stdout, "#.\n");
    assert!(with_blanks((1 << 20) + 1).stderr.contains("more than 1 MiB"));
}

#[test]
fn the_fixtures_pass() {
    for (problem, ..) in EXAMPLES {
        let entries = std::fs::read_dir(repository().join("fixtures").join(problem)).unwrap();
        let inputs: Vec<_> = entries
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension().unwrap() == "in")
            .collect();
        assert!(inputs.len() > 5);
        for input in inputs {
            let folder = Folder::new();
            assert_eq!(
                feed(folder.gridfall(&format!("{problem} -o out")).arg(&input), "").code,
                Some(0)
            );
            let mut check = folder.gridfall(&format!("check {problem}"));
            let run = feed(check.arg(&input).arg("out").arg(input.with_extension("out")), "");
            assert_eq!(run.code, Some(0), "{}: {}", input.display(), run.stderr);
        }
    }
}

#[test]
fn a_broken_promise_gets_the_answer_and_one_note() {
    let run = pipe("mineral", "3 2\nx.\nxx\nx.\n3\n2 1 1\n");
    assert_eq!((run.code, run.stderr.lines().count()), (Some(0), 1));
    assert!(run.stderr.contains("throw 1 makes two clusters fall"), "{}", run.stderr);
    assert!(pipe("mineral", "2 1\nx\n.\n0\n").stderr.contains("row 1, column 1 floats"));
}

#[test]
fn sgu125_at_its_time_limit_is_undecided() {
    let board = pipe("gen sgu125 --shape hills-1 --size 200 --seed 1", "").stdout;
    let run = pipe("sgu125 --time-limit 0.01", board);
    assert_eq!((run.code, &*run.stdout), (Some(3), ""));
    assert!(run.stderr.contains("undecided"));
}

#[test]
fn more_than_one_input_in_a_file_gets_its_cause_named() {
    for (problem, input, answer) in EXAMPLES {
        for text in [
            format!("2\n{input}{input}"),
            format!("1\n{input}"),
            format!("{input}\n{input}"),
            format!("{input}Input 2\n{input}"),
        ] {
            pipe(problem, text).expect(2, &["several cases"]);
        }
        for text in [
            format!("{input}{answer}"),
            format!("{input}\n예제 출력 1\n{answer}"),
            format!("```\n{input}```\n```\n{answer}```\n"),
        ] {
            pipe(problem, text).expect(2, &["expected output is pasted below"]);
        }
    }
    // As many numbers as one board of 10×10.
    pipe("sgu125", format!("10\n{}", "3\n0 0 0\n0 0 0\n0 0 0\n".repeat(10)))
        .expect(2, &["several cases"]);
}

#[test]
fn a_line_that_could_be_a_damaged_size_or_row_is_no_title() {
    for line in ["3x2", "[3 2]", "3 2 rows and columns", "-3", "#o#", "#1"] {
        pipe("gravity", format!("{line}\n{}", EXAMPLES[0].1)).expect(2, &["line 1"]);
    }
}
