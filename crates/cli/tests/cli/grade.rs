//! `grade`, and the tests that users give.

use crate::EXAMPLES;
use crate::common::{Folder, GRIDFALL, has};

/// A row of the CSV, without its measurements.
#[cfg(unix)]
fn rows(csv: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    assert_eq!(
        reader.headers().unwrap(),
        &["solution", "language", "verdict", "score", "seconds", "megabytes", "test", "reason"][..]
    );
    reader
        .records()
        .map(|row| [0, 1, 2, 3, 6].map(|column| row.as_ref().unwrap()[column].to_owned()).join("|"))
        .collect()
}

#[test]
fn a_solution_for_400_by_400_scores_32_on_named_tests_and_on_every_pack() {
    if !has("rustc") {
        return;
    }
    let (folder, plain) = (Folder::new(), include_str!("../../../problems/solutions/gravity.rs"));
    folder.write(
        "small.rs",
        plain.replace(
            "    let filled:",
            "    assert!(rows <= 400 && cols <= 400);\n    let filled:",
        ),
    );
    let lines = [
        "RE   24-bars-longest-fall: crash",
        "Group small: 32 of 32",
        "Group bars: 0 of 14",
        "scores 32 of 100",
    ];
    let run = folder.run("grade gravity --any-io small.rs").expect(1, &lines);
    assert_eq!(run.stderr.matches("Nothing is sandboxed").count(), 1);
    for format in ["oj", "polygon", "infoarena", "kattis"] {
        folder.run(&format!("pack gravity {format} --format {format}")).expect(0, &[]);
        folder
            .run(&format!("grade gravity --any-io --tests {format} small.rs"))
            .expect(1, &["23 of 48 tests, and scores 32 of 100"])
            .lacks("note:");
    }
}

#[test]
#[cfg(unix)]
fn a_class_gets_a_row_each_whatever_one_of_them_does() {
    if !has("g++") || !has("python3") {
        return;
    }
    use crate::sources::CPP;
    let folder = Folder::new();
    let before = |code: &str| {
        CPP.replace("    int throws = 0;", &format!("    {code}\n    int throws = 0;"))
    };
    let spin = "import time\nwhile time.process_time() < 1.6: pass\n";
    for (name, source) in [
        ("=1+1.cpp", CPP.into()),
        ("a/broken.cpp", "int main( {".into()),
        ("b/crash.cpp", before("abort();")),
        (
            "b/hungry.cpp",
            before("static volatile char all[200 << 20]; for (auto &it : all) it = 1;"),
        ),
        ("b/slow.cpp", before("while (clock() < 1.6 * CLOCKS_PER_SEC) {}")),
        ("b/slow.py", spin.to_owned() + include_str!("../solutions/mineral.py")),
        ("b/wrong, \"very\".py", "print('.')".into()),
        ("b/notes.md", String::new()),
    ] {
        folder.write(name, source);
    }
    folder.write("in", EXAMPLES[1].1);
    let run = folder
        .run("grade 2933 --format csv --tests in =1+1.cpp a b")
        .expect(1, &["a/broken.cpp:1:", "b/notes.md"]);
    let expected = [
        "'=1+1.cpp|C++|AC|100|",
        "a/broken.cpp|C++|CE|0|",
        "b/crash.cpp|C++|RE|0|in",
        "b/hungry.cpp|C++|MLE|0|in",
        "b/slow.cpp|C++|TLE|0|in",
        "b/slow.py|Python|AC|100|",
        "b/wrong, \"very\".py|Python|WA|0|in",
    ];
    assert_eq!(rows(&run.stdout), expected);

    folder.write("rude.py", "import os\nos.kill(os.getppid(), 9)");
    folder.run("grade 2933 --tests in rude.py =1+1.cpp").expect(2, &["rude.py: not graded", "AC"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_launcher_s_memory_is_not_the_program_s() {
    if has("g++") {
        let folder = Folder::new();
        folder.write("in", "1\n0\n");
        folder.write("zero.cpp", "#include <iostream>\nint main() { std::cout << 0; }");
        folder.run("grade sgu --tests in zero.cpp").expect(0, &["AC"]);
    }
}

#[test]
fn given_tests_that_are_illegal_or_wrong_are_named_and_accuse_nobody() {
    let folder = Folder::new();
    let (_, input, answer) = EXAMPLES[1];
    folder.write("mine/good.in", format!("Sample 1\r\n{}", input.replace('\n', "\r\n")));
    folder.write("mine/good.out", answer);
    folder.write("mine/input2.txt", input);
    folder.write("mine/output2.txt", "xx\nx.\nx.\n");
    folder.write("mine/floats.in", "2 1\nx\n.\n1\n1\n");
    let notes = [
        "floats.in is left out, because it is not legal for boj2933",
        "output2.txt is not a right answer",
    ];
    let run = |arguments: &str| {
        crate::common::feed(folder.gridfall(arguments).args(["--", GRIDFALL, "mineral"]), "")
    };
    run("grade mineral --tests mine")
        .expect(0, &notes)
        .expect(0, &["2 of 2 tests"])
        .lacks("good.out");
    run("stress mineral --tests mine --tests mine/good.in --cases 1")
        .expect(0, &notes)
        .expect(0, &["4 cases"]);
    run("grade mineral --tests mine/floats.in").expect(2, &["no input from --tests is legal"]);
    run("grade mineral --tests missing").expect(2, &["missing"]);
}
