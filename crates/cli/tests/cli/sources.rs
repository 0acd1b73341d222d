//! From a source file to a verdict. A test is skipped, and says so, if its compiler is missing.

use crate::common::{Folder, feed, has};

pub const CPP: &str = include_str!("../solutions/mineral.cpp");

/// The solution passes, also on the largest cave, and leaves nothing beside itself.
fn passes(tool: &str, name: &str, source: &str) {
    if has(tool) {
        let folder = Folder::new();
        folder.write(name, source);
        folder.write(
            "deep.in",
            folder.run("gen mineral --shape solid --size 100x100 --throws 2 --seed 1").stdout,
        );
        folder
            .run(&format!("stress 2933 '{name}' --tests deep.in --cases 20"))
            .expect(0, &["21 cases"]);
        assert_eq!(folder.list(".").len(), 2);
    }
}

#[test]
fn c() {
    passes("gcc", "my solution.c", include_str!("../solutions/mineral.c"));
}

#[test]
fn cpp_with_a_guarded_freopen() {
    passes("g++", "2933.cpp", CPP);
}

#[test]
fn java_with_any_package_class_and_byte_order_mark() {
    passes(
        "javac",
        "solution (2).java",
        &format!("\u{feff}{}", include_str!("../solutions/Mineral.java")),
    );
}

#[test]
fn python() {
    passes("python3", "sys.py", include_str!("../solutions/mineral.py"));
}

#[test]
fn javascript() {
    passes("node", "index.js", include_str!("../solutions/mineral.js"));
}

#[test]
fn rust() {
    passes("rustc", "2933.v2.rs", include_str!("../solutions/mineral.rs"));
}

#[test]
fn pascal() {
    passes("fpc", "mineral.pas", include_str!("../solutions/mineral.pas"));
}

#[test]
fn a_source_may_use_files_or_streams_and_is_told_what_the_judge_wants() {
    if !has("rustc") {
        return;
    }
    let (folder, streams) = (Folder::new(), include_str!("../../../problems/solutions/gravity.rs"));
    let files = streams.replace("io::stdin()", "std::fs::File::open(\"gravity.in\").unwrap()");
    folder.write(
        "files.rs",
        files.replace("io::stdout()", "std::fs::File::create(\"gravity.out\").unwrap()"),
    );
    folder.write("streams.rs", streams);
    folder.run("stress infoarena files.rs --cases 5").expect(0, &[]).lacks("would not accept");
    folder
        .run("stress sirtet files.rs --cases 5")
        .expect(0, &["and writes gravity.out, but sirtet would not accept"]);
    folder
        .run("stress infoarena streams.rs --cases 5")
        .expect(0, &["standard streams, but infoarena would not accept"]);
}

#[test]
fn what_cannot_be_built_exits_2_with_the_reason() {
    let folder = Folder::new();
    folder.write("a.c", "int main(void) {\n    return first;\n    return second;\n}\n");
    folder.write("notes.txt", "");
    feed(folder.gridfall("stress 2933 a.c").env("PATH", "").env_remove("CC"), "")
        .expect(2, &["C needs gcc, which is not on PATH"]);
    feed(folder.gridfall("stress 2933 a.c").env("CC", "no-such-cc"), "")
        .expect(2, &["CC names \"no-such-cc\""]);
    folder.run("stress 2933 notes.txt").expect(2, &["no source file"]);
    folder.run("stress 2933 missing.cpp").expect(2, &["missing.cpp"]);
    if has("gcc") {
        folder
            .run("stress 2933 a.c")
            .expect(2, &["does not compile:\na.c:2:12: error:", "return first;"])
            .lacks("second");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_sanitizer_names_the_line_and_a_deep_recursion_is_told_apart() {
    let (folder, c) = (Folder::new(), include_str!("../solutions/mineral.c"));
    if has("gcc") {
        folder.write("index.c", c.replace("cave[rows - height]", "cave[rows - height + 9999999]"));
        folder
            .run("stress 2933 index.c --seed 1")
            .expect(1, &["A sanitizer reports: index.c:38: "])
            .lacks("its stack");
        folder.write("deep.c", c.replace("    standing[row][col] = 1;", "    volatile char frame[30000];\n    for (int at = 0; at < 30000; at += 999) frame[at] = 1;\n    standing[row][col] = frame[0];"));
        folder.write(
            "in",
            folder.run("gen mineral --shape solid --size 100x100 --throws 1 --seed 1").stdout,
        );
        folder
            .run("stress 2933 deep.c --tests in --cases 1")
            .expect(1, &["overflowed its stack. The judge gives 128 MB"]);
    }
}
