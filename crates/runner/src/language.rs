//! The languages that can be built and run. A judge adds its own flags in a [`Rule`](crate::Rule).

use std::ffi::OsStr;
use std::path::Path;

use crate::protocol::StackSignal;

/// A compiler or an interpreter: the variable that chooses it, and else the names to try on `PATH`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Tool(pub &'static str, pub &'static [&'static str]);

/// How to ask an interpreter where it really is, behind any wrapper such as pyenv's.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Whereabouts {
    pub arguments: &'static [&'static str],
    /// The line of the answer begins with this, and goes on with a path.
    pub opening: &'static str,
    /// What to add to that path.
    pub ending: &'static str,
}

/// Which file the compiler is given.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Staging {
    /// The source where it is, so that its `#include`s are found. A copy, unless it is UTF-8.
    InPlace,
    /// A copy named `Main`, so that no file beside the source changes its meaning.
    Copy,
    /// A copy that is named after its public class.
    JavaClass,
}

/// One language.
///
/// Commands are split at spaces. Then `{source}`, `{home}`, `{program}`, `{folder}`, `{stack}` and
/// `{class}` are filled in. `{home}` is the folder that the source came from.
#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// Its name.
    pub name: &'static str,
    /// The endings of its source files.
    pub endings: &'static [&'static str],
    /// The stack that its interpreter needs, whatever the judge gives to other programs.
    pub least_stack: u64,
    /// What it prints when its stack is full.
    pub stack_overflow: Option<&'static str>,
    /// How a judge, or the program itself, gets a deeper stack.
    pub deeper_stack: &'static str,
    /// Whether [`deeper_stack`](Self::deeper_stack) is a flag that a built source already gets.
    pub sets_own_stack: bool,
    pub(crate) staging: Staging,
    /// Files for the build's folder, each with its text.
    pub(crate) companions: &'static [(&'static str, &'static str)],
    /// A source that prints `ok`. If it fails, the machine is at fault.
    pub(crate) trivial: &'static str,
    /// With none, the interpreter checks the source.
    pub(crate) compiler: Option<Tool>,
    pub(crate) build: &'static str,
    /// A judge offers several versions, so each is tried until one builds.
    pub(crate) dialects: &'static [&'static str],
    /// Sets the stack's size, on systems where the linker does that.
    pub(crate) link_stack: &'static str,
    /// Adds run-time checks. It is empty where there are none.
    pub(crate) sanitize: &'static str,
    /// The signal on which it prints its stack, if it has these variables or its run-time checks.
    pub(crate) stack_dump: Option<(StackSignal, &'static [(&'static str, &'static str)])>,
    pub(crate) interpreter: Option<(Tool, Whereabouts)>,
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
    least_stack: 0,
    stack_overflow: None,
    deeper_stack: "",
    sets_own_stack: false,
    staging: Staging::InPlace,
    companions: &[],
    trivial: "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }",
    compiler: Some(Tool("CC", &["gcc", "cc", "clang"])),
    // Judges take old C such as `main() {}`, which GCC 14 and Clang 16 made an error.
    build: "-O2 -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion \
        -Wno-incompatible-pointer-types -iquote {home} -MMD -MF {folder}/headers.d {source} \
        -o {program} -lm",
    dialects: &[
        "-std=gnu11",
        "-std=gnu2x",
        "-std=gnu11 -fpermissive -Wno-return-type",
        "-std=gnu89",
    ],
    link_stack: by_system("-Wl,--stack,{stack}", "-Wl,-stack_size,{stack}"),
    sanitize: "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS",
    // A leak at the end is no fault in a contest.
    stack_dump: Some((StackSignal::Abort, &[("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")])),
    interpreter: None,
    run: "{program}",
    env: &[],
};

pub(crate) const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++", "C"],
    trivial: "#include <iostream>\nint main() { std::cout << \"ok\"; }",
    compiler: Some(Tool("CXX", &["g++", "c++", "clang++"])),
    build: "-O2 -iquote {home} -MMD -MF {folder}/headers.d {source} -o {program} -lm",
    // `gets` went in C++14, and names such as `next` and `move` came in C++11.
    dialects: &[
        "-std=gnu++17",
        "-std=gnu++11",
        "-std=gnu++2a",
        "-std=gnu++98",
        "-std=gnu++14",
        "-std=gnu++2b",
    ],
    ..C
};

/// The base of the rows below.
const OTHER: Language =
    Language { dialects: &[""], link_stack: "", sanitize: "", stack_dump: None, ..C };

const PYTHON: Language = Language {
    name: "Python",
    endings: &["py"],
    stack_overflow: Some("RecursionError"),
    deeper_stack: "A judge does not raise Python's limit either: call `sys.setrecursionlimit`",
    staging: Staging::Copy,
    trivial: "print('ok')",
    compiler: None,
    build: "-m py_compile {source}",
    interpreter: Some((
        Tool(
            "PYTHON",
            if cfg!(windows) {
                &["py", "python", "python3"]
            } else {
                &["python3", "python", "pypy3"]
            },
        ),
        PYTHON_S_PATH,
    )),
    run: "-B {source}",
    stack_dump: Some((StackSignal::Abort, &[("PYTHONFAULTHANDLER", "1")])),
    ..OTHER
};

const PYTHON_S_PATH: Whereabouts = Whereabouts {
    arguments: &[
        "-c",
        "import sys; sys.stdout.buffer.write(('%s\\nat %s' % (sys.implementation.name, sys.executable)).encode())",
    ],
    opening: "at ",
    ending: "",
};

/// What Python's sources are run as, if `PYTHON` names PyPy.
pub const PYPY: Language = Language {
    name: "PyPy",
    interpreter: Some((Tool("PYTHON", &["pypy3", "pypy"]), PYTHON_S_PATH)),
    ..PYTHON
};

/// Every language. A new one is one more row.
pub const LANGUAGES: &[Language] = &[
    C,
    CPP,
    Language {
        name: "Java",
        endings: &["java"],
        stack_overflow: Some("java.lang.StackOverflowError"),
        deeper_stack: "Baekjoon runs Java as `java -Xss512m`",
        sets_own_stack: true,
        staging: Staging::JavaClass,
        trivial: "class Main { public static void main(String[] it) { System.out.print(\"ok\"); } }",
        compiler: Some(Tool("JAVAC", &["javac"])),
        build: "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -d {folder} {source}",
        interpreter: Some((
            Tool("JAVA", &["java"]),
            Whereabouts {
                arguments: &["-XshowSettings:properties", "-version"],
                opening: "java.home = ",
                ending: "/bin/java",
            },
        )),
        // The default collector, and with it the peak memory, depends on the machine.
        run: "-XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp {folder} {class}",
        stack_dump: Some((
            StackSignal::Quit,
            &[("JAVA_TOOL_OPTIONS", "-XX:+DisplayVMOutputToStderr")],
        )),
        // A class's name becomes a file's name, and may be in any script.
        env: &[("LC_ALL", "C.UTF-8")],
        ..OTHER
    },
    PYTHON,
    PYPY,
    Language {
        name: "JavaScript",
        endings: &["js", "cjs", "mjs"],
        // Node dies of SIGSEGV if the real stack ends before `--stack-size` does.
        least_stack: 80 << 20,
        stack_overflow: Some("Maximum call stack size exceeded"),
        deeper_stack: "Baekjoon runs JavaScript as `node --stack-size=65536`",
        sets_own_stack: true,
        staging: Staging::Copy,
        // Node obeys the nearest `package.json`, however far up that is.
        companions: &[
            ("package.json", "{}"),
            ("as-judged.cjs", include_str!("build/as-judged.cjs")),
        ],
        trivial: "console.log('ok')",
        compiler: None,
        build: "--check {source}",
        interpreter: Some((
            Tool("NODE", &["node", "nodejs"]),
            Whereabouts {
                arguments: &["-p", "'at ' + process.execPath"],
                opening: "at ",
                ending: "",
            },
        )),
        run: "--stack-size=65536 --require {folder}/as-judged.cjs {source}",
        ..OTHER
    },
    Language {
        name: "Rust",
        endings: &["rs"],
        stack_overflow: Some("has overflowed its stack"),
        trivial: "fn main() { print!(\"ok\") }",
        compiler: Some(Tool("RUSTC", &["rustc"])),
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
        trivial: "begin write('ok') end.",
        compiler: Some(Tool("FPC", &["fpc"])),
        build: "-O2 -l- -v0 -ve -Fi{home} -Fu{home} -FE{folder} -FU{folder} -o{program} {source}",
        dialects: &["", "-Mdelphi"],
        link_stack: by_system("-Cs{stack}", ""),
        ..OTHER
    },
];

impl Language {
    /// The language of a source file, by its ending.
    #[must_use]
    pub fn of(source: &Path) -> Option<&'static Self> {
        let ending = source.extension()?.to_str()?;
        let with = |ending: &str| LANGUAGES.iter().find(|it| it.endings.contains(&ending));
        with(ending).or_else(|| with(&ending.to_lowercase()))
    }

    /// Whether an interpreter runs its programs.
    #[must_use]
    pub fn is_interpreted(&self) -> bool {
        self.interpreter.is_some()
    }

    /// The language that a command's first word interprets, such as `python3.12`.
    pub(crate) fn run_by(program: &OsStr) -> Option<&'static Self> {
        let name = Path::new(program).file_stem()?.to_str()?;
        let runs = |(tool, _): &(Tool, _)| tool.1.contains(&name);
        LANGUAGES.iter().rfind(|it| it.interpreter.as_ref().is_some_and(runs))
    }
}
