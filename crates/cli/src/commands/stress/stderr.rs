//! A program's standard error, cut down to what a person can read.

use gridfall_input::plural;
use gridfall_input::quoting::excerpt;
use gridfall_runner::Program;

/// The lines shown from the start, and from the end.
const SHOWN: usize = 8;
const MAX_WIDTH: usize = 200;
/// The longest cycle of lines that is folded, as from functions that call each other.
const MAX_PERIOD: usize = 4;

/// Empty if there is nothing to show.
pub fn digest(stderr: &[u8], program: &Program) -> String {
    let mut text = String::from_utf8_lossy_owned(anstream::adapter::strip_bytes(stderr).into_vec());
    // An interpreter names the copy that it ran.
    if let Some((source, copy)) = program.source.as_ref().zip(program.code.as_ref()) {
        text = text.replace(&*copy.to_string_lossy(), &source.to_string_lossy());
    }
    let mut lines = folded(&Vec::from_iter(text.trim_end().lines()));
    if lines.len() > 2 * SHOWN + 1 {
        lines.splice(SHOWN..lines.len() - SHOWN, ["… (the middle is left out)".into()]);
    }
    let shorten = |line: &String| {
        let cut = if line.chars().nth(MAX_WIDTH).is_some() { "…" } else { "" };
        excerpt(line.as_bytes(), 1, MAX_WIDTH).lines().next().unwrap_or_default().to_owned()
            + cut
            + "\n"
    };
    lines.iter().map(shorten).collect()
}

fn folded(mut lines: &[&str]) -> Vec<String> {
    let mut kept = Vec::new();
    while !lines.is_empty() {
        let repeats = |period: usize| {
            lines.chunks_exact(period).skip(1).take_while(|it| **it == lines[..period]).count()
        };
        let (period, repeats) = (1..=MAX_PERIOD)
            .map(|period| (period, repeats(period)))
            .find(|it| it.1 > 1)
            .unwrap_or((1, 0));
        kept.extend(lines[..period].iter().map(|&line| line.into()));
        if repeats > 0 {
            kept.push(format!("… (the last {} again, {repeats} times)", plural(period, "line")));
        }
        lines = &lines[period * (1 + repeats)..];
    }
    kept
}
