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

/// In a `console` block, each `$ ` line must print the lines below it. `…` stands for any text.
#[test]
fn console_blocks_print_what_they_show() {
    let pages = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in pages
        .filter(|path| path.extension().unwrap() == "md")
        .chain([repository().join("README.md")])
    {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Folder::new());
        for block in text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap())
        {
            for example in block.split("\n$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                let (_, printed) = run(&folder, line);
                assert!(
                    matches(shown.trim_end(), printed.trim_end()),
                    "{}: {line}\n{printed}",
                    page.display()
                );
                commands += 1;
            }
        }
    }
    assert!(commands >= 15);
}

fn matches(pattern: &str, text: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('…') else { return pattern == text };
    text.strip_prefix(head).is_some_and(|rest| {
        (0..=rest.len()).filter_map(|skip| rest.get(skip..)).any(|rest| matches(tail, rest))
    })
}

#[test]
fn every_help_has_an_example_and_the_solvers_examples_run() {
    let folder = Folder::new();
    let commands = [
        "gravity",
        "mineral",
        "sgu125",
        "gen",
        "completions",
        "validate",
        "check",
        "stress",
        "pack",
        "explain",
    ];
    for (index, command) in commands.into_iter().enumerate() {
        let help = folder.run(&format!("{command} --help")).stdout;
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
