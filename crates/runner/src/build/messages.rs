//! The one line that matters, out of all that a compiler or a sanitizer prints.

use std::path::Path;

const MAX_LINES: usize = 8;

/// A compiler's first error, with the lines that quote the source.
pub fn first_error(printed: &str) -> String {
    let lines: Vec<_> = printed.lines().collect();
    let marks = ["error:", "error[", "Error:", "Fatal:", "undefined reference"];
    let is_error = |line: &&str| marks.iter().any(|mark| line.contains(mark));
    let Some(first) = lines.iter().position(is_error) else {
        return lines[..lines.len().min(MAX_LINES)].join("\n");
    };
    // An interpreter prints the place first, and its `SyntaxError:` last.
    if lines[first]
        .split(':')
        .next()
        .is_some_and(|start| start.ends_with("Error") && start != "Error")
    {
        return lines[(first + 1).saturating_sub(MAX_LINES)..=first].join("\n").trim().into();
    }
    // The quote is indented or numbered, or else it is the line above a `^`.
    let is_quote = |&at: &usize| {
        lines[at].starts_with(|it: char| it.is_whitespace() || it.is_ascii_digit())
            || lines[at..].iter().take(2).any(|line| line.trim() == "^")
    };
    let quoted = (first + 1..lines.len()).take(MAX_LINES - 1).take_while(is_quote).count();
    lines[first..=first + quoted].join("\n")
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
