//! The headers of C and C++ sources. Most C++ solutions include `bits/stdc++.h`. Only GCC has it,
//! and most of the time that such a solution takes to compile is spent in it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Builder, read_source};
use crate::language::CPP;
use crate::{Language, Runner};

const HEADER: &str = "bits/stdc++.h";
/// Precompiling it costs about as much as it saves on this many sources.
const PAYS_FROM: usize = 4;
const STANDARD_HEADERS: &str = "algorithm any array atomic bit bitset cctype cerrno cfenv \
    cfloat charconv chrono cinttypes climits clocale cmath compare complex concepts csetjmp csignal \
    cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception format \
    forward_list fstream functional iomanip iostream iterator limits list locale map memory mutex \
    numbers numeric optional queue random ranges ratio regex set span sstream stack stdexcept string \
    string_view thread tuple type_traits typeinfo unordered_map unordered_set utility valarray \
    variant vector";

/// The compiler looks for a precompiled header first, and then for the stand-in.
pub const SEARCH: &str = "-I{headers}/precompiled -I{headers}";

/// It leads to the compiler's own header, if there is one. A new GCC leaves `assert` out of that.
pub fn write_stand_in(headers: &Path) -> io::Result<()> {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let all = String::from_iter(STANDARD_HEADERS.split(' ').map(include));
    let own = format!("#if __has_include_next(<{HEADER}>)\n#include_next <{HEADER}>");
    fs::create_dir_all(headers.join("bits"))?;
    fs::write(headers.join(HEADER), format!("#include <cassert>\n{own}\n#else\n{all}#endif\n"))
}

/// A judge gets one file. This names the student's own headers that the build in `folder` has read.
pub fn pasting(folder: &Path, source: &Path) -> Option<String> {
    let read = read_source(&folder.join("headers.d")).ok()?.replace("\\ ", " ").replace('\\', "/");
    let text = read_source(source).ok()?;
    let includes = text.lines().filter(|line| line.contains("include"));
    let mut names = Vec::from_iter(includes.filter_map(|line| line.split('"').nth(1)));
    names.retain(|&name| name != HEADER && read.contains(&format!("/{name}")));
    (!names.is_empty()).then(|| format!("paste in the text of {}", names.join(" and ")))
}

impl Builder {
    /// Precompiles the header that C++ solutions share, if enough of `files` include it. GCC uses
    /// the result where it fits, so a build means the same with or without it.
    pub fn prepare_for(&self, runner: &mut Runner, files: &[PathBuf]) {
        let includes = |file: &&PathBuf| {
            Language::of(file) == Some(&CPP)
                && read_source(file).is_ok_and(|text| text.contains(HEADER))
        };
        if files.iter().filter(includes).count() < PAYS_FROM {
            return;
        }
        let source = self.root().join("common.hpp");
        let header = self.root().join(format!("precompiled/{HEADER}.gch"));
        let _ = header.parent().map(fs::create_dir_all);
        let _ = fs::write(&source, format!("#include <{HEADER}>\n"));
        let build = "-O2 -I{headers} {source} -o {header}";
        let flags = [CPP.dialects[0], &self.flags(&CPP, false), build].join(" ");
        let blanks = [("source", &*source), ("header", &header), ("headers", self.root())]
            .map(|(name, path)| (name, path.into()));
        let built = self.toolchain(runner, &CPP).and_then(|tools| {
            self.run_tool(
                runner,
                &CPP,
                [&tools.compiler[..], &super::fill(&flags, &blanks)].concat(),
            )
        });
        if built.is_err() {
            let _ = fs::remove_file(header);
        }
    }
}
