//! A coach's whole job: reasons, `grade --save`, and what a class folder may hold.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use crate::common::{Folder, feed, has};
use crate::faults::shell;

const C: &str = include_str!("../solutions/mineral.c");
const PYTHON: &str = include_str!("../solutions/mineral_queue.py");

fn capped() -> String {
    C.replace("int drop = rows;", "int drop = cols < rows ? cols : rows;")
}

/// The name, the verdict and the reason of each row.
fn marks(csv: &str) -> Vec<[String; 3]> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    reader
        .records()
        .map(|row| [0, 2, 7].map(|column| row.as_ref().unwrap()[column].into()))
        .collect()
}

#[test]
fn a_class_is_marked_grouped_and_handed_back() {
    if !has("gcc") || !has("python3") {
        return;
    }
    let folder = Folder::new();
    let expected = [
        ("<b>&.c", capped(), "WA", "wrong answer: row "),
        ("ann.c", C.into(), "AC", ""),
        ("bob/main.c", capped(), "WA", "wrong answer: row "),
        (
            "cat.c",
            C.replace("    int throws,", "    puts(\"1\\n2\\n3\");\n    int throws,"),
            "WA",
            "prints 3 extra lines",
        ),
        ("dan.py", PYTHON.replace("sys.stdin", "open('./test.txt')"), "RE", "reads ./test.txt"),
        ("eve.c", "int main(void) {\n    return oops;\n}\n".into(), "CE", "line 2:12: error: "),
        (
            "fay.py",
            PYTHON.replace("[(row + 1, col),", "[(row + 1, col // 0),"),
            "RE",
            "crash: ZeroDivisionError: integer division or modulo by zero, at line 16",
        ),
        (
            "gus.c",
            C.replace("row >= 0; row--) {", "row >= 0; row -= !is_loose(row, col)) {"),
            "TLE",
            "timeout: ",
        ),
        ("hal.py", "print(".into(), "CE", "line 1: SyntaxError: "),
        ("ida.zip", "PK".into(), "", "it is an archive: unpack it first"),
        ("jon.kt", "fun main() {}".into(), "", "gridfall does not build .kt files"),
    ];
    expected
        .iter()
        .for_each(|(name, source, ..)| folder.write(&format!("secret-term/{name}"), source));
    for clutter in [
        "bob/build/CMakeFiles/3.22.1/CompilerIdCXX/CMakeCXXCompilerId.cpp",
        "bob/pyvenv.cfg",
        "bob/bin/activate_this.py",
        "bob/env/lib/site-packages/six.py",
        "bob/target/CACHEDIR.TAG",
        "bob/target/debug/out.rs",
        "bob/tempCodeRunnerFile.c",
    ] {
        folder.write(&format!("secret-term/{clutter}"), "");
    }
    folder.run("pack 2933 secret-tests").expect(0, &[]);
    let grade = || {
        let mut command = folder.gridfall("grade 2933 --save out --tests");
        feed(command.args([folder.path("secret-tests"), folder.path("secret-term")]), "")
    };
    let run = grade().expect(2, &["8 folders to hand back are in out"]);

    let csv = folder.read("out/marks.csv");
    let rows = marks(csv.strip_prefix('\u{feff}').unwrap());
    assert_eq!(rows.len(), expected.len(), "{csv}");
    for ([name, verdict, reason], (file, _, right, opening)) in rows.iter().zip(&expected) {
        assert!(name.ends_with(file) && verdict == right && reason.starts_with(opening), "{csv}");
    }
    let groups = run.stdout.split_once("are in out.\n\n").unwrap().1;
    let shared = "2 solutions: it fails only when a cluster falls further than the cave is wide";
    assert!(groups.contains(shared) && groups.starts_with("2 solutions: "), "{groups}");
    assert!(groups.contains("1 solution: it runs out of time even on a tiny input"), "{groups}");
    let index = folder.read("out/index.html");
    assert!(index.contains(shared) && index.contains("&lt;b&gt;&amp;.c") && !index.contains("<b>"));

    for (student, words) in [
        ("bob_main.c", "What goes wrong: the loose cluster stops too early"),
        ("_b_&.c", "Usual cause: "),
        ("cat.c", "right but for 3 extra lines"),
        ("dan.py", "Apart from that, its answers are right."),
        ("eve.c", "eve.c:2:12: error: "),
        ("fay.py", "\n  fay.py:16: cells = "),
        ("gus.c", "Where it was when it was stopped:\n  gus.c:"),
        ("hal.py", "File \"hal.py\", line 1"),
    ] {
        let report = folder.read(&format!("out/{student}/report.txt"));
        assert!(report.contains(words), "{report}");
        for file in folder.list(&format!("out/{student}")) {
            let text = folder.read(&format!("out/{student}/{file}"));
            for secret in ["secret-", "/tmp/", "ann.c", "\x1b"] {
                assert!(!text.contains(secret), "{secret} in {student}/{file}:\n{text}");
            }
        }
    }
    assert_eq!(
        folder.run("mineral out/bob_main.c/input.txt").stdout,
        folder.read("out/bob_main.c/expected.txt")
    );
    folder
        .run("stress 2933 --tests out/bob_main.c secret-term/ann.c --cases 1")
        .expect(0, &["2 cases"])
        .lacks("note:");
    assert!(!folder.path("out/ann.c").exists());
}

#[test]
fn saving_again_replaces_only_what_nobody_has_changed() {
    if !has("gcc") {
        return;
    }
    let folder = Folder::new();
    ["mended.c", "noted.c", "worse.c"]
        .iter()
        .for_each(|name| folder.write(&format!("c/{name}"), "int main() {}"));
    let grade = || folder.run("grade 2933 --save c/out c --format csv");
    assert!(grade().expect(1, &["3 solutions: it prints nothing"]).stdout.starts_with("solution,"));
    folder.write("c/mended.c", C);
    folder.write("c/worse.c", "int main() {");
    folder.write("c/out/noted.c/report.txt", "See me.");
    grade().expect(2, &["would replace c/out/noted.c/report.txt"]).lacks("left out");
    assert_eq!(folder.read("c/out/noted.c/report.txt"), "See me.");
    assert_eq!(folder.list("c/out"), ["index.html", "marks.csv", "noted.c", "worse.c"]);
    assert_eq!(folder.list("c/out/worse.c"), ["explain.html", "report.txt"]);
    folder.write("c/out/marks.csv", "with my bonus");
    grade().expect(2, &["would replace c/out/marks.csv"]);
    assert_eq!(folder.read("c/out/marks.csv"), "with my bonus");
}

#[test]
fn names_in_cp949_are_read_and_every_name_stays_distinct() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("c")).unwrap();
    for name in
        [&b"\xb1\xe8.c"[..], b"\xc0\xcc.c", "김.c".as_bytes(), b"\xff.c", b"\x80.c", b"A.c", b"a.c"]
    {
        std::fs::write(folder.path("c").join(OsStr::from_bytes(name)), "oops").unwrap();
    }
    if has("gcc") {
        let run = folder.run("grade 2933 c --format csv --save out").expect(1, &[]);
        let names = Vec::from_iter(marks(&run.stdout).into_iter().map(|[name, ..]| name));
        assert_eq!(
            names,
            [
                "c/A.c",
                "c/a.c",
                "c/\u{fffd}.c",
                "c/김.c",
                "c/이.c",
                "c/김.c (2)",
                "c/\u{fffd}.c (2)"
            ]
        );
        assert_eq!(folder.list("out").len(), names.len() + 2);
        assert!(folder.read("out/이.c/report.txt").contains("이.c:1:1: error"));
    }
}

#[test]
fn no_student_is_lost_or_doubled_by_the_way_that_files_are_named() {
    let folder = Folder::new();
    let deep = format!("c/{}/src/main/solution/main.py", "kim minsu 1001 submission".repeat(2));
    ["c/lee/main.py", &deep, "c/out/park.py"].iter().for_each(|name| folder.write(name, "print("));
    folder.write("c/choi/sol.d", "");
    folder.write("c/sol.pl", "#!/bin/sh\necho NO SOLUTION");
    if !has("python3") {
        return;
    }
    let run =
        shell(&folder, "chmod +x c/sol.pl; $G grade sgu --save c/out --format csv c/*/main.py c");
    let verdicts = Vec::from_iter(marks(&run.stdout).into_iter().map(|[_, verdict, _]| verdict));
    assert_eq!(verdicts, ["CE", "", "CE", "CE", "WA"], "{run:?}");
    let saved = folder.list("c/out");
    assert!(
        saved.contains(&"lee_main.py".into()) && saved[1].starts_with("kim minsu"),
        "{saved:?}"
    );
    // With no verdict, the folder from before is still the best that is known.
    shell(&folder, "PYTHON=none $G grade sgu --save c/out c").expect(2, &["not graded"]);
    assert_eq!(folder.list("c/out"), saved);
}

#[test]
fn tests_that_fail_in_the_same_way_are_folded() {
    let run =
        Folder::new().run("grade gravity -- tail -n +2").expect(1, &["more tests like that: "]);
    assert_eq!(run.stdout.matches("wrong answer").count(), 1, "{}", run.stdout);
}

#[test]
fn memory_does_not_grow_with_the_number_of_tests() {
    let folder = Folder::new();
    folder.write("t/0.in", folder.run("gen gravity --shape full --size 1750x1750").stdout);
    // Together they would take 400 MB.
    let script = "for n in $(seq 60); do ln t/0.in t/$n.in; done; ulimit -d 200000; \
        $G grade gravity --jobs 2 --time-limit 60 --tests t -- tail -n +2";
    shell(&folder, script).expect(0, &["61 of 61 tests"]);
}
