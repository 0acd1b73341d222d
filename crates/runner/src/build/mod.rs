//! From a source file to a program, in a temporary folder.

mod headers;
mod java;
mod messages;
mod staging;
mod toolchain;

use std::ffi::OsString;
use std::path::{self, Path};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs};

pub use self::staging::{decode, read_source};
use self::toolchain::Toolchain;
use crate::folder::no_room;
use crate::language::{CPP, Staging};
use crate::system::is_executable;
use crate::{Ending, Error, Io, LANGUAGES, Language, Limits, Program, Rule, Runner, at};

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(20), output: 16 << 20, memory: 4 << 30, stack: 64 << 20 };
/// A compiler that fails with less room than this may not have failed for the source's sake.
const BUILD_ROOM: u64 = 16 << 20;

/// Why there is no program to run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The source is at fault. This is the compiler's first message.
    #[error("{0}")]
    Compile(String),
    /// The compiler was ended at its limit of time or memory.
    #[error("the compiler needs more than {0}")]
    TooCostly(&'static str),
    /// The file is of no known kind, or a tool is missing or does not work.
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
    rules: &'static [Rule],
    cancelled: fn() -> bool,
    /// One for each of `LANGUAGES`.
    toolchains: Vec<OnceLock<Result<Toolchain, String>>>,
}

impl Builder {
    /// A builder of programs that get `stack` bytes of stack, and may use `FILE_STEM.in` and
    /// `FILE_STEM.out`. They are built and run by a judge's `rules`. A build is given up once `cancelled` holds.
    ///
    /// # Errors
    /// As [`Runner::new`].
    pub fn new(
        launcher: &Path,
        file_stem: &str,
        stack: u64,
        rules: &'static [Rule],
        cancelled: fn() -> bool,
    ) -> Result<Self, Error> {
        let (keeper, file_stem) = (Runner::new(launcher)?, file_stem.into());
        headers::write_stand_in(keeper.root()).map_err(no_room)?;
        let toolchains = LANGUAGES.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { keeper, file_stem, stack, rules, cancelled, toolchains })
    }

    /// The program in `file`, which is a source file or an executable. Nothing is written beside it.
    ///
    /// # Errors
    /// If the file cannot be read, its language or its compiler is missing, or it does not compile.
    pub fn build(&self, runner: &mut Runner, file: &Path) -> Result<Program, BuildError> {
        fs::metadata(file).map_err(at(file))?;
        let absolute = path::absolute(file).map_err(at(file))?;
        match Language::of(file) {
            Some(language) => self.in_any_dialect(runner, language, file, ""),
            None if is_executable(file) => Ok(self.program(vec![absolute.into()], &[])),
            None => {
                let mut endings = Vec::from_iter(LANGUAGES.iter().map(|it| it.endings[0]));
                endings.dedup();
                let endings = endings.join(", .");
                Err(BuildError::Unsupported(format!(
                    "it is no executable, and no source file (.{endings}). Put any other command after `--`"
                )))
            }
        }
    }

    /// `program` again with run-time checks, if it is from a source and its compiler has them.
    pub fn sanitized(&self, runner: &mut Runner, program: &Program) -> Option<Program> {
        let language = program.language.filter(|it| !it.sanitize.is_empty())?;
        let checked =
            self.in_any_dialect(runner, language, program.source.as_ref()?, language.sanitize);
        Some(
            Program { io: program.io, files: program.files.clone(), ..checked.ok()? }
                .with_stack_dump(),
        )
    }

    fn root(&self) -> &Path {
        self.keeper.root()
    }

    fn program(&self, command: Vec<OsString>, env: &[(&str, &str)]) -> Program {
        let env = env.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        Program { io: Io::Either, env, ..Program::new(command, &self.file_stem) }
    }

    /// The judge's flags for the compiler.
    fn flags(&self, language: &Language, is_static: bool) -> String {
        let flags = Rule::find(self.rules, language).build;
        // macOS has no static C library.
        if is_static && !cfg!(target_os = "macos") {
            flags.into()
        } else {
            flags.replace("-static", "")
        }
    }

    /// A judge offers several versions of a language, so each is tried until one builds.
    fn in_any_dialect(
        &self,
        runner: &mut Runner,
        language: &'static Language,
        file: &Path,
        checks: &str,
    ) -> Result<Program, BuildError> {
        let tools = self.toolchain(runner, language)?;
        let is_static = || checks.is_empty() && tools.trial.get() != Some(&Ok(false));
        let mut first_error = None;
        for dialect in language.dialects {
            if tools.trial.get().is_some_and(Result::is_err) {
                self.ensure_works(runner, language)?;
            }
            let was_static = is_static();
            let flags = format!("{} {checks}", self.flags(language, was_static));
            let error = match self.compile(runner, tools, file, dialect, &flags) {
                Err(error @ (BuildError::Compile(_) | BuildError::TooCostly(_))) => error,
                built => return built,
            };
            self.ensure_works(runner, language)?;
            if was_static != is_static() {
                return self.in_any_dialect(runner, language, file, checks);
            } else if let BuildError::TooCostly(_) = error {
                return Err(BuildError::Compile(error.to_string()));
            }
            first_error.get_or_insert(error);
        }
        Err(first_error.expect("every language has a dialect"))
    }

    fn compile(
        &self,
        runner: &mut Runner,
        tools: &Toolchain,
        file: &Path,
        dialect: &str,
        flags: &str,
    ) -> Result<Program, BuildError> {
        let language = tools.language;
        let folder = tempfile::tempdir_in(self.root()).map_err(no_room)?.keep();
        let source = staging::stage(language, file, &folder)?;
        // The linker of macOS reads every number as hexadecimal.
        let stack =
            if cfg!(windows) { self.stack.to_string() } else { format!("{:#x}", self.stack) };
        let mut blanks = vec![
            ("source", source.clone().into()),
            ("home", path::absolute(file).map_err(at(file))?.with_file_name("").into()),
            ("folder", folder.clone().into()),
            ("program", folder.join("main").with_extension(env::consts::EXE_EXTENSION).into()),
            ("stack", stack.into()),
            ("headers", self.root().into()),
        ];
        let headers = if *language == CPP { headers::SEARCH } else { "" };
        let flags = [dialect, headers, language.link_stack, language.build, flags].join(" ");
        let command = [tools.compiler.clone(), fill(&flags, &blanks)].concat();
        if let Err(error) = self.run_tool(runner, language, command) {
            let BuildError::Compile(message) = error else { return Err(error) };
            let message = message.replace(&*source.to_string_lossy(), &file.to_string_lossy());
            return Err(BuildError::Compile(message));
        }

        let mut needed_edits = headers::pasting(&folder, &source);
        if language.staging == Staging::JavaClass {
            let missing = || BuildError::Compile("no class has a `main` method".into());
            let class = java::main_class(&folder, &source).ok_or_else(missing)?;
            needed_edits = java::renaming(&class, &source);
            blanks.push(("class", class.into()));
        }
        let run = format!("{} {}", Rule::find(self.rules, language).run, language.run);
        let command = [tools.interpreter.clone(), fill(&run, &blanks)].concat();
        let program = self.program(command, language.env);
        let (source, code) = (Some(file.into()), Some(source));
        Ok(Program { language: Some(language), source, code, needed_edits, ..program })
    }

    /// Returns what the tool printed.
    fn run_tool(
        &self,
        runner: &mut Runner,
        language: &Language,
        command: Vec<OsString>,
    ) -> Result<String, BuildError> {
        let mut tool = self.program(command, language.env);
        tool.env.push(("TMPDIR".into(), runner.root().into()));
        self.run_within(runner, &tool, BUILD_LIMITS)
    }

    fn run_within(
        &self,
        runner: &mut Runner,
        tool: &Program,
        limits: Limits,
    ) -> Result<String, BuildError> {
        let cancelled = || BuildError::Unsupported("interrupted".into());
        let run = runner.run(tool, &[], limits, &self.cancelled)?.ok_or_else(cancelled)?;
        let printed = [run.stderr, run.output.unwrap_or_default()].concat();
        let printed = String::from_utf8_lossy(&printed);
        let error = match run.usage.ending {
            Ending::Success => return Ok(printed.into()),
            Ending::Crash { status, .. } if printed.is_empty() => {
                BuildError::Compile(format!("{} ended with {status}", tool.command[0].display()))
            }
            Ending::Crash { .. } | Ending::TooMuchOutput => {
                BuildError::Compile(messages::first_error(&printed))
            }
            Ending::TooSlow => BuildError::TooCostly("20 s"),
            Ending::TooMuchMemory => BuildError::TooCostly("4 GB"),
        };
        runner.ensure_room(BUILD_ROOM)?;
        Err(error)
    }
}

/// The words of `template`. A word may hold one `{blank}`.
fn fill(template: &str, blanks: &[(&str, OsString)]) -> Vec<OsString> {
    let filled = |word: &str| {
        let (start, rest) = word.split_once('{')?;
        let (name, end) = rest.split_once('}')?;
        let value = &blanks.iter().find(|blank| blank.0 == name)?.1;
        Some(OsString::from_iter([start.as_ref(), value.as_os_str(), end.as_ref()]))
    };
    template.split_whitespace().map(|word| filled(word).unwrap_or_else(|| word.into())).collect()
}
