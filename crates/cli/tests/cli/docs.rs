//! The documented examples, run as written.

#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::common::{Folder, GRIDFALL, feed};
use crate::repository;

/// Runs a line of shell with this build's `gridfall` first on the path, and joins its streams.
fn run(folder: &Folder, line: &str) -> (Option<i32>, String) {
    let path = format!(
        "{}:{}",
        Path::new(GRIDFALL).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let run = feed(
        folder.command("bash").args(["-c", &format!("exec 2>&1; {line}")]).env("PATH", path),
        "",
    );
    (run.code, run.stdout)
}

/// In a `console` block, each `$ ` line must print the lines below it, and exit with 0 unless a
/// line `? CODE` comes first. `[..]` stands for any text in a line, and `...` for any lines.
#[test]
fn console_blocks_print_what_they_show() {
    let pages = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension().unwrap() == "md");
    let mut commands = 0;
    for page in pages.chain([repository().join("README.md")]) {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Folder::new());
        std::os::unix::fs::symlink(repository().join("crates"), folder.path("crates")).unwrap();
        let blocks = text.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let (code, printed) = run(&folder, line);
            let status =
                if code == Some(0) { String::new() } else { format!("? {}\n", code.unwrap()) };
            snapbox::assert_data_eq!((status + &printed).trim_end(), shown.trim_end());
            commands += 1;
        }
    }
    assert!(commands >= 15);
}

#[test]
fn every_help_has_an_example_and_the_solvers_examples_run() {
    let folder = Folder::new();
    let commands =
        "gravity mineral sgu125 gen completions validate check stress grade pack explain";
    for (index, command) in commands.split(' ').enumerate() {
        let help = folder.run(&format!("{command} --help")).stdout;
        let summary = help.lines().next().unwrap();
        assert!(folder.run("--help").stdout.contains(summary), "{command}: {summary}");
        let example = help.split_once("\nExample").unwrap().1.lines().nth(1).unwrap();
        assert!(example.contains(&format!("gridfall {command}")), "{help}");
        // The rest need the user's own files.
        if index < 5 {
            assert_eq!(run(&folder, example).0, Some(0), "{example}");
        }
    }
}

#[test]
fn completions_know_the_options() {
    assert!(Folder::new().run("completions bash").stdout.contains("--file-io"));
}
