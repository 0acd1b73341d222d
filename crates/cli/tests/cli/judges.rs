//! A source is built and run as its own judge would, and a right one is not refused.

use crate::EXAMPLES;
use crate::common::{Folder, has};
use crate::faults::shell;

pub const C: &str = include_str!("../solutions/mineral.c");
pub const PYTHON: &str = include_str!("../solutions/mineral.py");
const JAVASCRIPT: &str = include_str!("../solutions/mineral.js");
/// The answer to the test `cave`, as a literal of most languages.
pub const ANSWER: &str = r#""..\nx.\nx.""#;

/// It holds the mineral test `cave`, and the gravity test `grid`, whose answer is `.` over `#`.
pub fn with_tests() -> Folder {
    let folder = Folder::new();
    folder.write("cave", EXAMPLES[1].1);
    folder.write("grid", "2 1\n#\n.\n");
    folder
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[track_caller]
fn is_accepted(name: &str, source: impl AsRef<[u8]>) {
    let folder = with_tests();
    folder.write(name, source);
    folder.run(&format!("grade 2933 --tests cave {name}")).expect(0, &["AC: "]);
}

#[test]
fn each_judge_has_its_own_macros_and_links_statically() {
    if !has("gcc") {
        return;
    }
    let folder = with_tests();
    let source = r#"#include <stdio.h>
        #include <sys/auxv.h>
        int main(void) {
            if (getauxval(AT_BASE)) return 1;
        #if defined INFOARENA && !defined ONLINE_JUDGE
            freopen("gravity.out", "w", stdout);
        #elif !defined BOJ || !defined ONLINE_JUDGE || defined INFOARENA
            return 1;
        #endif
            puts(".\n#");
        }"#;
    folder.write("a.c", source);
    for judge in ["infoarena", "19045", "sirtet"] {
        folder.run(&format!("grade {judge} --tests grid a.c")).expect(0, &["AC: "]);
    }
    folder.write(
        "cc",
        "case \"$*\" in *-static*) echo cannot find -lc; exit 1;; esac; exec gcc \"$@\"",
    );
    folder.write("b.c", C);
    shell(&folder, "CC=\"sh $PWD/cc\" $G grade 2933 --tests cave b.c").expect(0, &["AC: "]);
}

#[test]
fn the_wrong_files_cost_the_points_and_the_logic_is_still_tested() {
    if !has("gcc") {
        return;
    }
    let folder = with_tests();
    for (opening, habit) in [
        (r#"freopen("mineral.in", "r", stdin);"#, "reads mineral.in, but"),
        (r#"freopen("mineral" ".in", "r", stdin);"#, "reads mineral.in, but"),
        (r#"freopen("./src/test.txt", "r", stdin);"#, "reads ./src/test.txt, but"),
        (r#"freopen("mineral.out", "w", stdout);"#, "standard input and writes mineral.out, but"),
        (r#"freopen("a.in", "r", stdin), freopen("b.txt", "w", stdout);"#, "a.in and writes b.txt"),
    ] {
        let source = C.replace("    int throws,", &format!("{opening} int throws,"));
        folder.write("a.c", &source);
        let apart = "Apart from that, its answers are right.";
        folder.run("grade 2933 --tests cave a.c").expect(1, &["scores 0 of", habit, apart]);
        let run = folder.run("stress 2933 --cases 5 a.c").expect(0, &[habit]);
        assert!(run.stdout.starts_with("right answers, but through the wrong files"), "{run:?}");

        folder.write("a.c", source.replace("ground - row - 1 <", "0 && 1 <"));
        folder.run("grade 2933 a.c").expect(1, &[habit, "Apart from that, it gets WA on 01-"]);
        folder.run("stress 2933 a.c").expect(1, &["wrong answer", habit]);
    }

    let writes = r#"int main() { int n; freopen("gravity.out", "w", stdout); if (scanf("%d", &n) == 1) puts(".\n#"); }"#;
    folder.write("writes.c", format!("#include <stdio.h>\n{writes}"));
    folder.run("grade gravity --tests grid writes.c").expect(1, &["WA: ", "answers are right"]);
    folder.run("grade gravity --tests grid --any-io writes.c").expect(0, &["AC: "]).lacks("accept");
    folder.run("grade gravity --tests grid -- sh -c 'echo .; echo \\#'").expect(0, &["AC: "]);
}

#[test]
fn java_s_peak_does_not_follow_the_machine_s_memory() {
    if !has("javac") {
        return;
    }
    let folder = with_tests();
    let source = "class Main { static int[] kept; public static void main(String[] it) {
        for (int turn = 0; turn < 100; turn++) kept = new int[1 << 20]; } }";
    folder.write("Main.java", source);
    for judge in ["19045", "infoarena --time-limit 9"] {
        let [small, large] = ["1g", "128g"].map(|memory| {
            let grade = format!("$G grade {judge} --tests grid --format csv Main.java");
            let csv =
                shell(&folder, &format!("JAVA_TOOL_OPTIONS=-XX:MaxRAM={memory} {grade}")).stdout;
            csv.lines().nth(1).unwrap().split(',').nth(5).unwrap().parse::<f64>().unwrap()
        });
        assert!((0.8..1.25).contains(&(small / large)), "{judge}: {small} and {large} MB");
    }
}

#[test]
fn java_starts_the_class_with_the_method_and_says_what_to_rename() {
    if !has("javac") {
        return;
    }
    let folder = with_tests();
    let solution = format!(
        "class Solution {{ public static void main(String[] it) {{ System.out.println({ANSWER}); }} }}"
    );
    let others = "class A { int main; } class B { void f(String[] it) { Solution.main(it); } void main() {} }";
    folder.write("a.java", format!("package p; {others} {solution}"));
    let steps = "rename the class Solution to Main and remove the `package` line";
    // An older `java` that comes first on PATH could not run the class.
    folder.write("old/java", "#!/bin/sh\nexit 1");
    shell(&folder, "chmod +x old/java; PATH=$PWD/old:$PATH $G grade 2933 --tests cave a.java")
        .expect(0, &["AC: ", steps]);
    folder.write("a.java", solution.replace("Solution", "Main"));
    folder.run("grade 2933 --tests cave a.java").expect(0, &[]).lacks("submit");
}

#[test]
fn pypy_has_its_own_allowance_and_is_offered_to_slow_python() {
    if !has("python3") || !has("pypy3") {
        return;
    }
    let folder = with_tests();
    folder.write("a.py", PYTHON);
    shell(&folder, "PYTHON=pypy3 $G grade 2933 --tests cave a.py").expect(0, &["allows 384 MB"]);
    folder.run("grade 2933 --tests cave -- pypy3 a.py").expect(0, &["allows 384 MB"]);
    folder.run("grade 2933 --tests cave a.py").expect(0, &["allows 288 MB"]).lacks("PyPy");
    folder.write("a.py", "import time\ntime.sleep(60)");
    folder
        .run("grade 2933 --tests cave --time-limit 0.01 a.py")
        .expect(1, &["TLE", "PYTHON=pypy3"]);
    folder.run("grade gravity --tests grid a.py").expect(1, &["more than 0.53 s"]).lacks("PyPy");
}

#[test]
fn a_source_may_be_saved_in_any_encoding() {
    // "미네랄" in CP949.
    let word = b"\xb9\xcc\xb3\xd7\xb6\xf6";
    if has("python3") {
        let named = [&word[..], b" = 1 # ", word, b"\n", PYTHON.as_bytes()].concat();
        is_accepted("a.py", [b"# coding: cp949\n", &named[..]].concat());
        is_accepted(
            "a.py",
            [b"# -*- coding: utf-8 -*-\n# ", &word[..], b"\n", PYTHON.as_bytes()].concat(),
        );
        is_accepted("a.py", format!("# coding: cp949\n# 미네랄 풀이\n{PYTHON}"));
        is_accepted("a.py", utf16(&format!("# coding: cp949\n# 미네랄\n{PYTHON}")));
    }
    if has("g++") {
        is_accepted("a.cpp", utf16(crate::sources::CPP));
        let folder = with_tests();
        folder.write("src/mine.h", C);
        folder.write("src/a.c", utf16("// 미네랄\n#include \"mine.h\"\n"));
        folder.run("grade 2933 --tests cave src/a.c").expect(0, &["AC: "]);
    }
    if has("rustc") {
        is_accepted(
            "a.rs",
            [b"// ", &word[..], format!("\nfn main() {{ print!({ANSWER}) }}").as_bytes()].concat(),
        );
    }
}

#[test]
fn korean_names_in_cp949_are_names() {
    let in_cp949 = |source: String| {
        let cp949 = |it: char| match it {
            '행' => b"\xc7\xe0".to_vec(),
            '열' => b"\xbf\xad".to_vec(),
            _ => vec![it as u8],
        };
        Vec::from_iter(source.chars().flat_map(cp949))
    };
    let java = format!(
        "public class 행 {{ static char 행, 열 = '열'; public static void main(String[] it) {{ System.out.println({ANSWER}); }} }}"
    );
    for (tool, name, source) in [
        ("javac", "a.java", java),
        ("python3", "a.py", format!("행, 열 = {ANSWER}, 0\nprint(행)")),
        ("node", "a.js", format!("const 행 = {ANSWER}, 열 = 0; console.log(행)")),
        ("gcc", "a.c", format!("char *행 = {ANSWER}, *열 = 0; int main() {{ puts(행); }}")),
    ] {
        if has(tool) {
            is_accepted(name, in_cp949(source));
        }
    }
}

#[test]
fn a_header_that_the_judge_would_not_get_is_named() {
    if !has("g++") {
        return;
    }
    let folder = with_tests();
    folder.write("my src/stdafx.h", "#include <stdio.h>");
    folder.write("my src/debug.h", "");
    let unread = "#ifdef LOCAL\n#include \"debug.h\"\n#endif\n#include \"stdio.h\"";
    let source = format!("{unread}\nint main() {{ puts({ANSWER}); }}");
    for name in ["my src/a.c", "my src/a.cpp"] {
        let grade = format!("grade 2933 --tests cave '{name}'");
        folder.write(name, &source);
        folder.run(&grade).expect(0, &["AC: "]).lacks("submit");
        folder.write(name, format!("#include \"stdafx.h\"\n{source}"));
        folder.run(&grade).expect(0, &["Before you submit it, paste in the text of stdafx.h."]);
    }
}

#[test]
fn old_c_and_old_cpp_build() {
    if !has("g++") {
        return;
    }
    let body = format!("char line[99]; gets(line); puts({ANSWER});");
    is_accepted("a.cpp", format!("#include <cstdio>\nint main() {{ {body} }}"));
    let clash = "#include <bits/stdc++.h>\nusing namespace std;\nint next[9];";
    is_accepted("a.cpp", format!("{clash} int main() {{ next[0] = puts({ANSWER}); }}"));
    // These are errors from GCC 14 on.
    let (folder, strict) =
        (with_tests(), "gcc -Werror=implicit-int -Werror=implicit-function-declaration");
    folder.write("a.c", format!("main() {{ for (int i = 0; i < 1; i++) {{ {body} }} }}"));
    shell(&folder, &format!("CC='{strict}' $G grade 2933 --tests cave a.c")).expect(0, &["AC: "]);
}

#[test]
fn a_compiler_with_no_common_header_gets_one() {
    if has("clang++") {
        let folder = with_tests();
        let body = format!("std::vector<std::string> all{{{ANSWER}}}; std::cout << all[0];");
        folder.write("a.cpp", format!("#include <bits/stdc++.h>\nint main() {{ {body} }}"));
        shell(&folder, "CXX='clang++ -stdlib=libc++' $G grade 2933 --tests cave a.cpp")
            .expect(0, &["AC: "]);
    }
}

#[test]
fn the_common_header_has_assert_where_a_new_compiler_leaves_it_out() {
    if has("g++") {
        let folder = with_tests();
        folder.write("new/bits/stdc++.h", "#include <cstdio>\n#define OWN_HEADER 1");
        let body = format!("assert(OWN_HEADER); puts({ANSWER});");
        for name in ["a", "b", "c", "d"] {
            let source = format!("#include <bits/stdc++.h>\nint main() {{ {body} }}");
            folder.write(&format!("class/{name}.cpp"), source);
        }
        // A class shares one precompiled header.
        for solutions in ["class/a.cpp", "class"] {
            let grade = format!("$G grade 2933 --tests cave {solutions}");
            shell(&folder, &format!("CXX=\"g++ -isystem $PWD/new\" {grade}")).expect(0, &["AC"]);
        }
    }
}

#[test]
fn node_finds_its_input_and_its_stack() {
    if !has("node") {
        return;
    }
    for path in
        ["'/dev/stdin'", "'dev/stdin'", "process.platform === 'linux' ? './dev/stdin' : 'a'"]
    {
        is_accepted("a.js", JAVASCRIPT.replace("Sync(0,", &format!("Sync({path},")));
    }
    let module =
        JAVASCRIPT.replace("require(\"node:fs\").readFileSync(0,", "readFileSync('dev/stdin',");
    is_accepted("a.mjs", format!("import {{ readFileSync }} from 'fs';\n{module}"));

    let folder = with_tests();
    folder.write("tmp/package.json", r#"{"type": "module"}"#);
    folder.write("a.js", JAVASCRIPT);
    shell(&folder, "TMPDIR=$PWD/tmp $G grade 2933 --tests cave a.js").expect(0, &["AC: "]);
    let deep = "const f = (n) => n && 1 + f(n - 1); f(200000); require('fs').writeFileSync('gravity.out', '.\\n#');";
    folder.write("deep.js", deep);
    folder.run("grade infoarena --tests grid --time-limit 9 deep.js").expect(0, &["AC: "]);
}
