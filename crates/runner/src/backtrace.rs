//! What went wrong and where, out of all that a failing program prints on standard error.

use std::path::Path;

use crate::Program;
use crate::build::read_source;

const MOST_LINES: usize = 3;
/// What only a line of a stack has, in Python, Java, JavaScript, Rust and the sanitizers.
const FRAME_OPENINGS: [&str; 3] = ["File \"", "at ", "#"];
const FRAME_WORDS: [&str; 2] = [" panicked at ", ": runtime error: "];

/// A line of a program's own source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// Its number, from 1.
    pub number: usize,
    /// What stands there.
    pub text: String,
}

impl Program {
    /// The program's own lines in the stack that `stderr` holds: the innermost, and then its callers.
    #[must_use]
    pub fn own_lines(&self, stderr: &str) -> Vec<SourceLine> {
        let Some(code) = &self.code else { return Vec::new() };
        let name = code.file_name().unwrap_or_default().to_string_lossy();
        let number_in = |line: &str| {
            let is_frame = FRAME_OPENINGS.iter().any(|it| line.trim_start().starts_with(it))
                || FRAME_WORDS.iter().any(|it| line.contains(it));
            let (before, after) = line.rsplit_once(&*name).filter(|_| is_frame)?;
            let digits = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
            let number =
                digits.split(|it: char| !it.is_ascii_digit()).next()?.parse::<usize>().ok();
            number.filter(|_| !before.ends_with(char::is_alphanumeric))
        };
        // Python's last traceback is the one that counts, and it begins with the outermost call.
        let traceback =
            stderr.rsplit_once("Traceback (most recent call last)").map(|parts| parts.1);
        let lines =
            traceback.unwrap_or(stderr).lines().skip_while(|line| number_in(line).is_none());
        let stack = lines.take_while(|line| !line.trim().is_empty());
        let mut numbers = Vec::from_iter(stack.filter_map(number_in));
        if traceback.is_some() {
            numbers.reverse();
        }
        numbers.dedup();
        let source = read_source(code).unwrap_or_default();
        let quote = |number: usize| {
            Some(SourceLine {
                number,
                text: source.lines().nth(number.checked_sub(1)?)?.trim().into(),
            })
        };
        numbers.into_iter().filter_map(quote).take(MOST_LINES).collect()
    }
}

/// The exception or the panic that ended a program.
#[must_use]
pub fn exception(stderr: &str) -> Option<String> {
    if let Some((_, panic)) = stderr.split_once(" panicked at ") {
        return panic.lines().nth(1).map(String::from);
    }
    stderr.lines().rev().find_map(|line| {
        let line = line
            .strip_prefix("Exception in thread ")
            .and_then(|it| it.split_once("\" "))
            .map_or(line, |it| it.1);
        let name = line.split([':', ' ']).next()?;
        (name.ends_with("Error") || name.ends_with("Exception")).then(|| line.into())
    })
}

/// The first fault that a sanitizer reports in `stderr`, with its place.
///
/// Where the fault happens inside a library, the place is the first one in `source`.
#[must_use]
pub fn sanitizer_report(stderr: &[u8], source: Option<&Path>) -> Option<String> {
    let text = String::from_utf8_lossy(stderr);
    let mut lines = text
        .lines()
        .skip_while(|it| !it.contains(": runtime error: ") && !it.contains("Sanitizer: "));
    let first = lines.next()?;
    let name = source.and_then(Path::file_name).map(|name| format!("{}:", name.to_string_lossy()));
    let place_in = |line: &str| {
        let name = name.as_ref()?;
        let after = line.split_once(name)?.1;
        Some(name.clone() + after.split(|it: char| !it.is_ascii_digit()).next()?)
    };
    if let Some((before, fault)) = first.split_once(": runtime error: ") {
        return Some(format!("{}: {fault}", place_in(first).unwrap_or(before.into())));
    }
    // The C++ library's own checks print their reason, and then abort.
    let assertion = text
        .lines()
        .find_map(|line| line.split_once(": Assertion "))
        .map(|it| format!("assertion {}", it.1));
    let fault = first.split_once("Sanitizer: ")?.1.split(" on ").next()?;
    let fault = assertion.filter(|_| fault == "ABRT").unwrap_or(fault.into());
    let is_frame = |line: &&str| line.trim_start().starts_with('#');
    let frames: Vec<_> = lines.skip_while(|line| !is_frame(line)).take_while(is_frame).collect();
    let own_frame = || {
        frames
            .iter()
            .find(|it| !it.contains("/usr/") && !it.contains("sanitizer") && !it.ends_with(')'))
    };
    let place = frames
        .iter()
        .find_map(|frame| place_in(frame))
        .or_else(|| Some(own_frame()?.rsplit(' ').next()?.into()));
    Some(place.map_or(fault.clone(), |place| format!("{place}: {fault}")))
}
