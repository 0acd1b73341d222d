//! `stress` on right solutions with one line changed by rule: how often it points into the code.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Result, ensure};

use super::table::{self, three_digits};
use super::{Bench, source};

const MUTANTS_EACH: usize = 40;
/// A mutant that passes this many cases counts as right.
const CASES: usize = 200;
/// A problem, and a right solution of it.
const SOLUTIONS: [(&str, &str); 6] = [
    ("gravity", "../crates/problems/solutions/gravity.rs"),
    ("gravity", "baselines/gravity.cpp"),
    ("mineral", "../crates/cli/tests/solutions/mineral.c"),
    ("mineral", "../crates/cli/tests/solutions/mineral_queue.py"),
    ("sgu125", "../crates/problems/solutions/sgu125.rs"),
    ("sgu125", "../crates/cli/tests/solutions/sgu125.c"),
];
/// Each token may become the other one of its pair.
const SWAPS: [(&str, &str); 14] = [
    ("+", "-"),
    ("+=", "-="),
    ("<", "<="),
    (">", ">="),
    ("==", "!="),
    ("&&", "||"),
    ("and", "or"),
    ("0", "1"),
    ("1", "2"),
    ("true", "false"),
    ("min", "max"),
    ("row", "col"),
    ("rows", "cols"),
    ("n", "m"),
];

/// What came of one mutant that built and failed.
struct Outcome {
    seconds: f64,
    has_pointer: bool,
    is_named: bool,
}

pub fn pointers(bench: &Bench) -> Result<()> {
    table::heading(
        "One-line mutants",
        "solution | build and fail | class or line | named | median s | slowest s",
    );
    let (mut all, mut misses) = (Vec::new(), Vec::new());
    for (problem, path) in SOLUTIONS {
        let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
        let (text, file) = (fs::read_to_string(source(path))?, bench.path(&name));
        let mut lines = mutants(&text, name.ends_with(".py"));
        ensure!(lines.len() >= MUTANTS_EACH, "{name} has too few mutants");
        lines.sort_by_key(|mutant| shuffled(bench.seed, mutant));
        let mut outcomes = Vec::new();
        for (number, line) in &lines[..MUTANTS_EACH] {
            let mut mutant = Vec::from_iter(text.lines());
            mutant[*number] = line;
            fs::write(&file, mutant.join("\n"))?;
            let job = bench.job(&format!("stress {problem} --cases {CASES} --seed {}", bench.seed));
            let run = job.args([&file]).time(&bench.path("output"))?;
            let report = fs::read_to_string(run.output)?;
            if !report.contains("\nRepeat this run: ") {
                continue;
            }
            let has_pointer =
                report.contains("\nWhat goes wrong: ") || report.contains(&format!("\n  {name}:"));
            let is_named = report.contains("\nFails only when ");
            outcomes.push(Outcome { seconds: run.seconds, has_pointer, is_named });
            let verdict = report.lines().next().unwrap_or_default();
            let miss = format!("- {name}:{} `{}`: {verdict}", number + 1, line.trim());
            misses.extend((!has_pointer).then_some(miss));
        }
        row(&name, &mut outcomes)?;
        all.append(&mut outcomes);
    }
    row(&format!("all {}", SOLUTIONS.len() * MUTANTS_EACH), &mut all)?;
    println!("\nWith neither a class nor a line:\n\n{}", misses.join("\n"));
    Ok(())
}

fn row(name: &str, outcomes: &mut [Outcome]) -> Result<()> {
    ensure!(!outcomes.is_empty(), "no mutant of {name} failed");
    outcomes.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    let count = outcomes.len();
    let share = |has: fn(&&Outcome) -> bool| {
        format!("{}%", 100 * outcomes.iter().filter(has).count() / count)
    };
    let times = [count / 2, count - 1].map(|index| three_digits(outcomes[index].seconds));
    let cells =
        [name.into(), count.to_string(), share(|it| it.has_pointer), share(|it| it.is_named)];
    table::row(cells.into_iter().chain(times));
    Ok(())
}

fn shuffled(seed: u64, item: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    (seed, item).hash(&mut hasher);
    hasher.finish()
}

/// Each way to change one line: its index, and its new text.
fn mutants(source: &str, is_python: bool) -> Vec<(usize, String)> {
    let mut mutants = Vec::new();
    for (number, line) in source.lines().enumerate() {
        let code = line.split("//").next().unwrap_or_default().trim_end();
        let indent = code.len() - code.trim_start().len();
        if ["#", "/*", "\""].iter().any(|it| code.trim_start().starts_with(it)) {
            continue;
        }
        let is_statement = if is_python { !code.ends_with(':') } else { code.ends_with(';') };
        if is_statement && indent > 0 {
            mutants
                .push((number, code[..indent].to_owned() + if is_python { "pass" } else { ";" }));
        }
        let tokens = tokens(code);
        for (index, token) in tokens.iter().enumerate() {
            // `<` and `>` with no blank before them are brackets.
            if ["<", ">"].contains(token) && tokens[..index].last() != Some(&" ") {
                continue;
            }
            let swaps = SWAPS.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
            for (_, new) in swaps.filter(|swap| swap.0 == *token) {
                mutants.push((
                    number,
                    [&tokens[..index], &[new], &tokens[index + 1..]].concat().concat(),
                ));
            }
        }
    }
    mutants
}

/// Words, operators, and single other characters.
fn tokens(code: &str) -> Vec<&str> {
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii();
    let is_operator = |byte: u8| b"+-<>=!&|".contains(&byte);
    let chunks = code.as_bytes().chunk_by(|&one, &other| {
        (is_word(one) && is_word(other)) || (is_operator(one) && is_operator(other))
    });
    chunks.flat_map(str::from_utf8).collect()
}
