//! The one line that matters, out of all that a compiler prints.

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
