//! The languages that can be built and run. Flags and allowances are Baekjoon's.

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

/// How much more than a judge's stated limits a language gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// A factor, and then seconds to add.
    time: (u32, u64),
    /// A factor, and then megabytes to add.
    memory: (u64, u64),
}

impl Allowance {
    /// The limits as stated.
    pub const NONE: Self = Self { time: (1, 0), memory: (1, 0) };

    /// The time for a `stated` limit.
    #[must_use]
    pub fn time(self, stated: Duration) -> Duration {
        stated * self.time.0 + Duration::from_secs(self.time.1)
    }

    /// The bytes for a `stated` limit.
    #[must_use]
    pub fn memory(self, stated: u64) -> u64 {
        stated * self.memory.0 + (self.memory.1 << 20)
    }
}

/// A compiler or an interpreter: the variable that chooses it, and else the names to try on `PATH`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Tool(pub &'static str, pub &'static [&'static str]);

/// Which file the compiler is given.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Staging {
    /// The source where it is, so that its `#include`s are found.
    InPlace,
    /// A copy with this name, so that no file beside the source changes its meaning.
    Copy(&'static str),
    /// A copy that is named after its public class.
    JavaClass,
}

/// One language.
///
/// Commands are split at spaces. Then `{source}`, `{program}`, `{folder}`, `{stack}` and `{class}`
/// are filled in.
#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// Its name.
    pub name: &'static str,
    /// The endings of its source files.
    pub endings: &'static [&'static str],
    /// What it gets on a judge that gives allowances.
    pub allowance: Allowance,
    /// What it prints when its stack is full.
    pub stack_overflow: Option<&'static str>,
    /// How a judge, or the program itself, gets a deeper stack.
    pub deeper_stack: &'static str,
    /// Whether [`deeper_stack`](Self::deeper_stack) is a flag that a built source already gets.
    pub sets_own_stack: bool,
    pub(crate) staging: Staging,
    pub(crate) compiler: Tool,
    pub(crate) build: &'static str,
    /// A judge offers several versions, so each is tried until one builds.
    pub(crate) dialects: &'static [&'static str],
    /// Sets the stack's size, on systems where the linker does that.
    pub(crate) link_stack: &'static str,
    /// Adds run-time checks. It is empty where there are none.
    pub(crate) sanitize: &'static str,
    pub(crate) interpreter: Option<Tool>,
    pub(crate) run: &'static str,
    pub(crate) env: &'static [(&'static str, &'static str)],
}

const fn by_system(windows: &'static str, macos: &'static str) -> &'static str {
    if cfg!(windows) {
        windows
    } else if cfg!(target_os = "macos") {
        macos
    } else {
        ""
    }
}

const C: Language = Language {
    name: "C",
    endings: &["c"],
    allowance: Allowance::NONE,
    stack_overflow: None,
    deeper_stack: "",
    sets_own_stack: false,
    staging: Staging::InPlace,
    compiler: Tool("CC", &["gcc", "cc", "clang"]),
    build: "-O2 -DONLINE_JUDGE -DBOJ {source} -o {program} -lm",
    dialects: &["-std=gnu11", "-std=gnu2x"],
    link_stack: by_system("-Wl,--stack,{stack}", "-Wl,-stack_size,{stack}"),
    sanitize: "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS",
    interpreter: None,
    run: "{program}",
    env: &[],
};

pub(crate) const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++", "C"],
    compiler: Tool("CXX", &["g++", "c++", "clang++"]),
    dialects: &["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"],
    ..C
};

/// The base of the rows below.
const OTHER: Language = Language { dialects: &[""], link_stack: "", sanitize: "", ..C };

/// Every language. A new one is one more row.
pub const LANGUAGES: &[Language] = &[
    C,
    CPP,
    Language {
        name: "Java",
        endings: &["java"],
        allowance: Allowance { time: (2, 1), memory: (2, 16) },
        stack_overflow: Some("java.lang.StackOverflowError"),
        deeper_stack: "Baekjoon runs Java as `java -Xss512m`",
        sets_own_stack: true,
        staging: Staging::JavaClass,
        compiler: Tool("JAVAC", &["javac"]),
        build: "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -d {folder} {source}",
        interpreter: Some(Tool("JAVA", &["java"])),
        run: "-Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp {folder} {class}",
        // A class's name becomes a file's name, and may be in any script.
        env: &[("LC_ALL", "C.UTF-8")],
        ..OTHER
    },
    Language {
        name: "Python",
        endings: &["py"],
        allowance: Allowance { time: (3, 2), memory: (2, 32) },
        stack_overflow: Some("RecursionError"),
        deeper_stack: "A judge does not raise Python's limit either: call `sys.setrecursionlimit`",
        staging: Staging::Copy("Main.py"),
        compiler: PYTHON,
        build: "-m py_compile {source}",
        interpreter: Some(PYTHON),
        run: "-B {source}",
        ..OTHER
    },
    Language {
        name: "JavaScript",
        endings: &["js", "cjs"],
        allowance: Allowance { time: (3, 2), memory: (2, 0) },
        stack_overflow: Some("Maximum call stack size exceeded"),
        deeper_stack: "Baekjoon runs JavaScript as `node --stack-size=65536`",
        sets_own_stack: true,
        staging: Staging::Copy("Main.js"),
        compiler: NODE,
        build: "--check {source}",
        interpreter: Some(NODE),
        run: "--stack-size=65536 {source}",
        ..OTHER
    },
    Language {
        name: "Rust",
        endings: &["rs"],
        stack_overflow: Some("has overflowed its stack"),
        compiler: Tool("RUSTC", &["rustc"]),
        build: "-O --crate-name main {source} -o {program}",
        dialects: &["--edition=2021", "--edition=2024", "--edition=2018"],
        link_stack: by_system(
            if cfg!(target_env = "msvc") {
                "-Clink-arg=/STACK:{stack}"
            } else {
                "-Clink-arg=-Wl,--stack,{stack}"
            },
            "-Clink-arg=-Wl,-stack_size,{stack}",
        ),
        ..OTHER
    },
    Language {
        name: "Pascal",
        endings: &["pas", "pp", "dpr"],
        compiler: Tool("FPC", &["fpc"]),
        build: "-O2 -dONLINE_JUDGE -l- -v0 -ve -FE{folder} -FU{folder} -o{program} {source}",
        dialects: &["", "-Mdelphi"],
        link_stack: by_system("-Cs{stack}", ""),
        ..OTHER
    },
];

const PYTHON: Tool = Tool(
    "PYTHON",
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python", "pypy3"] },
);
const NODE: Tool = Tool("NODE", &["node", "nodejs"]);

impl Language {
    /// The language of a source file, by its ending.
    #[must_use]
    pub fn of(source: &Path) -> Option<&'static Self> {
        let ending = source.extension()?.to_str()?;
        let with = |ending: &str| LANGUAGES.iter().find(|it| it.endings.contains(&ending));
        with(ending).or_else(|| with(&ending.to_lowercase()))
    }

    /// The language that a command's first word interprets, such as `python3.12`.
    pub(crate) fn run_by(program: &OsStr) -> Option<&'static Self> {
        let name = Path::new(program).file_stem()?.to_str()?;
        let runs = |tool: &Tool| tool.1.contains(&name);
        LANGUAGES.iter().find(|it| it.interpreter.as_ref().is_some_and(runs))
    }
}
