//! From a source file to a program, in a temporary folder.

mod java;
mod messages;

use std::ffi::OsString;
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

pub use self::messages::sanitizer_report;
use crate::folder::no_room;
use crate::language::{CPP, Staging, Tool};
use crate::system::is_executable;
use crate::{Ending, Error, Io, LANGUAGES, Language, Limits, Program, Runner, at};

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), output: 16 << 20, memory: 4 << 30, stack: 64 << 20 };
/// A compiler that fails with less room than this may not have failed for the source's sake.
const BUILD_ROOM: u64 = 16 << 20;
const MAX_SOURCE: u64 = 16 << 20;
/// Most of the time that a contest solution takes to compile is spent in this header.
const COMMON_HEADER: &str = "bits/stdc++.h";
/// Precompiling it costs about as much as it saves on this many sources.
const HEADER_PAYS_FROM: usize = 4;

/// Why there is no program to run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The source is at fault. This is the compiler's first message.
    #[error("{0}")]
    Compile(String),
    /// The file is of no known kind, or a tool is missing.
    #[error("{0}")]
    Unsupported(String),
    /// The compiler could not be run, or a file failed.
    #[error(transparent)]
    Run(#[from] Error),
}

/// Builds programs, which last as long as it does.
#[derive(Debug)]
pub struct Builder {
    /// Owns the folder that holds the programs.
    keeper: Runner,
    file_stem: String,
    stack: u64,
    cancelled: fn() -> bool,
}

impl Builder {
    /// A builder of programs that get `stack` bytes of stack, and may use `FILE_STEM.in` and
    /// `FILE_STEM.out`. A build is given up once `cancelled` holds.
    ///
    /// # Errors
    /// As [`Runner::new`].
    pub fn new(
        launcher: &Path,
        file_stem: &str,
        stack: u64,
        cancelled: fn() -> bool,
    ) -> Result<Self, Error> {
        Ok(Self { keeper: Runner::new(launcher)?, file_stem: file_stem.into(), stack, cancelled })
    }

    /// The program in `file`, which is a source file or an executable. Nothing is written beside it.
    ///
    /// # Errors
    /// If the file cannot be read, its language or its compiler is missing, or it does not compile.
    pub fn build(&self, runner: &mut Runner, file: &Path) -> Result<Program, BuildError> {
        fs::metadata(file).map_err(at(file))?;
        let absolute = path::absolute(file).map_err(at(file))?;
        match Language::of(file) {
            Some(language) => self.compile(runner, language, file, ""),
            None if is_executable(file) => Ok(self.program(vec![absolute.into()], &[])),
            None => {
                let endings = Vec::from_iter(LANGUAGES.iter().map(|it| it.endings[0])).join(", .");
                Err(BuildError::Unsupported(format!(
                    "it is no executable, and no source file (.{endings}). Put any other command after `--`"
                )))
            }
        }
    }

    /// `program` again with run-time checks, if it is from a source and its compiler has them.
    pub fn sanitized(&self, runner: &mut Runner, program: &Program) -> Option<Program> {
        let language = program.language.filter(|it| !it.sanitize.is_empty())?;
        let mut checked =
            self.compile(runner, language, program.source.as_ref()?, language.sanitize).ok()?;
        // A leak at the end is no fault in a contest.
        checked.env.push(("ASAN_OPTIONS".into(), "detect_leaks=0:handle_abort=1".into()));
        Some(checked)
    }

    /// Precompiles the header that C++ solutions share, if enough of `files` include it. GCC uses
    /// the result where it fits, so a build means the same with or without it.
    pub fn prepare_for(&self, runner: &mut Runner, files: &[PathBuf]) {
        let includes = |file: &&PathBuf| {
            Language::of(file) == Some(&CPP)
                && read_source(file).is_ok_and(|text| text.contains(COMMON_HEADER))
        };
        if files.iter().filter(includes).count() < HEADER_PAYS_FROM {
            return;
        }
        let (source, header) = (
            self.keeper.root().join("common.hpp"),
            self.headers().join(format!("{COMMON_HEADER}.gch")),
        );
        let _ = header.parent().map(fs::create_dir_all);
        let _ = fs::write(&source, format!("#include <{COMMON_HEADER}>\n"));
        let flags = format!("{} {}", CPP.dialects[0], CPP.build.replace(" -lm", ""));
        let words = fill(&flags, &[("source", source.into()), ("program", header.clone().into())]);
        let built = find(&CPP.compiler, &CPP)
            .and_then(|compiler| self.run_tool(runner, &CPP, [compiler, words].concat()));
        if built.is_err() {
            let _ = fs::remove_file(header);
        }
    }

    fn headers(&self) -> PathBuf {
        self.keeper.root().join("headers")
    }

    fn program(&self, command: Vec<OsString>, env: &[(&str, &str)]) -> Program {
        let env = env.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        Program { io: Io::Either, env, ..Program::new(command, &self.file_stem) }
    }

    fn compile(
        &self,
        runner: &mut Runner,
        language: &'static Language,
        file: &Path,
        extra: &str,
    ) -> Result<Program, BuildError> {
        let compiler = find(&language.compiler, language)?;
        let interpreter =
            language.interpreter.as_ref().map(|tool| find(tool, language)).transpose()?;
        let folder = tempfile::tempdir_in(self.keeper.root()).map_err(no_room)?.keep();
        let source = stage(language, file, &folder)?;
        let mut blanks = vec![
            ("source", source.clone().into()),
            ("folder", folder.clone().into()),
            ("program", folder.join("main").with_extension(env::consts::EXE_EXTENSION).into()),
            // The linker of macOS reads every number as hexadecimal.
            (
                "stack",
                if cfg!(windows) { self.stack.to_string() } else { format!("{:#x}", self.stack) }
                    .into(),
            ),
            ("headers", self.headers().into()),
        ];
        let headers = if *language == CPP && self.headers().exists() { "-I{headers}" } else { "" };

        let mut first_message = None;
        for dialect in language.dialects {
            let flags = [dialect, headers, language.link_stack, language.build, extra].join(" ");
            match self.run_tool(
                runner,
                language,
                [compiler.clone(), fill(&flags, &blanks)].concat(),
            ) {
                Err(BuildError::Compile(message)) => first_message.get_or_insert(message),
                Err(error) => return Err(error),
                Ok(()) => {
                    if language.staging == Staging::JavaClass {
                        let class = java::main_class(&folder, &source);
                        let missing = || BuildError::Compile("no class has a `main` method".into());
                        blanks.push(("class", class.ok_or_else(missing)?.into()));
                    }
                    let command =
                        [interpreter.unwrap_or_default(), fill(language.run, &blanks)].concat();
                    let program = self.program(command, language.env);
                    return Ok(Program {
                        language: Some(language),
                        source: Some(file.into()),
                        ..program
                    });
                }
            };
        }
        let message = first_message.unwrap_or_default();
        Err(BuildError::Compile(
            message.replace(&*source.to_string_lossy(), &file.to_string_lossy()),
        ))
    }

    fn run_tool(
        &self,
        runner: &mut Runner,
        language: &Language,
        command: Vec<OsString>,
    ) -> Result<(), BuildError> {
        let mut tool = self.program(command, language.env);
        tool.env.push(("TMPDIR".into(), runner.root().into()));
        let cancelled = || BuildError::Unsupported("interrupted".into());
        let run = runner.run(&tool, &[], BUILD_LIMITS, &self.cancelled)?.ok_or_else(cancelled)?;
        let printed = [run.stderr, run.output.unwrap_or_default()].concat();
        let message = match run.usage.ending {
            Ending::Success => return Ok(()),
            Ending::Crash { status, .. } if printed.is_empty() => {
                format!("the compiler ended with {status}")
            }
            Ending::Crash { .. } | Ending::TooMuchOutput => {
                messages::first_error(&String::from_utf8_lossy(&printed))
            }
            Ending::TooSlow | Ending::TooMuchMemory => {
                "the compiler needs too much time or memory".into()
            }
        };
        runner.ensure_room(BUILD_ROOM)?;
        Err(BuildError::Compile(message))
    }
}

/// The file to give to the compiler.
fn stage(language: &Language, file: &Path, folder: &Path) -> Result<PathBuf, Error> {
    let text = read_source(file)?;
    let copy = match language.staging {
        Staging::InPlace => return path::absolute(file).map_err(at(file)),
        Staging::Copy(name) => folder.join(name),
        Staging::JavaClass => {
            folder.join(java::public_class(&text).unwrap_or("Main".into()) + ".java")
        }
    };
    fs::write(&copy, text).map(|()| copy).map_err(no_room)
}

/// A judge gets a source as pasted text, with no byte-order mark and no bytes of another encoding.
fn read_source(file: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    fs::File::open(file)
        .and_then(|it| it.take(MAX_SOURCE).read_to_end(&mut bytes))
        .map_err(at(file))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The command for a tool. A variable may hold arguments too, as in `CXX="ccache g++"`.
fn find(Tool(variable, names): &Tool, language: &Language) -> Result<Vec<OsString>, BuildError> {
    let locate = |name: &str| path::absolute(which::which(name).ok()?).ok().map(OsString::from);
    let Some(chosen) = env::var(variable).ok().filter(|value| !value.trim().is_empty()) else {
        let missing = format!(
            "{} needs {}, which is not on PATH. Install it, or set {variable}",
            language.name, names[0]
        );
        return names
            .iter()
            .find_map(|name| Some(vec![locate(name)?]))
            .ok_or(BuildError::Unsupported(missing));
    };
    let with_arguments = || {
        let words = shell_words::split(&chosen).ok()?;
        let (name, arguments) = words.split_first()?;
        Some([locate(name)?].into_iter().chain(arguments.iter().map(OsString::from)).collect())
    };
    let missing =
        || BuildError::Unsupported(format!("{variable} names {chosen:?}, which is not found"));
    locate(&chosen).map(|whole| vec![whole]).or_else(with_arguments).ok_or_else(missing)
}

/// The words of `template`. A word may end in one `{blank}`.
fn fill(template: &str, blanks: &[(&str, OsString)]) -> Vec<OsString> {
    let filled = |word: &str| {
        let (start, name) = word.strip_suffix('}')?.split_once('{')?;
        let mut word = OsString::from(start);
        word.push(&blanks.iter().find(|blank| blank.0 == name)?.1);
        Some(word)
    };
    template.split_whitespace().map(|word| filled(word).unwrap_or_else(|| word.into())).collect()
}
