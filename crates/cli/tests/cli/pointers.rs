//! Every failing program gets a true pointer into its code.
//!
//! `POINTER_SEEDS=20` tries more seeds than one. `WRONG_PROGRAMS=DIR` takes each program from that
//! folder, under the name that it has here.

use crate::common::{Folder, Run, has};

const PYTHON: &str = include_str!("../solutions/mineral_queue.py");
const C: &str = include_str!("../solutions/mineral.c");
const JAVA: &str = include_str!("../solutions/Mineral.java");

fn changed(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.into(), |source, (right, wrong)| {
        assert!(source.contains(right), "no {right:?}");
        source.replacen(right, wrong, 1)
    })
}

/// Each failing report, with the source.
fn reports(tool: &str, name: &str, source: &str) -> impl Iterator<Item = (Run, String)> {
    let other = std::env::var("WRONG_PROGRAMS")
        .map(|folder| std::fs::read_to_string(format!("{folder}/{name}")));
    let source = other.ok().and_then(Result::ok).unwrap_or(source.into());
    let seeds = std::env::var("POINTER_SEEDS").map_or(1, |count| count.parse().unwrap());
    let folder = Folder::new();
    folder.write(name, &source);
    (1..=if has(tool) { seeds } else { 0 }).map(move |seed| {
        (folder.run(&format!("stress 2933 {name} --seed {seed}")).expect(1, &[]), source.clone())
    })
}

/// The report quotes a line that stands between the first lines that have `from` and `to`.
#[track_caller]
fn assert_points_between(run: &Run, name: &str, source: &str, [from, to]: [&[&str]; 2]) {
    let number = |words: &[&str]| {
        1 + source.lines().position(|line| words.iter().any(|it| line.contains(it))).unwrap()
    };
    let quoted = run.stdout.lines().filter_map(|line| {
        line.trim_start_matches("  from")
            .strip_prefix(' ')?
            .trim()
            .strip_prefix(name)?
            .strip_prefix(':')?
            .split_once(": ")
    });
    let is_true = |(at, text): (&str, &str)| {
        let at: usize = at.parse().unwrap();
        assert!(source.lines().nth(at - 1).unwrap().contains(text), "{}", run.stdout);
        (number(from)..=number(to)).contains(&at)
    };
    assert!(quoted.into_iter().any(is_true), "{}", run.stdout);
}

#[test]
fn marks_that_are_kept_are_told_by_a_throw_on_its_own() {
    let source = changed(PYTHON, &[("    marked.clear()\n", "")]);
    for (run, _) in reports("python3", "marks_are_kept.py", &source) {
        run.expect(
            1,
            &[
                "stays in the air (",
                "is right when it comes first.\nLook at: whatever is kept",
                " Hit ",
            ],
        )
        .lacks("Slowest");
    }
}

#[test]
fn a_slip_in_the_throw_from_the_right_is_not_blamed_on_what_is_kept() {
    let source = changed(
        C,
        &[("if (hit) *hit", "if (hit && (throw % 2 == 0 || hit > cave[rows - height])) *hit")],
    );
    for (run, _) in reports("gcc", "right.c", &source) {
        run.expect(1, &["the stick breaks nothing", "the search along it"]).lacks("comes first");
    }
}

#[test]
fn a_row_against_the_columns_gets_its_class_and_its_condition() {
    let source = changed(
        PYTHON,
        &[("if first not in marked:", "if first not in marked and first[0] < cols:")],
    );
    for (run, _) in reports("python3", "row_against_columns.py", &source) {
        run.expect(
            1,
            &[
                "What goes wrong: a loose cluster stays in the air",
                "Fails only when the grid has more rows than columns",
            ],
        );
    }
}

#[test]
fn a_crash_gets_its_exception_its_line_and_a_rare_condition() {
    let name = "first_cell_on_the_floor.py";
    for (run, source) in
        reports("python3", name, &changed(PYTHON, &[("_ in cluster):", "_ in cluster[1:]):")]))
    {
        let run = run
            .expect(1, &["It ends with IndexError", "next to the broken one is in the bottom row"]);
        assert_points_between(&run, name, &source, [&["+ drop][c"]; 2]);
    }
}

#[test]
fn a_skipped_last_throw_blames_no_earlier_one() {
    let (name, source) = (
        "skips_the_last_throw.py",
        changed(PYTHON, &[("enumerate(heights)", "enumerate(heights[:-1])")]),
    );
    for (run, _) in reports("python3", name, &source) {
        run.expect(1, &["breaks nothing (", "is right when another follows it."]);
    }
    let folder = Folder::new();
    folder.write(name, source);
    folder.write("in", folder.run("gen mineral --shape tree --size 20x20 --seed 1").stdout);
    if has("python3") {
        let run = folder.run(&format!("stress 2933 {name} --tests in --seed 1"));
        run.expect(1, &["Found by in, 20×20 with 89 throws, and shrunk to 1×1"]).lacks("Cut ");
    }
}

#[test]
fn an_endless_loop_shows_its_lines() {
    let name = "falls_for_ever.py";
    for (run, source) in reports(
        "python3",
        name,
        &changed(PYTHON, &[("row < rows and cave", "row >= rows or cave")]),
    ) {
        let run = run.expect(1, &["timeout: more than 5 s", "an endless loop"]).lacks("Slowest");
        assert_points_between(&run, name, &source, [&["while all("], &["drop += 1"]]);
    }
    for (run, source) in reports(
        "gcc",
        "loop.c",
        &changed(C, &[("row >= 0; row--) {", "row >= 0; row -= !is_loose(row, col)) {")]),
    ) {
        assert_points_between(&run, "loop.c", &source, [&["ground = rows"], &["ground - row - 1"]]);
    }
    let (start, spin) = ("] arguments) {", "] arguments) {\nwhile (System.nanoTime() != 1) { }");
    for (run, source) in reports("javac", "Main.java", &changed(JAVA, &[(start, spin)])) {
        assert_points_between(&run, "Main.java", &source, [&["nanoTime"]; 2]);
    }
}

#[test]
fn a_queue_that_explodes_shows_its_lines() {
    let name = "marks_on_pop.py";
    for (run, source) in
        reports("python3", name, &changed(PYTHON, &[("marked.update(fresh)", "marked.add(cell)")]))
    {
        assert_points_between(
            &run,
            name,
            &source,
            [&["while queue"], &["queue.extend", "queue.append"]],
        );
    }
}

#[test]
fn a_flaky_crash_gets_its_line_and_no_word_about_files() {
    // Whether the bad index does harm depends on where memory happens to lie.
    let start = "    int drop = rows;\n";
    let fault = "    int drop = rows;\n    volatile char *piece = malloc(1);\n    piece[1] = 1;\n    if ((size_t)piece >> 12 & 1) abort();\n";
    let (name, source) = (
        "crashes_sometimes.c",
        changed(C, &[(start, fault), ("#include", "#include <stdlib.h>\n#include")]),
    );
    for (run, source) in reports("gcc", name, &source) {
        let run = run.expect(1, &["heap-buffer-overflow"]).lacks("freopen").lacks("#ifndef");
        assert_points_between(&run, name, &source, [&["piece[1] =", "piece[count++]"]; 2]);
    }
}

#[test]
fn an_early_exit_is_a_class_of_its_own() {
    for (run, _) in reports("gcc", "early.c", &changed(C, &[("&throws) != 1", "&throws) == 1")])) {
        run.expect(1, &["What goes wrong: it leaves with an error code"]);
    }
}

#[test]
fn a_right_output_with_a_bad_exit_code_says_so() {
    for (run, _) in reports(
        "gcc",
        "exit.c",
        &changed(C, &[("puts(cave[row]);", "puts(cave[row]);\n    return 3;")]),
    ) {
        run.expect(1, &["The output is right, but a judge takes any exit code"]);
    }
}
