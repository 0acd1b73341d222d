//! Commands for the user to paste into a shell.

use std::ffi::OsStr;

use gridfall_input::quoting::visible;

/// `word`, quoted where this system's shell would change it.
pub fn quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    match word.to_str().filter(|text| !text.contains(char::is_control)) {
        _ if cfg!(windows) => for_cmd(&visible(&word.to_string_lossy())),
        Some(text) => shell_words::quote(text).into_owned(),
        // The shell makes the bytes again from these escapes, and the terminal never sees them.
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

/// Quotes for cmd.exe, and for the rules by which a Windows program splits its command line.
fn for_cmd(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || r"\/.:_-+".contains(it)) {
        return word.into();
    }
    let (mut quoted, mut backslashes) = (String::from('"'), 0);
    for symbol in word.chars() {
        match symbol {
            // Backslashes count double before a quote. A doubled quote keeps cmd inside the string.
            '"' => quoted += &format!("{}\"\"", "\\".repeat(backslashes)),
            // cmd expands `%NAME%` even inside quotes.
            '%' => quoted += &format!("{}\"^%\"", "\\".repeat(backslashes)),
            _ => quoted.push(symbol),
        }
        backslashes = if symbol == '\\' { backslashes + 1 } else { 0 };
    }
    quoted + &"\\".repeat(backslashes) + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cmd_gets_double_quotes_and_only_where_needed() {
        assert_eq!(for_cmd(r".\a.exe"), r".\a.exe");
        assert_eq!(for_cmd(r"my tests\"), r#""my tests\\""#);
        assert_eq!(for_cmd(r#"a"&b"#), r#""a""&b""#);
        assert_eq!(for_cmd("%PATH%"), r#"""^%"PATH"^%"""#);
    }
}
