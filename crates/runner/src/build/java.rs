//! Java ties the names of files to the names of classes. These find both, whatever they are.

use std::fs;
use std::path::Path;

use cafebabe::{MethodAccessFlags, MethodInfo, ParseOptions, parse_class_with_options};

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
    let candidate = |file: walkdir::DirEntry| {
        let bytes = fs::read(file.path()).ok()?;
        let class =
            parse_class_with_options(&bytes, ParseOptions::default().parse_bytecode(false)).ok()?;
        // Since Java 25, `main` need not be static or take arguments.
        let is_unusual = |method: &MethodInfo<'_>| {
            !method.access_flags.contains(MethodAccessFlags::STATIC)
                || method.descriptor.to_string() != "([Ljava/lang/String;)V"
        };
        let unusual = class.methods.iter().filter(|it| it.name == "main").map(is_unusual).min()?;
        let name = file.path().file_stem()?;
        let rank = (
            unusual,
            name != "Main",
            Some(name) != source.file_stem(),
            class.this_class.contains('$'),
        );
        Some((rank, class.this_class.replace('/', ".")))
    };
    Some(walkdir::WalkDir::new(folder).into_iter().flatten().filter_map(candidate).min()?.1)
}

/// What must change before a judge, which compiles `Main.java` and starts `Main`, takes the source.
pub fn renaming(class: &str, source: &Path) -> Option<String> {
    let (package, name) = class.rsplit_once('.').unwrap_or(("", class));
    let public = source.file_stem()?.to_string_lossy();
    let steps = [
        (name != "Main").then(|| format!("rename the class {name} to Main")),
        (public != "Main" && public != name).then(|| format!("remove `public` from {public}")),
        (!package.is_empty()).then(|| "remove the `package` line".into()),
    ];
    Some(Vec::from_iter(steps.into_iter().flatten()).join(" and ")).filter(|it| !it.is_empty())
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
