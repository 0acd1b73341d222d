//! Java ties the names of files to the names of classes. These find both, whatever they are.

use std::fs;
use std::path::Path;

/// The name of the public class at the top level of `source`, which its file must have.
pub fn public_class(source: &str) -> Option<String> {
    let top_level = top_level(source);
    let is_name = |it: char| it.is_alphanumeric() || matches!(it, '_' | '$');
    let words = top_level.split(|it| !is_name(it)).filter(|word| !word.is_empty());
    let mut words = words.skip_while(|&word| word != "public");
    words.find(|word| matches!(*word, "class" | "enum" | "interface" | "record"))?;
    words.next().map(String::from)
}

/// `source` without its comments, its literals and all that stands in braces.
fn top_level(mut source: &str) -> String {
    let (mut kept, mut depth) = (String::new(), 0usize);
    let spans = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    while let Some(next) = source.chars().next() {
        if let Some((open, close)) = spans.into_iter().find(|span| source.starts_with(span.0)) {
            source = &source[open.len()..];
            while !source.is_empty() && !source.starts_with(close) {
                let is_escape = open == close && source.starts_with('\\');
                let mut rest = source.chars();
                rest.nth(usize::from(is_escape));
                source = rest.as_str();
            }
            source = source.strip_prefix(close).unwrap_or(source);
            kept.push(' ');
            continue;
        }
        depth += usize::from(next == '{');
        kept.push(if depth == 0 { next } else { ' ' });
        depth = depth.saturating_sub(usize::from(next == '}'));
        source = &source[next.len_utf8()..];
    }
    kept
}

/// The full name of the class to run, among those that were compiled from `source` into `folder`.
pub fn main_class(folder: &Path, source: &Path) -> Option<String> {
    // A class file lists the names that it uses, each after a tag and its length.
    let has_main = |path: &Path| {
        fs::read(path).is_ok_and(|it| it.windows(7).any(|it| it == b"\x01\0\x04main"))
    };
    let files = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let classes = files
        .map(walkdir::DirEntry::into_path)
        .filter(|path| path.extension().is_some_and(|ending| ending == "class") && has_main(path));
    let best = classes.min_by_key(|path| {
        let name = path.file_stem().unwrap_or_default();
        (name != "Main", Some(name) != source.file_stem(), name.to_string_lossy().contains('$'))
    })?;
    let name = best.strip_prefix(folder).ok()?.with_extension("");
    Some(Vec::from_iter(name.iter().map(|part| part.to_string_lossy())).join("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_is_found_past_comments_literals_and_nested_classes() {
        let source = "package a.b; // public class No\n/* public class Nor */\n\
            class Point { public static class Inner { char c = '{'; String s = \"\\\"{\"; } }\n\
            @SuppressWarnings(\"all\") public final class 미네랄_2933{}";
        assert_eq!(public_class(source).as_deref(), Some("미네랄_2933"));
        assert_eq!(public_class("class Main { public static class Inner {} }"), None);
    }
}
